//! Which event starts which bursts and distortions. This is a table: each arm is the tuning of one event's effects.
//! Radii are in tiles and follow the centre. The last argument of a distortion is its strength.

use glam::{Vec2, vec2};

use super::active::ActiveEffects;
use super::{dust, wreckage};
use crate::draw::Color;
use crate::fx::presets::{
    BLAST, CONFETTI, DEATH, GATHER, LANDING, MUZZLE, PING, PUFF, RUBBLE, SHARD, SPARKS, STOMP, SUPERNOVA, TWINKLE,
};
use crate::fx::{DistortionKind, Emitter};
use crate::level::Level;
use crate::sim::{Cause, Event, HERO_HEIGHT};
use crate::view::chain::{chain_color, chain_strength};
use crate::view::motion::smoothstep;
use crate::view::palette::Palette;
use crate::view::things::checkpoint::LAMP;

/// Tiles a second. A landing's dust and a knock's sparks grow from the gentle speed to the hard one.
const GENTLE_SPEED: f32 = 4.0;
const HARD_LANDING: f32 = 32.0;
const HARD_KNOCK: f32 = 25.0;
/// The reach, in tiles, that the blast's preset is drawn for, and the least and the most that it is scaled to.
const BLAST_PRESET_REACH: f32 = 4.0;
const SMALLEST_BLAST: f32 = 1.0;
const LARGEST_BLAST: f32 = 12.0;
/// Cargo's portal effects are this size, beside the hero's.
const CARGO_PORTAL_SIZE: f32 = 0.6;
/// A fall ends out of sight, so its burst starts this many tiles above the bottom of the map.
const FALL_BURST_HEIGHT: f32 = 0.3;
const RUBBLE_COLOR: Color = Color::hex(0xb87850);

