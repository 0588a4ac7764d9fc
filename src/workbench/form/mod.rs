//! Widgets for a table, made from its declaration. The tuning panel and the editor's inspector are both this.

mod curve;
mod number;
mod number_box;

use egui::{Align, Button, CollapsingHeader, ComboBox, Label, Layout, RichText, Sense, TextEdit, Ui, vec2};
use toml::{Table, Value};

pub(crate) use self::number_box::NumberBox;
use crate::file::{Field, KeyPath, Kind, LARGEST_COORDINATE, Unit, number};
use crate::shell::gui::style::{ACCENT, CREAM, HOLD, MUTED, is_for_fingers};
use crate::shell::gui::tab_stop;
use crate::shell::gui::widgets::{Icon, button_row, icon_button, note, prose, title};

/// What a row keeps for its slider and box. The label has the rest.
const CONTROLS_WIDTH: f32 = 215.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Form<'a> {
    /// Values that differ from these are marked, and a click on the label puts them back.
    pub(crate) saved: Option<&'a Table>,
    /// New entries of a list are copied from the same list in here.
    pub(crate) examples: Option<&'a Table>,
    /// A line to show under a key.
    pub(crate) remarks: &'a [(KeyPath, String)],
}

impl Form<'_> {
    pub(crate) fn fields<'f>(
        self,
        ui: &mut Ui,
        fields: impl IntoIterator<Item = &'f Field>,
        path: &KeyPath,
        table: &mut Table,
    ) {
        for field in fields {
            let path = path.key(field.name);
            ui.push_id(field.name, |ui| match (field.kind, table.get_mut(field.name)) {
                // A table that may be left out has a row to set or remove it, with its keys under that.
                (Kind::Table(inner), _) if !field.required && field.default.is_none() => {
                    self.row(ui, field, &path, table);
                    if let Some(Value::Table(table)) = table.get_mut(field.name) {
                        self.fields(ui, inner, &path, table);
                        ui.separator();
                    }
                }
                (Kind::Table(inner), Some(Value::Table(table))) => {
                    let changed = self.saved(&path).is_some_and(|saved| saved.as_table() != Some(table));
                    section(ui, field, changed, |ui| self.fields(ui, inner, &path, table));
                }
                (Kind::List { of: &Kind::Variants(cases), most, .. }, Some(Value::Array(entries))) => {
                    let changed = self.saved(&path).is_some_and(|saved| saved.as_array() != Some(entries));
                    section(ui, field, changed, |ui| self.chain(ui, cases, most, &path, entries));
                }
                _ => self.row(ui, field, &path, table),
            });
        }
    }

    fn saved(&self, path: &KeyPath) -> Option<&Value> {
        path.find(self.saved?)
    }

    fn row(self, ui: &mut Ui, field: &Field, path: &KeyPath, table: &mut Table) {
        let before = table.get(field.name).cloned();
        let mut value = before.clone();
        let saved = self.saved(path);
        let changed = self.saved.is_some() && saved != before.as_ref();
        // A finger cannot point at a name, and a slider needs the whole of a phone's row.
        let is_for_fingers = is_for_fingers(ui.style());
        let name = || RichText::new(title(field.name)).color(if changed { ACCENT } else { CREAM });
        let is_named_above = is_for_fingers && matches!(field.kind, Kind::Number { .. });
        is_named_above.then(|| ui.label(name()));
        ui.horizontal(|ui| {
            if is_for_fingers {
                (!is_named_above).then(|| ui.label(name()));
            } else if label(ui, field, path, changed) {
                value = saved.cloned();
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| beside_label(ui, field, &mut value));
        });
        // A switch that is left out is off, so turning it off again is no change.
        if changed && saved.is_none() && !field.required && value != before {
            value.take_if(|value| value.as_bool() == Some(false));
        }
        if let Some(value) = &mut value {
            below_label(ui, field.kind, value);
        }
        for (_, remark) in self.remarks.iter().filter(|(key, _)| key == path) {
            ui.with_layout(Layout::top_down(Align::Max), |ui| {
                ui.label(RichText::new(remark).small().color(HOLD))
            });
        }
        match value {
            _ if value == before => {}
            Some(value) => drop(table.insert(field.name.to_owned(), value)),
            None => drop(table.remove(field.name)),
        }
    }

    /// A list whose entries each pick their `kind`.
    fn chain(
        self,
        ui: &mut Ui,
        cases: &[(&str, Kind)],
        most: usize,
        path: &KeyPath,
        entries: &mut Vec<Value>,
    ) {
        let kind_of =
            |entry: &Value| entry.get("kind").and_then(Value::as_str).unwrap_or_default().to_owned();
        let mut swap = None;
        let mut remove = None;
        let count = entries.len();
        for (at, entry) in entries.iter_mut().enumerate() {
            let kind = kind_of(entry);
            let (Some(case), Value::Table(table)) = (cases.iter().find(|case| case.0 == kind), entry) else {
                continue;
            };
            ui.push_id(at, |ui| {
                let open = egui::collapsing_header::CollapsingState::load_with_default_open(
                    ui.ctx(),
                    ui.id().with(&kind),
                    kind == cases[0].0,
                );
                let mut heading = |ui: &mut Ui, table: &Table| {
                    let glides = table.get("glide").and_then(Value::as_bool) == Some(true);
                    ui.label(format!("{}. {}{}", at + 1, title(&kind), if glides { " (glide)" } else { "" }));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        remove = icon_button(ui, Icon::Cross, "Remove").clicked().then_some(at).or(remove);
                        for (icon, help, other) in [
                            (Icon::Down, "Use it later", at + 1),
                            (Icon::Up, "Use it sooner", at.wrapping_sub(1)),
                        ] {
                            let clicked = ui
                                .add_enabled_ui(other < count, |ui| icon_button(ui, icon, help).clicked())
                                .inner;
                            swap = clicked.then_some((at, other)).or(swap);
                        }
                    });
                };
                // The arrow that folds an entry is too small for a finger.
                if is_for_fingers(ui.style()) {
                    ui.horizontal(|ui| heading(ui, table));
                    self.fields(ui, case.1.fields(), &path.index(at), table);
                } else {
                    let header = open.show_header(ui, |ui| heading(ui, table));
                    header.body_unindented(|ui| self.fields(ui, case.1.fields(), &path.index(at), table));
                }
            });
            ui.separator();
        }
        swap.inspect(|&(a, b)| entries.swap(a, b));
        remove.map(|at| entries.remove(at));
        let examples = self.examples.and_then(|all| path.find(all)?.as_array());
        button_row(ui, |ui| {
            for example in examples.into_iter().flatten().filter(|_| count < most) {
                let kind = kind_of(example);
                if ui.button(format!("Add {kind}")).clicked() {
                    // Beside its like, so that another jump comes before the glide and not after it.
                    let after = entries.iter().rposition(|entry| kind_of(entry) == kind).map(|last| last + 1);
                    entries.insert(
                        after.unwrap_or(if kind == cases[0].0 { 0 } else { entries.len() }),
                        example.clone(),
                    );
                }
            }
        });
    }
}

