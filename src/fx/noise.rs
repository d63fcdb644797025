//! Random numbers that can be read in any order, because each is a function of a seed and an index.

use super::lanes::{LANES, Lanes};

const PERIOD: usize = 4096;

/// Reading four neighbours from a table is one instruction, where hashing them is dozens. The first few
/// entries are repeated at the end, so that a read never has to wrap.
static TABLE: [f32; PERIOD + LANES] = {
    let mut table = [0.0; PERIOD + LANES];
    let mut index = 0;
    while index < table.len() {
        table[index] = random(0, (index % PERIOD) as u32);
        index += 1;
    }
    table
};

/// Mixes two numbers into bits that look random.
pub const fn hash(seed: u32, index: u32) -> u32 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9) ^ index.wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    bits ^ (bits >> 16)
}

/// From 0 up to 1.
pub const fn random(seed: u32, index: u32) -> f32 {
    const BITS: u32 = f32::MANTISSA_DIGITS;
    let top_bits = hash(seed, index) >> (u32::BITS - BITS);
    top_bits as f32 / (1 << BITS) as f32
}

/// One random number from 0 up to 1 for each index.
#[derive(Clone, Copy)]
pub struct Noise {
    /// Where in the table index 0 is.
    offset: usize,
}

impl Noise {
    /// Each `channel` of a seed has numbers of its own.
    pub fn new(seed: u32, channel: u32) -> Self {
        Self {
            offset: hash(seed, channel) as usize % PERIOD,
        }
    }

    /// For four indices in a row.
    #[inline(always)]
    pub fn at(self, first: usize) -> Lanes {
        let start = (self.offset + first) % PERIOD;
        Lanes::from_array([TABLE[start], TABLE[start + 1], TABLE[start + 2], TABLE[start + 3]])
    }
}
