//! Times, which are kept in ticks, as the screens write them.

use crate::sim::TICK;
use crate::view::hud::clock;

/// Such as `0:12.40`.
pub fn format_ticks(ticks: u32) -> String {
    clock(ticks as f32 * TICK).to_string()
}
