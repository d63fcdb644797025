//! Draws a [`Frame`] with WebGL2. See `resources.rs` for why its `unsafe` is safe.

use std::collections::BTreeMap;
use std::mem::offset_of;
use std::sync::Arc;

use glam::{Affine2, UVec2, vec2};
use glow::{Context, HasContext};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};

use super::resources::{self, Surface};
use crate::draw::{Blend, Draw, Frame, Mesh, Paint, Pass, Target, Texture, Vertex};
use crate::host::gpu::{INDICES_PER_QUAD, Placement, Uploads, quad_indices};

/// One of the vertex shader's inputs.
struct Attribute {
    location: u32,
    components: i32,
    data_type: u32,
    /// Whether whole numbers are scaled to lie between 0 and 1.
    normalised: bool,
    /// Bytes from the start of a [`Vertex`].
    offset: usize,
}

const ATTRIBUTES: [Attribute; 3] = [
    Attribute {
        location: 0,
        components: 2,
        data_type: glow::FLOAT,
        normalised: false,
        offset: offset_of!(Vertex, position),
    },
    Attribute {
        location: 1,
        components: 2,
        data_type: glow::FLOAT,
        normalised: false,
        offset: offset_of!(Vertex, uv),
    },
    Attribute {
        location: 2,
        components: 4,
        data_type: glow::UNSIGNED_BYTE,
        normalised: true,
        offset: offset_of!(Vertex, color),
    },
];

const MAX_UPLOAD_BYTES_IN_A_FRAME: usize = 8_000_000;

/// Everything that the game has put in one WebGL context.
pub struct Renderer {
    gl: Context,
    canvas: HtmlCanvasElement,
    /// The longest side of a texture, in pixels.
    max_side: u32,
    to_clip: Option<glow::UniformLocation>,
    tint: Option<glow::UniformLocation>,
    textures: Uploads<Texture, Option<glow::Texture>>,
    meshes: Uploads<Mesh, Option<glow::Buffer>>,
    targets: BTreeMap<Target, Surface>,
    /// How many quads the index buffer covers.
    indexed_quads: usize,
    /// The vertices that are made afresh for each frame.
    quads: glow::Buffer,
    /// What the last frame needed and was not drawn for, since it was too much to upload in one go.
    waiting: Vec<Arc<Texture>>,
    /// What the last draw set. Calls into WebGL are slow enough to be worth leaving out.
    blend: Option<Blend>,
    vertices: Option<glow::Buffer>,
}

