//! Bounded grids.
//!
//! A pattern that is m cells from every edge cannot tell its grid from the open plane for as long as a
//! signal takes to cross those cells, so it jumps that far. One that is near an edge is stepped flat
//! until it is clear again. Either is one *leg* of the whole jump.
//!
//! A finite grid ends in a cycle. Unless flat stepping wins on cost, how far a leg goes depends on the cells
//! alone. So the legs come to repeat when the cells do, and whole periods can then be skipped.

use num_bigint::{BigInt, BigUint};

use super::open;
use super::plan::JumpPlan;
use super::state::{Engine, Form};
use super::step::SHORTEST_HASHED_STEP;
use crate::cycle::{CycleDetector, State};
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::rule::{Grid, Side};
use crate::store::{Root, Writer};
use crate::symmetry::Transform;
use crate::tree::{Blend, Tree};

/// The state of one jump on a bounded grid.
#[derive(Default)]
pub struct BoundedJump {
    leg_count: u64,
    /// The generation until which the pattern is sure to stay clear of the edges.
    clear_until: BigUint,
    /// It is shown the start of each leg.
    detector: Option<CycleDetector>,
}

impl BoundedJump {
    /// Takes one step toward `end`, or starts a leg. The caller repeats this until `end` is reached.
    pub fn advance(
        &mut self,
        engine: &mut Engine,
        grid: &Grid,
        end: &BigUint,
        plan: &mut JumpPlan,
        progress: &Progress,
    ) -> Result<()> {
        if engine.generation < self.clear_until {
            return open::advance(engine, end.min(&self.clear_until), plan, progress);
        }
        let Some(tree) = engine.step_if_flat(end, plan, progress)? else { return Ok(()) };
        let Some(bounds) = tree.bounds() else {
            engine.generation.clone_from(end);
            return Ok(());
        };
        self.leg_count += 1;
        // The pattern may have shrunk since its tiles did not fit.
        plan.may_step_flat |= self.leg_count > 2 && self.leg_count.is_power_of_two();
        if engine.periodicity().is_none() && self.has_repeated(engine, &tree, progress)? {
            return Ok(());
        }
        let left = &plan.goal - &engine.generation;
        let clear_for = grid.margin(&bounds).to_biguint().unwrap_or_default() / engine.rule.range();
        let shortest = if plan.may_step_flat { SHORTEST_HASHED_STEP } else { 1 };
        if clear_for >= left || clear_for >= shortest.into() {
            self.clear_until = &engine.generation + left.min(clear_for);
            Ok(())
        } else if plan.may_step_flat {
            engine.switch_to_tiles(false, plan, progress)
        } else if engine.rule.range() > 1 {
            Err(tree.store().budget().out_of_memory())
        } else {
            step_as_tree(engine, &tree, grid, progress)
        }
    }

    /// Whether this leg starts as an earlier one did. The engine's orbit then knows the cycle.
    fn has_repeated(&mut self, engine: &Engine, tree: &Tree, progress: &Progress) -> Result<bool> {
        let now = &engine.generation;
        let state = || State::new(tree.in_orbit(&engine.orbit, now), now.clone());
        let Some(detector) = &mut self.detector else {
            self.detector = Some(CycleDetector::starting_with(state(), &engine.rule));
            return Ok(false);
        };
        Ok(detector.observe_lazily(tree.population(), || Ok(state()), progress)?.is_some())
    }
}

/// Advances one generation at range 1, for a pattern whose tiles do not fit in memory. The pattern is surrounded with
/// what is seen beyond each edge, stepped on the open plane, and cut back to the grid.
pub(super) fn step_as_tree(engine: &mut Engine, tree: &Tree, grid: &Grid, progress: &Progress) -> Result<()> {
    let area = grid.rectangle(&tree.bounds().unwrap_or_else(Bounds::of_origin));
    let surrounded = tree.edit(progress, |writer, cells| {
        Side::ALL.into_iter().try_fold(cells, |surrounded, side| {
            let ghosts = seen_from(writer, cells, grid, &area, side)?;
            writer.blend(surrounded, ghosts, Blend::Or)
        })
    })?;
    let surrounded = grid.corners().into_iter().try_fold(surrounded, |surrounded, ([x, y], [from_x, from_y])| {
        match tree.state(&Point::new(from_x, from_y)) {
            0 => Ok(surrounded),
            state => surrounded.with_cells(&[Point::new(x, y)], state, progress),
        }
    })?;
    let next = engine.hashlife.step_once(&surrounded, engine.rule.phase_at(&engine.generation), progress)?;
    engine.cells = Form::Tree(next.clipped(grid, progress)?);
    engine.generation += 1u8;
    Ok(())
}

/// The cells along `side`, placed just outside the side that it is joined to.
fn seen_from(writer: &mut Writer, cells: Root, grid: &Grid, area: &Bounds, side: Side) -> Result<Root> {
    let Some((join, edge)) = grid.join(side).zip(grid.edge(side)) else { return Ok(Root::EMPTY) };
    let line_at = |side: Side, across: i64| match side.axis() {
        0 => Bounds { y: across.into(), height: 1u8.into(), ..area.clone() },
        _ => Bounds { x: across.into(), width: 1u8.into(), ..area.clone() },
    };
    let frame = line_at(side, edge);
    let target = line_at(join.side, grid.edge(join.side).unwrap_or(0) + join.side.outward());
    let mask = writer.rectangle(&frame)?;
    let line = writer.blend(cells, mask, Blend::And)?;
    let flip = match (join.side.axis() == side.axis(), join.is_reversed) {
        (false, _) => Transform::FlipDiagonal,
        (true, true) => [Transform::FlipLeftRight, Transform::FlipTopBottom][side.axis()],
        (true, false) => Transform::Identity,
    };
    let line = writer.transform(line, flip)?;
    let frame = flip.image_of(&frame);
    // A shifted line wraps around, so it is laid down twice and trimmed.
    let mut ghosts = Root::EMPTY;
    for shift in [join.shift, join.shift - join.shift.signum() * grid.size[side.axis()]] {
        let [x, y] = join.side.point(BigInt::from(shift), BigInt::ZERO);
        let moved = writer.translate(line, &(&(&target.corner() - &frame.corner()) + &Point { x, y }))?;
        ghosts = writer.blend(ghosts, moved, Blend::Or)?;
    }
    let mask = writer.rectangle(&target)?;
    writer.blend(ghosts, mask, Blend::And)
}
