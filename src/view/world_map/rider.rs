//! The hero on the map's road, with its trail and its shadow.

use glam::{Affine2, Vec2, vec2};

use super::projection::Projection;
use super::state::WorldMap;
use crate::draw::{Canvas, Color, Sprite};
use crate::view::motion::wave;
use crate::view::palette::INK;
use crate::view::robot::{self, Pose};

/// In gates a second: the speed at which the trail and the lean are at their greatest.
const FULL_SPEED: f32 = 2.0;
/// In gates a second: going back faster than this, it faces back.
const TURNING_SPEED: f32 = 0.05;
/// It faces the road this many gates ahead, and turns by this much for each tile that the road moves sideways.
const LOOK_AHEAD: f32 = 0.4;
const FACING_PER_TILE: f32 = 4.0;
/// From -1 for up to 1 for down.
const GAZE: f32 = -0.5;
/// In radians: the wheel from one gate to the next, and the body and the antenna at full speed.
const WHEEL_TURN: f32 = 14.0;
const LEAN: f32 = 0.25;
const ANTENNA_BEND: f32 = -0.6;
const IDLE_LEAN: Wobble = Wobble { size: 0.03, hertz: 0.4 };
const IDLE_STRETCH: Wobble = Wobble {
    size: 0.025,
    hertz: 0.7,
};
const IDLE_ANTENNA: Wobble = Wobble { size: 0.12, hertz: 0.9 };

const TRAIL_GLOWS: usize = 12;
/// In gates, at full speed.
const TRAIL_SPACING: f32 = 0.025;
const TRAIL_OPACITY: f32 = 0.4;
/// In tiles.
const TRAIL_HEIGHT: f32 = 0.2;
const TRAIL_RADIUS: f32 = 0.7;
const SHADOW_SIZE: Vec2 = vec2(1.8, 0.45);

struct Wobble {
    size: f32,
    hertz: f32,
}

impl Wobble {
    fn at(&self, seconds: f32) -> f32 {
        self.size * wave(seconds, self.hertz)
    }
}

pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap) {
    let foot = projection.road_point(map.position);
    let scale = projection.scale(map.position);
    let pace = (map.speed / FULL_SPEED).clamp(-1.0, 1.0);

    for step in 0..TRAIL_GLOWS {
        let on_road = projection.road_point(map.position - pace * TRAIL_SPACING * step as f32);
        let center = on_road - Vec2::Y * TRAIL_HEIGHT * scale;
        let strength = pace.abs() * (1.0 - step as f32 / TRAIL_GLOWS as f32);
        canvas.glow(
            center,
            scale * TRAIL_RADIUS,
            Color::MINT.faded(TRAIL_OPACITY * strength),
        );
    }

    let shadow = Affine2::from_scale_angle_translation(SHADOW_SIZE * scale, 0.0, foot);
    canvas.sprite(Sprite::Glow, shadow, INK);

    let placement = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, foot);
    robot::draw(canvas, placement, pose(projection, map, pace.abs()), Color::WHITE);
}

/// `effort` is from 0 at rest to 1 at full speed.
fn pose(projection: &Projection, map: &WorldMap, effort: f32) -> Pose {
    let is_going_back = map.speed < -TURNING_SPEED;
    let look_ahead = if is_going_back { -LOOK_AHEAD } else { LOOK_AHEAD };
    let sideways = projection.road_across(map.position + look_ahead) - projection.road_across(map.position);
    let facing = (FACING_PER_TILE * sideways).clamp(-1.0, 1.0);
    Pose {
        facing,
        lean: LEAN * effort * facing + IDLE_LEAN.at(map.seconds),
        stretch: IDLE_STRETCH.at(map.seconds),
        wheel: map.position * WHEEL_TURN,
        antenna: ANTENNA_BEND * effort * facing + IDLE_ANTENNA.at(map.seconds),
        gaze: GAZE,
        squint: robot::blink(map.seconds),
    }
}