pub fn start_effects(effects: &mut ActiveEffects, event: Event, level: &Level, palette: &Palette) {
    let at = event.at();
    let here = Emitter::at(at);
    let dust = dust::color(palette);
    match event {
        Event::Jump { .. } => effects.burst(&LANDING, here.scaled(0.55).tinted(dust)),
        Event::Land { speed, .. } => {
            let hardness = smoothstep(GENTLE_SPEED, HARD_LANDING, speed);
            effects.burst(&LANDING, here.scaled(0.35 + 0.7 * hardness).tinted(dust));
        }
        Event::Slam { .. } => {
            let top_of_head = Emitter::at(at - Vec2::Y * HERO_HEIGHT);
            effects.burst(&LANDING, top_of_head.scaled(0.7).tinted(Color::MINT));
        }
        Event::Impact { normal, .. } => {
            effects.burst(&LANDING, here.toward(normal).scaled(1.4).tinted(dust.faded(0.8)));
            effects.burst(&SPARKS, here.toward(normal));
            let dent = DistortionKind::Elastic {
                radius: 4.5,
                push: normal * -0.16,
                bulge: 0.04,
            };
            effects.distortion(dent, at, 1.0);
        }
        Event::Rebound { .. } => {
            effects.burst(&LANDING, here.scaled(1.1).tinted(Color::MINT));
            effects.burst(&SPARKS, here.scaled(1.2).tinted(Color::MINT));
            effects.shock_wave(at, 3.5, 0.55);
        }
        Event::Chain { links, .. } => {
            let strength = chain_strength(links);
            effects.burst(
                &TWINKLE,
                here.scaled(0.6 + 0.7 * strength).tinted(chain_color(strength)),
            );
        }
        Event::ChainLost { links, .. } => {
            // The ribbon's light falls off the hero in pieces.
            let strength = chain_strength(links);
            effects.burst(
                &RUBBLE,
                here.scaled(0.45 + 0.35 * strength).tinted(chain_color(strength)),
            );
            effects.bulge(at, 3.0, -0.07);
        }
        Event::SeesawThrow { .. } => {
            effects.burst(&TWINKLE, here.scaled(0.8).tinted(Color::AMBER));
            effects.burst(&SPARKS, here.scaled(1.4));
            effects.shock_wave(at, 4.5, 0.7);
        }
        Event::Knock { speed, .. } => {
            let hardness = smoothstep(GENTLE_SPEED, HARD_KNOCK, speed);
            effects.burst(&SPARKS, here.scaled(0.3 + 0.6 * hardness));
        }
        Event::FuseLit { .. } | Event::Door { .. } => effects.burst(&SPARKS, here),
        Event::Explosion { radius, .. } => {
            let size = radius.clamp(SMALLEST_BLAST, LARGEST_BLAST);
            effects.burst(&BLAST, here.scaled(size / BLAST_PRESET_REACH));
            effects.shock_wave(at, 2.6 * size, 1.0);
            effects.bulge(at, 1.8 * size, 0.17);
        }
        Event::Regrow { .. } => effects.burst(&TWINKLE, here.scaled(0.5).tinted(Color::AMBER)),
        Event::Crumble { id, .. } => {
            if let Some(place) = level.place_of(id) {
                wreckage::fill_with_rubble(effects, place, RUBBLE_COLOR);
            }
        }
        Event::Swallow { into, .. } => {
            effects.burst(&SPARKS, here.toward(at - into));
            effects.bulge(into, 4.0, -0.14);
        }
        Event::Portal { id, from, to } => {
            let size = if id.is_some() { CARGO_PORTAL_SIZE } else { 1.0 };
            effects.burst(&GATHER, Emitter::at(from).scaled(size).tinted(Color::AMBER));
            effects.burst(&TWINKLE, Emitter::at(to).scaled(size).tinted(Color::AMBER));
            let warp = DistortionKind::Warp {
                radius: 3.2 * size,
                seconds: 0.4,
            };
            effects.distortion(warp, from, 0.3);
            effects.distortion(warp, to, 0.3);
        }
        Event::Switch { on: true, .. } => effects.burst(&TWINKLE, here.scaled(0.7).tinted(Color::AMBER)),
        Event::Switch { on: false, .. } => effects.burst(&TWINKLE, here.scaled(0.3).tinted(Color::AMBER)),
        Event::PathStarted { .. } => effects.burst(&TWINKLE, here.scaled(0.8)),
        Event::Notice { .. } => effects.burst(&PING, here.tinted(Color::MAGENTA)),
        Event::Stomp { is_slam: false, .. } => effects.burst(&STOMP, here.scaled(0.8).tinted(Color::AMBER)),
        Event::Stomp { is_slam: true, .. } => {
            effects.burst(&STOMP, here.scaled(1.3).tinted(Color::AMBER));
            effects.burst(&SPARKS, here.scaled(1.4));
            effects.shock_wave(at, 5.0, 0.8);
        }
        Event::Flip { is_over: true, .. } => effects.burst(&PUFF, here.tinted(dust.faded(0.7))),
        Event::Flip { is_over: false, .. } => effects.burst(&PING, here.scaled(1.3).tinted(Color::MAGENTA)),
        Event::Charge { .. } => effects.burst(&PING, here.tinted(Color::AMBER.faded(0.7))),
        Event::Fire { direction, .. } => {
            effects.burst(&MUZZLE, here.toward(direction));
            effects.shock_wave(at, 2.6, 0.4);
        }
        Event::Pop { place, was_deadly } => wreckage::pop(effects, place, was_deadly),
        Event::HeartHit { hits_left, .. } => {
            wreckage::hit_heart(effects, at);
            if hits_left == 0 {
                wreckage::destroy_heart(effects, at);
            }
        }
        Event::Roar { .. } => {
            effects.burst(&PING, here.scaled(4.0).tinted(Color::MAGENTA));
            effects.shock_wave(at, 18.0, 1.0);
        }
        Event::Rescue { .. } => {
            effects.burst(&TWINKLE, here.scaled(1.6).tinted(Color::MINT));
            effects.burst(&CONFETTI, here.scaled(0.6));
            effects.shock_wave(at, 6.0, 0.6);
        }
        Event::Shard { .. } => {
            effects.burst(&SHARD, here);
            effects.shock_wave(at, 4.0, 0.6);
        }
        Event::Checkpoint { .. } => effects.burst(&TWINKLE, Emitter::at(at + LAMP).tinted(Color::MINT)),
        Event::Death {
            cause: Cause::BlackHoleCore { center },
            ..
        } => {
            effects.burst(&SPARKS, here.toward(at - center).scaled(1.5).tinted(Color::MINT));
            let warp = DistortionKind::Warp {
                radius: 6.0,
                seconds: 0.6,
            };
            effects.distortion(warp, center, 0.2);
        }
        Event::Death { .. } => {
            let lowest = level.bounds.max.y - FALL_BURST_HEIGHT;
            effects.burst(&DEATH, Emitter::at(vec2(at.x, at.y.min(lowest))));
            effects.shock_wave(at, 7.0, 1.0);
        }
        Event::Respawn { .. } => {
            let center = at - Vec2::Y * HERO_HEIGHT / 2.0;
            effects.burst(&GATHER, Emitter::at(center).scaled(0.8).tinted(Color::MINT));
            let warp = DistortionKind::Warp {
                radius: 3.0,
                seconds: 0.3,
            };
            effects.distortion(warp, center, 0.15);
        }
        Event::Goal { .. } => {
            effects.burst(&SUPERNOVA, here);
            effects.burst(&CONFETTI, here.toward(vec2(-0.4, -1.0)));
            effects.burst(&CONFETTI, here.toward(vec2(0.4, -1.0)));
            effects.shock_wave(at, 14.0, 0.8);
        }
    }
}
