//! Things that come back where the map put them, or has since moved them, some time after they are destroyed.

use glam::Vec2;
use hecs::{Entity, World};
use rapier2d::prelude::Pose;

use super::body::{BeforeStep, Body};
use super::clock::seconds_to_ticks;
use super::event::{Event, Events};
use super::hitbox::Hitbox;
use super::life::{Life, LifeState};
use super::motion::HasMotion;
use super::physics::Physics;
use super::transform::{PreviousTransform, Transform};

#[derive(Clone, Copy)]
pub struct Regrows {
    pub home: Transform,
    /// How long it stays away.
    wait_ticks: u32,
    /// Since it last went or came back. It starts at `u32::MAX`, so that no animation plays as the level begins.
    pub ticks_since_change: u32,
}

impl Regrows {
    pub fn new(home: Transform, seconds: f32) -> Self {
        Self {
            home,
            wait_ticks: seconds_to_ticks(seconds).max(1),
            ticks_since_change: u32::MAX,
        }
    }

    /// While it is away: from 0 when it went to 1 when it is ready to come back.
    pub fn growth(&self) -> f32 {
        (self.ticks_since_change as f32 / self.wait_ticks as f32).min(1.0)
    }
}

pub fn grow_back(world: &mut World, physics: &mut Physics, hero: Entity, events: &mut Events) {
    let mut ready = Vec::new();
    for (regrows, transform) in world.query_mut::<(&mut Regrows, &Transform)>().with::<HasMotion>() {
        regrows.home = *transform;
    }
    for (entity, regrows, life) in world.query_mut::<(Entity, &mut Regrows, &Life)>() {
        regrows.ticks_since_change = regrows.ticks_since_change.saturating_add(1);
        if life.state == LifeState::Gone && regrows.ticks_since_change >= regrows.wait_ticks {
            ready.push((entity, regrows.home));
        }
    }
    for (entity, home) in ready {
        let hero_hitbox = world.query_one_mut::<(&Hitbox, &Transform)>(hero);
        let is_hero_in_the_way = hero_hitbox.is_ok_and(|(hitbox, transform)| hitbox.at(transform).touches(home));
        if !is_hero_in_the_way {
            put_back(world, physics, entity);
            events.push(Event::Regrow { at: home.center });
        }
    }
}

fn put_back(world: &mut World, physics: &mut Physics, entity: Entity) {
    type Components<'a> = (
        &'a mut Regrows,
        &'a mut Life,
        &'a Body,
        &'a mut Transform,
        Option<&'a mut PreviousTransform>,
    );
    if let Ok(before_step) = world.query_one_mut::<&mut BeforeStep>(entity) {
        *before_step = BeforeStep::default();
    }
    let Ok((regrows, life, body, transform, previous)) = world.query_one_mut::<Components>(entity) else {
        return;
    };
    let home = regrows.home;
    *transform = home;
    if let Some(previous) = previous {
        *previous = PreviousTransform(home);
    }
    let rigid_body = &mut physics.bodies[body.handle];
    rigid_body.set_position(Pose::new(home.center, home.angle), true);
    rigid_body.set_linvel(Vec2::ZERO, true);
    rigid_body.set_angvel(0.0, true);
    body.set_enabled(physics, true);
    life.state = LifeState::Alive;
    regrows.ticks_since_change = 0;
}
