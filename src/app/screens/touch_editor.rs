//! The screen on which the player drags the touch controls into place.

use glam::{Vec2, vec2};

use super::transition::Transition;
use crate::app::bindings::Action;
use crate::app::context::Context;
use crate::app::controls::{TouchLayout, draw_touch_controls, inwards_and_up};
use crate::app::saves::{ButtonPair, TouchSettings};
use crate::app::ui::style::{ROW_HEIGHT, ROW_SPACING};
use crate::app::ui::{self, Drag, Ui};
use crate::geometry::Rect;

const BACKGROUND_DIMMING: f32 = 0.4;
/// The controls must be easy to see here, however faint the player has made them.
const MIN_CONTROLS_OPACITY: f32 = 0.5;
const SLIDER_MAX_WIDTH: f32 = 320.0;
const DONE_BUTTON_SIZE: Vec2 = vec2(120.0, ROW_HEIGHT);

#[derive(Default)]
pub struct TouchEditorScreen {
    grab: Option<Grab>,
}

/// The pair that a drag took hold of as it began.
#[derive(Clone, Copy)]
struct Grab {
    pair: ButtonPair,
    /// The pair's shift at that moment, in points.
    start_shift: Vec2,
}

impl TouchEditorScreen {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.dim_background(BACKGROUND_DIMMING);
        match ui.input.drag {
            Some(drag) => self.follow_drag(drag, context),
            None => self.grab = None,
        }
        ui.draw_in_points();
        let opacity = context.settings.touch.opacity.max(MIN_CONTROLS_OPACITY);
        let is_grabbed = |action| self.grab.is_some_and(|grab| grab.pair == pair_of(action));
        draw_touch_controls(ui.canvas, &context.touch_layout(), opacity, is_grabbed);
        ui.draw_in_units();

        ui.page_title("Drag the controls");
        let slider_area = ui.first_row(SLIDER_MAX_WIDTH);
        let size = &mut context.settings.touch.size;
        ui.slider(slider_area, "Size", size, TouchSettings::SIZE_RANGE);
        let done_area = Rect::centered(slider_area.center() + Vec2::Y * ROW_SPACING, DONE_BUTTON_SIZE);
        let done_pressed = ui.button(done_area, "Done");
        let back_pressed = ui.back_button();
        (done_pressed || back_pressed).then_some(Transition::TouchSettings)
    }

    /// Moves the pair of buttons on whose side of the screen the drag began.
    fn follow_drag(&mut self, drag: Drag, context: &mut Context) {
        let points_per_unit = ui::points_per_unit(&context.display);
        let layout = context.touch_layout();
        if drag.just_began {
            let pair = layout.pair_at(drag.start * points_per_unit);
            let start_shift = real_shift(context, pair);
            self.grab = Some(Grab { pair, start_shift });
        }
        let Some(Grab { pair, start_shift }) = self.grab else {
            return;
        };
        let settings = &mut context.settings.touch;
        let dragged = (drag.position - drag.start) * points_per_unit;
        let shift = start_shift + dragged * inwards_and_up(settings.is_on_left(pair));
        settings.set_shift(layout.orientation, pair, shift);
    }
}

/// How far a pair is from its corner. The stored shift may be more than there is room for.
fn real_shift(context: &Context, pair: ButtonPair) -> Vec2 {
    let layout = context.touch_layout();
    let mut unshifted_settings = context.settings.touch.clone();
    unshifted_settings.set_shift(layout.orientation, pair, Vec2::ZERO);
    let unshifted_layout = TouchLayout::new(&context.display, &unshifted_settings);
    (layout.pair_position(pair) - unshifted_layout.pair_position(pair)).abs()
}

fn pair_of(action: Action) -> ButtonPair {
    match action {
        Action::Left | Action::Right => ButtonPair::Steering,
        _ => ButtonPair::JumpAndSlam,
    }
}
