//! A curve whose points can be dragged, added and removed, and which never leaves its declared shape.

use egui::emath::RectTransform;
use egui::{Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};
use toml::Value;

use crate::config::Curve;
use crate::shell::gui::style::{ACCENT, CREAM, FINGERTIP, INK, RAISED, is_for_fingers};
use crate::shell::gui::widgets::note;

const HEIGHT: f32 = 84.0;
/// How near a point the pointer takes hold of it.
const GRIP: f32 = 12.0;
/// Points land on multiples of one over this.
const STEPS: f64 = 100.0;
const HELP: &str = "Drag a point. Click to add one, right-click to remove one.";
const FINGER_HELP: &str = "Drag a point. Tap to add one, or to remove one.";

type Point = [f64; 2];

/// As in [`Kind::Curve`](crate::file::Kind::Curve).
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) from_x: f64,
    pub(super) ends: Option<(f64, f64)>,
}

impl Shape {
    pub(super) fn edit(self, ui: &mut Ui, value: &mut Value) {
        let Ok(mut points) = value.clone().try_into::<Vec<Point>>() else { return };
        let is_for_fingers = is_for_fingers(ui.style());
        let (grip, height) = if is_for_fingers { (FINGERTIP / 2.0, HEIGHT * 1.5) } else { (GRIP, HEIGHT) };
        let (frame, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
        let is_removing = if is_for_fingers { response.clicked() } else { response.secondary_clicked() };
        let lowest = if self.ends.is_some() { 0.0 } else { -1.0 };
        let plot = RectTransform::from_to(
            Rect::from_min_max(pos2(self.from_x as f32, 1.0), pos2(1.0, lowest)),
            frame.shrink(grip * 0.75),
        );
        let on_screen = |[x, y]: Point| plot * pos2(x as f32, y as f32);
        let on_plot = |at: Pos2| {
            [(plot.inverse() * at).x, (plot.inverse() * at).y]
                .map(|part| (f64::from(part) * STEPS).round() / STEPS)
        };
        let nearest = |points: &[Point], to: Pos2| {
            let distances = points.iter().map(|&point| on_screen(point).distance(to)).enumerate();
            distances.filter(|near| near.1 < grip).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
        };

        let mut held = response.hover_pos().and_then(|pointer| nearest(&points, pointer));
        if let Some(pointer) = response.interact_pointer_pos() {
            if response.drag_started() {
                let grabbed =
                    nearest(&points, ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer));
                ui.data_mut(|data| data.insert_temp(response.id, grabbed));
            }
            if response.dragged() {
                held = ui.data(|data| data.get_temp(response.id)).flatten();
            }
            match held.filter(|&at| at < points.len()) {
                Some(at) if response.dragged() => points[at] = self.allowed(&points, at, on_plot(pointer)),
                Some(at) if is_removing && (1..points.len() - 1).contains(&at) => {
                    points.remove(at);
                }
                None if response.clicked() => self.add(&mut points, on_plot(pointer)),
                _ => {}
            }
            *value = points.iter().map(|point| point.to_vec()).collect::<Vec<_>>().into();
        }

        let painter = ui.painter();
        let curve = Curve::from(points.clone());
        painter.rect_filled(frame, 6.0, INK);
        for axis in [[[self.from_x, 0.0], [1.0, 0.0]], [[0.0, lowest.into()], [0.0, 1.0]]] {
            painter.line_segment(axis.map(on_screen), Stroke::new(1.0f32, RAISED));
        }
        let samples = (0..=60).map(|step| crate::math::lerp(self.from_x, 1.0, f64::from(step) / 60.0));
        painter.line(samples.map(|x| on_screen([x, curve.at(x)])).collect(), Stroke::new(2.0f32, ACCENT));
        for (at, &point) in points.iter().enumerate() {
            painter.circle(
                on_screen(point),
                if held == Some(at) { 6.0 } else { 4.5 },
                CREAM,
                Stroke::new(1.5f32, INK),
            );
        }
        let help = held.and_then(|at| points.get(at)).map_or(HELP.to_owned(), |point| format!("{point:?}"));
        if is_for_fingers {
            note(ui, FINGER_HELP);
        } else {
            response.on_hover_text(help);
        }
    }

    /// The nearest that point `at` may come to `wanted`.
    fn allowed(self, points: &[Point], at: usize, [x, y]: Point) -> Point {
        let Some((before, after)) = points.get(at.wrapping_sub(1)).zip(points.get(at + 1)) else {
            return [points[at][0], if self.ends.is_some() { points[at][1] } else { y.clamp(-1.0, 1.0) }];
        };
        let first = ((before[0] * STEPS).round() + 1.0) / STEPS;
        let last = ((after[0] * STEPS).round() - 1.0) / STEPS;
        let (low, high) = if self.ends.is_some() {
            (before[1].min(after[1]), before[1].max(after[1]))
        } else {
            (-1.0, 1.0)
        };
        [if first <= last { x.clamp(first, last) } else { points[at][0] }, y.clamp(low, high)]
    }

    fn add(self, points: &mut Vec<Point>, point: Point) {
        if let Some(before) = points.windows(2).position(|two| two[0][0] < point[0] && point[0] < two[1][0]) {
            points.insert(before + 1, point);
            points[before + 1] = self.allowed(points, before + 1, point);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RISING: Shape = Shape { from_x: 0.0, ends: Some((0.0, 1.0)) };
    const FREE: Shape = Shape { from_x: 0.0, ends: None };
    const POINTS: [Point; 4] = [[0.0, 0.0], [0.3, 0.4], [0.6, 0.7], [1.0, 1.0]];

    #[test]
    fn a_point_stops_short_of_its_neighbours() {
        assert_eq!(RISING.allowed(&POINTS, 1, [0.9, 0.9]), [0.59, 0.7]);
        assert_eq!(FREE.allowed(&POINTS, 1, [-2.0, -2.0]), [0.01, -1.0]);
    }

    #[test]
    fn an_end_moves_only_up_and_down_and_only_where_it_is_free() {
        assert_eq!(RISING.allowed(&POINTS, 3, [0.8, 0.5]), [1.0, 1.0]);
        assert_eq!(FREE.allowed(&POINTS, 0, [0.2, 0.5]), [0.0, 0.5]);
    }
}
