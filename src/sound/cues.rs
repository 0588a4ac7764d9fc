//! Decides what each tick sounds like.

use super::effects::Effect;
use super::loops::Loop;
use super::machines::{EARSHOT, MachineNoise, nearness};
use super::synth::{Seconds, Semitones, ease};
use crate::host::Playback;
use crate::math::{DT, Speed, Vector, sort_by};
use crate::sim::{Event, Stance};

const PENTATONIC: [Semitones; 10] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
/// At the top, a run goes round its last notes instead of becoming a squeak.
const TURN: usize = 5;
const PICKUP_RUN_ENDS_AFTER: Seconds = 2.0;
/// A rope sliding round a curve wraps on every tick; it should rattle, not buzz.
const KNOCKS_APART: Seconds = 0.06;
const WIND_FROM: Speed = 11.0;
const WIND_FULL: Speed = 40.0;
const WHIRR_FULL: Speed = 30.0;
const CREAK_FULL: Speed = 6.0;
/// How far a ratchet's click climbs from empty to full.
const RATCHET_CLIMB: Semitones = 12.0;
/// A timed switch ticks this often, and twice as often in its last `HURRY`.
const BEAT: f64 = 0.5;
const HURRY: f64 = 1.5;
/// The player has run far from a switch by the time that it goes off, and still needs to know.
const FAINTEST_SWITCH_OFF: f32 = 0.4;

