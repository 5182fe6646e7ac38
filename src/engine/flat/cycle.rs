//! Noticing that a map has returned to an earlier state.
//!
//! One earlier state is kept, and replaced at intervals that double (Brent's method), so any cycle
//! is found within a few periods. States are compared cell for cell. That is cheap because a tile that
//! differed last time nearly always still does.

use crate::engine::kernel::{BitRows, ByteTile, Tile};

/// A part of a map's cells.
pub trait Part: Clone + PartialEq {
    fn is_empty(&self) -> bool;
}

impl Part for Tile {
    fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }
}

impl Part for ByteTile {
    fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }
}

impl Part for BitRows {
    fn is_empty(&self) -> bool {
        self.is_empty()
    }
}

#[derive(Default)]
pub struct CycleFinder {
    remembered_age: Option<u64>,
    /// The part that last showed the present to differ from the remembered state.
    differing: usize,
}

impl CycleFinder {
    /// No state is remembered before this age, because a short run, as when watching, is not worth a copy of the tiles.
    const FIRST_AGE: u64 = 16;

    /// Returns the period, once the map has repeated. Call this at every generation, with the parts of the latest even
    /// generation. The period is always even, so that it also holds for rules that alternate.
    ///
    /// `remembered` holds the earlier state, and any parts beyond its end were empty then. `likely` lists the parts
    /// that have most likely changed, which are compared first.
    pub fn period<P: Part>(
        &mut self,
        age: u64,
        parts: &[P],
        remembered: &mut Vec<P>,
        likely: impl Iterator<Item = usize>,
    ) -> Option<u64> {
        if age % 2 == 1 {
            return None;
        }
        if let Some(then) = self.remembered_age {
            let differs = |&index: &usize| {
                parts
                    .get(index)
                    .is_some_and(|now| remembered.get(index).map_or_else(|| !now.is_empty(), |then| now != then))
            };
            match [self.differing].into_iter().chain(likely).chain(0..parts.len()).find(differs) {
                Some(index) => self.differing = index,
                None => return Some(age - then),
            }
        }
        if age >= Self::FIRST_AGE && age.is_power_of_two() {
            parts.clone_into(remembered);
            self.remembered_age = Some(age);
        }
        None
    }
}
