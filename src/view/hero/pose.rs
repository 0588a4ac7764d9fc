//! Where the hero's limbs are in each state. Poses face right, in tiles, from the middle of the feet.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};

use super::PlayerSnapshot;
use crate::sim::Stance;
use crate::view::motion::{lerp, points, smoothstep};

/// Of each pair of limbs, the far one comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub(super) hip: Vec2,
    /// The body's forward tilt about the hip, in radians.
    pub(super) lean: f32,
    pub(super) hands: [Vec2; 2],
    pub(super) feet: [Vec2; 2],
    /// Where the eyes look, from -1 to 1 on each axis.
    pub(super) gaze: Vec2,
    /// How far the coat's hem billows.
    pub(super) flare: f32,
}

impl Pose {
    const STANDING: Self = Self {
        hip: vec2(0.0, 0.31),
        lean: 0.0,
        hands: [vec2(0.22, 0.33), vec2(-0.2, 0.31)],
        feet: [vec2(0.11, 0.0), vec2(-0.1, 0.0)],
        gaze: vec2(0.6, 0.0),
        flare: 0.0,
    };

    /// `stride` is the phase of the run cycle.
    pub(super) fn of(figure: &PlayerSnapshot, stride: f32, seconds: f32) -> Self {
        let ahead = figure.velocity.x * figure.facing.signum();
        let flutter = |hertz: f32| (seconds * hertz * 2.0 * PI).sin();
        let limbs = |lean, hands, feet, gaze: (f32, f32), flare| Self {
            lean,
            hands: points(hands),
            feet: points(feet),
            gaze: gaze.into(),
            flare,
            ..Self::STANDING
        };
        match figure.stance {
            Stance::Ground => Self::on_foot(figure, ahead, stride, seconds),
            Stance::JumpAscent => limbs(
                ahead.clamp(0.0, 14.0) * 0.012,
                [(0.46, 0.86), (-0.3, 0.36)],
                [(0.2, 0.2), (-0.15, -0.05)],
                (0.7, 0.8),
                -0.4,
            ),
            Stance::JumpDescent => {
                let flail = flutter(5.0) * 0.035;
                let hands = [(0.4, 0.74 + flail), (-0.4, 0.76 - flail)];
                limbs(-0.06, hands, [(0.19, 0.01 + flail), (-0.16, 0.1 - flail)], (0.5, -0.9), 1.0)
            }
            Stance::DoubleJump => Self {
                hip: vec2(-0.08, 0.26),
                ..limbs(0.5, [(0.3, 0.36), (0.24, 0.28)], [(0.24, 0.14), (0.1, 0.06)], (0.8, -0.5), 0.3)
            },
            Stance::Glide => {
                let trail = -ahead.clamp(-8.0, 14.0) * 0.014;
                let kick = flutter(1.3) * 0.04;
                limbs(
                    0.0,
                    [(0.38, 0.86), (-0.38, 0.86)],
                    [(0.07 + trail + kick, 0.02), (-0.06 + trail - kick, 0.03)],
                    (0.8, -0.4),
                    0.6,
                )
            }
            // Faces away from the wall, with a hand and both feet braced on it.
            Stance::WallSlide => Self {
                hip: vec2(-0.03, 0.31),
                ..limbs(0.1, [(0.33, 0.44), (-0.35, 0.72)], [(-0.26, -0.02), (-0.28, 0.18)], (0.8, -0.7), 0.7)
            },
            // Hangs by one hand; the legs kick forward on the way up and trail on the way down.
            Stance::Swinging => {
                let kick = (figure.velocity.y / 9.0).clamp(-1.0, 1.0);
                let feet =
                    [(0.06 + kick * 0.26, kick.abs() * 0.13 - 0.03), (-0.1 + kick * 0.22, kick.abs() * 0.1)];
                limbs(-kick * 0.1, [(0.42, 1.08), (-0.36, 0.62)], feet, (0.9, 0.4), 0.3)
            }
            Stance::Dead => {
                limbs(-0.3, [(0.44, 0.8), (-0.46, 0.7)], [(0.3, 0.08), (-0.24, 0.02)], (0.0, 0.0), 1.0)
            }
        }
    }

    fn on_foot(figure: &PlayerSnapshot, ahead: f32, stride: f32, seconds: f32) -> Self {
        let breath = (seconds * 2.4).sin() * 0.011;
        let idle = Self { hip: Self::STANDING.hip + Vec2::Y * breath, ..Self::STANDING };
        let foot = |phase: f32| {
            vec2(phase.sin() * 0.34 - 0.02, (phase.cos() * 0.13 - phase.sin() * 0.06 + 0.03).max(0.0))
        };
        let hand = |phase: f32| vec2(0.06 - phase.sin() * 0.3, 0.4 + phase.sin().powi(2) * 0.08);
        let running = Self {
            hip: vec2(0.0, 0.33 - (stride * 2.0).cos() * 0.035),
            lean: 0.14 + ahead.clamp(0.0, 24.0) * 0.013,
            hands: [hand(stride), hand(stride + PI)],
            feet: [foot(stride), foot(stride + PI)],
            gaze: vec2(1.0, 0.0),
            flare: 0.3,
        };
        let skidding = Self {
            hip: vec2(-0.04, 0.24),
            lean: 0.4,
            hands: points([(0.42, 0.5), (-0.3, 0.55)]),
            feet: points([(0.06, 0.0), (-0.34, 0.0)]),
            ..running
        };
        let mut pose =
            idle.lerp(if ahead < -1.0 { skidding } else { running }, smoothstep(0.2, 4.0, ahead.abs()));
        for foot in &mut pose.feet {
            foot.y += foot.x * figure.slope.clamp(-1.0, 1.0) * figure.facing.signum();
        }
        pose
    }

    pub(super) fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            hip: self.hip.lerp(to.hip, share),
            lean: lerp(self.lean, to.lean, share),
            hands: [0, 1].map(|i| self.hands[i].lerp(to.hands[i], share)),
            feet: [0, 1].map(|i| self.feet[i].lerp(to.feet[i], share)),
            gaze: self.gaze.lerp(to.gaze, share),
            flare: lerp(self.flare, to.flare, share),
        }
    }

    /// A point on the leaning body, given from the hip.
    pub(super) fn on_body(&self, x: f32, y: f32) -> Vec2 {
        self.hip + Vec2::from_angle(-self.lean).rotate(vec2(x, y))
    }

    pub(super) fn neck(&self) -> Vec2 {
        self.on_body(0.0, 0.31)
    }
}
