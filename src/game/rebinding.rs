//! Choosing the keys, or the pad's buttons.

use macroquad::input::KeyCode;

use super::PadSetUp;
use crate::run::save::Settings;
use crate::shell::context::Context;
use crate::shell::input::{Action, Control, Device, Inputs, Nav};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::ui::{Chrome, Item, Menu, Outcome, Sheet, Widget, hint_row};
use crate::sound::MenuSound;
use crate::view::Canvas;

const CHROME: Chrome = Chrome { confirm: "Change", back: Some("Back") };
/// Waiting this many seconds cancels too.
const PATIENCE: f32 = 5.0;
const DEAD_ZONE_PARTS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Bind(Action),
    DeadZone,
    SetUp,
    Reset,
}

pub(crate) struct Rebinding {
    /// Whose controls the page shows.
    device: Device,
    in_hand: Device,
    menu: Menu<Row>,
    /// The action that the next press goes to, and the seconds left to make it.
    listening: Option<(Action, f32)>,
}

impl Rebinding {
    pub(crate) fn new(device: Device) -> Self {
        Self { device, in_hand: device, menu: Menu::default(), listening: None }
    }

    fn items(&self, context: &Context) -> Vec<Item<Row>> {
        let bindings = &context.inputs.bindings;
        let row = |action: Action| {
            let labels = match self.listening {
                Some((listening, left)) if listening == action => vec![format!("Press… {}", left.ceil())],
                _ => bindings
                    .of(action, self.device)
                    .map(|control| bindings.label(control).to_owned())
                    .collect(),
            };
            Item::new(Row::Bind(action), action.title(), Widget::Controls(self.device, labels))
        };
        let mut items = Vec::from_iter(Action::all().map(row));
        if self.device == Device::Pad {
            let slider = Widget::percent(context.saves.settings.pad.dead_zone, DEAD_ZONE_PARTS, 1..=10);
            items.push(Item::new(Row::DeadZone, "Dead zone", slider));
            items.push(Item::new(Row::SetUp, "Set up a pad", Widget::Link));
        }
        items.push(Item::button(Row::Reset, "Reset all"));
        items
    }

    fn sheet(&self, context: &Context) -> Sheet<'static> {
        let (title, extra_rows) =
            if self.device == Device::Pad { ("Gamepad", 3) } else { ("Keyboard and mouse", 1) };
        Sheet::new(context, title, "", Action::all().count() + extra_rows)
    }

    fn listen(&mut self, action: Action, left: f32, context: &mut Context) {
        if left <= 0.0 || self.is_cancelled(&context.inputs) {
            return self.stop_listening(MenuSound::Back, context);
        }
        self.listening = Some((action, left - context.elapsed));
        context.inputs.frame.navs.clear();
        let Some(&control) = context.inputs.frame.pressed.first() else { return };
        let bindings = &mut context.inputs.bindings;
        if let Some(owner) = bindings.needed_by(action, control) {
            context.notices.tell(&format!("That is the only control for {}. Press another.", owner.title()));
            context.play(MenuSound::Refuse);
        } else if control.name().is_none() {
            context.play(MenuSound::Refuse);
        } else {
            bindings.toggle(action, control);
            context.keep_settings();
            self.stop_listening(MenuSound::Confirm, context);
        }
    }

    fn is_cancelled(&self, inputs: &Inputs) -> bool {
        let navs = &inputs.frame.navs;
        match inputs.frame.pressed.first() {
            Some(Control::Key(KeyCode::Escape)) => true,
            Some(Control::Mouse(_)) if Chrome::is_on_back_button(inputs.pointer()) => true,
            Some(control) => control.device() != self.device,
            None if inputs.frame.interrupted => true,
            None => match inputs.device {
                Device::Touch => navs.iter().any(|nav| matches!(nav, Nav::Click { .. })),
                // Every button of a pad can be bound, which leaves its stick.
                Device::Pad => {
                    navs.iter().any(|nav| matches!(nav, Nav::Left | Nav::Right | Nav::Up | Nav::Down))
                }
                Device::Keyboard => false,
            },
        }
    }

    fn stop_listening(&mut self, cue: MenuSound, context: &mut Context) {
        self.listening = None;
        context.play(cue);
        context.inputs.spend();
    }

    /// What cancels on the device in the player's hands.
    fn cancel_label(&self) -> &'static str {
        match self.in_hand {
            Device::Keyboard => "Esc",
            Device::Pad if self.device == Device::Pad => "Left stick",
            Device::Pad => "B",
            Device::Touch => "Tap",
        }
    }
}

impl Scene for Rebinding {
    fn showing(&self) -> Showing<'_> {
        let name = if self.listening.is_some() { "listening" } else { "controls" };
        Showing { name, focus: self.menu.focus(), ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        Vec::from_iter(self.listening.map(|_| ("cancel", self.cancel_label().to_owned())))
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        self.in_hand = context.inputs.device;
        if let Some((action, left)) = self.listening {
            self.listen(action, left, context);
        }
        CHROME.update(&mut context.inputs);
        loop {
            self.menu.set(self.items(context), self.sheet(context).rows);
            match self.menu.update(context)? {
                Outcome::Back => return Some(Transition::Pop),
                Outcome::Chose(Row::Bind(action)) => {
                    self.listening = Some((action, PATIENCE));
                    context.inputs.spend();
                    continue;
                }
                Outcome::Chose(Row::SetUp) => return Transition::push(PadSetUp::default()),
                Outcome::Chose(_) => {
                    context.inputs.bindings.reset(self.device);
                    if self.device == Device::Pad {
                        context.saves.settings.pad = Settings::default().pad;
                    }
                }
                Outcome::Slid(_, step) => {
                    context.saves.settings.pad.dead_zone = f64::from(step + 1) / f64::from(DEAD_ZONE_PARTS);
                }
            }
            context.keep_settings();
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let help = match (self.listening, self.menu.selected().map(|item| item.id), self.device) {
            (Some(_), ..) => "Press a new one to add it, or a bound one to remove it.",
            (_, Some(Row::DeadZone), _) => "Raise this if you walk with the stick at rest.",
            (_, Some(Row::SetUp), _) => "Press each button in turn, if they come out wrong.",
            (_, Some(Row::Reset), _) => "Put everything on this page back as it was.",
            (.., Device::Pad) => "The left stick runs and the right stick aims.",
            _ => "Move the mouse to aim the rope with it.",
        };
        self.sheet(context).draw(canvas, help);
        self.menu.draw(canvas);
        if self.listening.is_some() {
            let device = context.inputs.device;
            CHROME.draw_back_button(canvas, device);
            hint_row(canvas, context.screen, &[(self.cancel_label(), "Cancel")], device);
        } else {
            CHROME.draw_for(
                self.menu.selected().map(|item| &item.widget),
                canvas,
                context.screen,
                &context.inputs,
            );
        }
    }
}
