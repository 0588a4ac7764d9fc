//! Pictures as SVG: a route or a playtest over its level, and a tuning's arcs and curves.

mod chart;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod playtest;
mod plot;
mod route;
mod tuning;

use std::fmt::Display;

pub(crate) use route::route;
pub(crate) use tuning::tuning;

use crate::file::printable;
use crate::math::{Vector, vector};

const INK: &str = "#26304a";
const PAPER: &str = "#fbf8f1";
/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
const COLOURS: [&str; 8] =
    ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#7a4fd0", "#000000"];
const FONT_SIZE: f64 = 13.0;

/// In pixels, with y down.
struct Picture {
    size: Vector,
    text: String,
}

impl Picture {
    fn new(size: Vector) -> Self {
        let width = size.x.ceil();
        let height = size.y.ceil();
        let text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"sans-serif\" font-size=\"{FONT_SIZE}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n"
        );
        Self { size: size.ceil(), text }
    }

    /// One above another.
    fn stack(pictures: Vec<Self>) -> Self {
        let sizes = pictures.iter().map(|picture| picture.size);
        let mut all =
            Self::new(sizes.fold(Vector::ZERO, |all, size| vector(all.x.max(size.x), all.y + size.y)));
        let mut top = 0.0;
        for picture in pictures {
            let height = picture.size.y;
            all.add(format_args!("<g transform=\"translate(0 {top})\">\n{}</g>", picture.finish()));
            top += height;
        }
        all
    }

    fn add(&mut self, element: impl Display) {
        self.text += &format!("{element}\n");
    }

    fn line(&mut self, points: impl IntoIterator<Item = Vector>, colour: &str, width: f64, more: &str) {
        self.add(format_args!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" {more}/>",
            list(points)
        ));
    }

    fn shape(&mut self, points: impl IntoIterator<Item = Vector>, colour: &str) {
        self.add(format_args!("<polygon points=\"{}\" fill=\"{colour}\"/>", list(points)));
    }

    fn dot(&mut self, at: Vector, radius: f64, fill: &str, rim: &str) {
        self.add(format_args!("<circle cx=\"{:.1}\" cy=\"{:.1}\" r=\"{radius:.1}\" fill=\"{fill}\" stroke=\"{rim}\" stroke-width=\"2\"/>", at.x, at.y));
    }

    /// Whatever `words` holds, it stays text.
    fn text(&mut self, at: Vector, words: &str, more: &str) {
        let words = printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.add(format_args!(
            "<text x=\"{:.1}\" y=\"{:.1}\" fill=\"{INK}\" {more}>{words}</text>",
            at.x, at.y
        ));
    }

    /// One entry of a legend. Returns its width.
    fn key(&mut self, at: Vector, name: &str, colour: &str, more: &str) -> f64 {
        self.line([at - Vector::Y * 4.0, at + Vector::new(20.0, -4.0)], colour, 3.0, more);
        self.text(at + Vector::X * 26.0, name, "");
        40.0 + name.len() as f64 * FONT_SIZE * 0.56
    }

    fn finish(self) -> String {
        self.text + "</svg>\n"
    }
}

fn list(points: impl IntoIterator<Item = Vector>) -> String {
    points.into_iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}
