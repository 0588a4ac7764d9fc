//! The menus of a page whose address names a level.

use macroquad::input::KeyCode;
use macroquad::math::vec2;

use crate::app::Start;
use crate::app::stack::App;
use crate::file::Source;
use crate::host::Storage;
use crate::run::Library;
use crate::run::save::Saves;
use crate::shell::input::{Control, Signal};
use crate::shell::screen::Screen;

/// Holding right finishes it.
const DASH: &str = "map = '''\n.P..G.\n######\n'''";

/// Holds a key for so many frames, and then waits for two seconds.
fn hold(app: &mut App, key: KeyCode, frames: usize) {
    for frame in 0..frames + 120 {
        let signal = match frame {
            0 => Some(Signal::Down(Control::Key(key))),
            _ => (frame == frames).then_some(Signal::Up(Control::Key(key))),
        };
        app.update(signal.as_slice(), Screen::fitting(vec2(1280.0, 720.0)), 1.0 / 60.0);
    }
}

#[test]
fn a_linked_level_is_listed_and_clearing_it_does_not_begin_the_campaign() {
    let folder = tempfile::tempdir().unwrap();
    let mut library = Library::for_tests(&[("1-1-first", DASH), ("1-2-last", DASH)]);
    library.linked = Some(Source::new("höhle.v2.toml", DASH));
    let open = |start| App::new(library.clone(), Saves::open(Storage::in_folder(folder.path())), None, start);
    let clear = |id| {
        let course = Box::new(library.open_listed(id).unwrap());
        hold(
            &mut open(Start::Play { course, replay: None, record: None, racers: Vec::new() }),
            KeyCode::Right,
            60,
        );
    };

    clear("höhle.v2");
    let mut app = open(Start::Title);
    hold(&mut app, KeyCode::F12, 1);
    assert_eq!([app.status_field("cleared"), app.status_field("focus")], ["1", "Play"]);
    for key in [KeyCode::Down, KeyCode::Enter, KeyCode::Left, KeyCode::Enter] {
        hold(&mut app, key, 1);
    }
    assert_eq!([app.status_field("scene"), app.status_field("level")], ["play", "höhle.v2"]);

    clear("1-1-first");
    let mut app = open(Start::Title);
    hold(&mut app, KeyCode::F12, 1);
    assert_eq!(app.status_field("focus"), "Continue");
}
