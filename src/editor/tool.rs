//! What the pointer does to a level: tools, the selection, and the gesture under way.

use crate::level::edit::{Clip, Draft, Edit, Handle, Region};
use crate::level::{Cell, ObjectId, ObjectKind, Tile, WrittenObject};
use crate::math::{Tiles, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Paint,
    Line,
    Rectangle,
    Fill,
    Select,
    Place(ObjectKind),
    /// Picks the place for the solver to start from.
    SolveFrom,
}

/// With each one's name and key.
pub(super) const TOOLS: [(Tool, &str, char); 5] = [
    (Tool::Paint, "Paint", 'b'),
    (Tool::Line, "Line", 'l'),
    (Tool::Rectangle, "Rectangle", 'r'),
    (Tool::Fill, "Fill", 'f'),
    (Tool::Select, "Select", 'v'),
];

impl Tool {
    pub(super) fn paints(self) -> bool {
        !matches!(self, Self::Select | Self::Place(_) | Self::SolveFrom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Selection {
    Tiles(Region),
    Object(ObjectId),
}

#[derive(Clone, Debug)]
pub(super) enum Gesture {
    Stroke {
        cells: Vec<Cell>,
        tile: Tile,
    },
    Line {
        from: Cell,
        to: Cell,
        tile: Tile,
    },
    /// Paints `tile`, or with none selects: the tiles, or `behind` if it stays within one.
    Frame {
        from: Cell,
        region: Region,
        tile: Option<Tile>,
        behind: Option<ObjectId>,
    },
    Carry {
        from: Cell,
        region: Region,
        by: Cell,
        copy: bool,
    },
    /// With no handle, the whole object.
    Drag {
        id: ObjectId,
        original: WrittenObject,
        handle: Option<Handle>,
        from: Vector,
    },
    /// Pulls the edge of the map that faces `side`.
    Resize {
        side: Cell,
        region: Region,
    },
}

/// The pointer, in the level.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub(super) at: Vector,
    /// How near a handle must be to be taken hold of.
    pub(super) reach: Tiles,
    /// Shift: do not snap to half tiles or settle on the floor, and keep a line straight.
    pub(super) fine: bool,
    /// Ctrl: copy instead of moving.
    pub(super) copy: bool,
}

impl Cursor {
    pub(super) fn cell(self) -> Cell {
        Cell::under(self.at)
    }

    pub(super) fn snap(self, point: Vector) -> Vector {
        let steps = if self.fine { 20.0 } else { 2.0 };
        (point * steps).round() / steps
    }

    /// `object` put on the floor, unless Shift is held.
    fn settle(self, object: WrittenObject, draft: &Draft, handle: Option<Handle>) -> WrittenObject {
        if self.fine { object } else { object.settled(draft.level(), handle) }
    }

    /// The object that a click would place.
    pub(super) fn placing(self, kind: ObjectKind, draft: &Draft) -> WrittenObject {
        self.settle(kind.placed_at(self.snap(self.at)).wired_into(draft.level()), draft, None)
    }

    /// Where a click would put the bottom-left corner of `clip`.
    pub(super) fn corner_of(self, clip: &Clip) -> Cell {
        Cell::under(self.at - clip.size().corner() / 2.0 + 0.5)
    }

    /// If `clip` is one object alone, that object as a click would place it.
    pub(super) fn placing_from(self, clip: &Clip, draft: &Draft) -> Option<WrittenObject> {
        let [object] = clip.objects.as_slice() else { return None };
        let moved = object.clone().shifted(self.snap(self.at - object.body().centre()));
        (!clip.has_tiles()).then(|| self.settle(moved, draft, None))
    }
}

pub(super) const SIDES: [Cell; 4] =
    [Cell { x: -1, y: 0 }, Cell { x: 1, y: 0 }, Cell { x: 0, y: -1 }, Cell { x: 0, y: 1 }];

/// The edge of the map that `touch` is just outside of.
pub(super) fn edge_at(map: Region, cursor: Cursor) -> Option<Cell> {
    let beyond = cursor.at - cursor.at.clamp(map.bounds().min, map.bounds().max);
    SIDES.into_iter().find(|side| beyond.length() < 2.0 * cursor.reach && beyond.dot(side.corner()) > 0.0)
}

pub(super) struct ToolState {
    pub(super) tool: Tool,
    pub(super) tile: Tile,
    pub(super) selection: Option<Selection>,
    pub(super) gesture: Option<Gesture>,
    /// What hangs from the pointer after a paste, until a click puts it down.
    pub(super) pasting: Option<Clip>,
}

impl Default for ToolState {
    fn default() -> Self {
        Self { tool: Tool::Paint, tile: Tile::Solid, selection: None, gesture: None, pasting: None }
    }
}

impl ToolState {
    pub(super) fn take_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.pasting = None;
        self.selection.take_if(|_| tool != Tool::Select);
    }

    pub(super) fn take_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if !self.tool.paints() {
            self.take_tool(Tool::Paint);
        }
    }

