//! What tilesets say of their tiles, apart from the pictures: classes, sizes and collision shapes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::form::{Form, class};
use crate::file::Problem;
use crate::level::Tile;
use crate::math::{Vector, vector};
use crate::tools::import::drawing::{Quarters, Shape};
use crate::tools::import::limits::{Allowance, MOST_CORNERS, SPLIT_IT};
use crate::tools::import::linked::LinkedFiles;
use crate::tools::import::tree::Node;

/// A tile's number among all of a map's tilesets, under four bits that flip and turn it.
#[derive(Clone, Copy)]
pub(super) struct Gid(pub(super) u32);

impl Gid {
    pub(super) fn number(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    pub(super) fn is_flipped_sideways(self) -> bool {
        self.0 & 0x8000_0000 != 0
    }

    pub(super) fn is_upside_down(self) -> bool {
        self.0 & 0x4000_0000 != 0
    }

    /// Tiled swaps x and y first, and then flips.
    fn flip(self, mut shape: Quarters) -> Quarters {
        if self.0 & 0x2000_0000 != 0 {
            shape = Quarters { top: shape.left, left: shape.top, bottom: shape.right, right: shape.bottom };
        }
        if self.is_flipped_sideways() {
            shape = Quarters { left: shape.right, right: shape.left, ..shape };
        }
        if self.is_upside_down() {
            shape = Quarters { top: shape.bottom, bottom: shape.top, ..shape };
        }
        shape
    }
}

#[derive(Default)]
pub(super) struct TileEntry {
    pub(super) class: Option<String>,
    /// Of its own picture, in a tileset that is a collection of pictures.
    size: Option<Vector>,
    /// In pixels from its top left.
    pub(super) shapes: Vec<Shape>,
    filled: Quarters,
}

/// A tile as an object shows it.
#[derive(Clone)]
pub(super) struct Stamp {
    pub(super) gid: Gid,
    pub(super) entry: Rc<TileEntry>,
    pub(super) size: Option<Vector>,
    /// The point that lies at the object's position, as shares of its size from its top left.
    pub(super) anchor: Vector,
    pub(super) offset: Vector,
}

const BOTTOM_LEFT: Vector = vector(0.0, 1.0);

struct Tileset {
    size: Option<Vector>,
    anchor: Vector,
    offset: Vector,
    tiles: BTreeMap<u32, Rc<TileEntry>>,
}

impl Tileset {
    const UNKNOWN: Self =
        Self { size: None, anchor: BOTTOM_LEFT, offset: Vector::ZERO, tiles: BTreeMap::new() };

    fn read(node: &Node, corners: &mut Allowance) -> Result<Self, Problem> {
        let size = size(node, "tilewidth", "tileheight")?;
        let mut tiles = BTreeMap::new();
        // JSON from before Tiled 1.2 has a table of tiles by number, with no `id` and nothing that is needed here.
        for tile in node.children(&["tile", "tiles"]).filter(|tile| tile.text("id").is_some()) {
            tiles.insert(tile.id("id")?, Rc::new(entry(tile, size, corners)?));
        }
        let offset = node.child("tileoffset").map(|offset| offset.point("x", "y")).transpose()?;
        let anchor = anchor(node.text("objectalignment").unwrap_or_default());
        Ok(Self { size, anchor, offset: offset.unwrap_or_default(), tiles })
    }
}

/// The tilesets that have been read from other files. Many templates may name the same one.
pub(super) struct TilesetFiles {
    known: BTreeMap<PathBuf, Rc<Tileset>>,
    corners: Allowance,
}

impl TilesetFiles {
    pub(super) fn new() -> Self {
        Self { known: BTreeMap::new(), corners: Allowance::new(MOST_CORNERS, "corners in its tiles' shapes") }
    }

