//! The level's objects: finds those in view, and hands each to its painter.

mod machines;
mod markers;
mod wind;

pub(super) use machines::windlass;
use macroquad::math::{Affine2, Rect, Vec2};
pub(super) use markers::ring;

use super::moment::Moment;
use super::motion::{ease_out, smoothstep, to_view};
use super::palette::{Palette, Setting};
use super::sign::{Bubble, ControlNames};
use super::terrain::board;
use super::{Canvas, Viewport};
use crate::level::Tile;
use crate::math::{Bounds, Seconds, Vector, vector};
use crate::sim::{Event, Hopper, Stage, Thing};
use crate::theme::PlatformStyle;

/// How far an object's art and glow may reach beyond what the simulation knows of it, in tiles.
const OVERHANG: f64 = 3.5;
/// In view at once. A thousand, one over another, would be a gigabyte of triangles.
const MOST_WINDS: usize = 64;
/// An age at which every flourish is over.
const LONG_AGO: f32 = 60.0;
/// A sign's words appear between these distances from the player, in tiles.
const READING_DISTANCES: (f32, f32) = (8.0, 6.5);
/// A prop of at least this mass is drawn as iron.
const HEAVY: f64 = 5.0;

pub(super) struct Objects {
    platform_style: PlatformStyle,
    palette: Palette,
    view: Bounds,
    /// In the order they are drawn.
    seen: Vec<Thing>,
    /// Where the last pad or launcher to throw the player stands.
    thrower: Vector,
    since_thrown: f32,
    since_checkpoint: f32,
    since_finish: f32,
}

impl Objects {
    pub(super) fn new(setting: Setting) -> Self {
        Self {
            platform_style: setting.platform_style(),
            palette: setting.palette(),
            view: Bounds::around(Vector::ZERO, Vector::ZERO),
            seen: Vec::new(),
            thrower: Vector::ZERO,
            since_thrown: LONG_AGO,
            since_checkpoint: LONG_AGO,
            since_finish: LONG_AGO,
        }
    }

    pub(super) fn react(&mut self, event: Event) {
        match event {
            Event::Launched { from } => (self.thrower, self.since_thrown) = (from, 0.0),
            Event::Checkpoint { .. } => self.since_checkpoint = 0.0,
            Event::Finished => self.since_finish = 0.0,
            _ => {}
        }
    }

    pub(super) fn update(&mut self, dt: f32, stage: &Stage, view: Bounds) {
        for age in [&mut self.since_thrown, &mut self.since_checkpoint, &mut self.since_finish] {
            *age += dt;
        }
        self.view = view.grown(Vector::splat(OVERHANG));
        self.seen.clear();
        stage.things_meeting(self.view, |thing| self.seen.push(thing));
        self.seen.sort_unstable_by_key(|&thing| depth(thing));
        let winds = self.seen.partition_point(|thing| matches!(thing, Thing::Wind(_)));
        self.seen.drain(winds.min(MOST_WINDS)..winds);
    }

