//! rapier's broad phase. It works in `f32`, so every box is widened past its rounding.

use arrayvec::ArrayVec;
use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy, TraversalAction};

use crate::math::{Bounds, Tiles, Vector, vector};

/// The side of a square whose answer is kept, and how far that answer reaches beyond its top and its right.
const SQUARE: Tiles = 3.0;
const REACH: Tiles = 2.5;
/// A longer answer is not kept: the tree is as quick, and takes no more memory.
const MOST_KEPT: usize = 16;

/// A box and its number.
type Leaf = (Aabb, u32);

#[derive(Clone, Debug)]
pub(in crate::sim) struct Index {
    tree: Bvh,
    /// For each square, row by row.
    answers: Vec<Option<Box<[Leaf]>>>,
    columns: u32,
}

impl Index {
    pub(in crate::sim) fn new(boxes: impl Iterator<Item = Bounds>) -> Self {
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.map(widened).enumerate());
        Self { tree, answers: Vec::new(), columns: 0 }
    }

    /// Asks the tree once about each square of a map of this size, so that a small question there need not.
    pub(in crate::sim) fn keeping_answers(self, size: Vector) -> Self {
        let [columns, rows] = [size.x, size.y].map(|side| (side / SQUARE) as u32 + 1);
        let answer = |square: u32| {
            let mut near = ArrayVec::<Leaf, MOST_KEPT>::new();
            let mut fits = true;
            search(&self.tree, widened(reach_of(square % columns, square / columns)), |leaf| {
                fits = near.try_push(leaf).is_ok();
                fits
            });
            fits.then(|| near.as_slice().into())
        };
        Self { answers: (0..columns * rows).map(answer).collect(), columns, ..self }
    }

    /// The number of every box that meets `bounds`, and perhaps of a few that nearly do. Their order is the tree's.
    pub(in crate::sim) fn meeting(&self, bounds: Bounds, mut visit: impl FnMut(usize)) {
        let wide = widened(bounds);
        let Some(answer) = self.answer_for(bounds) else {
            return self.ask_the_tree(wide, &mut visit);
        };
        for (_, number) in answer.iter().filter(|(near, _)| near.intersects(&wide)) {
            visit(*number as usize);
        }
    }

    fn answer_for(&self, bounds: Bounds) -> Option<&[Leaf]> {
        let column = u32::from((bounds.min.x * SQUARE.recip()) as u16);
        let row = u32::from((bounds.min.y * SQUARE.recip()) as u16);
        let is_within = column < self.columns && reach_of(column, row).encloses(bounds);
        self.answers.get((row * self.columns + column) as usize).filter(|_| is_within)?.as_deref()
    }

    fn ask_the_tree(&self, bounds: Aabb, visit: &mut dyn FnMut(usize)) {
        search(&self.tree, bounds, |(_, number)| {
            visit(number as usize);
            true
        });
    }
}

/// Goes on for as long as `visit` says. This inlines, which `intersect_aabb` does not.
fn search(tree: &Bvh, bounds: Aabb, mut visit: impl FnMut(Leaf) -> bool) {
    tree.traverse(|node| match node.leaf_data() {
        _ if !node.aabb().intersects(&bounds) => TraversalAction::Prune,
        Some(number) if !visit((node.aabb(), number)) => TraversalAction::EarlyExit,
        _ => TraversalAction::Continue,
    });
}

fn reach_of(column: u32, row: u32) -> Bounds {
    let min = vector(column.into(), row.into()) * SQUARE;
    Bounds { min, max: min + SQUARE + REACH }
}

#[inline(always)]
fn widened(Bounds { min, max }: Bounds) -> Aabb {
    let low = |x: f64| (x as f32).next_down();
    let high = |x: f64| (x as f32).next_up();
    Aabb::new([low(min.x), low(min.y)].into(), [high(max.x), high(max.y)].into())
}

#[test]
fn a_kept_answer_is_the_trees_own_in_the_same_order() {
    // Ever more crowded towards the right, where the answers are too long to keep.
    let place = |n: u32| vector(f64::from(n).sqrt() * 2.0, f64::from(n * 7 % 20));
    let tree = Index::new((0..400).map(|n| Bounds::around(place(n), vector(0.5, f64::from(n % 3)))));
    let index = tree.clone().keeping_answers(vector(40.0, 20.0));
    assert!(index.answers.iter().any(Option::is_some) && index.answers.iter().any(Option::is_none));
    for n in 0..3000 {
        let centre = vector(f64::from(n % 100) / 2.0 - 3.0, f64::from(n / 100) - 3.0);
        let bounds = Bounds::around(centre, Vector::splat(f64::from(n % 7) / 2.0));
        let [wanted, found] = [&tree, &index].map(|index| {
            let mut numbers = Vec::new();
            index.meeting(bounds, |number| numbers.push(number));
            numbers
        });
        assert_eq!(found, wanted, "{bounds:?}");
    }
}
