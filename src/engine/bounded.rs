//! Bounded grids.
//!
//! A pattern that is m cells from every edge cannot tell its grid from the open plane for m
//! generations, so it jumps that far. One that is near an edge is stepped flat until it is clear
//! again. A finite grid ends in a cycle, and once a state recurs, whole laps are skipped.

use num_bigint::{BigInt, BigUint};

use super::flat::{self, Until};
use super::{Run, open, step};
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::rule::{Grid, Side};
use crate::tree::{Blend, Mirror, Square, Tree, Writer};

/// Shorter jumps cost more than stepping flat.
const SHORTEST_JUMP: i64 = 512;

pub fn advance(run: &mut Run, grid: &Grid) -> Result<()> {
    // How far each leg goes depends on the cells alone, so the legs come to repeat when the cells do.
    // One state is kept to compare with, and replaced after twice as many legs each time.
    let mut remembered: Option<(Tree, BigUint)> = None;
    let mut flat_fits = run.kernel.can_step_flat();
    for leg in 1u64.. {
        let Some(bounds) = run.tree.bounds() else { break };
        if let Some((_, then)) = remembered
            .as_ref()
            .filter(|(tree, then)| *tree == run.tree && *then < run.done && then.bit(0) == run.done.bit(0))
        {
            run.done = run.goal - (run.goal - &run.done) % (&run.done - then);
        }
        if run.done == *run.goal {
            break;
        }
        if leg.is_power_of_two() {
            remembered = Some((run.tree.clone(), run.done.clone()));
            flat_fits = run.kernel.can_step_flat();
        }
        let (left, margin) = (run.goal - &run.done, grid.margin(&bounds).to_biguint().unwrap_or_default());
        if margin >= left || margin >= SHORTEST_JUMP.unsigned_abs().into() || !flat_fits && margin > BigUint::ZERO {
            open::advance(run, &left.min(margin))?;
        } else if flat_fits {
            flat_fits = flat::advance(run, &left, Until::ClearOfEdges(grid, SHORTEST_JUMP))?;
        } else {
            step_as_tree(run, grid, &bounds)?;
        }
    }
    Ok(())
}

/// One generation for a pattern that cannot be stepped flat: surround it with what is seen beyond each edge,
/// step it on the open plane, and cut it back to the grid.
pub(super) fn step_as_tree(run: &mut Run, grid: &Grid, bounds: &Bounds) -> Result<()> {
    let area = grid.rectangle(bounds);
    let surrounded = run.tree.edit(run.progress, |writer, cells| {
        Side::ALL.into_iter().try_fold(cells, |surrounded, side| {
            let ghosts = seen_from(writer, cells, grid, &area, side)?;
            writer.blend(surrounded, ghosts, Blend::Or)
        })
    })?;
    run.tree = grid.corners().into_iter().try_fold(surrounded, |surrounded, ([x, y], [from_x, from_y])| {
        match run.tree.state(&Point::new(from_x, from_y)) {
            0 => Ok(surrounded),
            state => surrounded.with_cells(&[Point::new(x, y)], state, run.progress),
        }
    })?;
    step::advance(run, &1u8.into(), None)?;
    run.tree = run.tree.clipped(grid, run.progress)?;
    Ok(())
}

/// The cells along `side`, placed just outside the side that it is joined to.
fn seen_from(writer: &mut Writer, cells: Square, grid: &Grid, area: &Bounds, side: Side) -> Result<Square> {
    let Some((join, edge)) = grid.join(side).zip(grid.edge(side)) else { return Ok(Square::EMPTY) };
    let line_at = |side: Side, across: i64| match side.axis() {
        0 => Bounds { y: across.into(), height: 1u8.into(), ..area.clone() },
        _ => Bounds { x: across.into(), width: 1u8.into(), ..area.clone() },
    };
    let (mut frame, target) =
        (line_at(side, edge), line_at(join.side, grid.edge(join.side).unwrap_or(0) + join.side.outward()));
    let mask = writer.rectangle(&frame)?;
    let mut line = writer.blend(cells, mask, Blend::And)?;
    let reversal = [Mirror::LeftRight, Mirror::TopBottom][side.axis()];
    if let Some(mirror) =
        if join.side.axis() != side.axis() { Some(Mirror::Diagonal) } else { join.is_reversed.then_some(reversal) }
    {
        (line, frame) = (writer.mirror(line, mirror)?, mirror.image_of(&frame));
    }
    // A shifted line wraps around, so it is laid down twice and trimmed.
    let mut ghosts = Square::EMPTY;
    for shift in [join.shift, join.shift - join.shift.signum() * grid.size[side.axis()]] {
        let [x, y] = join.side.point(BigInt::from(shift), BigInt::ZERO);
        let moved = writer.translate(line, &(&(&target.corner() - &frame.corner()) + &Point { x, y }))?;
        ghosts = writer.blend(ghosts, moved, Blend::Or)?;
    }
    let mask = writer.rectangle(&target)?;
    writer.blend(ghosts, mask, Blend::And)
}
