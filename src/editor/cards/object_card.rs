//! The card of the selected object.

use egui::{Align, Layout, RichText, Ui};

use super::{card_change, recipes};
use crate::editor::commands::Command;
use crate::file::{KeyPath, printable};
use crate::level::edit::Edit;
use crate::level::{Level, ObjectId, WrittenObject};
use crate::shell::gui::widgets::{note, title, toggle};
use crate::workbench::form::Form;

pub(super) fn show(
    ui: &mut Ui,
    id: ObjectId,
    object: &WrittenObject,
    level: &Level,
    commands: &mut Vec<Command>,
) {
    ui.horizontal(|ui| {
        ui.heading(title(id.kind.key()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            commands.extend(ui.button("Delete").clicked().then_some(Command::Delete))
        });
    });
    let mut changed = object.clone();
    let path = KeyPath::from(id.kind.key()).index(id.index);
    ui.push_id(path.to_string(), |ui| Form::default().fields(ui, id.kind.fields(), &path, &mut changed.keys));
    choose_signal(ui, &mut changed, level);
    let changed =
        (changed != *object).then(|| card_change::completed(object, changed, level.signal_to_follow()));
    let made = choose_recipe(ui, object, level);
    commands.extend(made.or(changed).map(|object| Command::Edit(Edit::Change(id.index, object))));
}

/// Saves typing a name that the level already has.
fn choose_signal(ui: &mut Ui, object: &mut WrittenObject, level: &Level) {
    let names = level.signal_names();
    let Some(signal) = object.keys.get_mut("signal").filter(|_| names.len() > 1) else { return };
    note(ui, "Join it to");
    ui.horizontal_wrapped(|ui| {
        for name in names {
            if ui.add(toggle(RichText::new(printable(name)), signal.as_str() == Some(name))).clicked() {
                *signal = name.into();
            }
        }
    });
}

fn choose_recipe(ui: &mut Ui, object: &WrittenObject, level: &Level) -> Option<WrittenObject> {
    let recipes = recipes::for_kind(object.kind);
    recipes.first()?;
    ui.separator();
    note(ui, "Start again as");
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for recipe in recipes {
            if ui.button(recipe.name).on_hover_text(recipe.help).clicked() {
                chosen = Some(recipe.made_of(object, level));
            }
        }
    });
    chosen
}
