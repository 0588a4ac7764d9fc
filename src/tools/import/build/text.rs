//! The level's file.

use super::canvas::Canvas;
use super::convex::rounded;
use crate::file::FORMAT;
use crate::level::Cell;
use crate::math::{Tiles, Vector, vector};

const LEDGE_THICKNESS: Tiles = 0.25;

pub(super) fn write(name: &str, canvas: &Canvas) -> String {
    let mut text = format!("format = {FORMAT}\n");
    if !name.is_empty() {
        text += &format!("name = {}\n", toml::Value::from(name));
    }
    text += "map = '''\n";
    for y in (0..canvas.height).rev() {
        text.extend((0..canvas.width).map(|x| canvas.tile(Cell { x, y }).symbol()));
        text.push('\n');
    }
    text += "'''\n";
    for ledge in &canvas.ledges {
        let size = pair(vector(ledge.width, LEDGE_THICKNESS));
        text += &format!("\n[[platform]]\nsize = {size}\npath = [{}]\none_way = true\n", pair(ledge.top));
    }
    for solid in &canvas.solids {
        let points: Vec<String> = solid.corners.iter().copied().map(pair).collect();
        text += &format!("\n[[solid]]\npoints = [{}]\n", points.join(", "));
    }
    text
}

fn pair(point: Vector) -> String {
    let Vector { x, y } = rounded(point);
    format!("[{x}, {y}]")
}
