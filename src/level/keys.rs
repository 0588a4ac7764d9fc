//! The keys of a level file.

use serde::{Deserialize, Serialize};

use crate::config::ConfigOverlay;
use crate::file::{Declared, Kind, choice, params};
use crate::math::{Bounds, Factor, Seconds, Speed, Tiles, Vector, vector};
use crate::theme::Theme;

params! {
    struct LevelKeys {
        /// What level select calls it. Left out, the file's name.
        name: Option<String> as cosmetic where 0..=200,
        /// Palette, backdrop and music. Left out, the harbour.
        theme: Theme = default as cosmetic,
        /// How far the evening has gone: the sun sinks, or the moon climbs. Left out, 0.
        lateness: Factor = default as cosmetic in 0.0..=1.0,
        /// The tiles, top row first, between ''' and '''.
        map: String,
        /// The moves that the level is built to need.
        features: Vec<Feature> = default as cosmetic where 0..=16,
        /// The times to beat.
        medals: Option<Medals> as cosmetic,
        /// Convex polygons, for ramps of any angle.
        solid: Vec<Solid> = default where 0..=4096,
        /// Moving platforms.
        platform: Vec<Platform> = default where 0..=1024,
        /// Throws the player to a target.
        launcher: Vec<Launcher> = default where 0..=1024,
        /// Throws the player and props by height and length.
        pad: Vec<Pad> = default where 0..=1024,
        /// A deadly creature that hops from point to point, there and back.
        hopper: Vec<Hopper> = default where 0..=1024,
        /// Carries a glider.
        wind: Vec<Wind> = default where 0..=1024,
        /// A loose rigid body. It never changes play.
        prop: Vec<Prop> = default as cosmetic where 0..=256,
        /// Words in the level.
        sign: Vec<Sign> = default as cosmetic where 0..=1024,
        /// A wall or girder drawn behind the play. Nothing touches it.
        facade: Vec<Facade> = default as cosmetic where 0..=1024,
        /// An overlay on the config, for this level alone.
        config: Option<ConfigOverlay> as cosmetic,
    }

    #[derive(Copy)]
    struct Medals {
        /// Finishing within this earns gold.
        gold: Seconds in 0.01..=86400.0,
        /// Within this, silver.
        silver: Seconds in 0.01..=86400.0,
        /// Within this, bronze.
        bronze: Seconds in 0.01..=86400.0,
    }

    struct Solid {
        /// Its corners in order, either way round.
        points: Vec<Vector> where 3..=64,
    }

    struct Platform {
        /// Its width and height.
        size: Vector,
        /// Where the middle of its top goes, there and back. One point stands still.
        path: Vec<Vector> where 1..=256,
        /// Its speed along the path.
        speed: Speed in 0.0..=200.0,
        /// Its rest at each end. Left out, none.
        wait: Seconds = default in 0.0..=3600.0,
        /// Whether it is solid only from above, and lets the rope through. Left out, false.
        one_way: bool = default,
    }

    #[derive(Copy)]
    struct Launcher {
        /// Where it stands.
        at: Vector,
        /// Where the player's feet come down.
        to: Vector,
        /// The straight-line distance over the time of flight. Slower arcs higher.
        speed: Speed in 0.1..=1000.0,
    }

    #[derive(Copy)]
    struct Pad {
        /// The middle of its base. It is one tile wide.
        at: Vector,
        /// Height of the throw.
        height: Tiles in 0.01..=1000.0,
        /// Distance to the landing on level ground; negative is to the left.
        length: Tiles in -4096.0..=4096.0,
    }

    struct Hopper {
        /// Where its feet land.
        path: Vec<Vector> where 1..=256,
        /// The straight-line distance of a hop over its time. Slower hops higher.
        speed: Speed in 0.1..=200.0,
    }

    #[derive(Copy)]
    struct Wind {
        /// Its bottom-left corner and its size.
        area: Area,
        /// Added to a glider's own velocity, in tiles/s.
        velocity: Vector,
    }

    #[derive(Copy)]
    struct Prop {
        /// The middle of its base.
        at: Vector,
        /// Heavier props shove lighter ones aside. Left out, 1.
        mass: Option<Factor> in 0.001..=1000000.0,
    }

    struct Sign {
        /// The middle of its base.
        at: Vector,
        /// What it says. {left}, {right}, {up}, {down}, {jump}, {glide}, {rope} and {retry} show the bound control.
        text: String where 0..=1000,
    }

    struct Facade {
        /// Its corners in order. It may be dented.
        points: Vec<Vector> where 3..=64,
        /// What it is built of. Left out, masonry.
        material: Material = default,
    }
}

impl Solid {
    /// Whether `point` is strictly inside.
    pub(crate) fn holds(&self, point: Vector) -> bool {
        let sides = self.points.iter().zip(self.points.iter().cycle().skip(1));
        let mut turns = sides.map(|(&a, &b)| (b - a).perp_dot(point - a));
        turns.clone().all(|turn| turn > 0.0) || turns.all(|turn| turn < 0.0)
    }
}

/// x, y, width and height.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Area(pub(crate) [f64; 4]);

impl Area {
    pub(crate) fn bounds(self) -> Bounds {
        let [x, y, width, height] = self.0;
        Bounds { min: vector(x, y), max: vector(x + width, y + height) }
    }
}

impl Declared for Area {
    const KIND: Kind = Kind::Numbers(&["x", "y", "width", "height"]);
}

choice! {
    #[derive(Default)]
    enum Material { #[default] Masonry = "masonry", Boards = "boards", Lattice = "lattice", Sailcloth = "sailcloth", }

    /// A move that a config can switch off.
    enum Feature { DoubleJump = "double_jump", Glide = "glide", Wall = "wall", Rope = "rope", LongJump = "long_jump", }
}
