//! Makes the shader, textures and buffers in a WebGL2 context. Making anything fails once the context is lost.
//!
//! glow marks every call as unsafe for the sake of native drivers. A browser checks each one, so none is.

use glam::UVec2;
use glow::{Context, HasContext};

use crate::draw::{Filter, Texture};
use crate::host::gpu;

/// The same as `host/desktop/quad.wgsl`.
const VERTEX_SHADER: &str = "#version 300 es
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec2 vertex_uv;
    layout(location = 2) in vec4 vertex_color;
    uniform mat3x2 to_clip;
    uniform vec4 tint;
    out vec2 uv;
    out mediump vec4 color;
    void main() {
        gl_Position = vec4(to_clip * vec3(position, 1.0), 0.0, 1.0);
        uv = vertex_uv;
        color = vertex_color * tint;
    }";

const FRAGMENT_SHADER: &str = "#version 300 es
    precision mediump float;
    uniform mediump sampler2D paint;
    in highp vec2 uv;
    in vec4 color;
    out vec4 pixel;
    void main() {
        pixel = texture(paint, uv) * color;
    }";

/// Compiles and links the one shader that draws everything.
pub fn program(gl: &Context) -> Result<glow::Program, String> {
    unsafe {
        let program = gl.create_program()?;
        for (stage, source) in [
            (glow::VERTEX_SHADER, VERTEX_SHADER),
            (glow::FRAGMENT_SHADER, FRAGMENT_SHADER),
        ] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        if gl.get_program_link_status(program) {
            Ok(program)
        } else {
            Err(gl.get_program_info_log(program))
        }
    }
}

/// Makes a texture with room for `levels` mipmap levels, and leaves it bound.
fn blank_texture(gl: &Context, size: UVec2, levels: usize, filter: Filter) -> Option<glow::Texture> {
    let magnify = if filter == Filter::Smooth {
        glow::LINEAR
    } else {
        glow::NEAREST
    };
    let minify = if levels > 1 {
        glow::LINEAR_MIPMAP_LINEAR
    } else {
        magnify
    };
    unsafe {
        let texture = gl.create_texture().ok()?;
        gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        gl.tex_storage_2d(
            glow::TEXTURE_2D,
            levels as i32,
            glow::RGBA8,
            size.x as i32,
            size.y as i32,
        );
        for (setting, value) in [
            (glow::TEXTURE_MAG_FILTER, magnify),
            (glow::TEXTURE_MIN_FILTER, minify),
            (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameter_i32(glow::TEXTURE_2D, setting, value as i32);
        }
        Some(texture)
    }
}

/// Uploads the image with its mipmaps, shrunk if a side is longer than `max_side` pixels.
pub fn upload_texture(gl: &Context, source: &Texture, max_side: u32) -> Option<glow::Texture> {
    let levels = gpu::shrink_to_fit(source.images(), max_side);
    let size = UVec2::from(levels[0].dimensions());
    let texture = blank_texture(gl, size, levels.len(), source.filter)?;
    for (level, image) in (0..).zip(&levels) {
        let width = image.width() as i32;
        let height = image.height() as i32;
        let pixels = glow::PixelUnpackData::Slice(Some(image.as_raw()));
        unsafe {
            gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                level,
                0,
                0,
                width,
                height,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                pixels,
            )
        };
    }
    Some(texture)
}

/// Uploads vertices that will not change.
pub fn upload_vertices(gl: &Context, bytes: &[u8]) -> Option<glow::Buffer> {
    unsafe {
        let buffer = gl.create_buffer().ok()?;
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STATIC_DRAW);
        Some(buffer)
    }
}

/// A target other than the screen.
pub struct Surface {
    pub size: UVec2,
    pub texture: glow::Texture,
    pub framebuffer: glow::Framebuffer,
}

impl Surface {
    pub fn new(gl: &Context, size: UVec2) -> Option<Self> {
        let texture = blank_texture(gl, size, 1, Filter::Smooth)?;
        unsafe {
            let framebuffer = gl.create_framebuffer().ok()?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(texture),
                0,
            );
            Some(Self {
                size,
                texture,
                framebuffer,
            })
        }
    }

    pub fn delete(self, gl: &Context) {
        unsafe {
            gl.delete_framebuffer(self.framebuffer);
            gl.delete_texture(self.texture);
        }
    }
}
