//! What moves a platform, a ring or a saw. The player cannot touch any of it, so it has no dark outline.

use macroquad::color::Color;
use macroquad::math::{Affine2, Vec2};

use super::emblem::{self, lamp};
use super::lines::{Station, arrowhead, chain, dashes, stations};
use super::parts::{IRON, beam, cog, plate, spar, track, tremble, wheel};
use super::{Scene, wheels};
use crate::math::{Bounds, Tiles, Vector};
use crate::sim::{Drive, Motion, ObjectRef, Windlass};
use crate::theme::PlatformStyle;
use crate::view::coil::coil;
use crate::view::motion::{points, to_view};
use crate::view::palette::{BRONZE, CREAM, GOLD, INK};
use crate::view::{Canvas, Paint, Tint};

/// A ring hangs this far under its crane's rail or its zip line.
const HANGER: f32 = 0.95;
/// A line is made fast this far beyond each end of its way.
const POST: Tiles = 0.6;
/// A way that follows a signal and runs this far across is a cableway, whose far end is out of sight.
const LONG_HAUL: Tiles = 30.0;

/// What a drive carries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Load {
    /// With the offset from the point that follows the path to where the drive holds it.
    Platform(Vector),
    Ring,
    Saw,
}

/// What a mover with no hub runs on.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Track,
    Girder,
    Cableway,
    Rack,
    /// With the distance that it runs on past each end.
    Tramway(f32),
}

pub(super) struct Rig<'a> {
    motion: &'a Motion,
    load: Load,
    way: Way,
    /// From the mover's point to the line that is drawn.
    offset: Vector,
}

impl<'a> Rig<'a> {
    pub(super) fn new(motion: &'a Motion, load: Load) -> Self {
        let is_hung = matches!(motion.drive, Drive::Touch | Drive::Weight) && motion.centre.is_none();
        let offset = match load {
            Load::Platform(offset) => offset,
            Load::Ring if is_hung => Vector::Y * f64::from(HANGER),
            Load::Ring | Load::Saw => Vector::ZERO,
        };
        let way = match motion.drive {
            Drive::Still | Drive::Clock => Way::Track,
            Drive::Touch => Way::Girder,
            Drive::Weight => Way::Cableway,
            Drive::Signal(_) if is_a_long_haul(motion) => Way::Cableway,
            Drive::Signal(_) => Way::Rack,
        };
        Self { motion, load, way, offset }
    }

    /// The same, on another way that is `height` above the mover's point.
    pub(super) fn on(self, way: Way, height: Tiles) -> Self {
        Self { way, offset: Vector::Y * height, ..self }
    }

    /// Where a signal's wire ends: at the hub, at the start of a long haul, or else at the far end of the way.
    pub(super) fn terminal(&self) -> Option<Vector> {
        let track = &self.motion.track;
        let end = if is_a_long_haul(self.motion) { track.first() } else { track.last() };
        Some(self.motion.centre.or(end.copied())? + self.offset)
    }

    /// The points of it that something must hold up.
    pub(super) fn fixings(&self) -> Vec<Vector> {
        let ends = match (self.motion.centre, self.way, &self.motion.track[..]) {
            (_, _, [] | [_]) | (None, Way::Track | Way::Rack | Way::Tramway(_), _) => Vec::new(),
            (Some(hub), ..) => vec![hub],
            (None, Way::Girder | Way::Cableway, track @ [first, second, ..]) => {
                let beyond = |end: Vector, inner: Vector| end + (end - inner).normalize_or_zero() * POST;
                vec![beyond(*first, *second), beyond(track[track.len() - 1], track[track.len() - 2])]
            }
        };
        // An upright line hangs from its top alone.
        let is_hanging = |end: &&Vector| ends.iter().any(|other| other.x == end.x && other.y > end.y);
        ends.iter().filter(|end| !is_hanging(end)).map(|&end| end + self.offset).collect()
    }

