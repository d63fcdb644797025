//! `gyre check`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Failure, say};
use crate::files::{NativeFiles, disk_path};
use crate::level::{self, Loaded, Object};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Print one line of JSON for each map
    #[arg(long)]
    json: bool,
}

pub fn check(arguments: &Arguments) -> Result<(), Failure> {
    let mut broken = 0;
    for map in &arguments.maps {
        let loaded = level::load_playable(&NativeFiles, &disk_path(map));
        broken += usize::from(loaded.level.is_none());
        if arguments.json {
            say(describe(&loaded));
        } else if loaded.problems.is_empty() {
            say(format_args!("ok: {}", map.display()));
        } else {
            loaded.problems.iter().for_each(say);
        }
    }
    if broken == 0 {
        Ok(())
    } else {
        Err(Failure::Refused(format!(
            "errors in {broken} of {} maps",
            arguments.maps.len()
        )))
    }
}

fn describe(loaded: &Loaded) -> Value {
    let rounded = |number: f32| (f64::from(number) * 1e4).round() / 1e4;
    let object = |Object { id, class, place }: &Object| {
        json!({
            "id": id,
            "class": class,
            "x": rounded(place.center.x),
            "y": rounded(place.center.y),
            "width": rounded(place.size.x),
            "height": rounded(place.size.y),
            "angle": rounded(place.angle.to_degrees()),
        })
    };
    let objects: Vec<Value> = loaded.objects.iter().map(object).collect();
    json!({"ok": loaded.level.is_some(), "problems": loaded.problems, "objects": objects, "files": loaded.files})
}
