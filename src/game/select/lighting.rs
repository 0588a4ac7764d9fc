//! The moment after a world is first finished, when its page lights up before the player's eyes.

/// Seconds.
const BEGINS_AT: f32 = 0.5;
const LIT_AT: f32 = 2.3;
const OVER_AT: f32 = 3.8;

pub(super) struct Lighting {
    /// The level that ended the world.
    pub(super) end: String,
    /// The level to turn to afterwards, unless the player has gone elsewhere.
    pub(super) onward: Option<String>,
    age: f32,
}

impl Lighting {
    pub(super) fn new(end: &str, onward: Option<String>) -> Self {
        Self { end: end.to_owned(), onward, age: 0.0 }
    }

    /// Lets time pass, and says whether the first light came on in it.
    pub(super) fn advance(&mut self, elapsed: f32) -> bool {
        let begins = (self.age..self.age + elapsed).contains(&BEGINS_AT);
        self.age += elapsed;
        begins
    }

    /// From 0 to 1.
    pub(super) fn share(&self) -> f32 {
        ((self.age - BEGINS_AT) / (LIT_AT - BEGINS_AT)).clamp(0.0, 1.0)
    }

    pub(super) fn is_over(&self) -> bool {
        self.age >= OVER_AT
    }
}
