//! Loose crates. They are drawn wherever they have got to, and not where they started.

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect};

use super::Art;
use super::parts::{IRON, block};
use crate::math::Bounds;
use crate::sim::{Prop, Props};
use crate::view::motion::{points, to_view};
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Tint};

/// A prop of at least this mass is drawn as iron.
const HEAVY: f64 = 5.0;

impl Art for Prop {
    fn depth(&self) -> u8 {
        110
    }
}

pub(super) fn draw_all(canvas: &mut Canvas, props: &Props, view: Bounds, timber: Color) {
    for prop in props.poses().filter(|prop| view.holds(prop.centre)) {
        let angle = prop.angle.to_radians() as f32;
        let pose =
            Affine2::from_scale_angle_translation(to_view(prop.half * 2.0), angle, to_view(prop.centre));
        canvas.transformed(pose, |canvas| loose_crate(canvas, prop.mass >= HEAVY, timber));
    }
}

/// A crate one unit wide round the origin; a `heavy` one is bound in iron.
fn loose_crate(canvas: &mut Canvas, heavy: bool, timber: Color) {
    let (panel, frame) =
        if heavy { (IRON.mix(INK, 0.45), IRON) } else { (timber.mix(INK, 0.25), timber.mix(CREAM, 0.25)) };
    block(canvas, Rect::new(-0.47, -0.47, 0.94, 0.94), 0.08, panel);
    for x in [-0.14, 0.14] {
        canvas.stroke(&points([(x, -0.4), (x, 0.4)]), 0.035, INK.faded(0.4));
    }
    canvas.stroke(&points([(-0.38, -0.38), (0.38, 0.38)]), 0.15, frame);
    canvas.rounded_outline(Rect::new(-0.39, -0.39, 0.78, 0.78), 0.02, 0.15, frame);
    for corner in points([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]) {
        canvas.circle(corner * 0.38, 0.035, INK);
    }
}
