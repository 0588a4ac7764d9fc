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
        /// Whether motes drift in front of the backdrop.
        motes: bool,
        /// What those motes are.
        mote_style: MoteStyle,
        /// The piece that plays.
        music: Music,
        /// How a solid moving platform is drawn.
        platform: PlatformStyle,
        /// What follows a tide's front.
        tide: TideStyle,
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
        /// What slick ground is made of.
        slick: SlickStyle,
        /// What stands on the ground and hangs from it.
        decor: DecorStyle,
        /// The colours of facades, and what is on their walls. Sailcloth takes its colour from the sky.
        facade: FacadeStyle,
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
        /// What a floor of earth, strata or crags is topped with.
        earth_top: Topping,
        /// The colour of a top of planks.
        planks: Blend,
        /// The colour of crystals, and of the ore in strata.
        ore: Blend,
        /// How much of the world's light falls on ceilings from below.
        underlight: Factor in 0.0..=1.0,
    }

    struct SlickStyle {
        /// Its colour at the surface.
        face: Blend,
        /// Its colour a tile in.
        inner: Blend,
        /// Its colour deep inside.
        core: Blend,
        /// The polished edge of its underside. That of a wall is between this and `top`.
        edge: Blend,
        /// The edge of its floors.
        top: Blend,
        /// Whether that edge is a cap of snow, and there are bubbles and cracks inside.
        frosted: bool,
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
        /// Whether posts stand between a floor and a ceiling that is near it.
        pit_props: bool,
        /// The light of lanterns.
        lamplight: Blend,
    }

    struct FacadeStyle {
        /// A wall of stone.
        masonry: Blend,
        /// A wall of wood.
        boards: Blend,
        /// A girder.
        lattice: Blend,
        /// Whether windows have glass and bars.
        glazed: bool,
        /// What hangs on a wall where there is no window.
        fittings: Vec<Fitting> where 0..=16,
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
    enum Music { #[default] BoatSong = "boat_song", WalkingTune = "walking_tune", Nocturne = "nocturne", WorkSong = "work_song", SnowWaltz = "snow_waltz", Chase = "chase", }

    enum MoteStyle { Specks = "specks", Sparks = "sparks", Snow = "snow", }

    enum PlatformStyle {
        Deck = "deck", DriftingStone = "drifting_stone", Ironwork = "ironwork", CableCar = "cable_car",
    }

    enum TideStyle { Water = "water", Fire = "fire", Snow = "snow", }

    enum GroundMaterial { Stone = "stone", Earth = "earth", Strata = "strata", Crags = "crags", }

    /// Bricks are half a tile high, and blocks a whole one.
    enum Stonework { Bricks = "bricks", Blocks = "blocks", }

    enum Topping { Planks = "planks", Grass = "grass", Marble = "marble", Gravel = "gravel", Snow = "snow", }

    enum TallDecor {
        StreetLamp = "street_lamp", Tree = "tree", Column = "column", PitLamp = "pit_lamp", Pine = "pine",
    }

    enum LowDecor {
        Bollard = "bollard", Barrels = "barrels", Railing = "railing",
        Flowers = "flowers", Bush = "bush", Fence = "fence",
        Moonflowers = "moonflowers", Rubble = "rubble", Balustrade = "balustrade",
        Crystals = "crystals", Tools = "tools", Cairn = "cairn", Sapling = "sapling",
    }

    enum HangingDecor {
        Lanterns = "lanterns", Vines = "vines", Stalactites = "stalactites", Icicles = "icicles",
    }

    enum Fitting {
        Lamp = "lamp", Net = "net", Oars = "oars", Tools = "tools", Sheaves = "sheaves",
        Banner = "banner", Carving = "carving", Ivy = "ivy",
    }

    enum DepthsSurface { Waves = "waves", Billows = "billows", Lava = "lava", }
}
