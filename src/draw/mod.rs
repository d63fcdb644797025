//! The boundary between the game and its hosts. Everything the player sees is built once, on a [`Canvas`], as a
//! [`Frame`] of textured quads. A host only uploads and draws it, with one plain shader:
//! `texture * vertex colour * tint`. Colours are premultiplied and blend in gamma space, as in Tiled.

mod atlas;
mod canvas;
mod color;
mod font;
mod frame;
mod shapes;
mod sprite;
mod text;
mod texture;

pub use atlas::Sprites;
pub use canvas::Canvas;
pub use color::Color;
pub use font::{Font, Typeface};
pub use frame::{Blend, Draw, Frame, Mesh, Paint, Pass, Quad, Target, Vertex, quad};
pub use shapes::Border;
pub use sprite::Sprite;
pub use text::TextStyle;
pub use texture::{Filter, Images, Texture};
