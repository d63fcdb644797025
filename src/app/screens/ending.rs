//! The ending: the hero rides home across the world map, under the player's totals and the credits.

use glam::Vec2;

use super::gates::{campaign_gates, draw_landscape, landscape};
use super::transition::{Destination, Transition};
use crate::app::campaign::Campaign;
use crate::app::context::Context;
use crate::app::saves::{LevelRecord, Medal};
use crate::app::ui::Ui;
use crate::app::ui::style::{DIM_COLOR, PANEL_COLOR, TEXT_SIZE};
use crate::draw::{Color, TextStyle};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::Expression;
use crate::view::hud::clock;
use crate::view::world_map::{Gate, WorldMap};

const RIDE_GATES_PER_SECOND: f32 = 1.2;
const SECONDS_PER_CAPTION: f32 = 5.0;
const CAPTION_FADE_SECONDS: f32 = 0.6;
/// Presses are ignored for this long, so that the ending is not skipped by accident.
const MIN_SECONDS_SHOWN: f32 = 1.0;

/// The opacity of the shade over the top half of the screen, which makes the captions stand out.
const SHADE_OPACITY: f32 = 0.85;
/// As a share of the page's height.
const HEADING_Y: f32 = 0.06;
/// From the middle of the heading down to the top of the text.
const TEXT_DROP: f32 = 22.0;
/// The share of the dim colour that is mixed into the white of the text.
const TEXT_DIMMING: f32 = 0.4;
const BUTTON_WIDTH: f32 = 200.0;

struct Caption<'a> {
    heading: &'a str,
    text: &'a str,
}

pub fn show(ui: &mut Ui, context: &Context) -> Option<Transition> {
    let gates = campaign_gates(context);
    draw_ride(ui, context, &gates);
    let top_half = Rect::new(ui.screen.min, ui.screen.at(1.0, 0.5));
    ui.canvas
        .gradient(top_half, PANEL_COLOR.faded(SHADE_OPACITY), Color::CLEAR);
    let friends = describe_friends(context);
    let totals = describe_totals(context, &gates);
    draw_current_caption(ui, &captions(&friends, &totals));

    let continue_pressed = ui.bottom_button(BUTTON_WIDTH, "Continue");
    let wants_to_leave = continue_pressed || ui.input.back_pressed;
    let may_leave = ui.seconds_on_screen > MIN_SECONDS_SHOWN;
    (wants_to_leave && may_leave).then(|| Transition::FadeTo(destination_after_ending(&context.campaign)))
}

/// The hero and its friends ride home: from the finale's gate back to the first, where they stop.
fn draw_ride(ui: &mut Ui, context: &Context, gates: &[Gate]) {
    let start = context.campaign.finale().map_or(0, |finale| gates[finale].stop) as f32;
    let position = (start - ui.seconds_on_screen * RIDE_GATES_PER_SECOND).max(0.0);
    let map = WorldMap {
        speed: if position > 0.0 { -RIDE_GATES_PER_SECOND } else { 0.0 },
        expression: Expression::Delight,
        ..landscape(context, gates, position, ui.seconds_on_screen)
    };
    draw_landscape(ui, &map);
}

/// To the world that the ending has opened, if the campaign has one.
fn destination_after_ending(campaign: &Campaign) -> Destination {
    match campaign.finale().and_then(|finale| campaign.next_on_road(finale)) {
        Some(level_index) => Destination::WorldMap { level_index },
        None => Destination::Title,
    }
}

fn captions<'a>(friends: &'a str, totals: &'a str) -> [Caption<'a>; 4] {
    [
        Caption {
            heading: "The Gyre is closed",
            text: friends,
        },
        Caption {
            heading: "Your journey",
            text: totals,
        },
        Caption {
            heading: "Gyre",
            text: "Made by the Gyre developers.\nStarring one small wheel, and all the speed it could borrow.",
        },
        Caption {
            heading: "Thank you for playing",
            text: "All that the Gyre swallowed has come down somewhere.\nThe Far Side is open.",
        },
    ]
}

fn describe_friends(context: &Context) -> String {
    let found = context.campaign.friends_found(&context.progress).len();
    let all = context.campaign.levels_with_friends().count();
    if found == all {
        "Every one of your friends is coming home.".into()
    } else {
        format!("{found} of your {all} friends are coming home.\nThe map shows where to look for the rest.")
    }
}

