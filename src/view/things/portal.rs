//! Portals: a window on the far end, in a ring of light.

use std::f32::consts::TAU;

use glam::{Affine2, Mat2, Vec2};

use super::{Look, Moment, wire};
use crate::draw::{Blend, Canvas, Color};
use crate::fx::{Burst, Emitter, presets};
use crate::geometry::Place;
use crate::level::vocabulary::Kind;
use crate::view::palette::INK;
use crate::view::viewports::Vantage;

/// It shows this many times its own width, so that you can see what you will come out to.
const WIDE_ANGLE: f32 = 1.9;
const RIM_POINTS: usize = 48;
/// The picture starts to fade at this share of the radius.
const SOFT_FROM: f32 = 0.86;
const COMETS: usize = 3;
/// Turns a second.
const COMET_SPEED: f32 = 0.35;

pub(super) fn outlook(mouth: Place, exit: Place) -> Mat2 {
    Mat2::from_angle(exit.angle - mouth.angle) * WIDE_ANGLE
}

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    // Seen through the way in, the way out would be a ring within a ring.
    if let Vantage::Through(way_in) = moment.vantage
        && matches!(way_in.kind, Kind::Portal(_))
        && way_in.kind.target() == Some(look.thing.id)
    {
        return;
    }
    let ellipse = look.placement * Affine2::from_scale(look.state.size / 2.0);
    let at = |turns: f32, radius: f32| ellipse.transform_point2(Vec2::from_angle(turns * TAU) * radius);
    let turns = |index: usize| index as f32 / RIM_POINTS as f32;
    let rim: [Vec2; RIM_POINTS] = std::array::from_fn(|index| at(turns(index), 1.0));
    // One that leads nowhere is only a way out.
    let strength = if look.thing.kind.target().is_some() { 1.0 } else { 0.7 };
    wire::draw(canvas, look, moment, 0.0);
    match look.viewport(moment) {
        Some(viewport) => {
            let spoke = |index| {
                let stops = [
                    (0.0, Color::WHITE),
                    (SOFT_FROM, Color::WHITE),
                    (1.0, Color::AMBER.faded(0.5)),
                ];
                stops.map(|(radius, color)| viewport.vertex(at(turns(index), radius), color))
            };
            let slices = (0..RIM_POINTS).map(|index| (spoke(index), spoke(index + 1)));
            let quads =
                slices.flat_map(|(from, to)| [0, 1].map(|stop| [from[stop], from[stop + 1], to[stop + 1], to[stop]]));
            canvas.quads(&viewport.paint(), Blend::Over).extend(quads);
        }
        None => canvas.polygon(&rim, INK.faded(0.25)),
    }
    if look.draw_picture(canvas, moment, Color::WHITE) {
        return;
    }
    let light = |opacity: f32| Color::AMBER.faded(opacity * strength).additive();
    canvas.bands(
        &rim,
        true,
        &[
            (-0.22, Color::CLEAR),
            (0.0, light(0.4)),
            (0.2, light(0.15)),
            (0.8, Color::CLEAR),
        ],
    );
    // The dark edge keeps the ring clear against a sunset.
    canvas.stroke(&rim, true, 0.22, INK.faded(0.6 * strength));
    canvas.stroke(&rim, true, 0.11, Color::AMBER.faded(strength));
    canvas.stroke(&rim, true, 0.035, Color::WHITE.faded(strength));
    for comet in 0..COMETS {
        let head = comet as f32 / COMETS as f32 + moment.now * COMET_SPEED;
        let arc: [Vec2; 10] = std::array::from_fn(|index| at(head - 0.018 * index as f32, 1.13 + 0.008 * index as f32));
        canvas.stroke(&arc, false, 0.035, Color::AMBER.faded(0.8 * strength));
        canvas.glow(arc[0], 0.25, Color::WHITE.faded(strength));
    }
    let motes = Emitter::at(look.state.center)
        .scaled(look.state.size.min_element().min(3.0) * 0.8)
        .tinted(Color::AMBER.faded(strength));
    Burst::looping(&presets::MOTES, motes, look.thing.id).draw(canvas, moment.now, moment.area, 0.0);
}
