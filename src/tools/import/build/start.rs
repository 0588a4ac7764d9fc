//! A start for a map that has none.

use std::cmp::Reverse;

use super::canvas::{Canvas, is_ground};
use crate::level::{Cell, Tile};

/// Puts the start on the leftmost safe floor of the space that has the most floor.
pub(super) fn pick(canvas: &mut Canvas) -> Option<Cell> {
    let mut cell = on_a_floor(canvas);
    let top_row = (0..canvas.width).map(|x| Cell { x, y: canvas.height - 1 });
    let is_top_ground = top_row.clone().any(|cell| is_ground(canvas.tile(cell)));
    let is_full = !canvas.cells().any(|cell| canvas.is_free(cell));
    if cell.is_none() && (is_top_ground || is_full) {
        canvas.add_row_on_top();
        cell = on_a_floor(canvas);
    }
    let top_left = Cell { x: 0, y: canvas.height - 1 };
    let cell = cell.or_else(|| canvas.nearest_free(top_left, canvas.width.max(canvas.height)))?;
    canvas.set(cell, Tile::Start);
    Some(cell)
}

fn on_a_floor(canvas: &Canvas) -> Option<Cell> {
    let mut is_seen = vec![false; canvas.cells().count()];
    let spaces = canvas.cells().map(|cell| floors_of_space(canvas, cell, &mut is_seen));
    let floors = spaces.min_by_key(|floors| Reverse(floors.len()))?;
    floors.into_iter().min_by_key(|&cell| (is_awkward(canvas, cell), cell.x, cell.y))
}

/// The places to stand in the open space that holds `first`, unless that has been seen.
fn floors_of_space(canvas: &Canvas, first: Cell, is_seen: &mut [bool]) -> Vec<Cell> {
    let mut enter = |cell: Cell| {
        let is_open = !canvas.tile(cell).is_block() && !canvas.is_covered(cell);
        canvas.index(cell).is_some_and(|index| is_open && !std::mem::replace(&mut is_seen[index], true))
    };
    let mut floors = Vec::new();
    let mut waiting = Vec::from_iter(enter(first).then_some(first));
    while let Some(cell) = waiting.pop() {
        let below = Cell { y: cell.y - 1, ..cell };
        if canvas.is_free(cell) && (is_ground(canvas.tile(below)) || canvas.is_covered(below)) {
            floors.push(cell);
        }
        waiting.extend(neighbours(cell).into_iter().filter(|&next| enter(next)));
    }
    floors
}

fn neighbours(Cell { x, y }: Cell) -> [Cell; 4] {
    [Cell { x: x - 1, y }, Cell { x: x + 1, y }, Cell { x, y: y - 1 }, Cell { x, y: y + 1 }]
}

/// Beside spikes, under a ceiling, or on anything but the middle of some flat ground.
fn is_awkward(canvas: &Canvas, cell: Cell) -> [bool; 3] {
    let is_flat = |x| matches!(canvas.tile(Cell { x, y: cell.y - 1 }), Tile::Solid | Tile::OneWay);
    [
        neighbours(cell).iter().any(|&next| canvas.tile(next) == Tile::Spikes),
        canvas.tile(Cell { y: cell.y + 1, ..cell }).is_block(),
        !(cell.x - 1..=cell.x + 1).all(is_flat),
    ]
}
