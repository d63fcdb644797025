//! Collision traced from a picture: the outline of its solid pixels, with the stairs smoothed into slopes.

use glam::{UVec2, Vec2, Vec4, vec2};
use image::RgbaImage;

use super::ground::merge;
use super::{Rgba, limits};
use crate::geometry::{Rect, distance_to_segment};

const LEAST_SOLID_ALPHA: u8 = 128;
/// How far a channel may be from `collision_color`, out of 255, since premultiplying rounds it.
const COLOR_TOLERANCE: f32 = 2.5;
/// A side this short, in pixels, is a step of a slope and not a wall.
const LONGEST_STEP: f32 = 2.2;
/// A side this long, in pixels, is a real flat, and keeps its exact height.
const SHORTEST_FLAT: f32 = 16.0;
/// How far the smoothed outline may stray from the steps, in pixels.
const TOLERANCE: f32 = 0.75;

/// The outlines of the solid pixels in part of an image, in pixels from that part's corner. `None` if the
/// picture is so speckled that they would pass the limit on corners.
pub fn trace(image: &RgbaImage, corner: UVec2, size: UVec2, color: Option<Rgba>) -> Option<Vec<Vec<Vec2>>> {
    let solid = |x: u32, y: u32| {
        let pixel = image.get_pixel(corner.x + x, corner.y + y).0;
        let seen = Vec4::from_array(pixel.map(f32::from));
        let matches = |wanted: Rgba| (wanted * seen.w - seen).truncate().abs().max_element() <= COLOR_TOLERANCE;
        pixel[3] >= LEAST_SOLID_ALPHA && color.is_none_or(matches)
    };
    let mut runs = Vec::new();
    for y in 0..size.y {
        let mut start = None;
        for x in 0..=size.x {
            match (start, x < size.x && solid(x, y)) {
                (None, true) => start = Some(x),
                (Some(left), false) => {
                    runs.push(Rect::new(vec2(left as f32, y as f32), vec2(x as f32, y as f32 + 1.0)));
                    start = None;
                }
                _ => {}
            }
        }
        if 4 * runs.len() > limits::GROUND_POINTS {
            return None;
        }
    }
    Some(merge(runs.into_iter().map(|run| run.corners().to_vec())))
}

/// Smooths a ring of pixel edges. `pixel` is the size of a pixel in the ring's units.
pub fn smooth(ring: &[Vec2], pixel: f32) -> Vec<Vec2> {
    // A slope passes through the middles of its steps. Real corners and flats are pinned where they are.
    let mut points: Vec<(Vec2, bool)> = Vec::new();
    for (index, &from) in ring.iter().enumerate() {
        let (before, to) = (
            ring[(index + ring.len() - 1) % ring.len()],
            ring[(index + 1) % ring.len()],
        );
        let length = from.distance(to) / pixel;
        if length <= LONGEST_STEP {
            points.push((from.midpoint(to), false));
            continue;
        }
        if before.distance(from) / pixel > LONGEST_STEP {
            points.push((from, true));
        }
        if length > SHORTEST_FLAT {
            let inset = (to - from) / length * LONGEST_STEP;
            points.extend([(from + inset, true), (to - inset, true)]);
        }
    }
    let pins = (0..points.len()).filter(|&index| points[index].1 || index == 0 || index == points.len() / 2);
    let pins: Vec<usize> = pins.chain([points.len()]).collect();
    let points: Vec<Vec2> = points.iter().chain(points.first()).map(|&(point, _)| point).collect();
    pins.windows(2)
        .flat_map(|span| straighten(&points[span[0]..=span[1]], TOLERANCE * pixel))
        .collect()
}

/// Douglas and Peucker's simplification of a line, without its last point.
fn straighten(line: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    let mut spans = vec![(0, line.len() - 1)];
    while let Some((first, last)) = spans.pop() {
        let strays = (first + 1..last).map(|index| (distance_to_segment(line[index], line[first], line[last]), index));
        match strays.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, index)) if distance > tolerance => spans.extend([(index, last), (first, index)]),
            _ => kept.push(line[first]),
        }
    }
    kept
}
