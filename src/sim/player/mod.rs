//! The player's state machine. A state owns its data and says what it wants; only `Body::slide` moves the box.

mod airborne;
mod curve_jump;
mod ground;
mod intent;
mod jump;
mod jump_chain;
mod riding;
mod run;
mod swinging;
mod wall_slide;

use serde::Serialize;

use self::airborne::{Airborne, Flight, Grace};
use self::curve_jump::CurveJump;
use self::ground::Ground;
pub(super) use self::intent::{Controls, Intent};
use self::jump::BufferedPress;
use self::jump_chain::JumpChain;
use self::swinging::Swinging;
use self::wall_slide::WallSlide;
use super::frame::Frame;
use super::geometry::{Space, TOUCH, rightward};
use super::platforms::{Crushed, Ride};
use super::rope::{Broke, aim};
use super::slide::{Body, Contacts};
use super::track::Track;
use super::{Button, Event, Events, Rope, Style};
use crate::config::{TOP_SPEED, Tuning};
use crate::math::{DT, Side, Ticks, Vector, vector};

/// The state as a player sees it, and as the trace names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stance {
    Ground,
    JumpAscent,
    JumpDescent,
    DoubleJump,
    Glide,
    WallSlide,
    Swinging,
    Dead,
}

impl Stance {
    pub(crate) const ALL: [Self; 8] = [
        Self::Ground,
        Self::JumpAscent,
        Self::JumpDescent,
        Self::DoubleJump,
        Self::Glide,
        Self::WallSlide,
        Self::Swinging,
        Self::Dead,
    ];

    pub(crate) fn word(self) -> &'static str {
        ["ground", "jump_ascent", "jump_descent", "double_jump", "glide", "wall_slide", "swinging", "dead"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[expect(
    clippy::large_enum_variant,
    reason = "a world is copied whole and has no heap, so the rope cannot be boxed"
)]
enum State {
    Ground(Ground),
    Airborne(Airborne),
    CurveJump(CurveJump),
    WallSlide(WallSlide),
    Swinging(Swinging),
    /// Back from a death with nothing safe below, and held there until the player presses something.
    Waiting,
    /// For this long.
    Dead(Ticks),
}

/// What a state may read and report to during one tick.
pub(super) struct Tick<'a> {
    pub(super) space: &'a Space<'a>,
    pub(super) tuning: &'a Tuning,
    pub(super) intent: Intent,
    pub(super) events: &'a mut Events,
    pub(super) style: &'a mut Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Player {
    pub(super) feet: Vector,
    /// Counted from `frame`.
    pub(super) velocity: Vector,
    frame: Frame,
    pub(super) heading: Side,
    state: State,
    chain: JumpChain,
    buffer: Option<BufferedPress>,
    /// Whether this hold of the rope button has had its swing.
    rope_spent: bool,
}

impl Player {
    pub(super) fn new(feet: Vector, heading: Side, space: &Space) -> Self {
        let state = match space.footing(feet + vector(0.0, space.tuning.half.y), TOUCH) {
            Some(hit) => State::Ground(Ground::new(hit.normal, hit.platform)),
            None => State::Airborne(Airborne::falling(space.tuning)),
        };
        Self {
            feet,
            velocity: Vector::ZERO,
            frame: Frame::STILL,
            heading,
            state,
            chain: JumpChain::default(),
            buffer: None,
            rope_spent: false,
        }
    }

    /// As [`Self::new`], but held in the air if the fall from there would kill.
    pub(super) fn respawned(feet: Vector, heading: Side, space: &Space) -> Self {
        let player = Self::new(feet, heading, space);
        let centre = player.centre(space.tuning);
        let below = space.cast(centre, vector(0.0, -centre.y.abs() - 1.0));
        let is_safe = below.is_some_and(|hit| {
            space.tuning.is_ground(hit.normal) && !space.is_dangerous(centre, centre + hit.travel, 0.0)
        });
        if is_safe || player.stance() == Stance::Ground {
            player
        } else {
            Self { state: State::Waiting, ..player }
        }
    }

    pub(super) fn step(&mut self, tick: &mut Tick) -> Result<Track, Crushed> {
        let mut body = Body::new(self.centre(tick.tuning), self.velocity, self.frame);
        let ride = self.ride(&mut body, tick.space);
        if let Ok(ride) = ride {
            body.turns.clear();
            self.end_state(&body, ride.carried, tick);
            self.answer_jump(&mut body, tick);
            self.answer_glide(&mut body, tick);
            self.answer_rope(&mut body, tick);
            if self.travel(&mut body, ride, tick) == Err(Broke) {
                self.state = State::Airborne(Airborne::new(Flight::Flung));
                tick.events.push(Event::RopeBroke);
                tick.style.end_swing(tick.tuning, tick.events);
            }
        }
        self.note_frame(&body);
        self.feet = body.centre - vector(0.0, tick.tuning.half.y);
        self.velocity = body.velocity;
        self.heading = self.faces(tick.intent);
        ride.map(|ride| Track::new(ride.carried, &body.turns, body.centre))
    }

