//! A plan of the level with the search on it. It is drawn on the CPU, since solving needs no graphics driver.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use image::{Rgb, RgbImage};

use super::task::{Outcome, Task};
use crate::geometry::{Place, Rect};
use crate::level::vocabulary::{Kind, Shape};
use crate::level::{Ground, Outline, Thing};
use crate::sim::replay;

const MAX_PIXELS_PER_TILE: f32 = 12.0;
/// In pixels.
const LONGEST_SIDE: f32 = 4000.0;
/// Tiles of sky above the map.
const SKY: f32 = 4.0;
/// A faint line every this many tiles makes it easy to find a place in the editor.
const GRID_TILES: usize = 10;
const POINTS_ROUND_AN_ELLIPSE: u32 = 48;
/// Pixels from a dot's middle one to its edge.
const ONE_PIXEL: i32 = 0;
const SMALL_DOT: i32 = 1;
const LARGE_DOT: i32 = 2;

const AIR: Rgb<u8> = Rgb([16, 12, 32]);
const GRID: Rgb<u8> = Rgb([34, 28, 58]);
const GROUND: Rgb<u8> = Rgb([74, 66, 110]);
const LEDGE: Rgb<u8> = Rgb([185, 160, 255]);
const REACHED: Rgb<u8> = Rgb([36, 70, 120]);
const ROUTE: Rgb<u8> = Rgb([95, 245, 200]);
const DEAD_END: Rgb<u8> = Rgb([255, 255, 255]);

struct Plan {
    image: RgbImage,
    area: Rect,
    pixels_per_tile: f32,
}

/// Blue dots are where the search got to. The line is the route: mint if it wins, and white if it only came nearest.
pub fn draw(task: &Task, outcome: &Outcome) -> RgbImage {
    let level = task.start.level();
    let area = Rect::new(level.bounds.min - Vec2::Y * SKY, level.bounds.max);
    let pixels_per_tile = (LONGEST_SIDE / area.size().max_element()).min(MAX_PIXELS_PER_TILE);
    let size = (area.size() * pixels_per_tile).ceil().as_uvec2();
    let mut plan = Plan {
        image: RgbImage::from_pixel(size.x, size.y, AIR),
        area,
        pixels_per_tile,
    };

    plan.grid();
    plan.ground(&level.ground);
    for &position in &outcome.reached {
        plan.dot(position, SMALL_DOT, REACHED);
    }
    for thing in &level.things {
        plan.thing(thing);
    }
    let inputs = outcome.route.as_ref().unwrap_or(&outcome.nearest);
    let color = if outcome.route.is_some() { ROUTE } else { DEAD_END };
    replay::play(&mut task.start.clone(), inputs, |sim| {
        plan.dot(sim.hero().center(), SMALL_DOT, color)
    });
    plan.image
}

impl Plan {
    fn grid(&mut self) {
        let Rect { min, max } = self.area;
        for tiles in (0..max.max_element() as i32).step_by(GRID_TILES) {
            let offset = tiles as f32;
            self.line(vec2(offset, min.y), vec2(offset, max.y), GRID);
            self.line(vec2(min.x, offset), vec2(max.x, offset), GRID);
        }
    }

    /// Fills each row of pixels between pairs of the edges that cross it.
    fn ground(&mut self, ground: &Ground) {
        for row in 0..self.image.height() {
            let y = self.area.min.y + (row as f32 + 0.5) / self.pixels_per_tile;
            let crossings = ground.crossings_at(y);
            let (spans, _remainder) = crossings.as_chunks::<2>();
            for &[left, right] in spans {
                self.line(vec2(left, y), vec2(right, y), GROUND);
            }
        }
        for &(from, to) in &ground.ledges {
            self.line(from, to, LEDGE);
        }
    }

    /// Its outline and its path, in the colour that its class has in Tiled.
    fn thing(&mut self, thing: &Thing) {
        let class = thing.kind.class();
        let hex = u32::from_str_radix(class.color.trim_start_matches('#'), 16).unwrap_or(0);
        let [_, red, green, blue] = hex.to_be_bytes();
        let color = Rgb([red, green, blue]);

        let outlines = if class.shape == Shape::Ellipse {
            &[ellipse(thing.place)][..]
        } else {
            &thing.outlines
        };
        for (from, to) in outlines.iter().flat_map(Outline::sides) {
            self.line(from, to, color);
        }
        if let Some(route) = &thing.route {
            for &[from, to] in route.points.array_windows() {
                self.line(from, to, color);
            }
        }
        if !matches!(thing.kind, Kind::Solid(_)) {
            self.dot(thing.place.center, LARGE_DOT, color);
        }
    }

    fn line(&mut self, from: Vec2, to: Vec2, color: Rgb<u8>) {
        // Two steps to a pixel leave no gaps.
        let steps = (from.distance(to) * self.pixels_per_tile * 2.0).ceil().max(1.0);
        for step in 0..=steps as u32 {
            self.dot(from.lerp(to, step as f32 / steps), ONE_PIXEL, color);
        }
    }

    fn dot(&mut self, position: Vec2, radius: i32, color: Rgb<u8>) {
        let center = ((position - self.area.min) * self.pixels_per_tile).floor().as_ivec2();
        for y in center.y - radius..=center.y + radius {
            for x in center.x - radius..=center.x + radius {
                if let Some(pixel) = self.image.get_pixel_mut_checked(x as u32, y as u32) {
                    *pixel = color;
                }
            }
        }
    }
}

fn ellipse(place: Place) -> Outline {
    let point = |step: u32| Vec2::from_angle(step as f32 / POINTS_ROUND_AN_ELLIPSE as f32 * TAU) * place.size / 2.0;
    let outline = Outline {
        points: (0..POINTS_ROUND_AN_ELLIPSE).map(point).collect(),
        closed: true,
    };
    outline.transformed(place.to_affine())
}
