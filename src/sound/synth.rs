//! The raw materials: noise, a filter, and the shapes that effects are built from.

use std::f32::consts::{PI, TAU};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::host::SAMPLE_RATE;

pub(super) type Hertz = f32;
pub(super) type Seconds = f32;
/// From middle C.
pub(super) type Semitones = f32;

pub(super) const RATE: Hertz = SAMPLE_RATE as f32;
const MIDDLE_C: Hertz = 261.6256;

pub(super) fn samples_in(time: Seconds) -> usize {
    (time * RATE).round() as usize
}

/// The ratio of frequencies that spans `interval`.
pub(super) fn ratio(interval: Semitones) -> f32 {
    (interval / 12.0).exp2()
}

pub(super) fn frequency(pitch: Semitones) -> Hertz {
    MIDDLE_C * ratio(pitch)
}

/// What to multiply by each sample to fall to 1/e in `time`.
pub(super) fn decay_per_sample(time: Seconds) -> f32 {
    (-1.0 / (time * RATE)).exp()
}

/// Rises from 0 to 1 with no corner at either end.
pub(super) fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub(super) struct Noise(SmallRng);

impl Noise {
    pub(super) fn new(seed: u64) -> Self {
        Self(SmallRng::seed_from_u64(seed))
    }

    /// From -1 to 1.
    pub(super) fn next(&mut self) -> f32 {
        self.0.random::<f32>() * 2.0 - 1.0
    }
}

/// A state-variable filter, which stays stable while its cutoff moves.
#[derive(Default)]
pub(super) struct Filter {
    tangent: f32,
    scale: f32,
    state: [f32; 2],
}

pub(super) struct Filtered {
    pub(super) low: f32,
    pub(super) band: f32,
}

impl Filter {
    pub(super) fn new(cutoff: Hertz, resonance: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(cutoff, resonance);
        filter
    }

    pub(super) fn tune(&mut self, cutoff: Hertz, resonance: f32) {
        self.tangent = (PI * cutoff / RATE).tan();
        self.scale = 1.0 / (1.0 + self.tangent * (self.tangent + 1.0 / resonance));
    }

    pub(super) fn pass(&mut self, input: f32) -> Filtered {
        let band = self.scale * (self.state[0] + self.tangent * (input - self.state[1]));
        let low = self.state[1] + self.tangent * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        Filtered { low, band }
    }
}

/// A mono sound under construction.
#[derive(Default)]
pub(super) struct Wave(pub(super) Vec<f32>);

impl Wave {
    /// Rises over `attack` and dies away to exactly nothing at `length`. `source` is given the share elapsed.
    fn shaped(attack: Seconds, length: Seconds, mut source: impl FnMut(f32) -> f32) -> Self {
        let count = samples_in(length);
        let sample = |index| {
            let share = index as f32 / count as f32;
            source(share) * ease(share * length / attack) * (1.0 - share).powi(3)
        };
        Self((0..count).map(sample).collect()).peaking_at(1.0)
    }

    /// A sine that slides quickly from one pitch toward another: a thump if it falls, a bloop if it rises.
    pub(super) fn thump(from: Hertz, to: Hertz, length: Seconds) -> Self {
        let mut phase = 0.0_f32;
        Self::shaped(0.003, length, |share| {
            phase += TAU * (to + (from - to) * (1.0 - share).powi(4)) / RATE;
            // The overtone carries a low thump through a small speaker.
            phase.sin() + 0.25 * (2.0 * phase).sin()
        })
    }

    /// A band of noise whose centre sweeps: a scuff if short, a whoosh if long.
    pub(super) fn air(from: Hertz, to: Hertz, attack: Seconds, length: Seconds) -> Self {
        let mut noise = Noise::new(u64::from(from.to_bits()));
        let mut band = Filter::default();
        let mut hiss = Filter::new(2.0 * from.max(to), 0.7);
        Self::shaped(attack, length, |share| {
            band.tune(from + (to - from) * share, 1.6);
            hiss.pass(band.pass(noise.next()).band).low
        })
    }

    /// A plucked string, by Karplus and Strong: noise going round a delay that dulls it each time.
    pub(super) fn string(pitch: Semitones, brightness: Hertz, length: Seconds) -> Self {
        let mut noise = Noise::new(7);
        let mut pick = Filter::new(brightness, 0.7);
        // Averaging two neighbours shortens the loop by half a sample.
        let period = (RATE / frequency(pitch) + 0.5).round() as usize;
        let arch = |index: usize| (PI * index as f32 / period as f32).sin();
        let pulled = |index| 0.25 * arch(2 * index) + pick.pass(noise.next()).low * arch(index);
        let mut string: Vec<f32> = (0..period).map(pulled).collect();
        let offset = string.iter().sum::<f32>() / period as f32;
        let mut at = 0;
        Self::shaped(0.002, length, |_| {
            let sample = string[at];
            let next = (at + 1) % period;
            string[at] = (sample + string[next]) / 2.0;
            at = next;
            sample - offset
        })
    }

    /// Mixes in `other`, starting at `delay`.
    pub(super) fn with(mut self, delay: Seconds, gain: f32, other: Self) -> Self {
        let start = samples_in(delay);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(other.0) {
            *sum += sample * gain;
        }
        self
    }

    pub(super) fn peaking_at(mut self, peak: f32) -> Self {
        let gain = peak / self.0.iter().fold(f32::MIN_POSITIVE, |most, sample| most.max(sample.abs()));
        self.0.iter_mut().for_each(|sample| *sample *= gain);
        self
    }
}
