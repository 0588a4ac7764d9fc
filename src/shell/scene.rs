//! One screen of the game. Scenes stand in a stack, and only the top one hears the player.

use macroquad::math::Vec2;

use super::context::Context;
use super::session::Session;
use crate::file::Source;
use crate::theme::Theme;
use crate::view::Canvas;

/// What a scene asks of the stack.
pub(crate) enum Transition {
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    /// Back to the scene beneath. Leaving the last one quits.
    Pop,
    /// Drops every scene, and starts again from these, the last on top.
    Restart(Vec<Box<dyn Scene>>),
    /// Pushes the level editor, which the game's own scenes cannot name.
    OpenEditor,
}

impl Transition {
    pub(crate) fn push(scene: impl Scene + 'static) -> Option<Self> {
        Some(Self::Push(Box::new(scene)))
    }

    pub(crate) fn replace(scene: impl Scene + 'static) -> Option<Self> {
        Some(Self::Replace(Box::new(scene)))
    }
}

/// What is on screen, for the music, the frame rate and the status line.
#[derive(Default)]
pub(crate) struct Showing<'a> {
    pub(crate) name: &'static str,
    /// None for a scene with no world of its own, which stands on the one beneath.
    pub(crate) theme: Option<&'a Theme>,
    /// Whether it needs every frame that it can get, even with no input.
    pub(crate) in_motion: bool,
    pub(crate) hides_pointer: bool,
    /// Whether a level is on show with no menu over it, so that the workbench can stand there.
    pub(crate) level_in_view: bool,
    /// Whether its layout leaves no room for a larger interface.
    pub(crate) fills_the_screen: bool,
    /// Whether Ctrl+V here opens a link.
    pub(crate) takes_a_paste: bool,
    /// Whether a link that is pasted or opened here is for the scene, in place of being played.
    pub(crate) takes_a_link: bool,
    /// Whether the keys are letters, outside egui.
    pub(crate) is_typing: bool,
    /// Whether closing a browser's tab now would lose something.
    pub(crate) has_unsaved_work: bool,
    /// The label and place of the selected item.
    pub(crate) focus: Option<(String, Vec2)>,
    pub(crate) session: Option<&'a Session>,
}

pub(crate) trait Scene {
    fn showing(&self) -> Showing<'_>;

    /// More for the status line, as keys and values.
    fn status(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The level that the workbench may reload, retune and rewind.
    fn session_mut(&mut self) -> Option<&mut Session> {
        None
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition>;

    /// Text that was pasted, or a file that was opened, if it is not a link to play.
    fn receive(&mut self, source: Source, context: &mut Context) {
        context.notices.tell(&format!("There is no link in {}.", source.name));
    }

    /// Keeps the world alive, after `update` or under another scene's menu.
    fn animate_world(&mut self, _context: &mut Context) {}

    /// In window points.
    fn draw_world(&self, _canvas: &mut Canvas, _context: &Context) {}

    /// In [`Screen`](super::screen::Screen) units, over the world.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// The player wants to close the window. A scene that says no asks them something first.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Called once as it leaves the stack, also when the game is closing.
    fn leave(&mut self, _context: &mut Context) {}
}
