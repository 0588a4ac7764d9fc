//! What a press of jump or glide means: the ground jump, else the wall jump, else the chain.

use serde::Serialize;

use super::airborne::{Airborne, ArcKind, Flight, Grace};
use super::curve_jump::{CurveJump, Entrance};
use super::wall::Wall;
use super::{Player, State, StepContext};
use crate::config::{JumpArc, JumpKind, Move};
use crate::math::{Acceleration, DT, Side, Speed, Ticks, Vector, vector};
use crate::sim::frame::Frame;
use crate::sim::geometry::Edge;
use crate::sim::slide::Body;
use crate::sim::tolerances::{DROP, SAME_SPEED};
use crate::sim::{Button, Event};

/// The boost goes along the flight; slower than this, it turns upward.
const ADRIFT: Speed = 3.0;

/// A press of jump that has not jumped yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct BufferedPress {
    /// How much longer it waits.
    left: Ticks,
    /// It then still waits for the ground or a wall, but takes no second entry of the chain.
    opened_a_glide: bool,
}

/// Whether a buffered press has been used.
#[derive(PartialEq)]
enum Press {
    Spent,
    Waiting,
    OpenedAGlide,
}

impl Player {
    pub(super) fn answer_jump(&mut self, body: &mut Body, context: &mut StepContext) {
        if context.intent.presses(Button::Jump) {
            let left = Ticks::nearest(context.tuning.jump.buffer_time);
            self.buffer = Some(BufferedPress { left, opened_a_glide: false });
        }
        let Some(press) = self.buffer else { return };
        let outcome = self.jump(press, body, context);
        let opened_a_glide = press.opened_a_glide || outcome == Press::OpenedAGlide;
        let waits = outcome != Press::Spent && press.left > Ticks::ZERO;
        self.buffer = waits.then_some(BufferedPress { left: press.left.previous(), opened_a_glide });
    }

    /// A fresh press opens the glide at once. Kept held, it opens when the player stops rising.
    pub(super) fn answer_glide(&mut self, body: &mut Body, context: &mut StepContext) {
        let is_pressed = context.intent.presses(Button::Glide);
        let is_held = context.intent.holds(Button::Glide);
        let opens = match &self.state {
            State::Airborne(_) => is_pressed || (is_held && body.velocity.y <= 0.0),
            State::CurveJump(curve) => is_pressed && !curve.is_glide(),
            _ => false,
        };
        if let Some(entry) = context.tuning.glide_entry.filter(|_| opens) {
            self.air_jump(entry, body, context);
        }
    }

    fn jump(&mut self, press: BufferedPress, body: &mut Body, context: &mut StepContext) -> Press {
        let grace = match &self.state {
            State::Ground(ground) => return self.ground_jump(ground.lift(), body, context),
            State::WallSlide(slide) => return self.wall_jump(slide.wall, body, context),
            State::Airborne(airborne) => airborne.grace(),
            State::CurveJump(_) => None,
            State::Swinging(_) | State::Waiting | State::Dead(_) => return Press::Waiting,
        };
        match (grace, near_wall(body, context)) {
            (Some(Grace::Ground { lift }), _) => {
                let lift = vector(body.frame.velocity.x, lift.max(body.frame.velocity.y));
                self.ground_jump(lift, body, context)
            }
            (Some(Grace::Rope), _) => self.boost(body, context),
            _ if self.is_about_to_land(press.left, body, context) => Press::Waiting,
            (_, Some(wall)) | (Some(Grace::Wall(wall)), _) => self.wall_jump(wall, body, context),
            (None, None) if press.opened_a_glide => Press::Waiting,
            (None, None) => self.use_chain(body, context),
        }
    }

