//! What a throw catches. The marker asks the same function.
//!
//! The fan is not sampled: each face offers its own best points, so the choice slides and does not flicker.

use crate::config::{AimMode, RopeKeys, Tuning};
use crate::math::{Bounds, Degrees, Side, Tiles, Vector, direction, vector};
use crate::sim::geometry::{Edge, Surface};
use crate::sim::object_ref::ObjectRef;
use crate::sim::query::CollisionQuery;
use crate::sim::tolerances::ROUNDING;
use crate::sim::{Button, Input};

/// A ray that passes this near a ring's middle is on the ring.
const RING_RADIUS: Tiles = 0.45;
/// The assist holds this far in from a corner.
const INSET: Tiles = 0.05;

#[derive(Clone, Copy)]
pub(in crate::sim) struct Anchor {
    pub(in crate::sim) point: Vector,
    /// None on the terrain.
    pub(in crate::sim) object: Option<ObjectRef>,
}

impl Anchor {
    pub(super) fn on_face(point: Vector, platform: Option<u16>) -> Self {
        Self { point, object: platform.map(|index| ObjectRef::Platform(index.into())) }
    }

    /// A face does not say which block it belongs to, so that is looked up once the hold is chosen.
    pub(super) fn on_its_block(mut self, query: &CollisionQuery) -> Self {
        query.blocks(Bounds::around(self.point, Vector::splat(ROUNDING)), |block, _| {
            _ = self.object.get_or_insert(block)
        });
        self
    }
}

