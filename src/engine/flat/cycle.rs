//! Noticing that a map of tiles has returned to an earlier state.
//!
//! One earlier state is kept, and replaced at intervals that double (Brent's method), so any cycle
//! is found within a few periods. States are compared cell for cell. That is cheap because a tile that
//! differed last time nearly always still does.

use super::tiles::TileMap;
use crate::engine::kernel::Tile;

#[derive(Default)]
pub struct CycleFinder {
    remembered_age: Option<u64>,
    /// The tile that last showed the present to differ from the remembered state.
    differing_tile: usize,
}

impl CycleFinder {
    /// Short runs, as when watching, are not worth a copy of the tiles.
    const FIRST_AGE: u64 = 16;

    /// To be asked at every generation. A period is even, so that it holds for rules that alternate.
    pub fn period(&mut self, map: &mut TileMap) -> Option<u64> {
        if map.present() == 1 {
            return None;
        }
        if let Some(age) = self.remembered_age {
            let tiles = &map.buffers[0];
            let differs = |&tile: &usize| {
                tiles.get(tile).is_some_and(|now| now != map.remembered.get(tile).unwrap_or(&Tile::EMPTY))
            };
            match [self.differing_tile].into_iter().chain(map.awake[0].ones()).chain(0..tiles.len()).find(differs) {
                Some(tile) => self.differing_tile = tile,
                None => return Some(map.age - age),
            }
        }
        if map.age >= Self::FIRST_AGE && map.age.is_power_of_two() {
            map.remembered.clone_from(&map.buffers[0]);
            self.remembered_age = Some(map.age);
        }
        None
    }
}
