//! The results of one level: its time against the target and the best, its medal, its shards and its deaths.

use std::cmp::Ordering;

use super::card::{Badge, Card, Stat, StatValue};
use crate::app::campaign::Campaign;
use crate::app::context::Context;
use crate::app::saves::{Medal, RunResult, Target};
use crate::app::screens::story::StoryScreen;
use crate::app::screens::times::format_ticks;
use crate::app::screens::{Destination, Transition};
use crate::app::session::{Mode, Session};
use crate::audio::Cue;
use crate::sim::TICK;

const REBOUND_HINT: &str = "To go faster, slam in the air and jump as you land. That rebound keeps your speed.";

pub fn card<'a>(context: &Context, session: &'a Session, result: RunResult) -> Card<'a> {
    let record = context.progress.record(&session.info.save_key);
    let target = session.info.times.target(record.has_gold());
    let medal = result.medal;
    // An author medal shows that its owner has found the rebound.
    let needs_hint = record.has_gold() && !context.progress.has_any_author_medal() && !session.is_replay();

    let mut stats = Vec::new();
    if let Some(run) = session.rival_run() {
        let label = if run.is_assisted { "Theirs, assisted" } else { "Theirs" };
        stats.push(Stat::ticks(label, session.rival_ticks()));
    } else if let Some(target) = &target {
        stats.push(Stat::seconds(target.name, target.seconds));
    }
    // It comes from the record, so a run that was assisted or not recorded never shows as the best.
    stats.push(Stat::ticks("Best", record.best_ticks));
    stats.push(Stat::deaths(session.sim.deaths(), result.is_deathless));
    let shards = session.shard_tally();
    if shards.total > 0 {
        stats.push(Stat {
            label: "Shards",
            value: StatValue::Shards(shards),
        });
    }

    let remark = match session.rival_run() {
        Some(_) => verdict(result, session.rival_ticks()),
        None => remarks(result, RunKind::of(session), target),
    };

    Card {
        heading: &session.info.title,
        ticks: result.ticks,
        badge: Badge {
            sprite: medal.sprite(),
            color: medal.color(),
            sound: if medal == Medal::Author {
                Cue::AUTHOR_MEDAL
            } else {
                Cue::MEDAL
            },
        },
        remark,
        is_assisted: result.is_assisted,
        stats,
        hint: needs_hint.then_some(REBOUND_HINT),
        choices: choices(&context.campaign, session),
        way_out: Transition::leave_session(session),
    }
}

/// The label of each button, and where it leads.
fn choices(campaign: &Campaign, session: &Session) -> Vec<(&'static str, Transition)> {
    let level = &session.info;
    let leave = (Transition::leave_label(level), Transition::leave_level(level));
    let watch_again = ("Watch again", Transition::Restart);
    let mut choices = Vec::new();
    match &session.mode {
        Mode::Watch(run) => {
            let race = Transition::open_level(level, Mode::Race(run.clone()));
            choices.extend([watch_again, ("Race it", race), leave]);
        }
        Mode::WatchBest => choices.extend([("Play", Transition::start_level(level)), watch_again, leave]),
        Mode::Race(run) => {
            let watch = Transition::open_level(level, Mode::Watch(run.clone()));
            choices.extend(next(campaign, session));
            choices.extend([("Race again", Transition::Restart), leave, ("Watch theirs", watch)]);
        }
        Mode::Play | Mode::Marathon(_) => {
            choices.extend(next(campaign, session));
            choices.extend([("Restart", Transition::Restart), leave]);
            if session.counts_for_progress() {
                choices.push(("Watch best", Transition::open_level(level, Mode::WatchBest)));
            }
        }
    }
    if session.can_be_shared() {
        choices.push(("Share", Transition::Share));
    }
    choices
}

/// After the campaign's finale comes the ending.
fn next(campaign: &Campaign, session: &Session) -> Option<(&'static str, Transition)> {
    let index = session.info.campaign_index;
    let transition = if index.is_some() && index == campaign.finale() {
        Transition::FadeTo(Destination::Story(StoryScreen::finale()))
    } else {
        Transition::start_level(&session.next_level(campaign)?)
    };
    Some(("Next", transition))
}

/// Who won a race. `rival_ticks` is `None` while their run is still being replayed.
fn verdict(result: RunResult, rival_ticks: Option<u32>) -> String {
    let Some(rival_ticks) = rival_ticks else {
        return "Checking their run".into();
    };
    let gap_seconds = result.ticks.abs_diff(rival_ticks) as f32 * TICK;
    let verdict = match result.ticks.cmp(&rival_ticks) {
        Ordering::Less => format!("You win, by {gap_seconds:.2} s!"),
        Ordering::Equal => "A dead heat!".into(),
        Ordering::Greater => format!("They win, by {gap_seconds:.2} s"),
    };
    if result.is_assisted {
        format!("{verdict}   You were assisted")
    } else {
        verdict
    }
}

#[derive(Clone, Copy, PartialEq)]
enum RunKind {
    Recorded,
    /// The hero was teleported, or the map was reloaded.
    NotRecorded,
    Replay,
}

