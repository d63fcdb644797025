//! "My maps": the maps in the player's own folder, and those that have been opened or dropped on the window.

use glam::{Vec2, vec2};

use super::transition::Transition;
use crate::app::campaign::LevelInfo;
use crate::app::context::Context;
use crate::app::platform::FileRequest;
use crate::app::ui::style::{GAP, ROW_HEIGHT, ROW_SPACING, TEXT_SIZE};
use crate::app::ui::{self, Grid, Ui};
use crate::draw::{Color, TextStyle};
use crate::files::is_map;
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::clock;

/// How often the folder is listed again.
const REFRESH_SECONDS: f32 = 2.0;
const BACKGROUND_DIMMING: f32 = 0.7;
const LIST_MAX_WIDTH: f32 = 640.0;
/// The height that the title, the buttons and the note take from the list.
const RESERVED_HEIGHT: f32 = 3.0 * ROW_SPACING;
const BUTTON_MAX_WIDTH: f32 = 200.0;
// From the bottom of the list down to the middle of each.
const BUTTONS_DROP: f32 = ROW_SPACING * 0.6;
const NOTE_DROP: f32 = ROW_SPACING * 1.65;

#[derive(Default)]
pub struct CustomMapsScreen {
    maps: Vec<LevelInfo>,
    seconds_until_refresh: f32,
    /// Each press shows the next part of a list that is too long for the screen, and the list wraps round.
    more_presses: usize,
}

impl CustomMapsScreen {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let folder = context.custom_maps_folder.clone().unwrap_or_default();
        self.seconds_until_refresh -= ui.frame_seconds;
        if self.seconds_until_refresh <= 0.0 {
            self.maps = find_maps(context, &folder);
            self.seconds_until_refresh = REFRESH_SECONDS;
        }

        ui.dim_background(BACKGROUND_DIMMING);
        ui.page_title("My maps");
        let page = ui.page();
        let size = vec2(page.size().x.min(LIST_MAX_WIDTH), page.size().y - RESERVED_HEIGHT);
        let list = ui::rect_below(page.at(0.5, 0.0) + Vec2::Y * ROW_HEIGHT, size);
        let columns = if ui.is_portrait() { 1 } else { 2 };
        let rows = ((size.y + GAP) / ROW_SPACING).max(1.0) as usize;
        let maps_per_part = columns * rows;
        let part_count = self.maps.len().div_ceil(maps_per_part).max(1);
        let part = self.more_presses % part_count;

        let mut transition = None;
        let mut grid = Grid::new(list, columns);
        for map in self.maps.iter().skip(part * maps_per_part).take(maps_per_part) {
            if ui.value_button(grid.next_cell(), &map.title, &best_time(context, map)) {
                transition = Some(Transition::start_level(map));
            }
        }
        if self.maps.is_empty() {
            ui.canvas
                .text("None yet", list.center(), TextStyle::centered(TEXT_SIZE, Color::WHITE));
        }

        let list_bottom = list.at(0.5, 1.0);
        let button_count = if part_count > 1 { 2 } else { 1 };
        let row_width = size.x.min(BUTTON_MAX_WIDTH * button_count as f32);
        let row = Rect::centered(list_bottom + Vec2::Y * BUTTONS_DROP, vec2(row_width, ROW_HEIGHT));
        let mut buttons = Grid::new(row, button_count);
        if part_count > 1 {
            let label = format!("More ({} of {part_count})", part + 1);
            if ui.button(buttons.next_cell(), &label) {
                self.more_presses += 1;
            }
        }
        if ui.button(buttons.next_cell(), "Open a map") {
            context.file_request = Some(FileRequest::PickMap);
        }
        let note_area = Rect::centered(list_bottom + Vec2::Y * NOTE_DROP, vec2(size.x, ROW_HEIGHT));
        ui.note(note_area, &format!("Tiled maps in {folder} are listed here"));

        if ui.back_button() {
            return Some(Transition::Title);
        }
        transition
    }
}

fn find_maps(context: &Context, folder: &str) -> Vec<LevelInfo> {
    let mut in_folder = context.files.list(folder);
    in_folder.retain(|path| is_map(path));
    in_folder.retain(|path| !context.dropped_maps.contains(path));
    let paths = context.dropped_maps.iter().chain(&in_folder);
    paths.map(|path| LevelInfo::custom(path)).collect()
}

/// Empty if the map has no best time.
fn best_time(context: &Context, map: &LevelInfo) -> String {
    match context.progress.record(&map.save_key).best_ticks {
        Some(ticks) => clock(ticks as f32 * TICK).to_string(),
        None => String::new(),
    }
}
