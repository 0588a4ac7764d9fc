//! Pitched instruments. Each is a few layers of harmonics that fade at their own speeds.

use std::f32::consts::{FRAC_PI_4, TAU};
use std::sync::LazyLock;

use strum::VariantArray;

use super::synth::{RATE, Seconds, Semitones, Wave, decay_per_sample, ease, frequency, samples_in};
use crate::host::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(super) enum Instrument {
    Guitar,
    Harp,
    Kalimba,
    Piano,
    Celesta,
    Flute,
    Horn,
    Marimba,
    Strings,
    Bass,
    Drum,
    Anvil,
}

struct Timbre {
    attack: Seconds,
    /// The time constant of the fade once the note is let go.
    release: Seconds,
    /// As a share of the frequency.
    vibrato: f32,
    layers: &'static [Layer],
}

struct Layer {
    /// Of the note's frequency. Near 1 it beats gently against its neighbour; far from a whole number it rings.
    ratio: f32,
    /// The time constant of the fade while the note is held.
    decay: Seconds,
    harmonics: &'static [f32],
}

const fn layer(ratio: f32, decay: Seconds, harmonics: &'static [f32]) -> Layer {
    Layer { ratio, decay, harmonics }
}

const fn struck(attack: Seconds, release: Seconds, layers: &'static [Layer]) -> Timbre {
    Timbre { attack, release, vibrato: 0.0, layers }
}

const BOWED: &[f32] = &[0.5, 0.24, 0.13, 0.07, 0.04, 0.02, 0.01];

const GUITAR: Timbre = struck(
    0.004,
    0.16,
    &[
        layer(1.0, 0.9, &[0.7, 0.26, 0.07]),
        layer(1.0006, 0.3, &[0.0, 0.2, 0.22, 0.12, 0.03, 0.05]),
        layer(1.002, 0.07, &[0.0, 0.0, 0.0, 0.06, 0.05, 0.06, 0.06, 0.04, 0.02, 0.01, 0.02, 0.015]),
    ],
);
const HARP: Timbre = struck(
    0.005,
    0.35,
    &[layer(1.0, 1.3, &[0.8, 0.14]), layer(1.0008, 0.28, &[0.1, 0.25, 0.14, 0.05, 0.03, 0.015])],
);
const KALIMBA: Timbre = struck(
    0.003,
    0.2,
    &[layer(1.0, 0.42, &[1.0, 0.07]), layer(4.0, 0.07, &[0.26]), layer(9.2, 0.018, &[0.09])],
);
const PIANO: Timbre = struck(
    0.006,
    0.22,
    &[
        layer(1.0, 1.5, &[0.5, 0.13, 0.03]),
        layer(1.0011, 0.6, &[0.35, 0.16, 0.08, 0.03]),
        layer(1.003, 0.13, &[0.0, 0.08, 0.08, 0.05, 0.03, 0.015]),
    ],
);
const CELESTA: Timbre = struck(
    0.003,
    0.5,
    &[layer(1.0, 1.1, &[0.75, 0.06]), layer(1.0022, 0.5, &[0.2, 0.12, 0.0, 0.07]), layer(5.4, 0.04, &[0.08])],
);
const FLUTE: Timbre = Timbre {
    attack: 0.07,
    release: 0.08,
    vibrato: 0.004,
    layers: &[layer(1.0, 3.0, &[0.56, 0.13, 0.06, 0.012, 0.008]), layer(1.0, 0.1, &[0.0, 0.1, 0.07])],
};
const HORN: Timbre = Timbre {
    attack: 0.05,
    release: 0.1,
    vibrato: 0.0015,
    layers: &[
        layer(1.0, 2.6, &[0.5, 0.3, 0.15, 0.06, 0.02]),
        layer(1.0015, 0.25, &[0.0, 0.08, 0.12, 0.08, 0.04]),
    ],
};
/// Its bars are cut so that the overtones are at four and ten times the note.
const MARIMBA: Timbre =
    struck(0.003, 0.2, &[layer(1.0, 0.26, &[1.15]), layer(4.0, 0.06, &[0.42]), layer(10.0, 0.014, &[0.07])]);
/// The first modes of a round skin.
const DRUM: Timbre = struck(
    0.003,
    0.12,
    &[
        layer(1.0, 0.12, &[1.0]),
        layer(1.59, 0.06, &[0.6]),
        layer(2.14, 0.04, &[0.4]),
        layer(2.92, 0.02, &[0.35, 0.2]),
    ],
);
/// The first modes of a free bar.
const ANVIL: Timbre = struck(0.002, 0.1, &[layer(1.0, 0.11, &[0.7]), layer(2.76, 0.06, &[0.4])]);
const STRINGS: Timbre = Timbre {
    attack: 0.9,
    release: 0.4,
    vibrato: 0.0012,
    layers: &[layer(0.9978, 9.0, &[0.25, 0.15, 0.09, 0.05, 0.03]), layer(1.0012, 9.0, BOWED)],
};
const BASS: Timbre = struck(
    0.012,
    0.12,
    &[layer(1.0, 1.4, &[0.85, 0.28, 0.06]), layer(1.0, 0.22, &[0.0, 0.2, 0.16, 0.07, 0.03])],
);

