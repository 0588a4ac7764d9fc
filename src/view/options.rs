//! How the player wants a level shown.

use super::sign::ControlNames;

#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    /// No shake, zoom, speed trail or drifting backdrop.
    pub(crate) less_motion: bool,
    pub(crate) high_contrast: bool,
    /// Of signs, against their usual size.
    pub(crate) text_size: f32,
    /// Whether to show signs' words, the rope's marker and style points.
    pub(crate) hud: bool,
    pub(crate) control: ControlNames<'a>,
}
