//! The room: eight delay lines that feed each other, duller on every pass.

use crate::host::Frame;
use crate::sound::synth::{Filter, Hertz, RATE, Seconds};

/// In samples, and all prime, so that echoes never line up.
const LINES: [usize; 8] = [1433, 1787, 2111, 2539, 2903, 3371, 3779, 4273];
const DIFFUSERS: [usize; 3] = [211, 367, 601];
const DIFFUSION: f32 = 0.6;
/// The share of a change that the dulling filter lets through each sample.
const BRIGHTNESS: f32 = 0.55;
/// Lower notes stay out of the room, where some would boom and others vanish.
const LOWEST: Hertz = 250.0;

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

struct FeedbackLine {
    delay: Delay,
    feedback: f32,
    dulled: f32,
}

pub(super) struct Reverb {
    diffusers: [Delay; 3],
    lines: [FeedbackLine; 8],
    bass: Filter,
    wetness: f32,
}

impl Reverb {
    /// The echo falls by 60 dB in `ring`.
    pub(super) fn new(ring: Seconds, wetness: f32) -> Self {
        let feedback = |length| 0.001_f32.powf(length as f32 / RATE / ring);
        let line =
            |length| FeedbackLine { delay: Delay::new(length), feedback: feedback(length), dulled: 0.0 };
        Self {
            diffusers: DIFFUSERS.map(Delay::new),
            lines: LINES.map(line),
            bass: Filter::new(LOWEST, 1.0),
            wetness,
        }
    }

    pub(super) fn add_to(&mut self, frames: &mut [Frame]) {
        for frame in frames {
            let dry = (frame[0] + frame[1]) / 2.0;
            let bass = self.bass.pass(dry);
            let mut input = (dry - bass.low - bass.band) * self.wetness;
            for diffuser in &mut self.diffusers {
                let stored = input + diffuser.oldest() * DIFFUSION;
                input = diffuser.oldest() - stored * DIFFUSION;
                diffuser.push(stored);
            }
            let mut sum = 0.0;
            for (index, line) in self.lines.iter_mut().enumerate() {
                line.dulled += (line.delay.oldest() * line.feedback - line.dulled) * BRIGHTNESS;
                sum += line.dulled;
                frame[index % 2] += line.dulled;
            }
            // A Householder reflection: every line hears every other, and no energy is gained.
            let shared = sum * 2.0 / LINES.len() as f32;
            for (index, line) in self.lines.iter_mut().enumerate() {
                line.delay.push(line.dulled - shared + if index & 2 == 0 { input } else { -input });
            }
        }
    }
}
