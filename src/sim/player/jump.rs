//! What a press of jump or glide means: the ground jump, else the wall jump, else the chain.

use super::airborne::{Airborne, ArcKind, Flight, Grace};
use super::curve_jump::CurveJump;
use super::{Player, State, Tick};
use crate::config::{JumpArc, JumpKind, Move};
use crate::math::{DT, Side, Speed, Ticks, Vector, vector};
use crate::sim::geometry::{Edge, TOUCH};
use crate::sim::slide::Body;
use crate::sim::{Button, Event};

/// How far into a one-way platform a drop starts.
const DROP: f64 = TOUCH * 100.0;
/// The boost goes along the flight; slower than this, it turns upward.
const ADRIFT: Speed = 3.0;

/// Whether a buffered press has been used.
#[derive(PartialEq)]
enum Press {
    Spent,
    Waiting,
}

impl Player {
    pub(super) fn answer_jump(&mut self, body: &mut Body, tick: &mut Tick) {
        if tick.intent.presses(Button::Jump) {
            self.buffer = Some(Ticks::nearest(tick.tuning.jump.buffer_time));
        }
        let Some(left) = self.buffer else { return };
        let waits = self.jump(left, body, tick) == Press::Waiting && left > Ticks::ZERO;
        self.buffer = waits.then(|| left.previous());
    }

    /// A fresh press opens the glide at once. Kept held, it opens when the player stops rising.
    pub(super) fn answer_glide(&mut self, body: &mut Body, tick: &mut Tick) {
        let (is_pressed, is_held) = (tick.intent.presses(Button::Glide), tick.intent.holds(Button::Glide));
        let opens = match &self.state {
            State::Airborne(_) => is_pressed || (is_held && body.velocity.y <= 0.0),
            State::CurveJump(curve) => is_pressed && !curve.is_glide(),
            _ => false,
        };
        if let Some(entry) = tick.tuning.glide_entry.filter(|_| opens) {
            self.air_jump(entry, body, tick);
        }
    }

    fn jump(&mut self, left: Ticks, body: &mut Body, tick: &mut Tick) -> Press {
        let grace = match &self.state {
            State::Ground(ground) => return self.ground_jump(ground.lift(), body, tick),
            State::WallSlide(slide) => return self.wall_jump(slide.normal, body, tick),
            State::Airborne(airborne) => airborne.grace(),
            State::CurveJump(_) => None,
            State::Swinging(_) | State::Dead(_) => return Press::Waiting,
        };
        match (grace, near_wall(body, tick)) {
            (Some(Grace::Ground { lift }), _) => self.ground_jump(vector(0.0, lift), body, tick),
            (Some(Grace::Rope), _) => self.boost(body, tick),
            _ if self.is_about_to_land(left, body, tick) => Press::Waiting,
            (_, Some(normal)) | (Some(Grace::Wall { normal }), _) => self.wall_jump(normal, body, tick),
            (None, None) => self.use_chain(body, tick),
        }
    }

    fn ground_jump(&mut self, lift: Vector, body: &mut Body, tick: &mut Tick) -> Press {
        let (tuning, ahead) = (tick.tuning, tick.intent.ahead(body.velocity, self.heading));
        let ducks = tick.intent.holds(Button::Down);
        if ducks && drop_through(body, tick) {
            self.state = State::Airborne(Airborne::falling(tuning));
            return Press::Spent;
        }
        tick.events.push(Event::Jumped);
        self.state = if ducks && tuning.long_jump.enabled {
            let throw = tuning.throw(tuning.long_jump.height, tuning.long_jump.length);
            body.velocity =
                vector(at_least(body.velocity.x, throw.x * ahead.sign()), body.velocity.y.max(throw.y))
                    + lift;
            tick.events.push(Event::LongJumped);
            State::Airborne(Airborne::new(Flight::Thrown))
        } else if tuning.jump.kind == JumpKind::Curve {
            body.velocity = vector(body.velocity.x, body.velocity.y.max(0.0)) + lift;
            State::CurveJump(CurveJump::new(None, &tuning.jump.curve, Ticks::ZERO, ahead, body, tick))
        } else {
            let kind = if lift.x == 0.0 { ArcKind::Plain } else { ArcKind::Carried };
            body.velocity += lift;
            take_off(tuning.jump_arc, kind, tuning.jump_arc.takeoff + lift.y, body)
        };
        Press::Spent
    }

    fn wall_jump(&mut self, normal: Vector, body: &mut Body, tick: &mut Tick) -> Press {
        let (arc, push) = (tick.tuning.wall_arc, normal * tick.tuning.wall.jump_push);
        let height = self.chain.wall_jump(body.centre, normal, tick.tuning);
        body.velocity.x = at_least(body.velocity.x, push.x);
        self.state = take_off(arc, ArcKind::Wall, (2.0 * arc.rise_gravity * height).sqrt() + push.y, body);
        tick.events.push(Event::WallJumped);
        Press::Spent
    }

