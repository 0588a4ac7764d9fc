//! The medal that a best won, which it keeps when its level or the level's times change.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::file::choice;
use crate::file::typed;
use crate::level::{Medal, Medals};
use crate::math::Ticks;

/// The times of the first release's levels, by identity. Its saves do not say what they won.
static FIRST_TIMES: LazyLock<BTreeMap<String, Medals>> = LazyLock::new(|| {
    let table: toml::Table = include_str!("../../../assets/first-medals.toml").parse().expect("it is TOML");
    typed(table).expect("it is a table of medal times")
});

choice! {
    enum Award { Nothing = "none", Bronze = "bronze", Silver = "silver", Gold = "gold", Platinum = "platinum", }
}

impl Award {
    pub(super) fn of(medal: Option<Medal>) -> Self {
        match medal {
            None => Self::Nothing,
            Some(Medal::Bronze) => Self::Bronze,
            Some(Medal::Silver) => Self::Silver,
            Some(Medal::Gold) => Self::Gold,
            Some(Medal::Platinum) => Self::Platinum,
        }
    }

    pub(super) fn in_first_release(level_hash: &str, time: Ticks) -> Self {
        Self::of(Medal::earned(time, FIRST_TIMES.get(level_hash).copied()))
    }

    pub(super) fn medal(self) -> Option<Medal> {
        match self {
            Self::Nothing => None,
            Self::Bronze => Some(Medal::Bronze),
            Self::Silver => Some(Medal::Silver),
            Self::Gold => Some(Medal::Gold),
            Self::Platinum => Some(Medal::Platinum),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::progress::Progress;
    use super::super::stored::Stored;
    use super::*;
    use crate::file::Source;
    use crate::run::Course;
    use crate::run::replay::hash_text;

    /// The Quay, whose first times were 30, 43 and 81 s.
    const QUAY: &str = "92b1d851295e9a3c";

    /// What is shown in `course` for a best of so many seconds, after it has been saved again.
    fn shown(course: &Course, level_hash: &str, seconds: u32, rest: &str) -> Option<Medal> {
        let ticks = seconds * 120;
        let text = format!(
            "[[best]]\nlevel = 'a'\nlevel_hash = '{level_hash}'\ntuning = '1'\nticks = {ticks}\n{rest}"
        );
        let mut saved = Progress::default();
        Progress::parse(&Source::new("progress.toml", &text))
            .unwrap()
            .bests_in("a")
            .for_each(|best| saved.record(best));
        let read = Progress::parse(&Source::new("progress.toml", &saved.to_text())).unwrap();
        read.bests_in("a").next().unwrap().medal(course)
    }

    fn course() -> Course {
        Course::for_tests(
            "map = '''\nP.G\n'''\nmedals = { platinum = 50, gold = 60, silver = 70, bronze = 90 }",
            &[],
        )
    }

    #[test]
    fn a_best_of_the_first_release_keeps_its_medal_and_wins_none_in_a_longer_layout() {
        let medals = [30, 31, 81, 82].map(|seconds| shown(&course(), QUAY, seconds, ""));
        assert_eq!(medals, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None]);
        assert_eq!(shown(&course(), QUAY, 30, "medal = 'none'"), None);
        assert_eq!(shown(&course(), "1e", 30, ""), None);
    }

    #[test]
    fn new_times_for_the_same_layout_can_better_a_medal_and_never_take_one_back() {
        let course = course();
        let same = hash_text(&course.level);
        assert_eq!(shown(&course, &same, 50, "medal = 'bronze'"), Some(Medal::Platinum));
        assert_eq!(shown(&course, &same, 99, "medal = 'gold'"), Some(Medal::Gold));
    }
}
