//! The things that the clock moves, as far as they matter to a player at some place and time.

use super::digest::{digest, round};
use crate::config::Tuning;
use crate::math::{Bounds, Seconds, Tiles, Vector};
use crate::run::Course;
use crate::sim::{Now, Object, World};

/// A mover that comes this near is watched closely.
pub(super) const CLOSE: Tiles = 4.0;
/// About how long a leap lasts. A mover matters if it and the player could meet in that time.
const LEAP: Seconds = 1.5;
/// However slow or fast the run, the player's part of that is within these.
const SHORTEST_LEAP: Tiles = 8.0;
const LONGEST_LEAP: Tiles = 32.0;
const COARSE: Grain = Grain { time: 0.4, place: 2.0 };
const FINE: Grain = Grain { time: 0.15, place: 0.5 };

/// Two moments of a mover differ only if they are this far apart in both. So a slow one has few, and a rest is one.
#[derive(Clone, Copy)]
struct Grain {
    time: Seconds,
    place: Tiles,
}

/// Where the movers that matter are, and which way they go, as digests.
#[derive(Clone, Copy, Default)]
pub(crate) struct Phases {
    pub(crate) coarse: u64,
    pub(super) fine: u64,
}

struct Mover<'a> {
    object: &'a (dyn Object + 'a),
    period: Seconds,
    /// How far it reaches to each side of the point that follows its path.
    reach: Vector,
    range: Bounds,
}

pub(crate) struct Movers<'a> {
    course: &'a Course,
    all: Vec<Mover<'a>>,
    reach: Tiles,
}

impl<'a> Movers<'a> {
    pub(crate) fn new(course: &'a Course) -> Self {
        let mover = |(_, object): (_, &'a dyn Object)| {
            let period = object.cycle()?.period;
            let reach = object.place(&Now::at_rest(0.0, &course.tuning)) - object.range_at(0.0).min;
            Some(Mover { object, period, reach, range: object.range().grown(-reach) })
        };
        Self { course, all: course.stage.all().filter_map(mover).collect(), reach: reach(&course.tuning) }
    }

    pub(crate) fn phases(&self, world: &World) -> Phases {
        let mut phases = Phases::default();
        let place = world.position();
        for mover in self.ever_near(place) {
            let time = world.tick.seconds() % mover.period;
            let now = self.place(mover, time);
            let soon = [LEAP / 2.0, LEAP].map(|ahead| self.place(mover, time + ahead));
            let gap = mover.gap(Bounds::enclosing(soon).including(now), place);
            if gap > self.reach {
                continue;
            }
            let coarse = self.phase(mover, time, COARSE);
            let fine = if gap <= CLOSE { self.phase(mover, time, FINE) } else { coarse };
            phases.coarse = digest((phases.coarse, coarse));
            phases.fine = digest((phases.fine, fine));
        }
        phases
    }

    /// How long a player at `place` can wait before there is nothing new to see.
    pub(crate) fn longest_wait(&self, place: Vector) -> Seconds {
        self.ever_near(place).map(|mover| mover.period).fold(0.0, f64::max)
    }

    fn ever_near(&self, place: Vector) -> impl Iterator<Item = &Mover<'a>> {
        self.all.iter().filter(move |mover| mover.gap(mover.range, place) <= self.reach)
    }

    fn phase(&self, mover: &Mover, time: Seconds, grain: Grain) -> u64 {
        let start = (time / grain.time).floor() * grain.time;
        let place = self.place(mover, start);
        let step = self.place(mover, start + grain.time) - place;
        let heading = step.to_array().map(|along| i8::from(along > 1e-9) - i8::from(along < -1e-9));
        digest((round(place, grain.place), heading))
    }

    fn place(&self, mover: &Mover, time: Seconds) -> Vector {
        mover.object.place(&Now::at_rest(time, &self.course.tuning))
    }
}

/// How far off something can be and still matter to the next leap.
pub(super) fn reach(tuning: &Tuning) -> Tiles {
    (tuning.run.max_speed * LEAP).clamp(SHORTEST_LEAP, LONGEST_LEAP)
}

impl Mover<'_> {
    /// How near it comes to `place`, along the farther axis, while it goes through `path`.
    fn gap(&self, path: Bounds, place: Vector) -> Tiles {
        let body = path.grown(self.reach);
        (body.min - place).max(place - body.max).max_element()
    }
}
