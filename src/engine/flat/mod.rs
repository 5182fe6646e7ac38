//! Flat stepping: every generation in turn, on plain bits.
//!
//! HashLife pays a look-up for every few cells in the hope of meeting them again, and in chaos it
//! never does. Here the pattern is unpacked into a [`Field`] of tiles, advanced, and packed again.
//! It is also how the [`edges`] of a bounded grid are joined at speed.

mod convert;
mod cycle;
mod edges;
#[path = "tiles.rs"]
mod field;
mod pass;

use std::ops::ControlFlow;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

pub use convert::has_more_tiles_than;
use cycle::CycleFinder;
use field::Field;
use pass::{Hand, TILES_PER_THREAD};

use super::Run;
use crate::error::Result;
use crate::progress::Progress;
use crate::rule::Grid;

/// How many generations pass between looks at the field as a whole. It is even.
const SURVEY_INTERVAL: u64 = 256;

/// How many times its first number of tiles a field may reach before it is judged again.
const GROWTH: usize = 8;

/// In tiles times generations. Less takes less time than waking the other threads.
const LEAST_SHARED: u64 = 2048;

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
    let finder = grid.map(|_| CycleFinder::default());
    let mut course = Course { most, goal: most.to_u64().unwrap_or(u64::MAX), skipped: BigUint::ZERO, finder, progress };
    let mut hands = Vec::new();
    loop {
        let (tiles, generations) = (field.links.len(), (course.goal - field.age).min(SURVEY_INTERVAL));
        let is_worth_sharing = tiles >= 2 * TILES_PER_THREAD && tiles as u64 * generations >= LEAST_SHARED;
        let pool = is_worth_sharing.then(|| store.pool()).flatten();
        hands.resize_with(pool.map_or(1, |_| store.threads()), || Hand::new(&run.kernel));
        match pool {
            Some(pool) => pool.install(|| course.follow(&mut field, &mut hands))?,
            None => course.follow(&mut field, &mut hands)?,
        }
        run.report(&(&course.skipped + field.age));
        if field.age == course.goal || survey(&mut field, until, outgrown).is_break() {
            break;
        }
    }
    let square = field.pack(&mut writer)?;
    let generations = course.skipped + field.age;
    run.arrive(writer.pin(square)?, &generations);
    Ok(generations > BigUint::ZERO)
}

/// How far a field has to go.
struct Course<'a> {
    most: &'a BigUint,
    /// The age at which to stop.
    goal: u64,
    /// Whole laps of a cycle, which need no stepping.
    skipped: BigUint,
    finder: Option<CycleFinder>,
    progress: &'a Progress,
}

impl Course<'_> {
    /// Steps until the goal or the next survey.
    fn follow(&mut self, field: &mut Field, hands: &mut [Hand]) -> Result<()> {
        let survey = field.age + SURVEY_INTERVAL;
        while field.age < self.goal.min(survey) {
            self.progress.check()?;
            let period =
                if field.is_settled() { Some(2) } else { self.finder.as_mut().and_then(|it| it.period(field)) };
            if let Some(period) = period.filter(|_| self.skipped == BigUint::ZERO) {
                let left = self.most - field.age;
                let rest = &left % period;
                (self.goal, self.skipped, self.finder) = (field.age + rest.to_u64().unwrap_or(0), left - rest, None);
            }
            if field.age < self.goal && field.step(hands).is_err() {
                self.goal = field.age;
            }
        }
        Ok(())
    }
}

fn survey(field: &mut Field, until: Until, outgrown: usize) -> ControlFlow<()> {
    field.drop_empty_tiles();
    let is_time = match until {
        Until::Generations(generations) => field.age >= generations || field.links.len() > outgrown,
        Until::ClearOfEdges(_, distance) => field.is_clear_of_edges(distance),
    };
    if is_time { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
