//! Plays the piece of music that is wanted, on a track that can be muffled.

use std::sync::Arc;

use kira::backend::Backend;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels};

use super::glide::{Glide, decibels};
use super::loader::Loader;
use super::stream::{OggFile, StreamHandle};
use crate::files::Files;
use crate::level::vocabulary::Music;

/// The low-pass filter's cutoff, in hertz. The open one is below half of any sample rate in use.
const MUFFLED_CUTOFF: f32 = 420.0;
const OPEN_CUTOFF: f32 = 15_000.0;

pub struct MusicPlayer {
    track: TrackHandle,
    gain: Glide,
    filter: FilterHandle,
    cutoff: Glide,
    wanted: Music,
    /// The level's own file, while that is what plays.
    own_file: Option<Arc<[u8]>>,
    /// The wanted piece's file, until that piece has started.
    loading: Option<Loader>,
    /// Replacing it fades the old piece out.
    playing: Option<StreamHandle>,
}

impl MusicPlayer {
    pub fn new<B: Backend>(manager: &mut AudioManager<B>) -> Option<Self> {
        let mut track = TrackBuilder::new().volume(Decibels::SILENCE);
        let filter = track.add_effect(FilterBuilder::new().cutoff(f64::from(OPEN_CUTOFF)));
        Some(Self {
            track: manager.add_sub_track(track).ok()?,
            gain: Glide::default(),
            filter,
            cutoff: Glide::default(),
            wanted: Music::Silence,
            own_file: None,
            loading: None,
            playing: None,
        })
    }

    /// The piece that is playing, or that will once its file has come.
    pub fn piece(&self) -> Music {
        self.wanted
    }

    pub fn set_gain(&mut self, gain: f32) {
        if let Some(tween) = self.gain.towards(gain) {
            self.track.set_volume(decibels(gain), tween);
        }
    }

    /// From 0 to 1. Equal steps lower the cutoff by equal musical intervals.
    pub fn set_muffle(&mut self, muffle: f32) {
        let cutoff = OPEN_CUTOFF * (MUFFLED_CUTOFF / OPEN_CUTOFF).powf(muffle);
        if let Some(tween) = self.cutoff.towards(cutoff) {
            self.filter.set_cutoff(f64::from(cutoff), tween);
        }
    }

    /// Call it once a frame. The old piece plays on until the new one has arrived, and then they cross-fade.
    pub fn play(&mut self, piece: Music, files: &dyn Files, now: f64) {
        let was_playing_own = self.own_file.take().is_some();
        if piece != self.wanted || was_playing_own {
            self.want(piece);
        }
        let Some(loader) = &mut self.loading else { return };
        let Some(bytes) = loader.read(files, now) else { return };
        if let Ok(stream) = self.track.play(OggFile { bytes: bytes.into() }) {
            self.playing = Some(stream);
            self.loading = None;
        }
    }

    /// Call it once a frame, in place of [`Self::play`].
    pub fn play_own(&mut self, file: &Arc<[u8]>) {
        // A map that is loaded again has a new copy of the same file, which plays on.
        let is_same = |playing: &Arc<[u8]>| Arc::ptr_eq(playing, file) || playing == file;
        if !self.own_file.as_ref().is_some_and(is_same) {
            self.want(Music::Silence);
            self.playing = self.track.play(OggFile { bytes: file.clone() }).ok();
        }
        self.own_file = self.playing.is_some().then(|| file.clone());
    }

    fn want(&mut self, piece: Music) {
        self.wanted = piece;
        if piece == Music::Silence {
            self.loading = None;
            self.playing = None;
        } else {
            self.loading = Some(Loader::music(piece.word()));
        }
    }
}
