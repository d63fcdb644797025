//! Which event starts which effect.

use glam::{Vec2, vec2};

use super::{Effects, Jolt};
use crate::draw::Color;
use crate::fx::presets::*;
use crate::fx::{Controller, Emitter};
use crate::geometry::Place;
use crate::sim::{Cause, Event, HERO_HEIGHT, Sim, TOP_SPEED};
use crate::view::motion::ramp;
use crate::view::palette::Palette;
use crate::view::things::checkpoint::LAMP;

/// Ticks from one puff of dust to the next, when rolling and when skidding.
const DUST_TICKS: (u32, u32) = (10, 3);
/// The reach, in tiles, that the blast's preset is drawn for.
const BLAST_REACH: f32 = 4.0;
/// Tiles between the bursts of something that crumbles, and the most of them along a side.
const RUBBLE_SPACING: f32 = 1.5;
const MOST_RUBBLE: f32 = 6.0;

/// Starts what shows at the event's place, and returns what it does to the whole screen.
pub fn answer(fx: &mut Effects, event: Event, sim: &Sim, palette: &Palette) -> Jolt {
    let (at, dust) = (event.at(), dust_color(palette));
    let here = Emitter::at(at);
    let shake = |shake| Jolt {
        shake,
        ..Jolt::default()
    };
    let warp = |radius, seconds| Controller::Warp { radius, seconds };
    match event {
        Event::Jump { .. } => fx.burst(&LANDING, here.scaled(0.55).tinted(dust)),
        Event::Land { speed, .. } => {
            fx.burst(&LANDING, here.scaled(0.35 + 0.7 * ramp(4.0, 32.0, speed)).tinted(dust));
            return shake(0.08 * ramp(24.0, 34.0, speed));
        }
        Event::Slam { .. } => fx.burst(
            &LANDING,
            Emitter::at(at - Vec2::Y * HERO_HEIGHT).scaled(0.7).tinted(Color::MINT),
        ),
        Event::Impact { normal, .. } => {
            fx.burst(&LANDING, here.toward(normal).scaled(1.4).tinted(dust.faded(0.8)));
            fx.burst(&SPARKS, here.toward(normal));
            fx.distort(
                Controller::Elastic {
                    radius: 4.5,
                    push: normal * -0.16,
                    bulge: 0.04,
                },
                at,
                1.0,
            );
            return Jolt {
                shake: 0.14,
                freeze: 0.035,
                ..Jolt::default()
            };
        }
        Event::Spring { .. } => {
            fx.burst(&TWINKLE, here.scaled(0.8).tinted(Color::AMBER));
            fx.burst(&SPARKS, here.scaled(1.4));
            fx.distort(Controller::ShockWave { radius: 4.5 }, at, 0.7);
            return shake(0.1);
        }
        Event::Knock { speed, .. } => fx.burst(&SPARKS, here.scaled(0.3 + 0.6 * ramp(4.0, 25.0, speed))),
        Event::Fuse { .. } => fx.burst(&SPARKS, here),
        Event::Explosion { radius, .. } => {
            let size = radius.clamp(1.0, 12.0);
            fx.burst(&BLAST, here.scaled(size / BLAST_REACH));
            fx.distort(Controller::ShockWave { radius: 2.6 * size }, at, 1.0);
            fx.distort(
                Controller::Elastic {
                    radius: 1.8 * size,
                    push: Vec2::ZERO,
                    bulge: 0.17,
                },
                at,
                1.0,
            );
            return Jolt {
                shake: 0.32,
                flash: Color::AMBER.faded(0.14),
                freeze: 0.06,
            };
        }
        Event::Regrow { .. } => fx.burst(&TWINKLE, here.scaled(0.5).tinted(Color::AMBER)),
        Event::Crumble { id, .. } => sim
            .level()
            .place_of(id)
            .into_iter()
            .for_each(|place| crumble(fx, place)),
        Event::Swallow { into, .. } => {
            fx.burst(&SPARKS, here.toward(at - into));
            fx.distort(
                Controller::Elastic {
                    radius: 4.0,
                    push: Vec2::ZERO,
                    bulge: -0.14,
                },
                into,
                1.0,
            );
        }
        Event::Portal { id, from, to } => {
            let size = if id.is_none() { 1.0 } else { 0.6 };
            fx.burst(&GATHER, Emitter::at(from).scaled(size).tinted(Color::AMBER));
            fx.burst(&TWINKLE, Emitter::at(to).scaled(size).tinted(Color::AMBER));
            [from, to]
                .into_iter()
                .for_each(|end| fx.distort(warp(3.2 * size, 0.4), end, 0.3));
        }
        Event::Switch { on, .. } => fx.burst(&TWINKLE, here.scaled(if on { 0.7 } else { 0.3 }).tinted(Color::AMBER)),
        Event::Door { .. } => {
            fx.burst(&SPARKS, here);
            return shake(0.06);
        }
        Event::Start { .. } => fx.burst(&TWINKLE, here.scaled(0.8)),
        Event::Shard { .. } => {
            fx.burst(&SHARD, here);
            fx.distort(Controller::ShockWave { radius: 4.0 }, at, 0.6);
            return Jolt {
                shake: 0.0,
                flash: Color::GOLD.faded(0.08),
                freeze: 0.03,
            };
        }
        Event::Checkpoint { .. } => fx.burst(&TWINKLE, Emitter::at(at + LAMP).tinted(Color::MINT)),
        Event::Death {
            cause: Cause::Core { center },
            ..
        } => {
            fx.burst(&SPARKS, here.toward(at - center).scaled(1.5).tinted(Color::MINT));
            fx.distort(warp(6.0, 0.6), center, 0.2);
            return Jolt {
                shake: 0.2,
                flash: Color::MAGENTA.faded(0.12),
                freeze: 0.04,
            };
        }
        Event::Death { .. } => {
            // A fall ends out of sight, so its burst comes up from the edge of the map.
            fx.burst(&DEATH, Emitter::at(at.with_y(at.y.min(sim.level().bounds.max.y - 0.3))));
            fx.distort(Controller::ShockWave { radius: 7.0 }, at, 1.0);
            return Jolt {
                shake: 0.3,
                flash: Color::MAGENTA.faded(0.16),
                freeze: 0.07,
            };
        }
        Event::Respawn { .. } => {
            let middle = at - Vec2::Y * HERO_HEIGHT / 2.0;
            fx.burst(&GATHER, Emitter::at(middle).scaled(0.8).tinted(Color::MINT));
            fx.distort(warp(3.0, 0.3), middle, 0.15);
        }
        Event::Goal { .. } => {
            fx.burst(&SUPERNOVA, here);
            [-1.0, 1.0]
                .into_iter()
                .for_each(|side| fx.burst(&CONFETTI, here.toward(vec2(0.4 * side, -1.0))));
            fx.distort(Controller::ShockWave { radius: 14.0 }, at, 0.8);
            return Jolt {
                shake: 0.16,
                flash: Color::MINT.faded(0.16),
                freeze: 0.07,
            };
        }
    }
    Jolt::default()
}

