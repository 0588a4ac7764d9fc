//! What is on a wall: windows with the light that falls through them, and fittings.

use macroquad::color::Color;
use macroquad::math::{Affine2, Rect, Vec2, vec2};

use super::super::bay::{Bay, Window};
use super::super::chunk::Chunk;
use super::{iron, lantern, vine};
use crate::theme::Fitting;
use crate::view::dice::Dice;
use crate::view::motion::{curve, points};
use crate::view::palette::{CREAM, Palette};
use crate::view::{Canvas, Paint, Tint};

/// The way that light falls in, for each tile that it drops.
const SUNBEAM: Vec2 = vec2(0.5, -1.0);

pub(super) fn draw(canvas: &mut Canvas, chunk: &Chunk) {
    let Some(bay) = Bay::of(chunk) else { return };
    let wall = chunk.facade_colour(bay.facade.material);
    let mut dice = Dice::at(bay.sill, 16);
    if let Some(window) = bay.window {
        for sill in window.sills() {
            draw_window(canvas, chunk, window, bay.sill + sill, wall);
        }
        return;
    }
    let fittings = &chunk.theme.facade.fittings;
    let places: &[Vec2] = if bay.is_large { &[vec2(-1.25, 1.0), vec2(1.25, 0.3)] } else { &[Vec2::ZERO] };
    for (&place, &fitting) in places.iter().zip(fittings.iter().cycle().skip(dice.pick(48) as usize)) {
        if dice.chance(0.3) {
            continue;
        }
        canvas.placed(bay.sill + place, 1.0, |canvas| draw_fitting(canvas, chunk, fitting, wall, &mut dice));
    }
}

fn draw_window(canvas: &mut Canvas, chunk: &Chunk, window: Window, sill: Vec2, wall: Color) {
    let palette = chunk.palette;
    let is_glazed = chunk.theme.facade.glazed;
    let half = window.half_width;
    let pane = window.outline(sill);
    let top = window.height + if window.is_arched { half } else { 0.0 };
    let frame = wall.mix(palette.ground, 0.4);
    let light = if window.is_open { palette.horizon } else { palette.lamplight }.mix(CREAM, 0.3);
    let glass = match (window.is_open, is_glazed) {
        (true, true) => [light.faded(0.4), light.faded(0.15)],
        (true, false) => [light.faded(0.45), light.faded(0.18)],
        (false, true) => [light.mix(wall, 0.2), light.mix(wall, 0.55)],
        (false, false) => [wall.mix(palette.ground, 0.35), wall.mix(palette.ground, 0.7)],
    };
    canvas.convex(&pane, Paint::vertical((sill.y, glass[0]), (sill.y + top, glass[1])));
    canvas.outline(&pane, 0.36, if window.is_arched { wall.mix(palette.horizon, 0.16) } else { frame });
    canvas.outline(&pane, 0.12, frame.mix(palette.ground, 0.15));
    if is_glazed {
        let columns = (half * 2.6).round();
        for bar in 1..columns as u8 {
            let x = half * (2.0 * f32::from(bar) / columns - 1.0);
            let head = if window.is_arched { (half * half - x * x).sqrt() } else { 0.0 };
            canvas.stroke(&[sill + Vec2::X * x, sill + vec2(x, window.height + head)], 0.07, frame);
        }
        let rows = (window.height * 1.2).round();
        for bar in 1..=rows as u8 {
            let y = window.height * f32::from(bar) / rows;
            canvas.stroke(&[sill + vec2(-half, y), sill + vec2(half, y)], 0.06, frame);
        }
    }
    canvas.stroke(&[sill + vec2(-half - 0.28, -0.1), sill + vec2(half + 0.28, -0.1)], 0.22, frame);
    if window.is_open {
        shaft(
            canvas,
            chunk,
            [sill - Vec2::X * half, sill + Vec2::X * half, sill + vec2(half, window.height)],
            light,
        );
    }
}

/// Light that falls from a window's sill and jamb, as far as the floor or the end of the wall.
fn shaft(canvas: &mut Canvas, chunk: &Chunk, edge: [Vec2; 3], light: Color) {
    let is_lit = |at: Vec2| !chunk.is_solid(at) && chunk.facades_behind(at).next().is_some();
    let drop = (1..8).map(|step| step as f32 * 0.6).find(|&drop| !is_lit(edge[1] + SUNBEAM * drop));
    let beam = SUNBEAM * drop.unwrap_or(4.2);
    for &[a, b] in edge.array_windows() {
        let near = light.faded(0.24);
        let far = light.faded(0.0);
        canvas.patch(&[(a, near), (b, near), (b + beam, far), (a + beam, far)]);
    }
}

