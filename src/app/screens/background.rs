//! What is drawn behind a screen: the level, or a plain sky. Both begin the pass that draws to the screen.

use glam::Vec2;

use crate::app::bindings::Action;
use crate::app::context::Context;
use crate::app::controls::{Device, TouchLayout};
use crate::app::host_events::Display;
use crate::app::saves::Orientation;
use crate::app::session::Session;
use crate::app::ui::Ui;
use crate::draw::Color;
use crate::geometry::Rect;
use crate::level::vocabulary::Theme;
use crate::view::FrameOptions;
use crate::view::palette::Palette;

pub struct LevelOptions {
    /// From 0 to 1: how far the picture is twisted round the hero, during a fade.
    pub warp: f32,
    /// Where a pointer bends the picture like a lens.
    pub lens: Option<Vec2>,
    /// Whether signs open as the hero passes. Under a menu they do not.
    pub open_signs: bool,
}

pub fn draw_level(ui: &mut Ui, context: &Context, session: &mut Session, options: LevelOptions) {
    let settings = &context.settings;
    let display = context.display;
    let pixels = display.pixels.as_vec2();

    let button_names = Action::ALL.map(|action| context.controls.prompt(action, settings));
    let prompts = Action::ALL.map(|action| (action.sign_placeholder(), button_names[action as usize].as_str()));
    let shows_ghosts = settings.ghosts || session.rival_run().is_some();
    let ghosts = if shows_ghosts { session.ghosts() } else { Vec::new() };

    let mut frame_options = FrameOptions {
        points_per_pixel: display.size.x / pixels.x,
        blend: session.blend(),
        action: clear_of_notches(&display),
        comfort: settings.comfort(),
        ghosts: &ghosts,
        owned_shards: &session.owned_shards,
        prompts: &prompts,
        signs: options.open_signs,
        lens: options.lens.map(|position| position / ui.screen.size() * pixels),
        warp: options.warp,
        workings: context.shows_workings && !session.is_title_demo,
        ..FrameOptions::plain(display.pixels)
    };
    if context.controls.last_device == Device::Touch && !session.is_replay() {
        keep_hero_clear_of_thumbs(&mut frame_options, &context.touch_layout());
    }
    session.view.draw(ui.canvas, &session.sim, &frame_options);
    ui.draw_in_units();
}

pub fn draw_sky(ui: &mut Ui) {
    let palette = Palette::of(Theme::default());
    ui.clear_screen(Color::BLACK);
    ui.canvas.gradient(ui.screen, palette.sky_top, palette.sky_bottom);
}

/// In pixels. It reaches the bottom of the screen, as a home bar is thinner than the room kept under the hero.
fn clear_of_notches(display: &Display) -> Rect {
    let pixels_per_point = display.pixels.as_vec2() / display.size;
    let bottom_right = display.safe.max.with_y(display.size.y);
    Rect::new(display.safe.min * pixels_per_point, bottom_right * pixels_per_point)
}

fn keep_hero_clear_of_thumbs(options: &mut FrameOptions, layout: &TouchLayout) {
    match layout.orientation {
        // There is height to spare, so the camera frames only the part above the controls.
        Orientation::Portrait => {
            options.action.max.y *= 1.0 - layout.covered_share();
        }
        Orientation::Landscape => options.thumbs = layout.covered_share(),
    }
}
