//! Watching a replay: pause, single steps, speed and a timeline.

use macroquad::math::{Rect, Vec2, vec2};

use crate::math::{Factor, TICKS_PER_SECOND, Ticks};
use crate::run::{Course, Replay};
use crate::shell::context::Context;
use crate::shell::input::{Action, Nav};
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::screen::Screen;
use crate::shell::session::{PlayAids, Recording, Session};
use crate::shell::ui::{self, Chrome, MUTED, clock_text};
use crate::sim::Button;
use crate::view::palette::{CREAM, INK};
use crate::view::{Align, Canvas, TextStyle, Tint, icons};

const SPEEDS: [Factor; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
const FULL_SPEED: usize = 3;
/// The side of the square that presses one.
const BUTTON: f32 = 46.0;
const CHROME: Chrome = Chrome { confirm: "Pause", back: Some("Back") };

pub(crate) struct ReplayViewer {
    session: Session,
    recording: Option<Recording>,
    paused: bool,
    /// Into [`SPEEDS`].
    speed: usize,
}

/// The bar along the bottom, in units of its own.
struct Transport {
    /// The screen's units to one of these, so that a finger can work it.
    scale: f32,
    card: Rect,
    timeline: Rect,
    /// Each does what a key does.
    buttons: [(Nav, Vec2); 5],
}

impl Transport {
    fn of(context: &Context) -> Self {
        let scale = (context.least_target() / BUTTON).max(1.0);
        let screen = Screen { size: context.screen.size / scale, ..context.screen };
        let card = Rect { y: screen.size.y - 86.0 - 56.0 / scale, ..screen.centred(vec2(600.0, 86.0)) };
        let left = vec2(card.x + 38.0, card.y + 56.0);
        let right = vec2(card.right() - 38.0, card.y + 56.0);
        let buttons = [
            (Nav::Left, left),
            (Nav::Confirm, left + vec2(BUTTON, 0.0)),
            (Nav::Right, left + vec2(2.0 * BUTTON, 0.0)),
            (Nav::Down, right - vec2(94.0, 0.0)),
            (Nav::Up, right),
        ];
        Self {
            scale,
            card,
            timeline: Rect::new(card.x + 26.0, card.y - 13.0, card.w - 52.0, BUTTON),
            buttons,
        }
    }
}

impl ReplayViewer {
    pub(crate) fn new(course: Course, replay: &Replay, recording: Option<Recording>) -> Self {
        Self { session: Session::replaying(course, replay), recording, paused: false, speed: FULL_SPEED }
    }

    /// Begins this far into a replay that has no retry.
    pub(crate) fn opened_at(mut self, tick: Ticks) -> Self {
        self.session.seek(tick.0 as usize);
        self
    }

    fn speed(&self) -> Factor {
        if self.paused { 0.0 } else { SPEEDS[self.speed] }
    }

    fn respond(&mut self, nav: Nav, transport: &Transport) -> Option<Transition> {
        let now = self.session.played();
        let stride = if self.paused { 1 } else { TICKS_PER_SECOND as usize };
        match nav {
            Nav::Back => return Some(Transition::Pop),
            Nav::Confirm if self.session.is_at_end() => {
                self.session.seek(0);
                self.paused = false;
            }
            Nav::Confirm => self.paused = !self.paused,
            Nav::Left => self.session.seek(now.saturating_sub(stride)),
            Nav::Right => self.session.seek(now + stride),
            Nav::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Nav::Down => self.speed = self.speed.saturating_sub(1),
            Nav::Drag { from, to } if transport.timeline.contains(from / transport.scale) => {
                let share = (to.x / transport.scale - transport.timeline.x) / transport.timeline.w;
                self.session.seek((share * self.session.tape().len() as f32) as usize);
            }
            Nav::Click { from, to } if !transport.timeline.contains(from / transport.scale) => {
                let is_under =
                    |centre: Vec2| (centre - to / transport.scale).abs().max_element() < BUTTON / 2.0;
                let button = transport.buttons.iter().find(|(_, centre)| is_under(*centre))?;
                return self.respond(button.0, transport);
            }
            Nav::Hover(_) | Nav::Drag { .. } | Nav::Click { .. } => {}
        }
        None
    }

    fn aids(&self) -> Option<PlayAids> {
        Some(PlayAids { aiming: self.session.last_input() })
    }

    fn is_still(&self) -> bool {
        self.paused || self.session.is_at_end()
    }

    fn draw_transport(&self, canvas: &mut Canvas, transport: &Transport) {
        let Transport { card, timeline, buttons, .. } = *transport;
        canvas.rounded(card, 18.0, INK.faded(0.85));
        let start = vec2(timeline.x, card.y + 20.0);
        let share = self.session.played() as f32 / self.session.tape().len().max(1) as f32;
        let knob = start + vec2(timeline.w * share, 0.0);
        canvas.line(start, start + vec2(timeline.w, 0.0), 5.0, CREAM.faded(0.22));
        canvas.line(start, knob, 5.0, canvas.menu_colours().accent);
        canvas.circle(knob, 7.5, CREAM);
        for (nav, centre) in buttons {
            canvas.circle(
                centre,
                18.0,
                if nav == Nav::Confirm { canvas.menu_colours().accent } else { CREAM.faded(0.12) },
            );
            canvas.placed(centre, 7.0, |canvas| match nav {
                Nav::Confirm if self.is_still() => {
                    canvas.convex(&[vec2(-0.7, -1.2), vec2(1.3, 0.0), vec2(-0.7, 1.2)], INK)
                }
                Nav::Confirm => {
                    [-0.6, 0.6].into_iter().for_each(|x| canvas.line(vec2(x, -0.8), vec2(x, 0.8), 0.6, INK))
                }
                Nav::Left => icons::chevron(canvas, Vec2::ZERO, 2.6, Vec2::NEG_X, CREAM),
                Nav::Right => icons::chevron(canvas, Vec2::ZERO, 2.6, Vec2::X, CREAM),
                _ => {
                    canvas.line(Vec2::NEG_X * 0.9, Vec2::X * 0.9, 0.45, CREAM);
                    if nav == Nav::Up {
                        canvas.line(Vec2::NEG_Y * 0.9, Vec2::Y * 0.9, 0.45, CREAM);
                    }
                }
            });
        }
        let [_, _, (_, forward), (_, slower), (_, faster)] = buttons;
        let style = TextStyle::new(17.0, CREAM).centred();
        canvas.text(&format!("×{}", SPEEDS[self.speed]), slower.midpoint(faster), style);
        let time = clock_text(self.session.world().tick);
        canvas.text(&time, forward.midpoint(slower), TextStyle { size: 20.0, ..style });
    }

    /// The tick, the state and what is held, for studying a route.
    fn draw_readout(&self, canvas: &mut Canvas, screen: Screen) {
        let held = self.session.last_input();
        let words = Button::words().filter(|(button, _)| held.holds(*button)).map(|(_, word)| word);
        let Ticks(tick) = self.session.world().tick;
        let lines = [
            (format!("Replay • tick {tick}"), CREAM),
            (self.session.world().stance().word().replace('_', " "), MUTED),
            (words.collect::<Vec<_>>().join(" ").replace('_', " "), canvas.menu_colours().accent),
        ];
        let style = TextStyle::new(16.0, CREAM).aligned(Align::Right);
        let width =
            lines.iter().map(|line| style.width(&line.0)).fold(150.0, f32::max).min(screen.size.x - 130.0);
        canvas.rounded(
            Rect::new(screen.size.x - width - 46.0, 18.0, width + 28.0, 80.0),
            14.0,
            INK.faded(0.7),
        );
        for (row, (line, colour)) in lines.into_iter().enumerate() {
            let at = vec2(screen.size.x - 32.0, 36.0 + 22.0 * row as f32);
            canvas.text(&style.truncate(&line, width + 1.0), at, TextStyle { colour, ..style });
        }
    }
}

impl Scene for ReplayViewer {
    fn showing(&self) -> Showing<'_> {
        let theme = Some(&self.session.course().theme);
        let session = Some(&self.session);
        Showing {
            name: "replay",
            theme,
            in_motion: !self.is_still(),
            level_in_view: true,
            session,
            ..Showing::default()
        }
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        CHROME.update(&mut context.inputs);
        if context.inputs.keyed(Action::Retry) {
            self.session.seek(0);
        }
        if context.panel_open {
            // Its own bar takes over the control of time.
            context.inputs.frame.navs.retain(|nav| matches!(nav, Nav::Back));
            self.paused = false;
            self.speed = FULL_SPEED;
        }
        while let Some(nav) = context.inputs.frame.navs.pop_front() {
            if let Some(transition) = self.respond(nav, &Transport::of(context)) {
                return Some(transition);
            }
        }
        for _ in 0..self.session.ticks_due(context.elapsed, self.speed()) {
            if self.session.step_along() {
                self.session.sound(context);
            }
        }
        None
    }

    fn animate_world(&mut self, context: &mut Context) {
        let transport = Transport::of(context);
        let above_the_bar = transport.card.y * transport.scale / context.screen.size.y;
        // The view may reach a little behind the bar, as it does below the map.
        self.session.scenery.compose_within(Some(Rect::new(0.0, 0.0, 1.0, above_the_bar + 0.08)));
        self.session.animate(context, self.speed(), self.aids());
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        self.session.draw(canvas, context, self.aids());
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let screen = context.screen;
        let inputs = &context.inputs;
        self.draw_readout(canvas, screen);
        if context.panel_open {
            return;
        }
        let transport = Transport::of(context);
        canvas.placed(Vec2::ZERO, transport.scale, |canvas| self.draw_transport(canvas, &transport));
        CHROME.draw_back_button(canvas, inputs.device);
        if let Some([confirm, back]) = inputs.menu_hints() {
            let (toggle, step) = if self.is_still() { ("Play", "Step") } else { (CHROME.confirm, "Skip") };
            let hints =
                [(confirm, toggle), ("←", ""), ("→", step), ("↓", ""), ("↑", "Speed"), (back, "Back")];
            ui::hint_row(canvas, screen, &hints, inputs.device);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.recording.as_ref().inspect(|recording| recording.write(&self.session, context));
    }
}
