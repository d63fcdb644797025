//! The state and the services that outlast any one screen or level.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::campaign::Campaign;
use super::controls::{Controls, Device, TouchLayout};
use super::host_events::Display;
use super::level_info::LevelInfo;
use super::notices::Notices;
use super::platform::{Platform, SystemRequest};
use super::saves::{Progress, SaveFiles, Settings};
use crate::audio::{Audio, Cue};
use crate::files::Files;
use crate::share::{self, Location};
use crate::sim::Inputs;

/// How often a save that has failed is tried again.
const SAVE_RETRY_SECONDS: f32 = 5.0;

/// It is passed to each screen, and to the session.
pub struct Context {
    pub files: Rc<dyn Files>,
    /// `None` in a browser.
    pub custom_maps_folder: Option<String>,
    /// The page that links open.
    pub site: Option<String>,
    /// Seconds from any fixed moment.
    pub clock: fn() -> f64,
    pub can_quit: bool,
    pub can_go_fullscreen: bool,
    /// Collision shapes, triggers, links and paths are drawn over the level.
    pub shows_workings: bool,
    pub display: Display,
    pub campaign: Campaign,
    pub controls: Controls,
    /// `None` until sound has been started, and where there is no sound device.
    pub audio: Option<Audio>,
    pub notices: Notices,
    /// What the host has yet to do.
    pub system_request: Option<SystemRequest>,
    pub save_files: SaveFiles,
    pub progress: Progress,
    pub settings: Settings,
    seconds_until_save_retry: f32,
}

impl Context {
    pub fn new(platform: Platform, display: Display, campaign: Campaign) -> Self {
        let mut save_files = SaveFiles::new(platform.store);
        let settings = save_files.load_settings();
        let progress = save_files.load_progress();
        let device = if platform.touch_first {
            Device::Touch
        } else {
            Device::Keyboard
        };
        let mut context = Self {
            campaign,
            files: platform.files,
            custom_maps_folder: platform.custom_maps_folder,
            site: platform.site,
            clock: platform.clock,
            can_quit: platform.can_quit,
            can_go_fullscreen: platform.can_go_fullscreen,
            shows_workings: false,
            display,
            controls: Controls::new(device),
            audio: None,
            notices: Notices::default(),
            system_request: None,
            save_files,
            progress,
            settings,
            seconds_until_save_retry: SAVE_RETRY_SECONDS,
        };
        context.set_old_times_apart();
        context
    }

    /// Call it whenever records may have come in, from the store or from an import.
    pub fn set_old_times_apart(&mut self) {
        for level in &self.campaign.levels {
            if let Some(layout) = level.part.layout {
                self.progress.note_layout(&level.save_key, layout);
            }
        }
    }

    fn retry_saves(&mut self) {
        self.save_files.retry(&mut self.progress, &self.settings);
        self.set_old_times_apart();
    }

    /// It also takes in whatever another copy of the game has saved.
    pub fn save_progress(&mut self) {
        self.save_files.save_progress(&mut self.progress);
        self.set_old_times_apart();
    }

    /// It also tries again any save that has failed.
    pub fn save_settings(&mut self) {
        self.save_files.save_settings(&self.settings);
        self.retry_saves();
    }

    /// Call it each frame.
    pub fn retry_saves_when_due(&mut self, seconds: f32) {
        self.seconds_until_save_retry -= seconds;
        if self.seconds_until_save_retry <= 0.0 {
            self.seconds_until_save_retry = SAVE_RETRY_SECONDS;
            self.retry_saves();
        }
    }

    /// A custom level's records belong to its content, so an edit starts them afresh. `used` is what loading it read.
    pub fn custom_save_key(&mut self, map: &Location, used: &BTreeSet<String>) -> String {
        let key_by_path = format!("own:{}", map.path);
        let Ok(id) = share::level_id(&*self.files, map, used) else {
            return key_by_path;
        };
        if map.pack.is_none() && self.progress.tie_to_content(&key_by_path, id) {
            self.save_progress();
        }
        self.progress.key_of_content(id)
    }

    /// Whether files can be opened by their paths, which they cannot in a browser.
    pub fn has_disk(&self) -> bool {
        self.custom_maps_folder.is_some()
    }

    pub fn touch_layout(&self) -> TouchLayout {
        TouchLayout::new(&self.display, &self.settings.touch)
    }

    /// The winning run that ships with a level of the campaign. The par ghost and the title's demo play it.
    pub fn par_run(&self, level: &LevelInfo) -> Option<Inputs> {
        self.shipped_run(level, "txt")
    }

    /// The run that earns the author medal in a level of the campaign.
    pub fn author_run(&self, level: &LevelInfo) -> Option<Inputs> {
        self.shipped_run(level, "author.txt")
    }

    fn shipped_run(&self, level: &LevelInfo, extension: &str) -> Option<Inputs> {
        let path = format!("assets/runs/{}.{extension}", level.campaign_name()?);
        let bytes = self.files.read(&path).ok()?;
        String::from_utf8_lossy(&bytes).parse().ok()
    }

    pub fn play_sound(&mut self, sound: Cue) {
        if let Some(audio) = &mut self.audio {
            audio.play(sound);
        }
    }
}
