//! Play: the HUD, the touch controls and the pause button, over the level.

use glam::{Vec2, vec2};

use super::{Go, Screen, loading};
use crate::app::Display;
use crate::app::controls::Device;
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::{self, ROW, Ui};
use crate::draw::{Color, Sprite};
use crate::geometry::Rect;
use crate::sim::{TICK, TICKS_PER_SECOND};
use crate::view::hud::{self, Hud};

/// How long the goal is celebrated before the results.
const CELEBRATION_TICKS: u32 = TICKS_PER_SECOND;
const FADE_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Play {
    /// How far the touch controls have faded in. `None` until the first frame, which shows them as they should be.
    thumbs_shown: Option<f32>,
}

/// In points.
pub fn pause_area(display: &Display) -> Rect {
    let side = ROW * ui::points_per_unit(display).max(1.0);
    Rect::sized(display.safe.at(1.0, 0.0) + vec2(-side - 2.0, 1.0), Vec2::splat(side))
}

impl Play {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, session: &mut Session, mouse_moved: bool) -> Option<Go> {
        let wanted = f32::from(shared.controls.device == Device::Touch);
        let shown = self.thumbs_shown.get_or_insert(wanted);
        *shown += (wanted - *shown).clamp(-ui.seconds / FADE_SECONDS, ui.seconds / FADE_SECONDS);
        let (button, scale) = (pause_area(&ui.display), ui::points_per_unit(&ui.display));
        let button_opacity = if mouse_moved { 1.0 } else { *shown };

        ui.draw_in_points();
        draw_hud(
            ui,
            shared,
            session,
            if button_opacity > 0.0 {
                button.size().x - 8.0
            } else {
                0.0
            },
        );
        if *shown > 0.0 {
            shared.touch_layout().draw(
                ui.canvas,
                &shared.controls.thumbs,
                *shown * shared.settings.touch.opacity,
            );
        }
        ui.draw_in_units();
        let paused = ui.icon_button(
            Rect::new(button.min / scale, button.max / scale),
            Sprite::IconPause,
            button_opacity,
        );
        if !session.problems.is_empty() {
            ui::message(ui, &loading::describe(&session.problems), Color::MAGENTA);
        }
        match (session.finish, session.sim.won_at()) {
            (Some(finish), Some(tick)) if session.sim.tick() >= tick + CELEBRATION_TICKS => {
                Some(Go::To(Screen::Results(finish)))
            }
            _ => paused.then_some(Go::To(Screen::Pause)),
        }
    }
}

fn draw_hud(ui: &mut Ui, shared: &Shared, session: &Session, right_margin: f32) {
    let sim = &session.sim;
    let hud = Hud {
        title: &session.entry.title,
        shards: sim.shards().len(),
        total_shards: sim.level().shards().count(),
        seconds: shared.settings.timer.then(|| session.seconds()),
        since_shard: session
            .last_shard_tick
            .map_or(f32::MAX, |tick| sim.tick().saturating_sub(tick) as f32 * TICK),
        right_margin,
    };
    hud::draw(ui.canvas, ui.display.safe, &hud);
}
