//! Cannons: when each one fires. `shot` makes what they fire.

use hecs::{Entity, World};

use super::clock::seconds_to_ticks;
use super::event::{Event, Events};
use super::hero::ActiveSlam;
use super::motion;
use super::physics::Part;
use super::signal::{self, Signal};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary::{self, Shot};

/// It shows that it is about to fire for this many ticks.
const CHARGE_TICKS: u32 = 60;
/// However small its `every` is.
const MIN_TICKS_BETWEEN_SHOTS: u32 = 6;

#[derive(Clone, Copy)]
pub struct Cannon {
    pub shot: Shot,
    /// Tiles a second.
    pub shot_speed: f32,
    /// How many of its shots there may be at once.
    pub most: u32,
    pub shots_fired: u32,
    /// `None` while no shot is due.
    pub ticks_to_shot: Option<u32>,
    /// It starts at `u32::MAX`, so that no animation plays as the level begins.
    pub ticks_since_shot: u32,
    /// `None` for one that fires only when it is slammed or signalled.
    period: Option<u32>,
    was_signalled: bool,
}

/// A cannon that fires on this tick.
pub struct Firing {
    pub cannon: Entity,
    pub was_slammed: bool,
}

impl Cannon {
    /// From 0 as its warning starts to 1 as it fires.
    pub fn charge(&self) -> f32 {
        let ticks_left = self.ticks_to_shot.map_or(CHARGE_TICKS, |ticks| ticks.min(CHARGE_TICKS));
        1.0 - ticks_left as f32 / CHARGE_TICKS as f32
    }

    fn count_down(&mut self, signal: &Signal) {
        let has_come_on = signal.is_on() && !self.was_signalled;
        self.was_signalled = signal.is_on();
        self.ticks_to_shot = match self.ticks_to_shot {
            None if has_come_on => Some(CHARGE_TICKS),
            _ if signal.is_waiting() && self.period.is_some() => None,
            ticks => ticks.map(|ticks| ticks.saturating_sub(1)),
        };
    }
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Cannon) {
    let period = (properties.every > 0.0).then(|| seconds_to_ticks(properties.every).max(MIN_TICKS_BETWEEN_SHOTS));
    spawner.add_body(motion::immovable_body(spawner), spawner.box_collider());
    spawner.add(Cannon {
        shot: properties.shot,
        shot_speed: properties.shot_speed,
        most: properties.most,
        shots_fired: 0,
        ticks_to_shot: period,
        ticks_since_shot: u32::MAX,
        period,
        was_signalled: false,
    });
    signal::add_receiver(spawner);
}

/// Counts each cannon down, and returns those that fire.
pub fn charge(world: &mut World, slam: Option<ActiveSlam>, events: &mut Events) -> Vec<Firing> {
    let mut firings = Vec::new();
    for (entity, cannon, signal, transform) in world.query_mut::<(Entity, &mut Cannon, &Signal, &Transform)>() {
        cannon.ticks_since_shot = cannon.ticks_since_shot.saturating_add(1);
        cannon.count_down(signal);
        if cannon.ticks_to_shot == Some(CHARGE_TICKS) {
            events.push(Event::Charge { at: transform.center });
        }
        let was_slammed = slam.is_some_and(|slam| slam.hit == Some(Part::Thing(entity)));
        if was_slammed || cannon.ticks_to_shot == Some(0) {
            cannon.ticks_to_shot = cannon.period;
            cannon.ticks_since_shot = 0;
            cannon.shots_fired += 1;
            firings.push(Firing {
                cannon: entity,
                was_slammed,
            });
        }
    }
    firings
}
