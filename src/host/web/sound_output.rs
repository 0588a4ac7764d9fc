//! Web Audio, which is handed plain PCM and does the mixing.

use crate::host::audio::{Command, Frame, Playback, SAMPLE_RATE, Voice};

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    safe fn sound_open(sample_rate: u32) -> bool;
    safe fn sound_is_audible() -> bool;
    safe fn sound_load(samples: *const f32, count: usize);
    safe fn sound_play(clip: u32, gain: f32, rate: f32);
    safe fn sound_loop(voice: u32, clip: u32);
    safe fn sound_stream(voice: u32);
    safe fn sound_queue(voice: u32, frames: *const Frame, count: usize);
    safe fn sound_queued(voice: u32) -> usize;
    safe fn sound_adjust(voice: u32, gain: f32, rate: f32);
    safe fn sound_stop(voice: u32);
}

pub(in crate::host) struct SoundOutput {
    notice: Option<String>,
}

impl SoundOutput {
    pub(in crate::host) fn open() -> Self {
        let notice = "Playing in silence: this browser has no Web Audio";
        Self { notice: (!sound_open(SAMPLE_RATE)).then(|| notice.into()) }
    }

    pub(in crate::host) fn send(&mut self, command: Command) {
        match command {
            Command::Load(samples) => sound_load(samples.as_ptr(), samples.len()),
            Command::Play(clip, Playback { gain, rate }) => sound_play(clip.0, gain, rate),
            Command::Loop(voice, clip) => sound_loop(voice.0, clip.0),
            Command::Stream(voice) => sound_stream(voice.0),
            Command::Queue(voice, frames) => sound_queue(voice.0, frames.as_ptr(), frames.len()),
            Command::Adjust(voice, Playback { gain, rate }) => sound_adjust(voice.0, gain, rate),
            Command::Stop(voice) => sound_stop(voice.0),
        }
    }

    pub(in crate::host) fn queued(&self, voice: Voice) -> usize {
        sound_queued(voice.0)
    }

    pub(in crate::host) fn is_audible(&self) -> bool {
        sound_is_audible()
    }

    pub(in crate::host) fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }
}
