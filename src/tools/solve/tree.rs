//! Every state that the search has gone on from, as a tree of held keys.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::moves::BEAT;
use crate::run::Course;
use crate::sim::{Events, Input, World};

/// The newest nodes keep their worlds. Of the older, few do, and the rest are played again when needed.
const RECENT: usize = 32_768;
const KEPT_EVERY: u32 = 8;
/// In beats. A longer hold is played on from a node that is already part of the way along it.
const LONG_HOLD: u32 = 16;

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
    /// The nodes along each long hold, by its parent and its input.
    along: HashMap<(u32, Input), Vec<u32>, FixedState>,
}

impl Tree {
    pub(super) fn new(start: World) -> Self {
        let root = Node { branch: Branch::ROOT, depth: 0, world: Some(Box::new(start)) };
        Self { nodes: vec![root], worlds: 1, along: HashMap::default() }
    }

    /// The number that the next node will have.
    pub(super) fn next_number(&self) -> u32 {
        self.nodes.len() as u32
    }

    pub(super) fn grow(&mut self, branch: Branch, world: Box<World>) {
        if branch.beats >= LONG_HOLD {
            let number = self.next_number();
            self.along.entry((branch.parent, branch.input)).or_default().push(number);
        }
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

    /// The world at the end of `branch`. It takes at most `ticks_to(branch)` ticks to find.
    pub(super) fn world(&self, branch: Branch, course: &Course, events: &mut Events) -> World {
        let parent = self.node(branch.parent);
        let (played, mut world) = match (self.furthest_along(branch), &parent.world) {
            (Some((played, world)), _) => (played, *world),
            (None, Some(world)) => (0, **world),
            (None, None) => (0, self.world(parent.branch, course, events)),
        };
        (played..branch.ticks())
            .for_each(|_| world.step(&course.stage, &course.tuning, branch.input, events));
        world
    }

    /// The latest world that is kept of `branch`, and how many of its ticks that has played.
    fn furthest_along(&self, branch: Branch) -> Option<(u32, &World)> {
        if branch.beats <= LONG_HOLD {
            return None;
        }
        let nodes = self.along.get(&(branch.parent, branch.input))?.iter().map(|&number| self.node(number));
        let kept = nodes.filter_map(|node| Some((node.branch.ticks(), node.world.as_deref()?)));
        kept.filter(|&(played, _)| played <= branch.ticks()).max_by_key(|&(played, _)| played)
    }

    /// What the budget is charged. It ignores the nodes along a hold, so that they never change a route.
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
        // Each list has room for four numbers from its first.
        let holds = self.along.capacity() * (size_of::<((u32, Input), Vec<u32>)>() + 4 * size_of::<u32>());
        self.nodes.capacity() * size_of::<Node>() + self.worlds * size_of::<World>() + holds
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

#[test]
fn a_long_hold_ends_in_the_same_world_whatever_nodes_lie_along_it() {
    let course = Course::for_tests(&format!("map = '''\nP\n{}\n'''", "#".repeat(60)), &[]);
    let events = &mut Events::default();
    let hold = |beats| Branch { parent: 0, input: Input::NONE.with(crate::sim::Button::Right), beats };
    let bare = Tree::new(course.start());
    let mut grown = Tree::new(course.start());
    for beats in [2 * LONG_HOLD, 4 * LONG_HOLD, LONG_HOLD] {
        grown.grow(hold(beats), Box::new(bare.world(hold(beats), &course, events)));
    }
    let wanted = hold(3 * LONG_HOLD);
    assert_eq!(grown.furthest_along(wanted).unwrap().0, hold(2 * LONG_HOLD).ticks());
    assert_eq!(grown.world(wanted, &course, events), bare.world(wanted, &course, events));
}
