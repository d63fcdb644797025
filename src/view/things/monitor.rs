//! Monitors: screens of any shape that show another part of the level.

use glam::{Mat2, Vec2, vec2};

use super::{Look, Moment, Prepared, solid};
use crate::draw::{Blend, Canvas, Color, Vertex};
use crate::geometry::Rect;
use crate::level::vocabulary::{Kind, Monitor};
use crate::level::{Stamp, Thing, merge};
use crate::view::palette::{CYAN, INK};

/// The picture is tinted, so that nobody takes it for a place to go.
const PHOSPHOR: Color = Color::hex(0xc8f0ff);
/// In tiles.
const BEZEL: f32 = 0.16;

/// The picture whose opaque part is the screen.
pub fn mask(thing: &Thing) -> Option<Stamp> {
    thing.picture.filter(|_| matches!(thing.kind, Kind::Monitor(_)))
}

pub(super) fn screen(thing: &Thing) -> Vec<[Vec2; 3]> {
    if let Some(mask) = mask(thing) {
        let [a, b, c, d] = Rect::UNIT
            .corners()
            .map(|corner| (thing.place.transform() * mask.transform).transform_point2(corner));
        return vec![[a, b, c], [a, c, d]];
    }
    solid::triangles(&merge(
        thing.outlines.iter().map(|outline| outline.clone().clockwise().points),
    ))
    .collect()
}

pub(super) fn outlook(tuning: &Monitor) -> Mat2 {
    Mat2::from_diagonal(vec2(if tuning.mirror { -1.0 } else { 1.0 }, 1.0) / tuning.zoom)
}

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let Prepared::Screen(triangles) = look.prepared else {
        return;
    };
    let corners = triangles.iter().map(|&[a, b, c]| [a, b, c, c]);
    match look.viewport(moment) {
        Some(viewport) => {
            let quads = corners.map(|corners| corners.map(|corner| viewport.vertex(corner, PHOSPHOR)));
            canvas.quads(&viewport.paint(), Blend::Over).extend(quads);
        }
        None if look.draw_picture(canvas, moment, INK) => {}
        None => {
            let uv = canvas.sprites.white;
            canvas.sprite_quads().extend(corners.map(|corners| {
                corners.map(|position| Vertex {
                    position,
                    uv,
                    color: INK,
                })
            }));
        }
    }
    for outline in look.thing.outlines.iter().filter(|_| look.thing.picture.is_none()) {
        let glow = [
            (-0.45, Color::CLEAR),
            (0.0, CYAN.faded(0.3).additive()),
            (0.45, Color::CLEAR),
        ];
        canvas.bands(&outline.points, true, &glow);
        canvas.stroke(&outline.points, true, BEZEL, INK);
        canvas.stroke(&outline.points, true, BEZEL / 4.0, CYAN);
    }
}
