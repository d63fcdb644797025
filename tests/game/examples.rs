//! The example maps that `gyre new` gives out: each is won by its proof, and stands up to random play.

use std::collections::BTreeMap;
use std::sync::Arc;

use fastrand::Rng;
use glam::Vec2;
use gyre::files::{Files, NativeFiles, stem};
use gyre::level;
use gyre::sim::components::{MapId, RopeLink, Serial, Transform};
use gyre::sim::{Inputs, Sim, TICKS_PER_SECOND, replay};

use crate::support::{level_of, random_play};

/// In tiles, between the ends of two links.
const TORN: f32 = 0.5;
/// No example has cannons that may keep more shots than this between them.
const MOST_SHOTS: u32 = 24;

/// By name.
pub fn examples() -> BTreeMap<String, Sim> {
    let load = |path: String| {
        let level = level_of(level::load_playable(&NativeFiles, &path));
        (stem(&path).to_owned(), Sim::new(Arc::new(level)))
    };
    NativeFiles.list("assets/examples").into_iter().map(load).collect()
}

fn proof(name: &str) -> Inputs {
    let text = std::fs::read_to_string(format!("tests/proofs/examples/{name}.txt")).unwrap();
    text.parse().unwrap()
}

#[test]
fn each_is_won_by_its_proof_and_the_boss_takes_three_hits() {
    let examples = examples();
    assert!(examples.contains_key("boss"));
    for (name, mut sim) in examples {
        let summary = replay::play(&mut sim, &proof(&name), |_| {});
        assert!(summary.is_clean_win(), "{name}: {summary:?}");
        assert_eq!(sim.hits().len(), if name == "boss" { 3 } else { 0 });
    }
}

/// The widest gap between the end of a rope's link and the start of the next, in tiles.
fn widest_gap(sim: &Sim) -> f32 {
    let mut query = sim.world().query::<(&MapId, &Serial, &Transform)>().with::<&RopeLink>();
    let links = BTreeMap::from_iter(query.iter().map(|(id, serial, link)| ((id.0, serial.0), *link)));
    let half = |link: &Transform| Vec2::from_angle(link.angle) * link.size.x / 2.0;
    let gap_after = |(&(id, serial), link): (&(u32, u32), &Transform)| {
        let next = links.get(&(id, serial + 1))?;
        Some((link.center + half(link)).distance(next.center - half(next)))
    };
    links.iter().filter_map(gap_after).fold(0.0, f32::max)
}

/// One run goes on through its deaths. After a win, and after every few minutes, the next begins from a random point of the proof.
fn soak(seconds: u32) {
    for (name, start) in examples() {
        let mut rng = Rng::with_seed(1);
        let proof = proof(&name);
        let most_entities = start.world().len() + MOST_SHOTS;
        let mut sim = start.clone();
        let inputs = random_play(rng.fork()).take((seconds * TICKS_PER_SECOND) as usize);
        for (tick, input) in inputs.enumerate() {
            sim.step(input);
            let is_finite = |thing: &Transform| thing.center.is_finite() && thing.angle.is_finite();
            assert!(
                sim.world().query::<&Transform>().iter().all(is_finite),
                "{name}, {tick}"
            );
            assert!(sim.world().len() <= most_entities, "{name}, {tick}");
            assert!(widest_gap(&sim) < TORN, "{name}, {tick}: {}", widest_gap(&sim));
            if sim.won_at().is_some() || tick % (60 * TICKS_PER_SECOND as usize) == 0 && rng.bool() {
                sim = start.clone();
                let head_start = rng.usize(..proof.ticks() as usize);
                proof.each_tick().take(head_start).for_each(|input| sim.step(input));
            }
        }
    }
}

#[test]
fn a_little_random_play_breaks_none() {
    soak(30);
}

#[test]
#[ignore = "slow: tools/test --test game random_play -- --ignored"]
fn an_hour_of_random_play_breaks_none() {
    soak(3600);
}
