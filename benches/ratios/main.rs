//! The ratios in `docs/performance.md`. `cargo bench --bench ratios -- tick` runs one group.

mod load;
mod machines;
mod playtest;
mod props;
mod range;
mod rooms;
mod scenery;
mod solve;
mod swing;
mod tick;

use std::process::ExitCode;
use std::time::{Duration, Instant};

/// Prints each ratio beside its target, and remembers a miss.
#[derive(Default)]
struct Report {
    has_missed: bool,
}

impl Report {
    fn at_most(&mut self, figure: &str, ratio: f64, most: f64) {
        self.line(figure, ratio, &format!("at most {most}"), ratio <= most);
    }

    fn at_least(&mut self, figure: &str, ratio: f64, least: f64) {
        self.line(figure, ratio, &format!("at least {least}"), ratio >= least);
    }

    /// A figure that is only reported.
    fn figure(&self, figure: &str, ratio: f64) {
        println!("{ratio:5.2}  {figure}");
    }

    fn line(&mut self, figure: &str, ratio: f64, target: &str, holds: bool) {
        println!("{ratio:5.2}  {figure} (target: {target}){}", if holds { "" } else { "  MISSED" });
        self.has_missed |= !holds;
    }
}

/// The shortest time of each job. Taking turns, and keeping each one's best, cancels what else the machine is doing.
fn best_times<const N: usize>(rounds: u32, jobs: [&dyn Fn(); N]) -> [Duration; N] {
    let mut best = [Duration::MAX; N];
    for _ in 0..rounds {
        for (best, job) in best.iter_mut().zip(jobs) {
            let start = Instant::now();
            job();
            *best = start.elapsed().min(*best);
        }
    }
    best
}

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups = [
        ("tick", tick::run as fn(&mut Report)),
        ("swing", swing::run),
        ("props", props::run),
        ("range", range::run),
        ("machines", machines::run),
        ("load", load::run),
        ("solve", solve::campaign),
        ("threads", solve::threads),
        ("playtest", playtest::campaign),
        ("length", playtest::length),
    ];
    let mut report = Report::default();
    for (name, run) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("{name}");
            run(&mut report);
        }
    }
    if report.has_missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
