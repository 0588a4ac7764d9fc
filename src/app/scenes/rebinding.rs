//! Choosing the keys, or the pad's buttons.

use macroquad::input::KeyCode;

use crate::app::context::Context;
use crate::app::input::{Action, Control, Device, Nav};
use crate::app::scene::{Go, Scene, Showing};
use crate::app::ui::{Chrome, Item, Menu, Outcome, Sheet, Widget};
use crate::run::save::Settings;
use crate::sound::MenuSound;
use crate::view::Canvas;

const CHROME: Chrome = Chrome { confirm: "Change", back: Some("Back") };
/// Any button on a pad can be bound, so only waiting can cancel.
const PATIENCE: f32 = 5.0;
const DEAD_ZONE_PARTS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Bind(Action),
    DeadZone,
    Reset,
}

pub(crate) struct Rebinding {
    device: Device,
    menu: Menu<Row>,
    /// The action that the next press goes to, and the seconds left to make it.
    listening: Option<(Action, f32)>,
}

impl Rebinding {
    pub(crate) fn new(device: Device) -> Self {
        Self { device, menu: Menu::default(), listening: None }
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
        let mut items = Vec::from(Action::ALL.map(row));
        if self.device == Device::Pad {
            let slider = Widget::percent(context.saves.settings.pad.dead_zone, DEAD_ZONE_PARTS, 1..=10);
            items.push(Item::new(Row::DeadZone, "Dead zone", slider));
        }
        items.push(Item::button(Row::Reset, "Reset all"));
        items
    }

    fn sheet(&self, context: &Context) -> Sheet<'static> {
        let (title, extra_rows) =
            if self.device == Device::Pad { ("Gamepad", 2) } else { ("Keyboard and mouse", 1) };
        Sheet::new(context.screen, title, "", Action::ALL.len() + extra_rows)
    }

    fn listen(&mut self, action: Action, left: f32, context: &mut Context) {
        let frame = &context.inputs.frame;
        let tapped = context.inputs.device == Device::Touch
            && frame.navs.iter().any(|nav| matches!(nav, Nav::Click { .. }));
        self.listening = Some((action, left - context.elapsed)).filter(|_| left > 0.0 && !tapped);
        let Some(&control) = frame.pressed.first() else { return context.inputs.spend() };
        let cancels = control == Control::Key(KeyCode::Escape) || control.device() != self.device;
        let cue = match control.name() {
            _ if cancels => MenuSound::Back,
            None => MenuSound::Refuse,
            Some(_) => {
                context.inputs.bindings.toggle(action, control);
                context.keep_settings();
                MenuSound::Confirm
            }
        };
        self.listening.take_if(|_| cue != MenuSound::Refuse);
        context.play(cue);
        context.inputs.spend();
    }
}

impl Scene for Rebinding {
    fn showing(&self) -> Showing<'_> {
        let name = if self.listening.is_some() { "listening" } else { "controls" };
        Showing { name, focus: self.menu.focus(), ..Showing::default() }
    }

    fn update(&mut self, context: &mut Context) -> Option<Go> {
        if let Some((action, left)) = self.listening {
            self.listen(action, left, context);
        }
        CHROME.update(&mut context.inputs);
        loop {
            self.menu.set(self.items(context), self.sheet(context).rows);
            match self.menu.update(context)? {
                Outcome::Back => return Some(Go::Pop),
                Outcome::Chose(Row::Bind(action)) => {
                    self.listening = Some((action, PATIENCE));
                    context.inputs.spend();
                    continue;
                }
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
            (_, Some(Row::Reset), _) => "Put everything on this page back as it was.",
            (.., Device::Pad) => "The left stick runs and the right stick aims.",
            _ => "Move the mouse to aim the rope with it.",
        };
        self.sheet(context).draw(canvas, help);
        self.menu.draw(canvas);
        if self.listening.is_none() {
            CHROME.draw_for(
                self.menu.selected().map(|item| &item.widget),
                canvas,
                context.screen,
                &context.inputs,
            );
        }
    }
}
