//! The dialog that starts a level or opens one.

use std::path::PathBuf;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, Key, Layout, ScrollArea, TextEdit, Ui};

use super::commands::{Command, PendingAction};
use super::shelf::{Shelf, name_of};
use crate::file::{Source, printable};
use crate::host::{self, IS_BROWSER};
use crate::run::Library;
use crate::shell::context::Context;
use crate::shell::gui::widgets::{main_button, note};
use crate::workbench::folder;

enum Origin {
    File,
    /// In a browser's storage.
    Draft,
    BuiltIn,
    /// It is opened as a copy of this.
    Link(Source),
}

struct Entry {
    name: String,
    origin: Origin,
}

pub(super) struct Browse {
    shelf: Shelf,
    new_name: String,
    entries: Vec<Entry>,
    /// The draft whose Remove has been pressed once.
    doubted: Option<String>,
}

pub(super) fn free_path(name: &str, context: &Context) -> PathBuf {
    let shelf = Shelf::of(context);
    folder::free_level_path(&context.library, name, |path| shelf.has(path))
}

impl Origin {
    fn label(&self) -> &'static str {
        match self {
            Self::File | Self::Draft => "",
            Self::BuiltIn => "built in",
            Self::Link(_) => "from a link",
        }
    }
}

impl Browse {
    pub(super) const USUAL_NAME: &str = "my-level";

    pub(super) fn new(context: &Context) -> Self {
        let library = &context.library;
        let shelf = Shelf::of(context);
        let drafts = if let Shelf::Browser(drafts) = &shelf { drafts.names() } else { Vec::new() };
        let (campaign, others): (Vec<_>, Vec<_>) =
            library.levels().into_iter().partition(|level| level.campaign);
        let listed =
            others.into_iter().chain(campaign).filter(|level| !drafts.contains(&level.id)).map(|level| {
                let has_file = shelf.has(&folder::level_path(library, &level.id));
                Entry { name: level.id, origin: if has_file { Origin::File } else { Origin::BuiltIn } }
            });
        let received = library.received_levels().into_iter().filter_map(|id| library.open_listed(id).ok());
        let received = received.filter_map(|course| {
            let origin = Origin::Link(library.own_copy(&course.level).ok()?);
            Some(Entry { name: course.level.name.clone(), origin })
        });
        let own = drafts.iter().map(|name| Entry { name: name.clone(), origin: Origin::Draft });
        let entries = own.chain(received).chain(listed).collect();
        Self { new_name: name_of(&free_path(Self::USUAL_NAME, context)), shelf, entries, doubted: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, library: &Library) -> Option<Command> {
        let open = |name: &str| PendingAction::Open(folder::level_path(library, name));
        let mut chosen = self.ask_for_a_name(ui).map(|name| open(&name));
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.heading("Or open one");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if IS_BROWSER && ui.button("From a file…").clicked() {
                    host::choose_file();
                }
            });
        });
        note(
            ui,
            if IS_BROWSER {
                "Your drafts are kept in this browser. The others open as copies."
            } else {
                "A built-in level, or one from a link, opens as a copy."
            },
        );
        let mut doomed = None;
        ScrollArea::vertical().max_height(250.0).min_scrolled_height(250.0).show(ui, |ui| {
            for Entry { name, origin } in &self.entries {
                let row = |ui: &mut Ui| {
                    let is_doubted = self.doubted.as_ref() == Some(name);
                    if matches!(origin, Origin::Draft)
                        && ui.button(if is_doubted { "Remove for good?" } else { "Remove" }).clicked()
                    {
                        doomed = Some(name.clone());
                    }
                    let button = Button::new(printable(name)).shortcut_text(origin.label()).truncate();
                    ui.add(button.min_size([ui.available_width(), 0.0].into())).clicked()
                };
                if ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row).inner).inner {
                    chosen = Some(if let Origin::Link(source) = origin {
                        PendingAction::Copy(source.clone())
                    } else {
                        open(name)
                    });
                }
            }
        });
        if let Some(name) = doomed {
            self.remove(name);
        }
        chosen.map(Command::Leave)
    }

    fn remove(&mut self, name: String) {
        match &self.shelf {
            Shelf::Browser(drafts) if self.doubted.as_ref() == Some(&name) => {
                drafts.remove(&name);
                self.entries.retain(|entry| !(entry.name == name && matches!(entry.origin, Origin::Draft)));
            }
            _ => self.doubted = Some(name),
        }
    }

    fn ask_for_a_name(&mut self, ui: &mut Ui) -> Option<String> {
        let new_name = &mut self.new_name;
        ui.heading("Start a level");
        let row = ui.horizontal(|ui| {
            let mut name = TextEdit::singleline(new_name).char_limit(60).desired_width(290.0).show(ui);
            if !name.response.has_focus() {
                // Typing replaces the suggested name.
                name.response.request_focus();
                let whole = CCursorRange::two(CCursor::new(0), CCursor::new(new_name.chars().count()));
                name.state.cursor.set_char_range(Some(whole));
                name.state.store(ui.ctx(), name.response.id);
            }
            new_name.retain(|character| character.is_alphanumeric() || "-_ ".contains(character));
            let create = ui.add_enabled(!new_name.trim().is_empty(), main_button("Create"));
            create.clicked() || (create.enabled() && ui.input(|input| input.key_pressed(Key::Enter)))
        });
        row.inner.then(|| new_name.trim().to_owned())
    }
}
