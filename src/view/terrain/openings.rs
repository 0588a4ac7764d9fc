//! Where the backdrop may show between the ground and the roof.

use macroquad::math::Rect;

use super::chunk::ROOTS;
use crate::level::Map;
use crate::math::{Tiles, vector};
use crate::view::Viewport;

/// An opening runs this far under the blocks and into its neighbours, so that no line shows.
const OVERLAP: Tiles = 0.05;

/// Boxes on the screen, side by side. Whatever is outside them is hidden by blocks.
pub(in crate::view) fn openings(map: &Map, viewport: Viewport) -> Vec<Rect> {
    let view = viewport.bounds();
    let low = view.min.floor();
    let high = view.max.ceil();
    // Beyond the map there are no blocks, however far out the view is.
    let rows = (low.y as i32).max(-ROOTS - 1)..(high.y as i32).min(map.height + 1);
    let columns = (low.x as i32).clamp(-1, map.width)..(high.x as i32).clamp(0, map.width + 1);
    let open_span = |x: i32| {
        let is_open = |y: &i32| *y < -ROOTS || !map.tile(x, (*y).max(0)).is_block();
        let bottom = rows.clone().find(is_open).filter(|&y| y > rows.start).map_or(low.y, f64::from);
        let top =
            rows.clone().rfind(is_open).filter(|&y| y + 1 < rows.end).map_or(high.y, |y| f64::from(y + 1));
        (bottom, if rows.is_empty() || rows.clone().any(|y| is_open(&y)) { top } else { bottom })
    };
    let mut openings = Vec::new();
    let mut left = view.min.x;
    let mut spans = columns.clone().map(|x| (x, open_span(x))).peekable();
    while let Some((x, span)) = spans.next() {
        let right = match spans.peek() {
            Some(next) if next.1 == span => continue,
            Some(_) => f64::from(x + 1),
            None => view.max.x,
        };
        let corner = viewport.to_screen(vector(left - OVERLAP, span.1 + OVERLAP));
        let size = viewport.to_screen(vector(right + OVERLAP, span.0 - OVERLAP)) - corner;
        openings.push(Rect::new(corner.x, corner.y, size.x, size.y));
        left = right;
    }
    openings
}
