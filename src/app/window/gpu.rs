//! Drawing the cells and the interface with OpenGL.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, Color32, ImageData, Rect, TexturesDelta};
use lifescope::render::Picture;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    FilterMode, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderError, ShaderMeta,
    ShaderSource, TextureFormat, TextureId, TextureParams, UniformBlockLayout, VertexAttribute, VertexFormat, window,
};

use super::scale::pixels_per_point;
use crate::ui::tab::PictureLayer;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 texels0;
varying vec2 uv;
varying vec4 colour;
varying vec4 texels;
void main() {
    gl_Position = vec4(position, 0, 1);
    uv = texcoord;
    colour = color0 / 255.0;
    texels = texels0;
}";

const INTERFACE_SHADER: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 colour;
uniform sampler2D Texture;
void main() {
    gl_FragColor = colour * texture2D(Texture, uv);
}";

/// The shader for pictures of cells. `uv` is in texels. `texels` holds the texture's width and height, a texel's side
/// in pixels, and the weight of the texture's own colours against `colour`. Two texels blend only in the one pixel
/// where they meet, so cells are sharp and even at any scale.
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

#[repr(C)]
struct Vertex {
    position: [f32; 2],
    uv: [f32; 2],
    colour: [u8; 4],
    texels: [f32; 4],
}

const ATTRIBUTES: [VertexAttribute; 4] = [
    VertexAttribute::new("position", VertexFormat::Float2),
    VertexAttribute::new("texcoord", VertexFormat::Float2),
    VertexAttribute::new("color0", VertexFormat::Byte4),
    VertexAttribute::new("texels0", VertexFormat::Float4),
];

/// Everything that one frame draws. Its vertices are placed in pixels, from the top left.
#[derive(Default)]
struct Triangles {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    calls: Vec<DrawCall>,
}

struct DrawCall {
    pipeline: Pipeline,
    texture: TextureId,
    clip: Rect,
    indices: Range<usize>,
}

impl Triangles {
    fn add(
        &mut self,
        (pipeline, texture): (Pipeline, TextureId),
        clip: Rect,
        vertices: impl IntoIterator<Item = Vertex>,
        indices: &[u32],
    ) {
        let first_vertex = self.vertices.len() as u32;
        let first_index = self.indices.len();
        self.vertices.extend(vertices);
        self.indices.extend(indices.iter().map(|index| first_vertex + index));
        self.calls.push(DrawCall { pipeline, texture, clip, indices: first_index..self.indices.len() });
    }

    /// Adds a textured rectangle. Its extent on each axis is given by two ends, each a pixel coordinate paired with the
    /// texture coordinate there.
    fn add_rectangle(
        &mut self,
        material: (Pipeline, TextureId),
        [across, down]: [[(f32, f32); 2]; 2],
        colour: Color32,
        texels: [f32; 4],
    ) {
        let vertices = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(column, row)| {
            let ((x, u), (y, v)) = (across[column], down[row]);
            Vertex { position: [x, y], uv: [u, v], colour: colour.to_array(), texels }
        });
        self.add(material, Rect::EVERYTHING, vertices, &[0, 1, 2, 1, 2, 3]);
    }
}

pub struct Gpu {
    context: Box<dyn RenderingBackend>,
    interface: Pipeline,
    cells: Pipeline,
    copy: Pipeline,
    vertices: Option<BufferId>,
    indices: Option<BufferId>,
    cached_frame: RenderPass,
    /// Whether `cached_frame` holds the last frame.
    is_cached: bool,
    textures: HashMap<egui::TextureId, TextureId>,
    pictures: Vec<(Arc<Picture>, TextureId)>,
    /// Textures that are no longer shown. They are reused, because miniquad keeps a record of every texture for ever.
    spare_textures: Vec<TextureId>,
}

impl Gpu {
    pub fn new() -> Result<Self, ShaderError> {
        let mut context = window::new_rendering_backend();
        // egui's colours, and ours, are premultiplied by their alpha.
        let blend =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let mut pipeline = |fragment, color_blend| {
            let meta =
                ShaderMeta { images: vec!["Texture".into()], uniforms: UniformBlockLayout { uniforms: Vec::new() } };
            let shader = context.new_shader(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, meta)?;
            let params = PipelineParams { color_blend, ..PipelineParams::default() };
            Ok::<_, ShaderError>(context.new_pipeline(&[BufferLayout::default()], &ATTRIBUTES, shader, params))
        };
        let interface = pipeline(INTERFACE_SHADER, Some(blend))?;
        let cells = pipeline(CELL_SHADER, Some(blend))?;
        let copy = pipeline(COPY_SHADER, None)?;
        let (min_filter, mag_filter) = (FilterMode::Nearest, FilterMode::Nearest);
        let frame = context.new_render_texture(TextureParams {
            width: 1,
            height: 1,
            min_filter,
            mag_filter,
            ..TextureParams::default()
        });
        Ok(Self {
            cached_frame: context.new_render_pass(frame, None),
            is_cached: false,
            context,
            interface,
            cells,
            copy,
            vertices: None,
            indices: None,
            textures: HashMap::new(),
            pictures: Vec::new(),
            spare_textures: Vec::new(),
        })
    }

