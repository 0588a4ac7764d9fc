//! A slider beside a box to type in.

use std::ops::RangeInclusive;

use egui::{Slider, SliderClamping, Ui, vec2};
use toml::Value;

use super::NumberBox;
use crate::file::{Unit, number};
use crate::shell::gui::widgets::rail;

const BOX_WIDTH: f32 = 84.0;

/// Laid out from the right. The box takes all that is `allowed`; the slider covers the part near the value.
pub(super) fn slider(ui: &mut Ui, value: &mut Value, unit: Unit, allowed: RangeInclusive<f64>) {
    let before = number(value).unwrap_or_default();
    let memory = ui.id().with("reach");
    let held = ui.input(|input| input.pointer.any_down());
    // The scale stays still under the hand, and grows once the knob is let go at its end.
    let remembered = ui.data(|data| data.get_temp::<f64>(memory));
    let reach =
        remembered.filter(|&reach| held || before.abs() < reach).unwrap_or_else(|| reach_for(before, unit));
    ui.data_mut(|data| data.insert_temp(memory, reach));
    let near = allowed.start().max(-reach)..=allowed.end().min(reach);
    let step = step_for(near.end() - near.start());

    let mut amount = before;
    let suffix = if unit == Unit::Degrees { "°".to_owned() } else { format!(" {}", unit.name()) };
    let size = vec2(BOX_WIDTH, 22.0);
    let typed =
        NumberBox { allowed: allowed.clone(), whole: false, prefix: "", suffix: &suffix, speed: step, size };
    let mut changed = typed.show(ui, &mut amount).changed();
    ui.spacing_mut().slider_width = ui.available_width();
    if rail(ui, Slider::new(&mut amount, near).clamping(SliderClamping::Edits)) {
        amount = ((amount / step).round() * step * 1e6).round() / 1e6;
        changed = true;
    }
    if changed && amount.is_finite() {
        *value = amount.clamp(*allowed.start(), *allowed.end()).into();
    }
}

/// Declared ranges are far wider than what is pleasant, so a slider reaches to three times its value.
fn reach_for(value: f64, unit: Unit) -> f64 {
    match unit {
        _ if value != 0.0 => value.abs() * 3.0,
        Unit::Seconds | Unit::Factor | Unit::Rate => 1.0,
        Unit::Tiles | Unit::Speed => 20.0,
        Unit::Degrees | Unit::Acceleration => 90.0,
    }
}

/// The power of ten that cuts `span` into 30 to 300 steps.
fn step_for(span: f64) -> f64 {
    libm::exp10(libm::log10(span.max(1e-3) / 30.0).floor())
}
