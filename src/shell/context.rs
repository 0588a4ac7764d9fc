//! What every scene can see and use.

use macroquad::math::{Vec2, vec2};

use super::gui::Gui;
use super::gui::style::FINGERTIP;
use super::input::{Action, Device, Inputs, TouchLayout};
use super::notices::Notices;
use super::screen::Screen;
use crate::config::Tweaks;
use crate::file::Source;
use crate::level::Medal;
use crate::run::save::Saves;
use crate::run::{Course, Library};
use crate::sound::{MenuSound, Sound};
use crate::view::Options;

/// Any less would make a row's words small.
const LEAST_ROW: f32 = 33.5;
const LARGEST_TARGET: f32 = 80.0;

pub(crate) struct Context {
    pub(crate) library: Library,
    pub(crate) saves: Saves,
    pub(crate) inputs: Inputs,
    pub(crate) notices: Notices,
    pub(crate) gui: Gui,
    pub(crate) panel_open: bool,
    /// The unsaved changes of whichever of the panel's two tunings is not in play.
    pub(crate) other_tuning: Tweaks,
    /// The medals whose ghosts are raced, in every level.
    pub(crate) paced_medals: Vec<Medal>,
    /// None in tests.
    pub(crate) sound: Option<Sound>,
    pub(crate) screen: Screen,
    /// Device pixels to a window point.
    pub(crate) density: f32,
    /// Seconds since the last frame, with a stall cut short.
    pub(crate) elapsed: f32,
    /// Seconds of menu animation so far. It stands still under less motion.
    pub(crate) time: f32,
    /// Something that the command line asked for and did not get. It becomes the exit status.
    pub(crate) failure: Option<String>,
}

impl Context {
    pub(crate) fn play(&mut self, cue: MenuSound) {
        if let Some(sound) = &mut self.sound {
            sound.menu(cue);
        }
    }

    pub(crate) fn less_motion(&self) -> bool {
        self.saves.settings.display.less_motion
    }

    /// Whether the tuning panel and the editor are on offer.
    pub(crate) fn has_workbench(&self) -> bool {
        self.library.manifest.has_workbench()
    }

    /// Lists `course` under Levels, if it came in a link.
    pub(crate) fn keep_link(&mut self, course: &Course) {
        if let Some(link) = &course.link {
            self.library.received = self.saves.receive(link);
        }
    }

    pub(crate) fn pasted(&mut self) -> Source {
        Source::new(Source::PASTED, &self.gui.clipboard.text().unwrap_or_default())
    }

    pub(crate) fn keep_settings(&mut self) {
        self.inputs.bindings.write(&mut self.saves.settings);
        self.saves.keep_settings();
    }

    pub(crate) fn touch_layout(&self) -> TouchLayout {
        let Screen { size, enlargement, .. } = self.screen;
        TouchLayout::on(size * enlargement).arranged(&self.saves.settings.touch).in_larger_units(enlargement)
    }

    /// The least height of anything that can be chosen, in the screen's units.
    pub(crate) fn least_target(&self) -> f32 {
        let for_a_finger =
            if self.inputs.device == Device::Touch { FINGERTIP / self.screen.scale } else { 0.0 };
        for_a_finger.clamp(LEAST_ROW, LARGEST_TARGET)
    }

    /// The part of the window that shows the level, in points from its top left.
    pub(crate) fn level_window(&self, hud: bool) -> Vec2 {
        let touched = hud && self.inputs.device == Device::Touch;
        let deck = if touched { self.touch_layout().deck } else { 0.0 };
        (self.screen.size - vec2(0.0, deck)) * self.screen.scale
    }

    /// Runs `work` with the view's options as the player has set them.
    pub(crate) fn viewing<T>(&self, hud: bool, work: impl FnOnce(&Options) -> T) -> T {
        let control = |word: &str| Action::named(word).map(|action| self.inputs.hint(action).to_owned());
        let display = &self.saves.settings.display;
        work(&Options {
            less_motion: display.less_motion,
            high_contrast: display.high_contrast,
            text_size: display.interface_size as f32,
            hud,
            control: &control,
        })
    }
}