    /// Leaves a state whose button or wall has gone.
    fn end_state(&mut self, body: &Body, carried: Vector, tick: &mut Tick) {
        let next = match &mut self.state {
            State::Ground(ground) => return ground.feel_platform(tick.space),
            State::CurveJump(curve) => curve.ended(tick),
            State::WallSlide(slide) => slide.ended(body, tick),
            State::Swinging(swing)
                if !tick.intent.holds(Button::Rope) || tick.intent.presses(Button::Jump) =>
            {
                tick.events.push(Event::Released);
                tick.style.end_swing(tick.tuning, tick.events);
                Some(swing.let_go(tick.tuning))
            }
            State::Waiting if tick.intent.begins_a_move() || carried != Vector::ZERO => {
                let grace = Grace::Ground { lift: 0.0 };
                Some(Airborne::falling(tick.tuning).with_grace(grace, tick.tuning.jump.coyote_time.max(DT)))
            }
            State::Airborne(_) | State::Swinging(_) | State::Waiting | State::Dead(_) => None,
        };
        if let Some(airborne) = next {
            self.state = State::Airborne(airborne);
        }
    }

    /// While the button is held and has caught nothing yet, it keeps trying.
    fn answer_rope(&mut self, body: &mut Body, tick: &mut Tick) {
        let is_held = tick.intent.holds(Button::Rope);
        self.rope_spent &= is_held;
        if !is_held || self.rope_spent || self.state == State::Waiting {
            return;
        }
        let ahead = tick.intent.ahead(self.velocity, self.heading);
        let Some(hold) = aim(body.centre, ahead, tick.intent.input, tick.space) else { return };
        let ground = if let State::Ground(ground) = self.state { Some(ground) } else { None };
        body.trail.clear();
        if ground.is_none() {
            self.board(body, Frame::following(tick.space.platform_velocity(hold.platform)), tick.space);
        }
        self.state = State::Swinging(Swinging::new(Rope::new(hold, body.centre, tick.space), ground));
        self.rope_spent = true;
        self.buffer = None;
        tick.events.push(Event::Attached);
    }

    /// The state's motion, the slide, and what the state makes of where it ended.
    fn travel(&mut self, body: &mut Body, ride: Ride, tick: &mut Tick) -> Result<(), Broke> {
        let contacts = match &mut self.state {
            State::Ground(ground) => {
                let motion = ground.motion(body, tick);
                let contacts = body.slide(motion, tick.space);
                if let Some(next) = ground.settle(body, motion.path, ride.jostled, &contacts, tick) {
                    self.state = next;
                }
                return Ok(());
            }
            State::Swinging(swing) => {
                let (motion, pull) = swing.motion(body, tick)?;
                let contacts = body.slide(motion, tick.space);
                swing.settle(body, &pull, &contacts, tick)?;
                if swing.floor.is_some() || swing.has_earned(tick.tuning) {
                    self.chain = JumpChain::default();
                }
                return Ok(());
            }
            State::CurveJump(curve) => {
                let contacts = body.slide(curve.motion(body, tick), tick.space);
                self.frame.change_to(body.frame).inspect(|&change| curve.recount(change));
                self.frame = body.frame;
                curve.settle(&contacts);
                if curve.is_glide() {
                    self.chain.glided = curve.time;
                }
                contacts
            }
            State::Airborne(airborne) => body.slide(airborne.motion(body, tick), tick.space),
            State::WallSlide(slide) => body.slide(slide.motion(body, tick), tick.space),
            State::Waiting | State::Dead(_) => return Ok(()),
        };
        self.arrive(body, &contacts, tick);
        Ok(())
    }

    /// From the air onto the ground or a wall.
    fn arrive(&mut self, body: &mut Body, contacts: &Contacts, tick: &mut Tick) {
        let mut grounds = contacts.iter().filter(|contact| contact.is_ground);
        if let Some(first) = grounds.next() {
            let last = grounds.next_back().unwrap_or(first);
            let (ground, along) = (Ground::new(last.normal, last.platform), rightward(last.normal));
            body.velocity = along * body.velocity.dot(along);
            body.frame = Frame::following(ground.platform_velocity(tick.space));
            (self.state, self.chain) = (State::Ground(ground), JumpChain::default());
            tick.events.push(Event::Landed { impact: first.impact.max(0.0) });
            tick.style.bank(tick.events);
        } else if matches!(self.state, State::Airborne(_))
            && let Some(slide) = WallSlide::catching(body, tick)
        {
            body.reframe(slide.frame(tick.space));
            body.velocity = slide.motion(body, tick).velocity;
            self.state = State::WallSlide(slide);
        }
    }

