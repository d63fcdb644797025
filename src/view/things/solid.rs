//! `solid` objects, in the world's style: dark, with a bright rim on top. Those that touch are drawn as one.

use glam::{Vec2, vec2};

use crate::draw::{Canvas, Color, Vertex};
use crate::geometry::{Rect, edges, signed_area};
use crate::level::vocabulary::{Kind, Solid};
use crate::level::{Level, Outline, merge};
use crate::view::culling::Culler;
use crate::view::layers::SKIRT_DEPTH;
use crate::view::palette::{ICE, Palette};

/// In tiles.
const RIM_WIDTH: f32 = 0.085;
const RIM_GLOW: f32 = 0.55;
const WIRE_WIDTH: f32 = 0.16;
const HATCH_SPACING: f32 = 0.5;
/// A side has a rim if it faces at least this much upwards (the sine of its normal's elevation).
const LEAST_UPNESS: f32 = 0.3;
/// Ground with less friction looks like ice.
const ICE_FRICTION: f32 = 0.5;
/// The opacity of ice and of one-way ledges.
const SEE_THROUGH: f32 = 0.75;
const DEEP_ICE: Color = Color::hex(0x1c4a80);

#[derive(Clone, Copy, PartialEq)]
struct Style {
    one_way: bool,
    icy: bool,
}

enum Part {
    Fill([Vec2; 3]),
    /// With the inside on its right.
    Side(Vec2, Vec2),
    /// A run of sides that face upwards.
    Rim(Vec<Vec2>),
    Wire(Vec<Vec2>),
}

pub struct Solids {
    parts: Vec<(Part, Style)>,
    culler: Culler,
}

