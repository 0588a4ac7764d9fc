//! Layouts in the form of SDL's controller database, from where SDL would look. Steam passes its own this way.

use std::{env, fs};

use evdev::InputId;

use crate::host::pad::Layout;

pub(super) fn from_environment() -> String {
    let given = env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let file = env::var_os("SDL_GAMECONTROLLERCONFIG_FILE").and_then(|path| fs::read_to_string(path).ok());
    format!("{given}\n{}", file.unwrap_or_default())
}

/// SDL's name for a make of pad, without the checksum of its name.
pub(super) fn guid(id: &InputId) -> String {
    let words = [id.bus_type().0, id.vendor(), id.product(), id.version()];
    words.map(|word| format!("{:04x}0000", word.swap_bytes())).concat()
}

/// That of this very version of the pad, or else of another.
pub(super) fn find(database: &str, guid: &str) -> Option<Layout> {
    let for_linux = |line: &&str| !line.contains("platform:") || line.contains("platform:Linux");
    let matching = |digits: usize| {
        let is_alike =
            |line: &&str| [0..4, 8..digits].into_iter().all(|part| line.get(part.clone()) == guid.get(part));
        database.lines().map(str::trim).filter(for_linux).find(is_alike)
    };
    Layout::parse(matching(32).or_else(|| matching(24))?.splitn(3, ',').nth(2)?).ok()
}
