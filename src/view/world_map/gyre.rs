//! The Gyre in the map's sky. Lengths are in tiles at the hero's depth.

use std::sync::LazyLock;

use glam::{Affine2, Vec2, vec2};

use super::projection::Projection;
use super::state::{Gyre, WorldMap};
use crate::draw::{Canvas, Color};
use crate::fx::{Burst, Emitter, Spiral, Vortex, presets};
use crate::geometry::{Place, Rect};
use crate::view::palette::{INK, VIOLET};

/// As shares of the screen.
const POSITION: Vec2 = vec2(0.3, 0.21);
/// Its reach and its core's radius, at full size.
const FULL_REACH: Vec2 = vec2(15.0, 9.0);
const FULL_CORE: f32 = 0.85;
const TILT_RADIANS: f32 = -0.2;
const ARMS: usize = 7;
/// Radians a second.
const SPIN_SPEED: f32 = 0.7;
const SUPERNOVA_SCALE: f32 = 1.5;
const SEED: u32 = 1;

/// Made once, because making it allocates.
static SPIRAL: LazyLock<Spiral> = LazyLock::new(|| Spiral::new(ARMS));

/// Where its core is on the screen.
pub fn center(projection: &Projection) -> Vec2 {
    projection.size * POSITION
}

pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap) {
    // Effects are drawn in tiles.
    let in_units = canvas.transform;
    let scale = Vec2::splat(projection.unit);
    canvas.transform *= Affine2::from_scale_angle_translation(scale, 0.0, center(projection));
    let view = Rect::centered(Vec2::ZERO, 2.0 * projection.size / scale);
    match map.gyre {
        Gyre::Open { size } if size > 0.0 => draw_vortex(canvas, size, map.seconds, view),
        Gyre::Bursting { seconds, flashes } => {
            let emitter = Emitter::at(Vec2::ZERO).scaled(SUPERNOVA_SCALE);
            Burst::new(&presets::SUPERNOVA, emitter, 0.0).draw(canvas, seconds, view, flashes);
        }
        Gyre::Open { .. } | Gyre::Gone => {}
    }
    canvas.transform = in_units;
}

fn draw_vortex(canvas: &mut Canvas, size: f32, seconds: f32, view: Rect) {
    let vortex = Vortex {
        reach: Place {
            center: Vec2::ZERO,
            size: FULL_REACH * size,
            angle: TILT_RADIANS,
        },
        core: FULL_CORE * size,
        turned: SPIN_SPEED * seconds,
        clockwise: true,
        color: VIOLET.mix(Color::MAGENTA, size),
    };
    let flash_strength = 0.0;
    SPIRAL.draw_arms(canvas, &vortex, INK);
    Burst::infall(&vortex, SEED).draw(canvas, seconds, view, flash_strength);
    SPIRAL.draw_core(canvas, &vortex);
}
