//! Switches, which any free body presses.

use hecs::World;

use super::clock::seconds_to_ticks;
use super::event::{Event, Events};
use super::hitbox::is_occupied;
use super::nearby::NearbyIndex;
use super::signal::{self, FOR_GOOD, Target};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary::{self, Hold};

/// A body this near a switch, in tiles, presses it.
const PRESS_MARGIN: f32 = 0.03;

#[derive(Clone, Copy)]
pub struct Switch {
    /// How long it stays on after a press.
    hold_ticks: u32,
    pub ticks_left: u32,
    /// Since it last went on or off. It starts at its greatest, as for a switch that has always been off.
    pub ticks_since_change: u32,
}

impl Switch {
    pub fn is_on(&self) -> bool {
        self.ticks_left > 0
    }

    /// Whether it goes off again some time after it is left.
    pub fn is_timed(&self) -> bool {
        self.hold_ticks != FOR_GOOD
    }

    /// From 1 while it is pressed to 0 once it has gone off.
    pub fn share_of_time_left(&self) -> f32 {
        self.ticks_left as f32 / self.hold_ticks as f32
    }
}

pub fn build(spawner: &mut Spawner, properties: &vocabulary::Switch) {
    let hold_ticks = match properties.hold {
        // One tick more, so that its signal is still on when the target next looks.
        Hold::Seconds(seconds) => seconds_to_ticks(seconds) + 1,
        _ => FOR_GOOD,
    };
    spawner.add(Switch {
        hold_ticks,
        ticks_left: 0,
        ticks_since_change: u32::MAX,
    });
    signal::add_sender(spawner);
}

pub fn press(world: &World, nearby: &NearbyIndex, events: &mut Events) {
    for (switch, transform, target) in world.query::<(&mut Switch, &Transform, Option<&Target>)>().iter() {
        switch.ticks_since_change = switch.ticks_since_change.saturating_add(1);
        if switch.ticks_left == FOR_GOOD {
            continue;
        }
        let was_on = switch.is_on();
        switch.ticks_left = switch.ticks_left.saturating_sub(1);
        if is_occupied(world, nearby, *transform, PRESS_MARGIN) {
            switch.ticks_left = switch.hold_ticks;
            if let Some(&target) = target {
                signal::send(world, target, switch.hold_ticks);
            }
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
