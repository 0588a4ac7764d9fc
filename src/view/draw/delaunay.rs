//! Makes a polygon's triangles as plump as they can be. Slivers along its outline would spoil the soft edge.

use std::collections::HashMap;

use macroquad::math::{DMat3, Vec2};

/// Flips the side between two triangles for as long as one has a corner inside the other's circle.
pub(super) fn plump(triangles: &mut [[u32; 3]], place: impl Fn(u32) -> Vec2) {
    let sides = |[a, b, c]: [u32; 3]| [[a, b], [b, c], [c, a]];
    let is_anticlockwise = |[a, b, c]: [u32; 3]| (place(b) - place(a)).perp_dot(place(c) - place(a)) > 0.0;
    let mut owners = HashMap::new();
    let mut doubtful = Vec::new();
    for (at, triangle) in triangles.iter_mut().enumerate() {
        if !is_anticlockwise(*triangle) {
            triangle.reverse();
        }
        owners.extend(sides(*triangle).map(|side| (side, at)));
        doubtful.extend(sides(*triangle));
    }
    // Rounding could flip one side to and fro.
    for _ in 0..triangles.len() * 50 {
        let Some([a, b]) = doubtful.pop() else { return };
        let Some((&left, &right)) = owners.get(&[a, b]).zip(owners.get(&[b, a])) else { continue };
        let apex = |at: usize| triangles[at].into_iter().find(|&corner| corner != a && corner != b);
        let Some((c, d)) = apex(left).zip(apex(right)) else { continue };
        let flipped = [(left, [a, d, c]), (right, [d, b, c])];
        if is_in_circle([a, b, c].map(&place), place(d)) && flipped.iter().all(|it| is_anticlockwise(it.1)) {
            owners.remove(&[a, b]);
            owners.remove(&[b, a]);
            for (at, triangle) in flipped {
                triangles[at] = triangle;
                owners.extend(sides(triangle).map(|side| (side, at)));
            }
            doubtful.extend([[a, d], [d, b], [b, c], [c, a]]);
        }
    }
}

fn is_in_circle(anticlockwise: [Vec2; 3], point: Vec2) -> bool {
    let [a, b, c] =
        anticlockwise.map(|corner| (corner - point).as_dvec2()).map(|it| it.extend(it.length_squared()));
    DMat3::from_cols(a, b, c).determinant() > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_diamond_is_cut_across_and_a_dart_is_left_as_it_is() {
        for (tip, is_flipped) in [(5.0, true), (-1.0, false)] {
            let places = [(0.0, 0.0), (tip, -1.0), (10.0, 0.0), (tip, 1.0)].map(Vec2::from);
            let mut triangles = [[0, 1, 2], [0, 3, 2]];
            plump(&mut triangles, |at| places[at as usize]);
            assert_eq!(triangles.iter().all(|it| it.contains(&1) && it.contains(&3)), is_flipped);
        }
    }
}
