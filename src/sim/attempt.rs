//! The player's side of the world: where they are, what they have earned, and what they set off by touching it.

use serde::Serialize;

use super::collected::Collected;
use super::object_ref::ObjectRef;
use super::objects::{Effect, Object};
use super::platforms::Crushed;
use super::player::{Intent, Player, StepContext};
use super::query::CollisionQuery;
use super::respawn::respawn_place;
use super::stimulus::{Stimuli, Stimulus};
use super::track::{Share, Track};
use super::{Button, Event, Events, Style};
use crate::config::Tuning;
use crate::math::{Bounds, DT, Side, Ticks, Vector, approach, vector};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Attempt {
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
    /// A pad or a launcher throws once, and again only after the player has left it.
    thrower: Option<ObjectRef>,
}

/// The player's box met something that ends their own part in the tick.
#[derive(Clone, Copy)]
struct Meeting {
    when: Share,
    effect: Effect,
    object: ObjectRef,
    /// Whether the box is out of it again by the end of the tick.
    went_through: bool,
}

impl Attempt {
    pub(super) fn new(query: &CollisionQuery) -> Self {
        let start = query.stage.map.start.floor();
        Self {
            facing: 1.0,
            finished: false,
            assisted: false,
            deaths: 0,
            collected: Collected::default(),
            checkpoint: None,
            style: Style::default(),
            player: Player::new(start, Side::Right, query),
            respawn: start,
            thrower: None,
        }
    }

    /// One tick of a living player. What they did to machines is added to `stimuli`.
    pub(super) fn step(
        &mut self,
        intent: Intent,
        query: &CollisionQuery,
        stimuli: &mut Stimuli,
        events: &mut Events,
    ) {
        let tuning = query.tuning;
        let mut context = StepContext { query, tuning, intent, events, style: &mut self.style };
        let mut track = Track::default();
        match self.player.step(&mut track, &mut context) {
            Ok(()) => self.touch(&track, intent, query, stimuli, events),
            Err(Crushed) => self.die(events),
        }
        self.player.add_stimuli(query, stimuli);
        self.facing = approach(self.facing, self.player.heading.sign(), 2.0 * tuning.player.turn_speed * DT);
    }

    pub(super) fn die(&mut self, events: &mut Events) {
        self.player.die();
        self.style.lose(events);
        self.deaths += 1;
        self.thrower = None;
        events.push(Event::Died);
    }

    /// Counts one tick of being dead, and says whether that is long enough.
    pub(super) fn lie_dead(&mut self, tuning: &Tuning) -> bool {
        self.player.lie_dead() >= Ticks::nearest(tuning.player.respawn_time)
    }

    pub(super) fn respawn(&mut self, query: &CollisionQuery, events: &mut Events) {
        if let Some(feet) = respawn_place(self.respawn, query) {
            self.player = Player::respawned(feet, self.player.heading, query);
            events.push(Event::Respawned);
        }
    }

    fn finish(&mut self, tuning: &Tuning, events: &mut Events) {
        self.style.end_swing(tuning, events);
        self.style.bank(events);
        self.finished = true;
        events.push(Event::Finished);
    }

    /// Acts on what the box touched along `track`, in the order that it met them, however fast it went.
    fn touch(
        &mut self,
        track: &Track,
        intent: Intent,
        query: &CollisionQuery,
        stimuli: &mut Stimuli,
        events: &mut Events,
    ) {
        let half = query.tuning.half;
        let near = track.bounds().grown(half);
        let (first, passed_something) = self.first_meeting(track, near, intent, query);
        if passed_something {
            self.pass(track, first.map_or(1.0, |meeting| meeting.when), query, stimuli, events);
        }
        let Some(meeting) = first else {
            if self.player.centre(query.tuning).y + half.y < 0.0 {
                self.fall_out(intent, query, events);
            }
            return;
        };
        self.go_back_to(meeting, track, query);
        match meeting.effect {
            Effect::Finish => self.finish(query.tuning, events),
            Effect::Throw => self.throw(meeting.object, intent, query, events),
            _ => self.die(events),
        }
    }

    /// The assist throws the player a jump higher than their checkpoint.
    fn fall_out(&mut self, intent: Intent, query: &CollisionQuery, events: &mut Events) {
        if !intent.holds(Button::NoFalls) {
            return self.die(events);
        }
        if self.player.velocity.y > 0.0 {
            return;
        }
        let tuning = query.tuning;
        let from = self.player.feet;
        let height = self.respawn.y.max(0.0) + tuning.jump.max_height - from.y;
        let velocity = vector(self.player.velocity.x, tuning.throw(height, 0.0).y);
        self.player
            .throw(velocity, &mut StepContext { query, tuning, intent, events, style: &mut self.style });
        events.push(Event::Launched { from });
    }

