//! Finding a place for a player whose own is taken.

use super::query::CollisionQuery;
use crate::math::{Tiles, Vector, vector};

/// How far the player is moved to find room, and in what steps.
const RESCUE_STEPS: i32 = 40;
const RESCUE_STEP: Tiles = 0.25;

/// `feet`, and then places farther and farther from it, upward first.
fn places_near(feet: Vector) -> impl Iterator<Item = Vector> {
    let ways = [(0, 1), (-1, 0), (1, 0), (0, -1), (-1, 1), (1, 1)].map(|(x, y)| vector(x.into(), y.into()));
    (0..=RESCUE_STEPS).flat_map(move |steps| ways.map(|way| feet + way * RESCUE_STEP * f64::from(steps)))
}

/// The nearest place to `feet` where the player fits, or else the start.
pub(super) fn room_near(feet: Vector, query: &CollisionQuery) -> Vector {
    let up = vector(0.0, query.tuning.half.y);
    places_near(feet).find(|&place| query.is_free(place + up)).unwrap_or(query.stage.map.start.floor())
}

/// Where the player comes back: at `feet` unless a platform or a hopper is there, and never through a wall from it.
/// None only while a platform covers the start too, and every platform leaves it once in each of its cycles.
pub(super) fn respawn_place(feet: Vector, query: &CollisionQuery) -> Option<Vector> {
    let start = query.stage.map.start.floor();
    let deadly_start = || query.is_free(start + vector(0.0, query.tuning.half.y)).then_some(start);
    safe_place_near(feet, query).or_else(|| safe_place_near(start, query)).or_else(deadly_start)
}

fn safe_place_near(feet: Vector, query: &CollisionQuery) -> Option<Vector> {
    let up = vector(0.0, query.tuning.half.y);
    places_near(feet).find(|&place| {
        query.is_free(place + up)
            && !query.is_dangerous(place + up, place + up, 0.0)
            && query.cast_fixed(feet + up, place - feet).is_none()
    })
}
