//! Things that only wait to be touched: the goal, checkpoints, spikes, shards and triggers. They never change, so they
//! are kept out of the ECS, in an index that every clone shares.

use glam::Vec2;

use super::hero::WHEEL_RADIUS;
use super::signal::{self, FOR_GOOD};
use super::{Cause, Event, Sim, life};
use crate::geometry::{BoundsIndex, Place, Rect};
use crate::level::Level;
use crate::level::vocabulary::Kind;

/// Spikes kill when they come this near the hero's spine, in tiles: less than the hero is drawn.
const SPIKE_REACH: f32 = 0.2;
/// A shard is taken when its centre comes this near: more than the two are drawn.
const SHARD_REACH: f32 = 0.9;

pub struct Areas {
    /// Indices into [`Level::things`], from left to right.
    things: Vec<usize>,
    index: BoundsIndex,
}

impl Areas {
    pub fn new(level: &Level) -> Self {
        let is_area = |kind: &Kind| {
            matches!(
                kind,
                Kind::Goal(_) | Kind::Checkpoint(_) | Kind::Spikes(_) | Kind::Shard(_) | Kind::Trigger(_)
            )
        };
        let mut things: Vec<usize> = (0..level.things.len())
            .filter(|&at| is_area(&level.things[at].kind))
            .collect();
        things.sort_by(|&a, &b| {
            level.things[a]
                .place
                .center
                .x
                .total_cmp(&level.things[b].place.center.x)
        });
        let index = BoundsIndex::new(things.iter().map(|&at| level.things[at].place.bounds()).collect());
        Self { things, index }
    }
}

pub fn touch(sim: &mut Sim) {
    if !sim.life.is_alive() {
        return;
    }
    let (stage, hero, physics) = (&sim.stage, &sim.hero, &sim.scene.physics);
    let (mut goal, mut spiked) = (None, false);
    stage
        .areas
        .index
        .overlapping(Rect::around(hero.spine(physics)).grown(SHARD_REACH), |found| {
            let thing = &stage.level.things[stage.areas.things[found]];
            let (id, place) = (thing.id, thing.place);
            let is_touched = || hero.reaches(physics, place, WHEEL_RADIUS);
            let is_in_reach = || {
                hero.reaches(
                    physics,
                    Place {
                        size: Vec2::ZERO,
                        ..place
                    },
                    SHARD_REACH,
                )
            };
            match &thing.kind {
                Kind::Goal(_) if is_touched() => goal = Some(place.center),
                Kind::Spikes(_) => {
                    spiked |= hero.reaches(physics, place, SPIKE_REACH) || is_rolled_over(hero.foot(physics), place)
                }
                Kind::Checkpoint(_) if sim.checkpoint != Some(id) && is_touched() => {
                    sim.checkpoint = Some(id);
                    sim.events.push(Event::Checkpoint {
                        at: place.bottom_center(),
                    });
                }
                Kind::Shard(_) if !sim.shards.contains(&id) && is_in_reach() => {
                    sim.shards.push(id);
                    sim.events.push(Event::Shard { at: place.center });
                }
                Kind::Trigger(trigger) if is_touched() => {
                    trigger
                        .target
                        .inspect(|target| signal::send(&sim.scene.world, target.0, FOR_GOOD));
                }
                _ => {}
            }
        });
    match goal {
        Some(center) => life::win(sim, center),
        None if spiked => life::hurt(sim, Cause::Spikes),
        None => {}
    }
}

/// Spikes too low to reach the spine still kill a wheel that stands in them.
fn is_rolled_over(foot: Vec2, spikes: Place) -> bool {
    spikes.distance_to(foot - Vec2::Y * 0.04) == 0.0 && spikes.size.y < WHEEL_RADIUS
}
