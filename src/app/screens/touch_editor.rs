//! Moving the touch controls, by dragging them over the level.

use glam::{Vec2, vec2};

use super::settings::Page;
use super::{Go, Screen};
use crate::app::controls::{Layout, TouchSettings};
use crate::app::saves::Settings;
use crate::app::shared::Shared;
use crate::app::ui::{self, GAP, ROW, Ui};
use crate::geometry::Rect;

const WIDTH: f32 = 320.0;

pub fn show(ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
    ui.veil(0.4);
    if let Some(drag) = ui.focus.drag {
        let (layout, scale) = (shared.touch_layout(), ui::points_per_unit(&ui.display));
        let touch = &mut shared.settings.touch;
        let (pair, turned) = (layout.pair_at(drag.from * scale), usize::from(layout.portrait));
        let inwards = vec2(if (pair == 0) != touch.left_handed { 1.0 } else { -1.0 }, -1.0);
        // From where the pair really is, so that a drag past the edge is not stored up.
        let unmoved = Layout::new(
            &ui.display,
            &TouchSettings {
                shifts: Default::default(),
                ..touch.clone()
            },
        );
        touch.shifts[turned][pair] = layout.shift_of(pair, &unmoved) + drag.moved * scale * inwards;
    }
    ui.draw_in_points();
    shared.touch_layout().draw(
        ui.canvas,
        &shared.controls.thumbs,
        shared.settings.touch.opacity.max(0.5),
    );
    ui.draw_in_units();

    let page = ui.page();
    ui.heading(
        "Drag the controls",
        page.at(0.5, 0.0) + Vec2::Y * 18.0,
        page.size().x - 2.0 * ROW,
    );
    let width = WIDTH.min(page.size().x);
    let row = Rect::sized(page.at(0.5, 0.0) + vec2(-width / 2.0, ROW - 4.0), vec2(width, ROW));
    ui.slider(row, "Size", &mut shared.settings.touch.size, Settings::TOUCH_SIZE);
    let done = ui.button(
        Rect::centered(row.center() + Vec2::Y * (ROW + GAP), vec2(120.0, ROW)),
        "Done",
    );
    (ui.back_button() || done).then(|| Go::To(Screen::Settings(Page::touch_tab())))
}
