//! Sound output: PCM goes in, as clips that start at once or as streams queued ahead.
//!
//! The mixing happens off the game's thread on every target, so a slow frame never makes a crackle.

use super::platform;

pub(crate) const SAMPLE_RATE: u32 = 48_000;

/// One sample for each ear: left, right.
pub(crate) type Frame = [f32; 2];

/// A mono sound that the speaker holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clip(pub(super) u32);

/// A loop or a stream, which sounds until it is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Voice(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playback {
    pub(crate) gain: f32,
    /// 2 is an octave up. A stream ignores it.
    pub(crate) rate: f32,
}

/// What each platform's mixer is asked to do.
pub(super) enum Command {
    /// Clips are numbered in the order of loading.
    Load(Vec<f32>),
    Play(Clip, Playback),
    Loop(Voice, Clip),
    Stream(Voice),
    Queue(Voice, Vec<Frame>),
    Adjust(Voice, Playback),
    Stop(Voice),
}

pub(crate) struct Speaker {
    output: platform::SoundOutput,
    clips: u32,
    voices: u32,
}

impl Speaker {
    /// Never blocks or fails: without a device it is silent, and [`Self::take_notice`] says so.
    pub(crate) fn open() -> Self {
        Self::on(platform::SoundOutput::open())
    }

    pub(super) fn on(output: platform::SoundOutput) -> Self {
        Self { output, clips: 0, voices: 0 }
    }

    /// Why there is no sound, once.
    pub(crate) fn take_notice(&mut self) -> Option<String> {
        self.output.take_notice()
    }

    /// False without a device, and in a browser until the first gesture.
    pub(crate) fn is_audible(&self) -> bool {
        self.output.is_audible()
    }

    pub(crate) fn load(&mut self, samples: Vec<f32>) -> Clip {
        self.output.send(Command::Load(samples));
        self.clips += 1;
        Clip(self.clips - 1)
    }

    pub(crate) fn play(&mut self, clip: Clip, playback: Playback) {
        self.output.send(Command::Play(clip, playback));
    }

    /// Silent until [`Self::adjust`] raises its gain.
    pub(crate) fn start_loop(&mut self, clip: Clip) -> Voice {
        let voice = self.new_voice();
        self.output.send(Command::Loop(voice, clip));
        voice
    }

    /// Silent until [`Self::adjust`] raises its gain.
    pub(crate) fn start_stream(&mut self) -> Voice {
        let voice = self.new_voice();
        self.output.send(Command::Stream(voice));
        voice
    }

    /// Plays `frames` straight after what the stream already holds.
    pub(crate) fn queue(&mut self, stream: Voice, frames: Vec<Frame>) {
        self.output.send(Command::Queue(stream, frames));
    }

    /// How many frames the stream has yet to play.
    pub(crate) fn queued(&self, stream: Voice) -> usize {
        self.output.queued(stream)
    }

    /// Glides there within about a tenth of a second.
    pub(crate) fn adjust(&mut self, voice: Voice, playback: Playback) {
        self.output.send(Command::Adjust(voice, playback));
    }

    /// Fades the voice out and forgets it.
    pub(crate) fn stop(&mut self, voice: Voice) {
        self.output.send(Command::Stop(voice));
    }

    fn new_voice(&mut self) -> Voice {
        self.voices += 1;
        Voice(self.voices)
    }
}
