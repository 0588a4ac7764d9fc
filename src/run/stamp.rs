//! Tells builds apart. The browser's build holds its stamp as text, where `export` looks for its own.

use super::manifest::ManifestKeys;
use super::replay::PHYSICS;
use crate::config::Layers;
use crate::file::{Declared, Kind};
use crate::level::LevelKeys;
use crate::theme::ThemeKeys;

/// What `export` fills in.
pub(crate) const PAGE_TEMPLATE: &str = include_str!("../../web/page/index.html");

/// Sixteen letters. Two builds of one release differ in it if they read other keys or play differently.
pub(crate) const STAMP: [u8; 16] = {
    let mut hash = Hash(PHYSICS as u64);
    hash.add(env!("CARGO_PKG_VERSION"));
    hash.add(PAGE_TEMPLATE);
    hash.add(Layers::BUILT_IN_TEXT);
    hash.add_keys(&ManifestKeys::KIND);
    hash.add_keys(&LevelKeys::KIND);
    hash.add_keys(&ThemeKeys::KIND);
    hash.letters()
};

/// FNV-1a, worked out by the compiler.
struct Hash(u64);

impl Hash {
    const fn add(&mut self, text: &str) {
        let mut bytes = text.as_bytes();
        while let [byte, rest @ ..] = bytes {
            // A checkout on Windows may have other line ends.
            if *byte != b'\r' {
                self.0 = (self.0 ^ *byte as u64).wrapping_mul(0x100_0000_01b3);
            }
            bytes = rest;
        }
    }

    const fn add_keys(&mut self, kind: &Kind) {
        match *kind {
            Kind::List { of, .. } => self.add_keys(of),
            Kind::Choice(mut words) => {
                while let [word, rest @ ..] = words {
                    self.add(word);
                    words = rest;
                }
            }
            _ => {
                let mut fields = kind.fields();
                while let [field, rest @ ..] = fields {
                    self.add(field.name);
                    self.add_keys(&field.kind);
                    fields = rest;
                }
            }
        }
    }

    const fn letters(&self) -> [u8; 16] {
        let mut letters = [b'a'; 16];
        let mut at = 0;
        while at < letters.len() {
            letters[at] += (self.0 >> (4 * at)) as u8 & 0xf;
            at += 1;
        }
        letters
    }
}
