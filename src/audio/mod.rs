//! Sound, through kira: which event makes which sound, the hums that follow the hero, and the music.

mod ambience;
mod currents;
#[cfg(not(target_arch = "wasm32"))]
mod device;
mod effects;
mod glide;
mod hums;
mod loader;
mod music;
#[cfg(target_arch = "wasm32")]
mod on_demand;
mod scale;
mod sounds;
mod stream;
#[cfg(test)]
mod test_backend;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;
use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels};

pub use currents::Rush;
#[cfg(target_arch = "wasm32")]
pub use on_demand::{SAMPLE_RATE, SOUND_CHANNELS};
pub use sounds::Cue;

use crate::files::Files;
use crate::level::vocabulary::{Music, Theme};
use crate::sim::{Event, HeroState};
use ambience::Ambience;
use effects::Effects;
use glide::{Glide, decibels};
use hums::Hums;
use music::MusicPlayer;

#[cfg(not(target_arch = "wasm32"))]
type Speakers = device::DefaultDevice;
#[cfg(target_arch = "wasm32")]
type Speakers = on_demand::OnDemand;

/// The music sits this far under the effects.
const MUSIC_GAIN: f32 = 0.55;
/// How muffled the music is at the core of a black hole, from 0 to 1.
const MUFFLE_IN_HOLE: f32 = 0.85;
/// The limiter keeps many sounds at once from clipping.
const LIMITER_THRESHOLD_DECIBELS: f64 = -8.0;
const LIMITER_RATIO: f64 = 20.0;
const LIMITER_ATTACK: Duration = Duration::from_micros(200);

/// What should be heard from now on, apart from single sounds.
#[derive(Clone, Copy)]
pub struct Mood<'a> {
    pub music: Music,
    /// A level's own Ogg Vorbis file, which is played in place of `music`.
    pub own_music: Option<&'a Arc<[u8]>>,
    /// The world whose ambience is heard.
    pub world: Option<Theme>,
    /// The volumes are the places of the sliders, from 0 to 1.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub muffled: bool,
    /// The hero, while it is being played.
    pub hero: Option<HeroState>,
    /// The current that the hero can hear.
    pub rush: Option<Rush>,
}

/// The mixer. Tests give it a backend that records.
pub struct Audio<B: Backend = Speakers> {
    /// Dropping it would close the device.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    manager: AudioManager<B>,
    files: Rc<dyn Files>,
    music: MusicPlayer,
    /// Carries the effects, the hums and the ambience.
    effects_track: TrackHandle,
    effects_gain: Glide,
    effects: Effects,
    hums: Hums,
    ambience: Ambience,
    /// Whether the hero was braced on a see-saw when it was last played.
    was_braced: bool,
    /// Seconds since it was opened.
    now: f64,
}

impl<B: Backend<Settings: Default>> Audio<B> {
    /// `None` where there can be no sound.
    pub fn open(files: Rc<dyn Files>) -> Option<Self> {
        let limiter = CompressorBuilder::new()
            .threshold(LIMITER_THRESHOLD_DECIBELS)
            .ratio(LIMITER_RATIO)
            .attack_duration(LIMITER_ATTACK);
        let settings = AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            ..Default::default()
        };
        let mut manager = AudioManager::new(settings).ok()?;
        let music = MusicPlayer::new(&mut manager)?;
        let effects_track = manager
            .add_sub_track(TrackBuilder::new().volume(Decibels::SILENCE))
            .ok()?;
        Some(Self {
            manager,
            effects: Effects::new(files.clone()),
            files,
            music,
            effects_track,
            effects_gain: Glide::default(),
            hums: Hums::new(),
            ambience: Ambience::default(),
            was_braced: false,
            now: 0.0,
        })
    }

    /// Call it once a frame.
    pub fn update(&mut self, seconds: f32, mood: Mood) {
        self.now += f64::from(seconds);

        let depth_in_hole = mood.hero.map_or(0.0, |hero| hero.depth_in_hole);
        let muffle = if mood.muffled {
            1.0
        } else {
            depth_in_hole * MUFFLE_IN_HOLE
        };
        self.music.set_muffle(muffle);
        self.music.set_gain(slider_gain(mood.music_volume) * MUSIC_GAIN);
        match mood.own_music {
            Some(file) => self.music.play_own(file),
            None => self.music.play(mood.music, &*self.files, self.now),
        }

        let effects_gain = slider_gain(mood.effects_volume);
        if let Some(tween) = self.effects_gain.towards(effects_gain) {
            self.effects_track.set_volume(decibels(effects_gain), tween);
        }
        // Some beds are pitched, and would clash with a boss's music.
        let world = mood.world.filter(|_| mood.music != Music::Boss);
        self.ambience
            .play(world, &mut self.effects_track, &*self.files, self.now);
        self.hums.start(&mut self.effects_track, &*self.files, self.now);
        self.hums.follow(mood.hero);
        self.hums.set_rush(mood.rush);
        if let Some(hero) = mood.hero {
            self.play_ratchet_on_brace(hero);
        }
    }

    /// A see-saw has no event for winding up, so its ratchet starts as the hero braces.
    fn play_ratchet_on_brace(&mut self, hero: HeroState) {
        if hero.braced && !self.was_braced {
            self.play(Cue::RATCHET);
        }
        self.was_braced = hero.braced;
    }

    /// Plays the sounds of a tick's events. `listener` is the middle of the view.
    pub fn play_events(&mut self, events: &[Event], listener: Vec2) {
        for &event in events {
            let Some(cue) = Cue::of(event, self.music.piece()) else {
                continue;
            };
            let offset = if cue.is_positional {
                event.at() - listener
            } else {
                Vec2::ZERO
            };
            self.effects.play(&mut self.effects_track, cue, offset, self.now);
        }
    }

    /// Plays a sound that has no place in the level, such as a menu's.
    pub fn play(&mut self, cue: Cue) {
        self.effects.play(&mut self.effects_track, cue, Vec2::ZERO, self.now);
    }
}

#[cfg(target_arch = "wasm32")]
impl Audio {
    /// Fills `samples` with the next frames, each a left sample and then a right.
    pub fn mix(&mut self, samples: &mut [f32]) {
        self.manager.backend_mut().mix(samples);
    }
}

/// Squared, so that equal steps of a slider sound equal.
fn slider_gain(volume: f32) -> f32 {
    volume * volume
}