/// Each caption fades in and out in its turn, and the last one stays.
fn draw_current_caption(ui: &mut Ui, captions: &[Caption]) {
    let last = captions.len() - 1;
    let index = ((ui.seconds_on_screen / SECONDS_PER_CAPTION) as usize).min(last);
    let seconds_shown = ui.seconds_on_screen - index as f32 * SECONDS_PER_CAPTION;
    let seconds_left = if index == last {
        f32::MAX
    } else {
        SECONDS_PER_CAPTION - seconds_shown
    };
    let opacity = seconds_shown.min(seconds_left) / CAPTION_FADE_SECONDS;

    let page = ui.page();
    let text_area = Rect::new(page.at(0.0, HEADING_Y) + Vec2::Y * TEXT_DROP, page.max);
    let style = TextStyle::centered(TEXT_SIZE, Color::WHITE.mix(DIM_COLOR, TEXT_DIMMING));
    ui.canvas.tint = Color::WHITE.faded(opacity);
    ui.heading(captions[index].heading, page.at(0.5, HEADING_Y), page.size().x);
    ui.canvas.paragraph(captions[index].text, text_area, style);
    ui.canvas.tint = Color::WHITE;
}

fn describe_totals(context: &Context, gates: &[Gate]) -> String {
    let levels = &context.campaign.levels;
    let records: Vec<&LevelRecord> = levels
        .iter()
        .map(|level| context.progress.record(&level.save_key))
        .collect();
    let shards = context.campaign.shards_owned(&context.progress);
    let total_shards: usize = gates.iter().map(|gate| gate.total_shards).sum();
    let golds = records.iter().filter(|record| record.has_gold()).count();
    let medals = records.iter().filter_map(|record| record.best_medal());
    let authors = medals.filter(|&medal| medal == Medal::Author).count();
    let deaths: u64 = records.iter().map(|record| u64::from(record.deaths)).sum();
    let times = describe_times(&records);
    format!(
        "Shards: {shards} of {total_shards}.  Deaths: {deaths}.\nGold medals: {golds}.  Author medals: {authors}.\n{times}"
    )
}

/// The sum of the best times, and which levels it leaves out.
fn describe_times(records: &[&LevelRecord]) -> String {
    let mut total_ticks: u64 = 0;
    let mut timed = 0;
    let mut assisted = 0;
    let mut outdated = 0;
    let mut unfinished = 0;
    for record in records {
        if let Some(ticks) = record.best_ticks {
            total_ticks += u64::from(ticks);
            timed += 1;
        } else if record.best_assisted_ticks.is_some() {
            assisted += 1;
        } else if record.has_only_old_times() {
            outdated += 1;
        } else {
            unfinished += 1;
        }
    }

    let time = clock(total_ticks as f32 * TICK);
    let levels = records.len();
    if timed == levels {
        return format!("Best times in all {levels} levels: {time}.");
    }
    let mut left_out = Vec::new();
    if assisted > 0 {
        left_out.push(format!("{assisted} finished with assists"));
    }
    if outdated > 0 {
        left_out.push(format!("{outdated} finished on an old layout"));
    }
    if unfinished > 0 {
        left_out.push(format!("{unfinished} not finished"));
    }
    let left_out = left_out.join(", ");
    if timed == 0 {
        return format!("Levels: {left_out}.");
    }
    format!("Best times in {timed} of {levels} levels: {time}.\nLeft out: {left_out}.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::saves::{MedalTimes, RunTally, Splits};

    fn finished(ticks: u32, is_assisted: bool) -> LevelRecord {
        let mut record = LevelRecord::default();
        let tally = RunTally {
            ticks,
            deaths: 0,
            is_assisted,
        };
        record.add_run(record.rate_run(tally, MedalTimes::default()), &Splits::new());
        record
    }

    #[test]
    fn the_total_time_has_no_assisted_runs_and_says_what_it_leaves_out() {
        let plain = finished(1200, false);
        let assisted = finished(600, true);
        let skipped = LevelRecord::default();
        let total = clock(2400.0 * TICK);
        assert_eq!(
            describe_times(&[&plain, &plain]),
            format!("Best times in all 2 levels: {total}.")
        );
        assert_eq!(
            describe_times(&[&plain, &assisted, &skipped, &skipped, &plain]),
            format!("Best times in 2 of 5 levels: {total}.\nLeft out: 1 finished with assists, 2 not finished.")
        );
        assert_eq!(describe_times(&[&assisted]), "Levels: 1 finished with assists.");
    }
}
