//! A config compiled for the simulation: heights and times turned into speeds and gravities, once.

use super::{AirJump, Config, Curve, CurveMove, JumpKind, WrapMode};
use crate::file::Typed;
use crate::math::{Acceleration, Factor, Seconds, Speed, Ticks, Tiles, Vector, direction, lerp, vector};

/// Nothing moves faster. It bounds the work of one tick whatever a config or level says.
pub(crate) const TOP_SPEED: Speed = 2000.0;

/// A jump by height and time.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct JumpArc {
    pub(crate) takeoff: Speed,
    pub(crate) rise_gravity: Acceleration,
    /// The rising gravity of the shortest hop.
    pub(crate) hop_gravity: Acceleration,
    pub(crate) fall_gravity: Acceleration,
}

impl JumpArc {
    fn new(max_height: Tiles, min_height: Tiles, up: Seconds, down: Seconds) -> Self {
        let takeoff = 2.0 * max_height / up;
        Self {
            takeoff,
            rise_gravity: takeoff / up,
            hop_gravity: takeoff * takeoff / (2.0 * min_height),
            fall_gravity: 2.0 * max_height / (down * down),
        }
    }

    /// The rising gravity once the button is let go after `share` of the longest hold.
    pub(crate) fn released_gravity(&self, share: f64) -> Acceleration {
        lerp(self.hop_gravity, self.rise_gravity, share.min(1.0))
    }

    /// The speed at the end of the fall from its full height.
    fn landing_speed(&self) -> Speed {
        self.takeoff * (self.fall_gravity / self.rise_gravity).sqrt()
    }
}

/// One entry of the chain.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Move {
    Arc(JumpArc),
    Curve(CurveMove),
}

impl Move {
    pub(crate) fn is_glide(&self) -> bool {
        matches!(self, Self::Curve(curve) if curve.glide)
    }
}

impl CurveMove {
    /// The forward curve and its speed, if it has an effect.
    pub(crate) fn forward(&self) -> Option<(&Curve, Speed)> {
        self.forward.as_deref().zip(self.forward_speed.filter(|&speed| speed > 0.0))
    }

    /// Whether it goes on after being held for `time`.
    pub(crate) fn lasts(&self, time: Ticks) -> bool {
        self.infinite_hold || time < Ticks::nearest(self.max_time)
    }
}

/// Keys that are each allowed but do not fit together.
pub(super) struct Conflict {
    pub(super) keys: Vec<String>,
    pub(super) message: String,
    pub(super) remedy: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tuning {
    config: Config,
    /// Half the player's box.
    pub(crate) half: Vector,
    pub(crate) jump_arc: JumpArc,
    pub(crate) wall_arc: JumpArc,
    pub(crate) chain: Vec<Move>,
    /// The first entry of the chain that is a glide.
    pub(crate) glide_entry: Option<u8>,
    /// The direction up the steepest ground.
    pub(crate) steepest: Vector,
}

impl std::ops::Deref for Tuning {
    type Target = Config;

    fn deref(&self) -> &Config {
        &self.config
    }
}

impl Tuning {
    pub(super) fn new(config: Config) -> Self {
        let jump = &config.jump;
        let wall = &config.wall;
        let compile = |entry: &AirJump| match entry {
            AirJump::Arc(arc) => Move::Arc(JumpArc::new(
                jump.max_height * arc.scale,
                jump.min_height * arc.scale,
                arc.time_to_apex.unwrap_or(jump.time_to_apex),
                arc.time_to_fall.unwrap_or(jump.time_to_fall),
            )),
            AirJump::Curve(curve) => Move::Curve(curve.clone()),
        };
        let jump_arc = JumpArc::new(jump.max_height, jump.min_height, jump.time_to_apex, jump.time_to_fall);
        let wall_arc = JumpArc::new(wall.jump_height, wall.jump_height, wall.time_to_apex, wall.time_to_apex);
        let chain: Vec<Move> = config.air_jumps.iter().map(compile).collect();
        Self {
            half: vector(config.player.width, config.player.height) / 2.0,
            jump_arc,
            wall_arc: JumpArc { fall_gravity: jump_arc.fall_gravity, ..wall_arc },
            glide_entry: chain.iter().position(Move::is_glide).map(|entry| entry as u8),
            chain,
            steepest: direction(config.slope.max_angle),
            config,
        }
    }

