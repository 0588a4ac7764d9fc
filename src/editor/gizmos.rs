//! What the editor draws over the level: the grid, paths and arcs, handles, and the gesture under way.

use egui::{Color32, Stroke};

use super::search::Search;
use super::tool::{Cursor, Gesture, SIDES, Selection, Tool, edge_at};
use super::{Editor, swatch};
use crate::level::edit::{Handle, Region};
use crate::level::{Cell, Ink, Mark, ObjectId, Shape, Tile, WrittenObject};
use crate::math::{Vector, direction, vector};
use crate::shell::gui::style::{ACCENT, CREAM, DANGER, HOLD, INK, MUTED, STAR};
use crate::shell::gui::widgets::Pen;

/// With fewer points than this to a tile, only every eighth line of the grid is drawn.
const FINEST_GRID: f32 = 9.0;

impl Editor {
    /// `pointer` is none while it is over a card.
    pub(super) fn draw_gizmos(&self, pen: &Pen, pointer: Option<Cursor>) {
        let map = self.draft.level().map.region();
        grid(pen, map);
        for trail in &self.trails {
            pen.line(trail.iter().copied(), 1.5, CREAM.gamma_multiply(0.55));
        }
        if let Search::Over(outcome, path) = &self.search {
            pen.line(path.iter().copied(), 2.5, if outcome.stop.is_none() { HOLD } else { STAR });
            if let Some(&end) = path[1..].last().filter(|_| outcome.stop.is_some()) {
                pen.dot(end, 5.0, DANGER);
                pen.label(end, "It got this far", CREAM);
            }
        }
        for mark in &self.preview.signal_marks {
            if let Mark::Guide(shape, _) = mark {
                guide(pen, shape.clone(), HOLD.gamma_multiply(0.7));
            }
        }
        let hovered = pointer
            .filter(|_| self.tools.tool == Tool::Select)
            .and_then(|cursor| self.tools.pick(&self.draft, cursor));
        for (id, object) in self.draft.objects() {
            let selected = self.tools.selection == Some(Selection::Object(id));
            let hovered = hovered.as_ref().filter(|hovered| hovered.0 == id).map(|hovered| hovered.2);
            self.draw_object(pen, id, &object, if selected { ACCENT } else { CREAM.gamma_multiply(0.7) });
            if selected || hovered.is_some() {
                let corners = object.places("points");
                let colour = if selected { ACCENT } else { CREAM };
                match corners.first() {
                    Some(&first) => pen.line(corners.iter().copied().chain([first]), 1.5, colour),
                    None => pen.outline(object.body(), 1.5, colour),
                }
            }
            if selected {
                handles(pen, &object, hovered.flatten());
            }
        }
        match (&self.tools.gesture, self.tools.selection) {
            (Some(gesture), _) => self.draw_gesture(pen, gesture),
            (None, Some(Selection::Tiles(region))) => marquee(pen, region),
            _ => {}
        }
        let free = pointer.filter(|_| self.tools.gesture.is_none() && hovered.is_none());
        edge_grips(pen, map, free.and_then(|cursor| edge_at(map, cursor)));
        free.filter(|&cursor| edge_at(map, cursor).is_none()).inspect(|&cursor| self.draw_brush(pen, cursor));
    }

    fn draw_object(&self, pen: &Pen, id: ObjectId, object: &WrittenObject, colour: Color32) {
        let Some(object) = object.read() else { return };
        for mark in object.marks() {
            let Mark::Guide(shape, ink) = mark else { continue };
            guide(pen, shape, if ink == Ink::Danger { DANGER } else { colour });
        }
        let is_near = pen.view().grown(pen.view().size()).meets(object.body());
        if is_near && let Some(feet) = object.throws_from() {
            pen.dashes(self.preview.throw(id, feet), colour);
        }
    }

    fn draw_gesture(&self, pen: &Pen, gesture: &Gesture) {
        let map = &self.draft.level().map;
        let seen = visible(pen, self.draft.level().map.region());
        match *gesture {
            Gesture::Stroke { ref cells, tile } => {
                cells.iter().filter(|&&cell| seen.holds(cell)).for_each(|&cell| wet(pen, cell, tile))
            }
            Gesture::Frame { region, tile, .. } => {
                tile.inspect(|&tile| visible(pen, region).cells().for_each(|cell| wet(pen, cell, tile)));
                marquee(pen, region);
            }
            Gesture::Carry { region, by, .. } => {
                let carried = visible(pen, region.shifted(by))
                    .cells()
                    .map(|cell| (cell, map.tile(cell.x - by.x, cell.y - by.y)));
                carried
                    .filter(|(_, tile)| *tile != Tile::Empty)
                    .for_each(|(cell, tile)| wet(pen, cell, tile));
                marquee(pen, region.shifted(by));
            }
            Gesture::Resize { region, .. } => marquee(pen, region),
            Gesture::Drag { .. } => {}
        }
    }

