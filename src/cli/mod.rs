//! The command line. Results go to standard output, and progress and failures to standard error.

mod check;
mod commands;
mod inputs;
mod loading;
mod new;
mod output;
mod pack;
mod play;
mod render;
mod run;
mod screenshot;
mod share;
mod solve;
mod source;
mod windows;

pub use commands::main;
