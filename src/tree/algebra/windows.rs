//! Finding a small pattern in a large one, and putting copies of it there.
//!
//! Both work through the small pattern 16×16 cells at a time. A leaf of the answer for one such piece depends only
//! on a square of four leaves, so it is worked out once for each distinct square, as in a translation.

use std::array;

use ahash::AHashMap;

use super::Blend;
use super::translate::quads_within;
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::progress::Progress;
use crate::stack::with_stack_for;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Quad, Root, Writer};
use crate::tree::{Cell, Tree};

type Rows = [u32; Leaf::SIDE];

/// One plane of a square of four leaves.
struct Square([u32; 2 * Leaf::SIDE]);

impl Square {
    fn new(leaves: [Leaf; 4]) -> Self {
        let row = |y: usize, east: usize| u32::from(leaves[y / Leaf::SIDE * 2 + east].row(y % Leaf::SIDE));
        Self(array::from_fn(|y| row(y, 0) | row(y, 1) << Leaf::SIDE))
    }

    /// For each cell of the first leaf, the cell that lies at this offset from it.
    fn seen_from(&self, [x, y]: [i64; 2]) -> Rows {
        let rows = &self.0[y as usize..][..Leaf::SIDE];
        array::from_fn(|row| rows[row] >> x & 0xffff)
    }
}

fn leaf_of(rows: Rows) -> Leaf {
    Leaf::from_rows(|y| rows[y] as u16)
}

/// The places in the first of four leaves from which every cell of `live` is seen in its state, and every cell of
/// `dead` is seen empty.
fn matches_in(four: &[Planes; 4], live: &[Cell], dead: &[Cell]) -> Planes {
    let mut found: Rows = [0xffff; Leaf::SIDE];
    let mut require = |square: &Square, cell: &Cell, is_set: bool| {
        let seen = square.seen_from(cell.place);
        let flip = if is_set { 0 } else { u32::MAX };
        found = array::from_fn(|row| found[row] & (seen[row] ^ flip));
        found != [0; Leaf::SIDE]
    };
    let needed = live.iter().map(|cell| Planes::needed_for(cell.state));
    let has_live = (0..four.iter().map(|planes| planes.count).chain(needed).fold(0, usize::max)).all(|plane| {
        let square = Square::new(four.each_ref().map(|planes| planes.leaves[plane]));
        live.iter().all(|cell| require(&square, cell, cell.state >> plane & 1 == 1))
    });
    let is_found = has_live && {
        let occupied = Square::new(four.each_ref().map(Planes::occupied));
        dead.iter().all(|cell| require(&occupied, cell, false))
    };
    Planes::from_fn(is_found.into(), |_| leaf_of(found))
}

/// For each place in the first of four leaves, lays `cells` out from that place. The place gets the state of the last
/// one that lands on a live cell.
fn hits_in(four: &[Planes; 4], cells: &[Cell]) -> Planes {
    let occupied = Square::new(four.each_ref().map(Planes::occupied));
    Planes::from_fn(Planes::needed_for(cells.iter().fold(0, |all, cell| all | cell.state)), |plane| {
        leaf_of(cells.iter().fold([0; Leaf::SIDE], |rows, cell| {
            let seen = occupied.seen_from(cell.place);
            let is_set = cell.state >> plane & 1 == 1;
            array::from_fn(|row| if is_set { rows[row] | seen[row] } else { rows[row] & !seen[row] })
        }))
    })
}

struct Windows<F> {
    of_leaves: F,
    known: AHashMap<Quad, NodeId>,
}

impl<F: Fn(&[Planes; 4]) -> Planes> Windows<F> {
    /// The image of the first of four nodes.
    fn image(&mut self, writer: &mut Writer, quad: Quad, level: Level) -> Result<NodeId> {
        if quad == [NodeId::EMPTY; 4] {
            return Ok(NodeId::EMPTY);
        }
        if level == LEAF_LEVEL {
            return writer.planes(&(self.of_leaves)(&quad.map(|leaf| writer.arena.planes(leaf))));
        }
        if let Some(&known) = self.known.get(&quad) {
            return Ok(known);
        }
        let mut children = [NodeId::EMPTY; 4];
        for (child, below) in children.iter_mut().zip(quads_within(writer.arena, quad, [0, 0])) {
            *child = self.image(writer, below, level - 1)?;
        }
        let node = writer.branch(children)?;
        writer.remember(&mut self.known, quad, node)?;
        Ok(node)
    }
}

