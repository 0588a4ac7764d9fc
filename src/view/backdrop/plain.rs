//! Nothing but the sky's colours, for a theme that brings pictures of its own.

use super::layer::Layer;
use super::{BackdropFrame, sky};
use crate::view::Canvas;
use crate::view::palette::Palette;

pub(super) fn sky(canvas: &mut Canvas, frame: BackdropFrame) {
    let Palette { zenith, haze, blush, horizon, .. } = frame.palette;
    sky::wash(canvas, frame, &[(0.0, zenith), (0.35, haze), (0.6, blush), (0.8, horizon), (1.0, horizon)]);
}

pub(super) fn layers(_: Palette) -> Vec<Layer> {
    Vec::new()
}
