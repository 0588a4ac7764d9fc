//! The scene stack and one frame of it. Nothing here needs a window.

use std::fmt::Write;

use macroquad::input::KeyCode;
use macroquad::math::{Vec2, vec2};

use super::Start;
use super::governor::Governor;
use crate::editor::open_editor;
use crate::file::Source;
use crate::game;
use crate::host::{self, FramePace};
use crate::math::Seconds;
use crate::panel::{self, QuitQuestion, TuningPanel};
use crate::run::Library;
use crate::run::clock::LONGEST_FRAME;
use crate::run::link::Link;
use crate::run::save::Saves;
use crate::shell::context::Context;
use crate::shell::gui::Gui;
use crate::shell::input::{Action, Bindings, Control, Device, Inputs, Signal, TouchLayout};
use crate::shell::notices::Notices;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::screen::Screen;
use crate::shell::session::Recording;
use crate::shell::session::Session;
use crate::shell::watch::ReplayViewer;
use crate::sound::{Sound, Volumes};
use crate::theme::Music;
use crate::view::palette::INK;
use crate::view::{Canvas, Tint};

const FADE_TIME: f32 = 0.3;
/// A menu left alone for this long is drawn less often.
const IDLE_AFTER: f32 = 8.0;

pub(super) struct App {
    pub(super) context: Context,
    scenes: Vec<Box<dyn Scene>>,
    panel: TuningPanel,
    pad_offers: game::PadOffers,
    governor: Governor,
    window: Screen,
    /// How dark the screen still is after a change of world.
    fade: f32,
    untouched_for: f32,
}

