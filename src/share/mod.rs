//! Levels and runs as something to send: a link, or a pack, which is one file. `docs/sharing.md` has both formats.
//!
//! Either holds a [`Parcel`]. What a stranger sends is not trusted, so every size is limited before and while it is
//! unpacked, and its levels read only the pack and the kit. An error is a sentence for the player.

pub mod campaign;
mod content_id;
mod deflate;
mod gather;
pub mod limits;
pub mod link;
mod location;
mod pack;
pub mod pack_file;
mod parcel;
mod payload;
pub mod starter;
pub mod zip;

pub use content_id::ContentId;
pub use gather::{level_id, pack_lone_map, pack_map, pack_maps};
pub use location::Location;
pub use pack::Pack;
pub use parcel::{Levels, Parcel, Run};
