//! Practice: a marker to come back to, with the whole world as it was, and a start at any checkpoint reached.

use super::choice::Choice;
use super::reach::Reach;
use crate::run::ghost::Pose;
use crate::run::{Course, Replay};
use crate::shell::context::Context;
use crate::shell::input::PausedControls;
use crate::shell::session::{Bookmark, Session};
use crate::shell::ui::{Item, Widget};
use crate::sim::Event;

pub(super) struct Marker {
    pub(super) bookmark: Bookmark,
    /// What was held there, which a swing or a glide needs again.
    pub(super) controls: PausedControls,
}

#[derive(Default)]
pub(super) struct Practice {
    pub(super) is_on: bool,
    pub(super) marker: Option<Marker>,
    /// The attempt in play, as far as its latest checkpoint.
    latest: Option<Replay>,
    /// Of the earlier attempts of this visit.
    furthest: Reach,
    /// Counted from 0, among the checkpoints of `furthest`.
    picked: u8,
}

impl Practice {
    /// Call on every tick.
    pub(super) fn observe(&mut self, session: &Session) {
        if session.events().contains(&Event::Retried) {
            self.take_stock(session.course());
        } else if session.events().iter().any(|event| matches!(event, Event::Checkpoint { .. })) {
            self.latest = Some(session.attempt());
        }
    }

    /// Call before the attempt in play is given up for another.
    pub(super) fn take_stock(&mut self, course: &Course) {
        if let Some(latest) = self.latest.take() {
            self.furthest = std::mem::take(&mut self.furthest).or_further(Reach::of(latest, course));
        }
    }

    /// Takes in earlier visits, whose runs are played again since the level may have changed.
    pub(super) fn recall(&mut self, best: Option<Replay>, course: &Course, context: &mut Context) {
        self.take_stock(course);
        let this_visit = std::mem::take(&mut self.furthest).attempt;
        let attempts = [best, context.saves.furthest_run(course), Some(this_visit)].into_iter().flatten();
        self.furthest =
            attempts.map(|attempt| Reach::of(attempt, course)).fold(Reach::default(), Reach::or_further);
        self.picked = self.picked.min(self.last_checkpoint());
    }

    /// A level that is not cleared has no best run, so its checkpoints are remembered by another.
    pub(super) fn keep(&mut self, course: &Course, context: &mut Context) {
        self.take_stock(course);
        let stored =
            || context.saves.furthest_run(course).map_or(0, |run| Reach::of(run, course).checkpoints.len());
        if !self.furthest.checkpoints.is_empty() && self.furthest.checkpoints.len() > stored() {
            context.saves.keep_furthest_run(course, &self.furthest.attempt);
        }
    }

    fn last_checkpoint(&self) -> u8 {
        self.furthest.checkpoints.len().saturating_sub(1) as u8
    }

    pub(super) fn pick(&mut self, step: u8) {
        self.picked = step.min(self.last_checkpoint());
    }

    pub(super) fn set_marker(&mut self, bookmark: Bookmark, controls: PausedControls) {
        self.is_on = true;
        self.marker = Some(Marker { bookmark, controls });
    }

    pub(super) fn mark_the_picked_checkpoint(&mut self, course: &Course) {
        if let Some(run) = self.furthest.respawned_at(usize::from(self.picked), course) {
            let bookmark = Bookmark::new(course.play(&run, |_, _| {}), run.inputs().collect(), course);
            self.set_marker(bookmark, PausedControls::default());
        }
    }

    pub(super) fn stop(&mut self) {
        self.is_on = false;
        self.marker = None;
    }

    pub(super) fn marked_pose(&self) -> Option<Pose> {
        self.marker.as_ref().map(|marker| Pose::of(marker.bookmark.world()))
    }

    /// The rows of the pause menu's page of practice.
    pub(super) fn items(&self) -> Vec<Item<Choice>> {
        let reached = self.furthest.checkpoints.len();
        let number = self.picked + 1;
        let slider = Widget::Slider {
            step: self.picked,
            steps: self.last_checkpoint(),
            value: format!("{number}/{reached}"),
        };
        let rows = [
            (Item::button(Choice::SetMarker, "Set the marker here"), true),
            (Item::button(Choice::ToMarker, "Back to the marker"), self.marker.is_some()),
            (Item::new(Choice::PickCheckpoint(0), "Checkpoint", slider), reached > 1),
            (Item::button(Choice::FromCheckpoint, &format!("Start from checkpoint {number}")), reached > 0),
            (Item::button(Choice::StopPractice, "Stop, and start a real run"), self.is_on),
        ];
        rows.into_iter().filter_map(|(item, is_offered)| is_offered.then_some(item)).collect()
    }
}
