//! Gathers the files that the desktop binary carries, deflated, where `src/files/native.rs` embeds them from.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use flate2::{Compression, write::DeflateEncoder};
use walkdir::WalkDir;

const FOLDERS: [&str; 4] = ["maps", "assets/music", "assets/sounds", "assets/runs"];

fn main() -> io::Result<()> {
    let embedded = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("embedded");
    if embedded.exists() {
        fs::remove_dir_all(&embedded)?;
    }
    // The page fetches its files instead.
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rerun-if-changed=tools/build.rs");
        return Ok(());
    }
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder) {
            let path = entry?.into_path();
            if path.is_dir() {
                fs::create_dir_all(embedded.join(path))?;
                continue;
            }
            let is_packed = path
                .extension()
                .is_some_and(|ending| ending == "png" || ending == "ogg");
            let level = if is_packed {
                Compression::none()
            } else {
                Compression::fast()
            };
            let mut deflated = DeflateEncoder::new(fs::File::create(embedded.join(&path))?, level);
            deflated.write_all(&fs::read(path)?)?;
            deflated.finish()?;
        }
    }
    Ok(())
}
