//! Playing a level, with its pause menu and its results.

mod hud;
mod pause;
mod results;

use macroquad::math::Vec2;

use self::hud::Hud;
use self::pause::Pause;
use self::results::Results;
use super::{Ending, SettingsPage, Watch};
use crate::app::context::Context;
use crate::app::input::{Action, Device};
use crate::app::scene::{Go, Scene, Showing};
use crate::app::session::{Extras, Recording, Session};
use crate::app::ui::draw_touch_controls;
use crate::math::Factor;
use crate::run::ghost::Ghost;
use crate::run::save::{Best, Conditions, Rival, Run};
use crate::run::{Course, Replay};
use crate::sim::{Button, Event, Input};
use crate::view::Canvas;

enum Phase {
    Playing,
    Paused(Pause),
    Finished(Box<Results>),
}

/// What the pause menu and the results can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Resume,
    Next,
    Retry,
    WatchThisRun,
    WatchBest,
    Assists,
    Settings,
    Workbench,
    Levels,
    Quit,
}

pub(crate) struct Play {
    session: Session,
    phase: Phase,
    hud: Hud,
    recording: Option<Recording>,
    /// The best run so far, and its path to race.
    rival: Option<Rival>,
    ghost: Option<Ghost>,
    /// Where this run has been.
    path: Ghost,
    /// A retry chosen in a menu, waiting for its tick.
    retry_due: bool,
}

impl Play {
    pub(crate) fn new(course: Course, recording: Option<Recording>, context: &mut Context) -> Self {
        let mut play = Self {
            session: Session::new(course),
            phase: Phase::Playing,
            hud: Hud::default(),
            recording,
            ghost: None,
            rival: None,
            path: Ghost::default(),
            retry_due: false,
        };
        play.path.record(play.session.world().tick, play.session.pose());
        play.recall_best(context);
        play
    }

    fn recall_best(&mut self, context: &mut Context) {
        let saves = &mut context.saves;
        saves.refresh();
        self.rival = saves.rival(self.session.course(), saves.settings.assists.any());
        self.ghost = self.rival.as_ref().and_then(|rival| saves.ghost(rival.best()));
    }

    /// How fast the game's time runs.
    fn speed(&self, context: &Context) -> Factor {
        match self.phase {
            Phase::Playing => context.saves.settings.assists.game_speed,
            Phase::Paused(_) => 0.0,
            Phase::Finished(_) => 1.0,
        }
    }

    fn play(&mut self, context: &mut Context) {
        // A designer leaves the window to edit a file, and wants to see what that does.
        let left_alone = context.inputs.frame.interrupted && !context.workbench_open;
        if context.inputs.pressed(Action::Pause) || left_alone {
            return self
                .enter(Phase::Paused(Pause::new(matches!(self.rival, Some(Rival::Current(_))))), context);
        }
        for _ in 0..self.session.ticks_due(context.elapsed, self.speed(context)) {
            let situation = self.session.situation(context);
            let mut input = context.inputs.controls.tick(situation, &context.saves.settings);
            // A retry is a press, so it waits for a tick on which it was not already held.
            if self.retry_due && self.session.last_input().holds(Button::Retry) {
                input = input.without(Button::Retry);
            } else if std::mem::take(&mut self.retry_due) {
                input = input.with(Button::Retry);
            }
            self.tick(input, context);
            if self.session.world().finished && !self.retry_due {
                return self.finish(context);
            }
        }
    }

