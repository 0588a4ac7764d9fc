//! The level as a grid, with a rough idea of where a player can gain height. It guides the search and forbids nothing.

use std::collections::BinaryHeap;

use crate::config::{AimMode, Move, Tuning};
use crate::level::Tile;
use crate::math::{Bounds, Tiles, Vector, vector};
use crate::sim::{Drive, Edge, Motion, Object, Stage, Surface, Throw};

/// Open air kept above the map, whose top is no ceiling.
const SKY: Tiles = 8.0;
/// The lift that is lost in going one tile across or down.
const DRIFT: Tiles = 0.35;
/// Walls this near each other can be climbed by jumping between them.
const CHIMNEY: i32 = 10;
/// A wall this far above or below still counts as the other side of a chimney.
const STAGGER: i32 = 3;
const ARC_POINTS: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    /// Air in which some move can take the player higher.
    Lifting,
    Air,
    Spikes,
    Crumbling,
    Solid,
}

/// Whether what follows a signal is taken to go its whole way, or to stay at its start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Power {
    On,
    Off,
}

impl Power {
    fn track(self, motion: &Motion) -> &[Vector] {
        if self.holds_back(motion) { &motion.track[..1] } else { &motion.track }
    }

    fn holds_back(self, motion: &Motion) -> bool {
        self == Self::Off && matches!(motion.drive, Drive::Signal(_))
    }
}

#[derive(Clone)]
pub(super) struct Terrain {
    pub(super) grid: Grid,
    pub(super) fills: Vec<Fill>,
}

/// Numbers the squares of a level, from the bottom left.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    columns: i32,
    rows: i32,
    /// The side of a square: one tile, unless the level is vast.
    pub(super) side: Tiles,
}

impl Grid {
    fn new(stage: &Stage, most_squares: usize) -> Self {
        let size = stage.size + vector(0.0, SKY);
        let side = (size.x * size.y / most_squares as f64).sqrt().ceil();
        Self { columns: (size.x / side).ceil() as i32, rows: (size.y / side).ceil() as i32, side }
    }

    pub(super) fn count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// The square that holds `point`, or the nearest one.
    pub(super) fn square(self, point: Vector) -> usize {
        let place = point / self.side;
        let x = (place.x as i32).clamp(0, self.columns - 1);
        let y = (place.y as i32).clamp(0, self.rows - 1);
        (y * self.columns + x) as usize
    }

    pub(super) fn middle(self, square: usize) -> Vector {
        let square = square as i32;
        (vector((square % self.columns).into(), (square / self.columns).into()) + 0.5) * self.side
    }

    pub(super) fn beside(self, square: usize, across: i32, up: i32) -> Option<usize> {
        let x = square as i32 % self.columns + across;
        let y = square as i32 / self.columns + up;
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y))
            .then(|| (y * self.columns + x) as usize)
    }

    pub(super) fn within(self, bounds: Bounds) -> impl Iterator<Item = usize> {
        let first = self.square(bounds.min);
        let last = self.square(bounds.max);
        let columns = self.columns as usize;
        (first / columns..=last / columns)
            .flat_map(move |y| (first % columns..=last % columns).map(move |x| y * columns + x))
    }

    fn along(self, from: Vector, to: Vector) -> impl Iterator<Item = usize> {
        let count = ((from.distance(to) / self.side).ceil() as i32).clamp(1, self.columns + self.rows);
        (0..count).map(move |at| self.square(from.lerp(to, (f64::from(at) + 0.5) / f64::from(count))))
    }

    /// The squares on the open side of `edge`.
    fn facing(self, edge: &Edge) -> impl Iterator<Item = usize> + use<> {
        let out = edge.normal * (0.6 * self.side);
        self.along(edge.a + out, edge.b + out)
    }
}

impl Terrain {
    pub(super) fn new(stage: &Stage, tuning: &Tuning, most_squares: usize) -> Self {
        Self::on(Grid::new(stage, most_squares), stage, tuning, Power::On)
    }