    /// The track, or the hub and arm.
    pub(super) fn draw_way(&self, canvas: &mut Canvas, scene: &Scene) {
        let way: Vec<Vec2> = self.motion.track.iter().map(|&point| to_view(point + self.offset)).collect();
        if way.len() < 2 {
            return;
        }
        let is_a_copy = self.is_a_copy(scene);
        match (self.motion.centre.map(|centre| to_view(centre + self.offset)), self.way) {
            (Some(hub), _) if self.motion.is_closed() => self.mill(canvas, hub, &way, is_a_copy, scene),
            (Some(hub), _) => self.pendulum(canvas, hub, &way, scene),
            (None, Way::Track) => track(canvas, &way, scene.palette),
            (None, Way::Girder) => rail(canvas, &way, scene),
            (None, Way::Cableway) => cable(canvas, &way, scene),
            (None, Way::Rack) => rack(canvas, &way, scene),
            (None, Way::Tramway(overrun)) => tramway(canvas, way.clone(), overrun, scene),
        }
        let arrows = |canvas: &mut Canvas, pitch: f32, speed: f32, size: f32, colour: Color| {
            let lead = (scene.seconds * speed).rem_euclid(pitch) + pitch / 2.0;
            stations(&way, pitch, lead, scene.view)
                .for_each(|station| arrowhead(canvas, station, size, colour));
        };
        match self.motion.drive {
            _ if is_a_copy || self.windlass(scene).is_some() => {}
            Drive::Touch if matches!(self.way, Way::Cableway | Way::Tramway(_)) => {
                arrows(canvas, 3.0, 3.0, 0.6, scene.palette.accent);
            }
            Drive::Touch => arrows(canvas, 1.5, 3.0, 0.75, scene.palette.accent),
            Drive::Signal(_) if matches!(self.way, Way::Cableway) => {}
            Drive::Signal(signal) => arrows(canvas, 2.0, 0.0, 0.55, emblem::colour(signal)),
            Drive::Clock if self.motion.is_closed() => arrows(canvas, 3.0, 0.0, 0.55, CREAM),
            Drive::Still | Drive::Clock | Drive::Weight => {}
        }
    }

    /// What travels with a ring or a saw: a carriage, a pulley or its signal's lamp.
    pub(super) fn draw_carrier(&self, canvas: &mut Canvas, scene: &Scene) {
        let at = self.place(scene);
        let is_hung = self.offset != Vector::ZERO;
        if is_hung {
            beam(canvas, at, at - Vec2::Y * (HANGER - 0.42), 0.09, IRON.mix(CREAM, 0.3));
        }
        match self.motion.drive {
            Drive::Touch if is_hung => self.carriage(canvas, at, scene),
            Drive::Weight => {
                let axle = at + Vec2::Y * 0.3;
                wheel(canvas, axle, 0.36, -(at.x + at.y) * 3.0);
                canvas.ring(axle, 0.32, 0.09, GOLD);
                beam(canvas, axle, at - Vec2::Y * 0.22, 0.1, IRON.mix(CREAM, 0.6));
            }
            Drive::Signal(signal) if self.load == Load::Ring => {
                lamp(canvas, at + Vec2::Y * 0.72, 0.42, signal, scene);
            }
            _ => {}
        }
    }

    /// A wedge that points the way it will bolt, and quivers until it does.
    pub(super) fn carriage(&self, canvas: &mut Canvas, at: Vec2, scene: &Scene) {
        let is_cocked = self.motion.share(&scene.now) == 0.0;
        let quiver = tremble(scene.seconds, if is_cocked { 0.018 } else { 0.0 });
        let along = self.heading(scene);
        canvas.transformed(Affine2::from_cols(along, along.perp(), at + quiver), |canvas| {
            let body = points([(-0.55, -0.27), (0.35, -0.27), (0.68, 0.0), (0.35, 0.27), (-0.55, 0.27)]);
            plate(canvas, &body, scene.palette.accent);
            for x in [-0.22, 0.14] {
                canvas.stroke(&points([(x - 0.1, -0.17), (x + 0.1, 0.0), (x - 0.1, 0.17)]), 0.1, INK);
            }
        });
    }

    fn place(&self, scene: &Scene) -> Vec2 {
        to_view(self.motion.place(&scene.now) + self.offset)
    }

    /// The way that the nearest leg of its track runs.
    fn heading(&self, scene: &Scene) -> Vec2 {
        let place = self.motion.place(&scene.now);
        let detour =
            |leg: &[Vector]| leg[0].distance(place) + place.distance(leg[1]) - leg[0].distance(leg[1]);
        let legs = self.motion.track.windows(2).filter(|leg| leg[0] != leg[1]);
        let nearest = legs.min_by(|a, b| detour(a).total_cmp(&detour(b)));
        nearest.map_or(Vec2::X, |leg| to_view(leg[1] - leg[0]).normalize_or(Vec2::X))
    }

