//! After a pause, the level stands still and in view until the player holds again what they were holding.

use macroquad::math::{Rect, Vec2, vec2};

use crate::shell::context::Context;
use crate::shell::input::{DOUBLE_CLICK_TIME, Device, Held, PausedControls, TouchLayout};
use crate::shell::ui::{self, MUTED, control_cap};
use crate::view::palette::{CREAM, HOLD, INK};
use crate::view::{Canvas, TextStyle, Tint, icons};

/// Nothing starts play this soon, so a double press on Resume neither takes the rope nor drops it.
const SETTLING_TIME: f32 = DOUBLE_CLICK_TIME;
const TITLE: &str = "Take hold again to go on";
const HELP: &str = "Or tap a control to go on without it.";
const HEIGHT: f32 = 116.0;
const CHIP_HEIGHT: f32 = 40.0;
const CHIP_GAP: f32 = 8.0;
const CAP: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Awaited,
    Holding,
    /// Taken up and released again.
    LetGo,
}

struct Chip {
    held: Held,
    answer: Answer,
    /// None on a touch screen, whose buttons go by their titles.
    control: Option<String>,
}

pub(super) struct ResumePrompt {
    chips: Vec<Chip>,
    age: f32,
    card: Rect,
}

impl ResumePrompt {
    /// None if nothing was held.
    pub(super) fn new(paused: &PausedControls, context: &Context) -> Option<Self> {
        let chip = |held| Chip { held, answer: Answer::Awaited, control: None };
        let chips: Vec<Chip> = paused.held(&context.saves.settings).into_iter().map(chip).collect();
        (!chips.is_empty()).then_some(Self { chips, age: 0.0, card: Rect::default() })
    }

    /// Whether play goes on.
    pub(super) fn update(&mut self, paused: &PausedControls, context: &mut Context) -> bool {
        context.inputs.allow_double_click();
        context.inputs.resume(paused);
        self.age += context.elapsed;
        let settled = self.age >= SETTLING_TIME;
        let now = context.inputs.held_since(paused, &context.saves.settings);
        for chip in &mut self.chips {
            chip.answer = match chip.answer {
                _ if now.contains(&chip.held) => Answer::Holding,
                Answer::Holding | Answer::LetGo if settled => Answer::LetGo,
                _ => Answer::Awaited,
            };
        }
        // Any other control shows that the player has other plans for the steering. It never costs them the rope.
        let has_other_plans = now.iter().any(|&held| self.chips.iter().all(|chip| chip.held != held));
        settled && self.awaited().all(|held| has_other_plans && !held.sustains_a_move())
    }

    pub(super) fn awaited(&self) -> impl Iterator<Item = Held> {
        self.chips.iter().filter(|chip| chip.answer == Answer::Awaited).map(|chip| chip.held)
    }

    /// Names the controls, and puts the card where it hides least of `wanted`.
    pub(super) fn lay_out(&mut self, paused: &PausedControls, wanted: &[Rect], context: &Context) {
        for chip in &mut self.chips {
            let label = || context.inputs.label_since(paused, chip.held).to_owned();
            chip.control = (context.inputs.device != Device::Touch).then(label);
        }
        let screen = context.screen;
        let middle = screen.centred(vec2((self.row_width() + 40.0).max(350.0), HEIGHT));
        let bottom = ui::lowest_edge(context) - HEIGHT;
        let top = if screen.is_narrow() { 150.0 } else { 18.0 };
        // The tuning panel has its own bar along the bottom.
        let heights = if context.panel_open { vec![top] } else { vec![bottom, top, top + 70.0] };
        let places: Vec<Rect> = heights.into_iter().map(|y| Rect { y, ..middle }).collect();
        self.card = ui::clearest(&places, wanted);
    }

    /// Shows a finger that it is the controls that it must hold, and not the card.
    fn ring_touch_controls(&self, canvas: &mut Canvas, layout: TouchLayout) {
        for held in self.awaited() {
            let button = layout.buttons.iter().find(|(action, _)| held == Held::Action(*action));
            let disc = button.map_or(layout.stick, |(_, disc)| *disc);
            canvas.glow(disc.centre, disc.radius * 1.5, HOLD.faded(0.45));
            canvas.ring(disc.centre, disc.radius, 7.0, HOLD);
        }
    }

    fn row_width(&self) -> f32 {
        self.chips.iter().map(|chip| chip.width() + CHIP_GAP).sum::<f32>() - CHIP_GAP
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let device = context.inputs.device;
        if device == Device::Touch {
            self.ring_touch_controls(canvas, context.touch_layout());
        }
        let middle = self.card.center();
        ui::panel(canvas, self.card);
        canvas.text(TITLE, middle - vec2(0.0, 37.0), TextStyle::new(21.0, CREAM).centred());
        canvas.text(HELP, middle + vec2(0.0, 39.0), TextStyle::new(15.0, MUTED).centred());
        let scale = ((self.card.w - 24.0) / self.row_width()).min(1.0);
        canvas.placed(middle + vec2(0.0, 2.0), scale, |canvas| {
            let mut left = vec2(-self.row_width() / 2.0, 0.0);
            for chip in &self.chips {
                let opacity = if chip.answer == Answer::LetGo { 0.3 } else { 1.0 };
                canvas.faded(opacity, |canvas| chip.draw(canvas, left, device));
                left.x += chip.width() + CHIP_GAP;
            }
        });
    }
}

impl Chip {
    fn style(&self) -> TextStyle {
        TextStyle::new(19.0, if self.answer == Answer::Holding { INK } else { CREAM })
    }

    fn cap_width(&self) -> f32 {
        self.control.as_ref().map_or(0.0, |label| icons::key_cap_width(label, CAP) + 8.0)
    }

    fn width(&self) -> f32 {
        self.cap_width() + self.style().width(self.held.title()) + 24.0
    }

    fn draw(&self, canvas: &mut Canvas, left: Vec2, device: Device) {
        let plate = Rect::new(left.x, left.y - CHIP_HEIGHT / 2.0, self.width(), CHIP_HEIGHT);
        canvas.rounded(plate, 12.0, if self.answer == Answer::Holding { HOLD } else { CREAM.faded(0.1) });
        canvas.rounded_outline(plate, 12.0, 1.5, HOLD.faded(0.8));
        let start = left + vec2(12.0, 0.0);
        if let Some(label) = &self.control {
            control_cap(canvas, start, CAP, label, device);
        }
        canvas.text(self.held.title(), start + vec2(self.cap_width(), 0.0), self.style());
    }
}