impl App {
    pub(super) fn new(mut library: Library, mut saves: Saves, sound: Option<Sound>, start: Start) -> Self {
        // Whoever opens the editor from the command line is the designer.
        if matches!(start, Start::Edit { .. }) {
            library.manifest.keys.workbench = Some(true);
        }
        library.received = saves.received();
        let (bindings, complaints) = Bindings::read(&saves.settings);
        let mut context = Context {
            library,
            saves,
            inputs: Inputs::new(bindings),
            notices: Notices::default(),
            gui: Gui::default(),
            panel_open: false,
            other_tuning: Default::default(),
            paced_medals: Vec::new(),
            sound,
            screen: Screen::fitting(vec2(1280.0, 720.0)),
            density: 1.0,
            elapsed: 0.0,
            time: 0.0,
            failure: None,
        };
        complaints.iter().for_each(|complaint| context.notices.tell(complaint));
        let scenes = vec![first_scene(start, &mut context)];
        Self {
            window: context.screen,
            context,
            scenes,
            panel: TuningPanel::default(),
            pad_offers: Default::default(),
            governor: Governor::default(),
            fade: 1.0,
            untouched_for: 0.0,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.scenes.is_empty()
    }

    /// `signals` are in the units of `window`, which is not enlarged.
    pub(super) fn update(&mut self, signals: &[Signal], window: Screen, elapsed: Seconds) {
        self.window = window;
        let quality = self.context.saves.settings.display.quality;
        self.governor.observe(quality, (self.pace() != FramePace::Idle).then_some(elapsed));
        self.size_the_interface();
        let context = &mut self.context;
        let screen = context.screen;
        let signals =
            &Vec::from_iter(signals.iter().map(|signal| signal.in_larger_units(screen.enlargement)));
        context.elapsed = elapsed.clamp(0.0, LONGEST_FRAME) as f32;
        context.time += if context.less_motion() { 0.0 } else { context.elapsed };
        let is_in_play = self.scenes.last().is_some_and(|scene| scene.showing().session.is_some());
        context.gui.is_for_fingers =
            context.inputs.device == Device::Touch && context.panel_open && is_in_play;
        let meant = context.inputs.without_double_clicks(signals, context.elapsed);
        let for_the_game = context.gui.begin_frame(&meant, screen, context.density, elapsed);
        context.inputs.begin_frame(&for_the_game, &context.touch_layout(), context.elapsed);
        if context.inputs.frame.pressed.contains(&Control::Key(KeyCode::F11)) {
            context.saves.settings.display.fullscreen ^= true;
        }
        self.fade = (self.fade - context.elapsed / FADE_TIME).max(0.0);
        self.untouched_for = if signals.is_empty() { self.untouched_for + elapsed as f32 } else { 0.0 };

        let top = self.scenes.last().map(|scene| scene.showing()).unwrap_or_default();
        let in_view = top.level_in_view;
        let in_motion = top.in_motion;
        let theme = self.scenes.iter().rev().find_map(|scene| scene.showing().theme).cloned();
        let mut session = self
            .scenes
            .iter_mut()
            .rfind(|scene| scene.showing().theme.is_some())
            .and_then(|scene| scene.session_mut())
            .filter(|session| session.course().link.is_none());
        self.panel.reload(session.as_deref_mut(), theme.as_ref(), context);
        let asked =
            self.panel.update(session.filter(|_| in_view && context.has_workbench()), in_motion, context);
        let asked = asked.or_else(|| self.receive());
        let asked =
            asked.or_else(|| self.pad_offers.offer(&self.scenes.last()?.showing(), &mut self.context));
        if let Some(transition) = asked.or_else(|| self.scenes.last_mut()?.update(&mut self.context)) {
            self.apply(transition);
        }
        if let Some(world) = self.world() {
            self.scenes[world].animate_world(&mut self.context);
            if self.showing().level_in_view {
                self.panel.draw_overlays(self.scenes[world].session_mut(), &mut self.context);
            }
        }
        self.panel.show_notice(&mut self.context);
        self.context.gui.end_frame();
        self.update_sound_and_notices();
    }

    fn size_the_interface(&mut self) {
        let wanted = self.context.saves.settings.display.interface_size as f32;
        let most = if self.showing().fills_the_screen { 1.0 } else { wanted };
        self.context.screen = self.window.enlarged(wanted.min(most));
    }

    /// Takes in a link, a pasted text or a file that has come from outside.
    fn receive(&mut self) -> Option<Transition> {
        let Showing { takes_a_paste, takes_a_link, .. } = self.scenes.last()?.showing();
        let context = &mut self.context;
        let source = match host::take_arrival() {
            Some((name, bytes)) => Source::decode(&name, &bytes)
                .inspect_err(|problem| context.notices.tell(&problem.summary()))
                .ok()?,
            None if context.inputs.frame.pasted && takes_a_paste => context.pasted(),
            None => return None,
        };
        if !Link::is_in(&source.text) || takes_a_link {
            self.scenes.last_mut()?.receive(source, context);
        } else if self.has_unsaved_work() {
            self.context
                .notices
                .tell("The level in the editor is not saved. Save or leave it, and open the link again.");
        } else {
            return Some(game::open_link(&source.text, &mut self.context));
        }
        None
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        self.scenes.iter().any(|scene| scene.showing().has_unsaved_work)
    }

    fn apply(&mut self, transition: Transition) {
        let (dropped, added) = match transition {
            Transition::Push(scene) => (0, vec![scene]),
            Transition::Replace(scene) => (1, vec![scene]),
            Transition::Pop => (1, Vec::new()),
            Transition::Restart(scenes) => (self.scenes.len(), scenes),
            Transition::OpenEditor => match open_editor(None, &mut self.context) {
                Some(editor) => (0, vec![editor]),
                None => return,
            },
        };
        let kept = self.scenes.len() - dropped;
        let quits = kept == 0 && added.is_empty();
        if quits && let Some(question) = QuitQuestion::new(&self.context) {
            return self.apply(Transition::Push(Box::new(question)));
        }
        if self.scenes[kept..].iter().chain(&added).any(|scene| scene.showing().theme.is_some()) {
            self.fade = 1.0;
        }
        for mut scene in self.scenes.drain(kept..).rev() {
            scene.leave(&mut self.context);
        }
        self.scenes.extend(added);
        self.context.inputs.spend();
        self.context.gui.spend_input();
        // A scene lays itself out as it updates, and it is about to be drawn.
        self.context.elapsed = 0.0;
        self.size_the_interface();
        if let Some(transition) = self.scenes.last_mut().and_then(|scene| scene.update(&mut self.context)) {
            self.apply(transition);
        }
    }

    /// That of the world on show, unless the player is being chased through it.
    pub(super) fn music(&self) -> Option<Music> {
        let Showing { theme, session, .. } = self.scenes[self.world()?].showing();
        Some(if session.is_some_and(Session::is_chased) { Music::Chase } else { theme?.music })
    }

    fn update_sound_and_notices(&mut self) {
        let music = self.music();
        let Context { saves, sound, notices, elapsed, .. } = &mut self.context;
        if let (Some(sound), Some(piece)) = (sound, music) {
            let volume = &saves.settings.volume;
            let [music, effects] = [volume.music, volume.effects].map(|part| (part * volume.master) as f32);
            sound.frame(piece, Volumes { music, effects, is_mono: volume.mono });
            sound.take_notice().inspect(|notice| notices.tell(notice));
        }
        saves.take_notices().iter().for_each(|notice| notices.tell(notice));
        notices.update(*elapsed);
    }

    /// The scene whose world is behind everything.
    fn world(&self) -> Option<usize> {
        self.scenes.iter().rposition(|scene| scene.showing().theme.is_some())
    }

    pub(super) fn showing(&self) -> Showing<'_> {
        self.scenes.last().map(|scene| scene.showing()).unwrap_or_default()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let context = &self.context;
        canvas.detail = self.governor.detail();
        if let Some(world) = self.world() {
            self.scenes[world].showing().theme.inspect(|theme| canvas.dress_menus(theme));
            self.scenes[world].draw_world(canvas, context);
        }
        context.screen.draw(canvas, |canvas| {
            self.scenes.last().inspect(|scene| scene.draw(canvas, context));
            if self.fade > 0.0 {
                canvas.rect(context.screen.whole(), INK.faded(self.fade * self.fade));
            }
            if !context.gui.is_showing() {
                context.notices.draw(canvas, context.screen);
            }
        });
    }

