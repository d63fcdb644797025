//! Fills shapes that may be concave or have holes.

use glam::Vec2;

use crate::draw::{Canvas, Color, Vertex};
use crate::geometry::signed_area;

pub type Triangle = [Vec2; 3];

/// Each shape's clockwise ring must be followed by the anticlockwise rings of its holes.
pub fn triangulate(rings: &[Vec<Vec2>]) -> Vec<Triangle> {
    let mut triangles = Vec::new();
    let is_hole = |ring: &[Vec2]| signed_area(ring) < 0.0;
    for shape in rings.chunk_by(|_, next| is_hole(next)) {
        let mut points: Vec<Vec2> = shape[0].clone();
        let mut hole_starts = Vec::new();
        for hole in &shape[1..] {
            hole_starts.push(points.len());
            points.extend(hole);
        }
        let coordinates: Vec<f64> = points.iter().flat_map(|point| point.as_dvec2().to_array()).collect();
        let indices = earcutr::earcut(&coordinates, &hole_starts, 2).unwrap_or_default();
        for corners in indices.chunks_exact(3) {
            triangles.push([points[corners[0]], points[corners[1]], points[corners[2]]]);
        }
    }
    triangles
}

/// With hard edges, so that the triangles of one shape meet with no seam.
pub fn fill_triangle(canvas: &mut Canvas, [a, b, c]: Triangle, color: Color) {
    let uv = canvas.sprites.white;
    canvas
        .sprite_quads()
        .push([a, b, c, c].map(|position| Vertex { position, uv, color }));
}
