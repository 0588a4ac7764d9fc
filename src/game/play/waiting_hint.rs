//! The words over a hero who came back above a pit, and hangs there until something is pressed.

use macroquad::math::{Rect, vec2};

use crate::math::Vector;
use crate::shell::screen::Screen;
use crate::shell::session::Session;
use crate::shell::ui::MARGIN;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, TextStyle, Tint};

const WORDS: &str = "Press jump or a direction";
const HEIGHT: f32 = 32.0;
const PADDING: f32 = 14.0;
/// Between the hero's head and the plate.
const GAP: f32 = 26.0;

pub(super) fn status(session: &Session) -> Option<(&'static str, String)> {
    session.world().is_waiting().then(|| ("hint", WORDS.to_owned()))
}

pub(super) fn draw(canvas: &mut Canvas, session: &Session, screen: Screen) {
    if !session.world().is_waiting() {
        return;
    }
    let style = TextStyle::new(17.0, CREAM).centred();
    let size = vec2(style.width(WORDS) + 2.0 * PADDING, HEIGHT);
    let head = session.hero_middle() + Vector::Y * session.course().tuning.half.y;
    let head = session.scenery.viewport().to_screen(head) / screen.scale;
    let corner = head - vec2(size.x / 2.0, GAP + HEIGHT);
    let corner = corner.min(screen.size - size - MARGIN).max(vec2(MARGIN, MARGIN));
    let plate = Rect::new(corner.x, corner.y, size.x, size.y);
    canvas.rounded(plate, 14.0, INK.faded(0.75));
    canvas.text(WORDS, plate.center(), style);
}
