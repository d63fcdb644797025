//! The whole game as a host sees it: events go in, and frames come out.
//!
//! [`App::frame`] is the game loop. The other methods of [`App`] are grouped by job in `events`,
//! `interruptions`, `navigation`, `building`, `drawing`, `sound`, `system_requests` and `state`.

mod bindings;
mod building;
mod campaign;
mod context;
mod controls;
mod drawing;
mod events;
mod fade;
mod host_events;
mod interruptions;
mod level_info;
mod locks;
mod navigation;
mod notices;
mod opening;
mod platform;
mod profiler;
mod saves;
mod screens;
mod session;
mod sound;
mod state;
mod system_requests;
mod ui;

use std::collections::BTreeSet;

use glam::Vec2;

pub use host_events::{Display, HostEvent, HostRequests, PadButton, Pointer, PointerPhase};
pub use platform::{Incoming, Platform, Start, Store, StoreLock, SystemAnswer, SystemRequest, WriteError};
pub use saves::best_stored_run;

#[cfg(target_arch = "wasm32")]
pub use crate::audio::{SAMPLE_RATE, SOUND_CHANNELS};

use crate::draw::{Canvas, Frame, Sprites};
use crate::level::vocabulary::Music;
use crate::sim::TICKS_PER_SECOND;
use crate::slices::{at_once, pause};
use building::Building;
use campaign::Campaign;
use context::Context;
use fade::Fade;
use profiler::{Profiler, Section};
use screens::Screen;
use session::Session;
use ui::{FocusHistory, MenuInput};

const BATTERY_SAVER_FPS: f32 = 30.0;
/// However late a frame is, animations move on by no more than this.
const MAX_FRAME_SECONDS: f32 = 0.25;
/// The demo behind the title starts again this long after it has reached the goal.
const DEMO_RESTART_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The screen darkens this much as the demo starts again, to soften the cut.
const DEMO_RESTART_FADE: f32 = 0.7;

/// The game. A host passes it events with [`App::handle`], and draws what [`App::frame`] returns.
pub struct App {
    context: Context,
    canvas: Canvas,
    screen: Screen,
    seconds_on_screen: f32,
    menu_input: MenuInput,
    focus_history: FocusHistory,
    /// The level that is being played, or that shows behind a menu.
    session: Option<Box<Session>>,
    /// The level that is to take its place.
    building: Option<Building>,
    /// See [`Platform::builds_between_frames`].
    builds_between_frames: bool,
    fade: Fade,
    /// The game was interrupted on the way to a level, which will open paused.
    pause_on_arrival: bool,
    profiler: Profiler,
    /// In points.
    mouse_position: Vec2,
    /// Where a finger or the mouse's button was last lifted, in points. A key or a pad's button clears it.
    last_lift: Option<Vec2>,
    /// The last one before this screen opened.
    opening_lift: Option<Vec2>,
    /// Counts down from the mouse's last movement. In play, the cursor is hidden once it has run out.
    cursor_seconds_left: f32,
    /// The window or the page has lost the focus.
    in_background: bool,
    has_tried_sound: bool,
    /// The piece that was asked for in the last frame.
    music: Music,
    frame_count: u64,
    wants_to_quit: bool,
}

impl App {
    /// Loads the player's saves, and opens the first screen.
    pub fn new(platform: Platform, display: Display, start: Start) -> Self {
        at_once(Self::new_in_slices(platform, display, start))
    }

    pub async fn new_in_slices(platform: Platform, display: Display, start: Start) -> Self {
        let sprites = Sprites::load_in_slices().await;
        pause().await;
        let campaign = Campaign::load(&*platform.files).await;
        let mut app = Self {
            profiler: Profiler::new(platform.clock),
            builds_between_frames: platform.builds_between_frames,
            context: Context::new(platform, display.usable(), campaign),
            canvas: Canvas::new(sprites),
            screen: Screen::Title,
            seconds_on_screen: 0.0,
            menu_input: MenuInput::default(),
            focus_history: FocusHistory::default(),
            session: None,
            building: None,
            fade: Fade::default(),
            pause_on_arrival: false,
            mouse_position: Vec2::ZERO,
            last_lift: None,
            opening_lift: None,
            cursor_seconds_left: 0.0,
            in_background: false,
            has_tried_sound: false,
            music: Music::Title,
            frame_count: 0,
            wants_to_quit: false,
        };
        app.open_first_screen(start);
        app
    }

