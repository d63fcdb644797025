//! Random numbers that can be read in any order, because each is a function of a seed and an index.

use super::lanes::{Lanes, WIDTH};

const PERIOD: usize = 4096;

/// Reading four neighbours from a table is one instruction, where hashing them is dozens.
static TABLE: [f32; PERIOD + WIDTH] = {
    let mut table = [0.0; PERIOD + WIDTH];
    let mut index = 0;
    while index < table.len() {
        table[index] = random(0, (index % PERIOD) as u32);
        index += 1;
    }
    table
};

pub const fn hash(seed: u32, index: u32) -> u32 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9) ^ index.wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    bits ^ (bits >> 16)
}

/// From 0 up to 1.
pub const fn random(seed: u32, index: u32) -> f32 {
    (hash(seed, index) >> 8) as f32 / (1 << 24) as f32
}

/// One random number from 0 up to 1 for each index.
#[derive(Clone, Copy)]
pub struct Noise(usize);

impl Noise {
    pub fn new(seed: u32, channel: u32) -> Self {
        Self(hash(seed, channel) as usize % PERIOD)
    }

    /// For four indices in a row.
    #[inline(always)]
    pub fn at(self, first: usize) -> Lanes {
        let start = (self.0 + first) % PERIOD;
        Lanes::from_array([TABLE[start], TABLE[start + 1], TABLE[start + 2], TABLE[start + 3]])
    }
}
