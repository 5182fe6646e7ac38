//! Ranged rules, advanced by counting each cell's neighbours with a [`Stencil`].
//!
//! Rows are processed one at a time. Each becomes a row of running sums, in a ring that holds as many rows as a
//! neighbourhood is tall, and completes the counts of one row further up. A sum is the narrowest integer that holds any
//! count, so that a vector holds as many sums as possible.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use num_traits::{WrappingAdd, WrappingMul, WrappingSub};

use super::ageing::age;
use super::bit_rows::{BitRows, bits_at};
use super::bytes::{bytes_of, gather, running_sums};
use super::dispatch::Instructions;
use super::stencil::{ACROSS, DOWN, PADDING, Stencil};
use super::vector::Block;
use crate::rule::{CountTransition, Counts, Ranged};
use crate::store::{Leaf, Planes};

/// An integer type that running sums and counts are kept in.
trait SumInt: Pod + PartialOrd + From<u8> + WrappingAdd + WrappingSub + WrappingMul {
    fn wrapped(number: i64) -> Self;
}

macro_rules! sum_ints {
    ($($int:ty),*) => {$(
        impl SumInt for $int {
            #[inline(always)]
            fn wrapped(number: i64) -> Self {
                number as Self
            }
        }
    )*};
}

sum_ints!(u8, u16, u32);

/// Aligns the sums. A vector is much quicker to store if it does not straddle two cache lines.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

/// What is worked out from the rule once, and shared by all threads.
struct CompiledRule {
    stencil: Stencil,
    phases: [CountTransition; 2],
    /// What a neighbour in each state adds to a count. It is `None` if state 1 adds 1 and the others add nothing.
    state_weights: Option<Vec<i64>>,
    states: u16,
    planes: usize,
    reach: [usize; 2],
    sum_bytes: usize,
    /// Whether a block's or tile's first cell has its neighbourhood upside down.
    starts_flipped: bool,
}

/// The kernel for a ranged rule. A clone is for another thread.
#[derive(Clone)]
pub struct RangedKernel {
    compiled: Arc<CompiledRule>,
    instructions: Instructions,
    /// The ring, and then the latest sums for each direction that goes down.
    sums: Vec<CacheLine>,
    /// Where each row's sums are in the ring.
    row_starts: Vec<usize>,
    /// For the present row, where each term is in the ring, and its weight.
    term_offsets: Vec<(usize, i32)>,
}

impl RangedKernel {
    /// `rules` are for even and odd generations. A block's first cell is at `lattice_offset` in their period in space.
    pub(super) fn new([rule, odd]: [&Ranged; 2], lattice_offset: [u32; 2], instructions: Instructions) -> Self {
        let weights = rule.relative_state_weights();
        let counts = rule.possible_counts();
        let is_plain = weights.iter().enumerate().all(|(state, &weight)| weight == i64::from(state == 1));
        let ([for_even, _], [_, for_odd]) = (rule.phases(), odd.phases());
        let compiled = CompiledRule {
            stencil: Stencil::new(rule),
            phases: [for_even, for_odd],
            state_weights: (!is_plain).then_some(weights),
            states: rule.states,
            planes: Planes::needed_for((rule.states - 1) as u8),
            reach: rule.reach().map(|reach| reach as usize),
            sum_bytes: [1, 2].into_iter().find(|bytes| counts.end() - counts.start() < 1 << (8 * bytes)).unwrap_or(4),
            starts_flipped: lattice_offset[0] != lattice_offset[1],
        };
        Self {
            compiled: compiled.into(),
            instructions,
            sums: Vec::new(),
            row_starts: Vec::new(),
            term_offsets: Vec::new(),
        }
    }

    pub fn planes(&self) -> usize {
        self.compiled.planes
    }

    /// How far away a cell's furthest neighbours are, in x and y.
    pub fn reach(&self) -> [usize; 2] {
        self.compiled.reach
    }

