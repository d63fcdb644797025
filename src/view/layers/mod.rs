//! The map's own layers, with their parallax, drift, tint and shadow.

mod art;
mod atlas;
mod compact;
mod context;
mod image_layer;
mod object_layer;
mod occlusion;
mod picture;
mod reveal;
mod spans;
mod stack;
mod tile_layer;

pub use self::art::LevelArt;
pub use self::context::StackContext;
pub use self::picture::Picture;
pub use self::stack::Layers;
pub use self::tile_layer::SKIRT_DEPTH;
