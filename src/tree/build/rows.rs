//! Between trees and runs of live cells in reading order, as row-by-row formats hold them.
//!
//! Both directions work on strips: one row of nodes of one level, with repeats counted. Only one
//! strip or two is held for each level, and a run of a billion cells costs no more than a short one.

use std::mem;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Planes, Square, Tree, Writer, ones};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};

/// Cells of one state, not 0, side by side, measured from some corner.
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

/// Each node repeats from its column up to the next one's. A strip starts and ends empty.
#[derive(Default)]
struct Strip(Vec<(u64, NodeId)>);

impl Strip {
    /// Puts `node` at `column` and everywhere east of it.
    fn continue_with(&mut self, column: u64, node: NodeId) {
        if self.0.last().is_some_and(|&(last, _)| last == column) {
            self.0.pop();
        }
        if self.0.last().map_or(NodeId::EMPTY, |&(_, last)| last) != node {
            self.0.push((column, node));
        }
    }

    /// The columns of each repeated node that is not empty.
    fn spans(&self) -> impl Iterator<Item = (std::ops::Range<u64>, NodeId)> {
        self.0.windows(2).map(|pair| (pair[0].0..pair[1].0, pair[0].1)).filter(|(_, node)| !node.is_empty())
    }

    /// A function from columns, asked for in order, to nodes.
    fn reader(&self) -> impl FnMut(u64) -> NodeId {
        let (mut changes, mut node) = (self.0.iter().peekable(), NodeId::EMPTY);
        move |column| {
            while let Some(change) = changes.next_if(|change| change.0 <= column) {
                node = change.1;
            }
            node
        }
    }

    /// The strip of the level above, from its northern and southern halves.
    fn join(writer: &mut Writer, halves: &[Self; 2]) -> Result<Self> {
        let changes = halves.iter().flat_map(|half| &half.0);
        let mut columns: Vec<u64> = changes.flat_map(|&(column, _)| [column / 2, column.div_ceil(2)]).collect();
        columns.sort();
        columns.dedup();
        let (mut north, mut south, mut joined) = (halves[0].reader(), halves[1].reader(), Self::default());
        for column in columns {
            let (west, east) = (2 * column, 2 * column + 1);
            joined.continue_with(column, writer.branch([north(west), north(east), south(west), south(east)])?);
        }
        Ok(joined)
    }

