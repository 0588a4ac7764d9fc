//! A column of items that keys, a pad, the mouse and a finger can all work.

use std::ops::{Range, RangeInclusive};

use macroquad::math::{Rect, Vec2, vec2};

use super::{MUTED, control_cap, easing, fitted, inset};
use crate::shell::context::Context;
use crate::shell::input::{Device, Nav};
use crate::sound::MenuSound;
use crate::view::palette::{CREAM, HOLD, INK};
use crate::view::{Align, Canvas, Paint, TextStyle, Tint, icons};

const PADDING: f32 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Widget {
    Button,
    /// Opens another page.
    Link,
    Switch(bool),
    /// At `step` of `steps`, showing `value`.
    Slider {
        step: u8,
        steps: u8,
        value: String,
    },
    Controls(Device, Vec<String>),
}

impl Widget {
    /// What it needs of `row`, beside the label.
    fn width(&self, row: Rect) -> f32 {
        match self {
            Self::Button => 0.0,
            Self::Link => 20.0,
            Self::Switch(_) | Self::Controls(..) => 90.0,
            Self::Slider { .. } => track(row).w + 76.0,
        }
    }

    /// A slider for `share`, which moves through `range` in steps of one part in `parts`.
    pub(crate) fn percent(share: f64, parts: u8, range: RangeInclusive<u8>) -> Self {
        let step = ((share * f64::from(parts)).round() as u8).saturating_sub(*range.start());
        Self::Slider { step, steps: range.end() - range.start(), value: format!("{:.0}%", share * 100.0) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Item<Id> {
    pub(crate) id: Id,
    pub(crate) label: String,
    pub(crate) widget: Widget,
}

impl<Id> Item<Id> {
    pub(crate) fn button(id: Id, label: &str) -> Self {
        Self::new(id, label, Widget::Button)
    }

    /// A button for each entry that is offered.
    pub(crate) fn buttons<const N: usize>(entries: [(Id, &str, bool); N]) -> Vec<Self> {
        entries.into_iter().filter(|entry| entry.2).map(|(id, label, _)| Self::button(id, label)).collect()
    }

    pub(crate) fn new(id: Id, label: &str, widget: Widget) -> Self {
        Self { id, label: label.to_owned(), widget }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome<Id> {
    Chose(Id),
    /// A slider moved to this step.
    Slid(Id, u8),
    Back,
}

/// The owner gives it its items and place on every update, so it never shows a stale value.
#[derive(Clone, Debug)]
pub(crate) struct Menu<Id> {
    items: Vec<Item<Id>>,
    area: Rect,
    selected: usize,
    /// The highlight's row, which glides after `selected`.
    highlight: f32,
    /// The items that there is room for.
    shown: Range<usize>,
    /// Where a drag began, and which item was at the top then.
    grip: Option<(Vec2, usize)>,
    has_scrolled: bool,
}

impl<Id> Default for Menu<Id> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            area: Rect::default(),
            selected: 0,
            highlight: 0.0,
            shown: 0..0,
            grip: None,
            has_scrolled: false,
        }
    }
}

impl<Id: Copy + PartialEq> Menu<Id> {
    pub(crate) fn set(&mut self, items: Vec<Item<Id>>, area: Rect) {
        let kept = self.selected().and_then(|selected| items.iter().position(|item| item.id == selected.id));
        self.selected = kept.unwrap_or(self.selected).min(items.len().saturating_sub(1));
        self.items = items;
        self.area = area;
    }

    /// Shows as many rows as can be `least` high, with the selected one among them.
    fn fit(&mut self, least: f32) {
        let count = ((self.area.h / least + 0.01) as usize).max(1).min(self.items.len());
        let first = self.shown.start.min(self.selected).max((self.selected + 1).saturating_sub(count));
        let first = first.min(self.items.len() - count);
        self.shown = first..first + count;
    }

    fn scroll(&mut self, from: Vec2, to: Vec2) {
        if self.grip.is_none_or(|(start, _)| start != from) {
            self.grip = Some((from, self.shown.start));
            self.has_scrolled = false;
        }
        let count = self.shown.len();
        let rows = (from.y - to.y) / self.row(0.0).h;
        let top = self.grip.map_or(0, |(_, top)| top) as f32 + rows;
        let first = (top.round() as usize).min(self.items.len() - count);
        self.has_scrolled |= first != self.shown.start;
        self.shown = first..first + count;
        self.selected = self.selected.clamp(first, first + count - 1);
    }

    pub(crate) fn selected(&self) -> Option<&Item<Id>> {
        self.items.get(self.selected)
    }

    /// The selected item, for the page's status line.
    pub(crate) fn focus(&self) -> Option<(String, Vec2)> {
        Some((self.selected()?.label.clone(), self.row(self.selected as f32).center()))
    }

    pub(crate) fn update(&mut self, context: &mut Context) -> Option<Outcome<Id>> {
        let mut outcome = None;
        self.fit(context.least_target());
        // What comes after an outcome in the same frame is for the menu as that outcome leaves it.
        while let Some(nav) = outcome.is_none().then(|| context.inputs.frame.navs.pop_front()).flatten() {
            let before = self.selected;
            outcome = self.respond(nav);
            self.fit(context.least_target());
            match outcome {
                Some(Outcome::Chose(_)) => context.play(MenuSound::Confirm),
                Some(Outcome::Back) => context.play(MenuSound::Back),
                None if self.selected == before => {}
                _ => context.play(MenuSound::Move),
            }
        }
        let share = if context.less_motion() { 1.0 } else { easing(context.elapsed, 28.0) };
        self.highlight += (self.selected as f32 - self.highlight) * share;
        self.highlight = self.highlight.min(self.shown.end as f32 - 1.0).max(self.shown.start as f32);
        outcome
    }

    fn respond(&mut self, nav: Nav) -> Option<Outcome<Id>> {
        let is_scrolling =
            |from: Vec2| self.has_scrolled && self.grip.is_some_and(|(start, _)| start == from);
        match nav {
            Nav::Drag { from, to } if is_scrolling(from) => {
                self.scroll(from, to);
                return None;
            }
            Nav::Click { from, .. } if is_scrolling(from) => {
                self.grip = None;
                return None;
            }
            Nav::Hover(at) | Nav::Drag { from: at, .. } | Nav::Click { from: at, .. } => {
                self.selected = self.row_at(at)?;
            }
            _ => self.grip = None,
        }
        let count = self.items.len();
        let row = self.row(self.selected as f32);
        let Item { id, widget, .. } = self.items.get(self.selected)?;
        let slide = |from: u8, to: u8| (to != from).then_some(Outcome::Slid(*id, to));
        match (nav, widget) {
            (Nav::Up, _) => self.selected = (self.selected + count - 1) % count,
            (Nav::Down, _) => self.selected = (self.selected + 1) % count,
            (Nav::Back, _) => return Some(Outcome::Back),
            (Nav::Left, &Widget::Slider { step, .. }) => return slide(step, step.saturating_sub(1)),
            (Nav::Right, &Widget::Slider { step, steps, .. }) => return slide(step, steps.min(step + 1)),
            (Nav::Drag { from, to }, &Widget::Slider { step, steps, .. })
                if from.x > track(row).x - PADDING =>
            {
                let share = ((to.x - track(row).x) / track(row).w).clamp(0.0, 1.0);
                return slide(step, (share * f32::from(steps)).round() as u8);
            }
            (Nav::Drag { from, to }, _) => self.scroll(from, to),
            (_, Widget::Slider { .. }) => {}
            (Nav::Left, Widget::Switch(true)) | (Nav::Right, Widget::Switch(false)) | (Nav::Confirm, _) => {
                return Some(Outcome::Chose(*id));
            }
            (Nav::Click { to, .. }, _) if row.contains(to) => return Some(Outcome::Chose(*id)),
            _ => {}
        }
        None
    }

    fn row(&self, index: f32) -> Rect {
        let height = self.area.h / self.shown.len().max(1) as f32;
        Rect { y: self.area.y + (index - self.shown.start as f32) * height, h: height, ..self.area }
    }

    fn row_at(&self, at: Vec2) -> Option<usize> {
        self.shown.clone().find(|&index| self.row(index as f32).contains(at))
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let colours = canvas.menu_colours();
        let bar = inset(self.row(self.highlight), 0.0, 2.5);
        canvas.rounded(bar.offset(vec2(0.0, 3.0)), 14.0, colours.accent.mix(INK, 0.5));
        canvas.rounded(
            bar,
            14.0,
            Paint::vertical((bar.top(), colours.lit_accent()), (bar.bottom(), colours.accent)),
        );
        let centred = self.items.iter().all(|item| item.widget == Widget::Button);
        for (index, item) in self.items.iter().enumerate().take(self.shown.end).skip(self.shown.start) {
            let row = self.row(index as f32);
            let lit = (self.highlight - index as f32).abs() < 0.5;
            let size = (row.h * 0.52).min(if centred { 27.0 } else { 22.0 });
            let style =
                if lit { TextStyle::new(size, INK) } else { TextStyle::new(size, CREAM).shadowed(INK) };
            let style = fitted(style, &item.label, row.w - 2.0 * PADDING - item.widget.width(row));
            if centred {
                canvas.text(&item.label, row.center(), style.centred());
            } else {
                let label = canvas.text(&item.label, vec2(row.x + PADDING, row.center().y), style);
                draw_widget(canvas, &item.widget, row, label, lit);
            }
        }
        if self.shown.len() < self.items.len() {
            self.draw_scroll_bar(canvas);
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let at = |item: usize| {
            vec2(self.area.right() + 7.0, self.area.y + self.area.h * item as f32 / self.items.len() as f32)
        };
        canvas.line(at(0), at(self.items.len()), 5.0, CREAM.faded(0.15));
        canvas.line(at(self.shown.start), at(self.shown.end), 5.0, CREAM.faded(0.8));
    }
}

/// Where a slider's knob travels.
fn track(row: Rect) -> Rect {
    let width = (row.w * 0.28).min(170.0);
    Rect::new(row.right() - PADDING - 62.0 - width, row.center().y - 4.0, width, 8.0)
}

fn draw_widget(canvas: &mut Canvas, widget: &Widget, row: Rect, label_width: f32, lit: bool) {
    let end = vec2(row.right() - PADDING, row.center().y);
    let (ink, fill) = if lit { (INK, INK) } else { (MUTED, HOLD) };
    let note = TextStyle::new(17.0, ink).aligned(Align::Right);
    match widget {
        Widget::Button => {}
        Widget::Link => icons::chevron(canvas, end - vec2(5.0, 0.0), 18.0, Vec2::X, ink),
        &Widget::Switch(on) => {
            let slot = Rect::new(end.x - 46.0, end.y - 12.0, 46.0, 24.0);
            canvas.rounded(slot, 12.0, if on { fill } else { ink.faded(0.28) });
            let knob = if on && !lit { INK } else { CREAM };
            canvas.circle(vec2(slot.x + if on { 34.0 } else { 12.0 }, end.y), 8.5, knob);
            canvas.text(if on { "On" } else { "Off" }, end - vec2(56.0, 0.0), note);
        }
        Widget::Slider { step, steps, value } => {
            let track = track(row);
            let filled = Rect { w: track.w * f32::from(*step) / f32::from(*steps), ..track };
            canvas.rounded(track, 4.0, ink.faded(0.28));
            canvas.line(vec2(track.x + 4.0, end.y), vec2(filled.right(), end.y), track.h, fill);
            canvas.circle(vec2(filled.right(), end.y), 11.0, INK);
            canvas.circle(vec2(filled.right(), end.y), 9.0, CREAM);
            canvas.text(value, end, note);
        }
        Widget::Controls(_, labels) if labels.is_empty() => _ = canvas.text("None", end, note),
        Widget::Controls(device, labels) => {
            let widths = || labels.iter().map(|label| icons::key_cap_width(label, 27.0) + 6.0);
            let scale = ((row.w - label_width - 2.0 * PADDING - 6.0) / widths().sum::<f32>()).min(1.0);
            let mut x = end.x + 6.0 - widths().sum::<f32>() * scale;
            for (label, width) in labels.iter().zip(widths()) {
                control_cap(canvas, vec2(x, end.y), 27.0 * scale, label, *device);
                x += width * scale;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three rows of 50 units, 500 wide.
    fn menu() -> Menu<char> {
        let slider = Widget::Slider { step: 10, steps: 10, value: String::new() };
        let items = vec![
            Item::button('a', ""),
            Item::new('b', "", slider),
            Item::new('c', "", Widget::Switch(false)),
        ];
        let mut menu = Menu::default();
        menu.set(items, Rect::new(0.0, 0.0, 500.0, 150.0));
        menu.fit(50.0);
        menu
    }

    fn outcome_of(navs: &[Nav]) -> Option<Outcome<char>> {
        let mut menu = menu();
        navs.iter().map(|&nav| menu.respond(nav)).last()?
    }

    #[test]
    fn the_selection_wraps_at_both_ends() {
        assert_eq!(outcome_of(&[Nav::Up, Nav::Confirm]), Some(Outcome::Chose('c')));
        assert_eq!(outcome_of(&[Nav::Up, Nav::Down, Nav::Confirm]), Some(Outcome::Chose('a')));
    }

    #[test]
    fn a_slider_stops_at_its_end_and_follows_a_drag() {
        assert_eq!(outcome_of(&[Nav::Down, Nav::Right]), None);
        assert_eq!(outcome_of(&[Nav::Down, Nav::Left]), Some(Outcome::Slid('b', 9)));
        let from = track(menu().row(1.0)).center();
        assert_eq!(outcome_of(&[Nav::Drag { from, to: from }]), Some(Outcome::Slid('b', 5)));
        assert_eq!(outcome_of(&[Nav::Drag { from, to: Vec2::ZERO }]), Some(Outcome::Slid('b', 0)));
    }

    #[test]
    fn with_room_for_two_rows_a_drag_brings_up_the_third_and_chooses_nothing() {
        let mut menu = menu();
        menu.fit(75.0);
        let [from, to] = [vec2(100.0, 110.0), vec2(100.0, 40.0)];
        for nav in [Nav::Drag { from, to: from }, Nav::Drag { from, to }, Nav::Click { from, to: from }] {
            assert_eq!(menu.respond(nav), None);
        }
        assert_eq!(menu.respond(Nav::Click { from, to: from }), Some(Outcome::Chose('c')));
        menu.respond(Nav::Down);
        menu.fit(75.0);
        assert_eq!(menu.shown, 0..2);
    }

    #[test]
    fn a_click_counts_only_if_it_starts_and_ends_on_one_item() {
        let from = vec2(100.0, 125.0);
        assert_eq!(outcome_of(&[Nav::Click { from, to: from }]), Some(Outcome::Chose('c')));
        assert_eq!(outcome_of(&[Nav::Click { from, to: vec2(100.0, 25.0) }]), None);
        assert_eq!(outcome_of(&[Nav::Click { from: vec2(600.0, 25.0), to: vec2(100.0, 25.0) }]), None);
    }
}
