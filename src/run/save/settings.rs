//! What the player has chosen, as `settings.toml` holds it. A key that is left out has its usual value.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::stored::{Stored, versioned};
use crate::file::{Declared, Document, Kind, Problems, Source, Typed, choice, params, typed};
use crate::math::Factor;
use crate::sim::{Button, Input};

pub(crate) type ControlNames = Vec<String>;

params! {
    #[derive(Default)]
    struct Settings {
        volume: Volume,
        display: Display,
        assists: Assists,
        pad: PadSettings,
        sharing: Sharing,
        /// The touch controls that were moved or resized, by names such as `upright_jump`.
        touch: BTreeMap<String, Placement>,
        /// For each action that was rebound, the keys, mouse buttons and pad buttons that do it.
        bindings: BTreeMap<String, ControlNames>,
        /// What is printed on the keys, where that differs from their names on a US keyboard.
        key_labels: BTreeMap<String, String>,
    }

    struct Volume {
        master: Factor in 0.0..=1.0,
        music: Factor in 0.0..=1.0,
        effects: Factor in 0.0..=1.0,
        /// Both ears hear the same.
        mono: bool,
    }

    struct Display {
        fullscreen: bool,
        less_motion: bool,
        timer: bool,
        /// Race the ghost of the best run.
        ghost: bool,
        /// Of menus, signs and the clock.
        interface_size: Factor in 0.8..=1.5,
        high_contrast: bool,
        quality: Quality,
        save_power: bool,
    }

    struct Assists {
        game_speed: Factor in 0.5..=1.0,
        no_damage: bool,
        no_falls: bool,
        endless_jumps: bool,
        /// One press takes hold and the next lets go.
        rope_toggle: bool,
        glide_toggle: bool,
        /// The pause menu offers the next checkpoint. Only a run that takes it is marked.
        skipping: bool,
        /// Hard levels need no stars. It changes no run, so it marks none.
        open_levels: bool,
    }

    #[derive(Default)]
    struct Sharing {
        /// Shown over the ghost of a run that the player sends.
        name: String where 0..=24,
    }

    struct Placement {
        /// The share of the screen's width that lies left of its centre.
        x: Factor in 0.0..=1.0,
        /// The share of the screen's height that lies above its centre.
        y: Factor in 0.0..=1.0,
        /// Against its usual size.
        size: Factor in 0.7..=1.6,
    }

    struct PadSettings {
        /// The share of a stick's travel that counts as the middle.
        dead_zone: Factor in 0.05..=0.5,
        /// For each make of pad that was set up, its layout, written as in SDL's controller database.
        layouts: BTreeMap<String, String>,
    }
}

choice! {
    enum Quality {
        Low = "low",
        Medium = "medium",
        High = "high",
        /// High, and lower if frames come too slowly.
        Auto = "auto",
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self { master: 1.0, music: 0.8, effects: 1.0, mono: false }
    }
}

impl Default for Display {
    fn default() -> Self {
        Self {
            fullscreen: false,
            less_motion: false,
            timer: true,
            ghost: true,
            interface_size: 1.0,
            high_contrast: false,
            quality: Quality::Auto,
            save_power: false,
        }
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            game_speed: 1.0,
            no_damage: false,
            no_falls: false,
            endless_jumps: false,
            rope_toggle: false,
            glide_toggle: false,
            skipping: false,
            open_levels: false,
        }
    }
}

impl Default for PadSettings {
    fn default() -> Self {
        Self { dead_zone: 0.2, layouts: BTreeMap::new() }
    }
}

impl Placement {
    /// To a thousandth, which keeps the file tidy.
    pub(crate) fn move_to(&mut self, x: Factor, y: Factor) {
        [self.x, self.y] = [x, y].map(|share| (share * 1000.0).round() / 1000.0);
    }

    pub(crate) fn grow(&mut self, tenths: f64) {
        self.size = ((self.size * 10.0 + tenths).round() / 10.0).clamp(0.7, 1.6);
    }
}

impl Assists {
    /// Whether a run would be marked as assisted.
    pub(crate) fn any(&self) -> bool {
        self.mark(Input::NONE) != Input::NONE
    }

    /// `input` with these assists held, which is how they reach the simulation and its recording.
    pub(crate) fn mark(&self, input: Input) -> Input {
        let held = [
            (Button::NoDamage, self.no_damage),
            (Button::NoFalls, self.no_falls),
            (Button::EndlessJumps, self.endless_jumps),
            (Button::Assisted, self.game_speed < 1.0 || self.rope_toggle || self.glide_toggle),
        ];
        held.into_iter().filter(|(_, on)| *on).fold(input, |input, (button, _)| input.with(button))
    }
}

impl Settings {
    /// These settings, with each key that changed from `before` to `after` changed in the same way.
    pub(super) fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let mut merged = self.to_table();
        apply_changes(&mut merged, &before.to_table(), &after.to_table());
        typed(merged).expect("each key comes from valid settings")
    }
}

fn apply_changes(table: &mut Table, before: &Table, after: &Table) {
    table.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (table.get_mut(key), before.get(key), new) {
            (Some(Value::Table(inner)), Some(Value::Table(old)), Value::Table(new)) => {
                apply_changes(inner, old, new);
            }
            (_, old, _) if old == Some(new) => {}
            _ => _ = table.insert(key.clone(), new.clone()),
        }
    }
}

impl Stored for Settings {
    fn parse(source: &Source) -> Result<Self, Problems> {
        let mut document = Document::parse(source.clone())?;
        document.check(&Kind::Overlay(&Self::KIND))?;
        let chosen = std::mem::replace(&mut document.table, Self::default().to_table());
        for (name, keys) in chosen {
            if let (Some(Value::Table(usual)), Value::Table(keys)) = (document.table.get_mut(&name), keys) {
                usual.extend(keys);
            }
        }
        document.typed()
    }

    fn to_text(&self) -> String {
        versioned(self)
    }
}
