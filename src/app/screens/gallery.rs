//! The controls of the effects gallery.

use glam::{Vec2, vec2};

use super::{Destination, Go};
use crate::app::controls::Device;
use crate::app::shared::Shared;
use crate::app::ui::{self, DIM, MARGIN, ROW, SMALL_TEXT, TEXT, Ui};
use crate::draw::{Color, TextStyle};
use crate::geometry::Rect;
use crate::view::gallery::{EXHIBITS, Gallery};

const WIDEST: f32 = 620.0;
/// Seconds of the effect that one press scrubs, and that one unit of dragging does.
const SCRUB_STEP: f32 = 0.06;
const SCRUB_PER_UNIT: f32 = 0.008;
/// Seconds for which the Stir button swirls the jelly.
const STIR_SECONDS: f32 = 0.7;

pub struct Tour {
    gallery: Gallery,
    scrubbed_at: Option<f32>,
    stir_left: f32,
}

impl Default for Tour {
    fn default() -> Self {
        let mut gallery = Gallery::default();
        gallery.select(0);
        Self {
            gallery,
            scrubbed_at: None,
            stir_left: 0.0,
        }
    }
}

impl Tour {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Go> {
        self.play_with(ui);
        self.gallery.advance(ui.seconds);
        self.gallery.draw(ui.canvas, ui.display.pixels);
        ui.draw_in_units();

        let page = ui.page();
        let width = page.size().x.min(WIDEST);
        let plate = Rect::sized(
            page.at(0.5, 0.0) + vec2(ROW - width / 2.0, if ui.is_portrait() { ROW } else { 0.0 }),
            vec2(width - 2.0 * ROW, ROW),
        );
        let plate = if ui.is_portrait() {
            plate
        } else {
            Rect::centered(plate.center(), vec2(plate.size().x.min(300.0), ROW))
        };
        let (steps, again) = ui.stepper(plate);
        if steps + ui.focus.scroll != 0 {
            self.gallery.select(
                (self.gallery.exhibit as i32 + steps + ui.focus.scroll).rem_euclid(EXHIBITS.len() as i32) as usize,
            );
        } else if again {
            self.gallery.set_off(Vec2::splat(0.5));
        }
        let exhibit = &EXHIBITS[self.gallery.exhibit];
        let name = format!("{}  {}/{}", exhibit.name, self.gallery.exhibit + 1, EXHIBITS.len());
        ui.canvas.fitted_text(
            &name,
            plate.center(),
            plate.size().x - MARGIN,
            TextStyle::centered(TEXT, Color::WHITE),
        );
        let about = Rect::sized(
            vec2(page.center().x - width / 2.0, plate.max.y + 6.0),
            vec2(width, 3.0 * ROW),
        );
        ui.canvas
            .paragraph(exhibit.about, about, TextStyle::centered(SMALL_TEXT, Color::WHITE));

        let columns = if ui.is_portrait() { 1 } else { 3 };
        let size = vec2(width, ui::rows(3 / columns));
        let area = Rect::sized(page.at(0.5, 1.0) - size * vec2(0.5, 1.0), size);
        let hint = if shared.controls.device == Device::Touch {
            "Tap to set it off, drag to stir"
        } else {
            "Click to set it off, drag to stir"
        };
        ui.canvas.text(
            hint,
            area.at(0.5, 0.0) - Vec2::Y * MARGIN,
            TextStyle::centered(SMALL_TEXT, DIM),
        );
        let cells: Vec<Rect> = ui::grid(area, columns).take(3).collect();
        if ui.button(cells[0], "Stir the jelly") {
            self.stir_left = STIR_SECONDS;
        }
        ui.toggle(cells[1], "Wireframe", &mut self.gallery.wireframe);
        let (steps, held_at) = ui.scrubber(cells[2], "Time", self.gallery.age_share());
        let dragged = held_at
            .zip(std::mem::replace(&mut self.scrubbed_at, held_at))
            .map(|(now, before)| now - before);
        if steps != 0 || dragged.is_some() {
            self.gallery
                .scrub(steps as f32 * SCRUB_STEP + dragged.unwrap_or(0.0) * SCRUB_PER_UNIT);
        }
        ui.back_button().then_some(Go::Away(Destination::Title))
    }

    fn play_with(&mut self, ui: &Ui) {
        let share = |at: Vec2| at / ui.screen.size();
        match ui.focus.drag {
            Some(drag) if drag.ended && drag.at.distance(drag.from) < MARGIN => self.gallery.set_off(share(drag.at)),
            Some(drag) if drag.moved != Vec2::ZERO => self.gallery.stir(share(drag.at - drag.moved), share(drag.at)),
            _ => {}
        }
        if self.stir_left > 0.0 {
            let spoon = |left: f32| 0.5 + Vec2::from_angle(left / STIR_SECONDS * std::f32::consts::TAU) * 0.2;
            self.gallery
                .stir(spoon(self.stir_left), spoon(self.stir_left - ui.seconds));
            self.stir_left -= ui.seconds;
        }
    }
}
