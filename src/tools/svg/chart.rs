//! A level drawn flat, for paths and marks to go over.

use super::{COLOURS, INK, Picture};
use crate::level::{Cell, Ink, Level, Mark, Shape, Tile};
use crate::math::{Bounds, Tiles, Vector, vector};
use crate::run::Course;
use crate::sim::{Spikes, Stage, Surface};

const ROCK: &str = "#c9c3b4";
const CRUMBLING: &str = "#d8a76b";
const ICE: &str = "#cfe3ee";
pub(super) const DANGER: &str = "#c8283c";
const PRIZE: &str = "#f2c230";
const MACHINE: &str = "#8d97ab";
pub(super) const DASHED: &str = "stroke-dasharray=\"3 5\"";
/// Room for the title and the legend, and round the edge, in pixels.
const HEADER: f64 = 62.0;
const MARGIN: f64 = 16.0;
const NARROWEST: f64 = 940.0;

pub(super) struct Chart {
    pub(super) picture: Picture,
    /// Pixels a tile.
    scale: f64,
    top: Tiles,
}

impl Chart {
    /// With room for a path through `places`.
    pub(super) fn new(course: &Course, places: impl Iterator<Item = Vector>) -> Self {
        let stage = &course.stage;
        let highest = places.map(|place| place.y + 1.0).fold(stage.size.y, f64::max);
        let top = highest.min(stage.size.y + 100.0);
        let scale = ((NARROWEST - 2.0 * MARGIN) / stage.size.x).clamp(10.0, 32.0);
        let size =
            vector((stage.size.x * scale + 2.0 * MARGIN).max(NARROWEST), top * scale + HEADER + MARGIN);
        let mut chart = Self { picture: Picture::new(size), scale, top };
        chart.terrain(stage);
        chart.objects(&course.level, stage);
        chart
    }

    /// `legend` has the name and the colour of each line.
    pub(super) fn titled<'a>(
        mut self,
        title: &str,
        legend: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Picture {
        self.picture.text(vector(MARGIN, 24.0), title, "font-weight=\"bold\" font-size=\"16\"");
        let mut x = MARGIN;
        for (name, colour) in legend {
            x += self.picture.key(vector(x, 47.0), name, colour, "");
        }
        self.picture
    }

    pub(super) fn place(&self) -> impl Fn(Vector) -> Vector + use<> {
        let scale = self.scale;
        let top = self.top;
        move |point| vector(MARGIN + point.x * scale, HEADER + (top - point.y) * scale)
    }

    pub(super) fn line(
        &mut self,
        points: impl IntoIterator<Item = Vector>,
        colour: &str,
        width: f64,
        more: &str,
    ) {
        self.picture.line(points.into_iter().map(self.place()), colour, width, more);
    }

    pub(super) fn shape(&mut self, points: impl IntoIterator<Item = Vector>, colour: &str) {
        self.picture.shape(points.into_iter().map(self.place()), colour);
    }

    pub(super) fn block(&mut self, Bounds { min, max }: Bounds, colour: &str) {
        self.shape([min, vector(max.x, min.y), max, vector(min.x, max.y)], colour);
    }

    pub(super) fn dot(&mut self, at: Vector, radius: Tiles, fill: &str, rim: &str) {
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
            let base = cell.middle() - facing / 2.0;
            let across = facing.perp() / 2.0;
            self.shape([base - across, base + facing * Spikes::HEIGHT, base + across], DANGER);
        }
    }

    fn mark(&mut self, mark: Mark) {
        let (Mark::Body(_, ink) | Mark::Guide(_, ink)) = mark;
        let (line, fill) = match ink {
            Ink::Machine => (MACHINE, MACHINE),
            Ink::Danger => (DANGER, DANGER),
            Ink::Hold => (COLOURS[2], COLOURS[2]),
            Ink::Air => ("#56b4e9", "#56b4e926"),
        };
        match mark {
            Mark::Body(Shape::Box(bounds), _) => self.block(bounds, fill),
            Mark::Body(Shape::Disc { centre, radius }, _) => self.dot(centre, radius, fill, "none"),
            Mark::Guide(Shape::Disc { centre, radius }, _) => self.dot(centre, radius, "none", line),
            Mark::Guide(Shape::Box(Bounds { min, max }), _) => {
                self.line([min, vector(max.x, min.y), max, vector(min.x, max.y), min], line, 1.0, "");
            }
            Mark::Body(Shape::Path(points), _) | Mark::Guide(Shape::Path(points), _) => {
                self.line(points, line, 1.5, DASHED);
            }
            Mark::Body(Shape::Arrow { from, to }, _) | Mark::Guide(Shape::Arrow { from, to }, _) => {
                let back = (from - to).normalize_or_zero() * 0.4;
                let barb = back.perp() * 0.6;
                self.line([from, to, to + back + barb, to, to + back - barb], line, 1.5, "");
            }
        }
    }

    fn objects(&mut self, level: &Level, stage: &Stage) {
        level.objects().into_iter().flat_map(|(_, object)| object.marks()).for_each(|mark| self.mark(mark));
        level.signal_marks().into_iter().for_each(|mark| self.mark(mark));
        for (cell, tile) in level.map.cells() {
            match tile {
                Tile::Ring => self.dot(cell.middle(), 0.35, "none", INK),
                Tile::Refill => self.dot(cell.middle(), 0.3, COLOURS[1], INK),
                Tile::Crumble => self.block(Bounds::around(cell.middle(), Vector::splat(0.44)), CRUMBLING),
                _ => {}
            }
        }
        stage.collectibles.iter().for_each(|star| self.dot(star.middle, 0.25, PRIZE, "none"));
        let checkpoints: Vec<Vector> = stage.checkpoints.iter().map(|checkpoint| checkpoint.floor).collect();
        let goals: Vec<Vector> = stage.goals.iter().map(|goal| goal.floor).collect();
        for (places, colour) in [(checkpoints, MACHINE), (goals, COLOURS[2])] {
            for foot in places {
                self.line([foot, foot + Vector::Y * 1.4], INK, 1.5, "");
                self.shape(
                    [vector(0.0, 1.4), vector(0.8, 1.1), vector(0.0, 0.8)].map(|corner| foot + corner),
                    colour,
                );
            }
        }
    }
}
