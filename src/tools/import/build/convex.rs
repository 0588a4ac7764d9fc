//! Any polygon as convex pieces that a `[[solid]]` accepts.

use lyon_tessellation::geometry_builder::{BuffersBuilder, Positions};
use lyon_tessellation::math::{Point, point};
use lyon_tessellation::path::Polygon;
use lyon_tessellation::{FillOptions, FillTessellator, VertexBuffers};

use crate::level::{Placeable, Solid};
use crate::math::{Vector, vector};

/// The limit of a level on one solid.
const MOST_CORNERS: usize = 64;
/// A polygon that does not cross itself has fewer triangles than corners.
const MOST_TRIANGLES: usize = 4096;
/// A triangle is offered to this many of the latest pieces. Neighbours come out of the tessellator close together.
const NEIGHBOURS: usize = 16;

/// To a thousandth of a tile, as it will be written.
pub(super) fn rounded(point: Vector) -> Vector {
    (point * 1000.0).round() / 1000.0 + 0.0
}

/// Slivers that are too thin for a level are left out.
pub(super) fn pieces(corners: &[Vector]) -> Result<Vec<Vec<Vector>>, String> {
    let mut corners: Vec<Vector> = corners.iter().copied().map(rounded).collect();
    corners.dedup_by(|a, b| a.distance(*b) < 0.02);
    if corners.len() > 1 && corners[0].distance(corners[corners.len() - 1]) < 0.02 {
        corners.pop();
    }
    if is_solid(&corners) {
        return Ok(vec![corners]);
    }
    let mut pieces: Vec<Vec<Vector>> = Vec::new();
    for triangle in triangles(&corners)? {
        let mut latest = pieces.iter_mut().rev().take(NEIGHBOURS);
        match latest.find_map(|piece| Some((joined(piece, triangle)?, piece))) {
            Some((larger, piece)) => *piece = larger,
            None => pieces.extend(Some(triangle.to_vec()).filter(|piece| is_solid(piece))),
        }
    }
    Ok(pieces)
}

fn is_solid(corners: &[Vector]) -> bool {
    (3..=MOST_CORNERS).contains(&corners.len()) && Solid { points: corners.to_vec() }.errors().is_empty()
}

/// Each goes anticlockwise. Where the polygon crosses itself, they fill what Tiled fills.
fn triangles(corners: &[Vector]) -> Result<Vec<[Vector; 3]>, String> {
    if corners.len() < 3 {
        return Ok(Vec::new());
    }
    // The tessellator works in `f32`, which is fine enough near zero.
    let origin = corners[0];
    let points: Vec<Point> =
        corners.iter().map(|&it| it - origin).map(|it| point(it.x as f32, it.y as f32)).collect();
    let mut mesh: VertexBuffers<Point, u32> = VertexBuffers::new();
    let outcome = FillTessellator::new().tessellate_polygon(
        Polygon { points: &points, closed: true },
        &FillOptions::even_odd().with_tolerance(0.001),
        &mut BuffersBuilder::new(&mut mesh, Positions),
    );
    if outcome.is_err() || mesh.indices.len() > 3 * MOST_TRIANGLES {
        return Err("this shape crosses itself too often to be cut into convex pieces".to_owned());
    }
    let corner = |index: u32| {
        let at = mesh.vertices[index as usize];
        rounded(origin + vector(at.x.into(), at.y.into()))
    };
    let anticlockwise =
        |[a, b, c]: [Vector; 3]| if (b - a).perp_dot(c - a) > 0.0 { [a, b, c] } else { [a, c, b] };
    Ok(mesh.indices.as_chunks().0.iter().map(|indices| anticlockwise(indices.map(corner))).collect())
}

/// The piece with the triangle, if they share a side and are convex together.
fn joined(piece: &[Vector], [a, b, c]: [Vector; 3]) -> Option<Vec<Vector>> {
    let (index, tip) = [[a, b, c], [b, c, a], [c, a, b]].into_iter().find_map(|[from, to, tip]| {
        let is_shared = |&index: &usize| piece[index] == to && piece[(index + 1) % piece.len()] == from;
        Some(((0..piece.len()).find(is_shared)?, tip))
    })?;
    let mut larger = piece.to_vec();
    larger.insert(index + 1, tip);
    is_solid(&larger).then_some(larger)
}
