//! The game's name, with a ring for the dot of its i and a rope slung beneath.

use macroquad::math::{Vec2, vec2};

use crate::view::palette::{CREAM, HOLD, INK, SCARF};
use crate::view::{Canvas, TextStyle, Tint, icons};

const NAME: &str = "Wındlass";
const SIZE: f32 = 86.0;

/// Centred on the origin.
pub(super) fn draw(canvas: &mut Canvas, time: f32) {
    let style = TextStyle::new(SIZE, CREAM);
    let half = style.width(NAME) / 2.0;
    rope(canvas, vec2(0.0, 42.0), half, time);
    // Back to front, so that the letters stand on a thick side.
    for (drop, colour) in [(9.0, INK), (6.0, SCARF.mix(INK, 0.45)), (3.0, SCARF), (0.0, CREAM)] {
        for (index, (start, letter)) in NAME.char_indices().enumerate() {
            let bob = (time * 1.6 - index as f32 * 0.7).sin() * 2.5;
            let at = vec2(style.width(&NAME[..start]) - half, bob + drop);
            let width =
                canvas.text(&NAME[start..start + letter.len_utf8()], at, TextStyle { colour, ..style });
            if letter == 'ı' && drop == 0.0 {
                ring(canvas, at + vec2(width / 2.0, -SIZE * 0.5), 10.0);
            }
        }
    }
}

fn rope(canvas: &mut Canvas, middle: Vec2, half: f32, time: f32) {
    let sag = 22.0 + (time * 1.1).sin() * 2.5;
    let point = |along: f32| middle + vec2(along * half, sag * (1.0 - along * along));
    let points: Vec<Vec2> = (-16..=16).map(|step| point(step as f32 / 16.0)).collect();
    canvas.stroke(&points, 7.0, INK);
    canvas.stroke(&points, 3.5, CREAM.mix(SCARF, 0.45));
    for end in [-1.0, 1.0] {
        ring(canvas, point(end) + vec2(end * 7.0, -2.0), 7.5);
    }
    icons::collectible(canvas, point((time * 0.8).sin() * 0.55), 22.0, true);
}

fn ring(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.glow(centre, radius * 3.2, HOLD.faded(0.35));
    canvas.ring(centre, radius, radius * 0.85, INK);
    canvas.ring(centre, radius, radius * 0.5, HOLD);
}
