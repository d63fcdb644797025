//! The real binary in a real window, on a display of its own. It needs `Xvfb` and `xdotool`.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use tempfile::TempDir;

/// A bare room that fits on the screen, so that the camera stays still.
const ROOM: &str = include_str!("browser/room.tmx");
const ROOM_COLOR: Rgb<u8> = Rgb([0x20, 0x30, 0x60]);
/// The test waits for what it expects, so this only ends one that has already failed.
const PATIENCE: Duration = Duration::from_secs(60);

/// It ends with the test, however the test ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

struct Session {
    game: Process,
    _server: Process,
    display: String,
    map: PathBuf,
    folder: TempDir,
}

impl Session {
    fn play_room() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                "1280x720x24",
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let (display, map) = (format!(":{number}"), folder.path().join("room.tmx"));
        std::fs::write(&map, ROOM).unwrap();
        let game = gyre()
            .arg("play")
            .arg(&map)
            .env("DISPLAY", &display)
            .env("GYRE_HOME", folder.path())
            .spawn();
        Self {
            game: Process(game.unwrap()),
            _server: server,
            display,
            map,
            folder,
        }
    }

    fn xdotool(&self, command: &str) {
        let status = Command::new("xdotool")
            .args(command.split(' '))
            .env("DISPLAY", &self.display)
            .status();
        assert!(status.expect("xdotool is installed").success(), "xdotool {command}");
    }

    /// Xvfb keeps its screen in a file, which ends with the pixels: blue, green, red and a spare byte.
    fn screen(&self) -> RgbImage {
        let file = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = file[file.len() - 4 * 1280 * 720..]
            .chunks(4)
            .flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]);
        RgbImage::from_raw(1280, 720, pixels.collect()).unwrap()
    }

    fn wait_for(&mut self, what: &str, is_shown: impl Fn(&RgbImage) -> bool) {
        let start = Instant::now();
        while !is_shown(&self.screen()) {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            assert!(start.elapsed() < PATIENCE, "never saw {what}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }
}

fn gyre() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gyre"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// How far across the screen the hero is, from 0 to 1. Its wheel is the only mint thing near the floor.
fn hero_across(screen: &RgbImage) -> Option<f32> {
    let is_mint = |Rgb([red, green, _]): Rgb<u8>| green > 200 && red < 140;
    let near_floor = screen.enumerate_pixels().filter(|(_, y, _)| (520..620).contains(y));
    let mut columns: Vec<u32> = near_floor
        .filter(|(.., pixel)| is_mint(**pixel))
        .map(|(x, ..)| x)
        .collect();
    columns.sort_unstable();
    columns
        .get(columns.len() / 2)
        .map(|&x| x as f32 / screen.width() as f32)
}

#[test]
fn keys_move_the_hero_a_save_reloads_the_map_and_the_window_takes_any_shape() {
    let mut session = Session::play_room();
    session.wait_for("the room in its exact colour", |screen| {
        screen[(1000, 300)] == ROOM_COLOR
    });
    session.wait_for("the hero on the left", |screen| {
        hero_across(screen).is_some_and(|across| across < 0.3)
    });

    let on_the_right = |screen: &RgbImage| hero_across(screen).is_some_and(|across| across > 0.8);
    session.xdotool("search --name ^Gyre$ windowfocus --sync");
    session.xdotool("keydown Right");
    session.wait_for("the hero on the right", on_the_right);
    session.xdotool("keyup Right");

    let repainted = Rgb([0x60, 0x20, 0x30]);
    gyre::files::write_atomically(&session.map, ROOM.replace("#203060", "#602030").as_bytes()).unwrap();
    session.wait_for("the new colour, with the hero in place", |screen| {
        screen[(1000, 300)] == repainted && on_the_right(screen)
    });

    session.xdotool("search --name ^Gyre$ windowsize 360 720");
    session.wait_for("the hero in a tall window", |screen| {
        let is_white = |pixel: &Rgb<u8>| pixel.0.iter().all(|&channel| channel > 200);
        screen
            .enumerate_pixels()
            .any(|(x, y, pixel)| x < 360 && y > 300 && is_white(pixel))
    });
}

#[test]
fn with_no_display_it_says_so() {
    let output = gyre().output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
}