impl Tree {
    /// Replaces each leaf by a function of it and its neighbours to the east and south, and moves the result.
    /// Four empty leaves must give an empty one.
    fn windows(&self, of_leaves: impl Fn(&[Planes; 4]) -> Planes, by: &Point, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, root| {
            let Root { node, level } = writer.expand(root, root.level + 1)?;
            let empty = NodeId::EMPTY;
            let mut windows = Windows { of_leaves, known: AHashMap::new() };
            let node = with_stack_for(level, || windows.image(writer, [node, empty, empty, empty], level))?;
            writer.translate(Root { node, level }, by)
        })
    }

    /// Cuts the tree into pieces of 16×16 cells, on a grid that starts at `corner`. Each piece comes with its own
    /// corner, from which its cells are measured.
    fn pieces(&self, corner: &Point, progress: &Progress) -> Result<impl Iterator<Item = (Point, Vec<Cell>)> + use<>> {
        let by = &Root::origin() - corner;
        let leaves = self.translated(&by, progress)?.leaves();
        Ok(leaves.map(move |(corner, planes)| (&corner - &by, Cell::all_in(planes).collect())))
    }

    /// Finds a pattern. The answer has a cell at each offset by which `live` and `dead` can be moved so that every cell
    /// of `live` lands on a cell of the same state, and every cell of `dead` on an empty one.
    pub fn matches(&self, live: &Self, dead: &Self, progress: &Progress) -> Result<Self> {
        let frame = live.bounds().ok_or_else(|| Error::argument(message!("nothing-to-find")))?;
        let dead = dead.blend(live, Blend::Minus, progress)?;
        let corner = match dead.bounds() {
            Some(bounds) => frame.union(&bounds).corner(),
            None => frame.corner(),
        };
        let mut dead: AHashMap<Point, Vec<Cell>> = dead.pieces(&corner, progress)?.collect();
        let mut found: Option<Self> = None;
        for (corner, live) in live.pieces(&corner, progress)? {
            let dead = dead.remove(&corner).unwrap_or_default();
            let more = self.windows(|four| matches_in(four, &live, &dead), &(&Point::default() - &corner), progress)?;
            let both = found.map_or(Ok(more.clone()), |found| found.blend(&more, Blend::And, progress))?;
            if both.is_empty() {
                return Ok(both);
            }
            found = Some(both);
        }
        let mut found = found.unwrap_or_else(|| Self::empty(self.store()));
        for (corner, dead) in dead {
            if !found.is_empty() {
                let spoilt = self.windows(|four| hits_in(four, &dead), &(&Point::default() - &corner), progress)?;
                found = found.blend(&spoilt, Blend::Minus, progress)?;
            }
        }
        Ok(found)
    }

    /// A copy of `stamp` for each live cell, moved by that cell's coordinates.
    pub fn convolved(&self, stamp: &Self, progress: &Progress) -> Result<Self> {
        const LAST: i64 = Leaf::SIDE as i64 - 1;
        let mut copies = Self::empty(self.store());
        let frame = match stamp.bounds() {
            Some(frame) if !self.is_empty() => frame,
            _ => return Ok(copies),
        };
        for (corner, mut cells) in stamp.pieces(&frame.corner(), progress)? {
            // A window looks east and south, so it must see the stamp from its far corner.
            cells.iter_mut().for_each(|cell| cell.place = cell.place.map(|along| LAST - along));
            let more = self.windows(|four| hits_in(four, &cells), &(&corner + &Point::new(LAST, LAST)), progress)?;
            copies = copies.blend(&more, Blend::Or, progress)?;
        }
        Ok(copies)
    }
}
