//! Switch.

use super::{Art, Scene};
use crate::sim::{Object, Switch};
use crate::view::Canvas;
use crate::view::motion::to_view;
use crate::view::palette::HOLD;

impl Art for Switch {
    fn depth(&self) -> u8 {
        45
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        canvas.circle(to_view(self.place(&scene.now)), 0.3, HOLD);
    }
}
