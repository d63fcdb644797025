//! `solid` objects, in the world's style: dark, with a bright rim on top. Those that touch are drawn as one.

use glam::Vec2;

use super::drawable::each_in_sight;
use super::surface::{MARK_SPACING, MARK_STROKE_WIDTH, SurfaceStyle};
use super::triangulate::{Triangle, fill_triangle, triangulate};
use crate::draw::{Canvas, Color};
use crate::geometry::{Rect, edges};
use crate::level::vocabulary::{Kind, Solid};
use crate::level::{Level, Outline, merge};
use crate::sim::components::SolidPicture;
use crate::view::context::DrawContext;
use crate::view::culling::Culler;
use crate::view::layers::SKIRT_DEPTH;
use crate::view::palette::ICE;

const MARK_OPACITY: f32 = 0.75;
/// In tiles.
const RIM_WIDTH: f32 = 0.085;
const RIM_GLOW_ABOVE: f32 = 0.55;
const RIM_GLOW_BELOW: f32 = 0.16;
const SIDE_WIDTH: f32 = 0.04;
const POLYLINE_WIDTH: f32 = 0.16;
/// No stroke, glow or mark reaches further than this from its line.
const STROKE_REACH: f32 = 1.0;
/// A side this near the bottom of the map is on it.
const BOTTOM_TOLERANCE: f32 = 0.01;
/// A side has a rim if it faces at least this much upwards (the sine of its normal's elevation).
const MIN_UPNESS: f32 = 0.3;
/// The share of the rim's colour in the other sides.
const RIM_IN_SIDES: f32 = 0.22;

/// From back to front.
const STYLES: [SurfaceStyle; 4] = [
    SurfaceStyle {
        one_way: true,
        icy: false,
    },
    SurfaceStyle {
        one_way: true,
        icy: true,
    },
    SurfaceStyle {
        one_way: false,
        icy: false,
    },
    SurfaceStyle {
        one_way: false,
        icy: true,
    },
];

enum Shape {
    Fill(Triangle),
    Side([Vec2; 2]),
    /// A run of sides that face upwards.
    Rim(Vec<Vec2>),
    /// A solid with no inside.
    Polyline(Vec<Vec2>),
}

struct Piece {
    shape: Shape,
    style: SurfaceStyle,
}

pub struct Solids {
    /// In drawing order.
    pieces: Vec<Piece>,
    culler: Culler,
}

/// Draws the `solid` objects that are tiles, which show the maker's picture and not the world's style.
pub fn draw_pictures(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&SolidPicture>(context, |drawable, _| {
        if let Some(tile) = drawable.custom_tile() {
            drawable.draw_custom_tile(canvas, context, tile, Color::WHITE);
        }
    });
}

