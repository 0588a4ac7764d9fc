//! A playtest's paths, deaths, traps and tightest press, drawn over the level.

use egui::{Align2, Color32, FontId, Stroke};

use super::Playtest;
use super::findings::press_words;
use crate::editor::commands::Finding;
use crate::math::Vector;
use crate::shell::gui::style::{CREAM, DANGER, HOLD, INK, STAR};
use crate::shell::gui::widgets::{Pen, title};
use crate::tools::playtest::{Reach, Run, Skill};

pub(super) const TRAP: Color32 = Color32::from_rgb(0xe8, 0x8c, 0xff);
const SKY: Color32 = Color32::from_rgb(0x7c, 0xc4, 0xff);
/// How much of their colour stale results keep.
const STALE: f32 = 0.35;

pub(super) fn colour(skill: Skill) -> Color32 {
    match skill {
        Skill::Novice => STAR,
        Skill::Average => SKY,
        Skill::Expert => HOLD,
    }
}

impl Playtest {
    /// `size` is the draft's. Once that has changed, the marks may no longer stand over their tiles.
    pub(in crate::editor) fn draw(&self, pen: &Pen, size: Vector, pointed_at: Option<(Finding, Vector)>) {
        if size != self.course.stage.size {
            return;
        }
        let strength = if self.is_stale { STALE } else { 1.0 };
        for (_, run) in self.shown_runs() {
            draw_path(pen, run, Stroke::new(1.2f32, colour(run.skill).gamma_multiply(0.55 * strength)));
        }
        if let Some((Finding::Path { run, .. } | Finding::Death { run, .. }, _)) = pointed_at {
            draw_path(pen, &self.runs[run], Stroke::new(5.0f32, INK));
            draw_path(pen, &self.runs[run], Stroke::new(2.5f32, colour(self.runs[run].skill)));
        }
        for spot in self.death_spots().iter().rev() {
            let at = pen.at(spot.place);
            let radius = 6.0 + (spot.count as f32).sqrt().min(8.0);
            pen.painter.circle_filled(at, radius * 1.8, DANGER.gamma_multiply(0.25 * strength));
            pen.painter.circle(at, radius, DANGER.gamma_multiply(strength), Stroke::new(1.5f32, INK));
            pen.painter.text(at, Align2::CENTER_CENTER, spot.count, FontId::proportional(11.5), INK);
        }
        let mark = |place: Vector, words: &str, colour: Color32| {
            pen.dot(place, 7.0, colour.gamma_multiply(strength));
            if !self.is_stale {
                pen.label(place, words, colour);
            }
        };
        for trap in &self.traps {
            let extent = trap.extent.including(trap.place + Vector::Y).grown(Vector::splat(0.5));
            pen.painter.rect_filled(pen.rect(extent), 0.0, TRAP.gamma_multiply(0.2 * strength));
            pen.outline(extent, 2.0, TRAP.gamma_multiply(strength));
            mark(trap.place, "Trap", TRAP);
        }
        if let Some(report) = self.report() {
            report.tightest.iter().for_each(|press| mark(press.place, &title(&press_words(press)), CREAM));
            report.lost_stars.iter().for_each(|&star| mark(star, "Out of reach", STAR));
            if report.reach == Reach::NoRoute {
                mark(report.farthest, "It got this far", DANGER);
            }
        }
        if let Some((finding, place)) = pointed_at {
            pen.painter.circle_stroke(pen.at(place), 11.0, Stroke::new(2.0f32, CREAM));
            pen.label(place, &self.invitation(finding), CREAM);
        }
    }

    /// Where players die or get stuck, for the minimap.
    pub(in crate::editor) fn trouble_spots(&self) -> Vec<(Vector, Color32)> {
        let deaths = self.death_spots().into_iter().map(|spot| (spot.place, DANGER));
        deaths.chain(self.traps.iter().map(|trap| (trap.place, TRAP))).filter(|_| !self.is_stale).collect()
    }

    fn invitation(&self, finding: Finding) -> String {
        let player = |run: usize| format!("{} {}", self.runs[run].skill.word(), self.runs[run].number + 1);
        match finding {
            Finding::Path { run, .. } => format!("Watch {}", player(run)),
            Finding::Death { run, .. } => format!("Watch {} die", player(run)),
            Finding::Trap(_) | Finding::TightestPress => "Watch".to_owned(),
        }
    }
}

/// Only what is in view: thirty players leave a great many points.
fn draw_path(pen: &Pen, run: &Run, stroke: Stroke) {
    let view = pen.view().grown(Vector::splat(2.0));
    let in_view = run.lives.iter().flat_map(|life| life.split(|seen| !view.holds(seen.place)));
    for part in in_view.filter(|part| part.len() > 1) {
        pen.painter.line(pen.thinned(part.iter().map(|seen| seen.place)), stroke);
    }
}
