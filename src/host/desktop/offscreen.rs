//! Pictures from the real renderer, with no window and no display.

use image::{Rgba, RgbaImage};

use super::renderer::Renderer;
use super::resources::{BYTES_PER_PIXEL, Gpu, NO_DRIVER};
use crate::draw::Frame;

/// A renderer on a graphics device of its own.
pub struct Offscreen {
    renderer: Renderer,
}

impl Offscreen {
    /// The longest side of a frame, in pixels.
    pub const MAX_SIDE: u32 = 8192;

    pub fn new() -> Result<Self, String> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: wgpu::Backends::PRIMARY,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let adapter_request = instance.request_adapter(&Default::default());
        let adapter = pollster::block_on(adapter_request).map_err(|_| NO_DRIVER)?;
        let required_limits = wgpu::Limits {
            max_texture_dimension_2d: Self::MAX_SIDE,
            ..wgpu::Limits::downlevel_webgl2_defaults()
        };
        let device_request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits,
            ..Default::default()
        });
        let (device, queue) = pollster::block_on(device_request)
            .map_err(|error| format!("The graphics driver would not start: {error}"))?;
        Ok(Self {
            renderer: Renderer::new(Gpu { device, queue }),
        })
    }

    /// What the frame puts on the screen, with straight alpha.
    pub fn picture(&mut self, frame: &Frame) -> RgbaImage {
        let gpu = self.renderer.gpu.clone();
        let mut commands = gpu.device.create_command_encoder(&Default::default());
        let Some(screen) = self.renderer.draw(frame, &mut commands) else {
            return RgbaImage::default();
        };
        gpu.queue.submit([commands.finish()]);

        let mut picture = download(&gpu, screen);
        for pixel in picture.pixels_mut() {
            unpremultiply(pixel);
        }
        picture
    }
}

/// Waits for the GPU, and copies a texture back from it.
fn download(gpu: &Gpu, texture: &wgpu::Texture) -> RgbaImage {
    let row_bytes = BYTES_PER_PIXEL * texture.width();
    let padded_row_bytes = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer_bytes = u64::from(padded_row_bytes * texture.height());
    let buffer = gpu.blank_buffer(buffer_bytes, wgpu::BufferUsages::MAP_READ);
    let destination = wgpu::TexelCopyBufferInfo {
        buffer: &buffer,
        layout: wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(padded_row_bytes),
            ..Default::default()
        },
    };
    let mut commands = gpu.device.create_command_encoder(&Default::default());
    commands.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
    gpu.queue.submit([commands.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., |_| {});
    gpu.device
        .poll(wgpu::PollType::wait_indefinitely())
        .expect("a wait with no time limit cannot time out");

    let mut picture = RgbaImage::new(texture.width(), texture.height());
    let downloaded = buffer.get_mapped_range(..);
    let padded_rows = downloaded.chunks(padded_row_bytes as usize);
    for (row, padded_row) in picture.chunks_mut(row_bytes as usize).zip(padded_rows) {
        row.copy_from_slice(&padded_row[..row.len()]);
    }
    picture
}

/// Turns premultiplied alpha into the straight alpha that a PNG holds.
fn unpremultiply(pixel: &mut Rgba<u8>) {
    let Rgba(channels) = pixel;
    let [red, green, blue, alpha] = channels.map(u32::from);
    if alpha == 255 {
        return;
    }
    // Light that adds has colour but no alpha. It is given just enough alpha to show that colour.
    let alpha = alpha.max(red).max(green).max(blue);
    let divide = |channel: u32| ((channel * 255 + alpha / 2) / alpha.max(1)) as u8;
    *channels = [divide(red), divide(green), divide(blue), alpha as u8];
}

#[cfg(test)]
mod tests {
    use glam::{uvec2, vec2};

    use super::*;
    use crate::draw::{Blend, Canvas, Color, Paint, Target, quad};
    use crate::geometry::Rect;

    #[test]
    fn colours_blend_in_gamma_space_and_targets_keep_their_way_up() {
        let size = uvec2(4, 2);
        let whole = Rect::sized(vec2(0.0, 0.0), size.as_vec2());
        let top = |column: f32| Rect::sized(vec2(column, 0.0), vec2(1.0, 1.0));
        let mut canvas = Canvas::default();
        canvas.begin_pass(Target(1), size, Color([0, 0, 100, 255]));
        canvas.rect(top(0.0), Color([128, 0, 0, 128]));
        canvas.rect(top(1.0), Color([0, 50, 50, 0]));
        let atlas = Paint::Texture(canvas.sprites.texture.clone());
        let white = canvas.sprites.white;
        let half = quad(top(2.0).corners(), Rect::new(white, white), Color([0, 0, 0, 128]));
        canvas.quads(&atlas, Blend::Mask).push(half);
        canvas.begin_pass(Target::SCREEN, size, Color::WHITE);
        canvas
            .quads(&Paint::Target(Target(1)), Blend::Replace)
            .push(quad(whole.corners(), Rect::UNIT, Color::WHITE));

        let picture = Offscreen::new().unwrap().picture(canvas.finish());
        let expected = [
            [128, 0, 50, 255],
            [0, 50, 150, 255],
            [0, 0, 100, 128],
            [0, 0, 100, 255],
            [0, 0, 100, 255],
        ];
        for (&Rgba(pixel), expected) in picture.pixels().zip(expected) {
            for (channel, wanted) in pixel.into_iter().zip(expected) {
                assert!(channel.abs_diff(wanted) <= 1, "{pixel:?} should be {expected:?}");
            }
        }
    }
}
