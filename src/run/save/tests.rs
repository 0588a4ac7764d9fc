mod interrupted;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::file::Source;
use crate::math::{Ticks, vector};
use crate::run::ghost::Pose;
use crate::run::replay::PHYSICS;
use crate::sim::{Button, Input, Stance};

fn open(folder: impl AsRef<Path>) -> Saves {
    Saves::open(Storage::in_folder(folder.as_ref()))
}

fn plain(level: &str) -> Conditions {
    Conditions {
        level: level.into(),
        level_hash: "1e".into(),
        tuning: "7a".into(),
        physics: PHYSICS,
        retuned: false,
        assisted: false,
    }
}

fn score(ticks: u32) -> Score {
    Score { time: Ticks(ticks), collected: 0, style: 0, medal: None }
}

/// A ghost that stands at x = `ticks`, so that a test can tell whose it is.
fn ghost(ticks: u32) -> Ghost {
    let pose = Pose { feet: vector(ticks.into(), 0.0), stance: Stance::Ground, pivot: None };
    let mut ghost = Ghost::default();
    (0..8).for_each(|tick| ghost.record(Ticks(tick), pose));
    ghost
}

/// Returns the bests that it was up against.
fn finish(saves: &mut Saves, conditions: &Conditions, score: Score) -> Option<Score> {
    saves.refresh();
    let before = saves.progress().best(conditions);
    let replay = Replay::from_inputs([Input::NONE].repeat(score.time.0 as usize % 1000));
    saves.keep(Run {
        best: Best { conditions: conditions.clone(), score },
        ghost: ghost(score.time.0),
        replay,
    });
    before
}

fn best(saves: &Saves, conditions: &Conditions) -> Option<Best> {
    Some(Best { conditions: conditions.clone(), score: saves.progress().best(conditions)? })
}

fn best_ghost(saves: &mut Saves, conditions: &Conditions) -> Option<Ghost> {
    saves.ghost(&best(saves, conditions)?)
}

#[test]
fn each_figure_keeps_its_own_best_and_the_ghost_is_the_fastest_run() {
    let folder = TempDir::new().unwrap();
    let mut saves = open(&folder);
    let level = plain("a");
    assert_eq!(finish(&mut saves, &level, score(500)), None);
    assert_eq!(finish(&mut saves, &level, Score { style: 70, ..score(400) }), Some(score(500)));
    finish(&mut saves, &level, Score { collected: 3, ..score(900) });

    let mut saves = open(&folder);
    assert_eq!(saves.progress().best(&level), Some(Score { collected: 3, style: 70, ..score(400) }));
    assert_eq!(best_ghost(&mut saves, &level), Some(ghost(400)));
    assert_eq!(saves.take_notices(), [""; 0]);
}

#[test]
fn each_retuning_keeps_its_own_ghost() {
    let folder = TempDir::new().unwrap();
    let [first, second] =
        ["aa", "bb"].map(|tuning| Conditions { tuning: tuning.into(), retuned: true, ..plain("a") });
    let mut saves = open(&folder);
    finish(&mut saves, &first, score(500));
    finish(&mut saves, &second, score(700));
    assert_eq!(
        [best_ghost(&mut saves, &first), best_ghost(&mut saves, &second)],
        [Some(ghost(500)), Some(ghost(700))]
    );
}

#[test]
fn an_assisted_retuned_or_edited_run_never_replaces_a_true_best() {
    let folder = TempDir::new().unwrap();
    let level = plain("a");
    let others = [
        Conditions { assisted: true, ..plain("a") },
        Conditions { tuning: "ff".into(), retuned: true, ..plain("a") },
        Conditions { level_hash: "ff".into(), ..plain("a") },
    ];
    finish(&mut open(&folder), &level, score(500));
    for other in &others {
        assert_eq!(finish(&mut open(&folder), other, Score { collected: 9, style: 9, ..score(9) }), None);
    }
    let mut saves = open(&folder);
    assert_eq!(
        (saves.progress().best(&level), best_ghost(&mut saves, &level)),
        (Some(score(500)), Some(ghost(500)))
    );
    assert!(
        others.iter().all(|other| saves.progress().best(other).is_some_and(|best| best.time == Ticks(9)))
    );
}

