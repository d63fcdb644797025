//! Where the touch controls are: left and right under one thumb, jump and slam under the other.
//! Lengths are in points.

use glam::{FloatExt, Vec2, vec2};

use crate::app::bindings::Action;
use crate::app::host_events::Display;
use crate::app::saves::{ButtonPair, Orientation, TouchSettings};
use crate::geometry::Rect;

/// A swipe that begins this near the side of a phone's screen is the system's Back, so no control lies there.
pub const EDGE_SWIPE_WIDTH: f32 = 24.0;

// At a scale of 1.
const STEERING_RADIUS: f32 = 34.0;
const JUMP_RADIUS: f32 = 41.0;
const SLAM_RADIUS: f32 = 31.0;
/// The width of the four touch areas in a row, with a small gap between the pairs.
const WIDTH_IN_A_ROW: f32 = 342.0;
/// The same, with slam above jump.
const WIDTH_WHEN_STACKED: f32 = 264.0;

/// A button's touch area is a square, this many times as wide as its picture.
const TOUCH_AREA_SCALE: f32 = 1.2;
const MIN_TOUCH_AREA_SIDE: f32 = 48.0;
/// A finger that misses the slam button's area by less than this still slams. Further away, it jumps.
const SLAM_MISS_DISTANCE: f32 = 16.0;

// The height of a button's centre above the bottom of its pair, as a share of the side of its touch area.
const STEERING_CENTER_HEIGHT: f32 = 0.55;
const JUMP_CENTER_HEIGHT: f32 = 0.62;
/// The controls stay within this share of the safe area's height, from its bottom.
const MAX_HEIGHT_SHARE: f32 = 0.72;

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
    /// The radius of the circle that is drawn.
    pub radius: f32,
}

impl TouchButton {
    /// The square round the circle that is drawn.
    pub fn picture(&self) -> Rect {
        Rect::centered(self.area.center(), Vec2::splat(2.0 * self.radius))
    }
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
    position: Vec2,
    is_on_left: bool,
}

impl Anchor {
    /// A square whose centre is `offset` inwards and upwards from the anchor.
    fn square(&self, offset: Vec2, side: f32) -> Rect {
        let center = self.position + offset * inwards_and_up(self.is_on_left);
        Rect::centered(center, Vec2::splat(side))
    }
}

impl TouchLayout {
    pub fn new(display: &Display, settings: &TouchSettings) -> Self {
        let orientation = Orientation::of(display);
        let region = region(display);
        let scale = scale_for(settings.size, region.size().x);
        let steering_radius = STEERING_RADIUS * scale;
        let jump_radius = JUMP_RADIUS * scale;
        let slam_radius = SLAM_RADIUS * scale;
        let steering_side = touch_area_side(steering_radius);
        let jump_side = touch_area_side(jump_radius);
        let slam_side = touch_area_side(slam_radius);

        // Offsets are inwards and upwards from a pair's anchor.
        let jump_offset = vec2(0.5, JUMP_CENTER_HEIGHT) * jump_side;
        let jump_corner = jump_offset + jump_side / 2.0;
        let fits_in_a_row = 2.0 * steering_side + jump_side + slam_side <= region.size().x;
        let slam_offset = if fits_in_a_row {
            vec2(jump_corner.x + slam_side / 2.0, slam_side / 2.0)
        } else {
            jump_corner + vec2(-slam_side, slam_side) / 2.0
        };
        let jump_and_slam_size = jump_corner.max(slam_offset + slam_side / 2.0);
        let steering_size = vec2(2.0, STEERING_CENTER_HEIGHT + 0.5) * steering_side;

        // Each pair may be moved across half of the width that is spare, so the two never meet.
        let spare_width = region.size().x - steering_size.x - jump_and_slam_size.x;
        let anchor_of = |pair: ButtonPair, pair_size: Vec2| {
            let room = vec2(spare_width / 2.0, region.size().y - pair_size.y).max(Vec2::ZERO);
            let shift = settings.shift(orientation, pair).clamp(Vec2::ZERO, room);
            let is_on_left = settings.is_on_left(pair);
            let corner = if is_on_left { region.at(0.0, 1.0) } else { region.max };
            Anchor {
                position: corner + shift * inwards_and_up(is_on_left),
                is_on_left,
            }
        };

        let anchor = anchor_of(ButtonPair::Steering, steering_size);
        let outer_area = anchor.square(vec2(0.5, STEERING_CENTER_HEIGHT) * steering_side, steering_side);
        let inner_area = anchor.square(vec2(1.5, STEERING_CENTER_HEIGHT) * steering_side, steering_side);
        let left_area = if anchor.is_on_left { outer_area } else { inner_area };
        let right_area = if anchor.is_on_left { inner_area } else { outer_area };

        let anchor = anchor_of(ButtonPair::JumpAndSlam, jump_and_slam_size);
        let jump_area = anchor.square(jump_offset, jump_side);
        let slam_area = anchor.square(slam_offset, slam_side);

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

    /// What a finger presses by coming down at a point, however far from the buttons that is.
    pub fn action_at(&self, point: Vec2) -> Action {
        let is_near_slam = self.slam.area.grown(SLAM_MISS_DISTANCE).contains(point);
        match self.pair_at(point) {
            ButtonPair::Steering if point.x < self.left.area.max.x => Action::Left,
            ButtonPair::Steering => Action::Right,
            ButtonPair::JumpAndSlam if is_near_slam && !self.jump.area.contains(point) => Action::Slam,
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

/// The signs that turn a pair's shift into a step on the screen, and back.
pub fn inwards_and_up(is_on_left: bool) -> Vec2 {
    if is_on_left { vec2(1.0, -1.0) } else { vec2(-1.0, -1.0) }
}

/// The part of the screen in which the controls may lie.
fn region(display: &Display) -> Rect {
    let inset = match Orientation::of(display) {
        Orientation::Landscape => LANDSCAPE_INSET,
        Orientation::Portrait => PORTRAIT_INSET,
    };
    let safe = display.safe;
    let left = (safe.min.x + inset.x).max(EDGE_SWIPE_WIDTH);
    let right = (safe.max.x - inset.x).min(display.size.x - EDGE_SWIPE_WIDTH);
    let top = safe.max.y - safe.size().y * MAX_HEIGHT_SHARE;
    Rect::new(vec2(left, top), vec2(right.max(left), safe.max.y - inset.y))
}

/// The scale of the buttons for a size setting. Where the larger sizes would not fit the width, they are spread over
/// the scales that do, so that each step of the setting still shows.
fn scale_for(size: f32, width: f32) -> f32 {
    let usual_scale = (width / WIDTH_IN_A_ROW).min(1.0);
    if size <= 1.0 {
        return size * usual_scale;
    }
    let largest_size = *TouchSettings::SIZE_RANGE.end();
    let largest_scale = (width / WIDTH_WHEN_STACKED).min(largest_size);
    size.remap(1.0, largest_size, usual_scale, largest_scale)
}

fn touch_area_side(radius: f32) -> f32 {
    (2.0 * radius * TOUCH_AREA_SCALE).max(MIN_TOUCH_AREA_SIDE)
}
