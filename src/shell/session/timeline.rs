//! The inputs of one visit to a level, and the world that they have led to.

use std::collections::VecDeque;

use crate::math::TICKS_PER_SECOND;
use crate::run::{Course, Replay};
use crate::sim::{Event, Events, Input, World};
use crate::theme::Theme;

/// This far back a seek finds the world as it really was, even if the course has been swapped since.
const REMEMBERED: usize = 20 * TICKS_PER_SECOND as usize;

pub(crate) struct Timeline {
    course: Course,
    world: World,
    /// The worlds before it, latest last.
    past: VecDeque<World>,
    events: Events,
    /// Every input, also those ahead of the present after a seek back.
    tape: Vec<Input>,
    played: usize,
    /// Where on the tape each attempt after the first begins.
    retries: Vec<usize>,
    /// Whether the tape alone, under this course, would not lead to this world.
    swapped: bool,
    /// Whether time was rewound, stopped or slowed in this attempt.
    pub(super) time_bent: bool,
}

/// A moment of an attempt, with the inputs that led to it.
pub(crate) struct Bookmark {
    world: World,
    inputs: Vec<Input>,
    level: u64,
    /// The tuning under which the inputs alone lead to the world, if there is one.
    tuning: Option<u64>,
}

impl Bookmark {
    pub(crate) fn new(world: World, inputs: Vec<Input>, course: &Course) -> Self {
        Self { world, inputs, level: course.level.identity, tuning: Some(course.tuning.identity()) }
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }
}

impl Timeline {
    pub(super) fn new(course: Course, tape: Vec<Input>) -> Self {
        Self { tape, ..Self::starting(course.start(), course) }
    }

    pub(crate) fn starting(world: World, course: Course) -> Self {
        Self {
            world,
            course,
            past: VecDeque::new(),
            events: Events::default(),
            tape: Vec::new(),
            played: 0,
            retries: Vec::new(),
            swapped: false,
            time_bent: false,
        }
    }

    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    /// The world one tick ago.
    pub(super) fn previous(&self) -> &World {
        self.past.back().unwrap_or(&self.world)
    }

    /// Those of the latest tick.
    pub(crate) fn events(&self) -> &Events {
        &self.events
    }

    pub(crate) fn tape(&self) -> &[Input] {
        &self.tape
    }

    /// How much of the tape has been played. Unlike the world's tick, a retry does not set it back.
    pub(crate) fn played(&self) -> usize {
        self.played
    }

    /// How far back on the tape the worlds are remembered.
    pub(crate) fn earliest(&self) -> usize {
        self.played - self.past.len()
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.played == self.tape.len()
    }

    pub(crate) fn last_input(&self) -> Input {
        self.tape[..self.played].last().copied().unwrap_or_default()
    }

    /// Whether this attempt had its time bent or its course swapped, and so sets no best.
    pub(crate) fn is_tampered(&self) -> bool {
        self.swapped || self.time_bent
    }

    /// The inputs played since the last retry, which is the first of them.
    pub(super) fn attempt_inputs(&self) -> &[Input] {
        &self.tape[self.retries.last().copied().unwrap_or(0)..self.played]
    }

    pub(crate) fn attempt(&self) -> Replay {
        self.course.recording(self.attempt_inputs().iter().copied())
    }

    pub(super) fn recording(&self) -> Replay {
        self.course.recording(self.tape.iter().copied())
    }

    /// Puts `input` next on the tape, in place of anything that was ahead.
    pub(super) fn record(&mut self, input: Input) {
        self.tape.truncate(self.played);
        self.tape.push(input);
    }

    /// Plays the next input on the tape, if there is one.
    pub(super) fn advance(&mut self) -> bool {
        let Some(&input) = self.tape.get(self.played) else { return false };
        if self.past.len() == REMEMBERED {
            self.past.pop_front();
        }
        self.past.push_back(self.world);
        self.world.step(&self.course.stage, &self.course.tuning, input, &mut self.events);
        if self.events.contains(&Event::Retried) {
            self.begin_attempt();
        }
        self.played += 1;
        true
    }

    fn begin_attempt(&mut self) {
        // What was played under another course would not replay under this one.
        if self.swapped {
            self.tape.drain(..self.played);
            self.played = 0;
            self.retries.clear();
            self.past.clear();
        }
        self.retries.push(self.played);
        self.swapped = false;
        self.time_bent = false;
    }

    pub(super) fn seek(&mut self, played: usize) {
        let rewinding = played < self.played;
        if rewinding {
            let kept = self.past.len().checked_sub(self.played - played);
            self.world = match kept {
                Some(kept) => self.past[kept],
                None => self.course.start(),
            };
            self.played = if kept.is_some() { played } else { 0 };
            self.past.truncate(kept.unwrap_or(0));
            self.retries.retain(|&retry| retry < self.played);
            self.fit_world();
        }
        for _ in self.played..played.min(self.tape.len()) {
            self.advance();
        }
        self.time_bent |= rewinding;
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let bookmark = Bookmark::new(self.world, self.attempt_inputs().to_vec(), &self.course);
        Bookmark { tuning: bookmark.tuning.filter(|_| !self.swapped), ..bookmark }
    }

    /// The tape becomes the bookmark's, so that it still replays to this world.
    pub(super) fn return_to(&mut self, bookmark: &Bookmark) -> bool {
        if bookmark.level != self.course.level.identity {
            return false;
        }
        *self = Self {
            tape: bookmark.inputs.clone(),
            played: bookmark.inputs.len(),
            swapped: bookmark.tuning != Some(self.course.tuning.identity()),
            time_bent: true,
            ..Self::starting(bookmark.world, self.course.clone())
        };
        self.fit_world();
        true
    }

    pub(super) fn swap(&mut self, course: Course) {
        self.swapped |= course.level.identity != self.course.level.identity;
        self.swapped |= course.tuning.identity() != self.course.tuning.identity();
        if course.level.identity != self.course.level.identity {
            for world in self.past.iter_mut().chain([&mut self.world]) {
                world.rematch(&self.course.stage, &course.stage);
            }
        }
        self.course = course;
        self.fit_world();
    }

    pub(super) fn set_theme(&mut self, theme: Theme) {
        self.course.theme = theme;
    }

    fn fit_world(&mut self) {
        if self.swapped {
            self.world.refit_after_reload(&self.course.stage, &self.course.tuning);
        }
    }
}
