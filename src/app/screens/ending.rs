//! The ending: the hero rides home over the whole world, under the player's totals and the credits.

use glam::{Vec2, vec2};

use super::{Destination, Go, map};
use crate::app::saves::Medal;
use crate::app::shared::Shared;
use crate::app::ui::{DIM, INK, ROW, SMALL_TEXT, TEXT, Ui};
use crate::draw::{Color, Target, TextStyle};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::clock;
use crate::view::world_map::{self, WorldMap};

/// Gates a second.
const RIDE_SPEED: f32 = 0.8;
const SECONDS_PER_CARD: f32 = 5.0;
const FADE_SECONDS: f32 = 0.6;

pub fn show(ui: &mut Ui, shared: &Shared) -> Option<Go> {
    let gates: Vec<_> = (0..shared.campaign.0.len())
        .map(|index| map::gate(shared, index))
        .collect();
    let position = (ui.age * RIDE_SPEED).min(gates.len().saturating_sub(1) as f32);
    let speed = if position < ui.age * RIDE_SPEED {
        0.0
    } else {
        RIDE_SPEED
    };
    ui.canvas.begin_pass(Target::SCREEN, ui.display.pixels, Color::BLACK);
    ui.draw_in_units();
    world_map::draw(
        ui.canvas,
        ui.screen.size(),
        &WorldMap {
            gates: &gates,
            position,
            speed,
            seconds: ui.age,
        },
    );
    ui.draw_in_units();
    ui.canvas.gradient(
        Rect::new(ui.screen.min, ui.screen.at(1.0, 0.5)),
        INK.faded(0.85),
        Color::CLEAR,
    );

    let cards = [
        (
            "You outran the Gyre",
            "One small wheel, and all the speed it could borrow.".into(),
        ),
        (
            "Your journey",
            totals(shared, gates.iter().map(|gate| gate.total_shards).sum()),
        ),
        ("Gyre", "Code, levels, art and music by the Gyre developers.".into()),
        (
            "Built with",
            "hecs, rapier, ggez, tiled and kira. Levels in Tiled. Lettering in Noto Sans.".into(),
        ),
        (
            "Thank you for playing",
            "Every level has three shards, and a golden ghost to beat.".into(),
        ),
    ];
    let index = ((ui.age / SECONDS_PER_CARD) as usize).min(cards.len() - 1);
    let (heading, words): &(&str, String) = &cards[index];
    let shown_for = ui.age - index as f32 * SECONDS_PER_CARD;
    let left = if index + 1 < cards.len() {
        SECONDS_PER_CARD - shown_for
    } else {
        f32::MAX
    };
    let page = ui.page();
    ui.canvas.tint = Color::WHITE.faded(shown_for.min(left) / FADE_SECONDS);
    ui.heading(heading, page.at(0.5, 0.06), page.size().x);
    let area = Rect::new(page.at(0.0, 0.06) + Vec2::Y * 22.0, page.max);
    ui.canvas
        .paragraph(words, area, TextStyle::centered(TEXT, Color::WHITE.mix(DIM, 0.4)));
    ui.canvas.tint = Color::WHITE;

    let done = ui.button(
        Rect::centered(page.at(0.5, 1.0) - Vec2::Y * (ROW / 2.0 + SMALL_TEXT), vec2(200.0, ROW)),
        "Continue",
    );
    ((done || ui.focus.back) && ui.age > 1.0).then_some(Go::Away(Destination::Title))
}

fn totals(shared: &Shared, total_shards: usize) -> String {
    let records = || shared.campaign.0.iter().map(|entry| shared.progress.record(&entry.key));
    let ticks: f32 = records()
        .filter_map(|it| it.best_ticks.or(it.best_assisted_ticks))
        .map(|ticks| ticks as f32)
        .sum();
    let shards: usize = records().map(|it| it.shards.len()).sum();
    let golds = records().filter(|it| it.medal == Some(Medal::Gold)).count();
    let deaths: u64 = records().map(|it| u64::from(it.deaths)).sum();
    format!(
        "Shards: {shards} of {total_shards}.  Gold medals: {golds}.\nDeaths: {deaths}.  Best times in all: {}.",
        clock(ticks * TICK)
    )
}
