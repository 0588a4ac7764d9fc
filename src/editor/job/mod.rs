//! Long work, done elsewhere so that the editor goes on drawing: on threads, or in a browser's worker.

#[cfg_attr(target_arch = "wasm32", path = "worker.rs")]
mod thread;
mod work;

pub(super) use self::thread::Job;
pub(super) use self::work::{Found, News, Task};
