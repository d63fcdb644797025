//! Hours of random play on every level: no panic, no NaN, and nothing pushed into the ground.

use std::collections::BTreeSet;

use fastrand::Rng;
use glam::Vec2;
use gyre::level::vocabulary::Kind;
use gyre::sim::components::{Cargo, Life, MapId, Transform};
use gyre::sim::{Sim, TICKS_PER_SECOND, WHEEL_RADIUS};

use super::{CAMPAIGN, assert_of_each};
use crate::support::random_play;

/// Play starts again from some checkpoint after this many ticks, so that it reaches every part.
const SOAK_STRETCH: u32 = 30 * TICKS_PER_SECOND;
/// A hard landing may sink a body for a moment; one that is still there after this many ticks is stuck.
const BURIED_TICKS: u32 = 12;

/// What is in the ground, by id; the hero is 0. An error if anything has left the numbers.
fn buried(sim: &Sim) -> Result<BTreeSet<u32>, String> {
    let (level, hero) = (sim.level(), sim.hero());
    let mut bodies = vec![(0, hero.foot - Vec2::Y * WHEEL_RADIUS, hero.alive)];
    for (&MapId(id), transform, life, cargo) in sim
        .world()
        .query::<(&MapId, &Transform, Option<&Life>, Option<&Cargo>)>()
        .iter()
    {
        bodies.push((
            id,
            transform.center,
            cargo.is_some() && life.is_some_and(Life::is_alive),
        ));
    }
    if !hero.velocity.is_finite() || bodies.iter().any(|body| !body.1.is_finite()) {
        return Err(format!("NaN in {bodies:?}"));
    }
    Ok(bodies
        .into_iter()
        .filter(|&(_, at, solid)| solid && level.ground.contains(at))
        .map(|body| body.0)
        .collect())
}

#[test]
#[ignore = "slow: SOAK_MINUTES=60 cargo test --release --test game random_play -- --ignored"]
fn random_play_breaks_nothing() {
    let minutes: u32 = std::env::var("SOAK_MINUTES").map_or(60, |minutes| minutes.parse().unwrap());
    assert_of_each(&CAMPAIGN, |stage| {
        let start = stage.start();
        let checkpoints = start
            .level()
            .things
            .iter()
            .filter(|thing| matches!(thing.kind, Kind::Checkpoint(_)));
        let starts: Vec<Option<u32>> = checkpoints.map(|thing| Some(thing.id)).chain([None]).collect();
        for seed in 0..minutes * 60 * TICKS_PER_SECOND / SOAK_STRETCH {
            let mut rng = Rng::with_seed(seed.into());
            let from = starts[rng.usize(..starts.len())];
            let (mut sim, mut buried_ticks) = (start.restarted(from), 0);
            for input in random_play(rng).take(SOAK_STRETCH as usize) {
                sim.step(input);
                if sim.won_at().is_some() {
                    break;
                }
                let (tick, at) = (sim.tick(), sim.hero().foot);
                let when = |fault| format!("seed {seed} from {from:?}, tick {tick}, hero at {at}: {fault}");
                let ids = buried(&sim).map_err(when)?;
                buried_ticks = if ids.is_empty() { 0 } else { buried_ticks + 1 };
                if buried_ticks > BURIED_TICKS {
                    return Err(when(format!("{ids:?} in the ground")));
                }
            }
        }
        Ok(())
    });
}
