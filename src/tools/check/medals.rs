//! Medals that ask for more speed than there is.

use crate::config::{AimMode, Blend, CurveMove, JumpKind, Move, TOP_SPEED, Tuning};
use crate::file::{Fault, Problem};
use crate::level::Medals;
use crate::math::{Seconds, Ticks, Tiles, Vector, vector};
use crate::run::Course;
use crate::sim::{Edge, Goal, Stage, Surface};

/// The goal's own size, and the little leaps that nudges and respawns make.
const HEAD_START: Tiles = 1.5;

/// Warns of the medals that no route at all can earn.
pub(super) fn out_of_reach(course: &Course) -> Option<Problem> {
    let medals = course.level.medals?;
    let least = least_time(course)?;
    let reason = format!("even a straight line at top speed takes {:.2} s", (least * 100.0).floor() / 100.0);
    let remedy = "lengthen the time; `windlass solve` prints the time of a fast route";
    let fault = missed(medals, least, &format!("no route can meet it: {reason}"), remedy)?;
    Some(course.level.warning(&fault))
}

/// Warns of the medals that the fastest route found, which takes `time`, does not earn.
pub(crate) fn missed_by_route(course: &Course, time: Ticks) -> Option<Problem> {
    let reason = format!("the fastest route found takes {:.2} s", time.seconds());
    let remedy = "lengthen the time, unless you have played the level that fast";
    let fault = missed(course.level.medals?, time.seconds(), &reason, remedy)?;
    Some(course.level.warning(&fault))
}

fn missed(medals: Medals, time: Seconds, reason: &str, remedy: &str) -> Option<Fault> {
    let mut too_short = medals.times().rev().filter(|&(_, limit)| time > limit);
    let (best, limit) = too_short.next()?;
    let others: Vec<String> = too_short.map(|(medal, _)| format!("`{}`", medal.word())).collect();
    let others = match others.as_slice() {
        [] => String::new(),
        [one] => format!("; {one} is too short as well"),
        [most @ .., last] => format!("; {} and {last} are too short as well", most.join(", ")),
    };
    let key = format!("medals.{}", best.word());
    Some(Fault::new(&*key, format!("`{key}` is {limit} s, but {reason}{others}"), remedy))
}

/// A time that no route beats, since it goes through walls with every boost at once. None without a goal.
fn least_time(course: &Course) -> Option<Seconds> {
    let Course { stage, tuning, .. } = course;
    let top = top_speeds(course);
    let slack = tuning.half * 2.0 + HEAD_START + vector(tuning.jump.corner_nudge, tuning.jump.ledge_lift);
    let time_to = |goal: &Goal| {
        let way = goal.floor - stage.map.start.floor();
        ((vector(way.x.abs(), way.y) - slack) / top).max_element().max(0.0)
    };
    stage.goals.iter().map(time_to).min_by(f64::total_cmp)
}

/// The most that the speed can be, across and upward.
fn top_speeds(course: &Course) -> Vector {
    let Course { stage, tuning, .. } = course;
    let mut top = launches(stage, tuning).fold(Vector::ZERO, |top, launch| top.max(launch.abs()));
    let is_sloped = |edge: &Edge| edge.normal.x != 0.0 && edge.normal.y != 0.0;
    if has_a_hold(stage, tuning) {
        top = top.max(Vector::splat(tuning.rope.max_speed + tuning.rope.release_boost));
    }
    top += curves(tuning).filter(|curve| curve.blend == Blend::Add).map(curve_speeds).sum::<Vector>();
    top += stage.winds.iter().map(|wind| wind.velocity.abs()).sum::<Vector>();
    top += Vector::splat(
        stage.all().filter_map(|(_, object)| object.motion()).map(|motion| motion.top_speed()).sum(),
    );
    if stage.edges.iter().any(is_sloped) {
        // A slope turns speed along one axis into speed along the other, that of a whole fall included.
        let downhill = tuning.run.max_speed * tuning.slope.speed_cap_scale;
        let fall = (2.0 * tuning.world.gravity * stage.size.y).sqrt().max(tuning.fall.max_speed);
        top = Vector::splat(top.length() + downhill + fall);
    }
    top.min(Vector::splat(TOP_SPEED))
}

