//! Checkpoints: a beacon that lights when it is the one to come back to.

use glam::{Affine2, Vec2, vec2};

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Burst, Emitter, presets};
use crate::view::motion::wave;

/// In tiles from the beacon's foot.
pub const LAMP: Vec2 = vec2(0.0, -1.35);

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let (foot, lit) = (
        look.thing.place.bottom_center(),
        moment.sim.checkpoint() == Some(look.thing.id),
    );
    let (lamp, pulse) = (foot + LAMP, wave(moment.now, 0.7));
    canvas.sprite_at(
        Sprite::Beacon,
        foot,
        1.0,
        if lit { Color::WHITE } else { Color::hex(0xb4b0cc) },
    );
    if !lit {
        return canvas.sprite_at(Sprite::Dot, lamp, 0.12, Color::MINT.faded(0.5 + 0.3 * pulse));
    }
    let beam = Affine2::from_scale_angle_translation(vec2(0.7, 6.0), 0.0, lamp - Vec2::Y * 0.8);
    canvas.sprite(Sprite::Glow, beam, Color::MINT.faded(0.3).additive());
    canvas.sprite_at(Sprite::Dot, lamp, 0.34, Color::MINT);
    canvas.glow(lamp, 1.3 + 0.15 * pulse, Color::MINT.faded(0.7));
    let motes = Emitter::at(lamp).scaled(0.7).tinted(Color::MINT);
    Burst::looping(&presets::MOTES, motes, look.thing.id).draw(canvas, moment.now, moment.area, 0.0);
}
