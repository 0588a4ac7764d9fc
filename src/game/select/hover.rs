//! Tells a pointer that has come to a lantern from one that is crossing it on the way to the card.

use macroquad::math::Vec2;

/// A pointer that stays this close to one place is at rest.
const TREMOR: f32 = 6.0;
/// Seconds at rest that pick a lantern out.
const DWELL: f32 = 0.1;
/// The same, for a pointer that is heading down from the lantern already picked.
const DWELL_IN_PASSING: f32 = 0.7;

#[derive(Default)]
pub(super) struct Hover {
    /// The lantern under the pointer, until it is picked.
    place: Option<usize>,
    rest: Vec2,
    rested_for: f32,
    /// Whether the pointer has been among the lanterns ever since it was on the picked one.
    came_from_picked: bool,
    descending: bool,
}

impl Hover {
    pub(super) fn place(&self) -> Option<usize> {
        self.place
    }

    pub(super) fn move_to(&mut self, at: Vec2, place: Option<usize>, picked: usize) {
        self.came_from_picked = place == Some(picked) || (self.came_from_picked && place.is_some());
        self.place = place.filter(|&place| place != picked);
        if at.distance(self.rest) > TREMOR {
            self.descending = at.y > self.rest.y;
            self.rest = at;
            self.rested_for = 0.0;
        }
    }

    /// Lets time pass, and gives a lantern once the pointer has settled on it.
    pub(super) fn pick(&mut self, elapsed: f32) -> Option<usize> {
        self.rested_for += elapsed;
        let dwell = if self.came_from_picked && self.descending { DWELL_IN_PASSING } else { DWELL };
        let picked = self.place.take_if(|_| self.rested_for > dwell)?;
        self.came_from_picked = true;
        Some(picked)
    }
}
