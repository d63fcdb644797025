//! Every level of the campaign is sound, and its recorded proofs still win it.

mod first_release;
mod shape;
mod soak;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use glam::Vec2;
use gyre::files::{Files, NativeFiles, is_map};
use gyre::level::vocabulary::Role;
use gyre::level::{self, Level, Problem};
use gyre::sim::components::Transform;
use gyre::sim::replay::{self, Summary};
use gyre::sim::{Inputs, Rules, Sim, TICK, TICKS_PER_SECOND, WHEEL_RADIUS, range_of};
use gyre::solver::{Task, windows};

use crate::support::{assert_near, play};

/// Ticks with jump held and then let go. The first never jumps.
const RHYTHMS: [(u32, u32); 6] = [(0, 60), (8, 8), (15, 30), (30, 30), (60, 30), (85, 6)];
/// A hero who has got no further right in this many ticks is stuck, or dying at the same place over and over.
const STUCK_TICKS: u32 = 8 * TICKS_PER_SECOND;

struct Stage {
    /// `<world>/<nn>-<name>`.
    name: String,
    problems: Vec<Problem>,
    /// `None` if the map has an error.
    start: Option<Sim>,
}

/// Loaded once for all of the tests, since decoding the images takes most of their time.
static CAMPAIGN: LazyLock<Vec<Stage>> = LazyLock::new(|| {
    let paths = NativeFiles
        .list("maps")
        .into_iter()
        .filter(|path| is_map(path) && path.split('/').count() == 3);
    let stage = |path: String| {
        let loaded = level::load_playable(&NativeFiles, &path);
        let start = loaded.level.map(without_pictures);
        Stage {
            name: path["maps/".len()..path.len() - ".tmx".len()].to_owned(),
            problems: loaded.problems,
            start,
        }
    };
    paths.map(stage).collect()
});

fn without_pictures(level: Level) -> Sim {
    Sim::new(Arc::new(Level {
        images: Vec::new(),
        ..level
    }))
}

impl Stage {
    fn level(&self) -> &Level {
        self.start
            .as_ref()
            .unwrap_or_else(|| panic!("{} has errors", self.name))
            .level()
    }

    fn role(&self) -> Role {
        self.level().properties.campaign_role
    }

    fn may_need_rebound(&self) -> bool {
        matches!(self.role(), Role::Hard | Role::Encore)
    }

    fn start(&self) -> Sim {
        self.start.clone().unwrap_or_else(|| panic!("{} has errors", self.name))
    }

    fn proof(&self, ending: &str) -> Result<Inputs, String> {
        let path = format!("tests/proofs/{}{ending}", self.name);
        std::fs::read_to_string(&path)
            .map_err(|error| format!("{path}: {error}"))?
            .parse()
    }

    /// Plays a run under the newest rules, and returns the names of the events in it too.
    fn replay(&self, inputs: &Inputs) -> (Summary, BTreeSet<&'static str>) {
        assert_eq!(inputs.rules, Rules::NEWEST, "in {}", self.name);
        let mut events = BTreeSet::new();
        let watch = |sim: &Sim| {
            events.extend(sim.events().iter().map(|event| event.name()));
            // A solver will use a fault in the physics, if that is quicker.
            let axle = sim.hero().foot - Vec2::Y * WHEEL_RADIUS;
            let is_buried = sim.won_at().is_none() && sim.level().ground.contains(axle);
            assert!(!is_buried, "{} goes through the ground at {axle}", self.name);
        };
        (replay::play(&mut self.start(), inputs, watch), events)
    }

    /// Plays the proof whose file has this ending.
    fn prove(&self, ending: &str) -> Result<Summary, String> {
        let (summary, events) = self.replay(&self.proof(ending)?);
        if events.contains("rebound") && !self.may_need_rebound() && ending != ".shards.txt" {
            Err(format!("its {ending} rebounds, and no main route may need to"))
        } else if summary.is_clean_win() {
            Ok(summary)
        } else {
            Err(format!("its {ending} does not win: {summary:?}"))
        }
    }
}

