//! Switches: a button on a base, and a wire of lights to what it works.

use super::{Look, Moment, wire};
use crate::draw::{Canvas, Color};
use crate::geometry::Rect;
use crate::level::vocabulary::{Hold, Switch};
use crate::view::motion::ramp;
use crate::view::palette::TOY_FILL;

const PRESS_SECONDS: f32 = 0.08;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment, tuning: &Switch) {
    let (state, frame) = (look.state, look.frame());
    let timed = matches!(tuning.hold, Hold::Seconds(seconds) if seconds > 0.0);
    let lit = if state.active {
        if timed { 1.0 - state.progress } else { 1.0 }
    } else {
        0.0
    };
    wire::draw(canvas, look, moment, lit);
    if look.draw_picture(
        canvas,
        moment,
        if state.active {
            Color::hex(0xa0a0a0)
        } else {
            Color::WHITE
        },
    ) {
        return;
    }
    let moved = ramp(0.0, PRESS_SECONDS, look.since_change);
    let pressed = if state.active { moved } else { 1.0 - moved };
    let button = Rect::new(frame.at(0.14, 0.42 * pressed), frame.at(0.86, 0.9));
    canvas.glow(
        state.center,
        0.6 + frame.size().x.min(3.0) * 0.6,
        Color::AMBER.faded(0.35 + 0.4 * pressed),
    );
    canvas.turned_panel(
        look.placement,
        button,
        0.1,
        Color::AMBER.mix(Color::WHITE, 0.6 * pressed),
        (0.0, Color::CLEAR),
    );
    canvas.turned_panel(
        look.placement,
        Rect::new(frame.at(0.0, 0.58), frame.max),
        0.05,
        TOY_FILL,
        (0.04, Color::AMBER),
    );
}
