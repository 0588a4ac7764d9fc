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
pub(super) use self::ruins::rising_sun;
use super::Canvas;
use super::palette::{Palette, Setting};
use crate::theme::BackdropName;

/// Tiles of camera travel that move a layer of nearness 1 by a screen's height.
const TILES_PER_SCREEN: f32 = 20.0;

/// How far a layer of nearness 1 is raised at the foot of a level, so that the ground does not bury it.
const LIFT: f32 = 0.45;
/// How far the land moves from a world's earliest level to its latest, so that each has its own view.
/// Any further, and a headland would hide the harbour's sun.
const JOURNEY: f32 = -4.0;
/// A screen that is wider than this is shown only the top of the picture, so that a frame's cost has a limit.
const WIDEST: f32 = 12.0;
/// Near land is painted down to here, which stays off the screen when it is raised.
const UNDERFOOT: f32 = 1.2;

/// What a backdrop's file provides.
struct Painters {
    /// Paints the sky, on every frame.
    sky: fn(&mut Canvas, BackdropFrame),
    /// Builds the layers in front of it, from far to near.
    layers: fn(Palette) -> Vec<Layer>,
}

fn painters(name: BackdropName) -> Painters {
    match name {
        BackdropName::Harbour => Painters { sky: harbour::sky, layers: harbour::layers },
        BackdropName::Valley => Painters { sky: valley::sky, layers: valley::layers },
        BackdropName::Ruins => Painters { sky: ruins::sky, layers: ruins::layers },
    }
}

pub(crate) struct Backdrop {
    setting: Setting,
    sky: fn(&mut Canvas, BackdropFrame),
    /// From far to near.
    layers: Vec<Layer>,
}

/// What a backdrop's painters need to know about this frame.
#[derive(Clone, Copy)]
struct BackdropFrame {
    /// The screen's width.
    width: f32,
    /// How far a layer of nearness 1 has moved left and down.
    travel: Vec2,
    seconds: f32,
    palette: Palette,
    lateness: f32,
    /// From 0 to 1, as the sun is hauled up at the game's end.
    dawn: f32,
}

impl Backdrop {
    pub(crate) fn new(setting: Setting) -> Self {
        let painters = painters(setting.theme.backdrop);
        Self { setting, sky: painters.sky, layers: (painters.layers)(setting.palette()) }
    }

    /// Fills the canvas with the view from a camera drifting by, for a screen with no level.
    pub(crate) fn draw_still(&self, canvas: &mut Canvas, seconds: f32) {
        self.draw(canvas, vec2(seconds * 1.2, 10.0), seconds);
    }

    /// Fills the canvas with the view from `eye`, in tiles.
    pub(super) fn draw(&self, canvas: &mut Canvas, eye: Vec2, seconds: f32) {
        self.draw_at_dawn(canvas, eye, seconds, 0.0);
    }

    /// As [`draw`](Self::draw), with the sun this share of the way up over the ruins.
    pub(super) fn draw_at_dawn(&self, canvas: &mut Canvas, eye: Vec2, seconds: f32, dawn: f32) {
        let lateness = self.setting.lateness;
        let size = canvas.size();
        // However high the level climbs, the land never quite sinks out of sight.
        let climb = ((eye.y - 10.0) / TILES_PER_SCREEN).max(0.0).tanh();
        let travel = vec2(eye.x / TILES_PER_SCREEN + lateness * JOURNEY, climb * 0.7 - LIFT);
        let unit = size.y.max(size.x / WIDEST);
        let frame = BackdropFrame {
            width: size.x / unit,
            travel,
            seconds,
            palette: self.setting.palette(),
            lateness,
            dawn,
        };
        canvas.placed(Vec2::ZERO, unit, |canvas| {
            (self.sky)(canvas, frame);
            for layer in &self.layers {
                layer.draw(canvas, frame);
            }
            if dawn > 0.0 {
                ruins::daylight(canvas, frame);
            }
            sky::motes(canvas, frame);
        });
    }
}
