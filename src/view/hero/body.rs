//! Paints a pose: a small sailor, light with a dark outline, so that it reads on any sky.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::pose::Pose;
use crate::theme::HeroColours;
use crate::view::motion::curve;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Paint, Tint};

/// The width of the dark line round each part.
pub(super) const OUTLINE: f32 = 0.04;
/// Cream, on the side of the body that is away from the light.
const SHADED_CREAM: Color = Color::from_hex(0xd9bfb4);

#[derive(Clone, Copy)]
pub(super) struct Outfit {
    pub(super) skin: Color,
    pub(super) cheeks: Color,
    pub(super) shirt: Color,
    pub(super) boots: Color,
    pub(super) scarf: Color,
    /// The cap, and the stripes of the shirt.
    pub(super) wool: Color,
    /// A ghost has none: see-through outlines would show through the parts above them.
    pub(super) outlined: bool,
}

impl Outfit {
    pub(super) fn new(colours: HeroColours, scarf: Color) -> Self {
        Self {
            skin: Color::from_hex(colours.skin.0),
            cheeks: Color::from_hex(colours.cheeks.0),
            shirt: Color::from_hex(colours.shirt.0),
            boots: Color::from_hex(colours.boots.0),
            scarf,
            wool: Color::from_hex(colours.wool.0),
            outlined: true,
        }
    }

    fn shaded_shirt(self) -> Color {
        Color::from_vec(self.shirt.to_vec() / CREAM.to_vec() * SHADED_CREAM.to_vec())
    }

    /// Calls `draw` for the outline and then for the fill, with how far to grow the shape and its paint.
    pub(super) fn inked(self, fill: impl Into<Paint>, mut draw: impl FnMut(f32, Paint)) {
        if self.outlined {
            draw(OUTLINE, INK.into());
        }
        draw(0.0, fill.into());
    }

    fn blob(self, canvas: &mut Canvas, points: &[Vec2], fill: impl Into<Paint>) {
        if self.outlined {
            canvas.outline(points, OUTLINE * 2.0, INK);
        }
        canvas.convex(points, fill);
    }
}

/// `eyes` is how far open they are.
pub(super) fn draw(canvas: &mut Canvas, pose: &Pose, outfit: Outfit, eyes: f32) {
    arm(canvas, pose, 0, outfit, outfit.shaded_shirt());
    leg(canvas, pose, 0, outfit, 0.25);
    leg(canvas, pose, 1, outfit, 0.0);
    coat(canvas, pose, outfit);
    head(canvas, pose, outfit, eyes);
    let from = pose.on_body(-0.14, 0.32);
    let to = pose.on_body(0.14, 0.3);
    outfit.inked(outfit.scarf, |grow, paint| canvas.line(from, to, 0.125 + grow * 1.5, paint));
    arm(canvas, pose, 1, outfit, outfit.shirt);
}

/// Three feathers at the back, like those of the charm that gives an air jump. `open` runs from 0 to 1.
pub(super) fn draw_wings(canvas: &mut Canvas, pose: &Pose, outfit: Outfit, open: f32, seconds: f32) {
    let root = pose.on_body(-0.1, 0.18);
    let beat = (seconds * 11.0).sin() * 0.12;
    outfit.inked(CREAM, |grow, paint| {
        for (turn, length) in [(0.7, 0.5), (0.85, 0.44), (1.0, 0.34)] {
            let tip = root + Vec2::from_angle(turn * PI + beat) * length * open;
            canvas.line(root, tip, 0.11 * open + grow * 2.0, paint);
        }
    });
}

/// A limb as a curve that bows to `side` by as much as it is shorter than `length`.
fn limb(from: Vec2, to: Vec2, length: f32, side: f32) -> [Vec2; 6] {
    let bow = (length * length - from.distance_squared(to)).max(0.0).sqrt() * 0.8;
    curve(from, from.lerp(to, 0.5) + (to - from).perp().normalize_or_zero() * bow * side, to)
}

