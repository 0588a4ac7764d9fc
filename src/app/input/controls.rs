//! Turns signals into one [`Input`] for each tick.

use macroquad::math::Vec2;

use super::latch::Latch;
use super::{Action, Bindings, Control, Fingers, Signal, TouchLayout, stick};
use crate::math::{Degrees, Side};
use crate::run::save::Settings;
use crate::sim::{Button, Input};

const BUTTONS: [(Action, Button); 8] = [
    (Action::Left, Button::Left),
    (Action::Right, Button::Right),
    (Action::Up, Button::Up),
    (Action::Down, Button::Down),
    (Action::Jump, Button::Jump),
    (Action::Rope, Button::Rope),
    (Action::Glide, Button::Glide),
    (Action::Retry, Button::Retry),
];
/// How far the mouse must travel to take over the aim. A nudged desk is less.
const DELIBERATE_MOVE: f32 = 40.0;
/// A rope key aims by itself once the mouse has rested this many ticks.
const POINTER_PATIENCE: u32 = 180;
/// Ticks for which a toggled rope that caught nothing keeps trying.
const TOGGLE_PATIENCE: u8 = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Aim {
    #[default]
    Automatic,
    Pointer {
        ticks_at_rest: u32,
    },
}

/// The rope under the assist that makes it a toggle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Toggle {
    #[default]
    Off,
    Reaching {
        ticks_left: u8,
    },
    Holding,
}

/// What the controls need to know of the game to make the next tick's input.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Situation {
    pub(crate) on_the_rope: bool,
    /// From the player to the mouse pointer.
    pub(crate) pointer_angle: Degrees,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    held: Vec<Control>,
    pub(crate) fingers: Fingers,
    run_stick: Vec2,
    aim_stick: Vec2,
    latches: [Latch; Action::ALL.len()],
    /// Which of left and right was pressed last.
    later: Option<Side>,
    aim: Aim,
    /// Where the pointer was when it last counted as moving.
    pointer_rest: Option<Vec2>,
    toggle: Toggle,
    rope_was_held: bool,
}

impl Controls {
    pub(super) fn receive(&mut self, signal: Signal, bindings: &Bindings, layout: &TouchLayout) {
        match signal {
            Signal::Down(control) => {
                self.held.push(control);
                self.choose_aim(control, bindings);
            }
            Signal::Up(control) => self.held.retain(|&held| held != control),
            Signal::Pointer(at) => {
                if self.pointer_rest.get_or_insert(at).distance(at) > DELIBERATE_MOVE {
                    (self.pointer_rest, self.aim) = (Some(at), Aim::Pointer { ticks_at_rest: 0 });
                }
            }
            Signal::Touch { finger, phase, at } => {
                self.fingers.touch(finger, phase, at, layout);
                self.aim = Aim::Automatic;
            }
            Signal::Sticks { left, right } => (self.run_stick, self.aim_stick) = (left, right),
            Signal::Interrupted => *self = Self { toggle: self.toggle, ..Self::default() },
            Signal::Typed(..) | Signal::Text(_) | Signal::Wheel(_) => {}
        }
        self.latch(bindings);
    }

    fn choose_aim(&mut self, pressed: Control, bindings: &Bindings) {
        self.aim = match (pressed, self.aim) {
            (Control::Mouse(_), _) => Aim::Pointer { ticks_at_rest: POINTER_PATIENCE },
            (Control::Pad(_), _) => Aim::Automatic,
            (Control::Key(_), Aim::Pointer { ticks_at_rest: POINTER_PATIENCE.. })
                if bindings.does(pressed, Action::Rope) =>
            {
                Aim::Automatic
            }
            (Control::Key(_), aim) => aim,
        };
    }

    fn stick(&self) -> Vec2 {
        self.fingers.stick().unwrap_or(self.run_stick)
    }

    fn latch(&mut self, bindings: &Bindings) {
        for action in Action::ALL {
            let by_stick = match action {
                Action::Up => stick::pushed(self.stick(), Vec2::Y),
                Action::Down => stick::pushed(self.stick(), Vec2::NEG_Y),
                _ => false,
            };
            let down =
                by_stick || self.fingers.hold(action) || self.held.iter().any(|&c| bindings.does(c, action));
            let latch = &mut self.latches[action as usize];
            match action {
                Action::Left if down && !latch.is_down() => self.later = Some(Side::Left),
                Action::Right if down && !latch.is_down() => self.later = Some(Side::Right),
                _ => {}
            }
            latch.set(down);
        }
    }

    /// Call when play starts or resumes: what was pressed in a menu was not meant for the game.
    /// A direction or the rope that is held now stays held, so a swing survives a pause.
    pub(super) fn leave_menu(&mut self, bindings: &Bindings) {
        self.held.retain(|&held| !bindings.does(held, Action::Jump) && !bindings.does(held, Action::Retry));
        (self.fingers, self.latches, self.aim) = Default::default();
        let later = self.later;
        self.latch(bindings);
        self.later = later;
    }

    pub(crate) fn aims_with_pointer(&self) -> bool {
        self.aim != Aim::Automatic
    }

    /// Where a rope thrown now would be aimed; none leaves it to the game.
    pub(crate) fn aim(&self, situation: Situation) -> Option<Degrees> {
        stick::aim(self.aim_stick).or(self.aims_with_pointer().then_some(situation.pointer_angle))
    }

    pub(crate) fn tick(&mut self, situation: Situation, settings: &Settings) -> Input {
        let mut input = Input::NONE.with_stick(stick::run(self.stick(), settings.pad.dead_zone as f32));
        for (action, button) in BUTTONS {
            if self.latches[action as usize].tick() {
                input = input.with(button);
            }
        }
        if input.holds(Button::Left) && input.holds(Button::Right) {
            input = input.without(if self.later == Some(Side::Left) { Button::Right } else { Button::Left });
        }
        if settings.assists.rope_toggle {
            let on = self.toggle_rope(input.holds(Button::Rope), situation.on_the_rope);
            input = if on { input.with(Button::Rope) } else { input.without(Button::Rope) };
        }
        if let Aim::Pointer { ticks_at_rest } = &mut self.aim {
            *ticks_at_rest = ticks_at_rest.saturating_add(1);
        }
        // Aim counts only during a throw. Leaving it out otherwise keeps a recording short.
        if let Some(aim) = self.aim(situation).filter(|_| input.holds(Button::Rope) && !situation.on_the_rope)
        {
            input = input.with_aim(aim);
        }
        settings.assists.mark(input)
    }

    fn toggle_rope(&mut self, held: bool, on_the_rope: bool) -> bool {
        let pressed = held && !self.rope_was_held;
        self.rope_was_held = held;
        self.toggle = match (self.toggle, pressed, on_the_rope) {
            (Toggle::Off, true, _) => Toggle::Reaching { ticks_left: TOGGLE_PATIENCE },
            (_, true, _) | (Toggle::Off, ..) => Toggle::Off,
            (_, false, true) => Toggle::Holding,
            (Toggle::Reaching { ticks_left }, ..) if held || ticks_left > 0 => {
                Toggle::Reaching { ticks_left: ticks_left.saturating_sub(1) }
            }
            _ => Toggle::Off,
        };
        self.toggle != Toggle::Off
    }
}
