//! Footholds, where a player has a moment's control, and which of them count as the same station.
//!
//! A flight is always played out in full. Only its two ends are rounded, and there the player can make up the
//! difference by a step or a pump.

use crate::math::{Factor, Seconds, Tiles, Vector, vector};
use crate::run::Course;
use crate::sim::{Aspect, Drive, Event, Events, MachineState, ObjectRef, Signal, Stance, World};
use crate::tools::solve::{Heuristic, Movers, Objective, digest, round};

const GROUND_CELL: Tiles = 1.0;
const WALL_CELL: Vector = vector(1.0, 1.5);
const AIR_CELL: Tiles = 2.0;
const GLIDE_CELL: Tiles = 3.0;
const PIVOT_CELL: Tiles = 3.0;
const ROPE_LENGTH_STEP: Tiles = 4.0;
/// Of the height that a swing can reach.
const SWING_STEP: Tiles = 4.0;
const AREA_CELL: Tiles = 3.0;
/// As a share of the run's top speed.
const SPEED_STEP: Factor = 0.8;
/// A platform that is slower than this counts as still.
const SLOWEST_RIDE: f64 = 0.1;
// Into how many steps a windlass's turn is cut: while it is held, and after.
const WINDING_STEPS: f64 = 8.0;
const WOUND_STEPS: f64 = 3.0;
/// What takes longer than this to come back is as good as gone.
pub(super) const LONGEST_WAIT: Seconds = 60.0;
/// Wear this soon mended makes no other station.
const SHORT_WAIT: Seconds = 10.0;
/// A signal stops counting this far beyond its last machine, or all the rest would be explored once for each state of it.
const PAST: Tiles = 16.0;
const LEAVING_STEPS: f64 = 3.0;
const WEAR_STEPS: f64 = 3.0;
const LOSS_REACH: Tiles = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Footing {
    Ground,
    Wall,
    Rope,
    /// Just thrown, just refilled, or gliding in a wind.
    Lifted,
    /// None for a long time: in a long fall, or wedged between steep faces.
    Adrift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct StationKey {
    pub(super) footing: Footing,
    /// The place and the motion.
    pub(super) pose: u64,
    /// The place alone, and more roughly.
    area: u64,
    /// What the player has done to the level.
    pub(super) progress: u64,
}

impl Footing {
    /// Whether two visits to such a station can do the same. A swing or a slide hides too much for that.
    pub(super) fn is_trusted(self) -> bool {
        !matches!(self, Self::Wall | Self::Rope)
    }
}

impl StationKey {
    /// What it shares with its neighbours.
    pub(super) fn neighbourhood(self) -> u64 {
        digest((self.footing, self.area, self.progress))
    }
}

/// Whether a pad, a launcher or a refill has just given the player a fresh start in the air.
pub(super) fn is_thrown(events: &Events) -> bool {
    events.iter().any(|event| matches!(event, Event::Launched { .. } | Event::Refilled { .. }))
}

pub(super) struct Stations<'a> {
    pub(super) course: &'a Course,
    pub(super) movers: Movers<'a>,
    pub(super) heuristic: Heuristic,
    /// For each signal, how near to the goal a player has left all its machines behind.
    left_behind: Vec<Tiles>,
}

