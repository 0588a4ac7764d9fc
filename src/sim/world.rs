//! Everything that changes, and the one function that changes it.

use serde::Serialize;

use super::attempt::Attempt;
use super::machinery::{Machinery, rematched};
use super::machines::{Life, Machines};
use super::now::Now;
use super::player::{InputMemory, Intent, Player};
use super::query::CollisionQuery;
use super::respawn::room_near;
use super::stimulus::Stimuli;
use super::{Button, Event, Events, Input, Rope, Stage, Stance};
use crate::config::Tuning;
use crate::math::{Bounds, Side, Ticks, Tiles, Vector, stable_hash, vector};

/// How far round the player's path a tick expects to look.
const SURROUNDINGS: Tiles = 0.5;

/// It derefs to the player's side of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct World {
    /// Since the start or the last retry. It stops at the goal.
    pub(crate) tick: Ticks,
    pub(crate) machines: Machines,
    attempt: Attempt,
    memory: InputMemory,
}

impl std::ops::Deref for World {
    type Target = Attempt;

    fn deref(&self) -> &Attempt {
        &self.attempt
    }
}

impl std::ops::DerefMut for World {
    fn deref_mut(&mut self) -> &mut Attempt {
        &mut self.attempt
    }
}

impl World {
    pub(crate) fn new(stage: &Stage, tuning: &Tuning) -> Self {
        let attempt = Attempt::new(&query(stage, tuning, Ticks::ZERO, &Machines::AT_REST));
        Self { tick: Ticks::ZERO, machines: Machines::AT_REST, attempt, memory: InputMemory::default() }
    }

    /// Plays one tick. `events` is emptied first.
    pub(crate) fn step(&mut self, stage: &Stage, tuning: &Tuning, input: Input, events: &mut Events) {
        events.clear();
        let intent = self.memory.read(input);
        if intent.presses(Button::Retry) {
            *self = Self { memory: InputMemory::holding(input), ..Self::new(stage, tuning) };
            return events.push(Event::Retried);
        }
        if self.finished {
            return;
        }
        self.tick = self.tick.next();
        self.attempt.assisted |= input.is_assisted();
        if !self.machines.active().is_empty() {
            let mut machinery = Machinery { machines: &mut self.machines, stage, tuning, tick: self.tick };
            machinery.advance(self.attempt.player.presence(tuning).as_ref(), events);
        }
        if self.player.is_dead() {
            self.await_respawn(stage, tuning, events);
        } else if intent.presses(Button::Respawn) {
            self.attempt.die(events);
        } else {
            self.play(intent, stage, tuning, events);
        }
    }

    fn play(&mut self, intent: Intent, stage: &Stage, tuning: &Tuning, events: &mut Events) {
        let checkpoint = self.checkpoint;
        let mut stimuli = Stimuli::new();
        {
            let mut query = query(stage, tuning, self.tick, &self.machines);
            query.focus(self.surroundings(tuning));
            self.attempt.step(intent, &query, &mut stimuli, events);
        }
        for &(object, stimulus) in &stimuli {
            self.machinery(stage, tuning).stimulate(object, stimulus, events);
        }
        if self.checkpoint != checkpoint {
            self.machines.keep();
        }
    }

    fn await_respawn(&mut self, stage: &Stage, tuning: &Tuning, events: &mut Events) {
        if self.attempt.lie_dead(tuning) {
            let checkpoint = Some(self.respawn).filter(|&feet| feet != stage.map.start.floor());
            self.machines.restore(Life { since: self.tick, checkpoint });
            self.attempt.respawn(&query(stage, tuning, self.tick, &self.machines), events);
        }
    }

