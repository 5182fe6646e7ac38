//! Finding that a pattern repeats, and from when.
//!
//! Trees are canonical, so two are equal exactly when their handles are. A repeat is confirmed by
//! moving one onto the other. Population and size only say when that is worth trying.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::engine::Engine;
use crate::error::Result;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;

#[derive(Clone)]
pub struct Cycle {
    /// The pattern at some generation within the cycle.
    pub phase: Pattern,
    pub period: BigUint,
    pub displacement: Point,
    pub population_range: Option<(BigUint, BigUint)>,
}

impl Cycle {
    /// The period and displacement of the cells alone. A rule that differs at odd and even generations has only cycles of
    /// even length, but cells that work under both its halves, such as a block, repeat halfway.
    pub fn of_cells(&self, progress: &Progress) -> Result<(BigUint, Point)> {
        const LONGEST_HALF: u64 = 4096;
        let (rule, whole) = (&self.phase.rule, (self.period.clone(), self.displacement.clone()));
        let (half, by) = (&self.period / 2u8, &self.displacement >> 1);
        let may_repeat =
            rule.alternates_on_empty_space() && half.is_odd() && &by << 1 == whole.1 && rule.is_same_after_move(&by);
        let Some(steps) = half.to_u64().filter(|&steps| may_repeat && steps <= LONGEST_HALF) else { return Ok(whole) };
        let (mut earlier, mut later) = (self.phase.clone(), self.phase.after(steps, progress)?);
        for _ in 0..steps {
            if earlier.tree.translated(&by, progress)? != later.tree {
                return Ok(whole);
            }
            (earlier, later) = (earlier.after(1u8, progress)?, later.after(1u8, progress)?);
        }
        Ok((half, by))
    }
}

/// How far `later` is from `earlier`, if it is the same cells with the same future.
pub fn displacement(earlier: &Pattern, later: &Pattern, progress: &Progress) -> Result<Option<Point>> {
    let rule = &earlier.rule;
    if rule.phase_at(&earlier.generation) != rule.phase_at(&later.generation) {
        return Ok(None);
    }
    if earlier.tree == later.tree {
        return Ok(Some(Point::default()));
    }
    let Some((from, to)) = earlier.bounds().zip(later.bounds()) else { return Ok(None) };
    let by = &to.corner() - &from.corner();
    // A move changes the future if it changes the distance to an edge, or breaks the rule's period in space.
    let keeps_edges =
        |axis, distance: &BigInt| distance.is_zero() || rule.grid().is_none_or(|it| it.range(axis).is_none());
    let keeps_future = keeps_edges(0, &by.x) && keeps_edges(1, &by.y) && rule.is_same_after_move(&by);
    if (&from.width, &from.height) != (&to.width, &to.height) || !keeps_future {
        return Ok(None);
    }
    let moved = earlier.tree.translated(&by, progress)?;
    Ok((moved == later.tree).then_some(by))
}

/// Compares later generations with one fixed generation, to notice when it repeats.
pub struct RepeatDetector {
    pub start: Pattern,
    population: BigUint,
    pub population_range: (BigUint, BigUint),
}

impl RepeatDetector {
    pub fn new(start: &Pattern) -> Self {
        let population = start.population();
        Self { start: start.clone(), population_range: (population.clone(), population.clone()), population }
    }

    /// `engine` is at a later generation. It is asked for a tree only if its population is the start's.
    pub fn observe(&mut self, engine: &mut Engine, progress: &Progress) -> Result<Option<Cycle>> {
        let (population, (least, most)) = (engine.population(), &mut self.population_range);
        (*least, *most) = ((&*least).min(&population).clone(), (&*most).max(&population).clone());
        if population != self.population {
            return Ok(None);
        }
        let later = self.start.reached_by(engine, progress)?;
        Ok(displacement(&self.start, &later, progress)?.map(|displacement| Cycle {
            phase: self.start.clone(),
            period: &later.generation - &self.start.generation,
            displacement,
            population_range: Some(self.population_range.clone()),
        }))
    }

    /// Steps up to `most` generations, to see whether `start` repeats. It gives up if the pattern dies,
    /// or its population exceeds `largest`.
    pub fn follow(&mut self, most: u64, largest: Option<usize>, progress: &Progress) -> Result<Option<Cycle>> {
        let mut engine = self.start.engine();
        for _ in 0..most {
            engine.advance(1u8, progress)?;
            if let Some(cycle) = self.observe(&mut engine, progress)? {
                return Ok(Some(cycle));
            }
            if self.population_range.0.is_zero()
                || largest.is_some_and(|largest| self.population_range.1 > largest.into())
            {
                break;
            }
        }
        Ok(None)
    }
}

/// Bisects for the first generation from `start` at which `holds` is true. It must be true from `known` on.
pub fn first_generation(
    start: &Pattern,
    known: &BigUint,
    progress: &Progress,
    holds: impl Fn(&Pattern) -> Result<bool>,
) -> Result<BigUint> {
    if start.generation == *known || holds(start)? {
        return Ok(start.generation.clone());
    }
    let (mut before, mut first) = (start.clone(), known.clone());
    while &before.generation + 1u8 < first {
        let middle = before.after((&first - &before.generation) / 2u8, progress)?;
        if holds(&middle)? { first = middle.generation } else { before = middle }
    }
    Ok(first)
}
