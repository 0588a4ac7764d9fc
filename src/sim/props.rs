//! Loose props, as rapier rigid bodies. They live beside the world: it moves them, and they never move it.

use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, Pose, RigidBody, RigidBodyBuilder, RigidBodyHandle};

use super::{Now, ObjectRef, Stage, Stance, World};
use crate::config::{TOP_SPEED, Tuning};
use crate::math::{Bounds, DT, Degrees, Factor, Tiles, Vector, vector};

/// Half of each side. Props of every mass are one size, so that a pad throws them all from the same place.
const HALF: Tiles = 0.4;
const FRICTION: f32 = 0.7;
/// A prop of this mass takes half of the speed that a weightless one would from the player.
const PLAYER_STRENGTH: Factor = 20.0;
/// How far rapier lets a resting body hover or sink.
const SLOP: Tiles = 0.02;
/// Side walls this high are as good as endless, and still exact in `f32`.
const WALL_HEIGHT: Tiles = 8192.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PropPose {
    pub(crate) centre: Vector,
    pub(crate) angle: Degrees,
    pub(crate) half: Vector,
    pub(crate) mass: Factor,
}

#[derive(Default)]
pub(crate) struct Props {
    physics: PhysicsWorld,
    props: Vec<RigidBodyHandle>,
    platforms: Vec<RigidBodyHandle>,
}

/// Every body of some [`Props`] at one moment.
pub(crate) struct PropsState(Vec<BodyState>);

struct BodyState {
    pose: Pose,
    velocity: rapier2d::math::Vector,
    spin: f32,
}

fn to_rapier(v: Vector) -> rapier2d::math::Vector {
    [v.x as f32, v.y as f32].into()
}

fn from_rapier(v: rapier2d::math::Vector) -> Vector {
    vector(v.x.into(), v.y.into())
}

impl Props {
    pub(crate) fn new(stage: &Stage, tuning: &Tuning) -> Self {
        let mut all = Self::default();
        if stage.props.is_empty() {
            return all;
        }
        let physics = &mut all.physics;
        physics.integration_parameters.dt = DT as f32;
        physics.gravity = gravity(tuning);
        let walls = [0.0, stage.size.x].map(|x| [vector(x, -WALL_HEIGHT), vector(x, WALL_HEIGHT)]);
        let ends: Vec<_> =
            stage.edges.iter().map(|edge| [edge.a, edge.b]).chain(walls).flatten().map(to_rapier).collect();
        let pairs = (0..ends.len() as u32 / 2).map(|at| [2 * at, 2 * at + 1]).collect();
        physics.insert(
            RigidBodyBuilder::fixed(),
            ColliderBuilder::polyline(ends, Some(pairs)).friction(FRICTION),
        );
        for platform in &stage.platforms {
            let half = to_rapier(platform.size / 2.0);
            let centre = platform.bounds(&Now::at_rest(0.0, tuning)).centre();
            let body = RigidBodyBuilder::kinematic_position_based().translation(to_rapier(centre));
            all.platforms
                .push(physics.insert(body, ColliderBuilder::cuboid(half.x, half.y).friction(FRICTION)).0);
        }
        for prop in &stage.props {
            let body = RigidBodyBuilder::dynamic()
                .translation(to_rapier(prop.at + vector(0.0, HALF)))
                .ccd_enabled(true);
            let shape =
                ColliderBuilder::cuboid(HALF as f32, HALF as f32).mass(prop.mass.unwrap_or(1.0) as f32);
            all.props.push(physics.insert(body, shape.friction(FRICTION)).0);
        }
        all
    }

    /// Follows one tick of `world`.
    pub(crate) fn step(&mut self, stage: &Stage, tuning: &Tuning, world: &World) {
        if self.props.is_empty() {
            return;
        }
        self.physics.gravity = gravity(tuning);
        for (&handle, platform) in self.platforms.iter().zip(&stage.platforms) {
            self.physics.bodies[handle].set_next_kinematic_translation(to_rapier(
                platform.bounds(&world.now(stage, tuning)).centre(),
            ));
        }
        for &handle in &self.props {
            let body = &mut self.physics.bodies[handle];
            if from_rapier(body.translation()).y < -WALL_HEIGHT / 100.0 {
                body.set_enabled(false);
            }
            push(body, tuning, world);
            throw(body, stage, tuning);
        }
        self.physics.step();
    }

    pub(crate) fn state(&self) -> PropsState {
        let bodies = self.props.iter().chain(&self.platforms).map(|&handle| &self.physics.bodies[handle]);
        let state = |body: &RigidBody| BodyState {
            pose: *body.position(),
            velocity: body.linvel(),
            spin: body.angvel(),
        };
        PropsState(bodies.map(state).collect())
    }

    /// `state` must be from the same level.
    pub(crate) fn resuming(stage: &Stage, tuning: &Tuning, state: &PropsState) -> Self {
        let mut all = Self::new(stage, tuning);
        for (&handle, state) in all.props.iter().chain(&all.platforms).zip(&state.0) {
            let body = &mut all.physics.bodies[handle];
            body.set_position(state.pose, true);
            body.set_linvel(state.velocity, true);
            body.set_angvel(state.spin, true);
        }
        all
    }

    pub(crate) fn poses(&self) -> impl Iterator<Item = PropPose> {
        self.props.iter().map(|&handle| &self.physics.bodies[handle]).map(|body| PropPose {
            centre: from_rapier(body.translation()),
            angle: f64::from(body.rotation().angle()).to_degrees(),
            half: Vector::splat(HALF),
            mass: body.mass().into(),
        })
    }
}

fn gravity(tuning: &Tuning) -> rapier2d::math::Vector {
    to_rapier(vector(0.0, -tuning.world.gravity))
}

/// Gives the impulse that changes the body's velocity by `change`, whatever its mass.
fn kick(body: &mut RigidBody, change: Vector) {
    body.apply_impulse(to_rapier(change.clamp_length_max(TOP_SPEED)) * body.mass(), true);
}

/// The player is no collider, only a push. So a pinned prop stays where it is and lets them through.
fn push(body: &mut RigidBody, tuning: &Tuning, world: &World) {
    let offset = from_rapier(body.translation()) - world.player.centre(tuning);
    let overlap = tuning.half + HALF - offset.abs();
    if overlap.min_element() <= 0.0 || world.stance() == Stance::Dead || world.finished {
        return;
    }
    let away = vector(offset.x.signum(), 0.0);
    let share = PLAYER_STRENGTH / (PLAYER_STRENGTH + f64::from(body.mass()));
    let wanted = world.velocity().dot(away) * share * 1.25;
    let lacking = wanted - from_rapier(body.linvel()).dot(away);
    if wanted > 0.0 && lacking > 0.0 {
        kick(body, away * lacking);
    }
}

fn throw(body: &mut RigidBody, stage: &Stage, tuning: &Tuning) {
    let centre = from_rapier(body.translation());
    let velocity = from_rapier(body.linvel());
    let (sin, cos) = libm::sincos(body.rotation().angle().into());
    let lowest = centre - vector(0.0, HALF * (sin.abs() + cos.abs()));
    let underside = Bounds::around(lowest, vector(HALF, SLOP));
    stage.objects_meeting(underside, &mut |name| {
        let pad = stage.object(name);
        if matches!(name, ObjectRef::JumpPad(_))
            && pad.range().meets(underside)
            && let Some(throw) = pad.throw(None, tuning).filter(|throw| velocity.y < throw.velocity.y / 2.0)
        {
            body.set_angvel(0.0, true);
            kick(body, throw.velocity - from_rapier(body.linvel()));
        }
    });
}