    /// `lift` is the velocity that the ground gives the jump.
    fn ground_jump(&mut self, lift: Vector, body: &mut Body, context: &mut StepContext) -> Press {
        let tuning = context.tuning;
        let ahead = context.intent.ahead(body.velocity, self.heading);
        let ducks = context.intent.holds(Button::Down);
        if ducks && drop_through(body, context) {
            self.enter(State::Airborne(Airborne::falling(tuning)));
            return Press::Spent;
        }
        let lift = self.leave_with(lift, body);
        context.events.push(Event::Jumped);
        let is_long = ducks || context.intent.holds(Button::Long);
        let next = if is_long && tuning.long_jump.enabled {
            let throw = tuning.throw(tuning.long_jump.height, tuning.long_jump.length);
            body.velocity =
                vector(at_least(body.velocity.x, throw.x * ahead.sign()), body.velocity.y.max(throw.y))
                    + lift;
            context.events.push(Event::LongJumped);
            State::Airborne(Airborne::new(Flight::Ballistic))
        } else if tuning.jump.kind == JumpKind::Curve {
            body.velocity = vector(body.velocity.x, body.velocity.y.max(0.0)) + lift;
            let start = Entrance { began: Ticks::ZERO, ahead, rise_gravity: tuning.jump_arc.rise_gravity };
            State::CurveJump(CurveJump::new(None, &tuning.jump.curve, start, body, context))
        } else {
            body.velocity += lift;
            let mut flight =
                take_off(tuning.jump_arc, ArcKind::Plain, tuning.jump_arc.takeoff + lift.y, body);
            if lift.x != 0.0 {
                flight.coast();
            }
            State::Airborne(flight)
        };
        self.enter(next);
        Press::Spent
    }

    /// Chooses the jump's frame, and returns the part of `lift` that the frame does not give.
    fn leave_with(&mut self, lift: Vector, body: &mut Body) -> Vector {
        let frame = body.frame.without_sinking();
        let is_steady = lift.abs_diff_eq(frame.velocity, SAME_SPEED);
        // A platform that has just slowed gives its old speed, which the player then has for their own.
        body.frame = if is_steady { frame } else { Frame::STILL };
        self.frame = body.frame;
        if is_steady { Vector::ZERO } else { lift }
    }

    fn wall_jump(&mut self, wall: Wall, body: &mut Body, context: &mut StepContext) -> Press {
        self.reframe(
            body,
            Frame::following(context.query.platform_velocity(wall.platform)).without_sinking(),
        );
        let takeoff = self.chain.wall_jump(body.centre, wall, context.query);
        body.velocity.x = at_least(body.velocity.x, wall.normal.x * context.tuning.wall.jump_push);
        self.enter(State::Airborne(take_off(context.tuning.wall_arc, ArcKind::Wall, takeoff, body)));
        context.events.push(Event::WallJumped);
        Press::Spent
    }

    fn boost(&mut self, body: &mut Body, context: &mut StepContext) -> Press {
        let way = body.velocity + Vector::Y * (2.0 * (ADRIFT - body.velocity.length())).max(0.0);
        let boost = context.tuning.rope.release_boost * context.tuning.aid_share(body.velocity.length());
        body.velocity += way.normalize_or(Vector::Y) * boost;
        self.enter(State::Airborne(Airborne::new(Flight::Steerable)));
        if boost > 0.0 {
            context.events.push(Event::Boosted);
        }
        Press::Spent
    }

    fn use_chain(&mut self, body: &mut Body, context: &mut StepContext) -> Press {
        let Some(entry) = self.chain.peek(context.intent.holds(Button::EndlessJumps), context.tuning) else {
            return Press::Waiting;
        };
        if !context.tuning.chain[usize::from(entry)].is_glide() {
            self.chain.spend(entry);
            self.air_jump(entry, body, context);
            return Press::Spent;
        }
        if !context.intent.presses(Button::Jump) {
            return Press::Waiting;
        }
        self.chain.spend(entry);
        if !matches!(&self.state, State::CurveJump(curve) if curve.is_entry(entry)) {
            self.air_jump(entry, body, context);
        }
        Press::OpenedAGlide
    }