    pub(super) fn pace(&self) -> FramePace {
        match self.showing().in_motion {
            false if self.untouched_for >= IDLE_AFTER => FramePace::Idle,
            _ if self.context.saves.settings.display.save_power => FramePace::Frugal,
            true => FramePace::Play,
            false => FramePace::Menu,
        }
    }

    /// What is on screen as `key=value` words, for the page and for tests. Places are in window points.
    pub(super) fn status(&self) -> String {
        let Showing { name, focus, session, .. } = self.showing();
        let context = &self.context;
        let Context { inputs, screen, .. } = context;
        let mut status = format!("scene={name}");
        let mut say = |key: &str, value: &dyn ToString| {
            let _infallible = write!(status, " {key}={}", value.to_string().replace(' ', "_"));
        };
        let place = |at: Vec2| format!("{:.0},{:.0}", at.x * screen.scale, at.y * screen.scale);
        say("device", &format!("{:?}", inputs.device).to_lowercase());
        say("pace", &format!("{:?}", self.pace()).to_lowercase());
        say("detail", &format!("{:?}", self.governor.detail()).to_lowercase());
        say("cleared", &context.saves.progress().levels_cleared());
        say("notices", &context.notices.count());
        say("jump_key", &inputs.hint(Action::Jump));
        if let Some((label, at)) = focus {
            say("focus", &label);
            say("focus_at", &place(at));
        }
        if let Some(session) = session {
            let world = session.world();
            say("level", &session.course().id);
            say("tick", &world.tick.0);
            say("x", &format!("{:.3}", world.position().x));
            say("y", &format!("{:.3}", world.position().y));
            say("state", &world.stance().word());
        }
        let more = self.scenes.last().map(|scene| scene.status()).unwrap_or_default();
        self.panel.status(session, context).iter().chain(&more).for_each(|(key, value)| say(key, value));
        if inputs.device == Device::Touch && name == "play" {
            let TouchLayout { stick, buttons, .. } = context.touch_layout();
            say("touch_left", &place(stick.centre - Vec2::X * stick.radius * 0.75));
            say("touch_right", &place(stick.centre + Vec2::X * stick.radius * 0.75));
            for (action, disc) in buttons {
                say(&format!("touch_{}", action.word()), &place(disc.centre));
            }
        }
        status
    }

    /// Whether the window may close. If there is a question first, it is brought to the top.
    pub(super) fn may_close(&mut self) -> bool {
        if self.showing().name == QuitQuestion::NAME {
            return false;
        }
        self.context.gui.finish_typing();
        while self.context.gui.is_finishing_typing() {
            self.update(&[], self.window, 0.0);
        }
        if let Some(asking) = self.scenes.iter_mut().position(|scene| !scene.may_close()) {
            self.scenes.drain(asking + 1..).rev().for_each(|mut scene| scene.leave(&mut self.context));
            return false;
        }
        let Some(question) = QuitQuestion::new(&self.context) else { return true };
        // A level pauses, as it does when the window is left, so that Cancel does not drop the player into play.
        self.update(&[Signal::Interrupted], self.window, 0.0);
        self.apply(Transition::Push(Box::new(question)));
        false
    }

    /// Lets every scene write what it holds.
    pub(super) fn close(&mut self) {
        panel::rescue_tuning(&mut self.context);
        self.apply(Transition::Restart(Vec::new()));
        if self.context.saves.has_new_settings() {
            self.context.keep_settings();
        }
        self.context.saves.keep_progress();
        self.update_sound_and_notices();
    }
}

fn first_scene(start: Start, context: &mut Context) -> Box<dyn Scene> {
    match start {
        Start::Title => game::title(context),
        Start::Play { course, replay: None, record, racers } => {
            game::play(*course, record.map(Recording), racers, context)
        }
        Start::Play { course, replay: Some(replay), record, .. } => {
            Box::new(ReplayViewer::new(*course, &replay, record.map(Recording)))
        }
        Start::Edit { path } => open_editor(Some(&path), context).unwrap_or_else(|| game::title(context)),
    }
}

/// Even a crash keeps the recording, which is when it is wanted most.
impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}

#[cfg(test)]
impl App {
    /// One value of the status line; empty if it has no such key.
    pub(super) fn status_field(&self, key: &str) -> String {
        let status = self.status();
        status
            .split(' ')
            .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
            .unwrap_or_default()
            .to_owned()
    }
}
