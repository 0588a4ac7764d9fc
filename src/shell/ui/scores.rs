//! Times, medals and counts, as the HUD, the results and level select show them.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{MUTED, fitted};
use crate::level::{Medal, Medals};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::view::palette::{BRONZE, CREAM, GOLD, INK, PLATINUM, SILVER};
use crate::view::{Canvas, TextStyle, Tint, icons};

/// `1:02.508`. Thousandths tell any two ticks apart.
pub(crate) fn clock_text(time: Ticks) -> String {
    let millis = (u64::from(time.0) * 1000 + u64::from(TICKS_PER_SECOND / 2)) / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:03}", millis / 60_000, millis / 1000 % 60, millis % 1000)
}

/// Draws the medal with a pip for each rank, or the empty place for one.
pub(crate) fn medal(canvas: &mut Canvas, medal: Option<Medal>, centre: Vec2, size: f32) {
    icons::medal(canvas, centre, size, medal.map_or(INK, metal), medal.map_or(0, |medal| medal as u8 + 1));
}

pub(crate) fn metal(medal: Medal) -> Color {
    match medal {
        Medal::Bronze => BRONZE,
        Medal::Silver => SILVER,
        Medal::Gold => GOLD,
        Medal::Platinum => PLATINUM,
    }
}

/// The times to beat in a row, bright as far as `earned`.
pub(crate) fn medal_times(canvas: &mut Canvas, row: Rect, medals: Option<Medals>, earned: Option<Medal>) {
    let Some(medals) = medals else {
        canvas.text("This level sets no medal times.", row.center(), TextStyle::new(16.0, MUTED).centred());
        return;
    };
    let column = row.w / medals.times().count() as f32;
    for (index, (rank, time)) in medals.times().enumerate() {
        let time = clock_text(Ticks::nearest(time));
        let time = time.trim_end_matches('0').trim_end_matches('.');
        let won = Some(rank) <= earned;
        let style = fitted(TextStyle::new(18.0, if won { CREAM } else { MUTED }), time, column - 38.0);
        let left =
            vec2(row.x + column * (index as f32 + 0.5) - (style.width(time) + 34.0) / 2.0, row.center().y);
        canvas.faded(if won { 1.0 } else { 0.5 }, |canvas| {
            medal(canvas, Some(rank), left + vec2(13.0, -2.0), 30.0)
        });
        canvas.text(time, left + vec2(34.0, 1.0), style);
    }
}

/// A row of figures, each with its name, its value and its share of the width.
pub(crate) fn stats(canvas: &mut Canvas, row: Rect, figures: &[(&str, String, f32)]) {
    let mut x = row.x;
    for (label, value, share) in figures {
        stat(canvas, Rect { x, w: (row.w + 6.0) * share - 6.0, ..row }, label, value);
        x += (row.w + 6.0) * share;
    }
}

fn stat(canvas: &mut Canvas, tile: Rect, label: &str, value: &str) {
    canvas.rounded(tile, 12.0, CREAM.faded(0.07));
    let style = fitted(TextStyle::new(25.0, CREAM).centred(), value, tile.w - 14.0);
    canvas.text(value, tile.center() - vec2(0.0, 10.0), style);
    canvas.text(
        label,
        tile.center() + vec2(0.0, 18.0),
        fitted(TextStyle::new(15.0, MUTED).centred(), label, tile.w - 8.0),
    );
}

/// A word on a small badge, with the middle of its left side at `left`. Returns its width.
pub(crate) fn tag(canvas: &mut Canvas, left: Vec2, word: &str, colour: Color) -> f32 {
    let style = TextStyle::new(14.0, INK);
    let width = style.width(word) + 20.0;
    canvas.rounded(Rect::new(left.x, left.y - 11.0, width, 22.0), 11.0, colour);
    canvas.text(word, left + vec2(10.0, 0.0), style);
    width
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_shows_ticks_to_the_nearest_thousandth() {
        assert_eq!(
            [0, 1, 119, 7501].map(|ticks| clock_text(Ticks(ticks))),
            ["0:00.000", "0:00.008", "0:00.992", "1:02.508"]
        );
    }
}
