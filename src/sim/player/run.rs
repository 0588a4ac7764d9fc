//! Speed from curves, on the ground and in the air.

use serde::Serialize;

use super::StepContext;
use crate::config::{Curve, Tuning};
use crate::math::{Acceleration, DT, Seconds, Speed, Vector, angle_of, approach, vector};
use crate::sim::tolerances::ROUNDING;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Effort {
    Push,
    Brake,
    Turn,
}

/// Where on a curve the last tick ended. While nothing else changes the speed, the next one goes on from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct CurveCursor(Option<(Effort, f64, Speed)>);

/// The curves for one footing, each with its time.
pub(super) struct RunCurves<'a> {
    push: (&'a Curve, Seconds),
    turn: (&'a Curve, Seconds),
    /// None coasts.
    brake: Option<(&'a Curve, Seconds)>,
    /// Whether letting go brakes speed above the top too, or only lets it bleed.
    grips: bool,
    turn_threshold: f64,
    bleed: Acceleration,
    top: Speed,
    /// The top speed on this slope, and the acceleration that it adds.
    cap: Speed,
    added: Acceleration,
}

impl<'a> RunCurves<'a> {
    /// Running the way of `stick` on ground with this normal.
    pub(super) fn ground(normal: Vector, stick: f64, tuning: &'a Tuning) -> Self {
        let run = &tuning.run;
        let slope = &tuning.slope;
        let uphill =
            if normal.x == 0.0 { 0.0 } else { angle_of(vector(normal.y, -normal.x * stick.signum())) };
        let place = uphill / slope.curve_angle;
        Self {
            push: (&run.accelerate, run.time_to_max),
            turn: (&run.turn, run.time_to_turn),
            brake: Some((&run.brake, run.time_to_stop)),
            grips: true,
            turn_threshold: run.turn_threshold,
            bleed: run.bleed,
            top: run.max_speed,
            cap: run.max_speed * (1.0 + slope.speed_cap.at(place) * slope.speed_cap_scale).max(0.0),
            added: slope.acceleration.at(place) * slope.acceleration_scale,
        }
    }

    fn air(coasts: bool, tuning: &'a Tuning) -> Self {
        let air = &tuning.air;
        Self {
            push: (&air.forward, air.time_to_max),
            turn: (&air.back, air.time_to_turn),
            brake: (!coasts).then_some((&air.release, air.time_to_stop)),
            grips: false,
            turn_threshold: 0.0,
            bleed: air.bleed,
            top: tuning.run.max_speed,
            cap: tuning.run.max_speed,
            added: 0.0,
        }
    }
}

impl CurveCursor {
    pub(super) fn is_turning(self) -> bool {
        matches!(self.0, Some((Effort::Turn, ..)))
    }

    /// The signed speed after one tick.
    pub(super) fn run(&mut self, speed: Speed, stick: f64, curves: &RunCurves) -> Speed {
        let pace = speed.abs();
        let target = curves.cap * stick.abs();
        let with_travel = if speed == 0.0 { stick.abs() } else { stick * speed.signum() };
        let pace = match curves.brake {
            _ if with_travel < 0.0 && with_travel <= curves.turn_threshold => {
                self.follow(Effort::Turn, curves.turn, pace, curves.top)
            }
            _ if with_travel > 0.0 && pace < target => {
                (self.follow(Effort::Push, curves.push, pace, curves.top) + curves.added * DT)
                    .clamp(0.0, target)
            }
            _ if pace > curves.cap && (with_travel > 0.0 || !curves.grips) => {
                approach(pace, curves.cap, curves.bleed * DT)
            }
            Some(brake) if with_travel > 0.0 && pace > target => {
                self.follow(Effort::Brake, brake, pace, curves.top).max(target)
            }
            Some(brake) if with_travel <= 0.0 && pace > 0.0 => {
                self.follow(Effort::Brake, brake, pace, curves.top)
            }
            _ => pace,
        };
        if pace == 0.0 { 0.0 } else { pace.copysign(if speed == 0.0 { stick } else { speed }) }
    }

    /// The speed across after one tick in the air.
    pub(super) fn steer(
        &mut self,
        speed: Speed,
        coasts: bool,
        centre: Vector,
        context: &StepContext,
    ) -> Speed {
        // Pushing at a leaning face would be turned along it, and climb what is too steep to climb.
        if context.intent.side().is_some_and(|side| context.query.leans_beside(centre, side)) {
            return speed;
        }
        self.run(speed, context.intent.stick, &RunCurves::air(coasts, context.tuning))
    }

    /// One tick along a curve, entered at the point that matches `pace`.
    fn follow(&mut self, effort: Effort, (curve, time): (&Curve, Seconds), pace: Speed, top: Speed) -> Speed {
        let step = DT / time;
        let phase = match self.0 {
            // Turning a speed into a velocity and back rounds it.
            Some((last, phase, reached)) if last == effort && (reached - pace).abs() < ROUNDING => {
                phase + step
            }
            _ if pace >= top && effort == Effort::Push => return pace,
            // Above the top, a falling curve is carried on backward as a straight line.
            _ if pace > top => 1.0 - pace / top + step,
            _ => curve.reaching(pace / top) + step,
        };
        let reached = top * if phase < 0.0 { 1.0 - phase } else { curve.at(phase + 1e-12) };
        self.0 = Some((effort, phase, reached));
        reached
    }
}