/// The velocity of each move and throw that replaces the player's own.
fn launches(stage: &Stage, tuning: &Tuning) -> impl Iterator<Item = Vector> {
    let run = vector(tuning.run.max_speed, tuning.jump_arc.takeoff);
    let long_jump =
        tuning.long_jump.enabled.then(|| tuning.throw(tuning.long_jump.height, tuning.long_jump.length));
    let wall_jump = tuning.wall.enabled.then(|| vector(0.0, tuning.wall_arc.takeoff) + tuning.wall.jump_push);
    let air_jumps = tuning.chain.iter().filter_map(|entry| match entry {
        Move::Arc(arc) => Some(vector(0.0, arc.takeoff)),
        Move::Curve(_) => None,
    });
    let pads = stage.pads.iter().map(|pad| tuning.throw(pad.height, pad.length));
    // A launcher aims from wherever it is touched.
    let launchers = stage.launchers.iter().map(|launcher| {
        let farthest = launcher.at.distance(launcher.to) + tuning.half.length() * 2.0 + 1.0;
        tuning.lob(Vector::ZERO, farthest / launcher.speed) + launcher.speed
    });
    let jumps = [run].into_iter().chain(long_jump).chain(wall_jump).chain(air_jumps);
    jumps.chain(curves(tuning).map(curve_speeds)).chain(pads).chain(launchers)
}

fn curves(tuning: &Tuning) -> impl Iterator<Item = &CurveMove> {
    let in_chain = tuning.chain.iter().filter_map(|entry| match entry {
        Move::Arc(_) => None,
        Move::Curve(curve) => Some(curve),
    });
    in_chain.chain((tuning.jump.kind == JumpKind::Curve).then_some(&tuning.jump.curve))
}

fn curve_speeds(curve: &CurveMove) -> Vector {
    vector(curve.forward().map_or(0.0, |(_, speed)| speed), curve.vertical_speed)
}

fn has_a_hold(stage: &Stage, tuning: &Tuning) -> bool {
    let faces_inward = |edge: &Edge| {
        let outside = (edge.a + edge.b) / 2.0 + edge.normal * 0.01;
        (0.0..stage.size.x).contains(&outside.x) && outside.y > 0.0
    };
    let takes_rope =
        |edge: &Edge| edge.surface == Surface::Rough && !tuning.is_ground(edge.normal) && faces_inward(edge);
    let has_a_face =
        stage.edges.iter().any(takes_rope) || stage.platforms.iter().any(|platform| !platform.one_way);
    tuning.rope.enabled
        && (!stage.rings.is_empty()
            || !stage.windlasses.is_empty()
            || !stage.crumbles.is_empty()
            || (tuning.rope.aim != AimMode::Rings && has_a_face))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file::Source;
    use crate::run::Replay;

    #[test]
    fn on_a_flat_floor_the_bound_is_the_run_itself() {
        let map = format!("map = '''\nP{}G\n{}\n'''", ".".repeat(99), "#".repeat(101));
        let sets = ["run.max_speed=10", "long_jump.enabled=false", "wall.enabled=false"];
        let least = least_time(&Course::for_tests(&map, &sets)).unwrap();
        assert!((9.5..10.0).contains(&least), "100 tiles at 10 a second, not {least} s");
    }

    #[test]
    fn no_stored_route_is_ever_faster_than_the_top_speeds() {
        let levels = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
        let mut played = 0;
        let mut routes =
            Vec::from_iter(levels.join("routes").read_dir().unwrap().map(|entry| entry.unwrap().path()));
        routes.sort();
        for routes in routes.chunk_by(|a, b| a.file_prefix() == b.file_prefix()) {
            let id = routes[0].file_prefix().unwrap().display();
            let text = std::fs::read_to_string(levels.join(format!("{id}.toml"))).unwrap();
            let course = Course::for_tests(&text, &[]);
            let top = top_speeds(&course);
            for route in routes {
                course.play(&Replay::parse(Source::read(route).unwrap()).unwrap(), |world, _| {
                    let velocity = world.velocity();
                    assert!(velocity.x.abs() <= top.x && velocity.y <= top.y, "{id}: {velocity} over {top}");
                });
                played += 1;
            }
        }
        assert!(played > 15);
    }
}
