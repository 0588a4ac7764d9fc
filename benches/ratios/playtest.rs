//! A default playtest of every campaign level, against one clean run of it, and how that grows with a level's length.

use std::time::Instant;

use windlass::unpromised::{Played, Sample};

use super::solve::{report_memory, shipped};
use super::{Report, best_times};

const LENGTH_ROUNDS: u32 = 2;
/// Gaps, spikes, a wall and a swing, after a checkpoint.
const STRETCH: [&str; 10] = [
    "..........................................................o.............",
    "........................................................................",
    "........................................................................",
    "........................................................................",
    "....................................##..................................",
    "....................................##..................................",
    "...........*........................##..................................",
    "..C.....................^^^.........##..................................",
    "########......######################################..............######",
    "########......######################################..............######",
];

pub fn campaign(report: &mut Report) {
    let mut levels = shipped();
    levels.retain(|(name, _)| !["playground", "machine-yard"].contains(&name.as_str()));
    let mut ratios = Vec::new();
    let mut all = Vec::new();
    for (name, sample) in &levels {
        let start = Instant::now();
        let skills = sample.playtest();
        let taken = start.elapsed().as_secs_f64();
        let run = sample.moves().len() as f64 / 120.0;
        let cell = |it: &Played| format!("{:4.0}% {:4.1} {:5.1} s", it.cleared * 100.0, it.deaths, it.time);
        println!(
            "       {name:22} {taken:4.1} s for {run:4.1} s | {}",
            skills.each_ref().map(cell).join(" |")
        );
        ratios.push(taken / run);
        all.push(skills);
    }
    report.at_most(
        "a playtest against a clean run, in the worst level",
        ratios.iter().copied().fold(0.0, f64::max),
        1.0,
    );
    report.figure("the same, on average", ratios.iter().sum::<f64>() / ratios.len() as f64);
    report_memory(report);
    let least_cleared = all.iter().map(|[_, average, _]| average.cleared).fold(1.0, f64::min);
    report.at_least("average players who clear the level that fewest do", least_cleared, 0.9);
    for (what, figure) in [("deaths", (|it| it.deaths) as fn(&Played) -> f64), ("time", |it| it.time)] {
        let [novice, average, expert] =
            [0, 1, 2].map(|skill| all.iter().map(|it| figure(&it[skill])).sum::<f64>());
        report.at_least(
            &format!("a novice's {what} in the campaign, against an average player's"),
            novice / average,
            1.0,
        );
        report.at_least(&format!("an average player's {what}, against an expert's"), average / expert, 1.0);
    }
}

pub fn length(report: &mut Report) {
    let [short, long] = [2, 20].map(|stretches| Sample::new(&level(stretches), "inputs = ''"));
    let [short, long] = best_times(LENGTH_ROUNDS, [&|| _ = short.playtest(), &|| _ = long.playtest()]);
    println!("       144 tiles {short:.2?}, 1,440 tiles {long:.2?}");
    report.at_most("a playtest of a level 10 times as long", long.div_duration_f64(short), 12.0);
}

fn level(stretches: usize) -> String {
    let mut rows = STRETCH.map(|row| row.repeat(stretches));
    let floor = &mut rows[7];
    floor.replace_range(..1, "P");
    floor.replace_range(floor.len() - 1.., "G");
    format!("map = '''\n{}\n'''", rows.join("\n"))
}
