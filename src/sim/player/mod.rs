//! The player's state machine. A state owns its data and says what motion it wants, and `Body::advance` moves the box.

mod airborne;
mod curve_jump;
mod ground;
mod intent;
mod jump;
mod jump_chain;
mod riding;
mod run;
mod swinging;
mod wall;
mod wall_slide;
mod working;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use self::airborne::{Airborne, Flight, Grace};
use self::curve_jump::CurveJump;
use self::ground::Ground;
pub(super) use self::intent::{InputMemory, Intent};
use self::jump::BufferedPress;
use self::jump_chain::JumpChain;
use self::swinging::Swinging;
use self::wall_slide::WallSlide;
use super::frame::Frame;
use super::geometry::rightward;
use super::platforms::{Crushed, Ride};
use super::query::CollisionQuery;
use super::rope::{Broke, aim};
use super::slide::{Body, Contacts};
use super::track::Track;
use super::{Button, Event, Events, Rope, Style};
use crate::config::{TOP_SPEED, Tuning};
use crate::math::{DT, Side, Ticks, Vector, invariant, vector};
use crate::sim::tolerances::TOUCH;

/// The state as a player sees it, and as the trace names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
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
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub(crate) fn word(self) -> &'static str {
        self.into()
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
pub(super) struct StepContext<'a> {
    pub(super) query: &'a CollisionQuery<'a>,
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
    pub(super) fn new(feet: Vector, heading: Side, query: &CollisionQuery) -> Self {
        let state = match query.footing(feet + vector(0.0, query.tuning.half.y), TOUCH) {
            Some(hit) => State::Ground(Ground::new(hit.normal, hit.platform)),
            None => State::Airborne(Airborne::falling(query.tuning)),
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
    pub(super) fn respawned(feet: Vector, heading: Side, query: &CollisionQuery) -> Self {
        let player = Self::new(feet, heading, query);
        let centre = player.centre(query.tuning);
        let below = query.cast(centre, vector(0.0, -centre.y.abs() - 1.0));
        let is_safe = below.is_some_and(|hit| {
            query.tuning.is_ground(hit.normal) && !query.is_dangerous(centre, centre + hit.travel, 0.0)
        });
        if is_safe || player.stance() == Stance::Ground {
            player
        } else {
            Self { state: State::Waiting, ..player }
        }
    }

    /// `track` becomes the way that the box went. It is too large to be worth returning.
    pub(super) fn step(&mut self, track: &mut Track, context: &mut StepContext) -> Result<(), Crushed> {
        let mut body = Body::new(self.centre(context.tuning), self.velocity, self.frame);
        let ride = self.ride(&mut body, context.query);
        if let Ok(ride) = ride {
            body.turns.clear();
            self.end_state(&body, ride.carried, context);
            self.answer_jump(&mut body, context);
            self.answer_glide(&mut body, context);
            self.answer_rope(&mut body, context);
            if self.travel(&mut body, ride, context) == Err(Broke) {
                self.leave_swing(Airborne::new(Flight::Steerable), Event::RopeBroke, context);
            }
        }
        self.note_frame(&body);
        self.feet = body.centre - vector(0.0, context.tuning.half.y);
        self.velocity = body.velocity;
        self.heading = self.faces(context.intent);
        invariant!(self.feet.is_finite() && self.velocity.is_finite());
        invariant!(
            ride.is_err() || !context.query.is_in_a_platform(body.centre),
            "only a crush ends inside a platform"
        );
        ride.map(|ride| track.retrace(ride.carried, &body.turns, body.centre))
    }

    /// The one way into a state, with what each state begins with.
    fn enter(&mut self, next: State) {
        invariant!(!self.is_dead(), "only a respawn ends a death, and it makes a new player");
        match next {
            State::Ground(_) => self.chain = JumpChain::default(),
            State::Swinging(_) => {
                self.rope_spent = true;
                self.buffer = None;
            }
            State::Dead(_) => {
                self.velocity = Vector::ZERO;
                self.frame = Frame::STILL;
            }
            State::Airborne(_) | State::CurveJump(_) | State::WallSlide(_) | State::Waiting => {}
        }
        self.state = next;
    }

    /// The one way off the rope alive. `how` is the event that tells of it.
    fn leave_swing(&mut self, flight: Airborne, how: Event, context: &mut StepContext) {
        invariant!(self.rope().is_some());
        context.events.push(how);
        context.style.end_swing(context.tuning, context.events);
        self.enter(State::Airborne(flight));
    }

    /// Leaves a state whose button or wall has gone.
    fn end_state(&mut self, body: &Body, carried: Vector, context: &mut StepContext) {
        let next = match &mut self.state {
            State::Ground(ground) => return ground.feel_platform(context.query),
            State::CurveJump(curve) => curve.ended(context),
            State::WallSlide(slide) => slide.ended(body, context),
            State::Swinging(swing)
                if !context.intent.holds(Button::Rope) || context.intent.presses(Button::Jump) =>
            {
                let flight = swing.let_go(context.tuning);
                return self.leave_swing(flight, Event::Released, context);
            }
            State::Waiting if context.intent.begins_a_move() || carried != Vector::ZERO => {
                let grace = Grace::Ground { lift: 0.0 };
                Some(
                    Airborne::falling(context.tuning)
                        .with_grace(grace, context.tuning.jump.coyote_time.max(DT)),
                )
            }
            State::Airborne(_) | State::Swinging(_) | State::Waiting | State::Dead(_) => None,
        };
        if let Some(airborne) = next {
            self.enter(State::Airborne(airborne));
        }
    }

    /// While the button is held and has caught nothing yet, it keeps trying.
    fn answer_rope(&mut self, body: &mut Body, context: &mut StepContext) {
        let is_held = context.intent.holds(Button::Rope);
        self.rope_spent &= is_held;
        if !is_held || self.rope_spent || self.state == State::Waiting {
            return;
        }
        let ahead = context.intent.ahead(self.velocity, self.heading);
        let Some(hold) = aim(body.centre, ahead, context.intent.input, context.query) else { return };
        let ground = if let State::Ground(ground) = self.state { Some(ground) } else { None };
        body.trail.clear();
        if ground.is_none() {
            self.board(body, Rope::frame_of(hold.object, context.query), context.query);
        }
        self.enter(State::Swinging(Swinging::new(Rope::new(hold, body.centre, context.query), ground)));
        context.events.push(Event::Attached);
    }

    /// The state's motion, the slide, and what the state makes of where it ended.
    fn travel(&mut self, body: &mut Body, ride: Ride, context: &mut StepContext) -> Result<(), Broke> {
        let contacts = match &mut self.state {
            State::Ground(ground) => {
                let motion = ground.motion(body, context);
                let contacts = body.slide(motion, context.query);
                if let Some(next) = ground.settle(body, motion.path, ride.jostled, &contacts, context) {
                    self.enter(next);
                }
                return Ok(());
            }
            State::Swinging(swing) => {
                let (motion, pull) = swing.motion(body, context)?;
                let contacts = body.slide(motion, context.query);
                swing.settle(body, &pull, &contacts, context)?;
                if swing.floor.is_some() || swing.has_earned(context.tuning) {
                    self.chain = JumpChain::default();
                }
                return Ok(());
            }
            State::CurveJump(curve) => {
                let contacts = body.slide(curve.motion(body, context), context.query);
                if let Some(change) = self.frame.change_to(body.frame) {
                    curve.recount(change);
                }
                self.frame = body.frame;
                curve.settle(&contacts);
                if curve.is_glide() {
                    self.chain.glided = curve.time;
                }
                contacts
            }
            State::Airborne(airborne) => body.slide(airborne.motion(body, context), context.query),
            State::WallSlide(slide) => body.slide(slide.motion(body, context), context.query),
            State::Waiting | State::Dead(_) => return Ok(()),
        };
        self.arrive(body, &contacts, context);
        Ok(())
    }

    /// From the air onto the ground or a wall.
    fn arrive(&mut self, body: &mut Body, contacts: &Contacts, context: &mut StepContext) {
        let mut grounds = contacts.iter().filter(|contact| contact.is_ground);
        if let Some(first) = grounds.next() {
            let last = grounds.next_back().unwrap_or(first);
            let ground = Ground::new(last.normal, last.platform);
            let along = rightward(last.normal);
            body.velocity = along * body.velocity.dot(along);
            body.frame = Frame::following(ground.platform_velocity(context.query));
            self.enter(State::Ground(ground));
            context.events.push(Event::Landed { impact: first.impact.max(0.0) });
            context.style.bank(context.events);
        } else if matches!(self.state, State::Airborne(_))
            && let Some(slide) = WallSlide::catching(body, context)
        {
            body.reframe(slide.frame(context.query));
            body.velocity = slide.motion(body, context).velocity;
            self.enter(State::WallSlide(slide));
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

    pub(super) fn throw(&mut self, velocity: Vector, context: &mut StepContext) {
        self.velocity = velocity.clamp_length_max(TOP_SPEED);
        self.frame = Frame::STILL;
        let flight = Airborne::new(Flight::Ballistic);
        if self.rope().is_some() {
            self.leave_swing(flight, Event::Released, context);
        } else {
            self.enter(State::Airborne(flight));
        }
        self.chain = JumpChain::default();
        self.buffer = None;
        self.heading = Side::of(velocity.x).unwrap_or(self.heading);
    }

    pub(super) fn die(&mut self) {
        self.enter(State::Dead(Ticks::ZERO));
    }

    /// Counts one more tick of being dead, and says how many there have been.
    pub(super) fn lie_dead(&mut self) -> Ticks {
        let State::Dead(time) = &mut self.state else { return Ticks::ZERO };
        *time = time.next();
        *time
    }

    /// After an edit, finds again what is stood on or held, and lets go of a rope that is cut or holds nothing.
    pub(super) fn refit_after_reload(&mut self, query: &CollisionQuery) {
        let centre = self.centre(query.tuning);
        let mut is_cut = false;
        match &mut self.state {
            State::Ground(ground) => {
                ground.platform = query.footing(centre, TOUCH).and_then(|hit| hit.platform)
            }
            State::WallSlide(slide) => {
                slide.wall.platform = query.beside(centre, slide.side, 0.0).and_then(|hit| hit.platform);
            }
            State::Swinging(swing) => is_cut = swing.rope.take_hold_again(centre, query) == Err(Broke),
            _ => {}
        }
        if is_cut {
            self.enter(State::Airborne(Airborne::new(Flight::Steerable)));
        }
    }

    /// What the rope would catch if it were thrown on the tick of `query`.
    pub(super) fn rope_target(mut self, intent: Intent, query: &CollisionQuery) -> Option<Vector> {
        let mut body = Body::new(self.centre(query.tuning), self.velocity, self.frame);
        self.ride(&mut body, query).ok()?;
        aim(body.centre, intent.ahead(self.velocity, self.heading), intent.input, query)
            .map(|hold| hold.point)
    }

    /// On the ground it is counted from the ground, and elsewhere from the level.
    pub(super) fn shown_velocity(&self) -> Vector {
        let is_relative = self.frame.is_still() || matches!(self.state, State::Ground(_));
        if is_relative { self.velocity } else { self.velocity + self.frame.velocity }
    }

    /// The most that the frame and the player's own speed can move the box in a tick.
    pub(super) fn most_travel(&self) -> Vector {
        (self.velocity.abs() + self.frame.velocity.abs()) * DT
    }

    pub(super) fn centre(&self, tuning: &Tuning) -> Vector {
        self.feet + vector(0.0, tuning.half.y)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.state == State::Waiting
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

    pub(super) fn last_wall_jump(&self) -> Option<Vector> {
        self.chain.last_wall_jump()
    }

    pub(super) fn frame_velocity(&self) -> Vector {
        self.frame.velocity
    }

    pub(super) fn rope(&self) -> Option<&Rope> {
        if let State::Swinging(swing) = &self.state { Some(&swing.rope) } else { None }
    }
}
