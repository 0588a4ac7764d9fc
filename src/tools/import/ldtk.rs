//! An LDtk project, or one of its level files.

use std::collections::BTreeMap;

use super::Refusal;
use super::choice::flag;
use super::drawing::{Content, Drawing, Grid, GridCell, GridKind, Layer, Object, Shape};
use super::limits::{Allowance, MOST_CELLS, MOST_LAYERS, MOST_OBJECTS, SPLIT_IT};
use super::linked::LinkedFiles;
use super::tree::{Node, SAVE_AGAIN};
use crate::file::{Place, Problem, printable};
use crate::level::Tile;
use crate::math::{Bounds, Vector, sort_by, vector};

pub(super) fn recognises(root: &Node) -> bool {
    root.text("jsonVersion").is_some() || root.text("layerInstances").is_some()
}

pub(super) fn read(root: &Node, wanted: Option<&str>, files: &mut LinkedFiles) -> Result<Drawing, Refusal> {
    let level = choose(root, wanted)?;
    let external = level.text("externalRelPath").filter(|_| level.text("layerInstances").is_none());
    let Some(written) = external else { return Ok(drawing(root, level)?) };
    let source =
        files.open(level, &LinkedFiles::path(level, written))?.map_err(|cause| match cause.line() {
            Some(_) => cause,
            None => level.error_at(
                "externalRelPath",
                format!("{}: {}", cause.place(), cause.message()),
                "the level is in that file, so keep its folder beside the project",
            ),
        })?;
    Ok(drawing(root, &Node::parse(&source)?)?)
}

struct Listed<'n, 'a> {
    node: &'n Node<'a>,
    name: String,
    /// With its world's name before it, if the project has worlds.
    path: String,
}

fn levels<'n, 'a>(root: &'n Node<'a>) -> Vec<Listed<'n, 'a>> {
    let list = |world: Option<String>, node: &'n Node<'a>| {
        let name = node.name("identifier").unwrap_or_default();
        let path = world.map_or_else(|| name.clone(), |world| format!("{world}/{name}"));
        Listed { node, name, path }
    };
    if root.text("layerInstances").is_some() {
        return vec![list(None, root)];
    }
    let mut levels: Vec<Listed> = root.children(&["levels"]).map(|level| list(None, level)).collect();
    for world in root.children(&["worlds"]) {
        let name = world.name("identifier");
        levels.extend(world.children(&["levels"]).map(|level| list(name.clone(), level)));
    }
    levels
}

fn choose<'n, 'a>(root: &'n Node<'a>, wanted: Option<&str>) -> Result<&'n Node<'a>, Refusal> {
    let levels = levels(root);
    let wanted = wanted.map(printable);
    let is_wanted = |level: &&Listed| wanted.as_ref().is_none_or(|it| *it == level.name || *it == level.path);
    let matching: Vec<&Listed> = levels.iter().filter(is_wanted).collect();
    let message = match (matching.as_slice(), &wanted) {
        ([only], _) => return Ok(only.node),
        _ if levels.is_empty() => {
            return Err(root.error("the project has no levels", "add one in LDtk").into());
        }
        ([], Some(wanted)) => format!("the project has no level called `{wanted}`"),
        (several, Some(wanted)) => format!("the project has {} levels called `{wanted}`", several.len()),
        (several, None) => format!("the project has {} levels", several.len()),
    };
    let problem = Problem::error(Place::whole(&root.source().name), message, "choose one of these");
    Err(Refusal { problem, options: levels.iter().map(|level| flag("--level", &level.path)).collect() })
}

fn drawing(root: &Node, level: &Node) -> Result<Drawing, Problem> {
    level.required("layerInstances")?;
    let mut reader = Reader {
        definitions: root.child("defs"),
        cells: Allowance::new(MOST_CELLS, "cells in all its layers"),
        objects: Allowance::new(MOST_OBJECTS, "objects"),
        layers: Allowance::new(MOST_LAYERS, "layers"),
    };
    Ok(Drawing {
        name: level.name("identifier").unwrap_or_default(),
        source: level.source().clone(),
        span: level.span(),
        size: Some(vector(level.size("pxWid")? as f64, level.size("pxHei")? as f64)),
        layers: level.children(&["layerInstances"]).map(|it| reader.layer(it)).collect::<Result<_, _>>()?,
    })
}

