//! Sliding down a wall while pushing into it.

use serde::Serialize;

use super::StepContext;
use super::airborne::{Airborne, Grace};
use super::wall::Wall;
use crate::math::{DT, Side, Tiles, approach, vector};
use crate::sim::frame::Frame;
use crate::sim::geometry::clip;
use crate::sim::query::CollisionQuery;
use crate::sim::slide::{Body, Motion, SlideMode};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct WallSlide {
    /// Where the wall is.
    pub(super) side: Side,
    pub(super) wall: Wall,
    gap: Tiles,
}

impl WallSlide {
    /// A slide on the wall that is pushed into, if one is within `reach`.
    fn sense(body: &Body, reach: Tiles, context: &StepContext) -> Option<Self> {
        let side = context.intent.side()?;
        let hit = context.query.beside(body.centre, side, reach).filter(|hit| context.query.is_wall(hit))?;
        Some(Self { side, wall: Wall::of(&hit), gap: hit.travel.x.abs() })
    }

    /// A slide on the wall that is touched and pushed into, once the player no longer rises past it.
    pub(super) fn catching(body: &Body, context: &StepContext) -> Option<Self> {
        let is_all_still = || body.frame.is_still() && !context.query.may_touch_a_platform(body.centre);
        if body.velocity.y > 0.0 && (context.query.stage.platforms.is_empty() || is_all_still()) {
            return None;
        }
        let drift = |slide: &Self| body.frame.drift_of(slide.frame(context.query).velocity).y;
        Self::sense(body, 0.0, context).filter(|slide| body.velocity.y <= drift(slide))
    }

    pub(super) fn frame(&self, query: &CollisionQuery) -> Frame {
        Frame::following(query.platform_velocity(self.wall.platform))
    }

    /// The fall that follows, once the wall ends or is let go of.
    pub(super) fn ended(&mut self, body: &Body, context: &StepContext) -> Option<Airborne> {
        let wall = &context.tuning.wall;
        let Some(now) = Self::sense(body, wall.reach, context).filter(|now| now.side == self.side) else {
            return Some(
                Airborne::falling(context.tuning).with_grace(Grace::Wall(self.wall), wall.coyote_time),
            );
        };
        *self = now;
        None
    }

    pub(super) fn motion(&self, body: &Body, context: &StepContext) -> Motion {
        let wall = &context.tuning.wall;
        let down = self.wall.normal.perp() * self.side.sign();
        let speed = body.velocity.dot(down).clamp(0.0, wall.slide_speed);
        let reached = approach(speed, wall.slide_speed, wall.slide_gain * DT);
        let closing = vector(self.side.sign() * self.gap.min(context.tuning.run.max_speed * DT), 0.0);
        Motion {
            path: down * ((speed + reached) / 2.0 * DT) + closing,
            velocity: clip(down * reached, self.wall.normal),
            mode: SlideMode::Fly { steering: None },
        }
    }
}
