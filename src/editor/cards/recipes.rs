//! The machines that are most often made of a mover, each one click away.

use toml::Table;

use crate::level::{Level, ObjectKind, WrittenObject};
use crate::math::Vector;

pub(super) struct Recipe {
    pub(super) name: &'static str,
    pub(super) help: &'static str,
    /// With its places counted from where the mover stands, or for a gate from the floor under that.
    keys: &'static str,
}

const fn recipe(name: &'static str, help: &'static str, keys: &'static str) -> Recipe {
    Recipe { name, help, keys }
}

const PLATFORMS: [Recipe; 3] = [
    recipe(
        "Gate",
        "Stands on the floor, and rises with a signal",
        "size = [1, 3]\npath = [[0, 3], [0, 6]]\nspeed = 8.0\nsignal = ''",
    ),
    recipe(
        "Lift",
        "Rises when it is stood on",
        "size = [3, 0.5]\npath = [[0, 0], [0, 6]]\nspeed = 5.0\nwait = 1.0\ndrive = 'touch'",
    ),
    recipe(
        "Wheel",
        "Four that go round",
        "size = [3, 0.5]\npath = [[0, 0]]\norbit = { centre = [0, 4], period = 10.0, count = 4 }",
    ),
];

const RINGS: [Recipe; 6] = [
    recipe("Crane", "Sets off when it is roped", "path = [[0, 0], [10, 2]]\nspeed = 12.0\ndrive = 'touch'"),
    recipe("Zip line", "Rolls under the player", "path = [[0, 0], [14, -4]]\nspeed = 12.0\ndrive = 'weight'"),
    recipe(
        "Wheel",
        "Four that go round",
        "path = [[0, 0]]\norbit = { centre = [0, 3], period = 6.0, count = 4 }",
    ),
    recipe(
        "Hook",
        "Swings to and fro",
        "path = [[0, 0]]\norbit = { centre = [0, 5], period = 3.0, swing = 40.0 }",
    ),
    recipe("Bungee", "Makes the rope elastic", "path = [[0, 0]]\nsag = 1.0\ndamping = 0.5"),
    recipe("Brittle", "Breaks after one swing", "path = [[0, 0]]\nlasts = 1.0"),
];

const SAWS: [Recipe; 3] = [
    recipe("Still", "Stays where it is", "path = [[0, 0]]"),
    recipe(
        "Blade",
        "Swings to and fro",
        "path = [[0, 0]]\norbit = { centre = [0, 5], period = 3.0, swing = 40.0 }",
    ),
    recipe(
        "Wheel",
        "Three that go round",
        "path = [[0, 0]]\norbit = { centre = [0, 4], period = 6.0, count = 3 }",
    ),
];

pub(super) fn for_kind(kind: ObjectKind) -> &'static [Recipe] {
    match kind {
        ObjectKind::Platform => &PLATFORMS,
        ObjectKind::Ring => &RINGS,
        ObjectKind::Saw => &SAWS,
        _ => &[],
    }
}

impl Recipe {
    /// What takes the place of `mover`.
    pub(super) fn made_of(&self, mover: &WrittenObject, level: &Level) -> WrittenObject {
        let mut keys: Table = self.keys.parse().expect("a test makes every recipe");
        let mut place = mover.places("path").first().copied().unwrap_or_default();
        if let Some(signal) = keys.get_mut("signal") {
            *signal = mover.keys.get("signal").cloned().unwrap_or_else(|| level.signal_to_follow().into());
            let foot = Vector::new(place.x, mover.body().min.y);
            place = level.floor_at(foot).unwrap_or(foot);
        }
        WrittenObject { kind: mover.kind, keys }.shifted(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::edit::{Draft, Edit};
    use crate::math::vector;
    use crate::run::Course;

    #[test]
    fn every_recipe_makes_a_machine_that_is_valid_and_has_no_idle_key() {
        let course = Course::for_tests(&Draft::blank(), &[]);
        for &kind in ObjectKind::ALL {
            for recipe in for_kind(kind) {
                let made = recipe.made_of(&kind.placed_at(vector(20.0, 9.0)), &course.level);
                assert!(made.read().unwrap().warnings(&course.tuning).is_empty(), "{}", recipe.name);
                Draft::new((*course.level).clone()).apply(&Edit::Add(made)).unwrap();
            }
        }
    }
}
