//! The whole game with no window: events in, `App::state` out, over a small campaign and a store in memory.

mod abuse;
mod building;
mod course;
mod ghosts;
mod interruptions;
mod journey;
mod menus;
mod my_levels;
mod overview;
mod saves;
mod sharing;
mod side_roads;
mod time_attack;
mod touch;
mod transfer;
mod watching;
mod wheel;
mod world_map;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Vec2, vec2};
use gyre::app::{
    App, Display, HostEvent, Incoming, PadButton, Platform, Pointer, PointerPhase, Start, Store, StoreLock, WriteError,
};
use gyre::geometry::Rect;
use serde_json::Value;

use crate::support::{FLOOR, Map, properties_xml};

const FRAME: f32 = 1.0 / 60.0;
const LANDSCAPE: Vec2 = vec2(844.0, 390.0);
const PORTRAIT: Vec2 = vec2(390.0, 844.0);
/// Frames. Everything that a test waits for comes well within this.
const PATIENCE: u32 = 900;
const SITE: &str = "https://example.org/gyre/";
const LEVELS: [&str; 4] = ["1-one/01-first", "1-one/02-second", "2-two/01-third", "2-two/02-fourth"];

/// Clones share what is stored, as two launches share a disk.
#[derive(Clone, Default)]
struct Disk(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    is_full: bool,
}

impl Store for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        if self.0.borrow().is_full {
            return Err(WriteError {
                message: "The disk is full.".into(),
                is_full: true,
            });
        }
        self.0.borrow_mut().files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().files.remove(name);
        Ok(())
    }

    fn list(&self) -> BTreeMap<String, u64> {
        let files = &self.0.borrow().files;
        let sizes = files.iter().map(|(name, bytes)| (name.clone(), bytes.len() as u64));
        sizes.collect()
    }

    fn lock(&mut self) -> Result<StoreLock, String> {
        Ok(Box::new(()))
    }
}

impl Disk {
    fn put(&self, name: &str, text: &str) {
        self.0.borrow_mut().files.insert(name.into(), text.into());
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.0.borrow().files[name].clone()).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }
}

/// Level ground with a shard on the way to the goal, and spikes a little way behind the spawn.
fn short_level() -> Map {
    let mut map = Map::floor(20.0, FLOOR);
    map.head = properties_xml("par=5");
    map.add("shard", [24.0, FLOOR - 1.0, 0.0, 0.0], "");
    map.add("goal", [30.0, FLOOR - 6.0, 2.0, 6.0], "");
    map.add("spikes", [8.0, FLOOR - 6.0, 1.0, 6.0], "");
    map
}

fn display(size: Vec2) -> Display {
    Display {
        size,
        pixels: size.as_uvec2(),
        safe: Rect::sized(Vec2::ZERO, size),
    }
}

fn platform(levels: &[&str], store: impl Store + 'static) -> Platform {
    let mut files = BTreeMap::new();
    for name in levels {
        files.insert(format!("maps/{name}.tmx"), short_level().xml().into_bytes());
        files.insert(format!("assets/runs/{name}.txt"), b"200 right".to_vec());
    }
    files.insert("/own/mine.tmx".into(), short_level().xml().into_bytes());
    files.insert("/own/broken.tmx".into(), b"<map".to_vec());
    Platform {
        files: Rc::new(files),
        store: Box::new(store),
        custom_maps_folder: Some("/own".into()),
        site: Some(SITE.into()),
        can_quit: true,
        can_go_fullscreen: true,
        touch_first: false,
        builds_between_frames: false,
        clock: || 0.0,
    }
}

struct Player(App);

impl Player {
    fn launch(disk: &Disk) -> Self {
        Self::open(platform(&LEVELS, disk.clone()), LANDSCAPE, Start::Title)
    }

    fn in_first_level(disk: &Disk, size: Vec2) -> Self {
        Self::open(platform(&LEVELS, disk.clone()), size, Start::Level(LEVELS[0].into()))
    }

