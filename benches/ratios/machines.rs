//! A tick among machines, against one on the same path in the same level without them.

use windlass::unpromised::Sample;

use super::{Report, best_times};

const ROUNDS: u32 = 200;
/// There and back over about 14 tiles, with a jump each way.
const LAP: &str = "60 right\n30 right jump\n70 right\n60 left\n30 left jump\n70 left\n";
const LAPS: usize = 4;
const WIDTH: usize = 400;
/// Rows of stone start this far over the floor, out of the way of a jump.
const HEADROOM: usize = 8;

/// A floor at y = 1 with the start at x = 10.5, under 50 rows of `roof`.
fn level(roof: &str, tables: &str) -> Sample {
    let roof = format!("{}\n", roof.repeat(WIDTH / roof.len())).repeat(50);
    let air = ".\n".repeat(HEADROOM);
    let text = format!("map = '''\n{roof}{air}..........P\n{}\n'''\n{tables}", "#".repeat(WIDTH));
    Sample::new(&text, &format!("inputs = '''\n{}'''", LAP.repeat(LAPS)))
}

/// Ten machines round `x`. The switch and three of the rings are in the player's way, and what is solid or deadly is
/// just over a jump. The switch keeps three followers on the move.
fn workshop(x: usize, signal: &str) -> String {
    let next = x + 2;
    let path = |y: usize| format!("path = [[{x}, {y}], [{next}, {y}]]\nspeed = 2");
    let orbit = |y: usize| format!("path = [[{x}, {y}]]\norbit = {{ centre = [{x}.9, {y}], period = 3 }}");
    let signal = format!("signal = '{signal}'");
    [
        format!("[[switch]]\nat = [{x}, 1]\n{signal}\ntime = 0.8"),
        format!("[[windlass]]\nat = [{next}, 6]\n{signal}\nturn = 240"),
        format!("[[platform]]\nsize = [2, 0.5]\n{}\n{signal}", path(7)),
        format!("[[platform]]\nsize = [2, 0.5]\n{}", orbit(8)),
        format!("[[platform]]\nsize = [2, 0.5]\n{}\ndrive = 'touch'", path(9)),
        format!("[[saw]]\nradius = 0.5\n{}\n{signal}", path(7)),
        format!("[[saw]]\nradius = 0.5\n{}", orbit(8)),
        format!("[[ring]]\n{}\n{signal}", path(2)),
        format!("[[ring]]\n{}\nsag = 1", orbit(3)),
        format!("[[ring]]\n{}\ndrive = 'weight'\nlasts = 1", path(4)),
    ]
    .map(|table| table + "\n")
    .concat()
}

pub fn run(report: &mut Report) {
    let workshops = |first: usize, count: usize, apart: usize| -> String {
        (0..count).map(|index| workshop(first + index * apart, &index.to_string())).collect()
    };
    let plain = level(".", "");
    let nearby = level(".", &workshops(12, 3, 4));
    let distant = level(".", &workshops(80, 100, 3));
    // No two tiles touch in a row, so each of the 10,000 is a machine of its own.
    let crumbling = level("%.", "");
    let path = |sample: &Sample| sample.moves().iter().map(|it| it.to).collect::<Vec<_>>();
    assert!(
        [&nearby, &distant, &crumbling].iter().all(|sample| path(sample) == path(&plain)),
        "all play alike"
    );
    let happenings = nearby.happenings();
    assert!(["switched", "switched_off", "started"].iter().all(|&word| happenings.contains(word)));

    let times =
        best_times(ROUNDS, [&|| plain.play(), &|| nearby.play(), &|| distant.play(), &|| crumbling.play()]);
    let ticks = path(&plain).len() as u32;
    let [plain, nearby, distant, crumbling] = times.map(|time| time / ticks);
    println!("       plain {plain:?}, nearby {nearby:?}, distant {distant:?}, crumbling {crumbling:?}");
    report.at_most("tick among 30 nearby machines", nearby.div_duration_f64(plain), 2.0);
    report.at_most("tick with 1,000 distant machines", distant.div_duration_f64(plain), 1.3);
    report.at_most("tick under 10,000 crumbling tiles", crumbling.div_duration_f64(plain), 1.3);
}
