//! The event loop. ggez's own drops finger ids and dropped files, so this one takes its place and keeps ggez informed.

use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use ggez::input::gamepad::GamepadContext;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::{Fullscreen, WindowId};
use glam::{UVec2, Vec2, uvec2};

use super::frame_log::FrameLog;
use super::home::Home;
use super::watcher::Watcher;
use super::window::Window;
use super::{input, pads};
use crate::app::{App, Display, HostEvent, Platform, Start, Wishes};
use crate::files::NativeFiles;
use crate::geometry::Rect;
use crate::host::resolution::Resolution;

struct Game {
    app: App,
    window: Window,
    /// `None` where the system has no gamepad service.
    pads: Option<GamepadContext>,
    watcher: Watcher,
    resolution: Resolution,
    /// `GYRE_KEEP_SHARP` is set, so every pixel is drawn however late frames are.
    keep_sharp: bool,
    display: Display,
    /// The wishes that the window now follows.
    granted: Wishes,
    fullscreen: bool,
    covered: bool,
    last_frame: Option<Instant>,
    next_frame: Instant,
    log: Option<FrameLog>,
    outcome: Result<(), String>,
}

/// Plays until the window is closed. An error says what is missing, in words for the player.
pub fn run(start: Start) -> Result<(), String> {
    let log = FrameLog::if_wanted();
    let (window, event_loop) = Window::open()?;
    let resolution = Resolution::default();
    let display = measure(&window, &resolution);
    let mut game = Game {
        app: App::new(platform(), display, start),
        window,
        pads: GamepadContext::new().ok(),
        watcher: Watcher::default(),
        resolution,
        keep_sharp: std::env::var_os("GYRE_KEEP_SHARP").is_some(),
        display,
        granted: Wishes::default(),
        fullscreen: false,
        covered: false,
        last_frame: None,
        next_frame: Instant::now(),
        log,
        outcome: Ok(()),
    };
    game.app.start_sound();
    event_loop
        .run_app(&mut game)
        .map_err(|error| format!("The window system failed: {error}"))?;
    game.outcome
}

fn platform() -> Platform {
    static LAUNCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    let home = Home::find();
    Platform {
        files: Rc::new(NativeFiles),
        own_maps: Some(home.own_maps()),
        store: Box::new(home),
        can_quit: true,
        can_fill_screen: true,
        touch_first: false,
        clock: || LAUNCH.elapsed().as_secs_f64(),
    }
}

/// Minimised, a window may have no pixels at all.
fn window_pixels(window: &Window) -> UVec2 {
    let size = window.gfx.window().inner_size();
    uvec2(size.width, size.height)
}

fn measure(window: &Window, resolution: &Resolution) -> Display {
    let (pixels, density) = (
        window_pixels(window).max(UVec2::ONE),
        window.gfx.window().scale_factor() as f32,
    );
    let size = pixels.as_vec2() / density;
    Display {
        size,
        pixels: resolution.pixels(pixels, density),
        safe: Rect::new(Vec2::ZERO, size),
    }
}

impl Game {
    fn is_visible(&self) -> bool {
        !self.covered && window_pixels(&self.window).min_element() > 0
    }

    fn report_display(&mut self) {
        let display = measure(&self.window, &self.resolution);
        if display != self.display && window_pixels(&self.window).min_element() > 0 {
            self.display = display;
            self.app.handle(HostEvent::Resized(display));
        }
        if self.fullscreen != self.window.gfx.window().fullscreen().is_some() {
            self.fullscreen = !self.fullscreen;
            self.app.handle(HostEvent::Fullscreen(self.fullscreen));
        }
    }

    fn frame(&mut self) -> ggez::GameResult {
        while let Some(event) = self.pads.as_mut().and_then(pads::next_event) {
            self.app.handle(event);
        }
        if self.watcher.saved(self.app.watched_files()) {
            self.app.handle(HostEvent::FilesChanged);
        }
        let (app, mut seconds) = (&mut self.app, 0.0);
        self.window.show(|| {
            let now = Instant::now();
            seconds = self
                .last_frame
                .replace(now)
                .map_or(0.0, |last| (now - last).as_secs_f32());
            App::frame(app, seconds)
        })?;
        if let Some(log) = &mut self.log {
            log.count_frame(self.display.pixels);
        }
        if !self.keep_sharp && self.resolution.record(seconds, self.granted.frame_cap) {
            self.report_display();
        }
        let interval = Duration::from_secs_f32(self.granted.frame_cap.map_or(0.0, f32::recip));
        self.next_frame = (self.next_frame + interval).max(Instant::now());
        Ok(())
    }

    fn grant(&mut self, wishes: Wishes, event_loop: &ActiveEventLoop) {
        let window = self.window.gfx.window();
        if wishes.fullscreen != self.granted.fullscreen && wishes.fullscreen != self.fullscreen {
            window.set_fullscreen(wishes.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if wishes.hide_cursor != self.granted.hide_cursor {
            window.set_cursor_visible(!wishes.hide_cursor);
        }
        if wishes.quit {
            event_loop.exit();
        }
        self.granted = wishes;
    }
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        // ggez cannot make its images for a window with no pixels.
        if !matches!(event, WindowEvent::Resized(_)) || window_pixels(&self.window).min_element() > 0 {
            ggez::event::process_window_event(&mut self.window, &mut id, &mut event);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.report_display(),
            WindowEvent::Occluded(covered) => self.covered = covered,
            WindowEvent::RedrawRequested if self.is_visible() && !event_loop.exiting() => {
                if let Err(error) = self.frame() {
                    self.outcome = Err(format!("The graphics driver failed: {error}"));
                    event_loop.exit();
                }
            }
            _ => input::translate(&event, &self.window)
                .into_iter()
                .for_each(|event| self.app.handle(event)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.grant(self.app.wishes(), event_loop);
        event_loop.set_control_flow(ControlFlow::Wait);
        match self.is_visible() {
            true if Instant::now() < self.next_frame => {
                event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame))
            }
            true => self.window.gfx.window().request_redraw(),
            false => {}
        }
    }

    /// To the game, closing is one more way of being left, so it stores what it has not yet stored.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.handle(HostEvent::Focus(false));
    }
}