fn arm(canvas: &mut Canvas, pose: &Pose, which: usize, outfit: Outfit, colour: Color) {
    let shoulder = pose.on_body([0.07, -0.07][which], 0.2);
    let hand = pose.hands[which];
    let points = limb(shoulder, hand, 0.27, -1.0);
    outfit.inked(colour, |grow, paint| {
        // The outline starts past the shoulder, so the sleeve grows out of the coat.
        canvas.stroke(&points[usize::from(grow > 0.0)..], 0.08 + grow * 1.7, paint);
        canvas.circle(hand, 0.056 + grow * 0.85, paint);
    });
}

fn leg(canvas: &mut Canvas, pose: &Pose, which: usize, outfit: Outfit, shadow: f32) {
    let hip = pose.on_body([0.06, -0.06][which], -0.02);
    let ankle = pose.feet[which] + Vec2::Y * 0.07;
    let points = limb(hip, ankle, 0.23, 1.0);
    let toe = ankle + (ankle - points[4]).perp().normalize_or_zero().lerp(Vec2::X, 0.5) * 0.07;
    outfit
        .inked(outfit.wool.mix(INK, shadow), |grow, paint| canvas.stroke(&points, 0.075 + grow * 1.7, paint));
    outfit
        .inked(outfit.boots.mix(INK, shadow), |grow, paint| canvas.line(ankle, toe, 0.1 + grow * 1.7, paint));
}

fn coat(canvas: &mut Canvas, pose: &Pose, outfit: Outfit) {
    let half = 0.18 + pose.flare * 0.04;
    let hem = -0.02 + pose.flare * 0.025;
    let corners = [
        (-0.11, 0.33),
        (-0.165, 0.18),
        (-half - 0.01, hem + 0.02),
        (-0.1, hem - 0.02),
        (0.08, hem - 0.02),
        (half, hem + 0.02),
        (0.16, 0.18),
        (0.11, 0.33),
    ];
    outfit.blob(canvas, &corners.map(|(x, y)| pose.on_body(x, y)), outfit.shirt);
    for (y, half) in [(0.06, 0.18), (0.16, 0.165)] {
        canvas.stroke(&[pose.on_body(-half, y), pose.on_body(half, y)], 0.048, outfit.wool);
    }
}

fn head(canvas: &mut Canvas, pose: &Pose, outfit: Outfit, eyes: f32) {
    let centre = pose.on_body(0.015, 0.55);
    let tilt = Vec2::from_angle(pose.gaze.y * 0.18 - pose.lean * 0.4);
    let at = |offset: Vec2| centre + tilt.rotate(offset);
    outfit.inked(outfit.skin, |grow, paint| canvas.ellipse(centre, vec2(0.265, 0.235) + grow, paint));
    let face = vec2(0.03, -0.045) + pose.gaze * vec2(0.055, 0.02);
    for side in [-1.0, 1.0] {
        canvas.ellipse(at(face + Vec2::X * side * 0.08), vec2(0.033, 0.012 + 0.046 * eyes), INK);
    }
    canvas.ellipse(at(face + vec2(-0.16, -0.065)), vec2(0.045, 0.03), outfit.cheeks);
    // A smile, which opens as the coat billows.
    let mouth = at(face + vec2(0.005, -0.085));
    canvas.arc(mouth + Vec2::Y * 0.02, 0.04, (PI * 1.15, PI * 1.85), 0.02, INK);
    if pose.flare > 0.65 {
        canvas.ellipse(mouth - Vec2::Y * 0.015, vec2(0.03, 0.034) * pose.flare, INK);
    }

    // A knitted cap, pushed back on the head.
    let on_cap = |offset: Vec2| at(Vec2::from_angle(0.3).rotate(offset));
    let bobble = on_cap(vec2(-0.07, 0.37 + pose.flare * 0.03));
    outfit.inked(outfit.scarf, |grow, paint| canvas.circle(bobble, 0.062 + grow, paint));
    let crown: [Vec2; 11] = std::array::from_fn(|i| {
        on_cap(Vec2::from_angle(i as f32 * PI / 10.0) * vec2(0.25, 0.2) + Vec2::Y * 0.11)
    });
    outfit.blob(canvas, &crown, outfit.wool);
    let back = on_cap(vec2(-0.24, 0.115));
    let front = on_cap(vec2(0.24, 0.115));
    outfit.inked(outfit.wool.mix(CREAM, 0.35), |grow, paint| {
        canvas.line(back, front, 0.085 + grow * 1.4, paint)
    });
}
