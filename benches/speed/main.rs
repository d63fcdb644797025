//! Holds the effects, the simulation and the view to their speed targets. `docs/performance.md` gives the method.

mod fill;
mod game;
mod grid;
mod particles;
mod runs;
mod storm;
mod tenfold;
mod timing;

use glam::UVec2;

const SCREEN: UVec2 = UVec2::new(1280, 720);

fn main() {
    grid::run();
    particles::run();
    storm::run();
    game::run();
}
