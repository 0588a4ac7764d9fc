//! A game's files as one download. Only a page of the version that wrote a bundle reads it.

use super::{GameFiles, Place, Problem};

impl GameFiles {
    /// Reads a list of names and their bytes, as postcard writes it.
    pub(crate) fn unbundled(bundle: &[u8]) -> Result<Self, Problem> {
        match postcard::take_from_bytes::<Vec<(&str, &[u8])>>(bundle) {
            Ok((files, [])) => {
                Ok(Self::in_memory(files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))))
            }
            _ => Err(Problem::error(
                Place::whole("the game's files"),
                "they are damaged or cut short",
                "reload the page; if this is your game, export it and upload it again",
            )),
        }
    }
}
