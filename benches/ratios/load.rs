//! Opening a level ten times larger.

use std::hint::black_box;

use windlass::unpromised::load;

use super::rooms::rooms;
use super::{Report, best_times};

const ROUNDS: u32 = 40;

pub fn run(report: &mut Report) {
    let levels = [rooms(10, 10), rooms(100, 10)];
    let open = |level: usize| drop(black_box(load(&levels[level])));
    let [small, large] = best_times(ROUNDS, [&|| open(0), &|| open(1)]);
    let [few, many] =
        [0, 1].map(|level| allocation_counter::measure(|| open(level)).bytes_max as f64 / 1024.0);
    println!("       200x140 tiles: {small:.1?}, {few:.0} KiB; 2000x140: {large:.1?}, {many:.0} KiB");
    report.at_most("load time, 10 times larger", large.div_duration_f64(small), 12.0);
    report.at_most("peak memory, 10 times larger", many / few, 12.0);
}
