//! The game's tests that need no window. They are one binary, so that they are linked once and share `support`.

mod app;
mod architecture;
mod campaign;
mod cli;
mod examples;
mod level;
mod lint;
mod project;
mod rasterizer;
mod share;
mod sim;
mod solver;
mod support;
