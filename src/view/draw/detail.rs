//! How much of the scenery is drawn. Whatever matters to play is drawn at every level.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// As `Medium`, and without decor, the grain of facades, the nearer backdrop or large glows.
    Low,
    /// Without the stones in the ground, or motes.
    Medium,
    #[default]
    High,
}
