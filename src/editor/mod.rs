//! The level editor.

mod browse;
mod camera;
mod cards;
mod clipboard;
mod commands;
mod controls;
mod dialog;
mod file;
mod gizmos;
mod job;
mod obey;
mod playtest;
mod preview;
mod reach;
mod saving;
mod schematic;
mod search;
mod sharing;
mod shelf;
mod swatch;
mod tool;
mod try_out;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use macroquad::math::Rect;

use self::browse::{Browse, free_path};
use self::camera::Camera;
use self::cards::LevelPage;
use self::commands::{Command, PendingAction};
use self::controls::Pointer;
use self::dialog::Dialog;
use self::file::LevelFile;
use self::playtest::Playtest;
use self::preview::Preview;
use self::search::Search;
use self::shelf::Shelf;
use self::tool::ToolState;
use self::try_out::TryOutReport;
use crate::file::{Problems, Source};
use crate::level::edit::Draft;
use crate::math::Vector;
use crate::run::Replay;
use crate::shell::context::Context;
use crate::shell::gui;
use crate::shell::gui::widgets::Pen;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::view::Canvas;
use crate::workbench::{folder, same_files};

/// Seconds for which the status line tells how something went.
const NEWS_TIME: f32 = 6.0;

/// The editor on the level at `path`, or with none asking for one. If it cannot open, the player is told why.
pub(crate) fn open_editor(path: Option<&Path>, context: &mut Context) -> Option<Box<dyn Scene>> {
    let opened =
        Editor::open(&path.map_or_else(|| free_path(Browse::USUAL_NAME, context), Path::to_owned), context);
    let mut editor = opened.inspect_err(|problems| context.notices.tell(&problems.summary())).ok()?;
    editor.dialog = path.is_none().then(|| Dialog::Browse(Browse::new(context)));
    editor.from_menu = path.is_none();
    Some(Box::new(editor))
}

/// A way of seeing the level that can be switched on and off.
#[derive(Clone, Copy, Debug, PartialEq)]
enum View {
    Minimap,
    Schematic,
    Reach,
}

/// How the last thing went.
struct News {
    outcome: Result<String, String>,
    /// Seconds for which to go on saying so.
    left: f32,
}

struct Editor {
    file: LevelFile,
    draft: Draft,
    tools: ToolState,
    pointer: Pointer,
    camera: Camera,
    /// Those that are on.
    views: Vec<View>,
    preview: Preview,
    search: Search,
    playtest: Option<Playtest>,
    dialog: Option<Dialog>,
    /// Whether the level's own keys are shown when no object is selected.
    inspecting: bool,
    level_page: LevelPage,
    /// Whether it was opened from the title screen, and so chose for itself where to save.
    from_menu: bool,
    try_out: Option<Rc<RefCell<TryOutReport>>>,
    /// Where the designer went when they last tried the level out.
    trails: Vec<Vec<Vector>>,
    /// The latest try-out that went from the start to the goal.
    finished_run: Option<Replay>,
    /// The text that a browser last tried to keep.
    autosaved: String,
    news: Option<News>,
    since_look: f32,
    /// Whether the designer has agreed to lose what is not saved.
    discarding: bool,
}

fn complaint(problems: &Problems) -> String {
    problems.first().map(|problem| format!("{}; {}", problem.message(), problem.remedy())).unwrap_or_default()
}

impl Editor {
    fn open(path: &Path, context: &Context) -> Result<Self, Problems> {
        let (file, draft) = LevelFile::open(path, Shelf::of(context), &context.library)?;
        Ok(Self {
            preview: Preview::new(draft.level(), path, &context.library)?,
            file,
            draft,
            tools: ToolState::default(),
            pointer: Pointer::default(),
            camera: Camera::default(),
            views: vec![View::Minimap, View::Reach],
            search: Search::default(),
            playtest: None,
            dialog: None,
            inspecting: false,
            from_menu: false,
            level_page: LevelPage::default(),
            try_out: None,
            trails: Vec::new(),
            finished_run: None,
            autosaved: String::new(),
            news: None,
            since_look: 0.0,
            discarding: false,
        })
    }

    /// Says on the status line how something went, and returns whether it went well.
    fn say(&mut self, outcome: Result<String, String>) -> bool {
        self.news.insert(News { outcome, left: NEWS_TIME }).outcome.is_ok()
    }

    fn tell(&mut self, outcome: Result<String, Problems>) -> bool {
        self.say(outcome.map_err(|problems| complaint(&problems)))
    }

    fn shows(&self, view: View) -> bool {
        self.views.contains(&view)
    }

    fn toggle(&mut self, view: View) {
        if self.shows(view) { self.views.retain(|&other| other != view) } else { self.views.push(view) }
    }

