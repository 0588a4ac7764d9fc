//! Pads on Linux, read from the kernel's event devices: no udev, so no headers to build with.

mod database;
mod guess;
mod inputs;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use evdev::raw_stream::RawDevice;
use evdev::{EventSummary, InputEvent, KeyCode, SynchronizationCode};

use self::inputs::{Axis, BTN_JOYSTICK, Inputs};
use crate::host::pad::{Layout, PadDevice, PadState};

const SCAN_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct PadDevices {
    open: Vec<Device>,
    scanned: Option<Instant>,
}

struct Device {
    path: PathBuf,
    raw: RawDevice,
    inputs: Inputs,
    layout: Layout,
    is_known: bool,
}

impl PadDevices {
    pub(crate) fn poll(&mut self) -> Vec<PadDevice> {
        if self.scanned.is_none_or(|scanned| scanned.elapsed() > SCAN_EVERY) {
            self.scan();
        }
        let mut pads = Vec::new();
        self.open.retain_mut(|device| device.poll().map(|pad| pads.push(pad)).is_ok());
        pads
    }

    fn scan(&mut self) {
        self.scanned = Some(Instant::now());
        for path in pad_paths(Path::new("/")) {
            if self.open.iter().all(|device| device.path != path) {
                self.open.extend(Device::open(path).ok());
            }
        }
    }
}

impl Device {
    fn open(path: PathBuf) -> io::Result<Self> {
        let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(&path)?;
        let raw = RawDevice::from_fd(file.into())?;
        let inputs = inputs_of(&raw)?;
        let vendor = raw.input_id().vendor();
        let listed = database::find(&database::from_environment(), &database::guid(&raw.input_id()));
        let is_known = listed.is_some() || guess::is_known(&inputs, vendor);
        let layout = listed.unwrap_or_else(|| guess::layout(&inputs, vendor));
        Ok(Self { path, raw, inputs, layout, is_known })
    }

    fn poll(&mut self) -> io::Result<PadDevice> {
        let mut states = Vec::new();
        for event in self.events()? {
            match event.destructure() {
                EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                    states.push(self.inputs.state());
                }
                // After a stall the kernel drops events, and a release may have been among them.
                EventSummary::Synchronization(_, SynchronizationCode::SYN_DROPPED, _) => {
                    self.inputs = inputs_of(&self.raw)?;
                    break;
                }
                _ => self.inputs.hear(event),
            }
        }
        states.push(self.inputs.state());
        Ok(PadDevice {
            slot: self.path.display().to_string(),
            make: database::guid(&self.raw.input_id()),
            name: self.raw.name().unwrap_or_default().to_owned(),
            is_known: self.is_known,
            states: states.into_iter().map(|raw| PadState { usual: self.layout.read(&raw), raw }).collect(),
        })
    }

    fn events(&mut self) -> io::Result<Vec<InputEvent>> {
        let mut all = Vec::new();
        loop {
            match self.raw.fetch_events() {
                Ok(events) => all.extend(events),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(all),
                Err(error) => return Err(error),
            }
        }
    }
}

fn inputs_of(device: &RawDevice) -> io::Result<Inputs> {
    let down = device.get_key_state()?;
    let keys = device.supported_keys().into_iter().flatten().map(|code| (code, down.contains(code)));
    let axes = device.get_absinfo()?;
    let axes =
        axes.map(|(code, info)| Axis { code, value: info.value(), min: info.minimum(), max: info.maximum() });
    Ok(Inputs::new(keys, axes))
}

/// The event devices under `root` that are pads. `evdev::enumerate` would open every keyboard too, once a second.
fn pad_paths(root: &Path) -> Vec<PathBuf> {
    let is_pad = |entry: &fs::DirEntry| {
        let keys = fs::read_to_string(entry.path().join("device/capabilities/key"));
        keys.is_ok_and(|keys| has_key(&keys, KeyCode::BTN_SOUTH) || has_key(&keys, BTN_JOYSTICK))
    };
    let entries = fs::read_dir(root.join("sys/class/input")).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("event"))
        .filter(is_pad)
        .map(|entry| root.join("dev/input").join(entry.file_name()))
        .collect()
}

/// Reads a sysfs bitmap: hexadecimal words, the highest first.
fn has_key(bitmap: &str, key: KeyCode) -> bool {
    let bit = u32::from(key.code());
    let word = bitmap.split_whitespace().rev().nth((bit / usize::BITS) as usize);
    let word = word.and_then(|word| usize::from_str_radix(word, 16).ok());
    word.is_some_and(|word| word >> (bit % usize::BITS) & 1 == 1)
}
