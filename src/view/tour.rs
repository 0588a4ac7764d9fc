//! A level seen through a small window, which drifts from the start past each checkpoint to the goal.

use macroquad::math::{Rect, Vec2};

use super::camera::UNDERSIDE;
use super::film::Film;
use super::motion::to_view;
use super::{Canvas, Framing};
use crate::math::sort_by;
use crate::run::Course;
use crate::run::clock::TickClock;
use crate::sim::{Input, World};

/// In tiles.
const VIEW_HEIGHT: f32 = 17.0;
/// In tiles a second.
const SPEED: f32 = 9.0;
/// A level with more checkpoints is toured only this far.
const MOST_STOPS: usize = 64;

pub(crate) struct Tour {
    film: Film,
    clock: TickClock,
    stops: Vec<Vec2>,
    level_size: Vec2,
    seconds: f32,
}

impl Tour {
    pub(crate) fn new(course: Course) -> Self {
        let stage = &course.stage;
        let mut stops = vec![to_view(World::new(stage, &course.tuning).position())];
        let mut left: Vec<Vec2> = stage.checkpoints.iter().map(|flag| to_view(flag.floor)).collect();
        while !left.is_empty() && stops.len() < MOST_STOPS {
            let last = stops[stops.len() - 1];
            sort_by(&mut left, |a, b| b.distance_squared(last).total_cmp(&a.distance_squared(last)));
            stops.extend(left.pop());
        }
        stops.extend(stage.goals.first().map(|goal| to_view(goal.floor)));
        let level_size = to_view(stage.size);
        let mut film = Film::new(course, Vec2::ONE);
        film.options.hud = false;
        Self { film, clock: TickClock::default(), stops, level_size, seconds: 0.0 }
    }

    /// Moves on by `dt`, and paints a window of `size` with `density` device pixels to its unit.
    pub(crate) fn update(&mut self, dt: f32, size: Vec2, density: f32) {
        self.seconds += dt;
        for _ in 0..self.clock.advance(dt.into(), 1.0) {
            self.film.tick(Input::NONE);
        }
        let half = size / size.y * VIEW_HEIGHT / 2.0;
        // The mean of the places just behind and ahead rounds off each turn.
        let eye = (-4..=4).map(|step| self.place(self.seconds + step as f32 * 0.2)).sum::<Vec2>() / 9.0;
        let centre = (eye + Vec2::Y * 3.0).min(self.level_size - half).max(half - Vec2::Y * UNDERSIDE);
        let centre =
            if self.level_size.x < half.x * 2.0 { centre.with_x(self.level_size.x / 2.0) } else { centre };
        self.film.canvas.reset(size, density);
        self.film.scenery.set_density(density);
        self.film.scenery.hold_camera(Some(Framing { centre, height: VIEW_HEIGHT }));
        self.film.animate(dt, self.clock.blend());
        self.film.draw();
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        canvas.placed(window.point(), 1.0, |canvas| canvas.inset(&self.film.canvas));
    }

    /// There and back for ever.
    fn place(&self, seconds: f32) -> Vec2 {
        let length: f32 = self.stops.array_windows().map(|[from, to]| from.distance(*to)).sum();
        let lap = (seconds.max(0.0) * SPEED).rem_euclid(2.0 * length.max(1.0));
        let mut left = lap.min(2.0 * length - lap).max(0.0);
        self.stops.iter().fold(self.stops[0], |at, &stop| {
            let reached = at.move_towards(stop, left);
            left = (left - at.distance(stop)).max(0.0);
            reached
        })
    }
}
