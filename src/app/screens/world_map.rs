//! The world map, where a level is chosen. Each level is a gate in a landscape, and the hero rides to the selected one.

use glam::{Vec2, vec2};

use super::gates::{
    BADGE_WIDTH, campaign_gates, describe_level, describe_progress, draw_badges, draw_landscape, landscape,
};
use super::transition::{Destination, Transition};
use crate::app::campaign::Campaign;
use crate::app::context::Context;
use crate::app::session::Mode;
use crate::app::ui::style::{DIM_COLOR, GAP, MARGIN, ROW_HEIGHT, SMALL_TEXT_SIZE, left_aligned};
use crate::app::ui::{self, Grid, Ui};
use crate::audio::Cue;
use crate::draw::Color;
use crate::geometry::Rect;
use crate::view::hud::ShardTally;
use crate::view::palette::Palette;
use crate::view::world_map::{self, Gate, GateOnScreen, WorldMap};

/// The hero's speed, in gates a second, for each gate that it has still to go.
const RIDE_RATE: f32 = 5.5;
/// As the map opens, the hero rides in from this far before the selected gate.
const RIDE_IN_GATES: f32 = 0.8;
const SWIPE_UNITS_PER_GATE: f32 = 60.0;
/// The hero turns off for a side road only once it is this near the fork, in gates.
const TURN_OFF_DISTANCE: f32 = 0.3;

const SHARD_ICON_HEIGHT: f32 = 20.0;
/// From the middle of the top of the page.
const SHARD_TOTAL_OFFSET: Vec2 = vec2(-6.0, 48.0);

// The card describes the selected level, in two lines.
const CARD_MAX_SIZE: Vec2 = vec2(400.0, 76.0);
/// The room that is kept at each side of the card for an arrow.
const CARD_ARROW_WIDTH: f32 = ROW_HEIGHT - MARGIN / 2.0;
/// As a share of the page's height.
const PORTRAIT_CARD_BOTTOM: f32 = 0.96;
const TITLE_TEXT_SIZE: f32 = 19.0;
// As shares of the card's height.
const FIRST_LINE_Y: f32 = 0.33;
const SECOND_LINE_Y: f32 = 0.72;
/// The room that the shards take from the end of the first line.
const SHARDS_WIDTH: f32 = 64.0;
// From the card's right edge to the middle of the shards, and of the first badge.
const SHARDS_INSET: f32 = 40.0;
const BADGE_INSET: f32 = 23.0;

/// The width of the "All times" and "Watch best" buttons, in the corner of a wide screen.
const CORNER_BUTTON_WIDTH: f32 = 112.0;

pub struct WorldMapScreen {
    /// An index into the campaign.
    pub selected: usize,
    /// In gates from the first.
    hero_position: f32,
    /// From 0 on the road to 1 at the end of a side road.
    hero_detour: f32,
    /// The gates by which the current swipe has moved the selection so far.
    swiped_gates: i32,
    /// As the last frame drew them.
    pub gates_on_screen: Vec<GateOnScreen>,
}

