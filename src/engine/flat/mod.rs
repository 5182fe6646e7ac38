//! Flat stepping: every generation in turn, on plain bits.
//!
//! HashLife pays a look-up for every few cells in the hope of meeting them again, and in chaos it
//! never does. Here the pattern is unpacked into a [`Field`] of tiles, advanced, and packed again.
//! It is also how the [`edges`] of a bounded grid are joined at speed.

mod convert;
mod cycle;
mod edges;
mod field;

use std::ops::ControlFlow;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

pub use convert::has_more_tiles_than;
use cycle::CycleFinder;
use field::Field;

use super::Run;
use crate::error::Result;
use crate::rule::Grid;

/// How many generations pass between looks at the field as a whole. It is even.
const SURVEY_INTERVAL: u64 = 256;

/// How many times its first number of tiles a field may reach before it is judged again.
const GROWTH: usize = 8;

/// When to hand the pattern back, if the run is not over before.
#[derive(Clone, Copy)]
pub enum Until<'a> {
    /// Or until it has grown so much that the choice of flat stepping is out of date.
    Generations(u64),
    /// It is at least this far from every edge of the grid.
    ClearOfEdges(&'a Grid, i64),
}

/// Advances `run` by at most `most` generations. Returns false if the tiles did not fit in memory
/// for even one.
pub fn advance(run: &mut Run, most: &BigUint, until: Until) -> Result<bool> {
    let (store, progress) = (run.tree.store().clone(), run.progress);
    let mut writer = store.write(progress);
    let grid = if let Until::ClearOfEdges(grid, _) = until { Some(grid) } else { None };
    let Some(mut field) = Field::unpack(&run.tree, grid, run.is_odd(), &mut writer)? else { return Ok(false) };

    let outgrown = GROWTH * field.links.len().max(64);
    let mut finder = grid.map(|_| CycleFinder::default());
    let (mut goal, mut skipped) = (most.to_u64().unwrap_or(u64::MAX), BigUint::ZERO);
    while field.age < goal {
        progress.check()?;
        if field.age > 0 && field.age.is_multiple_of(SURVEY_INTERVAL) {
            run.report(&(&skipped + field.age));
            if survey(&mut field, until, outgrown).is_break() {
                break;
            }
        }
        let period =
            if field.is_settled() { Some(2) } else { finder.as_mut().and_then(|finder| finder.period(&mut field)) };
        if let Some(period) = period.filter(|_| skipped == BigUint::ZERO) {
            let left = most - field.age;
            let rest = &left % period;
            (goal, skipped, finder) = (field.age + rest.to_u64().unwrap_or(0), left - rest, None);
        }
        if field.age < goal && field.step(&mut run.kernel).is_err() {
            break;
        }
    }
    let square = field.pack(&mut writer)?;
    let generations = skipped + field.age;
    run.arrive(writer.pin(square)?, &generations);
    Ok(generations > BigUint::ZERO)
}

fn survey(field: &mut Field, until: Until, outgrown: usize) -> ControlFlow<()> {
    field.drop_empty_tiles();
    let is_time = match until {
        Until::Generations(generations) => field.age >= generations || field.links.len() > outgrown,
        Until::ClearOfEdges(_, distance) => field.is_clear_of_edges(distance),
    };
    if is_time { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
