//! The sound device on Windows and macOS, whose libraries come with the system.

use std::sync::mpsc;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, Error, ErrorKind};

use super::resampling::Resampler;
use crate::host::audio::Frame;

/// Plays what `fill` writes for as long as there is a device, and then gives the reason.
pub(super) fn play(fill: impl FnMut(&mut [Frame]) + Send + 'static) -> String {
    match cpal::default_host().default_output_device() {
        Some(device) => play_on(&device, fill).unwrap_or_else(|error| error).to_string(),
        None => "no sound device was found".into(),
    }
}

/// Gives the error that ended the stream.
fn play_on(device: &Device, fill: impl FnMut(&mut [Frame]) + Send + 'static) -> Result<Error, Error> {
    // Asked for any other rate, macOS would change the device's for every program.
    let config = device.default_output_config()?.config();
    let mut resampler = Resampler::new(fill, config.sample_rate, config.channels);
    let (report, errors) = mpsc::channel();
    let feed = move |samples: &mut [f32], _: &_| resampler.write(samples);
    let stream = device.build_output_stream(config, feed, move |error| _ = report.send(error), None)?;
    stream.play()?;
    let is_the_end = |error: &Error| {
        !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied)
    };
    Ok(errors.iter().find(is_the_end).unwrap_or(ErrorKind::StreamInvalidated.into()))
}
