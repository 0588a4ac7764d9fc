//! Small things that the panel and the editor share.

use std::cell::RefCell;
use std::sync::Arc;

use egui::{
    Align, Align2, Area, Button, Color32, FontId, Galley, Id, LayerId, Layout, Painter, Pos2, Rect, Response,
    RichText, Sense, Shape, Slider, Stroke, Ui, Vec2, pos2, vec2,
};

use super::style::{self, ACCENT, CREAM, INK, MUTED};
use crate::file::Problem;
use crate::math::{Bounds, Vector};
use crate::view::Viewport;

/// The space between a card and the window's edge, or another card.
pub(crate) const GAP: f32 = 8.0;
/// What a card adds to the width or height of what is on it, with the gap on each side.
pub(crate) const SURROUND: f32 = 22.0 + 2.0 * GAP;

/// A card whose `corner` is `offset` from that corner of the window.
pub(crate) fn card<T>(
    egui: &egui::Context,
    name: &str,
    corner: Align2,
    offset: Vec2,
    fill: impl FnOnce(&mut Ui) -> T,
) -> (T, Rect) {
    let shown = Area::new(Id::new(name))
        .anchor(corner, offset)
        .fade_in(false)
        .show(egui, |ui| style::card(egui).show(ui, fill).inner);
    (shown.inner, shown.response.rect)
}

/// A key or word of a file, as a label.
pub(crate) fn title(key: &str) -> String {
    key.chars()
        .enumerate()
        .map(|(at, c)| {
            if at == 0 {
                c.to_ascii_uppercase()
            } else if c == '_' {
                ' '
            } else {
                c
            }
        })
        .collect()
}

pub(crate) fn note(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).small().line_height(Some(14.0)).color(MUTED))
}

/// The font leaves no room of its own between lines.
pub(crate) fn prose(text: &str) -> RichText {
    RichText::new(text).line_height(Some(17.0))
}

/// What is wrong, and under it the remedy.
pub(crate) fn problem_lines(ui: &mut Ui, problem: &Problem) {
    let mut lines = egui::text::LayoutJob::default();
    for (text, colour) in [(problem.message(), CREAM), ("\n", CREAM), (problem.remedy(), ACCENT)] {
        prose(text).color(colour).append_to(&mut lines, ui.style(), Default::default(), Align::Min);
    }
    ui.label(lines);
}

/// The button that a card is for.
pub(crate) fn main_button(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(INK)).fill(ACCENT)
}

/// A button that stays lit while what it stands for is on.
pub(crate) fn toggle(text: RichText, on: bool) -> Button<'static> {
    if on { Button::new(text.color(INK)).fill(ACCENT) } else { Button::new(text) }
}

/// A row of buttons. For fingers they are too wide for one line.
pub(crate) fn button_row(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    if style::is_for_fingers(ui.style()) {
        ui.horizontal_wrapped(fill);
    } else {
        ui.horizontal(fill);
    }
}

/// The rest of a [`button_row`], laid out from the right.
pub(crate) fn from_the_right(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    let layout = Layout::right_to_left(Align::Center);
    if style::is_for_fingers(ui.style()) {
        ui.end_row();
        ui.allocate_ui_with_layout(vec2(ui.max_rect().width(), style::FINGERTIP), layout, fill);
    } else {
        ui.with_layout(layout, fill);
    }
}

/// A bare rail. Says whether it was moved.
pub(crate) fn rail(ui: &mut Ui, slider: Slider) -> bool {
    let response = ui.add(slider.show_value(false).smart_aim(false));
    // A slider senses only drags, and a press that is over within one frame never becomes one.
    _ = response.interact(Sense::CLICK);
    response.changed()
}

/// The font has no symbols, so these are drawn.
#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Play,
    Pause,
    Back,
    Forward,
    Up,
    Down,
    Cross,
}

pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, help: &str) -> Response {
    let side = ui.spacing().interact_size.y;
    let response = ui.add(Button::new("").min_size(vec2(side.max(24.0), side))).on_hover_text(help);
    let at = |&(x, y): &(f32, f32)| response.rect.center() + vec2(x, y) * 4.0;
    let lines: &[&[(f32, f32)]] = match icon {
        Icon::Play => &[
            &[(-0.7, -1.0), (1.1, 0.0), (-0.7, 1.0), (-0.7, -1.0)],
            &[(-0.5, -0.4), (0.4, 0.0), (-0.5, 0.4)],
        ],
        Icon::Pause => &[&[(-0.6, -1.2), (-0.6, 1.2)], &[(0.6, -1.2), (0.6, 1.2)]],
        Icon::Back => &[&[(0.5, -1.0), (-0.5, 0.0), (0.5, 1.0)]],
        Icon::Forward => &[&[(-0.5, -1.0), (0.5, 0.0), (-0.5, 1.0)]],
        Icon::Up => &[&[(-1.0, 0.5), (0.0, -0.5), (1.0, 0.5)]],
        Icon::Down => &[&[(-1.0, -0.5), (0.0, 0.5), (1.0, -0.5)]],
        Icon::Cross => &[&[(-0.9, -0.9), (0.9, 0.9)], &[(-0.9, 0.9), (0.9, -0.9)]],
    };
    for line in lines {
        ui.painter().line(line.iter().map(at).collect(), Stroke::new(2.0f32, CREAM));
    }
    response
}

