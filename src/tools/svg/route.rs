//! A run drawn over its level, coloured by state.

use super::chart::{Chart, DASHED};
use super::{COLOURS, INK};
use crate::math::{Tiles, Vector};
use crate::run::{Course, Replay};
use crate::sim::{Event, Stance};

/// Points of the path nearer than this are not worth drawing.
const FINEST: Tiles = 0.2;

pub(crate) fn route(course: &Course, replay: &Replay) -> String {
    let middle = Vector::Y * course.tuning.half.y;
    let start = course.start();
    let mut stretches = vec![(start.stance(), vec![start.position() + middle])];
    let mut ropes = Vec::new();
    let mut deaths = Vec::new();
    let end = course.play(replay, |world, events| {
        let at = world.position() + middle;
        let stance = world.stance();
        let jumped_in_space = events.iter().any(|event| matches!(event, Event::Respawned | Event::Retried));
        if let Some((last, points)) = stretches.last_mut().filter(|_| !jumped_in_space)
            && (*last != stance || points.last().is_none_or(|&before| at.distance(before) >= FINEST))
        {
            points.push(at);
        }
        if jumped_in_space || stretches.last().is_none_or(|stretch| stretch.0 != stance) {
            stretches.push((stance, vec![at]));
        }
        if events.iter().any(|event| matches!(event, Event::Attached | Event::Wrapped { .. })) {
            ropes.extend(world.rope().map(|rope| rope.points().chain([at]).collect::<Vec<_>>()));
        }
        deaths.extend(events.contains(&Event::Died).then_some(at));
    });

    let mut chart = Chart::new(course, stretches.iter().flat_map(|stretch| stretch.1.iter().copied()));
    ropes.into_iter().for_each(|rope| chart.line(rope, INK, 1.0, DASHED));
    stretches.into_iter().for_each(|(stance, points)| chart.line(points, colour(stance), 2.5, ""));
    deaths.into_iter().for_each(|at| chart.dot(at, 0.3, colour(Stance::Dead), "none"));

    let outcome = if end.finished { "finished in" } else { "not finished after" };
    let title = format!("{}: {outcome} {:.2} s", course.level.name, end.tick.seconds());
    chart.titled(&title, Stance::all().map(|stance| (stance.word(), colour(stance)))).finish()
}

fn colour(stance: Stance) -> &'static str {
    let [blue, orange, green, pink, sky, red, violet, black] = COLOURS;
    match stance {
        Stance::Ground => blue,
        Stance::JumpAscent => orange,
        Stance::JumpDescent => green,
        Stance::DoubleJump => pink,
        Stance::Glide => sky,
        Stance::WallSlide => red,
        Stance::Swinging => violet,
        Stance::Dead => black,
    }
}
