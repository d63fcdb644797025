//! A plan of the level with the search on it. It is drawn on the CPU, since solving needs no graphics driver.

use glam::{Vec2, vec2};
use image::{Rgb, RgbImage};

use super::{Outcome, Task, guide};
use crate::geometry::{Place, Rect, crossing};
use crate::level::Outline;
use crate::level::vocabulary::{Kind, Shape};
use crate::sim::replay;

const MOST_PIXELS_PER_TILE: f32 = 12.0;
const LONGEST_SIDE: f32 = 4000.0;
/// Tiles of sky above the map.
const SKY: f32 = 4.0;
/// A faint line every this many tiles makes it easy to find a place in the editor.
const GRID_TILES: usize = 10;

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
    scale: f32,
}

/// Blue dots are where the search got to. The line is the route: mint if it wins, and white if it only came nearest.
pub fn draw(task: &Task, outcome: &Outcome) -> RgbImage {
    let level = task.start.level();
    let area = Rect::new(level.bounds.min - Vec2::Y * SKY, level.bounds.max);
    let scale = (LONGEST_SIDE / area.size().max_element()).min(MOST_PIXELS_PER_TILE);
    let size = (area.size() * scale).ceil().as_uvec2();
    let mut plan = Plan {
        image: RgbImage::from_pixel(size.x, size.y, AIR),
        area,
        scale,
    };

    for line in (0..area.max.max_element() as i32)
        .step_by(GRID_TILES)
        .map(|tiles| tiles as f32)
    {
        plan.line(vec2(line, area.min.y), vec2(line, area.max.y), GRID);
        plan.line(vec2(area.min.x, line), vec2(area.max.x, line), GRID);
    }
    for y in (0..size.y).map(|row| area.min.y + (row as f32 + 0.5) / scale) {
        let mut crossings: Vec<f32> = level.ground.edges().filter_map(|edge| crossing(edge, y)).collect();
        crossings.sort_by(f32::total_cmp);
        crossings
            .chunks_exact(2)
            .for_each(|span| plan.line(vec2(span[0], y), vec2(span[1], y), GROUND));
    }
    level
        .ground
        .ledges
        .iter()
        .for_each(|&(from, to)| plan.line(from, to, LEDGE));
    outcome.reached.iter().for_each(|&at| plan.dot(at, 1, REACHED));
    for thing in &level.things {
        let [_, red, green, blue] = u32::from_str_radix(&thing.kind.class().color[1..], 16)
            .unwrap_or(0)
            .to_be_bytes();
        let color = Rgb([red, green, blue]);
        let outlines = if thing.kind.class().shape == Shape::Ellipse {
            &[ellipse(thing.place)][..]
        } else {
            &thing.outlines
        };
        outlines
            .iter()
            .flat_map(|outline| outline.sides())
            .for_each(|(from, to)| plan.line(from, to, color));
        thing
            .route
            .iter()
            .flat_map(|route| route.points.windows(2))
            .for_each(|leg| plan.line(leg[0], leg[1], color));
        if !matches!(thing.kind, Kind::Solid(_)) {
            plan.dot(thing.place.center, 2, color);
        }
    }
    let (inputs, color) = outcome
        .route
        .as_ref()
        .map_or((&outcome.nearest, DEAD_END), |route| (route, ROUTE));
    replay::play(&mut task.start.clone(), inputs, |sim| {
        plan.dot(guide::middle(sim), 1, color)
    });
    plan.image
}

fn ellipse(place: Place) -> Outline {
    let points = (0..48).map(|step| Vec2::from_angle(step as f32 / 48.0 * std::f32::consts::TAU) * place.size / 2.0);
    Outline {
        points: points.collect(),
        closed: true,
    }
    .transformed(place.transform())
}

impl Plan {
    fn dot(&mut self, at: Vec2, radius: i32, color: Rgb<u8>) {
        let center = ((at - self.area.min) * self.scale).floor().as_ivec2();
        for (x, y) in (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (center.x + x, center.y + y))) {
            if let Some(pixel) = self.image.get_pixel_mut_checked(x as u32, y as u32) {
                *pixel = color;
            }
        }
    }

    fn line(&mut self, from: Vec2, to: Vec2, color: Rgb<u8>) {
        let steps = (from.distance(to) * self.scale * 2.0).ceil().max(1.0);
        (0..=steps as u32).for_each(|step| self.dot(from.lerp(to, step as f32 / steps), 0, color));
    }
}
