//! The instant that a frame shows, between two ticks, and what each painter needs to know of it.

use macroquad::math::Vec2;

use super::camera::CameraTarget;
use super::hero::PlayerSnapshot;
use super::motion::to_view;
use super::rope::RopePath;
use super::score::Chain;
use crate::config::Tuning;
use crate::math::{Acceleration, Bounds, DT, Seconds, Tiles, Vector, lerp, vector};
use crate::sim::{Edge, Event, Now, Props, Stage, Stance, World};

/// A move this much longer than its speed explains was no move: the player was put somewhere else.
pub(super) const TELEPORT: Tiles = 2.5;
/// A fall is followed this far ahead to find its end, in so many straight pieces.
const FORESIGHT: (Seconds, u32) = (0.9, 6);

#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(crate) stage: &'a Stage,
    pub(crate) tuning: &'a Tuning,
    pub(crate) before: &'a World,
    pub(crate) after: &'a World,
    /// From 0 at `before` to 1 at `after`.
    pub(crate) blend: f64,
    pub(crate) props: Option<&'a Props>,
    /// What a throw would catch.
    pub(crate) marker: Option<Vector>,
}

impl<'a> Moment<'a> {
    /// Exactly on a tick, with nothing but the world.
    pub(crate) fn still(stage: &'a Stage, tuning: &'a Tuning, world: &'a World) -> Self {
        Self { stage, tuning, before: world, after: world, blend: 1.0, props: None, marker: None }
    }

    /// The level's clock, which platforms and hoppers keep to.
    pub(super) fn seconds(&self) -> Seconds {
        let now = self.after.tick;
        lerp(self.before.tick.min(now).seconds(), now.seconds(), self.blend)
    }

    /// For asking an object where it is.
    pub(super) fn now(&self) -> Now<'a> {
        let is_running = self.before.tick < self.after.tick;
        let now = self.after.now(self.stage, self.tuning).during(if is_running { self.blend } else { 1.0 });
        Now { seconds: self.seconds(), ..now }
    }

    fn position(&self) -> Vector {
        let from = self.before.position();
        let to = self.after.position();
        let moved = from.distance(to) < TELEPORT + self.after.velocity().length() * DT;
        if moved { from.lerp(to, self.blend) } else { to }
    }

    pub(super) fn figure(&self) -> PlayerSnapshot {
        let world = self.after;
        let half = self.tuning.half;
        let position = self.position();
        let ground = world.ground_normal();
        let stance = match world.stance() {
            Stance::Swinging if ground.is_some() => Stance::Ground,
            stance => stance,
        };
        let facing = match world.wall_side() {
            Some(wall) if stance == Stance::WallSlide => -wall.sign(),
            _ => lerp(self.before.facing, world.facing, self.blend),
        };
        // On a slope the box stands on one corner, which would leave the figure's feet in the air.
        let footing = ground.and_then(|_| {
            floor_between(self.stage, position + Vector::Y * 0.01, position - Vector::Y * half.x * 1.8)
        });
        let (feet, normal) = footing.unwrap_or((position, Vector::Y));
        let taut = world.rope().filter(|_| ground.is_none() && self.slack() < 0.25);
        PlayerSnapshot {
            feet: to_view(feet),
            height: half.y as f32 * 2.0,
            velocity: to_view(self.before.velocity().lerp(world.velocity(), self.blend)),
            stance,
            facing: facing as f32,
            slope: (-normal.x / normal.y) as f32,
            hung_from: taut
                .and_then(|rope| to_view(rope.pivot() - position - Vector::Y * half.y).try_normalize()),
            air_jump_left: world.air_jumps_left(self.tuning) > 0,
        }
    }

    pub(super) fn line(&self) -> Option<RopePath> {
        let rope = self.after.rope()?;
        let mut pivots: Vec<Vec2> = rope.points().map(to_view).collect();
        // An anchor on a moving platform is drawn between ticks, as the platform is.
        if let Some(earlier) =
            self.before.rope().filter(|earlier| earlier.anchor().distance(rope.anchor()) < 1.0)
        {
            pivots[0] = to_view(earlier.anchor().lerp(rope.anchor(), self.blend));
        }
        let spring = rope.held().and_then(|held| self.stage.find(held)?.spring());
        let middle = self.position() + Vector::Y * self.tuning.half.y;
        let stretch =
            spring.map(|_| (rope.pivot().distance(middle) / rope.free_length().max(1.0)).max(1.0) as f32);
        Some(RopePath { pivots, slack: self.slack() as f32, stretch })
    }

    fn slack(&self) -> Tiles {
        let middle = self.after.position() + Vector::Y * self.tuning.half.y;
        let loose = self.after.rope().filter(|rope| !rope.is_taut());
        loose.map_or(0.0, |rope| (rope.free_length() - rope.pivot().distance(middle)).max(0.0))
    }
}

pub(super) fn chain(world: &World) -> Chain {
    Chain { points: world.style.pending, links: world.style.chain }
}

/// Where the thing that an event is about stands.
pub(super) fn place_of(event: Event, world: &World, stage: &Stage) -> Option<Vec2> {
    let place = match event {
        Event::Attached => world.rope().map(|rope| rope.anchor()),
        Event::Collected { index } => stage.collectibles.get(usize::from(index)).map(|star| star.middle),
        Event::Checkpoint { index } => stage.checkpoints.get(usize::from(index)).map(|flag| flag.floor),
        _ => None,
    };
    place.map(to_view)
}

pub(super) fn camera_target(world: &World, stage: &Stage, gravity: Acceleration) -> CameraTarget {
    let feet = world.position();
    let stance = world.stance();
    let velocity = if stance == Stance::Dead { Vector::ZERO } else { world.velocity() };
    let landing = match stance {
        Stance::JumpDescent => landing(stage, feet, velocity, gravity),
        Stance::Glide => landing(stage, feet, velocity, 0.0),
        _ => None,
    };
    CameraTarget {
        feet: to_view(feet),
        velocity: to_view(velocity),
        supported: world.ground_normal().is_some() || stance == Stance::WallSlide,
        anchor: world.rope().map(|rope| to_view(rope.pivot())),
        landing: landing.map(to_view),
    }
}

fn landing(stage: &Stage, feet: Vector, velocity: Vector, gravity: Acceleration) -> Option<Vector> {
    let (seconds, pieces) = FORESIGHT;
    let at = |piece: u32| {
        let time = seconds * f64::from(piece) / f64::from(pieces);
        feet + velocity * time - vector(0.0, gravity * time * time / 2.0)
    };
    (0..pieces).find_map(|piece| floor_between(stage, at(piece), at(piece + 1))).map(|(point, _)| point)
}

/// The first fixed floor that the straight path comes down on, and its normal.
fn floor_between(stage: &Stage, from: Vector, to: Vector) -> Option<(Vector, Vector)> {
    let path = to - from;
    let mut first: Option<(f64, Vector)> = None;
    stage.edges_meeting(Bounds::spanning(from, to), &mut |&Edge { a, b, normal, .. }| {
        let share = (a - from).dot(normal) / path.dot(normal);
        let on_the_edge = (a.x.min(b.x)..=a.x.max(b.x)).contains(&(from.x + path.x * share));
        let sooner = (0.0..=first.map_or(1.0, |(share, _)| share)).contains(&share);
        if normal.y > 0.3 && path.dot(normal) < 0.0 && on_the_edge && sooner {
            first = Some((share, normal));
        }
    });
    first.map(|(share, normal)| (from + path * share, normal))
}
