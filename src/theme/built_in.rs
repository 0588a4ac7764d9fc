//! The keys of the built-in themes, and a file's keys laid over them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use toml::Value;

use super::keys::ThemeKeys;
use super::list::BuiltInTheme;
use crate::config::merge;
use crate::file::{Declared, Document, Fault, Kind, Problems, Source, Typed, typed};

type KeysByTheme = BTreeMap<BuiltInTheme, ThemeKeys>;

static BUILT_IN: LazyLock<KeysByTheme> = LazyLock::new(|| {
    let mut earlier = KeysByTheme::new();
    for &theme in BuiltInTheme::ALL {
        let keys = read(theme, &earlier);
        earlier.insert(
            theme,
            keys.unwrap_or_else(|problems| panic!("a built-in theme is not sound:\n{problems}")),
        );
    }
    earlier
});

fn read(theme: BuiltInTheme, earlier: &KeysByTheme) -> Result<ThemeKeys, Problems> {
    let mut document = Document::parse(Source::new(&format!("themes/{}.toml", theme.word()), theme.text()))?;
    if earlier.is_empty() {
        document.typed()
    } else {
        overlay(&mut document, BuiltInTheme::default(), earlier)
    }
}

pub(super) fn keys_of(theme: BuiltInTheme) -> &'static ThemeKeys {
    &BUILT_IN[&theme]
}

/// Checks a theme's file, and lays it over its `base`, or with none over `usual_base`.
pub(super) fn overlaid(document: &mut Document, usual_base: BuiltInTheme) -> Result<ThemeKeys, Problems> {
    overlay(document, usual_base, &BUILT_IN)
}

fn overlay(
    document: &mut Document,
    usual_base: BuiltInTheme,
    bases: &KeysByTheme,
) -> Result<ThemeKeys, Problems> {
    document.check(&Kind::Overlay(&ThemeKeys::KIND))?;
    let written = document.table.get("base").and_then(Value::as_str).and_then(BuiltInTheme::from_word);
    let base =
        bases.get(&written.unwrap_or(usual_base)).expect("a built-in theme's base is listed before it");
    let mut merged = Value::Table(base.to_table());
    merge(&mut merged, &Value::Table(document.table.clone()));
    typed(merged)
        .map_err(|error| document.problem(&Fault::new("", error.to_string(), "correct that value")).into())
}
