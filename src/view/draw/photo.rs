//! Paints a canvas into memory, at any size.

use std::sync::{Arc, Mutex};

use macroquad::camera::{Camera2D, set_camera, set_default_camera};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::gl::glFinish;
use macroquad::texture::{RenderTargetParams, render_target_ex};
use macroquad::window::get_internal_gl;

use super::{Canvas, Painter};

/// A picture is painted in squares of this many pixels, which every GPU can hold.
const SQUARE: usize = 2048;

impl Painter {
    /// The red, green and blue bytes of what `draw` draws, with one pixel to a point, top row first.
    /// Its shapes are painted as they come, so any number of them takes the same memory.
    pub(crate) fn photograph(self, size: Vec2, draw: impl Fn(&mut Canvas)) -> Vec<u8> {
        let width = size.x as usize;
        let height = size.y as usize;
        let across = width.min(SQUARE);
        let down = height.min(SQUARE);
        let target = render_target_ex(
            across as u32,
            down as u32,
            RenderTargetParams { sample_count: 0, depth: false },
        );
        let painter = Arc::new(Mutex::new(self));
        let outlet =
            move |canvas: &Canvas| paint_now(&mut painter.lock().expect("one thread paints"), canvas);
        let mut rgb = vec![0; width * height * 3];
        for (left, top) in
            (0..width).step_by(SQUARE).flat_map(|x| (0..height).step_by(SQUARE).map(move |y| (x, y)))
        {
            let square = Rect::new(left as f32, top as f32, across as f32, down as f32);
            set_camera(&Camera2D {
                render_target: Some(target.clone()),
                ..Camera2D::from_display_rect(square)
            });
            Canvas::stream(size, outlet.clone(), &draw);
            set_default_camera();
            let rgba = target.texture.get_texture_data().bytes;
            for (y, row) in (top..height).zip(rgba.chunks(across * 4).rev()) {
                let line = &mut rgb[(y * width + left) * 3..(y + 1) * width * 3];
                for (to, from) in line.chunks_mut(3).zip(row.chunks(4)) {
                    to.copy_from_slice(&from[..3]);
                }
            }
        }
        rgb
    }
}

/// macroquad and the driver would each queue a copy of every triangle until the frame ends.
fn paint_now(painter: &mut Painter, canvas: &Canvas) {
    painter.present(canvas);
    // SAFETY: the window is open on this thread, and nothing else is borrowing its context.
    unsafe {
        get_internal_gl().flush();
        glFinish();
    }
}