    /// How many cells [`advance`](Self::advance) needs on each side, in x and y.
    pub fn margin(&self) -> [usize; 2] {
        [self.compiled.reach[0] + PADDING, self.compiled.reach[1]]
    }

    /// About how many nanoseconds a cell takes to advance once.
    pub fn cell_cost(&self) -> f64 {
        let CompiledRule { stencil, phases: [[birth, survival], _], sum_bytes, planes, .. } = &*self.compiled;
        0.1 * (1 + planes) as f64 + 0.01 * ((stencil.cost() + 3 * (birth.len() + survival.len())) * sum_bytes) as f64
    }

    /// The most memory that it takes to advance a square of this side, including the square's own cells.
    pub fn bytes_for(&self, side: usize) -> usize {
        let [width, height] = self.margin().map(|margin| (side + 2 * margin).next_multiple_of(64));
        self.sums_for(width, height) * self.compiled.sum_bytes + width * height * self.compiled.planes / 4
    }

    fn ring_height(&self) -> usize {
        2 * self.compiled.reach[1] + 1 + PADDING
    }

    fn sums_for(&self, width: usize, height: usize) -> usize {
        self.ring_height() * width + self.compiled.stencil.directions.len() * (2 * width + height.next_multiple_of(64))
    }

    /// Fills `next` with the next generation of `cells`, which has the [margin](Self::margin) around it. The first
    /// cell of `next` is at an even x in its block or tile, and in row `top`.
    pub fn advance(&mut self, phase: u32, cells: &BitRows, top: usize, next: &mut BitRows) {
        let instructions = self.instructions;
        match self.compiled.sum_bytes {
            1 => instructions.vectorised(
                #[inline(always)]
                || self.advance_in::<u8>(phase, cells, top, next),
            ),
            2 => instructions.vectorised(
                #[inline(always)]
                || self.advance_in::<u16>(phase, cells, top, next),
            ),
            _ => instructions.vectorised(
                #[inline(always)]
                || self.advance_in::<u32>(phase, cells, top, next),
            ),
        }
    }

    #[inline(always)]
    fn advance_in<S: SumInt>(&mut self, phase: u32, cells: &BitRows, top: usize, next: &mut BitRows) {
        let (width, height, ring_height) = (64 * cells.words_per_row(), cells.height(), self.ring_height());
        let (sum_count, [left, above]) = (self.sums_for(width, height), self.margin());
        let Self { compiled, sums, row_starts, term_offsets, .. } = self;
        sums.resize(sums.len().max((sum_count * size_of::<S>()).div_ceil(size_of::<CacheLine>())), CacheLine::zeroed());
        let (ring, latest) = bytemuck::cast_slice_mut::<_, S>(sums)[..sum_count].split_at_mut(ring_height * width);
        ring[..width].fill(S::zeroed());
        latest.fill(S::zeroed());
        row_starts.clear();
        row_starts.resize(PADDING, 0);
        let (mut start, mut is_all_empty, [birth, survival]) = (0, true, &compiled.phases[phase as usize]);

        for y in 0..height {
            // An empty row has the sums of the row above, unless those move along a diagonal. So it can share them.
            let is_empty = cells.is_row_empty(y);
            is_all_empty &= is_empty;
            if !(is_all_empty || is_empty && compiled.stencil.directions == [ACROSS, DOWN]) {
                start = if start + width == ring.len() { 0 } else { start + width };
                compiled.sum_row(cells, y, &mut ring[start..][..width], latest);
            }
            row_starts.push(start);
            let Some(y) = y.checked_sub(2 * above) else { continue };

            let flipped: u64 = 0xaaaa_aaaa_aaaa_aaaa >> ((top + y + usize::from(compiled.starts_flipped)) % 2);
            let (own, lives) = (cells.row(above + y, 0), next.row_mut(y, 0));
            for (terms, columns) in compiled.stencil.terms.iter().zip([u64::MAX, flipped]) {
                term_offsets.clear();
                term_offsets.extend(terms.iter().map(|term| (row_starts[y + term.y] + term.x, term.weight)));
                for (word, lives) in lives.iter_mut().enumerate() {
                    let (counts, is_alive) = (count(term_offsets, &ring[64 * word..]), bits_at(own, left + 64 * word));
                    let born = within(&counts, birth) & !is_alive;
                    let outcome = if is_alive == 0 { born } else { born | within(&counts, survival) & is_alive };
                    *lives = *lives & !columns | outcome & columns;
                }
            }
            if compiled.planes > 1 {
                compiled.age_row(cells, [left, above + y], next, y);
            }
        }
    }

