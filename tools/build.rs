//! Deflates the files that the desktop binary carries into `$OUT_DIR/embedded`, which `src/files/native.rs` embeds.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::{Compression, write::DeflateEncoder};
use walkdir::WalkDir;

const FOLDERS: [&str; 5] = [
    "maps",
    "assets/examples",
    "assets/music",
    "assets/sounds",
    "assets/runs",
];
/// These formats are compressed already, so deflating them would gain nothing.
const COMPRESSED_EXTENSIONS: [&str; 2] = ["png", "ogg"];

fn main() -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let embedded = out_dir.join("embedded");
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
            let source = entry?.into_path();
            let destination = embedded.join(&source);
            if source.is_dir() {
                fs::create_dir_all(destination)?;
            } else {
                deflate_file(&source, &destination)?;
            }
        }
    }
    Ok(())
}

fn deflate_file(source: &Path, destination: &Path) -> io::Result<()> {
    let extension = source.extension().unwrap_or_default();
    let is_compressed = COMPRESSED_EXTENSIONS.iter().any(|&compressed| extension == compressed);
    let compression = if is_compressed {
        Compression::none()
    } else {
        Compression::fast()
    };
    let mut encoder = DeflateEncoder::new(fs::File::create(destination)?, compression);
    encoder.write_all(&fs::read(source)?)?;
    encoder.finish()?;
    Ok(())
}
