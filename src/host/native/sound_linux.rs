//! The sound device on Linux: PulseAudio (which PipeWire speaks too), or else ALSA.
//!
//! Their libraries are opened at run time, so building needs no headers and playing needs neither.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use libloading::Library;

use crate::host::audio::{Frame, SAMPLE_RATE};

/// Frames mixed at a time: 5 ms.
const PERIOD: usize = SAMPLE_RATE as usize / 200;
/// What the device holds. With one period in hand, a sound waits 35 ms at most.
const BUFFER_MS: u32 = 30;

// They are never closed: both leave thread-local state that points into them.
static PULSE: LazyLock<Option<Library>> = LazyLock::new(|| open("libpulse-simple.so.0"));
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| open("libasound.so.2"));

type Handle = *mut c_void;
type Fill<'a> = &'a mut dyn FnMut(&mut [Frame]);

/// Plays what `fill` writes for as long as there is a device, and then gives the reason. Both libraries resample.
pub(super) fn play(mut fill: impl FnMut(&mut [Frame])) -> String {
    play_on_pulse(&mut fill).or_else(|| play_on_alsa(&mut fill));
    "no sound device was found".into()
}

/// Mixes period after period until `write` fails.
fn feed(fill: Fill, mut write: impl FnMut(&[Frame]) -> bool) {
    let mut frames = [[0.0; 2]; PERIOD];
    while write(&frames) {
        fill(&mut frames);
    }
}

/// `pa_sample_spec`.
#[repr(C)]
struct SampleSpec {
    format: c_int,
    rate: u32,
    channels: u8,
}

/// `pa_buffer_attr`, in bytes. `u32::MAX` leaves a value to the server.
#[repr(C)]
struct BufferAttributes {
    max_length: u32,
    target_length: u32,
    prebuffer: u32,
    min_request: u32,
    fragment_size: u32,
}

fn play_on_pulse(fill: Fill) -> Option<()> {
    const PLAYBACK: c_int = 1;
    const FLOAT: c_int = if cfg!(target_endian = "little") { 5 } else { 6 };
    type New = unsafe extern "C" fn(
        server: *const c_char,
        name: *const c_char,
        direction: c_int,
        device: *const c_char,
        stream_name: *const c_char,
        spec: &SampleSpec,
        channel_map: *const c_void,
        buffer: &BufferAttributes,
        error: *mut c_int,
    ) -> Handle;
    type Write = unsafe extern "C" fn(Handle, *const Frame, bytes: usize, error: *mut c_int) -> c_int;
    type Free = unsafe extern "C" fn(Handle);

    let spec = SampleSpec { format: FLOAT, rate: SAMPLE_RATE, channels: 2 };
    let buffer = BufferAttributes {
        max_length: u32::MAX,
        target_length: SAMPLE_RATE / 1000 * BUFFER_MS * size_of::<Frame>() as u32,
        prebuffer: u32::MAX,
        min_request: size_of::<[Frame; PERIOD]>() as u32,
        fragment_size: u32::MAX,
    };
    // SAFETY: the types above are those of <pulse/simple.h>, and the stream is used only until it is freed.
    unsafe {
        let library = PULSE.as_ref()?;
        let new = library.get::<New>(b"pa_simple_new").ok()?;
        let write = library.get::<Write>(b"pa_simple_write").ok()?;
        let free = library.get::<Free>(b"pa_simple_free").ok()?;
        let name = c"Windlass".as_ptr();
        let stream = new(null(), name, PLAYBACK, null(), name, &spec, null(), &buffer, null_mut());
        if stream.is_null() {
            return None;
        }
        feed(fill, |frames| write(stream, frames.as_ptr(), size_of_val(frames), null_mut()) >= 0);
        free(stream);
        Some(())
    }
}

fn play_on_alsa(fill: Fill) -> Option<()> {
    const PLAYBACK: c_int = 0;
    const FLOAT: c_int = if cfg!(target_endian = "little") { 14 } else { 15 };
    const INTERLEAVED: c_int = 3;
    type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> Handle;
    type Open = unsafe extern "C" fn(&mut Handle, name: *const c_char, stream: c_int, mode: c_int) -> c_int;
    type Configure = unsafe extern "C" fn(
        Handle,
        format: c_int,
        access: c_int,
        channels: c_uint,
        rate: c_uint,
        may_resample: c_int,
        latency_us: c_uint,
    ) -> c_int;
    type Write = unsafe extern "C" fn(Handle, *const Frame, frames: c_ulong) -> c_long;
    type Recover = unsafe extern "C" fn(Handle, error: c_int, silently: c_int) -> c_int;
    type Close = unsafe extern "C" fn(Handle) -> c_int;
    extern "C" fn ignore_message() {}

    // SAFETY: the types above are those of <alsa/pcm.h> and <alsa/error.h>; a C callback may ignore its
    // arguments; and the device is used only until it is closed.
    unsafe {
        let library = ALSA.as_ref()?;
        let configure = library.get::<Configure>(b"snd_pcm_set_params").ok()?;
        let write = library.get::<Write>(b"snd_pcm_writei").ok()?;
        let recover = library.get::<Recover>(b"snd_pcm_recover").ok()?;
        let close = library.get::<Close>(b"snd_pcm_close").ok()?;
        // Without a card, ALSA prints a screenful.
        library.get::<SetErrorHandler>(b"snd_lib_error_set_local").ok()?(ignore_message);
        let mut device = null_mut();
        if library.get::<Open>(b"snd_pcm_open").ok()?(&mut device, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return None;
        }
        let configured = configure(device, FLOAT, INTERLEAVED, 2, SAMPLE_RATE, 1, BUFFER_MS * 1000) >= 0;
        let played = configured.then(|| {
            feed(fill, |frames| {
                let written = write(device, frames.as_ptr(), frames.len() as c_ulong);
                written >= 0 || recover(device, written as c_int, 1) >= 0
            })
        });
        close(device);
        played
    }
}

fn open(name: &str) -> Option<Library> {
    // SAFETY: neither library does anything on loading that a program must prepare for.
    unsafe { Library::new(name) }.ok()
}
