//! The command line. Results go to standard output, and progress and failures to standard error.

mod check;
mod commands;
mod loading;
mod new;
mod output;
mod play;
mod render;
mod run;
mod screenshot;
mod solve;
mod windows;

pub use commands::main;
