//! How large a map may be. Each limit is far above real maps, and is checked before the memory is asked for.

/// Cells in all tile layers together, empty ones included. At four bytes a cell, this bounds unpacked data too.
pub const CELLS: u64 = 16_000_000;
/// Objects in the map.
pub const OBJECTS: usize = 50_000;
/// Things that painted tiles make. A run of spikes along a row is one.
pub const PAINTED_THINGS: usize = 50_000;
/// Bytes of the map, its tilesets and its templates together. A template counts each time that it is used.
pub const TEXT_BYTES: usize = 128_000_000;
/// Attributes of one element.
pub const ATTRIBUTES: usize = 64;
/// Elements in one file.
pub const ELEMENTS: usize = 4_000_000;
/// Elements inside one another; groups count towards it.
pub const NESTING: usize = 64;
pub const TILES_IN_A_TILESET: u64 = 262_144;
pub const TILES_IN_ALL_TILESETS: u64 = 1_000_000;
/// Pixels along one side of an image, or of a tile.
pub const IMAGE_SIDE: u32 = 8192;
/// Pixels in all the images that a map uses, and in all that it traces for collision.
pub const IMAGE_PIXELS: u64 = 200_000_000;
/// Tiles from the origin. Beyond it, 32-bit positions are too coarse for the physics.
pub const DISTANCE: f32 = 16_384.0;
/// Tiles from the origin, for a cell once its layer's offset has been added. Each of the two may reach [`DISTANCE`].
pub(super) const DISTANCE_WITH_OFFSET: f32 = 2.0 * DISTANCE;
/// Corners of all solid shapes, after full cells have been joined into runs.
pub const GROUND_POINTS: usize = 2_000_000;
/// Points of one polygon or polyline.
pub const POINTS_IN_A_SHAPE: usize = 10_000;
/// Places where one side of a solid shape crosses another. Merging the ground takes time for each.
pub const CROSSINGS: usize = 1_000_000;
/// Bodies that move freely, and that may be in play at once. A tick takes time for each.
pub const LOOSE_BODIES: usize = 20_000;
/// A longer rope has longer links, and is not refused.
pub const ROPE_LINKS: usize = 48;
/// Pairs of loose bodies that start inside one another.
pub const OVERLAPS: usize = 50_000;
pub const MUSIC_MEGABYTES: usize = 32;
pub const FONT_MEGABYTES: usize = 32;
/// Longer text is cut short, and is not refused. On a sign, a control such as `{jump}` counts as one character.
pub const SIGN_CHARACTERS: usize = 400;
pub const LABEL_CHARACTERS: usize = 2000;
/// A longer line of a sign is wrapped.
pub const SIGN_LINE_EMS: f32 = 20.0;