struct Reader<'n, 'a> {
    definitions: Option<&'n Node<'a>>,
    cells: Allowance,
    objects: Allowance,
    layers: Allowance,
}

impl Reader<'_, '_> {
    fn layer(&mut self, node: &Node) -> Result<Layer, Problem> {
        let over = |message| node.error(message, SPLIT_IT);
        self.layers.spend(1).map_err(over)?;
        let cell = Vector::splat(node.size("__gridSize")? as f64);
        let origin = node.point("__pxTotalOffsetX", "__pxTotalOffsetY")?;
        let content = match node.required("__type")? {
            "IntGrid" => {
                let legend = self.legend(node)?;
                Content::Grid(Grid { kind: GridKind::IntGrid, origin, cells: self.int_grid(node)?, legend })
            }
            "Tiles" | "AutoLayer" => {
                let tiles = node.children(&["gridTiles", "autoLayerTiles"]);
                let mut cells: Vec<GridCell> = tiles.map(|it| tile(it, cell)).collect::<Result<_, _>>()?;
                // Tiles may be stacked in one cell.
                sort_by(&mut cells, |a, b| (a.row, a.column, a.value).cmp(&(b.row, b.column, b.value)));
                cells.dedup_by_key(|cell| (cell.row, cell.column, cell.value));
                Content::Grid(Grid { kind: GridKind::Tiles, origin, cells, legend: BTreeMap::new() })
            }
            "Entities" => {
                let entities = || node.children(&["entityInstances"]);
                self.objects.spend(entities().count()).map_err(over)?;
                Content::Objects(entities().map(|it| entity(it, origin)).collect::<Result<_, _>>()?)
            }
            other => {
                let remedy = "the kinds are IntGrid, Tiles, AutoLayer and Entities";
                return Err(node.error_at("__type", format!("`{other}` is no kind of layer"), remedy));
            }
        };
        Ok(Layer {
            path: vec![node.name("__identifier").unwrap_or_default()],
            span: node.span(),
            cell,
            content,
        })
    }

    fn int_grid(&mut self, node: &Node) -> Result<Vec<GridCell>, Problem> {
        let width = node.size("__cWid")?;
        let height = node.size("__cHei")?;
        let area = width.saturating_mul(height);
        self.cells.spend(area).map_err(|message| node.error_at("__cWid", message, SPLIT_IT))?;
        let values = node.ids("intGridCsv")?;
        if values.len() != area {
            let message =
                format!("`intGridCsv` has {} cells, but {width}×{height} needs {area}", values.len());
            return Err(node.error_at("intGridCsv", message, SAVE_AGAIN));
        }
        Ok(GridCell::rows(&values, width).collect())
    }

    fn legend(&mut self, layer: &Node) -> Result<BTreeMap<u32, Option<String>>, Problem> {
        let uid = layer.text("layerDefUid");
        let mut definitions = self.definitions.iter().flat_map(|defs| defs.children(&["layers"]));
        let Some(definition) = definitions.find(|it| it.text("uid") == uid) else {
            return Ok(BTreeMap::new());
        };
        let values = || definition.children(&["intGridValues"]);
        self.cells.spend(values().count()).map_err(|message| definition.error(message, SPLIT_IT))?;
        values().map(|value| Ok((value.id("value")?, value.name("identifier")))).collect()
    }
}

fn tile(node: &Node, cell: Vector) -> Result<GridCell, Problem> {
    let place = (node.pair("px")? / cell).round();
    Ok(GridCell { column: place.x as i32, row: place.y as i32, value: node.id("t")?, ground: Tile::Solid })
}

fn entity(node: &Node, origin: Vector) -> Result<Object, Problem> {
    let size = node.point("width", "height")?;
    let corner = origin + node.pair("px")? - node.pair("__pivot")? * size;
    let bounds = Bounds::spanning(corner, corner + size);
    Ok(Object {
        // The tags are read as their list is written, since only the words in a name matter.
        names: ["__identifier", "__tags"].iter().filter_map(|key| node.name(key)).collect(),
        span: node.span(),
        bounds,
        shapes: vec![Shape::rectangle(bounds)],
        lost_template: None,
    })
}
