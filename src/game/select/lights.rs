//! What a finished world gains: bulbs along its rope, and paper lanterns that rise into its sky. The last brings the sun.

use std::f32::consts::TAU;

use macroquad::color::WHITE;
use macroquad::math::{Vec2, vec2};

use crate::view::palette::{CREAM, INK, SCARF, STAR};
use crate::view::{Canvas, Paint, Tint};

const BULB_SPACING: f32 = 34.0;
/// However wide the window is.
const MOST_BULBS: f32 = 120.0;
const BEAMS: u8 = 22;
const SKY_LANTERNS: u8 = 26;

/// Bulbs along a rope that is `width` wide, lit from the left as far as the share `lit`.
pub(super) fn festoon(canvas: &mut Canvas, width: f32, rope_at: impl Fn(f32) -> Vec2, lit: f32, time: f32) {
    let count = (width / BULB_SPACING).ceil().min(MOST_BULBS);
    for bulb in 0..(count * lit).ceil() as u16 {
        let number = f32::from(bulb);
        let socket = rope_at((number + 0.5) * width / count);
        let glass = socket + vec2(0.0, 10.0);
        let colour = if bulb % 2 == 0 { STAR } else { SCARF.mix(CREAM, 0.3) };
        canvas.glow(glass, 22.0, colour.faded(0.42 + 0.12 * (time * 2.3 + number * 1.9).sin()));
        canvas.line(socket, glass, 3.5, INK);
        canvas.ellipse(glass, vec2(3.8, 4.8), colour.mix(WHITE, 0.45));
    }
}

/// They come up from below the screen as `risen` goes from 0 to 1.
pub(super) fn sky_lanterns(canvas: &mut Canvas, screen: Vec2, risen: f32, time: f32) {
    for lantern in 0..SKY_LANTERNS {
        // Multiples of irrational numbers spread evenly, with no pattern to see.
        let spread = |step: f32| (f32::from(lantern) * step).fract();
        let nearness = spread(0.414_214).powi(2);
        let climbed = (spread(0.754_878) + time * (0.008 + 0.016 * nearness)).fract();
        let drift = (time * 0.5 + f32::from(lantern)).sin() * 14.0;
        let rise = climbed - (1.0 - risen).powi(2);
        let at = vec2(spread(0.618_034) * screen.x + drift, (screen.y + 60.0) * (1.0 - rise) - 30.0);
        canvas.faded(0.55 + 0.45 * nearness, |canvas| {
            canvas.placed(at, 7.0 + 12.0 * nearness, sky_lantern);
        });
    }
}

/// From above the screen, since a backdrop may show a sun of its own.
pub(super) fn sunbeams(canvas: &mut Canvas, screen: Vec2, time: f32) {
    let sun = vec2(screen.x * 0.6, -140.0);
    let reach = screen.max_element();
    for beam in 0..BEAMS {
        let way = Vec2::from_angle(f32::from(beam) * TAU / f32::from(BEAMS) + time * 0.02) * reach;
        let side = way.perp() * 0.07;
        let clear = STAR.faded(0.0);
        canvas.patch(&[(sun, STAR.faded(0.22)), (sun + way + side, clear), (sun + way - side, clear)]);
    }
}

fn sky_lantern(canvas: &mut Canvas) {
    let paper = [(-0.42, 0.8), (-0.72, -0.45), (-0.45, -0.85), (0.45, -0.85), (0.72, -0.45), (0.42, 0.8)];
    let light = Paint::vertical((-0.85, SCARF), (0.8, STAR.mix(WHITE, 0.5)));
    canvas.glow(vec2(0.0, 0.3), 3.0, SCARF.faded(0.4));
    canvas.convex(&paper.map(Vec2::from), light);
    canvas.ellipse(vec2(0.0, 0.8), vec2(0.42, 0.14), WHITE);
}
