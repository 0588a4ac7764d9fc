//! What holds up a hub or the end of a line, where the level gives it no wall.

use macroquad::math::{Vec2, vec2};

use super::parts::spar;
use crate::math::{Bounds, Tiles, Vector};
use crate::sim::{Edge, Stage};
use crate::view::palette::Palette;
use crate::view::terrain::encloses;
use crate::view::{Canvas, Paint, Tint};

/// The furthest that a mount goes for a floor or a ceiling.
pub(super) const REACH: Tiles = 16.0;
/// A facade or the terrain holds what is this near to it.
const GRIP: Tiles = 0.9;
/// A mast that finds no floor fades out over this length.
const FADE: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mount {
    /// It stands on a floor this far below, or with none fades into the air.
    Mast(Option<f32>),
    /// It hangs from a ceiling this far above.
    Hanger(f32),
}

impl Mount {
    /// None if the point is held already.
    pub(super) fn of(point: Vector, stage: &Stage) -> Option<Self> {
        let around =
            [Vector::ZERO, Vector::X, Vector::NEG_X, Vector::Y, Vector::NEG_Y].map(|way| point + way * GRIP);
        let is_held = |at: Vector| {
            stage.map.tile(at.x.floor() as i32, at.y.floor() as i32).is_block()
                || stage.facades.iter().any(|facade| encloses(&facade.points, at))
                || stage.solids.iter().any(|solid| encloses(&solid.points, at))
        };
        if around.into_iter().any(is_held) {
            return None;
        }
        Some(match (gap(point, -1.0, stage), gap(point, 1.0, stage)) {
            (floor, Some(ceiling)) if floor.is_none_or(|floor| ceiling < floor) => Self::Hanger(ceiling),
            (floor, _) => Self::Mast(floor),
        })
    }

    pub(super) fn draw(self, canvas: &mut Canvas, point: Vec2, palette: Palette) {
        let wood = palette.timber.mix(palette.haze, 0.5).mix(palette.ground, 0.42);
        let (length, end_colour) = match self {
            Self::Mast(Some(floor)) => (-floor - 0.4, wood),
            Self::Mast(None) => (-FADE, wood.faded(0.0)),
            Self::Hanger(ceiling) => (ceiling + 0.3, wood),
        };
        let paint = Paint::vertical((point.y + length / 2.0, wood), (point.y + length, end_colour));
        let bays = (length.abs() / 1.4).ceil();
        let joint = |bay: f32, side: f32| point + vec2(side * (0.22 + bay * 0.075), length * bay / bays);
        for bay in (0..bays as u8).map(f32::from) {
            for side in [-1.0, 1.0] {
                canvas.stroke(&[joint(bay, side), joint(bay + 1.0, side)], 0.17, paint);
                canvas.stroke(&[joint(bay, side), joint(bay + 1.0, -side)], 0.07, paint);
            }
        }
        spar(canvas, &[point - Vec2::X * 0.4, point + Vec2::X * 0.4], 0.3, wood);
    }
}

/// The distance to the nearest face that looks back at `point`, straight up if `up` is 1 and down if it is -1.
fn gap(point: Vector, up: f64, stage: &Stage) -> Option<f32> {
    let mut nearest = REACH;
    stage.edges_meeting(
        Bounds::spanning(point, point + Vector::Y * up * REACH),
        &mut |&Edge { a, b, normal, .. }| {
            let distance = (a - point).dot(normal) / (normal.y * up);
            if normal.y * up < -0.1 && (a.x.min(b.x)..=a.x.max(b.x)).contains(&point.x) && distance > 0.0 {
                nearest = nearest.min(distance);
            }
        },
    );
    (nearest < REACH).then_some(nearest as f32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vector;
    use crate::run::Course;

    #[test]
    fn a_bare_hub_is_mounted_on_the_nearer_of_floor_and_ceiling() {
        let map = format!("######......\n{}P...........\n#########...\n", "............\n".repeat(8));
        let facade = "[[facade]]\npoints = [[0, 1], [2, 1], [2, 10], [0, 10]]";
        let course = Course::for_tests(&format!("map = '''\n{map}'''\n{facade}"), &[]);
        let mount = |x, y| Mount::of(vector(x, y), &course.stage);
        assert_eq!(mount(1.0, 5.0), None);
        assert_eq!(mount(4.5, 4.0), Some(Mount::Mast(Some(3.0))));
        assert_eq!(mount(4.5, 8.0), Some(Mount::Hanger(2.0)));
        assert_eq!(mount(7.5, 8.0), Some(Mount::Mast(Some(7.0))));
        assert_eq!(mount(10.5, 8.0), Some(Mount::Mast(None)));
    }
}
