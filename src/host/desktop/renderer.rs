//! Draws a [`Frame`] on any wgpu device.

use std::collections::BTreeMap;

use glam::UVec2;
use wgpu::{BufferUsages, TextureUsages};

use super::pipelines::Pipelines;
use super::resources::{Gpu, extent};
use crate::draw::{Draw, Filter, Frame, Mesh, Paint, Pass, Target, Texture};
use crate::host::gpu::{INDICES_PER_QUAD, Placement, Uploads, quad_indices};

const FIRST_BUFFER_BYTES: u64 = 4096;

pub struct Renderer {
    pub gpu: Gpu,
    pipelines: Pipelines,
    textures: Uploads<Texture, wgpu::BindGroup>,
    meshes: Uploads<Mesh, wgpu::Buffer>,
    targets: BTreeMap<Target, Surface>,
    indices: wgpu::Buffer,
    indexed_quads: usize,
    quads: wgpu::Buffer,
    placements: wgpu::Buffer,
    /// One for each of the frame's draws. It is kept for its capacity.
    placement_list: Vec<Placement>,
}

struct Surface {
    view: wgpu::TextureView,
    paint: wgpu::BindGroup,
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
        self.upload_geometry(frame);
        for pass in &frame.passes {
            self.draw_pass(frame, pass, commands);
        }
        self.targets.get(&Target::SCREEN).map(|screen| screen.view.texture())
    }

    fn upload_geometry(&mut self, frame: &Frame) {
        let most_quads = frame.draws.iter().map(|draw| draw.quads.end).max().unwrap_or(0);
        if most_quads > self.indexed_quads {
            self.indexed_quads = most_quads.next_power_of_two();
            self.gpu.refill(
                &mut self.indices,
                bytemuck::cast_slice(&quad_indices(self.indexed_quads)),
            );
        }
        self.placement_list
            .resize(frame.draws.len(), bytemuck::Zeroable::zeroed());
        for pass in &frame.passes {
            for index in pass.draws.clone() {
                self.placement_list[index] = Placement::new(&frame.draws[index], pass.size);
            }
        }
        self.gpu
            .refill(&mut self.placements, bytemuck::cast_slice(&self.placement_list));
        self.gpu.refill(&mut self.quads, bytemuck::cast_slice(&frame.quads));
    }

    fn draw_pass(&mut self, frame: &Frame, pass: &Pass, commands: &mut wgpu::CommandEncoder) {
        // While it is out of the map, no draw can paint with the target that it is drawing into.
        let surface = self.take_surface(pass);
        let [r, g, b, a] = pass.clear.to_vec4().to_array().map(f64::from);
        let mut recorder = commands.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &surface.view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
                    ..Default::default()
                },
            })],
            ..Default::default()
        });
        recorder.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        recorder.set_vertex_buffer(1, self.placements.slice(..));
        for index in pass.draws.clone() {
            self.record(&frame.draws[index], index as u32, &mut recorder);
        }
        self.targets.insert(pass.target, surface);
    }

    fn take_surface(&mut self, pass: &Pass) -> Surface {
        let size = pass.size.clamp(UVec2::ONE, UVec2::splat(self.gpu.max_side()));
        let old = self
            .targets
            .remove(&pass.target)
            .filter(|old| old.view.texture().size() == extent(size));
        old.unwrap_or_else(|| {
            let texture = self
                .gpu
                .blank_texture(size, 1, TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC);
            let paint = self.gpu.paint(&self.pipelines.paint_layout, &texture, Filter::Smooth);
            Surface {
                view: texture.create_view(&Default::default()),
                paint,
            }
        })
    }

    fn record(&mut self, draw: &Draw, placement: u32, recorder: &mut wgpu::RenderPass) {
        let (gpu, layout) = (&self.gpu, &self.pipelines.paint_layout);
        let paint = match &draw.paint {
            Paint::Texture(texture) => self.textures.get(texture, || {
                gpu.paint(layout, &gpu.upload_texture(texture), texture.filter)
            }),
            Paint::Target(target) => match self.targets.get(target) {
                Some(surface) => &surface.paint,
                None => return,
            },
        };
        let vertices = draw.mesh.as_ref().map_or(&self.quads, |mesh| {
            self.meshes.get(mesh, || {
                gpu.upload_buffer(bytemuck::cast_slice(&mesh.quads), BufferUsages::VERTEX)
            })
        });
        let [first, end] = [draw.quads.start, draw.quads.end].map(|quad| (quad * INDICES_PER_QUAD) as u32);
        recorder.set_pipeline(self.pipelines.get(draw.blend));
        recorder.set_bind_group(0, paint, &[]);
        recorder.set_vertex_buffer(0, vertices.slice(..));
        recorder.draw_indexed(first..end, 0, placement..placement + 1);
    }
}
