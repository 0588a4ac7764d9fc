//! What the pointer does to a level: tools, the selection, and the gesture under way.

use crate::level::edit::{Draft, Edit, Handle, Region};
use crate::level::{Cell, ObjectId, ObjectKind, Tile, WrittenObject};
use crate::math::{Tiles, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Paint,
    Rectangle,
    Fill,
    Select,
    Place(ObjectKind),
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
    /// Shift: do not snap to half tiles.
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
}

impl Default for ToolState {
    fn default() -> Self {
        Self { tool: Tool::Paint, tile: Tile::Solid, selection: None, gesture: None }
    }
}

impl ToolState {
    pub(super) fn take_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection.take_if(|_| tool != Tool::Select);
    }

    pub(super) fn take_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if matches!(self.tool, Tool::Select | Tool::Place(_)) {
            self.take_tool(Tool::Paint);
        }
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
        let map = draft.level().map.region();
        let cell = cursor.cell();
        let tile = if erase { Tile::Empty } else { self.tile };
        self.gesture = match (self.tool, edge_at(map, cursor).filter(|_| !erase)) {
            (Tool::Select, edge) if edge.is_none() || self.pick(draft, cursor).is_some() => {
                return self.select(draft, cursor, erase);
            }
            (_, Some(side)) => Some(Gesture::Resize { side, region: map }),
            (Tool::Paint, _) => Some(Gesture::Stroke { cells: vec![cell], tile }),
            (Tool::Fill, _) => return Some(Edit::Flood(cell, tile)),
            (Tool::Place(_), _) if erase => None,
            (Tool::Place(kind), _) => {
                let id = ObjectId { kind, index: draft.objects().filter(|(id, _)| id.kind == kind).count() };
                let original = kind.placed_at(cursor.snap(cursor.at));
                self.tool = Tool::Select;
                self.selection = Some(Selection::Object(id));
                self.gesture =
                    Some(Gesture::Drag { id, original: original.clone(), handle: None, from: cursor.at });
                return Some(Edit::Add(original));
            }
            _ => Some(frame(map, cell, Some(tile), None)),
        };
        None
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
            (_, Some((id, original, None))) if cursor.copy => {
                let id = ObjectId {
                    index: draft.objects().filter(|(other, _)| other.kind == id.kind).count(),
                    ..id
                };
                self.selection = Some(Selection::Object(id));
                self.gesture =
                    Some(Gesture::Drag { id, original: original.clone(), handle: None, from: cursor.at });
                return Some(Edit::Add(original));
            }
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
