//! A number to drag or to type. What is typed is taken as it stands, or refused with the reason.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{Button, DragValue, Response, Ui, Vec2};

use crate::host;
use crate::shell::gui::style::{STAR, is_for_fingers};
use crate::shell::gui::widgets::prose;
use crate::shell::gui::{refuse_typed_value, tab_stop};

/// Seconds for which a refusal stays under its box, unless something is clicked first.
const REFUSAL_TIME: f64 = 6.0;

pub(crate) struct NumberBox<'a> {
    pub(crate) allowed: RangeInclusive<f64>,
    pub(crate) whole: bool,
    pub(crate) prefix: &'a str,
    /// It may be typed after the number.
    pub(crate) suffix: &'a str,
    /// The change for each point that it is dragged.
    pub(crate) speed: f64,
    pub(crate) size: Vec2,
}

#[derive(Clone)]
struct Refusal {
    reason: String,
    until: f64,
}

impl NumberBox<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, amount: &mut f64) -> Response {
        if is_for_fingers(ui.style()) {
            return self.show_for_a_finger(ui, amount);
        }
        let before = *amount;
        let reason = Cell::new(None);
        let parse = |text: &str| {
            // The box shows a rounded value, which must not replace the true one.
            if text == shown(before) {
                return Some(before);
            }
            self.read(text).map_err(|why| reason.set(Some(why))).ok()
        };
        let drag = DragValue::new(amount)
            .range(self.allowed.clone())
            .clamp_existing_to_range(false)
            .speed(self.speed)
            .prefix(self.prefix)
            .suffix(self.suffix)
            .max_decimals_opt(self.whole.then_some(0))
            .custom_formatter(|amount, _| shown(amount))
            .custom_parser(parse)
            .update_while_editing(false);
        let response = ui.add_sized(self.size, drag);
        tab_stop(&response);
        show_refusal(ui, &response, reason.take());
        response
    }

    /// A button that has the browser ask, since only that brings up a phone's keys. A drag on it scrolls.
    fn show_for_a_finger(&self, ui: &mut Ui, amount: &mut f64) -> Response {
        let before = shown(*amount);
        let size = self.size.max(ui.spacing().interact_size);
        let mut response =
            ui.add(Button::new(format!("{}{before}{}", self.prefix, self.suffix)).min_size(size));
        let question = format!("A number from {} to {}", self.allowed.start(), self.allowed.end());
        let typed = response.clicked().then(|| host::ask_for_text(&question, &before)).flatten();
        let read = typed.filter(|typed| *typed != before).map(|typed| self.read(&typed));
        if let Some(Ok(new)) = read {
            *amount = new;
            response.mark_changed();
        }
        show_refusal(ui, &response, read.and_then(Result::err));
        response
    }

    /// The error is a sentence for the designer.
    fn read(&self, typed: &str) -> Result<f64, String> {
        let typed = typed.trim();
        let digits = typed.strip_suffix(self.suffix.trim()).unwrap_or(typed).trim().replace('−', "-");
        if may_group_thousands(&digits) {
            let [whole, fraction] = ["", "."].map(|mark| digits.replace(',', mark));
            return Err(format!("{digits} could mean two things. Type {whole} or {fraction}."));
        }
        let is_allowed =
            |amount: &f64| self.allowed.contains(amount) && (!self.whole || amount.fract() == 0.0);
        digits.replace(',', ".").parse().ok().filter(is_allowed).ok_or_else(|| {
            let kind = if self.whole { "a whole number" } else { "a number" };
            format!(
                "\"{typed}\" was not taken. Type {kind} from {} to {}.",
                self.allowed.start(),
                self.allowed.end()
            )
        })
    }
}

/// A comma is the decimal mark in much of the world, but `1,500` is also fifteen hundred.
fn may_group_thousands(digits: &str) -> bool {
    let Some((before, after)) = digits.trim_start_matches(['-', '+']).split_once(',') else { return false };
    let are_digits = before.chars().chain(after.chars()).all(|character| character.is_ascii_digit());
    are_digits && (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}

fn show_refusal(ui: &Ui, response: &Response, new: Option<String>) {
    let memory = response.id.with("refusal");
    let now = ui.input(|input| input.time);
    if let Some(reason) = new {
        ui.data_mut(|data| data.insert_temp(memory, Refusal { reason, until: now + REFUSAL_TIME }));
        refuse_typed_value(ui.ctx());
    } else if ui.input(|input| input.pointer.any_pressed()) {
        ui.data_mut(|data| data.remove::<Refusal>(memory));
    }
    if let Some(refusal) =
        ui.data(|data| data.get_temp::<Refusal>(memory)).filter(|refusal| now < refusal.until)
    {
        response.show_tooltip_text(prose(&refusal.reason).color(STAR));
    }
}

fn shown(amount: f64) -> String {
    ((amount * 1e4).round() / 1e4).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEIGHT: NumberBox = NumberBox {
        allowed: -10.0..=2000.0,
        whole: false,
        prefix: "",
        suffix: " tiles",
        speed: 1.0,
        size: Vec2::ZERO,
    };

    #[test]
    fn a_number_is_read_with_either_decimal_mark_and_with_its_unit() {
        for (typed, meant) in [
            ("4.5", 4.5),
            ("4,5", 4.5),
            (" 4,5 tiles ", 4.5),
            ("0,125", 0.125),
            (",5", 0.5),
            ("−2", -2.0),
            ("1e3", 1000.0),
        ] {
            assert_eq!(HEIGHT.read(typed), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_what_to_type() {
        for typed in ["", "four", "4,5,6", "1,000.5", "4 5", "4 s", "nan", "inf", "2001", "-11"] {
            assert!(HEIGHT.read(typed).unwrap_err().contains("a number from -10 to 2000"), "{typed}");
        }
        assert!(HEIGHT.read("1,500").unwrap_err().ends_with("Type 1500 or 1.500."));
        assert!(NumberBox { whole: true, ..HEIGHT }.read("4,5").unwrap_err().contains("a whole number"));
    }
}