    /// What a click would do.
    fn draw_brush(&self, pen: &Pen, cursor: Cursor) {
        let cell = Region::spanning(cursor.cell(), cursor.cell());
        match self.tools.tool {
            Tool::Select => {}
            Tool::Place(kind) => pen.outline(kind.placed_at(cursor.snap(cursor.at)).body(), 1.5, ACCENT),
            _ if self.draft.level().map.region().holds(cell.min) => {
                swatch::draw(
                    &pen.painter,
                    pen.rect(cell.bounds()).shrink(pen.scale() * 0.2),
                    self.tools.tile,
                );
                pen.outline(cell.bounds(), 1.5, CREAM);
            }
            _ => {}
        }
    }
}

fn guide(pen: &Pen, shape: Shape, colour: Color32) {
    match shape {
        Shape::Path(points) => pen.dashes(points, colour),
        Shape::Box(bounds) => pen.outline(bounds, 1.0, colour),
        Shape::Arrow { from, to } => pen.arrow(from, to, colour),
        Shape::Disc { centre, radius } => {
            let rim = (0..=24).map(|step| centre + direction(f64::from(step) * 15.0) * radius);
            pen.line(rim, 1.5, colour);
        }
    }
}

/// The part of `region` that is on screen, or else its edge nearest to the screen.
fn visible(pen: &Pen, region: Region) -> Region {
    Region {
        min: region.nearest(Cell::under(pen.view().min)),
        max: region.nearest(Cell::under(pen.view().max)),
    }
}

fn grid(pen: &Pen, map: Region) {
    let inside = pen.rect(map.bounds());
    let window = pen.painter.clip_rect();
    let row = egui::Rect::from_x_y_ranges(window.x_range(), inside.y_range());
    for outside in [
        window.with_max_y(inside.top()),
        window.with_min_y(inside.bottom()),
        row.with_max_x(inside.left()),
        row.with_min_x(inside.right()),
    ] {
        outside.is_positive().then(|| pen.painter.rect_filled(outside, 0.0, INK.gamma_multiply(0.6)));
    }
    let stroke = |line: i32| match line % 8 {
        0 => Some(Stroke::new(1.0f32, CREAM.gamma_multiply(0.17))),
        _ => (pen.scale() >= FINEST_GRID).then(|| Stroke::new(1.0f32, CREAM.gamma_multiply(0.07))),
    };
    let seen = visible(pen, map);
    for (x, stroke) in (seen.min.x..=seen.max.x).filter_map(|x| Some((x, stroke(x)?))) {
        pen.painter.vline(pen.at(vector(x.into(), 0.0)).x, inside.y_range(), stroke);
    }
    for (y, stroke) in (seen.min.y..=seen.max.y).filter_map(|y| Some((y, stroke(y)?))) {
        pen.painter.hline(inside.x_range(), pen.at(vector(0.0, y.into())).y, stroke);
    }
    pen.outline(map.bounds(), 1.0, MUTED);
}

/// A grip outside each edge, to show that it can be pulled.
fn edge_grips(pen: &Pen, map: Region, hovered: Option<Cell>) {
    let middle = visible(pen, map).bounds().centre();
    let bounds = map.bounds();
    for side in SIDES {
        let outward = side.corner();
        let point = f64::from(pen.scale().recip());
        let grip = (middle + outward * 1e4).clamp(bounds.min, bounds.max) + outward * 7.0 * point;
        let along: Vector = outward.perp() * 18.0 * point;
        pen.line([grip - along, grip + along], 4.0, if hovered == Some(side) { ACCENT } else { MUTED });
    }
}

fn handles(pen: &Pen, object: &WrittenObject, hovered: Option<Handle>) {
    for (handle, at) in object.handles() {
        let (radius, colour) =
            if matches!(handle, Handle::Between(..)) { (3.5, CREAM) } else { (5.5, ACCENT) };
        pen.dot(at, radius + if hovered == Some(handle) { 2.0 } else { 0.0 }, colour);
    }
}

fn wet(pen: &Pen, cell: Cell, tile: Tile) {
    let square = pen.rect(Region::spanning(cell, cell).bounds());
    if tile == Tile::Empty {
        pen.painter.rect_filled(square, 0.0, INK.gamma_multiply(0.6));
    }
    swatch::draw(&pen.painter, square, tile);
}

fn marquee(pen: &Pen, region: Region) {
    let bounds = region.bounds();
    pen.painter.rect_filled(pen.rect(bounds), 0.0, ACCENT.gamma_multiply(0.1));
    pen.outline(bounds, 2.0, ACCENT);
    pen.label(
        vector(bounds.centre().x, bounds.max.y),
        &format!("{} × {}", region.size().x, region.size().y),
        ACCENT,
    );
}
