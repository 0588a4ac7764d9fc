//! Filled polygons. Each triangle is faded by the polygon's sides that run past it.

use arrayvec::ArrayVec;
use lyon_tessellation::path::{Path, math::point};
use lyon_tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use macroquad::math::Vec2;

use super::canvas::Canvas;
use super::delaunay::plump;
use super::edges::{Corners, Edges, NO_EDGE};
use super::paint::Paint;

/// A slope. A triangle that kept closer to such a line would be faded along it, which shows as a seam.
const CLEARANCE: f32 = 0.6;

/// The line that one side of a polygon lies on.
#[derive(Clone, Copy, Default, PartialEq)]
struct Side {
    on: Vec2,
    /// Outwards. Zero for a side with no length, which fades nothing.
    normal: Vec2,
    /// For its start and its end, where the outline bends inwards: the place, and the way that the line runs on.
    runs_on: [Option<(Vec2, Vec2)>; 2],
}

/// A triangle's corner. One that is not on the polygon's outline has no fringe and no sides.
#[derive(Clone, Copy, Default)]
struct Corner {
    at: Vec2,
    fringe: Vec2,
    sides: [Side; 2],
}

impl Side {
    fn of(points: &[Vec2], from: usize, outward: f32) -> Self {
        let [before, start, end, after] =
            [0, 1, 2, 3].map(|step| points[(from + points.len() + step - 1) % points.len()]);
        let along = (end - start).normalize_or_zero();
        let normal = along.perp() * outward;
        let runs_on = |next: Vec2, at: Vec2, way: Vec2| (normal.dot(next - at) > 0.0).then_some((at, way));
        Self { on: start, normal, runs_on: [runs_on(before, start, -along), runs_on(after, end, along)] }
    }

    fn faces_away(self, at: Vec2) -> bool {
        Self { runs_on: [None; 2], ..self }.holds(at)
    }

    /// Whether `at` is on the polygon's side of it, and well clear of where it runs on through the polygon.
    fn holds(self, at: Vec2) -> bool {
        let past = self.runs_on.into_iter().flatten().map(|(end, way)| way.dot(at - end)).fold(0.0, f32::max);
        self.normal.dot(at - self.on) + past * CLEARANCE <= 1e-4 * at.distance(self.on)
    }
}

impl Corner {
    /// `outward` is 1 when the outside is on the side that `perp` points to, else -1.
    fn of(points: &[Vec2], i: usize, outward: f32) -> Self {
        let sides =
            [i.checked_sub(1).unwrap_or(points.len() - 1), i].map(|from| Side::of(points, from, outward));
        Self { at: points[i], fringe: corner_mitre(points, i) * outward * 0.5, sides }
    }

    fn inside(at: Vec2) -> Self {
        Self { at, ..Self::default() }
    }

    fn edges(self, sides: [Side; 4]) -> Edges {
        let outside = sides.map(|side| side.normal.dot(self.at - side.on));
        let fringe =
            |side: Side| if side.normal == Vec2::ZERO { NO_EDGE } else { side.normal.dot(self.fringe) };
        Edges::new(outside.into(), sides.map(fringe).into(), Corners::Sharp)
    }
}

impl Canvas {
    pub(crate) fn convex(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        self.fan(points.iter().sum::<Vec2>() / points.len() as f32, points, paint);
    }

    /// A polygon whose every point can be seen from `hub`, such as a star.
    pub(crate) fn fan(&mut self, hub: Vec2, points: &[Vec2], paint: impl Into<Paint>) {
        self.fill_from(hub, points, paint.into());
    }

    fn fill_from(&mut self, hub: Vec2, points: &[Vec2], paint: Paint) {
        if points.len() < 3 {
            return;
        }
        let outward = -double_area(points).signum();
        let corner = |i: usize| Corner::of(points, i % points.len(), outward);
        if points.len() <= 4 {
            let corners: ArrayVec<Corner, 4> = (0..points.len()).map(corner).collect();
            if corners.iter().all(|corner| points.iter().all(|&at| corner.sides[1].holds(at))) {
                return self.piece(&corners, paint);
            }
        }
        let mut last = corner(0);
        for next in (1..=points.len()).map(corner) {
            self.piece(&[Corner::inside(hub), last, next], paint);
            last = next;
        }
    }

