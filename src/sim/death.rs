//! What becomes of an entity whose [`Life`] has ended. The hero waits to respawn, what regrows waits to grow back,
//! and anything else is despawned.

use glam::Vec2;
use hecs::Entity;

use super::attach::{self, Carrier};
use super::black_hole::BlackHole;
use super::body::Body;
use super::event::{Cause, Event, Events};
use super::hero::Hero;
use super::life::{Life, LifeState};
use super::progress::{Progress, RunPhase};
use super::regrow::Regrows;
use super::scene::Scene;
use super::transform::{MapId, Transform};

pub fn remove_the_dying(scene: &mut Scene, progress: &mut Progress, tick: u32, events: &mut Events) {
    let mut dying = Vec::new();
    for (entity, life) in scene.world.query_mut::<(Entity, &Life)>() {
        if let LifeState::Dying(cause) = life.state {
            dying.push((entity, cause));
        }
    }
    for (entity, cause) in dying {
        if let Ok(mut hero) = scene.world.query_one_mut::<Hero>(entity) {
            events.push(Event::Death {
                at: hero.transform.center,
                cause,
            });
            hero.leave_play(&mut scene.physics);
            progress.deaths += 1;
            progress.phase = RunPhase::Dead { since_tick: tick };
        } else {
            remove_thing(scene, entity, cause, events);
        }
    }
}

/// What rode on something that is gone goes too.
pub fn remove_orphans(scene: &mut Scene, carriers: &[Carrier], events: &mut Events) {
    for orphan in attach::find_orphans(&scene.world, carriers) {
        pop(scene, orphan, events);
    }
}

/// Despawns an entity in a puff.
pub fn pop(scene: &mut Scene, entity: Entity, events: &mut Events) {
    if let Ok((&transform, hole)) = scene.world.query_one_mut::<(&Transform, Option<&BlackHole>)>(entity) {
        // A black hole's transform is its whole reach, and only its core leaves pieces.
        let size = hole.map_or(transform.size, |hole| Vec2::splat(2.0 * hole.core));
        events.push(Event::Pop {
            place: Transform { size, ..transform },
            was_deadly: false,
        });
    }
    scene.despawn(entity);
}

fn remove_thing(scene: &mut Scene, entity: Entity, cause: Cause, events: &mut Events) {
    if let Cause::BlackHoleCore { center } = cause
        && let Ok((&MapId(id), transform)) = scene.world.query_one_mut::<(&MapId, &Transform)>(entity)
    {
        events.push(Event::Swallow {
            id,
            at: transform.center,
            angle: transform.angle,
            into: center,
        });
    }
    if let Ok((regrows, life, body)) = scene.world.query_one_mut::<(&mut Regrows, &mut Life, &Body)>(entity) {
        body.set_enabled(&mut scene.physics, false);
        life.state = LifeState::Gone;
        regrows.ticks_since_change = 0;
    } else {
        scene.despawn(entity);
    }
}
