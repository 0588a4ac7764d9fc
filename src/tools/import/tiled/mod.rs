//! A Tiled map, in TMX or in JSON. The two differ in little but the words for their lists.

mod data;
mod form;
mod object;
mod tileset;

use std::path::Path;

use self::object::Objects;
use self::tileset::{Gid, TilesetFiles, Tilesets};
use super::drawing::{Content, Drawing, Grid, GridCell, GridKind, Layer};
use super::limits::{Allowance, MOST_CELLS, MOST_LAYERS, SPLIT_IT};
use super::linked::LinkedFiles;
use super::tree::{Node, SAVE_AGAIN, shown};
use crate::file::Problem;
use crate::math::{Vector, vector};

pub(super) fn recognises(root: &Node) -> bool {
    root.tag == "map" || (root.tag.is_empty() && root.text("layers").is_some())
}

pub(super) fn read(root: &Node, files: &mut LinkedFiles) -> Result<Drawing, Problem> {
    if let Some(other) = root.text("orientation").filter(|&orientation| orientation != "orthogonal") {
        let message = format!("the map is `{other}`, but a level is seen from the side, on a square grid");
        return Err(root.error_at("orientation", message, "draw it as an orthogonal map"));
    }
    let cell = vector(root.size("tilewidth")? as f64, root.size("tileheight")? as f64);
    let size = if root.is_set("infinite") {
        None
    } else {
        Some(vector(root.size("width")? as f64, root.size("height")? as f64) * cell)
    };
    let mut tileset_files = TilesetFiles::new();
    let mut reader = Reader {
        cell,
        is_infinite: size.is_none(),
        tilesets: Tilesets::of(root, &mut tileset_files, files)?,
        files,
        objects: Objects::new(cell, tileset_files),
        cells: Allowance::new(MOST_CELLS, "cells in all its layers"),
        layer_count: Allowance::new(MOST_LAYERS, "layers"),
        layers: Vec::new(),
    };
    reader.group(root, &[], Vector::ZERO)?;
    let source = root.source().clone();
    let name = shown(&Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy());
    Ok(Drawing { name, source, span: root.span(), size, layers: reader.layers })
}

struct Reader<'r, 'f> {
    cell: Vector,
    is_infinite: bool,
    tilesets: Tilesets,
    files: &'r mut LinkedFiles<'f>,
    objects: Objects,
    cells: Allowance,
    layer_count: Allowance,
    layers: Vec<Layer>,
}

impl Reader<'_, '_> {
    fn group(&mut self, group: &Node, path: &[String], offset: Vector) -> Result<(), Problem> {
        for node in group.children(&["layers", "layer", "objectgroup", "imagelayer", "group"]) {
            self.layer_count.spend(1).map_err(|message| node.error(message, SPLIT_IT))?;
            let path = [path, &[node.name("name").unwrap_or_default()]].concat();
            let offset = offset + node.point("offsetx", "offsety")?;
            let content = match if node.tag == "layers" { node.required("type")? } else { &node.tag } {
                "layer" | "tilelayer" => Content::Grid(self.grid(node, offset)?),
                "objectgroup" => {
                    let read = |object| self.objects.read(object, offset, &self.tilesets, self.files);
                    Content::Objects(
                        node.children(&["object", "objects"]).map(read).collect::<Result<_, _>>()?,
                    )
                }
                "imagelayer" => Content::Picture,
                "group" => {
                    self.group(node, &path, offset)?;
                    continue;
                }
                other => {
                    let remedy = "the kinds are tilelayer, objectgroup, imagelayer and group";
                    return Err(node.error_at("type", format!("`{other}` is no kind of layer"), remedy));
                }
            };
            self.layers.push(Layer { path, span: node.span(), cell: self.cell, content });
        }
        Ok(())
    }

    fn grid(&mut self, layer: &Node, origin: Vector) -> Result<Grid, Problem> {
        // TMX has an element for what JSON keeps in the layer itself.
        let data = layer.child("data").unwrap_or(layer);
        let mut cells = Vec::new();
        for chunk in data.children(&["chunk", "chunks"]) {
            let left = chunk.index("x")?;
            let top = chunk.index("y")?;
            let placed =
                |cell: GridCell| GridCell { column: left + cell.column, row: top + cell.row, ..cell };
            cells.extend(self.block(chunk, chunk, data)?.into_iter().map(placed));
        }
        // A layer of an infinite map with nothing in it has no chunks either.
        let is_chunked = data.child("chunk").is_some() || data.text("chunks").is_some();
        let is_blank =
            data.tag == "data" && data.all_children().is_empty() && data.text(Node::TEXT).is_none();
        let is_whole = !(is_chunked || (self.is_infinite && is_blank));
        if is_whole {
            if data.tag == "layer" {
                return Err(layer.error("the layer has no `<data>`", SAVE_AGAIN));
            }
            cells = self.block(layer, data, data)?;
        }
        let mut grid = Grid { kind: GridKind::Tiles, origin, cells, legend: Default::default() };
        let named = |gid| Some((gid, Some(self.tilesets.tile(gid)?.class.clone()?)));
        grid.legend = grid.counts().into_keys().filter_map(named).collect();
        Ok(grid)
    }

    /// The cells in `holder`. Their width and height are in `sized`, and their encoding in `encoded`.
    fn block(&mut self, sized: &Node, holder: &Node, encoded: &Node) -> Result<Vec<GridCell>, Problem> {
        let width = sized.size("width")?;
        let area = width.saturating_mul(sized.size("height")?);
        self.cells.spend(area).map_err(|message| sized.error_at("width", message, SPLIT_IT))?;
        let gids = data::decode(holder, encoded, area)?;
        let unflipped = |cell: GridCell| {
            let gid = Gid(cell.value);
            GridCell { value: gid.number(), ground: self.tilesets.ground(gid), ..cell }
        };
        Ok(GridCell::rows(&gids, width).map(unflipped).filter(|cell| cell.value != 0).collect())
    }
}
