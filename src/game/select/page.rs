//! The pages of level select: one for each world, or several for a large one.

use super::card::LevelCard;
use crate::game::journey;
use crate::shell::context::Context;
use crate::theme::{Theme, ThemeName};
use crate::view::{Backdrop, Setting};

pub(super) struct Page {
    pub(super) title: String,
    pub(super) levels: Vec<String>,
    first_number: usize,
    /// Its world's hard level, which may be on a later page.
    hard: Option<String>,
    /// The level whose clearing finishes its world; none outside the campaign.
    pub(super) end: Option<String>,
    pub(super) is_finished: bool,
    /// Its world's, if that names one.
    theme: Option<ThemeName>,
}

impl Page {
    pub(super) const MOST_LEVELS: usize = 8;

    /// Never none, though the one page may be empty.
    pub(super) fn all(context: &Context) -> Vec<Self> {
        let mut pages: Vec<Self> = Vec::new();
        for (world, number) in context.library.worlds().into_iter().zip(1..) {
            let title = world.name.clone().unwrap_or_else(|| format!("World {number}"));
            let all: Vec<String> = world.all_levels().cloned().collect();
            let end = journey::end_of(&world);
            let mut rest = all.as_slice();
            // Pages of even size, so that a ninth level is not left alone on one.
            for pages_left in (1..=rest.len().div_ceil(Self::MOST_LEVELS)).rev() {
                let first_number = all.len() - rest.len() + 1;
                let (levels, later) = rest.split_at(rest.len().div_ceil(pages_left));
                pages.push(Self {
                    title: title.clone(),
                    levels: levels.to_vec(),
                    first_number,
                    hard: world.hard.as_ref().map(|hard| hard.level.clone()),
                    end: end.cloned(),
                    is_finished: end.is_some_and(|end| context.saves.progress().has_cleared(end)),
                    theme: world.theme.clone(),
                });
                rest = later;
            }
        }
        if pages.is_empty() {
            pages.push(Self {
                title: "No levels".to_owned(),
                levels: Vec::new(),
                first_number: 1,
                hard: None,
                end: None,
                is_finished: false,
                theme: None,
            });
        }
        pages
    }

    /// The number within its world of the level at `place`. A hard level has none.
    pub(super) fn number(&self, place: usize) -> Option<usize> {
        (self.levels.get(place) != self.hard.as_ref()).then_some(self.first_number + place)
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
        let mut setting = first.map_or_else(Setting::default, Setting::of);
        if let Some(name) = &page.theme {
            setting.theme = context.library.themes.named_or_stand_in(name);
        }
        Self { levels, theme: setting.theme.clone(), backdrop: Backdrop::new(setting) }
    }
}
