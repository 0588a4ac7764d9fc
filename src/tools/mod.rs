//! What the commands do, with no window. Each plays through the one `World::step`.

pub(crate) mod check;
pub(crate) mod trace;
