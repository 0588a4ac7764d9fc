//! The switches and windlasses that a player must visit on the way to somewhere, and in what order.

use super::field::DistanceField;
use super::terrain::Terrain;
use super::wiring::{SignalSet, shut, wiring};
use crate::host::cores;
use crate::math::{Tiles, Vector, vector};
use crate::run::Course;
use crate::sim::{Aspect, ObjectRef, Signal, Stage, World};

/// Winding through one radian counts as this much running.
const WINDING: Tiles = 6.0;
/// A windlass that was full and is running back still counts as on, down to this share.
const STILL_ON: f64 = 0.25;

/// A switch or a windlass.
struct Source {
    name: ObjectRef,
    signal: Signal,
    place: Vector,
    /// What it takes to turn it fully on, once there.
    work: Tiles,
}

impl Source {
    /// Those whose signal moves something.
    fn all_in(stage: &Stage) -> impl Iterator<Item = Self> {
        let switches = (0..).zip(&stage.switches).map(|(index, switch)| Self {
            name: ObjectRef::Switch(index),
            signal: switch.signal,
            place: switch.at + vector(0.0, 0.5),
            work: 0.0,
        });
        let windlasses = (0..).zip(&stage.windlasses).map(|(index, windlass)| Self {
            name: ObjectRef::Windlass(index),
            signal: windlass.signal,
            place: windlass.axle,
            work: windlass.turn.to_radians() * WINDING,
        });
        let moves = |&follower: &ObjectRef| stage.object(follower).motion().is_some();
        switches.chain(windlasses).filter(move |source| stage.followers(source.signal).iter().any(moves))
    }
}

pub(super) struct Errands {
    /// Each with the way to it.
    sources: Vec<(Source, DistanceField)>,
    pub(super) wiring: Vec<SignalSet>,
}

/// Where a plan has got to, as it is made from the player's place onward.
pub(super) struct Plan<'a> {
    world: &'a World,
    place: Vector,
    /// The signals that are on by then, or that are already being seen to.
    on: SignalSet,
    /// None until the first stop is chosen.
    pub(super) first: Option<Leg>,
    /// All that comes after the first leg.
    pub(super) beyond: Tiles,
}

/// What the player is doing at present.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Leg {
    /// Going to a collectible or the goal, by the number of its field.
    Target(usize),
    /// Going to a source, by its number.
    Errand(usize),
    /// Swinging on a windlass, where no place is better than another.
    Winding,
}

impl Errands {
    /// How many fields they need.
    pub(super) fn count(stage: &Stage) -> usize {
        Source::all_in(stage).count()
    }

    /// Shuts for good, in `terrain`, each gate whose every source is walled off.
    pub(super) fn new(course: &Course, terrain: &mut Terrain) -> Self {
        let stage = &course.stage;
        let wiring = wiring(stage, &course.tuning, terrain);
        let field_of = |source: &Source| {
            let mut terrain = terrain.clone();
            shut(source.signal, stage, &mut terrain);
            DistanceField::toward(&[source.place], &terrain, &wiring)
        };
        let all: Vec<Source> = Source::all_in(stage).collect();
        let fields = cores::map(&all, field_of);
        let start = course.start().position() + vector(0.0, 0.5);
        let (walled_off, sources): (Vec<_>, Vec<_>) =
            all.into_iter().zip(fields).partition(|(_, field)| field.is_walled_off(start, terrain));
        for (Source { signal, .. }, _) in walled_off {
            if sources.iter().all(|(other, _)| other.signal != signal) {
                shut(signal, stage, terrain);
            }
        }
        Self { sources, wiring }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    pub(super) fn field(&self, errand: usize) -> &DistanceField {
        &self.sources[errand].1
    }

    /// A plan with no stops yet, for a player whose middle is at `centre`.
    pub(super) fn plan<'a>(&self, world: &'a World, centre: Vector) -> Plan<'a> {
        let is_on = |source: &&Source| {
            let state = world.machines.state(source.name, Aspect::Source(source.signal));
            world.machines.latched.has(source.signal)
                || state.is_some_and(|state| state.before == 1.0 && state.value > STILL_ON)
        };
        let on = self.sources.iter().map(|(source, _)| source).filter(is_on);
        let on = on.fold(SignalSet::default(), |on, source| on.with(SignalSet::of(source.signal)));
        Plan { world, place: centre, on, first: None, beyond: 0.0 }
    }

    /// Takes the plan down `field` to `end`, after a visit to a source of each signal that the way depends on.
    pub(super) fn extend(
        &self,
        plan: &mut Plan,
        leg: Leg,
        field: &DistanceField,
        end: Vector,
        terrain: &Terrain,
    ) {
        while let Some(errand) = self.next_errand(plan, field, terrain) {
            let (source, way) = &self.sources[errand];
            plan.on = plan.on.with(SignalSet::of(source.signal));
            let is_held = plan.world.rope().and_then(|rope| rope.held()) == Some(source.name);
            if is_held && plan.first.is_none() {
                plan.first = Some(Leg::Winding);
                plan.place = source.place;
            } else {
                self.extend(plan, Leg::Errand(errand), way, source.place, terrain);
            }
            let state = plan.world.machines.state(source.name, Aspect::Source(source.signal));
            plan.beyond += source.work * (1.0 - state.map_or(0.0, |state| state.value));
        }
        match plan.first {
            None => plan.first = Some(leg),
            Some(_) => plan.beyond += field.at(plan.place, terrain),
        }
        plan.place = end;
    }

    /// The nearest source of a signal that is off, and that the way down `field` depends on.
    fn next_errand(&self, plan: &Plan, field: &DistanceField, terrain: &Terrain) -> Option<usize> {
        let wanted = field.signals(plan.place, terrain).without(plan.on);
        if wanted.is_empty() {
            return None;
        }
        let distance = |&errand: &usize| self.field(errand).at(plan.place, terrain);
        let useful = (0..self.sources.len()).filter(|&errand| wanted.has(self.sources[errand].0.signal));
        useful.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
