//! The browser host. The scripts in `page/` listen to the browser and fetch files; they reach the game only through
//! what is exported here.

mod game;
mod library;
mod renderer;
mod replay;
mod resources;
mod services;
mod sound;
mod storage;
