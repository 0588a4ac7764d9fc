//! What a chunk's stretch of wall has on it: a window, or the theme's fittings.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};

use super::chunk::Chunk;
use crate::level::{Facade, Material};
use crate::math::Bounds;
use crate::view::dice::Dice;
use crate::view::motion::to_view;

/// The bare wall that a bay needs, across and up.
const LARGE: Vec2 = vec2(4.4, 5.0);
const SMALL: Vec2 = vec2(2.4, 3.0);
/// Over this height in a chunk, a bay would run into a hall's arch or braces.
const HIGHEST_SILL: f32 = 4.0;
/// A wall with this many tiles in its box is that of a hall, which is seen from inside.
const HALL_AREA: f32 = 200.0;

pub(super) struct Bay<'a> {
    pub(super) facade: &'a Facade,
    /// The middle of its foot.
    pub(super) sill: Vec2,
    pub(super) is_large: bool,
    /// With none, it has fittings.
    pub(super) window: Option<Window>,
}

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) half_width: f32,
    /// Up to where its arch begins, if it has one.
    pub(super) height: f32,
    pub(super) is_arched: bool,
    /// How many stand side by side.
    count: u8,
    /// Whether it is cut through the wall, so that the backdrop shows in it.
    pub(super) is_open: bool,
}

impl Window {
    /// The middle of the foot of each, from the bay's sill.
    pub(super) fn sills(self) -> impl Iterator<Item = Vec2> {
        let pitch = self.half_width * 2.0 + 0.45;
        (0..self.count).map(move |i| Vec2::X * (f32::from(i) - f32::from(self.count - 1) / 2.0) * pitch)
    }

    /// Anticlockwise.
    pub(super) fn outline(self, sill: Vec2) -> Vec<Vec2> {
        let steps = if self.is_arched { 10 } else { 1 };
        let head = (0..=steps).map(|step| {
            Vec2::Y * self.height + Vec2::from_angle(step as f32 * PI / steps as f32) * self.half_width
        });
        head.chain([-1.0, 1.0].map(|side| Vec2::X * side * self.half_width)).map(|at| sill + at).collect()
    }
}

pub(super) fn is_hall(facade: &Facade) -> bool {
    let size = to_view(Bounds::enclosing(facade.points.iter().copied()).size());
    size.min_element() >= 7.0 && size.element_product() >= HALL_AREA
}

impl<'a> Bay<'a> {
    /// At most one to a chunk, and only where there is bare wall all round it.
    pub(super) fn of(chunk: &Chunk<'a>) -> Option<Self> {
        let origin = chunk.origin.as_vec2();
        let large = [2.2, 1.2, 3.2, 0.4].map(|y| (vec2(4.0, y), LARGE));
        let small = [4.0, 2.4, 5.6]
            .into_iter()
            .flat_map(|x| [2.6, 1.2, 3.6, 0.4, 4.8, 5.9].map(|y| (vec2(x, y), SMALL)));
        large.into_iter().chain(small).find_map(|(sill, room)| Self::at(chunk, origin + sill, room))
    }

    fn at(chunk: &Chunk<'a>, sill: Vec2, room: Vec2) -> Option<Self> {
        let facade = chunk.facades_behind(sill).last()?;
        let surround =
            || (0..25).map(|i| sill + vec2((i % 5) as f32 / 4.0 - 0.5, (i / 5) as f32 / 4.0 - 0.14) * room);
        let is_bare =
            |at: Vec2| chunk.facades_behind(at).last().is_some_and(|front| std::ptr::eq(front, facade));
        if !matches!(facade.material, Material::Masonry | Material::Boards)
            || is_hall(facade) && sill.y - chunk.origin.y as f32 > HIGHEST_SILL
            || !surround().all(is_bare)
            || !chunk.is_clear(sill - Vec2::Y, room.x / 2.0 - 0.2, room.y)
        {
            return None;
        }
        let is_large = room == LARGE && is_hall(facade);
        let mut dice = Dice::at(chunk.origin.as_vec2(), 15);
        let (half_width, height, count) = match (is_large, dice.pick(3)) {
            (true, 0) => (1.25, 2.6, 1),
            (true, 1) => (0.62, 2.6, 2),
            (true, _) => (0.42, 1.9, 3),
            (false, _) => (0.65, 1.5, 1),
        };
        let window = Window {
            half_width,
            height,
            count,
            is_arched: facade.material == Material::Masonry,
            is_open: is_hall(facade) && surround().all(|at| chunk.facades_behind(at).count() == 1),
        };
        let takes_fittings = is_hall(facade) && !chunk.theme.facade.fittings.is_empty() && dice.chance(0.36);
        let window = (!takes_fittings && !is_buried(chunk, facade, sill.x)).then_some(window);
        Some(Self { facade, sill, is_large, window })
    }

    /// Those that are cut through the wall.
    pub(super) fn holes(&self) -> Vec<Vec<Vec2>> {
        let open = self.window.filter(|window| window.is_open).into_iter();
        open.flat_map(|window| window.sills().map(move |sill| window.outline(self.sill + sill))).collect()
    }
}

/// Whether thick ground lies over a wall of stone at `x`, as it does over a cellar.
fn is_buried(chunk: &Chunk, facade: &Facade, x: f32) -> bool {
    let top = Bounds::enclosing(facade.points.iter().copied()).max.y as f32;
    facade.material == Material::Masonry
        && [0.5, 2.5, 4.5].into_iter().all(|above| chunk.tile_at(vec2(x, top + above)).is_block())
}

#[cfg(test)]
mod tests {
    use macroquad::math::IVec2;

    use super::*;
    use crate::run::Course;
    use crate::view::Setting;

    /// Of the bays of a wall 64 tiles long and 8 high, under a roof of this thickness.
    fn holes(roof: usize) -> usize {
        let rows = ["#".repeat(64) + "\n", ".".repeat(64) + "\n"];
        let facade = "[[facade]]\npoints = [[0, 0], [64, 0], [64, 8], [0, 8]]";
        let text = format!("map = '''\nP\n{}{}'''\n{facade}", rows[0].repeat(roof), rows[1].repeat(8));
        let course = Course::for_tests(&text, &[]);
        let setting = Setting::default();
        let chunks = (0..8).map(|x| Chunk::new(&course.stage, &setting, IVec2::X * x));
        chunks.map(|chunk| Bay::of(&chunk).expect("the wall is bare").holes().len()).sum()
    }

    #[test]
    fn a_hall_has_windows_to_the_sky_and_a_cellar_has_none() {
        assert!(holes(1) > 0);
        assert_eq!(holes(6), 0);
    }
}
