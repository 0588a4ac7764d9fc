//! A second copy of the game's code, on a thread of the browser's. The other side is `web/page/jobs.js`.

use super::reply;

#[link(wasm_import_module = "windlass")]
unsafe extern "C" {
    safe fn worker_start(order: *const u8, length: usize) -> u32;
    safe fn worker_read(worker: u32) -> bool;
    safe fn worker_end(worker: u32);
    safe fn worker_post(message: *const u8, length: usize);
}

/// Dropping it ends it.
pub(crate) struct Worker(u32);

impl Worker {
    pub(crate) fn start(order: &[u8]) -> Self {
        Self(worker_start(order.as_ptr(), order.len()))
    }

    /// Its next message, if one has come.
    pub(crate) fn read(&self) -> Option<Vec<u8>> {
        worker_read(self.0).then(reply)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        worker_end(self.0);
    }
}

/// Inside a worker: what it was started with.
pub(crate) fn order() -> Vec<u8> {
    reply()
}

/// Inside a worker: sends a message to the page.
pub(crate) fn post(message: &[u8]) {
    worker_post(message.as_ptr(), message.len());
}
