//! A column of items that keys, a pad, the mouse and a finger can all work.

use std::ops::RangeInclusive;

use macroquad::math::{Rect, Vec2, vec2};

use super::{MUTED, control_cap, easing, inset};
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
}

impl<Id> Default for Menu<Id> {
    fn default() -> Self {
        Self { items: Vec::new(), area: Rect::default(), selected: 0, highlight: 0.0 }
    }
}

impl<Id: Copy> Menu<Id> {
    pub(crate) fn set(&mut self, items: Vec<Item<Id>>, area: Rect) {
        self.selected = self.selected.min(items.len().saturating_sub(1));
        self.items = items;
        self.area = area;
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
        // What comes after an outcome in the same frame is for the menu as that outcome leaves it.
        while let Some(nav) = outcome.is_none().then(|| context.inputs.frame.navs.pop_front()).flatten() {
            let before = self.selected;
            outcome = self.respond(nav);
            match outcome {
                Some(Outcome::Chose(_)) => context.play(MenuSound::Confirm),
                Some(Outcome::Back) => context.play(MenuSound::Back),
                None if self.selected == before => {}
                _ => context.play(MenuSound::Move),
            }
        }
        let share = if context.less_motion() { 1.0 } else { easing(context.elapsed, 28.0) };
        self.highlight += (self.selected as f32 - self.highlight) * share;
        outcome
    }

    fn respond(&mut self, nav: Nav) -> Option<Outcome<Id>> {
        if let Nav::Hover(at) | Nav::Drag { from: at, .. } | Nav::Click { from: at, .. } = nav {
            self.selected = self.row_at(at)?;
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
        let height = self.area.h / self.items.len().max(1) as f32;
        Rect { y: self.area.y + index * height, h: height, ..self.area }
    }

    fn row_at(&self, at: Vec2) -> Option<usize> {
        (0..self.items.len()).find(|&index| self.row(index as f32).contains(at))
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
        for (index, item) in self.items.iter().enumerate() {
            let row = self.row(index as f32);
            let lit = (self.highlight - index as f32).abs() < 0.5;
            let size = (row.h * 0.52).min(if centred { 27.0 } else { 22.0 });
            let style =
                if lit { TextStyle::new(size, INK) } else { TextStyle::new(size, CREAM).shadowed(INK) };
            if centred {
                canvas.text(&item.label, row.center(), style.centred());
            } else {
                let label = canvas.text(&item.label, vec2(row.x + PADDING, row.center().y), style);
                draw_widget(canvas, &item.widget, row, label, lit);
            }
        }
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
    fn a_click_counts_only_if_it_starts_and_ends_on_one_item() {
        let from = vec2(100.0, 125.0);
        assert_eq!(outcome_of(&[Nav::Click { from, to: from }]), Some(Outcome::Chose('c')));
        assert_eq!(outcome_of(&[Nav::Click { from, to: vec2(100.0, 25.0) }]), None);
        assert_eq!(outcome_of(&[Nav::Click { from: vec2(600.0, 25.0), to: vec2(100.0, 25.0) }]), None);
    }
}
