//! The sound device on Windows and macOS, whose libraries come with the system.

use std::thread;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, StreamConfig};

use crate::host::audio::{Frame, SAMPLE_RATE};

/// 10 ms.
const PERIOD: u32 = SAMPLE_RATE / 100;

/// Plays what `fill` writes. Returns only when there is no device, with the reason.
pub(super) fn play_for_ever(mut fill: impl FnMut(&mut [Frame]) + Send + 'static) -> String {
    let Some(device) = cpal::default_host().default_output_device() else {
        return "no sound device was found".into();
    };
    let config =
        StreamConfig { channels: 2, sample_rate: SAMPLE_RATE, buffer_size: BufferSize::Fixed(PERIOD) };
    let feed = move |samples: &mut [f32], _: &_| fill(samples.as_chunks_mut().0);
    let stream = match device.build_output_stream(config, feed, |_| {}, None) {
        Ok(stream) => stream,
        Err(error) => return error.to_string(),
    };
    if let Err(error) = stream.play() {
        return error.to_string();
    }
    loop {
        thread::park();
    }
}