    pub(super) fn on(grid: Grid, stage: &Stage, tuning: &Tuning, power: Power) -> Self {
        let fill = |square| match grid.middle(square).to_array().map(|along| along as i32) {
            [x, y] if stage.map.tile(x, y).is_block() => Fill::Solid,
            [x, y] if stage.map.tile(x, y) == Tile::Spikes => Fill::Spikes,
            [x, y] if stage.map.tile(x, y) == Tile::Crumble => Fill::Crumbling,
            _ => Fill::Air,
        };
        let mut terrain = Self { grid, fills: (0..grid.count()).map(fill).collect() };
        for solid in &stage.solids {
            let squares = grid.within(Bounds::enclosing(solid.points.iter().copied()));
            squares
                .filter(|&square| solid.holds(grid.middle(square)))
                .for_each(|square| terrain.fills[square] = Fill::Solid);
        }
        let lift = terrain.spread(terrain.lifts(stage, tuning, power), |up| if up { 1.0 } else { DRIFT });
        for (fill, lift) in terrain.fills.iter_mut().zip(lift) {
            if *fill == Fill::Air && lift > 0.0 {
                *fill = Fill::Lifting;
            }
        }
        terrain
    }

    /// How high the player can rise from each square that offers a way up.
    fn lifts(&self, stage: &Stage, tuning: &Tuning, power: Power) -> Vec<Tiles> {
        let grid = self.grid;
        let mut lifts = vec![0.0; self.grid.count()];
        let mut offer = |square: usize, lift: Tiles| lifts[square] = lift.max(lifts[square]);
        let in_air = 1.0 + tuning.chain.iter().map(rise).sum::<Tiles>();
        let from_ground = tuning.jump.max_height + in_air;

        let floors = faces(stage).filter(|edge| tuning.is_ground(edge.normal));
        floors.flat_map(|edge| grid.facing(&edge)).for_each(|square| offer(square, from_ground));
        for platform in &stage.platforms {
            let stops = power.track(&platform.motion).iter().map(|&top| top + vector(0.0, 0.5));
            let legs = stops.clone().zip(stops.cycle().skip(1));
            legs.flat_map(|(from, to)| grid.along(from, to)).for_each(|square| offer(square, from_ground));
        }
        self.climbable(stage, tuning).for_each(|square| offer(square, tuning.wall.jump_height + in_air));
        let in_reach = self.spread(self.holds(stage, tuning, power), |_| 1.0);
        (0..grid.count()).filter(|&square| in_reach[square] > 0.0).for_each(|square| offer(square, in_air));
        stage.refills.iter().for_each(|refill| offer(grid.square(refill.middle), in_air));
        let updraughts =
            stage.winds.iter().filter(|wind| wind.velocity.y > 0.0 && tuning.glide_entry.is_some());
        updraughts.flat_map(|wind| grid.within(wind.area.bounds())).for_each(|square| offer(square, in_air));
        for Throw { from, velocity, time } in stage.all().filter_map(|(_, object)| object.throw(None, tuning))
        {
            let at = |point: u32| {
                let time = time * f64::from(point) / f64::from(ARC_POINTS);
                from + velocity * time + vector(0.0, 0.5 - tuning.world.gravity * time * time / 2.0)
            };
            let arc = (0..ARC_POINTS).flat_map(|point| grid.along(at(point), at(point + 1)));
            arc.for_each(|square| offer(square, in_air));
        }
        lifts
    }

