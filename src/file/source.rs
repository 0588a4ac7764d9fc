//! Bytes to text, however an editor saved them.

use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{Place, Problem};

pub(crate) const LARGEST_FILE: usize = 16 << 20;

/// A file's text, with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    /// What problems call it: usually its path.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    /// The name of what comes from the clipboard.
    pub(crate) const PASTED: &str = "the pasted text";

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
        // `Encoding::decode` would do this in one call, but it adds 125 kB of legacy tables to the browser's download.
        let decoded = match Encoding::for_bom(bytes) {
            Some((encoding, _)) if encoding == UTF_16LE => utf16(bytes, u16::from_le_bytes),
            Some((encoding, _)) if encoding == UTF_16BE => utf16(bytes, u16::from_be_bytes),
            _ => utf8(bytes),
        };
        decoded.map(|text| Self::new(name, &text)).map_err(|readable| {
            let source = Self::new(name, &format!("{readable}\u{fffd}"));
            let end = source.text.len();
            let place = source.place(end - '\u{fffd}'.len_utf8()..end);
            let message = "the file is neither UTF-8 text nor UTF-16 text with a byte-order mark";
            Problem::error(place, message, "save it with the UTF-8 encoding")
        })
    }

    pub(crate) fn place(&self, span: Range<usize>) -> Place {
        Place::within(&self.name, &self.text, span)
    }
}

/// The text, or else as much of it as could be read. No text file holds a NUL, but UTF-16 is full of them.
fn utf8(bytes: &[u8]) -> Result<String, String> {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let readable = valid.split_once('\0').map_or(valid, |(before, _)| before).to_owned();
    if readable.len() == bytes.len() { Ok(readable) } else { Err(readable) }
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
