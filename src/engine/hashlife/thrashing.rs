//! Noticing a step that will never end because its results keep being collected.
//!
//! A step of astronomical length is possible only if each level finds the results of the levels below
//! remembered. Its work is then a modest multiple of the tree that it makes, which must fit in memory.
//! So a step that fills the table again and again is computing the same results each time.
//!
//! Collections are counted from the first result at a high level, since a thrashing step may never finish a second such
//! result. Before that, chaos may need any number of collections and still settle.

use crate::store::Level;

/// No chaos lasts as long as a full step of this level.
pub const VAST_LEVEL: Level = 128;
const MAX_COLLECTIONS: u32 = 128;

#[derive(Default)]
pub struct ThrashDetector {
    /// The store's count of collections at the last call of [`is_thrashing`](Self::is_thrashing).
    last_seen: u64,
    /// How many collections have followed the first vast result.
    collections: u32,
}

impl ThrashDetector {
    /// Call this now and then, once a result of a [vast level](VAST_LEVEL) has been computed.
    pub fn is_thrashing(&mut self, store_collections: u64) -> bool {
        self.collections += u32::from(store_collections != self.last_seen);
        self.last_seen = store_collections;
        self.collections > MAX_COLLECTIONS
    }
}
