//! Dots, chains and arrows along a line. Only what is in view is drawn, so a line may be of any length.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::math::Bounds;
use crate::view::motion::to_sim;
use crate::view::palette::INK;
use crate::view::{Canvas, Tint, icons};

/// No line gets more marks than this.
const MOST_MARKS: usize = 400;
const LINK: f32 = 0.42;

#[derive(Clone, Copy, Debug)]
pub(super) struct Station {
    pub(super) at: Vec2,
    /// The unit vector that the line runs along there.
    pub(super) along: Vec2,
}

/// The places in `view` that are a whole number of `pitch`es, and `lead` more, along `line`.
pub(super) fn stations(line: &[Vec2], pitch: f32, lead: f32, view: Bounds) -> impl Iterator<Item = Station> {
    let mut gone = -lead;
    let legs = line.windows(2).flat_map(move |leg| {
        let from = leg[0];
        let length = from.distance(leg[1]);
        let along = (leg[1] - from).normalize_or_zero();
        let start = gone;
        gone += length;
        let hidden =
            |a: Vec2, b: Vec2| view.entered_by(to_sim(a), to_sim(b)).map_or(1.0, |share| share as f32);
        let first = ((start + length * hidden(from, leg[1])) / pitch).ceil() as i32;
        let end = ((start + length * (1.0 - hidden(leg[1], from))) / pitch).ceil() as i32;
        (first..end).map(move |mark| Station { at: from + along * (mark as f32 * pitch - start), along })
    });
    legs.take(MOST_MARKS)
}

pub(super) fn dashes(canvas: &mut Canvas, line: &[Vec2], colour: Color, view: Bounds) {
    for Station { at, along } in stations(line, 0.34, 0.17, view) {
        canvas.stroke(&[at - along * 0.11, at + along * 0.11], 0.13, INK.faded(colour.a * 0.65));
        canvas.stroke(&[at - along * 0.08, at + along * 0.08], 0.065, colour);
    }
}

/// Where a box was, or will be.
pub(super) fn dashed_box(canvas: &mut Canvas, rect: Rect, colour: Color, view: Bounds) {
    let low = rect.point() + 0.05;
    let high = rect.point() + rect.size() - 0.05;
    dashes(canvas, &[low, vec2(high.x, low.y), high, vec2(low.x, high.y), low], colour, view);
}

/// A ring of dots, of which `lit` is the share that is bright, clockwise from the top.
pub(super) fn countdown(canvas: &mut Canvas, centre: Vec2, radius: f32, lit: f32, colour: Color) {
    const DOTS: u8 = 12;
    for dot in 0..DOTS {
        let share = f32::from(dot) / f32::from(DOTS);
        let at = centre + Vec2::from_angle(-share * TAU).rotate(Vec2::Y) * radius;
        let is_lit = share < lit;
        canvas.circle(at, if is_lit { 0.08 } else { 0.06 }, INK.faded(0.5));
        canvas.circle(at, if is_lit { 0.06 } else { 0.036 }, colour.faded(if is_lit { 1.0 } else { 0.7 }));
    }
}

/// Its links have run `lead` along it.
pub(super) fn chain(canvas: &mut Canvas, line: &[Vec2], lead: f32, colour: Color, view: Bounds) {
    let shade = colour.mix(INK, 0.7);
    canvas.stroke(line, 0.1, shade);
    canvas.stroke(line, 0.05, colour);
    for Station { at, along } in stations(line, LINK, lead, view) {
        for (reach, width, colour) in [(0.06, 0.21, shade), (0.06, 0.16, colour), (0.055, 0.06, shade)] {
            canvas.line(at - along * reach, at + along * reach, width, colour);
        }
    }
}

pub(super) fn arrowhead(canvas: &mut Canvas, Station { at, along }: Station, size: f32, colour: Color) {
    icons::chevron(canvas, at - along * size * 0.1, size * 1.1, along, INK.faded(colour.a * 0.55));
    icons::chevron(canvas, at, size, along, colour);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vector;

    #[test]
    fn marks_keep_their_pitch_round_a_corner_and_only_those_in_view_are_made() {
        let line = [vec2(-1000.5, 0.0), vec2(3.0, 0.0), vec2(3.0, 1000.0)];
        let view = Bounds { min: vector(0.0, -1.0), max: vector(9.0, 3.0) };
        let marks: Vec<Vec2> = stations(&line, 2.0, 0.0, view).map(|station| station.at).collect();
        assert_eq!(marks, [vec2(1.5, 0.0), vec2(3.0, 0.5), vec2(3.0, 2.5)]);
    }
}
