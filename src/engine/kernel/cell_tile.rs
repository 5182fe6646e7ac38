//! A tile advanced cell by cell, skipping empty space.

use super::bytes::{bytes_of, gather};
use super::cell_cache::CellCache;
use super::tile::{PlanesJob, Tile};
use crate::error::Result;
use crate::progress::Progress;

/// A row has its western neighbour, its own cells, its eastern neighbour and some padding.
const STRIDE: usize = Tile::SIDE + 8;
const ROWS: usize = Tile::SIDE + 2;

pub fn advance(cache: &mut CellCache, job: PlanesJob, progress: &Progress) -> Result<()> {
    let PlanesJob { around, target, changed, .. } = job;
    cache.instructions.vectorised(
        #[inline(always)]
        || {
            let (mut cells, mut near_a_cell, mut changes) = ([[0; STRIDE]; ROWS], [0; ROWS], [0; Tile::SIDE]);
            for y in 0..ROWS {
                let first = 3 * y.div_ceil(Tile::SIDE);
                near_a_cell[y] =
                    unpack_row(&around[first..first + 3], (y + Tile::SIDE - 1) % Tile::SIDE, &mut cells[y]);
            }
            for (y, changes) in changes.iter_mut().enumerate() {
                progress.check()?;
                let states = match near_a_cell[y] | near_a_cell[y + 1] | near_a_cell[y + 2] {
                    0 => [0; Tile::SIDE],
                    wanted => cache.advance::<{ Tile::SIDE }>(cells[y..].as_flattened(), STRIDE, wanted),
                };
                for (plane, tile) in target.iter_mut().enumerate() {
                    let next = gather(&states, plane);
                    *changes |= std::mem::replace(tile.row_mut(y), next) ^ next;
                }
            }
            *changed = [changes[0], changes.iter().fold(0, |all, row| all | row), changes[Tile::SIDE - 1]];
            Ok(())
        },
    )
}

/// Unpacks row `y` of the middle one of three `tiles` that lie side by side, with one cell from each of the others.
/// Returns the columns that are at or beside a cell that is not empty.
#[inline(always)]
fn unpack_row(tiles: &[&[Tile]], y: usize, cells: &mut [u8; STRIDE]) -> u64 {
    let (mut states, mut near_a_cell) = ([0; Tile::SIDE], 0);
    for (plane, tile) in tiles[1].iter().enumerate() {
        let (west, row, east) = (tiles[0][plane].row(y) >> 63, tile.row(y), tiles[2][plane].row(y) & 1);
        cells[0] |= (west as u8) << plane;
        cells[Tile::SIDE + 1] |= (east as u8) << plane;
        near_a_cell |= west | row << 1 | row | row >> 1 | east << 63;
        for (state, &bit) in states.iter_mut().zip(&bytes_of(row, 1 << plane)) {
            *state |= bit;
        }
    }
    cells[1..=Tile::SIDE].copy_from_slice(&states);
    near_a_cell
}
