//! Throws and winds that would be faster than anything may move, and so do not play as typed.

use crate::config::TOP_SPEED;
use crate::file::Fault;
use crate::math::Vector;
use crate::run::Course;

pub(super) fn faults(course: &Course) -> Vec<Fault> {
    let Course { level, tuning, .. } = course;
    let mut faults = Vec::new();
    let mut warn_if_too_fast = |key: String, velocity: Vector, remedy: &str| {
        let speed = velocity.length();
        if speed > TOP_SPEED {
            let message =
                format!("`{key}` needs {speed:.0} tiles/s, over the limit of {TOP_SPEED}, so it falls short");
            faults.push(Fault::new(key.as_str(), message, remedy));
        }
    };
    for (index, launcher) in level.launcher.iter().enumerate() {
        let offset = launcher.to - launcher.at;
        let velocity = tuning.lob(offset, offset.length() / launcher.speed);
        warn_if_too_fast(
            format!("launcher.{index}.speed"),
            velocity,
            "raise `speed`: a slower throw must go higher",
        );
    }
    for (index, pad) in level.pad.iter().enumerate() {
        let velocity = tuning.throw(pad.height, pad.length);
        warn_if_too_fast(
            format!("pad.{index}.length"),
            velocity,
            "shorten `length`, or give it more `height`",
        );
    }
    for (index, wind) in level.wind.iter().enumerate() {
        warn_if_too_fast(format!("wind.{index}.velocity"), wind.velocity, "use a slower wind");
    }
    faults
}
