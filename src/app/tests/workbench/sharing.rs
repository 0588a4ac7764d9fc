//! Share, in the editor and in the tuning panel.

use super::*;
use crate::run::Course;
use crate::run::link::Link;
use crate::run::racer::Racer;

impl Bench {
    /// Clicks Share, copies the link, and opens it in a game that has nothing of the designer's.
    fn shared(&mut self) -> Course {
        self.click("Share").keys(&[KeyCode::Enter]).keys(&[KeyCode::Escape]);
        let link = Link::parse(&self.app.context.gui.clipboard.text().unwrap()).unwrap();
        Library::for_tests(&[("1-1-first", YARD)]).open_link(link).unwrap()
    }

    fn run_right(&mut self) -> &mut Self {
        let right = Control::Key(KeyCode::Right);
        self.frame(&[Signal::Down(right)]).wait(150).frame(&[Signal::Up(right)]).wait(2)
    }
}

fn has_a_ghost(course: &Course) -> bool {
    course.link.as_ref().and_then(|link| Racer::sent(link.run.as_ref()?, course).ok()).is_some()
}

#[test]
fn the_editor_shares_unsaved_work_with_a_try_out_for_as_long_as_that_finishes() {
    let mut bench = Bench::editing();
    let sent = bench.stroke((5.5, 4.5), (5.5, 4.5)).shared();
    assert!(sent.level.source().text.contains("\n.....#...") && !has_a_ghost(&sent));
    assert_eq!(sent.tuning.jump.max_height, 2.0);

    assert!(has_a_ghost(&bench.click("Try out").run_right().shared()));
    let walled = bench.stroke((9.5, 1.5), (9.5, 1.5)).shared();
    assert!(walled.link.unwrap().run.is_none());
    assert_eq!(bench.read("levels/yard.toml"), YARD);
}

#[test]
fn the_panel_shares_the_tuning_in_play_without_saving_it() {
    let mut bench = Bench::tuning();
    let sent = bench.click("Jump").retype("2 tiles", "5").shared();
    assert_eq!((sent.tuning.jump.max_height, bench.read("config.toml").as_str()), (5.0, CONFIG));
}
