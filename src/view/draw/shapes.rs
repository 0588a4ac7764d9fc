//! Round shapes and strokes, each with edges that fade over one pixel in place of multisampling.

use std::f32::consts::{FRAC_PI_2, TAU};

use arrayvec::ArrayVec;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4, vec2, vec4};

use super::canvas::Canvas;
use super::detail::Detail;
use super::edges::{Corners, Edges, NO_EDGE};
use super::paint::{Paint, Tint};
use super::polygons::{corner_mitre, mitre};

/// The most straight pieces in a whole circle.
const MOST_SEGMENTS: usize = 96;
/// The most points of a stroke that go into one shape.
const STROKE_PIECE: usize = 2_000;

/// In pixels. At the lowest detail, a larger glow is left out.
const LARGEST_CHEAP_GLOW: f32 = 100.0;
/// A box's corners, in the order that its points take.
const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
/// Round all that can be seen of a glow: beyond 0.95 of its radius, it adds less than one step to a colour.
const OCTAGON: [Vec2; 8] = [
    vec2(0.95, 0.4),
    vec2(0.4, 0.95),
    vec2(-0.4, 0.95),
    vec2(-0.95, 0.4),
    vec2(-0.95, -0.4),
    vec2(-0.4, -0.95),
    vec2(0.4, -0.95),
    vec2(0.95, -0.4),
];

type Outline = ArrayVec<Vec2, { MOST_SEGMENTS + 8 }>;

