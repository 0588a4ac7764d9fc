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

pub(super) struct Tree {
    nodes: Vec<Node>,
    /// How many of them keep their worlds.
    worlds: usize,
}

impl Tree {
    pub(super) fn new(start: World) -> Self {
        Self { nodes: vec![Node { branch: Branch::ROOT, depth: 0, world: Some(Box::new(start)) }], worlds: 1 }
    }

    /// The number that the next node will have.
    pub(super) fn next_number(&self) -> u32 {
        self.nodes.len() as u32
    }

    pub(super) fn grow(&mut self, branch: Branch, world: Box<World>) {
        self.nodes.push(Node { branch, depth: self.node(branch.parent).depth + 1, world: Some(world) });
        self.worlds += 1;
        if let Some(old) = self
            .nodes
            .len()
            .checked_sub(RECENT)
            .filter(|&old| !self.nodes[old].depth.is_multiple_of(KEPT_EVERY))
        {
            self.nodes[old].world = None;
            self.worlds -= 1;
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
        self.nodes.capacity() * size_of::<Node>() + self.worlds * size_of::<World>()
    }

    fn node(&self, number: u32) -> &Node {
        &self.nodes[number as usize]
    }
}

#[test]
fn the_bytes_count_every_world_that_is_kept() {
    let start = Course::for_tests("map = 'P'", &[]).start();
    let mut tree = Tree::new(start);
    // A line of nodes, and then a fan whose every node is at a depth that keeps its world.
    let parents = (0..KEPT_EVERY * 2).chain(std::iter::repeat_n(KEPT_EVERY - 1, RECENT + 100));
    parents.for_each(|parent| tree.grow(Branch { parent, ..Branch::ROOT }, Box::new(start)));
    let kept = 3 + RECENT + 100;
    assert_eq!(tree.nodes.iter().filter(|node| node.world.is_some()).count(), kept);
    assert_eq!(tree.bytes(), tree.nodes.capacity() * size_of::<Node>() + kept * size_of::<World>());
}
