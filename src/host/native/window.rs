//! The desktop's window.

use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use macroquad::conf::Conf;
use macroquad::math::{UVec2, Vec2};
use macroquad::miniquad::window::{dpi_scale, screen_size, set_window_position, set_window_size};

use super::ThisSystem;
use crate::host::System;
use crate::host::window::{FramePace, NoWindow};

/// miniquad reports a missing display or driver by panicking, so a panic before the first frame is caught.
pub(in crate::host) fn open_window(
    conf: Conf,
    game: Pin<Box<dyn Future<Output = ()>>>,
) -> Result<(), NoWindow> {
    static OPENING: AtomicBool = AtomicBool::new(true);
    ThisSystem::prepare_for_a_window().map_err(|reason| NoWindow(reason.into()))?;
    let report = panic::take_hook();
    let opener = thread::current().id();
    panic::set_hook(Box::new(move |info| {
        if !OPENING.load(Ordering::Relaxed) || thread::current().id() != opener {
            report(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async {
            OPENING.store(false, Ordering::Relaxed);
            game.await;
        });
    }));
    let never_opened = OPENING.swap(false, Ordering::Relaxed);
    outcome.map_err(|payload| {
        if !never_opened {
            panic::resume_unwind(payload);
        }
        let text = payload.downcast_ref::<String>().map(String::as_str);
        NoWindow(explain(text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default()))
    })
}

fn explain(panic_message: &str) -> String {
    let detail = panic_message.lines().next().unwrap_or_default();
    if detail.contains("XOpenDisplay") {
        match env::var("DISPLAY") {
            Ok(display) if !display.is_empty() => format!("no display answers at DISPLAY={display}"),
            _ => "there is no display (DISPLAY is not set); Windlass needs X11 or XWayland".into(),
        }
    } else if detail.contains("LibraryNotFound") {
        format!("a library is missing; install libX11, libXi and libxkbcommon ({detail})")
    } else {
        "the display offers no OpenGL; install or update the graphics driver".into()
    }
}

pub(in crate::host) struct WindowState {
    fullscreen: bool,
    /// What it goes back to from fullscreen. None where the system sees to that.
    windowed: Option<Placement>,
    woke: Option<Instant>,
}

/// In pixels.
#[derive(Clone, Copy, PartialEq)]
struct Placement {
    size: UVec2,
    position: Option<UVec2>,
}

impl Placement {
    fn now() -> Self {
        Self { size: Vec2::from(screen_size()).as_uvec2(), position: ThisSystem::window_position() }
    }

    /// A window opens at its size in pixels, which is small on a dense screen.
    fn enlarged(self, density: f32, screen: UVec2) -> Self {
        let room = screen.as_vec2() * 0.9;
        let factor = density.min((room / self.size.as_vec2()).min_element());
        if factor <= 1.0 {
            return self;
        }
        let size = (self.size.as_vec2() * factor).round().as_uvec2();
        Self { size, position: self.position.map(|_| (screen - size) / 2) }
    }

    fn apply(self) {
        set_window_size(self.size.x, self.size.y);
        self.position.inspect(|at| set_window_position(at.x, at.y));
    }
}

impl Default for WindowState {
    fn default() -> Self {
        let opened = Placement::now();
        let windowed = ThisSystem::screen_size().map(|screen| opened.enlarged(dpi_scale(), screen));
        windowed.filter(|&wanted| wanted != opened).inspect(|wanted| wanted.apply());
        Self { fullscreen: false, windowed, woke: None }
    }
}

impl WindowState {
    pub(in crate::host) fn rest(&mut self, pace: FramePace) {
        if let Some(woke) = self.woke {
            thread::sleep(rest_after(woke.elapsed(), pace));
        }
        self.woke = Some(Instant::now());
    }

    pub(in crate::host) fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    pub(in crate::host) fn set_fullscreen(&mut self, fullscreen: bool) {
        self.fullscreen = fullscreen;
        macroquad::window::set_fullscreen(fullscreen);
        match &mut self.windowed {
            Some(windowed) if !fullscreen => windowed.apply(),
            // In the first frame it has not yet taken its size.
            Some(windowed) if self.woke.is_some() => *windowed = Placement::now(),
            _ => {}
        }
    }
}

/// Each period is a little short of a common refresh rate's, so that a working vsync stays in charge.
fn rest_after(frame: Duration, pace: FramePace) -> Duration {
    let until = |period_ms| Duration::from_millis(period_ms).saturating_sub(frame);
    match pace {
        FramePace::Play => until(4),
        FramePace::Menu => until(15),
        // Drawn in software, a frame can take the whole period. Input is still read four times a second.
        FramePace::Idle if frame > Duration::from_millis(20) => (frame * 4).min(Duration::from_millis(250)),
        FramePace::Frugal | FramePace::Idle => until(32),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_grows_with_the_screens_density_as_far_as_it_fits() {
        let opened = Placement { size: UVec2::new(1280, 720), position: None };
        for (density, screen, wanted) in [
            (1.0, [3840, 2160], [1280, 720]),
            (2.0, [3840, 2160], [2560, 1440]),
            (2.0, [1920, 1200], [1728, 972]),
        ] {
            assert_eq!(opened.enlarged(density, screen.into()).size.to_array(), wanted);
        }
    }

    #[test]
    fn an_idle_game_mostly_sleeps_and_a_slow_one_in_play_never_does() {
        for frame in [1, 8, 25, 60].map(Duration::from_millis) {
            assert!(rest_after(frame, FramePace::Idle) >= frame * 3, "{frame:?}");
        }
        assert_eq!(rest_after(Duration::from_secs(1) / 240, FramePace::Play), Duration::ZERO);
        assert_eq!(rest_after(Duration::from_secs(1) / 60, FramePace::Menu), Duration::ZERO);
        assert_eq!(rest_after(Duration::from_secs(1) / 30, FramePace::Frugal), Duration::ZERO);
    }
}
