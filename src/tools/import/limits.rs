//! How much a map may hold. `docs/import.md` states each of these.

/// Of XML elements, or of the JSON objects that are read.
pub(super) const DEEPEST: usize = 24;
pub(super) const MOST_ELEMENTS: usize = 1_000_000;
/// The attributes or keys of one element.
pub(super) const MOST_ATTRIBUTES: usize = 128;
pub(super) const MOST_LAYERS: usize = 1024;
/// Of all layers together, as unpacked.
pub(super) const MOST_CELLS: usize = 8_000_000;
pub(super) const MOST_OBJECTS: usize = 100_000;
pub(super) const MOST_CORNERS_OF_A_SHAPE: usize = 1024;
pub(super) const MOST_CORNERS: usize = 2_000_000;
/// Tiles that the imported cells and shapes cover, counting each overlap again.
pub(super) const MOST_COVERED: usize = 64_000_000;
pub(super) const MOST_LINKED_FILES: usize = 1024;
pub(super) const MOST_LINKED_BYTES: usize = 64 << 20;
/// Any position or size, in pixels or cells. Two of them still add up within an `i32`.
pub(super) const LARGEST_NUMBER: f64 = 1e9;
/// A longer name is cut short. It is also the longest that a level may have.
pub(super) const LONGEST_NAME: usize = 200;

/// A limit that many parts of a map draw on together.
pub(super) struct Allowance {
    limit: usize,
    used: usize,
    what: &'static str,
}

impl Allowance {
    pub(super) fn new(limit: usize, what: &'static str) -> Self {
        Self { limit, used: 0, what }
    }

    /// Uses some of it, or gives the message that says it is used up.
    pub(super) fn spend(&mut self, amount: usize) -> Result<(), String> {
        self.used = self.used.saturating_add(amount);
        if self.used > self.limit {
            return Err(format!("the map is over the limit of {} {}", self.limit, self.what));
        }
        Ok(())
    }
}

/// The remedy for a map that is over a limit.
pub(super) const SPLIT_IT: &str = "delete what the level does not need, or split it into smaller maps";
