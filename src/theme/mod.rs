//! How a world looks and sounds.

use crate::file::choice;

choice! {
    #[derive(Default)]
    enum Theme { #[default] Harbour = "harbour", Valley = "valley", Ruins = "ruins", }

    /// How a solid moving platform is drawn.
    enum PlatformStyle { Deck = "deck", DriftingStone = "drifting_stone", }
}
