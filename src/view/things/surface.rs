//! The look that solids and platforms share where they are icy or one-way.

use glam::{Vec2, vec2};

use crate::draw::Color;

/// A surface with less friction looks like ice.
const ICE_FRICTION: f32 = 0.5;
/// The opacity of ice and of one-way ledges.
const SEE_THROUGH_OPACITY: f32 = 0.75;
const DEEP_ICE: Color = Color::hex(0x1c4a80);
/// The share of deep ice's colour in what is icy.
const ICE_IN_FILL: f32 = 0.7;
/// Under a rim: an arrowhead that points the way through a one-way ledge, and a glint in ice.
const ONE_WAY_MARK: [Vec2; 3] = [vec2(-0.11, 0.27), vec2(0.0, 0.15), vec2(0.11, 0.27)];
const ICE_MARK: [Vec2; 3] = [vec2(-0.12, 0.36), vec2(0.0, 0.24), vec2(0.1, 0.14)];
/// In tiles.
pub const MARK_SPACING: f32 = 0.5;
pub const MARK_STROKE_WIDTH: f32 = 0.04;

#[derive(Clone, Copy, PartialEq)]
pub struct SurfaceStyle {
    pub one_way: bool,
    pub icy: bool,
}

impl SurfaceStyle {
    pub fn new(one_way: bool, friction: f32) -> Self {
        Self {
            one_way,
            icy: friction < ICE_FRICTION,
        }
    }

    /// `plain` is the colour that it would have if it were neither.
    pub fn fill_color(self, plain: Color) -> Color {
        let color = if self.icy {
            plain.mix(DEEP_ICE, ICE_IN_FILL)
        } else {
            plain
        };
        if self.icy || self.one_way {
            color.faded(SEE_THROUGH_OPACITY)
        } else {
            color
        }
    }

    /// What is repeated along its top, in tiles from a point of that.
    pub fn mark(self) -> Option<[Vec2; 3]> {
        match self {
            Self { one_way: true, .. } => Some(ONE_WAY_MARK),
            Self { icy: true, .. } => Some(ICE_MARK),
            _ => None,
        }
    }
}
