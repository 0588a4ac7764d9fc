//! Sums turns of the wheel into the steps of a menu.

/// After a step, a trackpad is not heard for this long, so that one swipe does not race through a menu.
const REST: f32 = 0.3;
/// Part of a notch is forgotten after this long.
const MEMORY: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wheel {
    notches: f32,
    still_for: f32,
    rest_left: f32,
}

impl Wheel {
    pub(super) fn pass(&mut self, elapsed: f32) {
        self.rest_left -= elapsed;
        self.still_for += elapsed;
    }

    /// Whether this turn completes a step, which then goes the same way.
    pub(super) fn steps(&mut self, notches: f32) -> bool {
        // A wheel that clicks gives whole notches, and each of those is meant.
        if self.rest_left > 0.0 && notches.fract() != 0.0 {
            return false;
        }
        if self.still_for > MEMORY || self.notches * notches < 0.0 {
            self.notches = 0.0;
        }
        self.still_for = 0.0;
        self.notches += notches;
        let steps = self.notches.abs() >= 1.0;
        if steps {
            *self = Self { rest_left: REST, ..Self::default() };
        }
        steps
    }
}
