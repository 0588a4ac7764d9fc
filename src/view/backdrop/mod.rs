//! The sky and the distant layers behind a level.
//!
//! The built-in ones are drawn y down, in units of the screen's height.

mod layer;
mod pictures;
mod plain;
mod sky;

use std::sync::OnceLock;

use macroquad::math::{Rect, Vec2, vec2};

use self::layer::Layer;
use self::pictures::{Outlook, PlacedPicture, home_view};
pub(super) use self::ruins::rising_sun;
use super::palette::{Palette, Setting};
use super::{Canvas, Detail, Viewport};
use crate::theme::{BackdropName, Theme, with_themes};

/// Tiles of camera travel that move a layer of nearness 1 by a screen's height.
const TILES_PER_SCREEN: f32 = 20.0;

/// In tiles. The land starts to sink when the camera is higher than this.
const RESTING_HEIGHT: f32 = 10.0;
/// How far a layer of nearness 1 is raised at the foot of a level, so that the ground does not bury it.
const LIFT: f32 = 0.45;
/// How far the land moves from a world's earliest level to its latest, so that each has its own view.
/// Any further, and a headland would hide the harbour's sun.
const JOURNEY: f32 = -4.0;
/// A screen that is wider than this is shown only the top of the picture, so that a frame's cost has a limit.
const WIDEST: f32 = 12.0;
/// Near land is painted down to here, which stays off the screen when it is raised.
const UNDERFOOT: f32 = 1.2;

/// The layer that alone is drawn at the lowest detail, unless one has a hem. The first is only cloud, or as faint.
const SKYLINE: usize = 1;

/// What a backdrop's file provides.
struct Painters {
    /// Paints the sky, on every frame.
    sky: fn(&mut Canvas, BackdropFrame),
    /// Builds the layers in front of it, from far to near.
    layers: fn(Palette) -> Vec<Layer>,
}

macro_rules! declare_backdrops {
    ($($case:ident($file:ident);)*) => {
        $(mod $file;)*

        fn painters(name: BackdropName) -> Painters {
            match name {
                $(BackdropName::$case => Painters { sky: $file::sky, layers: $file::layers },)*
                BackdropName::Plain => Painters { sky: plain::sky, layers: plain::layers },
            }
        }
    };
}
with_themes!(declare_backdrops);

pub(crate) struct Backdrop {
    setting: Setting,
    painters: Painters,
    /// From far to near. They are built when first drawn, which some backdrops never are.
    layers: OnceLock<Vec<Layer>>,
    /// In the theme's order. Each is drawn behind the layers that are nearer.
    pictures: Vec<PlacedPicture>,
}

/// What a backdrop's painters need to know about this frame.
#[derive(Clone, Copy)]
struct BackdropFrame<'a> {
    /// The screen's width.
    width: f32,
    /// How far a layer of nearness 1 has moved left and down.
    travel: Vec2,
    /// How far it would have moved down if it never stopped sinking.
    altitude: f32,
    seconds: f32,
    palette: Palette,
    lateness: f32,
    /// From 0 to 1, as the sun is hauled up at the game's end.
    dawn: f32,
    /// Nothing shows below this height, as the screen ends or nearer land hides it.
    floor: f32,
    /// Outside these, the level's blocks hide everything.
    openings: &'a [Rect],
}

impl Backdrop {
    pub(crate) fn new(setting: Setting) -> Self {
        let painters = painters(setting.theme.backdrop);
        let palette = setting.palette();
        let pictures = setting.theme.picture_layers();
        Self {
            painters,
            layers: OnceLock::new(),
            pictures: pictures.map(|(keys, picture)| PlacedPicture::new(keys, picture, palette)).collect(),
            setting,
        }
    }

    pub(crate) fn restyle(&mut self, theme: Theme) {
        *self = Self::new(Setting { theme, ..self.setting });
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.setting.theme
    }

    /// Fills the canvas with the view from a camera drifting by, for a screen with no level.
    pub(crate) fn draw_still(&self, canvas: &mut Canvas, seconds: f32) {
        self.draw_still_at_dawn(canvas, seconds, 0.0);
    }

    /// The same, with the sun this share of the way up.
    pub(crate) fn draw_still_at_dawn(&self, canvas: &mut Canvas, seconds: f32, dawn: f32) {
        self.draw_at_dawn(canvas, vec2(seconds * 1.2, RESTING_HEIGHT), seconds, dawn);
    }

