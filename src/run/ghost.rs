//! Where a run went. A ghost is a path and not inputs, so it outlives any change to the physics.

use std::fmt::Write;

use crate::file::{Document, FORMAT, Problem, Problems, Source, params};
use crate::math::{Ticks, Vector, vector};
use crate::sim::{Stance, World};

/// Ticks between two stored poses.
const STRIDE: u32 = 4;
/// Half an hour. A longer run keeps its time, and its ghost stops here.
const MOST_POSES: usize = 54_000;
/// Poses further apart than this are a respawn, and the ghost does not slide between them.
const LONGEST_STRIDE: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) feet: Vector,
    pub(crate) stance: Stance,
    /// What the rope swings from.
    pub(crate) pivot: Option<Vector>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ghost {
    poses: Vec<Pose>,
}

params! {
    struct GhostFile {
        /// One pose a line, thirty a second: x, y, the state, and on a rope the x and y that it swings from.
        path: String,
    }
}

impl Pose {
    pub(crate) fn of(world: &World) -> Self {
        Self { feet: world.position(), stance: world.stance(), pivot: world.rope().map(|rope| rope.pivot()) }
    }
}

impl Ghost {
    /// Call on every tick from 0. An earlier tick than the last forgets what came after it.
    pub(crate) fn record(&mut self, tick: Ticks, pose: Pose) {
        let index = tick.0.div_ceil(STRIDE) as usize;
        self.poses.truncate(index);
        if index == self.poses.len() && index < MOST_POSES {
            self.poses.push(pose);
        }
    }

    /// The pose and velocity at a moment, counted in ticks; none once the run is over.
    pub(crate) fn at(&self, tick: f64) -> Option<(Pose, Vector)> {
        let place = tick.max(0.0) / f64::from(STRIDE);
        let from = self.poses.get(place as usize)?;
        let to = self.poses.get(place as usize + 1)?;
        let stride =
            Some(to.feet - from.feet).filter(|way| way.length() < LONGEST_STRIDE).unwrap_or_default();
        Some((Pose { feet: from.feet + stride * place.fract(), ..*from }, stride / Ticks(STRIDE).seconds()))
    }

    pub(crate) fn to_text(&self) -> String {
        let mut text = format!("format = {FORMAT}\npath = '''\n");
        for Pose { feet, stance, pivot } in &self.poses {
            let pivot = pivot.map(|pivot| format!(" {:.2} {:.2}", pivot.x, pivot.y)).unwrap_or_default();
            let _infallible = writeln!(text, "{:.2} {:.2} {}{pivot}", feet.x, feet.y, stance.word());
        }
        text + "'''\n"
    }

    pub(crate) fn parse(source: &Source) -> Result<Self, Problems> {
        let mut document = Document::parse(source.clone())?;
        document.typed::<GhostFile>()?;
        let mut ghost = Self::default();
        if let Some(path) = document.block("path") {
            let lines = path.text.lines().filter(|line| !line.trim().is_empty()).take(MOST_POSES);
            let remedy = "write x, y and a state, such as `3.5 2 ground` or `3.5 2 swinging 6 9`";
            ghost.poses = lines
                .map(|line| parse_pose(line).ok_or_else(|| path.error(line, "this is not a pose", remedy)))
                .collect::<Result<_, Problem>>()?;
        }
        Ok(ghost)
    }
}

fn parse_pose(line: &str) -> Option<Pose> {
    let length = |word: &str| word.parse().ok().filter(|tiles: &f64| tiles.abs() < 1e9);
    let point = |x, y| Some(vector(length(x)?, length(y)?));
    let (feet, stance, pivot) = match line.split_whitespace().take(6).collect::<Vec<_>>()[..] {
        [x, y, stance] => (point(x, y)?, stance, None),
        [x, y, stance, pivot_x, pivot_y] => (point(x, y)?, stance, Some(point(pivot_x, pivot_y)?)),
        _ => return None,
    };
    Some(Pose { feet, stance: Stance::all().find(|known| known.word() == stance)?, pivot })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pose(x: f64) -> Pose {
        Pose { feet: vector(x, 2.0), stance: Stance::Swinging, pivot: Some(vector(6.0, 9.5)) }
    }

    /// A quarter of a tile each tick: 30 tiles a second.
    fn steady(ticks: u32) -> Ghost {
        let mut ghost = Ghost::default();
        (0..=ticks).for_each(|tick| ghost.record(Ticks(tick), pose(f64::from(tick) / 4.0)));
        ghost
    }

    #[test]
    fn a_ghost_is_where_the_run_was_between_its_poses_too() {
        assert_eq!(steady(120).at(50.0), Some((pose(12.5), vector(30.0, 0.0))));
        assert_eq!(steady(120).at(121.0), None);
    }

    #[test]
    fn a_ghost_does_not_slide_to_its_checkpoint() {
        let mut ghost = steady(4);
        (5..=8).for_each(|tick| ghost.record(Ticks(tick), pose(90.0)));
        assert_eq!(ghost.at(6.0), Some((pose(1.0), Vector::ZERO)));
    }

    #[test]
    fn a_retry_starts_the_path_again() {
        let mut ghost = steady(120);
        ghost.record(Ticks(0), pose(0.0));
        assert_eq!(ghost, steady(0));
    }

    #[test]
    fn a_ghost_reads_back_as_written() {
        let ghost = steady(120);
        assert_eq!(Ghost::parse(&Source::new("ghost", &ghost.to_text())), Ok(ghost));
    }

    #[test]
    fn a_broken_pose_is_an_error_at_its_line() {
        for pose in ["1 2", "1 nan ground", "1 2 swinging 3", "1 2 flying"] {
            let text = format!("format = 1\npath = '''\n1 2 ground\n{pose}\n'''");
            let problems = Ghost::parse(&Source::new("ghost", &text)).unwrap_err();
            assert_eq!(problems[0].line(), Some(4), "{pose}");
        }
    }
}
