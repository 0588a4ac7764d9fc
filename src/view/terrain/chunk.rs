//! The terrain round one chunk, in the form its painters want.

use macroquad::color::Color;
use macroquad::math::{IVec2, Vec2, ivec2, vec2};

use super::CHUNK;
use super::polygon::{SQUARE, clipped, sides};
use crate::level::{Cell, Facade, Map, Material, Tile};
use crate::math::{Bounds, Vector, sort_by};
use crate::sim::{Spikes, Stage, Surface};
use crate::theme::{GroundMaterial, Theme};
use crate::view::Tint;
use crate::view::motion::{to_sim, to_view};
use crate::view::palette::{CREAM, Palette, Setting};

/// Beyond this far from the open air, in tiles, all ground looks alike.
pub(super) const DEEP: f32 = 3.0;
/// The map's bottom row is drawn this many tiles on down, out of any view.
pub(super) const ROOTS: i32 = 2;

/// A stretch of the outline that is open to the air, at most one tile wide and one high.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    /// From left to right, or for a wall from bottom to top.
    pub(super) ends: [Vec2; 2],
    pub(super) normal: Vec2,
    pub(super) surface: Surface,
    /// Whether the straight line that it lies on stops at each end.
    pub(super) stops: [bool; 2],
}

impl Segment {
    pub(super) fn at(&self, share: f32) -> Vec2 {
        self.ends[0].lerp(self.ends[1], share)
    }

    pub(super) fn is_floor(&self) -> bool {
        self.normal.y > 0.45
    }

    pub(super) fn is_ceiling(&self) -> bool {
        self.normal.y < -0.7
    }

    pub(super) fn last_ends(&self) -> impl Iterator<Item = Vec2> {
        self.ends.into_iter().zip(self.stops).filter_map(|(end, stops)| stops.then_some(end))
    }

    fn distance(&self, point: Vec2) -> f32 {
        let span = self.ends[1] - self.ends[0];
        point.distance(self.at(((point - self.ends[0]).dot(span) / span.length_squared()).clamp(0.0, 1.0)))
    }
}

/// What solid ground is made of. Inside a facade, it is built to match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Substance {
    /// Or bare rock, as the theme says.
    Earth,
    Stone,
    Timber,
}

impl Substance {
    /// What the ground is where nothing is built.
    pub(super) fn natural(theme: &Theme) -> Self {
        match theme.terrain.material {
            GroundMaterial::Stone => Self::Stone,
            GroundMaterial::Earth | GroundMaterial::Strata | GroundMaterial::Crags => Self::Earth,
        }
    }

    fn at<'a>(point: Vec2, theme: &Theme, facades: impl IntoIterator<Item = &'a Facade>) -> Self {
        let over = facades.into_iter().filter(|facade| encloses(&facade.points, to_sim(point)));
        // A girder in front of a wall does not change what the wall is made of.
        let materials =
            over.map(|facade| facade.material).filter(|&material| material != Material::Sailcloth);
        match materials.max_by_key(|&material| material != Material::Lattice) {
            Some(Material::Boards | Material::Lattice) => Self::Timber,
            Some(Material::Masonry | Material::Sailcloth) => Self::Stone,
            None => Self::natural(theme),
        }
    }
}

pub(super) struct Chunk<'a> {
    map: &'a Map,
    pub(super) theme: &'a Theme,
    pub(super) palette: Palette,
    /// The chunk's bottom-left tile.
    pub(super) origin: IVec2,
    /// The corners of each, anticlockwise, and what it is built of.
    polygons: Vec<(Vec<Vec2>, Substance)>,
    facades: Vec<&'a Facade>,
    /// Those of the chunk, and those within [`DEEP`] of it.
    segments: Vec<Segment>,
}

impl<'a> Chunk<'a> {
    pub(super) fn new(stage: &'a Stage, setting: &'a Setting, place: IVec2) -> Self {
        let origin = place * CHUNK;
        let low = origin.as_vec2() - DEEP - 1.0;
        let high = (origin + CHUNK).as_vec2() + DEEP + 1.0;
        let around = Bounds::spanning(to_sim(low), to_sim(high));
        let polygons = (stage.solids.iter())
            .filter(|solid| Bounds::enclosing(solid.points.iter().copied()).meets(around))
            .map(|solid| {
                let corners = anticlockwise(solid.points.iter().copied().map(to_view).collect());
                let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
                (corners, Substance::at(middle, &setting.theme, &stage.facades))
            })
            .collect();
        let mut chunk = Self {
            map: &stage.map,
            facades: stage
                .facades
                .iter()
                .filter(|facade| Bounds::enclosing(facade.points.iter().copied()).meets(around))
                .collect(),
            theme: &setting.theme,
            palette: setting.palette(),
            origin,
            polygons,
            segments: Vec::new(),
        };
        stage.edges_meeting(around, &mut |edge| {
            chunk.add_edge(
                [to_view(edge.a), to_view(edge.b)],
                to_view(edge.normal),
                edge.surface,
                (low, high),
            );
        });
        // Where trim overlaps, what lies on top must not depend on the order the edges came in.
        sort_by(&mut chunk.segments, |a, b| {
            a.normal.y.total_cmp(&b.normal.y).then(a.ends[0].y.total_cmp(&b.ends[0].y))
        });
        chunk
    }

