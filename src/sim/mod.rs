//! The rules: a hecs world and a rapier world, stepped at 120 Hz. [`Input`] goes in and [`Event`]s come out.
//!
//! The same level and inputs give the same bits on every platform, and a clone carries on to the same bits as its
//! original. So nothing here may read a clock, walk a hash map, or call the platform's trigonometry.

mod areas;
mod black_hole;
mod bomb;
mod contacts;
mod cracked;
mod crates;
mod cycle;
mod event;
mod hero;
mod input;
mod life;
mod lineup;
mod loose;
mod mover;
mod physics;
mod platform;
mod portal;
pub mod replay;
mod scene;
mod seesaw;
mod signal;
mod switch;
mod terrain;

use std::hash::Hasher;
use std::sync::Arc;

use glam::Vec2;

pub use cycle::RIBBON_HEIGHT;
pub use event::{Cause, Event};
pub use hero::{HERO_HEIGHT, HeroState, TOP_SPEED, WHEEL_RADIUS};
pub use input::{Input, Inputs};
pub use scene::ThingState;

use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use areas::Areas;
use hero::Hero;
use life::Life;
use scene::{Scene, Spawner};

pub const TICKS_PER_SECOND: u32 = 120;
/// Seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Tiles a second squared.
pub const GRAVITY: f32 = 60.0;

/// What never changes during a run. Clones share it.
struct Stage {
    level: Arc<Level>,
    areas: Areas,
    /// Everything but the hero, as it is at the start and after each death.
    opening: Scene,
}

#[derive(Clone)]
pub struct Sim {
    /// An assist: spikes, ribbons and cores do not kill.
    pub harmless: bool,
    stage: Arc<Stage>,
    scene: Scene,
    hero: Hero,
    life: Life,
    tick: u32,
    deaths: u32,
    checkpoint: Option<u32>,
    /// Ids, in the order collected.
    shards: Vec<u32>,
    events: Vec<Event>,
}

impl Sim {
    pub fn new(level: Arc<Level>) -> Self {
        let opening = Scene::new(&level, spawn);
        Self::starting(
            Arc::new(Stage {
                areas: Areas::new(&level),
                level,
                opening,
            }),
            None,
        )
    }

    /// A fresh run of the same level: from the spawn, or as if brought back to a checkpoint.
    pub fn restarted(&self, checkpoint: Option<u32>) -> Self {
        Self::starting(self.stage.clone(), checkpoint)
    }

    fn starting(stage: Arc<Stage>, checkpoint: Option<u32>) -> Self {
        let (scene, hero) = life::fresh_scene(&stage, checkpoint);
        let (harmless, tick, deaths, shards, events) = Default::default();
        Self {
            harmless,
            stage,
            scene,
            hero,
            life: Life::Alive,
            tick,
            deaths,
            checkpoint,
            shards,
            events,
        }
    }

    /// One tick. This is the whole order of the systems.
    pub fn step(&mut self, input: Input) {
        self.events.clear();
        self.tick += 1;

        mover::advance(self);
        platform::drive(self);
        black_hole::pull(self);
        hero::control(self, input);

        self.scene
            .physics
            .step(&contacts::Rules::new(&self.stage.level, &self.hero));
        self.scene.read_poses();

        hero::feel_ground(self);
        seesaw::throw(self);
        bomb::detonate(self);
        cracked::crumble(self);
        loose::settle(self);
        black_hole::swallow(self);
        portal::carry(self);
        cycle::cut(self);
        areas::touch(self);
        signal::fade(self);
        switch::press(self);
        switch::work_doors(self);
        life::update(self);
    }

    /// Moves the hero, for someone who is making the level. Returns false, and does nothing, where it would not fit.
    pub fn put_hero(&mut self, foot: Vec2) -> bool {
        let level = &self.stage.level;
        let is_open = |height: f32| !level.ground.contains(foot - Vec2::Y * height);
        let is_inside = (level.bounds.min.x..level.bounds.max.x).contains(&foot.x) && foot.y.is_finite();
        let fits =
            is_inside && self.life.is_alive() && [WHEEL_RADIUS, HERO_HEIGHT - WHEEL_RADIUS].into_iter().all(is_open);
        if fits {
            let way = foot - self.hero.foot(&self.scene.physics);
            self.hero.shift(&mut self.scene.physics, way);
            self.hero.launch(&mut self.scene.physics, Vec2::ZERO);
        }
        fits
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.stage.level
    }

