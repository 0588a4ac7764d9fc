//! The objects of a map, with their templates and tiles resolved.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::form::Form;
use super::tileset::{Gid, Stamp, TilesetFiles, Tilesets};
use crate::file::{Problem, Source};
use crate::math::{Bounds, Vector, vector};
use crate::tools::import::drawing::{Object, Shape};
use crate::tools::import::limits::{Allowance, MOST_CORNERS, MOST_OBJECTS, SPLIT_IT};
use crate::tools::import::linked::LinkedFiles;
use crate::tools::import::tree::{Node, SAVE_AGAIN, shown};

struct Template {
    form: Form,
    stamp: Option<Stamp>,
}

pub(super) struct Objects {
    /// The size of a tile of which nothing is known.
    cell: Vector,
    tileset_files: TilesetFiles,
    /// One that could not be read is there as `None`, so that it is told once.
    templates: BTreeMap<PathBuf, Option<Rc<Template>>>,
    count: Allowance,
    corners: Allowance,
}

impl Objects {
    pub(super) fn new(cell: Vector, tileset_files: TilesetFiles) -> Self {
        Self {
            cell,
            tileset_files,
            templates: BTreeMap::new(),
            count: Allowance::new(MOST_OBJECTS, "objects"),
            corners: Allowance::new(MOST_CORNERS, "corners in all its shapes"),
        }
    }

    pub(super) fn read(
        &mut self,
        node: &Node,
        offset: Vector,
        tilesets: &Tilesets,
        files: &mut LinkedFiles,
    ) -> Result<Object, Problem> {
        let over = |message| node.error(message, SPLIT_IT);
        self.count.spend(1).map_err(over)?;
        let mut form = Form::read(node)?;
        let mut stamp = stamp(node, tilesets)?;
        let mut lost = None;
        if let Some(written) = node.text("template") {
            match self.template(node, LinkedFiles::path(node, written), files)? {
                Some(template) => {
                    form = form.over(&template.form);
                    stamp = stamp.or_else(|| template.stamp.clone());
                }
                None => lost = Some(written),
            }
        }
        let (frame, shapes) = match &stamp {
            Some(stamp) => stamped(stamp, &form, self.cell),
            None => {
                let whole = Shape::rectangle(Bounds::spanning(Vector::ZERO, form.size()));
                (form.shape().unwrap_or(whole), Vec::from_iter(form.shape()))
            }
        };
        self.corners.spend(shapes.iter().map(|shape| shape.corners.len()).sum()).map_err(over)?;
        let position = offset + node.point("x", "y")?;
        let turn = form.turn();
        let place = |shape: &Shape| shape.moved(|corner| position + turn(corner));
        // Without the template, its file's name is the best guess at what the object is.
        let guess = lost.and_then(|path| path.rsplit(['/', '\\']).next()?.split('.').next()).map(shown);
        let tile_class = stamp.and_then(|stamp| stamp.entry.class.clone());
        Ok(Object {
            names: [form.name, form.class.or(tile_class), guess].into_iter().flatten().collect(),
            span: node.span(),
            bounds: place(&frame).bounds(),
            shapes: shapes.iter().map(place).collect(),
            lost_template: lost.map(shown),
        })
    }

    fn template(
        &mut self,
        node: &Node,
        path: PathBuf,
        files: &mut LinkedFiles,
    ) -> Result<Option<Rc<Template>>, Problem> {
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let read = files.open(node, &path)?.and_then(|source| self.parse_template(&source, files));
        let loss = "its objects are known only by their places and the file's name";
        let template = read.inspect_err(|cause| files.do_without(node, "template", cause, loss)).ok();
        Ok(self.templates.entry(path).or_insert(template.map(Rc::new)).clone())
    }

    fn parse_template(&mut self, source: &Source, files: &mut LinkedFiles) -> Result<Template, Problem> {
        let root = Node::parse(source)?;
        let object =
            root.child("object").ok_or_else(|| root.error("the template has no object", SAVE_AGAIN))?;
        let tilesets = Tilesets::of(&root, &mut self.tileset_files, files)?;
        Ok(Template { form: Form::read(object)?, stamp: stamp(object, &tilesets)? })
    }
}

fn stamp(node: &Node, tilesets: &Tilesets) -> Result<Option<Stamp>, Problem> {
    let gid = node.text("gid").map(|_| node.id("gid")).transpose()?.map(Gid);
    Ok(gid.filter(|gid| gid.number() != 0).map(|gid| tilesets.stamp(gid)))
}

/// The frame of a tile object and what collides in it, measured from its position before it is turned.
fn stamped(stamp: &Stamp, form: &Form, cell: Vector) -> (Shape, Vec<Shape>) {
    let natural = stamp.size.unwrap_or(cell);
    let size = if form.size().min_element() > 0.0 { form.size() } else { natural };
    let scale = size / natural;
    let corner = stamp.offset * scale - stamp.anchor * size;
    let frame = Shape::rectangle(Bounds::spanning(corner, corner + size));
    if stamp.entry.shapes.is_empty() {
        return (frame.clone(), vec![frame]);
    }
    let flip = |point: Vector| {
        let x = if stamp.gid.is_flipped_sideways() { natural.x - point.x } else { point.x };
        let y = if stamp.gid.is_upside_down() { natural.y - point.y } else { point.y };
        vector(x, y)
    };
    (
        frame,
        stamp.entry.shapes.iter().map(|shape| shape.moved(|point| corner + flip(point) * scale)).collect(),
    )
}
