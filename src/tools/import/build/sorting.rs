//! What each cell and object of a drawing is to become, going by `--solid` and by names.

use std::collections::{BTreeMap, BTreeSet};

use crate::level::Tile;
use crate::math::{Bounds, Vector, sort_by};
use crate::tools::import::choice::{Solid, SolidLayers, value_label};
use crate::tools::import::drawing::{Content, Drawing, Grid, GridCell, GridKind, Layer, Object};
use crate::tools::import::names::{Words, is_scenery, layer_role, role};
use crate::tools::import::summary::{Summary, Tally, counted, listed};

/// Cells or an object that become one kind of tile. Ground of any shape counts as `Tile::Solid`.
pub(super) struct Part<'a> {
    pub(super) layer: &'a Layer,
    pub(super) tile: Tile,
    pub(super) label: String,
    /// Whether only its layer's name says what it is.
    is_inherited: bool,
    cells: Vec<GridCell>,
    object: Option<&'a Object>,
}

impl<'a> Part<'a> {
    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece<'a>> {
        let cells = self.layer.grid().into_iter().flat_map(|grid| {
            let piece = |cell: &GridCell| Piece::Cell {
                bounds: cell.bounds(grid, self.layer.cell),
                ground: cell.ground,
            };
            self.cells.iter().map(piece)
        });
        cells.chain(self.object.map(Piece::Object))
    }
}

pub(super) enum Piece<'a> {
    Cell { bounds: Bounds, ground: Tile },
    Object(&'a Object),
}

impl Piece<'_> {
    pub(super) fn bounds(&self) -> Bounds {
        match self {
            Self::Cell { bounds, .. } => *bounds,
            Self::Object(object) => object.bounds,
        }
    }

    /// The whole tiles that a level needs to hold it, where a tile is `unit` pixels.
    pub(super) fn extent(&self, unit: Vector) -> Bounds {
        let min = self.bounds().min / unit;
        let max = self.bounds().max / unit;
        match self {
            Self::Cell { .. } => Bounds { min: (min + 0.5).floor(), max: (max + 0.5).floor() },
            // A point on a line of the grid stands in the tile above that line, and to the right.
            Self::Object(_) if min == max => {
                Bounds { min: (min - Vector::Y * 0.25).floor(), max: max.floor() + Vector::X }
            }
            Self::Object(_) => Bounds { min: min.floor(), max: max.ceil() },
        }
    }
}

/// Tells `summary` what is solid and what is left out.
pub(super) fn sort<'a>(drawing: &'a Drawing, solid: &SolidLayers, summary: &mut Summary) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    for (index, layer) in drawing.layers.iter().enumerate() {
        let solid = solid.get(&index);
        let mut sorter = Sorter { layer, solid, parts: &mut parts, summary };
        match &layer.content {
            Content::Grid(grid) => sorter.grid(grid),
            Content::Objects(objects) => sorter.objects(objects),
            Content::Picture => sorter.leave_out("a picture"),
        }
    }
    // Of two starts, the one that is itself named so is the likelier.
    sort_by(&mut parts, |a, b| a.is_inherited.cmp(&b.is_inherited));
    parts
}

struct Sorter<'a, 's> {
    layer: &'a Layer,
    solid: Option<&'s Solid>,
    parts: &'s mut Vec<Part<'a>>,
    summary: &'s mut Summary,
}

