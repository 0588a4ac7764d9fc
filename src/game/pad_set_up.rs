//! Setting up a pad that the system does not know, by pressing each of its buttons in turn.

use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use strum::VariantArray;

use crate::host::{Learning, PadButton, PadDevice, Target};
use crate::shell::context::Context;
use crate::shell::input::{Control, Device, Nav};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::ui::{Chrome, MUTED, Sheet, fitted, hint_row};
use crate::sound::MenuSound;
use crate::view::palette::{CREAM, INK, STAR};
use crate::view::{Canvas, TextStyle, Tint};

const NAME: &str = "pad_set_up";
const CHROME: Chrome = Chrome { confirm: "", back: Some("Cancel") };
/// Seconds of doing nothing that cancel it, for a player who has only the pad.
const PATIENCE: f32 = 10.0;

/// Opens the set-up by itself, once for each unknown make, when that pad is first used on a menu.
#[derive(Default)]
pub(crate) struct PadOffers {
    offered: Vec<String>,
}

impl PadOffers {
    pub(crate) fn offer(&mut self, showing: &Showing, context: &mut Context) -> Option<Transition> {
        let is_new = |pad: &&PadDevice| {
            !pad.is_known
                && !context.saves.settings.pad.layouts.contains_key(&pad.make)
                && !self.offered.contains(&pad.make)
        };
        let is_a_press = context.inputs.frame.pressed.iter().any(|control| control.device() == Device::Pad);
        let is_a_good_time = showing.name == NAME || (is_a_press && showing.focus.is_some());
        let pad = context
            .inputs
            .pads
            .iter()
            .filter(|pad| pad.is_pressed())
            .find(is_new)
            .filter(|_| is_a_good_time)?;
        self.offered.push(pad.make.clone());
        (showing.name != NAME).then(PadSetUp::default).and_then(Transition::push)
    }
}

#[derive(Default)]
pub(super) struct PadSetUp {
    /// None until a button shows which pad is meant.
    pupil: Option<(PadDevice, Learning)>,
    idle: f32,
}

impl PadSetUp {
    fn wanted(&self) -> Option<Target> {
        self.pupil.as_ref()?.1.wanted()
    }

    fn done(&self) -> usize {
        self.pupil.as_ref().map_or(0, |(_, learning)| learning.done())
    }

    /// None if the pad has gone.
    fn watch(&mut self, context: &Context) -> Option<()> {
        let pads = &context.inputs.pads;
        let Some((pupil, learning)) = &mut self.pupil else {
            let pressed = pads.iter().find(|pad| pad.is_pressed());
            self.pupil = pressed.and_then(|pad| Some((pad.clone(), Learning::new(&pad.states.last()?.raw))));
            return Some(());
        };
        let states = &pads.iter().find(|pad| pad.slot == pupil.slot)?.states;
        states.iter().for_each(|state| learning.watch(&state.raw, context.elapsed / states.len() as f32));
        Some(())
    }
}

