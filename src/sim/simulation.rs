//! One run of a level, and the order of its systems.

use std::sync::Arc;

use glam::Vec2;
use hecs::{Entity, World};

use super::attach::Carriers;
use super::clock::TICK;
use super::contacts::ContactHooks;
use super::event::{Event, Events};
use super::hero::{HERO_HEIGHT, HeroState, WHEEL_RADIUS};
use super::input::Input;
use super::progress::{Progress, RunPhase};
use super::rules::Rules;
use super::scene::Scene;
use super::sensor::SensorIndex;
use super::spawner::Links;
use super::surface::Surfaces;
use super::{
    attach, black_hole, blast, body, bomb, cannon, cargo, checkpoint, cracked, crawler, creature, current, cycle,
    death, door, drone, eye, friend, goal, hash, hazard, heart, hero, hinge, joint, motion, path, portal, regrow,
    relay, seesaw, sensor, shard, shot, signal, spark, spin, switch, transform, trigger,
};
use crate::level::Level;

/// Ticks from a death to the hero's return.
const RESPAWN_TICKS: u32 = 54;

#[derive(Clone)]
pub struct Sim {
    rules: Rules,
    setup: Arc<Setup>,
    pub(super) scene: Scene,
    hero: Entity,
    progress: Progress,
    tick: u32,
    /// It is kept apart from the hero, so that a button which is held through a respawn is not a new press.
    is_retry_held: bool,
    events: Events,
}

/// What never changes during a run. Clones share it.
struct Setup {
    level: Arc<Level>,
    /// Everything but the hero, as it is at the start and after each death.
    initial_scene: Scene,
    links: Links,
    carriers: Carriers,
    sensors: SensorIndex,
    surfaces: Surfaces,
}

impl Sim {
    /// A run from the spawn, under the newest rules.
    pub fn new(level: Arc<Level>) -> Self {
        let (mut initial_scene, links) = Scene::new(&level);
        let sensors = SensorIndex::new(&mut initial_scene.world);
        let carriers = Carriers::new(&mut initial_scene.world);
        let surfaces = Surfaces::new(&level.ground, &initial_scene.world);
        let setup = Setup {
            level,
            initial_scene,
            links,
            carriers,
            sensors,
            surfaces,
        };
        Self::start(Arc::new(setup), None, Rules::NEWEST)
    }

    /// A fresh run of the same level: from the spawn, or as if brought back to a checkpoint.
    pub fn restarted(&self, checkpoint: Option<u32>) -> Self {
        Self::start(self.setup.clone(), checkpoint, self.rules)
    }

    /// For a run that has yet to take its first step.
    pub fn under_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    fn start(setup: Arc<Setup>, checkpoint: Option<u32>, rules: Rules) -> Self {
        let progress = Progress {
            checkpoint,
            checkpoints_reached: Vec::from_iter(checkpoint),
            ..Progress::default()
        };
        let (scene, hero) = setup.fresh_scene(&progress);
        Self {
            rules,
            setup,
            scene,
            hero,
            progress,
            tick: 0,
            is_retry_held: false,
            events: Events::new(),
        }
    }

