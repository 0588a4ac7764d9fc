//! The workbench in the whole game, frame by frame, with real files and no window.

mod boxes;
mod comparing;
mod editor;
mod editor_playtest;
mod editor_tools;
mod phone;
mod presets;
mod saving;
mod sharing;
mod themes;
mod tuning;

use std::fs;
use std::path::PathBuf;

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use tempfile::TempDir;

use crate::app::Start;
use crate::app::stack::App;
use crate::config::{Layer, Layers};
use crate::file::Source;
use crate::host::Storage;
use crate::run::Library;
use crate::run::save::Saves;
use crate::shell::input::{Control, Signal};
use crate::shell::screen::Screen;
use crate::shell::session::Session;

const FRAME: f64 = 1.0 / 60.0;
const LEFT: Control = Control::Mouse(MouseButton::Left);
const CONFIG: &str = "# Mine\n[jump]\nmax_height = 2.0 # low\n";
const YARD: &str = "# My yard
map = '''
........................
........................
........................
........................
........................
..P..................G..
########################
'''
";

/// A game in a designer's folder that holds [`CONFIG`] and [`YARD`].
struct Bench {
    app: App,
    folder: TempDir,
    window: Vec2,
}

impl Bench {
    fn start(start: impl FnOnce(&Library, PathBuf) -> Start) -> Self {
        let folder = TempDir::new().unwrap();
        let config = folder.path().join("config.toml");
        let level = folder.path().join("levels/yard.toml");
        fs::create_dir(folder.path().join("levels")).unwrap();
        fs::write(&config, CONFIG).unwrap();
        fs::write(&level, YARD).unwrap();
        let mut library = Library::for_tests(&[("1-1-first", YARD)]);
        library.layers =
            Layers { found: Layer::parse(Source::read(&config).unwrap()).ok(), ..Layers::default() };
        library.folder = Some(folder.path().to_owned());
        let start = start(&library, level);
        let app = App::new(library, Saves::open(Storage::in_folder(folder.path().join("data"))), None, start);
        let mut bench = Self { app, folder, window: vec2(1280.0, 900.0) };
        bench.wait(3);
        bench
    }

    fn playing() -> Self {
        Self::start(|library, level| Start::Play {
            course: Box::new(library.open(&level).unwrap()),
            replay: None,
            record: None,
            racers: Vec::new(),
        })
    }

    /// With the panel open.
    fn tuning() -> Self {
        let mut bench = Self::playing();
        bench.keys(&[KeyCode::F1]);
        bench
    }

    fn editing() -> Self {
        Self::start(|_, path| Start::Edit { path })
    }

    fn screen(&self) -> Screen {
        Screen::fitting(self.window)
    }

    fn frame(&mut self, signals: &[Signal]) -> &mut Self {
        self.app.update(signals, self.screen(), FRAME);
        self
    }

    fn wait(&mut self, frames: usize) -> &mut Self {
        (0..frames).fold(self, |bench, _| bench.frame(&[]))
    }

    /// Presses the keys together, and lets go.
    fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        let [down, up] = [Signal::Down, Signal::Up]
            .map(|edge| keys.iter().map(|&key| edge(Control::Key(key))).collect::<Vec<_>>());
        self.frame(&down).frame(&up).wait(2)
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.frame(&text.chars().map(Signal::Text).collect::<Vec<_>>())
    }

    /// Between two points of the window.
    fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        let [from, to] = [from, to].map(|point| Signal::Pointer(point / self.screen().scale));
        [from, Signal::Down(LEFT), to, Signal::Up(LEFT)]
            .into_iter()
            .fold(self, |bench, signal| bench.frame(&[signal]))
            .wait(12)
    }

    fn shows(&self, part: &str) -> bool {
        self.app.context.gui.words.iter().any(|(words, _)| words.contains(part))
    }

    /// Where these words stand, on the topmost panel that has them.
    #[track_caller]
    fn place_of(&self, wanted: &str) -> Vec2 {
        let gui = &self.app.context.gui;
        let found = gui.words.iter().rfind(|(words, place)| words == wanted && place.is_positive());
        let middle = found.unwrap_or_else(|| panic!("no `{wanted}` among {:?}", gui.words)).1.center();
        vec2(middle.x, middle.y) * gui.zoom()
    }

    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let place = self.place_of(words);
        self.drag(place, place)
    }

    /// Clicks the box that shows `old`, and types `new` into it.
    #[track_caller]
    fn retype(&mut self, old: &str, new: &str) -> &mut Self {
        self.click(old).type_text(new).keys(&[KeyCode::Enter])
    }

    /// A place on the slider of `jump.max_height`, while that is 2.
    fn rail(&self) -> Vec2 {
        self.place_of("Max height") * 0.4 + self.place_of("2 tiles") * 0.6
    }

    fn has(&self, name: &str) -> bool {
        self.folder.path().join(name).exists()
    }

    fn height(&self) -> f64 {
        self.session().course().tuning.jump.max_height
    }

    fn field(&self, key: &str) -> String {
        self.app.status_field(key)
    }

    fn session(&self) -> &Session {
        self.app.showing().session.unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// Saves a file as another program would, and lets half a second pass.
    fn save(&mut self, name: &str, text: &str) -> &mut Self {
        fs::write(self.folder.path().join(name), text).unwrap();
        self.wait(30)
    }
}
