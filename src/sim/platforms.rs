//! What moving platforms do to the player: carry, push and crush.

use super::frame::Frame;
use super::geometry::{Hit, clip};
use super::objects::{Object, PlacedPlatform};
use super::query::CollisionQuery;
use super::slide::Body;
use crate::math::{Bounds, Side, Tiles, Vector};
use crate::sim::tolerances::{LEAST_GIVE, TOUCH};

/// How often one move may be turned aside, and how often platforms may push back and forth.
const MOST_TRIES: usize = 3;

/// What the player holds on to their frame with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    Feet,
    Hands,
    Nothing,
}

/// What the platforms did to the body in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Ride {
    pub(super) carried: Vector,
    /// How far each way it may have been moved over its own ground, by a push or by something in the way.
    pub(super) jostled: Vector,
}

/// There is no room left for the player.
pub(super) struct Crushed;

impl CollisionQuery<'_> {
    /// The middle of its top; none for fixed ground, and for a platform that an edit has removed.
    pub(super) fn platform_top(&self, platform: Option<u16>) -> Option<Vector> {
        Some(self.stage.platforms.get(usize::from(platform?))?.place(&self.now))
    }

    /// Every platform that may have met the box on its way between two centres.
    fn platforms_along(&self, from: Vector, to: Vector, visit: impl FnMut(&PlacedPlatform)) {
        self.platforms(Bounds::spanning(from, to).grown(self.tuning.half + TOUCH), visit);
    }
}

/// Off the ground, a body takes the frame of whatever is about to run into it. The slide then meets that as if it
/// stood still, with every forgiveness.
pub(super) fn frame_in_the_air(wanted: Frame, centre: Vector, query: &CollisionQuery) -> Frame {
    let is_blocked = !wanted.is_still() && query.cast_fixed(centre, wanted.shift()).is_some();
    let carried = if is_blocked { Frame::STILL } else { wanted };
    let end = centre + carried.shift();
    let mut first: Option<(f64, Frame)> = None;
    query.platforms_along(centre, end, |platform| {
        if let Some(hit) = meeting(centre, end, platform, query)
            && first.is_none_or(|(time, _)| hit.time < time)
        {
            first = Some((hit.time, Frame::against(hit.normal, platform.velocity())));
        }
    });
    first.map_or(carried, |(_, frame)| frame)
}

/// Brings the body from where the platforms were to where they are.
pub(super) fn carry(body: &mut Body, grip: Grip, query: &CollisionQuery) -> Result<Ride, Crushed> {
    let start = body.centre;
    let rode_freely = ride(body, grip, query);
    // A one-way platform goes first, because the player drops through it when a solid one pushes back.
    let mut was_pushed = push_by_all(body, start, true, query);
    for _ in 0..MOST_TRIES {
        if !push_by_all(body, start, false, query) {
            break;
        }
        was_pushed = true;
    }
    if query.is_in_a_platform(body.centre) {
        squeeze_out(body, query)?;
    }
    let moved = (body.centre - start).abs().max(body.frame.shift().abs());
    Ok(Ride {
        carried: body.centre - start,
        jostled: if was_pushed || !rode_freely { moved } else { Vector::ZERO },
    })
}

/// Moves the body with its frame, and says whether nothing was in the way.
fn ride(body: &mut Body, grip: Grip, query: &CollisionQuery) -> bool {
    let mut path = body.frame.shift();
    for tries in 0..MOST_TRIES {
        let Some(hit) = body.advance(path, |from, path| query.cast_fixed(from, path)) else {
            return tries == 0;
        };
        path *= 1.0 - hit.time;
        if is_forgiven(body, &hit, query) {
            continue;
        }
        let is_a_wall = !query.tuning.is_ground(hit.normal) && hit.normal.x.abs() >= LEAST_GIVE;
        match grip {
            // The feet stay on the deck, and slide along it.
            Grip::Feet if is_a_wall => path.x = -path.y * hit.normal.y / hit.normal.x,
            // The hands stay on the wall, and slip along it.
            Grip::Hands if hit.normal.y.abs() >= LEAST_GIVE => path.y = -path.x * hit.normal.x / hit.normal.y,
            _ => path = clip(path, hit.normal),
        }
    }
    false
}

/// A body that is moved against a lip or a ceiling's corner gets past it as one that moves itself does.
fn is_forgiven(body: &mut Body, hit: &Hit, query: &CollisionQuery) -> bool {
    match Side::of(-hit.normal.x) {
        _ if query.tuning.is_ground(hit.normal) => false,
        Some(side) => body.lift_onto(hit, side, query),
        None => body.nudge_round(hit, 0.0, query),
    }
}

