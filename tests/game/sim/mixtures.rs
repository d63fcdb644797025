//! Building blocks thrown together at random, as no careful maker would. Whatever they do, the game goes on.

use fastrand::Rng;
use glam::{UVec2, vec2};
use gyre::draw::Canvas;
use gyre::sim::Sim;
use gyre::view::{FrameOptions, View};

use crate::support::{FLOOR, Map, random_play};

const BLOCKS_IN_A_MAP: u32 = 30;
const TICKS: usize = 900;
const TICKS_BETWEEN_FRAMES: u32 = 30;

/// Each class, and what it may be given. A word in capitals stands for an id.
const BLOCKS: [(&str, &[&str]); 22] = [
    ("black_hole", &["core=0", "strength=-75", "attach=CARRIER", "path=PATH"]),
    ("bomb", &["fixed=true", "regrow=0", "regrow=0.2", "attach=CARRIER"]),
    ("camera", &["target=ANY"]),
    (
        "cannon",
        &[
            "shot=bomb",
            "shot=crate",
            "every=0.3",
            "most=1",
            "spin=90",
            "attach=CARRIER",
        ],
    ),
    ("checkpoint", &[]),
    ("cracked", &[]),
    ("crate", &["mass=0.01", "mass=1000"]),
    ("crawler", &["speed=20"]),
    ("current", &["drag=3", "strength=-200"]),
    ("door", &["open=true"]),
    ("drone", &["speed=20"]),
    ("friend", &["attach=CARRIER", "path=PATH"]),
    ("heart", &["hits=1", "target=RECEIVER", "attach=CARRIER"]),
    ("hinge", &["motor=200", "stiffness=500"]),
    ("monitor", &["target=ANY"]),
    (
        "platform",
        &["one_way=true", "belt=12", "spin=200", "attach=CARRIER", "path=PATH"],
    ),
    ("portal", &["target=ANY", "attach=CARRIER"]),
    (
        "relay",
        &[
            "mode=not",
            "mode=toggle",
            "delay=0.3",
            "target=RECEIVER",
            "target2=RECEIVER",
        ],
    ),
    ("seesaw", &["stiffness=0"]),
    ("shard", &["attach=CARRIER"]),
    ("switch", &["hold=0.5", "target=RECEIVER", "target2=RECEIVER"]),
    ("trigger", &["target=RECEIVER"]),
];

const CARRIERS: [&str; 8] = [
    "bomb", "cannon", "crate", "crawler", "drone", "heart", "platform", "seesaw",
];
const RECEIVERS: [&str; 9] = [
    "bomb", "cannon", "crawler", "current", "door", "drone", "heart", "hinge", "relay",
];

/// The property, with an earlier block's id in place of its word in capitals. `None` if no such block will do.
fn with_id(property: &str, earlier: &[(&str, u32)], rng: &mut Rng) -> Option<String> {
    let (name, value) = property.split_once('=')?;
    let will_do = |class: &&str| match value {
        "CARRIER" => CARRIERS.contains(class),
        "RECEIVER" => RECEIVERS.contains(class),
        "PATH" => class.is_empty(),
        _ => true,
    };
    if !value.starts_with(char::is_uppercase) {
        return Some(property.to_owned());
    }
    let fitting: Vec<_> = earlier.iter().filter(|(class, _)| will_do(class)).collect();
    rng.choice(fitting).map(|(_, id)| format!("{name}={id}"))
}

fn random_map(rng: &mut Rng) -> Map {
    let mut map = Map::floor(20.0, FLOOR);
    let path = map.line("", "polyline", &[(12.0, FLOOR - 2.0), (28.0, FLOOR - 6.0)]);
    let mut earlier = vec![("", path)];
    for _ in 0..BLOCKS_IN_A_MAP {
        let mut point = || {
            (
                12.0 + rng.u8(0..32) as f32 / 2.0,
                FLOOR - 1.0 - rng.u8(0..12) as f32 / 2.0,
            )
        };
        let ends = [point(), point()];
        if rng.u8(0..12) == 0 {
            map.line_with("rope", "polyline", &ends, &format!("bridge={}", rng.bool()));
            continue;
        }
        let (class, choices) = BLOCKS[rng.usize(..BLOCKS.len())];
        let mut properties = Vec::new();
        for choice in choices {
            if rng.bool() {
                properties.extend(with_id(choice, &earlier, rng));
            }
        }
        let (x, y) = ends[0];
        let size = vec2(rng.u8(1..5) as f32, rng.u8(1..3) as f32);
        let degrees = if rng.u8(0..4) == 0 { rng.f32() * 360.0 } else { 0.0 };
        let id = map.add_turned(class, vec2(x, y), size, degrees, &properties.join(", "));
        earlier.push((class, id));
    }
    map
}

/// Returns false if the loader refuses the map, as it may for a link that makes no sense.
fn play_random_map(seed: u64, canvas: &mut Canvas) -> bool {
    let mut rng = Rng::with_seed(seed);
    let Some(level) = random_map(&mut rng).load().level else {
        return false;
    };
    let mut sim = Sim::new(level.into());
    let mut view = View::new(&sim);
    for mut input in random_play(rng).take(TICKS) {
        // So that the hero lives long enough for things to happen.
        input.harmless = seed.is_multiple_of(2);
        sim.step(input);
        view.after_tick(&sim);
        assert!(sim.hero().foot.is_finite(), "seed {seed}, tick {}", sim.tick());
        if sim.tick().is_multiple_of(TICKS_BETWEEN_FRAMES) {
            canvas.begin_frame();
            view.draw(canvas, &sim, &FrameOptions::plain(UVec2::splat(400)));
        }
    }
    true
}

fn play_random_maps(count: u64) {
    let mut canvas = Canvas::default();
    let mut played = 0;
    for seed in 0..count {
        println!("seed {seed}");
        played += u64::from(play_random_map(seed, &mut canvas));
    }
    assert!(played > count / 2, "only {played} of {count} maps were accepted");
}

#[test]
fn a_few_random_mixtures_break_nothing() {
    play_random_maps(40);
}

#[test]
#[ignore = "slow: tools/test --test game random_play -- --ignored"]
fn random_play_breaks_no_mixture() {
    play_random_maps(2000);
}