    /// On the rope the figure faces its travel; elsewhere, the way that is held.
    fn faces(&self, intent: Intent) -> Side {
        match (&self.state, intent.side()) {
            (State::Swinging(swing), held) => {
                let around = (self.feet - swing.rope.pivot()).normalize_or_zero().perp_dot(self.velocity);
                Side::of(around).filter(|_| around.abs() > 1.0).or(held).unwrap_or(self.heading)
            }
            (_, held) => held.unwrap_or(self.heading),
        }
    }

    pub(super) fn throw(&mut self, velocity: Vector) {
        self.velocity = velocity.clamp_length_max(TOP_SPEED);
        self.frame = Frame::STILL;
        (self.state, self.chain, self.buffer) =
            (State::Airborne(Airborne::new(Flight::Thrown)), JumpChain::default(), None);
        self.heading = Side::of(velocity.x).unwrap_or(self.heading);
    }

    pub(super) fn die(&mut self) {
        self.state = State::Dead(Ticks::ZERO);
        self.velocity = Vector::ZERO;
        self.frame = Frame::STILL;
    }

    /// Counts one more tick of being dead, and says how many there have been.
    pub(super) fn lie_dead(&mut self) -> Ticks {
        let State::Dead(time) = &mut self.state else { return Ticks::ZERO };
        *time = time.next();
        *time
    }

    /// After an edit, finds again what is stood on or held, and lets go of a rope that is cut or holds nothing.
    pub(super) fn adopt(&mut self, space: &Space) {
        let centre = self.centre(space.tuning);
        match &mut self.state {
            State::Ground(ground) => {
                ground.platform = space.footing(centre, TOUCH).and_then(|hit| hit.platform)
            }
            State::WallSlide(slide) => {
                slide.wall.platform = space.beside(centre, slide.side, 0.0).and_then(|hit| hit.platform);
            }
            State::Swinging(swing) => {
                if swing.rope.take_hold_again(centre, space) == Err(Broke) {
                    self.state = State::Airborne(Airborne::new(Flight::Flung));
                }
            }
            _ => {}
        }
    }

    /// What the rope would catch if it were thrown on the tick of `space`.
    pub(super) fn rope_target(mut self, intent: Intent, space: &Space) -> Option<Vector> {
        let mut body = Body::new(self.centre(space.tuning), self.velocity, self.frame);
        self.ride(&mut body, space).ok()?;
        aim(body.centre, intent.ahead(self.velocity, self.heading), intent.input, space)
            .map(|hold| hold.point)
    }

    /// On the ground it is counted from the ground, and elsewhere from the level.
    pub(super) fn shown_velocity(&self) -> Vector {
        let is_relative = self.frame.is_still() || matches!(self.state, State::Ground(_));
        if is_relative { self.velocity } else { self.velocity + self.frame.velocity }
    }

    /// The most that the frame and the player's own speed can move the box in a tick.
    pub(super) fn stride(&self) -> Vector {
        (self.velocity.abs() + self.frame.velocity.abs()) * DT
    }

    pub(super) fn centre(&self, tuning: &Tuning) -> Vector {
        self.feet + vector(0.0, tuning.half.y)
    }

    pub(super) fn is_dead(&self) -> bool {
        matches!(self.state, State::Dead(_))
    }

    pub(super) fn stance(&self) -> Stance {
        match &self.state {
            State::Ground(_) => Stance::Ground,
            State::Airborne(airborne) => airborne.stance(self.velocity),
            State::CurveJump(curve) => curve.stance(self.velocity),
            State::WallSlide(_) => Stance::WallSlide,
            State::Swinging(_) => Stance::Swinging,
            State::Waiting => Stance::JumpDescent,
            State::Dead(_) => Stance::Dead,
        }
    }

    pub(super) fn ground_normal(&self) -> Option<Vector> {
        match &self.state {
            State::Ground(ground) => Some(ground.normal),
            State::Swinging(swing) => swing.floor,
            _ => None,
        }
    }

    pub(super) fn wall_side(&self) -> Option<Side> {
        if let State::WallSlide(slide) = &self.state { Some(slide.side) } else { None }
    }

    pub(super) fn air_jumps_left(&self, tuning: &Tuning) -> usize {
        self.chain.jumps_left(tuning)
    }

    pub(super) fn rope(&self) -> Option<&Rope> {
        if let State::Swinging(swing) = &self.state { Some(&swing.rope) } else { None }
    }
}
