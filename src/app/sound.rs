//! Starts the sound, and tells it each frame what should be heard.

use super::App;
use super::screens::Screen;
use crate::audio::{Audio, Mood, Rush};
use crate::level::vocabulary::Music;
use crate::sim::Sim;

impl App {
    /// Opens the sound device, if there is one. A browser allows this only while it handles a touch or a key.
    pub fn start_sound(&mut self) {
        if self.has_tried_sound {
            return;
        }
        self.has_tried_sound = true;
        self.context.audio = Audio::open(self.context.files.clone());
    }

    /// Fills `samples` with the next frames of sound. In a browser it is the host that plays them.
    #[cfg(target_arch = "wasm32")]
    pub fn mix_sound(&mut self, samples: &mut [f32]) {
        if let Some(audio) = &mut self.context.audio {
            audio.mix(samples);
        }
    }

    pub(super) fn update_audio(&mut self, seconds: f32) {
        let sim = self.chosen_session().map(|session| &session.sim);
        let music = match (&self.screen, sim) {
            (Screen::Loading(loading), _) => loading.request.info.theme.music(),
            (Screen::Building, _) => self.music,
            (_, Some(sim)) => sim.level().properties.music(),
            (_, None) => Music::Title,
        };
        let own_music = sim.and_then(|sim| sim.level().music.clone());
        let theme = sim.map(|sim| sim.level().properties.theme);
        let is_paused = matches!(self.screen, Screen::Pause);
        let is_hero_heard = self.screen.is_play() && !self.in_background;
        let heard_sim = if is_hero_heard { sim } else { None };
        let settings = &self.context.settings;
        let mood = Mood {
            music,
            own_music: own_music.as_ref(),
            world: if is_paused { None } else { theme },
            music_volume: if self.in_background { 0.0 } else { settings.music },
            effects_volume: if self.in_background { 0.0 } else { settings.effects },
            muffled: is_paused,
            hero: heard_sim.map(Sim::hero),
            rush: heard_sim.and_then(Rush::near_hero),
        };
        if let Some(audio) = &mut self.context.audio {
            audio.update(seconds, mood);
        }
        self.music = music;
    }
}
