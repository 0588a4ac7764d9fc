//! The platforms of a mine and of a cableway. Each fills its `deck`, and has a lit top to stand on.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::parts::{IRON, block, plate, spar, wheel};
use crate::view::motion::points;
use crate::view::palette::{CREAM, INK, Palette};
use crate::view::{Canvas, Paint, Tint};

/// A cable car's cable runs this far over its top, which clears the player's head.
pub(super) const CABLE_HEIGHT: f32 = 2.4;
/// A gondola's runs this far over its floor.
pub(super) const GONDOLA_HEIGHT: f32 = 4.5;

/// Iron takes on the colour of the rock.
fn iron(palette: Palette) -> Color {
    IRON.mix(palette.stone.mix(CREAM, 0.35), 0.7)
}

fn steel(deck: Rect, palette: Palette) -> Paint {
    Paint::vertical(
        (deck.bottom(), iron(palette).mix(CREAM, 0.15)),
        (deck.y, iron(palette).mix(palette.ground, 0.5).mix(palette.horizon, 0.15)),
    )
}

fn lip(canvas: &mut Canvas, deck: Rect, colour: Color) {
    let h = deck.h.min(0.5) * 0.36;
    block(canvas, Rect { y: deck.bottom() - h, h, ..deck }, 0.06, colour);
}

/// The middles of the bays, about `pitch` wide, that a deck divides into.
pub(super) fn bays(deck: Rect, pitch: f32) -> impl Iterator<Item = f32> {
    let count = (deck.w / pitch).round().clamp(1.0, 100.0);
    (0..count as u8).map(move |bay| deck.x + deck.w * (f32::from(bay) + 0.5) / count)
}

/// An iron tub with ribs.
pub(super) fn skip(canvas: &mut Canvas, deck: Rect, palette: Palette) {
    let top = deck.bottom();
    let taper = (deck.h * 0.25).min(0.3).min(deck.w * 0.1);
    let tub = points([
        (deck.x + 0.04, top),
        (deck.x + taper, deck.y),
        (deck.right() - taper, deck.y),
        (deck.right() - 0.04, top),
    ]);
    plate(canvas, &tub, steel(deck, palette));
    for x in bays(deck, 0.9) {
        canvas.stroke(&points([(x, deck.y), (x, top)]), 0.16, palette.blush.mix(INK, 0.35));
        for share in [0.2, 0.55] {
            canvas.circle(vec2(x, deck.y + deck.h * share), 0.04, palette.turf);
        }
    }
    lip(canvas, deck, palette.turf.mix(CREAM, 0.3));
}

/// A skip on wheels, which turn as it travels.
pub(super) fn cart(canvas: &mut Canvas, deck: Rect, palette: Palette) {
    let radius = (deck.h * 0.32).clamp(0.2, 0.45).min(deck.w * 0.2);
    let clearance = (radius * 0.7).min(deck.h * 0.25);
    skip(canvas, Rect { y: deck.y + clearance, h: deck.h - clearance, ..deck }, palette);
    let inset = (deck.w * 0.22).min(1.1);
    for x in [deck.x + inset, deck.right() - inset] {
        wheel(canvas, vec2(x, deck.y + radius - 0.05), radius, -x / radius);
    }
}

/// The head of a piston or a stamp: a banded block of iron with a chequered shoe.
pub(super) fn piston(canvas: &mut Canvas, deck: Rect, palette: Palette) {
    let across = |share: f32| vec2(deck.x + deck.w * share, 0.0);
    let round = Paint::Gradient {
        from: (across(0.0), iron(palette).mix(CREAM, 0.1)),
        to: (across(1.0), iron(palette).mix(palette.ground, 0.55)),
    };
    block(canvas, deck, 0.08, round);
    let firelight = palette.horizon.faded(0.4);
    canvas.rect(deck, Paint::vertical((deck.y, firelight), (deck.bottom(), firelight.faded(0.0))));
    canvas.rect(Rect { x: across(0.14).x, w: deck.w * 0.1, ..deck }, CREAM.faded(0.25));
    let hoops = (deck.h / 1.2).round().clamp(1.0, 30.0);
    for hoop in 0..hoops as u8 {
        let y = deck.y + 0.2 + (deck.h - 0.3) * (f32::from(hoop) + 0.5) / hoops;
        canvas.stroke(&points([(deck.x, y), (deck.right(), y)]), 0.24, INK.faded(0.4));
        bays(deck, 0.5).for_each(|x| canvas.circle(vec2(x, y), 0.05, iron(palette).mix(CREAM, 0.5)));
    }
    block(canvas, Rect { h: 0.3, ..deck }, 0.04, palette.lamplight.mix(palette.timber, 0.4));
    for x in bays(deck, 0.5) {
        canvas.convex(
            &points([(-0.2, 0.0), (0.02, 0.0), (0.2, 0.3), (-0.02, 0.3)]).map(|at| at + vec2(x, deck.y)),
            INK,
        );
    }
    lip(canvas, deck, palette.turf.mix(CREAM, 0.3));
}

/// How far to each side of its cylinder a piston of this width is held up.
pub(super) fn gantry_reach(width: f32) -> f32 {
    (width * 0.4).min(3.0)
}

