//! Hands a canvas to the GPU, one draw call to a batch.

use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::window::{gl_set_drawcall_buffer_capacity, screen_dpi_scale, screen_height, screen_width};

use super::canvas::{BATCH_INDICES, BATCH_VERTICES, Canvas, Point, Shading};
use super::edges::COVERAGE;
use super::textures::Textures;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying highp vec4 colour;
varying highp vec4 outside;
varying highp float reach;
varying highp float grain;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    colour = color0 / 255.0;
    outside = normal;
    reach = texcoord.x;
    grain = texcoord.y;
}";

/// Half a step either way. In software, a division or a second step after `fract` would slow every pixel.
const DITHERED: &str = "vec4(fract(grain) * (1.0 / 255.0) + (colour.rgb - 0.5 / 255.0), 1.0)";
/// Steps of the dither to a pixel. In software, `gl_FragCoord` would double a sky's cost.
const GRAIN: Vec2 = vec2(0.75488, 0.56984);

pub(crate) struct Painter {
    soft: Material,
    hard: Material,
    solid: Material,
    textures: Textures,
    /// Only room to work in.
    mesh: Mesh,
}

impl Painter {
    /// Needs the window to be open. Make one, before anything is drawn.
    pub(crate) fn new() -> Self {
        // macroquad drops whatever does not fit under these.
        gl_set_drawcall_buffer_capacity(BATCH_VERTICES + 1, BATCH_INDICES + 1);
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let blended = PipelineParams { color_blend: Some(over), ..Default::default() };
        Self {
            soft: material(COVERAGE, "colour * coverage()", blended),
            hard: material("", "colour", blended),
            solid: material("", DITHERED, PipelineParams::default()),
            textures: Textures::new(blended),
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
        }
    }

    /// Empties `canvas` and sizes it to the window.
    pub(crate) fn begin(&self, canvas: &mut Canvas) {
        canvas.reset(vec2(screen_width(), screen_height()).max(Vec2::ONE), screen_dpi_scale());
    }

    /// Queues `canvas` for the GPU.
    pub(crate) fn present(&mut self, canvas: &Canvas) {
        let pixel = canvas.pixel();
        let mesh = &mut self.mesh;
        self.textures.tidy();
        for batch in canvas.batches() {
            mesh.vertices.clear();
            mesh.vertices.extend(batch.points.iter().map(|point| vertex(point, pixel)));
            mesh.indices.clone_from(&batch.indices);
            match &batch.shading {
                Shading::Picture(sampling) => {
                    for vertex in &mut mesh.vertices {
                        vertex.uv = sampling.to_picture.transform_point2(vertex.position.truncate());
                    }
                    mesh.texture = Some(self.textures.begin(sampling, pixel));
                }
                Shading::Soft => gl_use_material(&self.soft),
                Shading::Hard => gl_use_material(&self.hard),
                Shading::Solid => gl_use_material(&self.solid),
            }
            draw_mesh(mesh);
            mesh.texture = None;
        }
        gl_use_default_material();
    }
}

fn vertex(point: &Point, pixel: f32) -> Vertex {
    let (outside, reach) = point.edges.in_pixels(pixel);
    let position = (point.at + point.fringe * pixel).extend(0.0);
    Vertex { position, uv: vec2(reach, point.at.dot(GRAIN) / pixel), color: point.colour, normal: outside }
}

/// Paints each pixel with the expression `colour`.
fn material(declarations: &str, colour: &str, pipeline_params: PipelineParams) -> Material {
    let fragment = &format!(
        "#version 100
precision highp float;
varying vec4 colour;
varying float grain;{declarations}
void main() {{ gl_FragColor = {colour}; }}"
    );
    let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment };
    load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
        .expect("any OpenGL that opens a window compiles the built-in shaders")
}
