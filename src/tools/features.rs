//! A level played without one of its featured moves or machines.

use crate::config::{Layer, Layers};
use crate::file::{Problems, Typed};
use crate::level::Feature;
use crate::run::Course;

/// `course` with a move switched off, or with a kind of machine taken out.
pub(crate) fn without(feature: Feature, course: &Course) -> Result<Course, Problems> {
    if let Some(level) = course.level.without(feature) {
        return Ok(Course { from: course.from, ..Course::new(&course.id, level, &course.layers)? });
    }
    let switch = match feature {
        Feature::DoubleJump => chain_of(true, course),
        Feature::Glide => chain_of(false, course),
        _ => format!("{}.enabled=false", feature.word()),
    };
    let sets = course.layers.sets.iter().cloned().chain([Layer::set(&switch)?]).collect();
    course.under(&Layers { sets, ..course.layers.clone() })
}

/// Sets the chain of air jumps to only its glides, or to only the rest.
fn chain_of(glides: bool, course: &Course) -> String {
    let entries = course.tuning.air_jumps.iter().zip(&course.tuning.chain);
    let kept: Vec<_> = entries
        .filter(|(_, entry)| entry.is_glide() == glides)
        .filter_map(|(keys, _)| keys.to_value())
        .collect();
    format!("air_jumps={}", toml::Value::Array(kept))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    const YARD: &str = "map = '''\n.o.+.\nP.%.G\n#####\n'''
        platform = [{ size = [1, 1], path = [[1, 4]] }, { size = [1, 1], path = [[3, 4], [3, 6]], speed = 1, signal = 'a' }]
        ring = [{ path = [[2, 5]], lasts = 1 }]
        switch = [{ at = [1, 1], signal = 'a' }]
        windlass = [{ at = [2, 6.25], signal = 'a', turn = 90 }]
        launcher = [{ at = [3, 1], to = [4, 1], speed = 5 }]
        pad = [{ at = [3, 1], height = 2, length = 0 }]
        wind = [{ area = [0, 0, 2, 2], velocity = [0, 5] }]";

    /// How many the course has of each feature, in the order in which they are declared.
    fn counts(course: &Course) -> [usize; 14] {
        let Course { stage, tuning, .. } = course;
        let chain = |glides| tuning.chain.iter().filter(|entry| entry.is_glide() == glides).count();
        [
            chain(false),
            chain(true),
            tuning.wall.enabled.into(),
            tuning.rope.enabled.into(),
            tuning.long_jump.enabled.into(),
            stage.platforms.len(),
            stage.rings.len(),
            stage.switches.len(),
            stage.windlasses.len(),
            stage.crumbles.len(),
            stage.refills.len(),
            stage.launchers.len(),
            stage.pads.len(),
            stage.winds.len(),
        ]
    }

    #[test]
    fn each_feature_goes_alone_but_gates_and_ring_tiles_stay_and_a_windlass_leaves_a_ring() {
        let yard = Course::for_tests(YARD, &[]);
        assert_eq!(counts(&yard), [1, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1, 1, 1]);
        for &feature in Feature::VARIANTS {
            let mut left = counts(&yard);
            left[feature as usize] -= 1;
            left[Feature::Ring as usize] += usize::from(feature == Feature::Windlass);
            assert_eq!(counts(&without(feature, &yard).unwrap()), left, "{feature:?}");
        }
    }
}