impl RunKind {
    fn of(session: &Session) -> Self {
        if session.is_replay() {
            Self::Replay
        } else if session.counts_for_progress() {
            Self::Recorded
        } else {
            Self::NotRecorded
        }
    }
}

/// The line under the time, such as "New best!   1.20 s under par".
fn remarks(result: RunResult, kind: RunKind, target: Option<Target>) -> String {
    let mut remarks: Vec<String> = Vec::new();
    match kind {
        RunKind::Recorded => {}
        RunKind::NotRecorded => remarks.push("Not recorded".into()),
        RunKind::Replay => remarks.push("Replay".into()),
    }
    let beat_previous_best = kind == RunKind::Recorded && result.previous_best_ticks.is_some() && result.is_best();
    if result.is_assisted {
        // It is compared only with other assisted runs, and not with par.
        let remark = match result.previous_best_ticks {
            Some(_) if beat_previous_best => "Assisted: your quickest with assists".into(),
            Some(ticks) if kind != RunKind::Replay => {
                format!("Assisted: your quickest with assists is {}", format_ticks(ticks))
            }
            _ => "Assisted".into(),
        };
        remarks.push(remark);
        return remarks.join("   ");
    }
    if beat_previous_best {
        remarks.push("New best!".into());
    }
    if result.medal == Medal::Author {
        remarks.push("Author medal".into());
    } else if let Some(target) = target {
        let seconds_over = result.seconds() - target.seconds;
        let side = if seconds_over > 0.0 { "over" } else { "under" };
        remarks.push(format!(
            "{:.2} s {side} {}",
            seconds_over.abs(),
            target.name.to_lowercase()
        ));
    }
    remarks.join("   ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::saves::{LevelRecord, MedalTimes, RunTally, Splits};

    const PAR_ONLY: MedalTimes = MedalTimes {
        par_seconds: 10.0,
        author_seconds: 0.0,
    };

    /// Adds a run to the record, and returns the remarks on it.
    fn finish(record: &mut LevelRecord, times: MedalTimes, ticks: u32, is_assisted: bool) -> String {
        let result = record.rate_run(
            RunTally {
                ticks,
                deaths: 0,
                is_assisted,
            },
            times,
        );
        record.add_run(result, &Splits::new());
        remarks(result, RunKind::Recorded, times.target(record.has_gold()))
    }

    #[test]
    fn an_assisted_time_is_never_called_the_best_or_set_against_par() {
        let mut record = LevelRecord::default();
        assert_eq!(finish(&mut record, PAR_ONLY, 720, true), "Assisted");
        assert_eq!(
            finish(&mut record, PAR_ONLY, 600, true),
            "Assisted: your quickest with assists"
        );
        assert_eq!(record.best_ticks, None);

        assert_eq!(finish(&mut record, PAR_ONLY, 1440, false), "2.00 s over par");
        assert_eq!(
            finish(&mut record, PAR_ONLY, 1080, false),
            "New best!   1.00 s under par"
        );
        let slower = finish(&mut record, PAR_ONLY, 720, true);
        assert_eq!(
            slower,
            format!("Assisted: your quickest with assists is {}", format_ticks(600))
        );
        assert_eq!(record.best_ticks, Some(1080));
    }

    #[test]
    fn gold_makes_the_author_time_the_target_and_meeting_it_to_the_tick_earns_the_medal() {
        let times = MedalTimes {
            author_seconds: 7.0,
            ..PAR_ONLY
        };
        let mut record = LevelRecord::default();
        assert_eq!(finish(&mut record, times, 1201, false), "0.01 s over par");
        assert_eq!(
            finish(&mut record, times, 1200, false),
            "New best!   3.00 s over author"
        );
        assert_eq!(finish(&mut record, times, 841, false), "New best!   0.01 s over author");
        assert_eq!(finish(&mut record, times, 840, false), "New best!   Author medal");
    }

    #[test]
    fn a_race_is_won_by_the_fewer_ticks_and_an_assisted_win_says_so() {
        let result = |ticks, is_assisted| {
            let tally = RunTally {
                ticks,
                deaths: 0,
                is_assisted,
            };
            LevelRecord::default().rate_run(tally, PAR_ONLY)
        };
        assert_eq!(verdict(result(600, false), Some(660)), "You win, by 0.50 s!");
        assert_eq!(verdict(result(600, false), Some(600)), "A dead heat!");
        assert_eq!(verdict(result(601, false), Some(600)), "They win, by 0.01 s");
        assert_eq!(
            verdict(result(600, true), Some(660)),
            "You win, by 0.50 s!   You were assisted"
        );
    }

    #[test]
    fn a_run_that_is_not_recorded_is_no_new_best() {
        let mut record = LevelRecord::default();
        finish(&mut record, PAR_ONLY, 1440, false);
        let quicker = record.rate_run(
            RunTally {
                ticks: 600,
                ..RunTally::default()
            },
            PAR_ONLY,
        );
        let remarks_as = |kind| remarks(quicker, kind, PAR_ONLY.target(false));
        assert_eq!(remarks_as(RunKind::NotRecorded), "Not recorded   5.00 s under par");
        assert_eq!(remarks_as(RunKind::Replay), "Replay   5.00 s under par");
    }
}
