//! A name for what a level holds.

use std::fmt;

use hmac_sha256::Hash;

/// The first 64 bits of a SHA-256. It is the same on every host, and whatever the level's file is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ContentId(pub [u8; 8]);

impl ContentId {
    pub fn of_bytes(bytes: &[u8]) -> Self {
        let digest = Hash::hash(bytes);
        Self(std::array::from_fn(|index| digest[index]))
    }

    /// One id for several, in order.
    pub fn of_ids(ids: impl IntoIterator<Item = Self>) -> Self {
        let bytes: Vec<u8> = ids.into_iter().flat_map(|id| id.0).collect();
        Self::of_bytes(&bytes)
    }
}

impl fmt::Display for ContentId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", u64::from_be_bytes(self.0))
    }
}