#[test]
fn a_slower_run_under_another_tuning_leaves_the_faster_ones_files() {
    let folder = TempDir::new().unwrap();
    let other = Conditions { tuning: "ff".into(), ..plain("a") };
    finish(&mut open(&folder), &plain("a"), score(500));
    finish(&mut open(&folder), &other, score(700));
    let mut saves = open(&folder);
    assert_eq!(best_ghost(&mut saves, &plain("a")), Some(ghost(500)));
    assert_eq!(best_ghost(&mut saves, &other), Some(ghost(700)));
}

#[test]
fn only_the_fastest_runs_files_are_left() {
    let folder = TempDir::new().unwrap();
    for ticks in [500, 400, 450, 300] {
        finish(&mut open(&folder), &plain("a"), score(ticks));
    }
    assert_eq!(fs::read_dir(folder.path().join("best")).unwrap().count(), 2);
    assert_eq!(best_ghost(&mut open(&folder), &plain("a")), Some(ghost(300)));
}

#[test]
fn a_time_whose_ghost_cannot_be_written_leaves_the_old_best_whole() {
    let folder = TempDir::new().unwrap();
    let mut saves = open(&folder);
    finish(&mut saves, &plain("a"), score(500));
    let in_the_way = folder.path().join(Best { conditions: plain("a"), score: score(400) }.replay_file());
    fs::create_dir(&in_the_way).unwrap();
    finish(&mut saves, &plain("a"), score(400));
    assert_eq!(best_ghost(&mut open(&folder), &plain("a")), Some(ghost(500)));
    assert_eq!(best_ghost(&mut saves, &plain("a")), Some(ghost(400)), "it is raced from memory");

    fs::remove_dir(&in_the_way).unwrap();
    saves.keep_progress();
    assert_eq!(best_ghost(&mut open(&folder), &plain("a")), Some(ghost(400)));
}

#[test]
fn two_games_each_write_only_the_settings_that_they_changed() {
    let folder = TempDir::new().unwrap();
    let mut first = open(&folder);
    first.settings.bindings.insert("glide".into(), vec!["G".into()]);
    first.keep_settings();
    let mut second = open(&folder);

    first.settings.bindings = [("jump".into(), vec!["M".into()])].into();
    first.settings.volume.effects = 0.3;
    first.keep_settings();
    second.settings.volume.music = 0.1;
    second.keep_settings();

    let mut expected = first.settings.clone();
    expected.volume.music = 0.1;
    assert_eq!(open(&folder).settings, expected);
}

mod versions {
    use super::*;
    use crate::run::save::standing::Standing;

    const DASH: &str = "map = '''\n.P....G.\n########\n'''";

    /// Runs right to the goal, and keeps that as made under `physics` and `late` ticks later.
    fn dash(saves: &mut Saves, course: &Course, physics: u32, late: u32) -> Best {
        let replay = Replay::from_inputs([Input::NONE.with(Button::Right)].repeat(500));
        let ticks = course.play(&replay, |_, _| {}).tick.0 + late;
        let best =
            Best { conditions: Conditions { physics, ..Conditions::of(course, false) }, score: score(ticks) };
        saves.finish(course, Run { best: best.clone(), ghost: ghost(ticks), replay });
        best
    }

    #[test]
    fn a_best_from_other_physics_stands_while_its_replay_takes_the_same_time() {
        let folder = TempDir::new().unwrap();
        let course = Course::for_tests(DASH, &[]);
        let mut saves = open(&folder);
        let old = dash(&mut saves, &course, PHYSICS - 1, 0);
        dash(&mut saves, &course, PHYSICS, 9);
        assert_eq!(saves.standing(&course), Standing { plain: Some(old.clone()), ..Standing::default() });
        assert_eq!(saves.ghost(&old), Some(ghost(old.score.time.0)));
    }