    pub fn update_textures(&mut self, mut delta: TexturesDelta) {
        for (id, change) in delta.set.drain().flat_map(|(id, changes)| changes.into_iter().map(move |it| (id, it))) {
            let ImageData::Color(image) = &change.image;
            let bytes = Vec::from_iter(image.pixels().iter().flat_map(Color32::to_array));
            if let Some((corner, &texture)) = change.pos.zip(self.textures.get(&id)) {
                let [[x, y], [width, height]] = [corner, image.resolution()].map(|pair| pair.map(|it| it as i32));
                self.context.texture_update_part(texture, x, y, width, height, &bytes);
            } else {
                self.spare_textures.extend(self.textures.remove(&id));
                let texture = self.upload(TextureFormat::RGBA8, image.resolution(), &bytes);
                self.textures.insert(id, texture);
            }
        }
        self.spare_textures.extend(delta.free.drain().filter_map(|id| self.textures.remove(&id)));
    }

    /// Draws the cells and then the interface. With `caches`, the frame is also kept in a texture, because without a
    /// GPU, copying a frame is several times cheaper than drawing it again.
    pub fn draw(&mut self, background: Color32, layers: &[&PictureLayer], shapes: &[ClippedPrimitive], caches: bool) {
        let is_shown = |picture: &_| layers.iter().any(|layer| Arc::ptr_eq(&layer.picture, picture));
        self.spare_textures
            .extend(self.pictures.extract_if(.., |(picture, _)| !is_shown(picture)).map(|(_, texture)| texture));
        let mut triangles = Triangles::default();
        for layer in layers {
            self.add_layer(layer, &mut triangles);
        }
        for shape in shapes {
            self.add_shape(shape, &mut triangles);
        }
        // A texture that this frame has not used again may stay spare for long, so it gives up its memory.
        for &texture in &self.spare_textures {
            if self.context.texture_size(texture) != (1, 1) {
                self.context.texture_resize(texture, 1, 1, None);
            }
        }
        self.is_cached = caches;
        if caches {
            let frame = self.context.render_pass_texture(self.cached_frame);
            let (width, height) = window::screen_size();
            self.context.texture_resize(frame, width as u32, height as u32, None);
        }
        let [red, green, blue, _] = background.to_normalized_gamma_f32();
        self.render(caches.then_some(self.cached_frame), PassAction::clear_color(red, green, blue, 1.0), triangles);
        self.draw_cached_frame();
    }

    /// Draws the cached frame, and returns whether there was one.
    pub fn draw_cached_frame(&mut self) -> bool {
        if self.is_cached {
            let frame = self.context.render_pass_texture(self.cached_frame);
            let (width, height) = window::screen_size();
            let mut triangles = Triangles::default();
            let sides = [[(0.0, 0.0), (width, 1.0)], [(0.0, 1.0), (height, 0.0)]];
            triangles.add_rectangle((self.copy, frame), sides, Color32::WHITE, [0.0; 4]);
            self.render(None, PassAction::Nothing, triangles);
        }
        self.is_cached
    }

    fn render(&mut self, pass: Option<RenderPass>, start: PassAction, mut triangles: Triangles) {
        let context = &mut *self.context;
        let (width, height) = window::screen_size();
        for Vertex { position: [x, y], .. } in &mut triangles.vertices {
            (*x, *y) = (2.0 * *x / width - 1.0, 1.0 - 2.0 * *y / height);
        }
        let vertices = fill(context, &mut self.vertices, BufferType::VertexBuffer, &triangles.vertices);
        let indices = fill(context, &mut self.indices, BufferType::IndexBuffer, &triangles.indices);
        context.begin_pass(pass, start);
        for DrawCall { pipeline, texture, clip, indices: range } in triangles.calls {
            let [left, right] = [clip.min.x, clip.max.x].map(|x| x.round().clamp(0.0, width) as i32);
            let [top, bottom] = [clip.min.y, clip.max.y].map(|y| y.round().clamp(0.0, height) as i32);
            context.apply_pipeline(&pipeline);
            context.apply_scissor_rect(left, height as i32 - bottom, (right - left).max(0), (bottom - top).max(0));
            context.apply_bindings_from_slice(&[vertices], indices, &[texture]);
            context.draw(range.start as i32, range.len() as i32, 1);
        }
        context.end_render_pass();
        context.commit_frame();
    }

