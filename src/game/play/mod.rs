//! Playing a level, with its pause menu and its results.

mod choice;
mod hud;
mod name_plate;
mod obey;
mod pause;
mod practice;
mod race;
mod reach;
mod results;
mod resume_prompt;
mod scene;
mod skip;
mod waiting_hint;

use self::choice::Choice;
use self::hud::Hud;
use self::name_plate::NamePlate;
use self::pause::Pause;
use self::practice::Practice;
use self::race::Race;
use self::results::{Finish, Results};
use self::resume_prompt::ResumePrompt;
use super::journey;
use crate::math::Factor;
use crate::run::Course;
use crate::run::ghost::{Ghost, Pose};
use crate::run::racer::Opponent;
use crate::run::save::{Best, Conditions, Rival, Run};
use crate::shell::context::Context;
use crate::shell::input::{Action, PausedControls};
use crate::shell::session::{Recording, Session};
use crate::sim::{Button, Event, Input, Stance};
use crate::sound::MenuSound;

enum Phase {
    Playing,
    Paused(Pause),
    /// Between the pause menu and play.
    Ready(ResumePrompt),
    Finished(Box<Results>),
}

pub(crate) struct Play {
    session: Session,
    phase: Phase,
    hud: Hud,
    name_plate: NamePlate,
    recording: Option<Recording>,
    race: Race,
    practice: Practice,
    /// Where this run has been.
    path: Ghost,
    /// The controls as they were when play last stopped.
    paused_controls: PausedControls,
    /// A retry or a respawn chosen in a menu, waiting for its tick.
    press_due: Option<Button>,
    /// Whether a run here has just finished the level's world for the first time.
    has_ended_a_world: bool,
}

impl Play {
    pub(crate) fn new(course: Course, recording: Option<Recording>, context: &mut Context) -> Self {
        // The panel would change the player's own tuning, which such a level does not use.
        context.panel_open &= course.link.is_none();
        let mut play = Self {
            race: Race::new(&course, context),
            practice: Practice::default(),
            session: Session::new(course),
            phase: Phase::Playing,
            hud: Hud::default(),
            name_plate: NamePlate::default(),
            recording,
            path: Ghost::default(),
            paused_controls: PausedControls::default(),
            press_due: None,
            has_ended_a_world: false,
        };
        play.path.record(play.session.world().tick, Pose::of(play.session.world()));
        play.race.recall(play.session.course(), context);
        play
    }

    pub(crate) fn racing(mut self, racers: Vec<Opponent>, context: &mut Context) -> Self {
        racers.into_iter().for_each(|racer| self.race.enter(racer, self.session.course(), context));
        self
    }

    /// How fast the game's time runs.
    fn speed(&self, context: &Context) -> Factor {
        match self.phase {
            Phase::Playing => context.saves.settings.assists.game_speed,
            Phase::Paused(_) | Phase::Ready(_) => 0.0,
            Phase::Finished(_) => 1.0,
        }
    }

    fn play(&mut self, context: &mut Context) {
        if wants_a_pause(context) {
            self.paused_controls = context.inputs.paused_controls();
            return self.open_pause_menu(context);
        }
        if self.practice.is_on && context.inputs.pressed(Action::Mark) {
            self.set_marker(context.inputs.paused_controls(), context);
        }
        for _ in 0..self.session.ticks_due(context.elapsed, self.speed(context)) {
            let control_context = self.session.control_context(context);
            let mut input = context.inputs.controls.tick(control_context, &context.saves.settings);
            // A press waits for a tick on which its button was not already held.
            match self.press_due {
                Some(button) if self.session.last_input().holds(button) => input = input.without(button),
                Some(button) => {
                    input = input.with(button);
                    self.press_due = None;
                }
                None => {}
            }
            self.tick(input, context);
            if self.session.world().finished && self.press_due.is_none() {
                return self.finish(context);
            }
            if self.practice.marker.is_some() && self.session.events().contains(&Event::Respawned) {
                return self.return_to_marker(context);
            }
        }
    }

    fn open_pause_menu(&mut self, context: &mut Context) {
        context.inputs.carry_through_menus();
        let has_best = matches!(self.race.rival, Some(Rival::Current(_)));
        let has_workbench = context.has_workbench() && self.session.course().link.is_none();
        let pause = Pause::main(has_best, self.practice.marker.is_some(), has_workbench, context);
        self.enter(Phase::Paused(pause), context);
    }

