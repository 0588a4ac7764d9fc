//! Chooses how much is drawn: what the player has set, or less and less while frames come too slowly.

use crate::math::Seconds;
use crate::run::save::Quality;
use crate::view::Detail;

/// A longer frame is slow. A phone that saves power gives 30 a second, however little is drawn.
const SLOW: Seconds = 1.0 / 27.0;
/// Frames are judged in runs of at least this long and this many, so that one stall counts for little.
const RUN: Seconds = 2.0;
const FEWEST_FRAMES: u32 = 8;

#[derive(Default)]
pub(super) struct Governor {
    detail: Detail,
    is_automatic: bool,
    run: Run,
}

#[derive(Default)]
struct Run {
    seconds: Seconds,
    frames: u32,
    slow_frames: u32,
}

impl Governor {
    pub(super) fn detail(&self) -> Detail {
        self.detail
    }

    /// Call once a frame, with its length unless the game was resting. It never raises the detail by itself, which
    /// would flicker on a machine at the edge.
    pub(super) fn observe(&mut self, quality: Quality, frame: Option<Seconds>) {
        let detail = match quality {
            Quality::Auto if self.is_automatic => {
                return frame.into_iter().for_each(|frame| self.count(frame));
            }
            Quality::Auto | Quality::High => Detail::High,
            Quality::Medium => Detail::Medium,
            Quality::Low => Detail::Low,
        };
        *self = Self { detail, is_automatic: quality == Quality::Auto, run: Run::default() };
    }

    fn count(&mut self, frame: Seconds) {
        let run = &mut self.run;
        run.seconds += frame;
        run.frames += 1;
        run.slow_frames += u32::from(frame > SLOW);
        if run.seconds < RUN || run.frames < FEWEST_FRAMES {
            return;
        }
        if run.slow_frames * 2 > run.frames {
            self.detail = if self.detail == Detail::High { Detail::Medium } else { Detail::Low };
        }
        self.run = Run::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(governor: &mut Governor, quality: Quality, frames: usize, each: Option<Seconds>) -> Detail {
        (0..frames).for_each(|_| governor.observe(quality, each));
        governor.detail()
    }

    #[test]
    fn slow_frames_lower_it_a_step_every_two_seconds_until_the_player_chooses() {
        let mut governor = Governor::default();
        let slow = Some(1.0 / 16.0);
        assert_eq!(after(&mut governor, Quality::Auto, 32, slow), Detail::High);
        assert_eq!(after(&mut governor, Quality::Auto, 32, slow), Detail::Medium);
        assert_eq!(after(&mut governor, Quality::Auto, 99, slow), Detail::Low);
        assert_eq!(after(&mut governor, Quality::Auto, 999, Some(0.001)), Detail::Low);
        assert_eq!(after(&mut governor, Quality::High, 999, slow), Detail::High);
    }

    #[test]
    fn a_stall_a_rest_or_a_steady_thirty_lowers_nothing() {
        let mut governor = Governor::default();
        for (frames, each) in [(3, Some(5.0)), (999, Some(1.0 / 30.0)), (999, None)] {
            assert_eq!(after(&mut governor, Quality::Auto, frames, each), Detail::High);
        }
    }
}
