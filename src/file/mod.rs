//! Reading text files, and saying exactly what is wrong with them.
//!
//! One decoder serves configs, levels, replays and saves: bytes become a [`Source`], that becomes a
//! [`Document`], and a declaration made with [`params!`] checks it and gives it a type.

mod advice;
mod bundle;
mod document;
mod font;
mod game_files;
mod identity;
mod invisible;
mod key_path;
mod problem;
mod rewrite;
mod schema;
mod source;
mod syntax;
mod typed;
mod validate;

pub(crate) use document::{Document, FORMAT, TextBlock};
pub(crate) use font::{Fonts, letters};
pub(crate) use game_files::GameFiles;
pub(crate) use identity::{AddedKeys, FirstKeys};
pub(crate) use key_path::{KeyPath, Step};
pub(crate) use problem::{Place, Problem, Problems, printable};
pub(crate) use rewrite::{encode_like, number, rewrite};
pub(crate) use schema::{Declared, Field, Kind, Unit, choice, params};
pub(crate) use source::{LARGEST_FILE, Source};
pub(crate) use syntax::plain_twin;
pub(crate) use typed::{Keys, Misfit, Typed, key_of, parsed, typed};
pub(crate) use validate::{Fault, LARGEST_COORDINATE, closest, validate};
