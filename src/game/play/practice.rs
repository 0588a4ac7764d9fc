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
    /// The earlier attempts that lit a checkpoint which none before them had, the furthest first.
    reaches: Vec<Reach>,
    /// Counted from 0, among [`Self::checkpoints`].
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
            self.take_in(Reach::of(latest, course));
        }
    }

    fn take_in(&mut self, reach: Reach) {
        let place = self.reaches.partition_point(|other| other.checkpoints.len() >= reach.checkpoints.len());
        self.reaches.insert(place, reach);
        let mut lit = Vec::new();
        self.reaches.retain(|reach| {
            let is_news = reach.checkpoints.iter().any(|checkpoint| !lit.contains(&checkpoint.floor));
            lit.extend(reach.checkpoints.iter().map(|checkpoint| checkpoint.floor));
            is_news
        });
    }

    /// Each that has been reached, as an attempt and a place among its checkpoints.
    fn checkpoints(&self) -> Vec<(&Reach, usize)> {
        let mut all: Vec<(&Reach, usize)> = Vec::new();
        for reach in &self.reaches {
            for (place, checkpoint) in reach.checkpoints.iter().enumerate() {
                if all.iter().all(|&(other, at)| other.checkpoints[at].floor != checkpoint.floor) {
                    all.push((reach, place));
                }
            }
        }
        all.truncate(usize::from(u8::MAX));
        all
    }

    /// Takes in earlier visits, whose runs are played again since the level may have changed.
    pub(super) fn recall(&mut self, best: Option<Replay>, course: &Course, context: &mut Context) {
        self.take_stock(course);
        let this_visit = std::mem::take(&mut self.reaches).into_iter().map(|reach| reach.attempt);
        for attempt in best.into_iter().chain(context.saves.furthest_run(course)).chain(this_visit) {
            self.take_in(Reach::of(attempt, course));
        }
        self.picked = self.picked.min(self.last_checkpoint());
    }

    /// There may be no best run, or one that passes checkpoints by, so they are remembered by another.
    pub(super) fn keep(&mut self, course: &Course, context: &mut Context) {
        self.take_stock(course);
        // Under another tuning the stored run would go astray, and seem to be beaten.
        let Some(furthest) = self.reaches.first().filter(|_| !course.retuned) else { return };
        let stored = context.saves.furthest_run(course).map(|run| Reach::of(run, course));
        if stored.is_none_or(|stored| furthest.checkpoints.len() > stored.checkpoints.len()) {
            context.saves.keep_furthest_run(course, &furthest.attempt);
        }
    }

    fn last_checkpoint(&self) -> u8 {
        self.checkpoints().len().saturating_sub(1) as u8
    }

    pub(super) fn pick(&mut self, step: u8) {
        self.picked = step.min(self.last_checkpoint());
    }

    pub(super) fn set_marker(&mut self, bookmark: Bookmark, controls: PausedControls) {
        self.is_on = true;
        self.marker = Some(Marker { bookmark, controls });
    }

    pub(super) fn mark_the_picked_checkpoint(&mut self, course: &Course) {
        let picked = self.checkpoints().get(usize::from(self.picked)).copied();
        if let Some(run) = picked.and_then(|(reach, place)| reach.respawned_at(place, course)) {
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
        let reached = self.checkpoints().len();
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
