//! Collision traced from a picture: the outline of its solid pixels, with the stairs smoothed into slopes.

use glam::{UVec2, Vec2, Vec4, vec2};
use image::RgbaImage;

use super::color::Rgba;
use super::ground::{Ring, merge};
use super::limits;
use crate::geometry::{Rect, distance_to_segment, edges};

/// Out of 255.
const MIN_SOLID_ALPHA: u8 = 128;
/// How far a channel may be from `collision_color`, out of 255, since premultiplying rounds it.
const COLOR_TOLERANCE: f32 = 2.5;
/// A side up to this long, in pixels, is a step of a slope and not a wall.
const MAX_STEP_LENGTH: f32 = 2.2;
/// A side longer than this, in pixels, is meant to be flat, and keeps its exact height.
const MIN_FLAT_LENGTH: f32 = 16.0;
/// How far the smoothed outline may be from the steps, in pixels.
const SMOOTHING_TOLERANCE: f32 = 0.75;
const CORNERS_PER_RUN: usize = 4;

/// The outlines of the solid pixels in part of an image, in pixels from that part's corner. `None` if the
/// picture is so speckled that they would pass the limit on corners.
pub fn trace(image: &RgbaImage, corner: UVec2, size: UVec2, color: Option<Rgba>) -> Option<Vec<Ring>> {
    // Each unbroken run of solid pixels in a row is a rectangle, and the outlines are their union.
    let mut runs = Vec::new();
    for y in 0..size.y {
        let mut run_start = None;
        // It goes one pixel past the row, to end a run that reaches the edge.
        for x in 0..=size.x {
            let solid = x < size.x && is_solid(image.get_pixel(corner.x + x, corner.y + y), color);
            match run_start {
                None if solid => run_start = Some(x),
                Some(start) if !solid => {
                    runs.push(Rect::new(vec2(start as f32, y as f32), vec2(x as f32, y as f32 + 1.0)));
                    run_start = None;
                }
                _ => {}
            }
        }
        if CORNERS_PER_RUN * runs.len() > limits::GROUND_POINTS {
            return None;
        }
    }
    Some(merge(runs.into_iter().map(|run| run.corners().to_vec())))
}

/// The pixel has premultiplied alpha. With no `solid_color`, any colour is solid.
fn is_solid(pixel: &image::Rgba<u8>, solid_color: Option<Rgba>) -> bool {
    let image::Rgba(channels) = *pixel;
    let [.., alpha] = channels;
    if alpha < MIN_SOLID_ALPHA {
        return false;
    }
    let Some(solid_color) = solid_color else {
        return true;
    };
    let actual = Vec4::from_array(channels.map(f32::from));
    let expected = solid_color * f32::from(alpha);
    let rgb_difference = (expected - actual).truncate().abs();
    rgb_difference.max_element() <= COLOR_TOLERANCE
}

/// A point that the smoothed outline may pass through.
struct ControlPoint {
    position: Vec2,
    /// The outline must pass through it.
    pinned: bool,
}

impl ControlPoint {
    fn free(position: Vec2) -> Self {
        Self {
            position,
            pinned: false,
        }
    }

    fn pinned(position: Vec2) -> Self {
        Self { position, pinned: true }
    }
}

/// Smooths a ring of pixel edges. `pixel_size` is the size of a pixel in the ring's units.
pub fn smooth(ring: &[Vec2], pixel_size: f32) -> Ring {
    let mut points = control_points(ring, pixel_size);
    if points.is_empty() {
        return Vec::new();
    }
    // Simplifying works on open lines between pins, so even a round shape needs two pins, and an end.
    let halfway = points.len() / 2;
    points[0].pinned = true;
    points[halfway].pinned = true;
    points.push(ControlPoint::pinned(points[0].position));

    let positions: Vec<Vec2> = points.iter().map(|point| point.position).collect();
    let pins: Vec<usize> = (0..points.len()).filter(|&index| points[index].pinned).collect();
    let mut smoothed = Vec::new();
    for &[first, last] in pins.array_windows() {
        smoothed.extend(simplify(&positions[first..=last], SMOOTHING_TOLERANCE * pixel_size));
    }
    smoothed
}

/// A slope passes through the middles of its steps. Real corners and flat sides are pinned where they are.
fn control_points(ring: &[Vec2], pixel_size: f32) -> Vec<ControlPoint> {
    let mut points = Vec::new();
    for (index, (from, to)) in edges(ring).enumerate() {
        let length = from.distance(to) / pixel_size;
        if length <= MAX_STEP_LENGTH {
            points.push(ControlPoint::free(from.midpoint(to)));
            continue;
        }
        let previous = ring[(index + ring.len() - 1) % ring.len()];
        let previous_length = previous.distance(from) / pixel_size;
        if previous_length > MAX_STEP_LENGTH {
            points.push(ControlPoint::pinned(from));
        }
        if length > MIN_FLAT_LENGTH {
            let inset = (to - from) / length * MAX_STEP_LENGTH;
            points.push(ControlPoint::pinned(from + inset));
            points.push(ControlPoint::pinned(to - inset));
        }
    }
    points
}

/// The Douglas-Peucker simplification of a line, without its last point.
fn simplify(line: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    // The indices of the ends of the spans still to be looked at. The earliest span is on top.
    let mut stack = vec![[0, line.len() - 1]];
    while let Some([first, last]) = stack.pop() {
        let error_at = |index: usize| distance_to_segment(line[index], line[first], line[last]);
        let farthest = (first + 1..last).max_by(|&a, &b| error_at(a).total_cmp(&error_at(b)));
        match farthest {
            Some(split) if error_at(split) > tolerance => {
                stack.push([split, last]);
                stack.push([first, split]);
            }
            _ => kept.push(line[first]),
        }
    }
    kept
}