    fn open(platform: Platform, size: Vec2, start: Start) -> Self {
        let mut player = Self(App::new(platform, display(size), start));
        player.wait(0.3);
        player
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME).ceil() as u32 {
            self.0.frame(FRAME);
        }
    }

    fn screen(&self) -> String {
        self.0.state()["screen"].as_str().unwrap().into()
    }

    #[track_caller]
    fn until(&mut self, what: &str, holds: impl Fn(&Value) -> bool) {
        let came = (0..PATIENCE).any(|_| {
            self.0.frame(FRAME);
            holds(&self.0.state())
        });
        assert!(came, "never saw {what}: {}", self.0.state());
    }

    /// Waits for the screen, and then until it takes presses.
    #[track_caller]
    fn reach(&mut self, screen: &str) {
        self.until(screen, |state| state["screen"] == screen);
        self.wait(0.5);
    }

    /// Waits until the level is moving again, after a menu.
    #[track_caller]
    fn until_running(&mut self) {
        self.until("time run", |state| state["counting_down"] == false);
    }

    fn key(&mut self, code: &str, down: bool) {
        self.0.handle(HostEvent::Key {
            code: code.into(),
            label: None,
            down,
        });
    }

    /// Presses each key in turn, with a frame between.
    fn keys(&mut self, codes: &str) {
        for code in codes.split(' ') {
            [true, false].into_iter().for_each(|down| self.key(code, down));
            self.wait(2.0 * FRAME);
        }
    }

    fn pad(&mut self, button: PadButton, down: bool) {
        self.0.handle(HostEvent::PadButton { pad: 0, button, down });
    }

    fn finger(&mut self, id: u64, phase: PointerPhase, position: Vec2) {
        self.0.handle(HostEvent::Pointer {
            pointer: Pointer::Finger(id),
            phase,
            position,
        });
    }

    fn tap(&mut self, position: Vec2) {
        [PointerPhase::Down, PointerPhase::Up]
            .into_iter()
            .for_each(|phase| self.finger(0, phase, position));
        self.wait(2.0 * FRAME);
    }

    /// Puts a finger down, moves it in steps with a frame after each, and lifts it.
    fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.finger(0, PointerPhase::Down, from);
        for step in 1..=8 {
            self.finger(0, PointerPhase::Move, from.lerp(to, step as f32 / 8.0));
            self.wait(FRAME);
        }
        self.finger(0, PointerPhase::Up, to);
        self.wait(2.0 * FRAME);
    }

    /// The middle of a touch control.
    fn control(&self, name: &str) -> Vec2 {
        area(&self.0.state()["controls"][name]).center()
    }

    /// The screen's buttons, in the order in which it lists them.
    fn buttons(&self) -> Vec<Rect> {
        self.0.state()["buttons"].as_array().unwrap().iter().map(area).collect()
    }

    /// The actions that the last tick was given, as an inputs file writes them.
    fn held(&mut self) -> String {
        // Long enough to outlast the freeze of a slam.
        self.wait(6.0 * FRAME);
        self.0.state()["held"].as_str().unwrap().into()
    }

    /// What the HUD's clock shows, in seconds.
    fn timer(&self) -> f32 {
        self.0.state()["timer"].as_f64().unwrap() as f32
    }

    /// Left and right together start the clock, and move nothing.
    fn stand_with_clock_running(&mut self, seconds: f32) {
        for down in [true, false] {
            self.key("KeyA", down);
            self.key("KeyD", down);
        }
        self.wait(FRAME + seconds);
    }

    /// Taps the button with this index, or with a negative one counts back from the last.
    fn tap_button(&mut self, index: isize) {
        let buttons = self.buttons();
        self.tap(buttons[index.rem_euclid(buttons.len() as isize) as usize].center());
    }

    fn paste(&mut self, text: &str) {
        self.0.handle(HostEvent::Opened(Incoming::Text(text.into())));
    }

    fn drop_file(&mut self, path: &str) {
        self.0.handle(HostEvent::Opened(Incoming::Path(path.into())));
    }

    fn notices(&self) -> String {
        self.0.state()["notices"].to_string()
    }

    #[track_caller]
    fn win_by_keys(&mut self) {
        self.key("ArrowRight", true);
        self.until("the results", |state| state["screen"] == "results");
        self.key("ArrowRight", false);
        self.wait(0.5);
    }
}

fn area(json: &Value) -> Rect {
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|field| json[field].as_f64().unwrap() as f32);
    Rect::sized(vec2(x, y), vec2(width, height))
}
