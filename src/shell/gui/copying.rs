//! Copy, cut and paste in a box that is being typed in.

use egui::{Event, Key, OutputCommand};

use crate::host::Clipboard;

/// More characters than any box takes. A box for a number has no limit of its own.
const LONGEST_PASTE: usize = 2000;

/// Turns Ctrl+C, Ctrl+X and Ctrl+V into what egui's boxes listen for.
pub(super) fn translate_shortcuts(events: &mut [Event], clipboard: &mut Clipboard) {
    for event in events {
        let Event::Key { key, pressed: true, modifiers, .. } = *event else { continue };
        *event = match key {
            Key::C if modifiers.command => Event::Copy,
            Key::X if modifiers.command => Event::Cut,
            Key::V if modifiers.command => Event::Paste(one_line(&clipboard.text().unwrap_or_default())),
            _ => continue,
        };
    }
}

pub(super) fn take_copied(commands: Vec<OutputCommand>, clipboard: &mut Clipboard) {
    for command in commands {
        if let OutputCommand::CopyText(text) = command {
            // A box has no place for a message.
            _ = clipboard.set_text(text);
        }
    }
}

fn one_line(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_PASTE).collect();
    start.split(char::is_control).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
