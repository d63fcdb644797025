//! Belts, on solids and on platforms: treads that run round the outline, and a roller at each end of a top.

use glam::{Affine2, Vec2, vec2};

use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::level::Level;
use crate::level::vocabulary::Kind;
use crate::view::context::DrawContext;
use crate::view::culling::Culler;
use crate::view::motion::smoothstep;
use crate::view::palette::INK;

/// In tiles.
const TREAD_DEPTH: f32 = 0.25;
const ARROW_SPACING: f32 = 0.45;
const ARROW_WIDTH: f32 = 0.075;
const ROLLER_SIZE: f32 = 0.5;
/// It points along the side, from the middle of the tread.
const ARROW: [Vec2; 3] = [vec2(-0.06, -0.085), vec2(0.06, 0.0), vec2(-0.06, 0.085)];
/// A shorter side, in tiles, is only the end of a slab, and has no tread unless it faces up.
const SHORTEST_SIDE: f32 = 1.2;
/// Tiles a second. Faster treads would seem to run backwards between frames.
const FASTEST_SHOWN: f32 = 10.0;

/// One side of a clockwise outline.
#[derive(Clone, Copy)]
pub struct BeltSide {
    from: Vec2,
    to: Vec2,
    /// Tiles a second, from `from` towards `to`.
    speed: f32,
    /// Whether it starts and whether it ends with a roller.
    rollers: [bool; 2],
}

/// The belts of `solid` objects.
pub struct Belts {
    sides: Vec<BeltSide>,
    culler: Culler,
}

impl Belts {
    pub fn new(level: &Level) -> Self {
        let mut sides = Vec::new();
        for thing in &level.things {
            if let Kind::Solid(solid) = &thing.kind
                && solid.belt != 0.0
                && thing.visible
                && thing.picture.is_none()
            {
                for outline in &thing.outlines {
                    let mut points = outline.clone().clockwise().points;
                    // A line is drawn by its upper face.
                    if !outline.closed && points.first().map(|point| point.x) > points.last().map(|point| point.x) {
                        points.reverse();
                    }
                    sides.extend(sides_of(&points, outline.closed, solid.belt, solid.one_way));
                }
            }
        }
        let bounds = sides.iter().map(|side| side.bounds()).collect();
        Self {
            culler: Culler::new(bounds),
            sides,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &DrawContext) {
        let in_sight = self.culler.within(context.area);
        draw_sides(canvas, context, in_sight.iter().map(|&index| self.sides[index]));
    }
}

/// The sides that show a tread. `points` run clockwise.
pub fn sides_of(points: &[Vec2], closed: bool, speed: f32, top_only: bool) -> impl Iterator<Item = BeltSide> + Clone {
    let count = points.len();
    let side_count = if closed { count } else { count.saturating_sub(1) };
    let ends = move |index: usize| (points[index % count], points[(index + 1) % count]);
    let is_top = move |index: usize| {
        let (from, to) = ends(index);
        let run = to - from;
        index % count < side_count && run.x > run.y.abs() / 2.0
    };
    (0..side_count).filter_map(move |index| {
        let (from, to) = ends(index);
        let has_tread = is_top(index) || (!top_only && from.distance(to) >= SHORTEST_SIDE);
        has_tread.then(|| BeltSide {
            from,
            to,
            speed,
            rollers: [index + count - 1, index + 1].map(|neighbour| is_top(index) && !is_top(neighbour)),
        })
    })
}

pub fn draw_sides(canvas: &mut Canvas, context: &DrawContext, sides: impl Iterator<Item = BeltSide> + Clone) {
    for side in sides.clone() {
        side.draw_tread(canvas, context);
    }
    for side in sides {
        side.draw_rollers(canvas, context.now);
    }
}

impl BeltSide {
    fn bounds(&self) -> Rect {
        Rect::around([self.from, self.to]).grown(ROLLER_SIZE)
    }

    fn length(&self) -> f32 {
        self.from.distance(self.to)
    }

    /// From tiles along the side and into the solid, to the world.
    fn placement(&self) -> Affine2 {
        Affine2::from_angle_translation((self.to - self.from).to_angle(), self.from)
    }

    /// Tiles that the tread has run.
    fn travel(&self, now: f32) -> f32 {
        self.speed.clamp(-FASTEST_SHOWN, FASTEST_SHOWN) * now
    }

    fn draw_tread(&self, canvas: &mut Canvas, context: &DrawContext) {
        let placement = self.placement();
        let length = self.length();
        let line = |depth: f32| [0.0, length].map(|along| placement.transform_point2(vec2(along, depth)));
        canvas.polyline(&line(TREAD_DEPTH / 2.0), TREAD_DEPTH, INK);
        canvas.polyline(&line(0.0), ARROW_WIDTH, Color::AMBER);

        // A belt may be far longer than the screen.
        let seen = context.area.grown(ARROW_SPACING).transformed(placement.inverse());
        let shift = self.travel(context.now).rem_euclid(ARROW_SPACING);
        let first = (seen.min.x.max(0.0) / ARROW_SPACING) as u32;
        let last = (seen.max.x.min(length) / ARROW_SPACING) as u32;
        for index in first..=last {
            let along = index as f32 * ARROW_SPACING + shift;
            let opacity = smoothstep(0.0, ARROW_SPACING, along.min(length - along));
            let middle = vec2(along, TREAD_DEPTH / 2.0 + ARROW_WIDTH / 4.0);
            let arrow = ARROW.map(|point| placement.transform_point2(middle + point * self.speed.signum()));
            canvas.polyline(&arrow, ARROW_WIDTH, Color::AMBER.faded(opacity));
        }
    }

    fn draw_rollers(&self, canvas: &mut Canvas, now: f32) {
        let radius = ROLLER_SIZE / 2.0;
        for (has_roller, along) in self.rollers.into_iter().zip([radius, self.length() - radius]) {
            if has_roller {
                // Half as fast as the tread would drive it, or its teeth would be a blur.
                let angle = self.travel(now) / ROLLER_SIZE;
                let roller =
                    Affine2::from_scale_angle_translation(Vec2::splat(ROLLER_SIZE), angle, vec2(along, radius));
                canvas.sprite(Sprite::Cog, self.placement() * roller, Color::WHITE);
            }
        }
    }
}