    /// Also says whether the box touched anything that lets it go on.
    fn first_meeting(
        &mut self,
        track: &Track,
        near: Bounds,
        intent: Intent,
        query: &CollisionQuery,
    ) -> (Option<Meeting>, bool) {
        let mut first: Option<Meeting> = None;
        let mut is_on_a_thrower = false;
        let mut passed_something = false;
        query.objects(near, |object| {
            let Some(trigger) = query.stage.trigger_of(object, &query.now) else { return };
            let half = query.tuning.half;
            let Some(when) = track.enters(trigger.zone, half, trigger.shift) else { return };
            let counts = match trigger.effect {
                Effect::Finish => true,
                Effect::Kill => !intent.holds(Button::NoDamage),
                Effect::Throw => {
                    is_on_a_thrower = true;
                    self.thrower.is_none_or(|last| last != object && when > 0.0)
                }
                _ => {
                    passed_something = true;
                    false
                }
            };
            let effect = trigger.effect;
            if counts
                && first.is_none_or(|first| (when, effect, object) < (first.when, first.effect, first.object))
            {
                let end = self.player.centre(query.tuning);
                let went_through = trigger.zone.met_by(half, end, end).is_none();
                first = Some(Meeting { when, effect, object, went_through });
            }
        });
        self.thrower = self.thrower.filter(|_| is_on_a_thrower);
        (first, passed_something)
    }

    /// Acts on what the box passed through up to `last_moment`.
    fn pass(
        &mut self,
        track: &Track,
        last_moment: Share,
        query: &CollisionQuery,
        stimuli: &mut Stimuli,
        events: &mut Events,
    ) {
        let half = query.tuning.half;
        query.objects(track.bounds().grown(half), |object| {
            let Some(trigger) = query.stage.trigger_of(object, &query.now) else { return };
            let when = track.enters(trigger.zone, half, trigger.shift);
            let touched = (object, Stimulus::Touched { anew: when > Some(0.0) });
            let index = object.index();
            match trigger.effect {
                _ if when.is_none_or(|when| when > last_moment) => {}
                Effect::Collect if !self.collected.has(index) => {
                    self.collected.add(index);
                    events.push(Event::Collected { index: index as u16 });
                }
                Effect::Checkpoint if self.checkpoint != Some(index as u16) => {
                    self.reach_checkpoint(index, query, events);
                }
                Effect::Refill if self.player.has_spent_a_jump(query.tuning) => {
                    self.player.refill();
                    _ = stimuli.try_push(touched);
                }
                Effect::Press => _ = stimuli.try_push(touched),
                _ => {}
            }
        });
    }

    /// A box that went right through something in one tick is put back where it met it.
    fn go_back_to(&mut self, meeting: Meeting, track: &Track, query: &CollisionQuery) {
        let there = track.centre_at(meeting.when);
        // A rope that is still held has been wound to where the box is now.
        let is_tied = meeting.effect == Effect::Finish && self.player.rope().is_some();
        if meeting.went_through && !is_tied && query.is_free(there) {
            self.player.feet = there - vector(0.0, query.tuning.half.y);
        }
    }

    fn reach_checkpoint(&mut self, index: usize, query: &CollisionQuery, events: &mut Events) {
        // Standing between two, the player keeps the one that came first.
        let held = self.checkpoint.map(|held| query.stage.checkpoints[usize::from(held)].range());
        if held.is_some_and(|held| held.grown(query.tuning.half).holds(self.player.centre(query.tuning))) {
            return;
        }
        let floor = query.stage.checkpoints[index].floor;
        let fits = query.has_room(floor + vector(0.0, query.tuning.half.y));
        self.checkpoint = Some(index as u16);
        self.respawn = if fits { floor } else { self.player.feet };
        events.push(Event::Checkpoint { index: index as u16 });
    }

    fn throw(&mut self, thrower: ObjectRef, intent: Intent, query: &CollisionQuery, events: &mut Events) {
        let tuning = query.tuning;
        let Some(throw) = query.stage.object(thrower).throw(Some(self.player.feet), tuning) else { return };
        self.thrower = Some(thrower);
        self.player.throw(
            throw.velocity,
            &mut StepContext { query, tuning, intent, events, style: &mut self.style },
        );
        events.push(Event::Launched { from: throw.from });
    }
}
