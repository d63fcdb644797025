//! The window and its graphics device, which ggez makes and presents to.

use std::panic;

use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use ggez::input::{keyboard::KeyboardContext, mouse::MouseContext};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::Icon;
use ggez::{GameError, GameResult};

use super::renderer::Renderer;
use super::resources::{Gpu, NO_DRIVER};
use crate::draw::Frame;

const FIRST_SIZE: LogicalSize<f32> = LogicalSize::new(1280.0, 720.0);
const LEAST_SIDE_PIXELS: f32 = 160.0;
const ICON: &[u8] = include_bytes!("../../../assets/icon-64.png");
const NO_DISPLAY: &str = "Gyre found no display to open a window on. Run it from a desktop, where DISPLAY or \
    WAYLAND_DISPLAY is set. The commands check, run, solve, render and new work without one.";

/// The parts of ggez that a window needs. A whole `ggez::Context` would refuse to start with no gamepad service.
pub struct Window {
    pub gfx: GraphicsContext,
    pub mouse: MouseContext,
    keyboard: KeyboardContext,
    fields: ContextFields,
    renderer: Renderer,
    shown: Option<Image>,
}

impl Window {
    pub fn open() -> Result<(Self, EventLoop<()>), String> {
        let event_loop = connect_to_display()?;
        let mode = WindowMode {
            logical_size: Some(FIRST_SIZE),
            ..WindowMode::default()
        }
        .min_dimensions(LEAST_SIDE_PIXELS, LEAST_SIDE_PIXELS)
        .resizable(true)
        .resize_on_scale_factor_change(true);
        let conf = Conf {
            window_mode: mode,
            window_setup: WindowSetup::default().title("Gyre"),
            backend: Backend::OnlyPrimary,
        };
        // ggez wants a file system of its own. Nothing reads or writes through it, so it makes no folders.
        let gfx = Filesystem::new("gyre", "", "resources", "resources.zip")
            .and_then(|files| GraphicsContext::new("gyre", &event_loop, &conf, &files))
            .map_err(|error| match error {
                GameError::GraphicsInitializationError => NO_DRIVER.to_string(),
                other => format!("Gyre could not open its window: {other}"),
            })?;
        gfx.window().set_window_icon(icon());
        let renderer = Renderer::new(Gpu {
            device: gfx.wgpu().device.clone(),
            queue: gfx.wgpu().queue.clone(),
        });
        let fields = ContextFields {
            conf,
            continuing: true,
            quit_requested: false,
        };
        let (mouse, keyboard) = (MouseContext::new(), KeyboardContext::new());
        Ok((
            Self {
                gfx,
                mouse,
                keyboard,
                fields,
                renderer,
                shown: None,
            },
            event_loop,
        ))
    }

    /// Waits until the screen is ready for another picture, and only then asks for it.
    pub fn show<'a>(&mut self, next_frame: impl FnOnce() -> &'a Frame) -> GameResult {
        self.gfx.begin_frame()?;
        let mut commands = self.renderer.gpu.device.create_command_encoder(&Default::default());
        if let Some(screen) = self.renderer.draw(next_frame(), &mut commands) {
            let shown = self
                .shown
                .take()
                .filter(|image| image.wgpu().texture().size() == screen.size());
            let shown = self
                .shown
                .insert(shown.unwrap_or_else(|| presentable(&self.gfx, screen.size())));
            commands.copy_texture_to_texture(
                screen.as_image_copy(),
                shown.wgpu().texture().as_image_copy(),
                screen.size(),
            );
            self.gfx.present(shown)?;
        }
        self.renderer.gpu.queue.submit([commands.finish()]);
        self.gfx.end_frame()
    }
}

/// An sRGB window encodes what ggez draws to it. Copying the frame's bytes into an sRGB image makes ggez's last pass
/// decode them first, so that they reach the screen unchanged.
fn presentable(gfx: &GraphicsContext, size: wgpu::Extent3d) -> Image {
    let format = if gfx.surface_format().is_srgb() {
        ImageFormat::Rgba8UnormSrgb
    } else {
        ImageFormat::Rgba8Unorm
    };
    Image::from_pixels(
        gfx,
        &vec![0; 4 * (size.width * size.height) as usize],
        format,
        size.width,
        size.height,
    )
}

/// winit panics when a library of the window system is missing, and names it in the message.
fn connect_to_display() -> Result<EventLoop<()>, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        eprintln!("{}", panic.payload_as_str().unwrap_or_default())
    }));
    let connected = panic::catch_unwind(EventLoop::new);
    panic::set_hook(usual_hook);
    let missing = "Gyre could not load a library of the window system. On Debian or Ubuntu, install \
        libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 and libx11-xcb1.";
    Ok(connected
        .map_err(|_| missing)?
        .map_err(|error| match error.to_string() {
            cause if cause.contains(".so") => missing,
            _ => NO_DISPLAY,
        })?)
}

fn icon() -> Option<Icon> {
    let image = image::load_from_memory(ICON).ok()?.into_rgba8();
    Icon::from_rgba(image.to_vec(), image.width(), image.height()).ok()
}

/// Lets `ggez::event::process_window_event` reach the parts that it updates.
macro_rules! lend {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Window {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}
lend!(gfx: GraphicsContext, mouse: MouseContext, keyboard: KeyboardContext, fields: ContextFields);
