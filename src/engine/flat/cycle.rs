//! Noticing that a field has returned to an earlier state.
//!
//! One earlier state is kept, and replaced at intervals that double (Brent's method), so any cycle
//! is found within a few laps. States are compared cell for cell. That is cheap because a tile that
//! differed last time nearly always still does.

use super::field::Field;
use crate::engine::kernel::Tile;
use crate::tree::ones;

#[derive(Default)]
pub struct CycleFinder {
    remembered_age: Option<u64>,
    /// The tile that last showed the present to differ from the remembered state.
    witness: usize,
}

impl CycleFinder {
    /// Short runs, as when watching, are not worth a copy of the field.
    const FIRST_AGE: u64 = 16;

    /// To be asked at every generation. A period is even, so that it holds for rules that alternate.
    pub fn period(&mut self, field: &mut Field) -> Option<u64> {
        if field.present() == 1 {
            return None;
        }
        if let Some(age) = self.remembered_age {
            let tiles = &field.buffers[0];
            let differs = |&tile: &usize| {
                tiles.get(tile).is_some_and(|now| now != field.remembered.get(tile).unwrap_or(&Tile::EMPTY))
            };
            let awake =
                field.awake[0].iter().enumerate().flat_map(|(word, &bits)| ones(bits).map(move |bit| word * 64 + bit));
            match [self.witness].into_iter().chain(awake).chain(0..tiles.len()).find(differs) {
                Some(tile) => self.witness = tile,
                None => return Some(field.age - age),
            }
        }
        if field.age >= Self::FIRST_AGE && field.age.is_power_of_two() {
            field.remembered.clone_from(&field.buffers[0]);
            self.remembered_age = Some(field.age);
        }
        None
    }
}
