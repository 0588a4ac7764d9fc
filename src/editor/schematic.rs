//! The level as flat shapes, with no scenery. Nothing in it is opaque but the ground.

use egui::{Color32, Shape as Drawn, Stroke};

use super::swatch;
use crate::file::printable;
use crate::level::edit::Region;
use crate::level::{Cell, Ink, Level, Map, Mark, ObjectKind, Shape, Tile, WrittenObject};
use crate::math::{Bounds, Vector, vector};
use crate::shell::gui::style::{CREAM, DANGER, HOLD, MUTED};
use crate::shell::gui::widgets::Pen;
use crate::sim::{Spikes, Stage};

const AIR: Color32 = Color32::from_rgb(0x1b, 0x17, 0x30);
/// With fewer points than this to a tile, every tile is a plain square.
const FINEST_SWATCH: f32 = 5.0;
/// With fewer than this, objects go without their names.
const FINEST_NAME: f32 = 10.0;

/// Each row's runs of like tiles, without the empty ones. A block of `stride` by `stride` tiles counts as one.
pub(super) fn runs(map: &Map, within: Region, stride: i32) -> Vec<(Bounds, Tile)> {
    let mut runs: Vec<(Bounds, Tile)> = Vec::new();
    let steps = |from: i32, to: i32| (from - from % stride..=to).step_by(stride as usize);
    for y in steps(within.min.y, within.max.y) {
        for x in steps(within.min.x, within.max.x) {
            let block = Region { min: Cell { x, y }, max: Cell { x: x + stride - 1, y: y + stride - 1 } };
            let tile = block.cells().map(|cell| map.at(cell)).max_by_key(|&tile| prominence(tile));
            let Some(tile) = tile.filter(|&tile| tile != Tile::Empty) else { continue };
            let bounds = block.bounds();
            match runs.last_mut() {
                Some((run, like)) if *like == tile && vector(run.max.x, run.min.y) == bounds.min => {
                    run.max = bounds.max
                }
                _ => runs.push((bounds, tile)),
            }
        }
    }
    runs
}

/// Which tile stands for a block of several.
fn prominence(tile: Tile) -> u8 {
    match tile {
        Tile::Empty => 0,
        Tile::Start | Tile::Goal | Tile::Checkpoint => 3,
        Tile::Spikes | Tile::Ring => 2,
        _ => 1,
    }
}

/// `seen` is the part of the map that is on screen.
pub(super) fn draw(pen: &Pen, level: &Level, stage: &Stage, seen: Region) {
    pen.painter.rect_filled(pen.painter.clip_rect(), 0.0, AIR);
    let is_fine = pen.scale() >= FINEST_SWATCH;
    for (bounds, tile) in runs(&level.map, seen, 1) {
        if tile.is_block() || !is_fine {
            swatch::block(&pen.painter, pen.rect(bounds), swatch::colour(tile));
        } else if tile != Tile::Spikes {
            let cells = Region::spanning(Cell::under(bounds.min), Cell::under(bounds.max - 0.5)).cells();
            cells.for_each(|cell| {
                swatch::draw(&pen.painter, pen.rect(Region::spanning(cell, cell).bounds()), tile)
            });
        }
    }
    for &Spikes { cell, facing } in stage.spikes.iter().filter(|spikes| is_fine && seen.holds(spikes.cell)) {
        let base = cell.middle() - facing / 2.0;
        let across = facing.perp() / 2.0;
        polygon(pen, [base - across, base + facing * Spikes::HEIGHT, base + across], DANGER);
    }
    level.written_objects().for_each(|(_, object)| draw_object(pen, &object));
}

/// Its body, which is also how it looks before it is put down.
pub(super) fn draw_object(pen: &Pen, written: &WrittenObject) {
    let Some(object) = written.read() else { return };
    let corners = written.places("points");
    let bodies = object.marks().into_iter().filter_map(|mark| match mark {
        Mark::Body(shape, ink) => Some((shape, colour(ink))),
        Mark::Guide(..) => None,
    });
    let bodies: Vec<_> = bodies.collect();
    match written.kind {
        ObjectKind::Solid => polygon(pen, corners, swatch::colour(Tile::Solid)),
        _ if !corners.is_empty() => pen.dashes(corners.iter().chain(corners.first()).copied(), MUTED),
        _ if bodies.is_empty() => pen.outline(object.body(), 1.0, MUTED),
        _ => {}
    }
    for (shape, colour) in bodies {
        match shape {
            Shape::Box(bounds) => _ = pen.painter.rect_filled(pen.rect(bounds), 0.0, colour),
            Shape::Disc { centre, radius } => {
                pen.painter.circle_filled(pen.at(centre), radius as f32 * pen.scale(), colour);
            }
            Shape::Path(_) | Shape::Arrow { .. } => {}
        }
    }
    if pen.scale() >= FINEST_NAME && written.kind != ObjectKind::Solid {
        let signal =
            written.keys.get("signal").and_then(|signal| signal.as_str()).filter(|name| !name.is_empty());
        let kind = written.kind.key();
        let name = signal.map_or(kind.to_owned(), |signal| format!("{kind}: {signal}"));
        let top = pen.at(vector(object.body().centre().x, object.body().max.y)) - egui::vec2(0.0, 3.0);
        let words = pen.painter.layout_no_wrap(printable(&name), egui::FontId::proportional(11.0), CREAM);
        let place = egui::Align2::CENTER_BOTTOM.anchor_size(top, words.size());
        pen.painter.rect_filled(place.expand(2.0), 3.0, AIR.gamma_multiply(0.8));
        pen.painter.galley(place.min, words, CREAM);
    }
}

fn colour(ink: Ink) -> Color32 {
    match ink {
        Ink::Machine => MUTED,
        Ink::Danger => DANGER.gamma_multiply(0.7),
        Ink::Air => swatch::colour(Tile::Slick).gamma_multiply(0.15),
        Ink::Hold => HOLD,
    }
}

fn polygon(pen: &Pen, corners: impl IntoIterator<Item = Vector>, colour: Color32) {
    let corners = corners.into_iter().map(|corner| pen.at(corner)).collect();
    pen.painter.add(Drawn::convex_polygon(corners, colour, Stroke::NONE));
}
