//! What is the same for everything in one picture.

use super::layers::Picture;
use super::palette::Palette;
use super::tide::Core;
use super::viewport::Viewport;
use crate::geometry::Rect;
use crate::sim::{Sim, TICK};

pub struct DrawContext<'a> {
    pub sim: &'a Sim,
    /// One for each tile of the level.
    pub pictures: &'a [Picture],
    pub palette: &'a Palette,
    pub viewer: Viewer<'a>,
    /// Only those in sight.
    pub black_hole_cores: &'a [Core],
    /// What is in sight, in tiles.
    pub area: Rect,
    /// Seconds since the run began.
    pub now: f32,
    /// From 0 at the tick before to 1 at this one.
    pub blend: f32,
    /// The player's setting for flashes, from 0 to 1.
    pub flashes: f32,
    /// The ids of the shards that the player has from earlier runs.
    pub owned_shards: &'a [u32],
}

/// Who a picture is for. Only the camera's shows the pictures of portals and monitors, so they cannot recurse.
#[derive(Clone, Copy)]
pub enum Viewer<'a> {
    Camera(&'a [Viewport]),
    Portal { exit_id: u32 },
    Monitor,
}

impl DrawContext<'_> {
    /// Turns a count of ticks that a component keeps into the seconds that have passed by this picture.
    pub fn seconds_since(&self, ticks: u32) -> f32 {
        (ticks as f32 + self.blend) * TICK
    }

    /// The picture that is ready for the portal or monitor with this id.
    pub fn viewport_of(&self, id: u32) -> Option<&Viewport> {
        let Viewer::Camera(viewports) = self.viewer else {
            return None;
        };
        viewports.iter().find(|viewport| viewport.id == id)
    }
}