pub(in crate::sim) fn aim(
    centre: Vector,
    ahead: Side,
    input: Input,
    query: &CollisionQuery,
) -> Option<Anchor> {
    let keys = &query.tuning.rope;
    if !keys.enabled {
        return None;
    }
    let overhead = input.holds(Button::Up)
        && !input.holds(Button::Left)
        && !input.holds(Button::Right)
        && input.stick() == 0.0;
    let fan = if overhead { Vector::Y } else { direction(keys.fan_angle) * vector(ahead.sign(), 1.0) };
    let sector = match (input.aim(), keys.aim) {
        (Some(angle), _) => {
            Sector::new(centre, direction(angle), keys.aim_assist, Choice::Nearest, query.tuning)
        }
        (None, AimMode::Pointer) => Sector::new(centre, fan, keys.aim_assist, Choice::Nearest, query.tuning),
        (None, _) => Sector::new(centre, fan, keys.fan_spread, Choice::BestSwing, query.tuning),
    };
    let ring = sector.best_ring(|offset| sector.covers(offset), query);
    match keys.aim {
        AimMode::Rings if input.aim().is_none() => ring.or_else(|| sector.best_ring(|_| true, query)),
        AimMode::Rings => ring,
        AimMode::Auto | AimMode::Pointer => {
            ring.or_else(|| sector.best_face(query).map(|hold| hold.on_its_block(query)))
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// To the middle of the sector.
    Nearest,
    BestSwing,
}

struct Sector {
    centre: Vector,
    middle: Vector,
    /// The unit vector at half the sector's angle.
    spread: Vector,
    reach: Tiles,
    choice: Choice,
}

/// The cheapest hold in sight so far.
#[derive(Default)]
struct Best(Option<(f64, Anchor)>);

impl Best {
    fn offer(&mut self, hold: Anchor, cost: f64, from: Vector, query: &CollisionQuery) {
        if self.0.is_none_or(|(least, _)| cost < least) && query.sees(from, hold.point, |_| true) {
            self.0 = Some((cost, hold));
        }
    }
}

impl Sector {
    fn new(centre: Vector, middle: Vector, spread: Degrees, choice: Choice, tuning: &Tuning) -> Self {
        Self { centre, middle, spread: direction(spread), reach: tuning.rope.max_length, choice }
    }

    fn bounds(&self) -> Bounds {
        Bounds::around(self.centre, Vector::splat(self.reach))
    }

    fn covers(&self, offset: Vector) -> bool {
        let along = self.middle.dot(offset);
        let aside = self.middle.perp_dot(offset).abs();
        along > 0.0 && (aside <= RING_RADIUS || aside * self.spread.x <= along * self.spread.y)
    }

    fn cost(&self, offset: Vector, keys: &RopeKeys) -> f64 {
        let (way, distance) = offset.normalize_and_length();
        let aside = self.middle.perp_dot(way).abs();
        let off_line = if self.middle.dot(way) < 0.0 { 2.0 - aside } else { aside };
        match self.choice {
            Choice::Nearest => off_line + distance * 1e-6,
            Choice::BestSwing => {
                off_line + keys.short_penalty * (1.0 - distance / (keys.good_length * self.reach)).max(0.0)
            }
        }
    }

    fn best_ring(&self, counts: impl Fn(Vector) -> bool, query: &CollisionQuery) -> Option<Anchor> {
        let mut best = Best::default();
        query.objects_and_rings(self.bounds(), |object| {
            let Some(point) = query.stage.object(object).grip(&query.now) else { return };
            let offset = point - self.centre;
            if offset.length() > self.reach {
                return;
            }
            let keys = &query.tuning.rope;
            let lead = if self.choice == Choice::BestSwing { keys.aim_lead } else { 0.0 };
            let soon = offset + query.velocity_of(Some(object)) * lead;
            if counts(offset) || counts(soon) {
                best.offer(Anchor { point, object: Some(object) }, self.cost(soon, keys), self.centre, query);
            }
        });
        best.0.map(|(_, hold)| hold)
    }

    fn best_face(&self, query: &CollisionQuery) -> Option<Anchor> {
        let mut best = Best::default();
        query.edges(self.bounds(), |edge, platform| {
            let faces_us = edge.normal.dot(self.centre - edge.a) > 0.0;
            let is_fan = self.choice == Choice::BestSwing;
            if edge.surface != Surface::Rough || !faces_us || (is_fan && query.tuning.is_ground(edge.normal))
            {
                return;
            }
            let poor_swing = if is_fan { query.tuning.rope.wall_penalty * edge.normal.x.abs() } else { 0.0 };
            for point in self.offers(edge).into_iter().flatten() {
                let offset = point - self.centre;
                if !is_fan || offset.length() >= query.tuning.rope.min_length {
                    best.offer(
                        Anchor::on_face(point, platform),
                        self.cost(offset, &query.tuning.rope) + poor_swing,
                        self.centre,
                        query,
                    );
                }
            }
        });
        best.0.map(|(_, hold)| hold)
    }

    /// Where the middle ray meets `edge`, and the two ends of the part of it that is within the sector.
    fn offers(&self, edge: &Edge) -> [Option<Vector>; 3] {
        let ray = self.middle * self.reach;
        let straight = edge.met_by(self.centre, ray).map(|share| self.centre + ray * share);
        let (along, length) = (edge.b - edge.a).normalize_and_length();
        let start = edge.a - self.centre;
        let nearest = -start.dot(along);
        let height = start.perp_dot(along);
        let half_chord = (self.reach * self.reach - height * height).max(0.0).sqrt() - ROUNDING;
        let mut low = INSET.max(nearest - half_chord);
        let mut high = (length - INSET).min(nearest + half_chord);
        for side in [1.0, -1.0] {
            let inward = self.middle.rotate(self.spread * vector(1.0, side)).perp() * -side;
            match (inward.dot(start), inward.dot(along)) {
                (inside, 0.0) if inside < 0.0 => return [straight, None, None],
                (inside, rate) if rate > 0.0 => low = low.max(-inside / rate),
                (inside, rate) if rate < 0.0 => high = high.min(-inside / rate),
                _ => {}
            }
        }
        let end = |place: Tiles| (self.spread.y > 0.0 && low < high).then(|| edge.a + along * place);
        [straight, end(low), end(high)]
    }
}
