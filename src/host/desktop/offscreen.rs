//! Pictures from the real renderer, with no window and no display.

use image::RgbaImage;

use super::NO_DRIVER;
use super::renderer::Renderer;
use super::resources::Gpu;
use crate::draw::Frame;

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
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).map_err(|_| NO_DRIVER)?;
        let required_limits = wgpu::Limits {
            max_texture_dimension_2d: Self::MAX_SIDE,
            ..wgpu::Limits::downlevel_webgl2_defaults()
        };
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits,
            ..Default::default()
        });
        let (device, queue) =
            pollster::block_on(request).map_err(|error| format!("The graphics driver would not start: {error}"))?;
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
        let row_bytes = (4 * screen.width()).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.blank_buffer(u64::from(row_bytes * screen.height()), wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(row_bytes),
            ..Default::default()
        };
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        };
        commands.copy_texture_to_buffer(screen.as_image_copy(), destination, screen.size());
        gpu.queue.submit([commands.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        gpu.device
            .poll(wgpu::PollType::wait_indefinitely())
            .expect("a wait with no time limit cannot time out");

        let mut picture = RgbaImage::new(screen.width(), screen.height());
        let padded = buffer.get_mapped_range(..);
        for (row, source) in picture
            .chunks_mut(4 * screen.width() as usize)
            .zip(padded.chunks(row_bytes as usize))
        {
            row.copy_from_slice(&source[..row.len()]);
        }
        picture.as_chunks_mut().0.iter_mut().for_each(straighten);
        picture
    }
}

/// Light that adds has colour but no alpha. Over nothing, it becomes paint just opaque enough to show it.
fn straighten(pixel: &mut [u8; 4]) {
    if pixel[3] < u8::MAX {
        let [red, green, blue, alpha] = pixel.map(u32::from);
        let alpha = alpha.max(red).max(green).max(blue);
        let [red, green, blue] = [red, green, blue].map(|channel| (channel * 255 + alpha / 2) / alpha.max(1));
        *pixel = [red, green, blue, alpha].map(|channel| channel as u8);
    }
}

#[cfg(test)]
mod tests {
    use glam::{uvec2, vec2};

    use super::*;
    use crate::draw::{Blend, Canvas, Color, Paint, Target, quad};
    use crate::geometry::Rect;

    #[test]
    fn colours_blend_in_gamma_space_and_targets_keep_their_way_up() {
        let (size, whole) = (uvec2(4, 2), Rect::sized(vec2(0.0, 0.0), vec2(4.0, 2.0)));
        let top = |column: f32| Rect::sized(vec2(column, 0.0), vec2(1.0, 1.0));
        let mut canvas = Canvas::default();
        canvas.begin_pass(Target(1), size, Color([0, 0, 100, 255]));
        canvas.rect(top(0.0), Color([128, 0, 0, 128]));
        canvas.rect(top(1.0), Color([0, 50, 50, 0]));
        let (atlas, white) = (Paint::Texture(canvas.sprites.texture.clone()), canvas.sprites.white);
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
        for (pixel, expected) in picture.pixels().zip(expected) {
            assert!(
                pixel
                    .0
                    .iter()
                    .zip(expected)
                    .all(|(got, wanted)| got.abs_diff(wanted) <= 1),
                "{pixel:?}"
            );
        }
    }
}