    fn machinery<'a>(&'a mut self, stage: &'a Stage, tuning: &'a Tuning) -> Machinery<'a> {
        Machinery { machines: &mut self.machines, stage, tuning, tick: self.tick }
    }

    /// For asking the stage's objects where they are in this world.
    pub(crate) fn now<'a>(&'a self, stage: &'a Stage, tuning: &'a Tuning) -> Now<'a> {
        query(stage, tuning, self.tick, &self.machines).now
    }

    /// Where the next tick expects to look: round the player, and on a rope also up to the pivot and under the swing.
    fn surroundings(&self, tuning: &Tuning) -> Bounds {
        let centre = self.player.centre(tuning);
        let margin = tuning.half + self.player.most_travel() + SURROUNDINGS;
        let Some(rope) = self.rope() else { return Bounds::around(centre, margin) };
        let lowest = rope.pivot() - vector(0.0, rope.free_length() + tuning.rope.ground_clearance);
        let swing = Bounds::around(centre, Vector::splat(tuning.style.danger_reach));
        swing.including(rope.pivot()).including(lowest).grown(margin)
    }

    /// Whether the player's box is clear of every solid.
    pub(crate) fn has_room(&self, stage: &Stage, tuning: &Tuning) -> bool {
        query(stage, tuning, self.tick, &self.machines).is_free(self.player.centre(tuning))
    }

    /// After an edit that turned `old` into `new`, finds again which stars are taken and which machines are working.
    pub(crate) fn rematch(&mut self, old: &Stage, new: &Stage) {
        self.collected = self.collected.matched_by_place(old, new);
        self.machines = rematched(&self.machines, old, new);
    }

    /// Carries on under an edited level or tuning, with the player moved only if they no longer fit.
    pub(crate) fn refit_after_reload(&mut self, stage: &Stage, tuning: &Tuning) {
        let query = query(stage, tuning, self.tick, &self.machines);
        if self.checkpoint.is_some() {
            self.attempt.checkpoint = stage
                .checkpoints
                .iter()
                .position(|checkpoint| checkpoint.floor == self.respawn)
                .map(|at| at as u16);
        }
        self.attempt.respawn = room_near(self.respawn, &query);
        let feet = room_near(self.position(), &query);
        if feet == self.position() {
            self.attempt.player.refit_after_reload(&query);
        } else {
            self.attempt.player = Player::new(feet, self.player.heading, &query);
        }
    }

    /// Starts the player from the nearest free place to `feet`, and brings them back there after a death.
    pub(crate) fn place(&mut self, feet: Vector, stage: &Stage, tuning: &Tuning) {
        let query = query(stage, tuning, self.tick, &self.machines);
        self.attempt.respawn = room_near(feet, &query);
        self.attempt.player = Player::new(self.respawn, self.player.heading, &query);
    }

    /// Of every field, and the same on every target.
    pub(crate) fn hash(&self) -> u64 {
        let mut bytes = [0; 2 * size_of::<Self>()];
        stable_hash(postcard::to_slice(self, &mut bytes).expect("a world fits in twice its own size"))
    }

    /// The middle of the player's feet.
    pub(crate) fn position(&self) -> Vector {
        self.player.feet
    }

    /// Standing on a platform, it is counted from the platform.
    pub(crate) fn velocity(&self) -> Vector {
        self.player.shown_velocity()
    }

    /// For `measure`, which cannot wait for a slow fall to gather its speed.
    pub(crate) fn set_velocity(&mut self, velocity: Vector) {
        self.player.velocity = velocity;
    }

    pub(crate) fn stance(&self) -> Stance {
        self.player.stance()
    }

    /// Whether the player came back over a pit, and hangs there until something is pressed.
    pub(crate) fn is_waiting(&self) -> bool {
        self.player.is_waiting()
    }

    pub(crate) fn ground_normal(&self) -> Option<Vector> {
        self.player.ground_normal()
    }

    /// Where the wall is, during a slide.
    pub(crate) fn wall_side(&self) -> Option<Side> {
        self.player.wall_side()
    }

    /// Not counting glides.
    pub(crate) fn air_jumps_left(&self, tuning: &Tuning) -> usize {
        self.player.air_jumps_left(tuning)
    }

    /// Where the wall jump was made that no other off the same wall can top, until the player lands.
    pub(crate) fn last_wall_jump(&self) -> Option<Vector> {
        self.player.last_wall_jump()
    }

    /// The velocity of whatever carries the player.
    pub(crate) fn frame_velocity(&self) -> Vector {
        self.player.frame_velocity()
    }

    pub(crate) fn rope(&self) -> Option<&Rope> {
        self.player.rope()
    }

    /// What the rope would catch if it were thrown on the next tick with `input` held.
    pub(crate) fn rope_target(&self, stage: &Stage, tuning: &Tuning, input: Input) -> Option<Vector> {
        if self.finished || self.player.is_dead() || self.rope().is_some() {
            return None;
        }
        let intent = { self.memory }.read(input);
        let tick = self.tick.next();
        if self.machines.active().is_empty() {
            return self.player.rope_target(intent, &query(stage, tuning, tick, &self.machines));
        }
        let mut machines = self.machines;
        let mut machinery = Machinery { machines: &mut machines, stage, tuning, tick };
        machinery.advance(self.player.presence(tuning).as_ref(), &mut Events::default());
        self.player.rope_target(intent, &query(stage, tuning, tick, &machines))
    }
}

fn query<'a>(
    stage: &'a Stage,
    tuning: &'a Tuning,
    tick: Ticks,
    machines: &'a Machines,
) -> CollisionQuery<'a> {
    CollisionQuery::new(stage, Now::new(tick, tuning, machines))
}
