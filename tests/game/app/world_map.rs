//! Taps and swipes on the world map.

use glam::{Vec2, vec2};
use gyre::app::Start;
use gyre::draw::{Canvas, Sprite};
use gyre::geometry::Rect;
use serde_json::json;

use super::{Disk, FRAME, LANDSCAPE, PORTRAIT, Player, platform};

const LEVEL_COUNT: usize = 24;

/// Every level has been finished, and the hero stands at the last gate.
fn at_last_gate(size: Vec2) -> Player {
    let names: Vec<String> = (0..LEVEL_COUNT)
        .map(|index| format!("1-one/{index:02}-n{index}"))
        .collect();
    let mut progress = json!({"version": 1});
    for index in 0..LEVEL_COUNT {
        progress["levels"][format!("one/n{index}")] = json!({"medal": "gold"});
    }
    let disk = Disk::default();
    disk.put("progress.json", &progress.to_string());
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let mut player = Player::open(platform(&names, disk), size, Start::Title);
    player.keys("Enter");
    player.reach("map");
    player
}

fn selected(player: &Player) -> usize {
    player.0.state()["selected"].as_u64().unwrap() as usize
}

/// Waits for the hero to stop, and finds each quad of the frame that shows the gate's sprite, from the nearest.
fn drawn_gates(player: &mut Player, sprite_uv: Rect) -> Vec<Rect> {
    for _ in 0..6 {
        player.0.frame(0.25);
    }
    let mut gates = Vec::new();
    for quad in player.0.frame(FRAME).quads.iter().rev() {
        let is_gate = Rect::around(quad.map(|vertex| vertex.uv)) == sprite_uv;
        let is_visible = quad[0].color.to_vec4().w > 0.5;
        if is_gate && is_visible {
            gates.push(Rect::around(quad.map(|vertex| vertex.position)));
        }
    }
    gates
}

#[test]
fn a_tap_on_the_chosen_gate_as_drawn_starts_it_and_a_tap_on_another_chooses_that() {
    let sprite_uv = Canvas::default().sprites.get(Sprite::Gate).uv;
    for size in [PORTRAIT, LANDSCAPE] {
        let mut player = at_last_gate(size);
        for level in (0..LEVEL_COUNT).rev() {
            let gates = drawn_gates(&mut player, sprite_uv);
            assert!(gates.len() >= (LEVEL_COUNT - level).min(3));
            for (ahead, gate) in gates.iter().enumerate().skip(1) {
                player.tap(gate.center());
                assert_eq!(selected(&player), level + ahead, "from {level} on {size}");
                player.keys(vec!["ArrowLeft"; ahead].join(" ").as_str());
                drawn_gates(&mut player, sprite_uv);
                assert_eq!(player.screen(), "map");
            }

            player.tap(gates[0].center());
            player.reach("play");
            player.keys("Escape ArrowUp Enter");
            player.reach("map");
            assert_eq!(selected(&player), level);
            player.keys("ArrowLeft");
        }
    }
}

#[test]
fn a_swipe_in_any_direction_moves_the_selection_and_one_across_the_card_starts_nothing() {
    let mut player = at_last_gate(PORTRAIT);
    player.keys("ArrowLeft ArrowLeft ArrowLeft");
    for start in [PORTRAIT / 2.0, player.buttons()[0].center()] {
        for forwards in [
            vec2(-60.0, 0.0),
            vec2(0.0, 35.0),
            vec2(-42.0, 42.0),
            vec2(42.0, 43.0),
            vec2(-43.0, -42.0),
        ] {
            let before = selected(&player);
            player.swipe(start, start + forwards);
            assert_eq!(selected(&player), before + 1, "{forwards} from {start}");
            player.swipe(start, start - forwards);
            assert_eq!(selected(&player), before, "{forwards} from {start}");
        }
    }
    player.wait(1.0);
    assert_eq!(player.screen(), "map");
    player.tap(player.buttons()[0].center());
    player.reach("play");
}
