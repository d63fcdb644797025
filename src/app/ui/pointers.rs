//! What a finger or the mouse is doing in a menu: holding a widget, or dragging. Lengths are in UI units.

use glam::Vec2;

use crate::app::host_events::Pointer;

/// A pointer that never gets this far from where it came down is tapping.
const MAX_TAP_DISTANCE: f32 = 14.0;

/// A pointer that came down on a widget.
#[derive(Clone, Copy)]
pub struct WidgetPress {
    pub start: Vec2,
    pub position: Vec2,
    pub(super) pointer: Pointer,
    pub(super) widget: usize,
}

impl WidgetPress {
    pub(super) fn is_swipe(&self) -> bool {
        self.position.distance(self.start) >= MAX_TAP_DISTANCE
    }
}

/// A pointer that came down where there is no widget, or that is swiping across one.
#[derive(Clone, Copy)]
pub struct Drag {
    pub start: Vec2,
    pub position: Vec2,
    /// How far it has moved since the last frame.
    pub delta: Vec2,
    /// The direction in which it set off, once it has gone too far to be a tap.
    pub heading: Option<Vec2>,
    pub just_began: bool,
    pub just_ended: bool,
    pub(super) pointer: Pointer,
}

impl Drag {
    pub(super) fn new(pointer: Pointer, start: Vec2) -> Self {
        Self {
            start,
            position: start,
            delta: Vec2::ZERO,
            heading: None,
            just_began: true,
            just_ended: false,
            pointer,
        }
    }

    pub(super) fn move_to(&mut self, position: Vec2) {
        self.delta += position - self.position;
        self.position = position;
        if self.heading.is_none() && position.distance(self.start) >= MAX_TAP_DISTANCE {
            self.heading = (position - self.start).try_normalize();
        }
    }

    /// Whether it has just ended, having stayed close to where it began.
    pub fn is_tap(&self) -> bool {
        self.just_ended && self.heading.is_none()
    }
}
