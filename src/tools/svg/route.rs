//! A run drawn over its level, coloured by state.

use super::{COLOURS, INK, Picture};
use crate::level::{Cell, Tile};
use crate::math::{Bounds, Ticks, Tiles, Vector, vector};
use crate::run::{Course, Replay};
use crate::sim::{Event, Spikes, Stage, Stance, Surface, Thing};

const ROCK: &str = "#c9c3b4";
const ICE: &str = "#cfe3ee";
const DANGER: &str = "#c8283c";
const PRIZE: &str = "#f2c230";
const MACHINE: &str = "#8d97ab";
const DASHED: &str = "stroke-dasharray=\"3 5\"";
/// Room for the title and the legend, and round the edge, in pixels.
const HEADER: f64 = 62.0;
const MARGIN: f64 = 16.0;
const NARROWEST: f64 = 940.0;
/// Points of the path nearer than this are not worth drawing.
const FINEST: Tiles = 0.2;

struct Chart {
    picture: Picture,
    /// Pixels a tile.
    scale: f64,
    top: Tiles,
}

pub(crate) fn route(course: &Course, replay: &Replay) -> String {
    let (stage, middle, start) = (&course.stage, Vector::Y * course.tuning.half.y, course.start());
    let mut stretches = vec![(start.stance(), vec![start.position() + middle])];
    let (mut ropes, mut deaths) = (Vec::new(), Vec::new());
    let end = course.play(replay, |world, events| {
        let (at, stance) = (world.position() + middle, world.stance());
        let jumped_in_space = events.iter().any(|event| matches!(event, Event::Respawned | Event::Retried));
        if let Some((last, points)) = stretches.last_mut().filter(|_| !jumped_in_space)
            && (*last != stance || points.last().is_none_or(|&before| at.distance(before) >= FINEST))
        {
            points.push(at);
        }
        if jumped_in_space || stretches.last().is_none_or(|stretch| stretch.0 != stance) {
            stretches.push((stance, vec![at]));
        }
        if events.iter().any(|event| matches!(event, Event::Attached | Event::Wrapped { .. })) {
            ropes.extend(world.rope().map(|rope| rope.points().chain([at]).collect::<Vec<_>>()));
        }
        deaths.extend(events.contains(&Event::Died).then_some(at));
    });

    let highest = stretches
        .iter()
        .flat_map(|stretch| &stretch.1)
        .map(|point| point.y + 1.0)
        .fold(stage.size.y, f64::max);
    let top = highest.min(stage.size.y + 100.0);
    let scale = ((NARROWEST - 2.0 * MARGIN) / stage.size.x).clamp(10.0, 32.0);
    let size = vector((stage.size.x * scale + 2.0 * MARGIN).max(NARROWEST), top * scale + HEADER + MARGIN);
    let mut chart = Chart { picture: Picture::new(size), scale, top };
    chart.terrain(stage);
    chart.objects(stage);
    ropes.into_iter().for_each(|rope| chart.line(rope, INK, 1.0, DASHED));
    stretches.into_iter().for_each(|(stance, points)| chart.line(points, COLOURS[stance as usize], 2.5, ""));
    deaths.into_iter().for_each(|at| chart.dot(at, 0.3, COLOURS[Stance::Dead as usize], "none"));

    let outcome = if end.finished { "finished in" } else { "not finished after" };
    let title = format!("{}: {outcome} {:.2} s", course.level.name, end.tick.seconds());
    chart.picture.text(vector(MARGIN, 24.0), &title, "font-weight=\"bold\" font-size=\"16\"");
    let mut x = MARGIN;
    for stance in Stance::ALL {
        x += chart.picture.key(vector(x, 47.0), stance.word(), COLOURS[stance as usize], "");
    }
    chart.picture.finish()
}

impl Chart {
    fn place(&self) -> impl Fn(Vector) -> Vector + use<> {
        let (scale, top) = (self.scale, self.top);
        move |point| vector(MARGIN + point.x * scale, HEADER + (top - point.y) * scale)
    }

