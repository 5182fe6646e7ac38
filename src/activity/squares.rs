//! Closing in on the cells of some kind, a level at a time, with small numbers however large the pattern is.

use ahash::AHashMap;

use super::block::{BLOCK_LEVEL, Rows};
use super::overlaid::Overlaid;
use crate::geometry::{Bounds, Point};
use crate::store::{Level, NodeId};

/// The cells that are sought.
pub struct Sought<'a, const N: usize> {
    pub trees: &'a Overlaid<N>,
    /// How much there is of them in a node, or 0 for none.
    pub weight: &'a dyn Fn([NodeId; N], Level) -> f32,
    /// Which they are in a block.
    pub cells: &'a dyn Fn([NodeId; N]) -> Rows,
}

#[derive(Clone, Copy)]
struct Square<const N: usize> {
    at: [i64; 2],
    nodes: [NodeId; N],
    weight: f32,
}

/// Some nodes of one level that hold sought cells. There is at least one.
#[derive(Clone)]
pub struct Squares<'a, const N: usize> {
    sought: &'a Sought<'a, N>,
    /// The cell at which the square (0, 0) starts. No square lies left of that or above it.
    corner: Point,
    level: Level,
    list: Vec<Square<N>>,
}

impl<'a, const N: usize> Squares<'a, N> {
    /// All the sought cells, if there are any.
    pub fn all(sought: &'a Sought<'a, N>) -> Option<Self> {
        let (nodes, level) = (sought.trees.roots(), sought.trees.level());
        let root = Square { at: [0; 2], nodes, weight: (sought.weight)(nodes, level) };
        (root.weight > 0.0).then(|| Self { sought, corner: sought.trees.0[0].corner(), level, list: vec![root] })
    }

    /// These other squares of the same level, which are placed as the present ones are.
    fn with(&self, mut list: Vec<Square<N>>) -> Self {
        let [left, top] = [0, 1].map(|axis| list.iter().map(|square| square.at[axis]).min().unwrap_or(0));
        list.iter_mut().for_each(|square| square.at = [square.at[0] - left, square.at[1] - top]);
        Self { corner: &self.corner + &(&Point::new(left, top) << self.level), list, ..*self }
    }

    /// The squares of the level below, unless these are blocks or no quarter holds enough to count.
    fn finer(&self) -> Option<Self> {
        let level = Some(self.level - 1).filter(|&level| level >= BLOCK_LEVEL)?;
        let quarters = self.list.iter().flat_map(|&Square { at: [x, y], nodes, .. }| {
            (0..).zip(self.sought.trees.quarters(nodes)).map(move |(quarter, nodes)| Square {
                at: [2 * x + quarter % 2, 2 * y + quarter / 2],
                nodes,
                weight: (self.sought.weight)(nodes, level),
            })
        });
        let list = Vec::from_iter(quarters.filter(|square| square.weight > 0.0));
        let below = Self { sought: self.sought, corner: self.corner.clone(), level, list: Vec::new() };
        (!list.is_empty()).then(|| below.with(list))
    }

    /// The number of squares along the longer side.
    pub fn span(&self) -> i64 {
        self.list.iter().flat_map(|square| square.at).max().unwrap_or(0) + 1
    }

    /// The base-2 logarithm of the longer side, in cells.
    pub fn size_log2(&self) -> f64 {
        (self.span() as f64).log2() + f64::from(self.level)
    }

    /// The same cells, in squares so small that this many lie along the longer side, or else in blocks.
    pub fn refined(mut self, span: i64) -> Self {
        while self.span() < span
            && let Some(finer) = self.finer()
        {
            self = finer;
        }
        self
    }

    /// The same cells, in squares that are this many levels lower, or else in blocks.
    pub fn finer_by(self, levels: u32) -> Self {
        (0..levels).fold(self, |squares, _| squares.finer().unwrap_or(squares))
    }

