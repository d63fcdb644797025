//! The touch controls: left and right under one thumb, jump and slam under the other. Lengths are in points.
//!
//! A finger belongs to the half of the screen that it came down on until it lifts, and presses whatever it is over
//! there. So a thumb can slide between two buttons, and can drift far off them without letting go.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Action;
use crate::app::{Display, Phase};
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;

const LEAST_TARGET: f32 = 48.0;
/// A button's touch area is this many times as wide as its picture.
const TARGET_SCALE: f32 = 1.2;
/// The radius of left, right, jump and slam at size 1.
const RADII: [f32; 4] = [34.0, 34.0, 41.0, 31.0];
/// The width that all four need side by side at size 1.
const ROW_WIDTH: f32 = 352.0;
/// From the edges of the safe area. In portrait there is no width to spare, and a thumb rests higher.
const LANDSCAPE_INSET: Vec2 = vec2(18.0, 10.0);
const PORTRAIT_INSET: Vec2 = vec2(0.0, 44.0);
/// Between the controls and the action above them.
const CLEARANCE: f32 = 14.0;
/// The controls never take more than this share of the height from the action.
const MOST_COVERED: f32 = 0.42;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TouchSettings {
    pub size: f32,
    pub opacity: f32,
    pub left_handed: bool,
    /// How far the steering pair and the action pair are moved in from their corners: in landscape, then portrait.
    pub shifts: [[Vec2; 2]; 2],
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self {
            size: 1.0,
            opacity: 0.7,
            left_handed: false,
            shifts: Default::default(),
        }
    }
}

pub struct Layout {
    /// The touch areas of left, right, jump and slam.
    pub areas: [Rect; 4],
    pub portrait: bool,
    radii: [f32; 4],
    screen: Vec2,
    left_handed: bool,
}

#[derive(Default)]
pub struct Thumbs(BTreeMap<u64, Action>);

/// Touch has no button for restart but the pause menu's.
pub fn icon(action: Action) -> Sprite {
    [
        Sprite::IconLeft,
        Sprite::IconRight,
        Sprite::IconJump,
        Sprite::IconSlam,
        Sprite::IconPause,
        Sprite::IconPause,
    ][action as usize]
}

impl Layout {
    pub fn new(display: &Display, settings: &TouchSettings) -> Self {
        let (safe, portrait) = (display.safe, display.size.y > display.size.x);
        let inset = if portrait { PORTRAIT_INSET } else { LANDSCAPE_INSET };
        let size = settings.size.min((safe.size().x - 2.0 * inset.x) / ROW_WIDTH);
        let radii = RADII.map(|radius| radius * size);
        let [step, _, jump, slam] = radii.map(|radius| (2.0 * radius * TARGET_SCALE).max(LEAST_TARGET));
        // Each pair is laid out from its own bottom corner: inwards and upwards.
        let place = |pair: usize, width: f32, offset: Vec2, side: f32| {
            let room = (safe.size() * vec2(0.5, 0.72) - vec2(width, jump * 1.15) - inset).max(Vec2::ZERO);
            let from_corner = inset + settings.shifts[usize::from(portrait)][pair].clamp(Vec2::ZERO, room) + offset;
            let on_left = (pair == 0) != settings.left_handed;
            let x = if on_left {
                safe.min.x + from_corner.x
            } else {
                safe.max.x - from_corner.x
            };
            Rect::centered(vec2(x, safe.max.y - from_corner.y), Vec2::splat(side))
        };
        let mut steering = [0.5, 1.5].map(|across| place(0, 2.0 * step, vec2(across, 0.55) * step, step));
        if settings.left_handed {
            steering.reverse();
        }
        let jump_area = place(1, jump + slam, vec2(0.5, 0.62) * jump, jump);
        let slam_area = place(1, jump + slam, vec2(jump + slam / 2.0, slam / 2.0), slam);
        let areas = [steering[0], steering[1], jump_area, slam_area];
        Self {
            areas,
            portrait,
            radii,
            screen: display.size,
            left_handed: settings.left_handed,
        }
    }

    /// 0 for the steering pair's half of the screen, and 1 for the action pair's.
    pub fn pair_at(&self, point: Vec2) -> usize {
        let inner = if self.left_handed { self.areas[0] } else { self.areas[1] };
        let border = if self.left_handed {
            (self.areas[3].max.x + inner.min.x) / 2.0
        } else {
            (inner.max.x + self.areas[3].min.x) / 2.0
        };
        usize::from((point.x > border) != self.left_handed)
    }

    /// How far a pair has been moved in from its corner, once kept on the screen.
    pub fn shift_of(&self, pair: usize, unmoved: &Self) -> Vec2 {
        (self.areas[2 * pair].min - unmoved.areas[2 * pair].min).abs()
    }

    /// The share of the screen's height, from the bottom, that thumbs may cover.
    pub fn covered(&self) -> f32 {
        let top = self.areas.iter().map(|area| area.min.y).fold(f32::INFINITY, f32::min) - CLEARANCE;
        (1.0 - top / self.screen.y).clamp(0.0, MOST_COVERED)
    }

    fn action_at(&self, pair: usize, point: Vec2) -> Action {
        match pair {
            0 if point.x < self.areas[0].max.x => Action::Left,
            0 => Action::Right,
            _ if self.areas[3].contains(point) => Action::Slam,
            _ => Action::Jump,
        }
    }

    /// The canvas must be in points.
    pub fn draw(&self, canvas: &mut Canvas, thumbs: &Thumbs, opacity: f32) {
        for ((area, radius), action) in self.areas.iter().zip(self.radii).zip(Action::ALL) {
            let pressed = thumbs.holds(action);
            let (ink, radius) = if pressed {
                (Color::MINT, radius * 1.08)
            } else {
                (Color::WHITE, radius)
            };
            let fill = Color::BLACK.faded(0.3).mix(ink, if pressed { 0.35 } else { 0.14 });
            canvas.circle(
                area.center(),
                radius,
                fill.faded(opacity),
                (1.5, ink.faded(0.7 * opacity)),
            );
            canvas.sprite_at(icon(action), area.center(), radius * 1.15, ink.faded(opacity * 1.25));
        }
    }
}

impl Thumbs {
    /// Returns the action that this begins, if it begins one.
    pub fn touch(&mut self, finger: u64, phase: Phase, at: Vec2, layout: &Layout) -> Option<Action> {
        let pair = match phase {
            Phase::Down => layout.pair_at(at),
            Phase::Move => *self.0.get(&finger)? as usize / 2,
            Phase::Up | Phase::Cancel => {
                self.0.remove(&finger);
                return None;
            }
        };
        let action = layout.action_at(pair, at);
        (self.0.insert(finger, action) != Some(action)).then_some(action)
    }

    pub fn holds(&self, action: Action) -> bool {
        self.0.values().any(|&held| held == action)
    }
}
