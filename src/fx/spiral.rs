//! Black holes: arms that are worked out once and then only turned, round a black core.

use std::array::from_fn;
use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Affine2, Vec2, vec2};

use super::spokes::join_spokes;
use crate::draw::{Canvas, Color, Sprite, Vertex};
use crate::geometry::{Place, Rect};

const ARM_POINTS: usize = 40;
const DEGREES_PER_POINT: f32 = 7.5;
/// Where the arms start and end, as shares of the reach. They start under the core.
const ARM_RADII: Range<f32> = 0.03..1.0;
/// Half the width of an arm, as shares of the core's radius.
const ROOT_HALF_WIDTH: f32 = 0.14;
const TIP_HALF_WIDTH: f32 = 0.04;
/// An arm is white at its root. The higher this power, the sooner it turns to the hole's colour.
const WHITE_ROOT_FALLOFF: i32 = 7;
/// The share of white that is added to every other arm, at its root.
const PALE_ARM_WHITENESS: f32 = 0.35;
/// The haze round an arm, as a multiple of its width.
const HAZE_WIDTH: f32 = 6.0;
const HAZE_OPACITY: f32 = 0.42;
/// Pulses of light run down each arm: this many along its length, and this many for each turn of the spiral.
const PULSES_PER_ARM: f32 = 1.5;
const PULSES_PER_TURN: f32 = 3.0;
/// They swing the arm's opacity about the first by the second.
const PULSE_MEAN: f32 = 0.78;
const PULSE_SWING: f32 = 0.22;
/// The glow behind the arms, as a share of the reach.
const BACK_GLOW_SIZE: f32 = 1.05;
const BACK_GLOW_OPACITY: f32 = 0.48;

const CORE_POINTS: usize = 40;
/// As multiples of the core's radius.
const CORE_GLOW_RADIUS: f32 = 3.2;
const CORONA_RADIUS: f32 = 1.45;
const CORE_GLOW_OPACITY: f32 = 0.6;
const CORONA_OPACITY: f32 = 0.7;
/// The share of the rim's colour in the corona, which is the light just outside the rim.
const CORONA_RIM_SHARE: f32 = 0.3;
/// In tiles.
const RIM_WIDTH: f32 = 0.055;
const RIM_WHITENESS: f32 = 0.85;

/// The arms of a spiral of radius 1. One serves any number of holes.
#[derive(Debug)]
pub struct Spiral {
    /// Each from its root to its tip.
    arms: Vec<[ArmPoint; ARM_POINTS]>,
    circle: [Vec2; CORE_POINTS],
}

/// How one black hole looks at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Vortex {
    /// The arms end on the ellipse that fills this.
    pub reach: Place,
    /// The radius of the black core, in tiles.
    pub core: f32,
    /// Radians that it has turned. As this grows, light runs down the arms into the core.
    pub turned: f32,
    pub clockwise: bool,
    pub color: Color,
}

#[derive(Clone, Copy, Debug)]
struct ArmPoint {
    position: Vec2,
    /// A unit vector, across the arm.
    normal: Vec2,
}

/// How an arm looks at one of its points.
struct PointStyle {
    /// Half the stroke's width, in tiles.
    half_width: f32,
    haze: Color,
    stroke: Color,
}

/// An arm is drawn twice, as these.
#[derive(Clone, Copy)]
enum Strand {
    Haze,
    Stroke,
}

impl Vortex {
    /// 1 if it turns clockwise, or else -1.
    pub(super) fn spin_sign(&self) -> f32 {
        if self.clockwise { 1.0 } else { -1.0 }
    }

    /// From the spiral of radius 1, turned and scaled, to the world.
    fn placement(&self, scale: Vec2) -> Affine2 {
        let mirror = vec2(self.spin_sign(), 1.0);
        self.reach.to_affine() * Affine2::from_scale(scale * mirror) * Affine2::from_angle(self.turned)
    }
}

impl Spiral {
    pub fn new(arm_count: usize) -> Self {
        Self {
            arms: (0..arm_count).map(|arm| arm_points(arm, arm_count)).collect(),
            circle: from_fn(|index| Vec2::from_angle(index as f32 / CORE_POINTS as f32 * TAU)),
        }
    }