/// Within a tile to either side of the origin, and about 2.5 above it.
fn draw_fitting(canvas: &mut Canvas, chunk: &Chunk, fitting: Fitting, wall: Color, dice: &mut Dice) {
    let palette = chunk.palette;
    let dark = wall.mix(palette.ground, 0.45);
    let pale = wall.mix(palette.lamplight, 0.3);
    let peg_rail = |canvas: &mut Canvas| canvas.line(vec2(-0.95, 2.2), vec2(0.95, 2.2), 0.14, dark);
    match fitting {
        Fitting::Lamp => {
            canvas.glow(Vec2::Y * 1.3, 2.8, palette.lamplight.faded(0.12));
            canvas.line(vec2(-0.5, 1.4), vec2(-0.5, 2.15), 0.14, iron(palette));
            canvas.stroke(&curve::<6>(vec2(-0.5, 1.6), vec2(0.0, 2.5), vec2(0.0, 1.6)), 0.06, iron(palette));
            lantern(canvas, Vec2::Y * 1.3, palette);
        }
        Fitting::Net => {
            net(canvas, pale);
            peg_rail(canvas);
        }
        Fitting::Oars => {
            for lean in [-0.5, 0.5] {
                canvas.transformed(Affine2::from_angle_translation(lean, Vec2::Y * 1.3), |canvas| {
                    canvas.line(Vec2::Y * -1.2, Vec2::Y * 0.6, 0.1, pale);
                    canvas.rounded(Rect::new(-0.16, 0.45, 0.32, 0.9), 0.13, pale);
                    canvas.stroke(&points([(-0.16, 1.05), (0.16, 1.05)]), 0.14, dark);
                });
            }
        }
        Fitting::Tools => {
            peg_rail(canvas);
            for (x, foot) in [(-0.6, 0.5), (0.05, 0.3), (0.62, 1.2)] {
                canvas.line(vec2(x, 2.35), vec2(x, foot), 0.08, pale);
            }
            canvas.rounded(Rect::new(-0.81, 0.2, 0.42, 0.58), 0.14, dark);
            canvas.stroke(&points([(-0.14, 0.0), (-0.14, 0.45), (0.24, 0.45), (0.24, 0.0)]), 0.07, dark);
            canvas.stroke(&points([(0.05, 0.0), (0.05, 0.5)]), 0.07, dark);
            canvas.rounded(Rect::new(0.38, 1.05, 0.48, 0.25), 0.04, dark);
        }
        Fitting::Sheaves => {
            peg_rail(canvas);
            for x in [-0.62, 0.0, 0.62] {
                let knot = vec2(x, dice.between(1.5, 1.95));
                let straw = pale.mix(palette.turf, dice.between(0.0, 0.4));
                canvas.stroke(&[vec2(x, 2.2), knot], 0.04, dark);
                for stalk in [-0.2, -0.07, 0.07, 0.2] {
                    let stem =
                        [-0.2, 0.4, 0.75, 1.0].map(|share| knot + vec2(stalk, stalk.abs() - 1.05) * share);
                    canvas.ribbon(&stem, |i| ([0.05, 0.06, 0.17, 0.07][i], straw));
                }
            }
        }
        Fitting::Banner => {
            banner(canvas, wall.mix(palette.accent, 0.14).mix(palette.ground, 0.2), pale, dark)
        }
        Fitting::Carving => carving(canvas, palette, dark),
        Fitting::Ivy => {
            for x in [-0.7, -0.3, 0.1, 0.6] {
                let colour = palette.blend(&chunk.theme.decor.vine_colour).mix(wall, dice.between(0.1, 0.4));
                canvas.placed(vec2(x, 2.5), 1.4, |canvas| vine(canvas, colour, dice));
            }
            canvas.ribbon(&points([(-1.1, 2.6), (-0.4, 2.45), (0.2, 2.55), (1.0, 2.4)]), |i| {
                ([0.02, 0.16, 0.18, 0.02][i], dark)
            });
        }
    }
}

fn net(canvas: &mut Canvas, colour: Color) {
    let swag =
        |row: usize| curve::<7>(vec2(-0.85, 2.2), vec2(0.15, 1.7 - row as f32 * 0.85), vec2(0.85, 2.2));
    for row in 0..5 {
        canvas.stroke(&swag(row), 0.035, colour);
    }
    for (top, foot) in swag(0).into_iter().zip(swag(4)).skip(1).take(5) {
        canvas.stroke(&[top, foot], 0.035, colour);
        canvas.ellipse(foot, vec2(0.08, 0.11), colour);
    }
}

fn banner(canvas: &mut Canvas, cloth: Color, trim: Color, pole: Color) {
    let hem = points([(-0.55, 2.5), (-0.55, -0.2), (0.0, 0.25), (0.55, -0.2), (0.55, 2.5)]);
    canvas.fan(Vec2::Y, &hem, cloth);
    canvas.stroke(&hem.map(|at| at * vec2(0.8, 0.9) + Vec2::Y * 0.22), 0.05, trim);
    canvas.convex(&points([(0.0, 1.9), (0.24, 1.5), (0.0, 1.1), (-0.24, 1.5)]), trim);
    canvas.line(vec2(-0.8, 2.5), vec2(0.8, 2.5), 0.12, pole);
}

/// A tablet with a rising sun on it, which still glows.
fn carving(canvas: &mut Canvas, palette: Palette, dark: Color) {
    let glow = palette.horizon.mix(palette.turf, 0.25).faded(0.7);
    let heart = vec2(0.0, 0.95);
    canvas.rounded(Rect::new(-0.95, 0.3, 1.9, 1.8), 0.12, dark.faded(0.6));
    canvas.glow(heart, 1.6, palette.horizon.faded(0.3));
    canvas.arc(heart, 0.3, (0.0, std::f32::consts::PI), 0.07, glow);
    for ray in 0..7 {
        let way = Vec2::from_angle(ray as f32 * std::f32::consts::FRAC_PI_6);
        canvas.stroke(&[heart + way * 0.46, heart + way * 0.76], 0.06, glow);
    }
    canvas.stroke(&points([(-0.6, 0.68), (0.6, 0.68)]), 0.06, glow);
}
