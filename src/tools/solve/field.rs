//! How far each square of the terrain is from a target, going round solids and minding gravity.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::terrain::{Fill, Terrain};
use super::wiring::SignalSet;
use crate::math::{Tiles, Vector, vector};

// What a tile of each kind of travel counts as, against a tile of running.
const CLIMB: f64 = 1.2;
const FALL: f64 = 0.7;
const UNAIDED_CLIMB: f64 = 6.0;
const UNAIDED_FLIGHT: f64 = 1.3;
const THROUGH_SPIKES: f64 = 4.0;
/// Stone that crumbles can be gone through, after a wait.
const THROUGH_CRUMBLING: f64 = 6.0;
/// Dear but finite, so that even a walled-in target draws the search toward it.
const THROUGH_SOLID: f64 = 500.0;
/// Across and up.
const STEPS: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub(super) struct DistanceField {
    distances: Vec<f32>,
    /// The signals that the way from each square depends on. Empty in a level with no wiring.
    signals: Vec<SignalSet>,
}

impl DistanceField {
    pub(super) fn toward(targets: &[Vector], terrain: &Terrain, wiring: &[SignalSet]) -> Self {
        let grid = terrain.grid;
        let mut distances = vec![f32::INFINITY; grid.count()];
        let mut signals = vec![SignalSet::default(); wiring.len()];
        let mut open = BinaryHeap::new();
        for square in targets.iter().map(|&target| grid.square(target)) {
            distances[square] = 0.0;
            open.push(Reverse((0, square)));
        }
        // The bits of positive floats sort as the floats do.
        while let Some(Reverse((bits, to))) = open.pop() {
            if bits != distances[to].to_bits() {
                continue;
            }
            for (across, up) in STEPS {
                let Some(from) = grid.beside(to, -across, -up) else { continue };
                let is_solid =
                    |square: Option<usize>| square.is_some_and(|at| terrain.fills[at] == Fill::Solid);
                if across * up != 0
                    && (is_solid(grid.beside(from, across, 0)) || is_solid(grid.beside(from, 0, up)))
                {
                    continue;
                }
                let distance = distances[to] + (stride(terrain.fills[from], across, up) * grid.side) as f32;
                if distance < distances[from] {
                    distances[from] = distance;
                    if let Some(&own) = wiring.get(from) {
                        signals[from] = signals[to].with(own);
                    }
                    open.push(Reverse((distance.to_bits(), from)));
                }
            }
        }
        Self { distances, signals }
    }

    pub(super) fn signals(&self, point: Vector, terrain: &Terrain) -> SignalSet {
        self.signals.get(terrain.grid.square(point)).copied().unwrap_or_default()
    }

    /// Whether the way down from `point` goes through a solid.
    pub(super) fn is_walled_off(&self, point: Vector, terrain: &Terrain) -> bool {
        let grid = terrain.grid;
        let mut square = grid.square(point);
        while self.distances[square] > 0.0 {
            let around = STEPS.into_iter().filter_map(|(across, up)| grid.beside(square, across, up));
            let next = around.min_by(|&a, &b| self.distances[a].total_cmp(&self.distances[b]));
            // Only a step out of a solid costs this much.
            let drop = |next: usize| f64::from(self.distances[square] - self.distances[next]);
            match next {
                Some(next) if drop(next) > 0.0 && drop(next) < FALL * THROUGH_SOLID / 2.0 * grid.side => {
                    square = next
                }
                _ => return true,
            }
        }
        false
    }

    /// Blended from the open squares round `point`.
    pub(super) fn at(&self, point: Vector, terrain: &Terrain) -> Tiles {
        let grid = terrain.grid;
        let place = point / grid.side - 0.5;
        let corner = place.floor();
        let share = place - place.floor();
        let mut sum = 0.0;
        let mut weights = 0.0;
        for (x, across) in [(0.5, 1.0 - share.x), (1.5, share.x)] {
            for (y, up) in [(0.5, 1.0 - share.y), (1.5, share.y)] {
                let square = grid.square((corner + vector(x, y)) * grid.side);
                if terrain.fills[square] != Fill::Solid {
                    sum += f64::from(self.distances[square]) * across * up;
                    weights += across * up;
                }
            }
        }
        if weights > 0.0 { sum / weights } else { self.distances[grid.square(point)].into() }
    }
}

/// The length of one step out of a square of this fill.
fn stride(fill: Fill, across: i32, up: i32) -> Tiles {
    let (climb, all) = match fill {
        Fill::Lifting => (CLIMB, 1.0),
        Fill::Air => (UNAIDED_CLIMB, UNAIDED_FLIGHT),
        Fill::Spikes => (CLIMB, THROUGH_SPIKES),
        Fill::Crumbling => (UNAIDED_CLIMB, THROUGH_CRUMBLING),
        Fill::Solid => (CLIMB, THROUGH_SOLID),
    };
    vector(across.into(), f64::from(up) * if up > 0 { climb } else { FALL }).length() * all
}
