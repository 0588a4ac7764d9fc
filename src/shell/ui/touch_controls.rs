//! Draws the on-screen stick and buttons.

use std::f32::consts::PI;

use macroquad::math::{Rect, Vec2, vec2};

use crate::shell::input::{Action, Disc, Fingers, TouchLayout};
use crate::shell::screen::Screen;
use crate::view::palette::{CREAM, HOLD, INK};
use crate::view::{Canvas, Paint, TextStyle, Tint, icons};

/// Covers the window from `top` down, in window points, if there is any of it there.
pub(crate) fn draw_deck(canvas: &mut Canvas, screen: Screen, top: f32) {
    let window = screen.size * screen.scale;
    let fade = 20.0 * screen.scale;
    if top < window.y {
        let edge = Paint::vertical((top - fade, INK.faded(0.0)), (top, INK));
        canvas.rect(Rect::new(0.0, top - fade, window.x, fade), edge);
        canvas.rect(Rect::new(0.0, top, window.x, window.y - top), INK);
    }
}

pub(crate) fn draw_touch_controls(canvas: &mut Canvas, layout: &TouchLayout, fingers: &Fingers) {
    let Disc { centre, radius } = layout.stick;
    canvas.circle(centre, radius, INK.faded(0.35));
    canvas.ring(centre, radius, 2.5, CREAM.faded(0.5));
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        icons::chevron(canvas, centre + way * radius * 0.76, radius * 0.24, way, CREAM.faded(0.7));
    }
    let knob = centre + fingers.stick().unwrap_or_default() * vec2(1.0, -1.0) * radius * 0.55;
    canvas.circle(knob, radius * 0.4, CREAM.faded(if fingers.stick().is_some() { 0.75 } else { 0.35 }));

    for (action, Disc { centre, radius }) in layout.buttons {
        let accent = match action {
            Action::Jump => canvas.menu_colours().accent,
            Action::Rope => HOLD,
            _ => CREAM,
        };
        let (ground, ink) =
            if fingers.hold(action) { (accent.faded(0.85), INK) } else { (INK.faded(0.45), CREAM) };
        canvas.circle(centre, radius, ground);
        canvas.ring(centre, radius, 2.5, accent.faded(0.7));
        canvas.placed(centre, radius, |canvas| match action {
            Action::Pause => {
                for x in [-0.2, 0.2] {
                    canvas.line(vec2(x, -0.3), vec2(x, 0.3), 0.2, ink);
                }
            }
            Action::Retry => {
                canvas.arc(Vec2::ZERO, 0.38, (-0.5 * PI, 1.1 * PI), 0.16, ink);
                canvas.convex(&[vec2(0.04, -0.64), vec2(0.04, -0.12), vec2(-0.3, -0.38)], ink);
            }
            Action::Respawn => {
                canvas.line(vec2(-0.26, -0.46), vec2(-0.26, 0.48), 0.14, ink);
                canvas.convex(&[vec2(-0.26, -0.5), vec2(0.5, -0.2), vec2(-0.26, 0.1)], ink);
            }
            _ => _ = canvas.text(action.title(), Vec2::ZERO, TextStyle::new(0.46, ink).centred()),
        });
    }
}
