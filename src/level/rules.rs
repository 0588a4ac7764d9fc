//! What a level's objects must satisfy beyond each key's own range.

use super::{Level, LevelKeys};
use crate::file::{Fault, Problem};
use crate::math::{Tiles, Vector, angle_of};

/// Thinner things than this are finer than the collision tolerances are meant for.
const SMALLEST: Tiles = 0.01;

impl Level {
    /// A fault that does not stop the level from being played, at its key's line.
    pub(crate) fn warning(&self, fault: &Fault) -> Problem {
        self.document.problem(fault).into_warning()
    }
}

pub(super) fn faults(keys: &LevelKeys) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut refuse = |key: String, wrong: &str, remedy: &str| {
        faults.push(Fault::new(key.as_str(), format!("`{key}` {wrong}"), remedy));
    };
    for (at, solid) in keys.solid.iter().enumerate() {
        if let Err((wrong, remedy)) = convex(&solid.points) {
            refuse(format!("solid.{at}.points"), wrong, remedy);
        }
    }
    for (at, platform) in keys.platform.iter().enumerate() {
        if platform.size.min_element() < SMALLEST {
            refuse(
                format!("platform.{at}.size"),
                "is too small",
                "use a width and a height of at least 0.01 tiles",
            );
        }
    }
    for (at, wind) in keys.wind.iter().enumerate() {
        if wind.area.bounds().size().min_element() <= 0.0 {
            refuse(
                format!("wind.{at}.area"),
                "is empty",
                "use [x, y, width, height] with a positive width and height",
            );
        }
    }
    for (at, launcher) in keys.launcher.iter().enumerate() {
        if launcher.at.distance(launcher.to) < SMALLEST {
            refuse(
                format!("launcher.{at}.to"),
                "is where the launcher stands",
                "move `to` away from `at`, or use a [[pad]]",
            );
        }
    }
    if keys.medals.is_some_and(|times| times.gold > times.silver || times.silver > times.bronze) {
        refuse(
            "medals".to_owned(),
            "are out of order",
            "make `gold` the shortest time and `bronze` the longest",
        );
    }
    faults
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