fn timbre(instrument: Instrument) -> &'static Timbre {
    match instrument {
        Instrument::Guitar => &GUITAR,
        Instrument::Harp => &HARP,
        Instrument::Kalimba => &KALIMBA,
        Instrument::Piano => &PIANO,
        Instrument::Celesta => &CELESTA,
        Instrument::Flute => &FLUTE,
        Instrument::Horn => &HORN,
        Instrument::Marimba => &MARIMBA,
        Instrument::Strings => &STRINGS,
        Instrument::Bass => &BASS,
        Instrument::Drum => &DRUM,
        Instrument::Anvil => &ANVIL,
    }
}

/// A power of two.
const TABLE: usize = 512;
const VIBRATO_RATE: f32 = 5.1;
/// A player lets a note settle before shaking it.
const VIBRATO_ONSET: Seconds = 0.6;
/// Pitch is worked out once for this many samples.
const BLOCK: usize = 64;
const INAUDIBLE: f32 = 1e-4;

/// One cycle, with its first sample repeated at the end for interpolation.
type Cycle = [f32; TABLE + 1];

fn cycle(layer: &Layer) -> Cycle {
    std::array::from_fn(|index| {
        let angle = TAU * (index % TABLE) as f32 / TABLE as f32;
        layer.harmonics.iter().zip(1_u8..).map(|(gain, n)| gain * (angle * f32::from(n)).sin()).sum()
    })
}

/// For each instrument in turn, one for each of its layers.
static CYCLES: LazyLock<Vec<Vec<Cycle>>> = LazyLock::new(|| {
    let cycles = |instrument| timbre(instrument).layers.iter().map(cycle).collect();
    Instrument::VARIANTS.iter().map(|&instrument| cycles(instrument)).collect()
});

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) instrument: Instrument,
    pub(super) pitch: Semitones,
    pub(super) held: Seconds,
    pub(super) gain: f32,
    /// From -1, left, to 1.
    pub(super) pan: f32,
}

struct Oscillator {
    cycle: &'static Cycle,
    /// A whole cycle wraps it round.
    phase: u32,
    /// In cycles.
    step: f32,
    level: f32,
    decay: f32,
}

/// A note in progress.
pub(super) struct ActiveNote {
    timbre: &'static Timbre,
    oscillators: Vec<Oscillator>,
    ears: Frame,
    age: usize,
    held: usize,
}

impl ActiveNote {
    pub(super) fn new(note: Note) -> Self {
        let timbre = timbre(note.instrument);
        let oscillator = |(layer, cycle): (&Layer, _)| Oscillator {
            cycle,
            phase: 0,
            step: frequency(note.pitch) * layer.ratio / RATE,
            level: note.gain,
            decay: decay_per_sample(layer.decay),
        };
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            timbre,
            oscillators: timbre
                .layers
                .iter()
                .zip(&CYCLES[note.instrument as usize])
                .map(oscillator)
                .collect(),
            ears: [left, right],
            age: 0,
            held: samples_in(note.held),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.oscillators.is_empty()
    }

    pub(super) fn add_to(&mut self, out: &mut [Frame]) {
        for block in out.chunks_mut(BLOCK) {
            let time = self.age as f32 / RATE;
            let shake = self.timbre.vibrato * ease(time / VIBRATO_ONSET) * (TAU * VIBRATO_RATE * time).sin();
            let damping = if self.age < self.held { 1.0 } else { decay_per_sample(self.timbre.release) };
            let mut mono = [0.0; BLOCK];
            for oscillator in &mut self.oscillators {
                oscillator.add_to(&mut mono[..block.len()], 1.0 + shake, damping);
            }
            let rise = 1.0 / (self.timbre.attack * RATE);
            for (frame, sample) in block.iter_mut().zip(mono) {
                let sample = sample * ease(self.age as f32 * rise);
                *frame = [frame[0] + sample * self.ears[0], frame[1] + sample * self.ears[1]];
                self.age += 1;
            }
            self.oscillators.retain(|oscillator| oscillator.level > INAUDIBLE);
        }
    }
}

impl Oscillator {
    fn add_to(&mut self, out: &mut [f32], bend: f32, damping: f32) {
        const ENTRY: u32 = u32::MAX / TABLE as u32 + 1;
        let step = (self.step * bend * u32::MAX as f32) as u32;
        let decay = self.decay * damping;
        for sample in out {
            let index = (self.phase / ENTRY) as usize;
            let within = (self.phase % ENTRY) as f32 / ENTRY as f32;
            let here = self.cycle[index];
            *sample += (here + (self.cycle[index + 1] - here) * within) * self.level;
            self.level *= decay;
            self.phase = self.phase.wrapping_add(step);
        }
    }
}

impl Instrument {
    /// One note for an effect, faded out by `length`.
    pub(super) fn wave(self, pitch: Semitones, length: Seconds) -> Wave {
        let mut frames = vec![[0.0; 2]; samples_in(length)];
        ActiveNote::new(Note { instrument: self, pitch, held: 0.0, gain: 1.0, pan: -1.0 })
            .add_to(&mut frames);
        let count = frames.len() as f32;
        Wave(frames.iter().enumerate().map(|(at, frame)| frame[0] * ease(1.0 - at as f32 / count)).collect())
    }
}
