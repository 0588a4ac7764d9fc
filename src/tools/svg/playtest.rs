//! Playtests drawn over their levels: the players' paths, deaths as a heat map, traps and the tightest press.

use std::collections::BTreeMap;

use super::chart::{Chart, DANGER, DASHED};
use super::{COLOURS, FONT_SIZE, INK, PAPER, Picture};
use crate::math::{Bounds, Tiles, Vector, vector};
use crate::run::Course;
use crate::tools::playtest::{Reach, Report, Skill};

const TRAP: &str = "#7a4fd0";
/// Deaths are counted in squares of this side.
const HEAT_CELL: Tiles = 2.0;
/// More paths of one skill than this only blot each other out.
const MOST_PATHS: usize = 12;

/// One above another.
pub(crate) fn playtests(levels: &[(Course, Report)]) -> String {
    Picture::stack(levels.iter().map(|(course, report)| playtest(course, report)).collect()).finish()
}

fn playtest(course: &Course, report: &Report) -> Picture {
    let shown = Skill::all().flat_map(|skill| report.runs_of(skill).take(MOST_PATHS));
    let lives: Vec<_> = shown.flat_map(|run| run.lives.iter().map(move |life| (run.skill, life))).collect();
    let mut chart = Chart::new(course, lives.iter().flat_map(|(_, life)| life.iter().map(|seen| seen.place)));
    for (skill, life) in lives {
        chart.line(life.iter().map(|seen| seen.place), colour(skill), 1.3, "opacity=\"0.45\"");
    }
    heat(report, &mut chart);
    for (number, trap) in (1..).zip(&report.traps) {
        let Bounds { min, max } = trap.extent.including(trap.place + Vector::Y).grown(Vector::splat(0.6));
        chart.block(Bounds { min, max }, &format!("{TRAP}40"));
        chart.line([min, vector(max.x, min.y), max, vector(min.x, max.y), min], TRAP, 2.5, "");
        label(&mut chart, vector((min.x + max.x) / 2.0, max.y), &format!("trap {number}"));
    }
    for &star in &report.lost_stars {
        chart.dot(star, 0.8, "none", TRAP);
        label(&mut chart, star + Vector::Y * 0.8, "lost star");
    }
    if let Some(press) = &report.tightest {
        let above = press.place + Vector::Y * 3.0;
        chart.dot(press.place, 0.6, "none", INK);
        chart.line([press.place + Vector::Y * 0.6, above], INK, 1.5, DASHED);
        label(&mut chart, above, &format!("{}: {:.2} s", press.action(), press.window));
    }
    if report.reach == Reach::NoRoute {
        chart.dot(report.farthest, 0.6, "none", TRAP);
        label(&mut chart, report.farthest + Vector::Y, "farthest foothold");
    }
    let legend = Skill::all().map(|skill| (skill.word(), colour(skill)));
    chart.titled(&title(course, report), legend.chain([("deaths", DANGER), ("traps", TRAP)]))
}

fn title(course: &Course, report: &Report) -> String {
    let outcome = match (report.reach, report.figures(Skill::Average)) {
        (Reach::Sandbox, _) => "a sandbox with no goal".to_owned(),
        (_, None) => "no route found".to_owned(),
        (_, Some(it)) => {
            format!("the simulated average player dies {:.1} times in {:.0} s", it.deaths, it.time)
        }
    };
    format!("{}: {outcome}", course.level.name)
}

fn colour(skill: Skill) -> &'static str {
    let [blue, orange, green, ..] = COLOURS;
    match skill {
        Skill::Novice => orange,
        Skill::Average => blue,
        Skill::Expert => green,
    }
}

/// A disc for each square, larger and darker the more died there.
fn heat(report: &Report, chart: &mut Chart) {
    let mut squares = BTreeMap::<[i64; 2], Vec<Vector>>::new();
    for death in report.runs.iter().flat_map(|run| &run.deaths) {
        // Falls are shown just inside the level's lower edge.
        let place = death.place.with_y(death.place.y.max(0.7));
        squares
            .entry((place / HEAT_CELL).floor().to_array().map(|part| part as i64))
            .or_default()
            .push(place);
    }
    let most = squares.values().map(Vec::len).max().unwrap_or(1).max(4) as f64;
    for places in squares.values() {
        let middle = places.iter().sum::<Vector>() / places.len() as f64;
        let share = (places.len() as f64 / most).sqrt();
        let opacity = (90.0 + 120.0 * share) as u8;
        chart.dot(middle, 0.4 + 1.1 * share, &format!("{DANGER}{opacity:02x}"), "none");
        if places.len() > 1 {
            let at = chart.place()(middle) + Vector::Y * FONT_SIZE * 0.35;
            chart.picture.text(at, &places.len().to_string(), "text-anchor=\"middle\" style=\"fill:white\"");
        }
    }
}

/// Just above `at`, on a plate, so that it reads over anything.
fn label(chart: &mut Chart, at: Vector, words: &str) {
    let half = vector(words.len() as f64 * FONT_SIZE * 0.3 + 4.0, FONT_SIZE * 0.7);
    let mut middle = chart.place()(at) - Vector::Y * (half.y + 2.0);
    middle.x = middle.x.min(chart.picture.size.x - half.x).max(half.x);
    let corners = [-half, vector(half.x, -half.y), half, vector(-half.x, half.y)];
    chart.picture.shape(corners.map(|corner| middle + corner), &format!("{PAPER}e0"));
    chart.picture.text(
        middle + Vector::Y * FONT_SIZE * 0.35,
        words,
        "text-anchor=\"middle\" font-weight=\"bold\"",
    );
}
