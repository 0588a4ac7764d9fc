//! Sliding down a wall while pushing into it.

use serde::Serialize;

use super::Tick;
use super::airborne::{Airborne, Grace};
use crate::math::{DT, Side, Tiles, Vector, approach, vector};
use crate::sim::geometry::clip;
use crate::sim::slide::{Body, Manner, Motion};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct WallSlide {
    /// Where the wall is.
    pub(super) side: Side,
    pub(super) normal: Vector,
    gap: Tiles,
}

impl WallSlide {
    /// A slide on the wall that is pushed into, if one is within `reach`.
    pub(super) fn sense(body: &Body, reach: Tiles, tick: &Tick) -> Option<Self> {
        let side = tick.intent.side()?;
        let hit = tick.space.beside(body.centre, side, reach).filter(|hit| tick.space.is_wall(hit))?;
        Some(Self { side, normal: hit.normal, gap: hit.travel.x.abs() })
    }

    /// The fall that follows, once the wall ends or is let go of.
    pub(super) fn ended(&mut self, body: &Body, tick: &Tick) -> Option<Airborne> {
        let wall = &tick.tuning.wall;
        let Some(now) = Self::sense(body, wall.reach, tick).filter(|now| now.side == self.side) else {
            return Some(
                Airborne::falling(tick.tuning)
                    .with_grace(Grace::Wall { normal: self.normal }, wall.coyote_time),
            );
        };
        *self = now;
        None
    }

    pub(super) fn motion(&self, body: &Body, tick: &Tick) -> Motion {
        let wall = &tick.tuning.wall;
        let down = self.normal.perp() * self.side.sign();
        let speed = body.velocity.dot(down).clamp(0.0, wall.slide_speed);
        let reached = approach(speed, wall.slide_speed, wall.slide_gain * DT);
        let closing = vector(self.side.sign() * self.gap.min(tick.tuning.run.max_speed * DT), 0.0);
        Motion {
            path: down * ((speed + reached) / 2.0 * DT) + closing,
            velocity: clip(down * reached, self.normal),
            manner: Manner::Fly { steering: None },
        }
    }
}
