//! The keys of a theme's file.

use super::colour::{Blend, Rgb};
use super::layer::PictureLayer;
use super::list::{BackdropName, BuiltInTheme};
use crate::file::{choice, params};
use crate::math::Factor;

params! {
    struct ThemeKeys {
        /// The built-in theme that gives every key that is left out.
        base: Option<BuiltInTheme>,
        /// What is painted behind the level.
        backdrop: BackdropName,
        /// Whether specks of light drift in front of the backdrop.
        motes: bool,
        /// The piece that plays.
        music: Music,
        /// How a solid moving platform is drawn.
        platform: PlatformStyle,
        /// The colour of the menus' highlight, of flags, and of the parts of machines that throw or bolt.
        accent: Rgb,
        /// What the menus' dark cards lean towards.
        menu_tint: Rgb,
        /// The sky's colours. A level's `lateness` mixes between the two sets.
        sky: Sky,
        /// The land's colours.
        land: LandColours,
        /// What solid ground is made of.
        terrain: TerrainStyle,
        /// What stands on the ground and hangs from it.
        decor: DecorStyle,
        /// The colours of facades. Sailcloth takes its own from the sky.
        facade: FacadeColours,
        /// What lies below the map.
        depths: DepthsStyle,
        /// The hero's colours.
        hero: HeroColours,
        /// The game's own pictures in the backdrop, from far to near.
        layer: Vec<PictureLayer> = default where 0..=16,
    }

    #[derive(Copy)]
    struct HeroColours {
        /// The face.
        skin: Rgb,
        /// The blush on it.
        cheeks: Rgb,
        /// The shirt, with its sleeves and mittens.
        shirt: Rgb,
        /// The cap, the trousers and the stripes of the shirt.
        wool: Rgb,
        /// The boots.
        boots: Rgb,
        /// The scarf while an air jump is left, and the refills that give one back.
        scarf: Rgb,
        /// The scarf with none left. Much darker or lighter, so that the change shows without colour too.
        spent_scarf: Rgb,
    }

    struct Sky {
        /// At a lateness of 0.
        early: SkyColours,
        /// At a lateness of 1.
        late: SkyColours,
    }

    struct SkyColours {
        /// The top of the sky.
        zenith: Rgb,
        /// The middle of the sky, and the haze that far things fade into.
        haze: Rgb,
        /// The band of sky under the haze.
        blush: Rgb,
        /// The bottom of the sky, and the world's light.
        horizon: Rgb,
    }

    struct LandColours {
        /// The inside of the terrain; dark enough to carry cream text.
        ground: Rgb,
        /// The terrain near its surface.
        stone: Rgb,
        /// The lit top edge, where it is grass or marble.
        turf: Rgb,
        /// Whatever is built of wood: platforms, machines, crates and signs.
        timber: Rgb,
    }

    struct TerrainStyle {
        /// What the ground is where no facade covers it.
        material: GroundMaterial,
        /// How ground of stone is laid.
        stonework: Stonework,
        /// The colour of ground of stone.
        stonework_colour: Blend,
        /// Whether its stones have cracks and glowing signs.
        weathered: bool,
        /// What a floor of stone is topped with.
        stone_top: Topping,
        /// What a floor of earth is topped with.
        earth_top: Topping,
        /// The colour of a top of planks.
        planks: Blend,
    }

    struct DecorStyle {
        /// What stands where there are four tiles of headroom.
        tall: TallDecor,
        /// What stands between. Only the first is put at the end of a floor, so it should be narrow.
        low: Vec<LowDecor> where 1..=16,
        /// Whether those keep to the open air and natural ground, as plants do.
        outdoors_only: bool,
        /// The share of stores that are sacks. The rest are barrels.
        sack_share: Factor in 0.0..=1.0,
        /// What hangs from a ceiling that is not timber.
        hanging: HangingDecor,
        /// The share of ceiling tiles that have a vine, if vines are what hangs.
        vine_share: Factor in 0.0..=1.0,
        /// The colour of those vines.
        vine_colour: Blend,
    }

    struct FacadeColours {
        /// A wall of stone.
        masonry: Blend,
        /// A wall of wood.
        boards: Blend,
        /// A girder.
        lattice: Blend,
    }

    struct DepthsStyle {
        /// The shape of the surface.
        surface: DepthsSurface,
        /// The top of the far row of waves or billows.
        far: Blend,
        /// The top of the near row.
        near: Blend,
        /// The colour that both sink into.
        deep: Blend,
        /// The line along each crest.
        foam: Blend,
    }
}

choice! {
    /// Each is a score in `sound/music/pieces.rs`.
    #[derive(Default, strum::VariantArray)]
    enum Music { #[default] BoatSong = "boat_song", WalkingTune = "walking_tune", Nocturne = "nocturne", }

    enum PlatformStyle { Deck = "deck", DriftingStone = "drifting_stone", }

    enum GroundMaterial { Stone = "stone", Earth = "earth", }

    /// Bricks are half a tile high, and blocks a whole one.
    enum Stonework { Bricks = "bricks", Blocks = "blocks", }

    enum Topping { Planks = "planks", Grass = "grass", Marble = "marble", }

    enum TallDecor { StreetLamp = "street_lamp", Tree = "tree", Column = "column", }

    enum LowDecor {
        Bollard = "bollard", Barrels = "barrels", Railing = "railing",
        Flowers = "flowers", Bush = "bush", Fence = "fence",
        Moonflowers = "moonflowers", Rubble = "rubble", Balustrade = "balustrade",
    }

    enum HangingDecor { Lanterns = "lanterns", Vines = "vines", }

    enum DepthsSurface { Waves = "waves", Billows = "billows", }
}
