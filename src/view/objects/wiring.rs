//! The wires from switches, and the chains from windlasses, to what they drive.

use macroquad::math::{Vec2, vec2};

use super::emblem::{self, lamp};
use super::lines::{chain, stations};
use super::parts::{IRON, cog};
use super::windlass::GAUGE;
use super::{Scene, art};
use crate::math::{Bounds, Vector};
use crate::sim::{ObjectRef, Signal, Stage};
use crate::view::motion::to_view;
use crate::view::palette::{CREAM, INK};
use crate::view::{Canvas, Tint};

/// The chain that a windlass takes in between empty and full, in tiles.
const HAUL: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Wire {
    pub(super) source: ObjectRef,
    signal: Signal,
    from: Vector,
    to: Vector,
}

impl Wire {
    /// One to each follower from its nearest source, and one from each source to its nearest follower.
    pub(super) fn all_in(stage: &Stage) -> Vec<Self> {
        let mut wires = Vec::new();
        for signal in (0..stage.signals.len() as u16).map(Signal) {
            let switches = (0..).zip(&stage.switches).filter(|(_, switch)| switch.signal == signal);
            let windlasses = (0..).zip(&stage.windlasses).filter(|(_, windlass)| windlass.signal == signal);
            let sources = (switches.map(|(index, _)| ObjectRef::Switch(index)))
                .chain(windlasses.map(|(index, _)| ObjectRef::Windlass(index)));
            let terminal = |object| art(object, stage).terminal();
            let sources: Vec<_> = sources.filter_map(|source| Some((source, terminal(source)?))).collect();
            let mut ends: Vec<_> = stage.followers(signal).iter().copied().filter_map(terminal).collect();
            ends.dedup();
            let wire = |(source, from), to| Self { source, signal, from, to };
            let first = wires.len();
            wires.extend(
                ends.iter().filter_map(|&to| shortest(sources.iter().map(|&source| wire(source, to)))),
            );
            for &source in &sources {
                if !wires[first..].iter().any(|wire| wire.source == source.0) {
                    wires.extend(shortest(ends.iter().map(|&to| wire(source, to))));
                }
            }
        }
        wires
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::spanning(self.from, self.to)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let from = to_view(self.from);
        let to = to_view(self.to);
        // A wheel on a windlass's own axle needs no chain.
        if from.distance(to) < GAUGE && matches!(self.source, ObjectRef::Windlass(_)) {
            return;
        }
        let colour = emblem::colour(self.signal);
        let strength = scene.now.machines.signal(self.signal) as f32;
        if matches!(self.source, ObjectRef::Windlass(_)) {
            let rim = from + (to - from).clamp_length_max(GAUGE);
            chain(canvas, &[to, rim], strength * HAUL, IRON.mix(colour, 0.45), scene.view);
        } else {
            // Square corners tell it from a mover's track.
            let route = [from, vec2(from.x, to.y), to];
            let is_on = strength > 0.0;
            let flow = if is_on { (scene.seconds * 2.5).rem_euclid(0.5) } else { 0.0 };
            canvas.stroke(&route, 0.04, colour.faded(if is_on { 0.8 } else { 0.4 }));
            for station in stations(&route, 0.5, flow, scene.view) {
                let radius = if is_on { 0.1 } else { 0.07 };
                canvas.circle(station.at, radius + 0.035, INK.faded(0.7));
                canvas.circle(station.at, radius, colour.mix(CREAM, strength * 0.4));
            }
        }
        winch(canvas, to, strength, self.signal, scene);
    }
}

fn shortest(wires: impl Iterator<Item = Wire>) -> Option<Wire> {
    wires.min_by(|a, b| a.from.distance_squared(a.to).total_cmp(&b.from.distance_squared(b.to)))
}

fn winch(canvas: &mut Canvas, at: Vec2, strength: f32, signal: Signal, scene: &Scene) {
    cog(canvas, at, 0.55, strength * HAUL, IRON.mix(scene.palette.stone, 0.25));
    lamp(canvas, at, 0.48, signal, scene);
}