impl WorldMapScreen {
    pub fn new(campaign: &Campaign, selected: usize) -> Self {
        Self {
            selected,
            hero_position: (campaign.stop_of(selected) as f32 - RIDE_IN_GATES).max(0.0),
            hero_detour: 0.0,
            swiped_gates: 0,
            gates_on_screen: Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let gates = campaign_gates(context);
        let gate = &gates[self.selected];

        // Before the hero rides on, so that it is matched against what the player saw.
        let tapped_gate = self.tapped_gate(ui);
        let speed = self.ride_towards(gate, ui.frame_seconds);
        let map = WorldMap {
            speed,
            detour: self.hero_detour,
            ..landscape(context, &gates, self.hero_position, ui.seconds_on_screen)
        };
        draw_landscape(ui, &map);
        self.gates_on_screen = world_map::gates_on_screen(ui.screen.size(), self.hero_position, &gates);

        ui.page_title(Palette::of(gate.theme).name);
        draw_shard_total(ui, &gates);
        let card = card_area(ui);
        let stepper = ui.stepper(card);
        draw_card(ui, card, context, self.selected, gate);

        let steps = stepper.steps + self.swipe_steps(ui) + ui.input.wheel_steps;
        let previous = self.selected;
        self.selected = tapped_gate.unwrap_or(level_after_steps(&context.campaign, previous, steps));
        // The stepper makes its own sound, but a tap, a swipe and the wheel do not.
        if self.selected != previous && stepper.steps == 0 {
            context.play_sound(Cue::MOVE);
        }

        if ui.back_button() {
            return Some(Transition::FadeTo(Destination::Title));
        }
        if let Some(transition) = self.show_buttons(ui, context, card) {
            return Some(transition);
        }
        let wants_to_play = stepper.was_activated || tapped_gate == Some(previous);
        if wants_to_play && gates[self.selected].open {
            return Some(Transition::start_level(&context.campaign.levels[self.selected]));
        }
        None
    }

    /// Returns the hero's speed along the road, in gates a second.
    fn ride_towards(&mut self, gate: &Gate, seconds: f32) -> f32 {
        let gates_to_go = gate.stop as f32 - self.hero_position;
        let turns_off = !gate.is_on_road() && gates_to_go.abs() < TURN_OFF_DISTANCE;
        // This easing gives the same ride at any frame rate.
        let share_ridden = 1.0 - (-RIDE_RATE * seconds).exp();
        self.hero_detour += (f32::from(turns_off) - self.hero_detour) * share_ridden;
        // It comes back to the road before it goes on.
        let speed_share = if turns_off {
            1.0
        } else {
            (1.0 - self.hero_detour).powi(2)
        };
        self.hero_position += gates_to_go * share_ridden * speed_share;
        gates_to_go * RIDE_RATE * speed_share
    }

    /// They are in the top right corner in landscape, and in a thumb's reach, over the card, in portrait.
    fn show_buttons(&self, ui: &mut Ui, context: &Context, card: Rect) -> Option<Transition> {
        let level_index = self.selected;
        let level = &context.campaign.levels[level_index];
        let mut choices = vec![("All times", Transition::Overview { level_index })];
        if context.progress.record(&level.save_key).may_have_ghost() {
            choices.push(("Watch best", Transition::open_level(level, Mode::WatchBest)));
        }
        let grid = if ui.is_portrait() {
            let row = ui::rect_above(card.at(0.5, 0.0) - Vec2::Y * GAP, card.size().with_y(ROW_HEIGHT));
            Grid::new(row, choices.len())
        } else {
            let corner = ui.page().at(1.0, 0.0) - Vec2::X * CORNER_BUTTON_WIDTH;
            Grid::new(Rect::sized(corner, vec2(CORNER_BUTTON_WIDTH, ROW_HEIGHT)), 1)
        };
        ui.buttons(grid, choices)
    }

    /// A tap on the selected gate starts its level, and a tap on another selects that one.
    fn tapped_gate(&self, ui: &Ui) -> Option<usize> {
        let tap = ui.input.drag.filter(|drag| drag.is_tap())?;
        world_map::gate_at(&self.gates_on_screen, tap.start, ROW_HEIGHT)
    }

    /// How many gates a swipe has moved the selection by in this frame.
    fn swipe_steps(&mut self, ui: &Ui) -> i32 {
        let Some(drag) = ui.input.drag else { return 0 };
        if drag.just_began {
            self.swiped_gates = 0;
        }
        let Some(heading) = drag.heading else { return 0 };
        let distance = (drag.position - drag.start).dot(forwards_along(heading));
        let gates = (distance / SWIPE_UNITS_PER_GATE).round() as i32;
        let steps = gates - self.swiped_gates;
        self.swiped_gates = gates;
        steps
    }
}

/// The level that is this many further along the map, side roads included.
fn level_after_steps(campaign: &Campaign, index: usize, steps: i32) -> usize {
    let order = campaign.in_map_order();
    let place = order.iter().position(|&other| other == index).unwrap_or_default();
    order[place.saturating_add_signed(steps as isize).min(order.len() - 1)]
}

/// Which way along a swipe's line is forwards: to the left if it is mostly horizontal, and downwards otherwise.
fn forwards_along(heading: Vec2) -> Vec2 {
    let is_horizontal = heading.x.abs() > heading.y.abs();
    let is_forwards = if is_horizontal {
        heading.x < 0.0
    } else {
        heading.y > 0.0
    };
    if is_forwards { heading } else { -heading }
}

fn draw_shard_total(ui: &mut Ui, gates: &[Gate]) {
    let collected = gates.iter().map(|gate| gate.shards).sum();
    let total = gates.iter().map(|gate| gate.total_shards).sum();
    let center = ui.page().at(0.5, 0.0) + SHARD_TOTAL_OFFSET;
    ui.shards(center, ShardTally::plain(collected, total), SHARD_ICON_HEIGHT);
}

fn card_area(ui: &Ui) -> Rect {
    let page = ui.page();
    let size = CARD_MAX_SIZE.min(page.size() - Vec2::X * 2.0 * CARD_ARROW_WIDTH);
    let bottom = if ui.is_portrait() { PORTRAIT_CARD_BOTTOM } else { 1.0 };
    ui::rect_above(page.at(0.5, bottom), size)
}

/// The first line has the title and the shards. The second has the times, and the badges.
fn draw_card(ui: &mut Ui, card: Rect, context: &Context, index: usize, gate: &Gate) {
    let level = &context.campaign.levels[index];
    let record = context.progress.record(&level.save_key);
    let line_width = card.size().x - 2.0 * MARGIN;

    let title = describe_level(&level.title, gate);
    let title_left = card.at(0.0, FIRST_LINE_Y) + Vec2::X * MARGIN;
    let title_color = if gate.open { Color::WHITE } else { DIM_COLOR };
    let style = left_aligned(TITLE_TEXT_SIZE, title_color);
    ui.canvas
        .fitted_text(&title, title_left, line_width - SHARDS_WIDTH, style);

    let detail = describe_progress(context, index);
    let detail_left = card.at(0.0, SECOND_LINE_Y) + Vec2::X * MARGIN;
    let style = left_aligned(SMALL_TEXT_SIZE, DIM_COLOR);
    ui.canvas
        .fitted_text(&detail, detail_left, line_width - 2.0 * BADGE_WIDTH, style);

    let shards_center = card.at(1.0, FIRST_LINE_Y) - Vec2::X * SHARDS_INSET;
    let shards = ShardTally::plain(gate.shards, gate.total_shards);
    ui.shards(shards_center, shards, SHARD_ICON_HEIGHT);

    draw_badges(
        ui,
        card.at(1.0, SECOND_LINE_Y) - Vec2::X * BADGE_INSET,
        record,
        gate.open,
    );
}
