//! Single sounds, each louder or softer and to the left or right by where it happens.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use kira::sound::static_sound::StaticSoundData;
use kira::track::TrackHandle;

use super::glide::decibels;
use super::loader::Loader;
use super::sounds::Cue;
use crate::files::Files;

/// The same sound is not started twice within this many seconds, so that twenty blasts at once make one sound.
const MIN_REPEAT_SECONDS: f64 = 0.05;
/// Tiles from the listener at which a sound starts to fade, and at which it is gone.
const FADE_START_DISTANCE: f32 = 12.0;
const FADE_END_DISTANCE: f32 = 34.0;
/// Tiles to one side at which a sound would be in one ear only.
const FULL_PAN_DISTANCE: f32 = 20.0;
/// Less than 1, so that some of every sound reaches the far ear.
const MAX_PAN: f32 = 0.8;

pub struct Effects {
    files: Rc<dyn Files>,
    /// By name. Each is decoded when it is first played.
    sounds: BTreeMap<&'static str, Effect>,
    rng: fastrand::Rng,
}

struct Effect {
    /// They are played in turn, so none is heard twice running.
    takes: Vec<Take>,
    times_played: usize,
    last_started: f64,
}

struct Take {
    loader: Loader,
    decoded: Option<StaticSoundData>,
}

impl Effect {
    fn new(cue: Cue) -> Self {
        let take = |name: &String| Take {
            loader: Loader::sound(name),
            decoded: None,
        };
        Self {
            takes: cue.take_names().iter().map(take).collect(),
            times_played: 0,
            last_started: f64::NEG_INFINITY,
        }
    }
}

impl Effects {
    pub fn new(files: Rc<dyn Files>) -> Self {
        Self {
            files,
            sounds: BTreeMap::new(),
            rng: fastrand::Rng::with_seed(1),
        }
    }

    /// `offset` is from the listener to the sound, in tiles.
    pub fn play(&mut self, track: &mut TrackHandle, cue: Cue, offset: Vec2, now: f64) {
        let nearness = (FADE_END_DISTANCE - offset.length()) / (FADE_END_DISTANCE - FADE_START_DISTANCE);
        if nearness <= 0.0 {
            return;
        }
        let effect = self.sounds.entry(cue.name).or_insert_with(|| Effect::new(cue));
        let turn = effect.times_played % effect.takes.len();
        let take = &mut effect.takes[turn];
        if take.decoded.is_none() {
            take.decoded = take.loader.decode(&*self.files, now);
        }
        let Some(sound) = &take.decoded else { return };
        if now - effect.last_started < MIN_REPEAT_SECONDS {
            return;
        }
        effect.last_started = now;
        effect.times_played += 1;

        let gain = cue.gain * nearness.min(1.0);
        let pan = (offset.x / FULL_PAN_DISTANCE).clamp(-MAX_PAN, MAX_PAN);
        let detune = cue.pitch_spread * (2.0 * self.rng.f32() - 1.0);
        let pitch = cue.pitch * (1.0 + detune);
        let sound = sound
            .volume(decibels(gain))
            .panning(pan)
            .playback_rate(f64::from(pitch))
            .start_time(cue.delay);
        // This fails only when every voice is busy, and then one more sound would not be missed.
        track.play(sound).ok();
    }
}
