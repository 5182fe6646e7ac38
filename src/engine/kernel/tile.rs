//! Flat stepping's unit: 64×64 cells, advanced one generation with the help of their neighbours.

use std::array;
use std::marker::PhantomData;

use bytemuck::cast;

use super::circuit::{Circuit, Line, Lines, VectorWork};
use super::vector::{Bits, Vector};
use crate::bits::swap_bits;
use crate::store::Leaf;

/// Vector i holds rows i, i+16, i+32 and i+48, so that the rows above and below are whole vectors.
/// Bit x of a row is column x.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub struct Tile([[u64; 4]; 16]);

impl Tile {
    pub const LEVEL: u32 = 6;
    pub const SIDE: usize = 1 << Self::LEVEL;
    pub const EMPTY: Self = Self([[0; 4]; 16]);

    #[inline]
    pub fn row(&self, y: usize) -> u64 {
        self.0[y % 16][y / 16]
    }

    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut u64 {
        &mut self.0[y % 16][y / 16]
    }

    /// Bit y is the cell in row y.
    #[inline]
    pub fn column(&self, x: usize) -> u64 {
        let gather = |quarters: [u64; 4], rows: &[u64; 4]| array::from_fn(|i| quarters[i] << 1 | rows[i] >> x & 1);
        let [a, b, c, d] = self.0.iter().rev().fold([0; 4], gather);
        a | b << 16 | c << 32 | d << 48
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.as_flattened().iter().zip(other.0.as_flattened()).fold(0, |both, (a, b)| both | a & b) != 0
    }

    /// The columns that have a live cell.
    #[inline]
    pub fn columns(&self) -> u64 {
        self.0.as_flattened().iter().fold(0, |columns, row| columns | row)
    }

    /// The rows that have a live cell.
    pub fn rows(&self) -> u64 {
        (0..Self::SIDE).map(|y| u64::from(self.row(y) != 0) << y).sum()
    }

    #[inline]
    pub fn population(&self) -> u16 {
        self.0.as_flattened().iter().map(|row| u64::from(row.count_ones())).sum::<u64>() as u16
    }

    #[inline]
    pub fn zip(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|vector| array::from_fn(|word| operation(self.0[vector][word], other.0[vector][word]))))
    }

    /// Copies the cells of `next` that are in `mask` into this tile. `next` is left holding the cells that changed.
    #[inline(always)]
    pub fn update_within(&mut self, mask: &Self, next: &mut Self) {
        let rows = self.0.as_flattened_mut().iter_mut().zip(next.0.as_flattened_mut());
        for ((row, next), mask) in rows.zip(mask.0.as_flattened()) {
            *next = (*next ^ *row) & mask;
            *row ^= *next;
        }
    }

    /// Where the changes are, for a tile whose set bits stand for changed cells.
    #[inline(always)]
    pub fn changed_columns(&self) -> ChangedColumns {
        [self.row(0), self.columns(), self.row(Self::SIDE - 1)]
    }

    /// The tile's 16 leaves, in the order of a node's grandchildren.
    pub fn leaves(&self) -> [Leaf; 16] {
        let mut leaves = [Leaf::EMPTY; 16];
        for (y, word) in (0..4).flat_map(|y| (0..4).map(move |word| (y, word))) {
            let words = transposed(array::from_fn(|row| self.0[word + 4 * row][y]));
            (0..4).for_each(|x| leaves[leaf_at(x, y)].0[word] = words[x]);
        }
        leaves
    }

    pub fn from_leaves(leaves: &[Leaf; 16]) -> Self {
        let mut tile = Self::EMPTY;
        for (y, word) in (0..4).flat_map(|y| (0..4).map(move |word| (y, word))) {
            let rows = transposed(array::from_fn(|x| leaves[leaf_at(x, y)].0[word]));
            (0..4).for_each(|row| tile.0[word + 4 * row][y] = rows[row]);
        }
        tile
    }
}