    /// One tick. This is the whole order of the systems.
    pub fn step(&mut self, input: Input) {
        self.events.clear();
        self.tick += 1;
        let Self {
            setup,
            scene,
            hero,
            progress,
            events,
            ..
        } = self;
        let has = scene.contents;
        let Scene {
            world, physics, nearby, ..
        } = scene;
        let hero = *hero;
        let rules = self.rules;
        let surfaces = &setup.surfaces;
        let map_bottom = setup.level.bounds.max.y;

        // What the map moves.
        transform::remember_previous(world);
        path::follow(world, events);
        spin::turn(world);
        attach::carry(world, &setup.carriers.all);
        motion::drive_bodies(world, physics, rules);
        if has.joints {
            hinge::drive_motors(world, physics);
        }

        // Forces and intentions.
        let mut prey = None;
        if has.creatures {
            prey = creature::prey(world, hero);
            crawler::walk(world, physics, surfaces, prey, events);
            drone::fly(world, physics, prey, events);
        }
        if has.currents {
            current::blow(world, physics, nearby);
        }
        if has.black_holes {
            black_hole::pull(world, physics, nearby);
        }
        let wheel = hero::control(world, physics, hero, input, input.harmless, rules, events);

        // The physics. What rides on a loose thing is then carried again.
        physics.step(&ContactHooks { surfaces, wheel });
        body::read_poses(world, physics, nearby);
        if has.joints {
            hinge::read_poses(world, physics);
        }
        attach::carry(world, &setup.carriers.loose);
        if has.portals {
            portal::follow_exits(world);
        }
        let slam = hero::feel_ground(world, physics, nearby, surfaces, hero, rules, events);

        // Creatures, and the toys, which is the word for what the hero borrows speed from.
        if has.creatures {
            creature::meet_hero(world, physics, nearby, hero, slam, events);
            drone::pop_if_slammed(world, events);
        }
        let mut firings = Vec::new();
        if has.cannons {
            firings = cannon::charge(world, slam, events);
        }
        seesaw::throw(world, physics, hero, slam, rules, events);
        let mut blasts = Vec::new();
        if has.bombs {
            bomb::burn_fuses(world, events);
            blasts = bomb::detonate(world, physics, slam);
        }
        if has.joints {
            joint::move_regrow_positions(world, physics);
        }
        regrow::grow_back(world, physics, hero, events);
        for blast in &blasts {
            blast::explode(world, physics, blast, events);
            bomb::light_fuses(world, blast, events);
            cracked::crumble(world, blast, events);
        }
        if has.creatures {
            crawler::flip(world, physics, &blasts, prey, events);
        }
        if has.hearts {
            for heart in heart::find_hit(world, physics, slam, &blasts) {
                heart::strike(world, physics, heart, hero, progress, events);
            }
        }
        if has.cannons {
            spark::burst(world, physics, hero, events);
        }
        cargo::check_speeds(world, physics, events);
        cargo::kill_fallen(world, map_bottom);
        if has.black_holes {
            black_hole::swallow(world, nearby, rules);
        }
        if has.portals && portal::teleport(world, physics, nearby, rules, events) {
            hero::read_pose(world, physics, nearby, hero);
        }
        if rules.has_momentum() {
            hero::chain::update(world, physics, hero, events);
        }

        // What the hero touches. Reaching the goal comes before spikes, so a tie is a win.
        if has.cycles {
            cycle::cut(world, hero);
        }
        if let Some(touch) = sensor::find_near(world, &setup.sensors, hero) {
            checkpoint::reach(world, &touch, progress, rules, events);
            shard::collect(world, &touch, progress, events);
            trigger::fire(world, &touch);
            goal::reach(world, physics, &touch, progress, self.tick, events);
            hazard::hurt(world, &touch);
        }

        // What only watches the hero.
        if has.eyes_or_friends {
            if let RunPhase::Won { goal, .. } = progress.phase {
                friend::rescue_all(world, goal, events);
                friend::follow(world, goal);
            } else if let Some(hero_center) = creature::prey(world, hero) {
                eye::wake(world, hero_center, events);
                friend::rescue(world, hero_center, events);
                friend::follow(world, hero_center);
            }
        }

        // Wiring.
        if has.wiring {
            let mut changes = switch::press(world, nearby, rules, events);
            changes.extend(relay::read(world, self.tick));
            signal::send(world, &changes);
            door::open_and_close(world, physics, nearby, rules, events);
        }

        // Endings and beginnings.
        if input.retry && !self.is_retry_held {
            hero::retry(world, hero);
        }
        self.is_retry_held = input.retry;
        hero::fall_or_be_crushed(world, physics, hero, map_bottom);
        goal::draw_winner_in(world, physics, nearby, hero, progress, self.tick);
        death::remove_the_dying(scene, progress, self.tick, events);
        death::remove_orphans(scene, &setup.carriers.all, events);
        for firing in &firings {
            shot::fire(scene, firing, hero, &setup.level, &setup.links, events);
        }
        self.respawn_when_due();
    }

    fn respawn_when_due(&mut self) {
        let RunPhase::Dead { since_tick } = self.progress.phase else {
            return;
        };
        if self.tick - since_tick < RESPAWN_TICKS {
            return;
        }
        self.progress.hits.truncate(self.progress.hits_kept);
        let (scene, hero) = self.setup.fresh_scene(&self.progress);
        self.scene = scene;
        self.hero = hero;
        self.progress.phase = RunPhase::Playing;
        self.events.push(Event::Respawn { at: self.hero().foot });
    }

    /// Moves the hero, for someone who is making the level. Returns false, and does nothing, where it would not fit.
    pub fn put_hero(&mut self, foot: Vec2) -> bool {
        let level = &self.setup.level;
        let is_open = |height: f32| !level.ground.contains(foot - Vec2::Y * height);
        let is_in_map = (level.bounds.min.x..level.bounds.max.x).contains(&foot.x) && foot.y.is_finite();
        let is_playing = matches!(self.progress.phase, RunPhase::Playing);
        let fits = is_playing && is_in_map && is_open(WHEEL_RADIUS) && is_open(HERO_HEIGHT - WHEEL_RADIUS);
        if fits {
            let Scene {
                world, physics, nearby, ..
            } = &mut self.scene;
            hero::put_down(world, physics, nearby, self.hero, foot);
        }
        fits
    }

