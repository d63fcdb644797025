//! Makes textures and buffers on a wgpu device.

use glam::UVec2;
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureUsages};

use super::pipelines::FORMAT;
use crate::draw::{Filter, Texture};
use crate::host::gpu;

#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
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
        let levels = gpu::mip_levels(source, self.max_side());
        let texture = self.blank_texture(
            levels[0].dimensions().into(),
            levels.len() as u32,
            TextureUsages::COPY_DST,
        );
        for (mip_level, image) in (0..).zip(&levels) {
            self.queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    mip_level,
                    ..texture.as_image_copy()
                },
                image.as_raw(),
                wgpu::TexelCopyBufferLayout {
                    bytes_per_row: Some(4 * image.width()),
                    ..Default::default()
                },
                extent(image.dimensions().into()),
            );
        }
        // Waiting lets the next image use the same staging memory, which wgpu never gives back. If the device is lost,
        // the frame reports it.
        self.queue.submit([]);
        self.device.poll(wgpu::PollType::wait_indefinitely()).ok();
        texture
    }

    /// The texture, in the form that a draw paints with.
    pub fn paint(&self, layout: &wgpu::BindGroupLayout, texture: &wgpu::Texture, filter: Filter) -> wgpu::BindGroup {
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
            *buffer = self.blank_buffer(bytes.len().next_power_of_two() as u64, buffer.usage());
        }
        self.queue.write_buffer(buffer, 0, bytes);
    }
}

pub fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    }
}
