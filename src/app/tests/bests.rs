//! What the player has earned stays on show.

use super::*;

impl Rig {
    /// The same saves, in a game that starts in `course`.
    fn reopen(&mut self, course: Course) -> &mut Self {
        let start = Start::Play { course: Box::new(course), replay: None, record: None, racers: Vec::new() };
        self.app = App::new(library(), Saves::open(Storage::in_folder(self.folder.path())), None, start);
        self.frame(&[], 0.0)
    }

    fn choose_row(&mut self, label: &str) -> &mut Self {
        for _ in 0..12 {
            if self.field("focus") == label {
                return self.wait(60).keys(&[KeyCode::Enter]);
            }
            self.keys(&[KeyCode::Down]);
        }
        panic!("there is no {label} in {}", self.app.status());
    }
}

#[test]
fn a_slower_run_of_a_changed_level_leaves_the_faster_ones_ghost() {
    let changed = format!("{DASH}\n[config.style]\nmin_arc = 33");
    let mut rig = Rig::playing(course(DASH, &[]), None);
    rig.dash().reopen(course(DASH, &[])).wait(20);
    let time = rig.field("rival");
    let ghost = rig.field("ghost");

    rig.reopen(course(&changed, &[])).wait(20);
    assert_eq!(rig.field("rival"), time.replace("best", "earlier_version"));
    assert_eq!(rig.field("ghost"), ghost);
    rig.wait(40).dash().reopen(course(DASH, &[])).wait(20);
    assert_eq!([rig.field("rival"), rig.field("ghost")], [time, ghost]);
}

#[test]
fn the_best_can_be_watched_after_an_assist_is_turned_on() {
    let mut rig = Rig::playing(course(DASH, &[]), None);
    rig.dash().reopen(course(DASH, &[])).wait(5).keys(&[KeyCode::Escape]);
    rig.app.context.saves.settings.assists.no_damage = true;
    rig.choose_row("Watch_your_best").shows("scene=replay notices=0");
}