    /// Whether a face with this outward normal can be stood on.
    pub(crate) fn is_ground(&self, normal: Vector) -> bool {
        normal.y >= self.steepest.x - 1e-9
    }

    /// The velocity that rises `height` and comes back to the same level `length` away, under world gravity.
    pub(crate) fn throw(&self, height: Tiles, length: Tiles) -> Vector {
        let up = (2.0 * self.world.gravity * height).sqrt();
        vector(length * self.world.gravity / (2.0 * up), up)
    }

    /// The velocity that covers `offset` in `time`, under world gravity.
    pub(crate) fn lob(&self, offset: Vector, time: Seconds) -> Vector {
        offset / time + vector(0.0, self.world.gravity * time / 2.0)
    }

    /// How much of the rope's aids a player gets at `speed`. Unfaded, they would compound from swing to swing.
    pub(crate) fn aid_share(&self, speed: Speed) -> Factor {
        (3.0 * (1.0 - speed / self.rope.aid_limit)).clamp(0.0, 1.0)
    }

    /// Every key with its value.
    pub(crate) fn to_table(&self) -> toml::Table {
        self.config.to_table()
    }

    /// Each arc jump, under the key that scales it.
    fn arcs(&self) -> impl Iterator<Item = (String, JumpArc)> {
        let in_chain = self.chain.iter().enumerate().filter_map(|(at, entry)| match entry {
            Move::Arc(arc) => Some((format!("air_jumps.{at}.scale"), *arc)),
            Move::Curve(_) => None,
        });
        let on_ground =
            (self.jump.kind == JumpKind::Arc).then(|| ("jump.max_height".to_owned(), self.jump_arc));
        on_ground.into_iter().chain(in_chain)
    }

    /// What cannot work.
    pub(super) fn errors(&self) -> Vec<Conflict> {
        let jump = &self.jump;
        let rope = &self.rope;
        let mut in_order = vec![
            ("jump.min_height", jump.min_height, "jump.max_height", jump.max_height),
            ("rope.min_length", rope.min_length, "rope.max_length", rope.max_length),
        ];
        if rope.wrap == WrapMode::Zones {
            in_order.push(("rope.break_within", rope.break_within, "rope.pass_beyond", rope.pass_beyond));
        }
        let out_of_order =
            in_order.into_iter().filter(|pair| pair.1 > pair.3).map(|(low, small, high, large)| Conflict {
                keys: vec![low.to_owned(), high.to_owned()],
                message: format!("`{low}` ({small}) is over `{high}` ({large})"),
                remedy: format!("lower `{low}` to {large} or less, or raise `{high}`"),
            });

        let long_jump = self.throw(self.long_jump.height, self.long_jump.length).length();
        let mut takeoffs: Vec<_> =
            self.arcs().map(|(key, arc)| (key, "jump.time_to_apex", arc.takeoff)).collect();
        takeoffs.push(("wall.jump_height".to_owned(), "wall.time_to_apex", self.wall_arc.takeoff));
        takeoffs.push(("long_jump.length".to_owned(), "long_jump.height", long_jump));
        let too_fast = takeoffs.into_iter().filter(|takeoff| takeoff.2 > TOP_SPEED).map(|(size, time, speed)| Conflict {
            message: format!("`{size}` and `{time}` need a take-off of {speed:.0} tiles/s, over the limit of {TOP_SPEED}"),
            remedy: format!("lower `{size}` or raise `{time}`"),
            keys: vec![size, time.to_owned()],
        });
        out_of_order.chain(too_fast).collect()
    }

    /// What works, but not as typed.
    pub(super) fn warnings(&self) -> Vec<Conflict> {
        let cap = self.fall.max_speed;
        let capped = self.arcs().filter(|(_, arc)| arc.landing_speed() > cap * (1.0 + 1e-9));
        let warn = |(key, arc): (String, JumpArc)| {
            let speed = (arc.landing_speed() * 10.0).ceil() / 10.0;
            Conflict {
                message: format!(
                    "`fall.max_speed` ({cap}) cuts into the fall set by `{key}` and `time_to_fall`, so it takes longer than typed"
                ),
                remedy: format!("raise `fall.max_speed` to {speed}, or lengthen `jump.time_to_fall`"),
                keys: vec!["fall.max_speed".to_owned(), "jump.time_to_fall".to_owned(), key],
            }
        };
        capped.map(warn).collect()
    }
}
