//! The keys of a backdrop layer that shows one of the game's own pictures.

use super::colour::Blend;
use crate::file::{Fault, KeyPath, choice, params};
use crate::math::{Factor, Tiles, Vector, vector};

params! {
    struct PictureLayer {
        /// A PNG file, by its path from the game's folder.
        picture: String where 0..=200,
        /// Its bottom left corner. Left out, the level's own.
        at: Vector = default,
        /// Left out, it keeps the picture's shape.
        width: Option<Tiles> in 0.1..=10000.0,
        /// Left out, it keeps the picture's shape, or with no `width` it is as high as the screen.
        height: Option<Tiles> in 0.1..=10000.0,
        /// 0 stands still on the screen, and 1 moves with the level. Left out, 0.
        parallax: Factor = default in 0.0..=1.0,
        /// The same for up and down. Left out, `parallax`.
        vertical_parallax: Option<Factor> in 0.0..=1.0,
        /// The ways in which it repeats. Left out, across.
        repeat: Repeat = default,
        /// Which of its top and bottom rows go on for ever. Left out, neither.
        extend: Extend = default,
        /// Its own motion, in tiles a second.
        drift: Vector = default,
        /// Left out, 1.
        opacity: Option<Factor> in 0.0..=1.0,
        /// What its colours are multiplied by.
        tint: Option<Blend>,
        /// Whether its pixels are drawn as sharp squares.
        pixelated: bool = default,
    }
}

choice! {
    #[derive(Default)]
    enum Repeat { #[default] Across = "across", Vertically = "vertically", Both = "both", None = "none", }

    #[derive(Default)]
    enum Extend { #[default] None = "none", Down = "down", Up = "up", Both = "both", }
}

impl Repeat {
    pub(crate) fn across(self) -> bool {
        matches!(self, Self::Across | Self::Both)
    }

    pub(crate) fn vertically(self) -> bool {
        matches!(self, Self::Vertically | Self::Both)
    }
}

impl Extend {
    pub(crate) fn down(self) -> bool {
        matches!(self, Self::Down | Self::Both)
    }

    pub(crate) fn up(self) -> bool {
        matches!(self, Self::Up | Self::Both)
    }
}

impl PictureLayer {
    /// How much of a layer of parallax 0 the screen shows, from bottom to top.
    pub(crate) const SCREEN_HEIGHT: Tiles = 19.0;

    /// Its size in tiles, when its picture is `aspect` times as wide as it is high.
    pub(crate) fn size(&self, aspect: f64) -> Vector {
        let height = self.height.or(self.width.map(|width| width / aspect)).unwrap_or(Self::SCREEN_HEIGHT);
        vector(self.width.unwrap_or(height * aspect), height)
    }

    /// Keys that contradict each other, in the layer at `path`.
    pub(super) fn faults(&self, path: &KeyPath) -> Vec<Fault> {
        let mut faults = Vec::new();
        if self.extend != Extend::None && self.repeat.vertically() {
            let key = path.key("extend");
            let message =
                format!("`{key}` is set, but a picture that repeats vertically has no top or bottom");
            faults.push(Fault::new(key, message, "remove `extend`, or write `repeat = \"across\"`"));
        }
        let escapes_across = self.drift.x != 0.0 && !self.repeat.across();
        let escapes_vertically = self.drift.y != 0.0 && !self.repeat.vertically();
        if escapes_across || escapes_vertically {
            let key = path.key("drift");
            let message = format!("`{key}` would carry the picture away for good");
            faults.push(Fault::new(key, message, "let it drift only in a direction that `repeat` names"));
        }
        faults
    }
}
