//! A signpost, and its words.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::parts::{beam, block};
use super::{Art, Scene};
use crate::math::{Vector, sort_by};
use crate::sim::Sign;
use crate::view::Options;
use crate::view::motion::{ease_out, smoothstep, to_view};
use crate::view::palette::{CREAM, INK};
use crate::view::sign::Bubble;
use crate::view::{Canvas, Tint, Viewport};

/// A sign's words appear between these distances from the player, in tiles.
const READING_DISTANCES: (f32, f32) = (8.0, 6.5);

impl Art for Sign {
    fn depth(&self) -> u8 {
        40
    }

    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        canvas.placed(to_view(self.at), 1.0, |canvas| signpost(canvas, scene.palette.timber));
    }
}

fn signpost(canvas: &mut Canvas, timber: Color) {
    beam(canvas, vec2(0.0, 0.05), vec2(0.0, 0.6), 0.09, timber.mix(INK, 0.25));
    block(canvas, Rect::new(-0.38, 0.48, 0.76, 0.48), 0.08, timber.mix(CREAM, 0.35));
    for (y, end) in [(0.8, 0.22), (0.65, 0.08)] {
        canvas.line(vec2(-0.22, y), vec2(end, y), 0.05, timber.mix(INK, 0.5));
    }
}

/// The words of the nearest of `signs` to the player, in the screen's own points.
pub(super) fn bubble<'a>(
    signs: impl Iterator<Item = &'a Sign>,
    viewport: Viewport,
    player: Vec2,
    options: &Options,
) -> Option<Bubble> {
    let mut near: Vec<_> = signs.map(|sign| (to_view(sign.at).distance(player), sign)).collect();
    sort_by(&mut near, |a, b| a.0.total_cmp(&b.0));
    let &(distance, sign) = near.first()?;
    // It fades out half-way to the next sign, so that two bubbles never overlap.
    let lead = near.get(1).map_or(1.0, |next| smoothstep(0.0, 1.0, next.0 - distance));
    let shown = smoothstep(READING_DISTANCES.0, READING_DISTANCES.1, distance) * lead;
    if shown <= 0.0 {
        return None;
    }
    let tip = viewport.to_screen(sign.at + Vector::Y * f64::from(1.2 + 0.3 * ease_out(shown)));
    Bubble::new(&sign.text, tip, viewport.screen, shown, options.text_size, options.control)
}
