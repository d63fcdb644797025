//! The game, as the page's scripts hold it. Positions and sizes are in CSS pixels.

use std::rc::Rc;

use glam::{Vec2, vec2};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::library::Library;
use super::renderer::Renderer;
use super::storage::BrowserStore;
use crate::app::{App, Display, HostEvent, PadButton, Phase, Platform, Pointer, Start};
use crate::geometry::Rect;
use crate::host::resolution::Resolution;

/// Pixels to a CSS pixel. A phone's third is hard to see, and would more than double the work.
const MAX_DENSITY: f32 = 2.0;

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
        let pixels = resolution.pixels((self.size * self.density).round().as_uvec2(), self.density);
        Display {
            size: self.size,
            pixels,
            safe: self.safe,
        }
    }
}

#[wasm_bindgen]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[wasm_bindgen]
pub struct Game {
    app: App,
    /// `None` while the WebGL context is lost.
    renderer: Option<Renderer>,
    screen: Screen,
    resolution: Resolution,
}

#[wasm_bindgen]
impl Game {
    /// Opens the campaign's `level`, or else the `map` with that path in the library, or else the title.
    #[wasm_bindgen(constructor)]
    pub fn new(
        library: Library,
        screen: Screen,
        level: Option<String>,
        map: Option<String>,
        touch_first: bool,
        can_fill_screen: bool,
    ) -> Self {
        console_error_panic_hook::set_once();
        let platform = Platform {
            files: Rc::new(library),
            store: Box::new(BrowserStore),
            own_maps: None,
            can_quit: false,
            can_fill_screen,
            touch_first,
            clock: || milliseconds() / 1000.0,
        };
        let start = level
            .map(Start::Level)
            .or(map.map(|path| Start::Map { path, inputs: None }));
        let resolution = Resolution::default();
        let app = App::new(platform, screen.display(&resolution), start.unwrap_or(Start::Title));
        Self {
            app,
            renderer: None,
            screen,
            resolution,
        }
    }

    /// Takes a context that is new or restored, or none when it is lost. Everything is uploaded again as it is drawn.
    #[wasm_bindgen(js_name = drawWith)]
    pub fn draw_with(&mut self, context: Option<WebGl2RenderingContext>) -> Result<(), JsError> {
        self.renderer = context
            .map(Renderer::new)
            .transpose()
            .map_err(|error| JsError::new(&error))?;
        Ok(())
    }

    pub fn frame(&mut self, seconds: f32) {
        if self.resolution.record(seconds, self.frame_cap()) {
            self.app
                .handle(HostEvent::Resized(self.screen.display(&self.resolution)));
        }
        if let Some(renderer) = &mut self.renderer {
            renderer.draw(self.app.frame(seconds));
        }
    }

    pub fn resize(&mut self, screen: Screen) {
        self.app.handle(HostEvent::Resized(screen.display(&self.resolution)));
        self.screen = screen;
    }

    pub fn key(&mut self, code: String, label: Option<String>, down: bool) {
        self.app.handle(HostEvent::Key { code, label, down });
    }

    /// With no `finger`, it is the mouse.
    pub fn pointer(&mut self, finger: Option<u32>, phase: PointerPhase, x: f32, y: f32) {
        let phase = match phase {
            PointerPhase::Down => Phase::Down,
            PointerPhase::Move => Phase::Move,
            PointerPhase::Up => Phase::Up,
            PointerPhase::Cancel => Phase::Cancel,
        };
        let pointer = finger.map_or(Pointer::Mouse, |id| Pointer::Finger(id.into()));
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
        use PadButton::*;
        let button = match index {
            0..4 => [South, East, West, North][index],
            4..10 => [LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select, Start][index - 4],
            12..16 => [Up, Down, Left, Right][index - 12],
            _ => return,
        };
        self.app.handle(HostEvent::PadButton { pad, button, down });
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

    pub fn fullscreen(&mut self, filled: bool) {
        self.app.handle(HostEvent::Fullscreen(filled));
    }

    #[wasm_bindgen(js_name = startSound)]
    pub fn start_sound(&mut self) {
        self.app.start_sound();
    }

    #[wasm_bindgen(getter, js_name = frameCap)]
    pub fn frame_cap(&self) -> Option<f32> {
        self.app.wishes().frame_cap
    }

    #[wasm_bindgen(getter, js_name = wantsFullscreen)]
    pub fn wants_fullscreen(&self) -> bool {
        self.app.wishes().fullscreen
    }

    #[wasm_bindgen(getter, js_name = hidesCursor)]
    pub fn hides_cursor(&self) -> bool {
        self.app.wishes().hide_cursor
    }

    /// As JSON.
    pub fn state(&self) -> String {
        self.app.state().to_string()
    }
}
