//! The value of a map's `music`.

use super::Music;
use super::schema::ValueType;
use super::values::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Soundtrack {
    /// One of the game's own.
    Piece(Music),
    /// The path of the maker's own.
    File(String),
}

impl Default for Soundtrack {
    fn default() -> Self {
        Self::Piece(Music::default())
    }
}

impl Value for Soundtrack {
    const TYPE: ValueType = Music::TYPE;

    fn parse(text: &str) -> Option<Self> {
        if text.contains('.') {
            Some(Self::File(text.to_owned()))
        } else {
            Music::parse(text).map(Self::Piece)
        }
    }

    fn expected() -> String {
        format!("{}, or a file such as tune.ogg", Music::expected())
    }
}