    /// All of a hole, unless it lies outside `view`.
    pub fn draw(&self, canvas: &mut Canvas, vortex: &Vortex, view: Rect) {
        if vortex.reach.bounds().overlaps(view) {
            self.draw_arms(canvas, vortex, Color::CLEAR);
            self.draw_core(canvas, vortex);
        }
    }

    /// With [`Self::draw_core`], for when something must go between the two. A dark `shade` behind the arms lets them
    /// show against a bright sky.
    pub fn draw_arms(&self, canvas: &mut Canvas, vortex: &Vortex, shade: Color) {
        let glow_placement = vortex.placement(vortex.reach.size * BACK_GLOW_SIZE);
        let glow_color = vortex.color.faded(BACK_GLOW_OPACITY).additive();
        // Colours are premultiplied, so their sum darkens and lights in one go.
        canvas.soft_disc(glow_placement, Color::from_vec4(shade.to_vec4() + glow_color.to_vec4()));

        let styles = [false, true].map(|is_pale| arm_styles(vortex, is_pale, canvas.pixel()));
        self.draw_strand(canvas, vortex, &styles, Strand::Haze);
        self.draw_strand(canvas, vortex, &styles, Strand::Stroke);
    }

    pub fn draw_core(&self, canvas: &mut Canvas, vortex: &Vortex) {
        let Vortex { core, color, .. } = *vortex;
        let center = vortex.reach.center;
        canvas.glow(center, core * CORE_GLOW_RADIUS, color.faded(CORE_GLOW_OPACITY));

        let pixel = canvas.pixel();
        let rim = color.mix(Color::WHITE, RIM_WHITENESS);
        let corona = color.mix(rim, CORONA_RIM_SHARE).faded(CORONA_OPACITY).additive();
        let stops = [
            (0.0, Color::BLACK),
            (core - pixel, Color::BLACK),
            (core, rim),
            (core + RIM_WIDTH - pixel / 2.0, rim),
            (core + RIM_WIDTH + pixel, corona),
            (core * CORONA_RADIUS + RIM_WIDTH + pixel, Color::CLEAR),
        ];
        let uv = canvas.sprites.white;
        let spoke = |outward: Vec2| stops.map(|(radius, color)| Vertex::new(center + outward * radius, uv, color));
        let quads = canvas.sprite_quads();
        let mut from = spoke(self.circle[CORE_POINTS - 1]);
        for outward in self.circle {
            let to = spoke(outward);
            join_spokes(quads, &from, &to);
            from = to;
        }
    }

    /// One strand of every arm. The arms take the `styles` in turn.
    fn draw_strand(&self, canvas: &mut Canvas, vortex: &Vortex, styles: &[[PointStyle; ARM_POINTS]], strand: Strand) {
        let placement = vortex.placement(vortex.reach.size / 2.0);
        let rotation = vortex.placement(Vec2::ONE);
        let uv = canvas.sprites.get(strand.sprite()).uv;
        let left_uv = uv.at(0.5, 0.0);
        let right_uv = uv.at(0.5, 1.0);
        let edges = |point: &ArmPoint, style: &PointStyle| {
            let middle = placement.transform_point2(point.position);
            let side = rotation.transform_vector2(point.normal) * strand.half_width(style);
            let color = strand.color(style);
            [
                Vertex::new(middle - side, left_uv, color),
                Vertex::new(middle + side, right_uv, color),
            ]
        };
        let quads = canvas.sprite_quads();
        for (arm, style) in self.arms.iter().zip(styles.iter().cycle()) {
            let mut from = edges(&arm[0], &style[0]);
            for index in 1..ARM_POINTS {
                let to = edges(&arm[index], &style[index]);
                quads.push([from[0], to[0], to[1], from[1]]);
                from = to;
            }
        }
    }
}

impl Strand {
    fn sprite(self) -> Sprite {
        match self {
            Self::Haze => Sprite::Glow,
            Self::Stroke => Sprite::Band,
        }
    }

    fn half_width(self, style: &PointStyle) -> f32 {
        match self {
            Self::Haze => style.half_width * HAZE_WIDTH,
            Self::Stroke => style.half_width,
        }
    }

    fn color(self, style: &PointStyle) -> Color {
        match self {
            Self::Haze => style.haze,
            Self::Stroke => style.stroke,
        }
    }
}

