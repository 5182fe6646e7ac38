//! Noticing a step that will never end because its results keep being collected.
//!
//! A step of astronomical length is possible only if each level finds the results of the levels below
//! remembered. Its work is then a modest multiple of the tree that it makes, which must fit in memory.
//! So one that fills the table again and again is computing the same results each time.
//!
//! Collections count from the first result at a high level, since a thrashing step may never finish another.
//! Before that, chaos may take any number of them, and then settle.

use crate::store::Level;

/// No chaos lasts as long as a full step of this level.
pub const VAST_LEVEL: Level = 128;
const MAX_COLLECTIONS: u32 = 128;

#[derive(Default)]
pub struct ThrashDetector {
    /// The store's count of collections when this was last asked.
    last_seen: u64,
    /// How many collections have followed the first vast result.
    collections: u32,
}

impl ThrashDetector {
    /// To be asked now and then, once a result of a [vast level](VAST_LEVEL) has been computed.
    pub fn is_thrashing(&mut self, store_collections: u64) -> bool {
        self.collections += u32::from(store_collections != self.last_seen);
        self.last_seen = store_collections;
        self.collections > MAX_COLLECTIONS
    }
}
