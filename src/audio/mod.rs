//! Sound, through kira: which event makes which sound, the hums that follow the hero, and the music.

mod music;
mod sounds;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::rc::Rc;
use std::time::Duration;

use glam::Vec2;
use kira::backend::{Backend, DefaultBackend};
use kira::effect::compressor::CompressorBuilder;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

pub use sounds::Cue;

use crate::files::{FileError, Files};
use crate::level::vocabulary::Music;
use crate::sim::{Event, HeroState, TOP_SPEED};
use music::Playing;

/// The music sits this far under the effects.
const MUSIC_GAIN: f32 = 0.55;
/// Hertz. The upper one is below half of any sample rate in use.
const MUFFLED_CUTOFF: f32 = 420.0;
const OPEN_CUTOFF: f32 = 15_000.0;
/// The same sound is not started twice within this many seconds: twenty blasts at once are one big one.
const LEAST_GAP: f32 = 0.05;
/// Tiles from the middle of the view at which a sound is fully to one side, starts to fade, and is gone.
const PAN_DISTANCE: f32 = 20.0;
const FADE_DISTANCES: (f32, f32) = (12.0, 34.0);
const GLIDE: Duration = Duration::from_millis(70);

/// What should be heard from now on, apart from single sounds.
#[derive(Clone, Copy)]
pub struct Mood {
    pub music: Music,
    pub music_volume: f32,
    pub effects_volume: f32,
    pub muffled: bool,
    /// The hero, while it is being played.
    pub hero: Option<HeroState>,
}

pub struct Audio<B: Backend = DefaultBackend> {
    /// Dropping it would close the device.
    _manager: AudioManager<B>,
    files: Rc<dyn Files>,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    muffle: FilterHandle,
    playing: Option<Playing>,
    piece: Option<Music>,
    motor: Option<StaticSoundHandle>,
    drone: Option<StaticSoundHandle>,
    /// Each sound that has been decoded, with the time at which it last began.
    decoded: BTreeMap<&'static str, (StaticSoundData, f32)>,
    rng: fastrand::Rng,
    seconds: f32,
}

impl<B: Backend<Settings: Default>> Audio<B> {
    /// `None` where there is no sound device.
    pub fn open(files: Rc<dyn Files>) -> Option<Self> {
        let limiter = CompressorBuilder::new()
            .threshold(-8.0)
            .ratio(20.0)
            .attack_duration(Duration::from_micros(200));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let mut manager = AudioManager::new(AudioManagerSettings {
            main_track_builder,
            ..Default::default()
        })
        .ok()?;
        let mut music_track = TrackBuilder::new().volume(Decibels::SILENCE);
        let muffle = music_track.add_effect(FilterBuilder::new().cutoff(f64::from(OPEN_CUTOFF)));
        let mut audio = Self {
            music_track: manager.add_sub_track(music_track).ok()?,
            effects_track: manager.add_sub_track(TrackBuilder::new()).ok()?,
            _manager: manager,
            files,
            muffle,
            playing: None,
            piece: None,
            motor: None,
            drone: None,
            decoded: BTreeMap::new(),
            rng: fastrand::Rng::with_seed(1),
            seconds: 0.0,
        };
        (audio.motor, audio.drone) = (audio.start_hum("motor"), audio.start_hum("hole"));
        Some(audio)
    }

    /// Call it once a frame.
    pub fn update(&mut self, seconds: f32, mood: Mood) {
        self.seconds += seconds;
        let glide = Tween {
            duration: GLIDE,
            ..Tween::default()
        };
        // Squared, so that equal steps of a slider sound equal.
        self.music_track
            .set_volume(decibels(mood.music_volume.powi(2) * MUSIC_GAIN), glide);
        self.effects_track
            .set_volume(decibels(mood.effects_volume.powi(2)), glide);
        let in_hole = mood.hero.map_or(0.0, |hero| hero.depth_in_hole);
        let muffle = if mood.muffled { 1.0 } else { in_hole * 0.85 };
        self.muffle.set_cutoff(
            f64::from(OPEN_CUTOFF * (MUFFLED_CUTOFF / OPEN_CUTOFF).powf(muffle)),
            glide,
        );
        if let Some((motor, drone)) = self.motor.as_mut().zip(self.drone.as_mut()) {
            let spin = mood.hero.map_or(0.0, |hero| hero.wheel_speed.abs() / TOP_SPEED);
            let load = if mood.hero.is_some_and(|hero| hero.grounded) {
                1.0
            } else {
                0.45
            };
            motor.set_volume(decibels(spin.min(1.0) * load), glide);
            motor.set_playback_rate(f64::from((0.6 + 0.55 * spin).min(2.0)), glide);
            drone.set_volume(decibels(in_hole), glide);
        }
        if self.piece != Some(mood.music) {
            self.change_music(mood.music);
        }
    }

    /// `listener` is the middle of the view.
    pub fn hear(&mut self, events: &[Event], listener: Vec2) {
        for &event in events {
            let Some(cue) = Cue::of(event) else { continue };
            let offset = if cue.placed { event.at() - listener } else { Vec2::ZERO };
            let nearness = (FADE_DISTANCES.1 - offset.length()) / (FADE_DISTANCES.1 - FADE_DISTANCES.0);
            if nearness > 0.0 {
                self.play_panned(
                    Cue {
                        gain: cue.gain * nearness.min(1.0),
                        ..cue
                    },
                    offset.x / PAN_DISTANCE,
                );
            }
        }
    }

    pub fn play(&mut self, cue: Cue) {
        self.play_panned(cue, 0.0);
    }

    fn play_panned(&mut self, cue: Cue, pan: f32) {
        let (now, pitch) = (self.seconds, 1.0 + cue.pitch_spread * (2.0 * self.rng.f32() - 1.0));
        let Some((sound, began)) = self.sound(cue.name).filter(|(_, began)| now - *began >= LEAST_GAP) else {
            return;
        };
        *began = now;
        let sound = sound
            .volume(decibels(cue.gain))
            .panning(pan.clamp(-0.8, 0.8))
            .playback_rate(f64::from(pitch));
        // If every voice is busy, this sound would not be missed.
        let _ = self.effects_track.play(sound);
    }

    fn sound(&mut self, name: &'static str) -> Option<&mut (StaticSoundData, f32)> {
        if !self.decoded.contains_key(name) {
            let bytes = self.files.read(&format!("assets/sounds/{name}.ogg")).ok()?;
            self.decoded
                .insert(name, (StaticSoundData::from_cursor(Cursor::new(bytes)).ok()?, f32::MIN));
        }
        self.decoded.get_mut(name)
    }

    fn start_hum(&mut self, name: &'static str) -> Option<StaticSoundHandle> {
        let hum = self.sound(name)?.0.loop_region(..).volume(Decibels::SILENCE);
        self.effects_track.play(hum).ok()
    }

    /// The old piece plays on until the new one has arrived, and then they cross-fade.
    fn change_music(&mut self, piece: Music) {
        let bytes = self.files.read(&format!("assets/music/{}.ogg", piece.word()));
        if bytes != Err(FileError::Pending) {
            self.piece = Some(piece);
            self.playing = bytes
                .ok()
                .and_then(|bytes| self.music_track.play(music::Piece(bytes)).ok());
        }
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
