//! A list of coloured triangles, cut into batches that each fit one draw call.

use std::fmt;
use std::sync::{Arc, OnceLock};

use macroquad::color::Color;
use macroquad::math::{Affine2, BVec2, Mat2, Rect, Vec2, vec2};

use super::clusters::{self, Cluster, Span, clusters};
use super::detail::Detail;
use super::edges::Edges;
use super::menu_colours::MenuColours;
use super::paint::{Paint, Premultiplied, premultiplied};
use crate::math::invariant;
use crate::theme::{Picture, Theme};

pub(super) const BATCH_VERTICES: usize = 32_000;
pub(super) const BATCH_INDICES: usize = 128_000;
/// In device pixels: further than any point's fringe reaches.
const WIDEST_FRINGE: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub(super) at: Vec2,
    /// A further offset in device pixels. It leaves room for an edge to fade over one pixel at any zoom.
    pub(super) fringe: Vec2,
    pub(super) colour: Premultiplied,
    pub(super) edges: Edges,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Batch {
    pub(super) points: Vec<Point>,
    pub(super) indices: Vec<u16>,
    pub(super) shading: Shading,
    /// Worked out when it is first stamped onto a frame.
    clusters: OnceLock<Vec<Cluster>>,
}

/// How a batch's pixels are worked out. Drawn in software, the simpler ways cost about half as much.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::view) enum Shading {
    /// With soft edges, over what is beneath.
    #[default]
    Soft,
    /// With hard edges, over what is beneath.
    Hard,
    /// With hard edges, in place of what is beneath. A dither of one step hides the bands in a dark sky.
    Solid,
    /// The picture fills the triangles, and their colours tint it.
    Picture(Sampling),
}

/// How a theme's picture lies on a canvas. Where it does not repeat, its outermost pixels go on for ever.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::view) struct Sampling {
    pub(in crate::view) picture: Arc<Picture>,
    /// From a place on the canvas to one in the picture, whose top left is (0, 0) and bottom right (1, 1).
    pub(in crate::view) to_picture: Affine2,
    pub(in crate::view) repeats: BVec2,
    pub(in crate::view) pixelated: bool,
}

#[derive(Clone)]
struct Outlet(Arc<dyn Fn(&Canvas) + Send + Sync>);

impl fmt::Debug for Outlet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Outlet")
    }
}

/// Shapes in the order they were drawn: a whole frame, or a picture kept to be stamped onto frames.
#[derive(Clone, Debug)]
pub(crate) struct Canvas {
    /// Those past `used` are empty, and kept for their memory.
    batches: Vec<Batch>,
    used: usize,
    size: Vec2,
    density: f32,
    pen: Pen,
    /// Those of the world on show. None is the default theme's.
    menu_colours: Option<MenuColours>,
    /// That of the next shapes.
    shading: Shading,
    pub(crate) detail: Detail,
    /// If there is one, each batch goes to it when full, and is not kept.
    outlet: Option<Outlet>,
    /// All the text that has been drawn, run together.
    pub(super) written: String,
}

/// How the next shapes are placed.
#[derive(Clone, Copy, Debug)]
struct Pen {
    transform: Affine2,
    /// The transform without its scale.
    turn: Mat2,
    scale: f32,
    opacity: f32,
}

impl Pen {
    const PLAIN: Self = Self { transform: Affine2::IDENTITY, turn: Mat2::IDENTITY, scale: 1.0, opacity: 1.0 };

    /// Not inlined, as it would be copied for each of the many things that are drawn in a place of their own.
    #[inline(never)]
    fn transformed(&self, transform: Affine2) -> Self {
        let transform = self.transform * transform;
        let Mat2 { x_axis, y_axis } = transform.matrix2;
        let turn = Mat2::from_cols(x_axis.normalize_or_zero(), y_axis.normalize_or_zero());
        let scale = transform.matrix2.determinant().abs().sqrt();
        Self { transform, turn, scale, ..*self }
    }
}

impl Canvas {
    /// A frame of `size` points, y down, with `density` device pixels to a point.
    pub(crate) fn new(size: Vec2, density: f32) -> Self {
        Self {
            batches: Vec::new(),
            used: 0,
            size,
            density,
            pen: Pen::PLAIN,
            menu_colours: None,
            shading: Shading::Soft,
            detail: Detail::High,
            outlet: None,
            written: String::new(),
        }
    }

    /// Runs `draw` on a frame that holds one batch at a time, and shows each to `outlet` in turn.
    pub(super) fn stream(
        size: Vec2,
        outlet: impl Fn(&Canvas) + Send + Sync + 'static,
        draw: impl FnOnce(&mut Self),
    ) {
        let outlet = Arc::new(outlet);
        let mut canvas = Self { outlet: Some(Outlet(outlet.clone())), ..Self::new(size, 1.0) };
        draw(&mut canvas);
        outlet(&canvas);
    }

