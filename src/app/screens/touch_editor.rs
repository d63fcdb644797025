//! The screen on which the player drags the touch controls into place.

use glam::{Vec2, vec2};

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::controls::{TouchLayout, draw_touch_controls};
use crate::app::saves::TouchSettings;
use crate::app::ui::style::{ROW_HEIGHT, ROW_SPACING};
use crate::app::ui::{self, Drag, Ui};
use crate::geometry::Rect;

const BACKGROUND_DIMMING: f32 = 0.4;
/// The controls must be easy to see here, however faint the player has made them.
const MIN_CONTROLS_OPACITY: f32 = 0.5;
const SLIDER_MAX_WIDTH: f32 = 320.0;
const DONE_BUTTON_SIZE: Vec2 = vec2(120.0, ROW_HEIGHT);

pub fn show(ui: &mut Ui, context: &mut Context) -> Option<Transition> {
    ui.dim_background(BACKGROUND_DIMMING);
    if let Some(drag) = ui.input.drag {
        move_dragged_pair(drag, context);
    }
    ui.draw_in_points();
    let opacity = context.settings.touch.opacity.max(MIN_CONTROLS_OPACITY);
    draw_touch_controls(ui.canvas, &context.touch_layout(), &context.controls.fingers, opacity);
    ui.draw_in_units();

    ui.page_title("Drag the controls");
    let slider_area = ui.first_row(SLIDER_MAX_WIDTH);
    ui.slider(
        slider_area,
        "Size",
        &mut context.settings.touch.size,
        TouchSettings::SIZE_RANGE,
    );
    let done_area = Rect::centered(slider_area.center() + Vec2::Y * ROW_SPACING, DONE_BUTTON_SIZE);
    let done_pressed = ui.button(done_area, "Done");
    let back_pressed = ui.back_button();
    (done_pressed || back_pressed).then_some(Transition::TouchSettings)
}

/// Moves the pair of buttons on whose side of the screen the drag began.
fn move_dragged_pair(drag: Drag, context: &mut Context) {
    let points_per_unit = ui::points_per_unit(&context.display);
    let layout = context.touch_layout();
    let pair = layout.pair_at(drag.start * points_per_unit);
    let settings = &mut context.settings.touch;

    // The stored shift may be more than there is room for. Measuring where the pair really is lets it come straight
    // back after it has been dragged past its limit.
    let mut unshifted_settings = settings.clone();
    unshifted_settings.set_shift(layout.orientation, pair, Vec2::ZERO);
    let unshifted_layout = TouchLayout::new(&context.display, &unshifted_settings);
    let real_shift = (layout.pair_position(pair) - unshifted_layout.pair_position(pair)).abs();

    let inwards = if settings.is_on_left(pair) { 1.0 } else { -1.0 };
    let inwards_and_up = vec2(inwards, -1.0);
    let shift = real_shift + drag.delta * points_per_unit * inwards_and_up;
    settings.set_shift(layout.orientation, pair, shift);
}
