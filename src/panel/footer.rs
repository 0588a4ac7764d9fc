//! The foot of the tuning panel: its buttons, its questions and how the last thing went.

use egui::{Align, Button, ComboBox, Key, Layout, RichText, TextEdit, Ui};

use super::comparison::{self, Comparison, Slot};
use super::history::Direction;
use super::presets::{LONGEST_NAME, Preset};
use super::saving::{self, Saved};
use super::tuner;
use crate::config::Tweaks;
use crate::file::{Problem, Problems, printable};
use crate::host::IS_BROWSER;
use crate::run::Library;
use crate::shell::context::Context;
use crate::shell::gui::style::{DANGER, HOLD, STAR};
use crate::shell::gui::widgets::{
    button_row, from_the_right, main_button, note, problem_lines, prose, toggle,
};
use crate::shell::session::Session;

/// Something that would lose work, and so waits for the designer's word.
#[derive(Clone)]
enum Proposal {
    Reset,
    TryPreset(Preset),
    WritePreset(Preset),
    CopyToOther,
}

enum Prompt {
    Question(Proposal),
    PresetName { typed: String, wants_focus: bool },
}

#[derive(Default)]
pub(super) struct Footer {
    pub(super) comparison: Comparison,
    /// How the last thing asked for went.
    outcome: Option<Result<Saved, Problems>>,
    prompt: Option<Prompt>,
    /// The changes as the last preset left them. Picking it again brings them back, so they are no loss.
    from_preset: Tweaks,
    /// How often the list of presets has been shown. Each time is a new popup, since one never outgrows its first size.
    listed: usize,
    was_list_open: bool,
    pub(super) wants_to_share: bool,
}

impl Footer {
    /// Shows how a change went, in place of any question.
    pub(super) fn report(&mut self, result: Result<(), Problems>) {
        self.outcome = result.err().map(Err);
        self.prompt = None;
    }

    pub(super) fn buttons(&mut self, ui: &mut Ui, session: &mut Session, context: &mut Context) {
        self.shortcuts(ui, session, context);
        button_row(ui, |ui| self.saving_row(ui, session, context));
        button_row(ui, |ui| self.comparing_row(ui, session, context));
    }

    /// Laid out from the bottom up. `warning` is shown when there is nothing else to say.
    pub(super) fn news(
        &mut self,
        ui: &mut Ui,
        warning: Option<&Problem>,
        session: &mut Session,
        context: &mut Context,
    ) {
        // In a scope, or a message that came up would renumber the sliders and end the drag that caused it.
        ui.scope(|ui| match self.prompt.take() {
            Some(Prompt::Question(proposal)) => self.question(ui, proposal, session, context),
            Some(Prompt::PresetName { typed, wants_focus }) => {
                self.ask_name(ui, typed, wants_focus, session, context);
                ui.scope(|ui| self.messages(ui, None));
            }
            None => self.messages(ui, warning),
        });
    }

    fn shortcuts(&mut self, ui: &Ui, session: &mut Session, context: &mut Context) {
        // A box has an undo of its own, and a slider in hand would take its value straight back.
        if ui.ctx().wants_keyboard_input() || ui.ctx().is_using_pointer() {
            return;
        }
        let directions: Vec<Direction> = ui.input(|input| input.events.iter().filter_map(shortcut).collect());
        directions.into_iter().for_each(|direction| self.step(direction, session, context));
    }

    fn step(&mut self, direction: Direction, session: &mut Session, context: &mut Context) {
        let stepped = self.comparison.step(direction, session, context);
        self.report(stepped);
    }

    fn saving_row(&mut self, ui: &mut Ui, session: &mut Session, context: &mut Context) {
        let changes = Tweaks::of(&context.library.layers).count();
        let presets = ComboBox::from_id_salt(("presets", self.listed)).selected_text("Presets");
        let presets = presets.width(90.0).height(320.0);
        let opened = presets.show_ui(ui, |ui| self.preset_list(ui, session, context));
        self.listed += usize::from(self.was_list_open && opened.inner.is_none());
        self.was_list_open = opened.inner.is_some();
        let reset = ui.add_enabled(changes > 0, Button::new("Reset"));
        if reset.on_hover_text("Go back to the saved values").clicked() {
            self.propose(Proposal::Reset, session, context);
        }
        let share = ui.button("Share").on_hover_text("Make a link to this level under this tuning");
        self.wants_to_share |= share.clicked();
        from_the_right(ui, |ui| {
            // The game cannot tell whether a download was kept, so it is always offered again.
            let offered = changes > 0 || IS_BROWSER;
            let save = ui.add_enabled(offered, main_button(if IS_BROWSER { "Download" } else { "Save" }));
            let help =
                format!("Write the changed values into {}", saving::destination(&context.library).display());
            if save.on_hover_text(printable(&help)).clicked() {
                self.save(|session, library| saving::save(Some(session), library), session, context);
            }
            (changes > 0).then(|| note(ui, &format!("{changes} changed")));
        });
    }