    /// A picture to [`stamp`](Self::stamp), with curves fine enough for about `density` pixels to a unit.
    pub(crate) fn picture(density: f32) -> Self {
        Self::new(Vec2::ZERO, density)
    }

    /// Starts the next frame, keeping the memory.
    pub(crate) fn reset(&mut self, size: Vec2, density: f32) {
        self.clear();
        self.written.clear();
        self.size = size;
        self.density = density;
        self.pen = Pen::PLAIN;
    }

    fn clear(&mut self) {
        for batch in &mut self.batches {
            batch.points.clear();
            batch.indices.clear();
            batch.shading = Shading::Soft;
        }
        self.used = 0;
    }

    /// The memory that its shapes take.
    pub(crate) fn bytes(&self) -> usize {
        let bytes = |batch: &Batch| {
            batch.points.capacity() * size_of::<Point>() + batch.indices.capacity() * size_of::<u16>()
        };
        self.batches.iter().map(bytes).sum()
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.size
    }

    /// Every menu that is drawn from here on takes its colours from `theme`.
    pub(crate) fn dress_menus(&mut self, theme: &Theme) {
        self.menu_colours = Some(MenuColours::of(theme));
    }

    pub(crate) fn menu_colours(&self) -> MenuColours {
        self.menu_colours.unwrap_or_else(|| MenuColours::of(&Theme::default()))
    }

    /// Device pixels to one unit of whatever is drawn next.
    pub(crate) fn density(&self) -> f32 {
        self.density * self.pen.scale
    }

    /// The size of a device pixel in the points that shapes are stored in, whatever is being drawn.
    pub(super) fn pixel(&self) -> f32 {
        self.density.recip()
    }

    /// Runs `draw` with its shapes moved, turned or scaled by `transform`.
    pub(crate) fn transformed<T>(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.with_pen(self.pen.transformed(transform), draw)
    }

    /// Runs `draw` with its origin at `at` and its unit `scale` long.
    pub(crate) fn placed<T>(&mut self, at: Vec2, scale: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.transformed(Affine2::from_mat2_translation(Mat2::from_diagonal(Vec2::splat(scale)), at), draw)
    }

