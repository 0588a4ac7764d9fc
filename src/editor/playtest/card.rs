//! The card of a playtest: its progress, the figures for each skill, what it found, and the medals that it suggests.

use egui::{Align, Button, Color32, Grid, Label, Layout, ProgressBar, RichText, Sense, Ui};
use toml::Table;

use super::findings::press_words;
use super::marks::{TRAP, colour};
use super::{Playtest, State};
use crate::editor::commands::{Command, Finding};
use crate::level::Medals;
use crate::level::edit::Edit;
use crate::math::Vector;
use crate::shell::gui::style::{ACCENT, CREAM, DANGER, STAR};
use crate::shell::gui::widgets::{Icon, icon_button, main_button, note, prose, title};
use crate::tools::playtest::{Reach, Report, Skill};

/// The card lists this many of the places where players die.
const DEADLIEST: usize = 3;

impl Playtest {
    /// `medals` are the level's own.
    pub(in crate::editor) fn card(
        &mut self,
        ui: &mut Ui,
        medals: Option<Medals>,
        commands: &mut Vec<Command>,
    ) {
        ui.horizontal(|ui| {
            ui.heading("Playtest");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = icon_button(ui, Icon::Cross, "Put these results away");
                commands.extend(close.clicked().then_some(Command::ClosePlaytest));
            });
        });
        note(ui, "These players are simulated. No person was measured.");
        self.state_line(ui, commands);
        if !self.runs.is_empty() {
            self.figures(ui);
        }
        if let Some(report) = self.report().filter(|report| report.reach == Reach::Finishable) {
            note(ui, &format!("Of players who press blindly, {:.0}% finish.", report.blind_clears * 100.0));
            self.suggested_medals(ui, report, medals, commands);
        }
        self.findings(ui, commands);
    }

    fn state_line(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let (words, may_run_again) = match &self.state {
            _ if self.is_stale => ("The level has changed since this playtest.", true),
            State::Running(_, doing, share) => {
                ui.label(title(doing));
                ui.add(ProgressBar::new(*share as f32).desired_height(6.0).fill(ACCENT));
                return;
            }
            State::Stopped => ("It was stopped before the end.", true),
            State::Failed => ("It could not be run. Try `windlass playtest` on the saved file.", true),
            State::Done(report) => match report.reach {
                Reach::Sandbox => ("There is no goal to play for. Type G, and paint one.", false),
                Reach::NoRoute => {
                    ("No route was found, so nobody played. The mark shows how far the search got.", false)
                }
                Reach::Finishable if !report.is_whole => {
                    ("The level is too large to look at every place in it.", false)
                }
                Reach::Finishable => return,
            },
        };
        ui.label(prose(words).color(STAR));
        if may_run_again && ui.add(main_button("Run again")).on_hover_text("Key T").clicked() {
            commands.push(Command::Playtest);
        }
    }

    fn figures(&mut self, ui: &mut Ui) {
        Grid::new("figures").min_col_width(48.0).spacing([8.0, 2.0]).show(ui, |ui| {
            ui.label("");
            for (name, help) in [
                ("Cleared", "The players who finished"),
                ("Deaths", "The mean, for a first clear"),
                ("Time", "The median, for a first clear"),
            ] {
                note(ui, name).on_hover_text(help);
            }
            ui.end_row();
            for skill in Skill::all() {
                let mut is_shown = !self.hidden.contains(&skill);
                let name = RichText::new(title(skill.word())).color(colour(skill));
                if ui.checkbox(&mut is_shown, name).on_hover_text("Show their paths and deaths").changed() {
                    self.hidden.retain(|&other| other != skill);
                    self.hidden.extend((!is_shown).then_some(skill));
                }
                let runs = self.runs.iter().filter(|run| run.skill == skill);
                ui.label(format!("{}/{}", runs.clone().filter(|run| run.cleared).count(), runs.count()));
                if let Some(figures) = self.report().and_then(|report| report.figures(skill)) {
                    ui.label(format!("{:.1}", figures.deaths));
                    ui.label(format!("{:.1} s", figures.time));
                }
                ui.end_row();
            }
        });
    }

    fn suggested_medals(
        &self,
        ui: &mut Ui,
        report: &Report,
        own: Option<Medals>,
        commands: &mut Vec<Command>,
    ) {
        let Some(suggested @ Medals { gold, silver, bronze, .. }) = report.medals() else { return };
        // Platinum is set from the solver, so it stays for as long as it is the shortest time.
        let platinum = own.and_then(|own| own.platinum).filter(|&time| time <= gold);
        let medals = Medals { platinum, ..suggested };
        ui.separator();
        ui.label(format!("Gold {gold} s, silver {silver} s, bronze {bronze} s"));
        let is_taken = own == Some(medals);
        let take = Button::new(if is_taken { "The level has these medals" } else { "Take these medals" });
        if ui.add_enabled(!is_taken && !self.is_stale, take).clicked() {
            let times = medals.times().rev();
            let times: Table = times.map(|(medal, time)| (medal.word().to_owned(), time.into())).collect();
            commands.push(Command::Edit(Edit::Set("medals", Some(times.into()))));
        }
    }

    fn findings(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if self.runs.is_empty() && self.traps.is_empty() {
            return;
        }
        ui.separator();
        let mut row = |words: String, colour, place, finding| {
            commands.extend(finding_row(ui, &words, colour, place, finding))
        };
        for (at, trap) in self.traps.iter().enumerate() {
            row(format!("Trap: {}", trap.kind.describe()), TRAP, trap.place, Some(Finding::Trap(at)));
        }
        if let Some(press) = self.tightest() {
            row(
                format!("Tightest: {}", press_words(press)),
                CREAM,
                press.place,
                Some(Finding::TightestPress),
            );
        }
        for spot in self.death_spots().iter().take(DEADLIEST) {
            let deaths =
                if spot.count == 1 { "1 death".to_owned() } else { format!("{} deaths", spot.count) };
            row(
                format!("{deaths} near {:.0}, {:.0}", spot.place.x, spot.place.y),
                DANGER,
                spot.place,
                Some(spot.first),
            );
        }
        if let Some(report) = self.report() {
            report
                .lost_stars
                .iter()
                .for_each(|&star| row("A star that nobody could take".to_owned(), STAR, star, None));
            let traps =
                if self.traps.is_empty() { "No trap was found." } else { "No way out of a trap was found." };
            note(ui, &format!("{traps} That is evidence, and not proof."));
        }
        if !self.is_stale {
            note(ui, "With Select, click any mark or path to watch it.");
        }
    }
}

fn finding_row(
    ui: &mut Ui,
    words: &str,
    colour: Color32,
    place: Vector,
    finding: Option<Finding>,
) -> Option<Command> {
    let row = ui.horizontal(|ui| {
        let watch = finding.filter(|_| ui.button("Watch").clicked()).map(Command::WatchFinding);
        let label = ui.add(Label::new(prose(words).color(colour)).wrap().sense(Sense::CLICK));
        watch.or(label.on_hover_text("Click to go there").clicked().then_some(Command::LookAt(place)))
    });
    row.inner
}