    /// Whether the object before it has already drawn the same circle.
    fn is_a_copy(&self, scene: &Scene) -> bool {
        let earlier = match scene.name {
            ObjectRef::Platform(index) => index.checked_sub(1).map(ObjectRef::Platform),
            ObjectRef::Ring(index) => index.checked_sub(1).map(ObjectRef::Ring),
            ObjectRef::Saw(index) => index.checked_sub(1).map(ObjectRef::Saw),
            _ => None,
        };
        let circle = |motion: &Motion| {
            let centre = motion.centre.filter(|_| motion.is_closed())?;
            Some((centre, centre.distance(motion.track[0]) as f32))
        };
        let earlier = earlier.and_then(|name| circle(scene.stage.find(name)?.motion()?));
        earlier.is_some() && earlier == circle(self.motion)
    }

    /// One arm of a wheel. A ring's has a sail, a platform's is braced, and a saw's is iron.
    fn mill(&self, canvas: &mut Canvas, hub: Vec2, way: &[Vec2], is_a_copy: bool, scene: &Scene) {
        let carries_stones =
            matches!(self.load, Load::Platform(_)) && scene.theme.platform == PlatformStyle::DriftingStone;
        let wood =
            if carries_stones { BRONZE.mix(GOLD, 0.35).mix(scene.palette.haze, 0.45) } else { timber(scene) };
        let arm = self.place(scene) - hub;
        let length = arm.length();
        let along = arm.normalize_or(Vec2::X);
        let trailing = along.perp() * -(way[0] - hub).perp_dot(way[1] - hub).signum();
        let stout = wheels::stoutness(length);
        let windlass = self.windlass(scene);
        if !is_a_copy && !matches!(self.load, Load::Platform(_)) {
            dashes(canvas, way, CREAM.faded(0.35), scene.view);
        }
        canvas.transformed(Affine2::from_cols(along, trailing, hub), |canvas| match self.load {
            Load::Ring => {
                wheels::sail(canvas, length, wood);
                spar(canvas, &[Vec2::X * -0.6, Vec2::X * (length - 0.4)], 0.16 * stout, wood);
            }
            Load::Platform(_) => {
                match windlass {
                    _ if is_a_copy => {}
                    Some(windlass) => {
                        wheels::great_wheel(canvas, length, windlass.wound(&scene.now) as f32, scene.palette)
                    }
                    None => wheels::rim(canvas, length, wood),
                }
                // The player swings in front of a great wheel's many spokes, so they stand further back.
                let distance = if windlass.is_some() { 0.35 } else { 0.0 };
                wheels::braced_arm(canvas, length, wood.mix(scene.palette.haze, distance));
            }
            Load::Saw => spar(canvas, &[Vec2::X * -0.6, Vec2::X * length], 0.18 * stout, iron(scene)),
        });
        cog(canvas, hub, (length * 0.3).min(0.55) * stout, along.y.atan2(along.x), iron(scene));
        canvas.circle(hub, 0.16 * stout, iron(scene).mix(INK, 0.6));
    }

    /// The one whose axle is this wheel's own.
    pub(super) fn windlass<'s>(&self, scene: &Scene<'s>) -> Option<&'s Windlass> {
        let centre = self.motion.centre.filter(|_| matches!(self.motion.drive, Drive::Signal(_)))?;
        scene.stage.windlasses.iter().find(|windlass| windlass.axle.distance(centre) < 0.5)
    }

    fn pendulum(&self, canvas: &mut Canvas, hub: Vec2, way: &[Vec2], scene: &Scene) {
        let at = self.place(scene);
        let metal = iron(scene);
        dashes(canvas, way, CREAM.faded(0.45), scene.view);
        for end in [way[0], way[way.len() - 1]] {
            let tick = (end - hub).normalize_or_zero() * 0.22;
            canvas.line(end - tick, end + tick, 0.08, CREAM.faded(0.6));
        }
        if self.load == Load::Ring {
            let eye = at + (hub - at).normalize_or_zero() * 0.4;
            chain(canvas, &[hub, eye], 0.0, metal.mix(CREAM, 0.25), scene.view);
        } else {
            spar(canvas, &[hub, at], 0.16, metal);
        }
        canvas.placed(hub, 1.0, |canvas| {
            let bracket = points([(-0.45, 0.4), (-0.16, -0.14), (0.16, -0.14), (0.45, 0.4)]);
            canvas.outline(&bracket, 0.07, metal.mix(INK, 0.6));
            canvas.convex(&bracket, metal);
            spar(canvas, &points([(-0.7, 0.42), (0.7, 0.42)]), 0.2, timber(scene));
            canvas.circle(Vec2::ZERO, 0.1, metal.mix(INK, 0.6));
        });
    }
}

