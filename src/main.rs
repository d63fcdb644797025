//! The `gyre` binary. All of it is in the library, starting at `cli`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    gyre::cli::main()
}

/// In a browser the page starts the game, through the library.
#[cfg(target_arch = "wasm32")]
fn main() {}
