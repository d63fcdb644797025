//! The trees, buildings and fireflies of one row of the landscape. Each slot across the row holds at most one.

use glam::{Affine2, Vec2, vec2};

use super::hills;
use super::projection::{Projection, row_along};
use super::state::WorldMap;
use crate::draw::{Canvas, Color, Sprite};
use crate::level::vocabulary::Theme;
use crate::view::motion::{random_at, wave};
use crate::view::palette::Palette;

/// In tiles.
const SLOT_WIDTH: f32 = 2.6;
/// On each side of the road, however wide the screen is.
const MAX_SLOTS: f32 = 99.0;
/// Slots drawn beyond each side of the screen, for what leans into it.
const SPARE_SLOTS: i32 = 2;
/// The shares of the slots that have a prop, and that have a firefly.
const PROP_DENSITY: f32 = 0.3;
const FIREFLY_DENSITY: f32 = 0.25;

/// Props keep this many tiles from the middle of the road, both here and these many gates further on.
const ROAD_CLEARANCE: f32 = 3.2;
const CLEARANCE_CHECKS: [f32; 3] = [0.0, 0.25, 0.5];
const MIN_PROP_SCALE: f32 = 0.7;
const PROP_SCALE_VARIATION: f32 = 0.55;
/// In tiles: a prop is sunk into the hill, so that it does not float over a slope.
const PROP_SINK: f32 = 0.12;
const SWAY_RADIANS: f32 = 0.012;
const SWAY_HERTZ: f32 = 0.3;
/// Each prop's clock is ahead by up to this many seconds, so that they do not move as one.
const PROP_TIME_SPREAD: f32 = 9.0;

const FIREFLY_TIME_SPREAD: f32 = 30.0;
/// In tiles.
const FIREFLY_HEIGHT: f32 = 0.45;
const FIREFLY_WANDER: Vec2 = vec2(0.3, 0.2);
const FIREFLY_SIZE: f32 = 0.07;
const FIREFLY_GLOW_RADIUS: f32 = 0.3;
const FIREFLY_WANDER_HERTZ: Vec2 = vec2(0.11, 0.17);
const FIREFLY_GLOW_OPACITY: f32 = 0.5;
/// Its opacity swings about the first by the second.
const FIREFLY_OPACITY: f32 = 0.6;
const FIREFLY_FLICKER: f32 = 0.4;
const FIREFLY_FLICKER_HERTZ: f32 = 0.4;

/// One place across a row.
#[derive(Clone, Copy)]
struct Slot {
    row: i32,
    index: i32,
}

/// What a slot has a random number for. The hills use 0 to 2.
#[derive(Clone, Copy)]
enum Channel {
    Offset = 3,
    Contents,
    /// A prop's size, or a firefly's phase.
    Variation,
    SwayPhase,
    Sprite,
}

impl Slot {
    const CHANNELS: i32 = 8;

    /// From 0 to 1.
    fn random(self, channel: Channel) -> f32 {
        random_at(self.row, self.index * Self::CHANNELS + channel as i32)
    }

    fn across(self) -> f32 {
        (self.index as f32 + self.random(Channel::Offset)) * SLOT_WIDTH
    }
}

/// `color` tints the props.
pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, row: i32, color: Color) {
    let slot_at = |x: f32| {
        let slots = projection.across_at(x, row_along(row)) / SLOT_WIDTH;
        slots.clamp(-MAX_SLOTS, MAX_SLOTS) as i32
    };
    let first = slot_at(0.0) - SPARE_SLOTS;
    let end = slot_at(projection.size.x) + SPARE_SLOTS;
    for index in first..end {
        let slot = Slot { row, index };
        let contents = slot.random(Channel::Contents);
        if contents > 1.0 - FIREFLY_DENSITY {
            draw_firefly(canvas, projection, map, slot);
        } else if contents < PROP_DENSITY
            && is_clear_of_road(projection, slot)
            && !is_by_side_road(projection, map, slot)
        {
            draw_prop(canvas, projection, map, slot, color);
        }
    }
}

fn is_clear_of_road(projection: &Projection, slot: Slot) -> bool {
    let across = slot.across();
    CLEARANCE_CHECKS.iter().all(|ahead| {
        let road = projection.road_across(row_along(slot.row) + ahead);
        (across - road).abs() > ROAD_CLEARANCE
    })
}

fn is_by_side_road(projection: &Projection, map: &WorldMap, slot: Slot) -> bool {
    map.side_gate_near(row_along(slot.row)).is_some_and(|gate| {
        let towards_gate = slot.across() * projection.side_gate_across(gate.stop).signum();
        (-ROAD_CLEARANCE..projection.side_gate_distance + ROAD_CLEARANCE).contains(&towards_gate)
    })
}

fn draw_prop(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, slot: Slot, color: Color) {
    let along = row_along(slot.row);
    let sprites = prop_sprites(map.theme_at(along));
    let choice = (slot.random(Channel::Sprite) * sprites.len() as f32) as usize;
    let sprite = sprites[choice % sprites.len()];

    let scale = projection.scale(along) * (MIN_PROP_SCALE + PROP_SCALE_VARIATION * slot.random(Channel::Variation));
    let foot = hills::surface(projection, slot.across(), slot.row) + Vec2::Y * PROP_SINK * scale;
    let seconds = map.seconds + PROP_TIME_SPREAD * slot.random(Channel::SwayPhase);
    let sway = SWAY_RADIANS * wave(seconds, SWAY_HERTZ);
    let placement = Affine2::from_scale_angle_translation(Vec2::splat(scale), sway, foot);
    canvas.sprite(sprite, placement, color);
}

fn draw_firefly(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, slot: Slot) {
    let along = row_along(slot.row);
    let scale = projection.scale(along);
    let seconds = map.seconds + FIREFLY_TIME_SPREAD * slot.random(Channel::Variation);
    let wander = FIREFLY_WANDER * FIREFLY_WANDER_HERTZ.map(|hertz| wave(seconds, hertz));
    let offset = wander - Vec2::Y * FIREFLY_HEIGHT;
    let position = hills::surface(projection, slot.across(), slot.row) + offset * scale;

    let opacity = FIREFLY_OPACITY + FIREFLY_FLICKER * wave(seconds, FIREFLY_FLICKER_HERTZ);
    let light = Palette::of(map.theme_at(along)).rim.faded(opacity);
    canvas.glow(position, FIREFLY_GLOW_RADIUS * scale, light.faded(FIREFLY_GLOW_OPACITY));
    canvas.sprite_at(Sprite::Dot, position, FIREFLY_SIZE * scale, light);
}

/// One that is listed twice is twice as common.
fn prop_sprites(theme: Theme) -> [Sprite; 5] {
    use Sprite::*;
    match theme {
        Theme::Dawn => [MapDawnA, MapDawnB, MapDawnB, MapDawnB, MapDawnC],
        Theme::Ember => [MapEmberA, MapEmberB, MapEmberB, MapEmberB, MapEmberC],
        Theme::Neon => [MapNeonA, MapNeonA, MapNeonB, MapNeonB, MapNeonC],
        Theme::Gyre => [MapGyreA, MapGyreA, MapGyreA, MapGyreB, MapGyreC],
        Theme::Beyond => [MapBeyondA, MapBeyondB, MapBeyondB, MapBeyondC, MapBeyondC],
    }
}