/// The box of the way that a mover's point goes.
pub(super) fn extent(motion: &Motion) -> Bounds {
    Bounds::enclosing(motion.track.iter().copied())
}

pub(super) fn is_a_long_haul(motion: &Motion) -> bool {
    matches!(motion.drive, Drive::Signal(_))
        && motion.centre.is_none()
        && extent(motion).size().x >= LONG_HAUL
}

/// Wood and iron take on the air's colour, which sets them back from what can be touched.
fn timber(scene: &Scene) -> Color {
    scene.palette.timber.mix(scene.palette.haze, 0.25)
}

fn iron(scene: &Scene) -> Color {
    IRON.mix(scene.palette.haze, 0.15)
}

/// A crane's girder, with a spring at its start and a buffer at its end.
fn rail(canvas: &mut Canvas, way: &[Vec2], scene: &Scene) {
    let metal = iron(scene);
    canvas.stroke(way, 0.34, metal.mix(INK, 0.55));
    canvas.stroke(way, 0.27, metal);
    canvas.stroke(way, 0.15, metal.mix(INK, 0.55));
    let start = way[0];
    let end = way[way.len() - 1];
    let back = (start - way[1]).normalize_or_zero();
    let onward = (end - way[way.len() - 2]).normalize_or_zero();
    coil(canvas, |share| start + back * (0.6 + share * 0.7), 4, 0.22, 0.06, metal.mix(CREAM, 0.6));
    spar(canvas, &[end, end + onward * 0.75], 0.27, metal);
    for (at, along) in [(start + back * 1.35, back), (end + onward * 0.8, onward)] {
        spar(canvas, &[at - along.perp() * 0.42, at + along.perp() * 0.42], 0.22, timber(scene));
    }
}

/// A zip line, made fast to a post at each end.
fn cable(canvas: &mut Canvas, way: &[Vec2], scene: &Scene) {
    let steel = iron(scene).mix(CREAM, 0.55);
    for (end, inner) in [(way[0], way[1]), (way[way.len() - 1], way[way.len() - 2])] {
        let post = end + (end - inner).normalize_or_zero() * POST as f32;
        spar(canvas, &[end, post], 0.06, steel);
        spar(canvas, &[post - Vec2::Y * 0.5, post + Vec2::Y * 0.5], 0.24, timber(scene));
        canvas.line(post - Vec2::X * 0.12, post + Vec2::X * 0.12, 0.14, steel);
    }
    canvas.stroke(way, 0.16, steel.mix(INK, 0.8));
    canvas.stroke(way, 0.07, steel);
}

fn rack(canvas: &mut Canvas, way: &[Vec2], scene: &Scene) {
    let metal = iron(scene).mix(INK, 0.15);
    for Station { at, along } in stations(way, 0.3, 0.0, scene.view) {
        canvas.stroke(&[at - along.perp() * 0.16, at + along.perp() * 0.16], 0.13, metal);
    }
    spar(canvas, way, 0.1, metal);
}

/// A rail on sleepers, whose trestles fade into the air below.
fn tramway(canvas: &mut Canvas, mut way: Vec<Vec2>, overrun: f32, scene: &Scene) {
    way.insert(0, way[0] - Vec2::X * overrun.copysign(way[1].x - way[0].x));
    let end = way[way.len() - 1];
    way.push(end + Vec2::X * overrun.copysign(end.x - way[way.len() - 2].x));
    let way = &way[..];
    let wood = timber(scene).mix(scene.palette.ground, 0.4);
    for Station { at, along } in stations(way, 3.0, 0.0, scene.view) {
        for (aside, drop, width) in [(0.0, 3.2, 0.22), (-1.2, 1.3, 0.1), (1.2, 1.3, 0.1)] {
            let leg = [at + along * aside, at - Vec2::Y * drop];
            canvas.stroke(&leg, width, Paint::vertical((at.y, wood), (at.y - 3.2, wood.faded(0.0))));
        }
    }
    for Station { at, along } in stations(way, 0.6, 0.0, scene.view) {
        let sleeper = at - Vec2::Y * 0.12;
        canvas.stroke(&[sleeper - along * 0.14, sleeper + along * 0.14], 0.14, wood);
    }
    spar(canvas, way, 0.08, iron(scene));
}
