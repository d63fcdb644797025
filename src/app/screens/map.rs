//! The world map: the hero rides along the rolling world to a level's gate.

use glam::{Vec2, vec2};

use super::{Destination, Go};
use crate::app::shared::Shared;
use crate::app::ui::{DIM, MARGIN, ROW, SMALL_TEXT, Ui};
use crate::audio::Cue;
use crate::draw::{Color, Sprite, Target, TextStyle};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::clock;
use crate::view::palette::Palette;
use crate::view::world_map::{self, Gate, WorldMap};

/// Per second: how quickly the hero closes on the chosen gate.
const RIDE_RATE: f32 = 5.5;
/// Units of dragging that move on by one gate.
const SWIPE: f32 = 60.0;
const CARD: Vec2 = vec2(400.0, 76.0);
/// Until a level has been finished, and its shards counted.
const USUAL_SHARDS: usize = 3;

pub struct Map {
    chosen: usize,
    position: f32,
    swiped: f32,
}

impl Map {
    /// The hero rides in from the gate before.
    pub fn at(chosen: usize) -> Self {
        Self {
            chosen,
            position: chosen as f32 - if chosen > 0 { 0.8 } else { 0.0 },
            swiped: 0.0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Go> {
        let gates: Vec<Gate> = (0..shared.campaign.0.len()).map(|index| gate(shared, index)).collect();
        let speed = (self.chosen as f32 - self.position) * RIDE_RATE;
        self.position += (self.chosen as f32 - self.position) * (1.0 - (-RIDE_RATE * ui.seconds).exp());
        ui.canvas.begin_pass(Target::SCREEN, ui.display.pixels, Color::BLACK);
        ui.draw_in_units();
        let Some(here) = gates.get(self.chosen) else {
            return Some(Go::Away(Destination::Title));
        };
        world_map::draw(
            ui.canvas,
            ui.screen.size(),
            &WorldMap {
                gates: &gates,
                position: self.position,
                speed,
                seconds: ui.age,
            },
        );
        ui.draw_in_units();

        let page = ui.page();
        ui.heading(
            Palette::of(here.theme).name,
            page.at(0.5, 0.0) + Vec2::Y * 18.0,
            page.size().x - 2.0 * ROW,
        );
        let (found, total) = gates.iter().fold((0, 0), |(found, total), it| {
            (found + it.shards, total + it.total_shards)
        });
        ui.shards(page.at(0.5, 0.0) + vec2(-6.0, 48.0), found, total, 20.0);
        let size = CARD.min(page.size() - Vec2::X * 2.0 * (ROW - MARGIN / 2.0));
        let card = Rect::sized(
            page.at(0.5, if ui.is_portrait() { 0.96 } else { 1.0 }) - size * vec2(0.5, 1.0),
            size,
        );
        let (steps, entered) = ui.stepper(card);
        self.describe(ui, shared, card, here);

        let (swipes, tapped) = self.swipe(ui);
        let last = gates.len() as i32 - 1;
        let chosen = (self.chosen as i32 + steps + swipes + ui.focus.scroll).clamp(0, last) as usize;
        if std::mem::replace(&mut self.chosen, chosen) != chosen && steps == 0 {
            shared.play(Cue::MOVE);
        }
        if ui.back_button() {
            return Some(Go::Away(Destination::Title));
        }
        ((entered || tapped) && gates[chosen].open).then(|| Go::play(&shared.campaign.0[chosen]))
    }

    /// Gates to move on by, and whether the landscape was tapped. Pulling it down or to the left rides onwards.
    fn swipe(&mut self, ui: &Ui) -> (i32, bool) {
        let Some(drag) = ui.focus.drag else { return (0, false) };
        self.swiped = if drag.began { 0.0 } else { self.swiped } + (drag.moved.y - drag.moved.x) / SWIPE;
        let steps = self.swiped.trunc();
        self.swiped -= steps;
        let on_gate = Rect::new(ui.screen.at(0.3, 0.25), ui.screen.at(0.7, 0.75)).contains(drag.at);
        (
            steps as i32,
            drag.ended && on_gate && drag.at.distance(drag.from) < MARGIN,
        )
    }

    fn describe(&self, ui: &mut Ui, shared: &Shared, card: Rect, gate: &Gate) {
        let entry = &shared.campaign.0[self.chosen];
        let record = shared.progress.record(&entry.key);
        let (left, width) = (Vec2::X * MARGIN, card.size().x - 2.0 * MARGIN);
        let style = TextStyle::centered(19.0, if gate.open { Color::WHITE } else { DIM }).aligned(0.0);
        ui.canvas.fitted_text(
            &format!("{}  {}", gate.number, entry.title),
            card.at(0.0, 0.33) + left,
            width - 64.0,
            style,
        );
        let time = |ticks: u32| clock(ticks as f32 * TICK);
        let detail = match (record.best_ticks, record.best_assisted_ticks) {
            _ if !gate.open => "Finish one of the two levels before".into(),
            (Some(best), _) => format!("Best {}   Par {}", time(best), clock(entry.par)),
            (None, Some(best)) => format!("Assisted {}   Par {}", time(best), clock(entry.par)),
            (None, None) => format!("Play   Par {}", clock(entry.par)),
        };
        let small = TextStyle::centered(SMALL_TEXT, DIM).aligned(0.0);
        let icon = if gate.open {
            gate.medal.map(|color| (Sprite::IconMedal, color))
        } else {
            Some((Sprite::IconLock, DIM))
        };
        ui.canvas
            .fitted_text(&detail, card.at(0.0, 0.72) + left, width - 28.0, small);
        ui.shards(
            card.at(1.0, 0.33) - Vec2::X * 40.0,
            gate.shards,
            gate.total_shards,
            20.0,
        );
        if let Some((icon, color)) = icon {
            ui.canvas
                .sprite_at(icon, card.at(1.0, 0.72) - Vec2::X * 23.0, 26.0, color);
        }
    }
}

pub fn gate(shared: &Shared, index: usize) -> Gate {
    let entry = &shared.campaign.0[index];
    let record = shared.progress.record(&entry.key);
    Gate {
        theme: entry.theme,
        number: shared.campaign.number_in_world(index),
        open: shared.campaign.is_open(index, &shared.progress),
        finished: record.medal.is_some(),
        shards: record.shards.len(),
        total_shards: record.total_shards.unwrap_or(USUAL_SHARDS),
        medal: record.medal.map(|medal| medal.color()),
    }
}
