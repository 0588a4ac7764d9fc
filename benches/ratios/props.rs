//! What loose props add to a tick. They are stepped beside the world, so the other groups leave them out.

use windlass::unpromised::Sample;

use super::{Report, best_times};

const ROUNDS: u32 = 10;
const TICKS: u32 = 1200;
const WIDTH: usize = 200;
const FEW: usize = 16;
/// The most that a level may hold.
const MOST: usize = 256;
const STACK: usize = 4;

/// The player runs along a floor, and through `count` props that stand on it in stacks.
fn level(count: usize) -> Sample {
    let prop = |index: usize| {
        let x = 5.0 + (index / STACK) as f64 * 1.5;
        let y = 1.0 + (index % STACK) as f64 * 0.8;
        format!("[[prop]]\nat = [{x}, {y}]\n")
    };
    let props: String = (0..count).map(prop).collect();
    let text = format!("map = '''\n.P\n{}\n'''\n{props}", "#".repeat(WIDTH));
    Sample::new(&text, &format!("inputs = '''\n{TICKS} right\n'''"))
}

pub fn run(report: &mut Report) {
    let [none, few, most] = [0, FEW, MOST].map(level);
    // rapier lets a body at rest sleep, and a sleeping one would flatter the figure.
    assert!(few.play_with_props() > FEW / 2, "most of the props are knocked over");
    assert!(most.play_with_props() > MOST / 2, "most of the props are knocked over");
    let times = best_times(
        ROUNDS,
        [&|| _ = none.play_with_props(), &|| _ = few.play_with_props(), &|| _ = most.play_with_props()],
    );
    let [none, few, most] = times.map(|time| time / TICKS);
    println!("       no props {none:?}, {FEW} props {few:?}, {MOST} props {most:?}");
    report.figure(&format!("tick with {FEW} props against one with none"), few.div_duration_f64(none));
    report.figure(&format!("tick with {MOST} props against one with none"), most.div_duration_f64(none));
}
