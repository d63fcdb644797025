//! The campaign as a whole: its kinds of level, its side roads, its friends, its length and its pace.

use std::collections::BTreeSet;
use std::sync::Arc;

use gyre::files::{Files, NativeFiles, is_map};
use gyre::level::Level;
use gyre::level::vocabulary::{CLASSES, FilePath, Kind, Role};
use gyre::sim::{TICK, replay};

use super::{CAMPAIGN, Stage, assert_of_each, require};
use crate::examples::examples;

/// Tiles a second.
const FAST: f32 = 12.0;

fn worlds() -> impl Iterator<Item = &'static [Stage]> {
    CAMPAIGN.chunk_by(|one, other| one.name.split('/').next() == other.name.split('/').next())
}

fn has(stage: &Stage, is_wanted: impl Fn(&Kind) -> bool) -> bool {
    stage.level().things.iter().any(|thing| is_wanted(&thing.kind))
}

#[test]
fn four_worlds_have_every_kind_of_level_and_a_fifth_follows_the_ending() {
    use Role::{Boss, Encore, Hard, Main, Secret};
    let full = vec![Main, Main, Main, Main, Main, Main, Boss, Secret, Hard, Hard, Hard];
    let roles: Vec<Vec<Role>> = worlds().map(|world| world.iter().map(Stage::role).collect()).collect();
    assert_eq!(roles, [full.clone(), full.clone(), full.clone(), full, vec![Encore; 4]]);
}

#[test]
fn each_side_road_has_a_fork_of_its_own_and_the_shards_that_open_it_can_be_had_by_then() {
    let mut shards_in_earlier_worlds = 0;
    for world in worlds() {
        let mut forks = BTreeSet::new();
        for stage in world.iter().filter(|stage| !stage.role().is_on_road()) {
            let properties = &stage.level().properties;
            assert!(forks.insert(properties.campaign_branch), "{}", stage.name);
            assert_eq!(world[properties.campaign_branch as usize - 1].role(), Role::Main);
            assert_eq!(properties.campaign_shards > 0, stage.role() == Role::Hard);
            assert!(properties.campaign_shards <= shards_in_earlier_worlds + 3 * 6);
        }
        shards_in_earlier_worlds += 3 * world.iter().filter(|stage| stage.role().is_on_road()).count() as u32;
    }
}

#[test]
fn each_secret_level_is_reached_from_its_fork_with_no_rebound() {
    for world in worlds() {
        for secret in world.iter().filter(|stage| stage.role() == Role::Secret) {
            let fork = &world[secret.level().properties.campaign_branch as usize - 1];
            fork.prove(".secret.txt").unwrap();
            let exit_of = |ending: &str| {
                let mut sim = fork.start();
                replay::play(&mut sim, &fork.proof(ending).unwrap(), |_| {});
                match &fork.level().thing(sim.goal_reached().unwrap()).unwrap().kind {
                    Kind::Goal(goal) => goal.next.clone(),
                    _ => unreachable!(),
                }
            };
            assert_eq!(
                exit_of(".secret.txt"),
                Some(FilePath(format!("maps/{}.tmx", secret.name)))
            );
            assert_eq!([exit_of(".txt"), exit_of(".shards.txt")], [None, None]);
        }
    }
}

#[test]
fn each_boss_and_each_secret_level_frees_the_next_friend() {
    let with_friends = CAMPAIGN
        .iter()
        .filter(|stage| matches!(stage.role(), Role::Boss | Role::Secret));
    for (look, stage) in (1..).zip(with_friends) {
        let is_that_friend = |kind: &Kind| matches!(kind, Kind::Friend(friend) if friend.look == look);
        assert!(has(stage, is_that_friend), "{}", stage.name);
        let (_, events) = stage.replay(&stage.proof(".txt").unwrap());
        assert!(events.contains("rescue"), "{}", stage.name);
    }
}

#[test]
fn each_boss_roars_and_takes_three_hits_with_checkpoints_between() {
    assert_of_each(&CAMPAIGN, |stage| {
        let mut story = Vec::new();
        replay::play(&mut stage.start(), &stage.proof(".txt")?, |sim| {
            let names = sim.events().iter().map(|event| event.name());
            story.extend(names.filter(|name| ["roar", "hit", "checkpoint"].contains(name)));
        });
        let hits = story.iter().filter(|&&name| name == "hit").count();
        let is_a_fight = story.contains(&"roar") && hits == 3 && !story.windows(2).any(|pair| pair == ["hit"; 2]);
        require(stage.role() != Role::Boss || is_a_fight, format!("{story:?}"))
    });
}

#[test]
fn the_proofs_are_long_and_fast_and_creatures_are_common() {
    let mut ticks = 0;
    let mut fast_ticks = 0;
    for stage in CAMPAIGN.iter() {
        replay::play(&mut stage.start(), &stage.proof(".txt").unwrap(), |sim| {
            ticks += 1;
            fast_ticks += u32::from(sim.hero().velocity.length() > FAST);
        });
    }
    let minutes = ticks as f32 * TICK / 60.0;
    let fast_share = fast_ticks as f32 / ticks as f32;
    assert!(
        minutes >= 22.0 && fast_share >= 0.4,
        "{minutes} minutes, {fast_share} fast"
    );

    let is_creature = |kind: &Kind| matches!(kind, Kind::Crawler(_) | Kind::Drone(_) | Kind::Cannon(_));
    assert!(CAMPAIGN.iter().filter(|stage| has(stage, is_creature)).count() >= 20);
}

#[test]
fn every_class_is_in_the_campaign_or_an_example() {
    let levels: Vec<Arc<Level>> = CAMPAIGN.iter().map(|stage| stage.start().level().clone()).collect();
    assert!(levels.iter().filter(|level| !level.properties.needs.is_empty()).count() >= 12);
    let examples: Vec<Arc<Level>> = examples().values().map(|sim| sim.level().clone()).collect();
    let used: BTreeSet<&str> = levels
        .iter()
        .chain(&examples)
        .flat_map(|level| &level.things)
        .map(|it| it.kind.class().name)
        .collect();
    assert_eq!(used, CLASSES.iter().map(|class| class.name).collect());
    assert!(
        levels
            .iter()
            .flat_map(|level| &level.layers)
            .any(|layer| layer.properties.shadow)
    );
    let mut texts = NativeFiles
        .list("maps")
        .into_iter()
        .filter(|path| is_map(path) || path.ends_with(".tsx"));
    assert!(texts.any(|path| String::from_utf8_lossy(&NativeFiles.read(&path).unwrap()).contains("value=\"pixels\"")));
}
