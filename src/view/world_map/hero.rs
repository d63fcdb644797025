//! The hero on the map's road, with its trail, its shadow and its friends.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::companions::{self, Half};
use super::projection::{Projection, SIDE_ROAD_ALONG};
use super::state::WorldMap;
use crate::draw::{Canvas, Color, Sprite};
use crate::view::motion::{smoothstep, wave};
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
/// It is on a side road after this share of a detour, and stops this many tiles short of the gate.
const TURN_OFF_SHARE: f32 = 0.3;
const SIDE_GATE_GAP: f32 = 1.7;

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
    let along = map.position + SIDE_ROAD_ALONG * smoothstep(0.0, TURN_OFF_SHARE, map.detour);
    let across = projection
        .road_across(along)
        .lerp(side_stop_across(projection, map), map.detour);
    let foot = projection.point(across, along);
    let scale = projection.scale(along) * map.cast_size;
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

    let placement = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, foot - Vec2::Y * map.hop * scale);
    companions::draw(canvas, projection, map, foot, Half::BehindHero);
    robot::draw(canvas, placement, pose(projection, map, pace.abs()), Color::WHITE);
    companions::draw(canvas, projection, map, foot, Half::InFrontOfHero);
}

/// How far across the hero stops, on the nearest side road.
fn side_stop_across(projection: &Projection, map: &WorldMap) -> f32 {
    let gate_across = projection.side_gate_across(map.position.round() as usize);
    gate_across - SIDE_GATE_GAP * gate_across.signum()
}

/// `effort` is from 0 at rest to 1 at full speed.
fn pose(projection: &Projection, map: &WorldMap, effort: f32) -> Pose {
    let is_going_back = map.speed < -TURNING_SPEED;
    let look_ahead = if is_going_back { -LOOK_AHEAD } else { LOOK_AHEAD };
    let sideways = projection.road_across(map.position + look_ahead) - projection.road_across(map.position);
    let along_road = (FACING_PER_TILE * sideways).clamp(-1.0, 1.0);
    let facing = along_road.lerp(side_stop_across(projection, map).signum(), map.detour);
    Pose {
        facing,
        lean: LEAN * effort * facing + IDLE_LEAN.at(map.seconds),
        stretch: IDLE_STRETCH.at(map.seconds),
        wheel: (map.position + map.detour) * WHEEL_TURN,
        antenna: ANTENNA_BEND * effort * facing + IDLE_ANTENNA.at(map.seconds),
        gaze: GAZE,
        squint: robot::blink(map.seconds),
        expression: map.expression,
    }
}
