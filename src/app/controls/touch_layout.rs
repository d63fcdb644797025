//! Where the touch controls are: left and right under one thumb, jump and slam under the other.
//! Lengths are in points.

use glam::{Vec2, vec2};

use crate::app::bindings::Action;
use crate::app::host_events::Display;
use crate::app::saves::{ButtonPair, Orientation, TouchSettings};
use crate::geometry::Rect;

// At a size setting of 1.
const STEERING_RADIUS: f32 = 34.0;
const JUMP_RADIUS: f32 = 41.0;
const SLAM_RADIUS: f32 = 31.0;
const WIDTH_OF_ALL_BUTTONS: f32 = 352.0;

/// A button's touch area is a square, this many times as wide as its picture.
const TOUCH_AREA_SCALE: f32 = 1.2;
const MIN_TOUCH_AREA_SIDE: f32 = 48.0;

// The height of a button's centre above the bottom of its pair, as a share of the side of its touch area.
const STEERING_CENTER_HEIGHT: f32 = 0.55;
const JUMP_CENTER_HEIGHT: f32 = 0.62;
/// The height to allow for a pair, as a multiple of the side of the jump button's touch area.
const PAIR_HEIGHT: f32 = 1.15;
/// A pair stays within this share of the safe area, measured from its own corner.
const PAIR_REGION: Vec2 = vec2(0.5, 0.72);

/// From the corner of the safe area to a pair that has not been moved.
const LANDSCAPE_INSET: Vec2 = vec2(18.0, 10.0);
/// In portrait there is no width to spare, and a thumb rests higher.
const PORTRAIT_INSET: Vec2 = vec2(0.0, 44.0);

/// The camera keeps the hero this far above the controls.
const CAMERA_CLEARANCE: f32 = 14.0;
/// The camera never gives up more than this share of the screen's height to the controls.
const MAX_COVERED_SHARE: f32 = 0.42;

#[derive(Clone, Copy)]
pub struct TouchButton {
    pub action: Action,
    /// The square that takes touches.
    pub area: Rect,
    /// Of the circle that is drawn.
    pub radius: f32,
}

pub struct TouchLayout {
    pub left: TouchButton,
    pub right: TouchButton,
    pub jump: TouchButton,
    pub slam: TouchButton,
    pub orientation: Orientation,
    screen_height: f32,
    left_handed: bool,
}

/// The outer bottom corner of a pair of buttons, which they are placed from.
struct Anchor {
    safe_area: Rect,
    is_on_left: bool,
    /// Inwards and upwards, from the corner of the safe area.
    from_corner: Vec2,
}

impl Anchor {
    /// Applies the player's shift, as far as a pair of this size has room to move.
    fn new(display: &Display, settings: &TouchSettings, pair: ButtonPair, pair_size: Vec2) -> Self {
        let orientation = Orientation::of(display);
        let inset = inset(orientation);
        let room = (display.safe.size() * PAIR_REGION - pair_size - inset).max(Vec2::ZERO);
        let shift = settings.shift(orientation, pair).clamp(Vec2::ZERO, room);
        Self {
            safe_area: display.safe,
            is_on_left: settings.is_on_left(pair),
            from_corner: inset + shift,
        }
    }

    /// A square whose centre is `offset` inwards and upwards from the anchor.
    fn square(&self, offset: Vec2, side: f32) -> Rect {
        let from_corner = self.from_corner + offset;
        let x = if self.is_on_left {
            self.safe_area.min.x + from_corner.x
        } else {
            self.safe_area.max.x - from_corner.x
        };
        let y = self.safe_area.max.y - from_corner.y;
        Rect::centered(vec2(x, y), Vec2::splat(side))
    }
}