/// The pace of the hero's legs, as heard and as drawn.
pub(crate) fn strides_per_second(speed: Speed) -> f64 {
    1.4 + 0.19 * speed.min(20.0)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub(super) stance: Stance,
    pub(super) velocity: Vector,
    /// The player's middle.
    pub(super) place: Vector,
    pub(super) machines: MachineNoise,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cue {
    pub(super) effect: Effect,
    pub(super) gain: f32,
    /// Above the key of the music. None for a sound with no pitch to keep.
    pub(super) note: Option<Semitones>,
}

impl Cue {
    pub(super) fn noise(effect: Effect) -> Self {
        Self { effect, gain: 1.0, note: None }
    }

    pub(super) fn tuned(effect: Effect) -> Self {
        Self::note(effect, 0.0)
    }

    fn note(effect: Effect, note: Semitones) -> Self {
        Self { effect, gain: 1.0, note: Some(note) }
    }

    /// As loud as `impact` is a share of `full`.
    fn struck(self, impact: Speed, full: Speed) -> Self {
        Self { gain: (impact / full).clamp(0.15, 1.0) as f32, ..self }
    }

    /// As loud as a machine at `source` is at `ear`.
    fn carried(self, source: Vector, ear: Vector) -> Self {
        Self { gain: nearness(source.distance(ear), EARSHOT), ..self }
    }
}

/// Climbs the pentatonic scale, a note at a time.
#[derive(Default)]
struct RisingScale(usize);

impl RisingScale {
    fn next(&mut self) -> Semitones {
        let note = PENTATONIC[self.0];
        self.0 = if self.0 + 1 == PENTATONIC.len() { PENTATONIC.len() - TURN } else { self.0 + 1 };
        note
    }
}

#[derive(Default)]
pub(super) struct Listener {
    motion: Option<Motion>,
    /// The share of a step taken since the last footfall.
    stride: f64,
    left_foot: bool,
    pickups: RisingScale,
    swings: RisingScale,
    since_pickup: Seconds,
    since_knock: Seconds,
    /// How many beats a timed switch had left on the last tick.
    beats_left: Option<u32>,
}

impl Listener {
    pub(super) fn hear(&mut self, motion: Motion, events: &[Event]) -> Vec<Cue> {
        self.motion = Some(motion);
        self.since_pickup += DT as f32;
        self.since_knock += DT as f32;
        let footfall = self.footfall(motion);
        let beat = self.beat(motion.machines.time_left);
        let mut cues: Vec<Cue> = events.iter().filter_map(|&event| self.cue(event, motion.place)).collect();
        // One signal may set off many movers at once. Only the nearest is heard, so that they do not pile up.
        sort_by(&mut cues, |a, b| a.effect.cmp(&b.effect).then(b.gain.total_cmp(&a.gain)));
        cues.dedup_by_key(|cue| cue.effect);
        cues.into_iter().filter(|cue| cue.gain > 0.0).chain(footfall).chain(beat).collect()
    }

    pub(super) fn playback(&self, sound: Loop) -> Playback {
        let machines = self.motion.map(|motion| motion.machines).unwrap_or_default();
        match sound {
            Loop::Wind => self.wind(),
            Loop::Scrape => self.scrape(),
            Loop::Whirr => {
                let share = (machines.trolley.speed / WHIRR_FULL).min(1.0) as f32;
                Playback { gain: 0.2 * share.sqrt() * machines.trolley.nearness, rate: 0.5 + 1.1 * share }
            }
            Loop::Whine => Playback { gain: 0.1 * machines.saw, rate: 0.94 + 0.06 * machines.saw },
            Loop::Rumble => Playback { gain: 0.3 * machines.tide, rate: 0.85 + 0.3 * machines.tide },
            Loop::Creak => {
                let share = ease((machines.stretch.speed / CREAK_FULL) as f32);
                Playback { gain: 0.2 * share, rate: 0.7 + 0.2 * machines.stretch.sags.min(4.0) as f32 }
            }
        }
    }

    fn wind(&self) -> Playback {
        let (speed, least) = match self.motion {
            None | Some(Motion { stance: Stance::Dead, .. }) => (0.0, 0.0),
            Some(Motion { stance: Stance::Glide, velocity, .. }) => (velocity.length(), 0.08),
            Some(Motion { velocity, .. }) => (velocity.length(), 0.0),
        };
        let share = ((speed - WIND_FROM) / (WIND_FULL - WIND_FROM)).clamp(0.0, 1.0) as f32;
        Playback { gain: (0.45 * share).max(least), rate: 0.75 + 1.1 * share }
    }

    fn scrape(&self) -> Playback {
        let sliding = self.motion.filter(|motion| motion.stance == Stance::WallSlide);
        let share = ease(sliding.map_or(0.0, |motion| motion.velocity.y.abs() / 5.0) as f32);
        Playback { gain: 0.08 * share, rate: 0.7 + 0.3 * share }
    }

    /// A timed switch is heard at any distance, since the player is running away from it.
    fn beat(&mut self, time_left: Option<f64>) -> Option<Cue> {
        let before = self.beats_left;
        self.beats_left = time_left.map(|time| ((time + time.min(HURRY)) / BEAT).ceil() as u32);
        let beats = self.beats_left?;
        (beats < before?).then(|| Cue::tuned(if beats % 2 == 0 { Effect::Tick } else { Effect::Tock }))
    }

    fn footfall(&mut self, Motion { stance, velocity, .. }: Motion) -> Option<Cue> {
        let speed = velocity.length();
        if stance != Stance::Ground || speed < 1.0 {
            self.stride = 0.3;
            return None;
        }
        self.stride += DT * 2.0 * strides_per_second(speed);
        (self.stride >= 1.0).then(|| {
            self.stride -= 1.0;
            self.left_foot = !self.left_foot;
            Cue::noise(if self.left_foot { Effect::LeftStep } else { Effect::RightStep }).struck(speed, 11.0)
        })
    }

    fn cue(&mut self, event: Event, ear: Vector) -> Option<Cue> {
        Some(match event {
            Event::Jumped => Cue::noise(Effect::Jump),
            Event::LongJumped | Event::Boosted => Cue::noise(Effect::Rush),
            Event::AirJumped => Cue::noise(Effect::AirJump),
            Event::WallJumped | Event::Flipped { .. } => Cue::noise(Effect::Kick),
            Event::GlideOpened => Cue::noise(Effect::Glide),
            Event::Landed { impact } => Cue::noise(Effect::Land).struck(impact, 28.0),
            Event::Skidded => Cue::noise(Effect::Skid),
            Event::Attached => Cue::note(Effect::Pluck, [0.0, 2.0, 5.0, 7.0][self.swings.0 % 4]),
            Event::Released => Cue::tuned(Effect::Release),
            Event::Snapped { impact } => Cue::tuned(Effect::Taut).struck(impact, 18.0),
            Event::Wrapped { .. } | Event::Unwrapped if self.since_knock < KNOCKS_APART => return None,
            Event::Wrapped { .. } | Event::Unwrapped => {
                self.since_knock = 0.0;
                Cue { gain: if event == Event::Unwrapped { 0.5 } else { 1.0 }, ..Cue::noise(Effect::Knock) }
            }
            Event::RopeBroke => Cue::noise(Effect::Break),
            Event::Launched { .. } => Cue::noise(Effect::Spring),
            Event::Styled { .. } => Cue::note(Effect::Style, self.swings.next()),
            Event::StyleBanked { .. } => {
                self.swings = RisingScale::default();
                Cue::tuned(Effect::Banked)
            }
            Event::StyleLost => {
                self.swings = RisingScale::default();
                Cue::tuned(Effect::Lost)
            }
            Event::Switched { at } => Cue::tuned(Effect::SwitchOn).carried(at, ear),
            Event::SwitchedOff { at } => {
                let cue = Cue::tuned(Effect::SwitchOff).carried(at, ear);
                Cue { gain: cue.gain.max(FAINTEST_SWITCH_OFF), ..cue }
            }
            Event::Ratcheted { at, share } => {
                Cue::note(Effect::Ratchet, RATCHET_CLIMB * share as f32).carried(at, ear)
            }
            Event::Wound { at } => Cue::tuned(Effect::Wound).carried(at, ear),
            Event::Cracked { at } => Cue::noise(Effect::Crack).carried(at, ear),
            Event::Crumbled { at } => Cue::noise(Effect::Crumble).carried(at, ear),
            Event::Refilled { at } => Cue::tuned(Effect::Refill).carried(at, ear),
            Event::Restored { at } => Cue::noise(Effect::Restore).carried(at, ear),
            Event::Started { at } => Cue::noise(Effect::Start).carried(at, ear),
            Event::Stopped { at } => Cue::noise(Effect::Stop).carried(at, ear),
            Event::Died => Cue::tuned(Effect::Death),
            Event::Respawned | Event::Retried => {
                (self.pickups, self.swings) = Default::default();
                Cue::tuned(Effect::Return)
            }
            Event::Checkpoint { .. } => Cue::tuned(Effect::Checkpoint),
            Event::Collected { .. } => {
                if std::mem::take(&mut self.since_pickup) > PICKUP_RUN_ENDS_AFTER {
                    self.pickups = RisingScale::default();
                }
                Cue::note(Effect::Pickup, self.pickups.next())
            }
            Event::Finished => Cue::tuned(Effect::Finish),
        })
    }
}
