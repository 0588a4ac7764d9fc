//! Names and signs that will not show as they were typed.

use crate::file::{Fault, Fonts, closest, letters};
use crate::level::Level;
use crate::sim::{Button, Input};

/// A text in another script would otherwise be listed whole.
const MOST_LISTED: usize = 5;

pub(super) fn faults(level: &Level, fonts: Fonts) -> Vec<Fault> {
    let mut faults = Vec::new();
    match &level.keys.name {
        Some(name) => faults.extend(undrawable("name", "`name`", name, fonts)),
        None => faults.extend(undrawable(
            "name",
            "with no `name`, the file's name is shown, and it",
            &level.name,
            fonts,
        )),
    }
    for (index, sign) in level.sign.iter().enumerate() {
        let key = format!("sign.{index}.text");
        faults.extend(undrawable(&key, &format!("`{key}`"), &sign.text, fonts));
        faults.extend(braced_words(&sign.text).filter_map(|word| unknown_control(&key, word)));
    }
    faults
}

pub(super) fn undrawable(key: &str, subject: &str, text: &str, fonts: Fonts) -> Option<Fault> {
    let mut lacking: Vec<char> = Vec::new();
    for (_, character) in letters(text).filter(|&(_, letter)| !fonts.can_draw(letter)) {
        if !lacking.contains(&character) {
            lacking.push(character);
        }
    }
    let name = |character: &char| format!("`{character}` (U+{:04X})", u32::from(*character));
    let listed: Vec<String> = lacking.iter().take(MOST_LISTED).map(name).collect();
    let more = if lacking.len() > MOST_LISTED { " and more" } else { "" };
    let message = format!("{subject} has characters that the font cannot draw: {}{more}", listed.join(", "));
    let remedy =
        "each shows as an empty box; use Latin, Greek or Cyrillic letters, or name a `font` in game.toml";
    (!lacking.is_empty()).then(|| Fault::new(key, message, remedy))
}

/// What stands between each `{` and its `}`, if that has a letter in it.
fn braced_words(text: &str) -> impl Iterator<Item = &str> {
    let insides = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    insides.filter(|inside| inside.contains(char::is_alphabetic))
}

fn unknown_control(key: &str, word: &str) -> Option<Fault> {
    if controls().any(|control| control == word) {
        return None;
    }
    let remedy = match closest(word.trim(), controls()) {
        Some(meant) => format!("did you mean `{{{meant}}}`?"),
        None => {
            let known: Vec<String> = controls().map(|control| format!("{{{control}}}")).collect();
            format!("the controls are {}", known.join(", "))
        }
    };
    let message = format!("`{key}` has `{{{word}}}`, which is no control, so it shows as typed");
    Some(Fault::new(key, message, remedy))
}

/// The words that a sign shows as the player's own keys.
fn controls() -> impl Iterator<Item = &'static str> {
    let buttons = Button::words().filter(|&(button, _)| !Input::NONE.with(button).is_assisted());
    buttons.map(|(_, word)| word).chain(["pause"])
}