fn arm_points(arm: usize, arm_count: usize) -> [ArmPoint; ARM_POINTS] {
    let position = |index| arm_position(arm, arm_count, index, ARM_POINTS, DEGREES_PER_POINT, ARM_RADII);
    from_fn(|index| {
        let tangent = position(index + 1) - position(index.saturating_sub(1));
        ArmPoint {
            position: position(index),
            normal: tangent.normalize().perp(),
        }
    })
}

/// Point `index` of `points`, on arm `arm` of `arms`: an Archimedean spiral.
fn arm_position(arm: usize, arms: usize, index: usize, points: usize, step_degrees: f32, radii: Range<f32>) -> Vec2 {
    let degrees = index as f32 * step_degrees + arm as f32 * 360.0 / arms as f32;
    let radius = radii.start + (radii.end - radii.start) * (index + 1) as f32 / points as f32;
    let (sin, cos) = degrees.to_radians().sin_cos();
    vec2(sin, cos) * radius
}

/// A pale arm is whiter, and pulses half a period out of step.
fn arm_styles(vortex: &Vortex, is_pale: bool, pixel: f32) -> [PointStyle; ARM_POINTS] {
    let color = vortex.color.to_vec4();
    let white = Color::WHITE.to_vec4();
    let extra_white = if is_pale { PALE_ARM_WHITENESS } else { 0.0 };
    let phase = if is_pale { TAU / 2.0 } else { 0.0 };
    // Turning a vector a step at a time gives the cosine at each point, with no call to `cos`.
    let mut pulse = Vec2::from_angle(vortex.turned * PULSES_PER_TURN + phase);
    let pulse_step = Vec2::from_angle(PULSES_PER_ARM * TAU / ARM_POINTS as f32);
    from_fn(|index| {
        pulse = pulse_step.rotate(pulse);
        // 1 at the root and 0 at the tip.
        let inwardness = 1.0 - index as f32 / (ARM_POINTS - 1) as f32;
        let fade = inwardness * (2.0 - inwardness);
        let opacity = fade * (PULSE_MEAN + PULSE_SWING * pulse.x);
        let whiteness = inwardness.powi(WHITE_ROOT_FALLOFF) + extra_white * inwardness;
        let stroke = color.lerp(white, whiteness.min(1.0));
        let haze = color.with_w(0.0) * (HAZE_OPACITY * inwardness);
        let half_width = TIP_HALF_WIDTH + (ROOT_HALF_WIDTH - TIP_HALF_WIDTH) * inwardness * inwardness;
        PointStyle {
            half_width: (vortex.core * half_width).max(pixel),
            haze: Color::from_vec4(haze * opacity),
            stroke: Color::from_vec4(stroke * opacity),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fx::testing::{EVERYWHERE, corners, quads};

    #[test]
    fn a_point_lies_where_the_formula_puts_it() {
        assert!(arm_position(1, 4, 2, 10, 15.0, 10.0..110.0).abs_diff_eq(vec2(34.64, -20.0), 0.01));
    }

    #[test]
    fn seven_arms_are_evenly_spaced() {
        let tips: Vec<Vec2> = Spiral::new(7)
            .arms
            .iter()
            .map(|arm| arm[ARM_POINTS - 1].position)
            .collect();
        for (tip, next) in crate::geometry::edges(&tips) {
            assert!((next.angle_to(tip) - TAU / 7.0).abs() < 1e-4);
        }
    }

    #[test]
    fn arms_end_on_the_ellipse_of_the_reach_and_cost_nothing_out_of_view() {
        let reach = Place {
            center: vec2(5.0, -3.0),
            size: vec2(14.0, 8.0),
            angle: 0.7,
        };
        let vortex = Vortex {
            reach,
            core: 0.6,
            turned: 2.0,
            clockwise: false,
            color: Color::MAGENTA,
        };
        let canvas = &mut Canvas::default();
        let spiral = Spiral::new(5);
        let drawn = quads(canvas, |canvas| spiral.draw(canvas, &vortex, EVERYWHERE));
        // The first three quads are the glow, whose edge is clear.
        let farthest = corners(&drawn[3..])
            .map(|corner| reach.ellipse_radius_at(corner))
            .fold(0.0, f32::max);
        assert!((1.0..1.05).contains(&farthest), "{farthest}");
        let elsewhere = Rect::UNIT.moved(vec2(20.0, 0.0));
        assert!(quads(canvas, |canvas| spiral.draw(canvas, &vortex, elsewhere)).is_empty());
    }
}
