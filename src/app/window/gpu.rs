//! Drawing the cells and the interface with macroquad.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, Color32, ImageData, TextureId, TexturesDelta};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, TextureFormat, TextureParams};
use macroquad::prelude::*;

use super::scale::pixels_per_point;
use crate::app::tab::PictureLayer;
use crate::render::Picture;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec2 uv;
varying vec4 colour;
varying vec4 texels;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    uv = texcoord;
    colour = color0 / 255.0;
    texels = normal;
}";

const INTERFACE_SHADER: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 colour;
uniform sampler2D Texture;
void main() {
    gl_FragColor = colour * texture2D(Texture, uv);
}";

/// `uv` is in texels, and `texels` holds the texture's size, a texel's side in pixels, and the share
/// that the texture's own colours have. Two texels blend only in the one pixel where they meet, so cells
/// are sharp and even at any scale.
const CELL_SHADER: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 colour;
varying vec4 texels;
uniform sampler2D Texture;
void main() {
    vec2 seam = floor(uv + 0.5);
    vec2 place = seam + clamp((uv - seam) * texels.z, -0.5, 0.5);
    vec4 texel = texture2D(Texture, place / texels.xy);
    gl_FragColor = mix(colour * texel.a, texel, texels.w);
}";

const COPY_SHADER: &str = "#version 100
precision highp float;
varying vec2 uv;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

/// Whole triangles, within what macroquad takes in one call.
const INDICES_AT_ONCE: usize = 4998;

pub struct Gpu {
    interface: Material,
    cells: Material,
    copy: Material,
    /// The last frame, while nothing changes.
    cached_frame: Option<Texture2D>,
    textures: HashMap<TextureId, Texture2D>,
    pictures: Vec<(Arc<Picture>, Texture2D)>,
    /// The textures of earlier pictures and frames. miniquad never frees a texture, so a new one for each would leak.
    spare: Vec<(TextureFormat, Texture2D)>,
}