    /// Draws what lies behind `view`. It fills the `openings`, and may leave the rest bare.
    pub(super) fn draw(&self, canvas: &mut Canvas, view: Viewport, openings: &[Rect], seconds: f32) {
        self.paint(
            canvas,
            view.framing.centre,
            Outlook { level: view, distance: view, pan: 0.0, seconds },
            openings,
            0.0,
        );
    }

    /// As [`draw`](Self::draw), but nothing moves except the pictures that are fixed to the level.
    pub(super) fn draw_at_rest(&self, canvas: &mut Canvas, view: Viewport, openings: &[Rect]) {
        let outlook = Outlook { level: view, distance: home_view(view.screen), pan: 0.0, seconds: 0.0 };
        self.paint(canvas, vec2(0.0, RESTING_HEIGHT), outlook, openings, 0.0);
    }

    /// The view from `eye`, in tiles, with no level, and with the sun this share of the way up over the ruins.
    pub(super) fn draw_at_dawn(&self, canvas: &mut Canvas, eye: Vec2, seconds: f32, dawn: f32) {
        let view = home_view(canvas.size());
        let whole = Rect::new(0.0, 0.0, view.screen.x, view.screen.y);
        self.paint(canvas, eye, Outlook { level: view, distance: view, pan: eye.x, seconds }, &[whole], dawn);
    }

    fn paint(&self, canvas: &mut Canvas, eye: Vec2, outlook: Outlook, openings: &[Rect], dawn: f32) {
        let lateness = self.setting.lateness;
        let size = canvas.size();
        // However high the level climbs, the land never quite sinks out of sight.
        let climb = ((eye.y - RESTING_HEIGHT) / TILES_PER_SCREEN).max(0.0).tanh();
        let travel = vec2(eye.x / TILES_PER_SCREEN + lateness * JOURNEY, climb * 0.7 - LIFT);
        let unit = size.y.max(size.x / WIDEST);
        let in_units = |it: &Rect| Rect::new(it.x / unit, it.y / unit, it.w / unit, it.h / unit);
        let openings: Vec<Rect> = openings.iter().map(in_units).collect();
        let frame = BackdropFrame {
            width: size.x / unit,
            travel,
            altitude: eye.y / TILES_PER_SCREEN,
            seconds: outlook.seconds,
            palette: self.setting.palette(),
            lateness,
            dawn,
            floor: size.y / unit,
            openings: &openings,
        };
        let is_sparse = canvas.detail == Detail::Low;
        let all = self.layers.get_or_init(|| (self.painters.layers)(frame.palette));
        let skyline = all.iter().position(Layer::has_a_hem).unwrap_or(SKYLINE);
        let layers = if is_sparse { all.get(skyline..=skyline).unwrap_or_default() } else { all };
        let foreground = layers.first().filter(|_| is_sparse).and_then(|layer| layer.foreground_top(frame));
        let behind = |nearer: &[Layer]| {
            let floor = foreground.map_or(frame.floor, |top| top.min(frame.floor));
            let floor = nearer.iter().rfold(floor, |floor, layer| layer.hides_from(floor, frame));
            BackdropFrame { floor, ..frame }
        };
        canvas.placed(Vec2::ZERO, unit, |canvas| (self.painters.sky)(canvas, behind(layers)));
        let mut pictures = self.pictures.iter().peekable();
        for (at, layer) in layers.iter().enumerate() {
            while let Some(picture) = pictures.next_if(|picture| picture.parallax() < layer.nearness) {
                picture.draw(canvas, outlook);
            }
            canvas.placed(Vec2::ZERO, unit, |canvas| layer.draw(canvas, behind(&layers[at + 1..])));
            if is_sparse {
                canvas.placed(Vec2::ZERO, unit, |canvas| layer.draw_foreground(canvas, frame));
            }
        }
        pictures.for_each(|picture| picture.draw(canvas, outlook));
        canvas.placed(Vec2::ZERO, unit, |canvas| {
            if dawn > 0.0 {
                ruins::daylight(canvas, frame);
            }
            if self.setting.theme.motes && canvas.detail == Detail::High {
                sky::motes(canvas, frame, self.setting.theme.mote_style);
            }
        });
    }
}