impl Scene for PadSetUp {
    fn showing(&self) -> Showing<'_> {
        Showing { name: NAME, fills_the_screen: true, ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        vec![("step", self.done().to_string())]
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        CHROME.update(&mut context.inputs);
        let inputs = &context.inputs;
        let is_cancelled = inputs.frame.pressed.contains(&Control::Key(KeyCode::Escape))
            || (inputs.device != Device::Pad && inputs.frame.navs.contains(&Nav::Back));
        let before = self.done();
        self.idle += context.elapsed;
        if is_cancelled || self.idle > PATIENCE || self.watch(context).is_none() {
            context.play(MenuSound::Back);
            return Some(Transition::Pop);
        }
        if self.done() > before {
            self.idle = 0.0;
            context.play(MenuSound::Confirm);
        }
        let (pad, learning) = self.pupil.as_ref()?;
        context.saves.settings.pad.layouts.insert(pad.make.clone(), learning.finished()?.to_string());
        context.keep_settings();
        context.notices.tell("The pad is set up.");
        Some(Transition::Pop)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let name: String = self.pupil.iter().flat_map(|(pad, _)| pad.name.chars().take(40)).collect();
        let sheet = Sheet::new(context, "Set up a pad", &name, 6);
        let left = (PATIENCE - self.idle).ceil();
        sheet.draw(canvas, &format!("Wait {left} s to leave it as it was."));
        let area = sheet.rows;
        let size = (area.w / 420.0).min((area.h - 80.0) / 220.0);
        canvas.placed(vec2(area.center().x, area.y + 110.0 * size), size, |canvas| {
            draw_pad(canvas, self.wanted())
        });
        let request = match self.wanted() {
            Some(target) => describe(target).0,
            None if self.pupil.is_none() => "Press any button on the pad",
            None => "Let go",
        };
        let style = fitted(TextStyle::new(26.0, CREAM).centred(), request, area.w);
        canvas.text(request, vec2(area.center().x, area.bottom() - 50.0), style);
        if self.done() > 0 {
            let step = (self.done() + 1).min(Learning::STEPS);
            let help = format!("{step} of {}. If it has none, press the bottom button.", Learning::STEPS);
            let style = fitted(TextStyle::new(16.0, MUTED).centred(), &help, area.w);
            canvas.text(&help, vec2(area.center().x, area.bottom() - 16.0), style);
        }
        CHROME.draw_back_button(canvas, context.inputs.device);
        hint_row(canvas, context.screen, &[("Esc", "Cancel")], Device::Keyboard);
    }
}

/// What to do, and where that is in the picture.
fn describe(target: Target) -> (&'static str, Vec2) {
    use PadButton::*;
    let (request, x, y) = match target {
        Target::Button(South) => ("Press the bottom face button", 115.0, 14.0),
        Target::Button(East) => ("Press the right face button", 139.0, -10.0),
        Target::Button(West) => ("Press the left face button", 91.0, -10.0),
        Target::Button(North) => ("Press the top face button", 115.0, -34.0),
        Target::Button(Up) => ("Press up on the cross", -115.0, -31.0),
        Target::Button(Down) => ("Press down on the cross", -115.0, 11.0),
        Target::Button(Left) => ("Press left on the cross", -136.0, -10.0),
        Target::Button(Right) => ("Press right on the cross", -94.0, -10.0),
        Target::Button(LeftBumper) => ("Press the left bumper", -115.0, -73.0),
        Target::Button(RightBumper) => ("Press the right bumper", 115.0, -73.0),
        Target::Button(LeftTrigger) => ("Pull the left trigger", -115.0, -96.0),
        Target::Button(RightTrigger) => ("Pull the right trigger", 115.0, -96.0),
        Target::Button(Select) => ("Press Select, or Back", -28.0, -22.0),
        Target::Button(Start) => ("Press Start", 28.0, -22.0),
        Target::Button(LeftStick) => ("Click the left stick", -50.0, 32.0),
        Target::Button(RightStick) => ("Click the right stick", 50.0, 32.0),
        Target::LeftX => ("Push the left stick right", -32.0, 32.0),
        Target::LeftY => ("Push the left stick down", -50.0, 50.0),
        Target::RightX => ("Push the right stick right", 68.0, 32.0),
        Target::RightY => ("Push the right stick down", 50.0, 50.0),
    };
    (request, vec2(x, y))
}

fn draw_pad(canvas: &mut Canvas, wanted: Option<Target>) {
    let shell = INK.mix(CREAM, 0.2);
    canvas.rounded(Rect::new(-170.0, -62.0, 340.0, 130.0), 56.0, shell);
    for side in [-1.0, 1.0] {
        canvas.line(vec2(side * 120.0, 0.0), vec2(side * 138.0, 62.0), 84.0, shell);
        canvas.circle(vec2(side * 50.0, 32.0), 26.0, INK);
    }
    let buttons = PadButton::VARIANTS.iter().map(|&button| (Target::Button(button), INK.mix(CREAM, 0.5)));
    for (target, colour) in buttons.chain(wanted.map(|target| (target, STAR))) {
        let at = describe(target).1;
        let half_length = if at.y < -62.0 { 22.0 } else { 0.5 };
        canvas.line(at - Vec2::X * half_length, at + Vec2::X * half_length, 19.0, colour);
    }
    wanted.inspect(|&target| canvas.glow(describe(target).1, 44.0, STAR.faded(0.5)));
}
