//! A face that can be slid on and jumped off.

use serde::Serialize;

use crate::math::Vector;
use crate::sim::geometry::Hit;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Wall {
    pub(super) normal: Vector,
    pub(super) platform: Option<u16>,
}

impl Wall {
    pub(super) fn of(hit: &Hit) -> Self {
        Self { normal: hit.normal, platform: hit.platform }
    }
}