/// Which grandchild is in column `x` and row `y`.
fn leaf_at(x: usize, y: usize) -> usize {
    y / 2 * 8 + x / 2 * 4 + y % 2 * 2 + x % 2
}

/// Takes four words as a 4×4 matrix of 16-bit pieces, and transposes it. That turns four rows of a tile
/// into one word of each of the four leaves that they cross, and back.
#[inline]
fn transposed([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    let ((a, b), (c, d)) = (swap_bits(a, b, 16, 0x0000_ffff_0000_ffff), swap_bits(c, d, 16, 0x0000_ffff_0000_ffff));
    let ((a, c), (b, d)) = (swap_bits(a, c, 32, 0xffff_ffff), swap_bits(b, d, 32, 0xffff_ffff));
    [a, b, c, d]
}

/// The columns of a tile that have changed in its top row, in any row, and in its bottom row.
pub type ChangedColumns = [u64; 3];

pub trait TileKernel {
    /// Replaces `target` with the next generation of the middle one of nine tiles, which are in reading order.
    fn advance(&mut self, around: [&Tile; 9], target: &mut Tile) -> ChangedColumns;
}

/// A loop over many tiles. If `run` is `inline(always)`, it is compiled with the kernel's instructions.
pub trait TileWork {
    fn run(self, kernel: &mut impl TileKernel);
}

/// A tile with several planes that is to be advanced.
pub struct PlanesJob<'a> {
    pub phase: u32,
    /// Nine tiles in reading order, each with all its planes.
    pub around: [&'a [Tile]; 9],
    /// This is replaced with the next generation of the middle tile.
    pub target: &'a mut [Tile],
    /// This is set to the columns in which `target` changed.
    pub changed: &'a mut ChangedColumns,
}

pub(super) struct Tiles<W> {
    pub work: W,
    /// Which of the rule's transitions applies.
    pub phase: u32,
}

impl<W: TileWork> VectorWork for Tiles<W> {
    const FILLS_A_RUN: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        self.work.run(&mut (&mut circuits[self.phase as usize], PhantomData::<V>));
    }
}

impl<C: Circuit, V: Vector> TileKernel for (&mut C, PhantomData<V>) {
    #[inline(always)]
    fn advance(&mut self, around: [&Tile; 9], target: &mut Tile) -> ChangedColumns {
        let mut lines = TileLines::<V>::new(around, target);
        if V::HAS_DOUBLE {
            let mut halves = TileHalves { whole: &mut lines, changed: [Bits::splat(0); 3] };
            self.0.advance(&mut halves);
            let [first, _, all_above, all_below, _, last]: [V; 6] = cast(halves.changed);
            lines.changed = [first, all_above | all_below, last];
        } else {
            self.0.advance(&mut lines);
        }
        TileLines::changed_in(&[lines])
    }
}

pub(super) struct TileLines<'a, V> {
    around: [&'a Tile; 9],
    target: &'a mut Tile,
    /// The cells that changed in the first vector, in any vector, and in the latest one.
    changed: [V; 3],
}