pub fn kick_up_dust(fx: &mut Effects, sim: &Sim, palette: &Palette) {
    let hero = sim.hero();
    let pace = hero.wheel_speed / TOP_SPEED;
    let skidding = hero.steering != 0.0 && pace * hero.steering < 0.6;
    let due = sim
        .tick()
        .is_multiple_of(if skidding { DUST_TICKS.1 } else { DUST_TICKS.0 });
    if hero.alive && hero.grounded && due && pace.abs() > 0.15 {
        let backwards = -if skidding { hero.steering } else { pace.signum() };
        let emitter = Emitter::at(hero.foot - Vec2::Y * 0.08).toward(vec2(backwards, -0.45));
        fx.burst(
            &WHEEL_DUST,
            emitter.scaled(pace.abs().clamp(0.6, 1.2)).tinted(dust_color(palette)),
        );
    }
}

fn dust_color(palette: &Palette) -> Color {
    palette.rim.mix(Color::WHITE, 0.5)
}

fn crumble(fx: &mut Effects, place: Place) {
    let counts = (place.size / RUBBLE_SPACING)
        .ceil()
        .clamp(Vec2::ONE, Vec2::splat(MOST_RUBBLE));
    let scale = ((place.size / counts).max_element() / RUBBLE_SPACING).clamp(1.0, 1.5);
    for index in 0..counts.element_product() as u32 {
        let cell = vec2((index % counts.x as u32) as f32, (index / counts.x as u32) as f32);
        let at = place
            .transform()
            .transform_point2(((cell + 0.5) / counts - 0.5) * place.size);
        fx.burst(&RUBBLE, Emitter::at(at).scaled(scale).tinted(Color::hex(0xb87850)));
    }
}
