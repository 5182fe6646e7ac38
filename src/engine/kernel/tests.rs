//! Every instruction set, circuit and shape against looking cells up one by one.

use std::array;

use proptest::prelude::*;

use super::*;
use crate::progress::Progress;
use crate::rule::{Neighbours, Transition};
use crate::store::{Leaf, Planes};
use crate::testing::families::{Definition, FAMILIES};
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

type States = Vec<Vec<u8>>;

/// The next generation of all but the outermost cells, under History if `count` is 7, and else under Generations.
fn with_more_states(transition: &Transition, count: u16, states: &States) -> States {
    let is_alive = |&state: &u8| if count == 7 { state % 2 == 1 } else { state == 1 };
    let lives = cell_by_cell(transition, &states.iter().map(|row| row.iter().map(is_alive).collect()).collect());
    let next = |x: usize, y: usize| {
        let (state, is_by_boundary) =
            (states[y + 1][x + 1], states[y..y + 3].iter().any(|row| row[x..x + 3].contains(&6)));
        match (count, state, lives[y][x] && !(count == 7 && is_alive(&state) && is_by_boundary)) {
            (7, 6, _) | (7, 5, true) | (_, 0, false) => state,
            (7, 3..=5, lives) => 4 - u8::from(lives),
            (7, _, lives) => 2 - u8::from(lives),
            (_, 0 | 1, true) => 1,
            _ => ((u16::from(state) + 1) % count) as u8,
        }
    };
    (0..lives.len()).map(|y| (0..lives.len()).map(|x| next(x, y)).collect()).collect()
}

fn bits(cells: &[bool]) -> u64 {
    cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell))
}

fn tile_at(cells: &Cells, left: usize, top: usize) -> Tile {
    let mut tile = Tile::EMPTY;
    (0..64).for_each(|y| *tile.row_mut(y) = bits(&cells[top + y][left..left + 64]));
    tile
}

impl TileWork for (&[Tile; 9], &mut Tile, &mut ChangedColumns) {
    fn run(self, kernel: &mut impl TileKernel) {
        *self.2 = kernel.advance(self.0.each_ref(), self.1);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn blocks_and_tiles_agree_with_the_table(
        rule in "B3/S23|B[0-8]{0,5}/S[0-8]{0,6}|B[0-4]{0,3}/S[0-4]{0,3}[HV]|MAP[A-Za-z0-9+/]{86}",
        seed: u64,
        phase in 0..2u32,
        generations in 0..=MAX_GENERATIONS as usize,
    ) {
        let rule: Rule = rule.parse().unwrap();
        let phases = rule.family().base().unwrap().phases();
        let leaf_at = |cells: &Cells, left: usize, top: usize| {
            Leaf::from_rows(|y| bits(&cells[top + y][left..left + 16]) as u16)
        };
        let (small, large) = (soup(32, seed), soup(192, seed));
        let block = array::from_fn(|quarter| leaf_at(&small, quarter % 2 * 16, quarter / 2 * 16));
        let later =
            (0..generations).fold(small, |cells, step| cell_by_cell(&phases[(step + phase as usize) % 2], &cells));
        let tiles: [Tile; 9] = array::from_fn(|index| tile_at(&large, index % 3 * 64, index / 3 * 64));
        let next = tile_at(&cell_by_cell(&phases[phase as usize], &large), 63, 63);

        for instructions in Instructions::all() {
            let (mut kernel, mut centre) = (Kernel::with_instructions(&rule, instructions), [Leaf::EMPTY]);
            kernel.advance_blocks(&[block], phase, generations as u32, &mut centre);
            prop_assert_eq!(centre[0], leaf_at(&later, 8 - generations, 8 - generations));

            let (mut target, mut changed) = (Tile::EMPTY, [0; 3]);
            kernel.circuits().unwrap().advance_tiles(phase, (&tiles, &mut target, &mut changed));
            prop_assert!(target == next && changed == [next.row(0), next.columns(), next.row(63)]);
        }
    }

    /// A count of 7 stands for History.
    #[test]
    fn generations_and_history_agree_with_their_definitions(
        base in "B[1-8]{1,4}/S[0-8]{0,6}|B2-a3/S1e2-k",
        count in prop_oneof![Just(7u16), 3u16..20, 255u16..257],
        seed: u64,
        generations in 0..=MAX_GENERATIONS as usize,
    ) {
        let rule: Rule = if count == 7 { format!("{base}History") } else { format!("{base}/{count}") }.parse().unwrap();
        let (transition, mut random) = (rule.family().base().unwrap().phases()[0], fastrand::Rng::with_seed(seed));
        let mut any_state = || [0, 1, random.u16(..count) as u8][random.usize(..3)];
        let start: States = (0..32).map(|_| (0..32).map(|_| any_state()).collect()).collect();
        let later = (0..generations).fold(start.clone(), |states, _| with_more_states(&transition, count, &states));
        let planes_at =
            |states: &States, left: usize, top: usize| Planes::from_states(|x, y| states[top + y][left + x]);
        let quarters: [Planes; 4] = array::from_fn(|quarter| planes_at(&start, quarter % 2 * 16, quarter / 2 * 16));

        for instructions in Instructions::all() {
            let (mut kernel, mut centre) = (Kernel::with_instructions(&rule, instructions), Planes::default().leaves);
            let blocks: Vec<Block> = (0..kernel.planes).map(|plane| quarters.map(|it| it.leaves[plane])).collect();
            kernel.advance_blocks(&blocks, 0, generations as u32, &mut centre[..blocks.len()]);
            prop_assert_eq!(centre, planes_at(&later, 8 - generations, 8 - generations).leaves);
        }
    }
}

/// The best instructions are held to the definitions in the engine's tests.
#[test]
fn every_instruction_set_gives_the_same_cells_in_every_family() {
    let mut random = fastrand::Rng::with_seed(1);
    for family in (0..FAMILIES).cycle().take(5 * FAMILIES) {
        let definition = Definition::random(family, &mut random);
        let rule: Rule = definition.text.parse().unwrap();
        let mut any_state = || [0, 1, random.usize(..definition.states) as u8][random.usize(..3)];
        let states: [[[u8; 16]; 16]; 4] = array::from_fn(|_| array::from_fn(|_| array::from_fn(|_| any_state())));
        let quarters = states.map(|rows| Planes::from_states(|x, y| rows[y][x]));
        let centre = |instructions| {
            let (mut kernel, mut centre) = (Kernel::with_instructions(&rule, instructions), Planes::default().leaves);
            if let Some(mut patches) = kernel.patch_cache().map(Result::unwrap) {
                let mut block = [PatchBlock::new(&quarters.map(|planes| patches.cut(&planes)))];
                patches.advance(&mut block, 3, &Progress::new()).unwrap();
                return patches.join(&block[0].first_leaf(), kernel.planes).collect();
            }
            let blocks: Vec<Block> = (0..kernel.planes).map(|plane| quarters.map(|it| it.leaves[plane])).collect();
            kernel.advance_blocks(&blocks, 1, 1, &mut centre[..blocks.len()]);
            centre.to_vec()
        };
        let centres: Vec<Vec<Leaf>> = Instructions::all().into_iter().map(centre).collect();
        assert!(centres.iter().all(|centre| *centre == centres[0]), "{rule}");
    }
}