    /// Any polygon. Slower than [`convex`](Self::convex), so best kept in a picture.
    pub(crate) fn polygon(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        self.contours(&[points], paint.into());
    }

    /// A polygon with holes, which wind against it.
    pub(super) fn contours(&mut self, contours: &[&[Vec2]], paint: Paint) {
        let contours = || contours.iter().copied().filter(|points| points.len() >= 3);
        if !contours().flatten().all(|at| at.is_finite()) {
            return;
        }
        let outward = -contours().map(double_area).sum::<f32>().signum();
        let mut outline = Vec::new();
        // Each point takes its place in `outline` through the tessellator.
        let mut path = Path::builder_with_attributes(1);
        for points in contours() {
            path.begin(point(points[0].x, points[0].y), &[outline.len() as f32]);
            for (i, at) in points.iter().enumerate().skip(1) {
                path.line_to(point(at.x, at.y), &[(outline.len() + i) as f32]);
            }
            path.end(true);
            outline.extend((0..points.len()).map(|i| Corner::of(points, i, outward)));
        }
        let mut mesh = VertexBuffers::<Corner, u32>::new();
        let mut builder = BuffersBuilder::new(&mut mesh, |mut vertex: FillVertex| {
            let at = Vec2::from(vertex.position().to_array());
            let source = outline.get(vertex.interpolated_attributes()[0].round() as usize);
            source.copied().filter(|corner| corner.at == at).unwrap_or(Corner::inside(at))
        });
        let options = FillOptions::non_zero().with_tolerance(1e-4);
        if FillTessellator::new().tessellate_path(&path.build(), &options, &mut builder).is_ok() {
            let triangles = mesh.indices.as_chunks_mut().0;
            plump(triangles, |index| mesh.vertices[index as usize].at);
            for triangle in triangles {
                self.piece(&triangle.map(|index| mesh.vertices[index as usize]), paint);
            }
        }
    }

    /// A convex part of a polygon.
    fn piece(&mut self, corners: &[Corner], paint: Paint) {
        let all = || corners.iter().flat_map(|corner| corner.sides);
        let is_its_own = |side: &Side| {
            all().filter(|other| other == side).count() > 1 && corners.iter().all(|it| side.faces_away(it.at))
        };
        let is_clear = |side: &Side| side.normal != Vec2::ZERO && corners.iter().all(|it| side.holds(it.at));
        let mut sides = ArrayVec::<Side, 4>::new();
        for side in all().filter(is_its_own).chain(all().filter(is_clear)) {
            if !sides.is_full() && !sides.contains(&side) {
                sides.push(side);
            }
        }
        let sides = std::array::from_fn(|at| sides.get(at).copied().unwrap_or_default());
        let Some(mut shape) = self.shape(corners.len(), corners.len() * 3) else { return };
        for corner in corners {
            shape.edged_point(corner.at, corner.fringe, paint.at(corner.at), corner.edges(sides));
        }
        shape.fan(corners.len());
    }
}

fn double_area(points: &[Vec2]) -> f32 {
    points.windows(2).map(|pair| (pair[0] - points[0]).perp_dot(pair[1] - points[0])).sum()
}

pub(super) fn corner_mitre(points: &[Vec2], i: usize) -> Vec2 {
    let before = if i == 0 { points.len() - 1 } else { i - 1 };
    let after = if i + 1 == points.len() { 0 } else { i + 1 };
    mitre(points[before], points[i], points[after])
}

/// The offset that moves both sides of a corner one unit sideways, cut short where the corner is sharp.
pub(super) fn mitre(before: Vec2, at: Vec2, after: Vec2) -> Vec2 {
    let into = (at - before).normalize_or_zero();
    let out = (after - at).normalize_or_zero();
    (into + out).perp() / (1.0 + into.dot(out)).max(0.4)
}
