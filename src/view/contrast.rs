//! The high-contrast look: nothing behind the level, and a bright line along all that is solid.

use macroquad::color::{Color, WHITE};

use super::Canvas;
use super::motion::to_view;
use crate::math::Bounds;
use crate::sim::{Stage, Surface};

/// What stands in for the backdrop. Dark outlines still show against it.
pub(super) const GROUND: Color = Color::from_hex(0x05040a);
/// How much of the facades and the decor is hidden.
pub(super) const SCENERY_FADE: f32 = 0.8;
const ICE: Color = Color::from_hex(0x7fd8ff);
const LINE: f32 = 0.1;

/// Ice has a double line, so that it differs by more than its colour.
pub(super) fn draw_edges(canvas: &mut Canvas, stage: &Stage, view: Bounds) {
    stage.edges_meeting(view, &mut |edge| {
        let inward = -to_view(edge.normal);
        let mut line = |depth: f32, width: f32, colour: Color| {
            canvas.line(to_view(edge.a) + inward * depth, to_view(edge.b) + inward * depth, width, colour);
        };
        match edge.surface {
            Surface::Rough | Surface::OneWay => line(LINE / 2.0, LINE, WHITE),
            Surface::Slick => {
                line(LINE, LINE * 2.4, GROUND);
                line(0.0, LINE * 0.6, ICE);
                line(LINE * 2.0, LINE * 0.6, ICE);
            }
        }
    });
}
