//! The on-screen stick and buttons: where they are, and which fingers hold them.

use std::collections::BTreeMap;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::TouchPhase;

use super::Action;
use crate::run::save::Placement;

/// A thumb is blind: it takes a button from this many radii away.
const REACH: f32 = 1.3;
/// The share of the stick's radius at which it is fully over.
const FULL_TILT: f32 = 0.55;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Disc {
    pub(crate) centre: Vec2,
    pub(crate) radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TouchControl {
    Stick,
    Button(Action),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TouchLayout {
    pub(crate) stick: Disc,
    pub(crate) buttons: [(Action, Disc); 6],
    /// The height of the strip that an upright screen gives the thumbs, so that they hide none of the game.
    pub(crate) deck: f32,
    screen: Vec2,
}

impl Disc {
    pub(crate) fn holds(self, at: Vec2) -> bool {
        self.centre.distance(at) < self.radius
    }
}

impl TouchControl {
    pub(crate) const MOVABLE: [Self; 4] =
        [Self::Stick, Self::Button(Action::Jump), Self::Button(Action::Rope), Self::Button(Action::Glide)];
}

impl TouchLayout {
    /// As it is until the player changes it.
    pub(crate) fn on(screen: Vec2) -> Self {
        let scale = (screen.x / 620.0).min(1.1);
        let disc = |corner: Vec2, x: f32, y: f32, radius: f32| Disc {
            centre: corner + vec2(x, y) * scale,
            radius: radius * scale,
        };
        let small = |x: f32| Disc { centre: vec2(screen.x - x, 42.0), radius: 29.0 };
        Self {
            stick: disc(vec2(0.0, screen.y), 140.0, -135.0, 100.0),
            // Jump and rope are near enough for one thumb to hold both.
            buttons: [
                (Action::Jump, disc(screen, -92.0, -105.0, 64.0)),
                (Action::Rope, disc(screen, -232.0, -105.0, 64.0)),
                (Action::Glide, disc(screen, -122.0, -248.0, 50.0)),
                (Action::Pause, small(42.0)),
                (Action::Retry, small(118.0)),
                (Action::Respawn, small(194.0)),
            ],
            deck: if screen.x < screen.y { 320.0 * scale } else { 0.0 },
            screen,
        }
    }

    /// With the player's own placements, each kept whole on the screen.
    pub(crate) fn arranged(mut self, placements: &BTreeMap<String, Placement>) -> Self {
        for control in TouchControl::MOVABLE {
            let Some(placement) = placements.get(&self.key_of(control)) else { continue };
            let radius = self.disc(control).radius * placement.size as f32;
            let centre = vec2(placement.x as f32, placement.y as f32) * self.screen;
            let centre = centre.min(self.screen - radius).max(Vec2::splat(radius));
            *self.disc_mut(control) = Disc { centre, radius };
        }
        self
    }

    /// In units that are `factor` times as large, so that the controls stay as they are under the thumbs.
    pub(crate) fn in_larger_units(self, factor: f32) -> Self {
        let shrunk = |Disc { centre, radius }| Disc { centre: centre / factor, radius: radius / factor };
        Self {
            stick: shrunk(self.stick),
            buttons: self.buttons.map(|(action, disc)| (action, shrunk(disc))),
            deck: self.deck / factor,
            screen: self.screen / factor,
        }
    }

    /// Its name in the settings, for this way up.
    pub(crate) fn key_of(&self, control: TouchControl) -> String {
        let way_up = if self.screen.x < self.screen.y { "upright" } else { "sideways" };
        match control {
            TouchControl::Stick => format!("{way_up}_stick"),
            TouchControl::Button(action) => format!("{way_up}_{}", action.word()),
        }
    }

    /// What would leave it where it is, at its usual size.
    pub(crate) fn placement_of(&self, control: TouchControl) -> Placement {
        let share = self.disc(control).centre / self.screen;
        Placement { x: share.x.into(), y: share.y.into(), size: 1.0 }
    }

    pub(crate) fn disc(mut self, control: TouchControl) -> Disc {
        *self.disc_mut(control)
    }

    fn disc_mut(&mut self, control: TouchControl) -> &mut Disc {
        let button = self.buttons.iter_mut().find(|(action, _)| control == TouchControl::Button(*action));
        button.map_or(&mut self.stick, |(_, disc)| disc)
    }

    /// A thumb takes the stick from anywhere low on its side of the screen.
    fn is_near_the_stick(&self, at: Vec2) -> bool {
        let is_left = |place: Vec2| place.x < self.screen.x / 2.0;
        self.stick.holds(at) || (is_left(at) == is_left(self.stick.centre) && at.y > self.screen.y / 3.0)
    }

    /// The square round the stick and round each button.
    pub(crate) fn areas(&self) -> impl Iterator<Item = Rect> {
        let square = |Disc { centre, radius }| {
            Rect::new(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius)
        };
        self.buttons.iter().map(|(_, disc)| *disc).chain([self.stick]).map(square)
    }

    fn buttons_at(&self, at: Vec2) -> Vec<Action> {
        let reached = self.buttons.iter().filter(|(_, disc)| disc.centre.distance(at) < disc.radius * REACH);
        reached.map(|(action, _)| *action).collect()
    }
}

#[derive(Clone, Debug)]
enum FingerRole {
    /// How far over the stick is, y up.
    Stick(Vec2),
    Buttons(Vec<Action>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Fingers {
    down: Vec<(u64, FingerRole)>,
    /// Those that have been down since before a pause.
    carried: Vec<u64>,
}

impl Fingers {
    pub(super) fn touch(&mut self, finger: u64, phase: TouchPhase, at: Vec2, layout: &TouchLayout) {
        if phase != TouchPhase::Moved {
            self.carried.retain(|&carried| carried != finger);
        }
        let before =
            self.down.iter().position(|(id, _)| *id == finger).map(|index| self.down.remove(index).1);
        let tilt = (at - layout.stick.centre) * vec2(1.0, -1.0) / (layout.stick.radius * FULL_TILT);
        let stick = FingerRole::Stick(tilt.clamp_length_max(1.0));
        let mut under = layout.buttons_at(at);
        let grip = match (phase, before) {
            (TouchPhase::Started, _) if under.is_empty() && layout.is_near_the_stick(at) => stick,
            (TouchPhase::Started, _) => FingerRole::Buttons(under),
            (TouchPhase::Moved, Some(FingerRole::Stick(_))) => stick,
            (TouchPhase::Moved, Some(FingerRole::Buttons(held))) => {
                under.retain(|action| !matches!(action, Action::Pause | Action::Retry | Action::Respawn));
                // A thumb that drifts off into nothing must not drop the rope.
                FingerRole::Buttons(if under.is_empty() { held } else { under })
            }
            _ => return,
        };
        self.down.push((finger, grip));
    }

    pub(super) fn carry(&mut self) {
        self.carried = self.down.iter().map(|(finger, _)| *finger).collect();
    }

    pub(super) fn keep_carried(&mut self) {
        self.down.retain(|(finger, _)| self.carried.contains(finger));
    }

    pub(crate) fn hold(&self, action: Action) -> bool {
        self.down.iter().any(|(_, grip)| matches!(grip, FingerRole::Buttons(held) if held.contains(&action)))
    }

    pub(crate) fn stick(&self) -> Option<Vec2> {
        self.down
            .iter()
            .rev()
            .find_map(|(_, grip)| if let FingerRole::Stick(tilt) = grip { Some(*tilt) } else { None })
    }
}