    #[test]
    fn a_best_that_the_physics_has_changed_is_from_an_earlier_version() {
        let folder = TempDir::new().unwrap();
        let course = Course::for_tests(DASH, &[]);
        let mut saves = open(&folder);
        let old = dash(&mut saves, &course, PHYSICS - 1, 1);
        assert_eq!(saves.rival(&course, false), Some(Rival::Earlier(old.clone())));
        let new = dash(&mut saves, &course, PHYSICS, 9);
        assert_eq!(
            saves.standing(&course),
            Standing { plain: Some(new), assisted: None, earlier: Some(old) }
        );
    }

    #[test]
    fn a_changed_level_keeps_its_old_best_as_an_earlier_version_and_a_retuning_does_not() {
        let folder = TempDir::new().unwrap();
        let mut saves = open(&folder);
        let old = dash(&mut saves, &Course::for_tests(DASH, &[]), PHYSICS, 0);
        for changed in [DASH.replace("G.", ".G"), format!("{DASH}\n[config.style]\nmin_arc = 33")] {
            let course = Course::for_tests(&changed, &[]);
            assert_eq!(saves.rival(&course, false), Some(Rival::Earlier(old.clone())));
        }
        let retuned = Course::for_tests(DASH, &["run.max_speed=12"]);
        assert_eq!(saves.standing(&retuned), Standing::default());
        assert_eq!(saves.rival(&retuned, false), Some(Rival::Untuned(old)));
    }
}

#[test]
fn two_games_at_once_keep_the_best_of_both() {
    let folder = TempDir::new().unwrap();
    let mut first = open(&folder);
    let mut second = open(&folder);
    finish(&mut first, &plain("a"), score(100));
    finish(&mut second, &plain("b"), score(200));
    assert_eq!(finish(&mut second, &plain("a"), score(300)), Some(score(100)));
    finish(&mut first, &plain("c"), score(400));

    let mut saves = open(&folder);
    assert_eq!(
        ["a", "b", "c"].map(|level| saves.progress().best(&plain(level))),
        [100, 200, 400].map(|t| Some(score(t)))
    );
    assert_eq!(best_ghost(&mut saves, &plain("a")), Some(ghost(100)));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_run_is_saved_once_it_can_be() {
    let folder = TempDir::new().unwrap();
    let mut saves = open(&folder);
    finish(&mut saves, &plain("a"), score(100));
    // Permissions do not stop root, but this does.
    let lock = folder.path().join(".lock");
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    finish(&mut saves, &plain("b"), score(200));
    assert!(saves.take_notices()[0].starts_with("Not saved: cannot write"));
    assert_eq!((saves.progress().levels_cleared(), open(&folder).progress().levels_cleared()), (2, 1));

    saves.settings.display.timer = false;
    saves.keep_settings();

    fs::remove_dir(&lock).unwrap();
    saves.keep_progress();
    saves.keep_settings();
    let reopened = open(&folder);
    assert_eq!((reopened.progress().levels_cleared(), reopened.settings.display.timer), (2, false));
    assert_eq!(best_ghost(&mut open(&folder), &plain("b")), Some(ghost(200)));
}

#[test]
fn an_unreadable_save_is_kept_aside_with_its_line() {
    let cases: [(&[u8], &str); 4] = [
        (b"format = 1\n[[best]\n", "progress.toml:2:"),
        (b"format = 1\n\xff\xfe\xfd", "progress.toml:2:"),
        (b"[[best]]\nlevel = 'a'\nlevel_hash = ''\ntuning = ''\nticks = -4\n", "progress.toml:5:"),
        (b"\n\n[[bset]]\n", "progress.toml:3:"),
    ];
    for (bytes, place) in cases {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(PROGRESS), bytes).unwrap();
        let mut saves = open(&folder);
        let notices = saves.take_notices();
        assert!(notices[0].contains(place) && notices[0].contains(".unreadable"), "{notices:?}");
        finish(&mut saves, &plain("a"), score(1));
        assert_eq!(fs::read(folder.path().join("progress.toml.unreadable")).unwrap(), bytes);
        assert!(open(&folder).progress().has_cleared("a"));
    }
}

