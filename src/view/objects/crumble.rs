//! Crumbling stone: pale blocks that are already in pieces.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::lines::dashed_box;
use super::parts::tremble;
use super::{Art, Scene, rect};
use crate::math::Bounds;
use crate::sim::{Crumble, Object};
use crate::view::dice::Dice;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Tint};

/// How long its pieces are seen to fall.
const FALL_SECONDS: f32 = 0.45;

impl Art for Crumble {
    fn depth(&self) -> u8 {
        55
    }

    fn pieces(&self, view: Bounds) -> usize {
        columns(self.range(), view).len()
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let whole = rect(self.range());
        let wear = scene.now.wear(scene.name) as f32;
        let colour = scene.palette.stone.mix(scene.palette.timber, 0.3).mix(CREAM, 0.6);
        let fallen = if wear < 1.0 { 0.0 } else { scene.time_gone() };
        if wear >= 1.0 {
            let returned = scene.share_returned(scene.now.tuning.crumble.return_time);
            canvas.rect(Rect { h: whole.h * returned, ..whole }, colour.faded(0.35));
            dashed_box(canvas, whole, colour.mix(CREAM, 0.7), scene.view);
        } else if scene.is_crowded {
            canvas.rect(whole, INK);
            let face = Rect::new(whole.x + 0.08, whole.y + 0.08, whole.w - 0.16, whole.h - 0.16);
            canvas.rect(face.offset(tremble(scene.seconds, wear * 0.06)), colour.mix(INK, wear * 0.5));
        }
        if fallen < FALL_SECONDS && !scene.is_crowded {
            canvas.faded(1.0 - (fallen / FALL_SECONDS).powi(2), |canvas| {
                for x in columns(self.range(), scene.view) {
                    let corner = vec2(x as f32, whole.y);
                    let strain = if wear > 0.0 && wear < 1.0 { 0.025 + wear * 0.04 } else { 0.0 };
                    let shake = tremble(scene.seconds + corner.x * 0.37, strain);
                    canvas.placed(corner + shake, 1.0, |canvas| stone(canvas, corner, wear, fallen, colour));
                }
            });
        }
    }
}

fn columns(run: Bounds, view: Bounds) -> std::ops::Range<i32> {
    run.min.x.max(view.min.x.floor()) as i32..run.max.x.min(view.max.x.ceil()) as i32
}

/// One tile, in four pieces that draw apart with `wear`, and have been falling for `fallen` seconds.
fn stone(canvas: &mut Canvas, place: Vec2, wear: f32, fallen: f32, colour: Color) {
    let mut dice = Dice::at(place, 14);
    let heart = Vec2::splat(0.5) + dice.scatter(0.14);
    let top = vec2(dice.between(0.25, 0.75), 0.98);
    let bottom = vec2(dice.between(0.3, 0.7), dice.between(0.03, 0.16));
    let left = vec2(0.02, dice.between(0.3, 0.7));
    let right = vec2(0.98, dice.between(0.3, 0.7));
    let pieces = [
        ([heart, left, vec2(0.08, dice.between(0.02, 0.12)), bottom], 0.3),
        ([heart, bottom, vec2(0.92, dice.between(0.02, 0.12)), right], 0.2),
        ([heart, right, vec2(0.98, 0.98), top], 0.08),
        ([heart, top, vec2(0.02, 0.98), left], 0.0),
    ];
    for (corners, shade) in pieces {
        let middle = corners.iter().sum::<Vec2>() / 4.0;
        let drop =
            vec2(middle.x - 0.5, 0.0) * fallen * 3.0 - Vec2::Y * fallen * fallen * dice.between(8.0, 18.0);
        let tilt = Vec2::from_angle(dice.spread(1.0) * (wear * 0.2 + fallen * 5.0));
        let size = 0.94 - wear * 0.2 - fallen * 0.5;
        let corners = corners.map(|corner| middle + drop + tilt.rotate(corner - middle) * size);
        canvas.outline(&corners, 0.1, INK);
        canvas.convex(&corners, colour.mix(INK, shade + dice.between(0.0, 0.08)));
    }
}
