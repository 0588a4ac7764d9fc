//! The parameter table: each key's name, unit, range and help. Its default is in `assets/default-config.toml`.

use toml::{Table, Value};

use super::curve::{AngleCurve, FallingCurve, RisingCurve, TimeCurve};
use crate::file::{Declared, Keys, Kind, Misfit, Typed, choice, params};
use crate::math::{Acceleration, Degrees, Factor, Rate, Seconds, Speed, Tiles};

params! {
    struct Config {
        /// What everything shares.
        world: WorldKeys,
        /// The player's box.
        player: PlayerKeys,
        /// Running on the ground.
        run: RunKeys,
        /// Steering in the air. Its top speed is `run.max_speed`.
        air: AirKeys,
        /// Running on slopes.
        slope: SlopeKeys,
        /// The jump from the ground, and its forgiveness.
        jump: JumpKeys,
        /// Down with jump, on solid ground.
        long_jump: LongJumpKeys,
        /// Falling.
        fall: FallKeys,
        /// The chain: each press in the air uses the next entry, and the ground or a taut rope refills it.
        air_jumps: Vec<AirJump> where 0..=250,
        /// Sliding on walls and jumping off them.
        wall: WallKeys,
        /// The rope.
        rope: RopeKeys,
        /// Crumbling stone, `%`.
        crumble: CrumbleKeys,
        /// Refills of the air jumps, `+`.
        refill: RefillKeys,
        /// Movers that the player sets off, and tides.
        machine: MachineKeys,
        /// Points for swinging well.
        style: StyleKeys,
        /// The camera. It never changes play.
        camera: CameraKeys as cosmetic,
    }

    struct WorldKeys {
        /// Pull on swings, throws and props. Jumps work out their own from their height and time.
        gravity: Acceleration in 0.1..=2000.0,
    }

    struct PlayerKeys {
        /// Width of the box.
        width: Tiles in 0.05..=10.0,
        /// Height of the box.
        height: Tiles in 0.05..=10.0,
        /// How fast the figure turns to face the other way: half turns a second.
        turn_speed: Rate in 0.1..=1000.0,
        /// How much smaller than their art spikes and hoppers are, on each side. Higher is kinder.
        hazard_margin: Tiles in 0.0..=0.3,
        /// From a death to being back in control.
        respawn_time: Seconds in 0.0..=10.0,
    }

    struct RunKeys {
        /// Top speed on flat ground.
        max_speed: Speed in 0.01..=1000.0,
        /// From rest to top speed. Shorter is snappier.
        time_to_max: Seconds in 0.001..=60.0,
        /// Share of top speed over that time.
        accelerate: RisingCurve,
        /// From top speed to rest after letting go. Longer is icier.
        time_to_stop: Seconds in 0.001..=60.0,
        /// Share of top speed over that time.
        brake: FallingCurve,
        /// From top speed to rest when pushing the other way.
        time_to_turn: Seconds in 0.001..=60.0,
        /// Share of top speed over that time.
        turn: FallingCurve,
        /// A quick turn starts when the stick times the direction of travel is this or less.
        turn_threshold: Factor in -1.0..=0.0,
        /// How fast speed above the top fades while running on.
        bleed: Acceleration in 0.0..=10000.0,
    }

    struct AirKeys {
        /// From rest to top speed when pushing forward.
        time_to_max: Seconds in 0.001..=60.0,
        /// Share of top speed over that time.
        forward: RisingCurve,
        /// From top speed to rest when pushing back.
        time_to_turn: Seconds in 0.001..=60.0,
        /// Share of top speed over that time.
        back: FallingCurve,
        /// From top speed to rest after letting go in a jump or fall. Glides, throws and swings coast.
        time_to_stop: Seconds in 0.001..=60.0,
        /// Share of top speed over that time.
        release: FallingCurve,
        /// How fast speed above the top fades. Low keeps a good swing alive.
        bleed: Acceleration in 0.0..=10000.0,
        /// How fast a glider takes on the wind's speed, and loses it again.
        wind_grip: Acceleration in 0.1..=10000.0,
    }

    struct SlopeKeys {
        /// The steepest face that is still ground.
        max_angle: Degrees in 0.0..=89.0,
        /// The angle at x = 1 on the two curves below. Positive x is uphill.
        curve_angle: Degrees in 1.0..=90.0,
        /// Acceleration added to the run, by angle.
        acceleration: AngleCurve,
        /// The acceleration at y = 1 on that curve.
        acceleration_scale: Acceleration in 0.0..=10000.0,
        /// Change in top speed, by angle.
        speed_cap: AngleCurve,
        /// The share of top speed added at y = 1 on that curve.
        speed_cap_scale: Factor in 0.0..=10.0,
        /// Above this many times `run.max_speed`, a crest throws the player into the air.
        launch_above: Factor in 0.0..=1000.0,
    }

    struct JumpKeys {
        /// "arc" jumps by the heights and times below; "curve" jumps by [jump.curve].
        kind: JumpKind,
        /// Height with the button held. Higher feels heroic and makes levels taller.
        max_height: Tiles in 0.01..=1000.0,
        /// Height of the shortest hop.
        min_height: Tiles in 0.001..=1000.0,
        /// From the ground to the top of a full jump. Longer is floatier.
        time_to_apex: Seconds in 0.01..=60.0,
        /// From that top back down. Shorter than the rise feels weighty.
        time_to_fall: Seconds in 0.01..=60.0,
        /// Holding this long gives the full height.
        max_hold: Seconds in 0.001..=60.0,
        /// A jump still works this long after running off an edge.
        coyote_time: Seconds in 0.0..=10.0,
        /// A press this long before landing still jumps.
        buffer_time: Seconds in 0.0..=10.0,
        /// A press this close above safe ground waits for it instead of spending an air jump.
        landing_reach: Tiles in 0.0..=20.0,
        /// A head that clips a ceiling's corner by this much slips round it.
        corner_nudge: Tiles in 0.0..=10.0,
        /// Feet that miss a ledge by this much are lifted onto it.
        ledge_lift: Tiles in 0.0..=10.0,
        /// A jump still takes a platform's speed this long after the platform stops.
        platform_memory: Seconds in 0.0..=10.0,
        /// In the air, the player still moves with a platform while above it or this near to it.
        platform_reach: Tiles in 0.0..=100.0,
        /// The ground jump when `jump.kind` is "curve".
        curve: CurveMove,
    }

    struct LongJumpKeys {
        /// Whether the move exists.
        enabled: bool,
        /// Height of the arc.
        height: Tiles in 0.01..=1000.0,
        /// Distance to the landing on level ground.
        length: Tiles in 0.0..=4096.0,
    }

    struct FallKeys {
        /// Gravity makes a fall no faster than this. Swings and throws are exempt.
        max_speed: Speed in 0.01..=100000.0,
    }

    /// An entry of the chain with `kind = "arc"`.
    struct ArcMove {
        /// Both of the ground jump's heights are multiplied by this.
        scale: Factor in 0.001..=100.0,
        /// Its own time up. Left out, the ground jump's.
        time_to_apex: Option<Seconds> in 0.01..=60.0,
        /// Its own time down. Left out, the ground jump's.
        time_to_fall: Option<Seconds> in 0.01..=60.0,
    }

    /// An entry of the chain with `kind = "curve"`.
    struct CurveMove {
        /// Upward speed over the time held.
        vertical: TimeCurve,
        /// The speed at y = 1 on that curve.
        vertical_speed: Speed in 0.0..=1000.0,
        /// Forward speed over the time held. Left out, the player steers as usual.
        forward: Option<TimeCurve>,
        /// The speed at y = 1 on that curve. Zero or left out, the player steers as usual.
        forward_speed: Option<Speed> in 0.0..=1000.0,
        /// The time at x = 1 on both curves, when the move ends.
        max_time: Seconds in 0.001..=600.0,
        /// Time to blend from the speed on entry into the curves. Left out, none.
        ease_time: Seconds = default in 0.0..=60.0,
        /// Keep the curves' last values for as long as the button is held. Left out, false.
        infinite_hold: bool = default,
        /// "override" sets the velocity; "add" puts the curves on top of ordinary motion.
        blend: Blend,
        /// Show it as the glide, answer the glide button, ride the wind, and allow taking it up again. Left out, false.
        glide: bool = default,
    }

    struct WallKeys {
        /// Whether walls can be slid on and jumped off.
        enabled: bool,
        /// Top speed of a slide.
        slide_speed: Speed in 0.0..=1000.0,
        /// How fast a slide gains that speed.
        slide_gain: Acceleration in 0.01..=10000.0,
        /// Height of a jump off an upright wall.
        jump_height: Tiles in 0.01..=1000.0,
        /// Time to the top of that jump.
        time_to_apex: Seconds in 0.01..=60.0,
        /// Speed away from the wall, along its normal.
        jump_push: Speed in 0.0..=1000.0,
        /// Time for steering to return fully after a wall jump.
        steer_time: Seconds in 0.0..=10.0,
        /// A wall jump works from this far off the wall.
        reach: Tiles in 0.0..=5.0,
        /// A wall jump still works this long after leaving a slide.
        coyote_time: Seconds in 0.0..=10.0,
        /// Whether a wall jump refills the chain of air jumps.
        refill: bool,
        /// Whether one wall alone can be climbed. If not, no jump off it rises above the one before.
        ladder: bool,
    }

    struct RopeKeys {
        /// Whether the rope exists.
        enabled: bool,
        /// How far it reaches and pays out.
        max_length: Tiles in 0.1..=1000.0,
        /// How short it reels in.
        min_length: Tiles in 0.01..=1000.0,
        /// "auto" picks the best hold up and ahead; "pointer" follows the aim; "rings" holds only rings.
        aim: AimMode,
        /// How far to each side of an explicit aim a hold is still found.
        aim_assist: Degrees in 0.0..=89.0,
        /// Where the automatic aim looks first, above straight ahead.
        fan_angle: Degrees in 0.0..=90.0,
        /// How far to each side of that it looks.
        fan_spread: Degrees in 0.0..=89.0,
        /// The automatic aim prefers a hold at least this share of `max_length` away.
        good_length: Factor in 0.01..=1.0,
        /// How much a nearer hold counts against itself. Being a right angle off the aim counts 1.
        short_penalty: Factor in 0.0..=100.0,
        /// How much a hold on a wall counts against itself, beside one on a ceiling.
        wall_penalty: Factor in 0.0..=100.0,
        /// The automatic aim judges a moving ring by where it will be after this long.
        aim_lead: Seconds in 0.0..=2.0,
        /// "keep" is a plain rope; "take_up" shortens it as the player comes nearer.
        slack: Slack,
        /// At a corner: "unwrap" winds and unwinds, "sticky" never unwinds, "zones" goes by distance.
        wrap: WrapMode,
        /// With "zones", a corner nearer to the player than this breaks the rope.
        break_within: Tiles in 0.0..=10000.0,
        /// With "zones", the rope passes through a corner farther from the player than this.
        pass_beyond: Tiles in 0.0..=10000.0,
        /// How fast up and down reel.
        reel_speed: Speed in 0.0..=1000.0,
        /// How eagerly the length chases the wanted one. Lower is springier.
        spring: Rate in 0.1..=120.0,
        /// The rope shortens by itself to keep the feet this far above the ground.
        ground_clearance: Tiles in 0.0..=100.0,
        /// The fastest that it shortens for that.
        lift_speed: Speed in 0.1..=1000.0,
        /// How hard it starts to shorten. Lower lifts the player more gently.
        haul: Acceleration in 0.1..=100000.0,
        /// It stops shortening no harder than this share of gravity, so that it stays taut.
        ease_off: Factor in 0.01..=1.0,
        /// Air resistance: the share of speed lost each second, compounding.
        drag: Rate in 0.0..=100.0,
        /// When the rope snaps taut, this share of the speed that it would absorb goes along the arc.
        catch: Factor in 0.0..=1.0,
        /// Push from left and right at the bottom of a swing. It fades to nothing at the horizontal.
        pump: Acceleration in 0.0..=1000.0,
        /// Push from left and right while the rope is slack.
        steer: Acceleration in 0.0..=1000.0,
        /// Speed added by letting go with jump.
        release_boost: Speed in 0.0..=1000.0,
        /// A jump this long after letting go still gets the boost.
        boost_time: Seconds in 0.0..=10.0,
        /// A rope that has been taut this long refills the air jumps and earns the boost.
        refill_time: Seconds in 0.0..=60.0,
        /// Push away from a near wall in a fast swing.
        wall_push: Acceleration in 0.0..=10000.0,
        /// That push starts above this speed.
        wall_push_speed: Speed in 0.0..=1000.0,
        /// That push starts this far from the wall.
        wall_push_reach: Tiles in 0.01..=10.0,
        /// Hitting a wall faster than this flips the player and loses the style chain.
        flip_speed: Speed in 0.0..=1000.0,
        /// Pumping, reeling, clearance and the boost add no speed above this. They start to fade at two thirds of it.
        aid_limit: Speed in 0.1..=100000.0,
        /// A cap far above normal play, for the spike after a snap.
        max_speed: Speed in 0.1..=100000.0,
    }

    struct CrumbleKeys {
        /// From the first touch until it is gone.
        delay: Seconds in 0.0..=60.0,
        /// From then until it is back. A brittle ring takes as long.
        return_time: Seconds in 0.0..=3600.0,
    }

    struct RefillKeys {
        /// From being taken until it is back.
        return_time: Seconds in 0.0..=3600.0,
    }

    struct MachineKeys {
        /// A mover that is set off by a touch takes this long to reach its speed.
        start_time: Seconds in 0.0..=60.0,
        /// It goes back at this share of its speed.
        return_share: Factor in 0.01..=10.0,
        /// After a death, a tide takes this long to reach the checkpoint.
        head_start: Seconds in 0.0..=60.0,
    }

    struct StyleKeys {
        /// A swing must turn this far to count.
        min_arc: Degrees in 0.0..=360.0,
        /// Points for each degree swung at running speed. Faster scores more.
        points_per_degree: Factor in 0.0..=1000.0,
        /// Swinging this close to a hazard scores more.
        danger_reach: Tiles in 0.0..=10.0,
        /// Points are multiplied by this near a hazard.
        danger_bonus: Factor in 0.0..=100.0,
    }

    struct CameraKeys {
        /// Height of the view at rest.
        view_height: Tiles in 4.0..=200.0,
        /// How much travel is shown ahead.
        look_ahead: Seconds in 0.0..=5.0,
        /// How much the view grows at high speed, as a share.
        zoom_out: Factor in 0.0..=3.0,
        /// How eagerly it follows. Lower is lazier.
        follow_rate: Rate in 0.1..=120.0,
        /// Strength of the shake; zero for none.
        shake: Factor in 0.0..=5.0,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AirJump {
    Arc(ArcMove),
    Curve(CurveMove),
}

impl Declared for AirJump {
    const KIND: Kind = Kind::Variants(&[("arc", ArcMove::KIND), ("curve", CurveMove::KIND)]);
}

impl Typed for AirJump {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        match Keys::of(value)?.get("kind")? {
            JumpKind::Arc => ArcMove::from_value(value).map(Self::Arc),
            JumpKind::Curve => CurveMove::from_value(value).map(Self::Curve),
        }
    }

    fn to_value(&self) -> Option<Value> {
        let (kind, keys) = match self {
            Self::Arc(keys) => (JumpKind::Arc, keys.to_table()),
            Self::Curve(keys) => (JumpKind::Curve, keys.to_table()),
        };
        let mut table = Table::new();
        table.insert("kind".to_owned(), kind.to_value()?);
        table.extend(keys);
        Some(table.into())
    }
}

choice! {
    enum JumpKind { Arc = "arc", Curve = "curve", }
    enum Blend { Add = "add", Override = "override", }
    enum AimMode { Auto = "auto", Pointer = "pointer", Rings = "rings", }
    enum Slack { Keep = "keep", TakeUp = "take_up", }
    enum WrapMode { Unwrap = "unwrap", Sticky = "sticky", Zones = "zones", }
}
