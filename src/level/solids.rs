//! The solid shapes of a map as they are gathered, held to the limits.

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::ground::{Piece, merge};
use super::problem::{Problem, Report};
use super::{Outline, Rgba, limits, pixels};
use crate::geometry::Rect;

#[derive(Default)]
pub struct Solids {
    pieces: Vec<Piece>,
    points: usize,
    traced_pixels: u64,
}

impl Solids {
    pub fn into_pieces(self) -> Vec<Piece> {
        self.pieces
    }

    /// Counts an outline against the limits.
    pub fn admit(&mut self, outline: &Outline, report: &Report) -> Result<(), Problem> {
        self.points += outline.points.len();
        if self.points > limits::GROUND_POINTS {
            let cause = format!("the solid shapes pass the limit of {} corners", limits::GROUND_POINTS);
            return Err(Problem::error(&report.map, cause));
        }
        check_distance(outline, report)
    }

    pub fn add(&mut self, piece: Piece, report: &Report) -> Result<(), Problem> {
        // Most cells are full blocks. Joining them into runs here leaves far less for the merge to do.
        if let Some(last) = self.pieces.last_mut()
            && (last.one_way, last.friction) == (piece.one_way, piece.friction)
            && let (Some(left), Some(right)) = (as_rect(&last.outline), as_rect(&piece.outline))
            && (left.max.x, left.min.y, left.max.y) == (right.min.x, right.min.y, right.max.y)
        {
            last.outline = Outline::of_rect(left.union(right));
            return check_distance(&last.outline, report);
        }
        self.admit(&piece.outline, report)?;
        self.pieces.push(piece);
        Ok(())
    }

    /// The outlines of the solid pixels in the part of an image that has this corner and size.
    pub fn trace(
        &mut self,
        image: &RgbaImage,
        [corner, size]: [UVec2; 2],
        color: Option<Rgba>,
        report: &Report,
    ) -> Result<Vec<Vec<Vec2>>, Problem> {
        self.traced_pixels += size.as_u64vec2().element_product();
        let rings = (self.traced_pixels <= limits::IMAGE_PIXELS).then(|| pixels::trace(image, corner, size, color));
        rings.flatten().ok_or_else(|| {
            let limit = format!("{} pixels or {} corners", limits::IMAGE_PIXELS, limits::GROUND_POINTS);
            Problem::error(
                &report.map,
                format!("collision from pixels passes the limit of {limit}; use plainer shapes"),
            )
        })
    }

    /// Smoothing comes after merging, so that a slope runs straight on from one tile to the next.
    pub fn add_traced(&mut self, rings: Vec<Vec<Vec2>>, pixel: f32, report: &Report) -> Result<(), Problem> {
        for ring in merge(rings.into_iter()) {
            let outline = Outline {
                points: pixels::smooth(&ring, pixel),
                closed: true,
            };
            self.admit(&outline, report)?;
            self.pieces.push(Piece {
                outline,
                one_way: false,
                friction: 1.0,
            });
        }
        Ok(())
    }
}

fn check_distance(outline: &Outline, report: &Report) -> Result<(), Problem> {
    if outline
        .points
        .iter()
        .all(|point| point.abs().cmple(Vec2::splat(2.0 * limits::DISTANCE)).all())
    {
        return Ok(());
    }
    let cause = format!(
        "a tile's collision shape lies past the limit of {} tiles from the origin",
        limits::DISTANCE
    );
    Err(Problem::error(&report.map, cause))
}

fn as_rect(outline: &Outline) -> Option<Rect> {
    let bounds = outline.bounds();
    let is_rect = outline.points.len() == 4 && bounds.corners().iter().all(|corner| outline.points.contains(corner));
    (outline.closed && is_rect).then_some(bounds)
}
