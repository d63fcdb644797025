//! All that is made from a level's images.

use super::atlas;
use super::picture::Picture;
use super::stack::Layers;
use crate::level::Level;

/// Once this has been made, the view needs none of [`Level::images`].
pub struct LevelArt {
    /// One for each tile of the level.
    pub(in crate::view) pictures: Vec<Picture>,
    pub(in crate::view) layers: Layers,
}

impl LevelArt {
    pub async fn new(level: &Level) -> Self {
        let pictures = atlas::pictures(level).await;
        let layers = Layers::new(level, &pictures).await;
        Self { pictures, layers }
    }
}
