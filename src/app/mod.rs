//! The whole game as a host sees it: events in, frames out.

mod campaign;
mod controls;
mod events;
mod overlay;
mod platform;
mod saves;
mod screens;
mod session;
mod shared;
mod travel;
mod ui;

use std::collections::BTreeSet;

use glam::Vec2;
use serde_json::{Value, json};

pub use platform::{Display, HostEvent, PadButton, Phase, Platform, Pointer, Start, Store, Wishes};

use crate::audio::{Audio, Mood};
use crate::draw::{Canvas, Color, Frame};
use crate::geometry::Rect;
use crate::level::vocabulary::Music;
use crate::sim::{TICKS_PER_SECOND, replay};
use campaign::Entry;
use overlay::{Overlay, Stage};
use screens::{Destination, Go, Screen, ending, pause, play, results, scene, title, touch_editor};
use session::Session;
use shared::Shared;
use travel::Curtain;
use ui::{Focus, Ui};

const BATTERY_SAVER_FPS: f32 = 30.0;
/// The title's level starts again this long after its run has ended.
const ENCORE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// No animation moves on by more than this many seconds in one frame.
const LONGEST_FRAME: f32 = 0.25;

pub struct App {
    shared: Shared,
    canvas: Canvas,
    screen: Screen,
    screen_age: f32,
    focus: Focus,
    /// The level behind the screen, if it has one.
    session: Option<Box<Session>>,
    curtain: Curtain,
    overlay: Overlay,
    /// In points, and the seconds for which it is still shown.
    mouse: Vec2,
    mouse_shown: f32,
    in_background: bool,
    tried_sound: bool,
    frames: u64,
    quit: bool,
}

impl App {
    pub fn new(platform: Platform, display: Display, start: Start) -> Self {
        let mut app = Self {
            overlay: Overlay::new(platform.clock),
            shared: Shared::new(platform, display.usable()),
            canvas: Canvas::default(),
            screen: Screen::Title,
            screen_age: 0.0,
            focus: Focus::default(),
            session: None,
            curtain: Curtain::default(),
            mouse: Vec2::ZERO,
            mouse_shown: 0.0,
            in_background: false,
            tried_sound: false,
            frames: 0,
            quit: false,
        };
        let destination = match start {
            Start::Title => Destination::Title,
            Start::Map { path, inputs } => {
                Destination::Level(Entry::own(&path), inputs.and_then(|text| text.parse().ok()))
            }
            Start::Level(name) => match app.shared.campaign.0.iter().find(|entry| entry.name() == Some(&name)) {
                Some(entry) => Destination::Level(entry.clone(), None),
                None => {
                    app.shared.notices.show(format!("There is no level called {name}"));
                    Destination::Title
                }
            },
        };
        app.arrive(destination);
        app.curtain.closed = 0.0;
        app
    }

    /// Opens the sound device, if there is one. A browser allows this only while it handles a touch or a key.
    pub fn start_sound(&mut self) {
        if !std::mem::replace(&mut self.tried_sound, true) {
            self.shared.audio = Audio::open(self.shared.files.clone());
        }
    }

    /// Moves on by the seconds since the last frame, and draws.
    pub fn frame(&mut self, seconds: f32) -> &Frame {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        self.overlay.lap(Stage::Host);
        self.update(seconds);
        self.overlay.lap(Stage::Simulation);
        if let Some(go) = self.show(seconds).filter(|_| !self.curtain.is_closing()) {
            self.go(go);
        }
        self.sound(seconds);
        self.overlay.lap(Stage::Menus);
        let frame = self.canvas.finish();
        self.overlay.count(frame);
        frame
    }

    fn update(&mut self, seconds: f32) {
        self.frames += 1;
        self.screen_age += seconds;
        self.mouse_shown -= seconds;
        if let Some(destination) = self.curtain.advance(seconds) {
            self.arrive(destination);
        }
        match &self.screen {
            Screen::Loading(loading) if loading.is_due() => {
                self.open_level(loading.entry.clone(), loading.script.clone())
            }
            Screen::Play(_) => {}
            _ => self
                .shared
                .controls
                .repeat(seconds)
                .into_iter()
                .for_each(|nav| self.focus.navigate(nav)),
        }
        let Some(session) = &mut self.session else { return };
        let is_on = match self.screen {
            Screen::Play(_) => !self.in_background || session.is_scripted(),
            Screen::Results(_) => true,
            _ => session.is_scenery,
        };
        if is_on {
            session.advance(seconds, &mut self.shared);
        }
        if session.is_scenery
            && session
                .sim
                .won_at()
                .is_some_and(|tick| session.sim.tick() > tick + ENCORE_TICKS)
        {
            session.restart(&mut self.shared);
            self.curtain.closed = self.curtain.closed.max(0.7);
        }
    }

