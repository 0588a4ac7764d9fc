//! What was probably meant by a key that its table does not have.

use super::{Field, KeyPath, Kind};

/// Words from other engines, and the keys that do their job here.
const STAND_INS: [(&[&str], &[&str]); 4] = [
    (&["gravity"], &["time_to_apex", "time_to_fall"]),
    (
        &["velocity", "speed", "force", "impulse", "power"],
        &["max_height", "jump_height", "scale", "time_to_apex"],
    ),
    (&["acceleration"], &["time_to_max"]),
    (&["friction", "deceleration"], &["time_to_stop"]),
];

/// The remedy for `key` among `fields`, in a file of the kind `root`.
pub(super) fn for_unknown_key(key: &str, fields: &[Field], root: &Kind) -> String {
    let names = || fields.iter().map(|field| field.name);
    let longer: Vec<&str> = names().filter(|name| name.split('_').any(|word| word == key)).collect();
    let stand_ins = stand_ins(key, fields);
    let homes = tables(root, &KeyPath::default());
    let has_key = |table: &&Home| table.fields.iter().any(|field| field.name == key);
    let owners: Vec<String> = homes.iter().filter(has_key).map(|home| format!("[{}]", home.path)).collect();
    if !longer.is_empty() {
        format!("did you mean {}?", quoted(&longer, " or "))
    } else if !stand_ins.is_empty() {
        format!("here that is worked out for you: set {} instead", quoted(&stand_ins, " and "))
    } else if !owners.is_empty() {
        format!("`{key}` belongs under {}{}", owners.join(" or "), elsewhere(key, &homes))
    } else {
        format!("the keys here are {}", names().collect::<Vec<_>>().join(", "))
    }
}

/// Gravity is the one key whose home does not cover all that its name suggests.
fn elsewhere(key: &str, homes: &[Home]) -> String {
    let exempt = homes.iter().filter(|_| key == "gravity").find_map(|home| {
        let keys = stand_ins(key, home.fields);
        (!keys.is_empty())
            .then(|| format!(", but [{}] goes by {} instead", home.path, quoted(&keys, " and ")))
    });
    exempt.unwrap_or_default()
}

/// Those of `fields` that do what `key` would.
fn stand_ins(key: &str, fields: &[Field]) -> Vec<&'static str> {
    let matching = STAND_INS.iter().filter(|(words, _)| key.split('_').any(|word| words.contains(&word)));
    let keys = matching.flat_map(|(_, keys)| keys.iter().copied());
    keys.filter(|&name| fields.iter().any(|field| field.name == name)).collect()
}

struct Home {
    path: KeyPath,
    fields: &'static [Field],
}

/// Every table under `kind`.
fn tables(kind: &Kind, path: &KeyPath) -> Vec<Home> {
    let mut found = Vec::new();
    for field in kind.fields().iter().filter(|field| !field.kind.fields().is_empty()) {
        let path = path.key(field.name);
        found.push(Home { path: path.clone(), fields: field.kind.fields() });
        found.extend(tables(&field.kind, &path));
    }
    found
}

fn quoted(names: &[&str], between: &str) -> String {
    names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(between)
}