    /// The northern (0) or southern (1) half, as a strip of the level below.
    fn half(&self, arena: &Arena, half: usize) -> Self {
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

/// Builds a tree from runs that come in reading order and do not overlap.
pub struct RowBuilder {
    /// The corner in two parts, so that the leaves are cut in their final alignment: a small part that
    /// is added to every run, and a multiple of a large power of two that moves the finished tree.
    near: [u64; 2],
    far: Point,
    /// Which 16 rows are being read, and for each plane, where each of them changes.
    band: u64,
    edges: Vec<[Vec<u64>; Leaf::SIDE]>,
    /// For each level from the leaves up, the halves so far of a strip of the next, and its row.
    waiting: Vec<(u64, [Strip; 2])>,
}

impl RowBuilder {
    const ROOT_LEVEL: Level = 63;

    pub fn new(corner: &Point) -> Self {
        let from_origin = corner - &Point::new(0, 1);
        let near =
            [from_origin.x, from_origin.y].map(|along| (along & BigInt::from(Run::REACH - 1)).to_u64().unwrap_or(0));
        let waiting = (LEAF_LEVEL..=Self::ROOT_LEVEL).map(|_| Default::default()).collect();
        Self { near, far: corner - &Point::new(near[0], near[1]), band: 0, edges: Vec::new(), waiting }
    }

    pub fn add(&mut self, writer: &mut Writer, run: Run) -> Result<()> {
        let (x, y) = (run.x + self.near[0], run.y + self.near[1]);
        if y >> LEAF_LEVEL != self.band {
            self.finish_band(writer)?;
            self.band = y >> LEAF_LEVEL;
        }
        if self.edges.len() < Planes::needed_for(run.state) {
            self.edges.resize_with(Planes::needed_for(run.state), Default::default);
        }
        for plane in ones(run.state.into()) {
            let edges = &mut self.edges[plane][y as usize % Leaf::SIDE];
            if edges.pop_if(|edge| *edge == x).is_none() {
                edges.push(x);
            }
            edges.push(x + run.length);
            // Only a row of absurd width gets here before its leaves fill the store.
            if edges.len() as u64 > (writer.store.limit_bytes() / 256).max(1 << 16) {
                return Err(writer.store.out_of_memory());
            }
        }
        Ok(())
    }

    fn finish_band(&mut self, writer: &mut Writer) -> Result<()> {
        let mut unread: Vec<&[u64]> = self.edges.iter().flatten().map(Vec::as_slice).collect();
        let (mut strip, mut rows, mut running) = (Strip::default(), vec![0; unread.len()], vec![0; unread.len()]);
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
        self.offer(writer, 0, self.band, strip)
    }

    fn offer(&mut self, writer: &mut Writer, height: usize, row: u64, strip: Strip) -> Result<()> {
        if strip.0.is_empty() {
            return Ok(());
        }
        if self.waiting[height].0 != row / 2 {
            self.pass_up(writer, height)?;
            self.waiting[height].0 = row / 2;
        }
        self.waiting[height].1[(row % 2) as usize] = strip;
        Ok(())
    }

    fn pass_up(&mut self, writer: &mut Writer, height: usize) -> Result<()> {
        let (row, halves) = mem::take(&mut self.waiting[height]);
        let joined = Strip::join(writer, &halves)?;
        self.offer(writer, height + 1, row, joined)
    }

    pub fn finish(mut self, writer: &mut Writer) -> Result<Square> {
        self.finish_band(writer)?;
        let top = self.waiting.len() - 1;
        for height in 0..top {
            self.pass_up(writer, height)?;
        }
        let root = self.waiting[top].1[0].reader()(0);
        writer.place(root, Self::ROOT_LEVEL, &self.far)
    }
}

impl Tree {
    /// Visits the runs in reading order, measured from the corner of `frame`, which holds them all.
    /// A long run may come in several pieces.
    pub fn for_each_run(&self, frame: &Bounds, visit: impl FnMut(Run) -> Result<()>) -> Result<()> {
        let side_log2 = frame.width.bits().max(frame.height.bits()) as Level;
        if side_log2 >= Run::REACH.ilog2() {
            return Err(Error::too_large_for("a format of rows"));
        }
        let Some(bounds) = self.bounds() else { return Ok(()) };
        // Four nodes of this level cover the live cells.
        let level = side_log2.clamp(LEAF_LEVEL, self.square().level - 1);
        let quad = self.quad_at(&bounds.corner(), level);
        let offset = &Square::align(&bounds.corner(), level) - &frame.corner();
        let offset = [offset.x, offset.y].map(|along| along.to_i64().unwrap_or(0));
        let mut walk = RowWalk { arena: self.arena(), offset, visit };
        for (row, pair) in (0..).zip(quad.chunks(2)) {
            walk.strip(&Strip(vec![(0, pair[0]), (1, pair[1]), (2, NodeId::EMPTY)]), level, row)?;
        }
        Ok(())
    }
}

struct RowWalk<'a, F> {
    arena: &'a Arena,
    offset: [i64; 2],
    visit: F,
}

impl<F: FnMut(Run) -> Result<()>> RowWalk<'_, F> {
    fn strip(&mut self, strip: &Strip, level: Level, row: u64) -> Result<()> {
        if strip.0.is_empty() {
            return Ok(());
        }
        if level > LEAF_LEVEL {
            return (0..2)
                .try_for_each(|half| self.strip(&strip.half(self.arena, half), level - 1, 2 * row + half as u64));
        }
        for line in 0..Leaf::SIDE {
            let y = (row << LEAF_LEVEL) + line as u64;
            for (mut columns, leaf) in strip.spans() {
                if self.arena.is_stack(leaf) {
                    self.states_in(&self.arena.planes(leaf), columns, line, y)?;
                    continue;
                }
                match self.arena.leaf(leaf).row(line) {
                    0 => {}
                    u16::MAX => {
                        self.run(columns.start << LEAF_LEVEL, y, (columns.end - columns.start) << LEAF_LEVEL, 1)?
                    }
                    bits => columns.try_for_each(|column| self.runs_in(bits.into(), column << LEAF_LEVEL, y))?,
                }
            }
        }
        Ok(())
    }

    fn runs_in(&mut self, mut bits: u32, x: u64, y: u64) -> Result<()> {
        while bits != 0 {
            let start = bits.trailing_zeros();
            let length = (bits >> start).trailing_ones();
            self.run(x + u64::from(start), y, length.into(), 1)?;
            bits &= u32::MAX << (start + length);
        }
        Ok(())
    }

    fn states_in(&mut self, planes: &Planes, mut columns: std::ops::Range<u64>, line: usize, y: u64) -> Result<()> {
        let cells = planes.occupied().row(line).into();
        if cells == 0 {
            return Ok(());
        }
        columns.try_for_each(|column| {
            ones(cells).try_for_each(|x| self.run((column << LEAF_LEVEL) + x as u64, y, 1, planes.state(x, line)))
        })
    }

    fn run(&mut self, x: u64, y: u64, length: u64, state: u8) -> Result<()> {
        (self.visit)(Run {
            x: x.wrapping_add_signed(self.offset[0]),
            y: y.wrapping_add_signed(self.offset[1]),
            length,
            state,
        })
    }
}
