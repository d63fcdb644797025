//! Draws a [`Frame`] on any wgpu device.

use std::collections::BTreeMap;

use bytemuck::Zeroable;
use glam::UVec2;
use wgpu::{BufferUsages, TextureUsages};

use super::pipelines::Pipelines;
use super::resources::{Gpu, extent};
use crate::draw::{Draw, Filter, Frame, Mesh, Paint, Pass, Target, Texture};
use crate::host::gpu::{INDICES_PER_QUAD, Placement, Uploads, quad_indices};

/// Each buffer starts at this size, and grows when a frame needs more.
const FIRST_BUFFER_BYTES: u64 = 4096;
/// The places of the two vertex buffers in a pipeline.
const VERTEX_SLOT: u32 = 0;
const PLACEMENT_SLOT: u32 = 1;

pub struct Renderer {
    pub gpu: Gpu,
    pipelines: Pipelines,
    textures: Uploads<Texture, wgpu::BindGroup>,
    meshes: Uploads<Mesh, wgpu::Buffer>,
    targets: BTreeMap<Target, RenderTarget>,
    indices: wgpu::Buffer,
    /// How many quads `indices` covers.
    indexed_quads: usize,
    /// The quads that are built anew for each frame.
    quads: wgpu::Buffer,
    placements: wgpu::Buffer,
    /// One for each of the frame's draws. It is kept for its capacity.
    placement_list: Vec<Placement>,
}

/// A texture that one pass draws into, and that later passes can draw with.
struct RenderTarget {
    view: wgpu::TextureView,
    bind_group: wgpu::BindGroup,
}

impl Renderer {
    pub fn new(gpu: Gpu) -> Self {
        Self {
            pipelines: Pipelines::new(&gpu.device),
            textures: Uploads::default(),
            meshes: Uploads::default(),
            targets: BTreeMap::new(),
            indices: gpu.blank_buffer(FIRST_BUFFER_BYTES, BufferUsages::INDEX),
            indexed_quads: 0,
            quads: gpu.blank_buffer(FIRST_BUFFER_BYTES, BufferUsages::VERTEX),
            placements: gpu.blank_buffer(FIRST_BUFFER_BYTES, BufferUsages::VERTEX),
            placement_list: Vec::new(),
            gpu,
        }
    }

    /// Records the frame's passes, and returns what [`Target::SCREEN`] will hold once they have run.
    pub fn draw(&mut self, frame: &Frame, commands: &mut wgpu::CommandEncoder) -> Option<&wgpu::Texture> {
        self.textures.take_unused().for_each(drop);
        self.meshes.take_unused().for_each(drop);
        self.upload_indices(frame);
        self.upload_placements(frame);
        self.gpu.refill(&mut self.quads, bytemuck::cast_slice(&frame.quads));
        for pass in &frame.passes {
            self.draw_pass(frame, pass, commands);
        }
        let screen = self.targets.get(&Target::SCREEN)?;
        Some(screen.view.texture())
    }

    fn upload_indices(&mut self, frame: &Frame) {
        let quads_needed = frame.draws.iter().map(|draw| draw.quads.end).max().unwrap_or(0);
        if quads_needed > self.indexed_quads {
            self.indexed_quads = quads_needed.next_power_of_two();
            let indices = quad_indices(self.indexed_quads);
            self.gpu.refill(&mut self.indices, bytemuck::cast_slice(&indices));
        }
    }

    fn upload_placements(&mut self, frame: &Frame) {
        self.placement_list.resize(frame.draws.len(), Placement::zeroed());
        for pass in &frame.passes {
            for index in pass.draws.clone() {
                self.placement_list[index] = Placement::new(&frame.draws[index], pass.size);
            }
        }
        let bytes = bytemuck::cast_slice(&self.placement_list);
        self.gpu.refill(&mut self.placements, bytes);
    }

    fn draw_pass(&mut self, frame: &Frame, pass: &Pass, commands: &mut wgpu::CommandEncoder) {
        // The target stays out of the map during its pass, because no draw may read the texture that it writes.
        let target = self.take_target(pass);
        let [r, g, b, a] = pass.clear.to_vec4().to_array().map(f64::from);
        let attachment = wgpu::RenderPassColorAttachment {
            view: &target.view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
                store: wgpu::StoreOp::Store,
            },
        };
        let mut render_pass = commands.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        render_pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        render_pass.set_vertex_buffer(PLACEMENT_SLOT, self.placements.slice(..));
        for index in pass.draws.clone() {
            self.record_draw(&frame.draws[index], index as u32, &mut render_pass);
        }
        self.targets.insert(pass.target, target);
    }

    /// The pass's target from the last frame, or a new one if its size has changed.
    fn take_target(&mut self, pass: &Pass) -> RenderTarget {
        let size = pass.size.clamp(UVec2::ONE, UVec2::splat(self.gpu.max_side()));
        if let Some(old) = self.targets.remove(&pass.target)
            && old.view.texture().size() == extent(size)
        {
            return old;
        }
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let texture = self.gpu.blank_texture(size, 1, usage);
        RenderTarget {
            view: texture.create_view(&Default::default()),
            bind_group: self
                .gpu
                .bind_texture(&self.pipelines.texture_layout, &texture, Filter::Smooth),
        }
    }

    fn record_draw(&mut self, draw: &Draw, placement_index: u32, render_pass: &mut wgpu::RenderPass) {
        let gpu = &self.gpu;
        let bind_group = match &draw.paint {
            Paint::Texture(texture) => self.textures.get(texture, || {
                let uploaded = gpu.upload_texture(texture);
                gpu.bind_texture(&self.pipelines.texture_layout, &uploaded, texture.filter)
            }),
            Paint::Target(target) => match self.targets.get(target) {
                Some(target) => &target.bind_group,
                None => return,
            },
        };
        let vertices = match &draw.mesh {
            Some(mesh) => self.meshes.get(mesh, || {
                gpu.upload_buffer(bytemuck::cast_slice(&mesh.quads), BufferUsages::VERTEX)
            }),
            None => &self.quads,
        };
        let first_index = (draw.quads.start * INDICES_PER_QUAD) as u32;
        let end_index = (draw.quads.end * INDICES_PER_QUAD) as u32;
        render_pass.set_pipeline(self.pipelines.get(draw.blend));
        render_pass.set_bind_group(0, bind_group, &[]);
        render_pass.set_vertex_buffer(VERTEX_SLOT, vertices.slice(..));
        render_pass.draw_indexed(first_index..end_index, 0, placement_index..placement_index + 1);
    }
}
