//! Turns frames of any length into whole ticks.

use crate::math::{Factor, Seconds, TICKS_PER_SECOND};

/// A longer frame is a stall. Catching up on it would play the game while the player could not.
pub(crate) const LONGEST_FRAME: Seconds = 0.1;
/// Frames that add up to a whole tick must not miss it by a rounding error.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TickClock {
    /// The part of a tick that has passed but not been played.
    owed: f64,
}

impl TickClock {
    /// How many ticks to play after a frame of `elapsed`, with the game running at `speed`.
    pub(crate) fn advance(&mut self, elapsed: Seconds, speed: Factor) -> u32 {
        // `max` before `min` also turns a NaN into zero.
        self.owed += (elapsed * speed).max(0.0).min(LONGEST_FRAME * speed) * f64::from(TICKS_PER_SECOND);
        let due = (self.owed + ROUNDING).floor();
        self.owed -= due;
        due as u32
    }

    /// How far the picture should be from the last world but one (0) to the last (1).
    pub(crate) fn blend(self) -> f64 {
        self.owed.max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in(frames: impl IntoIterator<Item = Seconds>, speed: Factor) -> u32 {
        let mut clock = TickClock::default();
        frames.into_iter().map(|frame| clock.advance(frame, speed)).sum()
    }

    #[test]
    fn a_minute_is_7200_ticks_at_any_frame_rate() {
        for rate in [30, 60, 75, 144, 240, 1000] {
            assert_eq!(ticks_in(vec![1.0 / f64::from(rate); 60 * rate as usize], 1.0), 7200, "at {rate}");
        }
        assert_eq!(ticks_in([0.001, 0.049, 0.007, 0.043].repeat(600), 1.0), 7200);
    }

    #[test]
    fn speed_scales_the_ticks() {
        assert_eq!(ticks_in([1.0 / 60.0; 60], 0.5), 60);
        assert_eq!(ticks_in([1.0 / 30.0; 30], 4.0), 480);
        assert_eq!(ticks_in([1.0 / 60.0; 60], 0.0), 0);
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        let mut clock = TickClock::default();
        assert_eq!(clock.advance(10.0, 1.0), 12);
        assert_eq!(clock.advance(1.0 / 60.0, 1.0), 2);
    }

    #[test]
    fn a_clock_that_runs_backwards_or_breaks_plays_nothing() {
        assert_eq!(ticks_in([-5.0, f64::NAN, 1.0 / 60.0], 1.0), 2);
    }

    #[test]
    fn ticks_and_blend_add_up_to_the_time_that_passed() {
        let mut clock = TickClock::default();
        let mut ticks = 0;
        for frame in 1..=1000 {
            ticks += clock.advance(1.0 / 144.0, 1.0);
            let shown = f64::from(ticks) + clock.blend();
            assert!((shown - f64::from(frame) * 120.0 / 144.0).abs() < 1e-5);
        }
    }
}
