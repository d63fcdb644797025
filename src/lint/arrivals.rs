//! Plays from each place where the hero appears, and warns if it dies at once, falls out of the map or is stuck.

use std::f32::consts::TAU;

use glam::Vec2;

use super::trial::{Death, OutOfBudget, Trials};
use crate::level::vocabulary::{Door, Kind};
use crate::level::{Level, Report, Thing};
use crate::sim::{Cause, Event, Input, Sim, TICKS_PER_SECOND, TOP_SPEED};

/// A player cannot be asked to steer clear of a death that comes sooner.
const REACTION_TICKS: u32 = TICKS_PER_SECOND;
/// In tiles a second: about what a toy or a dive gives.
const THROW_SPEED: f32 = 30.0;
/// The hero is thrown into a portal from this many directions.
const THROW_DIRECTIONS: u32 = 16;
/// A platform whose path passes within this many tiles of a death may be there to prevent it.
const PLATFORM_REACH: f32 = 3.0;

/// What went wrong where the hero appeared.
enum Mishap {
    Dies(Death),
    Stuck,
    InsideGround,
    /// In the shut door or the cracked rock that has this id.
    Inside(u32),
}

pub fn check(sim: &Sim, report: &mut Report) {
    let level = sim.level();
    let mut trials = Trials::default();
    let spawn = level.things.iter().find(|thing| matches!(thing.kind, Kind::Spawn(_)));
    let is_later_arrival = |thing: &&Thing| matches!(thing.kind, Kind::Checkpoint(_) | Kind::Portal(_));
    for thing in spawn.into_iter().chain(level.things.iter().filter(is_later_arrival)) {
        let name = level.name_of(thing.id);
        match find_fault(&mut trials, sim, thing) {
            Ok(Some(fault)) => report.warn_of(&name, fault),
            Ok(None) => {}
            Err(OutOfBudget) => {
                report.warn_of(
                    &name,
                    "the map has too much in it to try the hero here; play it to be sure",
                );
            }
        }
    }
}

/// The warning for a spawn, a checkpoint or a portal, if it needs one.
fn find_fault(trials: &mut Trials, sim: &Sim, thing: &Thing) -> Result<Option<String>, OutOfBudget> {
    match thing.kind {
        Kind::Portal(_) => portal_fault(trials, sim, thing),
        Kind::Checkpoint(_) => start_fault(trials, sim, Some(thing.id)),
        _ => start_fault(trials, sim, None),
    }
}

fn portal_fault(trials: &mut Trials, sim: &Sim, portal: &Thing) -> Result<Option<String>, OutOfBudget> {
    let Some(exit_id) = portal.kind.target() else {
        return Ok(None);
    };
    let Some(mishap) = try_portal(trials, sim, portal)? else {
        return Ok(None);
    };
    let exit = sim.level().name_of(exit_id);
    let fate = describe(sim.level(), &mishap);
    Ok(Some(format!("the hero comes out at {exit} and {fate}; move that exit")))
}

fn start_fault(trials: &mut Trials, sim: &Sim, checkpoint: Option<u32>) -> Result<Option<String>, OutOfBudget> {
    let Some(mishap) = try_start(trials, sim, checkpoint)? else {
        return Ok(None);
    };
    let arrival = match checkpoint {
        Some(_) => "after a death resets the level, the hero comes back here",
        None => "the hero starts here",
    };
    let fate = describe(sim.level(), &mishap);
    Ok(Some(format!("{arrival} and {fate}; {}", advice(&mishap))))
}

/// From the spawn, or from a checkpoint.
fn try_start(trials: &mut Trials, sim: &Sim, checkpoint: Option<u32>) -> Result<Option<Mishap>, OutOfBudget> {
    let start = trials.restart(sim, checkpoint)?;
    let level = sim.level();
    let center = start.hero().center();
    // The top is open, so above the map is still in play.
    let is_in_play = level.bounds.contains(center.with_y(center.y.max(level.bounds.min.y)));
    // The loader reports both of these.
    if level.ground.contains(center) || !is_in_play {
        return Ok(None);
    }
    if let Some(id) = block_at(level, center) {
        return Ok(Some(Mishap::Inside(id)));
    }

    let mut idle = trials.copy(&start)?;
    let Some(death) = trials.hold(&mut idle, Input::default())? else {
        return Ok(trials.is_stuck(&idle, &escapes())?.then_some(Mishap::Stuck));
    };
    if death.ticks > REACTION_TICKS {
        for input in [left(), right()] {
            let mut steered = trials.copy(&start)?;
            if trials.hold(&mut steered, input)?.is_none() {
                return Ok(None);
            }
        }
    }
    Ok(Some(Mishap::Dies(death)))
}