    /// Does the work of [`Kernel::advance_blocks`](super::Kernel::advance_blocks). Blocks are laid side by side, so
    /// they disturb each other's edges, but those are spoilt anyway.
    pub(super) fn advance_blocks(&mut self, blocks: &[Block], generations: Range<u32>, centres: &mut [Leaf]) {
        const SIDE: usize = 2 * Leaf::SIDE;
        let (planes, [left, above], mut padded) = (self.compiled.planes, self.margin(), BitRows::default());
        for (blocks, centres) in blocks.chunks(16 * planes).zip(centres.chunks_mut(16 * planes)) {
            let width = (blocks.len() / planes * SIDE).next_multiple_of(64);
            let (mut cells, mut top) = (BitRows::new([width, SIDE], planes), 0);
            for (index, leaves) in blocks.iter().enumerate() {
                let (x, plane) = (index / planes * SIDE, index % planes);
                for y in 0..SIDE {
                    let [west, east] =
                        [0, 1].map(|side| u64::from(leaves[y / Leaf::SIDE * 2 + side].row(y % Leaf::SIDE)));
                    cells.row_mut(y, plane)[x / 64] |= (west | east << Leaf::SIDE) << (x % 64);
                }
            }
            for generation in generations.clone() {
                let height = cells.height();
                padded.reset([width + 2 * left, height], planes);
                padded.copy([left, 0], &cells, [0, 0], [width, height]);
                cells.reset([width, height - 2 * above], planes);
                top += above;
                self.advance(generation % 2, &padded, top, &mut cells);
            }
            for (index, centre) in centres.iter_mut().enumerate() {
                let (x, y) = (index / planes * SIDE + SIDE / 4, SIDE / 4 - top);
                *centre = Leaf::from_rows(|row| bits_at(cells.row(y + row, index % planes), x) as u16);
            }
        }
    }
}

impl CompiledRule {
    /// On entry, the first plane of row `y` of `next` says which cells live. This replaces that row with the cells'
    /// next states. Their present states start at `from` in `cells`.
    #[inline(always)]
    fn age_row(&self, cells: &BitRows, from: [usize; 2], next: &mut BitRows, y: usize) {
        for word in 0..next.words_per_row() {
            let planes = &mut [0; Planes::MOST][..self.planes];
            for (plane, bits) in planes.iter_mut().enumerate() {
                *bits = bits_at(cells.row(from[1], plane), from[0] + 64 * word);
            }
            age(planes, next.row(y, 0)[word], self.states, [0, u64::MAX]);
            for (plane, &bits) in planes.iter().enumerate() {
                next.row_mut(y, plane)[word] = bits;
            }
        }
    }

