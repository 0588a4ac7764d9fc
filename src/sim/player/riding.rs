//! Which frame each state moves in, and what a change of frame does to it.

use super::{Player, State};
use crate::math::DT;
use crate::sim::frame::Frame;
use crate::sim::platforms::{Crushed, Grip, Ride, carry, frame_in_the_air};
use crate::sim::query::CollisionQuery;
use crate::sim::slide::Body;

impl Player {
    /// Chooses this tick's frame, and lets it and the platforms move the body.
    /// It is inlined, as most ticks would otherwise wait on a copy of its result.
    #[inline(always)]
    pub(super) fn ride(&mut self, body: &mut Body, query: &CollisionQuery) -> Result<Ride, Crushed> {
        if self.is_left_alone(body, query) { Ok(Ride::default()) } else { self.be_carried(body, query) }
    }

    fn be_carried(&mut self, body: &mut Body, query: &CollisionQuery) -> Result<Ride, Crushed> {
        match &self.state {
            // Feet and hands grip: when a platform changes speed, so does the player.
            State::Ground(ground) => body.frame = Frame::following(ground.platform_velocity(query)),
            State::WallSlide(slide) => body.frame = slide.frame(query),
            State::Swinging(swing) => body.reframe(frame_in_the_air(swing.frame(query), body.centre, query)),
            State::Airborne(_) | State::CurveJump(_) | State::Waiting | State::Dead(_) => {
                let is_kept = body.frame.is_still() || body.frame.has_a_source_near(body.centre, query);
                let wanted = if is_kept { body.frame } else { Frame::STILL };
                body.reframe(frame_in_the_air(wanted, body.centre, query));
            }
        }
        self.note_frame(body);
        let grip = match self.state {
            State::Ground(_) => Grip::Feet,
            State::WallSlide(_) => Grip::Hands,
            _ => Grip::Nothing,
        };
        carry(body, grip, query)
    }

    /// Whether nothing can carry or push the body in this tick, which saves most ticks the work of finding out how far.
    fn is_left_alone(&self, body: &Body, query: &CollisionQuery) -> bool {
        if !query.stage.has_carriers {
            return body.frame.is_still();
        }
        let has_a_still_hold = match &self.state {
            State::Ground(ground) => ground.platform.is_none(),
            State::WallSlide(slide) => slide.wall.platform.is_none(),
            State::Swinging(swing) => swing.frame(query) == Frame::STILL,
            State::Airborne(_) | State::CurveJump(_) | State::Waiting | State::Dead(_) => true,
        };
        has_a_still_hold && body.frame == Frame::STILL && !query.may_touch_a_platform(body.centre)
    }

    pub(super) fn reframe(&mut self, body: &mut Body, frame: Frame) {
        body.reframe(frame);
        self.note_frame(body);
    }

    /// Changes frame after the carry, and makes up the part of the carry that the new frame would have given.
    pub(super) fn board(&mut self, body: &mut Body, frame: Frame, query: &CollisionQuery) {
        let owed = frame.change_to(body.frame).unwrap_or_default() * DT;
        body.advance(owed, |from, path| query.cast(from, path));
        self.reframe(body, frame);
    }

    /// Tells the state of a change of frame, so that it loses no speed by it.
    pub(super) fn note_frame(&mut self, body: &Body) {
        let change = self.frame.change_to(body.frame);
        self.frame = body.frame;
        match (&mut self.state, change) {
            (State::CurveJump(curve), Some(change)) => curve.recount(change),
            (State::Airborne(airborne), Some(change)) if change.x != 0.0 && body.frame.is_still() => {
                airborne.coast()
            }
            _ => {}
        }
    }
}
