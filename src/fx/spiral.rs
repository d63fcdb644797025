//! Black holes: arms that are worked out once and then only turned, round a black core.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use crate::draw::{Canvas, Color, Sprite, Vertex};
use crate::geometry::{Place, Rect};

const POINTS: usize = 40;
/// Degrees from one point of an arm to the next.
const STEP: f32 = 7.5;
/// Where the arms start, as a share of the reach: under the core.
const ROOT: f32 = 0.03;
/// Half the width of an arm at its root and at its tip, as shares of the core's radius.
const ARM_WIDTH: [f32; 2] = [0.14, 0.04];
/// The haze round an arm, as a multiple of its width.
const HAZE_WIDTH: f32 = 6.0;
const HAZE_OPACITY: f32 = 0.42;
/// The light that runs down each arm: pulses to an arm, and pulses to a turn of the spiral.
const PULSES: f32 = 1.5;
const PULSES_A_TURN: f32 = 3.0;
/// In tiles.
const RIM_WIDTH: f32 = 0.055;
const CORE_POINTS: usize = 40;

/// The arms of a spiral of radius 1. One serves any number of holes.
#[derive(Debug)]
pub struct Spiral {
    /// Each point of each arm, with the direction across the arm there.
    arms: Vec<[(Vec2, Vec2); POINTS]>,
    circle: [Vec2; CORE_POINTS],
}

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

impl Spiral {
    pub fn new(arms: usize) -> Self {
        let arm = |arm| {
            let point = |index| arm_point(arm, arms, index, POINTS, STEP, [ROOT, 1.0]);
            std::array::from_fn(|index| {
                (
                    point(index),
                    (point(index + 1) - point(index.saturating_sub(1))).normalize().perp(),
                )
            })
        };
        let circle = std::array::from_fn(|index| Vec2::from_angle(index as f32 / CORE_POINTS as f32 * TAU));
        Self {
            arms: (0..arms).map(arm).collect(),
            circle,
        }
    }

    /// All of a hole, unless it lies outside `view`.
    pub fn draw(&self, canvas: &mut Canvas, vortex: &Vortex, view: Rect) {
        if vortex.reach.bounds().overlaps(view) {
            self.draw_arms(canvas, vortex);
            self.draw_core(canvas, vortex);
        }
    }

    /// With [`Self::draw_core`], for when something must go between the two.
    pub fn draw_arms(&self, canvas: &mut Canvas, vortex: &Vortex) {
        let Vortex { reach, color, .. } = *vortex;
        let mirror = vec2(if vortex.clockwise { 1.0 } else { -1.0 }, 1.0);
        let turn = |scale| reach.transform() * Affine2::from_scale(scale * mirror) * Affine2::from_angle(vortex.turned);
        let (placement, rotation) = (turn(reach.size / 2.0), turn(Vec2::ONE));
        canvas.sprite(Sprite::Glow, turn(reach.size * 0.9), color.faded(0.55).additive());

        // Every other arm is paler, and pulses out of step.
        let looks = [0.0, 1.0].map(|paleness| arm_looks(vortex, paleness, canvas.pixel()));
        let [haze, band] = [Sprite::Glow, Sprite::Band].map(|name| canvas.sprites.get(name).uv);
        let quads = canvas.sprite_quads();
        for (strand, (sprite, widening)) in [(haze, HAZE_WIDTH), (band, 1.0)].into_iter().enumerate() {
            let (left, right) = (sprite.at(0.5, 0.0), sprite.at(0.5, 1.0));
            for (arm, looks) in self.arms.iter().zip(looks.iter().cycle()) {
                let rib = |index: usize| {
                    let ((point, across), (width, colors)) = (arm[index], looks[index]);
                    let (middle, color) = (placement.transform_point2(point), colors[strand]);
                    let side = rotation.transform_vector2(across) * (width * widening);
                    [
                        Vertex {
                            position: middle - side,
                            uv: left,
                            color,
                        },
                        Vertex {
                            position: middle + side,
                            uv: right,
                            color,
                        },
                    ]
                };
                let mut from = rib(0);
                quads.extend((1..POINTS).map(rib).map(|to| {
                    let from = std::mem::replace(&mut from, to);
                    [from[0], to[0], to[1], from[1]]
                }));
            }
        }
    }