    /// Puts the hero's centre anywhere at all, and sets it moving: for trying what a map does with it there.
    pub fn throw_hero(&mut self, center: Vec2, velocity: Vec2) {
        let Scene {
            world, physics, nearby, ..
        } = &mut self.scene;
        hero::put_down(world, physics, nearby, self.hero, center + Vec2::Y * HERO_HEIGHT / 2.0);
        super::launch::launch(world, physics, self.hero, velocity);
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.setup.level
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Everything in play, for reading. See [`components`](super::components).
    pub fn world(&self) -> &World {
        &self.scene.world
    }

    /// The entity that was made from an object of the map, if it has not been despawned.
    pub fn entity_of(&self, id: u32) -> Option<Entity> {
        self.setup
            .links
            .entities
            .get(&id)
            .copied()
            .filter(|&entity| self.scene.world.contains(entity))
    }

    /// How many ticks have been stepped.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The same, in seconds.
    pub fn seconds(&self) -> f32 {
        self.tick as f32 * TICK
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn deaths(&self) -> u32 {
        self.progress.deaths
    }

    /// The ids of the shards collected.
    pub fn shards(&self) -> &[u32] {
        &self.progress.shards
    }

    /// The id of the checkpoint that the hero would come back to.
    pub fn checkpoint(&self) -> Option<u32> {
        self.progress.checkpoint
    }

    /// The ids of the checkpoints reached so far, in order.
    pub fn checkpoints_reached(&self) -> &[u32] {
        &self.progress.checkpoints_reached
    }

    /// The tick on which the goal was reached.
    pub fn won_at(&self) -> Option<u32> {
        match self.progress.phase {
            RunPhase::Won { tick, .. } => Some(tick),
            RunPhase::Playing | RunPhase::Dead { .. } => None,
        }
    }

    /// The id of the goal that was reached.
    pub fn goal_reached(&self) -> Option<u32> {
        match self.progress.phase {
            RunPhase::Won { goal_id, .. } => Some(goal_id),
            RunPhase::Playing | RunPhase::Dead { .. } => None,
        }
    }

    /// The id of a heart for each hit that it has taken.
    pub fn hits(&self) -> &[u32] {
        &self.progress.hits
    }

    pub fn hero(&self) -> HeroState {
        let is_alive = !matches!(self.progress.phase, RunPhase::Dead { .. });
        hero::state(&self.scene.world, &self.scene.physics, self.hero, is_alive)
    }

    /// How many bodies and colliders there are.
    pub fn physics_counts(&self) -> (usize, usize) {
        (self.scene.physics.bodies.len(), self.scene.physics.colliders.len())
    }

    /// Steps rapier alone, with none of the rules: the baseline that benchmarks hold a tick against.
    pub fn step_physics_only(&mut self) {
        let wheel = hero::wheel_state(&mut self.scene.world, &self.scene.physics, self.hero, self.rules);
        self.scene.physics.step(&ContactHooks {
            surfaces: &self.setup.surfaces,
            wheel,
        });
    }

    /// Covers where everything is, how it moves, and what has happened to it.
    pub fn hash(&self) -> String {
        hash::of(&self.scene.world, &self.scene.physics, &self.progress, self.tick)
    }
}

impl Setup {
    /// The level as it starts, less the shards taken and the hits that are kept, with the hero at the last checkpoint.
    fn fresh_scene(&self, progress: &Progress) -> (Scene, Entity) {
        let mut scene = self.initial_scene.clone();
        for shard in progress.shards.iter().filter_map(|id| self.links.entities.get(id)) {
            scene.despawn(*shard);
        }
        for heart in progress.hits.iter().filter_map(|id| self.links.entities.get(id)) {
            heart::take_hit(&mut scene.world, *heart);
        }
        let checkpoint = progress.checkpoint.and_then(|id| self.level.thing(id));
        let foot = match checkpoint {
            Some(checkpoint) => checkpoint.place.bottom_center(),
            None => self.level.spawn().unwrap_or(self.level.bounds.center()),
        };
        let hero = hero::spawn(&mut scene.world, &mut scene.physics, &mut scene.nearby, foot);
        (scene, hero)
    }
}
