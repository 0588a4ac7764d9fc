//! Solving every shipped level, against the time that it takes to play.

use std::fs;
use std::path::Path;
use std::time::Instant;

use rayon::ThreadPoolBuilder;
use windlass::unpromised::Sample;

use super::{Report, best_times};

const THREAD_ROUNDS: u32 = 3;
/// The levels that two threads are timed on: one on foot, one on the rope.
const THREAD_LEVELS: [&str; 2] = ["1-2-", "1-3-"];

/// Each level by name, with its stored route.
pub fn shipped() -> Vec<(String, Sample)> {
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let read = |path| fs::read_to_string(path).expect("a shipped file is readable");
    let files = levels.read_dir().expect("the levels are there").flatten();
    let mut names: Vec<String> = files.filter_map(|file| file.file_name().into_string().ok()).collect();
    names.retain(|name| name.ends_with(".toml"));
    names.sort();
    let sample =
        |name: &String| Sample::new(&read(levels.join(name)), &read(levels.join("routes").join(name)));
    names.iter().map(|name| (name.replace(".toml", ""), sample(name))).collect()
}

pub fn campaign(report: &mut Report) {
    let mut worst: f64 = 0.0;
    for (name, sample) in shipped() {
        let start = Instant::now();
        let solved = sample.solve();
        let taken = start.elapsed().as_secs_f64();
        let best = solved.seconds.min(sample.moves().len() as f64 / 120.0);
        let millions = solved.ticks_simulated as f64 / 1e6;
        println!("       {name:24} {millions:5.1} M ticks in {taken:5.2} s; best known route {best:5.2} s");
        worst = worst.max(taken / best);
    }
    report.at_most("solving against playing, in the worst level", worst, 2.0);
    report_memory(report);
}

/// Of the whole process so far.
pub fn report_memory(report: &mut Report) {
    match peak_gib() {
        Some(peak) => report.at_most("peak memory, in GiB", peak, 1.0),
        None => println!("       peak memory is measured only on Linux"),
    }
}

fn peak_gib() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0 / 1024.0)
}

pub fn threads(report: &mut Report) {
    let mut levels = shipped();
    levels.retain(|(name, _)| THREAD_LEVELS.iter().any(|start| name.starts_with(start)));
    assert_eq!(levels.len(), THREAD_LEVELS.len());
    let solve_on = |threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started");
        pool.install(|| levels.iter().for_each(|(_, sample)| _ = sample.solve()));
    };
    let [one, two] = best_times(THREAD_ROUNDS, [&|| solve_on(1), &|| solve_on(2)]);
    println!("       one thread {one:.2?}, two {two:.2?}");
    report.at_least("two threads against one", one.div_duration_f64(two), 1.6);
}
