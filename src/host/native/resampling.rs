//! The mixer's sound, at a device's own rate and in its own number of channels.

use crate::host::audio::{Frame, SAMPLE_RATE};

/// Frames mixed at a time: 2 ms.
const BLOCK: usize = 96;

pub(super) struct Resampler<Fill> {
    fill: Fill,
    channels: usize,
    /// The mixer's frames to one of the device's.
    step: f64,
    /// The last frame of the block before, and then a block.
    frames: [Frame; BLOCK + 1],
    position: f64,
}

impl<Fill: FnMut(&mut [Frame])> Resampler<Fill> {
    pub(super) fn new(fill: Fill, rate: u32, channels: u16) -> Self {
        let step = f64::from(SAMPLE_RATE) / f64::from(rate);
        Self { fill, channels: channels.into(), step, frames: [[0.0; 2]; BLOCK + 1], position: BLOCK as f64 }
    }

    /// Of more than two speakers, the front two sound.
    pub(super) fn write(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        for speakers in samples.chunks_mut(self.channels) {
            match (self.next(), speakers) {
                ([left, right], [only]) => *only = (left + right) / 2.0,
                (frame, speakers) => speakers[..2].copy_from_slice(&frame),
            }
        }
    }

    fn next(&mut self) -> Frame {
        while self.position >= BLOCK as f64 {
            self.frames[0] = self.frames[BLOCK];
            (self.fill)(&mut self.frames[1..]);
            self.position -= BLOCK as f64;
        }
        let at = self.position as usize;
        let share = self.position.fract() as f32;
        self.position += self.step;
        [0, 1].map(|ear| self.frames[at][ear] * (1.0 - share) + self.frames[at + 1][ear] * share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(seconds: f64) -> f32 {
        libm::sin(seconds * 440.0 * std::f64::consts::TAU) as f32
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_its_ear_on_a_device_of_any_rate() {
        for (rate, channels) in [(44_100, 2), (48_000, 2), (96_000, 6), (16_000, 1)] {
            // It runs one frame behind.
            let mut times = (1..).map(|frame| f64::from(frame) / f64::from(SAMPLE_RATE));
            let fill = |frames: &mut [Frame]| frames.fill_with(|| [tone(times.next().unwrap()), 0.0]);
            let mut resampler = Resampler::new(fill, rate, channels);
            let width = usize::from(channels);
            let mut second = vec![1.0; rate as usize * width];
            second.chunks_mut(441 * width).for_each(|buffer| resampler.write(buffer));
            let gain = if channels == 1 { 0.5 } else { 1.0 };
            for (at, speakers) in (0..).zip(second.chunks(width)) {
                let wanted = tone(f64::from(at) / f64::from(rate)) * gain;
                assert!((speakers[0] - wanted).abs() < 1e-3, "{rate} Hz, frame {at}");
                assert!(speakers[1..].iter().all(|&sample| sample == 0.0));
            }
        }
    }
}
