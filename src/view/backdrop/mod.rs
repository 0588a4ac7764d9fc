//! The sky and the distant layers behind a level.
//!
//! Everything here is drawn y down, in units of the screen's height.

mod harbour;
mod layer;
mod ruins;
mod sky;
mod valley;

use macroquad::math::{Vec2, vec2};

use self::layer::Layer;
use super::Canvas;
use super::palette::Palette;
use crate::level::Theme;

/// Tiles of camera travel that move a layer of nearness 1 by a screen's height.
const TILES_PER_SCREEN: f32 = 20.0;

/// How far a layer of nearness 1 is raised at the foot of a level, so that the ground does not bury it.
const LIFT: f32 = 0.45;
/// Near land is painted down to here, which stays off the screen when it is raised.
const UNDERFOOT: f32 = 1.2;

pub(crate) struct Backdrop {
    theme: Theme,
    /// From far to near.
    layers: Vec<Layer>,
}

/// What a backdrop's painters need to know about this frame.
#[derive(Clone, Copy)]
struct Outlook {
    /// The screen's width.
    width: f32,
    /// How far a layer of nearness 1 has moved left and down.
    travel: Vec2,
    seconds: f32,
    palette: Palette,
}

impl Backdrop {
    pub(crate) fn new(theme: Theme) -> Self {
        let palette = Palette::of(theme);
        let layers = match theme {
            Theme::Harbour => harbour::layers(palette),
            Theme::Valley => valley::layers(palette),
            Theme::Ruins => ruins::layers(palette),
        };
        Self { theme, layers }
    }

    /// Fills the canvas with the view from a camera drifting by, for a screen with no level.
    pub(crate) fn draw_still(&self, canvas: &mut Canvas, seconds: f32) {
        self.draw(canvas, vec2(seconds * 1.2, 10.0), seconds);
    }

    /// Fills the canvas with the view from `eye`, in tiles.
    pub(super) fn draw(&self, canvas: &mut Canvas, eye: Vec2, seconds: f32) {
        let size = canvas.size();
        // However high the level climbs, the land never quite sinks out of sight.
        let climb = ((eye.y - 10.0) / TILES_PER_SCREEN).max(0.0).tanh();
        let travel = vec2(eye.x / TILES_PER_SCREEN, climb * 0.7 - LIFT);
        let outlook = Outlook { width: size.x / size.y, travel, seconds, palette: Palette::of(self.theme) };
        canvas.placed(Vec2::ZERO, size.y, |canvas| {
            match self.theme {
                Theme::Harbour => harbour::sky(canvas, outlook),
                Theme::Valley => valley::sky(canvas, outlook),
                Theme::Ruins => ruins::sky(canvas, outlook),
            }
            for layer in &self.layers {
                layer.draw(canvas, outlook);
            }
            sky::motes(canvas, outlook);
        });
    }
}