    fn refresh(&mut self, context: &Context) {
        let layers = &context.library.layers;
        let is_changed = self.preview.text != self.draft.text() || !same_files(&self.preview.layers, layers);
        if (is_changed || context.library.themes.newer(&self.preview.theme).is_some())
            && let Ok(preview) = Preview::new(self.draft.level(), &self.file.path, &context.library)
        {
            self.preview = preview;
            if is_changed {
                self.search = Search::default();
            }
        }
    }

    fn aim_camera(&mut self, egui: &egui::Context, context: &Context) {
        let clear = self.clear_part(egui.screen_rect()) * context.gui.zoom();
        let clear = Rect::new(clear.min.x, clear.min.y, clear.width(), clear.height());
        self.camera.set_window(context.screen.size * context.screen.scale, clear);
        if self.tools.gesture.is_none() {
            self.camera.follow_subject(&self.draft.level().map);
        }
    }
}

impl Scene for Editor {
    fn showing(&self) -> Showing<'_> {
        let has_unsaved_work = self.file.has_unsaved(&self.draft);
        Showing { name: "editor", theme: Some(&self.preview.theme), has_unsaved_work, ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        let viewport = self.camera.viewport;
        let origin = viewport.to_screen(Vector::ZERO);
        vec![
            ("window", format!("{:.0}x{:.0}", viewport.screen.x, viewport.screen.y)),
            ("origin_x", origin.x.to_string()),
            ("origin_y", origin.y.to_string()),
            ("tile_size", viewport.scale().to_string()),
            ("map", format!("{}x{}", self.draft.level().map.width, self.draft.level().map.height)),
            ("pasting", self.tools.pasting.is_some().to_string()),
            ("file", self.file.name()),
            ("unsaved", self.file.has_unsaved(&self.draft).to_string()),
            ("dialog", self.dialog.as_ref().map_or("none", Dialog::word).to_owned()),
            ("search", self.search.word().to_owned()),
            ("playtest", self.playtest.as_ref().map_or("none", Playtest::word).to_owned()),
        ]
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        // The game had a question of its own about quitting, and the designer stayed.
        self.discarding = false;
        self.return_from_try_out();
        self.watch_file(context.elapsed);
        self.follow_search();
        self.news.iter_mut().for_each(|news| news.left -= context.elapsed);
        self.news.take_if(|news| news.left < 0.0);

        let egui = context.gui.context();
        let zoom = context.gui.zoom();
        let mut commands = Vec::new();
        self.aim_camera(&egui, context);
        // A dialog would swallow the release that ends a drag.
        self.tools.gesture.take_if(|_| self.dialog.is_some());
        if let Some(dialog) = &mut self.dialog {
            commands.extend(dialog.show(&egui, &self.file.name(), &context.library));
            self.dialog.take_if(|_| !commands.is_empty());
        } else {
            self.listen(&egui, zoom, context.elapsed, context.gui.was_typing(), &mut commands);
        }
        self.show_cards(&egui, self.cursor(&egui, zoom), &mut commands);
        let edits = commands.iter().any(|command| matches!(command, Command::Edit(_) | Command::Refuse(_)));
        let transition = commands.into_iter().find_map(|command| self.obey(command, context));
        if edits && self.news.as_ref().is_some_and(|news| news.outcome.is_err()) {
            gui::refuse_typed_value(&egui);
        }
        if !gui::is_mid_gesture(&egui) {
            self.draft.close_step();
            self.autosave();
        }
        self.refresh(context);
        self.follow_playtest();
        if transition.is_none() {
            self.draw_gizmos(&Pen::new(&egui, self.camera.viewport, zoom), self.cursor(&egui, zoom));
        }
        transition
    }

    fn receive(&mut self, source: Source, context: &mut Context) {
        self.dialog = None;
        self.obey(Command::Leave(PendingAction::Copy(source)), context);
    }

    fn animate_world(&mut self, context: &mut Context) {
        self.preview.animate(self.camera.viewport, context);
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        if !self.shows(View::Schematic) {
            self.preview.draw(canvas, context);
        }
    }

    fn draw(&self, _canvas: &mut Canvas, _context: &Context) {}

    fn may_close(&mut self) -> bool {
        let unsaved = self.file.has_unsaved(&self.draft);
        self.dialog = unsaved.then_some(Dialog::Unsaved(PendingAction::Quit));
        !unsaved
    }

    /// After Ctrl-C or a crash there is no asking.
    fn leave(&mut self, context: &mut Context) {
        if self.file.has_unsaved(&self.draft) && !self.discarding {
            context.notices.tell(&match folder::rescue(&self.file.path, self.draft.text()) {
                Ok(path) => format!("The unsaved level was kept in {}.", path.display()),
                Err(problem) => problem.summary(),
            });
        }
    }
}