fn section(ui: &mut Ui, field: &Field, changed: bool, fill: impl FnOnce(&mut Ui)) {
    let heading = RichText::new(title(field.name)).size(15.0).color(if changed { ACCENT } else { CREAM });
    CollapsingHeader::new(heading).id_salt(field.name).show_unindented(ui, |ui| {
        note(ui, field.help());
        fill(ui);
        ui.separator();
    });
}

/// Says whether it was clicked to put the saved value back.
fn label(ui: &mut Ui, field: &Field, path: &KeyPath, changed: bool) -> bool {
    let size = vec2((ui.available_width() - CONTROLS_WIDTH).max(56.0), ui.spacing().interact_size.y);
    let text = RichText::new(title(field.name)).color(if changed { ACCENT } else { CREAM });
    let cell = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        ui.add(Label::new(text).extend().sense(Sense::CLICK))
    });
    let help = |ui: &mut Ui| {
        ui.label(prose(field.help()));
        note(ui, &format!("{path}: {}", field.kind));
        changed.then(|| ui.label(RichText::new("Click to put the saved value back.").small().color(ACCENT)));
    };
    cell.inner.on_hover_ui(help).clicked() && changed
}

/// The rest of a key's row, laid out from the right.
fn beside_label(ui: &mut Ui, field: &Field, slot: &mut Option<Value>) {
    match (field.kind, &mut *slot) {
        (Kind::Switch, value) => {
            let mut on = value.as_ref().and_then(Value::as_bool) == Some(true);
            if ui.checkbox(&mut on, "").changed() {
                *value = Some(on.into());
            }
        }
        (Kind::Choice(words), value) => {
            let now = value
                .as_ref()
                .and_then(Value::as_str)
                .or(words.first().copied())
                .unwrap_or_default()
                .to_owned();
            ComboBox::from_id_salt("choice").selected_text(title(&now)).show_ui(ui, |ui| {
                for &word in words {
                    if ui.selectable_label(word == now, title(word)).clicked() {
                        *value = Some(word.into());
                    }
                }
            });
        }
        (kind, None) => {
            let set = Button::new(RichText::new("Set").color(MUTED)).min_size(ui.spacing().interact_size);
            if ui.add(set).on_hover_text(field.help()).clicked() {
                *slot = first_value(kind);
            }
        }
        (kind, Some(value)) => {
            let optional = !field.required && !matches!(kind, Kind::Text { .. });
            let left_out = optional && icon_button(ui, Icon::Cross, "Leave it out").clicked();
            match kind {
                Kind::Number { unit, min, max } => number::slider(ui, value, unit, min..=max),
                Kind::Whole { max } => whole_number(ui, value, max),
                Kind::Numbers(names) if names.len() <= 2 => numbers(ui, value, names),
                _ => {}
            }
            slot.take_if(|_| left_out);
        }
    }
}

