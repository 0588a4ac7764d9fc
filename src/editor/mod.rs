//! The level editor.

mod card_change;
mod cards;
mod controls;
mod dialog;
mod file;
mod gizmos;
mod playtest;
mod preview;
mod search;
mod swatch;
mod theme_choice;
mod tool;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use self::controls::Pointer;
use self::dialog::{Dialog, PendingAction};
use self::file::LevelFile;
use self::playtest::{Playtest, PlaytestReport};
use self::preview::Preview;
use self::search::Search;
use self::tool::ToolState;
use crate::file::Problems;
use crate::level::edit::{Draft, Edit};
use crate::math::Vector;
use crate::shell::context::Context;
use crate::shell::gui;
use crate::shell::gui::widgets::Pen;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::watch::ReplayViewer;
use crate::view::{Canvas, Viewport};
use crate::workbench::watcher::LOOK_EVERY;
use crate::workbench::{folder, same_files};

/// Seconds for which the status line tells how something went.
const NEWS_TIME: f32 = 6.0;

/// The editor on the level at `path`, or with none asking for one. If it cannot open, the player is told why.
pub(crate) fn open_editor(path: Option<&Path>, context: &mut Context) -> Option<Box<dyn Scene>> {
    let opened =
        Editor::open(&path.map_or_else(|| dialog::free_path(&context.library), Path::to_owned), context);
    let mut editor = opened.inspect_err(|problems| context.notices.tell(&problems.summary())).ok()?;
    editor.dialog = path.is_none().then(|| Dialog::browse(&context.library));
    editor.from_menu = path.is_none();
    Some(Box::new(editor))
}

#[derive(Clone, Debug)]
enum Command {
    Edit(Edit),
    Delete,
    /// Drops the gesture under way, or else the selection.
    LetGo,
    Undo,
    Redo,
    Fit,
    /// From this point, or else from the start.
    Play(Option<Vector>),
    Solve,
    /// Plays the route that the search ended with.
    Watch,
    Browse,
    Close,
    Save,
    /// Asks first if there is unsaved work.
    Leave(PendingAction),
    SaveAndProceed(PendingAction),
    Proceed(PendingAction),
    Overwrite(Option<PendingAction>),
    Load,
    Cancel,
}

struct Editor {
    file: LevelFile,
    draft: Draft,
    tools: ToolState,
    pointer: Pointer,
    camera: Viewport,
    /// Until the designer moves it, the camera keeps its subject in a window that changes size.
    fitted: Option<Viewport>,
    /// Whether that is the whole level, or as much round the start as is large enough to paint on.
    fits_all: bool,
    preview: Preview,
    search: Search,
    dialog: Option<Dialog>,
    /// Whether the level's own keys are shown when no object is selected.
    inspecting: bool,
    /// Whether it was opened from the title screen, and so chose for itself where to save.
    from_menu: bool,
    playtest: Option<Rc<RefCell<PlaytestReport>>>,
    /// Where the last playtest went.
    trails: Vec<Vec<Vector>>,
    /// How the last thing went, and for how much longer to say so.
    news: Option<(Result<String, String>, f32)>,
    since_look: f32,
    /// Whether the designer has agreed to lose what is not saved.
    discarding: bool,
}

fn complaint(problems: &Problems) -> String {
    problems.first().map(|problem| format!("{}; {}", problem.message(), problem.remedy())).unwrap_or_default()
}

impl Editor {
    fn open(path: &Path, context: &Context) -> Result<Self, Problems> {
        let (file, draft) = LevelFile::open(path, &context.library)?;
        let camera =
            preview::fitted(draft.level().map.region().bounds(), Vec2::ONE, Rect::new(0.0, 0.0, 1.0, 1.0));
        Ok(Self {
            preview: Preview::new(draft.level(), path, &context.library)?,
            file,
            draft,
            tools: ToolState::default(),
            pointer: Pointer::default(),
            camera,
            fitted: Some(camera),
            fits_all: false,
            search: Search::default(),
            dialog: None,
            inspecting: false,
            from_menu: false,
            playtest: None,
            trails: Vec::new(),
            news: None,
            since_look: 0.0,
            discarding: false,
        })
    }

