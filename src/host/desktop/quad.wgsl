// The one shader: texture * vertex colour * tint. `host/web/renderer.rs` has its twin in GLSL.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(0) @binding(0) var paint: texture_2d<f32>;
@group(0) @binding(1) var paint_sampler: sampler;

@vertex
fn vertex(
    @location(0) position: vec2<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) color: vec4<f32>,
    @location(3) x_axis: vec2<f32>,
    @location(4) y_axis: vec2<f32>,
    @location(5) origin: vec2<f32>,
    @location(6) tint: vec4<f32>,
) -> Fragment {
    let clip_position = x_axis * position.x + y_axis * position.y + origin;
    return Fragment(vec4(clip_position, 0.0, 1.0), uv, color * tint);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return textureSample(paint, paint_sampler, in.uv) * in.color;
}