    /// How many ticks have been stepped.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn deaths(&self) -> u32 {
        self.deaths
    }

    /// The ids of the shards collected.
    pub fn shards(&self) -> &[u32] {
        &self.shards
    }

    /// The id of the last checkpoint touched.
    pub fn checkpoint(&self) -> Option<u32> {
        self.checkpoint
    }

    /// The tick on which the goal was reached.
    pub fn won_at(&self) -> Option<u32> {
        if let Life::Won { tick, .. } = self.life {
            Some(tick)
        } else {
            None
        }
    }

    pub fn hero(&self) -> HeroState {
        self.hero
            .state(&self.scene.physics, !matches!(self.life, Life::Dead { .. }))
    }

    /// Visits everything that has a state, always in the same order. The rest of [`Level::things`] never changes.
    pub fn things(&self, mut visit: impl FnMut(&ThingState)) {
        self.scene.world.query::<&ThingState>().iter().for_each(&mut visit);
    }

    /// Visits a cycle's deadly ribbon from its head to its tail: each point, with its age from 0 to 1.
    pub fn trail(&self, cycle: &ThingState, visit: impl FnMut(Vec2, f32)) {
        cycle::trail(self, cycle, visit);
    }

    /// How many bodies and colliders there are.
    pub fn physics_counts(&self) -> (usize, usize) {
        (self.scene.physics.bodies.len(), self.scene.physics.colliders.len())
    }

    /// Steps rapier alone, with none of the rules: the baseline that benchmarks hold a tick against.
    pub fn step_physics_only(&mut self) {
        self.scene
            .physics
            .step(&contacts::Rules::new(&self.stage.level, &self.hero));
    }

    /// Covers where everything is, how it moves, and what has happened to it.
    pub fn hash(&self) -> String {
        let mut hasher = fnv::FnvHasher::default();
        let mut feed = |words: &[u32]| words.iter().for_each(|word| hasher.write(&word.to_le_bytes()));
        feed(&[
            self.tick,
            self.deaths,
            self.checkpoint.unwrap_or(0),
            self.won_at().unwrap_or(0),
        ]);
        feed(&self.shards);
        for (_, body) in self.scene.physics.bodies.iter() {
            let (at, turn, velocity) = (body.translation(), body.rotation(), body.linvel());
            feed(&[at.x, at.y, turn.re, turn.im, velocity.x, velocity.y, body.angvel()].map(f32::to_bits));
        }
        self.things(|it| {
            feed(&[it.center.x, it.center.y, it.progress].map(f32::to_bits));
            feed(&[it.present.into(), it.active.into()]);
        });
        format!("{:016x}", hasher.finish())
    }
}

/// Gives a thing its entity. Ground is in `terrain`, and what only waits to be touched is in `areas`.
fn spawn(spawner: Spawner, thing: &Thing) {
    match &thing.kind {
        Kind::Crate(tuning) => crates::spawn(spawner, tuning),
        Kind::Seesaw(tuning) => seesaw::spawn(spawner, tuning),
        Kind::Bomb(tuning) => bomb::spawn(spawner, tuning),
        Kind::Cracked(_) => cracked::spawn(spawner),
        Kind::BlackHole(tuning) => black_hole::spawn(spawner, tuning),
        Kind::Platform(tuning) => platform::spawn(spawner, tuning),
        Kind::Switch(tuning) => switch::spawn_switch(spawner, tuning),
        Kind::Door(_) => switch::spawn_door(spawner),
        Kind::Portal(tuning) => portal::spawn(spawner, tuning),
        Kind::Cycle(tuning) => cycle::spawn(spawner, tuning),
        _ => {}
    }
}

/// To the nearest whole tick.
fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
