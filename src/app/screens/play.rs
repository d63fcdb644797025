//! What is drawn over the level in play: the HUD, the touch controls, the corner buttons and the countdown.

use glam::{Vec2, vec2};

use super::loading::describe_errors;
use super::times::format_ticks;
use super::transition::Transition;
use crate::app::context::Context;
use crate::app::controls::{Device, EDGE_SWIPE_WIDTH, draw_touch_controls};
use crate::app::host_events::Display;
use crate::app::session::Session;
use crate::app::ui::style::{PANEL_COLOR, ROW_HEIGHT};
use crate::app::ui::{self, DOUBLE_TAP_SECONDS, Ui};
use crate::draw::{Border, Color, Sprite};
use crate::geometry::Rect;
use crate::sim::TICKS_PER_SECOND;
use crate::view::hud::{self, Hud};

/// The results appear this long after the goal has been reached.
const RESULTS_DELAY_TICKS: u32 = TICKS_PER_SECOND;
/// A marathon moves on to its next level sooner than that.
const NEXT_STAGE_DELAY_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A player who has not moved for this long is told that the level is waiting.
const START_PROMPT_SECONDS: f32 = 1.5;
const TOUCH_CONTROLS_FADE_SECONDS: f32 = 0.3;
/// From the top right corner of the safe area, in points.
const PAUSE_BUTTON_INSET: Vec2 = vec2(2.0, 1.0);
/// The HUD has a margin of its own, so it may reach this many points into the corner buttons' area.
const HUD_OVERLAP: f32 = 10.0;

/// After a pause the level stands still for this long, for the eye to find the hero and the thumbs their buttons.
const RESUME_SECONDS: f32 = 0.7;
/// A press this near the end of a countdown is meant for the level, and counts when time runs.
const EARLY_PRESS_SECONDS: f32 = 0.1;

// A ring closes on the hero during a countdown. In UI units.
const RING_END_RADIUS: f32 = 30.0;
const RING_UNITS_PER_SECOND: f32 = 90.0;
const RING_WIDTH: f32 = 3.0;
/// A dark edge keeps the ring clear against a pale sky.
const RING_EDGE_WIDTH: f32 = 1.5;
const RING_EDGE_OPACITY: f32 = 0.5;

#[derive(Default)]
pub struct PlayScreen {
    /// The level stands still until this has run out.
    countdown_seconds: f32,
    /// New presses are ignored until this has run out.
    ignore_presses_seconds: f32,
    /// From 0 to 1. `None` before the first frame, which shows or hides the touch controls with no fade.
    touch_visibility: Option<f32>,
}

impl PlayScreen {
    pub fn resuming() -> Self {
        Self {
            countdown_seconds: RESUME_SECONDS,
            ignore_presses_seconds: RESUME_SECONDS - EARLY_PRESS_SECONDS,
            ..Self::default()
        }
    }

    /// After Restart or Checkpoint, which have no countdown. A double tap on either must not jump or slam.
    pub fn after_menu(device: Device) -> Self {
        Self {
            ignore_presses_seconds: if device == Device::Touch {
                DOUBLE_TAP_SECONDS
            } else {
                0.0
            },
            ..Self::default()
        }
    }

    pub fn is_counting_down(&self) -> bool {
        self.countdown_seconds > 0.0
    }

    /// Call it once a frame, before the level moves on.
    pub fn count_down(&mut self, seconds: f32, context: &mut Context) {
        if self.ignore_presses_seconds > 0.0 {
            self.ignore_presses_seconds -= seconds;
            context.controls.ignore_new_presses(&context.settings);
        }
        self.countdown_seconds = (self.countdown_seconds - seconds).max(0.0);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        context: &Context,
        session: &Session,
        is_mouse_in_use: bool,
    ) -> Option<Transition> {
        let touch_visibility = self.fade_touch_controls(context.controls.last_device, ui.frame_seconds);
        let buttons_opacity = if is_mouse_in_use { 1.0 } else { touch_visibility };
        let pause_area = pause_button_area(&ui.display);
        let restart_area = restart_button_area(&ui.display);

        ui.draw_in_points();
        let hud_right_margin = if buttons_opacity > 0.0 {
            ui.display.safe.max.x - restart_area.min.x - HUD_OVERLAP
        } else {
            0.0
        };
        draw_hud(ui, context, session, hud_right_margin);
        if touch_visibility > 0.0 && !session.is_replay() {
            let opacity = touch_visibility * context.settings.touch.opacity;
            let is_pressed = |action| context.controls.fingers.is_holding(action);
            draw_touch_controls(ui.canvas, &context.touch_layout(), opacity, is_pressed);
        }

        ui.draw_in_units();
        let scale = ui::points_per_unit(&ui.display);
        if self.is_counting_down() {
            let hero = session.hero_on_screen(&ui.display) / scale;
            draw_countdown_ring(ui, hero, self.countdown_seconds);
        }
        let in_units = |area: Rect| Rect::new(area.min / scale, area.max / scale);
        let pause_pressed = ui.icon_button(in_units(pause_area), Sprite::IconPause, buttons_opacity);
        let restart_pressed = ui.icon_button(in_units(restart_area), Sprite::IconRestart, buttons_opacity);
        if !session.reload_problems.is_empty() {
            ui.message_box(&describe_errors(&session.reload_problems), Color::MAGENTA);
        }

        if restart_pressed {
            return Some(Transition::Restart);
        }
        transition_after_goal(context, session).or(pause_pressed.then_some(Transition::Pause))
    }

