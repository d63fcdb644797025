//! The rolling world: a landscape that curves away over the horizon, with a gate for each level along its road.
//!
//! Distance along the road is in gates, and distance across it in tiles.

mod gate;
mod land;
mod projection;
mod sky;

use glam::{Affine2, Vec2};

use self::projection::Projection;
use super::motion::{ramp, wave};
use super::palette::{INK, Palette};
use super::robot::{self, Pose};
use crate::draw::{Canvas, Color, Sprite};
use crate::level::vocabulary::Theme;

/// The land is drawn in this many rows to a gate.
const ROWS_PER_GATE: i32 = 4;
/// A gate stands this many rows beyond the place where the hero stops for it.
const GATE_SETBACK: i32 = 1;
/// Radians that the wheel turns from one gate to the next.
const WHEEL_TURN: f32 = 14.0;

#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub theme: Theme,
    pub number: usize,
    pub open: bool,
    pub finished: bool,
    pub shards: usize,
    pub total_shards: usize,
    pub medal: Option<Color>,
}

pub struct WorldMap<'a> {
    pub gates: &'a [Gate],
    /// In gates: 2.5 is half way from the third to the fourth.
    pub position: f32,
    /// Gates a second.
    pub speed: f32,
    pub seconds: f32,
}

impl WorldMap<'_> {
    fn nearest_gate(&self, along: f32) -> Option<&Gate> {
        self.gates.get(along.round() as usize).or(self.gates.last())
    }

    fn theme_at(&self, along: f32) -> Theme {
        self.nearest_gate(along).map_or(Theme::Dawn, |gate| gate.theme)
    }

    fn palette_at(&self, along: f32) -> Palette {
        let [behind, ahead] = [along.floor(), along.ceil()].map(|gate| Palette::of(self.theme_at(gate)));
        behind.mix(ahead, ramp(0.0, 1.0, along - along.floor()))
    }
}

/// Fills `size`, in the canvas's current units.
pub fn draw(canvas: &mut Canvas, size: Vec2, map: &WorldMap) {
    let projection = Projection::new(size, map.position);
    sky::draw(canvas, &projection, map);
    let row_at = |along: f32| (along * ROWS_PER_GATE as f32).ceil() as i32;
    let (nearest, farthest) = projection.reach();
    for row in (row_at(nearest)..row_at(farthest)).rev() {
        land::draw_row(canvas, &projection, map, row);
        // What stands on the road comes after the row in front of it, which would otherwise cut its shadow.
        let along = (row + 1) as f32 / ROWS_PER_GATE as f32;
        let index = usize::try_from(row + 1 - GATE_SETBACK)
            .ok()
            .filter(|rows| rows % ROWS_PER_GATE as usize == 0);
        if let Some(gate) = index.and_then(|rows| map.gates.get(rows / ROWS_PER_GATE as usize)) {
            gate::draw(canvas, &projection, map, gate, along);
        }
    }
    draw_rider(canvas, &projection, map);
}

fn draw_rider(canvas: &mut Canvas, projection: &Projection, map: &WorldMap) {
    let on_road = |along: f32| projection.point(projection.road(along), along);
    let (foot, scale) = (on_road(map.position), projection.scale(map.position));
    let pace = (map.speed / 2.0).clamp(-1.0, 1.0);
    let trail: [Vec2; 12] = std::array::from_fn(|step| on_road(map.position - pace * 0.025 * step as f32));
    for (step, &point) in trail.iter().enumerate() {
        let strength = pace.abs() * (1.0 - step as f32 / trail.len() as f32);
        canvas.glow(
            point - Vec2::Y * 0.2 * scale,
            scale * 0.7,
            Color::MINT.faded(0.4 * strength),
        );
    }
    let shadow = Affine2::from_scale_angle_translation(Vec2::new(1.8, 0.45) * scale, 0.0, foot);
    canvas.sprite(Sprite::Glow, shadow, INK);
    let ahead = map.position + if map.speed < -0.05 { -0.4 } else { 0.4 };
    let facing = (4.0 * (projection.road(ahead) - projection.road(map.position))).clamp(-1.0, 1.0);
    let pose = Pose {
        facing,
        lean: 0.25 * pace.abs() * facing + 0.03 * wave(map.seconds, 0.4),
        stretch: 0.025 * wave(map.seconds, 0.7),
        wheel: map.position * WHEEL_TURN,
        antenna: -0.6 * pace.abs() * facing + 0.12 * wave(map.seconds, 0.9),
        gaze: -0.5,
        squint: robot::blink(map.seconds),
    };
    robot::draw(
        canvas,
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, foot),
        pose,
        Color::WHITE,
    );
}
