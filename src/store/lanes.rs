//! The sets of lanes that moving nodes occupy. Few sets occur, so each is stored once and has a number.

use indexmap::IndexSet;

/// Neighbouring lanes along one of four axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LaneBand {
    pub axis: u8,
    pub first: i64,
    pub last: i64,
}

/// The number of a set of lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lanes(pub(super) u32);

impl Lanes {
    pub const NONE: Self = Self(0);
    pub(super) const BITS: u32 = 22;
}

pub struct LaneTable {
    sets: IndexSet<Box<[LaneBand]>, ahash::RandomState>,
    bytes: u64,
    limit_bytes: u64,
}

impl LaneTable {
    pub(super) fn new(limit_bytes: u64) -> Self {
        Self { sets: IndexSet::from_iter([Box::default()]), bytes: 0, limit_bytes }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.limit_bytes);
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes > self.limit_bytes || self.sets.len() >> Lanes::BITS > 0
    }

    pub fn bands(&self, lanes: Lanes) -> &[LaneBand] {
        &self.sets[lanes.0 as usize]
    }

    /// The number of this set of bands. Returns `None` if the set is new and the table is full.
    pub fn intern(&mut self, bands: &[LaneBand]) -> Option<Lanes> {
        const OVERHEAD_BYTES: usize = 64;
        let index = match self.sets.get_index_of(bands) {
            Some(index) => index,
            None if self.is_full() => return None,
            None => {
                self.bytes += (size_of_val(bands) + OVERHEAD_BYTES) as u64;
                self.sets.insert_full(bands.into()).0
            }
        };
        Some(Lanes(index as u32))
    }
}
