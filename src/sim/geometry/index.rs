//! rapier's broad phase. It works in `f32`, so every box is widened past its rounding.

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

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
        self.0.intersect_aabb(&bounds).for_each(|leaf| visit(leaf as usize));
    }
}

fn widened(Bounds { min, max }: Bounds) -> Aabb {
    let (low, high) = (|x: f64| (x as f32).next_down(), |x: f64| (x as f32).next_up());
    Aabb::new([low(min.x), low(min.y)].into(), [high(max.x), high(max.y)].into())
}
