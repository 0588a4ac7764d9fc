//! Turns signals into one [`Input`] for each tick.

use macroquad::math::Vec2;

use super::aim::Aim;
use super::latch::Latches;
use super::toggle::Toggle;
use super::{Action, Bindings, Control, Fingers, Signal, TouchLayout, navigation, stick};
use crate::math::{Degrees, Side};
use crate::run::save::Settings;
use crate::sim::{Button, Input};

const BUTTONS: [(Action, Button); 9] = [
    (Action::Left, Button::Left),
    (Action::Right, Button::Right),
    (Action::Up, Button::Up),
    (Action::Down, Button::Down),
    (Action::Jump, Button::Jump),
    (Action::Rope, Button::Rope),
    (Action::Glide, Button::Glide),
    (Action::Retry, Button::Retry),
    (Action::Respawn, Button::Respawn),
];

/// What the controls need to know of the game to make the next tick's input.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ControlContext {
    pub(crate) on_the_rope: bool,
    pub(crate) is_gliding: bool,
    /// From the player to the mouse pointer.
    pub(crate) pointer_angle: Degrees,
}

/// All that one tick hands to the next. A pause puts it aside, so that menus leave no mark on it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TickMemory {
    latches: Latches,
    /// Which of left and right was pressed last.
    later: Option<Side>,
    pub(super) aim: Aim,
    pub(super) rope: Toggle,
    pub(super) glide: Toggle,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    held: Vec<Control>,
    /// Those of `held` that have been down since before a pause, and so were pressed for the game.
    carried: Vec<Control>,
    pub(crate) fingers: Fingers,
    run_stick: Vec2,
    aim_stick: Vec2,
    pointer: Option<Vec2>,
    pub(super) memory: TickMemory,
}

impl Controls {
    pub(super) fn receive(&mut self, signal: Signal, bindings: &Bindings, layout: &TouchLayout) {
        let aim = &mut self.memory.aim;
        match signal {
            Signal::Down(control) => {
                self.held.push(control);
                aim.press(control, bindings.does(control, Action::Rope));
            }
            Signal::Up(control) => {
                self.held.retain(|&held| held != control);
                self.carried.retain(|&carried| carried != control);
            }
            Signal::Pointer(at) => {
                self.pointer = Some(at);
                aim.move_pointer(at);
            }
            Signal::Touch { finger, phase, at } => {
                self.fingers.touch(finger, phase, at, layout);
                aim.leave_the_mouse();
            }
            Signal::Sticks { left, right } => {
                self.run_stick = left;
                self.aim_stick = right;
                if stick::aim(left).or(stick::aim(right)).is_some() {
                    aim.leave_the_mouse();
                }
            }
            Signal::Interrupted => {
                let memory = TickMemory { latches: Default::default(), ..self.memory };
                *self = Self { memory, pointer: self.pointer, ..Self::default() };
            }
            Signal::Typed(..) | Signal::Text(_) | Signal::Wheel(_) => {}
        }
        self.latch(bindings);
    }

    fn stick(&self) -> Vec2 {
        self.fingers.stick().unwrap_or(self.run_stick)
    }

    /// How hard the stick runs, from -1 to 1.
    pub(super) fn stick_run(&self, settings: &Settings) -> f64 {
        stick::run(self.stick(), settings.pad.dead_zone as f32)
    }

    pub(super) fn stick_aim(&self) -> Option<Degrees> {
        stick::aim(self.aim_stick)
    }

    /// Whether `action` is down now, whatever the ticks have seen so far.
    pub(super) fn is_down(&self, action: Action) -> bool {
        self.memory.latches.is_down(action)
    }

    pub(super) fn holds(&self, control: Control) -> bool {
        self.held.contains(&control)
    }

    fn latch(&mut self, bindings: &Bindings) {
        for action in Action::all() {
            let by_stick = match action {
                Action::Up => stick::pushed(self.stick(), Vec2::Y),
                Action::Down => stick::pushed(self.stick(), Vec2::NEG_Y),
                _ => false,
            };
            let down =
                by_stick || self.fingers.hold(action) || self.held.iter().any(|&c| bindings.does(c, action));
            match action {
                Action::Left if down && !self.is_down(action) => self.memory.later = Some(Side::Left),
                Action::Right if down && !self.is_down(action) => self.memory.later = Some(Side::Right),
                _ => {}
            }
            self.memory.latches.of(action).set(down);
        }
    }

    /// Call as a pause begins: what is down now belongs to the game for as long as it stays down.
    pub(super) fn carry(&mut self) {
        self.carried.clone_from(&self.held);
        self.fingers.carry();
    }

    /// Call when the screen changes: what was pressed to work a menu was not meant for the game.
    /// A direction or the rope may be taken up early, and stays held.
    pub(super) fn leave_menu(&mut self, bindings: &Bindings) {
        let acts_at_once = |control| {
            navigation::chooses(control, bindings)
                || [Action::Jump, Action::LongJump, Action::Retry, Action::Respawn]
                    .iter()
                    .any(|&a| bindings.does(control, a))
        };
        self.held.retain(|&held| self.carried.contains(&held) || !acts_at_once(held));
        self.fingers.keep_carried();
        let later = self.memory.later;
        self.recall(TickMemory::default(), &[], bindings);
        self.memory.later = later;
    }

    /// Goes on from `memory`, as if what is held now, and the taps in `pressed`, had followed it directly.
    pub(super) fn recall(&mut self, memory: TickMemory, pressed: &[Action], bindings: &Bindings) {
        self.memory = memory;
        self.recall_aim(memory.aim);
        for &action in pressed {
            self.memory.latches.of(action).set(true);
        }
        self.latch(bindings);
    }

    pub(super) fn recall_aim(&mut self, aim: Aim) {
        self.memory.aim = aim;
        self.memory.aim.park_pointer(self.pointer);
    }

    pub(crate) fn aims_with_pointer(&self) -> bool {
        self.memory.aim.is_by_pointer()
    }

    /// Where a rope thrown now would be aimed; none leaves it to the game.
    pub(crate) fn aim(&self, control_context: ControlContext) -> Option<Degrees> {
        self.stick_aim().or(self.aims_with_pointer().then_some(control_context.pointer_angle))
    }

    pub(crate) fn tick(&mut self, control_context: ControlContext, settings: &Settings) -> Input {
        let mut input = Input::NONE.with_stick(self.stick_run(settings));
        let TickMemory { latches, later, rope, glide, .. } = &mut self.memory;
        for (action, button) in BUTTONS {
            if latches.of(action).tick() {
                input = input.with(button);
            }
        }
        if input.holds(Button::Left) && input.holds(Button::Right) {
            input = input.without(if *later == Some(Side::Left) { Button::Right } else { Button::Left });
        }
        if latches.of(Action::LongJump).tick() {
            input = input.with(Button::Jump).with(Button::Long);
        }
        input = rope.apply(Button::Rope, input, settings.assists.rope_toggle, control_context.on_the_rope);
        input = glide.apply(Button::Glide, input, settings.assists.glide_toggle, control_context.is_gliding);
        // Aim counts only during a throw. Leaving it out otherwise keeps a recording short.
        let throwing = input.holds(Button::Rope) && !control_context.on_the_rope;
        if let Some(aim) = self.aim(control_context).filter(|_| throwing) {
            input = input.with_aim(aim);
        }
        if self.held.iter().any(|held| matches!(held, Control::Key(_))) {
            self.memory.aim.use_keys();
        }
        self.memory.aim.end_tick(throwing);
        settings.assists.mark(input)
    }
}
