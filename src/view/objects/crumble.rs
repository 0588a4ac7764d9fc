//! Crumble.

use super::{Art, Scene};
use crate::sim::{Crumble, Object};
use crate::view::Canvas;

impl Art for Crumble {
    fn depth(&self) -> u8 {
        55
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        if let Some(block) = self.block(&scene.now) {
            canvas.rect(super::rect(block), scene.palette.stone);
        }
    }
}
