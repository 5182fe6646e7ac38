//! Finding a vast field of one sparse square, such as the dark cells around a metafied pattern, and what stands out from it.

use num_bigint::BigUint;

use crate::geometry::{Bounds, Point};
use crate::store::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Root};
use crate::tree::Tree;
use crate::tree::query::Cells;

/// A denser pattern, such as a spacefiller's stripes, is a subject and not a field.
const DENSEST: f32 = 1.0 / 64.0;
/// A square makes a field if 2 to this power of its copies lie side by side, each way.
const REPEATS_LOG2: Level = 6;

/// A node with its level. As a field, it is the smallest square that repeats.
#[derive(Clone, Copy)]
pub struct Square {
    pub node: NodeId,
    pub level: Level,
}

impl Square {
    /// A field that fills a good part of this square.
    fn field_within(self, arena: &Arena) -> Option<Self> {
        // The search is short, since it is made for every picture.
        let (mut nodes, mut forks_left) = (vec![self.node], 8);
        for level in (LEAF_LEVEL + REPEATS_LOG2..self.level).rev() {
            nodes = nodes.iter().flat_map(|&node| arena.children(node)).filter(|node| !node.is_empty()).collect();
            nodes.sort_unstable();
            nodes.dedup();
            let mut squares = nodes.iter().map(|&node| Self { node, level }.smallest(arena));
            if let Some(square) = squares.find(|square| square.level + REPEATS_LOG2 <= level) {
                return (arena.density(square.node, square.level) < DENSEST).then_some(square);
            }
            forks_left -= u8::from(nodes.len() > 1);
            if forks_left == 0 || nodes.len() > 256 {
                break;
            }
        }
        None
    }

    fn smallest(mut self, arena: &Arena) -> Self {
        while self.level > LEAF_LEVEL
            && let [first, others @ ..] = arena.children(self.node)
            && others == [first; 3]
        {
            self = Self { node: first, level: self.level - 1 };
        }
        self
    }
}

impl Tree {
    /// The square of the field that fills much of the tree, then that of any field within that square, and so on.
    pub fn fields(&self) -> impl Iterator<Item = Square> {
        let inner = |outer: &Square| outer.field_within(self.arena());
        std::iter::successors(inner(&Square { node: self.node(), level: self.level() }), inner)
    }

    /// The part of a field's middle that differs from the rest, with some room around it.
    pub fn foreground(&self) -> Option<Bounds> {
        let (square, bounds) = (self.fields().next()?, self.bounds()?);
        // The field is at least 16 squares wide. The nine in the middle are compared with those to their left.
        let level =
            (bounds.width.bits().min(bounds.height.bits()) as Level).checked_sub(5).filter(|&it| it >= square.level)?;
        let side = BigUint::from(1u8) << level;
        let middle = Bounds::new(0, 0, side.clone(), side.clone());
        let middle = middle.moved_to(&Root::align(&bounds.centre(), level)).grown(side);
        let grounds = self.quad_at(&(&middle.corner() - &Point::new(middle.width.clone(), 0)), level);
        let is_field = |node| Square { node, level }.smallest(self.arena()).node == square.node;
        if !grounds.into_iter().all(is_field) {
            return None;
        }
        let corners = (0..9).map(|at| &middle.corner() + &(&Point::new(at % 3, at / 3) << level));
        let unlike = corners
            .filter_map(|corner| {
                Unlike(self.quad_at(&corner, level)[0], grounds[0]).bounds(self.arena(), level, &corner)
            })
            .reduce(|a, b| a.union(&b));
        Some(unlike.map_or(middle, |area| area.grown(area.width.clone().max(area.height.clone()) / 3u8)))
    }
}

/// The live cells of two nodes, in the leaves where they differ.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Unlike(NodeId, NodeId);

impl Cells for Unlike {
    fn is_blank(self) -> bool {
        self.0 == self.1
    }

    fn quarter(self, arena: &Arena, quarter: usize) -> Self {
        Self(self.0.quarter(arena, quarter), self.1.quarter(arena, quarter))
    }

    fn of_leaf(self, arena: &Arena) -> Leaf {
        arena.occupied(self.0).zip(arena.occupied(self.1), |a, b| a | b)
    }
}
