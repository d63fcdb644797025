//! "My levels": the levels that have been opened, and the ways to open or make more.

mod entries;
mod row;

use glam::Vec2;
use serde_json::{Value, json};

use super::transition::Transition;
use crate::app::context::Context;
use crate::app::platform::SystemRequest;
use crate::app::saves::LevelRecord;
use crate::app::ui::style::{ROW_HEIGHT, ROW_SPACING};
use crate::app::ui::{Grid, Scroll, Ui};
use crate::geometry::Rect;
use entries::Entry;

const BACKGROUND_DIMMING: f32 = 0.8;
const MAX_WIDTH: f32 = 600.0;
const BUTTON_COUNT: usize = 3;
const EMPTY_ADVICE: &str = "Open a link to a new level, a pack or a Tiled map, and it is kept here.";

#[derive(Default)]
pub struct MyLevelsScreen {
    /// `None` until the first frame.
    entries: Option<Vec<Entry>>,
    scroll: Scroll,
}

impl MyLevelsScreen {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.dim_background(BACKGROUND_DIMMING);
        ui.page_title("My levels");
        let buttons_area = ui.first_row(MAX_WIDTH);
        let mut list_area = buttons_area.moved(Vec2::Y * ROW_SPACING);
        list_area.max.y = ui.page().max.y;
        let mut transition = self.show_list(ui, list_area, context);

        let mut buttons = Grid::new(buttons_area, BUTTON_COUNT);
        if ui.button(buttons.next_cell(), "Open a file") {
            context.system_request = Some(SystemRequest::PickLevel);
        }
        if ui.button(buttons.next_cell(), "Paste a link") {
            context.system_request = Some(SystemRequest::PasteLink);
        }
        if ui.button(buttons.next_cell(), "Make levels") {
            transition = Some(Transition::MakeLevels);
        }
        if ui.back_button() {
            transition = Some(Transition::Title);
        }
        transition
    }

    fn show_list(&mut self, ui: &mut Ui, area: Rect, context: &mut Context) -> Option<Transition> {
        let entries = self.entries.get_or_insert_with(|| entries::find(context));
        if entries.is_empty() {
            let note_area = Rect::centered(area.center(), area.size().with_y(ROW_HEIGHT));
            ui.note(note_area, &empty_advice(context));
        }

        // Only one map is loaded in a frame, from the top of the view down, so a large folder does not stall the list.
        let mut in_view = entries.iter_mut().skip(self.scroll.first_row_in_view());
        if let Some(entry) = in_view.find(|entry| entry.save_key.is_none()) {
            entry.find_save_key(context);
        }

        let mut transition = None;
        self.scroll.show(ui, area, entries.len(), |ui, index, row_area| {
            let entry = &entries[index];
            let chosen = row::show(ui, row_area, entry, record_of(entry, context));
            transition = chosen.or(transition.take());
        });
        transition
    }

    /// The rows, for the page's API.
    pub fn describe(&self, context: &Context) -> Value {
        let describe = |entry: &Entry| {
            let best = row::best_time(record_of(entry, context));
            json!({"title": entry.title, "remarks": entry.remarks, "best": best})
        };
        self.entries.iter().flatten().map(describe).collect()
    }
}

fn record_of<'a>(entry: &Entry, context: &'a Context) -> &'a LevelRecord {
    context.progress.record(entry.save_key.as_deref().unwrap_or_default())
}

fn empty_advice(context: &Context) -> String {
    match &context.custom_maps_folder {
        Some(folder) => format!("{EMPTY_ADVICE} The maps in {folder} are listed too."),
        None => EMPTY_ADVICE.into(),
    }
}
