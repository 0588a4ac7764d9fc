//! One frame, or a whole level, as a PNG.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use macroquad::math::{Vec2, vec2};
use macroquad::window::Conf;

use super::camera::UNDERSIDE;
use super::film::Film;
use super::{Framing, Painter};
use crate::host::{NoWindow, open_window};
use crate::math::{Bounds, DT, TICKS_PER_SECOND, Ticks, vector};
use crate::run::{Course, Replay};
use crate::sim::Input;

const LONGEST_SIDE: u32 = 16_384;
const MOST_PIXELS: u32 = 64_000_000;
const USUAL_SIZE: Size = Size(1280, 720);
/// With no size given, a whole level gets this many pixels to a tile, up to the width and height below.
const WHOLE_DENSITY: f64 = 24.0;
const WHOLE_SIDE: f64 = 4096.0;
/// The camera and the effects are played for this many ticks before the picture, and no further back.
const RUN_UP: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    /// None is the end of the replay. Past its end, nothing is held.
    pub(crate) tick: Option<Ticks>,
    pub(crate) size: Option<Size>,
    pub(crate) whole: bool,
}

/// A width and height in pixels that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size(u32, u32);

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self(side(width)?, side(height)?)))
            .filter(|size| size.0 * size.1 <= MOST_PIXELS)
            .ok_or_else(|| format!("write it as 1280x720, with 1 to {LONGEST_SIDE} pixels a side and at most {MOST_PIXELS} in all"))
    }
}

#[derive(Debug)]
pub(crate) enum ShotError {
    Window(NoWindow),
    Closed,
    Encoding(png::EncodingError),
}

impl fmt::Display for ShotError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Window(error) => error.fmt(f),
            Self::Closed => write!(f, "the window closed before the picture was drawn"),
            Self::Encoding(error) => write!(f, "cannot encode the picture: {error}"),
        }
    }
}

/// Opens a window for as long as it takes to draw the picture, and returns the bytes of its PNG.
pub(crate) fn shoot(course: &Course, replay: &Replay, shot: Shot) -> Result<Vec<u8>, ShotError> {
    let Size(width, height) = shot.size.unwrap_or_else(|| usual_size(course, shot.whole));
    let screen = vec2(width as f32, height as f32);
    let film = compose(course, replay, shot, screen);
    let pixels = Rc::new(Cell::new(None));
    let developed = Rc::clone(&pixels);
    let conf =
        Conf { window_title: "Windlass".to_owned(), window_width: 160, window_height: 90, ..Conf::default() };
    let develop =
        async move { developed.set(Some(Painter::new().photograph(screen, |canvas| film.draw_on(canvas)))) };
    open_window(conf.into(), develop).map_err(ShotError::Window)?;
    encode(&pixels.take().ok_or(ShotError::Closed)?, width, height).map_err(ShotError::Encoding)
}

fn whole_level(course: &Course) -> Bounds {
    Bounds { min: vector(0.0, -f64::from(UNDERSIDE)), max: course.stage.size }
}

fn usual_size(course: &Course, whole: bool) -> Size {
    if !whole {
        return USUAL_SIZE;
    }
    let tiles = whole_level(course).size();
    let pixels = (tiles * WHOLE_DENSITY.min(WHOLE_SIDE / tiles.max_element())).ceil();
    Size(pixels.x as u32, pixels.y as u32)
}

fn compose(course: &Course, replay: &Replay, shot: Shot, screen: Vec2) -> Film {
    let mut film = Film::new(course.clone(), screen);
    film.options.hud = !shot.whole;
    film.scenery.hold_camera(shot.whole.then(|| Framing::showing(whole_level(course), screen)));
    let ticks = shot.tick.unwrap_or(replay.length()).0;
    film.animate(0.0, 1.0);
    for (left, input) in (0..ticks).rev().zip(replay.inputs().chain(std::iter::repeat(Input::NONE))) {
        film.tick(input);
        if left == RUN_UP {
            film.scenery.cut();
        }
        if left <= RUN_UP {
            film.animate(DT as f32, 1.0);
        }
    }
    film
}

fn encode(rgb: &[u8], width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_size_that_can_be_drawn_is_read() {
        assert_eq!("1367x769".parse(), Ok(Size(1367, 769)));
        assert_eq!("16384X1".parse(), Ok(Size(16_384, 1)));
        for refused in ["", "720", "0x720", "-1x1", "16385x1", "8001x8000", "1x2x3"] {
            assert!(refused.parse::<Size>().is_err(), "{refused}");
        }
    }
}
