//! The search for inputs that win.

use std::sync::Arc;
use std::time::Duration;

use gyre::sim::{Inputs, Sim, replay};
use gyre::solver::{self, Task, windows};

use crate::support::{FLOOR, Map, play};

/// Far more than is needed, so that a busy machine passes too. A search ends at its first win.
const AMPLE: Duration = Duration::from_secs(120);
/// For a search that must fail, and so uses all of its time.
const BRIEF: Duration = Duration::from_millis(700);

/// Solves, and checks the answer by playing it.
#[track_caller]
fn win(task: &Task) -> (Inputs, replay::Summary) {
    let route = solver::solve(task, &|_| {}).route.expect("a way is found");
    let summary = replay::play(&mut task.start.clone(), &route, |_| {});
    assert!(summary.is_clean_win(), "{summary:?}");
    assert!(
        route.spans.iter().all(|hold| hold.ticks >= 6),
        "no person could play this:\n{route}"
    );
    (route, summary)
}

/// Spikes to jump, and a goal at 24.
fn hurdle() -> Map {
    let mut map = Map::floor(8.0, FLOOR);
    map.add("spikes", [14.0, FLOOR - 0.5, 3.0, 0.5], "");
    map.add("goal", [24.0, FLOOR - 3.0, 2.0, 3.0], "");
    map
}

/// A goal on top of a wall that is too high to jump.
fn cliff() -> Map {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("solid", [12.0, FLOOR - 6.0, 8.0, 6.0], "");
    map.add("goal", [16.0, FLOOR - 9.0, 2.0, 3.0], "");
    map
}

#[test]
fn a_tidied_route_is_near_the_quickest_and_has_no_needless_press() {
    let (route, summary) = win(&Task {
        quick: false,
        ..Task::new(hurdle().sim(), AMPLE)
    });
    assert!(summary.ticks < 240, "{route}");
    assert!(
        route.spans.len() <= 6 && route.spans.iter().all(|hold| !hold.input.slam),
        "{route}"
    );
}

#[test]
fn a_sealed_goal_is_not_called_solved() {
    let mut map = hurdle();
    map.add("solid", [20.0, -40.0, 1.0, 70.0], "");
    let outcome = solver::solve(&Task::new(map.sim(), BRIEF), &|_| {});
    assert_eq!(outcome.route, None);
    assert!(!outcome.reached.is_empty() && outcome.reached.iter().all(|point| point.x < 20.1));
}

#[test]
fn all_shards_takes_one_that_lies_the_wrong_way() {
    let mut map = hurdle();
    map.add("shard", [2.0, FLOOR - 3.5, 0.0, 0.0], "");
    assert_eq!(
        win(&Task {
            all_shards: true,
            ..Task::new(map.sim(), AMPLE)
        })
        .1
        .shards,
        1
    );
}

#[test]
fn it_uses_a_bomb_and_finds_no_way_without_it() {
    let mut map = cliff();
    map.add("bomb", [9.0, FLOOR - 1.0, 1.0, 1.0], "fixed=true");
    win(&Task::new(map.sim(), AMPLE));
    let without = Sim::new(Arc::new(map.level().without("bomb")));
    assert_eq!(solver::solve(&Task::new(without, BRIEF), &|_| {}).route, None);
}

#[test]
fn it_goes_back_for_a_switch() {
    let mut map = hurdle();
    map.add("solid", [20.0, -40.0, 1.0, 66.0], "");
    let door = map.add("door", [20.0, FLOOR - 4.0, 1.0, 4.0], "");
    map.add("switch", [2.0, FLOOR - 0.3, 1.0, 0.3], &format!("target={door}"));
    win(&Task::new(map.sim(), AMPLE));
}

