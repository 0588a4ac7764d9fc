//! A moving platform, or a gate.

use macroquad::math::{Rect, Vec2, vec2};

use super::drive::{Load, Rig, Way, extent, is_a_long_haul};
use super::emblem::{self, lamp};
use super::lines::dashed_box;
use super::parts::{IRON, block, plate, spar, wheel};
use super::{Art, Scene, vehicles};
use crate::math::{Bounds, Vector};
use crate::sim::{Drive, Now, Object, Platform};
use crate::theme::{PlatformStyle, Theme};
use crate::view::dice::Dice;
use crate::view::motion::{points, to_view};
use crate::view::palette::{CREAM, INK, Palette};
use crate::view::terrain::board;
use crate::view::{Canvas, Paint, Tint};

/// One that is solid, follows a signal and is at least this many times as tall as it is wide is a gate.
const GATE_SHAPE: f32 = 1.5;
/// A gate that is this wide is a door of planks, since so many bars would dazzle.
const DOOR_WIDTH: f32 = 2.5;
/// Ironwork that is this tall and is no cart is a piston.
const PISTON_HEIGHT: f32 = 1.5;

impl Art for Platform {
    fn depth(&self) -> u8 {
        10
    }

    fn body(&self, now: &Now) -> Option<Bounds> {
        Some(self.bounds(now))
    }

    fn terminal(&self) -> Option<Vector> {
        let lift = if is_a_gondola(self) { vehicles::GONDOLA_HEIGHT.into() } else { 0.0 };
        Some(rig(self).terminal()? + Vector::Y * lift)
    }

    fn fixings(&self, theme: &Theme) -> Vec<Vector> {
        let form = form(self, theme);
        let reach = Vector::X * f64::from(vehicles::gantry_reach(self.size.x as f32));
        match cylinder(self).filter(|_| form == Form::Piston) {
            Some(cylinder) => vec![cylinder - reach, cylinder + reach],
            None => rig_of(self, form).fixings(),
        }
    }

    fn draw_behind_terrain(&self, canvas: &mut Canvas, scene: &Scene) {
        let form = form(self, scene.theme);
        let deck = deck_under(self.place(&scene.now), self);
        match cylinder(self).filter(|_| form == Form::Piston) {
            Some(cylinder) => vehicles::ram(canvas, deck, to_view(cylinder), scene.palette),
            None => rig_of(self, form).draw_way(canvas, scene),
        }
        if is_a_gondola(self) {
            vehicles::gondola(canvas, deck, scene.palette);
        } else if is_hung(self, form) {
            vehicles::hanger(canvas, deck, IRON.mix(CREAM, 0.3));
        }
        if let (Drive::Signal(signal), Some(&end)) = (self.motion.drive, self.motion.track.last())
            && !(self.motion.is_closed() && self.motion.centre.is_some())
        {
            dashed_box(canvas, deck_under(end, self), emblem::colour(signal).faded(0.55), scene.view);
        }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let top = self.place(&scene.now);
        let deck = deck_under(top, self);
        let palette = scene.palette;
        match form(self, scene.theme) {
            Form::Board => board(canvas, to_view(top), deck.w, [true; 2], palette),
            Form::Gate if deck.w >= DOOR_WIDTH => door(canvas, deck, palette),
            Form::Gate => gate(canvas, deck, palette),
            Form::Deck => platform(canvas, deck, palette),
            Form::DriftingStone => drifting_stone(canvas, deck, palette, scene.seconds),
            Form::Cart => vehicles::cart(canvas, deck, palette),
            Form::Skip => vehicles::skip(canvas, deck, palette),
            Form::Piston => vehicles::piston(canvas, deck, palette),
            Form::CableCar => vehicles::cable_car(canvas, deck, palette),
        }
        let badge =
            to_view(top + hub(self)) - Vec2::Y * if deck.h < 0.7 || self.one_way { 0.12 } else { 0.0 };
        match self.motion.drive {
            Drive::Signal(_) if rig(self).windlass(scene).is_some() => {}
            Drive::Signal(signal) => lamp(canvas, badge, 0.6, signal, scene),
            Drive::Touch => rig(self).carriage(canvas, badge, scene),
            Drive::Still | Drive::Clock | Drive::Weight => {}
        }
    }
}

/// What a platform is drawn as.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Board,
    Gate,
    Deck,
    DriftingStone,
    Cart,
    Skip,
    Piston,
    CableCar,
}

