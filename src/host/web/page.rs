//! What only a web page asks of the game, in place of a command line.

use super::{reply, reply_text};

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    safe fn level_name_read() -> bool;
    safe fn level_read() -> bool;
    safe fn refused(problem: *const u8, length: usize);
    safe fn answered(text: *const u8, length: usize);
}

/// The name and the bytes of the level that the page's address asks for.
pub(crate) fn linked_level() -> Option<(String, Vec<u8>)> {
    Some((level_name_read().then(reply_text)?, level_read().then(reply)?))
}

/// Shows why the game will not start.
pub(crate) fn refuse(problem: &str) {
    refused(problem.as_ptr(), problem.len());
}

/// For an export: hands `work` the page's question, and the page its answer.
pub(crate) fn answer(work: impl FnOnce(&str) -> String) {
    let text = work(&reply_text());
    answered(text.as_ptr(), text.len());
}
