//! The event loop. ggez's own drops finger ids and dropped files, so this one takes its place and keeps ggez informed.

use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Instant;

use ggez::GameResult;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::ModifiersState;
use ggez::winit::window::{Fullscreen, WindowId};
use glam::{UVec2, Vec2};

use super::frame_log::FrameLog;
use super::handover::Listener;
use super::home::Home;
use super::input;
use super::pads::Pads;
use super::schedule::{Schedule, Step};
use super::services::SystemServices;
use super::watcher::Watcher;
use super::window::Window;
use super::window_state::WindowState;
use crate::app::{App, Display, HostEvent, HostRequests, Incoming, Platform, Start};
use crate::files::NativeFiles;
use crate::geometry::Rect;
use crate::host::resolution::Resolution;

struct GameLoop {
    app: App,
    window: Window,
    window_state: WindowState,
    schedule: Schedule,
    pads: Pads,
    modifiers: ModifiersState,
    watcher: Watcher,
    /// `None` unless an editor may send maps to this game.
    editor: Option<Listener>,
    services: SystemServices,
    resolution: Resolution,
    /// `GYRE_KEEP_SHARP` is set, so every pixel is drawn however late frames are.
    keep_sharp: bool,
    /// What the game was last told of the window.
    display: Display,
    is_fullscreen: bool,
    /// The requests that the window now follows.
    requests: HostRequests,
    last_frame: Option<Instant>,
    log: Option<FrameLog>,
    outcome: Result<(), String>,
}

pub fn run(start: Start, editor: Option<Listener>) -> Result<(), String> {
    let log = FrameLog::if_wanted();
    let (window, event_loop) = Window::open()?;
    let resolution = Resolution::default();
    let display = measure_display(&window, &resolution);
    let mut app = App::new(platform(), display, start);
    app.start_sound();
    let mut game_loop = GameLoop {
        app,
        window,
        window_state: WindowState::new(cfg!(target_os = "macos")),
        pads: Pads::open(),
        modifiers: ModifiersState::empty(),
        schedule: Schedule::new(Instant::now()),
        watcher: Watcher::default(),
        editor,
        services: SystemServices::default(),
        resolution,
        keep_sharp: std::env::var_os("GYRE_KEEP_SHARP").is_some(),
        display,
        is_fullscreen: false,
        requests: HostRequests::default(),
        last_frame: None,
        log,
        outcome: Ok(()),
    };
    event_loop
        .run_app(&mut game_loop)
        .map_err(|error| format!("The window system failed: {error}"))?;
    game_loop.outcome
}

fn platform() -> Platform {
    static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    let home = Home::find();
    Platform {
        files: Rc::new(NativeFiles),
        custom_maps_folder: Some(home.custom_maps_folder()),
        store: Box::new(home),
        site: super::site(),
        can_quit: true,
        can_go_fullscreen: true,
        touch_first: false,
        builds_between_frames: false,
        clock: || LAUNCH.elapsed().as_secs_f64(),
    }
}

fn measure_display(window: &Window, resolution: &Resolution) -> Display {
    let pixels = window.pixels().max(UVec2::ONE);
    let size = pixels.as_vec2() / window.density();
    Display {
        size,
        pixels: resolution.pixels(pixels, window.density()),
        safe: Rect::new(Vec2::ZERO, size),
    }
}

impl ApplicationHandler for GameLoop {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, mut event: WindowEvent) {
        if matches!(event, WindowEvent::Focused(true)) {
            // What the pads did until now was meant for another window.
            self.read_pads();
        }
        self.window.observe(&mut event);
        if let Some(change) = self.window_state.observe(&event) {
            self.app.handle(change);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.report_display(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let result = self.redraw();
                self.exit_on_error(result, event_loop);
            }
            _ => self.report_input(&event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.follow_requests(event_loop);
        self.serve_editor();
        self.services.serve(&mut self.app, self.window.winit());
        let is_minimized = || self.window.winit().is_minimized() == Some(true);
        if let Some(change) = self.window_state.check_minimized(is_minimized) {
            self.app.handle(change);
        }

        let mut control_flow = ControlFlow::Poll;
        match self.schedule.next_step(Instant::now(), self.window_state.is_visible()) {
            Step::RequestRedraw { wait_until } => {
                self.window.winit().request_redraw();
                control_flow = ControlFlow::WaitUntil(wait_until);
            }
            Step::ReadEvents => {}
            Step::Draw => {
                let result = self.draw();
                self.exit_on_error(result, event_loop);
            }
            Step::IdleUpdate => self.idle_update(),
            Step::WaitUntil(time) => control_flow = ControlFlow::WaitUntil(time),
        }
        event_loop.set_control_flow(control_flow);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Losing the focus makes the game store what it has not yet stored.
        self.app.handle(HostEvent::Focus(false));
        // wgpu panics if the window is dropped in the middle of a frame.
        if self.schedule.has_frame_begun() {
            self.draw().ok();
        }
    }
}

impl GameLoop {
    /// Begins a frame. Usually it is drawn a little later, once the events that came during the wait have been read.
    fn redraw(&mut self) -> GameResult {
        if self.schedule.has_frame_begun() {
            return self.draw();
        }
        if !self.window_state.is_visible() {
            return Ok(());
        }
        // While an edge is dragged, Windows sends redraws but does not go round the loop. On Wayland the wait comes
        // before the redraw, so the events are fresh already.
        let must_draw_at_once = self.window.has_been_resized() || self.window.is_on_wayland();
        self.window.begin_frame()?;
        self.schedule.begin_frame();
        if must_draw_at_once {
            self.draw()?;
        }
        Ok(())
    }

