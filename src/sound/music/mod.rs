//! Music is played as it is needed, not looped: it starts at once, has no seam, and never repeats exactly.

mod pieces;
mod reverb;
mod score;

pub(super) use pieces::piece;
use reverb::Reverb;
use score::Piece;

use super::instrument::{ActiveNote, Note};
use super::synth::{Noise, Seconds, samples_in};
use crate::host::Frame;
use crate::math::sort_by;

const WETNESS: f32 = 0.25;
/// How late and how much louder or softer a note may be, as from a hand.
const LOOSENESS: Seconds = 0.014;
const UNEVENNESS: f32 = 0.12;

pub(super) struct Performance {
    piece: &'static Piece,
    /// The notes of this time through that are still to come, with the sample they start on; the next is last.
    coming: Vec<(usize, Note)>,
    /// Samples left in this time through.
    left: usize,
    sounding: Vec<ActiveNote>,
    reverb: Reverb,
    hand: Noise,
}

impl Performance {
    pub(super) fn new(piece: &'static Piece) -> Self {
        let reverb = Reverb::new(piece.ring, WETNESS);
        Self { piece, coming: Vec::new(), left: 0, sounding: Vec::new(), reverb, hand: Noise::new(1) }
    }

    pub(super) fn play(&mut self, count: usize) -> Vec<Frame> {
        let mut frames = vec![[0.0; 2]; count];
        let mut rest = &mut frames[..];
        while !rest.is_empty() {
            if self.left == 0 {
                self.start_again();
            }
            let now = samples_in(self.piece.length()) - self.left;
            while let Some((_, note)) = self.coming.pop_if(|(start, _)| *start <= now) {
                self.sounding.push(ActiveNote::new(note));
            }
            let until_next = self.coming.last().map_or(self.left, |(start, _)| start - now);
            let (span, later) = rest.split_at_mut(until_next.min(rest.len()));
            self.sounding.iter_mut().for_each(|note| note.add_to(span));
            self.sounding.retain(|note| !note.is_over());
            self.left -= span.len();
            rest = later;
        }
        self.reverb.add_to(&mut frames);
        frames
    }

    fn start_again(&mut self) {
        self.left = samples_in(self.piece.length());
        let by_hand = |(start, note): (Seconds, Note)| {
            let gain = note.gain * (1.0 + UNEVENNESS * self.hand.next());
            (samples_in(start + LOOSENESS * self.hand.next().abs()), Note { gain, ..note })
        };
        self.coming = self.piece.notes().into_iter().map(by_hand).collect();
        sort_by(&mut self.coming, |a, b| b.0.cmp(&a.0));
    }
}
