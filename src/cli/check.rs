//! `gyre check`: lists the problems of maps.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::output::{CliError, print_line};
use super::source::open_levels;
use crate::level::{Loaded, Object, Problem};

/// Numbers in the JSON are rounded to four decimal places.
const ROUNDING_FACTOR: f64 = 1e4;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tiled maps, packs, links or codes
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Only this level of a pack, from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZeroUsize>,
    /// Print one line of JSON for each map
    #[arg(long)]
    json: bool,
}

pub fn check(arguments: &Arguments) -> Result<(), CliError> {
    let mut broken_count = 0;
    let mut map_count = 0;
    for argument in &arguments.maps {
        let sources = match open_levels(argument, arguments.level) {
            Ok(sources) => sources,
            Err(CliError::Failed(message)) => {
                map_count += 1;
                broken_count += 1;
                print_unopened(argument, &message, arguments.json);
                continue;
            }
            Err(usage) => return Err(usage),
        };
        for source in sources {
            let loaded = source.load_linted();
            map_count += 1;
            if loaded.level.is_none() {
                broken_count += 1;
            }
            if arguments.json {
                print_line(map_json(&loaded));
            } else if loaded.problems.is_empty() {
                print_line(format!("ok: {}", source.label));
            } else {
                for problem in &loaded.problems {
                    print_line(problem);
                }
            }
        }
    }
    if broken_count > 0 {
        let message = format!("errors in {broken_count} of {map_count} maps");
        return Err(CliError::Failed(message));
    }
    Ok(())
}

/// A link or a pack that cannot be opened is reported like a map with one error.
fn print_unopened(argument: &Path, message: &str, as_json: bool) {
    let text = argument.to_string_lossy();
    let file = if argument.is_file() { &text } else { "the link" };
    let problem = Problem::error(file, message);
    if as_json {
        print_line(json!({"ok": false, "problems": [problem], "objects": [], "files": []}));
    } else {
        print_line(problem);
    }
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