#[test]
fn it_stands_on_a_switch_until_a_far_bridge_is_in_place() {
    let mut map = Map::floor(4.0, FLOOR);
    map.add("spikes", [30.0, FLOOR - 0.5, 13.0, 0.5], "");
    map.add("goal", [46.0, FLOOR - 3.0, 2.0, 3.0], "");
    let path = map.line("", "polyline", &[(36.5, FLOOR - 15.0), (36.5, FLOOR - 1.0)]);
    let bridge = map.add(
        "platform",
        [33.0, FLOOR - 15.25, 7.0, 0.5],
        &format!("path={path}, speed=3, once=true"),
    );
    map.add(
        "switch",
        [6.0, FLOOR - 0.3, 1.0, 0.3],
        &format!("target={bridge}, hold=true"),
    );
    assert!(win(&Task::new(map.sim(), AMPLE)).1.ticks > 6 * 120);
}

#[test]
fn it_takes_a_portal() {
    let mut map = cliff();
    let exit = map.add("portal", [12.0, FLOOR - 9.0, 2.0, 3.0], "");
    map.add("portal", [1.0, FLOOR - 3.0, 2.0, 3.0], &format!("target={exit}"));
    win(&Task::new(map.sim(), AMPLE));
}

#[test]
fn it_starts_from_a_checkpoint() {
    let mut map = cliff();
    let checkpoint = map.add("checkpoint", [12.0, FLOOR - 8.0, 1.0, 2.0], "");
    win(&Task::new(map.sim().restarted(Some(checkpoint)), AMPLE));
}

#[test]
fn a_wider_hazard_has_a_narrower_window() {
    let window = |width: f32| {
        let mut map = Map::floor(8.0, FLOOR);
        map.add("spikes", [17.0 - width / 2.0, FLOOR - 0.5, width, 0.5], "");
        map.add("goal", [30.0, FLOOR - 3.0, 2.0, 3.0], "");
        let route = "68 right\n90 right jump\n150 right".parse().unwrap();
        windows::measure(&Task::new(map.sim(), BRIEF), &route, windows::WIDE)[0].ticks
    };
    assert_eq!(window(1.0), windows::WIDE);
    assert!((2..20).contains(&window(6.2)), "{}", window(6.2));
}

/// A slope, then a pit that the slope's speed clears only if rebounds have kept it along the flat.
fn far_pit() -> Map {
    let mut map = Map::void(2.0, FLOOR - 6.0);
    map.line("solid", "polygon", &[(0.0, FLOOR - 6.0), (6.0, FLOOR), (0.0, FLOOR)]);
    map.add("solid", [0.0, FLOOR, 70.0, 10.0], "");
    map.add("solid", [82.0, FLOOR, 38.0, 10.0], "");
    map.add("goal", [90.0, FLOOR - 3.0, 2.0, 3.0], "");
    map
}

#[test]
fn it_keeps_speed_by_rebounding_unless_told_not_to() {
    let start = far_pit().sim();
    let (route, _) = win(&Task::new(start.clone(), AMPLE));
    let run = play(&mut start.clone(), &route.to_string());
    assert!(run.names().contains(&"rebound") && run.names().contains(&"chain"));

    let task = Task {
        without_rebound: true,
        ..Task::new(start, BRIEF)
    };
    assert_eq!(solver::solve(&task, &|_| {}).route, None);
}

#[test]
fn it_keeps_to_a_route_that_it_is_given() {
    // The nearer goal is on the left, and the route heads for the one on the right but stops short.
    let mut map = Map::floor(40.0, FLOOR);
    map.add("goal", [10.0, FLOOR - 3.0, 1.0, 3.0], "");
    map.add("goal", [80.0, FLOOR - 3.0, 1.0, 3.0], "");
    let like = Some("460 right".parse().unwrap());
    let (route, _) = win(&Task {
        like,
        ..Task::new(map.sim(), AMPLE)
    });
    let mut sim = map.sim();
    replay::play(&mut sim, &route, |_| {});
    assert!(sim.hero().foot.x > 70.0);
}
