//! Carrying out what the menus of a level ask for.

use super::choice::Choice;
use super::pause::{Page, Pause};
use super::{Phase, Play, skip};
use crate::file::Source;
use crate::game::{Ending, LevelSelect, SettingsPage, journey, play_level, to_levels};
use crate::host::{self, IS_BROWSER};
use crate::run::link::SentRun;
use crate::run::racer::Racer;
use crate::run::{Course, Replay};
use crate::shell::context::Context;
use crate::shell::input::PausedControls;
use crate::shell::scene::Transition;
use crate::shell::share::ShareSheet;
use crate::shell::watch::ReplayViewer;
use crate::sim::Button;

impl Play {
    pub(super) fn obey(&mut self, choice: Choice, context: &mut Context) -> Option<Transition> {
        let course = self.session.course();
        let watch =
            |replay: &Replay, course: Course| Transition::push(ReplayViewer::new(course, replay, None));
        match choice {
            Choice::Pause => {
                // The level has not moved since the first pause, so the controls kept then still stand.
                self.open_pause_menu(context);
                None
            }
            Choice::Resume => {
                self.resume(context);
                None
            }
            Choice::Respawn if self.practice.marker.is_some() => self.obey(Choice::ToMarker, context),
            Choice::Respawn => {
                self.resume_with(Button::Respawn, context);
                None
            }
            Choice::Skip => {
                self.skip_ahead(context);
                None
            }
            Choice::Retry => {
                self.resume_with(Button::Retry, context);
                None
            }
            Choice::Next => match journey::level_after(&course.id, context) {
                Some(next) if self.has_ended_a_world => light_up(&course.id, Some(next), context),
                Some(next) => play_level(&next, context),
                None => Transition::replace(Ending::new(context)),
            },
            Choice::WatchThisRun => watch(&self.session.attempt(), course.clone()),
            Choice::WatchBest => {
                let Some(replay) = self.best_replay(context) else {
                    context.notices.tell("No replay of your best run was kept.");
                    return None;
                };
                watch(&replay, course.clone())
            }
            Choice::Share => Transition::push(ShareSheet::new(course, Some(self.session.attempt()), context)),
            Choice::Ghosts => self.turn_to(Page::Ghosts, context),
            Choice::Toggle(entrant) => {
                self.race.toggle(entrant, context);
                self.turn_to(Page::Ghosts, context)
            }
            Choice::AddReplay => {
                match IS_BROWSER {
                    true => host::choose_file(),
                    false => self.add_replay(context.pasted(), context),
                }
                None
            }
            Choice::Practice => {
                self.practice.recall(self.best_replay(context), course, context);
                self.turn_to(Page::Practice, context)
            }
            Choice::PickCheckpoint(step) => {
                self.practice.pick(step);
                self.turn_to(Page::Practice, context)
            }
            Choice::SetMarker => {
                self.set_marker(self.paused_controls.clone(), context);
                self.obey(Choice::Resume, context)
            }
            Choice::FromCheckpoint => {
                self.practice.mark_the_picked_checkpoint(course);
                self.obey(Choice::ToMarker, context)
            }
            Choice::ToMarker => {
                self.return_to_marker(context);
                None
            }
            Choice::StopPractice => {
                self.practice.stop();
                self.obey(Choice::Retry, context)
            }
            Choice::Assists => Transition::push(SettingsPage::assists()),
            Choice::Settings => Transition::push(SettingsPage::main(context.inputs.device)),
            Choice::Workbench => {
                context.panel_open = true;
                self.obey(Choice::Resume, context)
            }
            Choice::Levels if self.has_ended_a_world => light_up(&course.id, None, context),
            Choice::Levels => to_levels(Some(&course.id), context),
            Choice::Quit => Some(Transition::Restart(Vec::new())),
        }
    }

    /// Along the level's stored route, or else a run that is known to finish.
    fn skip_ahead(&mut self, context: &mut Context) {
        let course = self.session.course();
        let sent = course.sent_run().map(SentRun::replay);
        let mut guides = [course.route.clone(), sent, self.best_replay(context)].into_iter().flatten();
        let Some(inputs) = guides.find_map(|guide| skip::inputs(&guide, self.session.world(), course)) else {
            return context.notices.tell("No way through this level is stored, so it cannot be skipped.");
        };
        self.practice.take_stock(course);
        self.practice.marker = None;
        self.path = Racer::playing("", course, &inputs).path;
        self.session.start_with(&inputs);
        self.paused_controls = PausedControls::default();
        self.resume(context);
    }

    fn best_replay(&self, context: &mut Context) -> Option<Replay> {
        context.saves.replay(self.race.rival.as_ref()?.best())
    }

    /// Opens a page of the pause menu, or brings the open one up to date.
    fn turn_to(&mut self, page: Page, context: &mut Context) -> Option<Transition> {
        let items = match page {
            Page::Ghosts => self.race.items(self.session.course(), context),
            _ => self.practice.items(),
        };
        match &mut self.phase {
            Phase::Paused(pause) if pause.page == page => pause.items = items,
            _ => self.enter(Phase::Paused(Pause::new(page, items, context)), context),
        }
        None
    }

    pub(super) fn add_replay(&mut self, source: Source, context: &mut Context) {
        let news = self.race.invite_replay(source, self.session.course(), &context.library);
        context
            .notices
            .tell(&news.unwrap_or_else(|problems| format!("That cannot be raced. {}", problems.advice())));
        if matches!(&self.phase, Phase::Paused(pause) if pause.page == Page::Ghosts) {
            self.turn_to(Page::Ghosts, context);
        }
    }
}

/// Level select, where the world that `end` has finished lights up.
fn light_up(end: &str, onward: Option<String>, context: &Context) -> Option<Transition> {
    Some(Transition::Restart(vec![Box::new(LevelSelect::lighting(end, onward, context))]))
}
