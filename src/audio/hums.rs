//! The sounds that loop for ever and follow the hero: its motor, the drone of a black hole, and a current's rush.

use kira::Decibels;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;

use super::currents::Rush;
use super::glide::{Glide, decibels};
use super::loader::Loader;
use crate::files::Files;
use crate::sim::{HeroState, TOP_SPEED};

/// The motor is quieter with no ground to push against.
const MOTOR_GAIN_IN_AIR: f32 = 0.45;
/// Playback rates: at rest, what the top speed adds to that, and the highest.
const MOTOR_PITCH_AT_REST: f32 = 0.6;
const MOTOR_PITCH_RISE: f32 = 0.55;
const MOTOR_MAX_PITCH: f32 = 2.0;

pub struct Hums {
    motor: Hum,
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
            drone: Hum::new("hole"),
            rush: Hum::new("current"),
        }
    }

    /// Starts, in silence, each hum that is not playing yet.
    pub fn start(&mut self, track: &mut TrackHandle, files: &dyn Files, now: f64) {
        self.motor.start(track, files, now);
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
        self.motor.set_pitch(pitch.min(MOTOR_MAX_PITCH));
        self.drone.set_gain(hero.depth_in_hole);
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