impl Solids {
    pub fn new(level: &Level) -> Self {
        let mut pieces = Vec::new();
        for style in STYLES {
            let shapes = shapes_of(outlines(level, style), style);
            pieces.extend(shapes.into_iter().map(|shape| Piece { shape, style }));
        }
        let bounds = pieces.iter().map(|piece| piece.shape.bounds()).collect();
        Self {
            culler: Culler::new(bounds),
            pieces,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &DrawContext) {
        for &index in self.culler.within(context.area) {
            let Piece { shape, style } = &self.pieces[index];
            let fill = style.fill_color(context.palette.ground);
            let rim = if style.icy { ICE } else { context.palette.rim };
            match shape {
                Shape::Fill(triangle) => fill_triangle(canvas, *triangle, fill),
                Shape::Side(ends) => canvas.polyline(ends, SIDE_WIDTH, fill.mix(rim, RIM_IN_SIDES)),
                Shape::Rim(points) => {
                    let glow = [
                        (-RIM_GLOW_ABOVE, Color::CLEAR),
                        (0.0, rim.faded(0.2)),
                        (RIM_GLOW_BELOW, Color::CLEAR),
                    ];
                    canvas.bands(points, false, &glow);
                    draw_rim(canvas, points, *style, rim, context.area);
                }
                Shape::Polyline(points) => {
                    canvas.polyline(points, POLYLINE_WIDTH + RIM_WIDTH, fill);
                    draw_rim(canvas, points, *style, rim, context.area);
                }
            }
        }
    }
}

impl Shape {
    fn bounds(&self) -> Rect {
        match self {
            Self::Fill(corners) => Rect::around(*corners),
            Self::Side(ends) => Rect::around(*ends).grown(STROKE_REACH),
            Self::Rim(points) | Self::Polyline(points) => Rect::around(points.iter().copied()).grown(STROKE_REACH),
        }
    }
}

fn draw_rim(canvas: &mut Canvas, points: &[Vec2], style: SurfaceStyle, color: Color, area: Rect) {
    canvas.polyline(points, RIM_WIDTH, color);
    let Some(mark) = style.mark() else { return };
    let in_sight = area.grown(STROKE_REACH);
    for leg in points.windows(2) {
        if !Rect::around([leg[0], leg[1]]).overlaps(in_sight) {
            continue;
        }
        let count = (leg[0].distance(leg[1]) / MARK_SPACING).round();
        for index in 0..count as u32 {
            let position = leg[0].lerp(leg[1], (index as f32 + 0.5) / count);
            if in_sight.contains(position) {
                canvas.polyline(
                    &mark.map(|point| position + point),
                    MARK_STROKE_WIDTH,
                    color.faded(MARK_OPACITY),
                );
            }
        }
    }
}

/// The outlines of the solids in this style. What reaches the bottom of the map is carried on below it.
fn outlines(level: &Level, style: SurfaceStyle) -> Vec<Outline> {
    let mut outlines = Vec::new();
    for thing in &level.things {
        let Kind::Solid(Solid { one_way, friction, .. }) = thing.kind else {
            continue;
        };
        if SurfaceStyle::new(one_way, friction) != style || !thing.visible || thing.picture.is_some() {
            continue;
        }
        for outline in &thing.outlines {
            for (from, to) in edges(&outline.points) {
                if outline.closed && from.y.min(to.y) > level.bounds.max.y - BOTTOM_TOLERANCE {
                    outlines.push(Outline::of_rect(Rect::around([from, to + Vec2::Y * SKIRT_DEPTH])));
                }
            }
            outlines.push(outline.clone());
        }
    }
    outlines
}

/// Merges the outlines, and returns what to draw for them, in order.
fn shapes_of(outlines: Vec<Outline>, style: SurfaceStyle) -> Vec<Shape> {
    let (closed, open): (Vec<_>, Vec<_>) = outlines.into_iter().partition(|outline| outline.closed);
    let rings = merge(closed.into_iter().map(|outline| outline.clockwise().points));
    let mut shapes: Vec<Shape> = triangulate(&rings).into_iter().map(Shape::Fill).collect();
    // The sides of a one-way ledge are not solid, so they get no line.
    if !style.one_way {
        let sides = rings.iter().flat_map(|ring| edges(ring));
        shapes.extend(sides.map(|(from, to)| Shape::Side([from, to])));
    }
    shapes.extend(rings.iter().flat_map(|ring| rims(ring)).map(Shape::Rim));
    shapes.extend(open.into_iter().map(|outline| Shape::Polyline(outline.points)));
    shapes
}

/// The points of each run of sides that face upwards.
fn rims(ring: &[Vec2]) -> Vec<Vec<Vec2>> {
    let faces_up = |&(from, to): &(Vec2, Vec2)| (to - from).normalize_or_zero().x >= MIN_UPNESS;
    let mut sides: Vec<_> = edges(ring).collect();
    // Start between two runs, so that none is cut in two by the end of the list.
    let start = sides.iter().position(|side| !faces_up(side)).unwrap_or(0);
    sides.rotate_left(start);

    let mut rims = Vec::new();
    for run in sides.split(|side| !faces_up(side)) {
        if let Some(&(first, _)) = run.first() {
            let mut points = vec![first];
            points.extend(run.iter().map(|&(_, to)| to));
            rims.push(points);
        }
    }
    rims
}
