//! The source keeps to the table of modules in `design.md`.

use std::collections::BTreeSet;
use std::path::Path;

use gyre::files::{Files, NativeFiles, disk_path};

/// The crates that belong to one layer. Any module may use the rest.
const LAYERED_CRATES: [&str; 8] = [
    "ggez",
    "glow",
    "hecs",
    "kira",
    "rapier2d",
    "tiled",
    "wasm_bindgen",
    "wgpu",
];

fn quoted(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

/// The modules of this crate, and the layered crates, that a file names.
fn used_by(source: &str) -> Vec<String> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let modules = source
        .split("crate::")
        .skip(1)
        .map(|rest| rest.chars().take_while(|&it| is_in_name(it)).collect());
    let paths = source.split(|letter| !is_in_name(letter) && letter != ':');
    let crates = paths
        .filter_map(|path| Some(path.split_once("::")?.0))
        .filter(|name| LAYERED_CRATES.contains(name));
    modules.chain(crates.map(String::from)).collect()
}

#[test]
fn each_module_uses_what_the_table_says_and_nothing_else() {
    let table = include_str!("../../design.md")
        .lines()
        .skip_while(|line| !line.starts_with("| Module |"))
        .skip(2);
    let rows: Vec<Vec<&str>> = table
        .take_while(|line| !line.is_empty())
        .map(|row| row.split('|').collect())
        .collect();
    assert_eq!(rows.len(), 14);
    for row in rows {
        let module = quoted(row[1]).next().unwrap();
        let folder = disk_path(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
        let sources = NativeFiles
            .list(&folder)
            .into_iter()
            .filter(|path| path.ends_with(".rs"));
        let used = sources.flat_map(|path| used_by(&std::fs::read_to_string(path).unwrap()));
        let is_free_to_use = |name: &str| [module, "geometry", "slices"].contains(&name);
        let used: BTreeSet<String> = used.filter(|name| !is_free_to_use(name)).collect();
        assert_eq!(used, quoted(row[3]).map(String::from).collect(), "in {module}");
    }
}
