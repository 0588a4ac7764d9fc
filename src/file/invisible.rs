//! Characters that take no room on screen, so that a mistake made of one cannot be seen.

/// One such character in some text.
pub(super) struct Invisible {
    /// Its bytes within that text.
    pub(super) span: std::ops::Range<usize>,
    character: char,
    name: &'static str,
}

impl Invisible {
    pub(super) const REMEDY: &str = "delete it; if your editor does not show it, type the line again";

    /// The first in `text`.
    pub(super) fn find(text: &str) -> Option<Self> {
        text.char_indices().find_map(|(at, character)| {
            Some(Self { span: at..at + character.len_utf8(), character, name: name(character)? })
        })
    }
}

impl std::fmt::Display for Invisible {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "an invisible {} (U+{:04X})", self.name, u32::from(self.character))
    }
}

fn name(character: char) -> Option<&'static str> {
    match character {
        '\u{feff}' => Some("byte-order mark"),
        '\u{200b}' => Some("zero-width space"),
        '\u{200c}' | '\u{200d}' | '\u{2060}' => Some("joining mark"),
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Some("direction mark"),
        '\u{ad}' => Some("soft hyphen"),
        _ => None,
    }
}
