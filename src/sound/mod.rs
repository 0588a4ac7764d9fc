//! Effects and music, all synthesised here. It listens to the game and never changes it.

mod cues;
mod effects;
mod instrument;
mod loops;
mod machines;
mod music;
mod synth;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(crate) use cues::strides_per_second;
use cues::{Cue, Listener, Motion};
use effects::Effect;
use loops::Loop;
use machines::MachineNoise;
use music::{Performance, piece};
use strum::VariantArray;
use synth::{Noise, Seconds, ratio, samples_in};

use crate::config::Tuning;
use crate::host::{Clip, Playback, Speaker, Voice};
use crate::math::Vector;
use crate::sim::{Event, Stage, World};
use crate::theme::Music;

/// Music is queued this far ahead, to ride out slow frames. Effects and volume changes do not wait behind it.
const MUSIC_AHEAD: Seconds = 1.0;
const MUSIC_CHUNK: Seconds = 0.05;
/// Frames with no tick after which the game counts as paused, and the loops fall silent.
const PAUSED_AFTER: u8 = 10;

/// Slider positions, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Volumes {
    pub(crate) music: f32,
    pub(crate) effects: f32,
    /// Only the music is in stereo to begin with.
    pub(crate) is_mono: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuSound {
    Move,
    Confirm,
    Back,
    Refuse,
    Medal,
}

pub(crate) struct Sound {
    speaker: Speaker,
    /// Each is made when first needed, or else on a frame of its own, so that starting is quick.
    clips: BTreeMap<Effect, Clip>,
    playing: Option<(Voice, Performance)>,
    music: Music,
    volumes: Volumes,
    /// Each is started when it is first heard.
    loops: BTreeMap<Loop, Voice>,
    listener: Listener,
    frames_since_tick: u8,
    variety: Noise,
}

impl Sound {
    pub(crate) fn new() -> Self {
        Self::on(Speaker::open())
    }

    fn on(speaker: Speaker) -> Self {
        Self {
            speaker,
            clips: BTreeMap::new(),
            playing: None,
            music: Music::default(),
            volumes: Volumes::default(),
            loops: BTreeMap::new(),
            listener: Listener::default(),
            frames_since_tick: PAUSED_AFTER,
            variety: Noise::new(2),
        }
    }

    /// Why there is no sound, once.
    pub(crate) fn take_notice(&mut self) -> Option<String> {
        self.speaker.take_notice()
    }

    /// Call after each tick that the player should hear.
    pub(crate) fn tick(&mut self, world: &World, stage: &Stage, tuning: &Tuning, events: &[Event]) {
        let place = world.position() + Vector::Y * tuning.half.y;
        let machines = MachineNoise::at(place, world, stage, tuning);
        self.hear(Motion { stance: world.stance(), velocity: world.velocity(), place, machines }, events);
    }

    pub(crate) fn menu(&mut self, sound: MenuSound) {
        self.play(match sound {
            MenuSound::Move => Cue::tuned(Effect::MenuMove),
            MenuSound::Confirm => Cue::tuned(Effect::MenuConfirm),
            MenuSound::Back => Cue::tuned(Effect::MenuBack),
            MenuSound::Refuse => Cue::noise(Effect::MenuRefuse),
            MenuSound::Medal => Cue::tuned(Effect::Medal),
        });
    }

    /// Call once a frame, on every screen.
    pub(crate) fn frame(&mut self, music: Music, volumes: Volumes) {
        self.volumes = volumes;
        let changed = std::mem::replace(&mut self.music, music) != music;
        if let Some((voice, _)) = self.playing.take_if(|_| changed || volumes.music <= 0.0) {
            self.speaker.stop(voice);
        }
        if !self.speaker.is_audible() {
            return;
        }
        if let Some(&effect) = Effect::VARIANTS.iter().find(|effect| !self.clips.contains_key(effect)) {
            self.clip(effect);
        }
        if volumes.music > 0.0 {
            self.keep_music_going();
        }
        self.frames_since_tick = self.frames_since_tick.saturating_add(1);
        let gain = if self.frames_since_tick > PAUSED_AFTER { 0.0 } else { loudness(volumes.effects) };
        for &sound in Loop::VARIANTS {
            let playback = self.listener.playback(sound);
            self.adjust_loop(sound, Playback { gain: playback.gain * gain, ..playback });
        }
    }

    fn adjust_loop(&mut self, sound: Loop, playback: Playback) {
        if playback.gain <= 0.0 && !self.loops.contains_key(&sound) {
            return;
        }
        let voice = *self.loops.entry(sound).or_insert_with(|| {
            let clip = self.speaker.load(sound.synthesise());
            self.speaker.start_loop(clip)
        });
        self.speaker.adjust(voice, playback);
    }

    fn hear(&mut self, motion: Motion, events: &[Event]) {
        self.frames_since_tick = 0;
        for cue in self.listener.hear(motion, events) {
            self.play(cue);
        }
    }

    fn play(&mut self, cue: Cue) {
        if !self.speaker.is_audible() || self.volumes.effects <= 0.0 {
            return;
        }
        // No two are quite alike, but a note stays in tune.
        let pitch = match cue.note {
            Some(note) => piece(self.music).key + note + 0.06 * self.variety.next(),
            None => 1.2 * self.variety.next(),
        };
        let gain = cue.gain * loudness(self.volumes.effects) * (0.9 + 0.1 * self.variety.next());
        let clip = self.clip(cue.effect);
        self.speaker.play(clip, Playback { gain, rate: ratio(pitch) });
    }

    fn clip(&mut self, effect: Effect) -> Clip {
        *self.clips.entry(effect).or_insert_with(|| self.speaker.load(effect.synthesise()))
    }

    fn keep_music_going(&mut self) {
        let start = || (self.speaker.start_stream(), Performance::new(piece(self.music)));
        let (voice, performance) = self.playing.get_or_insert_with(start);
        self.speaker.adjust(*voice, Playback { gain: loudness(self.volumes.music), rate: 1.0 });
        let room = samples_in(MUSIC_AHEAD).saturating_sub(self.speaker.queued(*voice));
        if room >= samples_in(MUSIC_CHUNK) {
            let mut frames = performance.play(room);
            if self.volumes.is_mono {
                frames.iter_mut().for_each(|frame| *frame = [f32::midpoint(frame[0], frame[1]); 2]);
            }
            self.speaker.queue(*voice, frames);
        }
    }
}

/// The ear hears ratios, so a straight slider would do nearly all its work at the bottom.
fn loudness(slider: f32) -> f32 {
    slider.clamp(0.0, 1.0).powf(1.7)
}
