//! The following camera. It moves once a tick and is drawn between its last two places, like the player, so
//! its path is the same at any frame rate.

mod viewport;

use macroquad::math::{Vec2, vec2};
pub(crate) use viewport::{Framing, Viewport};

use super::motion::{chase, lerp, smoothstep};
use crate::config::Config;
use crate::math::{Acceleration, DT};

const TICK: f32 = DT as f32;
/// How far below the map the view may reach, to show what a fall ends in.
pub(super) const UNDERSIDE: f32 = 1.5;
/// A narrow window shows more height rather than less width than this, in heights.
const LEAST_ASPECT: f32 = 1.1;
/// The share of the view's height by which its middle stands above the ground.
const HEADROOM: f32 = 0.13;
/// A jump moves the camera only once it rises by this share of the view's height.
const HOP: f32 = 0.21;
/// The speeds over which the view widens, in tiles a second.
const ZOOM_SPEEDS: (f32, f32) = (12.0, 30.0);
/// The room, in tiles, that is wanted round the player, the anchor and the landing.
const MARGIN: f32 = 2.5;
/// The room that is forced round the player and the anchor, however lazily the camera follows.
const LEAST_MARGIN: f32 = 0.75;

/// What the camera needs to know of the player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CameraTarget {
    pub(super) feet: Vec2,
    pub(super) velocity: Vec2,
    /// Standing, or sliding on a wall.
    pub(super) supported: bool,
    /// What the rope swings from.
    pub(super) anchor: Option<Vec2>,
    /// Where the present fall would end.
    pub(super) landing: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CameraSettings {
    view_height: f32,
    look_ahead: f32,
    zoom_out: f32,
    follow_rate: f32,
    /// What a fall is foreseen with.
    pub(super) gravity: Acceleration,
    /// The screen's width over its height.
    aspect: f32,
    /// The share of the width by which the player is kept right of the middle.
    shift: f32,
    level_size: Vec2,
}

impl CameraSettings {
    pub(super) fn new(config: &Config, screen: Vec2, level_size: Vec2, less_motion: bool) -> Self {
        let keys = &config.camera;
        let aspect = screen.x / screen.y;
        Self {
            view_height: keys.view_height as f32 * (LEAST_ASPECT / aspect).clamp(1.0, 3.0),
            look_ahead: keys.look_ahead as f32 * if less_motion { 0.5 } else { 1.0 },
            zoom_out: if less_motion { 0.0 } else { keys.zoom_out as f32 },
            follow_rate: keys.follow_rate as f32,
            gravity: config.world.gravity,
            aspect,
            shift: 0.0,
            level_size,
        }
    }

    pub(super) fn shifted(self, shift: f32) -> Self {
        Self { shift, ..self }
    }

    fn half(&self, height: f32) -> Vec2 {
        vec2(self.aspect, 1.0) * height / 2.0
    }

    /// `centre` moved so that the view stays on the map: centred if too narrow, at its foot if too low.
    fn on_the_map(&self, centre: Vec2, height: f32) -> Vec2 {
        let half = self.half(height);
        let size = self.level_size;
        let x = if half.x * 2.0 < size.x { centre.x.clamp(half.x, size.x - half.x) } else { size.x / 2.0 };
        vec2(x, centre.y.min(size.y - half.y).max(half.y - UNDERSIDE))
    }

    /// `centre` moved as little as shows `point` with `margin` to spare, where the map has that much room.
    fn including(&self, centre: Vec2, height: f32, point: Vec2, margin: f32) -> Vec2 {
        let low = (point - margin).max(vec2(0.0, -UNDERSIDE));
        let high = (point + margin).min(vec2(self.level_size.x, f32::MAX)).max(low);
        centre.max(high - self.half(height)).min(low + self.half(height))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    before: Framing,
    after: Framing,
    /// How far ahead of the player it looks.
    lead: Vec2,
    /// The height it treats as the ground, and holds through a hop.
    rest: f32,
}

impl Camera {
    /// Already settled on the target.
    pub(super) fn on(target: &CameraTarget, settings: &CameraSettings) -> Self {
        let start = Framing { centre: target.feet, height: settings.view_height };
        let mut camera = Self { before: start, after: start, lead: Vec2::ZERO, rest: target.feet.y };
        camera.after.height = camera.wanted_height(target, settings);
        camera.after.centre = camera.wanted_centre(target, settings);
        Self { before: camera.after, ..camera }
    }

