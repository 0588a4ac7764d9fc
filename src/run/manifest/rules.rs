//! What a manifest must keep to, beyond the kinds of its keys.

use std::collections::BTreeMap;

use super::keys::ManifestKeys;
use crate::file::Fault;

const MOST_LEVELS: usize = 500;
const LONGEST_LINE: usize = 120;
/// In bytes. The files of a level's best run add some 60 to its name, and a file's name may have 255.
const LONGEST_LEVEL_NAME: usize = 120;

pub(super) fn faults(keys: &ManifestKeys) -> Vec<Fault> {
    let count = keys.keyed_levels().count();
    if count > MOST_LEVELS {
        let message = format!("the worlds have {count} levels, over the limit of {MOST_LEVELS}");
        return vec![Fault::new("world", message, "split the game in two")];
    }
    let mut texts = keys.texts();
    texts.extend(keys.id.as_deref().map(|id| ("id".to_owned(), id)));
    let mut faults: Vec<Fault> = texts.iter().filter_map(|(key, text)| text_fault(key, text)).collect();
    faults.extend(keys.page.as_deref().and_then(address_fault));
    let mut listed = BTreeMap::new();
    for (key, id) in keys.keyed_levels() {
        // Two names that differ only in case are one file on Windows and macOS.
        let earlier = listed.insert(id.to_lowercase(), key.clone());
        faults.extend(name_fault(&key, id).or_else(|| {
            let message = format!("`{key}` lists `{id}`, and so does `{}`", earlier?);
            Some(Fault::new(
                &*key,
                message,
                "list a level once; to repeat it, copy its file under another name",
            ))
        }));
    }
    if keys.world.iter().all(|world| world.bonus) {
        let message = "every world has `bonus = true`, so the game has no first level";
        faults.push(Fault::new("world.0.bonus", message, "take `bonus` off a world"));
    }
    faults
}

fn text_fault(key: &str, text: &str) -> Option<Fault> {
    let is_needed = matches!(key, "title" | "id" | "ending.button") || key.ends_with(".name");
    let length = text.chars().count();
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if let Some(hidden) = text.chars().find(|&c| is_hidden(c)) {
        let message =
            format!("`{key}` holds a line break or another control character, U+{:04X}", hidden as u32);
        Some(Fault::new(key, message, "write it as one line of plain text"))
    } else if is_needed && text.trim().is_empty() {
        Some(Fault::new(key, format!("`{key}` is blank"), "write a word or two between the quotes"))
    } else if length > LONGEST_LINE {
        let message = format!("`{key}` has {length} characters, over the limit of {LONGEST_LINE}");
        Some(Fault::new(key, message, "split it into two lines"))
    } else {
        None
    }
}

pub(crate) fn is_page_address(page: &str) -> bool {
    let rest = page.strip_prefix("https://").or_else(|| page.strip_prefix("http://"));
    let is_stray = |c: char| c.is_whitespace() || c.is_control() || c == '#';
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(is_stray))
}

fn address_fault(page: &str) -> Option<Fault> {
    let remedy = "write it like \"https://example.org/my-game/\", with no space and no `#`";
    (!is_page_address(page)).then(|| Fault::new("page", "`page` is not the address of a web page", remedy))
}

/// A level's name is also part of the names of its saves, so it can never be a path.
fn name_fault(key: &str, id: &str) -> Option<Fault> {
    let is_path = id.contains(['/', '\\', ':']) || id.starts_with('.');
    let (wrong, remedy) = if is_path {
        (format!("is `{id}`, which is a path"), "put the file in levels/, and list its name without `.toml`")
    } else if id.trim().is_empty() || id.contains(char::is_control) {
        ("is not the name of a file".to_owned(), "list the name of a file in levels/, without `.toml`")
    } else if id.ends_with(".toml") {
        (format!("is `{id}`"), "leave out `.toml`")
    } else if id.len() > LONGEST_LEVEL_NAME {
        (format!("is longer than the limit of {LONGEST_LEVEL_NAME} bytes"), "give the file a shorter name")
    } else {
        return None;
    };
    Some(Fault::new(key, format!("`{key}` {wrong}"), remedy))
}
