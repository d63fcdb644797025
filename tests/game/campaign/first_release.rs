//! The runs that were recorded with the first release replay as they did then.

use gyre::sim::{Inputs, Rules, replay};

use super::{CAMPAIGN, assert_of_each, require};

#[test]
fn its_runs_win_on_the_same_tick_with_the_same_shards() {
    assert_of_each(&CAMPAIGN, |stage| {
        for ending in [".txt", ".shards.txt"] {
            let text = std::fs::read_to_string(format!("tests/fixtures/v1/runs/{}{ending}", stage.name)).unwrap();
            let inputs: Inputs = text.parse()?;
            assert_eq!(inputs.rules, Rules::V1);
            let summary = replay::play(&mut stage.start().under_rules(inputs.rules), &inputs, |_| {});
            let result = format!("# Ticks and shards: {} {}\n", summary.ticks, summary.shards);
            require(
                summary.is_clean_win() && text.contains(&result),
                format!("its {ending} gives {summary:?}"),
            )?;
        }
        Ok(())
    });
}
