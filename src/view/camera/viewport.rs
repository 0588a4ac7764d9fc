//! Which part of the world is on the screen.

use macroquad::math::{Affine2, Vec2, vec2};

use crate::math::{Bounds, Vector};
use crate::view::motion::{lerp, to_sim, to_view};

/// Where a camera looks, in tiles. Its width follows from the screen's shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Framing {
    pub(crate) centre: Vec2,
    pub(crate) height: f32,
}

impl Framing {
    /// The closest view of all of `bounds` on a screen of this size.
    pub(crate) fn showing(bounds: Bounds, screen: Vec2) -> Self {
        let size = to_view(bounds.size());
        Self { centre: to_view(bounds.centre()), height: size.y.max(size.x * screen.y / screen.x) }
    }

    pub(super) fn lerp(self, to: Self, share: f32) -> Self {
        Self { centre: self.centre.lerp(to.centre, share), height: lerp(self.height, to.height, share) }
    }
}

/// A framing on a screen: maps tiles (y up) to points (y down) and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) framing: Framing,
    pub(crate) screen: Vec2,
}

impl Viewport {
    /// Points to a tile.
    pub(crate) fn scale(self) -> f32 {
        self.screen.y / self.framing.height
    }

    /// From the world to the screen, for [`Canvas::transformed`](crate::view::Canvas::transformed).
    pub(crate) fn transform(self) -> Affine2 {
        let scale = vec2(self.scale(), -self.scale());
        Affine2::from_scale_angle_translation(scale, 0.0, self.screen / 2.0 - self.framing.centre * scale)
    }

    pub(crate) fn to_screen(self, point: Vector) -> Vec2 {
        self.transform().transform_point2(to_view(point))
    }

    pub(crate) fn to_world(self, point: Vec2) -> Vector {
        to_sim(self.framing.centre + (point - self.screen / 2.0) * vec2(1.0, -1.0) / self.scale())
    }

    pub(crate) fn bounds(self) -> Bounds {
        Bounds::spanning(self.to_world(Vec2::ZERO), self.to_world(self.screen))
    }
}