/// Draws over the level and under the panels, in tiles. Widths and radii are in points.
pub(crate) struct Pen {
    pub(crate) painter: Painter,
    viewport: Viewport,
    zoom: f32,
    /// They are drawn last, over every line.
    labels: RefCell<Vec<(Rect, Arc<Galley>)>>,
}

impl Pen {
    pub(crate) fn new(egui: &egui::Context, viewport: Viewport, zoom: f32) -> Self {
        Self {
            painter: egui.layer_painter(LayerId::background()),
            viewport,
            zoom,
            labels: RefCell::default(),
        }
    }

    pub(crate) fn at(&self, point: Vector) -> Pos2 {
        let on_screen = self.viewport.to_screen(point);
        pos2(on_screen.x, on_screen.y) / self.zoom
    }

    /// Points to a tile.
    pub(crate) fn scale(&self) -> f32 {
        self.viewport.scale() / self.zoom
    }

    pub(crate) fn view(&self) -> Bounds {
        self.viewport.bounds()
    }

    pub(crate) fn rect(&self, bounds: Bounds) -> Rect {
        Rect::from_two_pos(self.at(bounds.min), self.at(bounds.max))
    }

    /// Without the points that are too close to the last to give the line a direction.
    pub(crate) fn thinned(&self, points: impl IntoIterator<Item = Vector>) -> Vec<Pos2> {
        let mut points: Vec<_> = points.into_iter().map(|point| self.at(point)).collect();
        points.dedup_by(|next, last| next.distance(*last) < 2.0);
        points
    }

    /// With a dark edge, so that it shows against any sky.
    pub(crate) fn line(&self, points: impl IntoIterator<Item = Vector>, width: f32, colour: Color32) {
        let points = self.thinned(points);
        self.painter.line(points.clone(), Stroke::new(width + 2.0, INK.gamma_multiply_u8(colour.a() / 2)));
        self.painter.line(points, Stroke::new(width, colour));
    }

    pub(crate) fn dashes(&self, points: impl IntoIterator<Item = Vector>, colour: Color32) {
        let points = self.thinned(points);
        // Far along a line that leaves the screen, dashes would be cut by the million.
        let dash = (points.windows(2).map(|two| two[0].distance(two[1])).sum::<f32>() / 2000.0).max(6.0);
        for stroke in
            [Stroke::new(3.6f32, INK.gamma_multiply_u8(colour.a() / 3)), Stroke::new(1.6f32, colour)]
        {
            self.painter.extend(Shape::dashed_line(&points, stroke, dash, dash * 0.8));
        }
    }

    pub(crate) fn outline(&self, bounds: Bounds, width: f32, colour: Color32) {
        self.painter.rect_stroke(
            self.rect(bounds),
            0.0,
            Stroke::new(width, colour),
            egui::StrokeKind::Middle,
        );
    }

    pub(crate) fn dot(&self, point: Vector, radius: f32, colour: Color32) {
        self.painter.circle(self.at(point), radius, colour, Stroke::new(1.5f32, INK));
    }

    pub(crate) fn arrow(&self, from: Vector, to: Vector, colour: Color32) {
        let back = (from - to).clamp_length_max(f64::from(8.0 / self.scale()));
        self.line([from, to], 2.0, colour);
        self.line([to + back + back.perp() * 0.6, to, to + back - back.perp() * 0.6], 2.0, colour);
    }

    /// Words on a dark tag, above `point` and any tag that is in the way.
    pub(crate) fn label(&self, point: Vector, text: &str, colour: Color32) {
        let words = self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(12.0), colour);
        let mut place = Align2::CENTER_BOTTOM.anchor_size(self.at(point) - vec2(0.0, 10.0), words.size());
        let room = self.painter.clip_rect().shrink(8.0);
        if room.contains(self.at(point)) {
            place = place.translate(vec2(
                (room.left() - place.left()).max(0.0) + (room.right() - place.right()).min(0.0),
                0.0,
            ));
        }
        let mut labels = self.labels.borrow_mut();
        while let Some((other, _)) =
            labels.iter().find(|(other, _)| other.expand2(vec2(12.0, 5.0)).intersects(place))
        {
            place = place.translate(vec2(0.0, other.top() - 7.0 - place.bottom()));
        }
        labels.push((place, words));
    }
}

impl Drop for Pen {
    fn drop(&mut self) {
        for (place, words) in self.labels.take() {
            self.painter.rect_filled(place.expand2(vec2(6.0, 3.0)), 6.0, INK.gamma_multiply(0.85));
            self.painter.galley(place.min, words, CREAM);
        }
    }
}
