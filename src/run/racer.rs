//! A run to race: its name, its path, and when it reached each checkpoint.

use super::ghost::{Ghost, Pose};
use super::link::SentRun;
use super::{Course, Replay};
use crate::host;
use crate::level::Medal;
use crate::math::{Factor, Seconds, Ticks, Vector};
use crate::sim::{Input, World};

/// For a sent run to be played through. A short link can hold one that takes minutes, among thousands of machines.
const PATIENCE: Seconds = 3.0;

/// Why a sent run cannot be raced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unraced {
    Unfinished,
    TooSlow,
}

/// Whom a level is opened to race.
pub(crate) enum Opponent {
    Guest(Racer),
    Pace(Medal),
}

/// When a run first lit each checkpoint, in that order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Splits(Vec<(u16, Ticks)>);

impl Splits {
    /// Call on every tick. Gives the checkpoint if this is the tick that first lit it.
    pub(crate) fn record(&mut self, world: &World) -> Option<u16> {
        self.0.retain(|&(_, tick)| tick < world.tick);
        let new = world.checkpoint.filter(|&lit| self.at(lit).is_none())?;
        self.0.push((new, world.tick));
        Some(new)
    }

    pub(crate) fn at(&self, checkpoint: u16) -> Option<Ticks> {
        self.0.iter().find(|split| split.0 == checkpoint).map(|split| split.1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Racer {
    /// Safe to show.
    pub(crate) name: String,
    /// None if it does not reach the goal.
    pub(crate) time: Option<Ticks>,
    pub(crate) splits: Splits,
    pub(crate) path: Ghost,
    /// How many ticks of its path go by in one.
    pace: Factor,
}

impl Racer {
    /// A path that was stored. It has no splits.
    pub(crate) fn along(name: &str, path: Ghost, time: Ticks) -> Self {
        Self { name: name.to_owned(), time: Some(time), splits: Splits::default(), path, pace: 1.0 }
    }

    /// Plays `replay` to see where it goes.
    pub(crate) fn playing(name: &str, course: &Course, replay: &Replay) -> Self {
        Self::following(name, course, replay.inputs())
    }

    fn following(name: &str, course: &Course, inputs: impl Iterator<Item = Input>) -> Self {
        let mut path = Ghost::default();
        let mut splits = Splits::default();
        path.record(Ticks::ZERO, Pose::of(&course.start()));
        let end = course.play_inputs(inputs, |world, _| {
            path.record(world.tick, Pose::of(world));
            splits.record(world);
        });
        let name = if end.assisted { format!("{name} (assisted)") } else { name.to_owned() };
        Self { name, time: end.finished.then_some(end.tick), splits, path, pace: 1.0 }
    }

    /// The run in a link to `course`, under the link's own tuning.
    pub(crate) fn sent(run: &SentRun, course: &Course) -> Result<Self, Unraced> {
        Self::sent_by_the_clock(run, course, host::wall_clock)
    }

    fn sent_by_the_clock(
        run: &SentRun,
        course: &Course,
        mut now: impl FnMut() -> Seconds,
    ) -> Result<Self, Unraced> {
        let course = course.under(&course.layers.true_ones()).map_err(|_| Unraced::Unfinished)?;
        let deadline = now() + PATIENCE;
        let racer =
            Self::following(&run.name(), &course, run.replay().inputs().take_while(|_| now() < deadline));
        match racer.time {
            Some(_) => Ok(racer),
            None if now() < deadline => Err(Unraced::Unfinished),
            None => Err(Unraced::TooSlow),
        }
    }

    /// The level's stored route, if it has one that finishes.
    pub(crate) fn on_the_route(course: &Course) -> Option<Self> {
        let course = course.under(&course.layers.true_ones()).ok()?;
        Some(Self::playing("", &course, course.route.as_ref()?)).filter(|racer| racer.time.is_some())
    }

    /// The same path, made faster or slower so that it finishes in the medal's time. None if the level has no such medal.
    pub(crate) fn paced_for(&self, medal: Medal, course: &Course) -> Option<Self> {
        let time = Ticks::nearest(course.level.medals?.time(medal)?).max(Ticks(1));
        let pace = self.pace * f64::from(self.time?.0) / f64::from(time.0);
        Some(Self { pace, ..Self::along(&format!("Pace for {}", medal.word()), self.path.clone(), time) })
    }

    /// The pose and velocity at a moment, counted in ticks; none once the run is over.
    pub(crate) fn at(&self, tick: f64) -> Option<(Pose, Vector)> {
        self.path.at(tick * self.pace).map(|(pose, velocity)| (pose, velocity * self.pace))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Button;

    const LEVEL: &str = "map = '''\n.P....C.....C.....G.\n####################\n'''\n[medals]\ngold = 4\nsilver = 5\nbronze = 8";

    fn running(ticks: usize) -> Racer {
        let inputs = std::iter::repeat_n(Input::NONE.with(Button::Right), ticks);
        Racer::playing("", &Course::for_tests(LEVEL, &["run.max_speed=10"]), &Replay::from_inputs(inputs))
    }

    #[test]
    fn splits_lie_as_far_apart_as_the_checkpoints_take_to_run() {
        let splits = running(600).splits;
        let gap = splits.at(1).unwrap().0 - splits.at(0).unwrap().0;
        // Six tiles at ten a second.
        assert!(gap.abs_diff(72) <= 1, "{gap}");
        assert_eq!(running(60).time, None);
    }

    #[test]
    fn a_sent_run_is_given_up_once_it_has_taken_three_seconds() {
        let inputs = std::iter::repeat_n(Input::NONE.with(Button::Right), 600);
        let run = SentRun::new("", &Replay::from_inputs(inputs)).unwrap();
        let time_if_a_tick_costs = |cost: Seconds| {
            let mut clock = (0..).map(|ticks| f64::from(ticks) * cost);
            Racer::sent_by_the_clock(&run, &Course::for_tests(LEVEL, &[]), || clock.next().unwrap())
                .map(|racer| racer.time)
        };
        // The goal is between 100 and 300 ticks away.
        assert!(time_if_a_tick_costs(0.01).is_ok());
        assert_eq!(time_if_a_tick_costs(0.03), Err(Unraced::TooSlow));
    }

    #[test]
    fn a_medals_ghost_is_as_far_along_as_its_share_of_the_medals_time() {
        let racer = running(600);
        let course = Course::for_tests(LEVEL, &[]);
        let bronze = racer.paced_for(Medal::Bronze, &course).unwrap();
        let halfway = racer.at(f64::from(racer.time.unwrap().0) / 2.0).unwrap().0.feet;
        assert!(bronze.at(4.0 * 120.0).unwrap().0.feet.distance(halfway) < 1e-9);
        assert!(bronze.at(7.5 * 120.0).is_some() && bronze.at(8.5 * 120.0).is_none());
        assert!(racer.paced_for(Medal::Platinum, &course).is_none());
    }
}