    fn boost(&mut self, body: &mut Body, tick: &mut Tick) -> Press {
        let way = body.velocity + Vector::Y * (2.0 * (ADRIFT - body.velocity.length())).max(0.0);
        let boost = tick.tuning.rope.release_boost * tick.tuning.aid_share(body.velocity.length());
        body.velocity += way.normalize_or(Vector::Y) * boost;
        self.state = State::Airborne(Airborne::new(Flight::Flung));
        if boost > 0.0 {
            tick.events.push(Event::Boosted);
        }
        Press::Spent
    }

    fn use_chain(&mut self, body: &mut Body, tick: &mut Tick) -> Press {
        let Some(entry) = self.chain.peek(tick.intent.holds(Button::EndlessJumps), tick.tuning) else {
            return Press::Waiting;
        };
        let is_glide = tick.tuning.chain[usize::from(entry)].is_glide();
        if !is_glide || tick.intent.presses(Button::Jump) {
            self.chain.spend(entry);
            self.air_jump(entry, body, tick);
        }
        // A press that only opened the glide still jumps if the ground comes soon.
        if is_glide { Press::Waiting } else { Press::Spent }
    }

    fn air_jump(&mut self, entry: u8, body: &mut Body, tick: &mut Tick) {
        let (state, event) = match &tick.tuning.chain[usize::from(entry)] {
            Move::Arc(arc) => (take_off(*arc, ArcKind::Air, arc.takeoff, body), Event::AirJumped),
            Move::Curve(keys) => {
                let began =
                    if tick.tuning.glide_entry == Some(entry) { self.chain.glided } else { Ticks::ZERO };
                if began > Ticks::ZERO && !keys.lasts(began) {
                    return;
                }
                let ahead = tick.intent.ahead(body.velocity, self.heading);
                let curve = CurveJump::new(Some(entry), keys, began, ahead, body, tick);
                (State::CurveJump(curve), if keys.glide { Event::GlideOpened } else { Event::AirJumped })
            }
        };
        self.state = state;
        tick.events.push(event);
    }

    /// Whether safe ground comes within `left`, so that the press is better kept for it.
    fn is_about_to_land(&self, left: Ticks, body: &Body, tick: &Tick) -> bool {
        let State::Airborne(airborne) = &self.state else { return false };
        let (gravity, falling, time) = (airborne.fall_gravity(tick.tuning), -body.velocity.y, left.seconds());
        let speed = (falling + gravity * time / 2.0).min(falling.max(tick.tuning.fall.max_speed));
        let depth = (speed * time).min(tick.tuning.jump.landing_reach);
        if falling <= 0.0 || depth <= 0.0 {
            return false;
        }
        let landing =
            |path: Vector| tick.space.cast(body.centre, path).filter(|hit| tick.tuning.is_ground(hit.normal));
        let hit = landing(vector(body.velocity.x * (depth / speed).max(DT), -depth)).or_else(|| {
            let is_blocked =
                Side::of(body.velocity.x).and_then(|side| tick.space.beside(body.centre, side, 0.0));
            is_blocked.and_then(|_| landing(vector(0.0, -depth)))
        });
        hit.is_some_and(|hit| !tick.space.is_dangerous(body.centre, body.centre + hit.travel, 0.0))
    }
}

/// A jump never lowers the speed that the player already has in its direction.
fn take_off(arc: JumpArc, kind: ArcKind, takeoff: Speed, body: &mut Body) -> State {
    let rising = body.velocity.y;
    body.velocity.y = rising.max(takeoff);
    State::Airborne(Airborne::jumping(arc, kind, rising, body.velocity.y))
}

fn at_least(speed: Speed, wanted: Speed) -> Speed {
    if speed * wanted.signum() > wanted.abs() { speed } else { wanted }
}

/// The normal of the nearer wall within reach.
fn near_wall(body: &Body, tick: &Tick) -> Option<Vector> {
    let first = tick.intent.side().unwrap_or(Side::Right);
    let near =
        [first, first.opposite()].map(|side| tick.space.beside(body.centre, side, tick.tuning.wall.reach));
    let walls = near.into_iter().flatten().filter(|hit| tick.space.is_wall(hit));
    walls.min_by(|a, b| a.time.total_cmp(&b.time)).map(|hit| hit.normal)
}

/// Sinks the feet into a one-way platform, if nothing else holds them.
fn drop_through(body: &mut Body, tick: &Tick) -> bool {
    let (space, path) = (tick.space, vector(0.0, -DROP));
    let solid = |edge: &Edge, _| edge.is_solid();
    let drops = space.cast(body.centre, path).is_some()
        && space.cast_among(body.centre, tick.tuning.half, path, solid).is_none();
    if drops {
        body.advance(path, |_, _| None);
    }
    drops
}
