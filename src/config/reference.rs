//! Keeps `docs/config.md` and the comments in the default config true to the declarations.

use std::fmt::Write;

use toml::{Table, Value};

use super::{AirJump, Config, Layers};
use crate::file::{Declared, Field, Kind};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/config.md");
/// The page is written by hand down to this line.
const MARKER: &str = "<!-- From here on this is written by: UPDATE_DOCS=1 cargo test --lib reference -->\n";

fn defaults() -> Table {
    Layers::BUILT_IN_TEXT.parse().unwrap()
}

fn section(page: &mut String, heading: &str, help: &str, fields: &[Field], values: &Value) {
    writeln!(page, "\n### {heading}\n\n{help}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|")
        .unwrap();
    let (tables, plain): (Vec<&Field>, _) =
        fields.iter().partition(|field| matches!(field.kind, Kind::Table(_)));
    for field in plain {
        let default = values.get(field.name).map_or(String::new(), |value| format!("`{value}`"));
        let allowed = field.kind.to_string().replace("a number from ", "");
        writeln!(page, "| `{}` | {default} | {allowed} | {} |", field.name, field.help()).unwrap();
    }
    for table in tables {
        let heading = heading.replace(']', &format!(".{}]", table.name));
        section(page, &heading, table.help(), table.kind.fields(), &values[table.name]);
    }
}

fn reference() -> String {
    let mut page = String::new();
    let defaults = defaults();
    for field in Config::KIND.fields() {
        let values = &defaults[field.name];
        let (Some(entries), Kind::Variants(cases)) = (values.as_array(), AirJump::KIND) else {
            section(&mut page, &format!("`[{}]`", field.name), field.help(), field.kind.fields(), values);
            continue;
        };
        for (word, case) in cases {
            let example = entries.iter().find(|entry| entry["kind"].as_str() == Some(word)).unwrap_or(values);
            let help = format!(
                "{} The defaults shown are those of the built-in entry; a list that you write replaces it whole.",
                field.help()
            );
            section(
                &mut page,
                &format!("`[[{}]]` with `kind = \"{word}\"`", field.name),
                &help,
                case.fields(),
                example,
            );
        }
    }
    page
}

#[test]
fn the_reference_page_lists_every_key_as_declared() {
    let page = std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (by_hand, listed) = page.split_once(MARKER).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(PAGE, format!("{by_hand}{MARKER}{}", reference())).unwrap();
    }
    assert!(listed == reference(), "docs/config.md is out of date. {MARKER}");
}

#[test]
fn each_key_of_the_default_config_has_its_help_and_unit() {
    let lines: Vec<&str> = Layers::BUILT_IN_TEXT.lines().collect();
    for table in Config::KIND.fields() {
        let start = lines.iter().position(|line| line.trim_matches(['[', ']']) == table.name).unwrap();
        for field in table.kind.fields().iter().filter(|field| field.kind.fields().is_empty()) {
            let at = start
                + lines[start..]
                    .iter()
                    .position(|line| line.starts_with(&format!("{} = ", field.name)))
                    .unwrap();
            let unit = match field.kind {
                Kind::Number { unit, .. } if !unit.name().is_empty() => unit.name(),
                Kind::Number { .. } => "ratio",
                Kind::Curve { .. } => "curve",
                Kind::Switch => "true or false",
                _ => "word",
            };
            assert_eq!(lines[at - 1], format!("# {}", field.help()));
            assert!(lines[at].ends_with(&format!("  # {unit}")), "{}", lines[at]);
        }
    }
}
