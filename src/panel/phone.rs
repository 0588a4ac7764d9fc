//! Where the tuning panel stands on a touch screen: in the widest gap between the controls, wherever they are.

use egui::{Rangef, Rect};

use crate::shell::gui::widgets::GAP;

/// A control that was moved to the middle is covered, and the panel stays usable.
const SIDEWAYS_WIDTH: Rangef = Rangef { min: 280.0, max: 350.0 };
const LEAST_HEIGHT: f32 = 260.0;
/// Of the gap on an upright screen. The level is shown in the rest.
const UPRIGHT_SHARE: f32 = 0.6;

pub(super) struct Places {
    pub(super) panel: Rect,
    /// Where the player is framed.
    pub(super) level: Rect,
}

impl Places {
    pub(super) fn among(controls: &[Rect], window: Rect) -> Self {
        if window.width() < window.height() {
            let gap = widest_gap(window.y_range(), controls.iter().map(Rect::y_range));
            let height = (gap.span() * UPRIGHT_SHARE).max(LEAST_HEIGHT);
            let top = gap.min.min(window.bottom() - height);
            let panel = Rect::from_x_y_ranges(window.x_range(), top..=top + height).shrink(GAP / 2.0);
            return Self { panel, level: window.with_min_y(panel.bottom()) };
        }
        let gap = widest_gap(window.x_range(), controls.iter().map(Rect::x_range));
        let width = SIDEWAYS_WIDTH.clamp(gap.span());
        let left = gap.min.min(window.right() - width);
        let panel = Rect::from_x_y_ranges(left..=left + width, window.y_range()).shrink(GAP / 2.0);
        Self { panel, level: window.with_min_x(panel.right()).with_max_y(window.height() * 0.68) }
    }
}

fn widest_gap(whole: Rangef, taken: impl Iterator<Item = Rangef> + Clone) -> Rangef {
    let gap_from = |start: f32| {
        let ends = taken.clone().filter(|span| span.max > start).map(|span| span.min.max(start));
        Rangef::new(start, ends.fold(whole.max, f32::min))
    };
    let gaps = taken.clone().map(|span| gap_from(span.max));
    gaps.fold(gap_from(whole.min), |widest, gap| if gap.span() > widest.span() { gap } else { widest })
}
