//! rapier's broad phase. It works in `f32`, so every box is widened past its rounding.

use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy, TraversalAction};

use crate::math::Bounds;

#[derive(Clone, Debug)]
pub(in crate::sim) struct Index(Bvh);

impl Index {
    pub(in crate::sim) fn new(boxes: impl Iterator<Item = Bounds>) -> Self {
        Self(Bvh::from_iter(BvhBuildStrategy::Binned, boxes.map(widened).enumerate()))
    }

    /// The number of every box that meets `bounds`, and perhaps of a few that nearly do.
    pub(in crate::sim) fn meeting(&self, bounds: Bounds, mut visit: impl FnMut(usize)) {
        let bounds = widened(bounds);
        // This inlines, which `intersect_aabb` does not, and a tick spends more time here than anywhere.
        self.0.traverse(|node| {
            if !node.aabb().intersects(&bounds) {
                return TraversalAction::Prune;
            }
            node.leaf_data().into_iter().for_each(|leaf| visit(leaf as usize));
            TraversalAction::Continue
        });
    }
}

fn widened(Bounds { min, max }: Bounds) -> Aabb {
    let low = |x: f64| (x as f32).next_down();
    let high = |x: f64| (x as f32).next_up();
    Aabb::new([low(min.x), low(min.y)].into(), [high(max.x), high(max.y)].into())
}
