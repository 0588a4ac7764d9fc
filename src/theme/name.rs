//! What a level or a world calls its theme.

use std::fmt;

use toml::Value;

use super::list::BuiltInTheme;
use crate::file::{Declared, Kind, Misfit, Typed, parsed};

const LONGEST: usize = 64;

/// A built-in theme's name, or the NAME of a `themes/NAME.toml`. Whether there is such a theme is not known yet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ThemeName(String);

impl ThemeName {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_reserved = |character: char| character.is_control() || "/\\:".contains(character);
        let is_stem = !text.starts_with('.') && !text.ends_with(".toml") && !text.contains(is_reserved);
        (is_stem && (1..=LONGEST).contains(&text.chars().count())).then(|| Self(text.to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Its file, from the game's folder.
    pub(crate) fn file(&self) -> String {
        format!("themes/{self}.toml")
    }

    pub(super) fn built_in(&self) -> Option<BuiltInTheme> {
        BuiltInTheme::from_word(&self.0)
    }
}

impl Default for ThemeName {
    fn default() -> Self {
        BuiltInTheme::default().into()
    }
}

impl From<BuiltInTheme> for ThemeName {
    fn from(theme: BuiltInTheme) -> Self {
        Self(theme.word().to_owned())
    }
}

impl fmt::Display for ThemeName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Declared for ThemeName {
    const KIND: Kind = Kind::Notation {
        description: "a theme's name alone: \"harbour\" for that built-in theme, or \"pantry\" for themes/pantry.toml",
        accepts: |text| Self::parse(text).is_some(),
    };
}

impl Typed for ThemeName {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        parsed(value, Self::parse)
    }

    fn to_value(&self) -> Option<Value> {
        self.0.to_value()
    }
}