    /// The tileset that `node` holds, or names.
    fn open(&mut self, node: &Node, files: &mut LinkedFiles) -> Result<Rc<Tileset>, Problem> {
        let Some(written) = node.text("source") else {
            return Tileset::read(node, &mut self.corners).map(Rc::new);
        };
        let path = LinkedFiles::path(node, written);
        if let Some(known) = self.known.get(&path) {
            return Ok(known.clone());
        }
        let read = files.open(node, &path)?.and_then(|source| {
            let root = Node::parse(&source)?;
            root.required("tilewidth")?;
            Tileset::read(&root, &mut self.corners)
        });
        let tileset = read.unwrap_or_else(|cause| {
            files.do_without(node, "source", &cause, "its tiles are plain blocks with no class");
            Tileset::UNKNOWN
        });
        Ok(self.known.entry(path).or_insert(Rc::new(tileset)).clone())
    }
}

fn size(node: &Node, width: &str, height: &str) -> Result<Option<Vector>, Problem> {
    Ok(Some(node.point(width, height)?).filter(|size| size.min_element() >= 1.0))
}

fn anchor(alignment: &str) -> Vector {
    match alignment {
        "topleft" => vector(0.0, 0.0),
        "top" => vector(0.5, 0.0),
        "topright" => vector(1.0, 0.0),
        "left" => vector(0.0, 0.5),
        "center" => vector(0.5, 0.5),
        "right" => vector(1.0, 0.5),
        "bottom" => vector(0.5, 1.0),
        "bottomright" => vector(1.0, 1.0),
        _ => BOTTOM_LEFT,
    }
}

fn entry(tile: &Node, usual_size: Option<Vector>, corners: &mut Allowance) -> Result<TileEntry, Problem> {
    let picture = match tile.child("image") {
        Some(image) => size(image, "width", "height")?,
        None => size(tile, "imagewidth", "imageheight")?,
    };
    let own_size = size(tile, "width", "height")?.or(picture);
    let mut shapes = Vec::new();
    for object in tile.children(&["objectgroup"]).flat_map(|group| group.children(&["object", "objects"])) {
        let form = Form::read(object)?;
        let position = object.point("x", "y")?;
        let turn = form.turn();
        if let Some(shape) = form.shape().filter(|shape| !shape.corners.is_empty()) {
            corners.spend(shape.corners.len()).map_err(|message| object.error(message, SPLIT_IT))?;
            shapes.push(shape.moved(|corner| position + turn(corner)));
        }
    }
    let is_filled = |share: Vector| {
        let point = share * own_size.or(usual_size).unwrap_or_default();
        shapes.iter().any(|shape| shape.is_closed && shape.crossings(point.y).is_inside(point.x))
    };
    let filled = Quarters {
        top: is_filled(vector(0.5, 0.2)),
        bottom: is_filled(vector(0.5, 0.8)),
        left: is_filled(vector(0.2, 0.5)),
        right: is_filled(vector(0.8, 0.5)),
    };
    Ok(TileEntry { class: class(tile), size: own_size, shapes, filled })
}

/// The tilesets of a map or a template, by their first gid.
pub(super) struct Tilesets(BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    pub(super) fn of(
        root: &Node,
        known: &mut TilesetFiles,
        files: &mut LinkedFiles,
    ) -> Result<Self, Problem> {
        let open = |node: &Node| Ok((node.id("firstgid")?, known.open(node, files)?));
        root.children(&["tileset", "tilesets"]).map(open).collect::<Result<_, _>>().map(Self)
    }

    /// The tileset of the tile `number`, and the tile's own entry if it has one.
    fn find(&self, number: u32) -> Option<(&Tileset, Option<&Rc<TileEntry>>)> {
        let (first, tileset) = self.0.range(..=number).next_back()?;
        Some((tileset, tileset.tiles.get(&(number - first))))
    }

    pub(super) fn tile(&self, number: u32) -> Option<&TileEntry> {
        self.find(number)?.1.map(Rc::as_ref)
    }

    /// A slope if its collision shape is one as it is flipped, and else a block.
    pub(super) fn ground(&self, gid: Gid) -> Tile {
        let drawn = self.tile(gid.number()).and_then(|entry| gid.flip(entry.filled).tile());
        drawn.filter(|&tile| tile != Tile::Empty).unwrap_or(Tile::Solid)
    }

    pub(super) fn stamp(&self, gid: Gid) -> Stamp {
        let unknown = Tileset::UNKNOWN;
        let (tileset, entry) = self.find(gid.number()).unwrap_or((&unknown, None));
        let entry = entry.cloned().unwrap_or_default();
        Stamp {
            gid,
            size: entry.size.or(tileset.size),
            entry,
            anchor: tileset.anchor,
            offset: tileset.offset,
        }
    }
}
