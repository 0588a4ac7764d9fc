//! Which controls do what. The settings hold only the actions that were rebound.

use std::collections::BTreeMap;

use macroquad::input::{KeyCode, MouseButton};
use strum::{EnumCount, VariantArray};

use super::{Control, Device};
use crate::host::{Layout, PadButton};
use crate::run::save::Settings;

/// As many as fit on a row of the controls menu.
const MOST_PER_DEVICE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, VariantArray)]
pub(crate) enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Rope,
    Glide,
    LongJump,
    Respawn,
    Mark,
    Retry,
    Pause,
}

impl Action {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// Its word in the settings and on signs.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::Jump => "jump",
            Self::Rope => "rope",
            Self::Glide => "glide",
            Self::LongJump => "long",
            Self::Respawn => "respawn",
            Self::Mark => "mark",
            Self::Retry => "retry",
            Self::Pause => "pause",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::all().find(|action| action.word() == word)
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Jump => "Jump",
            Self::Rope => "Rope",
            Self::Glide => "Glide",
            Self::LongJump => "Long jump",
            Self::Respawn => "Back to checkpoint",
            Self::Mark => "Practice marker",
            Self::Retry => "Retry",
            Self::Pause => "Pause",
        }
    }

    /// There is another way to do it, so it can give up its last control.
    fn may_be_unbound(self) -> bool {
        matches!(self, Self::LongJump | Self::Respawn | Self::Mark)
    }

    fn usual_controls(self) -> Vec<Control> {
        use Control::{Key, Mouse, Pad};
        match self {
            Self::Left => vec![Key(KeyCode::Left), Key(KeyCode::A), Pad(PadButton::Left)],
            Self::Right => vec![Key(KeyCode::Right), Key(KeyCode::D), Pad(PadButton::Right)],
            Self::Up => vec![Key(KeyCode::Up), Key(KeyCode::W), Pad(PadButton::Up)],
            Self::Down => vec![Key(KeyCode::Down), Key(KeyCode::S), Pad(PadButton::Down)],
            Self::Jump => vec![Key(KeyCode::Space), Key(KeyCode::Z), Pad(PadButton::South)],
            Self::Rope => vec![
                Key(KeyCode::X),
                Key(KeyCode::J),
                Mouse(MouseButton::Left),
                Pad(PadButton::RightTrigger),
                Pad(PadButton::RightBumper),
                Pad(PadButton::West),
            ],
            Self::Glide => vec![
                Key(KeyCode::C),
                Key(KeyCode::K),
                Mouse(MouseButton::Right),
                Pad(PadButton::LeftTrigger),
                Pad(PadButton::LeftBumper),
                Pad(PadButton::East),
            ],
            Self::LongJump => vec![Key(KeyCode::V), Key(KeyCode::L), Pad(PadButton::LeftStick)],
            Self::Respawn => vec![Key(KeyCode::B), Pad(PadButton::North)],
            Self::Mark => vec![Key(KeyCode::M), Pad(PadButton::RightStick)],
            Self::Retry => vec![Key(KeyCode::R), Pad(PadButton::Select)],
            Self::Pause => vec![Key(KeyCode::Escape), Key(KeyCode::P), Pad(PadButton::Start)],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bindings {
    controls: BTreeMap<Action, Vec<Control>>,
    /// By the key's name, for keys that this keyboard labels differently.
    labels: BTreeMap<String, String>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            controls: Action::all().map(|action| (action, action.usual_controls())).collect(),
            labels: BTreeMap::new(),
        }
    }
}

impl Bindings {
    /// The bindings in `settings`, and a sentence on each part of them that had to be left out.
    pub(crate) fn read(settings: &Settings) -> (Self, Vec<String>) {
        let mut bindings = Self { labels: settings.key_labels.clone(), ..Self::default() };
        let mut complaints = Vec::new();
        let mut complain = |word: &str, what: String| {
            complaints.push(format!("settings.toml: `bindings.{word}` {what}; bind it again under Settings"));
        };
        let mut chosen = BTreeMap::new();
        for (word, names) in &settings.bindings {
            let Some(action) = Action::named(word) else {
                complain(word, "is not an action".to_owned());
                continue;
            };
            let mut controls = Vec::new();
            for name in names {
                match Control::named(name) {
                    Some(control) => controls.push(control),
                    None => complain(word, format!("names `{name}`, which is not a key or button")),
                }
            }
            chosen.insert(action, controls);
        }
        bindings.controls.extend(chosen.clone());
        for action in Action::all() {
            let mut controls = chosen.remove(&action).unwrap_or_default();
            // A file that names only keys leaves the pad as it was, and the other way round.
            let covered: Vec<Device> = controls.iter().map(|control| control.device()).collect();
            controls.extend(
                bindings.defaults(action).into_iter().filter(|usual| !covered.contains(&usual.device())),
            );
            bindings.controls.insert(action, controls);
        }
        for (make, text) in &settings.pad.layouts {
            complaints.extend(Layout::parse(text).err().map(|part| {
                format!("settings.toml: the layout of the pad `{make}` has `{part}`; set the pad up again under Settings")
            }));
        }
        (bindings, complaints)
    }

