//! A blind presser holds toward the goal, and cycles through the moves at random lengths without looking.

use super::chance::Chance;
use super::plan::steered;
use crate::math::{Seconds, Side, Ticks};
use crate::run::Course;
use crate::sim::{Button, Events, Input};

const LONGEST_TRY: Seconds = 180.0;
/// Each key of the cycle, or none, with the shortest and the longest that it is held.
const CYCLE: [(Option<Button>, Seconds, Seconds); 7] = [
    (Some(Button::Jump), 0.15, 0.45),
    (None, 0.05, 0.2),
    (Some(Button::Jump), 0.15, 0.45),
    (Some(Button::Rope), 0.2, 1.0),
    (None, 0.05, 0.25),
    (Some(Button::Glide), 0.1, 1.0),
    (None, 0.05, 0.4),
];

pub(super) fn clears(course: &Course, mut chance: Chance) -> bool {
    let mut world = course.start();
    let mut events = Events::default();
    for &(key, shortest, longest) in CYCLE.iter().cycle() {
        let feet = world.position();
        let goals = course.stage.goals.iter().map(|goal| goal.floor - feet);
        let nearest = goals.min_by(|a, b| a.length().total_cmp(&b.length()));
        let run = steered(Input::NONE, nearest.and_then(|way| Side::of(way.x)));
        let input = key.map_or(run, |key| run.with(key));
        for _ in 0..chance.ticks(shortest, longest) {
            world.step(&course.stage, &course.tuning, input, &mut events);
        }
        if world.finished || world.tick >= Ticks::nearest(LONGEST_TRY) {
            break;
        }
    }
    world.finished && world.tick <= Ticks::nearest(LONGEST_TRY)
}
