//! How a piece is written down, and how that becomes timed notes.

use crate::sound::instrument::{Instrument, Note};
use crate::sound::synth::{Seconds, Semitones};

/// Written in C major or A minor, and played in `key`.
pub(in crate::sound) struct Piece {
    pub(in crate::sound) key: Semitones,
    pub(super) step: Seconds,
    /// What plays the figure.
    pub(super) accompanist: Instrument,
    /// For each step of a bar, a note of the chord counted up from the bass as 0, or `.` for none.
    pub(super) figure: &'static str,
    /// For each step of a bar, `D` for the drum, `d` for a light stroke, `a` for the anvil or `.` for none. It may be empty.
    pub(super) beat: &'static str,
    /// How long the room rings.
    pub(super) ring: Seconds,
    pub(super) sections: &'static [Section],
}

pub(super) struct Section {
    /// One name from [`CHORDS`] for each bar.
    pub(super) chords: &'static str,
    /// Bars split by `|`. `E5:3` lasts three steps, `E5` one, and `-` is a rest.
    pub(super) tune: Option<(Instrument, &'static str)>,
    pub(super) strings: bool,
}

/// Voiced from the bass up.
const CHORDS: [(&str, [&str; 5]); 12] = [
    ("C", ["C3", "G3", "C4", "E4", "G4"]),
    ("Cadd9", ["C3", "G3", "D4", "E4", "G4"]),
    ("C/E", ["E2", "G3", "C4", "E4", "G4"]),
    ("Dm7", ["D3", "F3", "A3", "C4", "F4"]),
    ("Em", ["E2", "E3", "G3", "B3", "E4"]),
    ("F", ["F2", "F3", "A3", "C4", "F4"]),
    ("Fmaj7", ["F2", "F3", "A3", "C4", "E4"]),
    ("G", ["G2", "G3", "B3", "D4", "G4"]),
    ("Gsus", ["G2", "G3", "C4", "D4", "G4"]),
    ("G/B", ["B2", "G3", "B3", "D4", "G4"]),
    ("Am7", ["A2", "G3", "C4", "E4", "A4"]),
    ("Am9", ["A2", "E3", "C4", "E4", "B4"]),
];

const TUNE_GAIN: f32 = 0.115;
const FIGURE_GAIN: f32 = 0.06;
const BASS_GAIN: f32 = 0.06;
const STRINGS_GAIN: f32 = 0.021;
const DRUM_GAIN: f32 = 0.11;
const ANVIL_GAIN: f32 = 0.028;

fn pitch(name: &str) -> Semitones {
    let &[letter, octave] = name.as_bytes() else { panic!("`{name}` is not a note") };
    let degree = b"C.D.EF.G.A.B".iter().position(|&known| known == letter).expect("a letter from A to G");
    degree as f32 + 12.0 * (f32::from(octave) - f32::from(b'4'))
}

fn chord(name: &str) -> [Semitones; 5] {
    CHORDS.iter().find(|(known, _)| *known == name).expect("a chord in the table").1.map(pitch)
}

/// Each note or rest of a bar, with its length in steps.
fn read_bar(bar: &str) -> impl Iterator<Item = (Option<Semitones>, u8)> {
    bar.split_whitespace().map(|word| {
        let (name, steps) = word.split_once(':').unwrap_or((word, "1"));
        ((name != "-").then(|| pitch(name)), steps.parse().expect("a number of steps"))
    })
}

impl Piece {
    fn bar(&self) -> Seconds {
        self.step * self.figure.len() as f32
    }

    pub(in crate::sound) fn length(&self) -> Seconds {
        let bars: usize = self.sections.iter().map(|section| section.chords.split_whitespace().count()).sum();
        self.bar() * bars as f32
    }