impl Canvas {
    /// A hard-edged box, for washes over the whole screen and for pieces that must meet without a seam.
    pub(crate) fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        let paint = paint.into();
        let Rect { x, y, w, h } = rect;
        self.patch(
            &[vec2(x, y), vec2(x + w, y), vec2(x + w, y + h), vec2(x, y + h)].map(|at| (at, paint.at(at))),
        );
    }

    /// A hard-edged convex polygon with a colour at each corner.
    pub(crate) fn patch(&mut self, corners: &[(Vec2, Color)]) {
        let Some(mut shape) = self.shape(corners.len(), corners.len() * 3) else { return };
        for &(at, colour) in corners {
            shape.point(at, Vec2::ZERO, colour);
        }
        shape.fan(corners.len());
    }

    /// A box round `centre`, whose first side lies along the unit vector `along`.
    fn rounded_box(&mut self, centre: Vec2, along: Vec2, half: Vec2, radius: f32, paint: Paint) {
        let corners = Corners::Round(radius.min(half.min_element()));
        let Some(mut shape) = self.shape(4, 6) else { return };
        for corner in CORNERS {
            let at = centre + along.rotate(corner * half);
            shape.edged_point(
                at,
                along.rotate(corner * 0.5),
                paint.at(at),
                box_edges(corner, half, 0.5, corners),
            );
        }
        shape.quad([0, 1, 2, 3]);
    }

    pub(crate) fn circle(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.ellipse(centre, Vec2::splat(radius), paint);
    }

    pub(crate) fn ellipse(&mut self, centre: Vec2, radii: Vec2, paint: impl Into<Paint>) {
        let paint = paint.into();
        let least = radii.min_element();
        // As a stretched circle its ends are that much softer, which shows only if it is both long and wide.
        let is_stretched = least * 2.0 > radii.max_element() || least * self.density() < 2.0;
        if least > 0.0 && is_stretched {
            let Some(mut shape) = self.shape(4, 6) else { return };
            for corner in CORNERS {
                let at = centre + corner * radii;
                let edges = box_edges(corner, Vec2::splat(least), 0.5, Corners::Round(least));
                shape.edged_point(
                    at,
                    corner * (radii / least).min(Vec2::splat(4.0)) * 0.5,
                    paint.at(at),
                    edges,
                );
            }
            shape.quad([0, 1, 2, 3]);
        } else if least > 0.0 {
            let points: Outline =
                self.around(radii.max_element()).map(|unit| centre + unit * radii).collect();
            self.convex(&points, paint);
        }
    }

    pub(crate) fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        if rect.w > 0.0 && rect.h > 0.0 {
            self.rounded_box(rect.center(), Vec2::X, rect.size() / 2.0, radius, paint.into());
        }
    }

    /// The border of a rounded box, centred on its edge.
    pub(crate) fn rounded_outline(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.outline(&self.rounded_points(rect, radius), width, paint);
    }

    /// A soft shadow: `colour` under the box, fading to nothing `blur` beyond it.
    pub(crate) fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, colour: Color) {
        self.shadow_with_hole(rect, radius, blur, colour, None);
    }

    /// The same, without the part in `hole`, which something will cover.
    pub(crate) fn shadow_with_hole(
        &mut self,
        rect: Rect,
        radius: f32,
        blur: f32,
        colour: Color,
        hole: Option<Rect>,
    ) {
        let half = rect.size() / 2.0 + blur;
        let corners = Corners::Blurred { radius: (radius + blur).min(half.min_element()), blur };
        let Some(mut shape) = self.shape(8, 24).filter(|_| blur > 0.0) else { return };
        let outer = CORNERS.map(|corner| corner * half);
        let inner =
            hole.map(|hole| CORNERS.map(|corner| hole.center() - rect.center() + corner * hole.size() / 2.0));
        for &at in outer.iter().chain(inner.iter().flatten()) {
            shape.edged_point(
                rect.center() + at,
                Vec2::ZERO,
                colour,
                box_edges(at / half, half, 0.0, corners),
            );
        }
        match hole {
            Some(_) => {
                (0..4).for_each(|side| shape.quad([side, (side + 1) % 4, 4 + (side + 1) % 4, 4 + side]))
            }
            None => shape.quad([0, 1, 2, 3]),
        }
    }

    /// Light added to what is beneath, fading from the centre. The colour's alpha is its strength.
    pub(crate) fn glow(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let [red, green, blue, _] = self.ink(colour);
        let is_too_dear = self.detail == Detail::Low && radius * self.density() > LARGEST_CHEAP_GLOW;
        if radius <= 0.0 || [red, green, blue] == [0; 3] || is_too_dear {
            return;
        }
        let outline: &[Vec2] = if radius * self.density() > LARGEST_CHEAP_GLOW { &OCTAGON } else { &CORNERS };
        let Some(mut shape) = self.shape(outline.len(), outline.len() * 3) else { return };
        for &corner in outline {
            let edges =
                box_edges(corner, Vec2::splat(radius), 0.0, Corners::Blurred { radius, blur: radius });
            shape.inked_point(centre + corner * radius, Vec2::ZERO, [red, green, blue, 0], edges);
        }
        shape.fan(outline.len());
    }

    pub(crate) fn ring(&mut self, centre: Vec2, radius: f32, width: f32, paint: impl Into<Paint>) {
        let points: Outline = self.around(radius).map(|unit| centre + unit * radius).collect();
        self.outline(&points, width, paint);
    }

    /// Part of a ring, over `angles` in radians from the x axis toward the y axis.
    pub(crate) fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        angles: (f32, f32),
        width: f32,
        paint: impl Into<Paint>,
    ) {
        let points: Outline = self.sweep(radius, angles).map(|unit| centre + unit * radius).collect();
        self.stroke(&points, width, paint);
    }

    /// A straight line with round ends.
    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        if width * self.density() < 2.5 {
            return self.stroke(&[from, to], width, paint);
        }
        let radius = width / 2.0;
        let along = (to - from).try_normalize().unwrap_or(Vec2::X);
        let half = vec2(from.distance(to) / 2.0 + radius, radius);
        self.rounded_box(from.midpoint(to), along, half, radius, paint.into());
    }

    /// An open line through `points`, with flat ends.
    pub(crate) fn stroke(&mut self, points: &[Vec2], width: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.ribbon(points, |i| (width, paint.at(points[i])));
    }

    /// A closed line through `points`.
    pub(crate) fn outline(&mut self, points: &[Vec2], width: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        let count = points.len();
        if count >= 3 {
            self.strip(count + 1, &|i| {
                let i = i % count;
                (points[i], corner_mitre(points, i), width, paint.at(points[i]))
            });
        }
    }

    /// An open line whose width and colour at each point come from `style`.
    pub(crate) fn ribbon(&mut self, points: &[Vec2], style: impl Fn(usize) -> (f32, Color)) {
        self.strip(points.len(), &|i| {
            let (width, colour) = style(i);
            let across = mitre(points[i.saturating_sub(1)], points[i], points[(i + 1).min(points.len() - 1)]);
            (points[i], across, width, colour)
        });
    }

    /// `section` gives each place's point, mitre, width and colour.
    fn strip(&mut self, count: usize, section: &dyn Fn(usize) -> (Vec2, Vec2, f32, Color)) {
        let pixel = self.density().recip();
        for start in (0..count.saturating_sub(1)).step_by(STROKE_PIECE) {
            let length = (count - start).min(STROKE_PIECE + 1);
            let Some(mut shape) = self.shape(length * 2, length * 6) else { return };
            for i in 0..length {
                let (at, across, width, colour) = section(start + i);
                // A line cannot be thinner than a pixel, so it grows fainter instead.
                let colour = colour.faded(width / pixel);
                let half = width.max(pixel) / 2.0;
                for side in [-1.0, 1.0] {
                    let outside = vec4(side - 1.0, 0.0, -side - 1.0, 0.0) * half;
                    let edges =
                        Edges::new(outside, vec4(side * 0.5, NO_EDGE, -side * 0.5, NO_EDGE), Corners::Sharp);
                    shape.edged_point(at + across * side * half, across * side * 0.5, colour, edges);
                }
                if i > 0 {
                    shape.quad([2 * i - 2, 2 * i - 1, 2 * i + 1, 2 * i]);
                }
            }
        }
    }

    /// How many straight pieces keep a whole circle within a quarter of a pixel.
    fn segments(&self, radius: f32) -> usize {
        (((radius * self.density()).max(0.0).sqrt() * 4.5) as usize).clamp(6, MOST_SEGMENTS)
    }

    fn around(&self, radius: f32) -> impl Iterator<Item = Vec2> + use<> {
        let count = self.segments(radius);
        turning(0.0, TAU / count as f32).take(count)
    }

    fn sweep(&self, radius: f32, (from, to): (f32, f32)) -> impl Iterator<Item = Vec2> + use<> {
        let span = (to - from).clamp(-TAU, TAU);
        let count = ((self.segments(radius) as f32 * span.abs() / TAU - 0.01).ceil() as usize).max(1);
        turning(from, span / count as f32).take(count + 1)
    }

    fn rounded_points(&self, rect: Rect, radius: f32) -> Outline {
        // Just under half, so that the corners of a pill never share a point.
        let radius = radius.min(rect.w.min(rect.h) * 0.499).max(0.01 / self.density());
        let inner = rect.size() / 2.0 - radius;
        (CORNERS.into_iter().enumerate())
            .flat_map(|(i, corner)| {
                let centre = rect.center() + corner * inner;
                let start = i as f32 * FRAC_PI_2;
                self.sweep(radius, (start, start + FRAC_PI_2)).map(move |unit| centre + unit * radius)
            })
            .collect()
    }
}

/// At a place in a box whose corners are [`CORNERS`], and at a corner `fringe` pixels beyond both its sides.
fn box_edges(corner: Vec2, half: Vec2, fringe: f32, corners: Corners) -> Edges {
    let facing = Vec4::from((corner, -corner));
    Edges::new((facing - 1.0) * Vec4::from((half, half)), facing * fringe, corners)
}

fn turning(start: f32, step: f32) -> impl Iterator<Item = Vec2> {
    let step = Vec2::from_angle(step);
    std::iter::successors(Some(Vec2::from_angle(start)), move |&unit| Some(step.rotate(unit)))
}
