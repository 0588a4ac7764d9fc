//! The window: scenes, menus and controls.
