//! The picture of a key or a button, with its label.

use macroquad::math::{Rect, Vec2};

use crate::shell::input::Device;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, TextStyle, icons};

/// A key, or a pad's round button, with the middle of its left side at `left`. Returns its width.
pub(crate) fn control_cap(canvas: &mut Canvas, left: Vec2, size: f32, label: &str, device: Device) -> f32 {
    if device != Device::Pad || !label.is_ascii() {
        return icons::key_cap(canvas, left, size, label);
    }
    let cap = Rect::new(left.x, left.y - size / 2.0, icons::key_cap_width(label, size), size);
    canvas.rounded(cap, size / 2.0, INK);
    canvas.rounded_outline(cap, size / 2.0, size * 0.08, CREAM);
    canvas.text(label, cap.center(), TextStyle::new(size * 0.56, CREAM).centred());
    cap.w
}
