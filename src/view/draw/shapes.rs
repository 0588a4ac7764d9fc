//! Filled shapes and strokes, each with edges that fade over one pixel in place of multisampling.

use std::f32::consts::{FRAC_PI_2, TAU};

use arrayvec::ArrayVec;
use lyon_tessellation::path::{Path, math::point};
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec4, vec2, vec4};

use super::canvas::Canvas;
use super::detail::Detail;
use super::edges::{Corners, Edges, NO_EDGE};
use super::paint::{CLEAR, Paint, Tint};

/// The most straight pieces in a whole circle.
const MOST_SEGMENTS: usize = 96;
/// The most points of a stroke that go into one shape.
const STROKE_PIECE: usize = 2_000;

/// In pixels. At the lowest detail, a larger glow is left out.
const LARGEST_CHEAP_GLOW: f32 = 100.0;
/// A box's corners, in the order that its points take.
const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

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
        for i in 2..corners.len() {
            shape.triangle([0, i - 1, i]);
        }
    }

    pub(crate) fn convex(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        self.fan(points.iter().sum::<Vec2>() / points.len() as f32, points, paint);
    }

    /// A polygon whose every point can be seen from `hub`, such as a star.
    pub(crate) fn fan(&mut self, hub: Vec2, points: &[Vec2], paint: impl Into<Paint>) {
        let paint = paint.into();
        let count = points.len();
        if count < 3 {
            return;
        }
        let outward = -winding(points);
        let after = |i: usize| (i + 1) % count;
        let before = |i: usize| (i + count - 1) % count;
        let side = |i: usize| Side {
            on: points[i],
            normal: (points[after(i)] - points[i]).normalize_or_zero().perp() * outward,
        };
        let is_convex = |i: usize| side(before(i)).normal.dot(points[after(i)] - points[i]) <= 0.0;
        let corner = |i: usize| (points[i], corner_mitre(points, i) * outward * 0.5);
        let Some(mut shape) = self.shape(count * 3, count * 3) else { return };
        let mut add = |(at, fringe): (Vec2, Vec2), sides: [Side; 4]| {
            shape.edged_point(at, fringe, paint.at(at), Side::edges(sides, at, fringe));
        };
        if count <= 4 && (0..count).all(is_convex) {
            let sides = [0, 1, 2, count - 1].map(side);
            (0..count).for_each(|i| add(corner(i), sides));
            return (2..count).for_each(|last| shape.triangle([0, last - 1, last]));
        }
        for i in 0..count {
            // Near its ends, a slice is faded by the sides next to its own too.
            let next_to = |at: usize, other: usize| side(if is_convex(at) { other } else { i });
            let sides = [side(i), side(i), next_to(i, before(i)), next_to(after(i), after(i))];
            for point in [(hub, Vec2::ZERO), corner(i), corner(after(i))] {
                add(point, sides);
            }
        }
        (0..count).for_each(|i| shape.triangle([3 * i, 3 * i + 1, 3 * i + 2]));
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

    /// Any polygon. Slower than [`convex`](Self::convex), so best kept in a picture.
    pub(crate) fn polygon(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        self.contours(&[points], paint);
    }

    /// A polygon with holes, which wind against it.
    pub(crate) fn contours(&mut self, contours: &[impl AsRef<[Vec2]>], paint: impl Into<Paint>) {
        let paint = paint.into();
        let contours = || contours.iter().map(AsRef::as_ref).filter(|points| points.len() >= 3);
        if !contours().flatten().all(|at| at.is_finite()) {
            return;
        }
        let outward = -contours().map(double_area).sum::<f32>().signum();
        let fringe = |points: &[Vec2], i: usize| corner_mitre(points, i) * outward * 0.5;

        let mut path = Path::builder_with_attributes(2);
        for points in contours() {
            path.begin(point(points[0].x, points[0].y), &fringe(points, 0).to_array());
            for (i, at) in points.iter().enumerate().skip(1) {
                path.line_to(point(at.x, at.y), &fringe(points, i).to_array());
            }
            path.end(true);
        }
        let mut inside = VertexBuffers::<(Vec2, Vec2), u32>::new();
        let mut builder = BuffersBuilder::new(&mut inside, |mut vertex: FillVertex| {
            (Vec2::from(vertex.position().to_array()), Vec2::from_slice(vertex.interpolated_attributes()))
        });
        let options = FillOptions::non_zero().with_tolerance(1e-4);
        if FillTessellator::new().tessellate_path(&path.build(), &options, &mut builder).is_err() {
            return;
        }

        let rim: usize = contours().map(<[Vec2]>::len).sum();
        let mut first = inside.vertices.len();
        let Some(mut shape) = self.shape(first + rim * 2, inside.indices.len() + rim * 6) else { return };
        for &(at, fringe) in &inside.vertices {
            shape.point(at, -fringe, paint.at(at));
        }
        for corners in inside.indices.as_chunks::<3>().0 {
            shape.triangle(corners.map(|corner| corner as usize));
        }
        for points in contours() {
            for (i, &at) in points.iter().enumerate() {
                shape.point(at, -fringe(points, i), paint.at(at));
                shape.inked_point(at, fringe(points, i), CLEAR, Edges::NONE);
                let here = first + 2 * i;
                let next = first + 2 * ((i + 1) % points.len());
                shape.quad([here, here + 1, next + 1, next]);
            }
            first += 2 * points.len();
        }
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
        let points = self.rounded_points(rect, radius);
        let count = points.len();
        let Some(mut shape) = self.shape(count * 3, count * 15) else { return };
        for (i, &at) in points.iter().enumerate() {
            let out = corner_mitre(&points, i) * -blur;
            let next = (i + 1) % count;
            for (reach, strength) in [(0.0, 1.0), (0.45, 0.3), (1.0, 0.0)] {
                shape.point(at + out * reach, Vec2::ZERO, colour.faded(strength));
            }
            shape.triangle([0, 3 * i, 3 * next]);
            shape.quad([3 * i, 3 * i + 1, 3 * next + 1, 3 * next]);
            shape.quad([3 * i + 1, 3 * i + 2, 3 * next + 2, 3 * next + 1]);
        }
    }

    /// Light added to what is beneath, fading from the centre. The colour's alpha is its strength.
    pub(crate) fn glow(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let [red, green, blue, _] = self.ink(colour);
        let is_too_dear = self.detail == Detail::Low && radius * self.density() > LARGEST_CHEAP_GLOW;
        if radius <= 0.0 || [red, green, blue] == [0; 3] || is_too_dear {
            return;
        }
        let Some(mut shape) = self.shape(4, 6) else { return };
        for corner in CORNERS {
            let edges = box_edges(corner, Vec2::splat(radius), 0.0, Corners::Glow(radius));
            shape.inked_point(centre + corner * radius, Vec2::ZERO, [red, green, blue, 0], edges);
        }
        shape.quad([0, 1, 2, 3]);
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
            self.strip(count + 1, |i| {
                let i = i % count;
                (points[i], corner_mitre(points, i), width, paint.at(points[i]))
            });
        }
    }

    /// An open line whose width and colour at each point come from `style`.
    pub(crate) fn ribbon(&mut self, points: &[Vec2], style: impl Fn(usize) -> (f32, Color)) {
        self.strip(points.len(), |i| {
            let (width, colour) = style(i);
            let across = mitre(points[i.saturating_sub(1)], points[i], points[(i + 1).min(points.len() - 1)]);
            (points[i], across, width, colour)
        });
    }

    /// `section` gives each place's point, mitre, width and colour.
    fn strip(&mut self, count: usize, section: impl Fn(usize) -> (Vec2, Vec2, f32, Color)) {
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

/// The line that one side of a polygon lies on.
#[derive(Clone, Copy)]
struct Side {
    on: Vec2,
    /// Outwards. Zero for a side with no length.
    normal: Vec2,
}

impl Side {
    fn edges(sides: [Self; 4], at: Vec2, fringe: Vec2) -> Edges {
        let outside = sides.map(|side| side.normal.dot(at - side.on));
        let fringe =
            sides.map(|side| if side.normal == Vec2::ZERO { NO_EDGE } else { side.normal.dot(fringe) });
        Edges::new(outside.into(), fringe.into(), Corners::Sharp)
    }
}

/// At one of a box's [`CORNERS`], `fringe` pixels beyond both its sides.
fn box_edges(corner: Vec2, half: Vec2, fringe: f32, corners: Corners) -> Edges {
    let facing = Vec4::from((corner, -corner));
    Edges::new((facing - 1.0) * Vec4::from((half, half)), facing * fringe, corners)
}

fn turning(start: f32, step: f32) -> impl Iterator<Item = Vec2> {
    let step = Vec2::from_angle(step);
    std::iter::successors(Some(Vec2::from_angle(start)), move |&unit| Some(step.rotate(unit)))
}

fn double_area(points: &[Vec2]) -> f32 {
    points.windows(2).map(|pair| (pair[0] - points[0]).perp_dot(pair[1] - points[0])).sum()
}

/// 1 when the inside is on the side that `perp` points to, else -1.
fn winding(points: &[Vec2]) -> f32 {
    double_area(points).signum()
}

fn corner_mitre(points: &[Vec2], i: usize) -> Vec2 {
    let before = if i == 0 { points.len() - 1 } else { i - 1 };
    let after = if i + 1 == points.len() { 0 } else { i + 1 };
    mitre(points[before], points[i], points[after])
}

/// The offset that moves both sides of a corner one unit sideways, cut short where the corner is sharp.
fn mitre(before: Vec2, at: Vec2, after: Vec2) -> Vec2 {
    let into = (at - before).normalize_or_zero();
    let out = (after - at).normalize_or_zero();
    (into + out).perp() / (1.0 + into.dot(out)).max(0.4)
}
