//! Small maps built in memory, and a record of playing them. Lengths are in tiles.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use fastrand::Rng;
use glam::Vec2;
use gyre::level::{self, Level, Loaded};
use gyre::sim::{HeroState, Input, Inputs, Sim};

/// Where [`Map::files`] puts the map.
pub const MAP_PATH: &str = "/test/level.tmx";
/// The height of the ground in [`Map::floor`].
pub const FLOOR: f32 = 30.0;
/// Pixels to a tile.
pub const TILE: f32 = 16.0;
/// Long enough for everything to come to rest where the map put it.
const SETTLE: &str = "60 -";

/// A map of 120 by 40 tiles. Properties are written as `speed=4, once=true`.
#[derive(Clone, Default)]
pub struct Map {
    /// XML that goes before the objects: the map's properties, tilesets and other layers.
    pub head: String,
    /// Tilesets, templates and images, by their paths from the map's folder.
    pub beside: BTreeMap<String, Vec<u8>>,
    objects: Vec<String>,
}

impl Map {
    /// No ground: only a spawn, and a goal that is out of reach.
    pub fn void(spawn_x: f32, spawn_y: f32) -> Self {
        let mut map = Self::default();
        map.add("spawn", [spawn_x, spawn_y, 0.0, 0.0], "");
        map.add("goal", [119.0, 0.0, 1.0, 1.0], "");
        map
    }

    /// The same, with ground from side to side at [`FLOOR`].
    pub fn floor(spawn_x: f32, spawn_y: f32) -> Self {
        let mut map = Self::void(spawn_x, spawn_y);
        map.add("solid", [0.0, FLOOR, 120.0, 10.0], "");
        map
    }

    /// Adds a rectangle by its left, top, width and height, and returns its id.
    pub fn add(&mut self, class: &str, rect: [f32; 4], properties: &str) -> u32 {
        let [x, y, width, height] = rect.map(|length| length * TILE);
        let attributes = format!(r#"type="{class}" x="{x}" y="{y}" width="{width}" height="{height}""#);
        self.object(&attributes, &properties_xml(properties))
    }

    /// Adds a rectangle by its centre and size, turned clockwise by some degrees, and returns its id.
    pub fn add_turned(&mut self, class: &str, center: Vec2, size: Vec2, degrees: f32, properties: &str) -> u32 {
        let corner = (center - Vec2::from_angle(degrees.to_radians()).rotate(size / 2.0)) * TILE;
        let size = size * TILE;
        let attributes = format!(
            r#"type="{class}" x="{}" y="{}" width="{}" height="{}" rotation="{degrees}""#,
            corner.x, corner.y, size.x, size.y
        );
        self.object(&attributes, &properties_xml(properties))
    }

    /// Adds a `polyline` or a `polygon`, and returns its id.
    pub fn line(&mut self, class: &str, shape: &str, points: &[(f32, f32)]) -> u32 {
        self.line_with(class, shape, points, "")
    }

    pub fn line_with(&mut self, class: &str, shape: &str, points: &[(f32, f32)], properties: &str) -> u32 {
        let points: Vec<String> = points
            .iter()
            .map(|(x, y)| format!("{},{}", x * TILE, y * TILE))
            .collect();
        self.object(
            &format!(r#"type="{class}" x="0" y="0""#),
            &format!(
                r#"<{shape} points="{}"/>{}"#,
                points.join(" "),
                properties_xml(properties)
            ),
        )
    }

    /// Adds an object as Tiled would write it, in pixels, and returns its id.
    pub fn object(&mut self, attributes: &str, inner: &str) -> u32 {
        let id = self.objects.len() as u32 + 1;
        self.objects
            .push(format!("<object id=\"{id}\" {attributes}>{inner}</object>\n"));
        id
    }

    pub fn xml(&self) -> String {
        let size = format!(r#"width="120" height="40" tilewidth="{TILE}" tileheight="{TILE}""#);
        let layers = format!(
            "{}\n<objectgroup name=\"things\">\n{}</objectgroup>",
            self.head,
            self.objects.concat()
        );
        format!("<map version=\"1.8\" orientation=\"orthogonal\" {size} infinite=\"0\">\n{layers}\n</map>\n")
    }

    /// The map and what lies beside it, as a source of files.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let beside = self
            .beside
            .iter()
            .map(|(name, bytes)| (format!("/test/{name}"), bytes.clone()));
        beside.chain([(MAP_PATH.to_owned(), self.xml().into_bytes())]).collect()
    }

    pub fn load(&self) -> Loaded {
        level::load_playable(&self.files(), MAP_PATH)
    }

    #[track_caller]
    pub fn level(&self) -> Level {
        level_of(self.load())
    }

    #[track_caller]
    pub fn sim(&self) -> Sim {
        Sim::new(Arc::new(self.level()))
    }

    /// The simulation after half a second of nothing.
    #[track_caller]
    pub fn settled(&self) -> Sim {
        let mut sim = self.sim();
        play(&mut sim, SETTLE);
        sim
    }
}

#[track_caller]
pub fn level_of(loaded: Loaded) -> Level {
    let Some(level) = loaded.level else {
        panic!("the map should load: {:#?}", loaded.problems)
    };
    level
}

pub fn properties_xml(properties: &str) -> String {
    let mut xml = String::from("<properties>");
    for (name, value) in properties.split(", ").filter_map(|pair| pair.split_once('=')) {
        write!(xml, r#"<property name="{name}" value="{value}"/>"#).unwrap();
    }
    xml + "</properties>"
}

/// What happened during some inputs.
#[derive(Default)]
pub struct Record {
    /// The hero after each tick.
    pub hero: Vec<HeroState>,
    /// The name of each event, with its index in `hero`.
    pub events: Vec<(usize, &'static str)>,
}

impl Record {
    pub fn names(&self) -> Vec<&'static str> {
        self.events.iter().map(|&(_, name)| name).collect()
    }

    /// The ticks on which an event happened, from 0.
    pub fn ticks_of(&self, name: &str) -> Vec<usize> {
        self.events
            .iter()
            .filter(|event| event.1 == name)
            .map(|&(tick, _)| tick)
            .collect()
    }

    /// The least y that the wheel reached.
    pub fn peak(&self) -> f32 {
        self.hero.iter().map(|hero| hero.foot.y).fold(f32::INFINITY, f32::min)
    }
}

/// Plays inputs whose lines are parted by semicolons: `30 -; 40 right jump`.
pub fn play(sim: &mut Sim, inputs: &str) -> Record {
    let inputs: Inputs = inputs.replace(';', "\n").parse().unwrap();
    let mut record = Record::default();
    for (tick, input) in inputs.each_tick().enumerate() {
        sim.step(input);
        record.hero.push(sim.hero());
        record
            .events
            .extend(sim.events().iter().map(|event| (tick, event.name())));
    }
    record
}

#[track_caller]
pub fn assert_near(found: f32, wanted: f32, tolerance: f32) {
    assert!(
        (found - wanted).abs() <= tolerance,
        "{found} is not within {tolerance} of {wanted}"
    );
}

/// One input for each tick, without end, as from someone who mashes the buttons.
pub fn random_play(mut rng: Rng) -> impl Iterator<Item = Input> {
    let holds = std::iter::repeat_with(move || {
        let way = rng.u8(0..7);
        let input = Input {
            left: way < 3,
            right: way >= 3 && rng.u8(0..8) > 0,
            jump: rng.bool(),
            slam: rng.u8(0..5) == 0,
            retry: false,
            harmless: false,
        };
        std::iter::repeat_n(input, rng.usize(3..70))
    });
    holds.flatten()
}
