//! What can be heard of the machines round the player, besides their events.

use crate::config::Tuning;
use crate::math::{Bounds, DT, Seconds, Speed, Tiles, Vector};
use crate::sim::{Aspect, Drive, Now, Object, ObjectRef, Stage, World};

/// A machine is at full volume within this distance.
const CLOSE: Tiles = 4.0;
/// A little beyond the edge of the screen.
pub(super) const EARSHOT: Tiles = 32.0;
/// A saw never stops, so it is heard only when it is near enough to matter.
pub(super) const SAW_EARSHOT: Tiles = 12.0;

/// From 1 close by to 0 at `earshot`.
pub(super) fn nearness(distance: Tiles, earshot: Tiles) -> f32 {
    ((earshot - distance) / (earshot - CLOSE)).clamp(0.0, 1.0).powi(2) as f32
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Trolley {
    pub(super) speed: Speed,
    pub(super) nearness: f32,
}

/// Of an elastic rope.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Stretch {
    /// 1 is the stretch under a player who hangs at rest.
    pub(super) sags: f64,
    /// How fast it lengthens or shortens.
    pub(super) speed: Speed,
}

/// The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct MachineNoise {
    /// The loudest one that is rolling.
    pub(super) trolley: Trolley,
    /// The nearness of the nearest saw.
    pub(super) saw: f32,
    /// The nearness of the nearest tide that is on its way.
    pub(super) tide: f32,
    pub(super) stretch: Stretch,
    /// What is left to the timed switch that will go off first.
    pub(super) time_left: Option<Seconds>,
}

impl MachineNoise {
    /// `ear` is the player's middle.
    pub(super) fn at(ear: Vector, world: &World, stage: &Stage, tuning: &Tuning) -> Self {
        if world.finished {
            return Self::default();
        }
        let now = world.now(stage, tuning);
        Self {
            trolley: loudest_trolley(ear, stage, &now).unwrap_or_default(),
            saw: nearest_saw(ear, stage, &now),
            tide: nearest_tide(ear, stage, &now),
            stretch: stretch(ear, world, stage).unwrap_or_default(),
            time_left: least_time_left(stage, &now),
        }
    }
}

fn loudest_trolley(ear: Vector, stage: &Stage, now: &Now) -> Option<Trolley> {
    let travelling = now.machines.active().iter().filter(|state| state.aspect == Aspect::Travel);
    let motions = travelling.filter_map(|state| stage.find(state.object)?.motion());
    let trolleys = motions.filter(|motion| motion.drive == Drive::Weight).map(|motion| Trolley {
        speed: motion.shift(now).length() / DT,
        nearness: nearness(motion.place(now).distance(ear), EARSHOT),
    });
    let loudness = |trolley: &Trolley| trolley.speed * f64::from(trolley.nearness);
    trolleys.max_by(|a, b| loudness(a).total_cmp(&loudness(b)))
}

fn nearest_saw(ear: Vector, stage: &Stage, now: &Now) -> f32 {
    let mut gap = SAW_EARSHOT;
    if !stage.saws.is_empty() {
        stage.objects_meeting(Bounds::around(ear, Vector::splat(SAW_EARSHOT)), &mut |object| {
            if let ObjectRef::Saw(index) = object {
                let saw = &stage.saws[index as usize];
                gap = gap.min(saw.place(now).distance(ear) - saw.radius);
            }
        });
    }
    nearness(gap, SAW_EARSHOT)
}

fn nearest_tide(ear: Vector, stage: &Stage, now: &Now) -> f32 {
    let coming = stage.tides.iter().filter(|tide| tide.is_coming(now));
    coming.map(|tide| nearness((ear - tide.place(now)).dot(tide.heading), EARSHOT)).fold(0.0, f32::max)
}

fn stretch(ear: Vector, world: &World, stage: &Stage) -> Option<Stretch> {
    let rope = world.rope()?;
    let spring = stage.find(rope.held()?)?.spring()?;
    let arm = ear - rope.pivot();
    let sags = (arm.length() - rope.free_length()) / spring.sag;
    (sags > 0.0).then(|| Stretch { sags, speed: world.velocity().dot(arm.normalize_or_zero()).abs() })
}

fn least_time_left(stage: &Stage, now: &Now) -> Option<Seconds> {
    let times = now.machines.active().iter().filter_map(|state| {
        let ObjectRef::Switch(index) = state.object else { return None };
        let switch = stage.switches.get(index as usize)?;
        Some(switch.time? * switch.time_left(now))
    });
    times.min_by(f64::total_cmp)
}
