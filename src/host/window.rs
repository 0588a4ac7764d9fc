//! Opening the window, and what macroquad leaves out: fullscreen as a state, and frame pacing.

use std::fmt;

use macroquad::conf::Conf;

use super::platform;
use crate::math::Seconds;

/// There is no display, or it has no OpenGL. Displays as one line.
#[derive(Debug)]
pub(crate) struct NoWindow(pub(super) String);

impl fmt::Display for NoWindow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot open a window: {}", self.0)
    }
}

impl std::error::Error for NoWindow {}

/// Runs `game` in a window. A desktop returns when the game ends; a browser returns at once and plays on.
pub(crate) fn open_window(conf: Conf, game: impl Future<Output = ()> + 'static) -> Result<(), NoWindow> {
    // Boxed, so that miniquad's event loops are compiled once.
    platform::open_window(conf, Box::pin(game))
}

/// The time of day. Unlike the standard library's clocks, it works in a browser.
pub(crate) fn wall_clock() -> Seconds {
    macroquad::miniquad::date::now()
}

/// How soon the next frame is wanted. The display's own rate is always the upper limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FramePace {
    Play,
    /// About 60 frames a second.
    Menu,
    /// About 30, because the player wants to save power.
    Frugal,
    /// Nobody has touched anything for a while: 30 frames a second, and fewer where drawing is slow.
    Idle,
}

/// The open window. Make one, inside the future given to [`open_window`].
#[derive(Default)]
pub(crate) struct Window(platform::WindowState);

impl Window {
    /// Ends the frame. Stands in for macroquad's `next_frame`, which spins a core without vsync.
    pub(crate) async fn next_frame(&mut self, pace: FramePace) {
        self.0.rest(pace);
        macroquad::window::next_frame().await;
    }

    /// A browser can leave fullscreen by itself, so ask instead of remembering.
    pub(crate) fn is_fullscreen(&self) -> bool {
        self.0.is_fullscreen()
    }

    /// A browser agrees only just after a key press, click or touch.
    pub(crate) fn set_fullscreen(&mut self, fullscreen: bool) {
        if fullscreen != self.is_fullscreen() {
            self.0.set_fullscreen(fullscreen);
        }
    }
}
