//! Tiles that act as their class when they are painted.

use super::*;
use crate::support::{FLOOR, assert_near, play};

const SPIKES: u32 = 1;
/// Its collision shape is the lowest quarter of the tile.
const LOW_SPIKES: u32 = 2;
const SHARD: u32 = 3;
const CRACKED: u32 = 4;
const TILES: &str = r#"<image source="own.png"/>
    <tile id="0" type="spikes"/>
    <tile id="1" type="Spikes"><objectgroup><object y="12" width="16" height="4"/></objectgroup></tile>
    <tile id="2" type="shard"/>
    <tile id="3" type="cracked"><objectgroup><object width="16" height="16"/></objectgroup></tile>"#;

/// The spawn is at x = 5 on the floor, and the row of tiles starts at x = 0 and stands on the floor.
fn on_floor(gids: &[u32]) -> Map {
    with_layers(&row(r#"offsety="464""#, "collision=cells", gids))
}

fn with_layers(layers: &str) -> Map {
    let mut map = Map::floor(5.0, FLOOR);
    map.head = format!(r#"<tileset firstgid="1" tilewidth="16" tileheight="16">{TILES}</tileset>{layers}"#);
    map.beside.insert("own.png".into(), png(64, 16, |_, _| RED));
    map
}

fn after_ten_cells(gids: &[u32]) -> Map {
    on_floor(&[&[0; 10], gids].concat())
}

fn places_of(level: &Level, class: &str) -> Vec<Rect> {
    let things = level.things.iter().filter(|thing| thing.kind.class().name == class);
    things.map(|thing| thing.place.bounds()).collect()
}

#[test]
fn spikes_kill_and_are_not_solid() {
    for gid in [SPIKES, LOW_SPIKES] {
        let map = after_ten_cells(&[gid]);
        assert_eq!(solid_bounds(&map.level()).min.y, FLOOR);
        assert!(play(&mut map.sim(), "120 right").names().contains(&"death"));
    }
}

#[test]
fn a_run_of_spikes_is_one_thing_that_the_layer_draws() {
    let level = after_ten_cells(&[SPIKES, SPIKES, SPIKES, 0, SPIKES, LOW_SPIKES, LOW_SPIKES]).level();
    let wanted = [
        rect(10.0, 29.0, 13.0, 30.0),
        rect(14.0, 29.0, 15.0, 30.0),
        rect(15.0, 29.75, 17.0, 30.0),
    ];
    assert_eq!(places_of(&level, "spikes"), wanted);
    assert_eq!(cells(&level).len(), 6);
    assert!(!level.things.last().unwrap().visible);
}

#[test]
fn where_spikes_hurt_flips_with_the_tile() {
    let level = after_ten_cells(&[LOW_SPIKES | VERTICAL, 0, LOW_SPIKES | DIAGONAL]).level();
    let wanted = [rect(10.0, 29.0, 11.0, 29.25), rect(12.75, 29.0, 13.0, 30.0)];
    let found = places_of(&level, "spikes");
    assert_eq!(found.len(), wanted.len());
    for (found, wanted) in found.into_iter().zip(wanted) {
        assert_near(
            found.min.distance(wanted.min) + found.max.distance(wanted.max),
            0.0,
            1e-4,
        );
    }
}

#[test]
fn shards_are_taken_and_keep_their_ids_when_the_map_is_edited() {
    let taken = |map: &Map| {
        let mut sim = map.sim();
        play(&mut sim, "150 right");
        sim.shards().to_vec()
    };
    let before = taken(&after_ten_cells(&[0, 0, SHARD]));
    let mut edited = after_ten_cells(&[SHARD, 0, SHARD]);
    edited.add("sign", [2.0, FLOOR, 0.0, 0.0], "");
    assert_eq!(before, taken(&edited)[1..]);
    assert_eq!(before.len(), 1);
    assert!(cells(&edited.level()).is_empty());
    assert!(edited.level().shards().all(|shard| shard.picture.is_some()));
}

#[test]
fn two_layers_may_paint_the_same_cell() {
    let layers = row("", "", &[SPIKES]) + &row("", "", &[SHARD]);
    let loaded = with_layers(&layers).load();
    assert_eq!(loaded.problems, []);
    let alone = with_layers(&row("", "", &[SHARD])).level();
    let level = level_of(loaded);
    assert_eq!(level.things.len(), alone.things.len() + 1);
    assert_eq!(level.shards().next().unwrap().id, alone.shards().next().unwrap().id);
}

#[test]
fn cracked_tiles_are_solid_until_a_blast_reaches_them() {
    let mut map = after_ten_cells(&[CRACKED, CRACKED]);
    let mut sim = map.sim();
    play(&mut sim, "200 right");
    assert!(sim.hero().foot.x < 10.0);

    let bomb = map.add("bomb", [10.5, 27.0, 1.0, 1.0], "fixed=true, strength=0");
    map.add("trigger", [7.0, 27.0, 1.0, 3.0], &format!("target={bomb}"));
    let mut sim = map.sim();
    play(&mut sim, "400 right");
    assert!(sim.hero().foot.x > 13.0);
}

#[test]
fn the_wheel_rolls_over_cracked_tiles_without_a_bump() {
    let mut sim = with_layers(&row(r#"offsety="464""#, "", &[&[0; 6][..], &[CRACKED; 40]].concat())).sim();
    assert!(sim.put_hero(vec2(7.0, FLOOR - 1.0)));
    play(&mut sim, "30 -");
    let record = play(&mut sim, "360 right");
    assert!(sim.hero().foot.x > 35.0, "{:?}", sim.hero());
    assert_near(record.peak(), FLOOR - 1.0, 0.02);
}

#[test]
fn on_a_layer_that_scrolls_they_are_only_drawn() {
    let map = with_layers(&row(r#"parallaxx="0.5""#, "", &[SHARD]));
    assert_warned(map.load(), "only scenery");
    assert_eq!(map.level().shards().count(), 0);
    assert_eq!(cells(&map.level()).len(), 1);
}

#[test]
fn too_many_are_refused() {
    let layers = row("", "", &[SHARD; 10_001]).repeat(5);
    assert_refused(with_layers(&layers).load(), "pass the limit of 50000");
}
