//! The keys that platforms, rings and saws share.

use super::{Ink, Mark, SMALLEST, Shape, Wire};
use crate::file::{Fault, choice, params};
use crate::math::{Degrees, Factor, Seconds, Speed, Vector, angle_of, direction};

const MOST_COPIES: u32 = 32;
/// As for `speed`.
const FASTEST: Speed = 200.0;
/// An orbit is drawn in pieces of at most this angle.
const ARC_PIECE: Degrees = 7.5;

/// Declares a mover's table: its own keys, and then the shared ones.
macro_rules! mover_params {
    (struct $name:ident { $($own:tt)* }) => {
        use super::{Drive, Movement, Orbit};
        use crate::math::{Factor, Seconds, Speed, Vector};

        crate::file::params! {
            struct $name {
                $($own)*
                /// Where it goes, there and back: the middle of a platform's top, or of a ring or saw. One point stands still.
                path: Vec<Vector> where 1..=256,
                /// Its speed along the path. With one point, it may be left out.
                speed: Option<Speed> in 0.0..=200.0,
                /// Its rest at each end. Left out, none.
                wait: Seconds = default in 0.0..=3600.0,
                /// Whether it goes round the path as a closed one. Left out, false.
                r#loop: bool = default,
                /// The share of its cycle that is already done at the start. Left out, none.
                phase: Factor = default in 0.0..=1.0,
                /// Circles a centre from its one point, in place of a path.
                orbit: Option<Orbit>,
                /// What moves it: the "clock"; a "touch" of the feet or the rope; or, for a ring, the player's "weight".
                drive: Drive = default,
                /// The name of a signal that it follows, in place of a drive.
                signal: Option<String> where 0..=64,
            }
        }

        impl $name {
            pub(crate) fn movement(&self) -> Movement<'_> {
                Movement {
                    path: &self.path,
                    speed: self.speed,
                    wait: self.wait,
                    is_loop: self.r#loop,
                    phase: self.phase,
                    orbit: self.orbit,
                    drive: self.drive,
                    signal: self.signal.as_deref().filter(|name| !name.is_empty()),
                }
            }
        }
    };
}
pub(super) use mover_params;

params! {
    #[derive(Copy)]
    struct Orbit {
        /// What it goes round.
        centre: Vector,
        /// The time of one turn, or of one swing there and back. Positive is anticlockwise.
        period: Seconds in -3600.0..=3600.0,
        /// How many copies stand evenly round the circle. Left out, 1.
        count: Option<u32>,
        /// Rocks this far each way instead of turning.
        swing: Option<Degrees> in 0.1..=180.0,
    }
}

choice! {
    #[derive(Default)]
    enum Drive { #[default] Clock = "clock", Touch = "touch", Weight = "weight", }
}

#[derive(Clone, Copy)]
pub(crate) struct Movement<'a> {
    pub(crate) path: &'a [Vector],
    pub(crate) speed: Option<Speed>,
    pub(crate) wait: Seconds,
    pub(crate) is_loop: bool,
    pub(crate) phase: Factor,
    pub(crate) orbit: Option<Orbit>,
    pub(crate) drive: Drive,
    pub(crate) signal: Option<&'a str>,
}

impl<'a> Movement<'a> {
    /// Where each copy starts.
    pub(crate) fn starts(&self) -> Vec<Vector> {
        let Some(Orbit { centre, count, .. }) = self.orbit else { return vec![self.path[0]] };
        let count = count.unwrap_or(1).clamp(1, MOST_COPIES);
        let turn = |copy: u32| direction(360.0 * f64::from(copy) / f64::from(count));
        (0..count).map(|copy| centre + turn(copy).rotate(self.path[0] - centre)).collect()
    }

    pub(crate) fn is_by_the_clock(&self) -> bool {
        self.drive == Drive::Clock && self.signal.is_none()
    }

    /// The whole way of the copy that starts at `start`, as a line.
    pub(crate) fn track(&self, start: Vector) -> Vec<Vector> {
        let Some(orbit) = self.orbit else {
            return self.path.iter().copied().chain(self.is_loop.then_some(start)).collect();
        };
        let sweep = orbit.sweep();
        let back = if orbit.swing.is_some() && self.is_by_the_clock() { -sweep } else { 0.0 };
        let pieces = ((sweep - back).abs() / ARC_PIECE).ceil().max(1.0);
        let arm = start - orbit.centre;
        let angle = |piece: u32| angle_of(arm) + back + (sweep - back) * f64::from(piece) / pieces;
        (0..=pieces as u32).map(|piece| orbit.centre + direction(angle(piece)) * arm.length()).collect()
    }