    fn preset_list(&mut self, ui: &mut Ui, session: &mut Session, context: &mut Context) {
        if !IS_BROWSER {
            if is_picked(ui, "Save as a preset…", context) {
                self.outcome = None;
                self.prompt = Some(Prompt::PresetName { typed: String::new(), wants_focus: true });
            }
            ui.separator();
        }
        for preset in Preset::all(&context.library) {
            if is_picked(ui, &preset.label(), context) {
                self.propose(Proposal::TryPreset(preset), session, context);
            }
        }
    }

    fn comparing_row(&mut self, ui: &mut Ui, session: &mut Session, context: &mut Context) {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (direction, name, keys) in
            [(Direction::Undo, "Undo", "Ctrl+Z"), (Direction::Redo, "Redo", "Ctrl+Y")]
        {
            if ui
                .add_enabled(self.comparison.can_step(direction), Button::new(name))
                .on_hover_text(keys)
                .clicked()
            {
                self.step(direction, session, context);
            }
        }
        ui.add_space(6.0);
        let in_play = self.comparison.in_play;
        for slot in [Slot::A, Slot::B] {
            let button =
                ui.add(toggle(slot.to_string().into(), slot == in_play).min_size(ui.spacing().interact_size));
            let help = "Two tunings to compare. F6 switches between them, even with the panel closed";
            if button.on_hover_text(help).clicked() && slot != in_play {
                let switched = self.comparison.switch(session, context);
                self.report(switched);
            }
        }
        let copy = ui.add_enabled(comparison::differ(context), Button::new("Copy"));
        if copy.on_hover_text(format!("Make {} the same as {in_play}", in_play.other())).clicked() {
            self.propose(Proposal::CopyToOther, session, context);
        }
        if !IS_BROWSER {
            from_the_right(ui, |ui| {
                let save =
                    ui.add_enabled(context.library.layers.panel.is_some(), Button::new("Save to level"));
                if save.on_hover_text("Write the changed values into this level's own [config]").clicked() {
                    self.save(saving::save_to_level, session, context);
                }
            });
        }
    }

    fn save(
        &mut self,
        write: fn(&mut Session, &mut Library) -> Result<Saved, Problems>,
        session: &mut Session,
        context: &mut Context,
    ) {
        self.comparison.settle(context);
        let old = tuner::saved(session);
        let outcome = write(session, &mut context.library);
        if let (Ok(_), Ok(old), Ok(new)) = (&outcome, old, tuner::saved(session)) {
            self.comparison.follow_save(&old, &new, context);
        }
        self.outcome = Some(outcome);
        self.prompt = None;
    }

    /// Asks first if the designer's own work would be lost.
    fn propose(&mut self, proposal: Proposal, session: &mut Session, context: &mut Context) {
        let at_stake = match proposal {
            Proposal::CopyToOther => context.other_tuning.clone(),
            _ => Tweaks::of(&context.library.layers),
        };
        if at_stake.count() == 0 || at_stake == self.from_preset {
            self.carry_out(proposal, session, context);
        } else {
            self.prompt = Some(Prompt::Question(proposal));
        }
    }

    fn carry_out(&mut self, proposal: Proposal, session: &mut Session, context: &mut Context) {
        let library = &mut context.library;
        let outcome = match proposal {
            Proposal::Reset => tuner::install(&Tweaks::default(), session, library).map(|()| None),
            Proposal::TryPreset(preset) => {
                let source = preset.read(library).map_err(Problems::from);
                source.and_then(|source| tuner::try_preset(source, session, library)).map(|()| None)
            }
            Proposal::WritePreset(preset) => preset.write(session, library).map(Some),
            Proposal::CopyToOther => {
                self.comparison.copy_to_other(context);
                let in_play = self.comparison.in_play;
                let news = format!("{} is the same as {in_play}.", in_play.other());
                self.outcome = Some(Ok(Saved { news, caveats: Vec::new() }));
                return;
            }
        };
        if outcome.is_ok() {
            self.from_preset = Tweaks::of(&context.library.layers);
        }
        self.outcome = outcome.transpose();
        self.prompt = None;
    }

