//! The shader, once for each way of blending.

use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, VertexBufferLayout, VertexStepMode};

use crate::draw::{Blend, Vertex};
use crate::host::gpu::Placement;

/// Not sRGB, so that colours blend in gamma space, as they do in Tiled and in a browser.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

const VERTICES: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
};

/// Each draw is one instance, which spares it a uniform buffer and a bind group.
const PLACEMENTS: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Placement>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![3 => Float32x2, 4 => Float32x2, 5 => Float32x2, 6 => Unorm8x4],
};

const MASK: BlendComponent = BlendComponent {
    src_factor: BlendFactor::Zero,
    dst_factor: BlendFactor::SrcAlpha,
    operation: BlendOperation::Add,
};

pub struct Pipelines {
    pub paint_layout: wgpu::BindGroupLayout,
    over: wgpu::RenderPipeline,
    mask: wgpu::RenderPipeline,
    replace: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let module = &device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        let paint_layout = paint_layout(device);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&paint_layout)],
            ..Default::default()
        });
        let pipeline = |blend| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: None,
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[VERTICES, PLACEMENTS],
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState { blend, ..FORMAT.into() })],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        Self {
            over: pipeline(Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING)),
            mask: pipeline(Some(BlendState {
                color: MASK,
                alpha: MASK,
            })),
            replace: pipeline(None),
            paint_layout,
        }
    }

    pub fn get(&self, blend: Blend) -> &wgpu::RenderPipeline {
        match blend {
            Blend::Over => &self.over,
            Blend::Mask => &self.mask,
            Blend::Replace => &self.replace,
        }
    }
}

fn paint_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty,
        count: None,
    };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[entry(0, texture), entry(1, sampler)],
    })
}
