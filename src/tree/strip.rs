//! Between trees and runs of live cells in reading order, as row-by-row formats hold them.
//!
//! Both directions work on *strips*. A strip is one row of nodes of one level, with repeats counted. Only one or two
//! strips are held for each level, and a run of a billion cells costs no more than a short one.

use crate::error::Result;
use crate::store::{Arena, NodeId, Writer};

/// Cells side by side that have the same state, which is not 0. Their place is measured from some corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub x: u64,
    pub y: u64,
    pub length: u64,
    pub state: u8,
}

impl Run {
    /// Runs end within this distance of their corner.
    pub const REACH: u64 = 1 << 61;
}

/// A list of columns and nodes. Each node repeats from its column up to the next node's column. A strip starts and ends
/// empty.
#[derive(Default)]
pub(super) struct Strip(pub Vec<(u64, NodeId)>);

impl Strip {
    /// Puts `node` at `column` and everywhere east of it.
    pub fn continue_with(&mut self, column: u64, node: NodeId) {
        if self.0.last().is_some_and(|&(last, _)| last == column) {
            self.0.pop();
        }
        if self.0.last().map_or(NodeId::EMPTY, |&(_, last)| last) != node {
            self.0.push((column, node));
        }
    }

    /// The columns of each repeated node that is not empty.
    pub fn spans(&self) -> impl Iterator<Item = (std::ops::Range<u64>, NodeId)> {
        self.0.windows(2).map(|pair| (pair[0].0..pair[1].0, pair[0].1)).filter(|(_, node)| !node.is_empty())
    }

    /// A function that gives the node in a column. It must be asked for columns in increasing order.
    pub fn reader(&self) -> impl FnMut(u64) -> NodeId {
        let (mut changes, mut node) = (self.0.iter().peekable(), NodeId::EMPTY);
        move |column| {
            while let Some(change) = changes.next_if(|change| change.0 <= column) {
                node = change.1;
            }
            node
        }
    }

    /// The strip of the level above, from its northern and southern halves.
    pub fn join(writer: &mut Writer, halves: &[Self; 2]) -> Result<Self> {
        let changes = halves.iter().flat_map(|half| &half.0);
        let mut columns: Vec<u64> = changes.flat_map(|&(column, _)| [column / 2, column.div_ceil(2)]).collect();
        columns.sort();
        columns.dedup();
        let (mut north, mut south) = (halves[0].reader(), halves[1].reader());
        let mut joined = Self::default();
        for column in columns {
            let (west, east) = (2 * column, 2 * column + 1);
            joined.continue_with(column, writer.branch([north(west), north(east), south(west), south(east)])?);
        }
        Ok(joined)
    }

    /// The northern (0) or southern (1) half, as a strip of the level below.
    pub fn half(&self, arena: &Arena, half: usize) -> Self {
        let mut strip = Self::default();
        for (columns, node) in self.spans() {
            let children = arena.children(node);
            let (west, east) = (children[2 * half], children[2 * half + 1]);
            if west == east {
                strip.continue_with(2 * columns.start, west);
            } else {
                for column in columns.clone() {
                    strip.continue_with(2 * column, west);
                    strip.continue_with(2 * column + 1, east);
                }
            }
            strip.continue_with(2 * columns.end, NodeId::EMPTY);
        }
        strip
    }
}
