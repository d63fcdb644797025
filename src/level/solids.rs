//! Collects the solid shapes of a map's layers, and holds them to the limits.

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::color::Rgba;
use super::ground::{NORMAL_FRICTION, Piece, Ring, merge};
use super::problem::{Problem, Report};
use super::shape::Outline;
use super::{limits, pixels};
use crate::geometry::Rect;

#[derive(Default)]
pub struct Solids {
    pieces: Vec<Piece>,
    total_points: usize,
    total_traced_pixels: u64,
}

impl Solids {
    pub fn into_pieces(self) -> Vec<Piece> {
        self.pieces
    }

    /// Counts an outline's points and checks its distance from the origin, without keeping it.
    pub fn count_against_limits(&mut self, outline: &Outline, report: &Report) -> Result<(), Problem> {
        let limit = limits::GROUND_POINTS;
        self.total_points += outline.points.len();
        if self.total_points > limit {
            return Err(report.fatal(format!("the solid shapes pass the limit of {limit} corners")));
        }
        check_distance(outline, report)
    }

    pub fn add(&mut self, piece: Piece, report: &Report) -> Result<(), Problem> {
        // Most cells are full blocks. Joining those of a row here leaves far less for the merge to do.
        if let Some(previous) = self.pieces.last_mut()
            && let Some(joined) = join_side_by_side(previous, &piece)
        {
            previous.outline = Outline::of_rect(joined);
            return check_distance(&previous.outline, report);
        }
        self.count_against_limits(&piece.outline, report)?;
        self.pieces.push(piece);
        Ok(())
    }

    /// The outlines of the solid pixels in part of an image, in pixels from that part's corner.
    pub fn trace(
        &mut self,
        image: &RgbaImage,
        corner: UVec2,
        size: UVec2,
        color: Option<Rgba>,
        report: &Report,
    ) -> Result<Vec<Ring>, Problem> {
        let too_complex = || {
            report.fatal(format!(
                "collision from pixels passes the limit of {} pixels or {} corners; use plainer shapes",
                limits::IMAGE_PIXELS,
                limits::GROUND_POINTS
            ))
        };
        self.total_traced_pixels += size.as_u64vec2().element_product();
        if self.total_traced_pixels > limits::IMAGE_PIXELS {
            return Err(too_complex());
        }
        pixels::trace(image, corner, size, color).ok_or_else(too_complex)
    }

    /// Adds outlines of pixels. They are merged before they are smoothed, so that a slope runs straight on from one
    /// tile to the next. `pixel_size` is in tiles.
    pub fn add_traced(&mut self, rings: Vec<Ring>, pixel_size: f32, report: &Report) -> Result<(), Problem> {
        for ring in merge(rings.into_iter()) {
            let outline = Outline::polygon(pixels::smooth(&ring, pixel_size));
            self.count_against_limits(&outline, report)?;
            self.pieces.push(Piece {
                outline,
                one_way: false,
                friction: NORMAL_FRICTION,
                belt: 0.0,
            });
        }
        Ok(())
    }
}

fn check_distance(outline: &Outline, report: &Report) -> Result<(), Problem> {
    let extent = Vec2::splat(limits::DISTANCE_WITH_OFFSET);
    let allowed = Rect::new(-extent, extent);
    if outline.points.iter().all(|&point| allowed.contains(point)) {
        return Ok(());
    }
    let limit = limits::DISTANCE;
    Err(report.fatal(format!(
        "a tile's collision shape lies past the limit of {limit} tiles from the origin"
    )))
}

/// The one rectangle that two pieces make, if they have the same surface and share a whole upright side.
fn join_side_by_side(left: &Piece, right: &Piece) -> Option<Rect> {
    if left.one_way != right.one_way || left.friction != right.friction || left.belt != right.belt {
        return None;
    }
    let left = as_rect(&left.outline)?;
    let right = as_rect(&right.outline)?;
    let are_touching = left.max.x == right.min.x;
    let are_level = left.min.y == right.min.y && left.max.y == right.max.y;
    (are_touching && are_level).then(|| left.union(right))
}

/// `None` unless the outline is an axis-aligned rectangle.
fn as_rect(outline: &Outline) -> Option<Rect> {
    let bounds = outline.bounds();
    let corners = bounds.corners();
    if !outline.closed || outline.points.len() != corners.len() {
        return None;
    }
    let has_every_corner = corners.iter().all(|corner| outline.points.contains(corner));
    has_every_corner.then_some(bounds)
}
