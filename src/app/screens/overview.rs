//! Every level's time, medal and shards, a world to a page. It starts any open level, and the marathons.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::gates::{campaign_gates, describe_level, describe_progress, draw_badges, draw_landscape, landscape};
use super::times::format_ticks;
use super::transition::Transition;
use crate::app::context::Context;
use crate::app::level_info::LevelInfo;
use crate::app::saves::Progress;
use crate::app::session::Marathon;
use crate::app::ui::style::{DIM_COLOR, GAP, MARGIN, MEDIUM_TEXT_SIZE, ROW_HEIGHT, ROW_SPACING, left_aligned};
use crate::app::ui::{self, Grid, Ui};
use crate::draw::{Color, TextStyle};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::{ShardTally, clock};
use crate::view::palette::Palette;
use crate::view::world_map::Gate;

const BACKGROUND_DIMMING: f32 = 0.6;
const MAX_WIDTH: f32 = 760.0;
const SELECTOR_MAX_WIDTH: f32 = 320.0;
/// One through the world, and one to the ending.
const MARATHON_COUNT: usize = 2;
/// A swipe turns the page if it goes this far sideways.
const SWIPE_DISTANCE: f32 = 40.0;

// The selector and each level have two lines, at these shares of their height.
const FIRST_LINE_Y: f32 = 0.32;
const SECOND_LINE_Y: f32 = 0.72;
const DETAIL_TEXT_SIZE: f32 = 13.0;
const SHARD_ICON_HEIGHT: f32 = 18.0;
// From a level's right edge to the middle of each.
const SHARDS_INSET: f32 = 32.0;
const MEDAL_INSET: f32 = 72.0;
/// The room that the shards and the badges take from the end of a level's text.
const ICONS_WIDTH: f32 = 114.0;

pub struct OverviewScreen {
    /// The page that has this level is showing. Pages change with the size of the screen, and levels do not.
    pub level_index: usize,
}

/// A world, or as much of one as fits. Both ranges are of indices into the campaign.
struct Page {
    world: Range<usize>,
    levels: Range<usize>,
}

struct Layout {
    /// Between its two arrows.
    selector: Rect,
    list: Rect,
    columns: usize,
    /// How many rows of levels fit above the marathons' two buttons.
    rows: usize,
}

impl OverviewScreen {
    pub fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Transition> {
        let gates = campaign_gates(context);
        let position = gates[self.level_index].stop as f32;
        draw_landscape(ui, &landscape(context, &gates, position, ui.seconds_on_screen));
        ui.dim_background(BACKGROUND_DIMMING);
        if ui.is_portrait() {
            ui.page_title("All times");
        }

        let layout = Layout::new(ui);
        let pages = pages(context, layout.rows * layout.columns);
        let page_index = pages.iter().position(|page| page.levels.contains(&self.level_index))?;
        let page = &pages[page_index];
        let selector = ui.stepper(layout.selector);
        draw_world_summary(ui, layout.selector, context, page, &gates);
        let level = show_levels(ui, &layout, context, page, &gates);
        let marathon = show_marathons(ui, &layout, context, page, &gates);

        let steps = selector.steps + i32::from(selector.was_activated) + ui.input.wheel_steps + swipe_steps(ui);
        if steps != 0 {
            let next_index = (page_index as i32 + steps).rem_euclid(pages.len() as i32);
            self.level_index = pages[next_index as usize].levels.start;
        }
        let level_index = self.level_index;
        let back = ui.back_button().then_some(Transition::WorldMap { level_index });
        level.or(marathon).or(back)
    }
}

impl Layout {
    fn new(ui: &Ui) -> Self {
        let page = ui.page();
        let width = page.size().x.min(MAX_WIDTH);
        let selector_size = vec2(SELECTOR_MAX_WIDTH.min(width - 2.0 * ROW_HEIGHT), ROW_HEIGHT);
        // In landscape there is no height for a title, and the selector takes its place.
        let first_row = if ui.is_portrait() {
            ui.first_row(MAX_WIDTH)
        } else {
            page
        };
        let selector = ui::rect_below(first_row.at(0.5, 0.0), selector_size);

        let list_top = selector.at(0.5, 1.0) + Vec2::Y * GAP;
        let list = ui::rect_below(list_top, vec2(width, page.max.y - list_top.y));
        let columns = if ui.is_portrait() { 1 } else { 2 };
        let marathon_rows = MARATHON_COUNT / columns;
        let all_rows = ((list.size().y + GAP) / ROW_SPACING) as usize;
        Self {
            selector,
            list,
            columns,
            rows: all_rows.saturating_sub(marathon_rows).max(1),
        }
    }
}

fn pages(context: &Context, levels_per_page: usize) -> Vec<Page> {
    let mut pages = Vec::new();
    for world in context.campaign.worlds() {
        for start in world.clone().step_by(levels_per_page) {
            let levels = start..world.end.min(start + levels_per_page);
            pages.push(Page {
                world: world.clone(),
                levels,
            });
        }
    }
    pages
}

/// 1 as a swipe to the left ends, and -1 for one to the right.
fn swipe_steps(ui: &Ui) -> i32 {
    let Some(drag) = ui.input.drag.filter(|drag| drag.just_ended) else {
        return 0;
    };
    let distance = drag.start.x - drag.position.x;
    if distance.abs() < SWIPE_DISTANCE {
        0
    } else {
        distance.signum() as i32
    }
}