    pub fn draw_core(&self, canvas: &mut Canvas, vortex: &Vortex) {
        let (center, core, color) = (vortex.reach.center, vortex.core, vortex.color);
        let (uv, pixel, rim) = (
            canvas.sprites.white,
            canvas.pixel(),
            color.mix(Color::WHITE, 0.85).faded(1.0),
        );
        canvas.glow(center, core * 3.2, color.faded(0.6));
        let stops = [
            (0.0, Color::BLACK),
            (core - pixel, Color::BLACK),
            (core, rim),
            (core + RIM_WIDTH - pixel / 2.0, rim),
            (core + RIM_WIDTH + pixel, color.mix(rim, 0.3).faded(0.7).additive()),
            (core * 1.45 + RIM_WIDTH + pixel, Color::CLEAR),
        ];
        let spoke = |out: Vec2| {
            stops.map(|(radius, color)| Vertex {
                position: center + out * radius,
                uv,
                color,
            })
        };
        let (quads, mut from) = (canvas.sprite_quads(), spoke(self.circle[CORE_POINTS - 1]));
        for to in self.circle.map(spoke) {
            quads.extend((1..stops.len()).map(|stop| [from[stop - 1], to[stop - 1], to[stop], from[stop]]));
            from = to;
        }
    }
}

/// Point `index` of `points`, on arm `arm` of `arms`. `step` is in degrees.
fn arm_point(arm: usize, arms: usize, index: usize, points: usize, step: f32, radii: [f32; 2]) -> Vec2 {
    let (sin, cos) = (index as f32 * step + arm as f32 * 360.0 / arms as f32)
        .to_radians()
        .sin_cos();
    vec2(sin, cos) * (radii[0] + (radii[1] - radii[0]) * (index + 1) as f32 / points as f32)
}

/// For each point of an arm: half its width, and the colours of its haze and of its stroke.
fn arm_looks(vortex: &Vortex, paleness: f32, pixel: f32) -> [(f32, [Color; 2]); POINTS] {
    let (color, white) = (vortex.color.to_vec4(), Color::WHITE.to_vec4());
    let (mut wave, step) = (
        Vec2::from_angle(vortex.turned * PULSES_A_TURN + paleness * TAU / 2.0),
        Vec2::from_angle(PULSES * TAU / POINTS as f32),
    );
    std::array::from_fn(|index| {
        let left = 1.0 - index as f32 / (POINTS - 1) as f32;
        wave = step.rotate(wave);
        let opacity = left * (2.0 - left) * (0.78 + 0.22 * wave.x);
        let stroke = color.lerp(white, (left.powi(7) + paleness * 0.35 * left).min(1.0));
        let haze = color.with_w(0.0) * (HAZE_OPACITY * left);
        let width = (vortex.core * (ARM_WIDTH[1] + (ARM_WIDTH[0] - ARM_WIDTH[1]) * left * left)).max(pixel);
        (
            width,
            [Color::from_vec4(haze * opacity), Color::from_vec4(stroke * opacity)],
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fx::testing::{EVERYWHERE, corners, quads};

    #[test]
    fn a_point_lies_where_the_formula_puts_it() {
        assert!(arm_point(1, 4, 2, 10, 15.0, [10.0, 110.0]).abs_diff_eq(vec2(34.64, -20.0), 0.01));
    }

    #[test]
    fn seven_arms_are_evenly_spaced() {
        let tips: Vec<Vec2> = Spiral::new(7).arms.iter().map(|arm| arm[POINTS - 1].0).collect();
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
        let (canvas, spiral) = (&mut Canvas::default(), Spiral::new(5));
        let drawn = quads(canvas, |canvas| spiral.draw(canvas, &vortex, EVERYWHERE));
        // The first quad is the glow, whose corners are clear.
        let farthest = corners(&drawn[1..])
            .map(|corner| reach.ellipse_radius_at(corner))
            .fold(0.0, f32::max);
        assert!((1.0..1.05).contains(&farthest), "{farthest}");
        assert!(
            quads(canvas, |canvas| spiral.draw(
                canvas,
                &vortex,
                Rect::UNIT.moved(vec2(20.0, 0.0))
            ))
            .is_empty()
        );
    }
}