    fn add_edge(&mut self, mut ends: [Vec2; 2], normal: Vec2, surface: Surface, (low, high): (Vec2, Vec2)) {
        let axis = usize::from(normal.x.abs() > normal.y.abs() + 0.01);
        if ends[0][axis] > ends[1][axis] {
            ends.reverse();
        }
        let on_the_border =
            axis == 1 && normal.y == 0.0 && (ends[0].x <= 0.0 || ends[0].x >= self.map.width as f32);
        if on_the_border || surface == Surface::OneWay {
            return;
        }
        if normal.y == 0.0 && ends[0].y == 0.0 {
            ends[0].y = -ROOTS as f32;
        }
        let from = ends[0][axis];
        let to = ends[1][axis];
        let point = |along: f32| ends[0].lerp(ends[1], (along - from) / (to - from));
        // A polygon may bury any part of an edge; tiles bury all of a segment or none of it.
        let samples = if self.polygons.is_empty() { 1 } else { 8 };
        for tile in from.max(low[axis]).floor() as i32..to.min(high[axis]).ceil() as i32 {
            let start = from.max(tile as f32);
            let end = to.min(tile as f32 + 1.0);
            let place = |sample: i32| start + (end - start) * sample as f32 / samples as f32;
            let open = |sample: &i32| {
                !self.is_solid(point((place(*sample) + place(sample + 1)) / 2.0) + normal * 0.03)
            };
            if let (Some(first), Some(last)) = ((0..samples).find(open), (0..samples).rfind(open))
                && end - start > 1e-3
            {
                let stops = [start == from || first > 0, end == to || last + 1 < samples];
                self.segments.push(Segment {
                    ends: [point(place(first)), point(place(last + 1))],
                    normal,
                    surface,
                    stops,
                });
            }
        }
    }

    pub(super) fn tile(&self, cell: IVec2) -> Tile {
        match self.map.tile(cell.x, cell.y.max(0)) {
            tile if cell.y >= 0 => tile,
            _ if cell.y < -ROOTS => Tile::Empty,
            Tile::Slick => Tile::Slick,
            Tile::Solid | Tile::SlopeUp | Tile::SlopeDown => Tile::Solid,
            _ => Tile::Empty,
        }
    }

    pub(super) fn spike_facing(&self, cell: IVec2) -> Vec2 {
        to_view(Spikes::at(self.map, Cell { x: cell.x, y: cell.y }).facing)
    }

    pub(super) fn tile_at(&self, point: Vec2) -> Tile {
        self.tile(point.floor().as_ivec2())
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let origin = self.origin;
        (0..CHUNK * CHUNK).map(move |index| origin + ivec2(index % CHUNK, index / CHUNK))
    }

    pub(super) fn owns(&self, point: Vec2) -> bool {
        let inside = point - self.origin.as_vec2();
        inside.min_element() >= 0.0 && inside.max_element() < CHUNK as f32
    }

    /// The segments that this chunk draws.
    pub(super) fn segments(&self) -> impl Iterator<Item = &Segment> {
        self.segments.iter().filter(|segment| self.owns(segment.at(0.5) - segment.normal * 0.01))
    }

    /// The convex pieces of rough ground in one tile, anticlockwise, from back to front.
    pub(super) fn pieces(&self, cell: IVec2) -> Vec<(Vec<Vec2>, Substance)> {
        let square = SQUARE.map(|corner| corner + cell.as_vec2());
        let [a, b, c, d] = square;
        let own = match self.tile(cell) {
            Tile::Solid => Some(square.to_vec()),
            Tile::SlopeUp => Some(vec![a, b, c]),
            Tile::SlopeDown => Some(vec![a, b, d]),
            _ => None,
        };
        let polygons = self.polygons.iter().filter(|_| !self.tile(cell).is_block());
        let parts =
            polygons.map(|(corners, substance)| (clipped(square.to_vec(), sides(corners)), *substance));
        parts.filter(|part| part.0.len() > 2).chain(own.map(|own| (own, self.tile_substance(cell)))).collect()
    }

    fn tile_substance(&self, cell: IVec2) -> Substance {
        Substance::at(cell.max(IVec2::ZERO).as_vec2() + 0.5, self.theme, self.facades.iter().copied())
    }

