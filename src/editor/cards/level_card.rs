//! The card of the level's own keys, and of its `[config]`.

use egui::{Align, Layout, Ui, vec2};
use toml::{Table, Value};

use super::theme_choice;
use crate::config::{Config, Layer, Layers, Tweaks};
use crate::editor::commands::Command;
use crate::editor::{Editor, complaint};
use crate::file::{Declared, KeyPath, Kind, Problems, Source};
use crate::level::edit::{Edit, Region, amend_overlay, order_medals};
use crate::level::{Feature, LevelKeys, Map};
use crate::shell::gui::widgets::{note, title, toggle};
use crate::workbench::form::{Form, NumberBox};

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::editor) enum LevelPage {
    #[default]
    Keys,
    Config,
}

impl Editor {
    pub(super) fn level_card(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.horizontal(|ui| {
            for (page, name) in [(LevelPage::Keys, "About"), (LevelPage::Config, "Its own tuning")] {
                if ui.add(toggle(name.into(), self.level_page == page)).clicked() {
                    self.level_page = page;
                }
            }
        });
        ui.separator();
        match self.level_page {
            LevelPage::Keys => self.level_keys(ui, commands),
            LevelPage::Config => self.own_config(ui, commands),
        }
    }

    fn level_keys(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let mut written = self.draft.keys().clone();
        written.entry("name").or_insert_with(|| self.draft.level().name.as_str().into());
        let plain = ["name", "lateness"];
        let mut keys = written.clone();
        let fields = LevelKeys::KIND.fields().iter().filter(|field| plain.contains(&field.name));
        Form::default().fields(ui, fields, &KeyPath::default(), &mut keys);
        commands.extend(
            theme_choice::show(ui, &self.preview.themes, self.preview.theme.name()).map(Command::Edit),
        );
        commands.extend(size_row(ui, self.draft.level().map.region()).map(Edit::Resize).map(Command::Edit));
        medals(ui, &mut keys);
        ui.separator();
        features(ui, &mut keys);
        let names = plain.into_iter().chain(["medals", "features"]);
        let changed = names.filter(|&name| keys.get(name) != written.get(name));
        commands.extend(changed.map(|name| Command::Edit(Edit::Set(name, keys.get(name).cloned()))));
    }

    fn own_config(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let files = Layers { sets: Vec::new(), panel: None, ..self.preview.layers.clone() };
        let with = |level| Layers { level, ..files.clone() };
        let mut own = self.draft.level().config.clone().unwrap_or_default().0;
        let count = Tweaks::between(&Table::new(), &own).count();
        ui.horizontal(|ui| {
            note(ui, &format!("Values of its own: {count}. Those that differ are orange."));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let clear = ui.add_enabled(count > 0, egui::Button::new("Clear"));
                let clear = clear.on_hover_text("Remove the level's [config]");
                commands.extend(clear.clicked().then_some(Command::Edit(Edit::Set("config", None))));
            });
        });
        let tables = [Layers::default(), with(None), with(self.draft.level().config_layer())];
        let [Ok(built_in), Ok(beneath), Ok(now)] = tables.map(|layers| layers.merged()) else { return };
        let mut wanted = now.clone();
        let form = Form { saved: Some(&beneath), examples: Some(&built_in), ..Form::default() };
        form.fields(ui, Config::KIND.fields(), &KeyPath::default(), &mut wanted);
        if wanted == now {
            return;
        }
        amend_overlay(&mut own, &beneath, &now, &wanted);
        let outcome = || -> Result<Table, Problems> {
            let layers = with(Some(Layer::parse(Source::new("[config]", &own.to_string()))?));
            layers.resolve()?;
            layers.merged()
        };
        commands.push(match outcome() {
            Err(problems) => Command::Refuse(complaint(&problems)),
            Ok(outcome) if outcome == now => Command::Refuse(CANNOT_LEAVE_OUT.to_owned()),
            Ok(_) => Command::Edit(Edit::Set("config", (!own.is_empty()).then_some(own.into()))),
        });
    }
}

const CANNOT_LEAVE_OUT: &str = "A level can change a key that config.toml sets, but cannot leave it out.";

/// The map's new extent, if it was changed.
fn size_row(ui: &mut Ui, map: Region) -> Option<Region> {
    let mut size = map.size();
    ui.horizontal(|ui| {
        ui.label("Size").on_hover_text("Or pull any edge of the map.");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (side, word) in [(&mut size.y, " high"), (&mut size.x, " wide")] {
                // Only the final size is applied, or a drag that dipped on its way would cut tiles off.
                let memory = ui.id().with(word);
                let mut shown = ui.data_mut(|data| data.remove_temp(memory)).unwrap_or(f64::from(*side));
                let typed = NumberBox {
                    allowed: 1.0..=Map::LONGEST_SIDE as f64,
                    whole: true,
                    prefix: "",
                    suffix: word,
                    speed: 0.25,
                    size: vec2(66.0, 22.0),
                };
                if typed.show(ui, &mut shown).dragged() {
                    ui.data_mut(|data| data.insert_temp(memory, shown))
                } else {
                    *side = shown as i32
                }
            }
        });
    });
    (size != map.size()).then(|| Region { max: map.max + size - map.size(), ..map })
}

fn kind_of(key: &str) -> Option<Kind> {
    LevelKeys::KIND.fields().iter().find(|field| field.name == key).map(|field| field.kind)
}

fn medals(ui: &mut Ui, keys: &mut Table) {
    let mut has_medals = keys.contains_key("medals");
    if ui.checkbox(&mut has_medals, "Medals").changed() && keys.remove("medals").is_none() {
        let times = [("gold", 20.0), ("silver", 30.0), ("bronze", 45.0)]
            .map(|(medal, time)| (medal.to_owned(), time.into()));
        keys.insert("medals".to_owned(), Value::Table(times.into_iter().collect()));
    }
    if let (Some(Value::Table(times)), Some(kind)) = (keys.get_mut("medals"), kind_of("medals")) {
        let before = times.clone();
        Form::default().fields(ui, kind.fields(), &"medals".into(), times);
        order_medals(&before, times);
    }
}

fn features(ui: &mut Ui, keys: &mut Table) {
    let Kind::Choice(words) = Feature::KIND else { return };
    let before = keys.get("features").and_then(Value::as_array).cloned().unwrap_or_default();
    let mut listed = before.clone();
    ui.label("Features").on_hover_text("The moves and machines that the level is built to need.");
    for row in words.chunks(3) {
        ui.horizontal(|ui| {
            for &word in row {
                let mut is_needed = listed.contains(&word.into());
                if ui.checkbox(&mut is_needed, title(word)).changed() {
                    listed.retain(|other| other.as_str() != Some(word));
                    listed.extend(is_needed.then(|| word.into()));
                }
            }
        });
    }
    if listed.is_empty() && !before.is_empty() {
        keys.remove("features");
    } else if listed != before {
        keys.insert("features".to_owned(), listed.into());
    }
}
