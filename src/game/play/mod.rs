//! Playing a level, with its pause menu and its results.

mod hud;
mod name_plate;
mod pause;
mod results;
mod resume_prompt;
mod waiting_hint;

use macroquad::math::Vec2;

use self::hud::Hud;
use self::name_plate::NamePlate;
use self::pause::Pause;
use self::results::Results;
use self::resume_prompt::ResumePrompt;
use super::{Ending, LevelSelect, SettingsPage, journey};
use crate::math::Factor;
use crate::run::ghost::Ghost;
use crate::run::save::{Best, Conditions, Rival, Run};
use crate::run::{Course, Replay};
use crate::shell::context::Context;
use crate::shell::input::{Action, Device, Held, PausedControls};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::session::{PlayAids, Recording, Session};
use crate::shell::ui::draw_touch_controls;
use crate::shell::watch::ReplayViewer;
use crate::sim::{Button, Event, Input};
use crate::view::Canvas;

enum Phase {
    Playing,
    Paused(Pause),
    /// Between the pause menu and play.
    Ready(ResumePrompt),
    Finished(Box<Results>),
}

/// What the pause menu and the results can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Pause,
    Resume,
    Respawn,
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
    name_plate: NamePlate,
    recording: Option<Recording>,
    /// The best run so far, and its path to race.
    rival: Option<Rival>,
    ghost: Option<Ghost>,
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
        let mut play = Self {
            session: Session::new(course),
            phase: Phase::Playing,
            hud: Hud::default(),
            name_plate: NamePlate::default(),
            recording,
            ghost: None,
            rival: None,
            path: Ghost::default(),
            paused_controls: PausedControls::default(),
            press_due: None,
            has_ended_a_world: false,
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
            Phase::Paused(_) | Phase::Ready(_) => 0.0,
            Phase::Finished(_) => 1.0,
        }
    }

    fn play(&mut self, context: &mut Context) {
        if wants_a_pause(context) {
            self.paused_controls = context.inputs.paused_controls();
            return self.open_pause_menu(context);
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
        }
    }

    fn open_pause_menu(&mut self, context: &mut Context) {
        context.inputs.carry_through_menus();
        let has_best = matches!(self.rival, Some(Rival::Current(_)));
        self.enter(Phase::Paused(Pause::new(has_best, context)), context);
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
        self.path.record(self.session.world().tick, self.session.pose());
        self.hud.observe(self.session.events());
        // The level or the tuning may have been reloaded since the last attempt.
        if self.session.events().contains(&Event::Retried) {
            self.recall_best(context);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let world = self.session.world();
        let course = self.session.course();
        let conditions = Conditions::of(course, world.assisted);
        let score = self.session.score();
        let results = if self.session.is_tampered() {
            Results::new(score, None, Some("workbench, not saved"), self.has_ended_a_world, course, context)
        } else {
            let mark = conditions.mark();
            let best = Best { conditions, score };
            let run = Run { best, ghost: self.path.clone(), replay: self.session.attempt() };
            self.has_ended_a_world |= journey::would_finish_a_world(&course.id, context);
            let shut = journey::shut_level_beside(&course.id, context);
            let before = context.saves.finish(course, run);
            shut.inspect(|id| announce_if_open(id, context));
            Results::new(score, before, mark, self.has_ended_a_world, course, context)
        };
        self.paused_controls = context.inputs.paused_controls();
        self.enter(Phase::Finished(Box::new(results)), context);
    }

    fn enter(&mut self, phase: Phase, context: &mut Context) {
        if matches!(phase, Phase::Playing | Phase::Ready(_)) {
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

    fn obey(&mut self, choice: Choice, context: &mut Context) -> Option<Transition> {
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
            Choice::Respawn => {
                self.resume_with(Button::Respawn, context);
                None
            }
            Choice::Retry => {
                self.resume_with(Button::Retry, context);
                None
            }
            Choice::Next => match journey::level_after(&course.id, context) {
                Some(next) if self.has_ended_a_world => light_up(&course.id, Some(next), context),
                Some(next) => super::play_level(&next, context),
                None => Transition::replace(Ending::new(context)),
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
            Choice::Assists => Transition::push(SettingsPage::assists()),
            Choice::Settings => Transition::push(SettingsPage::main()),
            Choice::Workbench => {
                context.panel_open = true;
                self.obey(Choice::Resume, context)
            }
            Choice::Levels if self.has_ended_a_world => light_up(&course.id, None, context),
            Choice::Levels => super::to_levels(Some(&course.id), context),
            Choice::Quit => Some(Transition::Restart(Vec::new())),
        }
    }

    fn aids(&self, context: &Context) -> PlayAids<'_> {
        PlayAids {
            ghost: self.ghost.as_ref().filter(|_| context.saves.settings.display.ghost),
            aiming: self.session.aiming(context),
        }
    }

    fn reticle(&self, context: &Context) -> Option<Vec2> {
        context.inputs.controls.aims_with_pointer().then(|| context.inputs.pointer())
    }

    /// Whether the level is on show with no menu over it.
    fn is_in_view(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Ready(_))
    }

    /// Keeps the words on the screen off what the player needs to see. Call once the camera has moved.
    fn make_room(&mut self, context: &Context) {
        let essentials = self.session.essentials(context);
        self.hud.update(&essentials, context.elapsed);
        match &mut self.phase {
            Phase::Ready(resume_prompt) => resume_prompt.lay_out(&self.paused_controls, &essentials, context),
            _ => self.name_plate.update(&self.session.course().level.name, &essentials, context),
        }
    }
}

