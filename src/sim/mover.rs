//! Following a path. A mover's position is a function of how long it has been running, so it never drifts.

use std::sync::Arc;

use glam::Vec2;

use super::signal::Signal;
use super::{Event, Sim, TICKS_PER_SECOND, ThingState};
use crate::level::{Route, Thing};

#[derive(Clone)]
pub struct Mover {
    /// Ticks for which it has been running.
    pub ticks: u32,
    /// Tiles a second.
    pub speed: f32,
    /// From the path to the thing's centre.
    pub offset: Vec2,
    route: Arc<Route>,
    /// How far along the path it starts.
    start: f32,
    /// Seconds of rest at each end.
    wait: f32,
    once: bool,
}

impl Mover {
    /// It starts from the point of its path nearest to where it is placed. `None` if it has no path.
    pub fn new(thing: &Thing, speed: f32, wait: f32, once: bool) -> Option<Self> {
        let route = thing.route.clone()?;
        let start = route.distance_nearest(thing.place.center);
        Some(Self {
            ticks: 0,
            speed,
            offset: thing.place.center - route.point_at(start),
            route,
            start,
            wait,
            once,
        })
    }

    pub fn position(&self) -> Vec2 {
        self.position_at(self.ticks)
    }

    pub fn position_at(&self, ticks: u32) -> Vec2 {
        // In 64 bits, so that motion is as smooth after an hour as at the start.
        let (length, speed) = (f64::from(self.route.length()), f64::from(self.speed));
        let travelled = f64::from(self.start) + speed * f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        // A rest counts as the distance that would have been covered in its time.
        let leg = length + speed * f64::from(self.wait);
        let legs = if self.once { 0.0 } else { (travelled / leg).floor() };
        let along = (travelled - legs * leg).min(length);
        let returning = !self.route.closed && legs as u64 % 2 == 1;
        self.route
            .point_at(if returning { length - along } else { along } as f32)
            + self.offset
    }
}

pub fn advance(sim: &mut Sim) {
    for (mover, signal, state) in sim.scene.world.query_mut::<(&mut Mover, &Signal, &mut ThingState)>() {
        state.active = !signal.is_waiting();
        if state.active {
            if mover.ticks == 0 && signal.is_on() {
                sim.events.push(Event::Start {
                    id: state.id,
                    at: state.center,
                });
            }
            mover.ticks += 1;
            state.center = mover.position();
        }
    }
}
