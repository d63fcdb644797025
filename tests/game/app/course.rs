//! A small campaign for time attack: each level has a checkpoint, an author time and an author's run.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use gyre::app::{Platform, Start};
use serde_json::Value;

use super::{Disk, LANDSCAPE, LEVELS, Player, short_level};
use crate::support::{FLOOR, properties_xml};

pub const CHECKPOINT_X: f32 = 23.5;

/// Rolling straight to the goal takes about a second, which earns the author medal.
pub fn platform(levels: &[&str], disk: &Disk) -> Platform {
    let mut map = short_level();
    map.head = properties_xml("par=5, author_time=1.5");
    map.add("checkpoint", [CHECKPOINT_X - 0.5, FLOOR - 3.0, 1.0, 3.0], "");
    let mut files = BTreeMap::new();
    for name in levels {
        files.insert(format!("maps/{name}.tmx"), map.xml().into_bytes());
        files.insert(format!("assets/runs/{name}.txt"), b"200 right".to_vec());
        files.insert(format!("assets/runs/{name}.author.txt"), b"200 right".to_vec());
    }
    Platform {
        files: Rc::new(files),
        ..super::platform(&[], disk.clone())
    }
}

pub fn first_level(disk: &Disk, size: Vec2) -> Player {
    Player::open(platform(&LEVELS, disk), size, Start::Level(LEVELS[0].into()))
}

/// Launches the game, and wins the first level after losing some seconds at the start.
pub fn finish_after(disk: &Disk, seconds: f32) -> Player {
    let mut player = first_level(disk, LANDSCAPE);
    player.stand_with_clock_running(seconds);
    player.win_by_keys();
    player
}

/// What is stored of the first level.
pub fn record(disk: &Disk) -> Value {
    disk.json("progress.json")["levels"]["one/first"].clone()
}
