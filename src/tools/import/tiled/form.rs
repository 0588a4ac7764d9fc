//! An object's own keys, which a map, a template and a tile's collision editor all write alike.

use crate::file::Problem;
use crate::math::{Bounds, Degrees, Vector, direction, vector};
use crate::tools::import::drawing::Shape;
use crate::tools::import::limits::MOST_CORNERS_OF_A_SHAPE;
use crate::tools::import::tree::{Node, SAVE_AGAIN};

/// The sides of the polygon that stands for an ellipse. Its steps are even, so it reaches the ellipse's four ends.
const ROUND_SIDES: u32 = 24;

#[derive(Clone)]
enum Outline {
    Ellipse,
    Capsule,
    Drawn(Shape),
    /// A point or a text.
    Nothing,
}

/// What is left out may come from a template.
#[derive(Clone, Default)]
pub(super) struct Form {
    pub(super) name: Option<String>,
    pub(super) class: Option<String>,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    rotation: Option<Degrees>,
    /// With none, it is a rectangle.
    outline: Option<Outline>,
}

impl Form {
    pub(super) fn read(node: &Node) -> Result<Self, Problem> {
        Ok(Self {
            name: node.name("name"),
            class: class(node),
            width: node.number("width")?,
            height: node.number("height")?,
            rotation: node.number("rotation")?,
            outline: outline(node)?,
        })
    }

    pub(super) fn over(self, template: &Self) -> Self {
        Self {
            name: self.name.or_else(|| template.name.clone()),
            class: self.class.or_else(|| template.class.clone()),
            width: self.width.or(template.width),
            height: self.height.or(template.height),
            rotation: self.rotation.or(template.rotation),
            outline: self.outline.or_else(|| template.outline.clone()),
        }
    }

    pub(super) fn size(&self) -> Vector {
        vector(self.width.unwrap_or(0.0), self.height.unwrap_or(0.0))
    }

    /// Turns a point about the object's position. With y running down, that is clockwise.
    pub(super) fn turn(&self) -> impl Fn(Vector) -> Vector + use<> {
        let rotation = direction(self.rotation.unwrap_or(0.0));
        move |point| rotation.rotate(point)
    }

    /// Its shape before it is turned, measured from its position.
    pub(super) fn shape(&self) -> Option<Shape> {
        let size = self.size();
        match &self.outline {
            Some(Outline::Drawn(shape)) => Some(shape.clone()),
            Some(Outline::Nothing) => None,
            _ if size == Vector::ZERO => None,
            Some(Outline::Ellipse) => Some(rounded(size, size.abs() / 2.0)),
            Some(Outline::Capsule) => Some(rounded(size, Vector::splat(size.abs().min_element() / 2.0))),
            None => Some(Shape::rectangle(Bounds::spanning(Vector::ZERO, size))),
        }
    }
}

/// Tiled 1.9 alone wrote `class` where every other version writes `type`.
pub(super) fn class(node: &Node) -> Option<String> {
    node.name("type").or_else(|| node.name("class"))
}

/// A box of `size` whose corners are quarters of an ellipse with `radii`.
fn rounded(size: Vector, radii: Vector) -> Shape {
    let straight = size.abs() / 2.0 - radii;
    let quarter = |index: u32| {
        let start = f64::from(index) * 90.0;
        let centre = size / 2.0 + straight * direction(start + 45.0).signum();
        let step = 360.0 / f64::from(ROUND_SIDES);
        (0..=ROUND_SIDES / 4).map(move |side| centre + direction(start + f64::from(side) * step) * radii)
    };
    Shape { corners: (0..4).flat_map(quarter).collect(), is_closed: true }
}

fn outline(node: &Node) -> Result<Option<Outline>, Problem> {
    let is = |word: &str| node.is_set(word) || node.child(word).is_some();
    Ok(if is("polygon") {
        Some(Outline::Drawn(Shape { corners: corners(node, "polygon")?, is_closed: true }))
    } else if is("polyline") {
        Some(Outline::Drawn(Shape { corners: corners(node, "polyline")?, is_closed: false }))
    } else if is("ellipse") {
        Some(Outline::Ellipse)
    } else if is("capsule") {
        Some(Outline::Capsule)
    } else {
        (is("point") || is("text") || node.text("text").is_some()).then_some(Outline::Nothing)
    })
}

/// TMX has one element with all the points, and JSON has an object for each.
fn corners(node: &Node, tag: &str) -> Result<Vec<Vector>, Problem> {
    let mut corners = Vec::new();
    for child in node.children(&[tag]) {
        let Some(points) = child.text("points") else {
            corners.push(vector(
                child.number_in("x", child.required("x")?)?,
                child.number_in("y", child.required("y")?)?,
            ));
            continue;
        };
        for point in points.split_whitespace() {
            let unpaired =
                || child.error_at("points", "`points` must be pairs such as `0,0 16,8`", SAVE_AGAIN);
            let (x, y) = point.split_once(',').ok_or_else(unpaired)?;
            corners.push(vector(child.number_in("points", x)?, child.number_in("points", y)?));
        }
    }
    if corners.len() > MOST_CORNERS_OF_A_SHAPE {
        let message = format!("this shape is over the limit of {MOST_CORNERS_OF_A_SHAPE} corners");
        return Err(node.error(message, "split it into several shapes"));
    }
    Ok(corners)
}
