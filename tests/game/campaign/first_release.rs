//! The runs that were recorded with the first release replay as they did then.

use std::path::Path;

use gyre::files::NativeFiles;
use gyre::level::vocabulary::Role;
use gyre::level::{self, Level};
use gyre::sim::{Inputs, Rules, Sim, replay};

use super::{CAMPAIGN, Stage, assert_of_each, require, without_pictures};
use crate::support::level_of;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

/// The level as it was. For one that has been rebuilt, that is a fixture with its ground and its things.
fn as_released(stage: &Stage) -> Sim {
    if stage.level().properties.campaign_layout == 1 {
        return stage.start();
    }
    let path = format!("{FIXTURES}/maps/{}.tmx", stage.name);
    without_pictures(level_of(level::load_playable(&NativeFiles, &path)))
}

fn was_released(stage: &Stage) -> bool {
    Path::new(&format!("{FIXTURES}/runs/{}.txt", stage.name)).exists()
}

#[test]
fn its_runs_win_on_the_same_tick_with_the_same_shards() {
    assert_of_each(&CAMPAIGN, |stage| {
        if !was_released(stage) {
            return Ok(());
        }
        let start = as_released(stage);
        for ending in [".txt", ".shards.txt"] {
            let text = std::fs::read_to_string(format!("{FIXTURES}/runs/{}{ending}", stage.name)).unwrap();
            let inputs: Inputs = text.parse()?;
            assert_eq!(inputs.rules, Rules::V1);
            let summary = replay::play(&mut start.clone().under_rules(inputs.rules), &inputs, |_| {});
            let result = format!("# Ticks and shards: {} {}\n", summary.ticks, summary.shards);
            require(
                summary.is_clean_win() && text.contains(&result),
                format!("its {ending} gives {summary:?}"),
            )?;
        }
        Ok(())
    });
}

#[test]
fn its_24_levels_keep_their_names_and_the_ids_of_their_shards() {
    let shard_ids = |level: &Level| {
        let mut ids: Vec<u32> = level.shards().map(|shard| shard.id).collect();
        ids.sort_unstable();
        ids
    };
    let released: Vec<&Stage> = CAMPAIGN.iter().filter(|stage| was_released(stage)).collect();
    assert_eq!(released.len(), 24);
    for stage in released {
        assert_eq!(stage.role(), Role::Main);
        let then = as_released(stage);
        assert_eq!(shard_ids(stage.level()), shard_ids(then.level()), "{}", stage.name);
    }
}
