//! A data folder that the first release wrote, in today's window.

use std::fs;
use std::path::Path;

use crate::harness::Desktop;

fn copy_released_data(desktop: &Desktop) {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1/data");
    for folder in ["", "best/"] {
        let files = sample.join(folder).read_dir().unwrap().flatten().filter(|entry| entry.path().is_file());
        for file in files {
            let name = format!("data/{folder}{}", file.file_name().display());
            desktop.write(&name, &fs::read_to_string(file.path()).unwrap());
        }
    }
}

#[test]
fn the_first_releases_bests_medals_ghosts_and_settings_are_on_screen() {
    let Some(desktop) = Desktop::start() else { return };
    copy_released_data(&desktop);
    let progress = desktop.read("data/progress.toml");
    let mut game = desktop.launch(&[]);
    // These settings draw everything, as fast as they can.
    game.resize(320, 180);
    game.expect("scene=title cleared=3 notices=0 jump_key=M");
    game.choose("Levels");
    // The folder's times are 3,221, 3,132 and 3,813 ticks.
    game.expect("focus=1-2-the-lighthouse");
    game.tap("Right");
    game.expect("focus=1-3-the-cranes best=0:26.100 stars=22 medal=gold mark=assisted");
    // This run takes another time under today's physics. The other two still take theirs.
    game.tap("Right Right Right");
    game.expect("focus=1-5-night-cargo best=0:31.775 stars=11 medal=gold mark=earlier_version");
    game.tap("Left Left Left Left Left");
    game.expect("focus=1-1-the-quay best=0:26.842 stars=26 medal=gold mark=");
    game.tap("Return");
    game.expect("scene=play rival=best_0:26.842");
    let ghost_x = |ghost: &str| ghost.split(',').next()?.parse::<f64>().ok();
    game.until("the ghost to run ahead", |shown| {
        ghost_x(shown.text("ghost")).is_some_and(|x| x > shown.number("x") + 5.0)
    });
    game.tap("Escape");
    game.choose("Watch_your_best");
    game.expect("scene=replay notices=0");
    game.quit();
    assert!(!desktop.read("stderr").contains("drift"));
    assert_eq!(desktop.read("data/progress.toml"), progress);
}
