//! Makes textures and buffers on a wgpu device.

use glam::{UVec2, uvec2};
use image::RgbaImage;
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureUsages};

use super::pipelines::FORMAT;
use crate::draw::{Filter, Texture};
use crate::host::gpu;

pub const BYTES_PER_PIXEL: u32 = 4;
/// A picture is uploaded about this much at a time.
const BAND_BYTES: u32 = 1_000_000;
pub const NO_DRIVER: &str = "Gyre found no graphics driver. It needs Vulkan, Metal or DirectX 12. \
    On Debian or Ubuntu, install libvulkan1 and mesa-vulkan-drivers, which work even with no graphics card.";

/// Handles to a graphics device. A clone is of the handles only.
#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
    /// The longest side that a texture may have, in pixels.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn blank_texture(&self, size: UVec2, mip_level_count: u32, usage: TextureUsages) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    pub fn upload_texture(&self, source: &Texture) -> wgpu::Texture {
        let levels = gpu::shrink_to_fit(source.take_images(), self.max_side());
        let size = UVec2::from(levels[0].dimensions());
        let texture = self.blank_texture(size, levels.len() as u32, TextureUsages::COPY_DST);
        for (mip_level, image) in (0..).zip(&levels) {
            self.upload_in_bands(&texture, mip_level, image);
        }
        // A new picture usually means that a level has just been built.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        super::memory::return_free_pages();
        texture
    }

    /// Lets the next upload use the same staging memory, which wgpu never gives back.
    pub fn finish_uploads(&self) {
        self.queue.submit([]);
        // If the device is lost, the frame reports it.
        self.device.poll(wgpu::PollType::wait_indefinitely()).ok();
    }

    fn upload_in_bands(&self, texture: &wgpu::Texture, mip_level: u32, image: &RgbaImage) {
        let bytes_per_row = BYTES_PER_PIXEL * image.width();
        let rows_per_band = BAND_BYTES.div_ceil(bytes_per_row);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes_per_row),
            ..Default::default()
        };
        for (index, band) in (0..).zip(image.chunks((rows_per_band * bytes_per_row) as usize)) {
            let mut destination = texture.as_image_copy();
            destination.mip_level = mip_level;
            destination.origin.y = index * rows_per_band;
            let size = uvec2(image.width(), band.len() as u32 / bytes_per_row);
            self.queue.write_texture(destination, band, layout, extent(size));
            self.finish_uploads();
        }
    }

    /// Pairs a texture with a sampler, which is how the shader takes it.
    pub fn bind_texture(
        &self,
        layout: &wgpu::BindGroupLayout,
        texture: &wgpu::Texture,
        filter: Filter,
    ) -> wgpu::BindGroup {
        let filter = match filter {
            Filter::Smooth => wgpu::FilterMode::Linear,
            Filter::Pixelated => wgpu::FilterMode::Nearest,
        };
        let mipmap_filter = match texture.mip_level_count() {
            1 => wgpu::MipmapFilterMode::Nearest,
            _ => wgpu::MipmapFilterMode::Linear,
        };
        let sampler = self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            mipmap_filter,
            ..Default::default()
        });
        let view = texture.create_view(&Default::default());
        let entries = &[
            wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&view),
            },
            wgpu::BindGroupEntry {
                binding: 1,
                resource: wgpu::BindingResource::Sampler(&sampler),
            },
        ];
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries,
        })
    }

    pub fn blank_buffer(&self, size: u64, usage: BufferUsages) -> wgpu::Buffer {
        let usage = usage | BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    pub fn upload_buffer(&self, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents,
            usage,
        })
    }

    /// Writes from the start of the buffer, which is replaced only if it has been outgrown.
    pub fn refill(&self, buffer: &mut wgpu::Buffer, bytes: &[u8]) {
        if buffer.size() < bytes.len() as u64 {
            let new_size = bytes.len().next_power_of_two() as u64;
            *buffer = self.blank_buffer(new_size, buffer.usage());
        }
        self.queue.write_buffer(buffer, 0, bytes);
    }
}

/// A flat size, as wgpu takes it.
pub fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    }
}