    /// The squares beside a wall that wall jumps can climb.
    fn climbable(&self, stage: &Stage, tuning: &Tuning) -> impl Iterator<Item = usize> {
        let grid = self.grid;
        let mut facings = vec![[false; 2]; self.grid.count()];
        let is_wall = |edge: &Edge| edge.surface == Surface::Rough && edge.normal.x.abs() > 0.8;
        for wall in faces(stage).filter(is_wall).filter(|_| tuning.wall.enabled) {
            grid.facing(&wall).for_each(|square| facings[square][usize::from(wall.normal.x > 0.0)] = true);
        }
        let is_ladder = tuning.wall.ladder || tuning.wall.refill;
        (0..grid.count()).filter(move |&square| {
            [(0, -1), (1, 1)].into_iter().any(|(facing, way)| {
                let mut across = (0..CHIMNEY)
                    .map_while(|tiles| grid.beside(square, way * tiles, 0))
                    .take_while(|&square| self.fills[square] != Fill::Solid)
                    .flat_map(|square| (-STAGGER..=STAGGER).filter_map(move |up| grid.beside(square, 0, up)));
                facings[square][facing] && (is_ladder || across.any(|other| facings[other][1 - facing]))
            })
        })
    }

    /// The rope's length in each square where it can take hold.
    fn holds(&self, stage: &Stage, tuning: &Tuning, power: Power) -> Vec<Tiles> {
        let grid = self.grid;
        let mut holds = vec![0.0; self.grid.count()];
        let takes_rope = |edge: &Edge| {
            tuning.rope.aim != AimMode::Rings
                && edge.surface == Surface::Rough
                && !tuning.is_ground(edge.normal)
        };
        let faces = faces(stage).filter(takes_rope).flat_map(|edge| grid.facing(&edge));
        let rings = stage.rings.iter().map(|ring| power.track(&ring.motion)).flat_map(|track| {
            let legs = track.windows(2).flat_map(|leg| grid.along(leg[0], leg[1]));
            legs.chain([grid.square(track[0])])
        });
        let axles = stage.windlasses.iter().map(|windlass| grid.square(windlass.axle));
        let platforms =
            (stage.platforms.iter())
                .filter(|platform| !platform.one_way && tuning.rope.aim != AimMode::Rings)
                .map(|platform| {
                    if power.holds_back(&platform.motion) { platform.range_at(0.0) } else { platform.range() }
                })
                .flat_map(|range| grid.within(range));
        if tuning.rope.enabled {
            faces
                .chain(rings)
                .chain(axles)
                .chain(platforms)
                .for_each(|square| holds[square] = tuning.rope.max_length);
        }
        holds
    }

    /// Lets each amount flow through open squares, losing `loss(is_upward)` for each tile.
    fn spread(&self, mut amounts: Vec<Tiles>, loss: impl Fn(bool) -> Tiles) -> Vec<Tiles> {
        // The bits of positive floats sort as the floats do.
        let sources = amounts.iter().enumerate().filter(|&(_, &amount)| amount > 0.0);
        let mut open: BinaryHeap<_> = sources.map(|(square, amount)| (amount.to_bits(), square)).collect();
        while let Some((bits, square)) = open.pop() {
            if bits != amounts[square].to_bits() || matches!(self.fills[square], Fill::Solid | Fill::Spikes) {
                continue;
            }
            for (across, up) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let left = amounts[square] - loss(up > 0) * self.grid.side;
                if let Some(next) = self.grid.beside(square, across, up).filter(|&next| left > amounts[next])
                {
                    amounts[next] = left;
                    open.push((left.to_bits(), next));
                }
            }
        }
        amounts
    }
}

/// Those of the fixed terrain, and of the stone that crumbles.
fn faces(stage: &Stage) -> impl Iterator<Item = Edge> {
    let crumbling = stage.crumbles.iter().flat_map(|run| Edge::of_box(run.range(), Surface::Rough));
    stage.edges.iter().copied().chain(crumbling)
}

/// Roughly how much height one air jump gains.
fn rise(entry: &Move) -> Tiles {
    match entry {
        Move::Arc(arc) => arc.takeoff * arc.takeoff / (2.0 * arc.rise_gravity),
        Move::Curve(curve) if curve.infinite_hold && curve.vertical.at(1.0) * curve.vertical_speed > 0.0 => {
            1e6
        }
        Move::Curve(curve) => (curve.vertical.at(0.5) * curve.vertical_speed * curve.max_time).max(0.0),
    }
}
