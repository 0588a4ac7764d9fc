//! Ends typing in a box before the press that ended it is seen, so that Save, or anything else, finds the value there.

use egui::{Id, Pos2, Rect};
use macroquad::input::KeyCode;
use macroquad::miniquad::TouchPhase;

use crate::shell::input::{Control, Signal};

/// From a box's text to its frame.
const BOX_MARGIN: f32 = 4.0;

/// Each lasts one frame.
#[derive(Clone, Copy, PartialEq)]
enum CommitStep {
    /// The box takes the keys that came before the press.
    LastKeys,
    /// It loses the keyboard, and gives its value.
    Commit,
    /// The cards are laid out with that value. egui finds what a press hits in the frame before.
    Layout,
}

/// Of whatever value was given in a frame.
#[derive(PartialEq)]
pub(super) enum Verdict {
    Accepted,
    Refused,
}

#[derive(Default)]
pub(super) struct Typing {
    /// The box that has the keyboard, if it is in view.
    place: Option<Rect>,
    step: Option<CommitStep>,
    /// The press, and everything since.
    held_back: Vec<Signal>,
}

impl Typing {
    /// Whether this signal is meant for something other than the box.
    pub(super) fn is_ended_by(&self, signal: Signal, pointer: Pos2, command: bool) -> bool {
        use KeyCode::{F1, F2, F3, F4, F6, O, S, Tab};
        match signal {
            Signal::Down(Control::Key(Tab | F1 | F2 | F3 | F4 | F6)) => true,
            Signal::Down(Control::Key(S | O)) => command,
            Signal::Down(Control::Mouse(_)) | Signal::Touch { phase: TouchPhase::Started, .. } => {
                !self.place.is_some_and(|place| place.expand(BOX_MARGIN).contains(pointer))
            }
            _ => false,
        }
    }

    /// `held_back` waits until the box has given its value.
    pub(super) fn finish(&mut self, held_back: &[Signal]) {
        self.step.get_or_insert(CommitStep::LastKeys);
        self.hold_back(held_back);
    }

    /// `signals` wait until the next frame at least.
    pub(super) fn hold_back(&mut self, signals: &[Signal]) {
        self.held_back.extend(signals);
    }

    pub(super) fn is_finishing(&self) -> bool {
        self.step.is_some()
    }

    /// Call once a frame. Returns the signals that are due in it.
    pub(super) fn admit(&mut self, signals: &[Signal]) -> Vec<Signal> {
        self.held_back.extend(signals);
        self.step = match self.step {
            Some(CommitStep::LastKeys) => Some(CommitStep::Commit),
            Some(CommitStep::Commit) => Some(CommitStep::Layout),
            Some(CommitStep::Layout) | None => None,
        };
        if self.is_finishing() { Vec::new() } else { std::mem::take(&mut self.held_back) }
    }

    pub(super) fn begin_pass(&self, egui: &egui::Context) {
        if self.step == Some(CommitStep::Commit) {
            egui.memory_mut(egui::Memory::stop_text_input);
        }
    }

    pub(super) fn end_pass(&mut self, egui: &egui::Context) -> Verdict {
        self.place = egui.output(|output| output.ime.map(|ime| ime.rect));
        if egui.data_mut(|data| data.remove_temp::<bool>(refusal())).is_some() {
            self.held_back.retain(|signal| !is_press(*signal));
            return Verdict::Refused;
        }
        Verdict::Accepted
    }
}

/// Drops the press that ended the typing, so that a "Saved" cannot hide why the value was not taken.
pub(crate) fn refuse_typed_value(egui: &egui::Context) {
    egui.data_mut(|data| data.insert_temp(refusal(), true));
}

fn refusal() -> Id {
    Id::new("a typed value was refused")
}

/// A finger that is only seen to move would press as well.
fn is_press(signal: Signal) -> bool {
    matches!(
        signal,
        Signal::Down(_)
            | Signal::Text(_)
            | Signal::Touch { phase: TouchPhase::Started | TouchPhase::Moved, .. }
    )
}
