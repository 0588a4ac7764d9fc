//! Turns signals into what a menu understands. The arrows, Enter, Escape and their twins on a pad
//! work whatever has been rebound, so the way back to the controls menu can never be lost.

use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::Vec2;
use macroquad::miniquad::TouchPhase;

use super::wheel::Wheel;
use super::{Action, Bindings, Control, Signal, stick};
use crate::host::PadButton;

const REPEAT_DELAY: f32 = 0.4;
const REPEAT_INTERVAL: f32 = 0.09;
/// A stick must come this far back before it counts again, or one resting at the threshold would chatter.
const STICK_SLACK: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Nav {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Back,
    Hover(Vec2),
    /// A finger or the mouse button, which went down at `from`, is at `to`.
    Drag {
        from: Vec2,
        to: Vec2,
    },
    /// It was lifted at `to`.
    Click {
        from: Vec2,
        to: Vec2,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum RepeatSource {
    Control(Control),
    Stick(Vec2),
}

#[derive(Clone, Copy, Debug)]
struct Repeat {
    nav: Nav,
    holder: RepeatSource,
    wait: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Navigation {
    repeat: Option<Repeat>,
    stick_way: Option<Vec2>,
    pressed_at: Option<Vec2>,
    /// The finger that landed last. Another, still down from play, works no menu.
    finger: Option<u64>,
    wheel: Wheel,
    pub(super) pointer: Vec2,
}

impl Navigation {
    pub(super) fn receive(&mut self, signal: Signal, bindings: &Bindings) -> Option<Nav> {
        match signal {
            Signal::Down(Control::Mouse(MouseButton::Left)) => self.press(self.pointer),
            Signal::Up(Control::Mouse(MouseButton::Left)) => self.lift(self.pointer),
            Signal::Down(control) => {
                meaning(control, bindings).inspect(|&nav| self.hold(nav, RepeatSource::Control(control)))
            }
            Signal::Up(control) => self.release(RepeatSource::Control(control)),
            Signal::Pointer(to) => {
                self.pointer = to;
                Some(self.pressed_at.map_or(Nav::Hover(to), |from| Nav::Drag { from, to }))
            }
            Signal::Wheel(turn) => {
                self.wheel.steps(turn).then_some(if turn > 0.0 { Nav::Up } else { Nav::Down })
            }
            Signal::Touch { finger, phase: TouchPhase::Started, at } => {
                self.finger = Some(finger);
                self.press(at)
            }
            Signal::Touch { finger, .. } if self.finger != Some(finger) => None,
            Signal::Touch { phase: TouchPhase::Moved, at: to, .. } => {
                self.pressed_at.map(|from| Nav::Drag { from, to })
            }
            Signal::Touch { phase: TouchPhase::Ended, at, .. } => self.lift(at),
            Signal::Sticks { left, .. } => self.tilt(left),
            Signal::Interrupted | Signal::Touch { .. } => {
                self.forget();
                None
            }
            Signal::Typed(..) | Signal::Text(_) => None,
        }
    }

    /// Lets time pass, and gives a held direction again when that is due.
    pub(super) fn pass(&mut self, elapsed: f32) -> Option<Nav> {
        self.wheel.pass(elapsed);
        let repeat = self.repeat.as_mut()?;
        repeat.wait -= elapsed;
        (repeat.wait <= 0.0).then(|| {
            repeat.wait = REPEAT_INTERVAL;
            repeat.nav
        })
    }

    /// What is held as a menu opens was not meant for it.
    pub(super) fn forget(&mut self) {
        self.repeat = None;
        self.pressed_at = None;
    }

    fn press(&mut self, at: Vec2) -> Option<Nav> {
        self.pressed_at = Some(at);
        Some(Nav::Drag { from: at, to: at })
    }

    fn lift(&mut self, to: Vec2) -> Option<Nav> {
        self.pressed_at.take().map(|from| Nav::Click { from, to })
    }

    fn hold(&mut self, nav: Nav, holder: RepeatSource) {
        let repeats = !matches!(nav, Nav::Confirm | Nav::Back);
        self.repeat = repeats.then_some(Repeat { nav, holder, wait: REPEAT_DELAY });
    }

    fn release(&mut self, holder: RepeatSource) -> Option<Nav> {
        self.repeat.take_if(|repeat| repeat.holder == holder);
        None
    }

    fn tilt(&mut self, left: Vec2) -> Option<Nav> {
        if let Some(way) = self.stick_way {
            if stick::pushed(left * STICK_SLACK, way) {
                return None;
            }
            self.release(RepeatSource::Stick(way));
        }
        let ways =
            [(Vec2::Y, Nav::Up), (Vec2::NEG_Y, Nav::Down), (Vec2::NEG_X, Nav::Left), (Vec2::X, Nav::Right)];
        let pushed = ways.into_iter().find(|(way, _)| stick::pushed(left, *way));
        self.stick_way = pushed.map(|(way, _)| way);
        let (way, nav) = pushed?;
        self.hold(nav, RepeatSource::Stick(way));
        Some(nav)
    }
}

/// Whether `control` confirms or goes back.
pub(super) fn chooses(control: Control, bindings: &Bindings) -> bool {
    matches!(meaning(control, bindings), Some(Nav::Confirm | Nav::Back))
}

fn meaning(control: Control, bindings: &Bindings) -> Option<Nav> {
    use Control::{Key, Mouse, Pad};
    let bound = [
        (Action::Left, Nav::Left),
        (Action::Right, Nav::Right),
        (Action::Up, Nav::Up),
        (Action::Down, Nav::Down),
        (Action::Jump, Nav::Confirm),
    ];
    match control {
        Key(KeyCode::Left) | Pad(PadButton::Left) => Some(Nav::Left),
        Key(KeyCode::Right) | Pad(PadButton::Right) => Some(Nav::Right),
        Key(KeyCode::Up) | Pad(PadButton::Up) => Some(Nav::Up),
        Key(KeyCode::Down) | Pad(PadButton::Down) => Some(Nav::Down),
        Key(KeyCode::Enter | KeyCode::KpEnter) | Pad(PadButton::South) => Some(Nav::Confirm),
        Key(KeyCode::Escape | KeyCode::Backspace) | Pad(PadButton::East) => Some(Nav::Back),
        Mouse(_) => None,
        _ => bound.into_iter().find(|(action, _)| bindings.does(control, *action)).map(|(_, nav)| nav),
    }
}
