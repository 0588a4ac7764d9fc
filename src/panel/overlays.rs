//! What the simulation knows, drawn over the level.

use egui::{Color32, Ui};

use crate::config::{AimMode, Move, Tuning};
use crate::math::{Bounds, Seconds, Tiles, Vector, direction, vector};
use crate::run::Course;
use crate::shell::gui::style::{ACCENT, CREAM, DANGER, HOLD, MUTED, STAR};
use crate::shell::gui::widgets::Pen;
use crate::shell::session::Session;
use crate::sim::{Stance, Surface, Zone};
use crate::workbench::forecast;

/// The arrow reaches to where the player would be after this long.
const ARROW_TIME: Seconds = 0.2;

type Draw = fn(&Pen, &Session);

/// Each one's name, help, and whether it is on at first.
const OVERLAYS: [(&str, &str, bool, Draw); 6] = [
    ("Boxes", "What collides: the player, edges, platforms and hazards", false, boxes),
    ("Jump arcs", "The shortest hop, the full jump and the whole chain, from here", false, jump_arcs),
    ("Aim", "Where the rope looks for a hold, and the one that it would take", false, aim),
    ("Rope", "The circle of the swing, and the corners", true, rope),
    ("Velocity", "Where the player is heading, and how fast", true, velocity),
    ("State", "The player's state, and the air jumps left", true, state),
];

pub(super) struct Overlays([bool; OVERLAYS.len()]);

impl Default for Overlays {
    fn default() -> Self {
        Self(OVERLAYS.map(|overlay| overlay.2))
    }
}

impl Overlays {
    pub(super) fn choose(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for ((name, help, ..), on) in OVERLAYS.iter().zip(&mut self.0).rev() {
                ui.checkbox(on, *name).on_hover_text(*help);
            }
        });
    }

    /// With time stopped, `as_played` is the tuning that it was stopped under.
    pub(super) fn draw(&self, pen: &Pen, session: &Session, as_played: Option<&Tuning>) {
        if let Some(as_played) = as_played.filter(|_| !session.is_at_end()) {
            path_ahead(pen, session, as_played);
        }
        OVERLAYS.iter().zip(self.0).filter(|(_, on)| *on).for_each(|((.., draw), _)| draw(pen, session));
    }
}

/// Where the inputs that were rewound lead under `tuning`.
pub(super) fn ahead(session: &Session, tuning: &Tuning) -> Vec<Vector> {
    forecast::replayed(*session.world(), &session.course().stage, tuning, &session.tape()[session.played()..])
}

fn path_ahead(pen: &Pen, session: &Session, as_played: &Tuning) {
    let tuning = &*session.course().tuning;
    if tuning != as_played {
        pen.dashes(ahead(session, as_played), CREAM);
    }
    let path = ahead(session, tuning);
    pen.line(path.iter().copied(), 3.0, ACCENT);
    mark_top(pen, &path, ACCENT);
    path.last().inspect(|&&end| pen.dot(end, 4.0, ACCENT));
}

fn mark_top(pen: &Pen, path: &[Vector], colour: Color32) {
    let top = path.iter().copied().max_by(|a, b| a.y.total_cmp(&b.y));
    if let Some((top, rise)) = top.map(|top| (top, top.y - path[0].y)).filter(|(_, rise)| *rise > 1.0) {
        pen.dot(top, 3.0, colour);
        pen.label(top, &format!("{rise:.2} up"), colour);
    }
}

fn state(pen: &Pen, session: &Session) {
    let world = session.world();
    let tuning = &session.course().tuning;
    let text = format!("{} • air jumps: {}", world.stance().word(), world.air_jumps_left(tuning));
    pen.label(world.position() - vector(0.0, f64::from(34.0 / pen.scale())), &text, CREAM);
}

fn velocity(pen: &Pen, session: &Session) {
    let middle = session.hero_middle();
    let velocity = session.world().velocity();
    if velocity.length() > 0.05 {
        pen.arrow(middle, middle + velocity * ARROW_TIME, STAR);
        let under_state = session.world().position() - vector(0.0, f64::from(54.0 / pen.scale()));
        // Adding zero turns -0.0 into 0.0.
        let shown = (velocity * 10.0).round() / 10.0 + 0.0;
        pen.label(under_state, &format!("{:.1}, {:.1} tiles/s", shown.x, shown.y), STAR);
    }
}

