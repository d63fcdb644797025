//! Following a path. The position is a function of how long the entity has been running, so it never drifts.

use std::sync::Arc;

use glam::Vec2;
use hecs::World;

use super::clock::TICKS_PER_SECOND;
use super::event::{Event, Events};
use super::signal::Signal;
use super::transform::Transform;
use crate::level::Route;

#[derive(Clone)]
pub struct FollowsPath {
    pub route: Arc<Route>,
    pub motion: PathMotion,
    /// From the path to the entity's centre.
    pub offset: Vec2,
    /// Ticks for which it has been running.
    pub ticks: u32,
    /// Where that has brought its centre. For something that is attached, this is before its carrier moves it.
    pub position: Vec2,
    /// How far it went on the last tick that moved it.
    pub last_step: Vec2,
    /// How far along the path it starts, in tiles.
    start: f32,
}

#[derive(Clone, Copy, Default)]
pub struct PathMotion {
    /// Tiles a second.
    pub speed: f32,
    /// Seconds of rest at each end.
    pub wait: f32,
    /// Whether it stops at the end.
    pub once: bool,
    /// Tiles above the path at which its centre rides. With `None` it keeps the offset that it has in the map.
    pub ride_height: Option<f32>,
}

impl FollowsPath {
    /// It starts from the point of the path that is nearest to `center`.
    pub fn new(route: Arc<Route>, center: Vec2, motion: PathMotion) -> Self {
        let start = route.distance_nearest(center);
        let offset = match motion.ride_height {
            Some(height) => Vec2::NEG_Y * height,
            None => center - route.point_at(start),
        };
        let mut path = Self {
            route,
            motion,
            offset,
            ticks: 0,
            position: center,
            last_step: Vec2::X,
            start,
        };
        path.position = path.position_at(0);
        path
    }

    pub fn position_at(&self, ticks: u32) -> Vec2 {
        // In 64 bits, so that motion is as smooth after an hour as at the start.
        let length = f64::from(self.route.length());
        let speed = f64::from(self.motion.speed);
        let travelled = f64::from(self.start) + speed * f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        // A rest counts as the distance that would have been covered in its time.
        let trip = length + speed * f64::from(self.motion.wait);
        let trips_done = if self.motion.once {
            0.0
        } else {
            (travelled / trip).floor()
        };
        let into_trip = (travelled - trips_done * trip).min(length);
        let is_returning = !self.route.closed && trips_done as u64 % 2 == 1;
        let along = if is_returning { length - into_trip } else { into_trip };
        self.route.point_at(along as f32) + self.offset
    }
}

pub fn follow(world: &mut World, events: &mut Events) {
    for (path, transform, signal) in world.query_mut::<(&mut FollowsPath, &mut Transform, Option<&Signal>)>() {
        if signal.is_some_and(Signal::is_waiting) {
            continue;
        }
        if path.ticks == 0 && signal.is_some_and(Signal::is_on) {
            events.push(Event::PathStarted { at: transform.center });
        }
        path.ticks += 1;
        let center = path.position_at(path.ticks);
        if center != path.position {
            path.last_step = center - path.position;
            path.position = center;
            transform.center = center;
        }
    }
}
