//! See-saws: a plank, the spring at its hinge, and a stand that is only drawn.

use glam::{Affine2, Vec2, vec2};

use super::{BORDER, Look, Prepared};
use crate::draw::{Canvas, Color, Sprite};
use crate::level::Thing;
use crate::level::vocabulary::Seesaw;
use crate::view::palette::TOY_FILL;
use crate::view::surfaces::Surfaces;

/// In tiles: the stand's picture from its tip to its foot, and the tallest that it is stretched to.
const STAND_HEIGHT: f32 = 1.4;
const TALLEST_STAND: f32 = 4.0;
/// The spring winds this many times as far as the plank tilts.
const WINDING: f32 = 6.0;

pub(super) fn stand_height(thing: &Thing, tuning: &Seesaw, surfaces: &mut Surfaces) -> Option<f32> {
    surfaces.drop_from(
        thing.place.transform().transform_point2(hinge(thing, tuning)),
        TALLEST_STAND,
    )
}

fn hinge(thing: &Thing, tuning: &Seesaw) -> Vec2 {
    Vec2::X * (tuning.pivot - 0.5) * thing.place.size.x
}

pub(super) fn draw(canvas: &mut Canvas, look: &Look, tuning: &Seesaw) {
    let (frame, hinge) = (look.frame(), look.point(hinge(look.thing, tuning)));
    if let Prepared::Stand(Some(height)) = *look.prepared {
        let tall = height / STAND_HEIGHT;
        canvas.sprite(
            Sprite::Stand,
            Affine2::from_scale_angle_translation(vec2(tall.sqrt(), tall), 0.0, hinge),
            Color::WHITE,
        );
    } else {
        // With no ground near, it hangs in a ring of light.
        canvas.glow(hinge, 1.4, Color::AMBER.faded(0.45));
        canvas.circle(hinge, 0.55, Color::CLEAR, (0.04, Color::AMBER.faded(0.6)));
    }
    canvas.turned_panel(
        look.placement,
        frame,
        frame.size().y / 2.0,
        TOY_FILL,
        (BORDER, Color::AMBER),
    );
    // Pads mark the ends, where a slam does the most.
    let pad = (frame.size().x * 0.16).min(0.9);
    for (end, inwards) in [(frame.at(0.0, 0.5), Vec2::X), (frame.at(1.0, 0.5), Vec2::NEG_X)] {
        let line = [0.22, 0.22 + pad].map(|along| look.point(end + inwards * along));
        canvas.stroke(&line, false, (frame.size().y * 0.24).min(0.1), Color::AMBER);
    }
    if tuning.stiffness > 0.0 {
        let tilt = look.state.angle - look.thing.place.angle;
        canvas.sprite(
            Sprite::Spring,
            Affine2::from_angle_translation(tilt * WINDING, hinge),
            Color::WHITE,
        );
        canvas.glow(hinge, 1.1, Color::AMBER.faded(3.0 * tilt.abs()));
    } else {
        canvas.circle(hinge, 0.2, TOY_FILL, (BORDER, Color::AMBER));
    }
}
