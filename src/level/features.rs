//! What a level is built to need, and the level with such a machine taken out.

use super::{Level, Platform, Ring, Tile, Windlass};
use crate::file::choice;

choice! {
    /// A move that a config can switch off, or a kind of machine.
    #[derive(strum::VariantArray)]
    enum Feature {
        DoubleJump = "double_jump",
        Glide = "glide",
        Wall = "wall",
        Rope = "rope",
        LongJump = "long_jump",
        Platform = "platform",
        Ring = "ring",
        Switch = "switch",
        Windlass = "windlass",
        Crumble = "crumble",
        Refill = "refill",
        Launcher = "launcher",
        Pad = "pad",
        Wind = "wind",
    }
}

impl Level {
    /// The same level with every machine of this kind taken out. None if `feature` is a move.
    ///
    /// Gates stay, since taking one out would open the way. A windlass leaves a plain ring, so that only the winding goes.
    pub(crate) fn without(&self, feature: Feature) -> Option<Self> {
        let mut level = self.clone();
        let keys = &mut level.keys;
        match feature {
            Feature::DoubleJump | Feature::Glide | Feature::Wall | Feature::Rope | Feature::LongJump => {
                return None;
            }
            Feature::Platform => keys.platform.retain(is_a_gate),
            Feature::Ring => keys.ring.clear(),
            Feature::Switch => keys.switch.clear(),
            Feature::Windlass => keys.ring.extend(keys.windlass.drain(..).map(plain_ring)),
            Feature::Crumble => level.map.erase(Tile::Crumble),
            Feature::Refill => level.map.erase(Tile::Refill),
            Feature::Launcher => keys.launcher.clear(),
            Feature::Pad => keys.pad.clear(),
            Feature::Wind => keys.wind.clear(),
        }
        level.identity = super::identity::identity(&level.keys, &level.map);
        Some(level)
    }
}

fn is_a_gate(platform: &Platform) -> bool {
    platform.signal.is_some()
}

fn plain_ring(windlass: Windlass) -> Ring {
    let path = vec![windlass.at.to_array().to_vec()];
    let keys = toml::Table::from_iter([("path".to_owned(), path.into())]);
    crate::file::typed(keys).expect("a ring needs only a point")
}