    pub(super) fn framing(&self, blend: f32) -> Framing {
        self.before.lerp(self.after, blend)
    }

    pub(super) fn tick(&mut self, target: &CameraTarget, settings: &CameraSettings) {
        self.before = self.after;
        self.find_rest(target, settings);
        self.look_ahead(target, settings);

        let height = self.after.height;
        let wanted = self.wanted_height(target, settings);
        self.after.height = lerp(height, wanted, chase(if wanted > height { 3.0 } else { 0.8 }, TICK));
        let mut centre =
            self.after.centre.lerp(self.wanted_centre(target, settings), chase(settings.follow_rate, TICK));
        for sight in self.sights(target) {
            // A new one may lie off the screen: hurry to it, but do not jump.
            let showing = settings.including(centre, self.after.height, sight, LEAST_MARGIN * 2.0);
            centre += ((showing - centre) * chase(20.0, TICK)).clamp_length_max(30.0 * TICK);
        }
        centre =
            settings.including(centre, self.after.height, target.feet + Vec2::Y * 0.5, LEAST_MARGIN + 0.5);
        let kept = settings.on_the_map(centre, self.after.height);
        self.after.centre = vec2(kept.x, centre.y.max(self.after.height / 2.0 - UNDERSIDE));
    }

    /// What must be seen besides the player. A far landing is only leaned toward.
    fn sights(&self, target: &CameraTarget) -> impl Iterator<Item = Vec2> + use<> {
        let reach = vec2(1.0, 0.64) * self.after.height;
        let landing = target.landing.map(|at| at.clamp(target.feet - reach, target.feet + reach));
        landing.into_iter().chain(target.anchor)
    }

    fn find_rest(&mut self, target: &CameraTarget, settings: &CameraSettings) {
        let y = target.feet.y;
        self.rest = match target.anchor {
            // A swing is watched from a steady height, not ridden up and down.
            Some(anchor) if !target.supported => {
                let low_point = anchor.y - anchor.distance(target.feet);
                lerp(self.rest, lerp(low_point, anchor.y, 0.2), chase(3.0, TICK))
            }
            _ if target.supported => lerp(self.rest, y, chase(9.0, TICK)),
            _ if y < self.rest => lerp(self.rest, y, chase(14.0, TICK)),
            _ => self.rest.max(y - settings.view_height * HOP),
        };
    }

    fn look_ahead(&mut self, target: &CameraTarget, settings: &CameraSettings) {
        // Half a screen is ahead anyway, so only part of the travel need be led; the rest undoes the lag.
        let seconds = settings.look_ahead * 0.4 + (1.0 / settings.follow_rate).min(settings.look_ahead);
        let rise = target.feet.y - self.rest;
        let leaving = target.anchor.is_none() && (rise < -0.1 || rise >= settings.view_height * HOP - 0.01);
        let velocity = target.velocity * vec2(1.0, if leaving { 0.6 } else { 0.0 });
        let most = settings.half(self.after.height) * 0.75;
        self.lead = self.lead.lerp((velocity * seconds).clamp(-most, most), chase(2.2, TICK));
    }

    fn wanted_height(&self, target: &CameraTarget, settings: &CameraSettings) -> f32 {
        let speed = (target.velocity * vec2(1.0, 0.7)).length();
        // The rise and fall of a hop is no reason to zoom.
        let hopping = target.anchor.is_none()
            && (0.0..settings.view_height * HOP).contains(&(target.feet.y - self.rest));
        let speed = if hopping { target.velocity.x.abs() } else { speed };
        let zoomed = settings.view_height
            * (1.0 + settings.zoom_out * smoothstep(ZOOM_SPEEDS.0, ZOOM_SPEEDS.1, speed));

        target.anchor.map_or(zoomed, |anchor| (anchor.distance(target.feet) + MARGIN * 2.0).max(zoomed))
    }

    fn wanted_centre(&self, target: &CameraTarget, settings: &CameraSettings) -> Vec2 {
        let height = self.after.height;
        let ideal =
            vec2(target.feet.x - settings.shift * settings.aspect * height, self.rest + height * HEADROOM)
                + self.lead;
        // Later ones win where not all fit.
        (self.sights(target).chain([target.feet + Vec2::Y]))
            .fold(settings.on_the_map(ideal, height), |centre, point| {
                settings.including(centre, height, point, MARGIN)
            })
    }
}

#[cfg(test)]
mod tests;