    /// None where there is no rough ground.
    pub(super) fn substance(&self, point: Vec2) -> Option<Substance> {
        let within = point - point.floor();
        let in_tile = match self.tile_at(point) {
            Tile::Solid => true,
            Tile::SlopeUp => within.y < within.x,
            Tile::SlopeDown => within.y < 1.0 - within.x,
            _ => false,
        };
        if in_tile {
            return Some(self.tile_substance(point.floor().as_ivec2()));
        }
        let holds = |corners: &[Vec2]| sides(corners).all(|(a, b)| (b - a).perp_dot(point - a) >= 0.0);
        self.polygons.iter().rfind(|polygon| holds(&polygon.0)).map(|polygon| polygon.1)
    }

    /// What lies behind a segment; none if it is slick.
    pub(super) fn substance_of(&self, segment: &Segment) -> Option<Substance> {
        self.substance(segment.at(0.5) - segment.normal * 0.02).filter(|_| segment.surface == Surface::Rough)
    }

    /// The colour of this substance's stones.
    pub(super) fn stone(&self, substance: Substance) -> Color {
        match substance {
            Substance::Stone => self.palette.blend(&self.theme.terrain.stonework_colour),
            Substance::Earth | Substance::Timber => self.palette.stone,
        }
    }

    /// The facades that cover this point, from back to front.
    pub(super) fn facades_behind(&self, point: Vec2) -> impl Iterator<Item = &'a Facade> {
        self.facades.iter().copied().filter(move |facade| encloses(&facade.points, to_sim(point)))
    }

    pub(super) fn facade_colour(&self, material: Material) -> Color {
        let Palette { haze, horizon, .. } = self.palette;
        let colours = &self.theme.facade;
        match material {
            Material::Masonry => self.palette.blend(&colours.masonry),
            Material::Boards => self.palette.blend(&colours.boards),
            Material::Lattice => self.palette.blend(&colours.lattice),
            Material::Sailcloth => haze.mix(horizon.mix(CREAM, 0.4), 0.45),
        }
    }

    pub(super) fn is_rock(&self, point: Vec2) -> bool {
        self.substance(point).is_some()
    }

    pub(super) fn is_solid(&self, point: Vec2) -> bool {
        self.is_rock(point) || self.tile_at(point) == Tile::Slick
    }

    /// Whether nothing at all is in the box `half_width` either side of `base`, and `height` above it.
    pub(super) fn is_clear(&self, base: Vec2, half_width: f32, height: f32) -> bool {
        let across = (half_width * 2.0).ceil() as i32;
        let up = height.abs().ceil() as i32;
        (0..=across).all(|column| {
            (0..up).all(|row| {
                let at = base
                    + vec2(
                        half_width * (2.0 * column as f32 / across as f32 - 1.0),
                        (row as f32 + 0.5) * height.signum(),
                    );
                self.tile_at(at) == Tile::Empty && !self.is_solid(at)
            })
        })
    }

    /// From 0 at the open air to 1 at [`DEEP`].
    pub(super) fn depth(&self, point: Vec2) -> f32 {
        self.segments.iter().map(|segment| segment.distance(point)).fold(DEEP, f32::min) / DEEP
    }
}

/// By the even-odd rule, as a facade is filled.
pub(in crate::view) fn encloses(corners: &[Vector], point: Vector) -> bool {
    let crosses = |(a, b): &(&Vector, &Vector)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}

fn anticlockwise(mut corners: Vec<Vec2>) -> Vec<Vec2> {
    if sides(&corners).map(|(a, b)| (a - corners[0]).perp_dot(b - corners[0])).sum::<f32>() < 0.0 {
        corners.reverse();
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Course;

    #[test]
    fn ground_inside_a_facade_is_built_to_match() {
        let facade = |x: u32, material: &str| {
            format!(
                "[[facade]]\npoints = [[{x}, 0], [{0}, 0], [{0}, 1], [{x}, 1]]\nmaterial = '{material}'\n",
                x + 1
            )
        };
        let facades =
            [(1, "masonry"), (2, "boards"), (3, "lattice"), (4, "masonry"), (4, "lattice"), (5, "sailcloth")];
        let text =
            format!("map = '''\nP\n######\n'''\n{}", facades.map(|(x, kind)| facade(x, kind)).concat());
        let course = Course::for_tests(&text, &[]);
        let theme = Theme::built_in(&crate::theme::ThemeName::parse("valley").unwrap());
        let setting = Setting { theme, lateness: 0.0 };
        let chunk = Chunk::new(&course.stage, &setting, IVec2::ZERO);
        let substances = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map(|x| chunk.substance(vec2(x, 0.5)));
        use Substance::{Earth, Stone, Timber};
        assert_eq!(substances, [Earth, Stone, Timber, Timber, Stone, Earth].map(Some));
    }
}
