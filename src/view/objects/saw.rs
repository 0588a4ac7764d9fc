//! Saw.

use super::{Art, Scene};
use crate::sim::{Object, Saw};
use crate::view::Canvas;
use crate::view::motion::to_view;
use crate::view::palette::DANGER;

impl Art for Saw {
    fn depth(&self) -> u8 {
        105
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        canvas.circle(to_view(self.place(&scene.now)), self.radius as f32, DANGER);
    }
}
