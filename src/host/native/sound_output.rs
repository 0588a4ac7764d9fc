//! A mixer shared with the thread that feeds the sound device.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::mixer::Mixer;
use super::sound_device;
use crate::host::audio::{Command, Frame, Voice};

/// A device that stops has usually been swapped for another, which is ready by now.
const AFTER_A_CHANGE: Duration = Duration::from_millis(300);
const WITHOUT_A_DEVICE: Duration = Duration::from_secs(2);

type Fill = Box<dyn FnMut(&mut [Frame]) + Send>;

#[derive(Default)]
struct Shared {
    mixer: Mixer,
    device: Device,
    notice: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Device {
    #[default]
    Sought,
    Playing,
    Stopped,
    /// The player has been told.
    Missing,
}

#[derive(Clone, Default)]
pub(in crate::host) struct SoundOutput(Arc<Mutex<Shared>>);

impl SoundOutput {
    pub(in crate::host) fn open() -> Self {
        let output = Self::default();
        let feeder = output.clone();
        // Connecting can take seconds where a sound server hangs, so it happens on the thread too.
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            loop {
                thread::sleep(feeder.play_on(sound_device::play));
            }
        });
        if let Err(error) = spawned {
            output.play_on(|_| error.to_string());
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
        self.shared().device == Device::Playing
    }

    pub(in crate::host) fn take_notice(&mut self) -> Option<String> {
        self.shared().notice.take()
    }

    /// Feeds `device` until it stops, and says how long to wait before trying again.
    fn play_on(&self, device: impl FnOnce(Fill) -> String) -> Duration {
        let feeder = self.clone();
        let reason = device(Box::new(move |frames| {
            let mut shared = feeder.shared();
            shared.device = Device::Playing;
            shared.mixer.mix(frames);
        }));
        let mut shared = self.shared();
        match shared.device {
            Device::Playing => {
                shared.device = Device::Stopped;
                return AFTER_A_CHANGE;
            }
            Device::Sought => shared.notice = Some(format!("Playing in silence: {reason}")),
            Device::Stopped => shared.notice = Some("Playing in silence: the sound device went away".into()),
            Device::Missing => {}
        }
        shared.device = Device::Missing;
        WITHOUT_A_DEVICE
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
impl crate::host::Speaker {
    /// A speaker with no device, and a function that returns the next so many frames of its output.
    pub(crate) fn recorded() -> (Self, impl FnMut(usize) -> Vec<Frame>) {
        let output = SoundOutput::default();
        output.shared().device = Device::Playing;
        (Self::on(output.clone()), move |count| {
            let mut frames = vec![[0.0; 2]; count];
            output.shared().mixer.mix(&mut frames);
            frames
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the game could be heard while a device was tried, and what the player is told after it.
    fn after(output: &mut SoundOutput, is_there: bool) -> (bool, Option<String>) {
        let mut was_audible = false;
        output.play_on(|mut fill| {
            is_there.then(|| fill(&mut [[0.0; 2]; 8]));
            was_audible = output.is_audible();
            "unplugged".into()
        });
        assert!(!output.is_audible());
        (was_audible, output.take_notice())
    }

    #[test]
    fn a_change_of_device_is_followed_in_silence_and_its_loss_is_told_once() {
        let mut output = SoundOutput::default();
        let told = |cause| (false, Some(format!("Playing in silence: {cause}")));
        assert_eq!(after(&mut output, false), told("unplugged"));
        assert_eq!(after(&mut output, true), (true, None));
        assert_eq!(after(&mut output, true), (true, None));
        assert_eq!(after(&mut output, false), told("the sound device went away"));
        assert_eq!(after(&mut output, false), (false, None));
        assert_eq!(after(&mut output, true), (true, None));
    }
}