fn form(platform: &Platform, theme: &Theme) -> Form {
    let size = to_view(platform.size);
    let motion = &platform.motion;
    let follows_a_signal = matches!(motion.drive, Drive::Signal(_));
    let extent = extent(motion).size();
    let runs_across = motion.centre.is_none() && extent.x > extent.y;
    match theme.platform {
        _ if platform.one_way => Form::Board,
        _ if follows_a_signal && size.y >= size.x * GATE_SHAPE => Form::Gate,
        PlatformStyle::DriftingStone => Form::DriftingStone,
        PlatformStyle::Ironwork if !runs_across && size.y >= PISTON_HEIGHT => Form::Piston,
        PlatformStyle::Deck => Form::Deck,
        _ if follows_a_signal => Form::Deck,
        PlatformStyle::Ironwork if runs_across => Form::Cart,
        PlatformStyle::Ironwork => Form::Skip,
        PlatformStyle::CableCar => Form::CableCar,
    }
}

/// Where a cylinder would stand to drive it, if it goes straight up and down and follows no signal.
fn cylinder(platform: &Platform) -> Option<Vector> {
    let extent = extent(&platform.motion);
    let is_rammed = extent.size().x == 0.0 && matches!(platform.motion.drive, Drive::Clock | Drive::Touch);
    is_rammed.then(|| extent.max + Vector::Y * f64::from(vehicles::CABLE_HEIGHT))
}

fn is_hung(platform: &Platform, form: Form) -> bool {
    matches!(form, Form::Skip | Form::CableCar)
        && platform.motion.centre.is_none()
        && platform.motion.track.len() > 1
}

/// The floor of a cabin that a signal sends along a cable.
fn is_a_gondola(platform: &Platform) -> bool {
    platform.one_way && is_a_long_haul(&platform.motion)
}

fn rig_of(platform: &Platform, form: Form) -> Rig<'_> {
    match form {
        Form::Cart => {
            rig(platform).on(Way::Tramway(platform.size.x.min(6.0) as f32 / 2.0), -platform.size.y - 0.1)
        }
        _ if is_a_gondola(platform) => rig(platform).on(Way::Cableway, vehicles::GONDOLA_HEIGHT.into()),
        _ if is_hung(platform, form) => rig(platform).on(Way::Cableway, vehicles::CABLE_HEIGHT.into()),
        _ => rig(platform),
    }
}

/// From the middle of its top to where its drive holds it.
fn hub(platform: &Platform) -> Vector {
    Vector::NEG_Y * if platform.one_way { 0.1 } else { platform.size.y / 2.0 }
}

fn rig(platform: &Platform) -> Rig<'_> {
    Rig::new(&platform.motion, Load::Platform(hub(platform)))
}

fn deck_under(top: Vector, platform: &Platform) -> Rect {
    let top = to_view(top);
    let size = to_view(platform.size);
    Rect::new(top.x - size.x / 2.0, top.y - size.y, size.x, size.y)
}

/// A portcullis that fills `frame`. Its foot is blunt, since it does not kill.
fn gate(canvas: &mut Canvas, frame: Rect, palette: Palette) {
    let steel = IRON.mix(CREAM, 0.3);
    block(canvas, frame, 0.08, palette.ground.mix(palette.stone, 0.35));
    let bars = (frame.w / 0.33).round().clamp(2.0, 24.0);
    let pitch = frame.w / bars;
    for bar in 0..bars as u8 {
        let x = frame.x + (f32::from(bar) + 0.5) * pitch;
        canvas.stroke(&[vec2(x, frame.y), vec2(x, frame.bottom())], pitch * 0.45, steel);
    }
    let bays = frame.h.round().clamp(1.0, 40.0);
    let thickness = (frame.h * 0.12).min(0.22);
    for strap in 0..=bays as u8 {
        let y = frame.y + (frame.h - thickness) * f32::from(strap) / bays;
        block(canvas, Rect { y, h: thickness, ..frame }, 0.04, palette.timber.mix(palette.stone, 0.15));
        for x in [frame.x + pitch / 2.0, frame.right() - pitch / 2.0] {
            canvas.circle(vec2(x, y + thickness / 2.0), thickness * 0.2, INK);
        }
    }
}

