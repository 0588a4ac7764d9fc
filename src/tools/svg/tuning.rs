//! A tuning's measured arcs, and its curves in real units.

use super::Picture;
use super::plot::Plot;
use crate::config::{AirJump, Curve, CurveMove, JumpKind, Tuning};
use crate::math::{Seconds, Speed, Vector, lerp, vector};
use crate::tools::measure::Measures;

const PANEL: Vector = vector(460.0, 290.0);
const SAMPLES: u32 = 60;
const SPEED_OVER_TIME: [&str; 2] = ["time (s)", "speed (tiles/s)"];

pub(crate) fn tuning(tuning: &Tuning, measures: &Measures) -> String {
    let arcs = |title: &str, gliding: bool| Plot {
        title: title.to_owned(),
        axes: ["distance (tiles)", "height (tiles)"],
        lines: (measures.arcs.iter())
            .filter(|(name, _)| name.contains("glide") == gliding)
            .map(|(name, path)| (name.replace('+', " + ").replace('_', " "), path.clone()))
            .collect(),
    };
    let wide = [arcs("Jumps from a run", false), arcs("With the glide", true)];
    let wide: Vec<_> = wide.into_iter().filter(|plot| !plot.lines.is_empty()).collect();
    let narrow = curves(tuning);
    let mut picture = Picture::new(PANEL * vector(2.0, (wide.len() + narrow.len().div_ceil(2)) as f64));
    for (row, plot) in wide.iter().enumerate() {
        plot.draw(&mut picture, PANEL * vector(0.0, row as f64), PANEL * vector(2.0, 1.0));
    }
    for (at, plot) in narrow.iter().enumerate() {
        plot.draw(&mut picture, PANEL * vector((at % 2) as f64, (wide.len() + at / 2) as f64), PANEL);
    }
    picture.finish()
}

fn curves(tuning: &Tuning) -> Vec<Plot> {
    let run = &tuning.run;
    let air = &tuning.air;
    let slope = &tuning.slope;
    let top = tuning.run.max_speed;
    let by_angle = |title: &str, unit, name: &str, value: &dyn Fn(f64) -> f64| Plot {
        title: title.to_owned(),
        axes: ["slope (degrees uphill)", unit],
        lines: vec![(name.to_owned(), sample(-1.0, |x| vector(x * slope.curve_angle, value(x))))],
    };
    let mut plots = vec![
        speeds(
            "Running",
            [
                timed("run.accelerate", &run.accelerate, run.time_to_max, top),
                timed("run.brake", &run.brake, run.time_to_stop, top),
                timed("run.turn", &run.turn, run.time_to_turn, top),
            ],
        ),
        speeds(
            "In the air",
            [
                timed("air.forward", &air.forward, air.time_to_max, top),
                timed("air.release", &air.release, air.time_to_stop, top),
                timed("air.back", &air.back, air.time_to_turn, top),
            ],
        ),
        by_angle("Added on slopes", "acceleration (tiles/s²)", "slope.acceleration", &|x| {
            slope.acceleration.at(x) * slope.acceleration_scale
        }),
        by_angle("Top speed on slopes", SPEED_OVER_TIME[1], "slope.speed_cap", &|x| {
            top * (1.0 + slope.speed_cap.at(x) * slope.speed_cap_scale).max(0.0)
        }),
    ];
    plots.extend((tuning.jump.kind == JumpKind::Curve).then(|| curve_jump("jump.curve", &tuning.jump.curve)));
    plots.extend(tuning.air_jumps.iter().enumerate().filter_map(|(at, entry)| match entry {
        AirJump::Curve(keys) => Some(curve_jump(&format!("air_jumps.{at}"), keys)),
        AirJump::Arc(_) => None,
    }));
    plots
}

fn curve_jump(key: &str, keys: &CurveMove) -> Plot {
    let vertical = timed("vertical", &keys.vertical, keys.max_time, keys.vertical_speed);
    let forward = keys.forward().map(|(curve, speed)| timed("forward", curve, keys.max_time, speed));
    speeds(
        &format!("{} ({key})", if keys.glide { "Glide" } else { "Curve jump" }),
        [vertical].into_iter().chain(forward),
    )
}

fn speeds(title: &str, lines: impl IntoIterator<Item = (String, Vec<Vector>)>) -> Plot {
    Plot { title: title.to_owned(), axes: SPEED_OVER_TIME, lines: lines.into_iter().collect() }
}

fn timed(name: &str, curve: &Curve, time: Seconds, speed: Speed) -> (String, Vec<Vector>) {
    (name.to_owned(), sample(0.0, |x| vector(x * time, curve.at(x) * speed)))
}

fn sample(from: f64, point: impl Fn(f64) -> Vector) -> Vec<Vector> {
    (0..=SAMPLES).map(|at| point(lerp(from, 1.0, f64::from(at) / f64::from(SAMPLES)))).collect()
}
