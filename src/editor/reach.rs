//! Where the player can get to from the ledge nearest to the pointer, and how far the rope reaches. Every arc is
//! played by the simulation.

use std::sync::Arc;

use toml::Table;

use crate::config::Move;
use crate::file::typed;
use crate::level::edit::Region;
use crate::level::{Cell, Level, Map, Tile, numbers};
use crate::math::{Bounds, Side, TICKS_PER_SECOND, Tiles, Vector, direction, vector};
use crate::run::Course;
use crate::sim::{Button, Events, Input, Stage, Stance, Surface, World};
use crate::workbench::forecast;

/// How far from the pointer a ledge is looked for.
const SEARCHED: Cell = Cell { x: 36, y: 16 };
/// A ledge that faces back toward the start counts as this many times as far away.
const BACKWARD: f64 = 3.0;
/// Enough to reach full speed.
const RUN_UP: i32 = 10;
const LONGEST_RUN_UP: u32 = 4 * TICKS_PER_SECOND;
/// The rope is let go when the rise is this share of the speed forward.
const RELEASE_SLOPE: f64 = 0.7;
const RAYS: u32 = 180;
const MOST_TILES_REBUILT: i32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TakeOff {
    pub(super) feet: Vector,
    side: Side,
}

/// Paths of the feet. One is empty if the config lacks its move, or the rope finds no hold.
#[derive(Clone, Default)]
pub(super) struct Arcs {
    pub(super) jump: Vec<Vector>,
    pub(super) chain: Vec<Vector>,
    pub(super) swing: Vec<Vector>,
}

fn is_ground(tile: Tile) -> bool {
    tile.is_block() || matches!(tile, Tile::OneWay | Tile::Crumble | Tile::SlopeUp | Tile::SlopeDown)
}

/// Whether the player can stand in `cell`, on level ground.
fn is_footing(map: &Map, cell: Cell) -> bool {
    let under = map.tile(cell.x, cell.y - 1);
    let is_level = is_ground(under) && !matches!(under, Tile::SlopeUp | Tile::SlopeDown);
    is_level && !is_ground(map.at(cell)) && map.at(cell) != Tile::Spikes
}

