//! Lines on labelled axes.

use super::{COLOURS, INK, Picture};
use crate::math::{Bounds, Vector, vector};

const GRID: &str = "#e2ddd0";
const CENTRED: &str = "text-anchor=\"middle\"";
/// Room for the labels: left and top, then right and bottom.
const MARGINS: [Vector; 2] = [vector(62.0, 36.0), vector(18.0, 48.0)];
const KEY_HEIGHT: f64 = 18.0;
const MOST_POINTS: usize = 200;

pub(super) struct Plot {
    pub(super) title: String,
    /// Across, then up.
    pub(super) axes: [&'static str; 2],
    pub(super) lines: Vec<(String, Vec<Vector>)>,
}

impl Plot {
    pub(super) fn draw(&self, picture: &mut Picture, corner: Vector, size: Vector) {
        let legend = self.draw_legend(
            picture,
            corner + MARGINS[0] + Vector::Y * 6.0,
            size.x - MARGINS[0].x - MARGINS[1].x,
        );
        let frame = Bounds { min: corner + MARGINS[0] + Vector::Y * legend, max: corner + size - MARGINS[1] };
        let points = self.lines.iter().flat_map(|line| line.1.iter().copied());
        let data = points.fold(Bounds::spanning(Vector::ZERO, Vector::ZERO), Bounds::including);
        let step = vector(round_step(data.size().x / (size.x / 80.0)), round_step(data.size().y / 5.0));
        let first = (data.min / step + 0.05).floor();
        let last = (data.max / step - 1e-6).ceil().max(first + 1.0);
        let place = |point: Vector| {
            let share = (point / step - first) / (last - first);
            frame.min + vector(share.x, 1.0 - share.y) * frame.size()
        };
        for mark in first.x as i32..=last.x as i32 {
            let x = place(step * f64::from(mark)).x;
            picture.line(
                [vector(x, frame.min.y), vector(x, frame.max.y)],
                if mark == 0 { INK } else { GRID },
                1.0,
                "",
            );
            picture.text(vector(x, frame.max.y + 17.0), &label(mark, step.x), CENTRED);
        }
        for mark in first.y as i32..=last.y as i32 {
            let y = place(step * f64::from(mark)).y;
            picture.line(
                [vector(frame.min.x, y), vector(frame.max.x, y)],
                if mark == 0 { INK } else { GRID },
                1.0,
                "",
            );
            picture.text(vector(frame.min.x - 7.0, y + 4.0), &label(mark, step.y), "text-anchor=\"end\"");
        }
        picture.text(
            corner + vector(MARGINS[0].x, 22.0),
            &self.title,
            "font-weight=\"bold\" font-size=\"15\"",
        );
        picture.text(vector(frame.centre().x, frame.max.y + 37.0), self.axes[0], CENTRED);
        let side = vector(corner.x + 20.0, frame.centre().y);
        picture.text(
            side,
            self.axes[1],
            &format!("{CENTRED} transform=\"rotate(-90 {:.1} {:.1})\"", side.x, side.y),
        );
        // The first lines are the plainest, and the later ones start along them, so the first go on top.
        for (at, (_, points)) in self.lines.iter().enumerate().rev() {
            let thinned = points.iter().step_by(points.len() / MOST_POINTS + 1).chain(points.last());
            picture.line(thinned.copied().map(place), COLOURS[at % COLOURS.len()], 2.2, "");
        }
    }

    /// Returns the height that it took.
    fn draw_legend(&self, picture: &mut Picture, start: Vector, width: f64) -> f64 {
        let mut offset = Vector::ZERO;
        for (at, (name, _)) in self.lines.iter().enumerate() {
            if offset.x > 0.0 && offset.x + 30.0 + name.len() as f64 * 7.0 > width {
                offset = vector(0.0, offset.y + KEY_HEIGHT);
            }
            offset.x += picture.key(start + offset, name, COLOURS[at % COLOURS.len()], "");
        }
        offset.y + KEY_HEIGHT
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let power = libm::exp10(libm::log10(rough.max(1e-4)).floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= rough).unwrap_or(10.0)
}

fn label(mark: i32, step: f64) -> String {
    ((f64::from(mark) * step * 1e6).round() / 1e6).to_string()
}