/// Level select, where the world that `end` has finished lights up.
fn light_up(end: &str, onward: Option<String>, context: &Context) -> Option<Transition> {
    Some(Transition::Restart(vec![Box::new(LevelSelect::lighting(end, onward, context))]))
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

impl Scene for Play {
    fn showing(&self) -> Showing<'_> {
        let (name, focus) = match &self.phase {
            Phase::Playing => ("play", None),
            Phase::Ready(_) => ("ready", None),
            Phase::Paused(pause) => ("pause", pause.menu.focus()),
            Phase::Finished(results) => ("results", results.focus()),
        };
        let playing = matches!(self.phase, Phase::Playing);
        let theme = Some(&self.session.course().theme);
        Showing {
            name,
            theme,
            in_motion: playing,
            hides_pointer: self.is_in_view(),
            level_in_view: self.is_in_view(),
            focus,
            session: Some(&self.session),
        }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        let tick = f64::from(self.session.world().tick.0);
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.at(tick));
        let ghost = ghost.map(|(pose, _)| ("ghost", format!("{:.2},{:.2}", pose.feet.x, pose.feet.y)));
        let plate = match &self.phase {
            Phase::Ready(resume_prompt) => {
                Some(("awaited", Vec::from_iter(resume_prompt.awaited().map(Held::title)).join(",")))
            }
            Phase::Playing => self.name_plate.status(),
            Phase::Paused(_) | Phase::Finished(_) => None,
        };
        let rival = self.rival.as_ref().map(|rival| ("rival", hud::rival_text(rival)));
        [rival, ghost, plate, waiting_hint::status(&self.session)].into_iter().flatten().collect()
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        if matches!(self.phase, Phase::Playing) {
            self.play(context);
            return None;
        }
        let transition = self.update_menu(context).and_then(|choice| self.obey(choice, context));
        if matches!(self.phase, Phase::Playing) {
            // This frame's time was spent in the pause. It must not move the view, through which the mouse aims.
            context.elapsed = 0.0;
        }
        transition
    }

    fn animate_world(&mut self, context: &mut Context) {
        let speed = self.speed(context);
        let PlayAids { aiming, ghost } = self.aids(context);
        let ghost = ghost.and(self.ghost.as_ref());
        self.session.animate(context, speed, Some(PlayAids { ghost, aiming }));
        if self.is_in_view() {
            self.make_room(context);
        }
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        // A sign's words would be cut in half by a menu.
        let aids = self.is_in_view().then(|| self.aids(context));
        self.session.draw(canvas, context, aids);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.phase {
            Phase::Playing | Phase::Ready(_) => {
                if !context.panel_open {
                    canvas.faded(self.hud.opacity(), |canvas| {
                        self.hud.draw(canvas, &self.session, self.rival.as_ref(), context)
                    });
                }
                if context.inputs.device == Device::Touch {
                    draw_touch_controls(canvas, context.screen, &context.inputs.controls.fingers);
                }
                if let Phase::Ready(resume_prompt) = &self.phase {
                    resume_prompt.draw(canvas, context);
                } else if !context.panel_open {
                    self.name_plate.draw(canvas, &self.session.course().level.name);
                }
                if matches!(self.phase, Phase::Playing) {
                    waiting_hint::draw(canvas, &self.session, context.screen);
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