fn boxes(pen: &Pen, session: &Session) {
    let Course { stage, tuning, .. } = session.course();
    let now = session.world().now(stage, tuning);
    stage.edges_meeting(pen.view(), &mut |edge| match edge.surface {
        Surface::Rough => pen.line([edge.a, edge.b], 1.5, HOLD),
        Surface::Slick => pen.line([edge.a, edge.b], 1.5, MUTED),
        Surface::OneWay => pen.dashes([edge.a, edge.b], HOLD),
    });
    for platform in &stage.platforms {
        pen.outline(platform.bounds(&now), 1.5, HOLD);
    }
    stage.objects_meeting(pen.view(), &mut |object| {
        if let Some(block) = stage.object(object).block(&now) {
            pen.outline(block, 1.5, HOLD);
        }
        if let Some(hazard) = stage.hazard_of(object, &now) {
            match hazard {
                Zone::Box(bounds) => pen.outline(bounds, 1.5, DANGER),
                Zone::Disc { centre, radius } => pen.line(arc(centre, radius, 0.0, 360.0), 1.5, DANGER),
                Zone::Behind { front, heading } => {
                    let across =
                        heading.perp() * (front.distance(pen.view().centre()) + pen.view().size().length());
                    pen.line([front - across, front + across], 1.5, DANGER);
                }
            }
        }
    });
    pen.outline(Bounds::around(session.hero_middle(), tuning.half), 1.5, CREAM);
}

fn arc(centre: Vector, radius: Tiles, from: f64, to: f64) -> impl Iterator<Item = Vector> {
    (0..=72).map(move |step| centre + direction(crate::math::lerp(from, to, f64::from(step) / 72.0)) * radius)
}

fn rope(pen: &Pen, session: &Session) {
    let Some(rope) = session.world().rope() else { return };
    pen.dashes(arc(rope.pivot(), rope.free_length(), 0.0, 360.0), if rope.is_taut() { HOLD } else { MUTED });
    rope.points().for_each(|point| pen.dot(point, 4.0, HOLD));
    pen.label(rope.anchor(), &format!("{:.2} tiles • {} wraps", rope.length(), rope.wraps()), HOLD);
}

fn aim(pen: &Pen, session: &Session) {
    let Course { stage, tuning, .. } = session.course();
    let world = session.world();
    let input = session.last_input();
    let keys = &tuning.rope;
    let middle = session.hero_middle();
    if !keys.enabled || world.rope().is_some() {
        return;
    }
    let ahead = if world.facing < 0.0 { 180.0 - keys.fan_angle } else { keys.fan_angle };
    let (centre, spread) = match (input.aim(), keys.aim) {
        (Some(aim), _) => (aim, keys.aim_assist),
        (None, AimMode::Pointer) => (ahead, keys.aim_assist),
        (None, _) => (ahead, keys.fan_spread),
    };
    let rim = arc(middle, keys.max_length, centre - spread, centre + spread);
    pen.dashes([middle].into_iter().chain(rim).chain([middle]), CREAM.gamma_multiply(0.7));
    pen.dashes([middle, middle + direction(centre) * keys.max_length], CREAM.gamma_multiply(0.4));
    if let Some(hold) = world.rope_target(stage, tuning, input) {
        pen.line([middle, hold], 1.5, HOLD);
    }
}

fn jumping(session: &Session, presses: usize, held: bool) -> Vec<Vector> {
    forecast::jumps(*session.world(), session.course(), session.last_input(), presses, held)
}

fn jump_arcs(pen: &Pen, session: &Session) {
    let world = session.world();
    let tuning = &session.course().tuning;
    let from_ground = usize::from(matches!(world.stance(), Stance::Ground | Stance::WallSlide));
    let arcs = tuning.chain.iter().filter(|entry| matches!(entry, Move::Arc(_))).count();
    let presses = from_ground + world.air_jumps_left(tuning).min(arcs);
    if presses > 1 {
        let chain = jumping(session, presses, true);
        pen.dashes(chain.iter().copied(), STAR);
        mark_top(pen, &chain, STAR);
    }
    if presses > 0 {
        pen.dashes(jumping(session, 1, false), CREAM);
        let full = jumping(session, 1, true);
        pen.line(full.iter().copied(), 1.6, CREAM);
        mark_top(pen, &full, CREAM);
    }
}
