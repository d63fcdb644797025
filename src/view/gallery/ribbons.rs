//! Ribbons that fly set paths, fed at the game's tick rate whichever way the clock moves.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Ribbon, RibbonStyle, TrailPoint, draw_trail};
use crate::geometry::Rect;

const TICKS_PER_SECOND: f32 = crate::sim::TICKS_PER_SECOND as f32;
/// Seconds from a ribbon's head to its tail.
const RIBBON_SECONDS: f32 = 0.7;
const COLORS: [Color; 4] = [Color::MINT, Color::hex(0x4fc3ff), Color::AMBER, Color::hex(0xb080ff)];
/// The share of the way to the finger that the flock's centre moves in a tick.
const FOLLOW_SHARE: f32 = 0.08;
/// As multiples of the ribbon's width.
const HEAD_GLOW_RADIUS: f32 = 3.5;
const HEAD_SIZE: f32 = 1.2;

const FLOWER: FlockStyle = FlockStyle { count: 8, width: 0.26 };
/// A petal is a small circle that rides on a large one. Radii are in tiles, and speeds in radians a second.
const FLOWER_RADIUS: f32 = 2.6;
const FLOWER_SPEED: f32 = 1.6;
const PETAL_RADIUS: f32 = 1.8;
const PETAL_SPEED: f32 = -6.4;

/// From the middle of the stage to the light cycle's track, as a share of the stage's size.
const TRACK_HALF_SIZE: f32 = 0.36;
/// In tiles a second.
const CYCLE_SPEED: f32 = 14.0;
/// In tiles.
const WALL_WIDTH: f32 = 0.34;
const WALL_SECONDS: f32 = 1.3;

#[derive(Default)]
pub struct RibbonFlock {
    ribbons: Vec<Ribbon>,
    last_fed_tick: Option<i32>,
    /// What the paths are measured from, at the last tick and the one before.
    center: Vec2,
    previous_center: Vec2,
}

#[derive(Clone, Copy)]
pub struct FlockStyle {
    pub count: usize,
    /// The width of each ribbon, in tiles.
    pub width: f32,
}

impl RibbonFlock {
    pub fn restart(&mut self) {
        self.last_fed_tick = None;
        self.center = Vec2::ZERO;
        self.previous_center = Vec2::ZERO;
    }

    /// `path` takes a ribbon's index and a time to a position, measured from a centre that follows `focus`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        style: FlockStyle,
        focus: Vec2,
        now: f32,
        path: impl Fn(usize, f32) -> Vec2,
    ) {
        while self.ribbons.len() < style.count {
            let color = COLORS[self.ribbons.len() % COLORS.len()];
            self.ribbons
                .push(Ribbon::new(RibbonStyle::comet(color, style.width, RIBBON_SECONDS)));
        }
        let next_tick = (now * TICKS_PER_SECOND).ceil() as i32;
        self.feed_until(next_tick, style.count, focus, &path);

        let ticks_early = next_tick as f32 - now * TICKS_PER_SECOND;
        let center = self.center.lerp(self.previous_center, ticks_early);
        for (index, ribbon) in self.ribbons[..style.count].iter_mut().enumerate() {
            let head = center + path(index, now);
            ribbon.style.width = style.width;
            ribbon.draw(canvas, head, now);
            draw_head(canvas, head, &ribbon.style);
        }
    }

    /// Feeds the first `count` ribbons each tick that they lack, up to and including `last_tick`.
    fn feed_until(&mut self, last_tick: i32, count: usize, focus: Vec2, path: impl Fn(usize, f32) -> Vec2) {
        let ribbons = &mut self.ribbons[..count];
        let tail_tick = last_tick - (RIBBON_SECONDS * TICKS_PER_SECOND) as i32 - 1;
        let first_tick = match self.last_fed_tick {
            Some(fed) if (tail_tick..=last_tick).contains(&fed) => fed + 1,
            // A ribbon cannot be rewound, so after a jump in time it flies its whole length again.
            _ => {
                ribbons.iter_mut().for_each(Ribbon::clear);
                tail_tick
            }
        };
        for tick in first_tick..=last_tick {
            let time = tick as f32 / TICKS_PER_SECOND;
            self.previous_center = self.center;
            self.center = self.center.lerp(focus, FOLLOW_SHARE);
            for (index, ribbon) in ribbons.iter_mut().enumerate() {
                ribbon.feed(self.center + path(index, time), time);
            }
        }
        self.last_fed_tick = Some(last_tick);
    }
}

/// Ribbons that trace a flower round `focus`, inside a light cycle's track.
pub fn draw_exhibit(canvas: &mut Canvas, flock: &mut RibbonFlock, focus: Vec2, stage: Rect, now: f32) {
    // Rounded, so that it runs along the backdrop's lines.
    let half_size = (stage.size() * TRACK_HALF_SIZE).round();
    draw_light_cycle(canvas, Rect::centered(stage.center(), half_size * 2.0), now);
    flock.draw(canvas, FLOWER, focus, now, flower_path);
}

fn flower_path(index: usize, time: f32) -> Vec2 {
    let phase = index as f32 / FLOWER.count as f32 * TAU;
    let large_circle = Vec2::from_angle(time * FLOWER_SPEED + phase) * FLOWER_RADIUS;
    let small_circle = Vec2::from_angle(time * PETAL_SPEED + phase) * PETAL_RADIUS;
    large_circle + small_circle
}

/// A wall with square corners that runs clockwise round `track`. It is drawn from points and ages, with no `Ribbon`.
fn draw_light_cycle(canvas: &mut Canvas, track: Rect, now: f32) {
    let corners = track.corners();
    let size = track.size();
    let corner_distances = [0.0, size.x, size.x + size.y, 2.0 * size.x + size.y];
    let lap_length = 2.0 * size.element_sum();
    let distance = (now * CYCLE_SPEED) % lap_length;

    let last_corner = corner_distances.iter().rposition(|&at| at <= distance).unwrap_or(0);
    let next_corner = (last_corner + 1) % corners.len();
    let head = corners[last_corner].move_towards(corners[next_corner], distance - corner_distances[last_corner]);

    let passed_corners = (0..corners.len()).map(|back| {
        let corner = (last_corner + corners.len() - back) % corners.len();
        let age = (distance - corner_distances[corner]).rem_euclid(lap_length) / CYCLE_SPEED;
        TrailPoint {
            position: corners[corner],
            age,
        }
    });
    let style = RibbonStyle::wall(Color::MAGENTA, WALL_WIDTH, WALL_SECONDS);
    let newest = TrailPoint {
        position: head,
        age: 0.0,
    };
    draw_trail(canvas, &style, std::iter::once(newest).chain(passed_corners));
    draw_head(canvas, head, &style);
}

fn draw_head(canvas: &mut Canvas, at: Vec2, style: &RibbonStyle) {
    canvas.glow(at, style.width * HEAD_GLOW_RADIUS, style.color);
    canvas.sprite_at(Sprite::Dot, at, style.width * HEAD_SIZE, Color::WHITE);
}
