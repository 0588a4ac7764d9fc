//! What `benches/frame.rs` needs of the crate.

use macroquad::math::vec2;

use super::film::Film;
use crate::config::Layers;
use crate::file::Source;
use crate::level::Level;
use crate::math::DT;
use crate::run::Course;
use crate::sim::{Button, Input};

/// A level to run through.
pub struct Track(Course);

impl Track {
    /// Panics if `level` is not a sound level.
    pub fn new(level: &str) -> Self {
        let course = Level::parse(Source::new("track", level))
            .and_then(|level| Course::new("track", level, &Layers::default()));
        Self(course.unwrap_or_else(|problems| panic!("{problems}")))
    }

    /// Returns what plays and draws the next frame of a run to the right, at 60 a second on a 1920×1080 screen.
    pub fn run(&self) -> impl FnMut() + use<> {
        let mut film = Film::new(self.0.clone(), vec2(1920.0, 1080.0));
        move || {
            for _ in 0..2 {
                film.tick(Input::NONE.with(Button::Right));
            }
            film.animate(2.0 * DT as f32, 1.0);
            std::hint::black_box(film.draw());
        }
    }
}
