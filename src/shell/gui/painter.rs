//! Hands egui's meshes to the GPU.

use egui::epaint::{ImageData, ImageDelta, Primitive};
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::{Vec4, vec2, vec3};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{Image, Texture2D};
use macroquad::window::{get_internal_gl, screen_dpi_scale};

use super::Gui;
use crate::view::TEXTURED_VERTEX_SHADER;

/// Whole triangles, and fewer than macroquad drops from one call.
const CORNERS_PER_CALL: usize = 4800;

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying highp vec2 uv;
varying mediump vec4 colour;
uniform sampler2D Texture;
void main() {
    gl_FragColor = colour * texture2D(Texture, uv);
}";

#[derive(Default)]
pub(crate) struct GuiPainter {
    material: Option<Material>,
    /// The glyphs: the only texture that the workbench uses.
    atlas: Option<Texture2D>,
}

impl GuiPainter {
    pub(crate) fn present(&mut self, gui: &mut Gui) {
        for (_, change) in std::mem::take(&mut gui.textures).set {
            self.update_atlas(&change);
        }
        if gui.meshes.is_empty() {
            return;
        }
        gl_use_material(self.material.get_or_insert_with(material));
        let mut mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: self.atlas.clone() };
        for clipped in &gui.meshes {
            let Primitive::Mesh(source) = &clipped.primitive else { continue };
            let clip = (clipped.clip_rect * (gui.zoom * screen_dpi_scale()))
                .intersect(egui::Rect::from_x_y_ranges(0.0..=1e5, 0.0..=1e5));
            let [x, y, width, height] = [clip.min.x, clip.min.y, clip.width(), clip.height()]
                .map(|side| side.round().max(0.0) as i32);
            scissor(Some((x, y, width, height)));
            for corners in source.indices.chunks(CORNERS_PER_CALL) {
                mesh.vertices.clear();
                mesh.vertices.extend(corners.iter().map(|&index| source.vertices[index as usize]).map(
                    |corner| Vertex {
                        position: vec3(corner.pos.x, corner.pos.y, 0.0) * gui.zoom,
                        uv: vec2(corner.uv.x, corner.uv.y),
                        color: corner.color.to_array(),
                        normal: Vec4::ZERO,
                    },
                ));
                mesh.indices = (0..corners.len() as u16).collect();
                draw_mesh(&mesh);
            }
        }
        scissor(None);
        gl_use_default_material();
    }

    fn update_atlas(&mut self, change: &ImageDelta) {
        let ImageData::Font(glyphs) = &change.image else { return };
        let [width, height] = glyphs.size.map(|side| side as u16);
        let image = Image {
            bytes: glyphs.srgba_pixels(Some(0.8)).flat_map(|pixel| pixel.to_array()).collect(),
            width,
            height,
        };
        match (&self.atlas, change.pos) {
            (Some(atlas), Some([x, y])) => {
                atlas.update_part(&image, x as i32, y as i32, width.into(), height.into())
            }
            _ => self.atlas = Some(Texture2D::from_image(&image)),
        }
    }
}

fn material() -> Material {
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let pipeline_params = PipelineParams { color_blend: Some(over), ..Default::default() };
    let shader = ShaderSource::Glsl { vertex: TEXTURED_VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
        .expect("any OpenGL that opens a window compiles the two built-in shaders")
}

fn scissor(pixels: Option<(i32, i32, i32, i32)>) {
    // SAFETY: macroquad has one thread, and the borrow of its state ends with this line.
    unsafe { get_internal_gl() }.quad_gl.scissor(pixels);
}