impl Solids {
    pub fn new(level: &Level) -> Self {
        let mut parts = Vec::new();
        for (one_way, icy) in [(true, false), (true, true), (false, false), (false, true)] {
            let style = Style { one_way, icy };
            let (closed, open): (Vec<_>, Vec<_>) = outlines(level, style).partition(|outline| outline.closed);
            let rings = merge(closed.into_iter().map(|outline| outline.clockwise().points));
            let wires = open.into_iter().map(|outline| Part::Wire(outline.points));
            let sides = rings
                .iter()
                .flat_map(|ring| edges(ring))
                .map(|(from, to)| Part::Side(from, to));
            let rims = rings.iter().flat_map(|ring| rims(ring)).map(Part::Rim);
            parts.extend(
                triangles(&rings)
                    .map(Part::Fill)
                    .chain(sides)
                    .chain(rims)
                    .chain(wires)
                    .map(|part| (part, style)),
            );
        }
        let bounds = |(part, _): &(Part, Style)| match part {
            Part::Fill(corners) => Rect::around(*corners),
            Part::Side(from, to) => Rect::around([*from, *to]).grown(1.0),
            Part::Rim(points) | Part::Wire(points) => Rect::around(points.iter().copied()).grown(1.0),
        };
        Self {
            culler: Culler::new(parts.iter().map(bounds).collect()),
            parts,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, palette: &Palette) {
        for &index in self.culler.within(area) {
            let (part, style) = &self.parts[index];
            let rim = if style.icy { ICE } else { palette.rim };
            let fill = if style.icy {
                palette.ground.mix(DEEP_ICE, 0.7)
            } else {
                palette.ground
            };
            let fill = if style.icy || style.one_way {
                fill.faded(SEE_THROUGH)
            } else {
                fill
            };
            match part {
                Part::Fill([a, b, c]) => {
                    let uv = canvas.sprites.white;
                    canvas.sprite_quads().push([a, b, c, c].map(|&position| Vertex {
                        position,
                        uv,
                        color: fill,
                    }));
                }
                Part::Side(..) if style.one_way => {}
                Part::Side(from, to) => canvas.stroke(&[*from, *to], false, 0.04, fill.mix(rim, 0.22)),
                Part::Rim(points) => {
                    canvas.bands(
                        points,
                        false,
                        &[(-RIM_GLOW, Color::CLEAR), (0.0, rim.faded(0.2)), (0.16, Color::CLEAR)],
                    );
                    draw_rim(canvas, points, *style, rim, area);
                }
                Part::Wire(points) => {
                    canvas.stroke(points, false, WIRE_WIDTH + RIM_WIDTH, fill);
                    draw_rim(canvas, points, *style, rim, area);
                }
            }
        }
    }
}

/// A one-way ledge has arrowheads that point the way through, and ice has glints.
fn draw_rim(canvas: &mut Canvas, points: &[Vec2], style: Style, color: Color, area: Rect) {
    canvas.stroke(points, false, RIM_WIDTH, color);
    let mark: &[Vec2] = match style {
        Style { one_way: true, .. } => &[vec2(-0.11, 0.27), vec2(0.0, 0.15), vec2(0.11, 0.27)],
        Style { icy: true, .. } => &[vec2(-0.12, 0.36), vec2(0.0, 0.24), vec2(0.1, 0.14)],
        _ => return,
    };
    for leg in points
        .windows(2)
        .filter(|leg| Rect::around([leg[0], leg[1]]).grown(1.0).overlaps(area))
    {
        let count = (leg[0].distance(leg[1]) / HATCH_SPACING).round();
        let places = (0..count as u32).map(|index| leg[0].lerp(leg[1], (index as f32 + 0.5) / count));
        for at in places.filter(|&at| area.grown(1.0).contains(at)) {
            canvas.stroke(
                &[at + mark[0], at + mark[1], at + mark[2]],
                false,
                0.04,
                color.faded(0.75),
            );
        }
    }
}

/// What reaches the bottom of the map goes on below it.
fn outlines(level: &Level, style: Style) -> impl Iterator<Item = Outline> {
    let has_style = move |kind: &Kind| match *kind {
        Kind::Solid(Solid { one_way, friction }) => {
            style
                == Style {
                    one_way,
                    icy: friction < ICE_FRICTION,
                }
        }
        _ => false,
    };
    let things = level
        .things
        .iter()
        .filter(move |thing| thing.visible && thing.picture.is_none() && has_style(&thing.kind));
    let bottom = level.bounds.max.y;
    things.flat_map(|thing| &thing.outlines).flat_map(move |outline| {
        let on_bottom = move |(from, to): &(Vec2, Vec2)| outline.closed && from.y.min(to.y) > bottom - 0.01;
        let skirt = |(from, to): (Vec2, Vec2)| Outline::of_rect(Rect::around([from, to + Vec2::Y * SKIRT_DEPTH]));
        edges(&outline.points)
            .filter(on_bottom)
            .map(skirt)
            .chain([outline.clone()])
    })
}

/// Each shape's ring is followed by those of its holes.
pub fn triangles(rings: &[Vec<Vec2>]) -> impl Iterator<Item = [Vec2; 3]> {
    rings.chunk_by(|_, next| signed_area(next) < 0.0).flat_map(|shape| {
        let points = shape.concat();
        let ends = shape.iter().scan(0, |passed, ring| {
            *passed += ring.len();
            Some(*passed)
        });
        let holes: Vec<usize> = ends.take(shape.len() - 1).collect();
        let flat: Vec<f64> = points.iter().flat_map(|point| point.as_dvec2().to_array()).collect();
        let corners = earcutr::earcut(&flat, &holes, 2).unwrap_or_default();
        corners
            .as_chunks()
            .0
            .iter()
            .map(|triangle: &[usize; 3]| triangle.map(|corner| points[corner]))
            .collect::<Vec<_>>()
    })
}

fn rims(ring: &[Vec2]) -> Vec<Vec<Vec2>> {
    let faces_up = |&(from, to): &(Vec2, Vec2)| (to - from).normalize_or_zero().x >= LEAST_UPNESS;
    let mut sides: Vec<_> = edges(ring).collect();
    let start = sides.iter().position(|side| !faces_up(side)).unwrap_or(0);
    sides.rotate_left(start);
    let runs = sides.split(|side| !faces_up(side)).filter(|run| !run.is_empty());
    runs.map(|run| std::iter::once(run[0].0).chain(run.iter().map(|side| side.1)).collect())
        .collect()
}
