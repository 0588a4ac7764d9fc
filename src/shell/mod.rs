//! What the game, the tuning panel and the editor all stand on: input, menus, egui, scenes and a level in play.

pub(crate) mod context;
pub(crate) mod gui;
pub(crate) mod input;
pub(crate) mod notices;
pub(crate) mod scene;
pub(crate) mod screen;
pub(crate) mod session;
pub(crate) mod share;
pub(crate) mod ui;
pub(crate) mod watch;