    pub(super) fn holds_something(&self) -> bool {
        let is_placing = matches!(self.tool, Tool::Place(_) | Tool::SolveFrom);
        is_placing || self.gesture.is_some() || self.pasting.is_some() || self.selection.is_some()
    }

    pub(super) fn is_moving_something(&self) -> bool {
        self.pasting.is_some() || matches!(self.gesture, Some(Gesture::Carry { .. } | Gesture::Drag { .. }))
    }

    pub(super) fn let_go(&mut self) {
        if self.gesture.take().is_none() {
            self.take_tool(Tool::Select);
            self.selection = None;
        }
    }

    pub(super) fn select_pasted(&mut self, draft: &Draft, clip: &Clip, at: Cell) {
        let map = draft.level().map.region();
        let Region { min, max } = clip.region(at);
        let pasted = Selection::Tiles(Region { min: map.nearest(min), max: map.nearest(max) });
        self.selection = self.pasting.is_none().then_some(pasted);
    }

    pub(super) fn selected_object(&self, draft: &Draft) -> Option<(ObjectId, WrittenObject)> {
        let Some(Selection::Object(id)) = self.selection else { return None };
        Some((id, draft.object(id)?))
    }

    /// The object under the pointer, and which handle of it. The selected one comes first, then the smallest.
    pub(super) fn pick(
        &self,
        draft: &Draft,
        cursor: Cursor,
    ) -> Option<(ObjectId, WrittenObject, Option<Handle>)> {
        let handle = self.selected_object(draft).and_then(|(id, object)| {
            let near = object.handles().into_iter().map(|(handle, at)| (handle, at.distance(cursor.at)));
            let (handle, _) = near.filter(|near| near.1 < cursor.reach).min_by(|a, b| a.1.total_cmp(&b.1))?;
            Some((id, object, Some(handle)))
        });
        handle.or_else(|| {
            let area = |object: &WrittenObject| object.body().size().element_product();
            let under = draft.objects().filter(|(_, object)| {
                object.body().grown(Vector::splat(cursor.reach / 2.0)).holds(cursor.at)
            });
            under.min_by(|a, b| area(&a.1).total_cmp(&area(&b.1))).map(|(id, object)| (id, object, None))
        })
    }

    /// With `erase` it is the right button.
    pub(super) fn press(&mut self, draft: &Draft, cursor: Cursor, erase: bool) -> Option<Edit> {
        if let Some(clip) = self.pasting.take() {
            return (!erase).then(|| self.put_down(clip, draft, cursor));
        }
        let map = draft.level().map.region();
        let cell = cursor.cell();
        let tile = if erase { Tile::Empty } else { self.tile };
        self.gesture = match (self.tool, edge_at(map, cursor).filter(|_| !erase)) {
            (Tool::Select, edge) if edge.is_none() || self.pick(draft, cursor).is_some() => {
                return self.select(draft, cursor, erase);
            }
            (_, Some(side)) => Some(Gesture::Resize { side, region: map }),
            (Tool::Paint, _) => Some(Gesture::Stroke { cells: vec![cell], tile }),
            (Tool::Line, _) => Some(Gesture::Line { from: cell, to: cell, tile }),
            (Tool::Fill, _) => return Some(Edit::Flood(cell, tile)),
            (Tool::Place(_), _) if erase => None,
            (Tool::Place(kind), _) => return Some(self.add(cursor.placing(kind, draft), draft, cursor)),
            _ => Some(frame(map, cell, Some(tile), None)),
        };
        None
    }

    /// Adds an object, which is then selected and follows the pointer until the button is let go.
    fn add(&mut self, object: WrittenObject, draft: &Draft, cursor: Cursor) -> Edit {
        let kind = object.kind;
        let id = ObjectId { kind, index: draft.objects().filter(|(id, _)| id.kind == kind).count() };
        self.tool = Tool::Select;
        self.selection = Some(Selection::Object(id));
        self.gesture = Some(Gesture::Drag { id, original: object.clone(), handle: None, from: cursor.at });
        Edit::Add(object)
    }

    fn put_down(&mut self, clip: Clip, draft: &Draft, cursor: Cursor) -> Edit {
        self.pasting = cursor.copy.then(|| clip.clone());
        let at = cursor.corner_of(&clip);
        match cursor.placing_from(&clip, draft) {
            Some(object) if cursor.copy => Edit::Add(object),
            Some(object) => self.add(object, draft, cursor),
            None => Edit::Paste(clip, at),
        }
    }

