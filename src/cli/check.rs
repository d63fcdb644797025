//! `gyre check`: lists the problems of maps.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::loading::linted;
use super::output::{CliError, print_line};
use crate::files::{NativeFiles, disk_path};
use crate::level::{self, Loaded, Object};

/// Numbers in the JSON are rounded to four decimal places.
const ROUNDING_FACTOR: f64 = 1e4;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Print one line of JSON for each map
    #[arg(long)]
    json: bool,
}

pub fn check(arguments: &Arguments) -> Result<(), CliError> {
    let mut broken_count = 0;
    for map in &arguments.maps {
        let path = disk_path(map);
        let loaded = linted(level::load_playable(&NativeFiles, &path), &path);
        if loaded.level.is_none() {
            broken_count += 1;
        }
        if arguments.json {
            print_line(map_json(&loaded));
        } else if loaded.problems.is_empty() {
            print_line(format!("ok: {}", map.display()));
        } else {
            for problem in &loaded.problems {
                print_line(problem);
            }
        }
    }
    if broken_count > 0 {
        let map_count = arguments.maps.len();
        let message = format!("errors in {broken_count} of {map_count} maps");
        return Err(CliError::Failed(message));
    }
    Ok(())
}

fn map_json(loaded: &Loaded) -> Value {
    let objects: Vec<Value> = loaded.objects.iter().map(object_json).collect();
    json!({
        "ok": loaded.level.is_some(),
        "problems": loaded.problems,
        "objects": objects,
        "files": loaded.files,
    })
}

fn object_json(object: &Object) -> Value {
    let place = object.place;
    json!({
        "id": object.id,
        "class": object.class,
        "x": rounded(place.center.x),
        "y": rounded(place.center.y),
        "width": rounded(place.size.x),
        "height": rounded(place.size.y),
        "angle": rounded(place.angle.to_degrees()),
    })
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * ROUNDING_FACTOR).round() / ROUNDING_FACTOR
}
