//! The sounds that loop for ever and follow the hero: its motor, its wheel on each kind of surface, the wind of its
//! speed, the drone of a black hole, and a current's rush.

use glam::FloatExt;
use kira::Decibels;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;

use super::currents::Rush;
use super::glide::{Glide, decibels};
use super::loader::Loader;
use crate::files::Files;
use crate::sim::{HeroState, Material, TOP_SPEED};

/// The motor is quieter with no ground to push against.
const MOTOR_GAIN_IN_AIR: f32 = 0.45;
/// The highest playback rate of the motor, and of the wheel's noise.
const MAX_PITCH: f32 = 2.0;
/// Playback rates of the motor: at rest, and what the top speed adds to that.
const MOTOR_PITCH_AT_REST: f32 = 0.6;
const MOTOR_PITCH_RISE: f32 = 0.55;
/// Playback rates of the wheel's noise: at rest, and what the top speed adds to that.
const ROLL_PITCH_AT_REST: f32 = 0.75;
const ROLL_PITCH_RISE: f32 = 0.25;
/// The wind starts to be heard, and is at its loudest, at these many tiles a second.
const WIND_START_SPEED: f32 = 12.0;
const WIND_FULL_SPEED: f32 = 30.0;
/// Its playback rates at those speeds.
const WIND_START_PITCH: f32 = 0.8;
const WIND_FULL_PITCH: f32 = 1.35;

pub struct Hums {
    motor: Hum,
    rolls: [(Material, Hum); 4],
    wind: Hum,
    drone: Hum,
    rush: Hum,
}

struct Hum {
    loader: Loader,
    /// `None` until the file has come.
    playing: Option<StaticSoundHandle>,
    gain: Glide,
    pitch: Glide,
}

impl Hums {
    pub fn new() -> Self {
        Self {
            motor: Hum::new("motor"),
            rolls: [
                (Material::Ground, Hum::new("roll_ground")),
                (Material::Wood, Hum::new("roll_wood")),
                (Material::Metal, Hum::new("roll_metal")),
                (Material::Glass, Hum::new("roll_glass")),
            ],
            wind: Hum::new("wind"),
            drone: Hum::new("hole"),
            rush: Hum::new("current"),
        }
    }

    /// Starts, in silence, each hum that is not playing yet.
    pub fn start(&mut self, track: &mut TrackHandle, files: &dyn Files, now: f64) {
        self.motor.start(track, files, now);
        for (_, roll) in &mut self.rolls {
            roll.start(track, files, now);
        }
        self.wind.start(track, files, now);
        self.drone.start(track, files, now);
        self.rush.start(track, files, now);
    }

    pub fn set_rush(&mut self, rush: Option<Rush>) {
        self.rush.set_gain(rush.map_or(0.0, |rush| rush.gain));
        if let Some(rush) = rush {
            self.rush.set_pitch(rush.pitch);
        }
    }

    pub fn follow(&mut self, hero: Option<HeroState>) {
        let hero_in_play = hero.filter(|hero| hero.alive);
        self.follow_rolling(hero_in_play);
        self.follow_wind(hero_in_play.map_or(0.0, |hero| hero.velocity.length()));
        let Some(hero) = hero else {
            self.motor.set_gain(0.0);
            self.motor.set_pitch(MOTOR_PITCH_AT_REST);
            self.drone.set_gain(0.0);
            return;
        };
        let speed_share = hero.wheel_speed.abs() / TOP_SPEED;
        let load = if hero.grounded { 1.0 } else { MOTOR_GAIN_IN_AIR };
        let pitch = MOTOR_PITCH_AT_REST + MOTOR_PITCH_RISE * speed_share;
        self.motor.set_gain(speed_share.min(1.0) * load);
        self.motor.set_pitch(pitch.min(MAX_PITCH));
        self.drone.set_gain(hero.depth_in_hole);
    }

    /// Only the surface that the wheel is on is heard.
    fn follow_rolling(&mut self, hero: Option<HeroState>) {
        let speed_share = hero.map_or(0.0, |hero| hero.wheel_speed.abs() / TOP_SPEED);
        let underfoot = hero.and_then(|hero| hero.material);
        let pitch = ROLL_PITCH_AT_REST + ROLL_PITCH_RISE * speed_share;
        for (material, roll) in &mut self.rolls {
            let is_underfoot = underfoot == Some(*material);
            roll.set_gain(if is_underfoot { speed_share.min(1.0) } else { 0.0 });
            roll.set_pitch(pitch.min(MAX_PITCH));
        }
    }

    fn follow_wind(&mut self, speed: f32) {
        let force = f32::inverse_lerp(WIND_START_SPEED, WIND_FULL_SPEED, speed).clamp(0.0, 1.0);
        self.wind.set_gain(force);
        self.wind.set_pitch(WIND_START_PITCH.lerp(WIND_FULL_PITCH, force));
    }
}

impl Hum {
    fn new(name: &str) -> Self {
        Self {
            loader: Loader::sound(name),
            playing: None,
            gain: Glide::default(),
            pitch: Glide::default(),
        }
    }

    fn start(&mut self, track: &mut TrackHandle, files: &dyn Files, now: f64) {
        if self.playing.is_some() {
            return;
        }
        let Some(sound) = self.loader.decode(files, now) else {
            return;
        };
        let silent_loop = sound.loop_region(..).volume(Decibels::SILENCE);
        self.playing = track.play(silent_loop).ok();
    }

    fn set_gain(&mut self, gain: f32) {
        let Some(sound) = &mut self.playing else { return };
        if let Some(tween) = self.gain.towards(gain) {
            sound.set_volume(decibels(gain), tween);
        }
    }

    fn set_pitch(&mut self, pitch: f32) {
        let Some(sound) = &mut self.playing else { return };
        if let Some(tween) = self.pitch.towards(pitch) {
            sound.set_playback_rate(f64::from(pitch), tween);
        }
    }
}
