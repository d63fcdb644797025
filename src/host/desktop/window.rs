//! The window and its graphics device, which ggez makes and presents to.

use std::panic::{self, AssertUnwindSafe};

use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use ggez::winit::window::Icon;
use ggez::{GameError, GameResult, winit};
use glam::{UVec2, Vec2, uvec2, vec2};

use super::renderer::Renderer;
use super::resources::{BYTES_PER_PIXEL, Gpu, NO_DRIVER};
use crate::draw::Frame;

const FIRST_SIZE: LogicalSize<f32> = LogicalSize::new(1280.0, 720.0);
const MIN_SIDE_PIXELS: f32 = 160.0;
const ICON: &[u8] = include_bytes!("../../../assets/icon-64.png");
const NO_DISPLAY: &str = "Gyre found no display to open a window on. Run it from a desktop, where DISPLAY or \
    WAYLAND_DISPLAY is set. If one is set, a library may be missing: on Debian or Ubuntu, install libxkbcommon-x11-0, \
    libxcursor1, libxi6, libxrandr2 and libx11-xcb1. The commands check, run, solve, render and new need no display.";

/// The parts of ggez that a window needs. A whole `ggez::Context` would refuse to start with no gamepad service.
pub struct Window {
    graphics: GraphicsContext,
    mouse: MouseContext,
    keyboard: KeyboardContext,
    fields: ContextFields,
    renderer: Renderer,
    /// The copy of the finished frame that ggez puts on the screen.
    presented: Option<Image>,
    /// A resize that ggez has not been told of yet.
    pending_resize: Option<WindowEvent>,
}

impl Window {
    pub fn open() -> Result<(Self, EventLoop<()>), String> {
        let event_loop = connect_to_display().map_err(|cause| format!("{NO_DISPLAY}\nThe cause: {cause}"))?;
        let conf = configuration();
        let graphics = start_graphics(&event_loop, &conf)?;
        graphics.window().set_window_icon(icon());
        let renderer = Renderer::new(Gpu {
            device: graphics.wgpu().device.clone(),
            queue: graphics.wgpu().queue.clone(),
        });
        let window = Self {
            graphics,
            mouse: MouseContext::new(),
            keyboard: KeyboardContext::new(),
            fields: ContextFields {
                conf,
                continuing: true,
                quit_requested: false,
            },
            renderer,
            presented: None,
            pending_resize: None,
        };
        Ok((window, event_loop))
    }

    pub fn winit(&self) -> &winit::window::Window {
        self.graphics.window()
    }

    /// Minimised, a window may have no pixels at all.
    pub fn pixels(&self) -> UVec2 {
        let size = self.winit().inner_size();
        uvec2(size.width, size.height)
    }

    /// Pixels to a point.
    pub fn density(&self) -> f32 {
        self.winit().scale_factor() as f32
    }

    pub fn mouse_pixel(&self) -> Vec2 {
        let position = self.mouse.position();
        vec2(position.x, position.y)
    }

    pub fn is_on_wayland(&self) -> bool {
        let handle = self.winit().window_handle();
        handle.is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
    }

    pub fn has_been_resized(&self) -> bool {
        self.pending_resize.is_some()
    }

    /// Keeps ggez informed. A resize is held until the next frame begins, because ggez cannot take one during a frame,
    /// nor while the window has no pixels.
    pub fn observe(&mut self, event: &mut WindowEvent) {
        if matches!(event, WindowEvent::Resized(_)) {
            self.pending_resize = Some(event.clone());
        } else {
            self.tell_ggez(event);
        }
    }

    fn tell_ggez(&mut self, event: &mut WindowEvent) {
        let mut id = self.winit().id();
        ggez::event::process_window_event(self, &mut id, event);
    }

    /// Waits until the screen is ready for another picture. The window must be visible.
    pub fn begin_frame(&mut self) -> GameResult {
        if let Some(mut resize) = self.pending_resize.take() {
            self.tell_ggez(&mut resize);
        }
        self.graphics.begin_frame()
    }

