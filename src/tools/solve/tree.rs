//! Every state that the search has gone on from, as a tree of held keys.

use super::moves::BEAT;
use crate::run::Course;
use crate::sim::{Events, Input, World};

/// The newest nodes keep their worlds. Of the older, few do, and the rest are played again when needed.
const RECENT: usize = 32_768;
const KEPT_EVERY: u32 = 8;

/// One input held for some beats, from a node of the tree.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) parent: u32,
    pub(super) input: Input,
    pub(super) beats: u32,
}

impl Branch {
    /// The start of the level.
    pub(super) const ROOT: Self = Self { parent: 0, input: Input::NONE, beats: 0 };

    fn ticks(self) -> u32 {
        self.beats * BEAT.0
    }
}

struct Node {
    branch: Branch,
    depth: u32,
    world: Option<Box<World>>,
}

pub(super) struct Tree(Vec<Node>);

impl Tree {
    pub(super) fn new(start: World) -> Self {
        Self(vec![Node { branch: Branch::ROOT, depth: 0, world: Some(Box::new(start)) }])
    }

    /// The number that the next node will have.
    pub(super) fn next_number(&self) -> u32 {
        self.0.len() as u32
    }

    pub(super) fn grow(&mut self, branch: Branch, world: Box<World>) {
        self.0.push(Node { branch, depth: self.node(branch.parent).depth + 1, world: Some(world) });
        if let Some(old) =
            self.0.len().checked_sub(RECENT).filter(|&old| !self.0[old].depth.is_multiple_of(KEPT_EVERY))
        {
            self.0[old].world = None;
        }
    }

    /// The world at the end of `branch`. It takes `ticks_to(branch)` ticks to find.
    pub(super) fn world(&self, branch: Branch, course: &Course, events: &mut Events) -> World {
        let parent = self.node(branch.parent);
        let mut world =
            parent.world.as_deref().map_or_else(|| self.world(parent.branch, course, events), |it| *it);
        (0..branch.ticks()).for_each(|_| world.step(&course.stage, &course.tuning, branch.input, events));
        world
    }

    pub(super) fn ticks_to(&self, branch: Branch) -> u64 {
        let parent = self.node(branch.parent);
        u64::from(branch.ticks()) + if parent.world.is_some() { 0 } else { self.ticks_to(parent.branch) }
    }

    /// What is held on each tick from the start to the end of `branch`.
    pub(super) fn inputs(&self, branch: Branch) -> Vec<Input> {
        let back =
            std::iter::successors(Some(branch), |it| (it.parent != 0).then(|| self.node(it.parent).branch));
        let mut inputs: Vec<_> =
            back.flat_map(|it| std::iter::repeat_n(it.input, it.ticks() as usize)).collect();
        inputs.reverse();
        inputs
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Node>()
            + (RECENT + self.0.len() / KEPT_EVERY as usize) * size_of::<World>()
    }

    fn node(&self, number: u32) -> &Node {
        &self.0[number as usize]
    }
}
