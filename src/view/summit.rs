//! The last picture: the hero turns the windlass, and hauls the sun up out of the clouds.

use macroquad::math::{Vec2, vec2};

use super::backdrop::rising_sun;
use super::hero::{Hero, PlayerSnapshot};
use super::motion::{smoothstep, to_view};
use super::terrain::{PaintPass, Terrain};
use super::{Backdrop, Canvas, Framing, Moment, Setting, Viewport, objects, rope};
use crate::config::Layers;
use crate::file::Source;
use crate::level::Level;
use crate::run::Course;
use crate::sim::{Stance, World};
use crate::theme::Theme;

/// The fewest tiles shown across and down.
const VIEW: Vec2 = vec2(9.0, 11.0);
/// From the hero's feet.
const AXLE: Vec2 = vec2(0.56, 0.7);
const CRANK: f32 = 0.19;
const TURNS: f32 = 7.55;
/// In screen heights from the top. The pulley hangs on the moon.
const PULLEY: f32 = 0.25;
const CLOUD_TOPS: f32 = 0.8;

pub(crate) struct Summit {
    course: Course,
    backdrop: Backdrop,
    terrain: Terrain,
    hero: Hero,
    viewport: Viewport,
    dawn: f32,
}

impl Summit {
    /// The hero is dressed as in `worn`.
    pub(crate) fn new(worn: &Theme) -> Self {
        let course = Level::parse(Source::new("summit.toml", include_str!("../../assets/summit.toml")))
            .and_then(|level| Course::new("summit", level, &Layers::default()))
            .expect("the built-in summit is a sound level");
        let setting = Setting::of(&course);
        let world = World::new(&course.stage, &course.tuning);
        let figure = Moment::still(&course.stage, &course.tuning, &world).figure();
        Self {
            backdrop: Backdrop::new(setting.clone()),
            terrain: Terrain::new(setting),
            hero: Hero::new(PlayerSnapshot { stance: Stance::Ground, ..figure }, worn.hero),
            viewport: Viewport { framing: Framing { centre: figure.feet, height: VIEW.y }, screen: VIEW },
            dawn: 0.0,
            course,
        }
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.course.theme
    }

    /// `hauled` runs from 0 to 1. The hero's feet are put `footing` of the way down the screen.
    pub(crate) fn update(&mut self, dt: f32, hauled: f32, screen: Vec2, footing: f32, density: f32) {
        self.dawn = smoothstep(0.0, 1.0, hauled);
        let figure = self.hero.figure;
        let aspect = screen.x / screen.y;
        let size = vec2(aspect, 1.0) * (VIEW.x / aspect).clamp(VIEW.y, VIEW.y * 3.0);
        let centre = figure.feet + vec2((size.x * 0.2).min(3.4), (footing - 0.5) * size.y);
        self.viewport = Viewport { framing: Framing { centre, height: size.y }, screen };
        self.terrain.prepare(&self.course.stage, self.viewport, self.viewport.scale() * density);
        self.hero.update(dt, figure);
        if hauled < 1.0 {
            self.hero.grip(figure.feet + self.handle());
        }
    }

    fn handle(&self) -> Vec2 {
        AXLE + Vec2::from_angle(-self.dawn * TURNS * std::f32::consts::TAU) * CRANK
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let screen = self.viewport.screen;
        let feet = self.hero.figure.feet;
        let timber = Setting::of(&self.course).palette().timber;
        self.backdrop.draw_at_dawn(canvas, vec2(seconds * 0.5, 16.0), seconds, self.dawn);
        let (sun, radius) = rising_sun(screen.x / screen.y, self.dawn);
        let in_tiles = |y: f32| to_view(self.viewport.to_world(vec2(sun.x, y) * screen.y));
        // The rope ends at the cloud tops until the sun has cleared them.
        let pulley = in_tiles(PULLEY);
        let hook = in_tiles((sun.y - radius).min(CLOUD_TOPS));
        canvas.transformed(self.viewport.transform(), |canvas| {
            rope::cord(canvas, &[hook, pulley]);
            rope::cord(
                canvas,
                &[feet + AXLE + (pulley - feet - AXLE).normalize_or_zero().perp() * 0.52, pulley],
            );
            canvas.placed(pulley, 1.0, |canvas| objects::ring(canvas, seconds));
            canvas.placed(hook, 0.55, |canvas| objects::ring(canvas, seconds));
            self.terrain.draw(canvas, &self.course.stage, PaintPass::GROUND);
            canvas.placed(feet, 1.0, |canvas| objects::windlass(canvas, AXLE, self.handle(), timber));
            self.hero.draw(canvas);
        });
    }
}
