//! What the editor draws over the level: the grid, paths and arcs, handles, and the gesture under way.

use egui::{Color32, Stroke};

use super::reach::{TakeOff, rope_range};
use super::search::Search;
use super::tool::{Cursor, Gesture, SIDES, Selection, Tool, edge_at};
use super::{Editor, View, schematic, swatch};
use crate::level::edit::{Clip, Handle, Region};
use crate::level::{Cell, Ink, Mark, ObjectId, ObjectKind, Shape, Tile, WrittenObject};
use crate::math::{Vector, direction, vector};
use crate::shell::gui::style::{ACCENT, CREAM, DANGER, HOLD, INK, MUTED, STAR};
use crate::shell::gui::widgets::Pen;

/// With fewer points than this to a tile, only every eighth line of the grid is drawn.
const FINEST_GRID: f32 = 9.0;

impl Editor {
    /// `pointer` is none while it is over a card.
    pub(super) fn draw_gizmos(&self, pen: &Pen, pointer: Option<Cursor>) {
        let map = self.draft.level().map.region();
        if self.shows(View::Schematic) {
            schematic::draw(pen, self.draft.level(), &self.preview.stage, visible(pen, map));
        }
        grid(pen, map);
        for trail in &self.trails {
            pen.line(trail.iter().copied(), 1.5, CREAM.gamma_multiply(0.55));
        }
        if let Search::Over(found) = &self.search {
            let path = &found.path;
            pen.line(path.iter().copied(), 2.5, if found.stop.is_none() { HOLD } else { STAR });
        }
        if let Some(end) = self.search.dead_end() {
            pen.dot(end, 5.0, DANGER);
            pen.label(end, "It got this far", CREAM);
        }
        if self.shows(View::Reach) {
            self.draw_reach(pen, pointer);
        }
        let finding = pointer.and_then(|cursor| self.finding_under(cursor));
        if let Some(playtest) = &self.playtest {
            playtest.draw(pen, self.preview.stage.size, finding);
        }
        for mark in &self.preview.signal_marks {
            if let Mark::Guide(shape, _) = mark {
                guide(pen, shape.clone(), HOLD.gamma_multiply(0.7));
            }
        }
        let hovered = pointer
            .filter(|_| self.tools.tool == Tool::Select && self.tools.pasting.is_none())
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
        if let (Some(clip), Some(cursor)) = (&self.tools.pasting, pointer) {
            return self.draw_pasting(pen, clip, cursor);
        }
        let free = pointer.filter(|_| self.tools.gesture.is_none() && hovered.is_none());
        edge_grips(pen, map, free.and_then(|cursor| edge_at(map, cursor)));
        free.filter(|&cursor| edge_at(map, cursor).is_none()).inspect(|&cursor| self.draw_brush(pen, cursor));
    }

    fn draw_object(&self, pen: &Pen, id: ObjectId, object: &WrittenObject, colour: Color32) {
        let Some(object) = object.read() else { return };
        guides(pen, object.marks(), colour);
        let is_near = pen.view().grown(pen.view().size()).meets(object.body());
        if is_near && let Some(feet) = object.throws_from() {
            pen.dashes(self.preview.throw(id, feet), colour);
        }
    }

    /// The arcs that lead toward what is being placed or moved, and the rope's range if that is a hold.
    fn draw_reach(&self, pen: &Pen, pointer: Option<Cursor>) {
        let Ok(course) = &self.preview.course else { return };
        let level = self.draft.level();
        let is_hold = |kind| matches!(kind, ObjectKind::Ring | ObjectKind::Windlass);
        let selected = self.tools.selected_object(&self.draft);
        let (target, holds_rope) = match (self.tools.tool, pointer, selected) {
            (Tool::Select, _, Some((id, object))) if is_hold(id.kind) => (object.body().centre(), true),
            (Tool::Select, Some(cursor), _) if self.tools.is_moving_something() => (cursor.at, false),
            (Tool::Select | Tool::SolveFrom, ..) | (_, None, _) => return,
            (Tool::Place(kind), Some(cursor), _) => (cursor.snap(cursor.at), is_hold(kind)),
            (_, Some(cursor), _) => (cursor.cell().middle(), self.tools.tile == Tile::Ring),
        };
        if !level.map.region().bounds().holds(target) || course.stage.is_solid_at(target) {
            return;
        }
        if holds_rope {
            pen.line(rope_range(target, course), 1.2, HOLD.gamma_multiply(0.7));
        }
        let Some(take_off) = TakeOff::toward(target, level) else { return };
        let arcs =
            self.preview.arcs(take_off, (holds_rope && self.tools.tool != Tool::Select).then_some(target));
        pen.dashes(arcs.swing.iter().copied(), HOLD);
        pen.dashes(arcs.chain.iter().copied(), STAR.gamma_multiply(0.8));
        pen.line(arcs.jump.iter().copied(), 1.5, CREAM.gamma_multiply(0.8));
        pen.dot(take_off.feet, 3.0, CREAM);
    }

    fn draw_pasting(&self, pen: &Pen, clip: &Clip, cursor: Cursor) {
        if let Some(object) = cursor.placing_from(clip, &self.draft) {
            return unplaced(pen, &object);
        }
        let at = cursor.corner_of(clip);
        let tiles = visible(pen, clip.region(at)).cells().map(|cell| (cell, clip.tile(cell - at)));
        tiles.filter(|(_, tile)| *tile != Tile::Empty).for_each(|(cell, tile)| wet(pen, cell, tile));
        clip.objects.iter().for_each(|object| unplaced(pen, &object.clone().shifted(at.corner())));
        marquee(pen, clip.region(at));
    }

    fn draw_gesture(&self, pen: &Pen, gesture: &Gesture) {
        let map = &self.draft.level().map;
        let seen = visible(pen, self.draft.level().map.region());
        match *gesture {
            Gesture::Stroke { ref cells, tile } => {
                cells.iter().filter(|&&cell| seen.holds(cell)).for_each(|&cell| wet(pen, cell, tile))
            }
            Gesture::Line { from, to, tile } => {
                let cells = from.line_to(to).filter(|&cell| seen.holds(cell));
                cells.for_each(|cell| wet(pen, cell, tile));
                let size = Region::spanning(from, to).size();
                pen.label(to.middle(), &size.x.max(size.y).to_string(), ACCENT);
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
            Tool::SolveFrom => {
                swatch::draw(&pen.painter, pen.rect(cell.bounds()), Tile::Start);
                pen.label(cell.min.middle() + Vector::Y / 2.0, "Solve from here", CREAM);
            }
            Tool::Place(kind) => unplaced(pen, &cursor.placing(kind, &self.draft)),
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

/// An object that a click would put down.
fn unplaced(pen: &Pen, object: &WrittenObject) {
    schematic::draw_object(pen, object);
    guides(pen, object.read().map(|object| object.marks()).unwrap_or_default(), ACCENT);
    pen.outline(object.body(), 1.5, ACCENT);
}

fn guides(pen: &Pen, marks: Vec<Mark>, colour: Color32) {
    for mark in marks {
        let Mark::Guide(shape, ink) = mark else { continue };
        guide(pen, shape, if ink == Ink::Danger { DANGER } else { colour });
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
