//! Every instruction set, circuit and shape against looking cells up one by one.

use std::array;

use proptest::prelude::*;

use super::*;
use crate::rule::{Neighbours, Rule};
use crate::testing::seeded;

type Cells = Vec<Vec<bool>>;

fn soup(side: usize, seed: u64) -> Cells {
    let mut random = fastrand::Rng::with_seed(seed);
    let density = random.f32();
    (0..side).map(|_| (0..side).map(|_| random.f32() < density).collect()).collect()
}

/// The next generation of all but the outermost cells.
fn cell_by_cell(transition: &Transition, cells: &Cells) -> Cells {
    let next = |rows: &[Vec<bool>], x: usize| {
        transition.lives(Neighbours(
            rows.iter().flat_map(|row| &row[x..x + 3]).fold(0, |bits, &cell| bits << 1 | u16::from(cell)),
        ))
    };
    cells.windows(3).map(|rows| (0..cells.len() - 2).map(|x| next(rows, x)).collect()).collect()
}

fn bits(cells: &[bool]) -> u64 {
    cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell))
}

fn tile_at(cells: &Cells, left: usize, top: usize) -> Tile {
    let mut tile = Tile::EMPTY;
    (0..64).for_each(|y| *tile.row_mut(y) = bits(&cells[top + y][left..left + 64]));
    tile
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn blocks_and_tiles_agree_with_the_table(
        rule in "B3/S23|B[0-8]{0,5}/S[0-8]{0,6}|B[0-4]{0,3}/S[0-4]{0,3}[HV]|MAP[A-Za-z0-9+/]{86}",
        seed: u64,
        is_odd: bool,
        generations in 0..=MAX_GENERATIONS as usize,
    ) {
        let phases = rule.parse::<Rule>().unwrap().family().base().unwrap().phases();
        let leaf_at = |cells: &Cells, left: usize, top: usize| Leaf::from_rows(|y| bits(&cells[top + y][left..left + 16]) as u16);
        let (small, large) = (soup(32, seed), soup(192, seed));
        let block = array::from_fn(|quarter| leaf_at(&small, quarter % 2 * 16, quarter / 2 * 16));
        let later = (0..generations).fold(small, |cells, step| cell_by_cell(&phases[(step + usize::from(is_odd)) % 2], &cells));
        let tiles: [Tile; 9] = array::from_fn(|index| tile_at(&large, index % 3 * 64, index / 3 * 64));
        let next = tile_at(&cell_by_cell(&phases[usize::from(is_odd)], &large), 63, 63);

        for instructions in [Instructions::Portable, Instructions::best()] {
            let (mut kernel, mut centre) = (Kernel { instructions, ..Kernel::plain(phases) }, [Leaf::EMPTY]);
            kernel.advance_blocks(&[block], is_odd, generations as u32, &mut centre);
            prop_assert_eq!(centre[0], leaf_at(&later, 8 - generations, 8 - generations));

            let (mask, mut target, mut changes) = (tile_at(&vec![vec![true; 64]; 64], 0, 0), Tile::EMPTY, Tile::EMPTY);
            let mut step = TileStep { around: tiles.each_ref(), is_odd, mask: &mask, target: &mut target, changes: &mut changes, changed_columns: 0 };
            kernel.advance_tile(&mut step);
            prop_assert!(step.changed_columns == next.columns() && target == next && changes == next);
        }
    }
}
