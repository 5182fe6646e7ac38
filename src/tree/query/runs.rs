//! Reading a tree row by row, one [strip](crate::tree::strip) at a time.

use num_traits::ToPrimitive;

use crate::bits::ones;
use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::store::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Planes, Root};
use crate::tree::Tree;
use crate::tree::strip::{Run, Strip};

impl Tree {
    /// Visits the runs in reading order, measured from the corner of `frame`, which holds them all.
    /// A long run may come in several pieces.
    pub fn for_each_run(&self, frame: &Bounds, visit: impl FnMut(Run) -> Result<()>) -> Result<()> {
        let side_log2 = frame.width.bits().max(frame.height.bits()) as Level;
        if side_log2 >= Run::REACH.ilog2() {
            return Err(Error::too_large_for(message!("a-format-of-rows")));
        }
        let Some(bounds) = self.bounds() else { return Ok(()) };
        // Four nodes of this level cover the live cells.
        let level = side_log2.clamp(LEAF_LEVEL, self.root().level - 1);
        let quad = self.quad_at(&bounds.corner(), level);
        let offset = &Root::align(&bounds.corner(), level) - &frame.corner();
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
                if self.arena.is_multistate(leaf) {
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
