//! The game, as the page's scripts hold it. Positions and sizes are in CSS pixels.

use std::rc::Rc;

use glam::{Vec2, vec2};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::library::Library;
use super::renderer::Renderer;
use super::storage::BrowserStore;
use crate::app::{self, App, Display, HostEvent, PadButton, Platform, Pointer, Start};
use crate::geometry::Rect;
use crate::host::resolution::Resolution;
use crate::slices::{Job, SLICE_SECONDS};

/// Pixels to a CSS pixel. Many phones have 3, which looks much the same and is more than twice the work.
const MAX_DENSITY: f32 = 2.0;
const MILLISECONDS_PER_SECOND: f64 = 1000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// What the page measures of its canvas.
#[wasm_bindgen]
pub struct Screen {
    size: Vec2,
    density: f32,
    safe: Rect,
}

#[wasm_bindgen]
impl Screen {
    /// The last four are how far notches and bars reach in from each side.
    #[wasm_bindgen(constructor)]
    pub fn new(width: f32, height: f32, density: f32, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        let size = vec2(width, height).max(Vec2::ONE);
        Self {
            size,
            density: density.min(MAX_DENSITY),
            safe: Rect::new(vec2(left, top), size - vec2(right, bottom)),
        }
    }

    fn display(&self, resolution: &Resolution) -> Display {
        let full_size = (self.size * self.density).round().as_uvec2();
        let pixels = resolution.pixels(full_size, self.density);
        Display {
            size: self.size,
            pixels,
            safe: self.safe,
        }
    }
}

/// Where the page is, and what its address asks for.
#[wasm_bindgen]
pub struct Address {
    site: String,
    start: Start,
}

#[wasm_bindgen]
impl Address {
    /// The game opens the `link`, or else the campaign's `level`, or else the library's `map`, or else the title.
    #[wasm_bindgen(constructor)]
    pub fn new(site: String, link: Option<String>, level: Option<String>, map: Option<String>) -> Self {
        let start = match (link, level, map) {
            (Some(link), _, _) => Start::Link(link),
            (None, Some(level), _) => Start::Level(level),
            (None, None, Some(path)) => Start::Map { path, inputs: None },
            (None, None, None) => Start::Title,
        };
        Self { site, start }
    }
}

#[wasm_bindgen]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// The app, with what it takes to show it on a canvas.
#[wasm_bindgen]
pub struct Game {
    pub(super) app: App,
    /// `None` while the WebGL context is lost.
    renderer: Option<Renderer>,
    screen: Screen,
    resolution: Resolution,
}

/// A game that is starting, a slice at a time.
#[wasm_bindgen]
pub struct Launch {
    job: Job<Game>,
}

#[wasm_bindgen]
impl Launch {
    #[wasm_bindgen(constructor)]
    pub fn new(library: Library, screen: Screen, address: Address, touch_first: bool, can_go_fullscreen: bool) -> Self {
        console_error_panic_hook::set_once();
        let platform = Platform {
            files: Rc::new(library),
            store: Box::new(BrowserStore),
            custom_maps_folder: None,
            site: Some(address.site),
            can_quit: false,
            can_go_fullscreen,
            touch_first,
            builds_between_frames: true,
            clock: seconds,
        };
        Self {
            job: Job::new(start_game(platform, screen, address.start)),
        }
    }

    /// A few milliseconds of the work. Once it has returned the game, it must not be called again.
    #[wasm_bindgen(js_name = workSlice)]
    pub fn work_slice(&mut self) -> Option<Game> {
        self.job.work_for(SLICE_SECONDS, seconds)
    }
}

async fn start_game(platform: Platform, screen: Screen, start: Start) -> Game {
    let resolution = Resolution::default();
    Game {
        app: App::new_in_slices(platform, screen.display(&resolution), start).await,
        renderer: None,
        screen,
        resolution,
    }
}

fn seconds() -> f64 {
    milliseconds() / MILLISECONDS_PER_SECOND
}

#[wasm_bindgen]
impl Game {
    /// Takes a context that is new or restored, or none when it is lost. Everything is uploaded again as it is drawn.
    #[wasm_bindgen(js_name = drawWith)]
    pub fn draw_with(&mut self, context: Option<WebGl2RenderingContext>) -> Result<(), JsError> {
        self.renderer = None;
        if let Some(context) = context {
            let renderer = Renderer::new(context).map_err(|error| JsError::new(&error))?;
            self.renderer = Some(renderer);
        }
        Ok(())
    }

