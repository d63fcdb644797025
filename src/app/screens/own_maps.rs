//! The player's own maps: those in the game's folder, and those dropped on the window.

use glam::{Vec2, vec2};

use super::{Go, Screen};
use crate::app::campaign::Entry;
use crate::app::shared::Shared;
use crate::app::ui::{self, GAP, ROW, TEXT, Ui};
use crate::draw::{Color, TextStyle};
use crate::files::is_map;
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::clock;

const WIDEST: f32 = 640.0;
/// Seconds between looks at the folder.
const REFRESH_SECONDS: f32 = 2.0;

#[derive(Default)]
pub struct OwnMaps {
    entries: Vec<Entry>,
    until_refresh: f32,
    sheet: usize,
}

impl OwnMaps {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Go> {
        let folder = shared.own_maps.as_deref().unwrap_or_default();
        self.until_refresh -= ui.seconds;
        if self.until_refresh <= 0.0 {
            let paths = shared.files.list(folder).into_iter().filter(|path| is_map(path));
            self.entries = shared
                .dropped_maps
                .iter()
                .cloned()
                .chain(paths)
                .map(|path| Entry::own(&path))
                .collect();
            self.until_refresh = REFRESH_SECONDS;
        }
        ui.veil(0.7);
        let page = ui.page();
        ui.heading("My maps", page.at(0.5, 0.0) + Vec2::Y * 18.0, page.size().x - 2.0 * ROW);
        let size = vec2(page.size().x.min(WIDEST), page.size().y - 3.0 * (ROW + GAP));
        let area = Rect::sized(page.at(0.5, 0.0) + vec2(-size.x / 2.0, ROW), size);
        let columns = if ui.is_portrait() { 1 } else { 2 };
        let per_sheet = columns * ((size.y + GAP) / (ROW + GAP)).max(1.0) as usize;
        let sheets = self.entries.len().div_ceil(per_sheet).max(1);

        let mut go = None;
        for (entry, cell) in self
            .entries
            .iter()
            .skip(self.sheet % sheets * per_sheet)
            .take(per_sheet)
            .zip(ui::grid(area, columns))
        {
            let best = shared
                .progress
                .record(&entry.key)
                .best_ticks
                .map(|ticks| clock(ticks as f32 * TICK).to_string());
            if ui.entry(cell, &entry.title, &best.unwrap_or_default()) {
                go = Some(Go::play(entry));
            }
        }
        if self.entries.is_empty() {
            ui.canvas
                .text("None yet", area.center(), TextStyle::centered(TEXT, Color::WHITE));
        }
        let below =
            |rows: f32, width| Rect::centered(area.at(0.5, 1.0) + Vec2::Y * (ROW + GAP) * rows, vec2(width, ROW));
        if sheets > 1
            && ui.button(
                below(0.6, 200.0),
                &format!("More ({} of {sheets})", self.sheet % sheets + 1),
            )
        {
            self.sheet += 1;
        }
        ui.note(
            below(1.65, size.x),
            &format!("Drop a Tiled map on this window, or put it in {folder}"),
        );
        if ui.back_button() {
            Some(Go::To(Screen::Title))
        } else {
            go
        }
    }
}