    fn tick(&mut self, input: Input, context: &mut Context) {
        self.session.step(input);
        self.session.sound(context);
        self.path.record(self.session.world().tick, self.session.pose());
        self.hud.observe(self.session.events());
        // The level or the tuning may have been reloaded since the last attempt.
        if self.session.events().contains(&Event::Retried) {
            self.recall_best(context);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let (world, course) = (self.session.world(), self.session.course());
        let conditions = Conditions::of(course, world.assisted);
        let score = self.session.score();
        let results = if self.session.is_tampered() {
            Results::new(score, None, Some("workbench, not saved"), course, context)
        } else {
            let mark = conditions.mark();
            let best = Best { conditions, score };
            let run = Run { best, ghost: self.path.clone(), replay: self.session.attempt() };
            let before = context.saves.finish(course, run);
            Results::new(score, before, mark, course, context)
        };
        self.enter(Phase::Finished(Box::new(results)), context);
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        if matches!(phase, Phase::Playing) {
            self.recall_best(context);
        } else if let Some(recording) = &self.recording {
            recording.write(&self.session, context);
        }
        self.phase = phase;
        context.inputs.spend();
        self.update_menu(context);
    }

    fn update_menu(&mut self, context: &mut Context) -> Option<Choice> {
        match &mut self.phase {
            Phase::Playing => None,
            Phase::Paused(pause) => pause.update(context),
            Phase::Finished(results) => results.update(context),
        }
    }

    fn obey(&mut self, choice: Choice, context: &mut Context) -> Option<Go> {
        let course = self.session.course();
        let watch = |replay: &Replay, course: Course| Go::push(Watch::new(course, replay, None));
        match choice {
            Choice::Resume | Choice::Retry => {
                self.retry_due |= choice == Choice::Retry;
                self.enter(Phase::Playing, context);
                None
            }
            Choice::Next => match super::campaign(context).iter().skip_while(|id| **id != course.id).nth(1) {
                Some(next) => super::play_level(next, context),
                None => Go::replace(Ending::new(context)),
            },
            Choice::WatchThisRun => watch(&self.session.attempt(), course.clone()),
            Choice::WatchBest => {
                let replay = self.rival.as_ref().and_then(|rival| context.saves.replay(rival.best()));
                let Some(replay) = replay else {
                    context.notices.tell("No replay of your best run was kept.");
                    return None;
                };
                watch(&replay, course.clone())
            }
            Choice::Assists => Go::push(SettingsPage::assists()),
            Choice::Settings => Go::push(SettingsPage::main()),
            Choice::Workbench => {
                context.workbench_open = true;
                self.obey(Choice::Resume, context)
            }
            Choice::Levels => super::to_levels(Some(&course.id), context),
            Choice::Quit => Some(Go::Restart(Vec::new())),
        }
    }

    fn extras(&self, context: &Context) -> Extras<'_> {
        let aim = context.inputs.controls.aim(self.session.situation(context));
        let held = self.session.last_input();
        Extras {
            ghost: self.ghost.as_ref().filter(|_| context.saves.settings.display.ghost),
            aiming: aim.map_or(held, |aim| held.with_aim(aim)),
        }
    }

    fn reticle(&self, context: &Context) -> Option<Vec2> {
        context.inputs.controls.aims_with_pointer().then(|| context.inputs.pointer())
    }
}

impl Scene for Play {
    fn showing(&self) -> Showing<'_> {
        let (name, focus) = match &self.phase {
            Phase::Playing => ("play", None),
            Phase::Paused(pause) => ("pause", pause.menu.focus()),
            Phase::Finished(results) => ("results", results.focus()),
        };
        let playing = matches!(self.phase, Phase::Playing);
        let theme = Some(self.session.course().level.theme);
        Showing {
            name,
            theme,
            in_motion: playing,
            hides_pointer: playing,
            level_in_view: playing,
            focus,
            session: Some(&self.session),
        }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        let tick = f64::from(self.session.world().tick.0);
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.at(tick));
        let ghost = ghost.map(|(pose, _)| ("ghost", format!("{:.2},{:.2}", pose.feet.x, pose.feet.y)));
        self.rival.iter().map(|rival| ("rival", hud::rival_text(rival))).chain(ghost).collect()
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn update(&mut self, context: &mut Context) -> Option<Go> {
        if matches!(self.phase, Phase::Playing) {
            self.hud.update(context.elapsed);
            self.play(context);
            return None;
        }
        let choice = self.update_menu(context)?;
        self.obey(choice, context)
    }

    fn animate_world(&mut self, context: &mut Context) {
        let speed = self.speed(context);
        let Extras { aiming, ghost } = self.extras(context);
        let ghost = ghost.and(self.ghost.as_ref());
        self.session.animate(context, speed, Some(Extras { ghost, aiming }));
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        // A sign's words would be cut in half by a menu.
        let extras = matches!(self.phase, Phase::Playing).then(|| self.extras(context));
        self.session.draw(canvas, context, extras);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.phase {
            Phase::Playing => {
                if !context.workbench_open {
                    self.hud.draw(canvas, &self.session, self.rival.as_ref(), context);
                }
                if context.inputs.device == Device::Touch {
                    draw_touch_controls(canvas, context.screen, &context.inputs.controls.fingers);
                }
                self.reticle(context).inspect(|&at| hud::draw_reticle(canvas, at));
            }
            Phase::Paused(pause) => pause.draw(canvas, &self.session, context),
            Phase::Finished(results) => results.draw(canvas, &self.session, context),
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.recording.as_ref().inspect(|recording| recording.write(&self.session, context));
        context.saves.keep_last_run(&self.session.attempt());
    }
}
