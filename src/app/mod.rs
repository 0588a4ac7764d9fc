//! The window and the stack of scenes, which join the game, the tuning panel and the editor.

mod governor;
mod icon;
mod stack;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::error::Error;
use std::path::PathBuf;
use std::rc::Rc;

use macroquad::conf::Conf;
use macroquad::input::{is_quit_requested, prevent_quit, show_mouse};
use macroquad::math::vec2;
use macroquad::time::get_time;
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};

use self::stack::App;
use crate::host::{self, Storage, System, ThisSystem, Window};
use crate::panel;
use crate::run::racer::Opponent;
use crate::run::save::Saves;
use crate::run::{Course, Library, Replay};
use crate::shell::gui::GuiPainter;
use crate::shell::input::{Device, Listener, Signal};
use crate::shell::screen::Screen;
use crate::shell::session::Recording;
use crate::sound::Sound;
use crate::view::{Canvas, Painter, letter_with};

/// Where the game opens.
pub(crate) enum Start {
    Title,
    /// Watches `replay` if there is one. `record` is written on leaving the level, however that happens.
    Play {
        course: Box<Course>,
        replay: Option<Replay>,
        record: Option<PathBuf>,
        racers: Vec<Opponent>,
    },
    Edit {
        path: PathBuf,
    },
}

/// Returns when the player quits; in a browser, at once. An error is one line.
pub(crate) fn run(library: Library, start: Start) -> Result<(), Box<dyn Error>> {
    if let Start::Play { record: Some(path), .. } = &start {
        Recording::check(path)?;
    }
    letter_with(library.fonts);
    let mut conf = Conf::default();
    let window = &mut conf.miniquad_conf;
    window.window_title = library.manifest.title.clone();
    window.window_width = 1280;
    window.window_height = 720;
    window.high_dpi = true;
    window.icon = Some(icon::icon());
    window.platform.linux_wm_class = "windlass";

    let failure = Rc::new(Cell::new(None));
    let report = Rc::clone(&failure);
    host::open_window(conf, async move {
        let storage = match library.manifest.save_folder() {
            Some(folder) => Storage::open().within(&folder),
            None => Storage::open(),
        };
        let mut app = App::new(library, Saves::open(storage), Some(Sound::new()), start);
        show(&mut app).await;
        app.close();
        report.set(app.context.failure.take());
    })?;
    failure.take().map_or(Ok(()), |failure: String| Err(failure.into()))
}

async fn show(app: &mut App) {
    prevent_quit();
    app.context.gui.clipboard = host::Clipboard::system();
    let mut window = Window::default();
    let mut painter = Painter::new();
    let mut listener = Listener::new();
    let mut gui_painter = GuiPainter::default();
    let mut canvas = Canvas::new(vec2(1.0, 1.0), 1.0);
    // A browser refuses fullscreen until the visitor has done something.
    app.context.saves.settings.display.fullscreen &= !host::IS_BROWSER;
    let mut fullscreen = Fullscreen::default();
    let mut pointer_shown = true;
    let mut is_typing = true;
    let mut last_frame = get_time();
    while !(host::stop_requested() || app.is_over()) {
        let now = get_time();
        let screen = Screen::fitting(vec2(screen_width(), screen_height()));
        app.context.density = screen_dpi_scale();
        let layouts = &app.context.saves.settings.pad.layouts;
        let (mut signals, pads) = listener.gather(screen.scale * app.context.density, layouts);
        app.context.inputs.pads = pads;
        // A browser keeps the Esc that leaves fullscreen to itself.
        signals.extend(fullscreen.was_left(&window).then_some(Signal::Interrupted));
        app.update(&signals, screen, now - std::mem::replace(&mut last_frame, now));
        // After the update, so that what was typed just before the window was closed is not lost.
        if is_quit_requested() && !app.is_over() && app.may_close() {
            break;
        }
        fullscreen.agree(&mut app.context.saves.settings.display.fullscreen, &mut window);
        // In play the pointer is a reticle that the game draws.
        let pointer_wanted = app.context.panel_open
            || !app.showing().hides_pointer && app.context.inputs.device != Device::Pad;
        if pointer_wanted != std::mem::replace(&mut pointer_shown, pointer_wanted) {
            show_mouse(pointer_wanted);
        }
        if is_typing != (app.context.gui.was_typing() || app.showing().is_typing) {
            is_typing ^= true;
            ThisSystem::allow_input_method(is_typing);
        }

        painter.begin(&mut canvas);
        app.draw(&mut canvas);
        painter.present(&canvas);
        gui_painter.present(&mut app.context.gui);
        host::ask_before_leaving(panel::has_unsaved_tuning(&app.context) || app.has_unsaved_work());
        host::publish_status(|| format!("{} text={}", app.status(), canvas.written()));
        window.next_frame(app.pace()).await;
    }
}

/// Keeps the setting and the window alike, whichever of the two changed.
#[derive(Default)]
struct Fullscreen {
    setting: bool,
    window: bool,
}

impl Fullscreen {
    fn was_left(&self, window: &Window) -> bool {
        self.window && !window.is_fullscreen()
    }

    fn agree(&mut self, setting: &mut bool, window: &mut Window) {
        *setting &= host::has_fullscreen();
        if *setting != self.setting {
            window.set_fullscreen(*setting);
        } else if window.is_fullscreen() != self.window {
            *setting = window.is_fullscreen();
        }
        *self = Self { setting: *setting, window: window.is_fullscreen() };
    }
}
