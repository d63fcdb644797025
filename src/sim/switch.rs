//! Switches, and the doors that they open.

use glam::Vec2;
use rapier2d::prelude::RigidBodyBuilder;

use super::hero::{HERO_HEIGHT, WHEEL_RADIUS};
use super::scene::{Body, Spawner};
use super::signal::{self, FOR_GOOD, Signal};
use super::{Event, Sim, TICK, ThingState, loose, ticks};
use crate::level::vocabulary::{self, Hold};

/// A body this near a switch, in tiles, presses it.
const PRESS_MARGIN: f32 = 0.03;
/// A door waits for anything that reaches further into it than this, in tiles.
const DOORWAY_MARGIN: f32 = -0.05;
/// Seconds that a door takes to slide. It is passable from the first moment of opening.
const SLIDE_SECONDS: f32 = 0.18;

#[derive(Clone)]
struct Switch {
    target: Option<u32>,
    hold_ticks: u32,
    ticks_left: u32,
}

#[derive(Clone)]
struct Door;

pub fn spawn_switch(spawner: Spawner, tuning: &vocabulary::Switch) {
    // One tick more than it is held for, so that its signal is still on when the target next looks.
    let hold_ticks = if let Hold::Seconds(seconds) = tuning.hold {
        ticks(seconds) + 1
    } else {
        FOR_GOOD
    };
    spawner.finish(Switch {
        target: tuning.target.map(|link| link.0),
        hold_ticks,
        ticks_left: 0,
    });
}

pub fn spawn_door(mut spawner: Spawner) {
    let block = spawner.block();
    spawner.body(RigidBodyBuilder::fixed(), block);
    spawner.signal();
    spawner.finish(Door);
}

pub fn press(sim: &mut Sim) {
    let (world, hero) = (&sim.scene.world, sim.hero.middle(&sim.scene.physics));
    for (switch, state) in world.query::<(&mut Switch, &mut ThingState)>().iter() {
        if switch.ticks_left == FOR_GOOD {
            continue;
        }
        switch.ticks_left = switch.ticks_left.saturating_sub(1);
        if is_occupied(sim, hero, state, PRESS_MARGIN) {
            switch.ticks_left = switch.hold_ticks;
            switch
                .target
                .inspect(|&target| signal::send(world, target, switch.hold_ticks));
        }
        state.progress = 1.0 - switch.ticks_left as f32 / switch.hold_ticks as f32;
        if state.active != (switch.ticks_left > 0) {
            state.active = !state.active;
            sim.events.push(Event::Switch {
                at: state.center,
                on: state.active,
            });
        }
    }
}

pub fn work_doors(sim: &mut Sim) {
    let (mut changing, hero) = (Vec::new(), sim.hero.middle(&sim.scene.physics));
    for (entity, state, signal) in sim
        .scene
        .world
        .query::<(hecs::Entity, &mut ThingState, &Signal)>()
        .with::<&Door>()
        .iter()
    {
        let open = signal.is_on() || (state.active && is_occupied(sim, hero, state, DOORWAY_MARGIN));
        state.progress = (state.progress + if open { TICK } else { -TICK } / SLIDE_SECONDS).clamp(0.0, 1.0);
        if open != state.active {
            changing.push(entity);
        }
    }
    for entity in changing {
        if let Ok((state, body)) = sim.scene.world.query_one_mut::<(&mut ThingState, &Body)>(entity) {
            state.active = !state.active;
            body.set_present(!state.active, state, &mut sim.scene.physics);
            sim.events.push(Event::Door {
                at: state.center,
                open: state.active,
            });
        }
    }
}

fn is_occupied(sim: &Sim, hero: Vec2, state: &ThingState, margin: f32) -> bool {
    let is_near = (hero - state.center).abs().max_element() < state.size.max_element() + HERO_HEIGHT;
    (is_near
        && sim
            .hero
            .reaches(&sim.scene.physics, state.place(), WHEEL_RADIUS + margin))
        || loose::any_within(&sim.scene, state.place(), margin)
}
