//! Everything that changes, and the one function that changes it.

use serde::Serialize;

use super::geometry::Space;
use super::platforms::Crushed;
use super::player::{Controls, Player, Tick};
use super::respawn::{respawn_place, room_near};
use super::triggers::{Collected, Thrower};
use super::{Button, Event, Events, Input, Rope, Stage, Stance, Style};
use crate::config::Tuning;
use crate::math::{Bounds, DT, Side, Ticks, Tiles, Vector, approach, stable_hash, vector};

/// How far round the player's path a tick expects to look.
const SURROUNDINGS: Tiles = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct World {
    /// Since the start or the last retry. It stops at the goal.
    pub(crate) tick: Ticks,
    /// From -1 (left) to 1 (right), and in between while turning.
    pub(crate) facing: f64,
    pub(crate) finished: bool,
    /// Whether any assist has been on.
    pub(crate) assisted: bool,
    pub(crate) deaths: u32,
    pub(crate) collected: Collected,
    pub(crate) checkpoint: Option<u16>,
    pub(crate) style: Style,
    pub(super) player: Player,
    pub(super) respawn: Vector,
    pub(super) thrower: Option<Thrower>,
    controls: Controls,
}

impl World {
    pub(crate) fn new(stage: &Stage, tuning: &Tuning) -> Self {
        let start = stage.map.start.floor();
        Self {
            tick: Ticks::ZERO,
            facing: 1.0,
            finished: false,
            assisted: false,
            deaths: 0,
            collected: Collected::default(),
            checkpoint: None,
            style: Style::default(),
            player: Player::new(start, Side::Right, &Space::new(stage, tuning, Ticks::ZERO)),
            respawn: start,
            thrower: None,
            controls: Controls::default(),
        }
    }

    /// Plays one tick. `events` is emptied first.
    pub(crate) fn step(&mut self, stage: &Stage, tuning: &Tuning, input: Input, events: &mut Events) {
        events.clear();
        let intent = self.controls.read(input);
        if intent.presses(Button::Retry) {
            *self = Self { controls: Controls::holding(input), ..Self::new(stage, tuning) };
            return events.push(Event::Retried);
        }
        if self.finished {
            return;
        }
        self.tick = self.tick.next();
        self.assisted |= input.is_assisted();
        let mut space = Space::new(stage, tuning, self.tick);
        if self.player.is_dead() {
            return self.await_respawn(&space, events);
        }
        if intent.presses(Button::Respawn) {
            return self.die(events);
        }
        space.focus(self.surroundings(tuning));
        match self.player.step(&mut Tick { space: &space, tuning, intent, events, style: &mut self.style }) {
            Ok(track) => self.touch(&track, input, &space, events),
            Err(Crushed) => self.die(events),
        }
        self.facing = approach(self.facing, self.player.heading.sign(), 2.0 * tuning.player.turn_speed * DT);
    }

    /// Where the next tick expects to look: round the player, and on a rope also up to the pivot and under the swing.
    fn surroundings(&self, tuning: &Tuning) -> Bounds {
        let (centre, margin) =
            (self.player.centre(tuning), tuning.half + self.player.stride() + SURROUNDINGS);
        let Some(rope) = self.rope() else { return Bounds::around(centre, margin) };
        let lowest = rope.pivot() - vector(0.0, rope.free_length() + tuning.rope.ground_clearance);
        let swing = Bounds::around(centre, Vector::splat(tuning.style.danger_reach));
        swing.including(rope.pivot()).including(lowest).grown(margin)
    }

    pub(super) fn die(&mut self, events: &mut Events) {
        self.player.die();
        self.style.lose(events);
        (self.deaths, self.thrower) = (self.deaths + 1, None);
        events.push(Event::Died);
    }

    fn await_respawn(&mut self, space: &Space, events: &mut Events) {
        let is_due = self.player.lie_dead() >= Ticks::nearest(space.tuning.player.respawn_time);
        if is_due && let Some(feet) = respawn_place(self.respawn, space) {
            self.player = Player::respawned(feet, self.player.heading, space);
            events.push(Event::Respawned);
        }
    }

    pub(super) fn finish(&mut self, tuning: &Tuning, events: &mut Events) {
        self.style.end_swing(tuning, events);
        self.style.bank(events);
        self.finished = true;
        events.push(Event::Finished);
    }

    /// Whether the player's box is clear of every solid.
    pub(crate) fn has_room(&self, stage: &Stage, tuning: &Tuning) -> bool {
        Space::new(stage, tuning, self.tick).is_free(self.player.centre(tuning))
    }

    /// After an edit that turned `old` into `new`, the stars that stand where taken ones stood are the taken ones.
    pub(crate) fn rematch_collectibles(&mut self, old: &Stage, new: &Stage) {
        self.collected = self.collected.matched_by_place(old, new);
    }

    /// Carries on under an edited level or tuning, with the player moved only if they no longer fit.
    pub(crate) fn adopt(&mut self, stage: &Stage, tuning: &Tuning) {
        let space = Space::new(stage, tuning, self.tick);
        if self.checkpoint.is_some() {
            self.checkpoint =
                stage.checkpoints.iter().position(|&floor| floor == self.respawn).map(|at| at as u16);
        }
        self.respawn = room_near(self.respawn, &space);
        let feet = room_near(self.position(), &space);
        if feet == self.position() {
            self.player.adopt(&space);
        } else {
            self.player = Player::new(feet, self.player.heading, &space);
        }
    }

    /// Starts the player from the nearest free place to `feet`, and brings them back there after a death.
    pub(crate) fn place(&mut self, feet: Vector, stage: &Stage, tuning: &Tuning) {
        let space = Space::new(stage, tuning, self.tick);
        self.respawn = room_near(feet, &space);
        self.player = Player::new(self.respawn, self.player.heading, &space);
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

    pub(crate) fn rope(&self) -> Option<&Rope> {
        self.player.rope()
    }

    /// What the rope would catch if it were thrown on the next tick with `input` held.
    pub(crate) fn rope_target(&self, stage: &Stage, tuning: &Tuning, input: Input) -> Option<Vector> {
        if self.finished || self.player.is_dead() || self.rope().is_some() {
            return None;
        }
        let intent = { self.controls }.read(input);
        self.player.rope_target(intent, &Space::new(stage, tuning, self.tick.next()))
    }
}
