//! Turns points with ages into a strip that tapers and fades, with no gap or spike at its turns.

use glam::{Vec2, Vec4};

use super::sections::{CrossSection, MIN_SECTION_LENGTH, Section, TrailPoint, sections};
use super::style::RibbonStyle;
use crate::draw::{Canvas, Color, Quad, Sprite, Vertex};
use crate::geometry::Rect;

/// A turn sticks out by at most this many half-widths, which allows a right angle. A sharper one is bevelled.
const MITRE_LIMIT: f32 = 1.45;
/// As multiples of the ribbon's width.
const GLOW_WIDTH: f32 = 3.6;
const CORE_WIDTH: f32 = 0.36;

/// One of the strips that lie on top of each other to make a ribbon.
struct Strand<'a> {
    style: &'a RibbonStyle,
    /// As a multiple of the ribbon's.
    width: f32,
    color: Vec4,
    uv: Rect,
    /// Tiles after which the sprite repeats.
    repeat_length: Option<f32>,
}

/// The vertices at the two ends of a cross-section.
struct Edges {
    left: Vertex,
    right: Vertex,
}

/// Draws a ribbon through `points`, which come youngest first.
pub fn draw_trail(canvas: &mut Canvas, style: &RibbonStyle, points: impl Iterator<Item = TrailPoint> + Clone) {
    draw(canvas, style, points, 0.0);
}

/// `head_distance` is how far along the path the first point is, which holds the pulses still in the world.
pub fn draw(
    canvas: &mut Canvas,
    style: &RibbonStyle,
    points: impl Iterator<Item = TrailPoint> + Clone,
    head_distance: f32,
) {
    // Stretching one column of a sprite gives a strand that is the same all along.
    let middle_column = |sprite| {
        let uv = canvas.sprites.get(sprite).uv;
        Rect::new(uv.at(0.5, 0.0), uv.at(0.5, 1.0))
    };
    let color = style.color.to_vec4();
    let body = Strand {
        style,
        width: 1.0,
        color,
        uv: middle_column(Sprite::Band),
        repeat_length: None,
    };
    let glow = Strand {
        width: GLOW_WIDTH,
        color: color.with_w(0.0) * style.glow,
        uv: middle_column(Sprite::Glow),
        ..body
    };
    let mut core = Strand {
        width: CORE_WIDTH,
        color: Vec4::splat(color.w * style.core),
        ..body
    };
    if style.pulse.is_some() {
        core.uv = canvas.sprites.get(Sprite::Dot).uv;
        core.repeat_length = style.pulse;
    }
    for strand in [glow, body, core] {
        if strand.color != Vec4::ZERO {
            strand.draw(
                canvas.sprite_quads(),
                sections(points.clone(), style.life, head_distance),
            );
        }
    }
}

impl Strand<'_> {
    fn draw(&self, quads: &mut Vec<Quad>, mut sections: impl Iterator<Item = Section>) {
        let mut upcoming = sections.next();
        while let Some(mut section) = upcoming {
            upcoming = sections.next();
            if let Some(next) = &mut upcoming {
                if let Some(side) = mitre(section.end.side, next.start.side) {
                    section.end.side = side;
                    next.start.side = side;
                } else if self.repeat_length.is_none() {
                    let bevel = join(self.edges(section.end, 0.0), self.edges(next.start, 0.0));
                    quads.push(bevel);
                }
            }
            match self.repeat_length {
                Some(length) => self.draw_repeating(quads, section, length),
                None => quads.push(join(self.edges(section.start, 0.0), self.edges(section.end, 0.0))),
            }
        }
    }

    /// An atlas cannot wrap, so each repeat of the sprite is a quad of its own.
    #[inline(always)]
    fn draw_repeating(&self, quads: &mut Vec<Quad>, section: Section, repeat_length: f32) {
        // These count repeats along the path, so `start` is the larger.
        let start = section.start.distance / repeat_length;
        let end = section.end.distance / repeat_length;
        let length = (start - end).max(MIN_SECTION_LENGTH);
        for repeat in end.floor() as i32..start.ceil() as i32 {
            let repeat = repeat as f32;
            let edges_at = |at: f32| self.edges(section.at((start - at) / length), at - repeat);
            let nearer_head = edges_at(start.min(repeat + 1.0));
            let nearer_tail = edges_at(end.max(repeat));
            quads.push(join(nearer_head, nearer_tail));
        }
    }

    /// `sprite_x` is the share of the way along the sprite.
    #[inline(always)]
    fn edges(&self, at: CrossSection, sprite_x: f32) -> Edges {
        let taper = 1.0 + (self.style.tail_width - 1.0) * at.age_share;
        let opacity = 1.0 + (self.style.tail_opacity - 1.0) * at.age_share;
        let side = at.side * (self.style.width * self.width / 2.0 * taper);
        let color = Color::from_vec4(self.color * opacity);
        Edges {
            left: Vertex::new(at.position - side, self.uv.at(sprite_x, 0.0), color),
            right: Vertex::new(at.position + side, self.uv.at(sprite_x, 1.0), color),
        }
    }
}

/// The side that two sections can share where they meet, unless the turn is too sharp.
#[inline]
fn mitre(one_side: Vec2, other_side: Vec2) -> Option<Vec2> {
    let halfway = (one_side + other_side) / 2.0;
    let within_limit = halfway.length_squared() * MITRE_LIMIT * MITRE_LIMIT >= 1.0;
    within_limit.then(|| halfway / halfway.length_squared())
}

#[inline]
fn join(from: Edges, to: Edges) -> Quad {
    [from.left, to.left, to.right, from.right]
}
