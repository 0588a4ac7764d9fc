//! Bytes to text, however an editor saved them.

use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::{Declared, Document, Place, Problem, Problems};

const LARGEST_FILE: usize = 16 << 20;

/// A file's text, with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    /// What problems call it: usually its path.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), text }
    }

    pub(crate) fn read(path: &Path) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse a file, even an endless one.
        let read = std::fs::File::open(path)
            .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
        match read {
            Ok(_) => Self::decode(&name, &bytes),
            Err(error) => {
                let remedy = match error.kind() {
                    io::ErrorKind::NotFound => "check the path and its spelling",
                    io::ErrorKind::IsADirectory => "name a file inside the folder",
                    _ => "check that the file exists and that you may read it",
                };
                Err(Problem::error(Place::whole(&name), format!("cannot read the file: {error}"), remedy))
            }
        }
    }

    pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > LARGEST_FILE {
            let message = format!("the file is larger than the limit of {} MiB", LARGEST_FILE >> 20);
            return Err(Problem::error(
                Place::whole(name),
                message,
                "check that it is the right file, or split it",
            ));
        }
        let decoded = match bytes {
            // TOML holds no NUL, so one in the first character gives UTF-16 away even without a mark.
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
            _ => str::from_utf8(bytes)
                .map(str::to_owned)
                .map_err(|error| String::from_utf8_lossy(&bytes[..error.valid_up_to()]).into_owned()),
        };
        decoded.map(|text| Self::new(name, &text)).map_err(|readable| {
            let source = Self::new(name, &format!("{readable}\u{fffd}"));
            let end = source.text.len();
            let place = source.place(end - '\u{fffd}'.len_utf8()..end);
            Problem::error(place, "the file is not UTF-8 or UTF-16 text", "save it with the UTF-8 encoding")
        })
    }

    pub(crate) fn place(&self, span: Range<usize>) -> Place {
        Place::within(&self.name, &self.text, span)
    }

    /// The file as a `T`, checked against `T`'s declaration.
    pub(crate) fn parse<T: Declared + DeserializeOwned>(&self) -> Result<T, Problems> {
        Document::parse(self.clone())?.typed()
    }
}

/// The text, or else as much of it as could be read.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match character {
            Ok(character) => text.push(character),
            Err(_) => return Err(text),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}