impl Renderer {
    pub fn new(context: WebGl2RenderingContext) -> Result<Self, String> {
        let canvas = context.canvas().ok_or("the context has no canvas")?.unchecked_into();
        let gl = Context::from_webgl2_context(context);
        let program = resources::program(&gl)?;
        unsafe {
            gl.use_program(Some(program));
            gl.disable(glow::DITHER);
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(gl.create_buffer()?));
            for attribute in &ATTRIBUTES {
                gl.enable_vertex_attrib_array(attribute.location);
            }
            Ok(Self {
                canvas,
                max_side: gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE).max(1) as u32,
                to_clip: gl.get_uniform_location(program, "to_clip"),
                tint: gl.get_uniform_location(program, "tint"),
                textures: Uploads::default(),
                meshes: Uploads::default(),
                targets: BTreeMap::new(),
                indexed_quads: 0,
                quads: gl.create_buffer()?,
                waiting: Vec::new(),
                blend: None,
                vertices: None,
                gl,
            })
        }
    }

    /// The first frame of a level has too much to upload. It is left out, and [`Self::upload_one`] has work to do.
    pub fn draw(&mut self, frame: &Frame) {
        self.delete_unused();
        self.waiting = self.textures_lacking(frame);
        let bytes_lacking: usize = self.waiting.iter().map(|texture| texture.images()[0].len()).sum();
        if self.waiting.len() > 1 && bytes_lacking > MAX_UPLOAD_BYTES_IN_A_FRAME {
            return;
        }
        self.waiting.clear();
        self.upload_geometry(frame);
        for pass in &frame.passes {
            self.draw_pass(frame, pass);
        }
    }

    pub fn upload_one(&mut self) {
        if let Some(texture) = self.waiting.pop() {
            self.texture_of(&Paint::Texture(texture));
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn textures_lacking(&self, frame: &Frame) -> Vec<Arc<Texture>> {
        let mut lacking: Vec<Arc<Texture>> = Vec::new();
        for draw in &frame.draws {
            if let Paint::Texture(texture) = &draw.paint
                && !self.textures.has(texture)
                && !lacking.iter().any(|other| Arc::ptr_eq(other, texture))
            {
                lacking.push(texture.clone());
            }
        }
        lacking
    }

    fn delete_unused(&mut self) {
        for texture in self.textures.take_unused().flatten() {
            unsafe { self.gl.delete_texture(texture) };
        }
        for buffer in self.meshes.take_unused().flatten() {
            unsafe { self.gl.delete_buffer(buffer) };
        }
    }

    fn upload_geometry(&mut self, frame: &Frame) {
        let most_quads = frame.draws.iter().map(|draw| draw.quads.end).max().unwrap_or(0);
        unsafe {
            if most_quads > self.indexed_quads {
                self.indexed_quads = most_quads.next_power_of_two();
                let indices = quad_indices(self.indexed_quads);
                self.gl.buffer_data_u8_slice(
                    glow::ELEMENT_ARRAY_BUFFER,
                    bytemuck::cast_slice(&indices),
                    glow::STATIC_DRAW,
                );
            }
            // Replacing the store, rather than writing into it, means no wait for the GPU to finish the last frame.
            self.gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.quads));
            self.gl.buffer_data_u8_slice(
                glow::ARRAY_BUFFER,
                bytemuck::cast_slice(&frame.quads),
                glow::STREAM_DRAW,
            );
        }
    }

    fn draw_pass(&mut self, frame: &Frame, pass: &Pass) {
        let size = pass.size.min(UVec2::splat(self.max_side));
        // While it is out of the map, no draw can paint with the target that it is drawing into.
        let surface = self.take_surface(pass.target, size);
        let framebuffer = surface.as_ref().map(|surface| surface.framebuffer);
        let [red, green, blue, alpha] = pass.clear.to_vec4().to_array();
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
            self.gl.viewport(0, 0, size.x as i32, size.y as i32);
            self.gl.clear_color(red, green, blue, alpha);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
        }
        for draw in &frame.draws[pass.draws.clone()] {
            let mut placement = Placement::new(draw, pass.size);
            if surface.is_some() {
                // OpenGL draws the first row of a texture at the bottom, and a `Frame` expects it at the top.
                let flip = Affine2::from_scale(vec2(1.0, -1.0));
                placement.to_clip = (flip * Affine2::from_cols_array(&placement.to_clip)).to_cols_array();
            }
            self.draw_quads(draw, placement);
        }
        if let Some(surface) = surface {
            self.targets.insert(pass.target, surface);
        }
    }

    /// Makes the target this size. The screen is the canvas itself, and has no surface.
    fn take_surface(&mut self, target: Target, size: UVec2) -> Option<Surface> {
        if target == Target::SCREEN {
            if self.canvas.width() != size.x || self.canvas.height() != size.y {
                self.canvas.set_width(size.x);
                self.canvas.set_height(size.y);
            }
            return None;
        }
        if let Some(surface) = self.targets.remove(&target) {
            if surface.size == size {
                return Some(surface);
            }
            surface.delete(&self.gl);
        }
        Surface::new(&self.gl, size)
    }

    fn texture_of(&mut self, paint: &Paint) -> Option<glow::Texture> {
        match paint {
            Paint::Texture(texture) => {
                let upload = || resources::upload_texture(&self.gl, texture, self.max_side);
                *self.textures.get(texture, upload)
            }
            Paint::Target(target) => self.targets.get(target).map(|surface| surface.texture),
        }
    }

    fn vertices_of(&mut self, draw: &Draw) -> Option<glow::Buffer> {
        let Some(mesh) = &draw.mesh else {
            return Some(self.quads);
        };
        let upload = || resources::upload_vertices(&self.gl, bytemuck::cast_slice(&mesh.quads));
        *self.meshes.get(mesh, upload)
    }

    fn draw_quads(&mut self, draw: &Draw, placement: Placement) {
        let Some(texture) = self.texture_of(&draw.paint) else {
            return;
        };
        let Some(vertices) = self.vertices_of(draw) else { return };
        let gl = &self.gl;
        if self.vertices != Some(vertices) {
            self.vertices = Some(vertices);
            set_vertices(gl, vertices);
        }
        if self.blend != Some(draw.blend) {
            self.blend = Some(draw.blend);
            set_blend(gl, draw.blend);
        }
        let first_byte = draw.quads.start * INDICES_PER_QUAD * size_of::<u32>();
        let count = draw.quads.len() * INDICES_PER_QUAD;
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            gl.uniform_matrix_3x2_f32_slice(self.to_clip.as_ref(), false, &placement.to_clip);
            gl.uniform_4_f32_slice(self.tint.as_ref(), &placement.tint.to_vec4().to_array());
            gl.draw_elements(glow::TRIANGLES, count as i32, glow::UNSIGNED_INT, first_byte as i32);
        }
    }
}

fn set_vertices(gl: &Context, buffer: glow::Buffer) {
    unsafe {
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        for attribute in &ATTRIBUTES {
            gl.vertex_attrib_pointer_f32(
                attribute.location,
                attribute.components,
                attribute.data_type,
                attribute.normalised,
                size_of::<Vertex>() as i32,
                attribute.offset as i32,
            );
        }
    }
}

fn set_blend(gl: &Context, blend: Blend) {
    unsafe {
        match blend {
            Blend::Over => {
                gl.enable(glow::BLEND);
                gl.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            }
            Blend::Mask => {
                gl.enable(glow::BLEND);
                gl.blend_func(glow::ZERO, glow::SRC_ALPHA);
            }
            Blend::Replace => gl.disable(glow::BLEND),
        }
    }
}
