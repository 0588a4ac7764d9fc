//! The levels, five to a page: the campaign's worlds, then the rest.

use super::card::LevelCard;
use crate::shell::context::Context;
use crate::theme::Theme;
use crate::view::{Backdrop, Setting};

const WORLDS: [&str; 3] = ["Dusk Harbour", "Valley of Mills", "Sky Ruins"];

pub(super) struct Page {
    pub(super) title: String,
    pub(super) levels: Vec<String>,
    pub(super) first_number: usize,
}

impl Page {
    pub(super) const MOST_LEVELS: usize = 5;

    /// Never none, though the one page may be empty.
    pub(super) fn all(context: &Context) -> Vec<Self> {
        let mut pages: Vec<Self> = Vec::new();
        for entry in context.library.levels() {
            // A campaign level's file name starts with its world's number.
            let world = entry.id.split('-').next().and_then(|number| number.parse::<usize>().ok());
            let world =
                world.filter(|_| entry.campaign).and_then(|number| WORLDS.get(number.checked_sub(1)?));
            let title = world.copied().unwrap_or("More levels");
            match pages.last_mut().filter(|page| page.title == title) {
                Some(page) if page.levels.len() < Self::MOST_LEVELS => page.levels.push(entry.id),
                full => {
                    let first_number = full.map_or(1, |page| page.first_number + Self::MOST_LEVELS);
                    pages.push(Self { title: title.to_owned(), levels: vec![entry.id], first_number });
                }
            }
        }
        if pages.is_empty() {
            pages.push(Self { title: "No levels".to_owned(), levels: Vec::new(), first_number: 1 });
        }
        pages
    }
}

/// A page whose levels have been read. Only the one on screen is, however many there are.
pub(super) struct PageView {
    pub(super) levels: Vec<LevelCard>,
    pub(super) theme: Theme,
    pub(super) backdrop: Backdrop,
}

impl PageView {
    pub(super) fn open(page: &Page, context: &Context) -> Self {
        let levels: Vec<LevelCard> = page.levels.iter().map(|id| LevelCard::open(id, context)).collect();
        let first = levels.iter().find_map(LevelCard::course);
        let setting = first.map_or_else(Setting::default, Setting::of);
        Self { levels, theme: setting.theme.clone(), backdrop: Backdrop::new(setting) }
    }
}
