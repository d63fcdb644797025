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
const SCREEN_WIDTH: u32 = 1280;
const SCREEN_HEIGHT: u32 = 720;
const ROOM_COLOR: Rgb<u8> = Rgb([0x20, 0x30, 0x60]);
/// The test waits for what it expects, so this only ends one that has already failed.
const PATIENCE: Duration = Duration::from_secs(60);

/// It ends with the test, however the test ends.
struct Process {
    child: Child,
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The game, playing the room on a display of its own.
struct Desktop {
    game: Process,
    _server: Process,
    display: String,
    map: PathBuf,
    folder: TempDir,
}

impl Desktop {
    fn play_room() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp"])
            .args(["-screen", "0", &format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24")])
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Xvfb is installed");
        // Xvfb prints the number of its display once it is ready.
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let server = Process { child: server };
        let display = format!(":{}", number.trim());

        let map = folder.path().join("room.tmx");
        std::fs::write(&map, ROOM).unwrap();
        let game = gyre()
            .arg("play")
            .arg(&map)
            .env("DISPLAY", &display)
            .env("GYRE_HOME", folder.path())
            .spawn()
            .unwrap();
        Self {
            game: Process { child: game },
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
        let pixel_bytes = (4 * SCREEN_WIDTH * SCREEN_HEIGHT) as usize;
        let pixels = file[file.len() - pixel_bytes..].chunks(4);
        let red_green_blue = pixels.flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]);
        RgbImage::from_raw(SCREEN_WIDTH, SCREEN_HEIGHT, red_green_blue.collect()).unwrap()
    }

    fn wait_for(&mut self, what: &str, is_shown: impl Fn(&RgbImage) -> bool) {
        let start = Instant::now();
        while !is_shown(&self.screen()) {
            assert_eq!(
                self.game.child.try_wait().unwrap(),
                None,
                "the game ended before {what}"
            );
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
    let mut columns = Vec::new();
    for (x, y, &Rgb([red, green, _])) in screen.enumerate_pixels() {
        let is_near_floor = (520..620).contains(&y);
        let is_mint = green > 200 && red < 140;
        if is_near_floor && is_mint {
            columns.push(x);
        }
    }
    columns.sort_unstable();
    let median = *columns.get(columns.len() / 2)?;
    Some(median as f32 / screen.width() as f32)
}

#[test]
fn keys_move_the_hero_a_save_reloads_the_map_and_the_window_takes_any_shape() {
    let mut desktop = Desktop::play_room();
    desktop.wait_for("the room in its exact colour", |screen| {
        screen[(1000, 300)] == ROOM_COLOR
    });
    desktop.wait_for("the hero on the left", |screen| {
        hero_across(screen).is_some_and(|across| across < 0.3)
    });

    let on_the_right = |screen: &RgbImage| hero_across(screen).is_some_and(|across| across > 0.8);
    desktop.xdotool("search --name ^Gyre$ windowfocus --sync");
    desktop.xdotool("keydown Right");
    desktop.wait_for("the hero on the right", on_the_right);
    desktop.xdotool("keyup Right");

    let repainted = Rgb([0x60, 0x20, 0x30]);
    gyre::files::write_atomically(&desktop.map, ROOM.replace("#203060", "#602030").as_bytes()).unwrap();
    desktop.wait_for("the new colour, with the hero in place", |screen| {
        screen[(1000, 300)] == repainted && on_the_right(screen)
    });

    // Some of these arrive between the beginning of a frame and its end.
    for width in (400..1200).step_by(40).rev() {
        desktop.xdotool(&format!("search --name ^Gyre$ windowsize {width} 720"));
    }
    desktop.xdotool("search --name ^Gyre$ windowsize 360 720");
    desktop.wait_for("the hero in a tall window", |screen| {
        let is_white = |Rgb(channels): &Rgb<u8>| channels.iter().all(|&channel| channel > 200);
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