    /// Says on the status line how something went, and returns whether it went well.
    fn tell(&mut self, outcome: Result<String, Problems>) -> bool {
        let went_well = outcome.is_ok();
        self.news = Some((outcome.map_err(|problems| complaint(&problems)), NEWS_TIME));
        went_well
    }

    fn edit(&mut self, edit: Option<Edit>) {
        let Some(edit) = edit else { return };
        // From the first edit on, the view stays under the pointer: it follows neither a moved start nor a pulled edge.
        self.fitted = None;
        match (self.draft.apply(&edit), edit) {
            (Err(problems), _) => drop(self.tell(Err(problems))),
            (Ok(()), Edit::Resize(region)) => {
                // The tiles have new coordinates, and should stay where they are on screen.
                self.camera.framing.centre -= Vec2::new(region.min.x as f32, region.min.y as f32);
                self.trails.clear();
                self.tools.selection = None;
                self.news = None;
            }
            (Ok(()), _) => self.news = None,
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Edit(edit) => self.edit(Some(edit)),
            Command::Delete => {
                self.draft.close_step();
                let edit = self.tools.delete();
                self.edit(edit);
            }
            Command::LetGo => {
                if self.tools.gesture.take().is_none() {
                    self.tools.selection = None;
                }
            }
            Command::Undo | Command::Redo => {
                self.tools.gesture = None;
                self.tools.selection.take_if(|selection| matches!(selection, tool::Selection::Tiles(_)));
                if matches!(command, Command::Undo) { self.draft.undo() } else { self.draft.redo() }
            }
            Command::Fit => {
                self.fitted = Some(self.camera);
                self.fits_all = true;
            }
            Command::Play(from) => return self.play(from, context),
            Command::Solve => self.solve(context),
            Command::Watch => {
                return Transition::push(ReplayViewer::new(
                    self.preview.course.clone().ok()?,
                    self.search.route()?,
                    None,
                ));
            }
            Command::Browse => self.dialog = Some(Dialog::browse(&context.library)),
            Command::Close => return self.obey(Command::Leave(PendingAction::Close), context),
            Command::Save => return self.save(None, context),
            Command::SaveAndProceed(action) => return self.save(Some(action), context),
            Command::Leave(action) if self.file.has_unsaved(&self.draft) => {
                self.dialog = Some(Dialog::Unsaved(action))
            }
            Command::Leave(action) | Command::Proceed(action) => return self.proceed(action, context),
            Command::Overwrite(action) => return self.overwrite(action, context),
            Command::Load => self.load(),
            Command::Cancel => {}
        }
        None
    }

    fn play(&mut self, from: Option<Vector>, context: &Context) -> Option<Transition> {
        self.refresh(context);
        let course = self.preview.course.clone().ok()?;
        let inside = |point: Vector| point.clamp(Vector::ZERO, course.stage.size);
        self.tools.gesture = None;
        Transition::push(Playtest::new(
            course.clone(),
            from.map(inside),
            self.playtest.insert(Rc::default()).clone(),
        ))
    }

    fn solve(&mut self, context: &Context) {
        self.refresh(context);
        self.news = None;
        self.search = match &self.preview.course {
            Ok(course) if !self.search.is_running() => Search::start(course.clone()),
            _ => return self.search.stop(),
        };
    }

    fn save(&mut self, then: Option<PendingAction>, context: &mut Context) -> Option<Transition> {
        if self.file.changed_on_disk() {
            self.dialog = Some(Dialog::ChangedOnDisk(then));
            return None;
        }
        self.overwrite(then, context)
    }

    fn overwrite(&mut self, then: Option<PendingAction>, context: &mut Context) -> Option<Transition> {
        let saved = self.file.save(&self.draft).map_err(Problems::from).map(|()| {
            let unlisted = self.from_menu && folder::establish(&mut context.library).is_err();
            let caveat = if unlisted {
                " Level select will not list it: the config.toml here is not the game's."
            } else {
                ""
            };
            format!("Saved {}.{caveat}", self.file.name())
        });
        let action = self.tell(saved).then_some(then)??;
        self.proceed(action, context)
    }

    fn load(&mut self) {
        let loaded = self.file.load(&mut self.draft);
        self.tools.gesture = None;
        self.tools.selection = None;
        self.tell(loaded.map(|()| format!("Reloaded {}.", self.file.name())));
    }