    fn set_marker(&mut self, controls: PausedControls, context: &mut Context) {
        if self.session.world().stance() == Stance::Dead {
            return context.play(MenuSound::Refuse);
        }
        self.practice.set_marker(self.session.bookmark(), controls);
        context.play(MenuSound::Confirm);
    }

    /// Play waits there for whatever was held, as it does after a pause.
    fn return_to_marker(&mut self, context: &mut Context) {
        self.practice.take_stock(self.session.course());
        match &self.practice.marker {
            Some(marker) if self.session.return_to(&marker.bookmark) => {
                self.paused_controls = marker.controls.clone()
            }
            _ => self.practice.marker = None,
        }
        self.resume(context);
    }

    /// Goes on as soon as all that was held at the pause is held again.
    fn resume(&mut self, context: &mut Context) {
        self.enter(
            ResumePrompt::new(&self.paused_controls, context).map_or(Phase::Playing, Phase::Ready),
            context,
        );
        context.inputs.resume(&self.paused_controls);
    }

    /// Goes on at once with a press of `button`, which makes what was held pointless.
    fn resume_with(&mut self, button: Button, context: &mut Context) {
        self.press_due = Some(button);
        self.enter(Phase::Playing, context);
        context.inputs.resume_aim(&self.paused_controls);
    }

    fn tick(&mut self, input: Input, context: &mut Context) {
        self.session.step(input);
        self.session.sound(context);
        self.path.record(self.session.world().tick, Pose::of(self.session.world()));
        self.hud.observe(self.session.events());
        self.race.observe(self.session.world());
        self.practice.observe(&self.session);
        // The level or the tuning may have been reloaded since the last attempt.
        if self.session.events().contains(&Event::Retried) {
            self.race.recall(self.session.course(), context);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let world = self.session.world();
        let course = self.session.course();
        let conditions = Conditions::of(course, world.assisted);
        let score = self.session.score();
        let challenge = self.race.challenge().map(|(name, time)| (name.to_owned(), time));
        let mut finish = Finish { score, before: None, mark: conditions.mark(), challenge, counts: false };
        if self.practice.is_on {
            finish.mark = Some("practice, not saved");
        } else if self.session.is_tampered() {
            finish.mark = Some("workbench, not saved");
        } else {
            let best = Best { conditions, score };
            let run = Run { best, ghost: self.path.clone(), replay: self.session.attempt() };
            self.has_ended_a_world |= journey::would_finish_a_world(&course.id, context);
            let shut = journey::shut_level_beside(&course.id, context);
            finish.before = context.saves.finish(course, run);
            finish.counts = true;
            shut.inspect(|id| announce_if_open(id, context));
        }
        let results = Results::new(finish, self.has_ended_a_world, course, context);
        self.paused_controls = context.inputs.paused_controls();
        self.enter(Phase::Finished(Box::new(results)), context);
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        if matches!(phase, Phase::Playing | Phase::Ready(_)) {
            self.race.recall(self.session.course(), context);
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
            Phase::Ready(_) if wants_a_pause(context) => Some(Choice::Pause),
            Phase::Ready(_) if context.inputs.pressed(Action::Retry) => Some(Choice::Retry),
            Phase::Ready(_) if context.inputs.pressed(Action::Respawn) => Some(Choice::Respawn),
            Phase::Ready(resume_prompt) => {
                if resume_prompt.update(&self.paused_controls, context) {
                    self.phase = Phase::Playing;
                }
                None
            }
            Phase::Finished(results) => results.update(context),
        }
    }
}

fn announce_if_open(hard_level: &str, context: &mut Context) {
    if journey::lock_on(hard_level, context).is_none()
        && let Ok(course) = context.library.open_listed(hard_level)
    {
        context.notices.tell(&format!("Your stars have opened {}. It is under Levels.", course.level.name));
    }
}

fn wants_a_pause(context: &Context) -> bool {
    // A designer leaves the window to edit a file, and wants to see what that does.
    let left_alone = context.inputs.frame.interrupted && !context.panel_open;
    context.inputs.pressed(Action::Pause) || left_alone
}
