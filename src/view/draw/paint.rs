//! What fills a shape.

use macroquad::color::Color;
use macroquad::math::Vec2;

pub(crate) trait Tint {
    /// This colour moved `share` of the way to `other`.
    fn mix(self, other: Color, share: f32) -> Color;
    /// This colour with its opacity multiplied by `share`.
    fn faded(self, share: f32) -> Color;
}

impl Tint for Color {
    fn mix(self, other: Color, share: f32) -> Color {
        Color::from_vec(self.to_vec().lerp(other.to_vec(), share.clamp(0.0, 1.0)))
    }

    fn faded(self, share: f32) -> Color {
        Color { a: self.a * share.clamp(0.0, 1.0), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Paint {
    Solid(Color),
    /// Sampled at a shape's corners, so its ends should lie on or beyond the shape's edge.
    Gradient {
        from: (Vec2, Color),
        to: (Vec2, Color),
    },
}

impl Paint {
    /// A gradient between two heights, each given with its colour.
    pub(crate) fn vertical(from: (f32, Color), to: (f32, Color)) -> Self {
        Self::Gradient { from: (Vec2::Y * from.0, from.1), to: (Vec2::Y * to.0, to.1) }
    }

    pub(super) fn at(&self, point: Vec2) -> Color {
        match *self {
            Self::Solid(colour) => colour,
            Self::Gradient { from, to } => {
                let span = to.0 - from.0;
                from.1.mix(to.1, (point - from.0).dot(span) / span.length_squared().max(f32::MIN_POSITIVE))
            }
        }
    }
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Self {
        Self::Solid(colour)
    }
}

/// Red, green and blue already multiplied by alpha. With no alpha, a colour adds light.
pub(super) type Premultiplied = [u8; 4];

pub(super) fn premultiplied(colour: Color, opacity: f32) -> Premultiplied {
    let alpha = (colour.a * opacity).clamp(0.0, 1.0) * 255.0;
    [colour.r, colour.g, colour.b, 1.0].map(|channel| (channel * alpha + 0.5) as u8)
}
