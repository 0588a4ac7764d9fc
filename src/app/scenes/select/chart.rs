//! A level in miniature, which drifts along it if it is too wide to show whole.

use macroquad::math::{Rect, Vec2, vec2};

use crate::app::ui::inset;
use crate::level::{Level, Map, Solid, Theme, Tile};
use crate::view::palette::{CREAM, DANGER, HOLD, INK, Palette, SCARF, STAR};
use crate::view::{Canvas, Paint, Tint};

/// A taller level is drawn from every second tile, or every third, and so on.
const MOST_ROWS: i32 = 96;
/// Screen units a second.
const DRIFT: f32 = 26.0;

pub(super) struct Chart {
    pub(super) theme: Theme,
    map: Map,
    ramps: Vec<Solid>,
}

impl Chart {
    pub(super) fn of(level: &Level) -> Self {
        Self { theme: level.theme, map: level.map.clone(), ramps: level.solid.clone() }
    }

    /// `time` counts from when it came into view.
    pub(super) fn draw(&self, canvas: &mut Canvas, frame: Rect, time: f32) {
        let palette = Palette::of(self.theme);
        let sky = Paint::vertical(
            (frame.top(), palette.haze),
            (frame.bottom(), palette.haze.mix(palette.horizon, 0.75)),
        );
        canvas.rounded(frame, 9.0, sky);
        let area = inset(frame, 2.0, 2.0);
        let tile = (area.h / self.map.height as f32).min((area.w / self.map.width as f32).max(7.0));
        let overhang = self.map.width as f32 * tile - area.w;
        let scroll = if overhang > 0.0 {
            overhang * (1.0 - (time * 2.0 * DRIFT / overhang).cos()) / 2.0
        } else {
            overhang / 2.0
        };
        let place = |x: f32, y: f32| {
            vec2(area.x - scroll + x * tile, area.bottom() - y * tile)
                .clamp(area.point(), area.point() + area.size())
        };

        for ramp in &self.ramps {
            let points: Vec<Vec2> =
                ramp.points.iter().map(|point| place(point.x as f32, point.y as f32)).collect();
            canvas.patch(&points.iter().map(|&point| (point, palette.ground)).collect::<Vec<_>>());
        }
        let step = (self.map.height - 1) / MOST_ROWS + 1;
        let columns = (scroll / tile) as i32 / step * step..((scroll + area.w) / tile).ceil() as i32;
        let cells = || {
            columns
                .clone()
                .step_by(step as usize)
                .flat_map(|x| (0..self.map.height).step_by(step as usize).map(move |y| (x, y)))
        };
        for (x, y) in cells() {
            let corner =
                |right: f32, up: f32| place(x as f32 + right * step as f32, y as f32 + up * step as f32);
            let mut fill = |shape: &[(f32, f32)], colour| {
                canvas
                    .patch(&shape.iter().map(|&(right, up)| (corner(right, up), colour)).collect::<Vec<_>>());
            };
            let top = [(0.0, 0.7), (1.0, 0.7), (1.0, 1.0), (0.0, 1.0)];
            match self.map.tile(x, y) {
                Tile::Solid | Tile::Slick => {
                    fill(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)], palette.ground);
                    if y + step < self.map.height
                        && matches!(self.map.tile(x, y + step), Tile::Empty | Tile::Start | Tile::Goal)
                    {
                        fill(&top, palette.turf);
                    }
                }
                Tile::SlopeUp => fill(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)], palette.ground),
                Tile::SlopeDown => fill(&[(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)], palette.ground),
                Tile::OneWay => fill(&top, palette.turf),
                Tile::Spikes => fill(&[(0.0, 0.0), (1.0, 0.0), (0.5, 1.0)], DANGER),
                _ => {}
            }
        }
        for (x, y) in cells() {
            let at = place(x as f32 + 0.5, y as f32 + 0.5);
            match self.map.tile(x, y) {
                _ if !inset(area, 3.0, 0.0).contains(at) => {}
                Tile::Ring => canvas.ring(at, 2.6, 1.4, HOLD),
                Tile::Collectible => canvas.circle(at, 1.6, STAR),
                Tile::Start => canvas.circle(at, 3.2, SCARF),
                Tile::Goal => canvas.circle(at, 3.6, CREAM),
                _ => {}
            }
        }
        canvas.rounded_outline(frame, 9.0, 5.0, INK.mix(CREAM, 0.2));
    }
}