impl TouchLayout {
    pub fn new(display: &Display, settings: &TouchSettings) -> Self {
        let orientation = Orientation::of(display);
        let usable_width = display.safe.size().x - 2.0 * inset(orientation).x;
        let scale = settings.size.min(usable_width / WIDTH_OF_ALL_BUTTONS);
        let steering_radius = STEERING_RADIUS * scale;
        let jump_radius = JUMP_RADIUS * scale;
        let slam_radius = SLAM_RADIUS * scale;
        let steering_side = touch_area_side(steering_radius);
        let jump_side = touch_area_side(jump_radius);
        let slam_side = touch_area_side(slam_radius);
        let pair_height = jump_side * PAIR_HEIGHT;

        let anchor = Anchor::new(
            display,
            settings,
            ButtonPair::Steering,
            vec2(2.0 * steering_side, pair_height),
        );
        let outer_area = anchor.square(vec2(0.5, STEERING_CENTER_HEIGHT) * steering_side, steering_side);
        let inner_area = anchor.square(vec2(1.5, STEERING_CENTER_HEIGHT) * steering_side, steering_side);
        let left_area = if anchor.is_on_left { outer_area } else { inner_area };
        let right_area = if anchor.is_on_left { inner_area } else { outer_area };

        let anchor = Anchor::new(
            display,
            settings,
            ButtonPair::JumpAndSlam,
            vec2(jump_side + slam_side, pair_height),
        );
        let jump_area = anchor.square(vec2(0.5, JUMP_CENTER_HEIGHT) * jump_side, jump_side);
        let slam_area = anchor.square(vec2(jump_side + slam_side / 2.0, slam_side / 2.0), slam_side);

        let button = |action, area, radius| TouchButton { action, area, radius };
        Self {
            left: button(Action::Left, left_area, steering_radius),
            right: button(Action::Right, right_area, steering_radius),
            jump: button(Action::Jump, jump_area, jump_radius),
            slam: button(Action::Slam, slam_area, slam_radius),
            orientation,
            screen_height: display.size.y,
            left_handed: settings.left_handed,
        }
    }

    pub fn buttons(&self) -> [TouchButton; 4] {
        [self.left, self.right, self.jump, self.slam]
    }

    /// The pair on whose side of the screen a point is. The sides meet half way between the two pairs.
    pub fn pair_at(&self, point: Vec2) -> ButtonPair {
        let is_on_steering_side = if self.left_handed {
            point.x > (self.slam.area.max.x + self.left.area.min.x) / 2.0
        } else {
            point.x <= (self.right.area.max.x + self.slam.area.min.x) / 2.0
        };
        if is_on_steering_side {
            ButtonPair::Steering
        } else {
            ButtonPair::JumpAndSlam
        }
    }

    /// Which of a pair's buttons a finger presses, however far from them it is.
    pub fn action_at(&self, pair: ButtonPair, point: Vec2) -> Action {
        match pair {
            ButtonPair::Steering if point.x < self.left.area.max.x => Action::Left,
            ButtonPair::Steering => Action::Right,
            ButtonPair::JumpAndSlam if self.slam.area.contains(point) => Action::Slam,
            ButtonPair::JumpAndSlam => Action::Jump,
        }
    }

    /// A point that moves with the pair, for comparing one layout with another.
    pub fn pair_position(&self, pair: ButtonPair) -> Vec2 {
        match pair {
            ButtonPair::Steering => self.left.area.min,
            ButtonPair::JumpAndSlam => self.jump.area.min,
        }
    }

    /// The share of the screen's height, from the bottom, that thumbs may cover.
    pub fn covered_share(&self) -> f32 {
        let tops = self.buttons().map(|button| button.area.min.y);
        let highest = tops.into_iter().fold(f32::INFINITY, f32::min);
        let clear_share = (highest - CAMERA_CLEARANCE) / self.screen_height;
        (1.0 - clear_share).clamp(0.0, MAX_COVERED_SHARE)
    }
}

fn inset(orientation: Orientation) -> Vec2 {
    match orientation {
        Orientation::Landscape => LANDSCAPE_INSET,
        Orientation::Portrait => PORTRAIT_INSET,
    }
}

fn touch_area_side(radius: f32) -> f32 {
    (2.0 * radius * TOUCH_AREA_SCALE).max(MIN_TOUCH_AREA_SIDE)
}
