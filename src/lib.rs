//! Gyre, a 2D physics platformer. This library is the game's own inside, shared by its binary, its web build, its tests
//! and its benchmarks. It promises no API: the stable surface is the command line, the map format and the page.
//! `design.md` is the guide to the modules; `cargo doc --document-private-items` shows them.

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod audio;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod fx;
#[doc(hidden)]
pub mod geometry;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod lint;
#[doc(hidden)]
pub mod share;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod slices;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod view;
