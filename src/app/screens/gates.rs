//! The campaign as the world map, the overview and the ending all show it.

use glam::{FloatExt, Vec2};

use super::times::format_ticks;
use crate::app::context::Context;
use crate::app::locks::{Lock, lock_on};
use crate::app::saves::{LevelRecord, Medal};
use crate::app::ui::Ui;
use crate::app::ui::style::DIM_COLOR;
use crate::draw::{Color, Sprite};
use crate::level::vocabulary::Role;
use crate::view::Expression;
use crate::view::hud::clock;
use crate::view::world_map::{self, Companion, Gate, Gyre, WorldMap};

/// A level is taken to have this many until it has been finished, and its shards have been counted.
const ASSUMED_SHARD_COUNT: usize = 3;
const BADGE_SIZE: f32 = 26.0;
/// From one badge to the next.
pub const BADGE_WIDTH: f32 = 28.0;

/// A gate for each level of the campaign, showing the player's progress in it.
pub fn campaign_gates(context: &Context) -> Vec<Gate> {
    let campaign = &context.campaign;
    let mut gates = Vec::new();
    for (index, level) in campaign.levels.iter().enumerate() {
        let record = context.progress.record(&level.save_key);
        gates.push(Gate {
            theme: level.theme,
            role: level.part.role,
            stop: campaign.stop_of(index),
            number: campaign.number_in_world(index),
            open: lock_on(campaign, index, &context.progress).is_none(),
            shards_needed: level.part.shards_needed,
            finished: record.best_medal().is_some(),
            shards: record.shards.len(),
            total_shards: record.total_shards.unwrap_or(ASSUMED_SHARD_COUNT),
            medal: record.best_medal().map(Medal::color),
        });
    }
    gates
}

/// The hero at rest at `position`, in gates from the first, with the friends that it has found.
pub fn landscape<'a>(context: &Context, gates: &'a [Gate], position: f32, seconds: f32) -> WorldMap<'a> {
    let campaign = &context.campaign;
    let companion = |look| Companion {
        look,
        in_gyre: 0.0,
        expression: Expression::Calm,
    };
    let found = campaign.friends_found(&context.progress);
    let gyre = match campaign.finale() {
        Some(finale) if !gates[finale].finished => {
            let nearness = position / gates[finale].stop.max(1) as f32;
            Gyre::Open {
                size: Gyre::SMALLEST.lerp(1.0, nearness.min(1.0)),
            }
        }
        _ => Gyre::Gone,
    };
    WorldMap {
        companions: found.into_iter().map(companion).collect(),
        gyre,
        ..WorldMap::at_rest(gates, position, seconds)
    }
}

pub fn draw_landscape(ui: &mut Ui, map: &WorldMap) {
    ui.clear_screen(Color::BLACK);
    world_map::draw(ui.canvas, ui.screen.size(), map);
    ui.draw_in_units();
}

/// Such as "2  Headlong". A secret level keeps its name to itself until it has been found.
pub fn describe_level(title: &str, gate: &Gate) -> String {
    match gate.role {
        Role::Main | Role::Encore => format!("{}  {title}", gate.number),
        Role::Boss => format!("Boss: {title}"),
        Role::Hard => format!("Hard: {title}"),
        Role::Secret if gate.open => format!("Secret: {title}"),
        Role::Secret => "A secret".into(),
    }
}

/// What opens the level with this index, or once it is open, the player's time and the one to aim for.
pub fn describe_progress(context: &Context, index: usize) -> String {
    let levels = &context.campaign.levels;
    match lock_on(&context.campaign, index, &context.progress) {
        Some(Lock::FinishEarlierLevel) if index == 1 => "Finish the level before".into(),
        Some(Lock::FinishEarlierLevel) => "Finish one of the two levels before".into(),
        Some(Lock::BeatBoss { index }) => format!("Beat {}", levels[index].title),
        Some(Lock::CollectShards { needed, owned }) => format!("Needs {needed} shards. You have {owned}"),
        Some(Lock::FindSecretExit { index }) => format!("{} has a hidden exit", levels[index].title),
        None => {
            let record = context.progress.record(&levels[index].save_key);
            let own = describe_best(record);
            match levels[index].times.target(record.has_gold()) {
                Some(target) => format!("{own}   {} {}", target.name, clock(target.seconds)),
                None => own,
            }
        }
    }
}

fn describe_best(record: &LevelRecord) -> String {
    let times = [
        ("Best", record.best_ticks),
        ("Assisted", record.best_assisted_ticks),
        ("Old layout", record.old_layout_ticks),
        ("Old layout, assisted", record.old_layout_assisted_ticks),
    ];
    let describe = |(label, ticks): (&str, Option<u32>)| Some(format!("{label} {}", format_ticks(ticks?)));
    times.into_iter().find_map(describe).unwrap_or("Play".into())
}

/// A lock or the medal at `center`, and to the left of that the mark for a run with no death.
pub fn draw_badges(ui: &mut Ui, center: Vec2, record: &LevelRecord, is_open: bool) {
    if !is_open {
        ui.canvas.sprite_at(Sprite::IconLock, center, BADGE_SIZE, DIM_COLOR);
    } else if let Some(medal) = record.best_medal() {
        ui.canvas.sprite_at(medal.sprite(), center, BADGE_SIZE, medal.color());
    }
    if record.deathless {
        let mark_center = center - Vec2::X * BADGE_WIDTH;
        ui.canvas
            .sprite_at(Sprite::IconDeathless, mark_center, BADGE_SIZE, Color::MINT);
    }
}