    /// Moves on by the seconds since the last frame, and draws.
    pub fn frame(&mut self, seconds: f32) {
        let resolution_changed = self.resolution.record(seconds, self.frame_cap());
        if resolution_changed {
            self.report_display();
        }
        if let Some(renderer) = &mut self.renderer {
            renderer.draw(self.app.frame(seconds));
        }
    }

    /// Whether [`Self::work_slice`] has anything to do.
    #[wasm_bindgen(getter, js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.app.is_building() || self.renderer.as_ref().is_some_and(Renderer::is_waiting)
    }

    /// A few milliseconds of building a level, or of uploading its pictures.
    #[wasm_bindgen(js_name = workSlice)]
    pub fn work_slice(&mut self) {
        self.app.build_slice();
        if let Some(renderer) = &mut self.renderer {
            renderer.upload_one();
        }
    }

    pub fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        self.report_display();
    }

    fn report_display(&mut self) {
        let display = self.screen.display(&self.resolution);
        self.app.handle(HostEvent::Resized(display));
    }

    /// `code` names the key's place on the keyboard, and `label` is the character that it types.
    pub fn key(&mut self, code: String, label: Option<String>, down: bool) {
        self.app.handle(HostEvent::Key { code, label, down });
    }

    /// With no `finger`, it is the mouse.
    pub fn pointer(&mut self, finger: Option<u32>, phase: PointerPhase, x: f32, y: f32) {
        let phase = match phase {
            PointerPhase::Down => app::PointerPhase::Down,
            PointerPhase::Move => app::PointerPhase::Move,
            PointerPhase::Up => app::PointerPhase::Up,
            PointerPhase::Cancel => app::PointerPhase::Cancel,
        };
        let pointer = match finger {
            Some(id) => Pointer::Finger(id.into()),
            None => Pointer::Mouse,
        };
        self.app.handle(HostEvent::Pointer {
            pointer,
            phase,
            position: vec2(x, y),
        });
    }

    pub fn wheel(&mut self, distance: f32) {
        self.app.handle(HostEvent::Wheel(distance));
    }

    /// `index` is the button's place in the Gamepad API's standard layout.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, pad: usize, index: usize, down: bool) {
        if let Some(button) = standard_pad_button(index) {
            self.app.handle(HostEvent::PadButton { pad, button, down });
        }
    }

    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&mut self, pad: usize, x: f32, y: f32) {
        self.app.handle(HostEvent::PadStick { pad, tilt: vec2(x, y) });
    }

    #[wasm_bindgen(js_name = padGone)]
    pub fn pad_gone(&mut self, pad: usize) {
        self.app.handle(HostEvent::PadGone { pad });
    }

    pub fn focus(&mut self, focused: bool) {
        self.app.handle(HostEvent::Focus(focused));
    }

    pub fn rotated(&mut self) {
        self.app.handle(HostEvent::Rotated);
    }

    pub fn back(&mut self) {
        self.app.handle(HostEvent::Back);
    }

    pub fn fullscreen(&mut self, filled: bool) {
        self.app.handle(HostEvent::Fullscreen(filled));
    }

    #[wasm_bindgen(js_name = startSound)]
    pub fn start_sound(&mut self) {
        self.app.start_sound();
    }

    /// The most frames to draw in a second, if the player has set a limit.
    #[wasm_bindgen(getter, js_name = frameCap)]
    pub fn frame_cap(&self) -> Option<f32> {
        self.app.host_requests().frame_cap
    }

    #[wasm_bindgen(getter, js_name = wantsFullscreen)]
    pub fn wants_fullscreen(&self) -> bool {
        self.app.host_requests().fullscreen
    }

    #[wasm_bindgen(getter, js_name = hidesCursor)]
    pub fn hides_cursor(&self) -> bool {
        self.app.host_requests().hide_cursor
    }

    /// Whether the system's Back should be passed to [`Self::back`], and not leave the page.
    #[wasm_bindgen(getter, js_name = takesBack)]
    pub fn takes_back(&self) -> bool {
        self.app.host_requests().take_back
    }

    /// What `gyre.state()` returns, as JSON.
    pub fn state(&self) -> String {
        self.app.state().to_string()
    }
}

fn standard_pad_button(index: usize) -> Option<PadButton> {
    let button = match index {
        0 => PadButton::South,
        1 => PadButton::East,
        2 => PadButton::West,
        3 => PadButton::North,
        4 => PadButton::LeftShoulder,
        5 => PadButton::RightShoulder,
        6 => PadButton::LeftTrigger,
        7 => PadButton::RightTrigger,
        8 => PadButton::Select,
        9 => PadButton::Start,
        12 => PadButton::Up,
        13 => PadButton::Down,
        14 => PadButton::Left,
        15 => PadButton::Right,
        _ => return None,
    };
    Some(button)
}
