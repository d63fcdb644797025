//! How large a link or a pack may be. A limit on reading may be raised in a later release, but never lowered.

use crate::files::MEGABYTE;
use crate::sim::TICKS_PER_SECOND;

/// The game writes no longer code than this. Mail and chat programs cut longer links.
pub const CODE_CHARACTERS: usize = 8000;
/// Text that is searched for a code.
pub const PASTED_CHARACTERS: usize = 100_000;
/// What a code unpacks to.
pub const LINK_UNPACKED_BYTES: usize = 4 * MEGABYTE;

pub const PACK_BYTES: usize = 32 * MEGABYTE;
/// All of a pack's files together, once unpacked.
pub const PACK_UNPACKED_BYTES: usize = 64 * MEGABYTE;
pub const FILES: usize = 2000;
/// The levels that a pack lists, and its secret ones.
pub const MAPS: usize = 200;
pub const FILE_NAME_BYTES: usize = 255;

pub const RUN_MINUTES: u32 = 30;
pub const RUN_TICKS: u32 = RUN_MINUTES * 60 * TICKS_PER_SECOND;
