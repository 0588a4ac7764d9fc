//! The themes that are embedded in the program.

use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys::ThemeKeys;
use crate::file::{Declared, Document, Kind, Problems, Source};

/// Lists the names, and embeds `themes/NAME.toml` for each.
macro_rules! embed {
    ($($name:literal),*) => {
        const NAMES: &[&str] = &[$($name),*];
        const FILES: &[(&str, &str)] = &[$(($name, include_str!(concat!("../../themes/", $name, ".toml")))),*];
    };
}

// The first is the default.
embed!("harbour", "valley", "ruins");

static THEMES: LazyLock<Vec<(&str, ThemeKeys)>> = LazyLock::new(|| {
    let load = |&(name, text): &(&'static str, &str)| match read(name, text) {
        Ok(keys) => (name, keys),
        Err(problems) => panic!("a built-in theme is not sound:\n{problems}"),
    };
    FILES.iter().map(load).collect()
});

fn read(name: &str, text: &str) -> Result<ThemeKeys, Problems> {
    Document::parse(Source::new(&format!("themes/{name}.toml"), text))?.typed()
}

/// A theme that has been read and checked. It derefs to its file's keys, and a level holds it by name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Theme {
    name: &'static str,
    keys: &'static ThemeKeys,
}

impl Theme {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        THEMES.iter().map(|(name, keys)| Self { name, keys })
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|theme| theme.name == name)
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::all().next().expect("there is a built-in theme")
    }
}

impl Deref for Theme {
    type Target = ThemeKeys;

    fn deref(&self) -> &ThemeKeys {
        self.keys
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Declared for Theme {
    const KIND: Kind = Kind::Choice(NAMES);
}

impl Serialize for Theme {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for Theme {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| D::Error::unknown_variant(&name, NAMES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_in_the_folder_is_built_in_and_sound() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/themes")).unwrap();
        for path in files.map(|file| file.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            assert!(Theme::named(name).is_some(), "add \"{name}\" to `embed!`");
        }
    }

    #[test]
    fn a_wrong_colour_is_reported_with_its_key_and_a_remedy() {
        let (name, text) = FILES[0];
        let text = text.replace("\nplanks = \"", "\nplanks = \"mauve, 10% ");
        let report = read(name, &text).unwrap_err().to_string();
        assert!(report.contains("`terrain.planks`") && report.contains("use a colour"), "{report}");
    }

    #[test]
    fn the_manual_names_every_key() {
        let manual = include_str!("../../docs/themes.md");
        let mut fields = ThemeKeys::KIND.fields().to_vec();
        while let Some(field) = fields.pop() {
            let is_named = |before: &str, after: &str| manual.contains(&[before, field.name, after].concat());
            assert!(is_named("`", "`") || is_named("[", "]"), "docs/themes.md lacks `{}`", field.name);
            fields.extend(field.kind.fields());
        }
    }
}