    /// Fades them in while the player uses touch, and out otherwise. Returns their visibility.
    fn fade_touch_controls(&mut self, device: Device, seconds: f32) -> f32 {
        let target = if device == Device::Touch { 1.0 } else { 0.0 };
        let current = self.touch_visibility.unwrap_or(target);
        let max_change = seconds / TOUCH_CONTROLS_FADE_SECONDS;
        let visibility = current + (target - current).clamp(-max_change, max_change);
        self.touch_visibility = Some(visibility);
        visibility
    }
}

/// To a marathon's next level, a secret level or the results, once the goal has had its moment.
fn transition_after_goal(context: &Context, session: &Session) -> Option<Transition> {
    let ticks = session.ticks_since_win()?;
    if let Some(marathon) = session.next_marathon_stage() {
        return (ticks >= NEXT_STAGE_DELAY_TICKS).then(|| Transition::run_marathon(marathon));
    }
    if let Some(secret) = session.secret_level(&context.campaign) {
        return (ticks >= RESULTS_DELAY_TICKS).then(|| Transition::start_level(&secret));
    }
    (ticks >= RESULTS_DELAY_TICKS).then_some(Transition::Results(session.result?))
}

/// In points. It grows with the menus on a large screen, but does not shrink with them on a small one.
pub fn pause_button_area(display: &Display) -> Rect {
    let side = ROW_HEIGHT * ui::points_per_unit(display).max(1.0);
    let right = (display.safe.max.x - PAUSE_BUTTON_INSET.x).min(display.size.x - EDGE_SWIPE_WIDTH);
    let top = display.safe.min.y + PAUSE_BUTTON_INSET.y;
    Rect::sized(vec2(right - side, top), Vec2::splat(side))
}

/// In points. It is just to the left of the pause button.
pub fn restart_button_area(display: &Display) -> Rect {
    let pause_area = pause_button_area(display);
    pause_area.moved(Vec2::NEG_X * pause_area.size().x)
}

fn draw_countdown_ring(ui: &mut Ui, center: Vec2, seconds_left: f32) {
    let radius = RING_END_RADIUS + seconds_left * RING_UNITS_PER_SECOND;
    let edge = Border::new(RING_WIDTH + 2.0 * RING_EDGE_WIDTH, PANEL_COLOR.faded(RING_EDGE_OPACITY));
    ui.canvas.circle(center, radius + RING_EDGE_WIDTH, Color::CLEAR, edge);
    ui.canvas
        .circle(center, radius, Color::CLEAR, Border::new(RING_WIDTH, Color::MINT));
}

fn draw_hud(ui: &mut Ui, context: &Context, session: &Session, right_margin: f32) {
    let sim = &session.sim;
    let shows_timer = context.settings.timer || session.marathon().is_some();
    let hud = Hud {
        title: &session.info.title,
        shards: session.shard_tally(),
        seconds: shows_timer.then(|| session.timer_seconds()),
        since_shard: session.highlights.seconds_since_shard(sim),
        chain_links: sim.hero().chain_links,
        since_link: session.highlights.seconds_since_link(sim),
        split: session.highlights.last_split(sim),
        status: &status(session, ui.seconds_on_screen),
        right_margin,
    };
    hud::draw(ui.canvas, ui.display.safe, &hud);
}

fn status(session: &Session, seconds_on_screen: f32) -> String {
    let assisted = |is_assisted| if is_assisted { ", assisted" } else { "" };
    if session.is_replay() {
        format!("Replay{}", assisted(session.is_assisted()))
    } else if let Some(run) = session.rival_run() {
        match session.rival_ticks() {
            Some(ticks) => format!("To beat: {}{}", format_ticks(ticks), assisted(run.is_assisted)),
            None => "Checking their run".into(),
        }
    } else if let Some(marathon) = session.marathon() {
        marathon.describe_stage()
    } else if session.is_waiting && seconds_on_screen > START_PROMPT_SECONDS {
        "The clock starts when you move".into()
    } else {
        String::new()
    }
}