impl<'a> Stations<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        let stage = &course.stage;
        let heuristic = Heuristic::new(course, Objective::AnyFinish);
        let switches = stage.switches.iter().map(|switch| (switch.signal, switch.at));
        let sources =
            switches.chain(stage.windlasses.iter().map(|windlass| (windlass.signal, windlass.axle)));
        let mut left_behind = vec![f64::INFINITY; stage.signals.len()];
        for (signal, place) in sources {
            let followers = stage.followers(signal).iter().map(|&follower| stage.object(follower).range());
            let places = followers.flat_map(|range| [range.min, range.centre(), range.max]).chain([place]);
            let limit = &mut left_behind[usize::from(signal.0)];
            *limit = places.map(|place| heuristic.straight_to_the_goal(place) - PAST).fold(*limit, f64::min);
        }
        Self { course, movers: Movers::new(course), heuristic, left_behind }
    }

    /// `events` are those of the tick that led to `world`.
    pub(super) fn footing(&self, world: &World, events: &Events) -> Option<Footing> {
        match world.stance() {
            Stance::Ground => Some(Footing::Ground),
            Stance::WallSlide => Some(Footing::Wall),
            Stance::Swinging => Some(Footing::Rope),
            Stance::Glide if self.is_in_an_updraught(world) => Some(Footing::Lifted),
            _ if world.is_waiting() || is_thrown(events) => Some(Footing::Lifted),
            _ => None,
        }
    }

    fn is_in_an_updraught(&self, world: &World) -> bool {
        let Course { stage, tuning, .. } = self.course;
        !stage.winds.is_empty() && stage.wind_at(world.position() + vector(0.0, tuning.half.y)).y > 0.0
    }

    /// For a world whose last tick is not known.
    pub(super) fn key_of(&self, world: &World) -> StationKey {
        self.key(world, self.footing(world, &Events::default()).unwrap_or(Footing::Adrift))
    }

    pub(super) fn key(&self, world: &World, footing: Footing) -> StationKey {
        let tuning = &self.course.tuning;
        let place = world.position();
        let speed_step = tuning.run.max_speed * SPEED_STEP;
        let ride = round((world.frame_velocity() / SLOWEST_RIDE).clamp(-Vector::ONE, Vector::ONE), 1.0);
        let jumps = world.air_jumps_left(tuning);
        let pose = match (footing, world.rope()) {
            (Footing::Ground, _) => {
                let pace = world.velocity().x / speed_step;
                // Above a run, speed soon fades, so one step more stands for much.
                let pace = if pace.abs() > 1.0 { pace.abs().sqrt().copysign(pace) } else { pace };
                digest((round(place, GROUND_CELL), pace.round() as i32, ride))
            }
            (Footing::Wall, _) => {
                let is_spent = world.last_wall_jump().is_some_and(|from| (from.x - place.x).abs() < 1.0);
                digest((round(place / WALL_CELL, 1.0), world.wall_side(), jumps, is_spent, ride))
            }
            (_, Some(rope)) => {
                let arm = place - rope.pivot();
                let reach = arm.y + world.velocity().length_squared() / (2.0 * tuning.world.gravity);
                let size = vector(arm.length() / ROPE_LENGTH_STEP, reach / SWING_STEP);
                let quarter = (arm.x > 0.0, world.velocity().x > 0.0);
                digest((round(rope.pivot(), PIVOT_CELL), round(size, 1.0), quarter, ride))
            }
            _ if footing == Footing::Adrift || world.stance() == Stance::Glide => {
                let heading = (world.velocity() / speed_step).clamp(-Vector::ONE, Vector::ONE);
                digest((round(place, GLIDE_CELL), round(heading, 1.0)))
            }
            _ => digest((round(place, AIR_CELL), round(world.velocity(), speed_step), jumps)),
        };
        let area = round(world.rope().map_or(place, |rope| rope.pivot()), AREA_CELL);
        StationKey { footing, pose, area, progress: self.progress(world) }
    }

    /// The order in which things were done does not count.
    fn progress(&self, world: &World) -> u64 {
        let way =
            self.heuristic.straight_to_the_goal(world.position() + Vector::Y * self.course.tuning.half.y);
        let counts = |signal: Signal| way > self.left_behind[usize::from(signal.0)];
        let signals = (0..self.left_behind.len() as u16).map(Signal);
        let latched =
            signals.filter(|&signal| world.machines.latched.has(signal) && counts(signal)).map(digest);
        let active = world.machines.active().iter();
        let active =
            active.filter(|state| !matches!(state.aspect, Aspect::Source(signal) if !counts(signal)));
        let steps = active
            .filter_map(|state| Some(digest((state.object, state.aspect, self.lasting_step(state, world)?))));
        latched.chain(steps).fold(digest(self.nearest_loss(world)), |all, mark| all ^ mark)
    }

    /// The nearest thing in reach that is worn, and slow to mend. Noting them all would double the stations with each.
    fn nearest_loss(&self, world: &World) -> Option<(ObjectRef, u64)> {
        let Course { stage, tuning, .. } = self.course;
        let is_lasting = |state: &&MachineState| {
            let is_refill = matches!(state.object, ObjectRef::Refill(_));
            let away = if is_refill { tuning.refill.return_time } else { tuning.crumble.return_time };
            let is_ring = matches!(state.object, ObjectRef::Ring(_));
            state.aspect == Aspect::Wear && away > SHORT_WAIT && (is_ring || state.value == 1.0)
        };
        let gap =
            |state: &MachineState| stage.object(state.object).range().centre().distance(world.position());
        let near = world.machines.active().iter().filter(is_lasting).filter(|state| gap(state) < LOSS_REACH);
        near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .map(|state| (state.object, (state.value * WEAR_STEPS) as u64))
    }

    /// None for a state that passes by itself, and opens or shuts no way.
    fn lasting_step(&self, state: &MachineState, world: &World) -> Option<u64> {
        match (state.aspect, state.object) {
            (Aspect::Source(_), ObjectRef::Windlass(_)) => {
                let is_held = world.rope().is_some_and(|rope| rope.held() == Some(state.object));
                let steps = if is_held { WINDING_STEPS } else { WOUND_STEPS };
                Some((state.value * steps) as u64).filter(|&step| step > 0)
            }
            (Aspect::Source(_) | Aspect::Flood, _) => Some(0),
            // A gate or a lift that is leaving for good can still be caught, and one that has left cannot.
            (Aspect::Travel, object) => {
                let drive = self.course.stage.object(object).motion()?.drive;
                let is_for_good =
                    matches!(drive, Drive::Signal(signal) if world.machines.latched.has(signal));
                is_for_good.then_some((state.value * LEAVING_STEPS) as u64)
            }
            (Aspect::Wear, _) => None,
        }
    }

    /// How long until a signal runs out or a tide arrives. None if nothing presses.
    pub(super) fn time_in_hand(&self, world: &World) -> Option<Seconds> {
        let Course { stage, tuning, .. } = self.course;
        let now = world.now(stage, tuning);
        let signals = world.machines.active().iter().filter_map(|state| match (state.aspect, state.object) {
            (Aspect::Source(_), ObjectRef::Switch(index)) => {
                let switch = &stage.switches[index as usize];
                Some(switch.time? * switch.time_left(&now))
            }
            (Aspect::Source(_), ObjectRef::Windlass(index)) => {
                Some(stage.windlasses[index as usize].unwind? * state.value)
            }
            _ => None,
        });
        let coming = stage.tides.iter().filter(|tide| tide.is_coming(&now));
        let tides = coming
            .map(|tide| ((world.position() - tide.from).dot(tide.heading) - tide.come(&now)) / tide.speed);
        signals.chain(tides).min_by(f64::total_cmp)
    }
}
