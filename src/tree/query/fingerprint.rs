//! A hash of a pattern's shape, which ignores where it is.
//!
//! The cell (x, y) in state s counts as s·u^x·v^y, modulo a prime. The sum for a node follows from those of its
//! children, and moving the cells only multiplies it, so that can be divided out. Turning or flipping the cells only
//! swaps u and v, or inverts them, so all eight orientations come from one walk, and no tree is built.

use std::array;
use std::sync::LazyLock;

use ahash::AHashMap;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::bits::ones;
use crate::geometry::Point;
use crate::stack::with_stack_for;
use crate::store::{Arena, LEAF_LEVEL, Leaf, Level, NodeId};
use crate::symmetry::Transform;
use crate::tree::Tree;

const PRIME: u64 = (1 << 61) - 1;

fn reduced(value: u128) -> u64 {
    ((value as u64 & PRIME) + ((value >> 61) as u64 & PRIME) + (value >> 122) as u64) % PRIME
}

fn product(a: u64, b: u64) -> u64 {
    reduced(u128::from(a) * u128::from(b))
}

fn power(base: u64, exponent: u64) -> u64 {
    (0..61).rev().fold(1, |all, bit| product(product(all, all), if exponent >> bit & 1 == 1 { base } else { 1 }))
}

struct Tables {
    /// u, 1/u, v and 1/v, so that flipping the lowest bit of an index inverts the base.
    bases: [u64; 4],
    /// For each base, its first 16 powers.
    powers: [[u64; Leaf::SIDE]; 4],
    /// For each half of a leaf's row and each byte, the sum of the powers of each base at its bits.
    sums: [[[u64; 4]; 256]; 2],
    /// For each transform, the indices of the bases for x and y.
    axes: [[usize; 2]; 8],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let inverse = |base| power(base, PRIME - 2);
    let [u, v] = [0x1e37_79b9_7f4a_7c15, 0x0f58_476d_1ce4_e5b9];
    let bases = [u, inverse(u), v, inverse(v)];
    let powers = bases.map(|base| array::from_fn(|exponent| (0..exponent).fold(1, |power, _| product(power, base))));
    let sum = |half: usize, byte: usize, powers: [u64; Leaf::SIDE]| {
        reduced(ones(byte as u64).map(|bit| u128::from(powers[8 * half + bit])).sum())
    };
    let sums = array::from_fn(|half| array::from_fn(|byte| powers.map(|powers| sum(half, byte, powers))));
    let base_for = |[x, y]: [i64; 2]| 2 * usize::from(x == 0) + usize::from(x + y < 0);
    let axes = Transform::ALL.map(|transform| [[1, 0], [0, 1]].map(|axis| base_for(transform.apply(axis))));
    Tables { bases, powers, sums, axes }
});

impl Tree {
    /// The fingerprint of the cells after each of [`Transform::ALL`]. Different shapes hardly ever share one, but they
    /// can, so a match is no proof.
    pub fn fingerprints(&self) -> [u64; 8] {
        let Some(bounds) = self.bounds() else { return [0; 8] };
        let tables = &*TABLES;
        let mut walk = Walk::<8>::of(self);
        let sums = with_stack_for(self.level(), || walk.sums(self.node(), self.level()));
        // Each sum is measured again from the side of the bounds at which its exponents start.
        let (first, last) = (&bounds.corner() - &self.corner(), &(&bounds.end() - &Point::new(1, 1)) - &self.corner());
        let shift = |base: usize, ends: [&BigInt; 2]| {
            let bits = (0..self.level()).filter(|&bit| ends[base % 2].bit(bit.into()));
            bits.fold(1, |all, bit| product(all, walk.sides[bit as usize][base ^ 1]))
        };
        array::from_fn(|index| {
            let [u, v] = tables.axes[index];
            product(sums[index], product(shift(u, [&first.x, &last.x]), shift(v, [&first.y, &last.y])))
        })
    }
}

/// One fingerprint for the cells of trees that have none in common, with each cell's place measured from `origin`. Also
/// returns how many nodes it took.
pub fn fingerprint_of_union(trees: &[Tree], origin: &Point) -> (u64, usize) {
    // A base to the power of PRIME - 1 is 1.
    let shift = |base: u64, by: &BigInt| power(base, by.mod_floor(&(PRIME - 1).into()).to_u64().unwrap_or(0));
    trees.iter().fold((0, 0), |(total, nodes), tree| {
        let mut walk = Walk::<1>::of(tree);
        let [sum] = with_stack_for(tree.level(), || walk.sums(tree.node(), tree.level()));
        let corner = &tree.corner() - origin;
        let moved = product(sum, product(shift(TABLES.bases[0], &corner.x), shift(TABLES.bases[2], &corner.y)));
        ((total + moved) % PRIME, nodes + walk.known.len())
    })
}

/// Finds the sums for the first `N` of [`Transform::ALL`].
struct Walk<'a, const N: usize> {
    arena: &'a Arena,
    /// For each level, each base to the power of a node's side.
    sides: Vec<[u64; 4]>,
    known: AHashMap<NodeId, [u64; N]>,
}

impl<'a, const N: usize> Walk<'a, N> {
    fn of(tree: &'a Tree) -> Self {
        let squares = std::iter::successors(Some(TABLES.bases), |powers| Some(powers.map(|it| product(it, it))));
        Self { arena: tree.arena(), sides: squares.take(tree.level() as usize).collect(), known: AHashMap::new() }
    }

    fn sums(&mut self, node: NodeId, level: Level) -> [u64; N] {
        if node.is_empty() {
            return [0; N];
        }
        if level == LEAF_LEVEL {
            return self.sums_of_leaf(node);
        }
        if let Some(&known) = self.known.get(&node) {
            return known;
        }
        let children = self.arena.children(node);
        for child in children {
            self.arena.prefetch(child);
        }
        let [nw, ne, sw, se] = children.map(|child| self.sums(child, level - 1));
        let sums = array::from_fn(|index| {
            let [u, v] = TABLES.axes[index].map(|base| self.sides[level as usize - 1][base]);
            let beside =
                |first: u64, second: u64, base: u64| reduced(u128::from(first) + u128::from(second) * u128::from(base));
            beside(beside(nw[index], ne[index], u), beside(sw[index], se[index], u), v)
        });
        self.known.insert(node, sums);
        sums
    }

    fn sums_of_leaf(&self, node: NodeId) -> [u64; N] {
        let Tables { powers, sums, axes, .. } = &*TABLES;
        let mut totals = [0u64; N];
        for (plane, leaf) in self.arena.plane_leaves(node).into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let leaf = self.arena.leaf(leaf);
            let mut own = [0u128; N];
            for y in (0..Leaf::SIDE).filter(|&y| leaf.row(y) != 0) {
                let [low, high] = leaf.row(y).to_le_bytes().map(usize::from);
                for (own, [u, v]) in own.iter_mut().zip(axes) {
                    *own += u128::from(sums[0][low][*u] + sums[1][high][*u]) * u128::from(powers[*v][y]);
                }
            }
            totals =
                array::from_fn(|index| reduced(u128::from(totals[index]) + (u128::from(reduced(own[index])) << plane)));
        }
        totals
    }
}