/// Reports every level that fails, and not only the first.
#[track_caller]
fn assert_of_each(stages: &[Stage], check: impl Fn(&Stage) -> Result<(), String> + Sync) {
    assert!(!CAMPAIGN.is_empty());
    let fault = |stage: &Stage| check(stage).err().map(|fault| format!("{}: {fault}", stage.name));
    let faults: Vec<String> = std::thread::scope(|scope| {
        let checks: Vec<_> = stages.iter().map(|stage| scope.spawn(|| fault(stage))).collect();
        checks.into_iter().filter_map(|check| check.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn require(holds: bool, fault: String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault) }
}

#[test]
fn nothing_leaves_the_range_that_the_view_looks_for_it_in() {
    assert_of_each(&CAMPAIGN, |stage| {
        let level = stage.level();
        let moving = level.things.iter().filter(|thing| thing.kind.moves());
        let ranges: Vec<_> = moving
            .filter_map(|thing| Some((thing.id, range_of(level, thing)?)))
            .collect();
        let mut strays = BTreeSet::new();
        replay::play(&mut stage.start(), &stage.proof(".txt")?, |sim| {
            for &(id, range) in &ranges {
                let place = sim
                    .entity_of(id)
                    .map(|entity| *sim.world().get::<&Transform>(entity).unwrap());
                if place.is_some_and(|place| !range.grown(0.01).contains(place.center)) {
                    strays.insert(id);
                }
            }
        });
        require(strays.is_empty(), format!("{strays:?} left their ranges"))
    });
}

#[test]
fn no_level_has_a_warning() {
    assert_of_each(&CAMPAIGN, |stage| {
        require(stage.problems.is_empty(), format!("{:?}", stage.problems))
    });
}

#[test]
fn each_is_won_by_its_proof_and_its_par_leaves_room_for_a_person() {
    assert_of_each(&CAMPAIGN, |stage| {
        let wanted = (1.3 * stage.prove(".txt")?.ticks as f32 * TICK + 2.0).ceil();
        let par = stage.start().level().properties.par;
        // A par is never lowered, so where the chain has made a level quicker it has more room than it needs.
        require(
            (wanted - 1.0..=wanted * 1.25).contains(&par),
            format!("its par is {par}, but its proof gives {wanted}"),
        )
    });
}

#[test]
fn each_ships_its_proof_as_the_run_of_its_par_ghost() {
    assert_of_each(&CAMPAIGN, |stage| {
        let path = format!("assets/runs/{}.txt", stage.name);
        let shipped = NativeFiles.read(&path).map_err(|error| format!("{path} {error}"))?;
        let shipped: Inputs = String::from_utf8_lossy(&shipped).parse()?;
        require(shipped == stage.proof(".txt")?, format!("copy its proof to {path}"))
    });
}

#[test]
fn each_author_time_is_met_by_a_run_that_rebounds_and_not_by_the_proof() {
    assert_of_each(&CAMPAIGN, |stage| {
        let path = format!("assets/runs/{}.author.txt", stage.name);
        let bytes = NativeFiles.read(&path).map_err(|error| format!("{path} {error}"))?;
        let (summary, events) = stage.replay(&String::from_utf8_lossy(&bytes).parse()?);
        require(summary.is_clean_win(), format!("{path} does not win: {summary:?}"))?;
        require(
            events.contains("rebound") && events.contains("chain"),
            format!("{path} has no chain of rebounds"),
        )?;
        let author_time = stage.start().level().properties.author_time;
        let between = summary.ticks as f32 * TICK..stage.prove(".txt")?.ticks as f32 * TICK;
        require(
            between.contains(&author_time),
            format!("its author time is {author_time}, not in {between:?}"),
        )
    });
}

#[test]
fn down_the_mine_has_a_way_out_of_its_shaft_once_a_death_has_put_the_plug_back() {
    let stage = CAMPAIGN
        .iter()
        .find(|stage| stage.name.ends_with("down-the-mine"))
        .unwrap();
    let last_checkpoint = 40;
    let mut sim = stage.start().restarted(Some(last_checkpoint));
    play(&mut sim, "400 right; 2 slam; 90 -; 2 slam; 90 -");
    assert_near(sim.hero().foot.y, 27.0, 0.05);
    play(
        &mut sim,
        "80 left; 90 left jump; 6 -; 80 right jump; 6 -; 80 left jump; 6 -; 80 left jump",
    );
    assert_near(sim.hero().foot.y, 16.0, 0.05);
}

#[test]
fn no_press_of_a_proof_is_too_exact_for_a_thumb() {
    assert_of_each(&CAMPAIGN, |stage| {
        let least = if stage.may_need_rebound() {
            TICKS_PER_SECOND * 3 / 40
        } else if stage.name.starts_with("1-") {
            TICKS_PER_SECOND / 5
        } else {
            TICKS_PER_SECOND / 10
        };
        let task = Task::new(stage.start(), Duration::ZERO);
        windows::measure(&task, &stage.proof(".txt")?, least)
            .iter()
            .try_for_each(|window| {
                require(
                    window.ticks >= least,
                    format!("the press at {} has {} ticks", window.at, window.ticks),
                )
            })
    });
}

#[test]
fn each_has_three_shards_that_one_run_can_take() {
    assert_of_each(&CAMPAIGN, |stage| {
        let (taken, all) = (
            stage.prove(".shards.txt")?.shards,
            stage.start().level().shards().count(),
        );
        require(
            (taken, all) == (3, 3),
            format!("its proof takes {taken} of {all} shards"),
        )
    });
}

#[test]
fn holding_right_and_jumping_in_rhythm_wins_none_but_the_first() {
    let wins = |stage: &Stage, (held, free): (u32, u32)| {
        let bar: Inputs = format!("{held} right jump\n{free} right").parse().unwrap();
        let (mut sim, mut furthest, mut gained_at) = (stage.start(), f32::MIN, 0);
        while sim.won_at().is_none() && sim.tick() < gained_at + STUCK_TICKS {
            replay::play(&mut sim, &bar, |sim| {
                if sim.hero().foot.x > furthest + 1.0 {
                    (furthest, gained_at) = (sim.hero().foot.x, sim.tick());
                }
            });
        }
        sim.won_at().is_some()
    };
    assert_of_each(&CAMPAIGN[1..], |stage| {
        RHYTHMS
            .iter()
            .try_for_each(|&rhythm| require(!wins(stage, rhythm), format!("the rhythm {rhythm:?} wins it")))
    });
}
