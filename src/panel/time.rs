//! Pause, single steps, slow motion and rewind.

use std::sync::Arc;

use egui::{ComboBox, Key, Slider, Ui};

use crate::config::Tuning;
use crate::math::{Factor, TICKS_PER_SECOND};
use crate::shell::gui::widgets::{Icon, button_row, from_the_right, icon_button, note, rail};
use crate::shell::session::Session;
use crate::sim::Stance;

const SPEEDS: [(Factor, &str); 4] = [(1.0, "1×"), (0.5, "1/2×"), (0.25, "1/4×"), (0.1, "1/10×")];
/// A step key that is held this long winds on by itself.
const WIND_AFTER: f32 = 0.3;
/// Going back to a jump stops this many ticks before it, to show the run-up.
const RUN_UP: usize = 6;

#[derive(Default)]
pub(super) struct TimeControls {
    /// While time is stopped, the tuning that it was stopped under.
    stopped: Option<Arc<Tuning>>,
    /// Into [`SPEEDS`].
    speed: usize,
    /// How long a step key has been held.
    held_for: f32,
}

impl TimeControls {
    /// None while time runs.
    pub(super) fn tuning_as_played(&self) -> Option<&Tuning> {
        self.stopped.as_deref()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session, elapsed: f32) {
        let listening = !ui.ctx().wants_keyboard_input();
        let egui = ui.ctx().clone();
        let pressed =
            |key| listening && egui.input(|input| input.events.iter().any(|event| is_press(event, key)));
        let held = |key| listening && egui.input(|input| input.key_down(key));
        button_row(ui, |ui| {
            let last_jump = ui.button("Last jump").on_hover_text(
                "Rewind to the last take-off (F3). Then drag a slider, and watch the path bend.",
            );
            if last_jump.clicked() || pressed(Key::F3) {
                self.stop(session);
                rewind_to_take_off(session);
            }
            let back = icon_button(ui, Icon::Back, "One tick back (comma; hold to rewind)");
            let (icon, help) = if self.stopped.is_some() {
                (Icon::Play, "Play on from here (F2)")
            } else {
                (Icon::Pause, "Stop time (F2)")
            };
            if (icon_button(ui, icon, help).clicked() || pressed(Key::F2)) && self.stopped.take().is_none() {
                self.stop(session);
            }
            let forward = icon_button(ui, Icon::Forward, "One tick on (full stop; hold to wind on)");
            let [back, forward] = [(back, Key::Comma), (forward, Key::Period)].map(|(button, key)| {
                let tapped = pressed(key) || (button.clicked() && self.held_for < WIND_AFTER);
                (tapped, held(key) || button.is_pointer_button_down_on())
            });
            let wound = self.wind(back.1 || forward.1, elapsed);
            let [back, forward] =
                [back, forward].map(|(tapped, held)| usize::from(tapped) + if held { wound } else { 0 });
            self.step(session, back, forward);
            from_the_right(ui, |ui| {
                self.speed = (self.speed + usize::from(pressed(Key::F4))) % SPEEDS.len();
                let speeds = ComboBox::from_id_salt("speed").width(62.0);
                speeds
                    .show_index(ui, &mut self.speed, SPEEDS.len(), |at| SPEEDS[at].1)
                    .on_hover_text("Slow motion (F4)");
                ui.add_sized([58.0, 22.0], |ui: &mut Ui| {
                    note(ui, &format!("tick {}", session.world().tick.0))
                });
                self.scrubber(ui, session);
            });
        });
    }

    pub(super) fn scale(&self) -> Factor {
        if self.stopped.is_some() { 0.0 } else { SPEEDS[self.speed].0 }
    }

    pub(super) fn resume(&mut self) {
        self.stopped = None;
    }

    pub(super) fn stop(&mut self, session: &Session) {
        self.stopped.get_or_insert_with(|| session.course().tuning.clone());
    }

    /// How many ticks a held key winds in this frame.
    fn wind(&mut self, held: bool, elapsed: f32) -> usize {
        let rate = SPEEDS[self.speed].0 as f32 * TICKS_PER_SECOND as f32;
        let so_far = |held_for: f32| ((held_for - WIND_AFTER) * rate) as usize;
        let before = so_far(self.held_for);
        self.held_for = if held { self.held_for + elapsed } else { 0.0 };
        so_far(self.held_for).saturating_sub(before)
    }

    /// Past the end of the tape, a step on is a new tick under whatever is held.
    fn step(&mut self, session: &mut Session, back: usize, forward: usize) {
        if back + forward > 0 {
            self.stop(session);
            if forward > back && session.is_at_end() {
                session.owe_tick();
            }
            session.seek((session.played() + forward).saturating_sub(back).max(session.earliest()));
        }
    }

    fn scrubber(&mut self, ui: &mut Ui, session: &mut Session) {
        let mut played = session.played();
        ui.spacing_mut().slider_width = ui.available_width();
        let remembered = session.earliest()..=session.tape().len().max(1);
        if rail(ui, Slider::new(&mut played, remembered)) {
            self.stop(session);
            session.seek(played);
        }
    }
}

/// The keyboard's own repeats do not count.
fn is_press(event: &egui::Event, wanted: Key) -> bool {
    matches!(*event, egui::Event::Key { key, pressed: true, repeat: false, .. } if key == wanted)
}

/// Back over the ground since the last landing, then over the time in the air.
fn rewind_to_take_off(session: &mut Session) {
    let start = session.played();
    for on_ground in [true, false] {
        while (session.world().stance() == Stance::Ground) == on_ground
            && session.played() > session.earliest()
        {
            session.seek(session.played() - 1);
        }
        if on_ground && session.world().stance() == Stance::Ground {
            return session.seek(start);
        }
    }
    for _ in 0..RUN_UP.min(session.played() - session.earliest()) {
        session.seek(session.played() - 1);
        if session.world().stance() != Stance::Ground {
            return session.seek(session.played() + 1);
        }
    }
}
