//! The results of a marathon: its whole time against the best.

use super::card::{Badge, Card, Stat};
use crate::app::context::Context;
use crate::app::screens::Transition;
use crate::app::session::{Marathon, MarathonResult, Session};
use crate::audio::Cue;
use crate::draw::{Color, Sprite};
use crate::sim::TICK;

pub fn card(context: &Context, session: &Session, marathon: &Marathon, result: MarathonResult) -> Card<'static> {
    let total = result.total;
    let best_ticks = context.progress.marathons.get(&marathon.save_key).copied();
    Card {
        heading: marathon.title,
        ticks: total.ticks,
        badge: Badge {
            sprite: Sprite::IconClock,
            color: Color::MINT,
            sound: Cue::MEDAL,
        },
        remark: remark(result),
        is_assisted: total.is_assisted,
        stats: vec![
            Stat::ticks("Best", best_ticks),
            Stat::deaths(total.deaths, total.is_deathless()),
        ],
        hint: None,
        choices: vec![
            ("Done", Transition::leave_session(session)),
            ("Run again", Transition::Restart),
        ],
        way_out: Transition::leave_session(session),
    }
}

fn remark(result: MarathonResult) -> String {
    if result.total.is_assisted {
        return "Assisted, so not recorded".into();
    }
    let Some(best_ticks) = result.previous_best_ticks else {
        return "Marathon complete".into();
    };
    let gap_seconds = result.total.ticks.abs_diff(best_ticks) as f32 * TICK;
    if result.total.ticks < best_ticks {
        format!("New best, by {gap_seconds:.2} s!")
    } else {
        format!("{gap_seconds:.2} s behind your best")
    }
}
