//! Switches: a button on a base, and a wire of lights to what it works.

use glam::{Vec2, vec2};

use super::{Look, Moment};
use crate::draw::{Canvas, Color};
use crate::geometry::Rect;
use crate::level::vocabulary::{Hold, Switch};
use crate::view::motion::{ramp, wave};
use crate::view::palette::TOY_FILL;

/// Tiles between the wire's lights, unless that would make too many.
const LIGHT_SPACING: f32 = 0.4;
const MOST_LIGHTS: f32 = 400.0;
/// How far the wire arches, as a share of its length, and at most in tiles.
const ARCH: (f32, f32) = (0.15, 2.5);
const PRESS_SECONDS: f32 = 0.08;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment, tuning: &Switch) {
    let (state, frame) = (look.state, look.frame());
    let timed = matches!(tuning.hold, Hold::Seconds(seconds) if seconds > 0.0);
    let lit = if state.active { if timed { 1.0 - state.progress } else { 1.0 } } else { 0.0 };
    if let Some(target) = tuning.target.and_then(|link| moment.sim.level().place_of(link.0)) {
        draw_wire(canvas, moment, state.center, target.center, lit);
    }
    if look.draw_picture(canvas, moment, if state.active { Color::hex(0xa0a0a0) } else { Color::WHITE }) {
        return;
    }
    let moved = ramp(0.0, PRESS_SECONDS, look.since_change);
    let pressed = if state.active { moved } else { 1.0 - moved };
    let button = Rect::new(frame.at(0.14, 0.42 * pressed), frame.at(0.86, 0.9));
    canvas.glow(state.center, 0.6 + frame.size().x.min(3.0) * 0.6, Color::AMBER.faded(0.35 + 0.4 * pressed));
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

/// `lit` is the share of it that is on, which shows how much time is left.
fn draw_wire(canvas: &mut Canvas, moment: &Moment, from: Vec2, to: Vec2, lit: f32) {
    let length = from.distance(to);
    let count = (length / LIGHT_SPACING).clamp(1.0, MOST_LIGHTS).floor();
    for share in (0..count as u32).map(|index| (index as f32 + 0.5) / count) {
        let at = from.lerp(to, share) - vec2(0.0, (length * ARCH.0).min(ARCH.1) * 4.0 * share * (1.0 - share));
        let running = wave(moment.now - share * length * 0.12, 0.8).max(0.0);
        if moment.area.grown(LIGHT_SPACING).contains(at) {
            let (size, opacity) =
                if 1.0 - share < lit { (0.14, 0.75 + 0.25 * running) } else { (0.09, 0.3 + 0.3 * running) };
            canvas.sprite_at("dot", at, size, Color::AMBER.faded(opacity));
        }
    }
}