/// The world's name over its shards, and the sum of its best times once every level has one.
fn draw_world_summary(ui: &mut Ui, area: Rect, context: &Context, page: &Page, gates: &[Gate]) {
    let levels = &context.campaign.levels[page.world.clone()];
    let gates = &gates[page.world.clone()];
    let mut name = Palette::of(levels[0].theme).name.to_owned();
    if page.levels != page.world {
        let first = page.levels.start - page.world.start + 1;
        let last = page.levels.end - page.world.start;
        name = format!("{name}, {first} to {last}");
    }

    let shards: usize = gates.iter().map(|gate| gate.shards).sum();
    let total_shards: usize = gates.iter().map(|gate| gate.total_shards).sum();
    let mut totals = format!("Shards {shards}/{total_shards}");
    if let Some(seconds) = sum_of_bests(levels, &context.progress) {
        totals = format!("{totals}   Sum of bests {}", clock(seconds));
    }

    let width = area.size().x - MARGIN;
    let name_style = TextStyle::centered(MEDIUM_TEXT_SIZE, Color::WHITE);
    ui.canvas
        .fitted_text(&name, area.at(0.5, FIRST_LINE_Y), width, name_style);
    let totals_style = TextStyle::centered(DETAIL_TEXT_SIZE, DIM_COLOR);
    ui.canvas
        .fitted_text(&totals, area.at(0.5, SECOND_LINE_Y), width, totals_style);
}

/// In seconds. `None` unless every level has been finished with no assist.
fn sum_of_bests(levels: &[LevelInfo], progress: &Progress) -> Option<f32> {
    let mut seconds = 0.0;
    for level in levels {
        seconds += progress.record(&level.save_key).best_ticks? as f32 * TICK;
    }
    Some(seconds)
}

fn show_levels(ui: &mut Ui, layout: &Layout, context: &Context, page: &Page, gates: &[Gate]) -> Option<Transition> {
    let mut grid = Grid::new(layout.list, layout.columns);
    let mut transition = None;
    for index in page.levels.clone() {
        let level = &context.campaign.levels[index];
        let area = grid.next_cell();
        if ui.list_item(area) && gates[index].open {
            transition = Some(Transition::start_level(level));
        }
        draw_level(ui, area, context, index, &gates[index]);
    }
    transition
}

fn draw_level(ui: &mut Ui, area: Rect, context: &Context, index: usize, gate: &Gate) {
    let level = &context.campaign.levels[index];
    let record = context.progress.record(&level.save_key);
    let title = describe_level(&level.title, gate);
    let detail = describe_progress(context, index);
    draw_two_lines(
        ui,
        area,
        area.size().x - MARGIN - ICONS_WIDTH,
        &title,
        &detail,
        gate.open,
    );

    let right = area.at(1.0, 0.5);
    draw_badges(ui, right - Vec2::X * MEDAL_INSET, record, gate.open);
    let shards = ShardTally::plain(gate.shards, gate.total_shards);
    ui.shards(right - Vec2::X * SHARDS_INSET, shards, SHARD_ICON_HEIGHT);
}

/// They are under the last level of the page. A world can be run once its first level is open.
fn show_marathons(ui: &mut Ui, layout: &Layout, context: &Context, page: &Page, gates: &[Gate]) -> Option<Transition> {
    let levels = &context.campaign.levels;
    let rows_used = page.levels.len().div_ceil(layout.columns);
    let mut grid = Grid::new(
        layout.list.moved(Vec2::Y * ROW_SPACING * rows_used as f32),
        layout.columns,
    );

    let world = Marathon::of_world(&levels[page.world.clone()]);
    let is_world_open = gates[page.world.start].open;
    let run_world = show_marathon(ui, grid.next_cell(), context, world, is_world_open);
    let run_campaign = show_marathon(
        ui,
        grid.next_cell(),
        context,
        Marathon::of_campaign(&context.campaign),
        true,
    );
    run_world.or(run_campaign)
}

fn show_marathon(ui: &mut Ui, area: Rect, context: &Context, marathon: Marathon, is_open: bool) -> Option<Transition> {
    let was_pressed = ui.list_item(area);
    let detail = match context.progress.marathons.get(&marathon.save_key) {
        Some(&ticks) => format!("Best {}", format_ticks(ticks)),
        None if is_open => "The road's levels in a row, on one clock".into(),
        None => "Locked".into(),
    };
    let title = format!("Marathon: {}", marathon.title);
    draw_two_lines(ui, area, area.size().x - 2.0 * MARGIN, &title, &detail, is_open);
    (was_pressed && is_open).then(|| Transition::run_marathon(marathon))
}

fn draw_two_lines(ui: &mut Ui, area: Rect, width: f32, title: &str, detail: &str, is_open: bool) {
    let indent = Vec2::X * MARGIN;
    let title_color = if is_open { Color::WHITE } else { DIM_COLOR };
    let title_style = left_aligned(MEDIUM_TEXT_SIZE, title_color);
    ui.canvas
        .fitted_text(title, area.at(0.0, FIRST_LINE_Y) + indent, width, title_style);
    let detail_style = left_aligned(DETAIL_TEXT_SIZE, DIM_COLOR);
    ui.canvas
        .fitted_text(detail, area.at(0.0, SECOND_LINE_Y) + indent, width, detail_style);
}