    /// Every note with its start.
    pub(super) fn notes(&self) -> Vec<(Seconds, Note)> {
        let mut notes = Vec::new();
        let mut start = 0.0;
        for section in self.sections {
            if let Some((instrument, tune)) = section.tune {
                self.write_tune(start, instrument, tune, &mut notes);
            }
            for name in section.chords.split_whitespace() {
                self.write_bar(start, chord(name), section.strings, &mut notes);
                self.write_beat(start, &mut notes);
                start += self.bar();
            }
        }
        notes.iter_mut().for_each(|(_, note)| note.pitch += self.key);
        notes
    }

    fn write_tune(
        &self,
        mut at: Seconds,
        instrument: Instrument,
        tune: &str,
        notes: &mut Vec<(Seconds, Note)>,
    ) {
        for (pitch, steps) in tune.split('|').flat_map(read_bar) {
            let held = self.step * f32::from(steps);
            // Passing notes are played more lightly.
            let gain = TUNE_GAIN * if steps == 1 { 0.78 } else { 1.0 };
            notes.extend(pitch.map(|pitch| (at, Note { instrument, pitch, held, gain, pan: 0.12 })));
            at += held;
        }
    }

    fn write_beat(&self, start: Seconds, notes: &mut Vec<(Seconds, Note)>) {
        for (step, stroke) in self.beat.chars().enumerate() {
            let struck = |instrument, name, gain, pan| Note {
                instrument,
                pitch: pitch(name),
                held: self.step,
                gain,
                pan,
            };
            let note = match stroke {
                'D' => struck(Instrument::Drum, "A2", DRUM_GAIN, 0.0),
                'd' => struck(Instrument::Drum, "D3", DRUM_GAIN * 0.5, -0.25),
                'a' => struck(Instrument::Anvil, "A5", ANVIL_GAIN, 0.5),
                _ => continue,
            };
            notes.push((start + self.step * step as f32, note));
        }
    }

    fn write_bar(
        &self,
        start: Seconds,
        chord: [Semitones; 5],
        strings: bool,
        notes: &mut Vec<(Seconds, Note)>,
    ) {
        let bar = self.bar();
        let whole_bar =
            |instrument, pitch, gain, pan| (start, Note { instrument, pitch, held: bar, gain, pan });
        notes.push(whole_bar(Instrument::Bass, chord[0], BASS_GAIN, 0.0));
        if strings {
            let seats = chord[1..4].iter().zip([0.6, -0.6, 0.3]);
            notes.extend(seats.map(|(&pitch, pan)| whole_bar(Instrument::Strings, pitch, STRINGS_GAIN, pan)));
        }
        for (step, place) in self.figure.chars().enumerate() {
            let Some(place) = place.to_digit(5) else { continue };
            let offset = self.step * step as f32;
            let note = Note {
                instrument: self.accompanist,
                pitch: chord[place as usize],
                // It rings until the harmony changes.
                held: bar - offset,
                gain: FIGURE_GAIN * if step % 3 == 0 { 1.0 } else { 0.75 },
                pan: -0.55 + 0.18 * place as f32,
            };
            notes.push((start + offset, note));
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::sound::music::piece;
    use crate::sound::synth::frequency;
    use crate::theme::Music;

    #[test]
    fn the_a_above_middle_c_is_440_hertz() {
        assert!((frequency(pitch("A4")) - 440.0).abs() < 0.01);
    }

    #[test]
    fn every_tune_fills_its_bars_exactly() {
        for piece in Music::VARIANTS.iter().copied().map(piece) {
            assert!([0, piece.figure.len()].contains(&piece.beat.len()), "{}", piece.beat);
            for section in piece.sections {
                let Some((_, tune)) = section.tune else { continue };
                assert_eq!(tune.split('|').count(), section.chords.split_whitespace().count(), "{tune}");
                for bar in tune.split('|') {
                    let steps: u8 = read_bar(bar).map(|(_, steps)| steps).sum();
                    assert_eq!(usize::from(steps), piece.figure.len(), "{bar}");
                }
            }
        }
    }
}