/// What needs the card's whole width.
fn below_label(ui: &mut Ui, kind: Kind, value: &mut Value) {
    let mut line = |salt: usize, value: &mut Value, names| {
        ui.push_id(salt, |ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| numbers(ui, value, names))
            })
        });
    };
    match (kind, value) {
        (Kind::Numbers(names), value) if names.len() > 2 => line(0, value, names),
        (Kind::List { of: &Kind::Numbers(names), .. }, Value::Array(points)) => {
            points.iter_mut().enumerate().for_each(|(at, point)| line(at, point, names));
        }
        (Kind::Curve { from_x, ends }, value) => curve::Shape { from_x, ends }.edit(ui, value),
        (Kind::Text { longest }, Value::String(text)) => {
            let editor = if longest > 200 {
                TextEdit::multiline(text).desired_rows(2)
            } else {
                TextEdit::singleline(text)
            };
            tab_stop(&ui.add(editor.char_limit(longest).desired_width(f32::INFINITY)));
        }
        _ => {}
    }
}

fn numbers(ui: &mut Ui, value: &mut Value, names: &[&str]) {
    for (name, part) in
        names.iter().zip(value.as_array_mut().into_iter().flatten()).collect::<Vec<_>>().into_iter().rev()
    {
        let mut amount = number(part).unwrap_or_default();
        let typed = NumberBox {
            allowed: -LARGEST_COORDINATE..=LARGEST_COORDINATE,
            whole: false,
            prefix: &format!("{} ", &name[..1]),
            suffix: "",
            speed: 0.05,
            size: vec2(52.0, 22.0),
        };
        if typed.show(ui, &mut amount).changed() {
            *part = amount.into();
        }
    }
}

fn whole_number(ui: &mut Ui, value: &mut Value, max: i64) {
    let mut amount = number(value).unwrap_or_default();
    let allowed = 0.0..=max as f64;
    let typed =
        NumberBox { allowed, whole: true, prefix: "", suffix: "", speed: 0.05, size: vec2(52.0, 22.0) };
    if typed.show(ui, &mut amount).changed() {
        *value = (amount as i64).into();
    }
}

/// Something allowed, for a key that was left out.
fn first_value(kind: Kind) -> Option<Value> {
    match kind {
        Kind::Number { unit, min, max } => {
            Some((if unit == Unit::Seconds { 0.4_f64 } else { 1.0 }).clamp(min, max).into())
        }
        Kind::Curve { from_x, .. } => Some(vec![vec![from_x, 1.0], vec![1.0, 1.0]].into()),
        Kind::Text { .. } => Some("".into()),
        Kind::Whole { max } => Some(max.min(2).into()),
        Kind::Numbers(names) => Some(vec![0.0; names.len()].into()),
        Kind::Table(fields) => {
            let required = fields.iter().filter(|field| field.required);
            let keys = required.map(|field| Some((field.name.to_owned(), first_value(field.kind)?)));
            keys.collect::<Option<Table>>().map(Value::Table)
        }
        _ => None,
    }
}
