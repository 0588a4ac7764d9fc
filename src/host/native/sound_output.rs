//! A mixer shared with the thread that feeds the sound device.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::mixer::Mixer;
use super::sound_device;
use crate::host::audio::{Command, Voice};

#[derive(Default)]
struct Shared {
    mixer: Mixer,
    audible: bool,
    notice: Option<String>,
}

#[derive(Clone, Default)]
pub(in crate::host) struct SoundOutput(Arc<Mutex<Shared>>);

impl SoundOutput {
    pub(in crate::host) fn open() -> Self {
        let output = Self::default();
        let feeder = output.clone();
        let reporter = output.clone();
        // Connecting can take seconds where a sound server hangs, so it happens on the thread too.
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            let cause = sound_device::play_for_ever(move |frames| {
                let mut shared = feeder.shared();
                shared.audible = true;
                shared.mixer.mix(frames);
            });
            reporter.fall_silent(&cause);
        });
        if let Err(error) = spawned {
            output.fall_silent(&error.to_string());
        }
        output
    }

    pub(in crate::host) fn send(&mut self, command: Command) {
        self.shared().mixer.obey(command);
    }

    pub(in crate::host) fn queued(&self, voice: Voice) -> usize {
        self.shared().mixer.queued(voice)
    }

    pub(in crate::host) fn is_audible(&self) -> bool {
        self.shared().audible
    }

    pub(in crate::host) fn take_notice(&mut self) -> Option<String> {
        self.shared().notice.take()
    }

    fn fall_silent(&self, cause: &str) {
        let mut shared = self.shared();
        shared.audible = false;
        shared.notice = Some(format!("Playing in silence: {cause}"));
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
impl crate::host::Speaker {
    /// A speaker with no device, and a function that returns the next so many frames of its output.
    pub(crate) fn recorded() -> (Self, impl FnMut(usize) -> Vec<crate::host::Frame>) {
        let output = SoundOutput::default();
        output.shared().audible = true;
        (Self::on(output.clone()), move |count| {
            let mut frames = vec![[0.0; 2]; count];
            output.shared().mixer.mix(&mut frames);
            frames
        })
    }
}
