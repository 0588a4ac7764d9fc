//! Refill.

use super::{Art, Scene};
use crate::sim::{Object, Refill};
use crate::view::Canvas;
use crate::view::motion::to_view;
use crate::view::palette::SCARF;

impl Art for Refill {
    fn depth(&self) -> u8 {
        95
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        canvas.circle(to_view(self.place(&scene.now)), 0.3, SCARF);
    }
}
