//! One canvas shown inside another, cut off at its edges.

use arrayvec::ArrayVec;
use macroquad::math::{Vec2, Vec4};

use super::canvas::{Batch, Canvas, Point};
use super::edges::Edges;

/// Each of a box's four sides can add one corner to a triangle; the rest is spare.
type Corners = ArrayVec<Corner, 12>;

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    colour: Vec4,
    outside: Vec4,
}

impl Canvas {
    /// Copies as much of `frame` as lies within its own size.
    pub(crate) fn inset(&mut self, frame: &Canvas) {
        for batch in frame.batches() {
            self.shaded(&batch.shading, |canvas| canvas.copy_within(batch, frame));
        }
    }

    fn copy_within(&mut self, batch: &Batch, frame: &Canvas) {
        let size = frame.size();
        let pixel = frame.density().recip();
        for triangle in batch.indices.as_chunks::<3>().0 {
            let points = triangle.map(|index| batch.points[usize::from(index)]);
            let [a, b, c] = points.map(|point| point.at + point.fringe * pixel);
            let low = a.min(b).min(c);
            let high = a.max(b).max(c);
            if high.min_element() <= 0.0 || low.cmpge(size).any() {
                continue;
            }
            let corner = |(at, point): (Vec2, Point)| Corner {
                at,
                colour: point.colour.map(f32::from).into(),
                outside: point.edges.outside(pixel),
            };
            let mut corners: Corners = [a, b, c].into_iter().zip(points).map(corner).collect();
            if low.min_element() < 0.0 || high.cmpgt(size).any() {
                for axis in 0..2 {
                    corners = cut(&cut(&corners, |at| at[axis]), |at| size[axis] - at[axis]);
                }
            }
            let Some(mut shape) = self.shape(corners.len(), corners.len() * 3) else { continue };
            for &Corner { at, colour, outside } in &corners {
                let edges = Edges::new(outside, Vec4::ZERO, points[0].edges.corners);
                shape.inked_point(at, Vec2::ZERO, colour.to_array().map(|part| (part + 0.5) as u8), edges);
            }
            shape.fan(corners.len());
        }
    }
}

/// The part of a convex polygon where `inside` is not negative.
fn cut(corners: &Corners, inside: impl Fn(Vec2) -> f32) -> Corners {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let kept = sides.flat_map(|(&a, &b)| {
        let from = inside(a.at);
        let to = inside(b.at);
        let share = from / (from - to);
        let crossing = ((from < 0.0) != (to < 0.0)).then(|| Corner {
            at: a.at.lerp(b.at, share),
            colour: a.colour.lerp(b.colour, share),
            outside: a.outside.lerp(b.outside, share),
        });
        [(from >= 0.0).then_some(a), crossing]
    });
    kept.flatten().take(corners.capacity()).collect()
}

#[cfg(test)]
mod tests {
    use macroquad::color::WHITE;
    use macroquad::math::{Rect, vec2};

    use super::*;

    #[test]
    fn an_inset_keeps_exactly_what_is_within_its_frame() {
        let mut frame = Canvas::new(vec2(10.0, 8.0), 1.0);
        let mut canvas = Canvas::picture(1.0);
        for (x, y) in [(-4.0, -3.0), (7.0, 6.0), (3.0, 2.0), (20.0, 0.0)] {
            frame.rect(Rect::new(x, y, 6.0, 5.0), WHITE);
        }
        canvas.inset(&frame);
        let area: f32 = canvas.triangles().map(|[a, b, c]| (b.0 - a.0).perp_dot(c.0 - a.0).abs() / 2.0).sum();
        assert!((area - (2.0 * 2.0 + 3.0 * 2.0 + 6.0 * 5.0)).abs() < 1e-3, "{area}");
    }
}
