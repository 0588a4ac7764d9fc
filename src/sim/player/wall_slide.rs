//! Sliding down a wall while pushing into it.

use serde::Serialize;

use super::Tick;
use super::airborne::{Airborne, Grace};
use crate::math::{DT, Side, Tiles, Vector, approach, vector};
use crate::sim::frame::Frame;
use crate::sim::geometry::{Hit, Space, clip};
use crate::sim::slide::{Body, Manner, Motion};

/// A face that can be jumped off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Wall {
    pub(super) normal: Vector,
    pub(super) platform: Option<u16>,
}

impl Wall {
    pub(super) fn of(hit: &Hit) -> Self {
        Self { normal: hit.normal, platform: hit.platform }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct WallSlide {
    /// Where the wall is.
    pub(super) side: Side,
    pub(super) wall: Wall,
    gap: Tiles,
}

impl WallSlide {
    /// A slide on the wall that is pushed into, if one is within `reach`.
    fn sense(body: &Body, reach: Tiles, tick: &Tick) -> Option<Self> {
        let side = tick.intent.side()?;
        let hit = tick.space.beside(body.centre, side, reach).filter(|hit| tick.space.is_wall(hit))?;
        Some(Self { side, wall: Wall::of(&hit), gap: hit.travel.x.abs() })
    }

    /// A slide on the wall that is touched and pushed into, once the player no longer rises past it.
    pub(super) fn catching(body: &Body, tick: &Tick) -> Option<Self> {
        if body.velocity.y > 0.0 && tick.space.stage.platforms.is_empty() {
            return None;
        }
        let drift = |slide: &Self| body.frame.drift_of(slide.frame(tick.space).velocity).y;
        Self::sense(body, 0.0, tick).filter(|slide| body.velocity.y <= drift(slide))
    }

    pub(super) fn frame(&self, space: &Space) -> Frame {
        Frame::following(space.platform_velocity(self.wall.platform))
    }

    /// The fall that follows, once the wall ends or is let go of.
    pub(super) fn ended(&mut self, body: &Body, tick: &Tick) -> Option<Airborne> {
        let wall = &tick.tuning.wall;
        let Some(now) = Self::sense(body, wall.reach, tick).filter(|now| now.side == self.side) else {
            return Some(Airborne::falling(tick.tuning).with_grace(Grace::Wall(self.wall), wall.coyote_time));
        };
        *self = now;
        None
    }

    pub(super) fn motion(&self, body: &Body, tick: &Tick) -> Motion {
        let wall = &tick.tuning.wall;
        let down = self.wall.normal.perp() * self.side.sign();
        let speed = body.velocity.dot(down).clamp(0.0, wall.slide_speed);
        let reached = approach(speed, wall.slide_speed, wall.slide_gain * DT);
        let closing = vector(self.side.sign() * self.gap.min(tick.tuning.run.max_speed * DT), 0.0);
        Motion {
            path: down * ((speed + reached) / 2.0 * DT) + closing,
            velocity: clip(down * reached, self.wall.normal),
            manner: Manner::Fly { steering: None },
        }
    }
}
