//! Moving and resizing the touch controls, where they stand.

use macroquad::math::{Rect, Vec2, vec2};

use crate::run::save::Placement;
use crate::shell::context::Context;
use crate::shell::input::{Fingers, Nav, TouchControl, TouchLayout};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::ui::{self, Chrome, MUTED, draw_touch_controls};
use crate::sound::MenuSound;
use crate::view::palette::{CREAM, INK, STAR};
use crate::view::{Canvas, TextStyle, Tint};

const CHROME: Chrome = Chrome { confirm: "Next control", back: Some("Back") };
const BUTTON: Vec2 = vec2(120.0, 74.0);
/// What an arrow key moves a control by.
const NUDGE: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Smaller,
    Larger,
    Reset,
}

#[derive(Default)]
pub(super) struct TouchPage {
    /// Among [`TouchControl::MOVABLE`].
    chosen: usize,
    /// Where the finger came down, and where the control's centre was then.
    grip: Option<(Vec2, Vec2)>,
}

impl Button {
    const ALL: [(Self, &str); 3] =
        [(Self::Smaller, "Smaller"), (Self::Larger, "Larger"), (Self::Reset, "Reset")];

    fn area(self, context: &Context) -> Rect {
        let left =
            context.screen.size.x / 2.0 + (BUTTON.x + 10.0) * (f32::from(self as u8) - 1.0) - BUTTON.x / 2.0;
        Rect::new(left, 170.0, BUTTON.x, BUTTON.y)
    }

    fn at(place: Vec2, context: &Context) -> Option<Self> {
        Self::ALL.into_iter().map(|(button, _)| button).find(|button| button.area(context).contains(place))
    }
}

impl TouchPage {
    fn control(&self) -> TouchControl {
        TouchControl::MOVABLE[self.chosen]
    }

    fn change(&self, context: &mut Context, change: impl FnOnce(&mut Placement)) {
        let layout = context.touch_layout();
        let placed = context.saves.settings.touch.entry(layout.key_of(self.control()));
        change(placed.or_insert_with(|| layout.placement_of(self.control())));
    }

    fn move_to(&self, centre: Vec2, context: &mut Context) {
        let share = (centre / context.screen.size).clamp(Vec2::ZERO, Vec2::ONE);
        self.change(context, |placement| placement.move_to(share.x.into(), share.y.into()));
    }

    fn drag(&mut self, from: Vec2, to: Vec2, context: &mut Context) {
        let layout = context.touch_layout();
        if self.grip.is_none_or(|(start, _)| start != from) {
            let is_under = |control: &TouchControl| layout.disc(*control).holds(from);
            let under = TouchControl::MOVABLE.iter().rposition(is_under);
            let under = under.filter(|_| Button::at(from, context).is_none());
            self.chosen = under.unwrap_or(self.chosen);
            self.grip = under.map(|_| (from, layout.disc(self.control()).centre));
        }
        if let Some((_, centre)) = self.grip {
            self.move_to(centre + to - from, context);
        }
    }

    fn press(&self, button: Button, context: &mut Context) {
        context.play(MenuSound::Confirm);
        match button {
            Button::Smaller => self.change(context, |placement| placement.grow(-1.0)),
            Button::Larger => self.change(context, |placement| placement.grow(1.0)),
            Button::Reset => {
                let keys = TouchControl::MOVABLE.map(|control| context.touch_layout().key_of(control));
                context.saves.settings.touch.retain(|key, _| !keys.contains(key));
            }
        }
    }

    fn respond(&mut self, nav: Nav, context: &mut Context) {
        let centre = context.touch_layout().disc(self.control()).centre;
        match nav {
            Nav::Drag { from, to } => return self.drag(from, to, context),
            Nav::Hover(_) | Nav::Back => return,
            Nav::Click { from, to } => {
                self.grip = None;
                let button = Button::at(from, context).filter(|button| button.area(context).contains(to));
                button.inspect(|&button| self.press(button, context));
            }
            Nav::Confirm => self.chosen = (self.chosen + 1) % TouchControl::MOVABLE.len(),
            Nav::Left => self.move_to(centre - Vec2::X * NUDGE, context),
            Nav::Right => self.move_to(centre + Vec2::X * NUDGE, context),
            Nav::Up => self.move_to(centre - Vec2::Y * NUDGE, context),
            Nav::Down => self.move_to(centre + Vec2::Y * NUDGE, context),
        }
        context.keep_settings();
    }
}

impl Scene for TouchPage {
    fn showing(&self) -> Showing<'_> {
        Showing { name: "touch_controls", fills_the_screen: true, ..Showing::default() }
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        CHROME.update(&mut context.inputs);
        while let Some(nav) = context.inputs.frame.navs.pop_front() {
            if nav == Nav::Back {
                return Some(Transition::Pop);
            }
            self.respond(nav, context);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let screen = context.screen;
        let layout: TouchLayout = context.touch_layout();
        let middle = screen.size.x / 2.0;
        canvas.rect(screen.whole(), INK.faded(0.6));
        draw_touch_controls(canvas, &layout, &Fingers::default());
        let chosen = layout.disc(self.control());
        canvas.ring(chosen.centre, chosen.radius + 6.0, 4.0, STAR);
        ui::heading(canvas, "Touch controls", vec2(middle, 105.0), 30.0, screen.size.x - 60.0);
        let help = TextStyle::new(17.0, MUTED).centred().shadowed(INK);
        canvas.text("Drag one to move it. Each way up has its own.", vec2(middle, 150.0), help);
        for (button, label) in Button::ALL {
            let area = button.area(context);
            canvas.rounded(area, 14.0, INK.faded(0.85));
            canvas.rounded_outline(area, 14.0, 1.5, CREAM.faded(0.5));
            canvas.text(label, area.center(), TextStyle::new(22.0, CREAM).centred());
        }
        CHROME.draw(canvas, screen, &context.inputs);
    }
}
