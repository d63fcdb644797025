//! The goal, which ends the run.

use hecs::{Entity, World};

use super::clock::TICK;
use super::event::{Event, Events};
use super::hero;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::progress::{Progress, RunPhase};
use super::sensor::{Sensor, Touch};
use super::spawner::Spawner;
use super::transform::{MapId, Transform};

/// The share of the remaining distance that the winner is drawn in by, each second.
const DRAW_IN_RATE: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Goal;

pub fn add_components(spawner: &mut Spawner) {
    spawner.add(Sensor);
    spawner.add(Goal);
}

pub fn reach(
    world: &mut World,
    physics: &mut Physics,
    touch: &Touch,
    progress: &mut Progress,
    tick: u32,
    events: &mut Events,
) {
    for &sensor in &touch.sensors {
        if let Ok((Goal, &transform, &MapId(goal_id))) = world.query_one_mut::<(&Goal, &Transform, &MapId)>(sensor)
            && touch.hitbox.touches(transform)
        {
            progress.phase = RunPhase::Won {
                tick,
                goal_id,
                goal: transform.center,
            };
            events.push(Event::Goal { at: transform.center });
            hero::get(world, touch.hero).leave_play(physics);
            return;
        }
    }
}

/// Moves a hero who has won towards the middle of the goal.
pub fn draw_winner_in(
    world: &mut World,
    physics: &mut Physics,
    nearby: &mut NearbyIndex,
    winner: Entity,
    progress: &Progress,
    tick: u32,
) {
    if let RunPhase::Won { tick: won_at, goal, .. } = progress.phase
        && tick > won_at
    {
        let hero = hero::get(world, winner);
        hero.body
            .move_by(physics, (goal - hero.transform.center) * DRAW_IN_RATE * TICK);
        hero::read_pose(world, physics, nearby, winner);
    }
}
