//! The handles that the editor drags an object by.

use crate::level::WrittenObject;
use crate::math::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handle {
    /// The place under this key, or that entry of its list of places.
    Place(&'static str, usize),
    /// The middle of the span after this point. Dragging it makes a new point.
    Between(&'static str, usize),
    /// One of the kind's own, which sets this key.
    Knob(&'static str),
}

impl WrittenObject {
    pub(crate) fn handles(&self) -> Vec<(Handle, Vector)> {
        let mut handles = Vec::new();
        for key in Self::PLACES {
            let mut places = self.places(key);
            handles.extend(places.iter().enumerate().map(|(at, &place)| (Handle::Place(key, at), place)));
            places.extend(places.first().copied().filter(|_| key == "points"));
            let spans = places.windows(2).enumerate();
            handles.extend(spans.map(|(at, two)| (Handle::Between(key, at), two[0].midpoint(two[1]))));
        }
        let knobs = self.read().map(|object| object.knobs()).unwrap_or_default();
        handles.extend(knobs.into_iter().map(|(key, at)| (Handle::Knob(key), at)));
        handles
    }

    /// The same object with `handle` dragged to `to`.
    pub(crate) fn dragged(mut self, handle: Handle, to: Vector) -> Self {
        match handle {
            Handle::Place(key, at) => self.replacing(key, at..at + 1, Some(to)),
            Handle::Between(key, at) => self.replacing(key, at + 1..at + 1, Some(to)),
            Handle::Knob(key) => {
                let value = self.read().and_then(|object| object.knob_value(key, to));
                self.keys.extend(value.map(|value| (key.to_owned(), value)));
                self
            }
        }
    }

    /// The same object without that point of its path or outline.
    pub(crate) fn without(self, handle: Handle) -> Self {
        match handle {
            Handle::Place(key @ ("path" | "points"), at) => self.replacing(key, at..at + 1, None),
            _ => self,
        }
    }

    fn replacing(mut self, key: &str, range: std::ops::Range<usize>, with: Option<Vector>) -> Self {
        let mut places = self.places(key);
        if range.end <= places.len() {
            places.splice(range, with);
            self.set_places(key, &places);
        }
        self
    }
}