    /// Moves the game on, and ends the frame that has begun.
    fn draw(&mut self) -> GameResult {
        self.read_pads();
        if self.watcher.saved(self.app.watched_files()) {
            self.app.handle(HostEvent::FilesChanged);
        }
        let now = Instant::now();
        let seconds = self.last_frame.map_or(0.0, |last| (now - last).as_secs_f32());
        self.last_frame = Some(now);

        let result = self.window.end_frame(self.app.frame(seconds));
        self.schedule.end_frame(Instant::now(), self.requests.frame_cap);

        if let Some(log) = &mut self.log {
            log.count_frame(self.display.pixels);
        }
        if !self.keep_sharp {
            let has_changed = self.resolution.record(seconds, self.requests.frame_cap);
            if has_changed {
                self.report_display();
            }
        }
        result
    }

    fn serve_editor(&mut self) {
        let Some(editor) = &mut self.editor else { return };
        if let Some(path) = editor.take_request(Instant::now()) {
            self.app.handle(HostEvent::Opened(Incoming::Path(path)));
            self.window.winit().set_minimized(false);
            self.window.winit().focus_window();
        }
    }

    /// No time passes, so nothing happens in the game that the player cannot see.
    fn idle_update(&mut self) {
        self.read_pads();
        self.app.frame(0.0);
    }

    /// Pads are read even when they are ignored, so that no old press is waiting when the player comes back.
    fn read_pads(&mut self) {
        let events = self.pads.take_events();
        if self.window_state.is_in_use() {
            for event in events {
                self.app.handle(event);
            }
        }
    }

    fn report_input(&mut self, event: &WindowEvent) {
        // Windows can leave the keyboard with a minimised window, and a key would end the game's pause.
        if !self.window_state.is_visible() {
            return;
        }
        if let WindowEvent::ModifiersChanged(modifiers) = event {
            self.modifiers = modifiers.state();
        }
        if input::is_paste(event, self.modifiers) {
            self.app.handle(HostEvent::PasteKeys);
        }
        if let Some(input) = input::translate(event, &self.window) {
            self.app.handle(input);
        }
    }

    fn report_display(&mut self) {
        let display = measure_display(&self.window, &self.resolution);
        let has_pixels = self.window.pixels().min_element() > 0;
        if has_pixels && display != self.display {
            self.display = display;
            self.app.handle(HostEvent::Resized(display));
        }
        let is_fullscreen = self.window.winit().fullscreen().is_some();
        if is_fullscreen != self.is_fullscreen {
            self.is_fullscreen = is_fullscreen;
            self.app.handle(HostEvent::Fullscreen(is_fullscreen));
        }
    }

    fn follow_requests(&mut self, event_loop: &ActiveEventLoop) {
        let requests = self.app.host_requests();
        let window = self.window.winit();
        let is_new_request = requests.fullscreen != self.requests.fullscreen;
        if is_new_request && requests.fullscreen != self.is_fullscreen {
            window.set_fullscreen(requests.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if requests.hide_cursor != self.requests.hide_cursor {
            window.set_cursor_visible(!requests.hide_cursor);
        }
        if requests.quit {
            event_loop.exit();
        }
        self.requests = requests;
    }

    fn exit_on_error(&mut self, result: GameResult, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.outcome = Err(format!("The graphics driver failed: {error}"));
            event_loop.exit();
        }
    }
}
