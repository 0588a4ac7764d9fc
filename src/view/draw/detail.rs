//! How much of the scenery is drawn. Whatever matters to play is drawn at every level.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// As `Medium`, and without decor, facades, grass, most of the backdrop or large glows, and with coarser letters.
    Low,
    /// Without the stones in the ground, or motes.
    Medium,
    #[default]
    High,
}
