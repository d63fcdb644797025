//! The quiet bed of sound that each world has under its music.

use kira::track::TrackHandle;

use super::loader::Loader;
use super::stream::{OggFile, StreamHandle};
use crate::files::Files;
use crate::level::vocabulary::Theme;

#[derive(Default)]
pub struct Ambience {
    wanted: Option<Theme>,
    /// The wanted bed's file, until that bed has started.
    loading: Option<Loader>,
    /// Dropping it fades the bed out.
    playing: Option<StreamHandle>,
}

impl Ambience {
    /// Call it once a frame.
    pub fn play(&mut self, world: Option<Theme>, track: &mut TrackHandle, files: &dyn Files, now: f64) {
        if world != self.wanted {
            self.wanted = world;
            self.playing = None;
            self.loading = world.map(|theme| Loader::music(&format!("ambience_{}", theme.word())));
        }
        let Some(loader) = &mut self.loading else { return };
        let Some(bytes) = loader.read(files, now) else { return };
        if let Ok(stream) = track.play(OggFile { bytes: bytes.into() }) {
            self.playing = Some(stream);
            self.loading = None;
        }
    }
}
