//! Which part of the level is in view.

use macroquad::math::{Rect, Vec2, vec2};

use crate::level::Map;
use crate::math::{Bounds, Vector};
use crate::view::{Framing, Viewport};

/// The least and most tiles from the top of the window to its bottom.
const HEIGHTS: (f32, f32) = (6.0, 300.0);
/// The most tiles that are shown when a level is opened.
const FIRST_VIEW: Vector = Vector::new(64.0, 36.0);
const ZOOM_PER_NOTCH: f32 = 1.2;

/// What the camera keeps in a window that changes size, until the designer moves it.
#[derive(Clone, Copy)]
enum Subject {
    /// As much round the start as is large enough to paint on.
    Start,
    WholeLevel,
}

pub(super) struct Camera {
    pub(super) viewport: Viewport,
    subject: Option<Subject>,
    /// The part of the window between the palette and the bars, in window points.
    clear: Rect,
}

impl Default for Camera {
    fn default() -> Self {
        let viewport =
            Viewport { framing: Framing { centre: Vec2::ZERO, height: HEIGHTS.0 }, screen: Vec2::ONE };
        Self { viewport, subject: Some(Subject::Start), clear: Rect::new(0.0, 0.0, 1.0, 1.0) }
    }
}

impl Camera {
    pub(super) fn set_window(&mut self, screen: Vec2, clear: Rect) {
        self.viewport.screen = screen;
        self.clear = clear;
    }

    pub(super) fn follow_subject(&mut self, map: &Map) {
        let bounds = match self.subject {
            Some(Subject::Start) => round_the_start(map),
            Some(Subject::WholeLevel) => map.region().bounds(),
            None => return,
        };
        let inner = Framing::showing(bounds.grown(Vector::splat(1.5)), self.clear.size().max(Vec2::ONE));
        let height = inner.height * self.viewport.screen.y / self.clear.h.max(1.0);
        self.viewport.framing.height = height.clamp(HEIGHTS.0, HEIGHTS.1);
        self.keep(bounds.centre(), self.clear.center());
    }

    pub(super) fn fit(&mut self) {
        self.subject = Some(Subject::WholeLevel);
    }

    pub(super) fn hold_still(&mut self) {
        self.subject = None;
    }

    /// Drags the level `by` window points.
    pub(super) fn pan(&mut self, by: Vec2) {
        self.subject.take_if(|_| by != Vec2::ZERO);
        self.viewport.framing.centre -= by * vec2(1.0, -1.0) / self.viewport.scale();
    }

    /// Closer by `notches` of the wheel, with what is under the window point `about` staying there.
    pub(super) fn zoom(&mut self, notches: f32, about: Option<Vec2>) {
        let about = about.unwrap_or(self.clear.center());
        let fixed = self.viewport.to_world(about);
        let height = self.viewport.framing.height / ZOOM_PER_NOTCH.powf(notches);
        self.viewport.framing.height = height.clamp(HEIGHTS.0, HEIGHTS.1);
        self.keep(fixed, about);
        self.hold_still();
    }

    pub(super) fn look_at(&mut self, point: Vector) {
        self.keep(point, self.clear.center());
        self.hold_still();
    }

    /// Goes to `point`, unless it is well within view.
    pub(super) fn reveal(&mut self, point: Vector) {
        let view = self.clear_view();
        if !view.grown(-view.size() / 5.0).holds(point) {
            self.look_at(point);
        }
    }

    /// The part of the level that the palette and the bars leave in view.
    pub(super) fn clear_view(&self) -> Bounds {
        let corner = self.clear.point();
        Bounds::spanning(self.viewport.to_world(corner), self.viewport.to_world(corner + self.clear.size()))
    }

    fn keep(&mut self, point: Vector, at: Vec2) {
        let offset = (at - self.viewport.screen / 2.0) * vec2(1.0, -1.0) / self.viewport.scale();
        self.viewport.framing.centre = vec2(point.x as f32, point.y as f32) - offset;
    }
}

/// The whole of a small map, or the part of a large one that holds the start.
fn round_the_start(map: &Map) -> Bounds {
    let whole = map.region().bounds().size();
    let size = whole.min(FIRST_VIEW);
    let min = (map.start.corner() - size / 2.0).clamp(Vector::ZERO, whole - size);
    Bounds { min, max: min + size }
}