    /// What `action` has if the settings do not name it. One that may be unbound yields to the player's own choices.
    fn defaults(&self, action: Action) -> Vec<Control> {
        let is_taken = |control| Action::all().any(|other| other != action && self.does(control, other));
        let mut controls = action.usual_controls();
        controls.retain(|&control| !(action.may_be_unbound() && is_taken(control)));
        controls
    }

    pub(crate) fn write(&self, settings: &mut Settings) {
        let changed = self.controls.iter().filter(|(action, controls)| {
            let usual = self.defaults(**action);
            [Device::Keyboard, Device::Pad]
                .into_iter()
                .any(|device| on(controls, device).ne(on(&usual, device)))
        });
        let names =
            |controls: &[Control]| controls.iter().filter_map(|c| c.name()).map(str::to_owned).collect();
        settings.bindings =
            changed.map(|(action, controls)| (action.word().to_owned(), names(controls))).collect();
        settings.key_labels.clone_from(&self.labels);
    }

    pub(crate) fn does(&self, control: Control, action: Action) -> bool {
        self.controls[&action].contains(&control)
    }

    pub(crate) fn of(&self, action: Action, device: Device) -> impl Iterator<Item = Control> {
        on(&self.controls[&action], device)
    }

    pub(crate) fn label(&self, control: Control) -> &str {
        control
            .name()
            .and_then(|name| self.labels.get(name))
            .filter(|label| !label.trim().is_empty())
            .map_or(control.usual_label(), String::as_str)
    }

    /// Windows and macOS name a key by its place, so on AZERTY the key called W types a Z.
    pub(super) fn learn_label(&mut self, key: KeyCode, typed: char) {
        let control = Control::Key(key);
        let usual = control.usual_label();
        let Some(name) = control.name().filter(|_| usual.len() == 1 && ('!'..='ſ').contains(&typed)) else {
            return;
        };
        let label = typed.to_uppercase().to_string();
        if label == usual {
            self.labels.remove(name);
        } else {
            self.labels.insert(name.to_owned(), label);
        }
    }

    /// Makes `control` the first for `action`, or unbinds it if it was already one of several.
    /// An action that needs a control and loses its last takes one in exchange. See [`Self::needed_by`].
    pub(crate) fn toggle(&mut self, action: Action, control: Control) {
        if self.needed_by(action, control).is_some() {
            return;
        }
        let device = control.device();
        let mut mine: Vec<Control> = self.of(action, device).collect();
        if mine.contains(&control) {
            if mine.len() > 1 {
                mine.retain(|&bound| bound != control);
            }
            return self.replace(action, device, mine);
        }
        for other in Action::all() {
            if self.does(control, other) {
                let mut theirs: Vec<Control> =
                    self.of(other, device).filter(|&bound| bound != control).collect();
                if theirs.is_empty() && !mine.is_empty() && !other.may_be_unbound() {
                    theirs.push(mine.remove(0));
                }
                self.replace(other, device, theirs);
            }
        }
        if mine.len() >= MOST_PER_DEVICE {
            // The oldest key makes room, so that adding a key never costs the mouse its button.
            let oldest = mine.iter().rposition(|bound| !matches!(bound, Control::Mouse(_)));
            mine.remove(oldest.unwrap_or(mine.len() - 1));
        }
        mine.insert(0, control);
        self.replace(action, device, mine);
    }

    /// The action that cannot spare `control`, because it has no other and `taker` has none to give for it.
    pub(crate) fn needed_by(&self, taker: Action, control: Control) -> Option<Action> {
        let device = control.device();
        let owner = Action::all().find(|&owner| self.of(owner, device).eq([control]))?;
        self.of(taker, device).next().is_none().then_some(owner)
    }

    pub(crate) fn reset(&mut self, device: Device) {
        for action in Action::all() {
            self.replace(action, device, on(&action.usual_controls(), device).collect());
        }
    }

    fn replace(&mut self, action: Action, device: Device, with: Vec<Control>) {
        let controls = self.controls.entry(action).or_default();
        controls.retain(|control| control.device() != device);
        controls.extend(with);
    }
}

fn on(controls: &[Control], device: Device) -> impl Iterator<Item = Control> {
    controls.iter().copied().filter(move |control| control.device() == device)
}
