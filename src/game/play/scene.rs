//! A level in play, as the stack of scenes sees it, and as it is drawn.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::choice::Entrant;
use super::hud::{self, Standings};
use super::pause::Page;
use super::race::Split;
use super::{Phase, Play, waiting_hint};
use crate::file::Source;
use crate::math::Vector;
use crate::run::ghost::Pose;
use crate::shell::context::Context;
use crate::shell::input::{Device, Held};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::session::{PlayAids, Session};
use crate::shell::ui::{clock_text, draw_touch_controls, metal};
use crate::view::palette::CREAM;
use crate::view::{Canvas, Ghost};

const BEST_COLOUR: Color = Color::from_hex(0xcfe6ff);
/// None is the colour of a hold, a star or a danger.
const GUEST_COLOURS: [u32; 5] = [0xffb3e6, 0xb9f59a, 0xc9b3ff, 0xffc9a3, 0x9db8ff];

impl Play {
    fn aids(&self, context: &Context) -> PlayAids {
        PlayAids { aiming: self.session.aiming(context) }
    }

    fn ghosts(&self, context: &Context) -> Vec<Ghost> {
        let racing = self.race.running(context).filter_map(|(entrant, racer)| {
            let (pose, velocity) = racer.at(self.session.shown_tick())?;
            let colour = match entrant {
                Entrant::Best => BEST_COLOUR,
                Entrant::Guest(place) => Color::from_hex(GUEST_COLOURS[place % GUEST_COLOURS.len()]),
                Entrant::Pace(medal) => metal(medal),
            };
            Some(ghost(&racer.name, colour, pose, velocity))
        });
        racing
            .chain(self.practice.marked_pose().map(|pose| ghost("Marker", CREAM, pose, Vector::ZERO)))
            .collect()
    }

    /// In practice the clock has been wound about, so a split would mean nothing.
    fn split(&self) -> Option<&Split> {
        self.race.split.as_ref().filter(|_| !self.practice.is_on)
    }

    fn standings(&self) -> Standings<'_> {
        let best = self.race.rival.as_ref().map(hud::rival_text);
        let challenge = self.race.challenge().map(|(name, time)| format!("{name} {}", clock_text(time)));
        Standings {
            to_beat: challenge.into_iter().chain(best).collect(),
            split: self.split(),
            is_practice: self.practice.is_on,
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

fn ghost(name: &str, colour: Color, pose: Pose, velocity: Vector) -> Ghost {
    Ghost {
        name: name.to_owned(),
        colour,
        position: pose.feet,
        velocity,
        stance: pose.stance,
        anchor: pose.pivot,
    }
}

impl Scene for Play {
    fn showing(&self) -> Showing<'_> {
        let (name, focus) = match &self.phase {
            Phase::Playing => ("play", None),
            Phase::Ready(_) => ("ready", None),
            Phase::Paused(pause) => (pause.page.word(), pause.menu.focus()),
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
            fills_the_screen: matches!(self.phase, Phase::Finished(_)),
            takes_a_paste: matches!(self.phase, Phase::Paused(_)),
            takes_a_link: matches!(&self.phase, Phase::Paused(pause) if pause.page == Page::Ghosts),
            focus,
            session: Some(&self.session),
            ..Showing::default()
        }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        let ghosts = self.session.scenery.ghosts();
        let ghost =
            ghosts.first().map(|ghost| ("ghost", format!("{:.2},{:.2}", ghost.position.x, ghost.position.y)));
        let names = ("ghosts", Vec::from_iter(ghosts.iter().map(|ghost| ghost.name.as_str())).join(","));
        let split = self.split().map(|split| ("split", split.text()));
        let practice = self.practice.is_on.then(|| ("practice", "on".to_owned()));
        let challenge = self.race.challenge().map(|(_, time)| ("to_beat", clock_text(time)));
        let plate = match &self.phase {
            Phase::Ready(resume_prompt) => {
                Some(("awaited", Vec::from_iter(resume_prompt.awaited().map(Held::title)).join(",")))
            }
            Phase::Playing => self.name_plate.status(),
            Phase::Paused(_) => None,
            Phase::Finished(results) => results.status(),
        };
        let rival = self.race.rival.as_ref().map(|rival| ("rival", hud::rival_text(rival)));
        [rival, challenge, ghost, Some(names), split, practice, plate, waiting_hint::status(&self.session)]
            .into_iter()
            .flatten()
            .collect()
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

    fn receive(&mut self, source: Source, context: &mut Context) {
        self.add_replay(source, context);
    }

    fn animate_world(&mut self, context: &mut Context) {
        let speed = self.speed(context);
        let ghosts = if self.is_in_view() { self.ghosts(context) } else { Vec::new() };
        self.session.scenery.haunt(ghosts);
        self.session.animate(context, speed, Some(self.aids(context)));
        self.race.update(context.elapsed);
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
                        self.hud.draw(canvas, &self.session, &self.standings(), context)
                    });
                }
                if context.inputs.device == Device::Touch {
                    draw_touch_controls(canvas, &context.touch_layout(), &context.inputs.controls.fingers);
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
        self.practice.keep(self.session.course(), context);
        context.saves.keep_last_run(&self.session.attempt());
    }
}