/// A great door of planks that fills `frame`, with straps and braces of iron.
fn door(canvas: &mut Canvas, frame: Rect, palette: Palette) {
    let wood = palette.timber.mix(palette.ground, 0.3);
    block(canvas, frame, 0.08, wood);
    for (plank, x) in vehicles::bays(frame, 0.7).enumerate() {
        let tone = Dice::at(Vec2::X * plank as f32, 2).between(0.0, 0.3);
        canvas.stroke(
            &points([(x, frame.y), (x, frame.bottom())]),
            0.56,
            wood.mix(palette.timber, 0.3 + tone),
        );
    }
    let panels = (frame.h / 3.5).round().clamp(1.0, 40.0);
    let level = |strap: u8| frame.y + 0.2 + (frame.h - 0.4) * f32::from(strap) / panels;
    for panel in 0..panels as u8 {
        for [from, to] in [[panel, panel + 1], [panel + 1, panel]] {
            let brace = points([(frame.x + 0.25, level(from)), (frame.right() - 0.25, level(to))]);
            spar(canvas, &brace, 0.24, wood);
        }
    }
    for y in (0..=panels as u8).map(level) {
        block(canvas, Rect { y: y - 0.2, h: 0.4, ..frame }, 0.05, IRON.mix(CREAM, 0.15));
        vehicles::bays(frame, 0.7).for_each(|x| canvas.circle(vec2(x, y), 0.06, INK));
    }
}

/// A solid platform that fills `deck`, with a wheel that turns as it travels.
fn platform(canvas: &mut Canvas, deck: Rect, palette: Palette) {
    let top = deck.bottom();
    let middle = deck.center();
    block(
        canvas,
        deck,
        0.1,
        Paint::vertical((top, palette.timber), (deck.y, palette.timber.mix(palette.ground, 0.5))),
    );
    let planks = (deck.w / 0.6).round().clamp(1.0, 200.0);
    for joint in 1..planks as usize {
        let x = deck.x + deck.w * joint as f32 / planks;
        canvas.stroke(&points([(x, deck.y), (x, top)]), 0.03, INK.faded(0.4));
    }
    let lip = deck.h.min(0.3) / 2.0;
    let strap = deck.w.min(0.6) * 0.4;
    for x in [deck.x, deck.right() - strap] {
        canvas.rounded(Rect { x, w: strap, ..deck }, 0.08, IRON);
        canvas.circle(vec2(x + strap / 2.0, middle.y - lip / 3.0), 0.04, INK);
    }
    canvas.rounded(Rect { y: top - lip, h: lip, ..deck }, 0.07, palette.turf.mix(CREAM, 0.3));
    wheel(canvas, vec2(middle.x, middle.y - 0.08), (deck.w * 0.25).min(0.27), -(middle.x + middle.y) * 2.0);
}

/// The ruins' solid platform: a slab of masonry, borne up by the sign that glows on it.
fn drifting_stone(canvas: &mut Canvas, deck: Rect, palette: Palette, seconds: f32) {
    let Palette { stone, ground, turf, horizon, .. } = palette;
    let top = deck.bottom();
    let middle = deck.center() - Vec2::Y * deck.h.min(1.0) * 0.1;
    canvas.glow(vec2(middle.x, deck.y), deck.w.min(8.0) * 0.6, horizon.faded(0.35));
    block(canvas, deck, 0.14, ground);
    let columns = (deck.w / 1.5).round().clamp(1.0, 60.0);
    let rows = deck.h.round().clamp(1.0, 30.0);
    let size = deck.size() / vec2(columns, rows);
    for (column, row) in (0..=columns as u32).flat_map(|x| (0..rows as u32).map(move |y| (x, y))) {
        let start = (column as f32 - (row % 2) as f32 / 2.0) * size.x;
        let left = start.max(0.0);
        let right = (start + size.x).min(deck.w);
        let face = Rect::new(
            deck.x + left + 0.03,
            deck.y + row as f32 * size.y + 0.03,
            right - left - 0.06,
            size.y - 0.06,
        );
        if face.w > 0.1 && face.h > 0.0 {
            let light = Dice::at(vec2(column as f32, row as f32), 1).between(0.0, 0.2);
            canvas.rounded(face, 0.1, stone.mix(turf, light).mix(ground, (top - face.bottom()) * 0.2));
        }
    }
    let lip = deck.h.min(0.5) * 0.4;
    canvas.rounded(Rect { y: top - lip, h: lip, ..deck }, 0.08, turf);
    canvas.placed(middle, deck.h.min(deck.w).min(1.6) * 0.3, |canvas| {
        canvas.glow(Vec2::ZERO, 2.6, turf.faded(0.3 + (seconds * 2.0).sin() * 0.08));
        plate(canvas, &points([(0.0, 1.0), (0.7, 0.0), (0.0, -1.0), (-0.7, 0.0)]), turf.mix(CREAM, 0.6));
    });
}
