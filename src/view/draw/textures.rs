//! Keeps pictures on the GPU, and fills triangles with them.

use std::sync::{Arc, Weak};

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{UVec2, Vec2, vec2};
use macroquad::miniquad::{PipelineParams, ShaderSource, UniformDesc, UniformType};
use macroquad::texture::{FilterMode, Texture2D};

use super::canvas::Sampling;
use crate::theme::Picture;

/// A picture is halved until fewer of its pixels than this fall on one of the screen's, or it would sparkle.
const MOST_TO_A_PIXEL: f32 = 1.75;

/// Hands `uv` and `colour` on to a fragment shader.
pub(crate) const TEXTURED_VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying mediump vec4 colour;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    uv = texcoord;
    colour = color0 / 255.0;
}";

/// WebGL 1 repeats only sizes that are powers of two, so this finds and mixes the four nearest pixels itself.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying highp vec2 uv;
varying mediump vec4 colour;
uniform sampler2D Texture;
uniform vec2 Size;
uniform vec2 Repeats;
uniform vec2 Sharpness;
vec2 middle(vec2 pixel) {
    vec2 at = (pixel + 0.5) / Size;
    return at - floor(at) * Repeats;
}
void main() {
    vec2 pixel = uv * Size - 0.5;
    vec2 share = clamp((fract(pixel) - 0.5) * Sharpness + 0.5, 0.0, 1.0);
    vec2 a = middle(floor(pixel));
    vec2 b = middle(floor(pixel) + 1.0);
    vec4 above = mix(texture2D(Texture, a), texture2D(Texture, vec2(b.x, a.y)), share.x);
    vec4 below = mix(texture2D(Texture, vec2(a.x, b.y)), texture2D(Texture, b), share.x);
    gl_FragColor = mix(above, below, share.y) * colour;
}";

pub(super) struct Textures {
    pipeline_params: PipelineParams,
    /// Made for the first picture, as most games have none.
    material: Option<Material>,
    kept: Vec<Kept>,
}

struct Kept {
    picture: Weak<Picture>,
    size: UVec2,
    texture: Texture2D,
}

impl Textures {
    pub(super) fn new(pipeline_params: PipelineParams) -> Self {
        Self { pipeline_params, material: None, kept: Vec::new() }
    }

    /// Frees the textures of the pictures that are gone.
    pub(super) fn tidy(&mut self) {
        self.kept.retain(|kept| kept.picture.strong_count() > 0);
    }

    /// Puts the pictures' material in use, and returns the texture to draw with. `pixel` is in points.
    pub(super) fn begin(&mut self, sampling: &Sampling, pixel: f32) -> Texture2D {
        let picture = &sampling.picture;
        let axes = sampling.to_picture.matrix2;
        let share_in_a_pixel = vec2(axes.row(0).length(), axes.row(1).length()) * pixel;
        let size = UVec2::new(
            reduced(picture.width as u32, share_in_a_pixel.x),
            reduced(picture.height as u32, share_in_a_pixel.y),
        );
        let magnified = (size.as_vec2() * share_in_a_pixel).recip().max(Vec2::ONE);
        let material = self.material.get_or_insert_with(|| material(self.pipeline_params));
        gl_use_material(material);
        material.set_uniform("Size", size.as_vec2());
        material.set_uniform("Repeats", Vec2::select(sampling.repeats, Vec2::ONE, Vec2::ZERO));
        material.set_uniform("Sharpness", if sampling.pixelated { magnified } else { Vec2::ONE });
        self.texture(picture, size)
    }

    fn texture(&mut self, picture: &Arc<Picture>, size: UVec2) -> Texture2D {
        let is_wanted = |kept: &&Kept| kept.picture.as_ptr() == Arc::as_ptr(picture) && kept.size == size;
        if let Some(kept) = self.kept.iter().find(is_wanted) {
            return kept.texture.clone();
        }
        let [width, height] = size.to_array().map(|side| side as usize);
        let shrunk = (width * height < picture.width * picture.height).then(|| picture.shrunk(width, height));
        let texture =
            Texture2D::from_rgba8(width as u16, height as u16, shrunk.as_ref().unwrap_or(&picture.rgba));
        texture.set_filter(FilterMode::Nearest);
        self.kept.push(Kept { picture: Arc::downgrade(picture), size, texture: texture.clone() });
        texture
    }
}

/// How many pixels to keep along a side of `pixels`, when one pixel of the screen spans `share` of it.
fn reduced(mut pixels: u32, share: f32) -> u32 {
    while pixels > 1 && pixels as f32 * share >= MOST_TO_A_PIXEL {
        pixels = pixels.div_ceil(2);
    }
    pixels
}

fn material(pipeline_params: PipelineParams) -> Material {
    let uniforms = ["Size", "Repeats", "Sharpness"].map(|name| UniformDesc::new(name, UniformType::Float2));
    let shader = ShaderSource::Glsl { vertex: TEXTURED_VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    load_material(shader, MaterialParams { pipeline_params, uniforms: uniforms.into(), ..Default::default() })
        .expect("any OpenGL that opens a window compiles the built-in shaders")
}
