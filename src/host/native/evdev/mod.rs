//! Pads on Linux, read from the kernel's event devices: no udev, so no headers to build with.

mod layout;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use evdev::raw_stream::RawDevice;
use evdev::{EventSummary, InputEvent, KeyCode, SynchronizationCode};
use layout::{Axis, Decoder};

use crate::host::pad::Gamepad;

const SCAN_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(in crate::host) struct PadDevices {
    open: Vec<Device>,
    scanned: Option<Instant>,
}

struct Device {
    path: PathBuf,
    raw: RawDevice,
    decoder: Decoder,
}

impl PadDevices {
    pub(in crate::host) fn poll(&mut self) -> Vec<Gamepad> {
        if self.scanned.is_none_or(|scanned| scanned.elapsed() > SCAN_EVERY) {
            self.scan();
        }
        let mut pads = Vec::new();
        self.open.retain_mut(|device| {
            let pad = device.poll().unwrap_or_else(|_| Gamepad::gone());
            pads.push(pad);
            !pad.unplugged
        });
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
        let decoder = Decoder::new(raw.input_id().vendor(), axes(&raw)?);
        Ok(Self { path, raw, decoder })
    }

    fn poll(&mut self) -> io::Result<Gamepad> {
        loop {
            let events: Vec<InputEvent> = match self.raw.fetch_events() {
                Ok(events) => events.collect(),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(self.decoder.take()),
                Err(error) => return Err(error),
            };
            if events.iter().any(is_overflow) {
                self.resynchronise()?;
            } else {
                events.into_iter().for_each(|event| self.decoder.hear(event));
            }
        }
    }

    /// After a stall the kernel drops events, and a release may have been among them.
    fn resynchronise(&mut self) -> io::Result<()> {
        let keys = self.raw.get_key_state()?;
        self.decoder.restart(|code| keys.contains(code), axes(&self.raw)?);
        Ok(())
    }
}

fn is_overflow(event: &InputEvent) -> bool {
    matches!(event.destructure(), EventSummary::Synchronization(_, SynchronizationCode::SYN_DROPPED, _))
}

fn axes(device: &RawDevice) -> io::Result<Vec<Axis>> {
    let all = device.get_absinfo()?.map(|(code, info)| Axis {
        code,
        value: info.value(),
        min: info.minimum(),
        max: info.maximum(),
    });
    Ok(all.filter(|axis| axis.min < axis.max).collect())
}

/// The event devices under `root` that are pads. `evdev::enumerate` would open every keyboard too, once a second.
fn pad_paths(root: &Path) -> Vec<PathBuf> {
    let is_pad = |entry: &fs::DirEntry| {
        let keys = fs::read_to_string(entry.path().join("device/capabilities/key"));
        keys.is_ok_and(|keys| has_key(&keys, KeyCode::BTN_SOUTH))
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

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    const XBOX_KEYS: &str = "7cdb000000000000 0 0 0 0\n";
    const KEYBOARD_KEYS: &str = "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe\n";

    fn plug(root: &Path, name: &str, keys: &str) {
        let capabilities = root.join("sys/class/input").join(name).join("device/capabilities");
        fs::create_dir_all(&capabilities).unwrap();
        fs::write(capabilities.join("key"), keys).unwrap();
    }

    #[test]
    fn only_the_event_device_of_a_pad_is_opened() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        plug(root, "event0", KEYBOARD_KEYS);
        assert!(pad_paths(root).is_empty());

        plug(root, "event1", XBOX_KEYS);
        plug(root, "js0", XBOX_KEYS);
        assert_eq!(pad_paths(root), [root.join("dev/input/event1")]);
    }
}