impl TakeOff {
    /// The nearest ledge that faces `point`, or the floor under it if that is nearer.
    pub(super) fn toward(point: Vector, level: &Level) -> Option<Self> {
        let map = &level.map;
        let middle = Cell::under(point);
        let ledge = |cell: Cell| {
            let side = Side::of(f64::from(middle.x - cell.x))?;
            let next = Cell { x: cell.x + side.sign() as i32, ..cell };
            let is_a_gap = !is_ground(map.at(next)) && !is_ground(map.tile(next.x, next.y - 1));
            let ends = is_footing(map, cell) && (is_a_gap || map.at(next) == Tile::Spikes);
            let is_inside = map.region().holds(Cell { y: cell.y - 1, ..next });
            (ends && is_inside).then(|| Self { feet: cell.floor() + Vector::X * side.sign() / 2.0, side })
        };
        let onward = if middle.x < map.start.x { Side::Left } else { Side::Right };
        let floor = level.floor_at(middle.middle()).filter(|&feet| map.at(Cell::under(feet)) != Tile::Spikes);
        let ledges = Region { min: middle - SEARCHED, max: middle + SEARCHED }.cells().filter_map(ledge);
        let all = ledges.chain(floor.map(|feet| Self { feet, side: onward }));
        let cost = |from: &Self| from.feet.distance(point) * if from.side == onward { 1.0 } else { BACKWARD };
        all.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    pub(super) fn arcs(self, course: &Course) -> Arcs {
        let start = self.after_run_up(course);
        let air_jumps = course.tuning.chain.iter().filter(|entry| matches!(entry, Move::Arc(_))).count();
        let jumps = |presses| forecast::jumps(start, course, Input::NONE, presses, true);
        Arcs {
            jump: jumps(1),
            chain: if air_jumps > 0 { jumps(1 + air_jumps) } else { Vec::new() },
            swing: self.swing(start, course),
        }
    }

    fn run(self) -> Input {
        Input::NONE.with(if self.side == Side::Left { Button::Left } else { Button::Right })
    }

    /// The world as the player gets here, having run as far as the floor behind allows.
    fn after_run_up(self, course: &Course) -> World {
        let Course { stage, tuning, level, .. } = course;
        let back = -Vector::X * self.side.sign();
        let behind = (0..RUN_UP).map(|tiles| Cell::under(self.feet + back * (f64::from(tiles) + 0.25)));
        let runway = behind.take_while(|&cell| is_footing(&level.map, cell) && cell.floor().y == self.feet.y);
        let mut world = course.start();
        world.place(runway.last().map_or(self.feet, Cell::floor), stage, tuning);
        for _ in 0..LONGEST_RUN_UP {
            world.step(stage, tuning, self.run(), &mut Events::default());
            if (world.position() - self.feet).dot(back) <= 0.0 {
                break;
            }
        }
        world
    }

    /// A jump, and then a swing from each hold that the rope finds on the way down.
    fn swing(self, start: World, course: &Course) -> Vec<Vector> {
        let Course { stage, tuning, .. } = course;
        let run = self.run();
        let mut has_swung = false;
        let path = forecast::path(start, stage, tuning, |world| {
            let has_left = world.tick != start.tick;
            let ahead = vector(self.side.sign(), 1.0) * world.velocity();
            if let Some(rope) = world.rope() {
                has_swung = true;
                let is_past = (world.position().x - rope.pivot().x) * self.side.sign() > 0.0;
                let lets_go = is_past && ahead.y > 0.0 && ahead.y >= ahead.x * RELEASE_SLOPE;
                return Some(if lets_go { run } else { run.with(Button::Rope) });
            }
            match world.stance() {
                Stance::Ground | Stance::WallSlide if has_left => None,
                _ if !has_left || (ahead.y > 0.0 && !has_swung) => Some(run.with(Button::Jump)),
                _ if ahead.y <= 0.0 && world.rope_target(stage, tuning, run).is_some() => {
                    Some(run.with(Button::Rope))
                }
                _ => Some(run),
            }
        });
        if has_swung { path } else { Vec::new() }
    }
}

/// `course` with a ring at `hold`, to see the swing before it is placed. None if building that would be felt.
pub(super) fn with_a_ring(course: &Course, hold: Vector) -> Option<Course> {
    let map = &course.level.map;
    let mut level = (map.width * map.height <= MOST_TILES_REBUILT).then(|| (*course.level).clone())?;
    let keys = Table::from_iter([("path".to_owned(), vec![numbers(&[hold])].into())]);
    level.keys.ring.push(typed(keys).ok()?);
    Some(Course { stage: Arc::new(Stage::new(&level)), ..course.clone() })
}

/// The rim of the places from which the rope can be thrown to `hold`: near enough, and with no wall between.
pub(super) fn rope_range(hold: Vector, course: &Course) -> Vec<Vector> {
    let length: Tiles = course.tuning.rope.max_length;
    let mut walls = Vec::new();
    course.stage.edges_meeting(Bounds::around(hold, Vector::splat(length)), &mut |edge| {
        walls.extend((edge.surface != Surface::OneWay).then_some(*edge));
    });
    let end = |ray: u32| {
        let ray = direction(360.0 * f64::from(ray) / f64::from(RAYS)) * length;
        hold + ray * walls.iter().filter_map(|wall| wall.met_by(hold, ray)).fold(1.0, f64::min)
    };
    (0..=RAYS).filter(|_| course.tuning.rope.enabled).map(end).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A ledge that ends at x = 12, high over nothing.
    fn cliff(sets: &[&str]) -> Course {
        let air = format!("{}\n", ".".repeat(60));
        let level = format!("map = '''\n{}.P\n{}\n{}'''\n", air.repeat(12), "#".repeat(12), air.repeat(9));
        Course::for_tests(&level, sets)
    }

    fn arcs(course: &Course) -> Arcs {
        let take_off = TakeOff::toward(vector(20.5, 11.5), &course.level).unwrap();
        assert_eq!(take_off, TakeOff { feet: vector(12.0, 10.0), side: Side::Right });
        take_off.arcs(course)
    }

    fn top(path: &[Vector]) -> f64 {
        path.iter().map(|point| point.y).fold(0.0, f64::max)
    }

    #[test]
    fn the_jump_leaves_the_ledge_at_full_speed_and_is_as_high_as_the_config_says() {
        let course = cliff(&["jump.max_height=3"]);
        let Arcs { jump, chain, swing } = arcs(&course);
        assert!((top(&jump) - 13.0).abs() < 0.02 && top(&chain) > 14.0 && swing.is_empty());
        let speed = (jump[2].x - jump[1].x) * f64::from(TICKS_PER_SECOND);
        assert!((jump[0].x - 12.0).abs() < 0.2 && speed >= course.tuning.run.max_speed - 0.01, "{speed}");
        assert!(arcs(&cliff(&["air_jumps=[]"])).chain.is_empty());
    }

    #[test]
    fn a_ring_within_reach_carries_the_swing_past_the_end_of_the_jump() {
        let Arcs { jump, swing, .. } = arcs(&with_a_ring(&cliff(&[]), vector(23.0, 18.0)).unwrap());
        let farthest =
            |path: &[Vector]| path.iter().filter(|at| at.y >= 10.0).map(|at| at.x).fold(0.0, f64::max);
        assert!(farthest(&jump) < 23.0 && farthest(&swing) > 28.0);
    }

    #[test]
    fn over_a_gap_the_arcs_come_from_the_side_of_the_start_unless_the_far_side_is_much_nearer() {
        let course = Course::for_tests("map = '''\nP\n####............####\n'''", &[]);
        let from = |x| TakeOff::toward(vector(x, 1.5), &course.level).unwrap().feet.x;
        assert_eq!([from(11.5), from(14.5)], [4.0, 16.0]);
    }

    #[test]
    fn the_rope_reaches_its_length_in_the_open_and_stops_at_the_ground() {
        let rim = rope_range(vector(8.0, 14.0), &cliff(&["rope.max_length=7"]));
        let quarter = RAYS as usize / 4;
        assert!(rim[0].distance(vector(15.0, 14.0)) < 1e-9);
        assert!((rim[3 * quarter + 1].y - 10.0).abs() < 1e-9);
    }
}
