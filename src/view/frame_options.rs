//! What the app tells the view about one frame.

use glam::{UVec2, Vec2};

use crate::draw::Color;
use crate::geometry::Rect;
use crate::sim::{Sim, TICK};

#[derive(Clone, Copy, Debug)]
pub struct FrameOptions<'a> {
    pub pixels: UVec2,
    /// The part of the screen, in pixels, in which the camera frames the action. The scene fills all of the screen.
    pub action: Rect,
    /// The share of the action's height, at the bottom, that thumbs may cover.
    pub thumbs: f32,
    pub points_per_pixel: f32,
    /// From 0 at the tick before to 1 at this one.
    pub blend: f32,
    pub comfort: Comfort,
    /// Already interpolated. The first two are drawn.
    pub ghosts: &'a [Ghost],
    /// The ids of the shards that the player has from earlier runs.
    pub owned_shards: &'a [u32],
    /// What signs say in place of each control: `("{jump}", "Space")`, or the name of an icon's sprite.
    pub prompts: &'a [(&'a str, &'a str)],
    /// Whether signs open.
    pub signs: bool,
    /// Where a finger on the title screen magnifies the picture, in pixels.
    pub lens: Option<Vec2>,
    /// From 0 to 1: a twist into the hero, while the level changes.
    pub warp: f32,
    /// Whether collision shapes, triggers, links and paths are drawn over the level.
    pub workings: bool,
}

/// The strength of each effect that can be turned down, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    pub shake: f32,
    pub distortion: f32,
    pub flashes: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    pub foot: Vec2,
    pub color: Color,
}

impl Default for Comfort {
    fn default() -> Self {
        Self {
            shake: 1.0,
            distortion: 1.0,
            flashes: 1.0,
        }
    }
}

impl FrameOptions<'_> {
    /// The whole screen, at the end of the tick, with nothing added.
    pub fn plain(pixels: UVec2) -> Self {
        Self {
            pixels,
            action: Rect::sized(Vec2::ZERO, pixels.as_vec2()),
            thumbs: 0.0,
            points_per_pixel: 1.0,
            blend: 1.0,
            comfort: Comfort::default(),
            ghosts: &[],
            owned_shards: &[],
            prompts: &[],
            signs: true,
            lens: None,
            warp: 0.0,
            workings: false,
        }
    }

    /// The moment that it shows, in seconds since the run began.
    pub(super) fn seconds(&self, sim: &Sim) -> f32 {
        (sim.seconds() - (1.0 - self.blend) * TICK).max(0.0)
    }
}
