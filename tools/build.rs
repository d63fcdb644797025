//! Cargo cannot see what `include_dir!` embeds, so it is told here when to build again.

fn main() {
    for folder in ["maps", "assets/music", "assets/sounds", "tests/proofs"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