    /// Runs `draw` with each of its shapes made see-through.
    pub(crate) fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.with_pen(Pen { opacity: self.pen.opacity * opacity.clamp(0.0, 1.0), ..self.pen }, draw)
    }

    fn with_pen<T>(&mut self, pen: Pen, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.pen, pen);
        let result = draw(self);
        self.pen = outer;
        result
    }

    /// Fills `area` with a theme's picture, with its colours multiplied by `tint`.
    pub(in crate::view) fn show_picture(&mut self, sampling: &Sampling, area: Rect, tint: Color) {
        self.shaded(&Shading::Picture(sampling.clone()), |canvas| {
            let Some(mut shape) = canvas.shape(4, 6) else { return };
            for corner in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)] {
                shape.point(area.point() + corner * area.size(), Vec2::ZERO, tint);
            }
            shape.quad([0, 1, 2, 3]);
        });
    }

    /// Runs `draw` in a batch of its own, so it is for large areas. A picture is placed as the shapes are.
    pub(in crate::view) fn shaded(&mut self, shading: &Shading, draw: impl FnOnce(&mut Self)) {
        let shading = match shading {
            Shading::Picture(sampling) => Shading::Picture(Sampling {
                to_picture: sampling.to_picture * self.pen.transform.inverse(),
                ..sampling.clone()
            }),
            Shading::Solid if self.pen.opacity < 1.0 => Shading::Hard,
            _ => shading.clone(),
        };
        let outer = std::mem::replace(&mut self.shading, shading);
        draw(self);
        self.shading = outer;
    }

    /// Copies a kept picture here.
    pub(crate) fn stamp(&mut self, picture: &Canvas) {
        self.stamp_tinted(picture, Color::new(1.0, 1.0, 1.0, 1.0));
    }

    /// Copies a kept picture here, with its colours multiplied by `tint`.
    pub(crate) fn stamp_tinted(&mut self, picture: &Canvas, tint: Color) {
        let tint = self.ink(tint);
        self.stamp_with(picture, |_| tint);
    }

    /// Copies a kept picture here, with each colour multiplied by that of `light` at its place in the picture.
    pub(crate) fn stamp_lit(&mut self, picture: &Canvas, light: Paint) {
        let opacity = self.pen.opacity;
        self.stamp_with(picture, |at| premultiplied(light.at(at), opacity));
    }

    /// A frame is given only what may be in view.
    fn stamp_with(&mut self, picture: &Canvas, tint: impl Fn(Vec2) -> Premultiplied) {
        let pen = self.pen;
        let frame = (self.size, WIDEST_FRINGE * self.pixel());
        let is_a_picture = self.size == Vec2::ZERO;
        let tinted = |colour: Premultiplied, tint: Premultiplied| match tint {
            [255, 255, 255, 255] => colour,
            _ => std::array::from_fn(|i| (u16::from(colour[i]) * u16::from(tint[i]) / 255) as u8),
        };
        for source in picture.batches() {
            invariant!(
                !matches!(source.shading, Shading::Picture(_)),
                "only a frame shows a theme's pictures"
            );
            let copy: &mut dyn FnMut(Span) = &mut |Span { indices, points }| {
                let batch = self.batch_with_room(points.len(), indices.len());
                let shift = (batch.points.len() as u16).wrapping_sub(points.start as u16);
                batch.indices.extend(source.indices[indices].iter().map(|index| index.wrapping_add(shift)));
                batch.points.extend(source.points[points].iter().map(|point| Point {
                    at: pen.transform.transform_point2(point.at),
                    fringe: pen.turn * point.fringe,
                    colour: tinted(point.colour, tint(point.at)),
                    edges: point.edges.scaled(pen.scale),
                }));
            };
            if is_a_picture {
                copy(Span { indices: 0..source.indices.len(), points: 0..source.points.len() });
            } else {
                let all =
                    source.clusters.get_or_init(|| clusters(&source.indices, &|at| source.points[at].at));
                clusters::in_view(all, pen.transform, frame, copy);
            }
        }
    }

    pub(super) fn batches(&self) -> &[Batch] {
        &self.batches[..self.used]
    }

    pub(super) fn ink(&self, colour: Color) -> Premultiplied {
        premultiplied(colour, self.pen.opacity)
    }

    /// Opens a shape of at most so many points and indices. None if no draw call could hold it.
    pub(super) fn shape(&mut self, points: usize, indices: usize) -> Option<Shape<'_>> {
        if points > BATCH_VERTICES || indices > BATCH_INDICES {
            return None;
        }
        let pen = self.pen;
        let batch = self.batch_with_room(points, indices);
        Some(Shape { first: batch.points.len(), batch, pen })
    }

    fn batch_with_room(&mut self, points: usize, indices: usize) -> &mut Batch {
        let fits = self.batches().last().is_some_and(|batch| {
            batch.points.len() + points <= BATCH_VERTICES
                && batch.indices.len() + indices <= BATCH_INDICES
                && batch.shading == self.shading
        });
        if !fits {
            if let Some(Outlet(outlet)) = self.outlet.as_ref().filter(|_| self.used > 0) {
                outlet(self);
                self.clear();
            }
            self.used += 1;
            if self.batches.len() < self.used {
                self.batches.push(Batch::default());
            }
            self.batches[self.used - 1].shading.clone_from(&self.shading);
        }
        let batch = &mut self.batches[self.used - 1];
        batch.clusters.take();
        batch
    }
}

/// One shape being added. Its points are numbered from zero.
pub(super) struct Shape<'a> {
    batch: &'a mut Batch,
    first: usize,
    pen: Pen,
}

impl Shape<'_> {
    pub(super) fn point(&mut self, at: Vec2, fringe: Vec2, colour: Color) {
        self.edged_point(at, fringe, colour, Edges::NONE);
    }

    pub(super) fn edged_point(&mut self, at: Vec2, fringe: Vec2, colour: Color, edges: Edges) {
        self.inked_point(at, fringe, premultiplied(colour, self.pen.opacity), edges);
    }

    pub(super) fn inked_point(&mut self, at: Vec2, fringe: Vec2, colour: Premultiplied, edges: Edges) {
        let at = self.pen.transform.transform_point2(at);
        let fringe = self.pen.turn * fringe;
        self.batch.points.push(Point { at, fringe, colour, edges: edges.scaled(self.pen.scale) });
    }

    pub(super) fn triangle(&mut self, corners: [usize; 3]) {
        self.batch.indices.extend(corners.map(|corner| (self.first + corner) as u16));
    }

    /// Fills the convex polygon that its first `count` points make.
    pub(super) fn fan(&mut self, count: usize) {
        (2..count).for_each(|last| self.triangle([0, last - 1, last]));
    }

    pub(super) fn quad(&mut self, [a, b, c, d]: [usize; 4]) {
        self.triangle([a, b, c]);
        self.triangle([a, c, d]);
    }
}

#[cfg(test)]
impl Canvas {
    pub(crate) fn draw_calls(&self) -> usize {
        self.used
    }

    /// Each triangle's corners as the GPU would get them, with their opacities.
    pub(crate) fn triangles(&self) -> impl Iterator<Item = [(Vec2, f32); 3]> {
        self.batches().iter().flat_map(move |batch| {
            batch.indices.as_chunks::<3>().0.iter().map(move |corners| {
                corners.map(|index| {
                    let point = batch.points[usize::from(index)];
                    (point.at + point.fringe * self.pixel(), f32::from(point.colour[3]) / 255.0)
                })
            })
        })
    }
}
