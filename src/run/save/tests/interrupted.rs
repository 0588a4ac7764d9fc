//! Saves that are cut short, in a process of their own.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::*;

const FOLDER_VARIABLE: &str = "WINDLASS_TEST_SAVES";
const SLOWEST: u32 = 100_000_000;

/// Has `game`, which starts this test program again, run only [`a_game_that_saves_until_it_is_stopped`].
fn saving_game(mut game: Command, folder: &TempDir) -> Command {
    game.args(["--ignored", "--nocapture", "a_game_that_saves_until_it_is_stopped"]);
    game.env(FOLDER_VARIABLE, folder.path()).stdout(Stdio::null()).stderr(Stdio::piped());
    game
}

#[test]
#[ignore = "the process that two other tests start"]
fn a_game_that_saves_until_it_is_stopped() {
    let Some(folder) = env::var_os(FOLDER_VARIABLE).map(PathBuf::from) else { return };
    let mut saves = open(folder);
    for ticks in (0..saves.progress().best(&plain("a")).unwrap().time.0).rev() {
        eprintln!("{ticks}");
        finish(&mut saves, &plain("a"), score(ticks));
        saves.settings.display.timer ^= true;
        saves.keep_settings();
        if let Some(notice) = saves.take_notices().first() {
            return eprintln!("{notice}");
        }
    }
}

/// A save of several kilobytes.
fn well_played() -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut saves = open(&folder);
    for level in 0..40 {
        saves.progress.record(Best { conditions: plain(&level.to_string()), score: score(level) });
    }
    finish(&mut saves, &plain("a"), score(SLOWEST));
    folder
}

#[test]
fn killed_during_a_save_200_times_it_always_opens_old_or_new() {
    let folder = well_played();
    let mut outcomes = [0, 0];
    for round in 0..200 {
        let mut game = saving_game(Command::new(env::current_exe().unwrap()), &folder).spawn().unwrap();
        let mut begun = BufReader::new(game.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = begun.next().unwrap();
        // It does nothing but save, so a kill at any moment from here on is a kill during a save.
        thread::sleep(Duration::from_micros(round * round / 3));
        game.kill().and_then(|()| game.wait()).unwrap();
        // A line that the kill cut short is still a whole number: it is written in one piece.
        let saving: u32 = begun.last().unwrap_or(first).parse().unwrap();

        let mut saves = open(&folder);
        let kept = saves.progress().best(&plain("a")).unwrap().time.0;
        assert!(kept == saving || kept == saving + 1, "round {round}: saving {saving}, found {kept}");
        assert_eq!(best_ghost(&mut saves, &plain("a")), Some(ghost(kept)), "round {round}");
        let replay = saves.replay(&best(&saves, &plain("a")).unwrap()).unwrap();
        assert_eq!(replay.length(), Ticks(kept % 1000), "round {round}");
        assert_eq!((saves.progress().levels_cleared(), saves.take_notices()), (41, vec![]));
        outcomes[(kept - saving) as usize] += 1;
    }
    println!("new, old: {outcomes:?}");
}

/// Windows has no limit on a file's size to stand in for one.
#[cfg(unix)]
mod full_disk {
    use super::*;

    #[test]
    fn it_leaves_the_old_save_whole_and_says_so() {
        let folder = well_played();
        let before = fs::read(folder.path().join(PROGRESS)).unwrap();
        // Past one block, every write fails part-way as it would on a full disk.
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#]).arg(env::current_exe().unwrap());
        let output = saving_game(shell, &folder).output().unwrap();
        let told = String::from_utf8_lossy(&output.stderr);
        assert!(told.contains("Not saved: cannot write") && told.contains(PROGRESS), "{told}");
        assert_eq!(fs::read(folder.path().join(PROGRESS)).unwrap(), before);
    }
}