    fn select(&mut self, draft: &Draft, cursor: Cursor, erase: bool) -> Option<Edit> {
        let map = draft.level().map.region();
        let from = cursor.cell();
        self.gesture = Some(match (self.selection, self.pick(draft, cursor)) {
            (_, picked) if erase => {
                return picked
                    .and_then(|(id, object, handle)| Some(Edit::Change(id.index, object.without(handle?))));
            }
            (Some(Selection::Tiles(region)), _) if region.holds(from) => {
                Gesture::Carry { from, region, by: Cell::ORIGIN, copy: cursor.copy }
            }
            (_, Some((_, original, None))) if cursor.copy => return Some(self.add(original, draft, cursor)),
            // These cover many tiles, which must stay within reach.
            (selection, Some((id, object, _)))
                if object.read().is_some_and(|object| object.is_backdrop())
                    && selection != Some(Selection::Object(id)) =>
            {
                self.selection = None;
                frame(map, from, None, Some(id))
            }
            (_, Some((id, original, handle))) => {
                self.selection = Some(Selection::Object(id));
                Gesture::Drag { id, original, handle, from: cursor.at }
            }
            (_, None) => {
                self.selection = None;
                frame(map, from, None, None)
            }
        });
        None
    }

    /// Objects follow the pointer at once; tiles are painted on release.
    pub(super) fn drag(&mut self, draft: &Draft, cursor: Cursor) -> Option<Edit> {
        let map = draft.level().map.region();
        let cell = cursor.cell();
        match self.gesture.as_mut()? {
            Gesture::Stroke { cells, tile: Tile::Start } => *cells = vec![cell],
            Gesture::Stroke { cells, .. } => {
                let last = cells.last().copied().filter(|&last| last != cell)?;
                cells.extend(last.line_to(cell).skip(1));
            }
            Gesture::Line { from, to, .. } => {
                *to = if cursor.fine { straightened(*from, cell) } else { cell }
            }
            Gesture::Frame { from, region, .. } => *region = Region::spanning(*from, map.nearest(cell)),
            // It stops at the map's edges, so that no tile falls off.
            Gesture::Carry { from, region, by, .. } => {
                *by = Region { min: map.min - region.min, max: map.max - region.max }.nearest(cell - *from)
            }
            Gesture::Drag { id, original, handle, from } => {
                let moved = match *handle {
                    Some(handle) => original.clone().dragged(handle, cursor.snap(cursor.at)),
                    None => original.clone().shifted(cursor.snap(cursor.at - *from)),
                };
                // What was left in the air stays there when it is only clicked.
                let moved = if moved == *original { moved } else { cursor.settle(moved, draft, *handle) };
                return Some(Edit::Change(id.index, moved));
            }
            Gesture::Resize { side, region } => {
                // The last row or column is the one whose outer edge is nearest to the pointer.
                let last = Cell::under(cursor.at - side.corner() * 0.5);
                match (side.x, side.y) {
                    (-1, _) => region.min.x = last.x.min(map.max.x),
                    (1, _) => region.max.x = last.x.max(0),
                    (_, -1) => region.min.y = last.y.min(map.max.y),
                    _ => region.max.y = last.y.max(0),
                }
            }
        }
        None
    }

    pub(super) fn release(&mut self) -> Option<Edit> {
        match self.gesture.take()? {
            Gesture::Stroke { cells, tile } => Some(Edit::Paint(cells, tile)),
            Gesture::Line { from, to, tile } => Some(Edit::Paint(from.line_to(to).collect(), tile)),
            Gesture::Frame { region, tile: Some(tile), .. } => {
                Some(Edit::Paint(region.cells().collect(), tile))
            }
            Gesture::Frame { region, tile: None, behind, .. } => {
                let clicked = behind.filter(|_| region.min == region.max);
                self.selection = Some(clicked.map_or(Selection::Tiles(region), Selection::Object));
                None
            }
            Gesture::Carry { region, by, copy, .. } => {
                self.selection = Some(Selection::Tiles(region.shifted(by)));
                (by != Cell::ORIGIN).then_some(if copy {
                    Edit::Copy { region, by }
                } else {
                    Edit::Move { region, by }
                })
            }
            Gesture::Drag { .. } => None,
            Gesture::Resize { region, .. } => Some(Edit::Resize(region)),
        }
    }

    pub(super) fn delete(&mut self) -> Option<Edit> {
        self.gesture = None;
        Some(match self.selection.take()? {
            Selection::Tiles(region) => Edit::Clear(region),
            Selection::Object(id) => Edit::Remove(id),
        })
    }
}

fn frame(map: Region, cell: Cell, tile: Option<Tile>, behind: Option<ObjectId>) -> Gesture {
    let from = map.nearest(cell);
    Gesture::Frame { from, region: Region::spanning(from, from), tile, behind }
}

/// The cell near `to` that is level with `from`, above or below it, or at 45° from it.
fn straightened(from: Cell, to: Cell) -> Cell {
    let Cell { x, y } = to - from;
    let length = x.abs().max(y.abs());
    let along = |part: i32| if 2 * part.abs() < length { 0 } else { part.signum() * length };
    from + Cell { x: along(x), y: along(y) }
}
