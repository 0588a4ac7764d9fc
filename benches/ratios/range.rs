//! A tick among things that each span the level, against one among things that stay far away.

use windlass::unpromised::Sample;

use super::{Report, best_times};

const ROUNDS: u32 = 30;
const WIDTH: usize = 4000;
const COUNT: usize = 1024;
const TICKS: u32 = 1200;

/// The player runs along a floor, under `COUNT` tables.
fn level(table: impl Fn(usize) -> String) -> Sample {
    let tables: String = (0..COUNT).map(table).collect();
    let text = format!("map = '''\n{}P\n{}\n'''\n{tables}", ".".repeat(WIDTH / 2), "#".repeat(WIDTH));
    Sample::new(&text, &format!("inputs = '''\n{TICKS} right no_damage\n'''"))
}

/// Its path runs right across the player, and no two have the same speed.
fn spanning(index: usize) -> String {
    format!("path = [[0, 1], [{WIDTH}, 1]]\nspeed = {}\n", 20.0 + index as f64 / 7.0)
}

pub fn run(report: &mut Report) {
    let platform = "[[platform]]\nsize = [2, 0.5]\none_way = true\n";
    let distant = level(|index| format!("{platform}path = [[{index}, 9], [{index}, 12]]\nspeed = 2\n"));
    let platforms = level(|index| format!("{platform}{}", spanning(index)));
    let hoppers = level(|index| format!("[[hopper]]\n{}", spanning(index)));
    let winds = level(|_| format!("[[wind]]\narea = [0, 0, {WIDTH}, 9]\nvelocity = [0, 0.01]\n"));
    let times =
        best_times(ROUNDS, [&|| distant.play(), &|| platforms.play(), &|| hoppers.play(), &|| winds.play()]);
    let [distant, platforms, hoppers, winds] = times.map(|time| time / TICKS);
    println!(
        "       distant {distant:?}, spanning platforms {platforms:?}, hoppers {hoppers:?}, winds {winds:?}"
    );
    for (things, time) in [("platforms", platforms), ("hoppers", hoppers), ("winds", winds)] {
        let each = time.saturating_sub(distant).div_duration_f64(distant) / COUNT as f64;
        report.at_most(
            &format!("percent of a plain tick for each of the {things} that span the level"),
            each * 100.0,
            5.0,
        );
    }
}
