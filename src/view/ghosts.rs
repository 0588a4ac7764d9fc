//! Other runs, drawn see-through beside the player, each under its name.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::hero::{Hero, PlayerSnapshot};
use super::moment::TELEPORT;
use super::motion::{smoothstep, to_sim, to_view};
use super::palette::INK;
use super::{Canvas, TextStyle, Tint, Viewport};
use crate::math::Vector;
use crate::sim::Stance;
use crate::theme::HeroColours;

/// A name fades out as its ghost comes this near to the player, in tiles, so that it hides nothing.
const NAME_FADES: (f32, f32) = (1.0, 2.5);

/// Another run's player, at this moment.
#[derive(Clone, Debug)]
pub(crate) struct Ghost {
    pub(crate) name: String,
    pub(crate) colour: Color,
    pub(crate) position: Vector,
    pub(crate) velocity: Vector,
    pub(crate) stance: Stance,
    /// What its rope swings from.
    pub(crate) anchor: Option<Vector>,
}

#[derive(Default)]
pub(super) struct Ghosts {
    /// For the next update.
    pub(super) wanted: Vec<Ghost>,
    shown: Vec<(Ghost, Hero)>,
}

impl Ghost {
    /// `facing` is kept while it has no speed to face along.
    fn figure(&self, height: f32, facing: f32) -> PlayerSnapshot {
        PlayerSnapshot {
            feet: to_view(self.position),
            height,
            velocity: to_view(self.velocity),
            stance: self.stance,
            facing: if self.velocity.x.abs() > 0.5 { self.velocity.x.signum() as f32 } else { facing },
            slope: 0.0,
            hung_from: self.anchor.and_then(|anchor| to_view(anchor - self.position).try_normalize()),
            air_jump_left: true,
        }
    }
}

impl Ghosts {
    pub(super) fn update(&mut self, dt: f32, height: f32, colours: HeroColours) {
        let mut before = std::mem::take(&mut self.shown);
        for ghost in std::mem::take(&mut self.wanted) {
            let same =
                before.iter().position(|(old, _)| old.name == ghost.name && old.colour == ghost.colour);
            let last = same.map(|at| before.remove(at).1);
            let figure = ghost.figure(height, last.as_ref().map_or(1.0, |hero| hero.figure.facing));
            let follows = |hero: &Hero| {
                hero.figure.feet.distance(figure.feet) < TELEPORT as f32 + figure.velocity.length() * dt
            };
            let mut hero = last.filter(follows).unwrap_or_else(|| Hero::new(figure, colours));
            hero.update(dt, figure);
            self.shown.push((ghost, hero));
        }
    }

    pub(super) fn shown(&self) -> impl Iterator<Item = &Ghost> {
        self.shown.iter().map(|(ghost, _)| ghost)
    }

    /// In the level's own coordinates.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        for (ghost, hero) in &self.shown {
            hero.draw_as_ghost(canvas, ghost.anchor.map(to_view), ghost.colour);
        }
    }

    /// In window points. A name that would cover another goes above it.
    pub(super) fn draw_names(&self, canvas: &mut Canvas, viewport: Viewport, player: Vec2) {
        let size = (viewport.scale() * 0.36).clamp(11.0, 30.0);
        let mut taken: Vec<Rect> = Vec::new();
        for (ghost, hero) in self.shown.iter().filter(|(ghost, _)| ghost.stance != Stance::Dead) {
            let style = TextStyle::new(size, ghost.colour).centred();
            let extent = vec2(style.width(&ghost.name) + size, size * 1.5);
            let above = viewport.to_screen(to_sim(hero.figure.feet + Vec2::Y * (hero.figure.height + 0.45)));
            let mut plate = Rect::new(above.x - extent.x / 2.0, above.y - extent.y, extent.x, extent.y);
            if (0.0..viewport.screen.x).contains(&above.x) {
                plate.x = plate.x.min(viewport.screen.x - plate.w).max(0.0);
            }
            while let Some(other) = taken.iter().find(|other| other.overlaps(&plate)) {
                plate.y = other.y - plate.h - 2.0;
            }
            taken.push(plate);
            let opacity = smoothstep(NAME_FADES.0, NAME_FADES.1, hero.figure.middle().distance(player));
            canvas.faded(opacity, |canvas| {
                canvas.rounded(plate, plate.h / 2.0, INK.faded(0.7));
                canvas.text(&ghost.name, plate.center(), style);
            });
        }
    }
}