    /// Fills `row` with the running sums for row `y`. `latest` has the sums of the rows above, for each direction.
    #[inline(always)]
    fn sum_row<S: SumInt>(&self, cells: &BitRows, y: usize, row: &mut [S], latest: &mut [S]) {
        let mut directions = self.stencil.directions;
        if let Some(weights) = &self.state_weights {
            for (x, value) in row.iter_mut().enumerate() {
                let bit = |plane| (cells.row(y, plane)[x / 64] >> (x % 64) & 1) << plane;
                *value = S::wrapped(weights.get((0..self.planes).map(bit).sum::<u64>() as usize).copied().unwrap_or(0));
            }
        } else {
            let rest = directions.strip_prefix(&[ACROSS]);
            self.spread_row(cells, y, rest.is_some(), row);
            directions = rest.unwrap_or(directions);
        }
        let (width, height) = (row.len(), cells.height());
        for (index, &[across, down]) in directions.iter().enumerate() {
            // Each line in this direction keeps the same offset in `latest`, from row to row.
            let start = match (across, down) {
                (_, 0) => {
                    sum_along(row, across as usize);
                    continue;
                }
                (0, _) => y % down as usize * width,
                (1, _) => height - y,
                _ => y,
            };
            let sums = &mut latest[index * (2 * width + height.next_multiple_of(64)) + start..];
            for (chunk, sums) in row.as_chunks_mut::<64>().0.iter_mut().zip(sums.as_chunks_mut::<64>().0) {
                let mut both = *sums;
                for (sum, value) in both.iter_mut().zip(&*chunk) {
                    *sum = sum.wrapping_add(value);
                }
                (*chunk, *sums) = (both, both);
            }
        }
    }

    /// Fills `row` with 1 for each live cell and 0 for the others, or with the running sums of that if `is_summed`.
    #[inline(always)]
    fn spread_row<S: SumInt>(&self, cells: &BitRows, y: usize, is_summed: bool, row: &mut [S]) {
        let mut before = S::zeroed();
        for ((word, &first), chunk) in cells.row(y, 0).iter().enumerate().zip(row.as_chunks_mut::<64>().0) {
            let alive = (1..self.planes).fold(first, |alive, plane| alive & !cells.row(y, plane)[word]);
            if alive == 0 {
                *chunk = [before; 64];
                continue;
            }
            for (value, sum) in chunk.iter_mut().zip(if is_summed { running_sums(alive) } else { bytes_of(alive, 1) }) {
                *value = before.wrapping_add(&sum.into());
            }
            before = before.wrapping_add(&(u8::from(is_summed) * alive.count_ones() as u8).into());
        }
    }
}

#[inline(always)]
fn sum_along<S: SumInt>(row: &mut [S], step: usize) {
    for first in 0..step {
        let mut sum = S::zeroed();
        for value in row[first..].iter_mut().step_by(step) {
            sum = sum.wrapping_add(value);
            *value = sum;
        }
    }
}

/// The counts of 64 cells. Each term is an offset in `sums` and a weight.
#[inline(always)]
fn count<S: SumInt>(term_offsets: &[(usize, i32)], sums: &[S]) -> [S; 64] {
    let mut counts = [S::zeroed(); 64];
    for &(offset, weight) in term_offsets {
        let pairs = counts.iter_mut().zip(&sums[offset..offset + 64]);
        match weight {
            1 => pairs.for_each(
                #[inline(always)]
                |(count, sum)| *count = count.wrapping_add(sum),
            ),
            -1 => pairs.for_each(
                #[inline(always)]
                |(count, sum)| *count = count.wrapping_sub(sum),
            ),
            _ => pairs.for_each(
                #[inline(always)]
                |(count, sum)| *count = count.wrapping_add(&sum.wrapping_mul(&S::wrapped(weight.into()))),
            ),
        }
    }
    counts
}

/// A bit for each count that is in one of the runs.
#[inline(always)]
fn within<S: SumInt>(counts: &[S; 64], runs: &Counts) -> u64 {
    let mut found = [0u8; 64];
    for run in runs {
        let (first, length) = (S::wrapped(*run.start()), S::wrapped(run.end() - run.start()));
        for (found, count) in found.iter_mut().zip(counts) {
            *found |= u8::from(count.wrapping_sub(&first) <= length).wrapping_neg();
        }
    }
    gather(&found, 7)
}
