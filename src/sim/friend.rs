//! The robot's small friends. One waits in a bubble or in a boss's cage, and once it is free it follows the hero.

use glam::{Vec2, vec2};
use hecs::{Entity, World};

use super::attach::{self, Attached};
use super::clock::TICK;
use super::event::{Event, Events};
use super::path::FollowsPath;
use super::spawner::Spawner;
use super::spin::Spins;
use super::transform::Transform;
use crate::level::vocabulary::{self, Kind};

/// A bubble bursts when the hero's centre comes this near, in tiles.
const RESCUE_REACH: f32 = 3.0;
/// A free friend keeps this many tiles behind the hero, and above it.
const FOLLOWING_OFFSET: Vec2 = vec2(1.2, -1.3);
/// The share of the way there that it flies each second, and its top speed in tiles a second.
const FOLLOWING_RATE: f32 = 5.0;
const TOP_SPEED: f32 = 40.0;
/// Once freed, it takes this many ticks to get up to that rate, so that its flight to the hero can be seen.
const GATHERING_TICKS: u32 = 150;

#[derive(Clone, Copy)]
pub struct Friend {
    /// From 1.
    pub look: u32,
    pub state: FriendState,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FriendState {
    InBubble,
    /// It rides on a heart, and is held until its carrier is gone.
    Caged,
    Free {
        ticks: u32,
    },
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Friend) {
    let level = spawner.level;
    let is_heart = |id| {
        level
            .thing(id)
            .is_some_and(|thing| matches!(thing.kind, Kind::Heart(_)))
    };
    let state = if attach::carrier_ids(level, spawner.thing).any(is_heart) {
        FriendState::Caged
    } else {
        FriendState::InBubble
    };
    spawner.add(Friend {
        look: properties.look,
        state,
    });
    if !spawner.thing.kind.moves() {
        spawner.add_movable(spawner.place);
    }
}

pub fn rescue(world: &mut World, hero_center: Vec2, events: &mut Events) {
    free(world, hero_center, RESCUE_REACH, events);
}

/// A hero who has flown over a bubble on the way to the goal leaves nobody behind.
pub fn rescue_all(world: &mut World, goal: Vec2, events: &mut Events) {
    free(world, goal, f32::INFINITY, events);
}

/// Bursts the bubbles that are within `reach` of `center`, and opens the cages whose hearts are gone.
fn free(world: &mut World, center: Vec2, reach: f32, events: &mut Events) {
    // Each friend who may go free, with the heart that must be gone first, if there is one.
    let mut held = Vec::new();
    for (entity, friend, transform, attached) in world.query_mut::<(Entity, &Friend, &Transform, Option<&Attached>)>() {
        let is_reached = friend.state == FriendState::InBubble && transform.center.distance(center) < reach;
        if is_reached {
            held.push((entity, None));
        } else if friend.state == FriendState::Caged {
            held.push((entity, attached.map(|attached| attached.carrier)));
        }
    }
    for (entity, cage) in held {
        if cage.is_none_or(|cage| !world.contains(cage)) {
            set_free(world, entity, events);
        }
    }
}

fn set_free(world: &mut World, entity: Entity, events: &mut Events) {
    if let Ok((friend, transform)) = world.query_one_mut::<(&mut Friend, &Transform)>(entity) {
        friend.state = FriendState::Free { ticks: 0 };
        events.push(Event::Rescue { at: transform.center });
    }
    // The map no longer moves it. Each of these fails only if it never had that motion.
    world.remove_one::<Attached>(entity).ok();
    world.remove_one::<FollowsPath>(entity).ok();
    world.remove_one::<Spins>(entity).ok();
}

/// A friend has no body, so it flies straight there and nothing harms it.
pub fn follow(world: &mut World, hero_center: Vec2) {
    for (friend, transform) in world.query_mut::<(&mut Friend, &mut Transform)>() {
        let FriendState::Free { ticks } = &mut friend.state else {
            continue;
        };
        *ticks = ticks.saturating_add(1);
        let eagerness = (*ticks as f32 / GATHERING_TICKS as f32).min(1.0);
        let side = (transform.center.x - hero_center.x).signum();
        let wanted = hero_center + FOLLOWING_OFFSET * vec2(side, 1.0);
        let velocity = (wanted - transform.center) * FOLLOWING_RATE * eagerness;
        transform.center += velocity.clamp_length_max(TOP_SPEED) * TICK;
    }
}