    fn proceed(&mut self, action: PendingAction, context: &Context) -> Option<Transition> {
        let transition = match action {
            PendingAction::Close => Transition::Pop,
            PendingAction::Quit => Transition::Restart(Vec::new()),
            PendingAction::Open(path) => {
                match Self::open(&path, context) {
                    Ok(editor) => *self = Self { from_menu: true, pointer: self.pointer, ..editor },
                    Err(problems) => self.news = Some((Err(problems.summary()), NEWS_TIME)),
                }
                return None;
            }
        };
        self.discarding = true;
        Some(transition)
    }

    /// Follows the file while there is nothing here to lose. Otherwise saving asks.
    fn watch_file(&mut self, elapsed: f32) {
        self.since_look += elapsed;
        if self.since_look >= LOOK_EVERY {
            self.since_look = 0.0;
            if self.file.watcher.look().is_some() && self.file.changed_on_disk() {
                if self.file.has_unsaved(&self.draft) {
                    self.news = Some((
                        Err(format!(
                            "{} has changed on disk. Saving will ask what to keep.",
                            self.file.name()
                        )),
                        0.0,
                    ));
                } else {
                    self.load();
                }
                // A mistake in the file stays on screen until it is mended or something else is done.
                self.news.iter_mut().filter(|news| news.0.is_err()).for_each(|news| news.1 = f32::INFINITY);
            }
        }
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
        let screen = context.screen.size * context.screen.scale;
        let map = &self.draft.level().map;
        let bounds = if self.fits_all { map.region().bounds() } else { preview::round_the_start(map) };
        let free = cards::free_part(egui.screen_rect()) * context.gui.zoom();
        let untouched = self.fitted == Some(self.camera);
        self.camera.screen = screen;
        if untouched && self.tools.gesture.is_none() {
            self.camera = preview::fitted(
                bounds,
                screen,
                Rect::new(free.min.x, free.min.y, free.width(), free.height()),
            );
            self.fitted = Some(self.camera);
        }
    }

    fn return_from_playtest(&mut self) {
        let Some(report) = self.playtest.take() else { return };
        let PlaytestReport { trails, finished_in } = report.take();
        self.trails = trails;
        finished_in.map(|time| self.tell(Ok(format!("Reached the goal in {time}."))));
    }
}

impl Scene for Editor {
    fn showing(&self) -> Showing<'_> {
        Showing { name: "editor", theme: Some(&self.preview.theme), ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        let origin = self.camera.to_screen(Vector::ZERO);
        vec![
            ("window", format!("{:.0}x{:.0}", self.camera.screen.x, self.camera.screen.y)),
            ("origin_x", origin.x.to_string()),
            ("origin_y", origin.y.to_string()),
            ("tile_size", self.camera.scale().to_string()),
            ("unsaved", self.file.has_unsaved(&self.draft).to_string()),
            ("dialog", self.dialog.as_ref().map_or("none", Dialog::word).to_owned()),
            ("search", self.search.word().to_owned()),
        ]
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        // The game had a question of its own about quitting, and the designer stayed.
        self.discarding = false;
        self.return_from_playtest();
        self.watch_file(context.elapsed);
        self.search.update();
        self.news.iter_mut().for_each(|(_, left)| *left -= context.elapsed);
        self.news.take_if(|(_, left)| *left < 0.0);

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
        let edits = commands.iter().any(|command| matches!(command, Command::Edit(_)));
        let transition = commands.into_iter().find_map(|command| self.obey(command, context));
        if edits && matches!(self.news, Some((Err(_), _))) {
            gui::refuse_typed_value(&egui);
        }
        if !gui::is_mid_gesture(&egui) {
            self.draft.close_step();
        }
        self.refresh(context);
        if transition.is_none() {
            self.draw_gizmos(&Pen::new(&egui, self.camera, zoom), self.cursor(&egui, zoom));
        }
        transition
    }

    fn animate_world(&mut self, context: &mut Context) {
        self.preview.animate(self.camera, context);
    }

    fn draw_world(&self, canvas: &mut Canvas, context: &Context) {
        self.preview.draw(canvas, context);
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