    fn weight(&self) -> f64 {
        self.list.iter().map(|square| f64::from(square.weight)).sum()
    }

    /// Splits the squares where none are within `reach` of each other. The heaviest group comes first.
    pub fn groups(&self, reach: i64) -> Vec<Self> {
        let mut left = AHashMap::from_iter(self.list.iter().map(|square| (square.at, *square)));
        let mut groups = Vec::new();
        for seed in &self.list {
            let mut group = Vec::from_iter(left.remove(&seed.at));
            let mut next = 0;
            while let Some(&Square { at: [x, y], .. }) = group.get(next) {
                let around = (y - reach..=y + reach).flat_map(|y| (x - reach..=x + reach).map(move |x| [x, y]));
                group.extend(around.filter_map(|at| left.remove(&at)));
                next += 1;
            }
            groups.extend((!group.is_empty()).then(|| self.with(group)));
        }
        groups.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        groups
    }

    /// The heaviest square and its neighbours.
    pub fn around_heaviest(&self) -> Self {
        let [x, y] = self.list.iter().max_by(|a, b| a.weight.total_cmp(&b.weight)).map_or([0; 2], |it| it.at);
        let is_near = |square: &Square<N>| (square.at[0] - x).abs() <= 1 && (square.at[1] - y).abs() <= 1;
        self.with(self.list.iter().copied().filter(is_near).collect())
    }

    /// The squares that are furthest in this direction, or a square less far.
    pub fn outermost(&self, [dx, dy]: [i32; 2]) -> Self {
        let reach = |square: &Square<N>| square.at[0] * i64::from(dx) + square.at[1] * i64::from(dy);
        let mut list = self.list.clone();
        list.sort_by_key(|square| -reach(square));
        let furthest = reach(&list[0]);
        list.retain(|square| furthest - reach(square) <= i64::from(dx.abs() + dy.abs()));
        self.with(list)
    }

    /// A cell that is about as far in this direction as any.
    pub fn tip(&self, direction: [i32; 2]) -> Point {
        const FOLLOWED: usize = 32;
        let mut squares = self.outermost(direction);
        while let Some(finer) = squares.finer() {
            squares = finer.outermost(direction);
            let [x, y] = squares.list[0].at;
            squares.list.retain(|it| (it.at[0] - x).abs().max((it.at[1] - y).abs()) < 1 << 32);
            squares.list.truncate(FOLLOWED);
        }
        squares.bounds_of(&squares.list[0]).centre()
    }

    /// The rectangle that holds the sought cells. It is exact if the squares are blocks.
    pub fn bounds(&self) -> Bounds {
        let last = [0, 1].map(|axis| self.list.iter().map(|square| square.at[axis]).max());
        let is_at_an_edge = |it: &&Square<N>| (0..2).any(|axis| it.at[axis] == 0 || Some(it.at[axis]) == last[axis]);
        let edges = self.list.iter().filter(is_at_an_edge).map(|square| self.bounds_of(square));
        edges.reduce(|a, b| a.union(&b)).unwrap_or_else(Bounds::of_origin)
    }

    fn bounds_of(&self, square: &Square<N>) -> Bounds {
        let corner = &self.corner + &(&Point::new(square.at[0], square.at[1]) << self.level);
        let rows = if self.level == BLOCK_LEVEL { (self.sought.cells)(square.nodes) } else { Rows::default() };
        let columns = rows.iter().fold(0, |all, row| all | row);
        let [first, last] = match (rows.iter().position(|&row| row != 0), rows.iter().rposition(|&row| row != 0)) {
            (Some(top), Some(bottom)) => {
                [Point::new(columns.trailing_zeros(), top), Point::new(columns.ilog2(), bottom)]
            }
            _ => [Point::default(), &(&Point::new(1, 1) << self.level) - &Point::new(1, 1)],
        };
        Bounds::spanning(&(&corner + &first), &(&corner + &last))
    }
}
