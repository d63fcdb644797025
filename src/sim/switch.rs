//! Switches, which any free body presses.

use hecs::{Entity, World};

use super::clock::seconds_to_ticks;
use super::event::{Event, Events};
use super::hitbox::is_occupied;
use super::nearby::NearbyIndex;
use super::rules::Rules;
use super::signal::{self, Change, SignalTargets};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary::{self, Hold};

/// A body this near a switch, in tiles, presses it.
const PRESS_MARGIN: f32 = 0.03;
/// A count of ticks that never runs down. Only a respawn, which resets the scene, ends it.
const UNTIL_RESPAWN: u32 = u32::MAX;

/// It is on while something is on it, and for a while after.
#[derive(Clone, Copy)]
pub struct Switch {
    /// How long it stays on after a press.
    hold_ticks: u32,
    pub ticks_left: u32,
    /// Since it last went on or off. It starts at `u32::MAX`, so that no animation plays as the level begins.
    pub ticks_since_change: u32,
}

impl Switch {
    pub fn is_on(&self) -> bool {
        self.ticks_left > 0
    }

    /// Whether it goes off again some time after it is left.
    pub fn is_timed(&self) -> bool {
        self.hold_ticks != UNTIL_RESPAWN
    }

    /// From 1 while it is pressed to 0 once it has gone off. One that is not timed stays at 1.
    pub fn share_of_time_left(&self) -> f32 {
        self.ticks_left as f32 / self.hold_ticks as f32
    }
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Switch) {
    let hold_ticks = match properties.hold {
        // One tick more, so that its signal is still on when the target next looks.
        Hold::Seconds(seconds) => seconds_to_ticks(seconds).saturating_add(1),
        Hold::ForGood => UNTIL_RESPAWN,
    };
    spawner.add(Switch {
        hold_ticks,
        ticks_left: 0,
        ticks_since_change: u32::MAX,
    });
    signal::add_sender(spawner);
}

/// Counts each switch down, and renews those that are pressed. Returns those that have gone on or off.
pub fn press(world: &mut World, nearby: &NearbyIndex, rules: Rules, events: &mut Events) -> Vec<Change> {
    let pressed = find_pressed(world, nearby, rules);
    let mut changes = Vec::new();
    for (entity, switch, transform, targets) in world.query_mut::<(Entity, &mut Switch, &Transform, &SignalTargets)>() {
        switch.ticks_since_change = switch.ticks_since_change.saturating_add(1);
        let was_on = switch.is_on();
        if pressed.contains(&entity) {
            switch.ticks_left = switch.hold_ticks;
        } else if switch.ticks_left != UNTIL_RESPAWN {
            switch.ticks_left = switch.ticks_left.saturating_sub(1);
        }
        let is_on = switch.is_on();
        if is_on != was_on {
            switch.ticks_since_change = 0;
            events.push(Event::Switch {
                at: transform.center,
                on: is_on,
            });
            changes.push(Change {
                targets: *targets,
                is_on,
            });
        }
    }
    changes
}

fn find_pressed(world: &mut World, nearby: &NearbyIndex, rules: Rules) -> Vec<Entity> {
    let mut approached = Vec::new();
    for (entity, switch, &place) in world.query_mut::<(Entity, &Switch, &Transform)>() {
        if switch.ticks_left != UNTIL_RESPAWN && nearby.has_any_near(place) {
            approached.push((entity, place));
        }
    }
    approached.retain(|&(_, place)| is_occupied(world, nearby, place, PRESS_MARGIN, rules));
    approached.into_iter().map(|(entity, _)| entity).collect()
}
