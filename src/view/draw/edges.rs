//! How far a point is from its shape's edges. The GPU fades the shape over one pixel by these, so it needs few triangles.

use macroquad::math::Vec4;

/// Works out a pixel's share of the shape from what [`Edges::in_pixels`] gives. The tests have its twin.
pub(super) const COVERAGE: &str = "
varying vec4 outside;
varying float reach;
float coverage() {
    vec2 beyond = max(outside.xy, outside.zw);
    float gap = abs(reach - 1.0) < 0.01 ? max(beyond.x, beyond.y) : length(max(beyond, 0.0));
    float share = clamp(abs(reach) - gap, 0.0, 1.0);
    return reach < 0.0 ? share * share : share;
}";

/// Stands for an edge that a shape does not have. It is inside by this many pixels, at any scale.
pub(super) const NO_EDGE: f32 = -3.0;
/// Parts of a pixel.
const FRINGE_STEPS: f32 = 32.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edges {
    /// How far the point is beyond each of four lines. A box has right, bottom, left and top, in that order.
    outside: [f32; 4],
    /// What its fringe adds to each.
    fringe: [i8; 4],
    pub(super) corners: Corners,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Corners {
    Sharp,
    /// A box's, with their radius.
    Round(f32),
    /// A box's, which fades to nothing over the last `blur` of their radius.
    Blurred {
        radius: f32,
        blur: f32,
    },
}

impl Edges {
    /// For a shape that is cut off hard.
    pub(super) const NONE: Self =
        Self { outside: [0.0; 4], fringe: [(NO_EDGE * FRINGE_STEPS) as i8; 4], corners: Corners::Sharp };

    /// `fringe` is in device pixels.
    pub(super) fn new(outside: Vec4, fringe: Vec4, corners: Corners) -> Self {
        Self {
            outside: outside.into(),
            fringe: fringe.to_array().map(|it| (it * FRINGE_STEPS) as i8),
            corners,
        }
    }

    pub(super) fn scaled(self, scale: f32) -> Self {
        let corners = match self.corners {
            Corners::Sharp => Corners::Sharp,
            Corners::Round(radius) => Corners::Round(radius * scale),
            Corners::Blurred { radius, blur } => {
                Corners::Blurred { radius: radius * scale, blur: blur * scale }
            }
        };
        Self { outside: (Vec4::from(self.outside) * scale).into(), corners, ..self }
    }

    /// With the fringe, where a device pixel is `pixel` long.
    pub(super) fn outside(self, pixel: f32) -> Vec4 {
        Vec4::from(self.outside) + Vec4::from(self.fringe.map(f32::from)) * (pixel / FRINGE_STEPS)
    }

    /// The `outside` and `reach` of [`COVERAGE`].
    pub(super) fn in_pixels(self, pixel: f32) -> (Vec4, f32) {
        let radius = match self.corners {
            Corners::Sharp => 0.5,
            Corners::Round(radius) => (radius / pixel).max(0.5),
            Corners::Blurred { radius, blur } => {
                return ((self.outside(pixel) + radius) / blur, -radius / blur);
            }
        };
        (self.outside(pixel) / pixel + radius, radius + 0.5)
    }
}
