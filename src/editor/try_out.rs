//! Trying the draft out by hand, from any point of it. Nothing about it is saved.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use super::Editor;
use super::preview::starting;
use crate::math::Vector;
use crate::run::{Course, Replay};
use crate::shell::context::Context;
use crate::shell::input::{Action, Control};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::session::{PlayAids, Session};
use crate::shell::ui::{MARGIN, clock_text};
use crate::sim::{Button, Event};
use crate::view::palette::{CREAM, INK};
use crate::view::{Align, Canvas, TextStyle, Tint};

/// A trail is kept as one point in this many ticks, and only its end.
const TRAIL_STRIDE: u32 = 3;
const LONGEST_TRAIL: usize = 4000;

/// What the editor learns from a try-out.
#[derive(Default)]
pub(super) struct TryOutReport {
    /// One for each life.
    trails: Vec<Vec<Vector>>,
    finished_in: Option<String>,
    /// If it went from the start to the goal, with time left alone.
    run: Option<Replay>,
}

struct TryOut {
    session: Session,
    report: Rc<RefCell<TryOutReport>>,
}

impl Editor {
    pub(super) fn try_out(&mut self, from: Option<Vector>, context: &Context) -> Option<Transition> {
        self.refresh(context);
        let course = starting(self.preview.course.as_ref().ok()?, from);
        self.tools.gesture = None;
        Transition::push(TryOut::new(course, self.try_out.insert(Rc::default()).clone()))
    }

    pub(super) fn return_from_try_out(&mut self) {
        let Some(report) = self.try_out.take() else { return };
        let TryOutReport { trails, finished_in, run } = report.take();
        self.finished_run = run.or(self.finished_run.take());
        self.trails = trails;
        finished_in.map(|time| self.say(Ok(format!("Reached the goal in {time}."))));
    }
}

impl TryOut {
    fn new(course: Course, report: Rc<RefCell<TryOutReport>>) -> Self {
        report.replace(TryOutReport { trails: vec![Vec::new()], ..TryOutReport::default() });
        Self { session: Session::new(course), report }
    }

    fn aids(&self, context: &Context) -> Option<PlayAids> {
        Some(PlayAids { aiming: self.session.aiming(context) })
    }

    fn follow(&mut self) {
        let world = self.session.world();
        let events = self.session.events();
        let trails = &mut self.report.borrow_mut().trails;
        if events.contains(&Event::Respawned) {
            trails.drain(..trails.len().saturating_sub(2));
            trails.push(Vec::new());
        } else if let Some(trail) = trails.last_mut().filter(|_| world.tick.0.is_multiple_of(TRAIL_STRIDE)) {
            trail.drain(..trail.len().saturating_sub(LONGEST_TRAIL));
            trail.push(world.position());
        }
    }
}

impl Scene for TryOut {
    fn showing(&self) -> Showing<'_> {
        let theme = Some(&self.session.course().theme);
        Showing {
            name: "try_out",
            theme,
            in_motion: true,
            level_in_view: true,
            session: Some(&self.session),
            ..Showing::default()
        }
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        if context.inputs.pressed(Action::Pause)
            || context.inputs.frame.pressed.contains(&Control::Key(KeyCode::Enter))
        {
            return Some(Transition::Pop);
        }
        if context.inputs.pressed(Action::Retry) {
            *self = Self::new(self.session.course().clone(), self.report.clone());
        }
        for _ in 0..self.session.ticks_due(context.elapsed, 1.0) {
            let control_context = self.session.control_context(context);
            self.session.step(
                context.inputs.controls.tick(control_context, &context.saves.settings).without(Button::Retry),
            );
            self.session.sound(context);
            if self.session.events().contains(&Event::Finished) {
                let mut report = self.report.borrow_mut();
                report.finished_in = Some(clock_text(self.session.world().tick));
                let is_whole = self.session.course().from.is_none() && !self.session.is_tampered();
                report.run = is_whole.then(|| self.session.attempt());
                return Some(Transition::Pop);
            }
            self.follow();
        }
        None
    }

    fn animate_world(&mut self, context: &mut Context) {
        self.session.animate(context, 1.0, self.aids(context));
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        self.session.draw(canvas, context, self.aids(context));
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let hints = format!(
            "Enter: back to the editor  •  {}: checkpoint  •  {}: again  •  F1: tune",
            context.inputs.hint(Action::Respawn),
            context.inputs.hint(Action::Retry)
        );
        let style = TextStyle::new(15.0, CREAM).aligned(Align::Right).shadowed(INK);
        canvas.text(&hints, vec2(context.screen.size.x - MARGIN, MARGIN), style);
        let time = clock_text(self.session.world().tick);
        let digits = TextStyle::new(23.0, CREAM);
        let pill = Rect::new(18.0, 18.0, digits.width(&time) + 26.0, 36.0);
        canvas.rounded(pill, 14.0, INK.faded(0.7));
        canvas.text(&time, vec2(pill.x + 12.0, pill.center().y), digits);
    }
}