    /// Draws the frame and puts it on the screen.
    pub fn end_frame(&mut self, frame: &Frame) -> GameResult {
        let mut commands = self.renderer.gpu.device.create_command_encoder(&Default::default());
        let gpu = self.renderer.gpu.clone();
        if let Some(drawn) = self.renderer.draw(frame, &mut commands) {
            let image = match self.presented.take() {
                Some(image) if image.wgpu().texture().size() == drawn.size() => image,
                _ => {
                    // The new image's upload can then use the same staging memory.
                    gpu.finish_uploads();
                    presentable_image(&self.graphics, drawn.size())
                }
            };
            let destination = image.wgpu().texture().as_image_copy();
            commands.copy_texture_to_texture(drawn.as_image_copy(), destination, drawn.size());
            self.graphics.present(&image)?;
            self.presented = Some(image);
        }
        gpu.queue.submit([commands.finish()]);
        self.graphics.end_frame()
    }
}

fn configuration() -> Conf {
    Conf {
        window_mode: WindowMode {
            logical_size: Some(FIRST_SIZE),
            min_width: MIN_SIDE_PIXELS,
            min_height: MIN_SIDE_PIXELS,
            resizable: true,
            resize_on_scale_factor_change: true,
            ..WindowMode::default()
        },
        window_setup: WindowSetup::default().title("Gyre"),
        backend: Backend::OnlyPrimary,
    }
}

fn connect_to_display() -> Result<EventLoop<()>, String> {
    catch_panic(EventLoop::new)?.map_err(|error| error.to_string())
}

fn start_graphics(event_loop: &EventLoop<()>, conf: &Conf) -> Result<GraphicsContext, String> {
    let start = || {
        // ggez wants a file system of its own. Nothing reads or writes through it, so it makes no folders.
        let files = Filesystem::new("gyre", "", "resources", "resources.zip")?;
        GraphicsContext::new("gyre", event_loop, conf, &files)
    };
    let cause = match catch_panic(start) {
        Ok(Ok(graphics)) => return Ok(graphics),
        Ok(Err(GameError::GraphicsInitializationError)) => return Err(NO_DRIVER.to_string()),
        Ok(Err(error)) => error.to_string(),
        Err(panic_message) => panic_message,
    };
    Err(format!("Gyre could not open its window: {cause}"))
}

/// winit and wgpu report some of what a machine lacks by panicking. This returns the message, to show to the player.
fn catch_panic<T>(start: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(start)).map_err(|payload| {
        if let Some(message) = payload.downcast_ref::<String>() {
            return message.clone();
        }
        let message = payload.downcast_ref::<&str>().unwrap_or(&"unknown");
        message.to_string()
    })
}

/// An sRGB window encodes what ggez draws to it. Copying the frame's bytes into an sRGB image makes ggez's last pass
/// decode them first, so that they reach the screen unchanged.
fn presentable_image(graphics: &GraphicsContext, size: wgpu::Extent3d) -> Image {
    let format = if graphics.surface_format().is_srgb() {
        ImageFormat::Rgba8UnormSrgb
    } else {
        ImageFormat::Rgba8Unorm
    };
    let blank = vec![0; (BYTES_PER_PIXEL * size.width * size.height) as usize];
    Image::from_pixels(graphics, &blank, format, size.width, size.height)
}

fn icon() -> Option<Icon> {
    let image = image::load_from_memory(ICON).ok()?.into_rgba8();
    Icon::from_rgba(image.to_vec(), image.width(), image.height()).ok()
}

// These let `ggez::event::process_window_event` reach the parts that it updates.

impl HasMut<GraphicsContext> for Window {
    fn retrieve_mut(&mut self) -> &mut GraphicsContext {
        &mut self.graphics
    }
}

impl HasMut<MouseContext> for Window {
    fn retrieve_mut(&mut self) -> &mut MouseContext {
        &mut self.mouse
    }
}

impl HasMut<KeyboardContext> for Window {
    fn retrieve_mut(&mut self) -> &mut KeyboardContext {
        &mut self.keyboard
    }
}

impl HasMut<ContextFields> for Window {
    fn retrieve_mut(&mut self) -> &mut ContextFields {
        &mut self.fields
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_at_start_up_becomes_an_error_that_keeps_its_message() {
        let library = std::hint::black_box("xkbcommon");
        assert_eq!(catch_panic(|| 1), Ok(1));
        assert_eq!(catch_panic::<()>(|| panic!("no library")), Err("no library".into()));
        assert_eq!(catch_panic::<()>(|| panic!("no {library}")), Err("no xkbcommon".into()));
    }
}
