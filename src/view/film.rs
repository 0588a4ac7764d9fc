//! A level played and drawn with no window: what pictures, previews, tests and the benchmark are made from.

use macroquad::math::Vec2;

use super::{Canvas, Moment, Options, Scenery, Setting};
use crate::run::Course;
use crate::sim::{Events, Input, Props, World};

pub(crate) struct Film {
    course: Course,
    before: World,
    after: World,
    input: Input,
    props: Props,
    pub(super) scenery: Scenery,
    pub(super) options: Options<'static>,
    pub(super) canvas: Canvas,
}

impl Film {
    pub(crate) fn new(course: Course, screen: Vec2) -> Self {
        let Course { stage, tuning, .. } = &course;
        let world = course.start();
        Self {
            before: world,
            after: world,
            input: Input::NONE,
            props: Props::new(stage, tuning),
            scenery: Scenery::new(stage, Setting::of(&course), tuning, &world),
            options: Options {
                less_motion: false,
                high_contrast: false,
                text_size: 1.0,
                hud: true,
                control: &control_label,
            },
            canvas: Canvas::new(screen, 1.0),
            course,
        }
    }

    pub(crate) fn tick(&mut self, input: Input) {
        let Course { stage, tuning, .. } = &self.course;
        let mut events = Events::default();
        self.before = self.after;
        self.input = input;
        self.after.step(stage, tuning, input, &mut events);
        self.props.step(stage, tuning, &self.after);
        self.scenery.observe(&events, &self.after, stage);
    }

    /// Moves the camera and the effects on by `dt`, to `blend` of the way through the last tick.
    pub(crate) fn animate(&mut self, dt: f32, blend: f64) {
        let Course { stage, tuning, .. } = &self.course;
        let marker = self.after.rope_target(stage, tuning, self.input);
        let moment =
            Moment { before: &self.before, blend, marker, ..Moment::still(stage, tuning, &self.after) };
        self.scenery.update(dt, self.canvas.size(), &moment, &self.options);
    }

    /// Draws the last tick on a canvas of the film's own size.
    pub(super) fn draw_on(&self, canvas: &mut Canvas) {
        let Course { stage, tuning, .. } = &self.course;
        let moment = Moment { props: Some(&self.props), ..Moment::still(stage, tuning, &self.after) };
        self.scenery.draw(canvas, &moment, &self.options);
    }

    /// Draws the last tick.
    pub(crate) fn draw(&mut self) -> &Canvas {
        let mut canvas = std::mem::replace(&mut self.canvas, Canvas::picture(1.0));
        canvas.reset(canvas.size(), canvas.density());
        self.draw_on(&mut canvas);
        self.canvas = canvas;
        &self.canvas
    }
}

/// A picture belongs to no player, so its signs name the controls themselves.
fn control_label(control: &str) -> Option<String> {
    let label = match control {
        "left" => "←",
        "right" => "→",
        "up" => "↑",
        "down" => "↓",
        "jump" => "Jump",
        "long" => "Long jump",
        "glide" => "Glide",
        "rope" => "Rope",
        "respawn" => "Back to checkpoint",
        "retry" => "Retry",
        "pause" => "Pause",
        _ => return None,
    };
    Some(label.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vector;

    #[test]
    fn a_film_starts_where_its_replay_does() {
        let course = Course::for_tests("map = '''\nP.....\n######\n'''", &[]).starting_at(vector(4.5, 1.0));
        assert_eq!(Film::new(course, Vec2::splat(100.0)).after.position().x, 4.5);
    }
}
