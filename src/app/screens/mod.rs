//! The screens. Each has a `show` that runs once a frame: it draws the screen, answers its widgets, and may return a
//! [`Transition`] to another screen. A screen that keeps no state is only that function.
//!
//! Lengths are in UI units, unless they say otherwise.

pub mod background;
pub mod ending;
pub mod extras;
pub mod gallery;
pub mod gates;
pub mod loading;
pub mod make_levels;
pub mod my_levels;
pub mod overview;
pub mod pause;
pub mod play;
pub mod remove_level;
pub mod results;
pub mod settings;
pub mod share;
pub mod story;
mod times;
pub mod title;
pub mod touch_editor;
pub mod transfer;
mod transition;
pub mod world_map;

pub use transition::{Destination, Transition};

use super::saves::RunResult;

/// The screen that is showing, with its state.
pub enum Screen {
    /// Black, for the moment in which a level is built.
    Building,
    Loading(Box<loading::LoadingScreen>),
    Title,
    WorldMap(world_map::WorldMapScreen),
    Overview(overview::OverviewScreen),
    Play(play::PlayScreen),
    Pause,
    Results(RunResult),
    Settings(settings::SettingsScreen),
    TouchEditor(touch_editor::TouchEditorScreen),
    Transfer,
    MyLevels(my_levels::MyLevelsScreen),
    RemoveLevel(remove_level::Removal),
    MakeLevels(make_levels::MakeLevelsScreen),
    Share(Box<share::ShareScreen>),
    Gallery(Box<gallery::GalleryScreen>),
    Extras,
    Story(story::StoryScreen),
    Ending,
}

impl Screen {
    /// Its name in the page's API.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Building | Self::Loading(_) => "loading",
            Self::Title => "title",
            Self::WorldMap(_) => "map",
            Self::Overview(_) => "overview",
            Self::Play(_) => "play",
            Self::Pause => "pause",
            Self::Results(_) => "results",
            Self::Settings(_) => "settings",
            Self::TouchEditor(_) => "touch_editor",
            Self::Transfer => "transfer",
            Self::MyLevels(_) => "own_maps",
            Self::RemoveLevel(_) => "remove_level",
            Self::MakeLevels(_) => "make_levels",
            Self::Share(_) => "share",
            Self::Gallery(_) => "gallery",
            Self::Extras => "extras",
            Self::Story(_) => "story",
            Self::Ending => "ending",
        }
    }

    pub fn is_play(&self) -> bool {
        matches!(self, Self::Play(_))
    }

    /// The other screens are drawn over a level.
    pub fn draws_own_background(&self) -> bool {
        matches!(
            self,
            Self::Building
                | Self::Loading(_)
                | Self::WorldMap(_)
                | Self::Overview(_)
                | Self::Gallery(_)
                | Self::Story(_)
                | Self::Ending
        )
    }
}
