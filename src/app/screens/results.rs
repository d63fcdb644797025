//! The results of a run: its time against par and the best, its medal, its shards and its deaths.

use glam::{Vec2, vec2};

use super::{Destination, Go};
use crate::app::saves::Finish;
use crate::app::session::Session;
use crate::app::shared::Shared;
use crate::app::ui::{self, DIM, MARGIN, ROW, SMALL_TEXT, TEXT, Ui};
use crate::audio::Cue;
use crate::draw::{Color, Sprite, TextStyle};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::clock;

const CARD: Vec2 = vec2(420.0, 300.0);
/// Seconds for which the time counts up. Presses are ignored meanwhile, as they were meant for the level.
const COUNT_SECONDS: f32 = 0.45;

pub fn show(ui: &mut Ui, shared: &mut Shared, session: &Session, finish: Finish) -> Option<Go> {
    ui.veil(0.3);
    let card = Rect::centered(ui.page().center(), CARD.min(ui.page().size()));
    ui.card(card);
    let inner = card.grown(-MARGIN);
    ui.heading(&session.entry.title, inner.at(0.5, 0.06), inner.size().x);

    let seconds = finish.ticks as f32 * TICK;
    let counted = clock(seconds * (ui.age / COUNT_SECONDS).min(1.0)).to_string();
    ui.canvas.text(
        &counted,
        inner.at(0.5, 0.27) - Vec2::X * 52.0,
        TextStyle::centered(42.0, Color::WHITE).aligned(0.0),
    );
    if ui.age >= COUNT_SECONDS {
        let (at, color) = (inner.at(0.5, 0.27) - Vec2::X * 90.0, finish.medal.color());
        let pop = simple_easing::back_out(((ui.age - COUNT_SECONDS) / 0.3).min(1.0));
        ui.canvas.glow(at, 64.0 * pop, color.faded(0.5));
        ui.canvas.sprite_at(Sprite::IconMedal, at, 64.0 * pop, color);
        if ui.age - ui.seconds < COUNT_SECONDS {
            shared.play(Cue::MEDAL);
        }
    }
    let style = TextStyle::centered(
        SMALL_TEXT + 1.0,
        if finish.assisted { Color::AMBER } else { Color::MINT },
    );
    ui.canvas
        .fitted_text(&verdict(session, finish), inner.at(0.5, 0.43), inner.size().x, style);
    draw_figures(ui, session, finish, Rect::new(inner.at(0.0, 0.55), inner.at(1.0, 0.72)));

    let entry = &session.entry;
    let next = entry.index.map(|index| shared.campaign.0.get(index + 1));
    let mut choices = vec![
        ("Retry", Go::Restart),
        (if next.is_some() { "Map" } else { "Title" }, Go::leave(entry)),
    ];
    if let Some(next) = next {
        choices.insert(0, ("Next", next.map_or(Go::Away(Destination::Ending), Go::play)));
    }
    let cells = ui::grid(Rect::new(inner.at(0.0, 1.0) - Vec2::Y * ROW, inner.max), choices.len());
    let mut go = ui.focus.back.then(|| Go::leave(entry));
    for ((label, choice), cell) in choices.into_iter().zip(cells) {
        if ui.button(cell, label) {
            go = Some(choice);
        }
    }
    go.filter(|_| ui.age > COUNT_SECONDS)
}

fn verdict(session: &Session, finish: Finish) -> String {
    let over_par = finish.ticks as f32 * TICK - session.entry.par;
    let remarks = [
        (!session.counts()).then(|| "Not recorded".into()),
        finish.assisted.then(|| "Assisted".into()),
        (session.counts() && finish.earlier_best.is_some() && finish.is_best()).then(|| "New best!".into()),
        (session.entry.par > 0.0).then(|| {
            format!(
                "{:.2} s {} par",
                over_par.abs(),
                if over_par > 0.0 { "over" } else { "under" }
            )
        }),
    ];
    remarks.into_iter().flatten().collect::<Vec<String>>().join("   ")
}

fn draw_figures(ui: &mut Ui, session: &Session, finish: Finish, area: Rect) {
    let par = if session.entry.par > 0.0 {
        clock(session.entry.par).to_string()
    } else {
        "none".into()
    };
    let best = clock(finish.earlier_best.unwrap_or(u32::MAX).min(finish.ticks) as f32 * TICK).to_string();
    let figures = [
        ("Par", par),
        ("Best", best),
        ("Deaths", session.sim.deaths().to_string()),
        ("Shards", String::new()),
    ];
    for ((name, value), across) in figures.iter().zip([0.125, 0.375, 0.625, 0.875]) {
        ui.canvas
            .text(name, area.at(across, 0.15), TextStyle::centered(SMALL_TEXT, DIM));
        ui.canvas.fitted_text(
            value,
            area.at(across, 0.7),
            area.size().x / 4.2,
            TextStyle::centered(TEXT, Color::WHITE),
        );
    }
    ui.shards(
        area.at(0.875, 0.7),
        session.sim.shards().len(),
        session.sim.level().shards().count(),
        22.0,
    );
}
