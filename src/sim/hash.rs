//! A digest of the simulation's state, for telling whether two runs are the same.

use std::hash::Hasher;

use fnv::FnvHasher;
use hecs::World;

use super::bomb::Fuse;
use super::cannon::Cannon;
use super::crawler::Crawler;
use super::life::Life;
use super::path::FollowsPath;
use super::physics::Physics;
use super::progress::{Progress, RunPhase};
use super::relay::Relay;
use super::signal::Signal;
use super::spin::Spins;
use super::switch::Switch;

pub fn of(world: &World, physics: &Physics, progress: &Progress, tick: u32) -> String {
    let mut hasher = FnvHasher::default();
    // As little-endian bytes, so that every platform gets the same digest.
    let mut add = |word: u32| hasher.write(&word.to_le_bytes());

    add(tick);
    add(progress.deaths);
    add(progress.checkpoint.unwrap_or(0));
    if let RunPhase::Won { tick, .. } = progress.phase {
        add(tick);
    }
    for &id in progress.shards.iter().chain(&progress.hits) {
        add(id);
    }

    for (_, body) in physics.bodies.iter() {
        let position = body.translation();
        let rotation = body.rotation();
        let velocity = body.linvel();
        for number in [
            position.x,
            position.y,
            rotation.re,
            rotation.im,
            velocity.x,
            velocity.y,
            body.angvel(),
        ] {
            add(number.to_bits());
        }
        add(body.is_enabled().into());
    }

    for life in world.query::<&Life>().iter() {
        add(life.is_alive().into());
    }
    for path in world.query::<&FollowsPath>().iter() {
        add(path.ticks);
    }
    for signal in world.query::<&Signal>().iter() {
        add(signal.senders_on());
    }
    for switch in world.query::<&Switch>().iter() {
        add(switch.ticks_left);
    }
    for fuse in world.query::<&Fuse>().iter() {
        add(fuse.ticks_left.unwrap_or(0));
    }
    for spins in world.query::<&Spins>().iter() {
        add(spins.ticks);
    }
    for relay in world.query::<&Relay>().iter() {
        add(relay.is_on.into());
    }
    for cannon in world.query::<&Cannon>().iter() {
        add(cannon.ticks_to_shot.unwrap_or(0));
    }
    for crawler in world.query::<&Crawler>().iter() {
        add(crawler.shell_ticks.unwrap_or(0));
    }
    format!("{:016x}", hasher.finish())
}