    fn air_jump(&mut self, entry: u8, body: &mut Body, context: &mut StepContext) {
        let tuning = context.tuning;
        match &tuning.chain[usize::from(entry)] {
            Move::Arc(arc) => {
                self.reframe(body, body.frame.without_sinking());
                self.enter(State::Airborne(take_off(*arc, ArcKind::Air, arc.takeoff, body)));
                context.events.push(Event::AirJumped);
            }
            Move::Curve(keys) => {
                let began = if tuning.glide_entry == Some(entry) { self.chain.glided } else { Ticks::ZERO };
                if began > Ticks::ZERO && !keys.lasts(began) {
                    return;
                }
                self.reframe(body, body.frame.without_sinking());
                let ahead = context.intent.ahead(body.velocity, self.heading);
                let start = Entrance { began, ahead, rise_gravity: self.rise_gravity(context) };
                self.enter(State::CurveJump(CurveJump::new(Some(entry), keys, start, body, context)));
                context.events.push(if keys.glide { Event::GlideOpened } else { Event::AirJumped });
            }
        }
    }

    fn rise_gravity(&self, context: &StepContext) -> Acceleration {
        match &self.state {
            State::Airborne(airborne) => airborne.rise_gravity(context.tuning),
            _ => context.tuning.jump_arc.rise_gravity,
        }
    }

    /// Whether safe ground comes within `left`, so that the press is better kept for it.
    fn is_about_to_land(&self, left: Ticks, body: &Body, context: &StepContext) -> bool {
        let State::Airborne(airborne) = &self.state else { return false };
        let gravity = airborne.fall_gravity(context.tuning);
        let falling = -body.velocity.y;
        let time = left.seconds();
        let speed = (falling + gravity * time / 2.0).min(falling.max(context.tuning.fall.max_speed));
        let depth = (speed * time).min(context.tuning.jump.landing_reach);
        if falling <= 0.0 || depth <= 0.0 {
            return false;
        }
        let landing = |path: Vector| {
            context.query.cast(body.centre, path).filter(|hit| context.tuning.is_ground(hit.normal))
        };
        let hit = landing(vector(body.velocity.x * (depth / speed).max(DT), -depth)).or_else(|| {
            let is_blocked =
                Side::of(body.velocity.x).and_then(|side| context.query.beside(body.centre, side, 0.0));
            is_blocked.and_then(|_| landing(vector(0.0, -depth)))
        });
        hit.is_some_and(|hit| !context.query.is_dangerous(body.centre, body.centre + hit.travel, 0.0))
    }
}

/// A jump never lowers the speed that the player already has in its direction.
fn take_off(arc: JumpArc, kind: ArcKind, takeoff: Speed, body: &mut Body) -> Airborne {
    let rising = body.velocity.y;
    body.velocity.y = rising.max(takeoff);
    Airborne::jumping(arc, kind, rising, body.velocity.y)
}

fn at_least(speed: Speed, wanted: Speed) -> Speed {
    if speed * wanted.signum() > wanted.abs() { speed } else { wanted }
}

/// The nearer wall within reach.
fn near_wall(body: &Body, context: &StepContext) -> Option<Wall> {
    let first = context.intent.side().unwrap_or(Side::Right);
    let near = [first, first.opposite()]
        .map(|side| context.query.beside(body.centre, side, context.tuning.wall.reach));
    let walls = near.into_iter().flatten().filter(|hit| context.query.is_wall(hit));
    walls.min_by(|a, b| a.time.total_cmp(&b.time)).as_ref().map(Wall::of)
}

/// Sinks the feet into a one-way platform, if nothing else holds them.
fn drop_through(body: &mut Body, context: &StepContext) -> bool {
    let query = context.query;
    let path = vector(0.0, -DROP);
    let solid = |edge: &Edge, _| edge.is_solid();
    let drops = query.cast(body.centre, path).is_some()
        && query.cast_among(body.centre, context.tuning.half, path, solid).is_none();
    if drops {
        body.advance(path, |_, _| None);
    }
    drops
}
