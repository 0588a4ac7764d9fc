//! The recipe for each continuous sound. Each ends where it begins, with no seam.

use std::f32::consts::TAU;

use super::synth::{Filter, Hertz, Noise, RATE, Seconds, Wave, samples_in};

/// Of a machine's loop. Every frequency in one makes a whole number of cycles in this time.
const LENGTH: Seconds = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Loop {
    /// Rushing air.
    Wind,
    /// Boots sliding down a wall.
    Scrape,
    /// A pulley on a zip line.
    Whirr,
    /// A saw.
    Whine,
    /// A tide.
    Rumble,
    /// An elastic rope.
    Creak,
}

impl Loop {
    pub(super) fn synthesise(self) -> Vec<f32> {
        let wave = match self {
            Self::Wind => noise(3.0, 420.0, 1.3, 1500.0),
            Self::Scrape => noise(1.3, 1300.0, 0.9, 3200.0),
            Self::Whirr => {
                let strands = pulsing(noise(LENGTH, 1500.0, 2.5, 3000.0), 55.0, 0.8);
                strands.with(0.0, 0.45, pulsing(hum(330.0, &[1.0, 0.5, 0.3, 0.12], 5.5), 11.0, 0.3))
            }
            Self::Whine => {
                let teeth = pulsing(noise(LENGTH, 2600.0, 3.0, 4200.0), 74.0, 0.7);
                let blade = hum(740.0, &[1.0, 0.35, 0.2], 3.0);
                teeth.with(0.0, 0.35, blade).with(0.0, 0.25, hum(111.0, &[1.0, 0.6, 0.4, 0.2], 1.5))
            }
            // The surf carries it through a small speaker.
            Self::Rumble => {
                let surf = pulsing(noise(2.0 * LENGTH, 520.0, 0.7, 1300.0), 0.5, 0.6);
                noise(2.0 * LENGTH, 85.0, 1.2, 220.0).with(0.0, 0.4, surf)
            }
            Self::Creak => {
                let slips = slips(38.0);
                filtered(&slips, 480.0, 9.0, 1500.0).with(0.0, 0.6, filtered(&slips, 1130.0, 12.0, 2200.0))
            }
        };
        wave.peaking_at(1.0).0
    }
}

fn noise(length: Seconds, centre: Hertz, resonance: f32, cutoff: Hertz) -> Wave {
    let mut noise = Noise::new(3);
    let white: Vec<f32> = (0..samples_in(length)).map(|_| noise.next()).collect();
    filtered(&white, centre, resonance, cutoff)
}

fn filtered(source: &[f32], centre: Hertz, resonance: f32, cutoff: Hertz) -> Wave {
    let mut band = Filter::new(centre, resonance);
    let mut low = Filter::new(cutoff, 0.7);
    let mut filter = |&sample: &f32| low.pass(band.pass(sample).band).low;
    // Filters that have just heard the end carry it over into the start, so the loop has no seam.
    for sample in &source[source.len() - samples_in(0.1)..] {
        filter(sample);
    }
    Wave(source.iter().map(filter).collect()).peaking_at(1.0)
}

/// The phase of `frequency` at a sample, from 0 to a full turn.
fn phase(frequency: Hertz, index: usize) -> f32 {
    TAU * (f64::from(frequency) * index as f64 / f64::from(RATE)).fract() as f32
}

/// A tone whose pitch wavers by 1%, as that of a wheel does.
fn hum(pitch: Hertz, harmonics: &[f32], waver: Hertz) -> Wave {
    let sample = |index| {
        let angle = phase(pitch, index) + 0.01 * pitch / waver * phase(waver, index).sin();
        harmonics.iter().zip(1_u8..).map(|(gain, n)| gain * (angle * f32::from(n)).sin()).sum()
    };
    Wave((0..samples_in(LENGTH)).map(sample).collect()).peaking_at(1.0)
}

/// Dips by the share `depth`, `rate` times a second.
fn pulsing(mut wave: Wave, rate: Hertz, depth: f32) -> Wave {
    for (index, sample) in wave.0.iter_mut().enumerate() {
        *sample *= 1.0 - depth * (0.5 + 0.5 * phase(rate, index).cos());
    }
    wave
}

/// Fibres that stick and slip: uneven impulses, about `rate` a second.
fn slips(rate: Hertz) -> Vec<f32> {
    let mut noise = Noise::new(5);
    let mut samples = vec![0.0; samples_in(LENGTH)];
    let mut at = 0;
    while let Some(sample) = samples.get_mut(at) {
        *sample = 1.0 + 0.4 * noise.next();
        at += samples_in((1.0 + 0.25 * noise.next()) / rate);
    }
    samples
}