    fn question(&mut self, ui: &mut Ui, proposal: Proposal, session: &mut Session, context: &mut Context) {
        let changes = |tweaks: &Tweaks| match tweaks.count() {
            1 => "your unsaved change".to_owned(),
            count => format!("your {count} unsaved changes"),
        };
        let in_play = changes(&Tweaks::of(&context.library.layers));
        let other = self.comparison.in_play.other();
        let question = match &proposal {
            Proposal::Reset => format!("Discard {in_play}?"),
            Proposal::TryPreset(preset) => format!("Discard {in_play}, and try {}?", preset.label()),
            Proposal::WritePreset(preset) => format!("There is already a preset called {}.", preset.label()),
            Proposal::CopyToOther => format!("Discard {} in {other}?", changes(&context.other_tuning)),
        };
        let yes = if matches!(proposal, Proposal::WritePreset(_)) { "Replace" } else { "Discard" };
        ui.separator();
        // Cancel is at the far right, where the second half of a double click on Save preset lands.
        right_aligned(ui, |ui| {
            let is_cancelled = ui.button("Cancel").clicked();
            if ui.button(yes).clicked() {
                self.carry_out(proposal, session, context);
            } else if !is_cancelled {
                self.prompt = Some(Prompt::Question(proposal));
            }
        });
        ui.label(prose(&question).color(STAR));
    }

    fn ask_name(
        &mut self,
        ui: &mut Ui,
        mut typed: String,
        wants_focus: bool,
        session: &mut Session,
        context: &mut Context,
    ) {
        let mut is_confirmed = false;
        let mut is_cancelled = false;
        ui.separator();
        right_aligned(ui, |ui| {
            is_confirmed = ui.add(main_button("Save preset")).clicked();
            is_cancelled = ui.button("Cancel").clicked();
            let editor = TextEdit::singleline(&mut typed).hint_text("Its name").char_limit(LONGEST_NAME);
            let editor = ui.add(editor.desired_width(ui.available_width()));
            is_confirmed |= editor.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            is_cancelled |= editor.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
            if wants_focus {
                editor.request_focus();
            }
        });
        if is_cancelled {
            self.outcome = None;
        } else if !is_confirmed {
            self.prompt = Some(Prompt::PresetName { typed, wants_focus: false });
        } else {
            self.outcome = None;
            match Preset::called(&typed, &context.library) {
                Ok((preset, true)) => self.prompt = Some(Prompt::Question(Proposal::WritePreset(preset))),
                Ok((preset, false)) => self.carry_out(Proposal::WritePreset(preset), session, context),
                Err(problem) => {
                    self.outcome = Some(Err(problem.into()));
                    self.prompt = Some(Prompt::PresetName { typed, wants_focus: true });
                }
            }
        }
    }

    fn messages(&self, ui: &mut Ui, warning: Option<&Problem>) {
        match (&self.outcome, warning) {
            (Some(Err(problems)), _) => {
                let Some(problem) = problems.first() else { return };
                problem_lines(ui, problem);
                let place = problem.place().to_string();
                if problem.line().is_some() && !place.starts_with(Tweaks::SOURCE_NAME) {
                    ui.label(RichText::new(place).color(DANGER));
                }
            }
            (Some(Ok(Saved { news, caveats })), _) => {
                for caveat in caveats.iter().rev() {
                    ui.label(prose(caveat).color(STAR));
                }
                ui.label(prose(news).color(HOLD));
            }
            (None, Some(warning)) => {
                ui.label(
                    RichText::new(format!("{}; {}", warning.message(), warning.remedy())).small().color(STAR),
                );
            }
            (None, None) => {}
        }
    }
}

/// A row of the list of presets. It lies over buttons and sliders, which a double click must not reach.
fn is_picked(ui: &mut Ui, label: &str, context: &mut Context) -> bool {
    let is_clicked = ui.selectable_label(false, label).clicked();
    if is_clicked {
        context.inputs.guard_double_click();
    }
    is_clicked
}

fn right_aligned(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), fill));
}

fn shortcut(event: &egui::Event) -> Option<Direction> {
    let egui::Event::Key { key, pressed: true, modifiers, .. } = *event else { return None };
    match key {
        _ if !modifiers.command => None,
        Key::Z if !modifiers.shift => Some(Direction::Undo),
        Key::Z | Key::Y => Some(Direction::Redo),
        _ => None,
    }
}