/// The rod that drives a piston, and the cylinder that it slides in. The player passes in front of them.
pub(super) fn ram(canvas: &mut Canvas, deck: Rect, cylinder: Vec2, palette: Palette) {
    let metal = iron(palette).mix(palette.haze, 0.5);
    let girth = (deck.w * 0.16).clamp(0.25, 1.4);
    let rod = [deck.center(), cylinder];
    spar(canvas, &rod, girth, metal.mix(CREAM, 0.12));
    canvas.stroke(&rod.map(|end| end - Vec2::X * girth * 0.2), girth * 0.2, metal.mix(CREAM, 0.4));
    let casing = metal.mix(palette.ground, 0.3);
    let span = Vec2::X * (gantry_reach(deck.w) + 0.4);
    spar(canvas, &[cylinder - span, cylinder + span], 0.4, casing);
    spar(canvas, &[cylinder - Vec2::Y * 1.3, cylinder + Vec2::Y * 0.3], girth * 2.0, casing);
    for y in [-1.3, 0.3] {
        spar(canvas, &[cylinder + vec2(-girth * 1.25, y), cylinder + vec2(girth * 1.25, y)], 0.2, casing);
    }
}

fn livery(palette: Palette) -> Color {
    palette.timber.mix(Color::from_hex(0xa8402c), 0.6)
}

/// A cabin with lit windows, and snow on its roof.
pub(super) fn cable_car(canvas: &mut Canvas, deck: Rect, palette: Palette) {
    let top = deck.bottom();
    let paint = livery(palette);
    block(
        canvas,
        deck,
        deck.h.min(1.0) * 0.3,
        Paint::vertical((top, paint), (deck.y, paint.mix(palette.ground, 0.4))),
    );
    let pane = (deck.h * 0.38).min(1.0);
    let sill = top - deck.h.min(1.0) * 0.3 - pane;
    for x in bays(Rect { x: deck.x + 0.1, w: deck.w - 0.2, ..deck }, pane * 0.7 + 0.5) {
        let half = (deck.w * 0.3).min(pane * 0.3 + 0.14);
        block(canvas, Rect::new(x - half, sill, half * 2.0, pane), 0.06, palette.lamplight.mix(CREAM, 0.3));
    }
    let stripe = deck.y + (sill - deck.y) * 0.45;
    canvas.stroke(&points([(deck.x + 0.15, stripe), (deck.right() - 0.15, stripe)]), 0.05, CREAM.faded(0.6));
    lip(canvas, deck, palette.turf);
}

/// What a car hangs by. The player passes in front of it.
pub(super) fn hanger(canvas: &mut Canvas, deck: Rect, colour: Color) {
    let top = vec2(deck.center().x, deck.bottom());
    let trolley = top + Vec2::Y * CABLE_HEIGHT;
    let yoke = trolley - Vec2::Y * 0.7;
    let spread = Vec2::X * (deck.w * 0.4);
    for (width, colour) in [(0.14, colour.mix(INK, 0.6)), (0.07, colour)] {
        canvas.stroke(&[top - spread, yoke, top + spread], width, colour);
        canvas.stroke(&[yoke, trolley], width * 1.5, colour);
        canvas.line(trolley - Vec2::X * 0.4, trolley + Vec2::X * 0.4, width * 1.5, colour);
    }
    for side in [-0.36, 0.36] {
        wheel(canvas, trolley + vec2(side, 0.12), 0.2, -top.x * 5.0);
    }
}

/// An open cabin on `floor`, and its hanger. The player passes in front of it, so it has no dark outline.
pub(super) fn gondola(canvas: &mut Canvas, floor: Rect, palette: Palette) {
    let paint = livery(palette).mix(palette.haze, 0.2);
    let sill = floor.bottom() + 0.9;
    let eaves = floor.bottom() + 2.6;
    let middle = floor.center().x;
    let trolley = vec2(middle, floor.bottom() + GONDOLA_HEIGHT);
    canvas.rect(Rect { y: sill, h: eaves - sill, ..floor }, palette.lamplight.faded(0.3));
    canvas.rounded(Rect { y: floor.bottom() - 0.2, h: 1.1, ..floor }, 0.12, paint);
    canvas.line(
        vec2(floor.x + 0.1, sill - 0.2),
        vec2(floor.right() - 0.1, sill - 0.2),
        0.06,
        CREAM.faded(0.6),
    );
    for share in [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0] {
        let x = floor.x + 0.1 + (floor.w - 0.2) * share;
        canvas.line(vec2(x, sill), vec2(x, eaves), 0.2, paint);
    }
    let roof = [
        (floor.x - 0.2, eaves),
        (floor.right() + 0.2, eaves),
        (middle + 0.8, eaves + 0.7),
        (middle - 0.8, eaves + 0.7),
    ];
    canvas.convex(&points(roof), paint);
    spar(canvas, &[vec2(middle, eaves + 0.6), trolley], 0.18, iron(palette));
    spar(canvas, &[trolley - Vec2::X * 0.8, trolley + Vec2::X * 0.8], 0.18, iron(palette));
    for side in [-0.8, 0.8] {
        wheel(canvas, trolley + vec2(side, 0.15), 0.24, -middle * 4.0);
    }
}
