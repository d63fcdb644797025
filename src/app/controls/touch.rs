//! How the touch controls look. Lengths are in points.

use super::touch_layout::TouchLayout;
use crate::app::bindings::Action;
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

pub fn icon(action: Action) -> Sprite {
    match action {
        Action::Left => Sprite::IconLeft,
        Action::Right => Sprite::IconRight,
        Action::Jump => Sprite::IconJump,
        Action::Slam => Sprite::IconSlam,
        Action::Restart => Sprite::IconRestart,
        // By touch, the way back to a checkpoint is in the pause menu.
        Action::Retry | Action::Pause => Sprite::IconPause,
    }
}

/// The canvas must be in points.
pub fn draw_touch_controls(
    canvas: &mut Canvas,
    layout: &TouchLayout,
    opacity: f32,
    is_pressed: impl Fn(Action) -> bool,
) {
    for button in layout.buttons() {
        let look = if is_pressed(button.action) { PRESSED } else { RELEASED };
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
