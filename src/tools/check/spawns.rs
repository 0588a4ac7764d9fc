//! Starts and checkpoints that kill, found by standing the player there in the real simulation.

use crate::file::Problem;
use crate::level::{Cell, Tile};
use crate::math::{Bounds, Seconds, Ticks, Tiles, Vector, vector};
use crate::run::Course;
use crate::sim::{Event, Events, Input, Now, Object, ObjectRef, Stance, World};

/// A player who has been on the ground for this long has had the time to act.
const REACTION: Seconds = 0.4;
/// So has one who has been in the air for this long.
const LONGEST_FALL: Seconds = 15.0;
/// Where something moves nearby, a respawn is tried at this many moments of its round.
const MOMENTS: u32 = 16;
/// A mover matters if it comes this near to a spawn or to the drop under it.
const NEARBY: Tiles = 1.0;
/// For all of a level's spawns together, so that thousands of them cannot stall a check.
const MOST_TICKS: u32 = 2_000_000;

/// What goes wrong at a spawn.
#[derive(Clone, Copy, PartialEq)]
enum Danger {
    Covered,
    Falls,
    Killed,
    Flooded,
    Crumbles,
}

pub(super) fn warnings(course: &Course) -> impl Iterator<Item = Problem> {
    let map = &course.level.map;
    let checkpoints = map.cells().filter(|&(_, tile)| tile == Tile::Checkpoint).map(|(cell, _)| cell);
    let mut probe = Probe { course, ticks_left: MOST_TICKS };
    [map.start].into_iter().chain(checkpoints).filter_map(move |cell| probe.warning(cell))
}

struct Probe<'a> {
    course: &'a Course,
    ticks_left: u32,
}

impl Probe<'_> {
    fn warning(&mut self, cell: Cell) -> Option<Problem> {
        if self.ticks_left == 0 {
            return None;
        }
        let feet = cell.floor();
        let moments = self.moments(feet);
        let dangers: Vec<Danger> = if moments.iter().all(|&tick| self.is_covered(feet, tick)) {
            vec![Danger::Covered; moments.len()]
        } else {
            moments.iter().filter_map(|&tick| self.stand(feet, tick)).collect()
        };
        let danger = *dangers.first()?;
        let subject =
            if cell == self.course.level.map.start { "the start `P`" } else { "the checkpoint `C`" };
        let when = if dangers.len() < moments.len() { "at some moments, " } else { "" };
        let message =
            format!("{subject} in `map` at ({}, {}) is not safe: {when}{}", feet.x, feet.y, danger.what());
        Some(self.course.level.error_at(cell, &message, danger.remedy()).into_warning())
    }

    /// Ticks spread over the round of the slowest mover that comes near; with none, just the first.
    fn moments(&self, feet: Vector) -> Vec<Ticks> {
        let Course { stage, tuning, .. } = self.course;
        let drop = Bounds::spanning(feet + vector(0.0, tuning.half.y), vector(feet.x, 0.0));
        let mut longest: Seconds = 0.0;
        stage.objects_meeting(drop.grown(tuning.half + NEARBY), &mut |object| {
            longest = longest.max(stage.object(object).cycle().map_or(0.0, |cycle| cycle.period));
        });
        let count = if longest > 0.0 { MOMENTS } else { 1 };
        (0..count).map(|moment| Ticks::nearest(longest * f64::from(moment) / f64::from(count))).collect()
    }

    fn is_covered(&self, feet: Vector, tick: Ticks) -> bool {
        let Course { stage, tuning, .. } = self.course;
        // A little smaller, so that standing on a platform is not being in it.
        let body = Bounds::around(feet + vector(0.0, tuning.half.y), tuning.half * 0.99);
        let mut is_covered = false;
        stage.objects_meeting(body, &mut |object| {
            if let ObjectRef::Platform(index) = object {
                let platform = &stage.platforms[index as usize];
                is_covered |=
                    !platform.one_way && platform.bounds(&Now::at_rest(tick.seconds(), tuning)).meets(body);
            }
        });
        is_covered
    }

    fn is_flooded(&self, world: &World) -> bool {
        let Course { stage, tuning, .. } = self.course;
        let now = world.now(stage, tuning);
        let centre = world.position() + vector(0.0, tuning.half.y);
        stage
            .tides
            .iter()
            .any(|tide| (centre - tide.place(&now)).dot(tide.heading) <= tuning.half.dot(tide.heading.abs()))
    }

    /// What becomes of a player who appears at `feet` on `tick`, and does nothing.
    fn stand(&mut self, feet: Vector, tick: Ticks) -> Option<Danger> {
        let Course { stage, tuning, .. } = self.course;
        let mut world = World::new(stage, tuning);
        world.tick = tick;
        // Tides set off afresh, as they do after a death.
        world.machines.life.since = tick;
        world.machines.life.checkpoint = Some(feet).filter(|&feet| feet != stage.map.start.floor());
        // Unlike a respawn, this lets the player fall at once if there is no ground.
        world.place(feet, stage, tuning);
        let mut events = Events::default();
        let mut grounded = Ticks::ZERO;
        let mut is_cracking = false;
        let mut has_crumbled = false;
        for _ in 0..Ticks::nearest(LONGEST_FALL).0 {
            self.ticks_left = self.ticks_left.checked_sub(1)?;
            world.step(stage, tuning, Input::NONE, &mut events);
            if events.iter().any(|event| matches!(event, Event::Crumbled { .. })) {
                // The time to act is counted again on whatever is under the stone.
                grounded = Ticks::ZERO;
                is_cracking = false;
                has_crumbled = true;
            }
            is_cracking |= events.iter().any(|event| matches!(event, Event::Cracked { .. }));
            let has_had_time = grounded >= Ticks::nearest(REACTION);
            match world.stance() {
                Stance::Dead if has_had_time => break,
                Stance::Dead if self.is_flooded(&world) => return (!has_crumbled).then_some(Danger::Flooded),
                Stance::Dead if has_crumbled => return Some(Danger::Crumbles),
                Stance::Dead if world.position().y < 0.0 => return Some(Danger::Falls),
                Stance::Dead => return Some(Danger::Killed),
                Stance::Ground => grounded = grounded.next(),
                _ => {}
            }
            if world.finished || (grounded >= Ticks::nearest(REACTION) && !is_cracking) {
                break;
            }
        }
        None
    }
}

impl Danger {
    fn what(self) -> &'static str {
        match self {
            Self::Covered => "a platform always covers it",
            Self::Falls => "a player who appears there falls out of the map",
            Self::Killed => "a player who appears there is killed by spikes, a hopper, a saw or a platform",
            Self::Flooded => "a player who appears there is caught by a tide before they can act",
            Self::Crumbles => {
                "the stone under it crumbles, and a player who appears there falls to their death"
            }
        }
    }

    fn remedy(self) -> &'static str {
        match self {
            Self::Covered => "move it or the platform, so that the player fits there",
            Self::Falls => "put ground that stays still under it, or move it over some",
            Self::Killed => "move it to safe ground, away from hazards and from what can crush",
            Self::Flooded => "move the tide's `from` farther back, or raise `machine.head_start`",
            Self::Crumbles => "put ground that stays under it, in place of `%`",
        }
    }
}
