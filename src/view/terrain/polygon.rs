//! Polygons that the terrain's painters share.

use macroquad::math::{Vec2, vec2};

use crate::view::dice::Dice;

pub(super) const SQUARE: [Vec2; 4] = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];

pub(super) fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// The part of a convex polygon that lies to the left of every line.
pub(super) fn clipped(corners: Vec<Vec2>, lines: impl IntoIterator<Item = (Vec2, Vec2)>) -> Vec<Vec2> {
    lines.into_iter().fold(corners, |part, line| left_of(&part, line))
}

/// Convex pieces that cover what a convex hole leaves of a convex polygon. The hole winds anticlockwise.
pub(super) fn around(mut corners: Vec<Vec2>, hole: &[Vec2]) -> Vec<Vec<Vec2>> {
    let mut pieces = Vec::new();
    for (from, to) in sides(hole) {
        pieces.push(left_of(&corners, (to, from)));
        corners = left_of(&corners, (from, to));
    }
    pieces
}

fn left_of(corners: &[Vec2], (from, to): (Vec2, Vec2)) -> Vec<Vec2> {
    let side = |point: Vec2| (to - from).perp_dot(point - from);
    sides(corners)
        .flat_map(|(a, b)| {
            let crossing =
                ((side(a) >= 0.0) != (side(b) >= 0.0)).then(|| a.lerp(b, side(a) / (side(a) - side(b))));
            [(side(a) >= 0.0).then_some(a), crossing]
        })
        .flatten()
        .collect()
}

/// The outline of a worn stone.
pub(super) fn boulder(centre: Vec2, radii: Vec2, dice: &mut Dice) -> [Vec2; 12] {
    let phase = dice.between(0.0, 6.0);
    let turn = Vec2::from_angle(dice.spread(0.35));
    std::array::from_fn(|i| {
        let angle = i as f32 * std::f32::consts::TAU / 12.0;
        centre + turn.rotate(Vec2::from_angle(angle) * radii * (1.0 + (angle * 3.0 + phase).sin() * 0.07))
    })
}

/// The outline of a broken stone.
pub(super) fn chip(centre: Vec2, radii: Vec2, dice: &mut Dice) -> [Vec2; 6] {
    let phase = dice.between(0.0, 6.0);
    std::array::from_fn(|i| {
        centre
            + Vec2::from_angle(phase + (i as f32 + dice.spread(0.25)) * std::f32::consts::TAU / 6.0) * radii
    })
}