/// A portal is at fault only if no way into it, steered in any way, ends well.
fn try_portal(trials: &mut Trials, sim: &Sim, portal: &Thing) -> Result<Option<Mishap>, OutOfBudget> {
    let mut first_mishap = None;
    for velocity in portal_entries() {
        let mut arrived = trials.restart(sim, None)?;
        arrived.throw_hero(portal.place.center, velocity);
        trials.step(&mut arrived, Input::default())?;
        let Some(exit) = arrived.events().iter().find_map(hero_exit) else {
            continue;
        };
        if sim.level().ground.contains(exit) {
            return Ok(Some(Mishap::InsideGround));
        }
        for input in [Input::default(), left(), right()] {
            let Some(mishap) = try_flight(trials, &arrived, input)? else {
                return Ok(None);
            };
            if matches!(mishap, Mishap::Dies(death) if is_on_way_of_platform(sim.level(), death.at)) {
                return Ok(None);
            }
            first_mishap.get_or_insert(mishap);
        }
    }
    Ok(first_mishap)
}

/// Velocities: rolling each way, and thrown or diving from all round.
fn portal_entries() -> impl Iterator<Item = Vec2> {
    let direction = |index: u32| Vec2::from_angle(TAU * index as f32 / THROW_DIRECTIONS as f32);
    let thrown = (0..THROW_DIRECTIONS).map(move |index| direction(index) * THROW_SPEED);
    [Vec2::X * TOP_SPEED, Vec2::NEG_X * TOP_SPEED].into_iter().chain(thrown)
}

/// A portal can be entered at any time, so its maker may mean the player to wait for a platform.
fn is_on_way_of_platform(level: &Level, point: Vec2) -> bool {
    let platforms = level
        .things
        .iter()
        .filter(|thing| matches!(thing.kind, Kind::Platform(_)));
    let mut routes = platforms.filter_map(|platform| platform.route.as_ref());
    routes.any(|route| route.point_nearest(point).distance(point) < PLATFORM_REACH)
}

fn try_flight(trials: &mut Trials, arrived: &Sim, input: Input) -> Result<Option<Mishap>, OutOfBudget> {
    for &event in arrived.events() {
        if let Event::Death { at, cause } = event {
            return Ok(Some(Mishap::Dies(Death { cause, at, ticks: 0 })));
        }
    }
    let mut flight = trials.copy(arrived)?;
    match trials.hold(&mut flight, input)? {
        Some(death) => Ok(Some(Mishap::Dies(death))),
        None => Ok(trials.is_stuck(&flight, &escapes())?.then_some(Mishap::Stuck)),
    }
}

/// Where the hero comes out, if this is its passage through a portal. Only the hero has no id.
fn hero_exit(event: &Event) -> Option<Vec2> {
    match *event {
        Event::Portal { id: None, to, .. } => Some(to),
        _ => None,
    }
}

/// The id of the thing that is solid at this point when the level starts, if any is.
fn block_at(level: &Level, point: Vec2) -> Option<u32> {
    let is_block = |thing: &&Thing| matches!(thing.kind, Kind::Door(Door { open: false }) | Kind::Cracked(_));
    let mut blocks = level.things.iter().filter(is_block);
    Some(blocks.find(|block| block.place.distance_to(point) == 0.0)?.id)
}

fn describe(level: &Level, mishap: &Mishap) -> String {
    let death = match mishap {
        Mishap::Dies(death) => death,
        Mishap::Stuck => return "cannot move".into(),
        Mishap::InsideGround => return "is inside a wall".into(),
        Mishap::Inside(id) => return format!("is inside {}", level.name_of(*id)),
    };
    let is_killer: fn(&Kind) -> bool = match death.cause {
        Cause::Fell => return "falls out of the map".into(),
        Cause::Crushed => return "is crushed".into(),
        Cause::Spikes => |kind| matches!(kind, Kind::Spikes(_)),
        Cause::Ribbon => |kind| matches!(kind, Kind::Cycle(_)),
        Cause::BlackHoleCore { .. } => |kind| matches!(kind, Kind::BlackHole(_)),
        Cause::Creature => |kind| matches!(kind, Kind::Crawler(_) | Kind::Drone(_)),
        Cause::Spark => |kind| matches!(kind, Kind::Cannon(_)),
        _ => |_| false,
    };
    let distance = |thing: &Thing| thing.place.distance_to(death.at);
    let suspects = level.things.iter().filter(|thing| is_killer(&thing.kind));
    match suspects.min_by(|one, other| distance(one).total_cmp(&distance(other))) {
        Some(killer) => format!("is killed by {}", level.name_of(killer.id)),
        None => "dies".into(),
    }
}

fn advice(mishap: &Mishap) -> &'static str {
    match mishap {
        Mishap::Dies(Death { cause: Cause::Fell, .. }) => {
            "put it over solid ground: tiles with collision shapes or a `collision`, on a layer with no parallax"
        }
        _ => "move it to clear, safe ground",
    }
}

fn left() -> Input {
    Input {
        left: true,
        ..Input::default()
    }
}

fn right() -> Input {
    Input {
        right: true,
        ..Input::default()
    }
}

/// What a player who seems to be stuck would try.
fn escapes() -> [Input; 4] {
    let jump = Input {
        jump: true,
        ..Input::default()
    };
    let slam = Input {
        slam: true,
        ..Input::default()
    };
    [right(), left(), jump, slam]
}
