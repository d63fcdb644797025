//! Turns points with ages into a strip that tapers and fades, with no gap or spike at its turns.

use glam::{Vec2, Vec4};

use crate::draw::{Canvas, Color, Sprite, Vertex};
use crate::geometry::Rect;

/// A turn sticks out by at most this many half-widths, which allows a right angle. A sharper one is bevelled.
const MITRE_LIMIT: f32 = 1.45;
/// Tiles. A shorter section has no direction to speak of.
const SHORTEST: f32 = 1e-3;
/// As multiples of the ribbon's width.
const GLOW_WIDTH: f32 = 3.6;
const CORE_WIDTH: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub struct RibbonStyle {
    pub color: Color,
    /// At the head.
    pub width: f32,
    /// Seconds from the head to the tail.
    pub life: f32,
    /// The shares of its width and of its opacity that are left at the tail.
    pub tail_width: f32,
    pub tail_opacity: f32,
    /// From 0 to 1: the light round it, and the white-hot line along it.
    pub glow: f32,
    pub core: f32,
    /// Breaks the white-hot line into pulses this many tiles long.
    pub pulse: Option<f32>,
}

impl RibbonStyle {
    /// Tapers and fades to nothing.
    pub const fn comet(color: Color, width: f32, life: f32) -> Self {
        Self {
            color,
            width,
            life,
            tail_width: 0.2,
            tail_opacity: 0.0,
            glow: 0.45,
            core: 0.55,
            pulse: None,
        }
    }

    /// Stays plain to see right to its end, as something deadly must.
    pub const fn wall(color: Color, width: f32, life: f32) -> Self {
        Self {
            color,
            width,
            life,
            tail_width: 0.7,
            tail_opacity: 0.45,
            glow: 0.6,
            core: 1.0,
            pulse: Some(1.2),
        }
    }
}

/// Draws a ribbon through `points`: each a position and its age in seconds, youngest first.
pub fn draw_trail(canvas: &mut Canvas, style: &RibbonStyle, points: impl Iterator<Item = (Vec2, f32)> + Clone) {
    draw(canvas, style, points, 0.0);
}

/// `distance` is how far along the path the first point is, which holds the pulses still in the world.
pub fn draw(
    canvas: &mut Canvas,
    style: &RibbonStyle,
    points: impl Iterator<Item = (Vec2, f32)> + Clone,
    distance: f32,
) {
    // One column of a sprite is a cross-section that is the same all along.
    let column = |name| {
        let uv = canvas.sprites.get(name).uv;
        Rect::new(uv.at(0.5, 0.0), uv.at(0.5, 1.0))
    };
    let (color, band) = (style.color.to_vec4(), column(Sprite::Band));
    let core_uv = if style.pulse.is_some() {
        canvas.sprites.get(Sprite::Dot).uv
    } else {
        band
    };
    let strands = [
        Strand {
            width: GLOW_WIDTH,
            color: color.with_w(0.0) * style.glow,
            uv: column(Sprite::Glow),
            repeat: None,
        },
        Strand {
            width: 1.0,
            color,
            uv: band,
            repeat: None,
        },
        Strand {
            width: CORE_WIDTH,
            color: Vec4::splat(color.w * style.core),
            uv: core_uv,
            repeat: style.pulse,
        },
    ];
    let strands = strands.iter().filter(|strand| strand.color != Vec4::ZERO);
    strands.for_each(|strand| strand.draw(canvas, style, sections(points.clone(), style.life, distance)));
}

/// A line across the ribbon.
#[derive(Clone, Copy)]
struct Rib {
    position: Vec2,
    /// To one edge, in half-widths.
    side: Vec2,
    /// 0 at the head and 1 at the tail.
    wear: f32,
    distance: f32,
}

impl Rib {
    fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            side: self.side.lerp(other.side, share),
            wear: self.wear + (other.wear - self.wear) * share,
            distance: self.distance + (other.distance - self.distance) * share,
        }
    }
}

/// The square ends of each straight section, from the head back to where the ribbon is `life` seconds old.
fn sections(
    mut points: impl Iterator<Item = (Vec2, f32)>,
    life: f32,
    mut distance: f32,
) -> impl Iterator<Item = [Rib; 2]> {
    let mut young = points.next();
    std::iter::from_fn(move || {
        loop {
            let ((from, from_age), (to, to_age)) = (young.filter(|point| point.1 < life)?, points.next()?);
            let length = from.distance(to);
            if length < SHORTEST {
                young = Some((from, to_age));
                continue;
            }
            let side = (to - from).perp() / length;
            let start = Rib {
                position: from,
                side,
                wear: from_age / life,
                distance,
            };
            (young, distance) = (Some((to, to_age)), distance - length);
            let end = Rib {
                position: to,
                side,
                wear: to_age / life,
                distance,
            };
            let end = if to_age > life {
                start.lerp(end, (life - from_age) / (to_age - from_age))
            } else {
                end
            };
            return Some([start, end]);
        }
    })
}

/// One of the strips that lie on top of each other to make a ribbon.
struct Strand {
    width: f32,
    color: Vec4,
    uv: Rect,
    /// Tiles after which the sprite repeats.
    repeat: Option<f32>,
}

impl Strand {
    fn draw(&self, canvas: &mut Canvas, style: &RibbonStyle, sections: impl Iterator<Item = [Rib; 2]>) {
        let quads = canvas.sprite_quads();
        let edges = |rib: Rib, along: f32| {
            let side = rib.side * (style.width * self.width / 2.0 * (1.0 + (style.tail_width - 1.0) * rib.wear));
            let color = Color::from_vec4(self.color * (1.0 + (style.tail_opacity - 1.0) * rib.wear));
            let vertex = |position, across| Vertex {
                position,
                uv: self.uv.at(along, across),
                color,
            };
            [vertex(rib.position - side, 0.0), vertex(rib.position + side, 1.0)]
        };
        let mut join = |from: [Vertex; 2], to: [Vertex; 2]| quads.push([from[0], to[0], to[1], from[1]]);
        let (mut sections, mut mitre) = (sections.peekable(), None);
        while let Some([mut start, mut end]) = sections.next() {
            start.side = mitre.take().unwrap_or(start.side);
            if let Some(&[next, _]) = sections.peek() {
                let halfway = (end.side + next.side) / 2.0;
                if halfway.length_squared() * MITRE_LIMIT * MITRE_LIMIT >= 1.0 {
                    end.side = halfway / halfway.length_squared();
                    mitre = Some(end.side);
                } else if self.repeat.is_none() {
                    join(edges(end, 0.0), edges(next, 0.0));
                }
            }
            let Some(repeat) = self.repeat else {
                join(edges(start, 0.0), edges(end, 0.0));
                continue;
            };
            // An atlas cannot wrap, so each repeat is a quad of its own.
            let (high, low) = (start.distance / repeat, end.distance / repeat);
            let cut = |at: f32, tile: f32| edges(start.lerp(end, (high - at) / (high - low).max(SHORTEST)), at - tile);
            for tile in (low.floor() as i32..high.ceil() as i32).map(|tile| tile as f32) {
                join(cut(high.min(tile + 1.0), tile), cut(low.max(tile), tile));
            }
        }
    }
}