    fn upload(&mut self, format: TextureFormat, size: [usize; 2], bytes: &[u8]) -> TextureId {
        let [width, height] = size.map(|side| side as u32);
        match self.spare_textures.iter().rposition(|&texture| self.context.texture_params(texture).format == format) {
            Some(place) => {
                self.context.texture_resize(self.spare_textures[place], width, height, Some(bytes));
                self.spare_textures.remove(place)
            }
            None => self.context.new_texture_from_data_and_format(
                bytes,
                TextureParams { format, width, height, ..TextureParams::default() },
            ),
        }
    }

    fn texture_of(&mut self, picture: &Arc<Picture>) -> TextureId {
        if let Some(&(_, texture)) = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, picture)) {
            return texture;
        }
        let texture = match &picture.palette {
            Some(palette) => {
                let mut colours = palette.map(|[red, green, blue]| [red, green, blue, 255]);
                if !picture.is_opaque {
                    colours[0] = [0; 4];
                }
                let texels = Vec::from_iter(picture.shades.iter().map(|&shade| colours[usize::from(shade)]));
                self.upload(TextureFormat::RGBA8, picture.size(), texels.as_flattened())
            }
            // One byte a texel uploads several times faster than colours would.
            None => self.upload(TextureFormat::Alpha, picture.size(), &picture.shades),
        };
        self.pictures.push((Arc::clone(picture), texture));
        texture
    }

    fn add_layer(&mut self, layer: &PictureLayer, triangles: &mut Triangles) {
        let side = layer.texel_side;
        let size = layer.picture.size().map(|texels| texels as f64);
        // The picture is clipped here, in double precision, because an old one may be far larger than the window.
        let [across, down] = [0, 1].map(|axis| {
            // Cells of whole pixels are kept sharp. Rounding any others would make them shake as the view zooms.
            let start = if side.fract() == 0.0 { layer.corner[axis].round() } else { layer.corner[axis] };
            let low = start.max(f64::from(layer.clip.min[axis] * pixels_per_point()).round());
            let high = (start + size[axis] * side).min(f64::from(layer.clip.max[axis] * pixels_per_point()).round());
            (low < high && side.is_normal())
                .then(|| [low, high].map(|pixel| (pixel as f32, ((pixel - start) / side) as f32)))
        });
        let (Some(across), Some(down)) = (across, down) else { return };
        let own_colours = f32::from(layer.picture.palette.is_some()) * if layer.is_tinted { 0.3 } else { 1.0 };
        let texels = [size[0] as f32, size[1] as f32, side.clamp(1.0, 1e4) as f32, own_colours];
        triangles.add_rectangle((self.cells, self.texture_of(&layer.picture)), [across, down], layer.colour, texels);
        let (viewport, first) = (&layer.viewport, triangles.vertices.len() - 4);
        let middle = viewport.middle();
        for Vertex { position, .. } in &mut triangles.vertices[first..] {
            let turned = viewport.camera.turn([0, 1].map(|axis| f64::from(position[axis]) - middle[axis]));
            *position = [0, 1].map(|axis| (turned[axis] + middle[axis]) as f32);
        }
        if let Some(call) = triangles.calls.last_mut() {
            call.clip = viewport.rect * pixels_per_point();
        }
    }

    fn add_shape(&self, ClippedPrimitive { clip_rect, primitive }: &ClippedPrimitive, triangles: &mut Triangles) {
        let Primitive::Mesh(mesh) = primitive else { return };
        let Some(&texture) = self.textures.get(&mesh.texture_id) else { return };
        let scale = pixels_per_point();
        let vertices = mesh.vertices.iter().map(|vertex| Vertex {
            position: (vertex.pos * scale).into(),
            uv: vertex.uv.into(),
            colour: vertex.color.to_array(),
            texels: [0.0; 4],
        });
        triangles.add((self.interface, texture), *clip_rect * scale, vertices, &mesh.indices);
    }
}

/// Puts `items` in the buffer, or in a new one if that is too small.
fn fill<T>(
    context: &mut dyn RenderingBackend,
    buffer: &mut Option<BufferId>,
    kind: BufferType,
    items: &[T],
) -> BufferId {
    if let Some(small) = buffer.take_if(|&mut buffer| context.buffer_size(buffer) < size_of_val(items)) {
        context.delete_buffer(small);
    }
    let room = BufferSource::empty::<T>(items.len().next_power_of_two());
    let buffer = *buffer.get_or_insert_with(|| context.new_buffer(kind, BufferUsage::Stream, room));
    context.buffer_update(buffer, BufferSource::slice(items));
    buffer
}
