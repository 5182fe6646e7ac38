//! Building a tree row by row, one [strip](crate::tree::strip) at a time.

use std::{array, mem};

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::bits::ones;
use crate::error::Result;
use crate::geometry::Point;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Root, Writer};
use crate::tree::Blend;
use crate::tree::strip::{Run, Strip};

/// Builds a tree from runs that come in reading order and do not overlap.
pub struct RowBuilder {
    /// The corner is split in two, so that the leaves are cut in their final alignment. `near` is a small part that is
    /// added to every run, and `far` is a multiple of a large power of two that moves the finished tree.
    near: [u64; 2],
    far: Point,
    /// The row of leaves that is being read, which is 16 rows of cells.
    leaf_row: u64,
    /// For each plane and each of those 16 rows, the columns at which runs start and end.
    edges: Vec<[Vec<u64>; Leaf::SIDE]>,
    /// For each level from the leaves up, the strips that wait to be joined into one strip of the level above: the row
    /// of that strip, and its northern and southern halves so far.
    waiting: Vec<(u64, [Strip; 2])>,
}

impl RowBuilder {
    const ROOT_LEVEL: Level = 63;

    pub fn new(corner: &Point) -> Self {
        let from_origin = corner - &Root::origin();
        let near =
            [from_origin.x, from_origin.y].map(|along| (along & BigInt::from(Run::REACH - 1)).to_u64().unwrap_or(0));
        Self { near, far: corner - &Point::new(near[0], near[1]), leaf_row: 0, edges: Vec::new(), waiting: Vec::new() }
    }

    pub fn add(&mut self, writer: &mut Writer, run: Run) -> Result<()> {
        self.add_edges(writer, run.y, &[run.x, run.x + run.length], run.state)
    }

    /// Adds runs of one state in row `y`. `columns` are where they start and end, in turn.
    #[inline]
    pub fn add_edges(&mut self, writer: &mut Writer, y: u64, columns: &[u64], state: u8) -> Result<()> {
        let (left, y) = (self.near[0], y + self.near[1]);
        if y >> LEAF_LEVEL != self.leaf_row {
            self.finish_leaf_row(writer)?;
            self.leaf_row = y >> LEAF_LEVEL;
        }
        if self.edges.len() < Planes::needed_for(state) {
            self.edges.resize_with(Planes::needed_for(state), || array::from_fn(|_| Vec::with_capacity(Leaf::SIDE)));
        }
        for plane in ones(state.into()) {
            let edges = &mut self.edges[plane][y as usize % Leaf::SIDE];
            let continues_a_run = edges.pop_if(|edge| *edge == left + columns[0]).is_some();
            edges.extend(columns[continues_a_run.into()..].iter().map(|x| left + x));
            // These lists are outside the store, so an extremely wide row must be stopped here.
            if edges.len() as u64 > (writer.store.budget().limit_bytes() / 256).max(1 << 16) {
                return Err(writer.store.budget().out_of_memory());
            }
        }
        Ok(())
    }

    fn finish_leaf_row(&mut self, writer: &mut Writer) -> Result<()> {
        if self.edges.is_empty() {
            return Ok(());
        }
        let mut unread: Vec<&[u64]> = self.edges.as_flattened().iter().map(Vec::as_slice).collect();
        let mut strip = Strip::default();
        // The rows of the present leaf, and those of the leaves after it, up to the next edge.
        let (mut rows, mut running) = (vec![0; unread.len()], vec![0; unread.len()]);
        while let Some(column) = unread.iter().filter_map(|edges| edges.first()).min().map(|x| x >> LEAF_LEVEL) {
            rows.copy_from_slice(&running);
            for ((edges, row), running) in unread.iter_mut().zip(&mut rows).zip(&mut running) {
                while let Some((x, rest)) = edges.split_first().filter(|(x, _)| *x >> LEAF_LEVEL == column) {
                    *row ^= u16::MAX << (x % Leaf::SIDE as u64);
                    (*running, *edges) = (!*running, rest);
                }
            }
            for (column, rows) in [(column, &rows), (column + 1, &running)] {
                let planes =
                    Planes::from_fn(self.edges.len(), |plane| Leaf::from_rows(|y| rows[plane * Leaf::SIDE + y]));
                strip.continue_with(column, writer.planes(&planes)?);
            }
        }
        self.edges.iter_mut().flatten().for_each(Vec::clear);
        self.add_strip(writer, 0, self.leaf_row, strip)
    }

    fn add_strip(&mut self, writer: &mut Writer, height: usize, row: u64, strip: Strip) -> Result<()> {
        if strip.0.is_empty() {
            return Ok(());
        }
        if self.waiting.len() <= height {
            self.waiting.resize_with(height + 1, Default::default);
        }
        if self.waiting[height].0 != row / 2 {
            self.join_waiting(writer, height)?;
            self.waiting[height].0 = row / 2;
        }
        self.waiting[height].1[(row % 2) as usize] = strip;
        Ok(())
    }

    fn join_waiting(&mut self, writer: &mut Writer, height: usize) -> Result<()> {
        let (row, halves) = mem::take(&mut self.waiting[height]);
        let joined = Strip::join(writer, &halves)?;
        self.add_strip(writer, height + 1, row, joined)
    }

    /// Each node that waits at `height` or above, with its level, column and row, unless there are more than four.
    fn few_waiting_nodes(&self, height: usize) -> Option<Vec<(NodeId, Level, [u64; 2])>> {
        let mut nodes = Vec::new();
        for (level, (row, halves)) in (LEAF_LEVEL..).zip(&self.waiting).skip(height) {
            for (y, strip) in (2 * row..).zip(halves) {
                for (columns, node) in strip.spans() {
                    nodes.extend(columns.take(5).map(|x| (node, level, [x, y])));
                    if nodes.len() > 4 {
                        return None;
                    }
                }
            }
        }
        Some(nodes)
    }

    pub fn finish(mut self, writer: &mut Writer) -> Result<Root> {
        self.finish_leaf_row(writer)?;
        let top = (Self::ROOT_LEVEL - LEAF_LEVEL) as usize;
        for height in 0..top {
            // Most patterns are a few nodes long before the top. Joining those level by level would only be undone.
            if let Some(nodes) = self.few_waiting_nodes(height) {
                return nodes.into_iter().try_fold(Root::EMPTY, |root, (node, level, [x, y])| {
                    let placed = writer.place(node, level, &(&self.far + &(&Point::new(x, y) << level)))?;
                    writer.blend(root, placed, Blend::Or)
                });
            }
            self.join_waiting(writer, height)?;
        }
        let root = self.waiting[top].1[0].reader()(0);
        writer.place(root, Self::ROOT_LEVEL, &self.far)
    }
}