    pub(super) fn draw_behind_terrain(&self, canvas: &mut Canvas, moment: &Moment, seconds: f32) {
        let (stage, palette) = (moment.stage, self.palette);
        for &thing in &self.seen {
            match thing {
                Thing::Wind(i) => {
                    let wind = stage.winds[i];
                    wind::draw(
                        canvas,
                        rect(wind.area.bounds()),
                        to_view(wind.velocity),
                        rect(self.view),
                        seconds,
                    );
                }
                Thing::Platform(i) => {
                    let platform = &stage.platforms[i];
                    let hub = Vector::Y * if platform.one_way { 0.1 } else { platform.size.y / 2.0 };
                    let path: Vec<Vec2> = platform.path.iter().map(|&top| to_view(top - hub)).collect();
                    machines::track(canvas, &path, palette);
                }
                Thing::Sign(i) => canvas.placed(to_view(stage.signs[i].at), 1.0, markers::signpost),
                Thing::Checkpoint(i) => {
                    let hoisted =
                        (moment.after.checkpoint == Some(i as u16)).then_some(self.since_checkpoint);
                    canvas.placed(to_view(stage.checkpoints[i]), 1.0, |canvas| {
                        markers::checkpoint(canvas, hoisted, palette, seconds);
                    });
                }
                Thing::Goal(i) => self.draw_goal(canvas, stage, stage.goals[i], seconds),
                _ => {}
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, moment: &Moment, seconds: f32) {
        let (stage, gravity) = (moment.stage, moment.tuning.world.gravity);
        let fired = |at: Vector| if at == self.thrower { self.since_thrown } else { LONG_AGO };
        for &thing in &self.seen {
            match thing {
                Thing::Platform(i) => {
                    let platform = &stage.platforms[i];
                    let (top, size) = (to_view(platform.top_at(moment.seconds())), to_view(platform.size));
                    if platform.one_way {
                        board(canvas, top, size.x, [true; 2], self.palette);
                    } else {
                        let deck = Rect::new(top.x - size.x / 2.0, top.y - size.y, size.x, size.y);
                        match self.platform_style {
                            PlatformStyle::DriftingStone => {
                                machines::drifting_stone(canvas, deck, self.palette, seconds)
                            }
                            PlatformStyle::Deck => machines::platform(canvas, deck, self.palette),
                        }
                    }
                }
                Thing::Pad(i) => {
                    let pad = stage.pads[i];
                    // A parabola leaves the ground at a slope of four heights to a length.
                    let aim = to_view(vector(pad.length, pad.height * 4.0)).normalize_or(Vec2::Y);
                    canvas.placed(to_view(pad.at), 1.0, |canvas| {
                        machines::pad(canvas, aim, fired(pad.at), seconds)
                    });
                }
                Thing::Launcher(i) => {
                    let (at, to, speed) =
                        (stage.launchers[i].at, stage.launchers[i].to, stage.launchers[i].speed);
                    let drop = gravity * (at.distance(to) / speed).powi(2) / 2.0;
                    let aim = to_view(to - at + Vector::Y * drop).normalize_or(Vec2::Y);
                    canvas.placed(to_view(at), 1.0, |canvas| {
                        machines::launcher(canvas, aim, fired(at), seconds)
                    });
                }
                Thing::Ring(i) => {
                    canvas.placed(to_view(stage.rings[i]), 1.0, |canvas| markers::ring(canvas, seconds));
                }
                Thing::Collectible(i) if !moment.after.collected.has(i) => {
                    // A row of them bobs as a wave.
                    let at = to_view(stage.collectibles[i]);
                    canvas.placed(at, 1.0, |canvas| markers::star(canvas, seconds - at.x * 0.2));
                }
                Thing::Hopper(i) => draw_hopper(canvas, &stage.hoppers[i], moment, seconds),
                _ => {}
            }
        }
        for prop in
            moment.props.iter().flat_map(|props| props.poses()).filter(|prop| self.view.holds(prop.centre))
        {
            let (size, angle) = (to_view(prop.half * 2.0), prop.angle.to_radians() as f32);
            canvas.transformed(
                Affine2::from_scale_angle_translation(size, angle, to_view(prop.centre)),
                |canvas| {
                    machines::loose_crate(canvas, prop.mass >= HEAVY);
                },
            );
        }
    }

    /// Of a block of goal tiles, only the bottom-left one gets the bell.
    fn draw_goal(&self, canvas: &mut Canvas, stage: &Stage, floor: Vector, seconds: f32) {
        let (x, y) = (floor.x as i32, floor.y as i32);
        let first = [(x - 1, y), (x, y - 1)].into_iter().all(|(x, y)| stage.map.tile(x, y) != Tile::Goal);
        canvas.placed(to_view(floor), 1.0, |canvas| {
            if first {
                markers::goal(canvas, self.since_finish, self.palette, seconds);
            } else {
                markers::goal_light(canvas, seconds);
            }
        });
    }

    /// The words of the sign nearest the player, in the screen's own points.
    pub(super) fn sign_bubble(
        &self,
        stage: &Stage,
        viewport: Viewport,
        player: Vec2,
        names: ControlNames,
    ) -> Option<Bubble> {
        let mut near: Vec<_> = (self.seen.iter())
            .filter_map(|thing| if let Thing::Sign(i) = *thing { Some(&stage.signs[i]) } else { None })
            .map(|sign| (to_view(sign.at).distance(player), sign))
            .collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        let &(distance, sign) = near.first()?;
        // It fades out half-way to the next sign, so that two bubbles never overlap.
        let lead = near.get(1).map_or(1.0, |next| smoothstep(0.0, 1.0, next.0 - distance));
        let shown = smoothstep(READING_DISTANCES.0, READING_DISTANCES.1, distance) * lead;
        if shown <= 0.0 {
            return None;
        }
        let tip = viewport.to_screen(sign.at + Vector::Y * f64::from(1.2 + 0.3 * ease_out(shown)));
        Bubble::new(&sign.text, tip, viewport.screen, shown, names)
    }
}

fn draw_hopper(canvas: &mut Canvas, hopper: &Hopper, moment: &Moment, seconds: f32) {
    const GLANCE: Seconds = 0.06;
    let feet = |offset: Seconds| to_view(hopper.feet_at((moment.seconds() + offset).max(0.0), moment.tuning));
    let (earlier, now, later) = (feet(-GLANCE), feet(0.0), feet(GLANCE));
    // Its path bends upward only where it meets the ground.
    let bounce = (earlier.y + later.y - now.y * 2.0).clamp(0.0, 1.0);
    let stretch = 1.0 + ((later.y - earlier.y).abs() * 0.1).min(0.15) - bounce * 0.3;
    let middle = now + Vec2::Y * Hopper::HALF.y as f32 * stretch.min(1.0);
    canvas
        .placed(middle, 1.0, |canvas| machines::hopper(canvas, stretch, (later.x - now.x).signum(), seconds));
}

/// From back to front.
fn depth(thing: Thing) -> (u8, usize) {
    match thing {
        Thing::Wind(i) => (0, i),
        Thing::Platform(i) => (1, i),
        Thing::Goal(i) => (2, i),
        Thing::Checkpoint(i) => (3, i),
        Thing::Sign(i) => (4, i),
        Thing::Spikes(i) => (5, i),
        Thing::Pad(i) => (6, i),
        Thing::Launcher(i) => (7, i),
        Thing::Ring(i) => (8, i),
        Thing::Collectible(i) => (9, i),
        Thing::Hopper(i) => (10, i),
    }
}

fn rect(bounds: Bounds) -> Rect {
    let (corner, Vec2 { x: w, y: h }) = (to_view(bounds.min), to_view(bounds.size()));
    Rect::new(corner.x, corner.y, w, h)
}
