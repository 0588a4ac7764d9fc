//! What moving platforms do to the player: carry, push and crush.

use super::geometry::{Hit, Space, TOUCH, clip};
use super::slide::Body;
use super::{Platform, Thing};
use crate::math::{Bounds, Tiles, Vector};

/// A face more square to a push than this does not turn it aside.
const LEAST_GIVE: f64 = 0.2;

#[derive(PartialEq)]
pub(super) enum Ride {
    Safe,
    Crushed,
}

impl Space<'_> {
    /// Zero for fixed ground, and for a platform that an edit has removed.
    pub(super) fn platform_velocity(&self, platform: Option<u16>) -> Vector {
        let platform = platform.and_then(|index| self.stage.platforms.get(usize::from(index)));
        platform.map_or(Vector::ZERO, |platform| platform.velocity(self.tick))
    }
}

/// Brings the body from where the platforms were to where they are.
pub(super) fn carry(body: &mut Body, ridden: Option<u16>, space: &Space) -> Ride {
    let platforms = &space.stage.platforms;
    if platforms.is_empty() {
        return Ride::Safe;
    }
    let start = body.centre;
    if let Some(platform) = ridden.and_then(|index| platforms.get(usize::from(index))) {
        let shift = platform.shift(space.tick);
        if let Some(hit) = advance(body, shift, space) {
            advance(body, clip(shift * (1.0 - hit.time), hit.normal), space);
        }
    }
    space.things(Bounds::spanning(start, body.centre).grown(space.tuning.half + TOUCH), |thing| {
        if let Thing::Platform(index) = thing {
            push(body, start, &platforms[index], space);
        }
    });
    if space.is_in_a_platform(body.centre) { Ride::Crushed } else { Ride::Safe }
}

/// Seen from the platform, it is the body that moved into it.
fn push(body: &mut Body, start: Vector, platform: &Platform, space: &Space) {
    let from = start + platform.shift(space.tick);
    let path = body.centre - from;
    let hits = platform.faces(space.tick).filter_map(|face| face.sweep(from, space.tuning.half, path));
    let Some(Hit { normal, travel, .. }) = hits.min_by(|a, b| a.time.total_cmp(&b.time)) else { return };
    shove(body, normal, (travel - path).dot(normal), space);
    let speed = body.velocity.dot(normal);
    if speed < 0.0 || (normal == Vector::Y && speed < platform.velocity(space.tick).y) {
        body.velocity -= normal * speed;
    }
}

/// Moves the body `depth` along `normal`, going up or down any slope in the way.
fn shove(body: &mut Body, normal: Vector, mut depth: Tiles, space: &Space) {
    let mut way = normal;
    for _ in 0..3 {
        let Some(hit) = advance(body, way * (depth / way.dot(normal)), space) else { return };
        (depth, way) = (depth * (1.0 - hit.time), clip(normal, hit.normal).normalize_or_zero());
        if way.dot(normal) < LEAST_GIVE {
            return;
        }
    }
}

/// Only fixed solids stop a body that platforms move.
fn advance(body: &mut Body, path: Vector, space: &Space) -> Option<Hit> {
    body.advance(path, |from, path| {
        space.cast_among(from, space.tuning.half, path, |_, platform| platform.is_none())
    })
}
