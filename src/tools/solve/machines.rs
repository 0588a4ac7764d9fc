//! The machines that the player sets off, as far as they matter at some place: every signal, and whatever else is near.

use super::digest::{digest, round};
use super::movers::{CLOSE, Phases, reach};
use crate::math::{Bounds, Seconds, Tiles, Vector};
use crate::run::Course;
use crate::sim::{Aspect, MachineState, Now, ObjectRef, World};

// How far a mover or a tide goes before it counts as somewhere else.
const COARSE_PLACE: Tiles = 2.0;
const FINE_PLACE: Tiles = 0.5;
// Into how many steps a windlass's turn or a switch's time is cut.
const COARSE_STEPS: f64 = 3.0;
const FINE_STEPS: f64 = 12.0;
/// The same, for the wear of what the player is on or beside.
const WEAR_STEPS: f64 = 3.0;
/// Cracks matter only this near. Farther off, stone is either there or gone.
const BESIDE: Tiles = 1.0;

pub(super) struct Machines<'a> {
    course: &'a Course,
    reach: Tiles,
}

impl<'a> Machines<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        Self { course, reach: reach(&course.tuning) }
    }

    /// Which signals are on for good, and which tides have been let loose.
    pub(super) fn lasting(&self, world: &World) -> u64 {
        if self.course.stage.signals.is_empty() {
            return 0;
        }
        let floods = world.machines.active().iter().filter(|state| state.aspect == Aspect::Flood);
        floods.fold(digest(world.machines.latched), |all, flood| all ^ digest(flood.object))
    }

    /// The order in which they were set off does not count.
    pub(super) fn phases(&self, world: &World) -> Phases {
        let Course { stage, tuning, .. } = self.course;
        let mut all = Phases::default();
        if world.machines.active().is_empty() && stage.tides.is_empty() {
            return all;
        }
        let now = world.now(stage, tuning);
        for state in world.machines.active() {
            if let Some(Phases { coarse, fine }) = self.phase(state, world, &now) {
                all.coarse ^= digest((state.object, state.aspect, coarse));
                all.fine ^= digest((state.object, state.aspect, fine));
            }
        }
        for (index, tide) in stage.tides.iter().enumerate() {
            let come = tide.come(&now);
            if (world.position() - tide.from).dot(tide.heading) - come <= self.reach {
                all.fine ^= digest((index, (come / COARSE_PLACE) as i64));
            }
        }
        all
    }

    /// How long the player can wait before the machines that are at work have nothing new to show.
    pub(super) fn longest_wait(&self, world: &World) -> Seconds {
        let Course { stage, tuning, .. } = self.course;
        let lasts = |state: &MachineState| match (state.aspect, state.object) {
            (Aspect::Source(_), ObjectRef::Switch(index)) => stage.switches[index as usize].time,
            (Aspect::Source(_), ObjectRef::Windlass(index)) => stage.windlasses[index as usize].unwind,
            _ if self.gap(state.object, world) > self.reach => None,
            (Aspect::Wear, ObjectRef::Refill(_)) => Some(tuning.refill.return_time),
            (Aspect::Wear, _) => Some(tuning.crumble.delay + tuning.crumble.return_time),
            (_, object) => stage.object(object).motion().map(|motion| motion.round_trip(tuning)),
        };
        world.machines.active().iter().filter_map(lasts).fold(0.0, f64::max)
    }

    /// None if it makes no difference here.
    fn phase(&self, state: &MachineState, world: &World, now: &Now) -> Option<Phases> {
        let stage = &self.course.stage;
        let gap = || self.gap(state.object, world);
        match state.aspect {
            Aspect::Source(_) => {
                let share = match state.object {
                    ObjectRef::Switch(index) => stage.switches[index as usize].time_left(now),
                    _ => state.value,
                };
                Some(Phases { coarse: (share * COARSE_STEPS) as u64, fine: (share * FINE_STEPS) as u64 })
            }
            Aspect::Travel if gap() <= self.reach => {
                let place = stage.object(state.object).place(now);
                let heading = state.value.total_cmp(&state.before);
                let at = |grain: Tiles| digest((round(place, grain), heading));
                let fine = if gap() <= CLOSE { FINE_PLACE } else { COARSE_PLACE };
                Some(Phases { coarse: at(COARSE_PLACE), fine: at(fine) })
            }
            Aspect::Wear => {
                let is_gone = state.value == 1.0;
                let within = match state.object {
                    ObjectRef::Ring(_) => self.reach,
                    _ if is_gone => CLOSE,
                    _ => BESIDE,
                };
                let fine = (state.value * WEAR_STEPS) as u64;
                (gap() <= within).then_some(Phases { coarse: is_gone.into(), fine })
            }
            Aspect::Travel | Aspect::Flood => None,
        }
    }

    /// From the player to anywhere that `object` goes, along the farther axis. What the rope holds is as near as can be.
    fn gap(&self, object: ObjectRef, world: &World) -> Tiles {
        if world.rope().is_some_and(|rope| rope.held() == Some(object)) {
            return 0.0;
        }
        let Bounds { min, max } = self.course.stage.object(object).range();
        let place: Vector = world.position();
        (min - place).max(place - max).max_element()
    }
}
