//! Overlap worked out from the level's own shapes, with none of the simulation's geometry.

use super::*;
use crate::config::{Tuning, WrapMode};
use crate::level::Tile;
use crate::math::Bounds;
use crate::sim::{ObjectRef, Stage, World};

/// Less than this is touching.
const DEPTH: f64 = 2e-4;

fn corners(Bounds { min, max }: Bounds) -> Vec<Vector> {
    vec![min, vector(max.x, min.y), max, vector(min.x, max.y)]
}

/// Two convex shapes overlap unless one of their sides parts them.
fn overlap(a: &[Vector], b: &[Vector]) -> bool {
    let span = |shape: &[Vector], axis: Vector| {
        let places = shape.iter().map(|corner| corner.dot(axis));
        (places.clone().fold(f64::INFINITY, f64::min), places.fold(f64::NEG_INFINITY, f64::max))
    };
    let parts = |shape: &[Vector]| {
        (0..shape.len())
            .filter_map(|at| (shape[(at + 1) % shape.len()] - shape[at]).perp().try_normalize())
            .any(|axis| {
                let (a_low, a_high) = span(a, axis);
                let (b_low, b_high) = span(b, axis);
                a_high < b_low + DEPTH || b_high < a_low + DEPTH
            })
    };
    !parts(a) && !parts(b)
}

fn has_crumbled(point: Vector, world: &World, stage: &Stage) -> bool {
    let mut gone = world.machines.active().iter().filter(|state| state.value == 1.0);
    gone.any(|state| {
        matches!(state.object, ObjectRef::Crumble(_)) && stage.object(state.object).range().holds(point)
    })
}

fn meets_a_fixed_solid(shape: &[Vector], world: &World, stage: &Stage) -> bool {
    let bounds = shape.iter().copied().fold(Bounds::spanning(shape[0], shape[0]), Bounds::including);
    let low = bounds.min.floor().max(Vector::ZERO);
    let high = bounds.max.floor().min(stage.size);
    let mut cells =
        (low.x as i32..=high.x as i32).flat_map(|x| (low.y as i32..=high.y as i32).map(move |y| (x, y)));
    let in_a_tile = cells.any(|(x, y)| {
        let missing_corner = match stage.map.tile(x, y) {
            Tile::Solid | Tile::Slick => None,
            Tile::Crumble if !has_crumbled(vector(x.into(), y.into()) + 0.5, world, stage) => None,
            Tile::SlopeUp => Some(3),
            Tile::SlopeDown => Some(2),
            _ => return false,
        };
        let corner = vector(x.into(), y.into());
        let mut tile = corners(Bounds::spanning(corner, corner + 1.0));
        missing_corner.map(|at| tile.remove(at));
        overlap(shape, &tile)
    });
    in_a_tile || stage.solids.iter().any(|solid| overlap(shape, &solid.points))
}

/// Whether a box with this centre is clear of every solid, platforms too, and not only within the tolerance.
pub(super) fn fits(centre: Vector, world: &World, stage: &Stage, tuning: &Tuning) -> bool {
    let body = corners(Bounds::around(centre, tuning.half + DEPTH * 0.9));
    let mut solid_platforms = stage.platforms.iter().filter(|platform| !platform.one_way);
    body[0].x > -DEPTH
        && body[1].x < stage.size.x + DEPTH
        && !meets_a_fixed_solid(&body, world, stage)
        && !solid_platforms
            .any(|platform| overlap(&body, &corners(platform.bounds(&world.now(stage, tuning)))))
}

/// What is wrong with `world`, if anything is.
pub(super) fn fault(world: &World, stage: &Stage, tuning: &Tuning) -> Option<&'static str> {
    let centre = world.player.centre(tuning);
    let body = corners(Bounds::around(centre, tuning.half));
    if !(centre.is_finite() && world.velocity().is_finite() && world.facing.is_finite()) {
        return Some("a value is not finite");
    }
    // Stone may come back where a player died.
    if world.stance() == Stance::Dead && !stage.crumbles.is_empty() {
        return None;
    }
    if body[0].x < -DEPTH || body[1].x > stage.size.x + DEPTH || meets_a_fixed_solid(&body, world, stage) {
        return Some("the player is in a solid");
    }
    let mut solid_platforms = stage.platforms.iter().filter(|platform| !platform.one_way);
    if world.stance() != Stance::Dead
        && solid_platforms
            .any(|platform| overlap(&body, &corners(platform.bounds(&world.now(stage, tuning)))))
    {
        return Some("the player is in a platform");
    }
    let rope = world.rope()?;
    let points: Vec<Vector> = rope.points().chain([centre]).collect();
    let laid_out: f64 = points.windows(2).map(|two| two[0].distance(two[1])).sum();
    let is_elastic = rope.held().is_some_and(|held| stage.object(held).spring().is_some());
    if tuning.rope.wrap != WrapMode::Zones
        && points.windows(2).any(|stretch| meets_a_fixed_solid(stretch, world, stage))
    {
        Some("the rope crosses a solid")
    } else if world.player.velocity.length() > tuning.rope.max_speed + 1e-9 {
        Some("the swing is over its cap")
    } else if !(rope.length() <= tuning.rope.max_length + 1e-6
        && (is_elastic || laid_out <= rope.length() + 0.6))
    {
        Some("the rope is too long")
    } else {
        None
    }
}

#[track_caller]
pub(super) fn assert_sound(run: &Run) {
    for world in &run.history {
        assert_eq!(
            fault(world, &run.stage, &run.tuning),
            None,
            "on tick {} at {}",
            world.tick.0,
            world.position()
        );
    }
}

#[test]
fn the_oracle_sees_a_player_or_a_rope_in_a_solid() {
    let mut run = Run::on(".o.\n...\n...\n.P.\n../\n###").hold(ROPE.with_aim(90.0), 1);
    assert_eq!(fault(&run.world, &run.stage, &run.tuning), None);
    let walled = Run::on(".o.\n.#.\n...\n.P.\n../\n###");
    assert_eq!(fault(&run.world, &walled.stage, &run.tuning), Some("the rope crosses a solid"));
    run.world.player.feet = vector(2.2, 1.5);
    assert_eq!(fault(&run.world, &run.stage, &run.tuning), Some("the player is in a solid"));
}