/// Seen from the platform, it is the body that moved into it.
fn meeting(start: Vector, end: Vector, platform: &PlacedPlatform, query: &CollisionQuery) -> Option<Hit> {
    let from = start + platform.shift;
    if !Bounds::spanning(from, end).grown(query.tuning.half + TOUCH).meets(platform.bounds) {
        return None;
    }
    let hits = platform.faces().filter_map(|face| face.sweep(from, query.tuning.half, end - from));
    hits.min_by(|a, b| a.time.total_cmp(&b.time))
}

/// Says whether any of them pushed.
fn push_by_all(body: &mut Body, start: Vector, one_way: bool, query: &CollisionQuery) -> bool {
    let mut pushed = false;
    query.platforms_along(start, body.centre, |platform| {
        if platform.one_way == one_way
            && let Some(hit) = meeting(start, body.centre, platform, query)
        {
            push(body, start, &hit, platform, query);
            pushed = true;
        }
    });
    pushed
}

fn push(body: &mut Body, start: Vector, hit: &Hit, platform: &PlacedPlatform, query: &CollisionQuery) {
    let normal = hit.normal;
    if Side::of(-normal.x).is_some_and(|side| body.lift_onto(hit, side, query)) {
        return;
    }
    let touching = start + platform.shift + hit.travel;
    shove(body, normal, (touching - body.centre).dot(normal), query);
    let speed = body.velocity.dot(normal);
    let rising = body.frame.drift_of(platform.velocity()).y;
    if speed < 0.0 || (normal == Vector::Y && speed < rising) {
        body.velocity -= normal * speed;
    }
}

/// Moves the body `depth` along `normal`, going up or down any slope in the way. Only fixed solids stop it.
fn shove(body: &mut Body, normal: Vector, mut depth: Tiles, query: &CollisionQuery) {
    let cast = |from, path| {
        query
            .cast_among(from, query.tuning.half, path, |edge, platform| platform.is_none() && edge.is_solid())
    };
    let mut way = normal;
    for _ in 0..MOST_TRIES {
        let Some(hit) = body.advance(way * (depth / way.dot(normal)), cast) else { return };
        depth *= 1.0 - hit.time;
        if is_forgiven(body, &hit, query) {
            continue;
        }
        way = clip(normal, hit.normal).normalize_or_zero();
        if way.dot(normal) < LEAST_GIVE {
            return;
        }
    }
}

/// A crush that catches only an edge of the box moves it clear, as far as the corner nudge or the ledge lift would.
fn squeeze_out(body: &mut Body, query: &CollisionQuery) -> Result<(), Crushed> {
    let keys = &query.tuning.jump;
    let ways = [
        (Vector::Y, keys.ledge_lift),
        (Vector::NEG_X, keys.corner_nudge),
        (Vector::X, keys.corner_nudge),
        (Vector::NEG_Y, keys.ledge_lift),
    ];
    let exits = ways.into_iter().filter_map(|(way, limit)| exit(body.centre, way, limit, query));
    let shortest = exits.min_by(|a, b| a.length().total_cmp(&b.length())).ok_or(Crushed)?;
    body.advance(shortest, |_, _| None);
    if query.is_in_a_platform(body.centre) { Err(Crushed) } else { Ok(()) }
}

/// The least move along `way` that clears every solid platform, if that is within `limit` and no wall is in the way.
fn exit(centre: Vector, way: Vector, limit: Tiles, query: &CollisionQuery) -> Option<Vector> {
    let half = query.tuning.half;
    let mut distance: Tiles = 0.0;
    while distance <= limit {
        let here = centre + way * distance;
        let mut farther: Tiles = 0.0;
        query.platforms_along(here, here, |platform| {
            let bounds = platform.bounds;
            if !platform.one_way && bounds.meets(Bounds::around(here, half - TOUCH)) {
                farther = farther
                    .max((bounds.centre() - here).dot(way) + (bounds.size() / 2.0 + half).dot(way.abs()));
            }
        });
        if farther == 0.0 {
            let is_fixed_solid =
                |edge: &super::Edge, platform: Option<u16>| platform.is_none() && edge.is_solid();
            let path = way * distance;
            return query.cast_among(centre, half, path, is_fixed_solid).is_none().then_some(path);
        }
        distance += farther;
    }
    None
}
