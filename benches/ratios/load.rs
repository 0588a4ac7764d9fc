//! Opening a level ten times larger.

use std::hint::black_box;

use windlass::unpromised::load;

use super::rooms::rooms;
use super::{Report, best_times};

const ROUNDS: u32 = 40;

pub fn run(report: &mut Report) {
    let levels = [rooms(10, 10), rooms(100, 10)];
    let open = |level: usize| drop(black_box(load(&levels[level])));
    // Ten small ones are kept open at once, so that both jobs last as long and meet the same caches and page faults.
    let open_ten = || drop(black_box([(); 10].map(|()| load(&levels[0]))));
    let [ten, large] = best_times(ROUNDS, [&open_ten, &|| open(1)]);
    let small = ten / 10;
    let [few, many] =
        [0, 1].map(|level| allocation_counter::measure(|| open(level)).bytes_max as f64 / 1024.0);
    println!("       200x140 tiles: {small:.1?}, {few:.0} KiB; 2000x140: {large:.1?}, {many:.0} KiB");
    report.at_most("load time, 10 times larger", large.div_duration_f64(small), 12.0);
    report.at_most("peak memory, 10 times larger", many / few, 12.0);
}
