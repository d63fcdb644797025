//! Carries out the changes of screen that screens and events ask for.

use super::App;
use super::campaign::LevelInfo;
use super::platform::Start;
use super::screens::custom_maps::CustomMapsScreen;
use super::screens::loading::LoadingScreen;
use super::screens::overview::OverviewScreen;
use super::screens::play::PlayScreen;
use super::screens::settings::{SettingsScreen, Tab};
use super::screens::touch_editor::TouchEditorScreen;
use super::screens::world_map::WorldMapScreen;
use super::screens::{Destination, Screen, Transition};
use super::session::{LevelRequest, Mode, Session};
use super::ui::MenuInput;

/// The screen darkens this much on a restart, to soften the cut.
const RESTART_FADE: f32 = 0.5;

impl App {
    pub(super) fn open_first_screen(&mut self, start: Start) {
        let destination = match start {
            Start::Title => Destination::Title,
            Start::Map { path, inputs } => {
                let run = inputs.and_then(|text| text.parse().ok());
                Destination::level(&LevelInfo::custom(&path), run.map_or(Mode::Play, Mode::Watch))
            }
            Start::Level(name) => match self.context.campaign.level_named(&name) {
                Some(info) => Destination::level(info, Mode::Play),
                None => {
                    self.context.notices.push(format!("There is no level called {name}"));
                    Destination::Title
                }
            },
        };
        self.open(destination);
        // A level usually fades in, but the game's first frame is shown at once.
        self.fade.darkness = 0.0;
    }

    pub(super) fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::FadeTo(destination) => self.fade.fade_out_to(destination),
            Transition::Play => self.set_screen(Screen::Play(PlayScreen::resuming())),
            Transition::Pause => self.set_screen(Screen::Pause),
            Transition::Results(result) => self.set_screen(Screen::Results(result)),
            Transition::Title => self.set_screen(Screen::Title),
            Transition::Settings => self.set_screen(Screen::Settings(SettingsScreen::on_tab(Tab::Game))),
            Transition::TouchSettings => self.set_screen(Screen::Settings(SettingsScreen::on_tab(Tab::Touch))),
            Transition::TouchEditor => self.set_screen(Screen::TouchEditor(TouchEditorScreen::default())),
            Transition::Transfer => self.set_screen(Screen::Transfer),
            Transition::CustomMaps => self.set_screen(Screen::CustomMaps(CustomMapsScreen::default())),
            Transition::Overview { level_index } => self.set_screen(Screen::Overview(OverviewScreen { level_index })),
            Transition::WorldMap { level_index } => self.set_screen(Screen::WorldMap(WorldMapScreen::new(level_index))),
            Transition::Restart => self.restart_level(),
            Transition::Retry => self.retry_from_checkpoint(),
            Transition::Quit => {
                self.save();
                self.wants_to_quit = true;
            }
        }
    }

    /// Leaves the current level, if there is one, and shows the destination at once.
    pub(super) fn open(&mut self, destination: Destination) {
        self.save();
        self.session = None;
        if !matches!(destination, Destination::Level(_)) {
            self.pause_on_arrival = false;
        }
        match destination {
            Destination::Title => {
                self.session = self.load_title_demo();
                self.set_screen(Screen::Title);
            }
            Destination::WorldMap { level_index } => self.apply(Transition::WorldMap { level_index }),
            Destination::Overview { level_index } => self.apply(Transition::Overview { level_index }),
            Destination::Level(request) => self.open_level(*request),
            Destination::Gallery => self.set_screen(Screen::Gallery(Box::default())),
            Destination::Ending => self.set_screen(Screen::Ending),
        }
    }

    /// Starts the level, or shows the loading screen if its files are broken or have yet to arrive.
    pub(super) fn open_level(&mut self, request: LevelRequest) {
        match Session::load(&request, &mut self.context) {
            Ok(session) => {
                self.session = Some(session);
                self.fade.darkness = 1.0;
                self.begin_run(PlayScreen::default());
                if self.pause_on_arrival {
                    self.pause_on_arrival = false;
                    self.apply(Transition::Pause);
                }
            }
            Err(error) => self.show_loading(LoadingScreen::new(request, error)),
        }
    }

    /// Stores the shards and deaths of the run so far, and any settings that have changed.
    pub(super) fn save(&mut self) {
        if let Some(session) = &mut self.session {
            session.save_shards_and_deaths(&mut self.context);
        }
        self.context.save_settings();
    }

    fn show_loading(&mut self, loading: LoadingScreen) {
        if let Screen::Loading(current) = &mut self.screen {
            // After a retry the screen is the same one, so its spinner and its focus carry on.
            **current = loading;
        } else {
            self.set_screen(Screen::Loading(Box::new(loading)));
        }
    }

    fn restart_level(&mut self) {
        let Some(session) = &mut self.session else { return };
        if let Some(marathon) = session.marathon()
            && session.marathon_result.is_some()
        {
            let again = Transition::run_marathon(marathon.started_again());
            self.apply(again);
            return;
        }

        session.restart(&mut self.context);
        self.fade.darkness = RESTART_FADE;
        if self.screen.is_play() {
            self.begin_run(PlayScreen::default());
        } else {
            self.begin_run(PlayScreen::after_menu(self.context.controls.last_device));
        }
    }

    fn retry_from_checkpoint(&mut self) {
        if let Some(session) = &mut self.session {
            session.request_retry();
        }
        self.begin_run(PlayScreen::after_menu(self.context.controls.last_device));
    }

    fn begin_run(&mut self, play: PlayScreen) {
        self.context.controls.ignore_all_presses(&self.context.settings);
        self.set_screen(Screen::Play(play));
    }

    /// The first level of the campaign, replaying its par run.
    fn load_title_demo(&mut self) -> Option<Box<Session>> {
        let info = self.context.campaign.levels.first()?.clone();
        let mode = Mode::Watch(self.context.par_run(&info).unwrap_or_default());
        let mut session = Session::load(&LevelRequest { info, mode }, &mut self.context).ok()?;
        session.is_title_demo = true;
        Some(session)
    }

    fn set_screen(&mut self, screen: Screen) {
        let old_focus = self.menu_input.focused_index();
        let focus = self
            .focus_history
            .change_screen(self.screen.name(), old_focus, screen.name());
        self.screen = screen;
        self.seconds_on_screen = 0.0;
        self.menu_input = MenuInput::focused_on(focus);
        if self.screen.is_play() {
            self.focus_history.clear();
            self.context.controls.ignore_new_presses(&self.context.settings);
        } else {
            self.save();
        }
    }
}
