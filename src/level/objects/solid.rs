//! `[[solid]]`: a convex polygon of ground.

use super::{Placeable, SMALLEST};
use crate::file::{Fault, params};
use crate::math::{Bounds, Vector, angle_of};

params! {
    struct Solid {
        /// Its corners in order, either way round.
        points: Vec<Vector> where 3..=64,
    }
}

impl Placeable for Solid {
    fn template() -> &'static str {
        "points = [[0, 0], [4, 0], [4, 2]]"
    }

    fn body(&self) -> Bounds {
        Bounds::enclosing(self.points.iter().copied())
    }

    fn errors(&self) -> Vec<Fault> {
        Vec::from_iter(convex(&self.points).err().map(|(wrong, remedy)| Fault::new("points", wrong, remedy)))
    }
}

impl Solid {
    /// Whether `point` is strictly inside.
    pub(crate) fn holds(&self, point: Vector) -> bool {
        let sides = self.points.iter().zip(self.points.iter().cycle().skip(1));
        let mut turns = sides.map(|(&a, &b)| (b - a).perp_dot(point - a));
        turns.clone().all(|turn| turn > 0.0) || turns.all(|turn| turn < 0.0)
    }
}

fn convex(points: &[Vector]) -> Result<(), (&'static str, &'static str)> {
    let side = |at: usize| points[(at + 1) % points.len()] - points[at % points.len()];
    if (0..points.len()).any(|at| side(at).length() < SMALLEST) {
        return Err(("has a corner twice", "list each corner once; the polygon closes by itself"));
    }
    let turn = |at: usize| angle_of(Vector::new(side(at).dot(side(at + 1)), side(at).perp_dot(side(at + 1))));
    let turns: Vec<f64> = (0..points.len()).map(turn).collect();
    if turns.iter().any(|turn| turn.abs() > 179.99) {
        return Err(("has no area", "use corners that do not all lie on one line"));
    }
    // Once round and always the same way: a star turns one way too, but goes round twice.
    if turns.iter().map(|turn| turn.abs()).sum::<f64>() > 360.0 + 1e-6 {
        return Err((
            "is not a convex polygon",
            "list the corners in order, and split a dented shape into two solids",
        ));
    }
    Ok(())
}
