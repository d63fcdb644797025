//! `gyre pack`: puts maps, and the files that they use, in one file.

use std::path::{Path, PathBuf};

use super::output::{CliError, print_line};
use super::source::open_levels;
use crate::files::{NativeFiles, disk_path, is_map, write_atomically};
use crate::share::{self, Pack, Run, pack_file};

#[derive(clap::Args)]
pub struct Arguments {
    /// In the order of play. A map that a goal's `next` leads to goes in too, as a secret level
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Where to write the pack
    #[arg(short, long, value_name = "FILE.gyre")]
    output: PathBuf,
}

pub fn pack(arguments: &Arguments) -> Result<(), CliError> {
    if is_map(&arguments.output.to_string_lossy()) {
        return Err(CliError::Usage(
            "-o names a map; give it a name that ends in .gyre".into(),
        ));
    }
    let mut maps = Vec::new();
    for argument in &arguments.maps {
        let levels = open_levels(argument, None)?.into_iter().map(|source| source.map);
        maps.extend(levels.filter(|map| !map.is_secret()));
    }
    let pack = share::pack_maps(&NativeFiles, &maps).map_err(CliError::Failed)?;
    write_pack(&pack, None, &arguments.output)?;

    for (index, map) in pack.maps().into_iter().enumerate() {
        let remark = if index < pack.levels().len() { "" } else { " (secret)" };
        print_line(format!("{}. {map}{remark}", index + 1));
    }
    Ok(())
}

pub fn write_pack(pack: &Pack, run: Option<&Run>, path: &Path) -> Result<(), CliError> {
    let bytes = pack_file::encode(pack, run).map_err(CliError::Failed)?;
    let result = write_atomically(Path::new(&disk_path(path)), &bytes);
    result.map_err(|error| CliError::cannot_write(path, error))
}
