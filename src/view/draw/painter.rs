//! Hands a canvas to the GPU, one draw call to a batch.

use macroquad::color::WHITE;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::{Vec2, Vec3, vec2};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::window::{gl_set_drawcall_buffer_capacity, screen_dpi_scale, screen_height, screen_width};

use super::canvas::{BATCH_INDICES, BATCH_VERTICES, Canvas};
use super::textures::Textures;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec4 color0;
varying mediump vec4 colour;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    colour = color0 / 255.0;
}";

/// A dither of one step hides the bands in a dark sky.
const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
varying mediump vec4 colour;
void main() {
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5) / 255.0;
    gl_FragColor = vec4(colour.rgb + dither, colour.a);
}";

pub(crate) struct Painter {
    material: Material,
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
        let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
            .expect("any OpenGL that opens a window compiles the two built-in shaders");
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self { material, textures: Textures::new(pipeline_params), mesh }
    }

    /// Empties `canvas` and sizes it to the window.
    pub(crate) fn begin(&self, canvas: &mut Canvas) {
        canvas.reset(vec2(screen_width(), screen_height()).max(Vec2::ONE), screen_dpi_scale());
    }

    /// Queues `canvas` for the GPU.
    pub(crate) fn present(&mut self, canvas: &Canvas) {
        let pixel = canvas.pixel();
        let blank = Vertex::new2(Vec3::ZERO, Vec2::ZERO, WHITE);
        let mesh = &mut self.mesh;
        self.textures.tidy();
        for batch in canvas.batches() {
            mesh.vertices.clear();
            mesh.vertices.extend(batch.points.iter().map(|point| Vertex {
                position: (point.at + point.fringe * pixel).extend(0.0),
                color: point.colour,
                ..blank
            }));
            mesh.indices.clone_from(&batch.indices);
            match &batch.sampling {
                Some(sampling) => {
                    for vertex in &mut mesh.vertices {
                        vertex.uv = sampling.to_picture.transform_point2(vertex.position.truncate());
                    }
                    mesh.texture = Some(self.textures.begin(sampling, pixel));
                }
                None => gl_use_material(&self.material),
            }
            draw_mesh(mesh);
            mesh.texture = None;
        }
        gl_use_default_material();
    }
}
