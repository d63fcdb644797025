//! Relays, which combine signals. Each reads the last tick's, so they may be wired in any order, and in loops.

use std::collections::VecDeque;

use hecs::World;

use super::clock::seconds_to_ticks;
use super::signal::{self, Change, Signal, SignalTargets};
use super::spawner::Spawner;
use crate::level::vocabulary::{self, RelayMode};

#[derive(Clone, Default)]
pub struct Relay {
    /// What it is sending.
    pub is_on: bool,
    mode: RelayMode,
    delay_ticks: u32,
    /// What its senders add up to, before the delay.
    answer: bool,
    senders_on_before: u32,
    /// The ticks on which its output is due to change, earliest first.
    changes_due: VecDeque<u32>,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Relay) {
    spawner.add(Relay {
        mode: properties.mode,
        delay_ticks: seconds_to_ticks(properties.delay),
        ..Relay::default()
    });
    signal::add_receiver(spawner);
    signal::add_sender(spawner);
}

/// Returns the relays that have gone on or off.
pub fn read(world: &mut World, tick: u32) -> Vec<Change> {
    let mut changes = Vec::new();
    for (relay, signal, targets) in world.query_mut::<(&mut Relay, &Signal, &SignalTargets)>() {
        let newly_on = signal.senders_on().saturating_sub(relay.senders_on_before);
        relay.senders_on_before = signal.senders_on();
        let answer = match relay.mode {
            RelayMode::Any => signal.is_on(),
            RelayMode::All => signal.are_all_on(),
            RelayMode::Not => !signal.is_on(),
            RelayMode::Toggle => relay.answer != (newly_on % 2 == 1),
        };
        if answer != relay.answer {
            relay.answer = answer;
            relay.changes_due.push_back(tick + relay.delay_ticks);
        }
        if relay.changes_due.pop_front_if(|due| *due <= tick).is_some() {
            relay.is_on = !relay.is_on;
            changes.push(Change {
                targets: *targets,
                is_on: relay.is_on,
            });
        }
    }
    changes
}