    pub(super) fn wire(&self) -> Option<Wire<'a>> {
        self.signal.map(Wire::Follows)
    }

    /// Its track, an arm to each copy, and `shape` at each of those and at each stop.
    pub(super) fn marks(&self, ink: Ink, shape: impl Fn(Vector) -> Shape) -> Vec<Mark> {
        let mut marks: Vec<Mark> = self.path[1..].iter().map(|&stop| Mark::Guide(shape(stop), ink)).collect();
        for (copy, start) in self.starts().into_iter().enumerate() {
            if copy == 0 || self.orbit.is_some_and(|orbit| orbit.swing.is_some()) {
                marks.push(Mark::Guide(Shape::Path(self.track(start)), ink));
            }
            marks.extend(
                self.orbit.map(|orbit| Mark::Guide(Shape::Path(vec![orbit.centre, start]), Ink::Machine)),
            );
            marks.push(Mark::Body(shape(start), ink));
        }
        marks
    }

    pub(super) fn errors(&self, is_a_ring: bool) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut refuse_if = |is_wrong: bool, key: &str, wrong: &str, remedy: &str| {
            faults.extend(is_wrong.then(|| Fault::new(key, wrong, remedy)));
        };
        let has_a_path = self.path.len() > 1;
        let is_weighted = self.drive == Drive::Weight;
        let lacks_speed = has_a_path && self.speed.is_none() && self.orbit.is_none();
        refuse_if(
            lacks_speed,
            "speed",
            "is missing",
            "add `speed`, in tiles a second; only a `path` of one point needs none",
        );
        refuse_if(
            is_weighted && !is_a_ring,
            "drive",
            "is \"weight\", which only a ring can have",
            "use \"clock\" or \"touch\"",
        );
        let has_both = self.signal.is_some() && self.drive != Drive::Clock;
        refuse_if(
            has_both,
            "drive",
            "is given beside a `signal`",
            "keep one: a signal takes the place of a drive",
        );
        let Some(orbit) = self.orbit else { return faults };
        refuse_if(
            has_a_path,
            "path",
            "has several points beside an `orbit`",
            "keep the one point that it starts from",
        );
        refuse_if(
            is_weighted,
            "drive",
            "is \"weight\" beside an `orbit`",
            "give a zip line a `path` of two points or more",
        );
        let radius = orbit.centre.distance(self.path[0]);
        refuse_if(
            radius < SMALLEST,
            "orbit.centre",
            "is where it starts",
            "move the centre away from the point in `path`",
        );
        let is_counted = orbit.count.is_none_or(|count| (1..=MOST_COPIES).contains(&count));
        refuse_if(!is_counted, "orbit.count", "is out of range", &format!("use 1 to {MOST_COPIES}"));
        let is_too_fast = orbit.period == 0.0 || orbit.top_speed(radius) > FASTEST;
        let wrong = format!("is so short that it would go faster than {FASTEST} tiles/s");
        refuse_if(is_too_fast, "orbit.period", &wrong, "lengthen the period, or make the circle smaller");
        faults
    }

    /// Keys that have no effect as they stand.
    pub(super) fn warnings(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let is_stuck = self.orbit.is_none() && (self.path.len() == 1 || self.speed == Some(0.0));
        if is_stuck && !self.is_by_the_clock() {
            let key = if self.signal.is_some() { "signal" } else { "drive" };
            faults.push(Fault::new(
                key,
                "has nothing to move",
                "give `path` a second point, and a `speed` above 0",
            ));
        }
        if self.phase != 0.0 && !self.is_by_the_clock() {
            faults.push(Fault::new("phase", "has no effect: only the clock has a cycle", "remove it"));
        }
        if self.orbit.is_some() && self.is_by_the_clock() && self.wait != 0.0 {
            faults.push(Fault::new("wait", "has no effect: an orbit never rests", "remove it"));
        }
        faults
    }
}

impl Orbit {
    /// The signed angle from its start to the end of its way.
    pub(crate) fn sweep(self) -> Degrees {
        self.swing.unwrap_or(360.0).copysign(self.period)
    }

    pub(crate) fn top_speed(self, radius: f64) -> Speed {
        let rocking = self.swing.map_or(1.0, f64::to_radians);
        std::f64::consts::TAU * radius * rocking / self.period.abs()
    }
}
