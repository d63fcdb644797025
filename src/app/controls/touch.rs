//! The touch controls: which button each finger holds, and how the buttons look. Lengths are in points.
//!
//! A finger belongs to the pair of buttons on whose side of the screen it came down, until it lifts. So a thumb can
//! slide between the two buttons, and can drift far off them without letting go.

use std::collections::BTreeMap;

use glam::Vec2;

use super::touch_layout::TouchLayout;
use crate::app::bindings::Action;
use crate::app::host_events::Phase;
use crate::app::saves::ButtonPair;
use crate::draw::{Border, Canvas, Color, Sprite};

const BORDER_WIDTH: f32 = 1.5;
/// As a multiple of the button's radius.
const ICON_SCALE: f32 = 1.15;
const BACKING_OPACITY: f32 = 0.3;
// As multiples of the opacity that the player has set.
const BORDER_OPACITY: f32 = 0.7;
const ICON_OPACITY: f32 = 1.25;

struct ButtonLook {
    color: Color,
    /// The share of the colour that is mixed into the dark backing.
    fill_share: f32,
    scale: f32,
}

const RELEASED: ButtonLook = ButtonLook {
    color: Color::WHITE,
    fill_share: 0.14,
    scale: 1.0,
};
const PRESSED: ButtonLook = ButtonLook {
    color: Color::MINT,
    fill_share: 0.35,
    scale: 1.08,
};

/// The fingers that are on the touch controls.
#[derive(Default)]
pub struct Fingers {
    action_by_finger: BTreeMap<u64, Action>,
}

impl Fingers {
    /// Returns the action that the finger has just pressed, by coming down or by sliding onto it.
    pub fn update(&mut self, finger: u64, phase: Phase, position: Vec2, layout: &TouchLayout) -> Option<Action> {
        let pair = match phase {
            Phase::Down => layout.pair_at(position),
            Phase::Move => match self.action_by_finger.get(&finger)? {
                Action::Left | Action::Right => ButtonPair::Steering,
                _ => ButtonPair::JumpAndSlam,
            },
            Phase::Up | Phase::Cancel => {
                self.action_by_finger.remove(&finger);
                return None;
            }
        };
        let action = layout.action_at(pair, position);
        let previous = self.action_by_finger.insert(finger, action);
        if previous == Some(action) { None } else { Some(action) }
    }

    pub fn is_holding(&self, action: Action) -> bool {
        self.action_by_finger.values().any(|&held| held == action)
    }

    pub fn release_all(&mut self) {
        self.action_by_finger.clear();
    }
}

pub fn icon(action: Action) -> Sprite {
    match action {
        Action::Left => Sprite::IconLeft,
        Action::Right => Sprite::IconRight,
        Action::Jump => Sprite::IconJump,
        Action::Slam => Sprite::IconSlam,
        // By touch, a level is restarted from the pause menu.
        Action::Restart | Action::Pause => Sprite::IconPause,
    }
}

/// The canvas must be in points.
pub fn draw_touch_controls(canvas: &mut Canvas, layout: &TouchLayout, fingers: &Fingers, opacity: f32) {
    for button in layout.buttons() {
        let look = if fingers.is_holding(button.action) {
            PRESSED
        } else {
            RELEASED
        };
        let center = button.area.center();
        let radius = button.radius * look.scale;
        let fill = Color::BLACK.faded(BACKING_OPACITY).mix(look.color, look.fill_share);
        let border_color = look.color.faded(BORDER_OPACITY * opacity);
        let icon_color = look.color.faded(ICON_OPACITY * opacity);
        canvas.circle(
            center,
            radius,
            fill.faded(opacity),
            Border::new(BORDER_WIDTH, border_color),
        );
        canvas.sprite_at(icon(button.action), center, radius * ICON_SCALE, icon_color);
    }
}
