//! Filled shapes and strokes, each with a rim that fades over one pixel in place of multisampling.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use arrayvec::ArrayVec;
use lyon_tessellation::path::{Path, math::point};
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::paint::{CLEAR, Paint, Tint};

/// The most straight pieces in a whole circle.
const MOST_SEGMENTS: usize = 96;
/// The most points of a stroke that go into one shape.
const STROKE_PIECE: usize = 2_000;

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
        let Some(mut shape) = self.shape(count * 2 + 1, count * 9) else { return };
        for (i, &at) in points.iter().enumerate() {
            let fringe = corner_mitre(points, i) * outward * 0.5;
            shape.point(at, -fringe, paint.at(at));
            shape.inked_point(at, fringe, CLEAR);
        }
        shape.point(hub, Vec2::ZERO, paint.at(hub));
        for i in 0..count {
            let next = (i + 1) % count;
            shape.triangle([2 * count, 2 * i, 2 * next]);
            shape.quad([2 * i, 2 * i + 1, 2 * next + 1, 2 * next]);
        }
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
                shape.inked_point(at, fringe(points, i), CLEAR);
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
        if radii.min_element() > 0.0 {
            let points: Outline =
                self.around(radii.max_element()).map(|unit| centre + unit * radii).collect();
            self.convex(&points, paint);
        }
    }

    pub(crate) fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        if rect.w > 0.0 && rect.h > 0.0 {
            self.convex(&self.rounded_points(rect, radius), paint);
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
        const RINGS: [(f32, f32); 4] = [(0.2, 0.68), (0.42, 0.31), (0.68, 0.09), (1.0, 0.0)];
        let spokes = if radius * self.density() > 80.0 { 28 } else { 12 };
        let light = |strength: f32| {
            let [red, green, blue, _] = self.ink(colour.faded(strength));
            [red, green, blue, 0]
        };
        let core = light(1.0);
        let rings = RINGS.map(|(reach, strength)| (reach * radius, light(strength)));
        let Some(mut shape) = self.shape(spokes * RINGS.len() + 1, spokes * RINGS.len() * 6) else { return };
        shape.inked_point(centre, Vec2::ZERO, core);
        for spoke in 0..spokes {
            let unit = Vec2::from_angle(TAU * spoke as f32 / spokes as f32);
            for (reach, colour) in rings {
                shape.inked_point(centre + unit * reach, Vec2::ZERO, colour);
            }
            let here = 1 + spoke * RINGS.len();
            let next = 1 + (spoke + 1) % spokes * RINGS.len();
            shape.triangle([0, here, next]);
            for ring in 1..RINGS.len() {
                shape.quad([here + ring - 1, here + ring, next + ring, next + ring - 1]);
            }
        }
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
        let angle = (to - from).y.atan2((to - from).x);
        let cap = |at: Vec2, start: f32| {
            self.sweep(radius, (start, start + PI)).map(move |unit| at + unit * radius)
        };
        let points: Outline = cap(to, angle - FRAC_PI_2).chain(cap(from, angle + FRAC_PI_2)).collect();
        self.convex(&points, paint);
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
            let Some(mut shape) = self.shape(length * 4, length * 18) else { return };
            for i in 0..length {
                let (at, across, width, colour) = section(start + i);
                // A line cannot be thinner than a pixel, so it grows fainter instead.
                let half = across * width.max(pixel) / 2.0;
                let colour = colour.faded(width / pixel);
                shape.inked_point(at - half, across * -0.5, CLEAR);
                shape.point(at - half, across * 0.5, colour);
                shape.point(at + half, across * -0.5, colour);
                shape.inked_point(at + half, across * 0.5, CLEAR);
                if i > 0 {
                    for lane in 4 * i..4 * i + 3 {
                        shape.quad([lane - 4, lane - 3, lane + 1, lane]);
                    }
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
        let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        (corners.into_iter().enumerate())
            .flat_map(|(i, corner)| {
                let centre = rect.center() + corner * inner;
                let start = i as f32 * FRAC_PI_2;
                self.sweep(radius, (start, start + FRAC_PI_2)).map(move |unit| centre + unit * radius)
            })
            .collect()
    }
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
