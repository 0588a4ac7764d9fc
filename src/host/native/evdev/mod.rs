//! Pads on Linux, read straight from the kernel's event devices: no udev, so no headers to build with.

mod layout;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::mem::offset_of;
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use layout::{Axis, Decoder, Report};
use libc::{input_absinfo, input_event};

use crate::host::pad::Pad;

const SCAN_EVERY: Duration = Duration::from_secs(1);

pub(in crate::host) struct PadDevices {
    /// Where `sys/` and `dev/` are.
    root: PathBuf,
    open: Vec<Device>,
    scanned: Option<Instant>,
}

struct Device {
    path: PathBuf,
    file: File,
    decoder: Decoder,
}

impl Default for PadDevices {
    fn default() -> Self {
        Self { root: "/".into(), open: Vec::new(), scanned: None }
    }
}

impl PadDevices {
    pub(in crate::host) fn poll(&mut self) -> Vec<Pad> {
        if self.scanned.is_none_or(|scanned| scanned.elapsed() > SCAN_EVERY) {
            self.scan();
        }
        let mut pads = Vec::new();
        self.open.retain_mut(|device| {
            let pad = device.poll().unwrap_or_else(|_| Pad::gone());
            pads.push(pad);
            !pad.unplugged
        });
        pads
    }

    /// sysfs says which devices are pads, so keyboards are never opened.
    fn scan(&mut self) {
        self.scanned = Some(Instant::now());
        for entry in fs::read_dir(self.root.join("sys/class/input")).into_iter().flatten().flatten() {
            let path = self.root.join("dev/input").join(entry.file_name());
            let is_event_device = entry.file_name().to_string_lossy().starts_with("event");
            if is_event_device && self.open.iter().all(|device| device.path != path) {
                self.open.extend(Device::open(path, &entry.path().join("device")));
            }
        }
    }
}

impl Device {
    fn open(path: PathBuf, description: &Path) -> Option<Self> {
        let read = |name| fs::read_to_string(description.join(name)).unwrap_or_default();
        let keys = read("capabilities/key");
        if !has_bit(&keys, layout::BTN_SOUTH) {
            return None;
        }
        let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(&path).ok()?;
        let vendor = u16::from_str_radix(read("id/vendor").trim(), 16).unwrap_or_default();
        let decoder = Decoder::new(vendor, |code| axis(&file, code));
        Some(Self { path, file, decoder })
    }

    fn poll(&mut self) -> io::Result<Pad> {
        let mut bytes = [0; size_of::<input_event>()];
        loop {
            match self.file.read_exact(&mut bytes) {
                Ok(()) if report(&bytes).is_overflow() => self.resynchronise(),
                Ok(()) => self.decoder.hear(report(&bytes)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(self.decoder.take()),
                Err(error) => return Err(error),
            }
        }
    }

    /// After a stall the kernel drops events, and a release may have been among them.
    fn resynchronise(&mut self) {
        let mut keys = [0 as libc::c_ulong; libc::KEY_CNT / libc::c_ulong::BITS as usize];
        // EVIOCGKEY. If it fails, every button counts as released.
        query(&self.file, 0x18, &mut keys);
        let bits = libc::c_ulong::BITS as u16;
        let is_down = |code: u16| keys[usize::from(code / bits)] >> (code % bits) & 1 == 1;
        self.decoder.restart(is_down, |code| axis(&self.file, code));
    }
}

fn report(event: &[u8; size_of::<input_event>()]) -> Report {
    let two = |at: usize| [event[at], event[at + 1]];
    Report {
        kind: u16::from_ne_bytes(two(offset_of!(input_event, type_))),
        code: u16::from_ne_bytes(two(offset_of!(input_event, code))),
        value: i32::from_ne_bytes(std::array::from_fn(|byte| event[offset_of!(input_event, value) + byte])),
    }
}

/// EVIOCGABS. None where the pad has no such axis.
fn axis(file: &File, code: u16) -> Option<Axis> {
    let mut info = [0_i32; size_of::<input_absinfo>() / size_of::<i32>()];
    query(file, 0x40 + u32::from(code), &mut info);
    let [value, min, max, ..] = info;
    (min < max).then_some(Axis { value, min, max })
}

/// Asks the device a question. `answer` stays as it was if the device refuses.
fn query<T: Copy, const N: usize>(file: &File, question: u32, answer: &mut [T; N]) {
    // SAFETY: the request carries the size of `answer`, an array of integers, and the kernel writes no more.
    unsafe {
        libc::ioctl(file.as_raw_fd(), libc::_IOR::<[T; N]>(u32::from(b'E'), question), answer.as_mut_ptr())
    };
}

/// Reads a sysfs bitmap: hexadecimal words, the highest first.
fn has_bit(bitmap: &str, bit: u16) -> bool {
    let (word, place) = (u32::from(bit) / usize::BITS, u32::from(bit) % usize::BITS);
    let word = bitmap.split_whitespace().rev().nth(word as usize);
    word.and_then(|word| usize::from_str_radix(word, 16).ok()).is_some_and(|word| word >> place & 1 == 1)
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use std::io::Write;
    use std::process::Command;

    use super::*;
    use crate::host::PadButton;

    const XBOX_KEYS: &str = "7cdb000000000000 0 0 0 0\n";
    const KEYBOARD_KEYS: &str = "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe\n";

    /// A named pipe stands in for the device node. Dropping it unplugs the device.
    fn plug(root: &Path, name: &str, keys: &str) -> File {
        let capabilities = root.join("sys/class/input").join(name).join("device/capabilities");
        fs::create_dir_all(&capabilities).unwrap();
        fs::write(capabilities.join("key"), keys).unwrap();
        fs::create_dir_all(root.join("dev/input")).unwrap();
        let node = root.join("dev/input").join(name);
        assert!(Command::new("mkfifo").arg(&node).status().unwrap().success());
        File::options().read(true).write(true).open(node).unwrap()
    }

    fn send(device: &mut File, kind: u16, code: u16, value: i32) {
        let event = [&[0; 16][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat();
        device.write_all(&event).unwrap();
    }

    #[test]
    fn a_pad_is_found_late_read_and_let_go_when_unplugged() {
        let root = tempfile::tempdir().unwrap();
        let mut devices = PadDevices { root: root.path().into(), ..PadDevices::default() };
        let _keyboard = plug(root.path(), "event0", KEYBOARD_KEYS);
        assert_eq!(devices.poll(), []);

        let mut pad = plug(root.path(), "event1", XBOX_KEYS);
        devices.scan();
        send(&mut pad, 1, 0x130, 1);
        assert!(devices.poll()[0].holds(PadButton::South));

        // SYN_DROPPED: the release was lost.
        send(&mut pad, 0, 3, 0);
        assert_eq!(devices.poll(), [Pad::default()]);

        send(&mut pad, 1, 0x130, 1);
        drop(pad);
        // A process that another test is starting can hold the pipe open for a moment.
        let last = std::iter::repeat_with(|| devices.poll()[0]).take(1_000_000).find(|pad| pad.unplugged);
        assert_eq!(last, Some(Pad::gone()));
    }
}
