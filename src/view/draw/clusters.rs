//! A kept picture's triangles in small groups, so that those which are out of view need not be copied.

use std::ops::Range;

use macroquad::math::{Affine2, Vec2};

/// The indices of sixteen triangles. Those that were drawn one after another lie close together.
const CLUSTER: usize = 48;

/// Some consecutive indices of a batch, and the points that they use.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub(super) indices: Range<usize>,
    pub(super) points: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Cluster {
    span: Span,
    centre: Vec2,
    half: Vec2,
}

pub(super) fn clusters(indices: &[u16], place_of: &dyn Fn(usize) -> Vec2) -> Vec<Cluster> {
    let cluster = |(number, indices): (usize, &[u16])| {
        let mut points = usize::from(indices[0])..usize::from(indices[0]);
        let mut low = Vec2::INFINITY;
        let mut high = Vec2::NEG_INFINITY;
        for index in indices.iter().copied().map(usize::from) {
            points = points.start.min(index)..points.end.max(index + 1);
            low = low.min(place_of(index));
            high = high.max(place_of(index));
        }
        let span = Span { indices: number * CLUSTER..number * CLUSTER + indices.len(), points };
        Cluster { span, centre: low.midpoint(high), half: (high - low) / 2.0 }
    };
    indices.chunks(CLUSTER).enumerate().map(cluster).collect()
}

/// Visits the longest spans that `transform` may put within `margin` of a frame of this `size`.
pub(super) fn in_view(
    clusters: &[Cluster],
    transform: Affine2,
    (size, margin): (Vec2, f32),
    visit: &mut dyn FnMut(Span),
) {
    let spread = transform.matrix2.abs();
    let mut open: Option<Span> = None;
    for Cluster { span, centre, half } in clusters {
        let from_the_middle = (transform.transform_point2(*centre) - size / 2.0).abs();
        if from_the_middle.cmpgt(size / 2.0 + margin + spread * *half).any() {
            open.take().into_iter().for_each(&mut *visit);
        } else if let Some(Span { indices, points }) = &mut open {
            indices.end = span.indices.end;
            *points = points.start.min(span.points.start)..points.end.max(span.points.end);
        } else {
            open = Some(span.clone());
        }
    }
    open.into_iter().for_each(visit);
}
