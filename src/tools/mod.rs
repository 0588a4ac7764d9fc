//! What the commands do, with no window. Each plays through the one `World::step`.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod bench;
pub(crate) mod check;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod export;
pub(crate) mod features;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod import;
pub(crate) mod measure;
pub(crate) mod playtest;
pub(crate) mod solve;
pub(crate) mod svg;
pub(crate) mod trace;