#[cfg(unix)]
mod on_unix {
    use super::*;

    #[test]
    fn an_endless_save_is_refused_and_kept_aside() {
        let folder = TempDir::new().unwrap();
        std::os::unix::fs::symlink("/dev/zero", folder.path().join(PROGRESS)).unwrap();
        let notices = open(&folder).take_notices();
        assert!(notices[0].contains("16 MiB") && notices[0].contains(".unreadable"), "{notices:?}");
    }
}

#[test]
fn a_newer_format_is_reported_and_left_untouched() {
    let folder = TempDir::new().unwrap();
    let text = "# From the future.\nformat = 2\nnew = true\n";
    for name in [SETTINGS, PROGRESS] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut saves = open(&folder);
    finish(&mut saves, &plain("a"), score(1));
    saves.settings.display.timer = false;
    saves.keep_settings();
    let notices = saves.take_notices();
    assert!(notices.len() == 4 && notices.iter().all(|notice| notice.contains("newer")), "{notices:?}");
    assert!(
        [SETTINGS, PROGRESS].iter().all(|name| fs::read_to_string(folder.path().join(name)).unwrap() == text)
    );
}

#[test]
fn a_save_reads_the_same_however_an_editor_left_it() {
    let clean = "format = 1\n[volume]\nmusic = 1.0\n[bindings]\njump = ['M']\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "  \r\n"),
        clean.trim().into(),
        clean.replace("1.0", "1"),
    ];
    let mut expected = Settings::default();
    expected.volume.music = 1.0;
    expected.bindings.insert("jump".into(), vec!["M".into()]);
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(SETTINGS), &bytes).unwrap();
        assert_eq!(open(&folder).settings, expected, "{bytes:?}");
    }
}

#[test]
fn a_setting_that_cannot_work_is_refused_by_name() {
    for value in ["nan", "0", "7", "'slow'"] {
        let problems = Settings::parse(&Source::new("settings", &format!("[assists]\ngame_speed = {value}")))
            .unwrap_err();
        assert!(problems.summary().contains("assists.game_speed"), "{problems}");
    }
}

#[test]
fn a_level_name_stays_text() {
    let folder = TempDir::new().unwrap();
    let level = plain("é \"<b>&\" '''\n[x]");
    finish(&mut open(&folder), &level, score(5));
    assert_eq!(open(&folder).progress().best(&level), Some(score(5)));
}

#[test]
fn the_frozen_version_1_saves_open_whole() {
    /// Later keys may have been added.
    fn holds(written: &toml::Value, frozen: &toml::Value) -> bool {
        use toml::Value::{Array, Table};
        match (written, frozen) {
            (Table(written), Table(frozen)) => {
                frozen.iter().all(|(key, frozen)| written.get(key).is_some_and(|it| holds(it, frozen)))
            }
            (Array(written), Array(frozen)) => {
                written.len() == frozen.len()
                    && written.iter().zip(frozen).all(|(it, frozen)| holds(it, frozen))
            }
            _ => written == frozen,
        }
    }
    fn written_back<T: Stored>(name: &str) -> T {
        let source = Source::read(&Path::new("tests/formats/v1/saves").join(name)).unwrap();
        let value = T::parse(&source).unwrap();
        let [written, frozen] = [&value.to_text(), &source.text].map(|text| toml::from_str(text).unwrap());
        assert!(holds(&written, &frozen), "{written}");
        value
    }
    assert_eq!(written_back::<Settings>(SETTINGS).assists.game_speed, 0.7);
    let best = written_back::<Progress>(PROGRESS).bests_in("quay").next().unwrap();
    assert_eq!(best.score, Score { collected: 12, style: 340, ..score(2417) });
    let (pose, _) = written_back::<Ghost>(&best.ghost_file()).at(24.0).unwrap();
    assert_eq!(
        pose,
        Pose { feet: vector(3.4, 1.6), stance: Stance::Swinging, pivot: Some(vector(6.5, 8.5)) }
    );
}