    fn line(&mut self, points: impl IntoIterator<Item = Vector>, colour: &str, width: f64, more: &str) {
        self.picture.line(points.into_iter().map(self.place()), colour, width, more);
    }

    fn shape(&mut self, points: impl IntoIterator<Item = Vector>, colour: &str) {
        self.picture.shape(points.into_iter().map(self.place()), colour);
    }

    fn block(&mut self, Bounds { min, max }: Bounds, colour: &str) {
        self.shape([min, vector(max.x, min.y), max, vector(min.x, max.y)], colour);
    }

    fn dot(&mut self, at: Vector, radius: Tiles, fill: &str, rim: &str) {
        self.picture.dot(self.place()(at), radius * self.scale, fill, rim);
    }

    fn terrain(&mut self, stage: &Stage) {
        self.picture.add("<g shape-rendering=\"crispEdges\">");
        for (cell @ Cell { x, y }, tile) in stage.map.cells() {
            let corner = cell.corner();
            match tile {
                Tile::Solid | Tile::Slick if stage.map.tile(x - 1, y) != tile => {
                    let width = (x..).take_while(|&x| stage.map.tile(x, y) == tile).count() as f64;
                    self.block(
                        Bounds::spanning(corner, corner + vector(width, 1.0)),
                        if tile == Tile::Slick { ICE } else { ROCK },
                    );
                }
                Tile::SlopeUp => self.shape([corner, corner + Vector::X, corner + 1.0], ROCK),
                Tile::SlopeDown => self.shape([corner, corner + Vector::X, corner + Vector::Y], ROCK),
                _ => {}
            }
        }
        self.picture.add("</g>");
        stage.solids.iter().for_each(|solid| self.shape(solid.points.iter().copied(), ROCK));
        for edge in &stage.edges {
            self.line(
                [edge.a, edge.b],
                "#857f70",
                if edge.surface == Surface::OneWay { 2.5 } else { 1.0 },
                "",
            );
        }
        for &Spikes { cell, facing } in &stage.spikes {
            let (base, across) = (cell.middle() - facing / 2.0, facing.perp() / 2.0);
            self.shape([base - across, base + facing * Spikes::HEIGHT, base + across], DANGER);
        }
    }

    fn objects(&mut self, stage: &Stage) {
        stage.winds.iter().for_each(|wind| self.block(wind.area.bounds(), "#56b4e926"));
        for platform in &stage.platforms {
            self.line(platform.path.iter().copied(), MACHINE, 1.5, DASHED);
            self.block(platform.bounds(Ticks::ZERO), MACHINE);
        }
        for hopper in &stage.hoppers {
            self.line(hopper.path.iter().copied(), DANGER, 1.5, DASHED);
            self.dot(hopper.path[0] + Vector::Y * 0.4, 0.4, DANGER, "none");
        }
        for launcher in &stage.launchers {
            self.line([launcher.at, launcher.to], MACHINE, 1.5, DASHED);
            self.dot(launcher.at + Vector::Y * 0.3, 0.4, MACHINE, "none");
        }
        for index in 0..stage.pads.len() {
            self.block(
                stage.range(Thing::Pad(index)).including(stage.pads[index].at + Vector::Y * 0.25),
                MACHINE,
            );
        }
        stage.rings.iter().for_each(|&ring| self.dot(ring, 0.35, "none", INK));
        stage.collectibles.iter().for_each(|&at| self.dot(at, 0.25, PRIZE, "none"));
        for (places, colour) in [(&stage.checkpoints, MACHINE), (&stage.goals, COLOURS[2])] {
            for &foot in places {
                self.line([foot, foot + Vector::Y * 1.4], INK, 1.5, "");
                self.shape(
                    [vector(0.0, 1.4), vector(0.8, 1.1), vector(0.0, 0.8)].map(|corner| foot + corner),
                    colour,
                );
            }
        }
    }
}