impl Gpu {
    pub fn new() -> Result<Self, macroquad::Error> {
        // egui's colours, and ours, are premultiplied by their alpha.
        let blend =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let material = |fragment, color_blend| {
            let pipeline_params = PipelineParams { color_blend, ..Default::default() };
            load_material(
                ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment },
                MaterialParams { pipeline_params, ..Default::default() },
            )
        };
        Ok(Self {
            interface: material(INTERFACE_SHADER, Some(blend))?,
            cells: material(CELL_SHADER, Some(blend))?,
            copy: material(COPY_SHADER, None)?,
            cached_frame: None,
            textures: HashMap::new(),
            pictures: Vec::new(),
            spare: Vec::new(),
        })
    }

    pub fn update_textures(&mut self, delta: TexturesDelta) {
        for (id, change) in delta.set {
            let ImageData::Color(image) = &change.image;
            let image = Image {
                bytes: image.pixels.iter().flat_map(Color32::to_array).collect(),
                width: image.width() as u16,
                height: image.height() as u16,
            };
            match (change.pos, self.textures.get(&id)) {
                (Some([x, y]), Some(texture)) => {
                    texture.update_part(&image, x as i32, y as i32, image.width.into(), image.height.into())
                }
                (None, Some(texture)) if texture.size() == vec2(image.width.into(), image.height.into()) => {
                    texture.update(&image)
                }
                _ => drop(self.textures.insert(id, Texture2D::from_image(&image))),
            }
        }
        self.textures.retain(|id, _| !delta.free.contains(id));
    }

    pub fn draw(&mut self, background: Color32, layers: &[&PictureLayer], shapes: &[ClippedPrimitive]) {
        self.spare.extend(self.cached_frame.take().map(|texture| (TextureFormat::RGB8, texture)));
        clear_background(background.to_array().into());
        let is_shown = |picture: &_| layers.iter().any(|layer| Arc::ptr_eq(&layer.picture, picture));
        let unshown = self.pictures.extract_if(.., |(picture, _)| !is_shown(picture));
        self.spare.extend(unshown.map(|(picture, texture)| (format_of(&picture), texture)));
        gl_use_material(&self.cells);
        layers.iter().for_each(|layer| self.draw_layer(layer));
        gl_use_material(&self.interface);
        for ClippedPrimitive { clip_rect, primitive } in shapes {
            if let Primitive::Mesh(mesh) = primitive {
                self.draw_mesh(mesh, *clip_rect);
            }
        }
        gl_use_default_material();
    }

    /// Keeps the frame that was just drawn. With no GPU, copying it is several times cheaper than
    /// drawing it again.
    pub fn cache_frame(&mut self) {
        let (width, height) = macroquad::miniquad::window::screen_size();
        // OpenGL ES, as under Wayland, will not copy to a format with alpha from a frame that has none.
        let (format, width, height) = (TextureFormat::RGB8, width as u32, height as u32);
        let params = TextureParams { format, width, height, ..Default::default() };
        let cached_frame = upload(self.take_spare(format), params, &vec![0; format.size(width, height) as usize]);
        cached_frame.set_filter(FilterMode::Nearest);
        // This also draws what macroquad has queued, so that there is something to grab.
        set_default_camera();
        cached_frame.grab_screen();
        self.cached_frame = Some(cached_frame);
    }

    /// Returns whether there was a kept frame to draw.
    pub fn draw_cached_frame(&self) -> bool {
        let Some(cached_frame) = &self.cached_frame else { return false };
        gl_use_material(&self.copy);
        let dest_size = Some(vec2(screen_width(), screen_height()));
        draw_texture_ex(
            cached_frame,
            0.0,
            0.0,
            WHITE,
            DrawTextureParams { dest_size, flip_y: true, ..Default::default() },
        );
        gl_use_default_material();
        true
    }

    fn take_spare(&mut self, format: TextureFormat) -> Option<Texture2D> {
        self.spare.extract_if(.., |(spare, _)| *spare == format).next().map(|(_, texture)| texture)
    }

    fn texture_of(&mut self, picture: &Arc<Picture>) -> Texture2D {
        if let Some((_, texture)) = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, picture)) {
            return texture.clone();
        }
        let [width, height] = picture.size().map(|side| side as u32);
        let coloured = picture.palette.as_ref().map(|palette| {
            let mut colours = palette.map(|[red, green, blue]| [red, green, blue, 255]);
            colours[0] = [0; 4];
            picture.shades.iter().map(|&shade| colours[usize::from(shade)]).collect::<Vec<_>>()
        });
        let (format, bytes) =
            (format_of(picture), coloured.as_ref().map_or(&picture.shades[..], |it| it.as_flattened()));
        let texture =
            upload(self.take_spare(format), TextureParams { format, width, height, ..Default::default() }, bytes);
        self.pictures.push((Arc::clone(picture), texture.clone()));
        texture
    }

    fn draw_layer(&mut self, layer: &PictureLayer) {
        let (scale, side) = (f64::from(screen_dpi_scale()), layer.texel_side);
        let size = layer.picture.size().map(|texels| texels as f64);
        // Clipped here, in double precision: an old picture may be far larger than the window.
        let [across, down] = [0, 1].map(|axis| {
            let start = layer.corner[axis].round();
            let low = start.max(f64::from(layer.clip.min[axis] * pixels_per_point()).round());
            let high = (start + size[axis] * side).min(f64::from(layer.clip.max[axis] * pixels_per_point()).round());
            (low < high && side.is_normal())
                .then(|| [low, high].map(|pixel| ((pixel / scale) as f32, ((pixel - start) / side) as f32)))
        });
        let (Some(across), Some(down)) = (across, down) else { return };
        let vertices = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(column, row)| {
            let ((x, u), (y, v)) = (across[column], down[row]);
            let normal = vec4(
                size[0] as f32,
                size[1] as f32,
                side.clamp(1.0, 1e4) as f32,
                f32::from(layer.picture.palette.is_some()) * if layer.is_tinted { 0.3 } else { 1.0 },
            );
            Vertex { position: vec3(x, y, 0.0), uv: vec2(u, v), color: layer.colour.to_array(), normal }
        });
        let texture = self.texture_of(&layer.picture);
        submit(&texture, None, vertices.into(), vec![0, 1, 2, 1, 2, 3]);
    }

    fn draw_mesh(&self, mesh: &egui::Mesh, clip: egui::Rect) {
        let Some(texture) = self.textures.get(&mesh.texture_id) else { return };
        let (clip, scale) = (clip * pixels_per_point(), pixels_per_point() / screen_dpi_scale());
        let [left, top, right, bottom] =
            [clip.min.x, clip.min.y, clip.max.x, clip.max.y].map(|edge| edge.round().clamp(0.0, 1e5) as i32);
        for indices in mesh.indices.chunks(INDICES_AT_ONCE) {
            let vertex = |&index: &u32| {
                let egui::epaint::Vertex { pos, uv, color } = mesh.vertices[index as usize];
                Vertex {
                    position: vec3(pos.x, pos.y, 0.0) * scale,
                    uv: vec2(uv.x, uv.y),
                    color: color.to_array(),
                    normal: Vec4::ZERO,
                }
            };
            let vertices: Vec<Vertex> = indices.iter().map(vertex).collect();
            submit(
                texture,
                Some((left, top, (right - left).max(0), (bottom - top).max(0))),
                vertices,
                (0..indices.len() as u16).collect(),
            );
        }
    }
}

/// One byte a texel where that will do, which uploads several times faster than colours would.
fn format_of(picture: &Picture) -> TextureFormat {
    if picture.palette.is_some() { TextureFormat::RGBA8 } else { TextureFormat::Alpha }
}

/// Reuses `spare` if there is one. macroquad's own calls know no one-byte format, and cannot resize a texture.
#[allow(unsafe_code)]
fn upload(spare: Option<Texture2D>, params: TextureParams, bytes: &[u8]) -> Texture2D {
    if let Some(texture) = spare {
        let id = texture.raw_miniquad_id();
        // SAFETY: the borrow of macroquad's context ends with this statement, which calls only miniquad.
        unsafe { get_internal_gl() }.quad_context.texture_resize(id, params.width, params.height, Some(bytes));
        return texture;
    }
    // SAFETY: the borrow of macroquad's context ends with this statement, which calls only miniquad.
    let id = unsafe { get_internal_gl() }.quad_context.new_texture_from_data_and_format(bytes, params);
    Texture2D::from_miniquad_texture(id)
}

#[allow(unsafe_code)]
fn submit(texture: &Texture2D, scissor: Option<(i32, i32, i32, i32)>, vertices: Vec<Vertex>, indices: Vec<u16>) {
    // SAFETY: the borrow of macroquad's context ends with this statement, which only sets a field.
    unsafe { get_internal_gl() }.quad_gl.scissor(scissor);
    draw_mesh(&Mesh { vertices, indices, texture: Some(texture.weak_clone()) });
}
