//! The level behind a screen: in play, paused, or showing itself off behind the title.

use glam::{Vec2, vec2};

use crate::app::controls::{Action, Device};
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::Ui;
use crate::draw::{Color, Target};
use crate::geometry::Rect;
use crate::level::vocabulary::Theme;
use crate::view::palette::Palette;
use crate::view::{Comfort, Shot};

/// Opens the screen's pass with the level drawn in it, or with a plain sky where there is none.
/// `lens` is a finger on it, in units. Signs open only in play, where no menu lies over them.
pub fn draw(ui: &mut Ui, shared: &Shared, session: Option<&mut Session>, warp: f32, lens: Option<Vec2>, signs: bool) {
    let Some(session) = session else {
        return sky(ui, Theme::default());
    };
    let (display, settings) = (shared.display, &shared.settings);
    let pixels = display.pixels.as_vec2();
    let mut shot = Shot {
        points_per_pixel: display.size.x / pixels.x,
        blend: session.blend(),
        comfort: Comfort {
            shake: settings.shake,
            distortion: settings.distortion,
            flashes: settings.flashes,
        },
        lens: lens.map(|at| at / ui.screen.size() * pixels),
        signs,
        warp,
        ..Shot::plain(display.pixels)
    };
    if shared.controls.device == Device::Touch && !session.is_scenery {
        let layout = shared.touch_layout();
        if layout.portrait {
            shot.action = Rect::sized(Vec2::ZERO, pixels * vec2(1.0, 1.0 - layout.covered()));
        } else {
            shot.thumbs = layout.covered();
        }
    }
    let names = Action::ALL.map(|action| shared.controls.prompt(action, settings));
    let prompts = Action::ALL.map(|action| (action.placeholder(), names[action as usize].as_str()));
    let ghosts = if settings.ghosts { session.ghosts() } else { Vec::new() };
    session.view.draw(
        ui.canvas,
        &session.sim,
        &Shot {
            prompts: &prompts,
            ghosts: &ghosts,
            ..shot
        },
    );
    ui.draw_in_units();
}

pub fn sky(ui: &mut Ui, theme: Theme) {
    let palette = Palette::of(theme);
    ui.canvas.begin_pass(Target::SCREEN, ui.display.pixels, Color::BLACK);
    ui.draw_in_units();
    ui.canvas.gradient(ui.screen, palette.sky_top, palette.sky_bottom);
}
