//! The screens. Each is one function or struct that runs for a frame, draws itself, and may ask to [`Go`] elsewhere.

pub mod ending;
pub mod gallery;
pub mod loading;
pub mod map;
pub mod own_maps;
pub mod pause;
pub mod play;
pub mod results;
pub mod scene;
pub mod settings;
pub mod title;
pub mod touch_editor;

use super::campaign::Entry;
use super::saves::Finish;
use crate::sim::Inputs;

pub enum Screen {
    Loading(loading::Loading),
    Title,
    Map(map::Map),
    Play(play::Play),
    Pause,
    Results(Finish),
    Settings(settings::Page),
    TouchEditor,
    OwnMaps(own_maps::OwnMaps),
    Gallery(Box<gallery::Tour>),
    Ending,
}

pub enum Go {
    /// At once, over the same scene.
    To(Screen),
    /// Through black, with a twist: to the title, the map, the gallery, the ending or a level.
    Away(Destination),
    Restart,
    Quit,
}

pub enum Destination {
    Title,
    /// With the hero at this level's gate.
    Map(usize),
    /// With a run to show, or to be played.
    Level(Entry, Option<Inputs>),
    Gallery,
    Ending,
}

impl Screen {
    /// As the page's API gives it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Loading(_) => "loading",
            Self::Title => "title",
            Self::Map(_) => "map",
            Self::Play(_) => "play",
            Self::Pause => "pause",
            Self::Results(_) => "results",
            Self::Settings(_) => "settings",
            Self::TouchEditor => "touch_editor",
            Self::OwnMaps(_) => "own_maps",
            Self::Gallery(_) => "gallery",
            Self::Ending => "ending",
        }
    }
}

impl Go {
    pub fn play(entry: &Entry) -> Self {
        Self::Away(Destination::Level(entry.clone(), None))
    }

    pub fn resume() -> Self {
        Self::To(Screen::Play(play::Play::default()))
    }

    /// To where a level was chosen.
    pub fn leave(entry: &Entry) -> Self {
        Self::Away(entry.index.map_or(Destination::Title, Destination::Map))
    }
}
