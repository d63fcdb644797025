//! The commands that need no display: their exit statuses and what they print.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{FLOOR, Map};

/// A folder in which commands are run.
pub struct Folder(pub TempDir);

pub struct Output {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    /// It holds the map as `level.tmx`, and what lies beside it.
    pub fn with(map: &Map) -> Self {
        let folder = Self(TempDir::new().unwrap());
        map.beside.iter().for_each(|(name, bytes)| folder.write(name, bytes));
        folder.write("level.tmx", map.xml());
        folder
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    pub fn gyre(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gyre"));
        command
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        let output = command.env("GYRE_HOME", self.0.path()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The lines of JSON from a command that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Vec<Value> {
        let output = self.gyre(arguments);
        assert_eq!(output.status, Some(0), "{}", output.err);
        output
            .out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// Its crate is object 4, and its checkpoint 5.
fn stroll() -> Map {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("crate", [1.0, FLOOR - 1.0, 1.0, 1.0], "");
    map.add("checkpoint", [9.0, FLOOR - 2.0, 2.0, 2.0], "");
    map.add("shard", [7.0, FLOOR - 1.0, 0.0, 0.0], "");
    map.add("goal", [13.0, FLOOR - 3.0, 2.0, 3.0], "");
    map
}

#[test]
fn check_passes_with_a_warning_and_fails_with_an_error() {
    let mut map = stroll();
    map.add("spkies", [20.0, 20.0, 1.0, 1.0], "");
    let folder = Folder::with(&map);
    folder.write("broken.tmx", &map.xml()[..200]);
    let warned = folder.gyre("check level.tmx");
    assert_eq!(warned.status, Some(0));
    assert!(
        warned.out.starts_with("warning: ") && warned.out.contains("did you mean \"spikes\"?"),
        "{}",
        warned.out
    );

    let failed = folder.gyre("check --json broken.tmx level.tmx missing.tmx");
    let lines: Vec<Value> = failed
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(failed.status, Some(1));
    assert_eq!(
        lines.iter().map(|line| &line["ok"]).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert_eq!(lines[0]["problems"][0]["severity"], "error");
    assert!(
        lines[0]["problems"][0]["file"]
            .as_str()
            .unwrap()
            .ends_with("broken.tmx")
    );
    let wanted = json!({"id": 4, "class": "crate", "x": 1.5, "y": 29.5, "width": 1.0, "height": 1.0, "angle": 0.0});
    assert_eq!(lines[1]["objects"][3], wanted);
}

#[test]
fn run_traces_each_tick_and_stops_at_the_goal() {
    let folder = Folder::with(&stroll());
    folder.write("inputs.txt", "10 -\n500 right");
    let mut lines = folder.json("run level.tmx --inputs inputs.txt --trace");
    let summary = lines.pop().unwrap();
    assert_eq!(
        [&summary["outcome"], &summary["deaths"], &summary["shards"]],
        [&json!("goal"), &json!(0), &json!(1)]
    );
    assert_eq!(summary["ticks"], lines.len());
    assert_eq!(lines[lines.len() - 1]["events"], json!(["goal"]));
    assert_eq!((&lines[9]["tick"], &lines[9]["grounded"]), (&json!(10), &json!(true)));
    assert!(["x", "y", "vx", "vy"].iter().all(|key| lines[9][key].is_number()));
    assert!(
        ["x", "y", "angle"]
            .iter()
            .all(|key| lines[9]["objects"]["4"][key].is_number())
    );
    assert_eq!(folder.json("run level.tmx --inputs inputs.txt"), [summary]);

    folder.write("inputs.txt", "10 -");
    assert_eq!(
        folder.json("run level.tmx --inputs inputs.txt")[0]["outcome"],
        "stopped"
    );
}

#[test]
fn solve_writes_inputs_that_run_wins_with_and_a_picture() {
    let folder = Folder::with(&stroll());
    for (options, from) in [
        (" --all-shards --without crate", ""),
        (" --picture plan.png", " --from 5"),
    ] {
        let solved = folder.gyre(&format!("solve level.tmx --quick -o proof.txt{options}{from}"));
        assert!(
            solved.out.starts_with("Won in") && solved.err.is_empty(),
            "{}",
            solved.err
        );
        assert_eq!(
            folder.json(&format!("run level.tmx --inputs proof.txt{from}"))[0]["outcome"],
            "goal"
        );
    }
    assert!(image::open(folder.0.path().join("plan.png")).is_ok());
}

#[test]
fn solve_does_not_claim_that_there_is_no_way() {
    let folder = Folder::with(&Map::floor(5.0, FLOOR));
    let output = folder.gyre("solve level.tmx --budget 0.3 -o proof.txt --picture plan.png");
    assert_eq!((output.status, output.out.as_str()), (Some(1), ""));
    assert!(output.err.contains("though there may be one"), "{}", output.err);
    assert!(folder.0.path().join("plan.png").exists() && !folder.0.path().join("proof.txt").exists());
}

#[test]
fn solve_names_the_ground_where_it_stopped_and_not_the_pit_beyond() {
    let mut map = Map::void(5.0, FLOOR);
    map.add("solid", [0.0, FLOOR, 12.0, 10.0], "");
    map.add("solid", [60.0, FLOOR, 60.0, 10.0], "");
    map.add("checkpoint", [7.0, FLOOR - 2.0, 1.0, 2.0], "");
    let beyond = map.add("checkpoint", [62.0, FLOOR - 2.0, 2.0, 2.0], "");
    let said = Folder::with(&map).gyre("solve level.tmx --budget 2").err;
    let wanted = [
        "Progress stopped on the ground at 12,30",
        "It reached 1 of 2 checkpoints",
        &format!("It never got to checkpoint {beyond} at 63,29"),
    ];
    assert!(wanted.iter().all(|words| said.contains(words)), "{said}");
}

#[test]
fn a_bad_map_exits_with_1_and_a_bad_call_with_2() {
    let folder = Folder::with(&stroll());
    folder.write("empty.tmx", Map::default().xml());
    folder.write("good.txt", "5 -");
    folder.write("bad.txt", "5 fly");
    let calls = [
        ("run empty.tmx --inputs good.txt", 1, "no spawn"),
        ("solve missing.tmx", 1, "missing.tmx"),
        ("run level.tmx --inputs bad.txt", 2, "bad.txt: line 1"),
        ("run level.tmx --inputs missing.txt", 2, "missing.txt"),
        ("solve level.tmx --from 4", 2, "4 is not a checkpoint"),
        ("solve level.tmx --without goal", 2, "--without"),
        ("solve level.tmx --budget NaN", 2, "--budget"),
        ("check", 2, "MAP"),
        ("new .", 2, "level.tmx already exists"),
    ];
    for (arguments, status, cause) in calls {
        let output = folder.gyre(arguments);
        assert_eq!(
            (output.status, output.out.as_str()),
            (Some(status), ""),
            "{arguments}: {}",
            output.err
        );
        assert!(output.err.contains(cause), "{arguments}: {}", output.err);
    }
}

#[test]
fn new_makes_a_project_that_stands_alone_with_a_level_that_can_be_won() {
    let folder = Folder(TempDir::new().unwrap());
    assert_eq!(folder.gyre("new mine").status, Some(0));
    let checked = &folder.json("check --json mine/level.tmx")[0];
    assert_eq!(checked["problems"], json!([]));
    assert!(
        checked["files"]
            .as_array()
            .unwrap()
            .iter()
            .all(|file| file.as_str().unwrap().contains("/mine/"))
    );
    assert!(
        ["gyre.tiled-project", "objecttypes.xml"]
            .iter()
            .all(|name| folder.0.path().join("mine").join(name).exists())
    );
    assert_eq!(folder.gyre("solve mine/level.tmx --quick --budget 300").status, Some(0));
}
