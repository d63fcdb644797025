//! The player's choices for the touch controls.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::app::host_events::Display;

/// The two buttons that one thumb works. They are moved together.
#[derive(Clone, Copy, PartialEq)]
pub enum ButtonPair {
    Steering = 0,
    JumpAndSlam = 1,
}

/// The controls have separate positions for each way of holding the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Orientation {
    Landscape = 0,
    Portrait = 1,
}

impl Orientation {
    pub fn of(display: &Display) -> Self {
        if display.size.y > display.size.x {
            Self::Portrait
        } else {
            Self::Landscape
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TouchSettings {
    /// As a multiple of the usual size.
    pub size: f32,
    pub opacity: f32,
    /// Puts steering on the right, and jump and slam on the left.
    pub left_handed: bool,
    /// Indexed by [`Orientation`], and then by [`ButtonPair`].
    shifts: [[Vec2; 2]; 2],
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self {
            size: 1.0,
            opacity: 0.7,
            left_handed: false,
            shifts: [[Vec2::ZERO; 2]; 2],
        }
    }
}

impl TouchSettings {
    pub const SIZE_RANGE: RangeInclusive<f32> = 0.7..=1.5;
    pub const OPACITY_RANGE: RangeInclusive<f32> = 0.1..=1.0;

    /// How far the player has moved a pair from its corner: inwards and upwards, in points.
    pub fn shift(&self, orientation: Orientation, pair: ButtonPair) -> Vec2 {
        self.shifts[orientation as usize][pair as usize]
    }

    pub fn set_shift(&mut self, orientation: Orientation, pair: ButtonPair, shift: Vec2) {
        self.shifts[orientation as usize][pair as usize] = shift;
    }

    pub fn is_on_left(&self, pair: ButtonPair) -> bool {
        match pair {
            ButtonPair::Steering => !self.left_handed,
            ButtonPair::JumpAndSlam => self.left_handed,
        }
    }
}
