//! The window's icon: a ring, a rope and an orange swinger on the night.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::conf::Icon;

use crate::view::Tint;
use crate::view::palette::{CREAM, HOLD, INK, SCARF};

const RING: Vec2 = vec2(0.34, 0.3);
const SWINGER: Vec2 = vec2(0.68, 0.7);

pub(super) fn icon() -> Icon {
    Icon { small: pixels(), medium: pixels(), big: pixels() }
}

/// A square of RGBA bytes.
fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        *pixel = colour_at(at, side as f32).into();
    }
    bytes
}

fn colour_at(at: Vec2, side: f32) -> Color {
    let cover = |distance_outside: f32| (0.5 - distance_outside * side).clamp(0.0, 1.0);
    let along = ((at - RING).dot(SWINGER - RING) / RING.distance_squared(SWINGER)).clamp(0.25, 1.0);
    let shapes = [
        (CREAM, at.distance(RING.lerp(SWINGER, along)) - 0.03),
        (HOLD, (at.distance(RING) - 0.13).abs() - 0.045),
        (SCARF, at.distance(SWINGER) - 0.16),
    ];
    let tile = ((at - 0.5).abs() - 0.3).max(Vec2::ZERO).length() - 0.2;
    shapes
        .into_iter()
        .fold(INK, |under, (colour, distance)| under.mix(colour, cover(distance)))
        .faded(cover(tile))
}
