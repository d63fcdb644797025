//! A picture of one part of the level, drawn off screen, for a portal or a monitor to show.

use glam::{Affine2, Vec2};

use crate::draw::{Color, Paint, Target, Vertex};
use crate::geometry::Rect;

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The map's id of the portal or the monitor that shows it.
    pub id: u32,
    pub target: Target,
    /// From a point on the portal or the monitor to the point of the level that it shows.
    pub to_shown: Affine2,
    /// The part of the level that the target holds.
    pub shown_area: Rect,
}

impl Viewport {
    pub fn paint(&self) -> Paint {
        Paint::Target(self.target)
    }

    /// A vertex on the portal or the monitor.
    pub fn vertex(&self, position: Vec2, color: Color) -> Vertex {
        let shown = self.to_shown.transform_point2(position);
        let uv = (shown - self.shown_area.min) / self.shown_area.size();
        Vertex { position, uv, color }
    }
}
