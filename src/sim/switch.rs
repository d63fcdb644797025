//! Switches, which any free body presses.

use hecs::World;

use super::clock::seconds_to_ticks;
use super::event::{Event, Events};
use super::hitbox::is_occupied;
use super::nearby::NearbyIndex;
use super::rules::Rules;
use super::signal::{self, SignalTargets};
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

/// Counts each switch down, and renews those that are pressed.
pub fn press(world: &mut World, nearby: &NearbyIndex, rules: Rules, events: &mut Events) {
    for (switch, transform) in world.query::<(&mut Switch, &Transform)>().iter() {
        switch.ticks_since_change = switch.ticks_since_change.saturating_add(1);
        if switch.ticks_left == UNTIL_RESPAWN {
            continue;
        }
        let was_on = switch.is_on();
        switch.ticks_left = switch.ticks_left.saturating_sub(1);
        if is_occupied(world, nearby, *transform, PRESS_MARGIN, rules) {
            switch.ticks_left = switch.hold_ticks;
        }
        if switch.is_on() != was_on {
            switch.ticks_since_change = 0;
            events.push(Event::Switch {
                at: transform.center,
                on: switch.is_on(),
            });
        }
    }
}

pub fn send(world: &World) {
    for (switch, targets) in world.query::<(&Switch, &SignalTargets)>().iter() {
        if switch.is_on() {
            signal::hold(world, targets);
        }
    }
}
