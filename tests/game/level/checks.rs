//! What `gyre check` says of a map that can be read.

use super::*;
use crate::support::FLOOR;

const IN_THE_AIR: [f32; 4] = [20.0, 20.0, 2.0, 2.0];
const IN_THE_GROUND: [f32; 4] = [20.0, FLOOR + 1.0, 2.0, 2.0];

/// The thing is object 4. The spawn is 1 and the floor is 3.
fn load_with(class: &str, rect: [f32; 4], properties: &str) -> Loaded {
    let mut map = Map::floor(5.0, FLOOR);
    map.add(class, rect, properties);
    map.load()
}

#[test]
fn a_level_needs_a_spawn_in_the_open_and_a_goal() {
    let map = Map::floor(5.0, FLOOR);
    assert_eq!(map.load().problems, []);
    assert_refused(load_edited(&map, "\"spawn\"", "\"\""), "there is no spawn");
    assert_refused(load_edited(&map, "\"goal\"", "\"\""), "there is no goal");
    assert_refused(Map::floor(5.0, FLOOR + 1.0).load(), "spawn 1: it is inside a wall");
    assert_refused(Map::floor(-5.0, FLOOR).load(), "spawn 1: it is outside the map");
    assert!(level::load(&Map::default().files(), MAP_PATH).level.is_some());
}

#[test]
fn a_value_that_makes_no_sense_is_an_error() {
    let faults = [
        (
            "crate",
            "mass=-1",
            "crate 4: `mass` is \"-1\", but must be from 0.01 to 1000",
        ),
        ("crate", "mass=1,5", "must be a number, such as 2.5"),
        ("bomb", "radius=NaN", "must be a number"),
        ("solid", "one_way=maybe", "must be true or false"),
        ("black_hole", "arms=2.5", "must be a whole number"),
        ("black_hole", "color=pink", "must be a colour"),
        ("zone", "effect=wobble", "must be one of daze, ripple"),
        (
            "platform",
            "path=99",
            "`path` refers to object 99, which does not exist",
        ),
        ("platform", "path=1", "its `path` has no length"),
        ("switch", "target=3", "its `target` is solid 3, but must be a door"),
        ("portal", "target=4", "its `target` is itself"),
        (
            "monitor",
            "target=1, mask=1",
            "`mask` must be an image or a tile object",
        ),
    ];
    for (class, properties, words) in faults {
        assert_refused(load_with(class, IN_THE_AIR, properties), words);
    }
    assert_refused(load_with("crate", [20.0, 20.0, 0.0, 0.0], ""), "crate 4 has no size");
}

#[test]
fn a_likely_slip_is_a_warning() {
    let slips = [
        ("blackhole", IN_THE_AIR, "", "did you mean \"black_hole\"?"),
        ("dragon", IN_THE_AIR, "", "the classes are spawn, goal"),
        (
            "bomb",
            IN_THE_AIR,
            "raduis=2",
            "bomb 4: unknown property `raduis`; did you mean `radius`?",
        ),
        (
            "crate",
            IN_THE_AIR,
            "throw=5",
            "crate 4: `throw` does nothing here; remove it, or use a class that has it: seesaw",
        ),
        ("", IN_THE_AIR, "target=1", "object 4: `target` does nothing here"),
        ("spawn", IN_THE_AIR, "", "more than one spawn"),
        ("platform", IN_THE_AIR, "path=0", "will not move"),
        ("switch", IN_THE_AIR, "", "does nothing"),
        ("portal", IN_THE_AIR, "", "leads nowhere"),
        ("door", IN_THE_AIR, "", "never opens"),
        ("solid", [20.0, 20.0, 5.0, 0.0], "", "has no thickness"),
        ("spikes", [130.0, 20.0, 2.0, 2.0], "", "spikes 4: it is outside the map"),
        ("checkpoint", IN_THE_GROUND, "", "back inside a wall"),
        ("shard", IN_THE_GROUND, "", "shard 4: it is inside a wall"),
        ("crate", IN_THE_GROUND, "", "crate 4: it is inside a wall"),
        ("bomb", IN_THE_GROUND, "", "bomb 4: it is inside a wall"),
    ];
    for (class, rect, properties, words) in slips {
        assert_warned(load_with(class, rect, properties), words);
    }
}

#[test]
fn a_buried_fixed_bomb_and_a_designers_own_property_are_not_slips() {
    assert_eq!(load_with("bomb", IN_THE_GROUND, "fixed=true, note=mine").problems, []);
}

#[test]
fn needs_names_a_class_that_the_level_has() {
    let needing = |class| {
        let mut map = Map::floor(5.0, FLOOR);
        map.head = properties_xml(&format!("needs={class}"));
        map.load()
    };
    assert_refused(needing("seasaw"), "did you mean \"seesaw\"?");
    assert_warned(needing("seesaw"), "the level has none");
}

#[test]
fn a_flood_of_warnings_is_cut_short_but_hides_no_error() {
    let mut map = Map::floor(5.0, FLOOR);
    for index in 0..500 {
        map.add(&format!("dragon{index}"), IN_THE_AIR, "");
    }
    map.add("platform", IN_THE_AIR, "path=9999");
    let loaded = map.load();
    assert!(loaded.level.is_none() && loaded.problems.len() < 300);
}

#[test]
fn a_map_cannot_put_control_characters_in_a_message() {
    assert_warned(load_with("a&#27;[2Jb", IN_THE_AIR, ""), "\"a [2jb\"");
}

#[test]
fn a_fault_that_many_objects_share_is_one_warning() {
    let mut map = Map::floor(5.0, FLOOR);
    for _ in 0..100 {
        map.add("dragon", IN_THE_AIR, "");
    }
    assert_warned(map.load(), "dragon 4: the class");
    assert_warned(
        map.load(),
        "(also dragon 5, dragon 6, dragon 7, dragon 8, dragon 9 and 94 more)",
    );
}

#[test]
fn an_object_with_no_id_is_called_by_its_name_and_place() {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("door", IN_THE_AIR, "");
    let named = load_edited(&map, "id=\"4\"", "name=\"Gate\"");
    assert_warned(named, "door \"Gate\" at 21,21: it never opens");
    assert_warned(load_edited(&map, "id=\"4\"", ""), "door at 21,21: it never opens");
}

#[test]
fn a_lost_exit_a_closed_rope_and_a_hidden_crawler_are_warned_of() {
    let warning_of = |loaded: Loaded| {
        assert!(loaded.level.is_some());
        let messages = loaded.problems.into_iter().map(|problem| problem.message);
        messages.collect::<String>()
    };
    assert!(
        warning_of(load_with("goal", IN_THE_AIR, "next=two.tmx")).contains("`next` is two.tmx, which cannot be read")
    );
    assert!(warning_of(load_with("rope", IN_THE_AIR, "")).contains("draw it as an open line"));

    let mut map = Map::floor(5.0, FLOOR);
    let hidden = |map: &Map| load_edited(map, "<objectgroup ", "<objectgroup visible=\"0\" ");
    assert_eq!(warning_of(hidden(&map)), "");
    map.add("crawler", IN_THE_AIR, "");
    assert!(warning_of(hidden(&map)).contains("crawler 4: it is on a hidden layer"));
}