impl<'a, V: Vector> TileLines<'a, V> {
    #[inline(always)]
    fn new(around: [&'a Tile; 9], target: &'a mut Tile) -> Self {
        Self { around, target, changed: [V::splat(0); 3] }
    }

    /// The lines of each plane of `targets`.
    #[inline(always)]
    pub fn of_planes(around: [&'a [Tile]; 9], targets: &'a mut [Tile]) -> Vec<Self> {
        let mut planes = Vec::with_capacity(targets.len());
        for (plane, target) in targets.iter_mut().enumerate() {
            planes.push(Self::of_plane(around, plane, target));
        }
        planes
    }

    /// What has changed in any plane, once all lines have been put.
    #[inline(always)]
    pub fn changed_in(planes: &[Self]) -> ChangedColumns {
        let [mut first, mut all, mut last] = planes[0].changed;
        for plane in &planes[1..] {
            [first, all, last] = [first | plane.changed[0], all | plane.changed[1], last | plane.changed[2]];
        }
        let [a, b, c, d] = all.words();
        [first.words()[0], a | b | c | d, last.words()[3]]
    }

    #[inline(always)]
    pub fn of_plane([a, b, c, d, e, f, g, h, i]: [&'a [Tile]; 9], plane: usize, target: &'a mut Tile) -> Self {
        Self::new(
            [&a[plane], &b[plane], &c[plane], &d[plane], &e[plane], &f[plane], &g[plane], &h[plane], &i[plane]],
            target,
        )
    }
}

impl<V: Vector> Lines<V> for TileLines<'_, V> {
    const COUNT: usize = 16;

    #[inline(always)]
    fn above_first(&self) -> Line<V> {
        let [nw, n, ne, w, middle, e, ..] = self.around;
        line(cast(above(w, nw)), cast(above(middle, n)), cast(above(e, ne)))
    }

    #[inline(always)]
    fn line(&self, index: usize) -> Line<V> {
        line(cast(self.around[3].0[index]), cast(self.around[4].0[index]), cast(self.around[5].0[index]))
    }

    #[inline(always)]
    fn below_last(&self) -> Line<V> {
        let [.., w, middle, e, sw, s, se] = self.around;
        line(cast(below(w, sw)), cast(below(middle, s)), cast(below(e, se)))
    }

    #[inline(always)]
    fn put(&mut self, index: usize, next: V) {
        let (change, [first, all, _]) = (next ^ V::from_words(self.target.0[index]), self.changed);
        self.target.0[index] = next.words();
        self.changed = [if index == 0 { change } else { first }, all | change, change];
    }
}

/// A tile's lines two at a time: each of the first eight, with the one that is eight further.
struct TileHalves<'a, 'b, V: Vector> {
    whole: &'a mut TileLines<'b, V>,
    /// As in [`TileLines`].
    changed: [V::Double; 3],
}

#[inline(always)]
fn joined<V: Vector>([a, b, c]: Line<V>, [d, e, f]: Line<V>) -> Line<V::Double> {
    [a.join(d), b.join(e), c.join(f)]
}

impl<V: Vector> Lines<V::Double> for TileHalves<'_, '_, V> {
    const COUNT: usize = 8;

    #[inline(always)]
    fn above_first(&self) -> Line<V::Double> {
        joined(self.whole.above_first(), self.whole.line(7))
    }

    #[inline(always)]
    fn line(&self, index: usize) -> Line<V::Double> {
        let [_, _, _, west, middle, east, ..] = self.whole.around;
        line(both_halves::<V>(west, index), both_halves::<V>(middle, index), both_halves::<V>(east, index))
    }

    #[inline(always)]
    fn below_last(&self) -> Line<V::Double> {
        joined(self.whole.line(8), self.whole.below_last())
    }

    #[inline(always)]
    fn put(&mut self, index: usize, next: V::Double) {
        let (change, [first, all, _]) = (next ^ both_halves::<V>(self.whole.target, index), self.changed);
        [self.whole.target.0[index], self.whole.target.0[index + 8]] = cast(next);
        self.changed = [if index == 0 { change } else { first }, all | change, change];
    }
}

#[inline(always)]
fn both_halves<V: Vector>(tile: &Tile, index: usize) -> V::Double {
    cast([tile.0[index], tile.0[index + 8]])
}

#[inline(always)]
fn line<V: Bits>(west: V, cells: V, east: V) -> Line<V> {
    [cells.shifted_up(1) | west.shifted_down(63), cells, cells.shifted_down(1) | east.shifted_up(63)]
}

/// The rows above those of a tile's first vector.
#[inline(always)]
fn above(tile: &Tile, north: &Tile) -> [u64; 4] {
    [north.row(63), tile.row(15), tile.row(31), tile.row(47)]
}

/// The rows below those of a tile's last vector.
#[inline(always)]
fn below(tile: &Tile, south: &Tile) -> [u64; 4] {
    [tile.row(16), tile.row(32), tile.row(48), south.row(0)]
}
