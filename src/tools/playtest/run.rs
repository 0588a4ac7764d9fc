//! What happened to one simulated player.

use serde::{Deserialize, Serialize};

use super::skill::Skill;
use crate::math::{Seconds, Ticks, Tiles, Vector};
use crate::run::{Course, Replay};
use crate::sim::{Event, Input, Stance};

/// Points of a path that are nearer than this are not worth keeping.
const FINEST: Tiles = 0.3;

/// Where the middle of the player was, and when.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub(crate) place: Vector,
    pub(crate) tick: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) skill: Skill,
    /// Among the players of that skill, from 0.
    pub(crate) number: u32,
    pub(crate) replay: Replay,
    pub(crate) cleared: bool,
    /// To the goal, or to giving up.
    pub(crate) time: Seconds,
    /// The same, without what deaths threw away.
    pub(crate) clean_time: Seconds,
    /// The path of each life.
    pub(crate) lives: Vec<Vec<Sighting>>,
    pub(crate) deaths: Vec<Sighting>,
    pub(super) stays: Vec<Stay>,
}

/// All that a player spent while one checkpoint was lit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stay {
    /// None before the first.
    pub(super) checkpoint: Option<u16>,
    /// When it was first lit.
    pub(super) reached: Ticks,
    pub(super) ticks: Ticks,
    pub(super) deaths: u32,
}

impl Run {
    pub(super) fn new(course: &Course, skill: Skill, number: u32, inputs: Vec<Input>) -> Self {
        let replay = course.recording(inputs);
        let raise = Vector::Y * course.tuning.half.y;
        let mut lives = Vec::new();
        let mut life = vec![Sighting { place: course.start().position() + raise, tick: Ticks::ZERO }];
        let mut deaths = Vec::new();
        let mut stays: Vec<Stay> = Vec::new();
        let mut banked = Ticks::ZERO;
        let mut lost = 0.0;
        let end = course.play(&replay, |world, events| {
            let here = Sighting { place: world.position() + raise, tick: world.tick };
            let has_died = events.contains(&Event::Died);
            let is_far = life.last().is_none_or(|last| last.place.distance(here.place) >= FINEST);
            if has_died || world.finished || (is_far && world.stance() != Stance::Dead) {
                life.push(here);
            }
            if has_died {
                deaths.push(here);
                lives.push(std::mem::take(&mut life));
            }
            for event in events.iter() {
                if *event == Event::Respawned {
                    lost += world.tick.seconds() - banked.seconds();
                }
                if matches!(event, Event::Respawned | Event::Checkpoint { .. }) {
                    banked = world.tick;
                }
            }
            let known = stays.iter().position(|stay| stay.checkpoint == world.checkpoint);
            let index = known.unwrap_or_else(|| {
                let checkpoint = world.checkpoint;
                stays.push(Stay { checkpoint, reached: world.tick, ticks: Ticks::ZERO, deaths: 0 });
                stays.len() - 1
            });
            stays[index].ticks = stays[index].ticks.next();
            stays[index].deaths += u32::from(has_died);
        });
        lives.extend(Some(life).filter(|life| !life.is_empty()));
        let time = end.tick.seconds();
        Self {
            skill,
            number,
            replay,
            cleared: end.finished,
            time,
            clean_time: time - lost,
            lives,
            deaths,
            stays,
        }
    }
}
