//! The shader, once for each way of blending.

use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, VertexBufferLayout, VertexStepMode};

use crate::draw::{Blend, Vertex};
use crate::host::gpu::Placement;

/// Not sRGB, so that colours blend in gamma space, as they do in Tiled and in a browser.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Position, texture coordinates and colour, at the locations that `quad.wgsl` gives them.
const VERTEX_LAYOUT: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
};

/// Three columns of a transform, and a tint. Each draw is one instance, which spares it a uniform buffer and a bind group.
const PLACEMENT_LAYOUT: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Placement>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![3 => Float32x2, 4 => Float32x2, 5 => Float32x2, 6 => Unorm8x4],
};

/// Multiplies what is already there by the alpha of what is drawn.
const MULTIPLY_BY_ALPHA: BlendComponent = BlendComponent {
    src_factor: BlendFactor::Zero,
    dst_factor: BlendFactor::SrcAlpha,
    operation: BlendOperation::Add,
};
const MASK: BlendState = BlendState {
    color: MULTIPLY_BY_ALPHA,
    alpha: MULTIPLY_BY_ALPHA,
};

pub struct Pipelines {
    /// The shape of the bind group that holds a draw's texture and sampler.
    pub texture_layout: wgpu::BindGroupLayout,
    over: wgpu::RenderPipeline,
    mask: wgpu::RenderPipeline,
    replace: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let shader = device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        let texture_layout = texture_layout(device);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&texture_layout)],
            ..Default::default()
        });
        Self {
            texture_layout,
            over: pipeline(device, &shader, &layout, Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING)),
            mask: pipeline(device, &shader, &layout, Some(MASK)),
            replace: pipeline(device, &shader, &layout, None),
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

fn pipeline(
    device: &wgpu::Device,
    shader: &wgpu::ShaderModule,
    layout: &wgpu::PipelineLayout,
    blend: Option<BlendState>,
) -> wgpu::RenderPipeline {
    let target = wgpu::ColorTargetState {
        format: FORMAT,
        blend,
        write_mask: wgpu::ColorWrites::ALL,
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module: shader,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[VERTEX_LAYOUT, PLACEMENT_LAYOUT],
        },
        fragment: Some(wgpu::FragmentState {
            module: shader,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn texture_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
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
