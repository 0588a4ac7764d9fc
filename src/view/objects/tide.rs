//! Tide.

use super::{Art, Scene};
use crate::sim::{Object, Tide};
use crate::view::Canvas;
use crate::view::motion::to_view;
use crate::view::palette::DANGER;

impl Art for Tide {
    fn depth(&self) -> u8 {
        120
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        canvas.circle(to_view(self.place(&scene.now)), 0.5, DANGER);
    }
}