    /// Moves the game on by the seconds since the last frame, and draws it.
    pub fn frame(&mut self, seconds: f32) -> &Frame {
        let seconds = seconds.clamp(0.0, MAX_FRAME_SECONDS);
        self.profiler.end_section(Section::Host);

        self.update(seconds);
        self.profiler.end_section(Section::Simulation);

        let transition = self.draw(seconds);
        if let Some(transition) = transition
            && !self.fade.is_fading_out()
        {
            self.apply(transition);
        }
        self.update_audio(seconds);
        self.profiler.end_section(Section::Menus);

        let frame = self.canvas.finish();
        self.profiler.count_draws(frame);
        frame
    }

    /// What the host should do with its window. It can change on any frame.
    pub fn host_requests(&self) -> HostRequests {
        let settings = &self.context.settings;
        HostRequests {
            fullscreen: settings.fullscreen,
            quit: self.wants_to_quit,
            frame_cap: settings.battery_saver.then_some(BATTERY_SAVER_FPS),
            hide_cursor: self.screen.is_play() && self.cursor_seconds_left <= 0.0,
            take_back: !matches!(self.screen, Screen::Title) || self.fade.is_fading_out(),
        }
    }

    /// The files of the map in play, if it is on the disk.
    /// The host sends [`HostEvent::FilesChanged`] when one of them is saved.
    pub fn watched_files(&self) -> &BTreeSet<String> {
        static NO_FILES: BTreeSet<String> = BTreeSet::new();
        match &self.session {
            Some(session) if session.info.is_on_disk() => &session.source_files,
            _ => &NO_FILES,
        }
    }

    fn update(&mut self, seconds: f32) {
        self.frame_count += 1;
        self.seconds_on_screen += seconds;
        self.cursor_seconds_left -= seconds;
        if let Some(destination) = self.fade.advance(seconds) {
            self.open(destination);
        }
        match &mut self.screen {
            Screen::Loading(loading) if loading.is_time_to_retry() && self.building.is_none() => {
                let request = loading.request.clone();
                self.retry_level(request);
            }
            Screen::Play(play) => play.count_down(seconds, &mut self.context),
            _ => self.repeat_held_direction(seconds),
        }
        self.advance_session(seconds);
        self.context.retry_saves_when_due(seconds);
    }

    fn repeat_held_direction(&mut self, seconds: f32) {
        if let Some(direction) = self.context.controls.advance_repeat(seconds) {
            self.menu_input.handle_action(direction);
        }
    }

    fn advance_session(&mut self, seconds: f32) {
        let Some(session) = &mut self.session else { return };
        let is_running = match &self.screen {
            Screen::Play(play) if play.is_counting_down() => false,
            Screen::Play(_) => !self.in_background || session.is_replay(),
            Screen::Results(_) => true,
            _ => session.is_title_demo,
        };
        session.replay_rivals(&mut self.context);
        if is_running {
            session.advance(seconds, &mut self.context);
        }

        let is_demo_over = session
            .ticks_since_win()
            .is_some_and(|ticks| ticks > DEMO_RESTART_TICKS);
        if session.is_title_demo && is_demo_over {
            session.restart(&mut self.context);
            self.fade.darkness = self.fade.darkness.max(DEMO_RESTART_FADE);
        }
    }

    /// The session of a level that the player chose, which the demo behind the title is not.
    fn chosen_session(&self) -> Option<&Session> {
        self.session.as_deref().filter(|session| !session.is_title_demo)
    }
}
