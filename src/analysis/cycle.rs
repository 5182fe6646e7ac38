//! The cycles of patterns: finding one, and when it began.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::cycle::{CycleDetector, Recurrence, State};
use crate::engine::Engine;
use crate::error::Result;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// Proof that a pattern repeats.
#[derive(Clone, Debug)]
pub struct Cycle {
    /// The pattern at some generation within the cycle.
    pub phase: Pattern,
    /// The generations after which `phase` comes back.
    pub period: BigUint,
    /// How far it has then moved.
    pub displacement: Point,
    /// The least and greatest population, unless the cycle was jumped over.
    pub(super) population_range: Option<(BigUint, BigUint)>,
}

impl Cycle {
    /// Makes a cycle from what the detector found. `template` supplies the rule and the comments.
    fn of(Recurrence { start, period, displacement, population_range }: Recurrence, template: &Pattern) -> Self {
        let phase = Pattern { tree: start.tree.clone(), generation: start.generation.clone(), ..template.clone() };
        Self { phase, period, displacement, population_range: Some(population_range) }
    }

    /// The period and displacement of the cells alone. A rule that differs at odd and even generations has only cycles of
    /// even length, but cells that work under both its halves, such as a block, repeat halfway.
    pub fn of_cells(&self) -> Result<(BigUint, Point)> {
        const LONGEST_HALF: u64 = 4096;
        let rule = &self.phase.rule;
        let whole = (self.period.clone(), self.displacement.clone());
        let (half, by) = (&self.period / 2u8, &self.displacement >> 1);
        let may_repeat =
            rule.alternates_on_empty_space() && half.is_odd() && &by << 1 == whole.1 && rule.is_same_after_move(&by);
        let Some(steps) = half.to_u64().filter(|&steps| may_repeat && steps <= LONGEST_HALF) else { return Ok(whole) };
        let progress = &Progress::current();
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

/// # Short cycles
impl Pattern {
    /// The cycle that it is already in, if the period is at most `longest`. For a small object this is much quicker
    /// than [`identify`](Self::identify).
    pub fn cycle_within(&self, longest: u64) -> Result<Option<Cycle>> {
        own_cycle(self, longest, None, &Progress::current())
    }
}

fn state_of(pattern: &Pattern) -> State {
    State::new(pattern.tree.clone(), pattern.generation.clone())
}

/// How far `start` has moved after `period` generations, if it then has the same cells with the same future.
pub fn displacement_after(start: &Pattern, period: &BigUint, progress: &Progress) -> Result<Option<Point>> {
    displacement_between(start, &start.after(period.clone(), progress)?, progress)
}

/// How far `later` is from `start`, if it has the same cells with the same future.
pub fn displacement_between(start: &Pattern, later: &Pattern, progress: &Progress) -> Result<Option<Point>> {
    state_of(start).displacement_of(&state_of(later), &start.rule, progress)
}

impl CycleDetector {
    /// A detector that has seen only `start`.
    ///
    /// ```
    /// use lifescope::{CycleDetector, Pattern, Point};
    ///
    /// let mut glider: Pattern = "bo$2bo$3o!".parse()?;
    /// let mut detector = CycleDetector::new(&glider);
    /// let cycle = loop {
    ///     glider.advance(1u8)?;
    ///     if let Some(cycle) = detector.observe(&glider)? {
    ///         break cycle;
    ///     }
    /// };
    /// assert_eq!((cycle.period, cycle.displacement), (4u8.into(), Point::new(1, 1)));
    /// # Ok::<(), lifescope::Error>(())
    /// ```
    pub fn new(start: &Pattern) -> Self {
        Self::starting_with(state_of(start), &start.rule)
    }

    /// Compares a later generation of the same pattern with some earlier ones. If generations are skipped, a cycle's
    /// period may be a multiple of the least.
    pub fn observe(&mut self, later: &Pattern) -> Result<Option<Cycle>> {
        let found = self.observe_lazily(later.population(), || Ok(state_of(later)), &Progress::current())?;
        Ok(found.map(|found| Cycle::of(found, later)))
    }
}

/// Steps a pattern one generation at a time, to find a cycle.
pub struct SingleSteps<'a> {
    start: &'a Pattern,
    detector: CycleDetector,
}

impl<'a> SingleSteps<'a> {
    pub fn new(start: &'a Pattern) -> Self {
        Self { start, detector: CycleDetector::new(start) }
    }

    pub fn greatest_population(&self) -> &BigUint {
        &self.detector.population_range().1
    }

    /// Advances `engine`, which is at the start, by up to `generations`. It stops early at a cycle, or when
    /// `gives_up` is true of the least and greatest population so far.
    fn run(
        &mut self,
        engine: &mut Engine,
        generations: u64,
        gives_up: impl Fn(&BigUint, &BigUint) -> bool,
        progress: &Progress,
    ) -> Result<Option<Cycle>> {
        for _ in 0..generations {
            engine.advance(1u8, progress)?;
            let population = engine.population();
            let state = || Ok(state_of(&self.start.reached_by(engine, progress)?));
            if let Some(found) = self.detector.observe_lazily(population, state, progress)? {
                return Ok(Some(Cycle::of(found, self.start)));
            }
            let (least, most) = self.detector.population_range();
            if gives_up(least, most) {
                break;
            }
        }
        Ok(None)
    }

    /// Searches for up to this many generations.
    pub fn for_generations(&mut self, generations: u64, progress: &Progress) -> Result<Option<Cycle>> {
        self.run(&mut self.start.engine(), generations, |_, _| false, progress)
    }
}

/// The cycle that `start` is already in, if its period is at most `longest`. The search gives up if the
/// pattern dies, or its population exceeds `largest`.
pub fn own_cycle(start: &Pattern, longest: u64, largest: Option<usize>, progress: &Progress) -> Result<Option<Cycle>> {
    let largest = largest.map(BigUint::from);
    let gives_up = |least: &BigUint, most: &BigUint| least.is_zero() || largest.as_ref().is_some_and(|it| most > it);
    let cycle = SingleSteps::new(start).run(&mut start.engine(), longest, gives_up, progress)?;
    Ok(cycle.filter(|cycle| cycle.phase.generation == start.generation))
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
