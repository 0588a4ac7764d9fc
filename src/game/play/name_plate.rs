//! The level's name, shown for a moment as it starts.

use macroquad::math::{Rect, vec2};

use crate::shell::context::Context;
use crate::shell::screen::Screen;
use crate::shell::ui::{self, heading};
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, TextStyle, Tint};

const SHOWN_FOR: f32 = 2.6;
const FADE_TIME: f32 = 0.25;
const TEXT_SIZE: f32 = 36.0;
const HEIGHT: f32 = 74.0;
const PADDING: f32 = 30.0;
/// The hero and the marker soon move this far sideways.
const LEEWAY: f32 = 120.0;

#[derive(Default)]
pub(super) struct NamePlate {
    age: f32,
    plate: Rect,
    laid_out_for: Option<Screen>,
}

impl NamePlate {
    /// It appears where it hides none of `wanted`, and leaves early if any of that comes under it.
    pub(super) fn update(&mut self, name: &str, wanted: &[Rect], context: &Context) {
        if self.age >= SHOWN_FOR {
            return;
        }
        let screen = context.screen;
        let widest = (screen.size.x - 500.0).max(340.0);
        let width = TextStyle::new(TEXT_SIZE, CREAM).width(name).min(widest) + 2.0 * PADDING;
        let middle = screen.centred(vec2(width, HEIGHT));
        if self.age < FADE_TIME || self.laid_out_for != Some(screen) {
            let top = Rect { y: if screen.is_narrow() { 179.0 } else { 18.0 }, ..middle };
            let bottom = Rect { y: ui::lowest_edge(context) - HEIGHT, ..middle };
            let top_right = Rect { x: screen.size.x - middle.w - 18.0, ..top };
            let about_to_move = Vec::from_iter(wanted.iter().map(|&area| ui::inset(area, -LEEWAY, 0.0)));
            self.plate = ui::clearest(&[top, bottom, top_right], &[wanted, &about_to_move].concat());
            self.laid_out_for = Some(screen);
        } else if ui::hidden_by(self.plate, wanted) > 0.0 {
            self.age = self.age.max(SHOWN_FOR - FADE_TIME);
        }
        self.age += context.elapsed;
    }

    /// Where it stands, while it is on show.
    fn place(&self) -> Option<Rect> {
        (self.opacity() > 0.0).then_some(self.plate)
    }

    pub(super) fn status(&self) -> Option<(&'static str, String)> {
        let middle = self.place()?.center() * self.laid_out_for?.scale;
        Some(("name_at", format!("{:.0},{:.0}", middle.x, middle.y)))
    }

    fn opacity(&self) -> f32 {
        (self.age.min(SHOWN_FOR - self.age) / FADE_TIME).min(1.0)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, name: &str) {
        let Some(plate) = self.place() else { return };
        canvas.faded(self.opacity(), |canvas| {
            canvas.rounded(plate, 20.0, INK.faded(0.62));
            let room = plate.w - 2.0 * PADDING + 4.0;
            heading(canvas, name, vec2(plate.center().x, plate.y + 31.0), TEXT_SIZE, room);
        });
    }
}