impl<'a> Sorter<'a, '_> {
    fn leave_out(&mut self, what: &str) {
        self.summary.left_out.push(format!("`{}`, {what}", self.layer.name()));
    }

    /// What everything in the layer is, unless its own name says otherwise.
    fn fallback(&self) -> Option<Tile> {
        match self.solid {
            Some(Solid::All) => Some(Tile::Solid),
            Some(Solid::Values(_)) | None => layer_role(&self.layer.path),
        }
    }

    /// Whether names count here. In a background, a spike is only a picture of one.
    fn heeds_names(&self) -> bool {
        self.solid.is_some() || !is_scenery(&self.layer.path)
    }

    fn grid(&mut self, grid: &Grid) {
        let fallback = self.fallback();
        let heeds_names = self.heeds_names();
        let mut groups: BTreeMap<(Option<&str>, char), Part> = BTreeMap::new();
        let mut meanings = BTreeMap::new();
        let mut unused = BTreeSet::new();
        let mut unused_cells = 0;
        for &cell in &grid.cells {
            let name = grid.value_name(cell.value).filter(|_| heeds_names);
            let own = name.and_then(|name| *meanings.entry(cell.value).or_insert_with(|| role(name)));
            let is_chosen = matches!(self.solid, Some(Solid::Values(values)) if values.contains(&cell.value));
            let Some(tile) = is_chosen.then_some(Tile::Solid).or(own).or(fallback) else {
                if grid.kind == GridKind::IntGrid {
                    unused.insert(cell.value);
                }
                unused_cells += 1;
                continue;
            };
            let name = name.filter(|_| own == Some(tile));
            let part = groups.entry((name, tile.symbol())).or_insert_with(|| Part {
                layer: self.layer,
                tile,
                label: format!("`{}`", name.map_or_else(|| self.layer.name(), str::to_owned)),
                is_inherited: name.is_none(),
                cells: Vec::new(),
                object: None,
            });
            part.cells.push(cell);
        }
        if self.solid.is_some() {
            let ground = groups.get(&(None, Tile::Solid.symbol())).map_or(0, |part| part.cells.len());
            self.summary.solid.push(format!("`{}`, {}", self.layer.name(), counted(ground, "cell")));
        }
        self.parts.extend(groups.into_values());
        if !unused.is_empty() {
            let values = listed(unused.iter().map(|&value| value_label(grid, value)));
            self.leave_out(&format!("{} of value {values}", counted(unused_cells, "cell")));
        } else if unused_cells > 0 {
            self.leave_out(&counted(unused_cells, "cell"));
        }
    }

    fn objects(&mut self, objects: &'a [Object]) {
        let fallback = self.fallback();
        let heeds_names = self.heeds_names();
        let layer_name = self.layer.path.last().map_or("", String::as_str);
        let mut unused = Tally::default();
        for object in objects {
            let names = || object.names.iter().filter(|_| heeds_names);
            let own = names().find_map(|name| Some((name, role(name).or_else(|| ledge(name, object))?)));
            // A layer called `Player` also holds the player's triggers and the like, under names of their own.
            let inherited = fallback.filter(|&tile| tile != Tile::Start || object.names.is_empty());
            let Some(tile) = own.map(|(_, tile)| tile).or(inherited) else {
                unused.add(&object.names.first().map_or("unnamed".to_owned(), |name| format!("`{name}`")), 1);
                continue;
            };
            let label = match own.map(|(name, _)| name).or(object.names.first()) {
                Some(name) => format!("`{name}`"),
                None => format!("unnamed in `{layer_name}`"),
            };
            let is_inherited = own.is_none();
            self.parts.push(Part {
                layer: self.layer,
                tile,
                label,
                is_inherited,
                cells: Vec::new(),
                object: Some(object),
            });
        }
        if self.solid.is_some() {
            self.summary.solid.push(format!("`{}`, {}", self.layer.name(), counted(objects.len(), "object")));
        }
        if !unused.is_empty() {
            self.leave_out(&unused.to_string());
        }
    }
}

/// A level line that is called a platform is one to jump up through.
fn ledge(name: &str, object: &Object) -> Option<Tile> {
    let is_line = matches!(object.shapes.as_slice(), [shape] if !shape.is_closed);
    let is_level = object.bounds.size().y <= object.bounds.size().x * 0.01;
    (is_line && is_level && Words::of(name).is_only(&["platform"])).then_some(Tile::OneWay)
}