    fn show(&mut self, seconds: f32) -> Option<Go> {
        self.canvas.begin_frame();
        let (shared, mut session) = (&mut self.shared, self.session.as_deref_mut());
        let ui = &mut Ui::new(
            &mut self.canvas,
            &mut self.focus,
            shared.display,
            seconds,
            self.screen_age,
        );
        if !matches!(
            self.screen,
            Screen::Loading(_) | Screen::Map(_) | Screen::Gallery(_) | Screen::Ending
        ) {
            let finger = ui
                .focus
                .drag
                .filter(|_| matches!(self.screen, Screen::Title))
                .map(|drag| drag.at);
            let is_playing = matches!(self.screen, Screen::Play(_));
            scene::draw(
                ui,
                shared,
                session.as_deref_mut(),
                self.curtain.closed,
                finger,
                is_playing,
            );
        }
        self.overlay.lap(Stage::Scene);
        let is_in_level = session.as_ref().is_some_and(|session| !session.is_scenery);
        let go = match (&mut self.screen, session) {
            (Screen::Loading(loading), _) => loading.show(ui),
            (Screen::Title, _) => title::show(ui, shared),
            (Screen::Map(map), _) => map.show(ui, shared),
            (Screen::Settings(page), _) => {
                page.show(ui, shared, if is_in_level { Screen::Pause } else { Screen::Title })
            }
            (Screen::TouchEditor, _) => touch_editor::show(ui, shared),
            (Screen::OwnMaps(list), _) => list.show(ui, shared),
            (Screen::Gallery(tour), _) => tour.show(ui, shared),
            (Screen::Ending, _) => ending::show(ui, shared),
            (Screen::Play(play), Some(session)) => play.show(ui, shared, session, self.mouse_shown > 0.0),
            (Screen::Pause, Some(session)) => pause::show(ui, session),
            (Screen::Results(finish), Some(session)) => results::show(ui, shared, session, *finish),
            (Screen::Play(_) | Screen::Pause | Screen::Results(_), None) => Some(Go::Away(Destination::Title)),
        };
        ui.draw_in_units();
        if self.curtain.closed > 0.0 {
            ui.canvas
                .rect(ui.screen, Color::BLACK.faded(self.curtain.closed.powi(2)));
        }
        shared
            .vault
            .notices
            .drain(..)
            .for_each(|notice| shared.notices.show(notice));
        shared.notices.draw(ui);
        if self.overlay.shown {
            self.overlay.draw(ui, self.session.as_ref().map(|session| &session.sim));
        }
        self.focus.end_frame();
        self.focus.cue.take().into_iter().for_each(|cue| shared.play(cue));
        go
    }

    fn sound(&mut self, seconds: f32) {
        let (Some(audio), settings) = (&mut self.shared.audio, &self.shared.settings) else {
            return;
        };
        let level = self
            .session
            .as_ref()
            .filter(|session| !session.is_scenery)
            .map(|session| &session.sim);
        let music = match &self.screen {
            Screen::Loading(loading) => loading.entry.theme.music(),
            _ => level.map_or(Music::Title, |sim| sim.level().properties.music()),
        };
        let is_playing = matches!(self.screen, Screen::Play(_));
        let mood = Mood {
            music,
            music_volume: if self.in_background { 0.0 } else { settings.music },
            effects_volume: settings.effects,
            muffled: matches!(self.screen, Screen::Pause),
            hero: level
                .filter(|_| is_playing && !self.in_background)
                .map(|sim| sim.hero()),
        };
        audio.update(seconds, mood);
    }

    pub fn wishes(&self) -> Wishes {
        let settings = &self.shared.settings;
        Wishes {
            fullscreen: settings.fullscreen,
            quit: self.quit,
            frame_cap: settings.battery_saver.then_some(BATTERY_SAVER_FPS),
            hide_cursor: matches!(self.screen, Screen::Play(_)) && self.mouse_shown <= 0.0,
        }
    }

    /// The files on the disk that the level in play was made from.
    pub fn watched_files(&self) -> &BTreeSet<String> {
        static NONE: BTreeSet<String> = BTreeSet::new();
        self.session
            .as_ref()
            .filter(|session| session.entry.index.is_none())
            .map_or(&NONE, |session| &session.files)
    }

    /// What the page's `gyre.state()` returns.
    pub fn state(&self) -> Value {
        let level = self.session.as_ref().filter(|session| !session.is_scenery);
        let mut state = level.map_or(json!({}), |session| replay::trace_line(&session.sim));
        let area =
            |rect: Rect| json!({"x": rect.min.x, "y": rect.min.y, "width": rect.size().x, "height": rect.size().y});
        let ([left, right, jump, slam], pause) = (
            self.shared.touch_layout().areas.map(area),
            play::pause_area(&self.shared.display),
        );
        state["controls"] = json!({"left": left, "right": right, "jump": jump, "slam": slam, "pause": area(pause)});
        state["screen"] = self.screen.name().into();
        state["frames"] = self.frames.into();
        state["held"] = self.shared.controls.last_input.to_string().into();
        state["notices"] = json!(self.shared.notices.waiting);
        let scale = ui::points_per_unit(&self.shared.display);
        state["buttons"] = self
            .focus
            .areas()
            .map(|it| area(Rect::new(it.min * scale, it.max * scale)))
            .collect();
        state
    }
}
