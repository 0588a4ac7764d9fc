//! Tells the player what to press, on the device that they are holding.

use macroquad::math::{Rect, Vec2, vec2};

use super::{MARGIN, Widget, control_cap};
use crate::shell::input::{Device, Inputs, Nav};
use crate::shell::screen::Screen;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, TextStyle, Tint, icons};

const CAP: f32 = 24.0;

/// Controls and what they do, in a line along the bottom. One with no meaning shares that of the next.
pub(crate) fn hint_row(canvas: &mut Canvas, screen: Screen, hints: &[(&str, &str)], device: Device) {
    let style = TextStyle::new(17.0, CREAM);
    let span = |(label, meaning): &(&str, &str)| {
        icons::key_cap_width(label, CAP) + if meaning.is_empty() { 3.0 } else { style.width(meaning) + 30.0 }
    };
    let total = hints.iter().map(span).sum::<f32>() - 22.0;
    canvas.placed(
        vec2(screen.size.x / 2.0, screen.size.y - 28.0),
        (screen.size.x / (total + 50.0)).min(1.0),
        |canvas| {
            canvas.rounded(Rect::new(-total / 2.0 - 14.0, -19.0, total + 28.0, 38.0), 19.0, INK.faded(0.72));
            let mut x = -total / 2.0;
            for hint in hints {
                let cap = control_cap(canvas, vec2(x, 0.0), CAP, hint.0, device);
                canvas.text(hint.1, vec2(x + cap + 8.0, 0.0), style);
                x += span(hint);
            }
        },
    );
}

/// What surrounds a menu: a way back for the mouse and for a finger, and hints for the rest.
#[derive(Clone, Copy)]
pub(crate) struct Chrome {
    /// What confirming does.
    pub(crate) confirm: &'static str,
    /// What going back does, if it does anything.
    pub(crate) back: Option<&'static str>,
}

impl Chrome {
    const BACK_BUTTON: Vec2 = vec2(MARGIN + 18.0, MARGIN + 18.0);

    pub(crate) fn is_on_back_button(at: Vec2) -> bool {
        at.distance(Self::BACK_BUTTON) < 38.0
    }

    /// Turns a click on the back button into going back.
    pub(crate) fn update(self, inputs: &mut Inputs) {
        for nav in &mut inputs.frame.navs {
            let on_button = Self::is_on_back_button;
            if matches!(*nav, Nav::Click { from, to } if self.back.is_some() && on_button(from) && on_button(to))
            {
                *nav = Nav::Back;
            }
        }
    }

    pub(crate) fn draw_back_button(self, canvas: &mut Canvas, device: Device) {
        if self.back.is_some() && device != Device::Pad {
            canvas.circle(Self::BACK_BUTTON, 22.0, INK.faded(0.72));
            canvas.ring(Self::BACK_BUTTON, 22.0, 1.5, CREAM.faded(0.3));
            icons::chevron(canvas, Self::BACK_BUTTON - vec2(1.5, 0.0), 22.0, Vec2::NEG_X, CREAM);
        }
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, screen: Screen, inputs: &Inputs) {
        self.draw_for(None, canvas, screen, inputs);
    }

    /// With the hints that suit the `selected` item.
    pub(crate) fn draw_for(
        self,
        selected: Option<&Widget>,
        canvas: &mut Canvas,
        screen: Screen,
        inputs: &Inputs,
    ) {
        self.draw_back_button(canvas, inputs.device);
        if let Some([confirm, back]) = inputs.menu_hints() {
            let mut hints = match selected {
                Some(Widget::Slider { .. }) => vec![("←", ""), ("→", "Adjust")],
                Some(Widget::Link) => vec![(confirm, "Open")],
                _ => vec![(confirm, self.confirm)],
            };
            hints.extend(self.back.map(|to| (back, to)));
            hint_row(canvas, screen, &hints, inputs.device);
        }
    }
}
