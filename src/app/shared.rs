//! What every screen can reach.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::campaign::{Campaign, Entry};
use super::controls::{Controls, Device, Layout};
use super::saves::{Progress, Settings, Vault};
use super::ui::Notices;
use super::{Display, Platform};
use crate::audio::{Audio, Cue};
use crate::files::Files;
use crate::sim::Inputs;

const PROGRESS: &str = "progress";
const SETTINGS: &str = "settings";

pub struct Shared {
    pub files: Rc<dyn Files>,
    pub own_maps: Option<String>,
    pub dropped_maps: BTreeSet<String>,
    pub can_quit: bool,
    pub can_fill_screen: bool,
    pub display: Display,
    pub campaign: Campaign,
    pub controls: Controls,
    pub audio: Option<Audio>,
    pub notices: Notices,
    pub vault: Vault,
    pub progress: Progress,
    pub settings: Settings,
    saved_settings: Settings,
}

impl Shared {
    pub fn new(platform: Platform, display: Display) -> Self {
        let Platform {
            files,
            store,
            own_maps,
            can_quit,
            can_fill_screen,
            touch_first,
            ..
        } = platform;
        let mut vault = Vault::new(store);
        let settings = vault
            .load(SETTINGS, "Your settings file")
            .map(Settings::within_limits)
            .unwrap_or_default();
        Self {
            campaign: Campaign::find(&*files),
            controls: Controls::new(if touch_first { Device::Touch } else { Device::Keys }),
            audio: None,
            dropped_maps: BTreeSet::new(),
            notices: Notices::default(),
            progress: vault.load(PROGRESS, "Your progress").unwrap_or_default(),
            saved_settings: settings.clone(),
            files,
            own_maps,
            can_quit,
            can_fill_screen,
            display,
            vault,
            settings,
        }
    }

    pub fn save_progress(&mut self) {
        self.vault.save(PROGRESS, &self.progress);
    }

    /// Does nothing if they have not changed.
    pub fn save_settings(&mut self) {
        if self.settings != self.saved_settings {
            self.vault.save(SETTINGS, &self.settings);
            self.saved_settings = self.settings.clone();
        }
    }

    pub fn touch_layout(&self) -> Layout {
        Layout::new(&self.display, &self.settings.touch)
    }

    /// The run that ships with a level of the campaign, for its par ghost and for the title screen.
    pub fn par_run_of(&self, entry: &Entry) -> Option<Inputs> {
        let bytes = self.files.read(&format!("assets/runs/{}.txt", entry.name()?)).ok()?;
        String::from_utf8_lossy(&bytes).parse().ok()
    }

    pub fn play(&mut self, cue: Cue) {
        self.audio.iter_mut().for_each(|audio| audio.play(cue));
    }
}
