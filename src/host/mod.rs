//! The two thin hosts. Each reports devices to the [`App`](crate::app::App), supplies it with files and storage, and
//! draws the [`Frame`](crate::draw::Frame) that comes back. Neither holds any of the game.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod gpu;
mod resolution;
#[cfg(target_arch = "wasm32")]
mod web;
