//! Finding that a pattern comes back, in place or moved.
//!
//! Each generation that is observed is compared with three earlier ones. The first is the start. The second is replaced
//! at intervals that double, so that any cycle is found within a few times its start and period (Brent's method). The
//! third is replaced often, so that a short cycle is found soon after it starts.

use std::sync::Arc;

use num_bigint::BigUint;

use super::state::State;
use crate::error::Result;
use crate::geometry::Point;
use crate::progress::Progress;
use crate::rule::Rule;

/// How many observations pass before the recent landmark is replaced. Replacing it needs a tree, and making one from
/// tiles costs as much as several generations.
const RECENT_INTERVAL: u64 = 64;

/// Proof that a state comes back.
pub struct Recurrence {
    pub start: Arc<State>,
    /// The generations until the state comes back. This is the least period if every generation was observed, and
    /// otherwise a multiple of that.
    pub period: BigUint,
    pub displacement: Point,
    /// The least and greatest population that was observed in the cycle.
    pub population_range: (BigUint, BigUint),
}

/// An earlier state that later ones are compared with.
#[derive(Clone)]
struct Landmark {
    state: Arc<State>,
    population: BigUint,
    /// The least and greatest population since then.
    population_range: (BigUint, BigUint),
}

impl Landmark {
    fn new(state: Arc<State>, population: BigUint) -> Self {
        Self { state, population_range: (population.clone(), population.clone()), population }
    }
}

/// Detects cycles. The caller shows it successive generations of a pattern, and it proves when one of them repeats an
/// earlier one.
// Its public methods take a `Pattern`, which is of a later layer, so they are in `analysis/cycle.rs`.
pub struct CycleDetector {
    rule: Rule,
    observations: u64,
    /// The first generation, the last at which the count of observations was a power of two, and the recent one.
    /// They may be the same.
    landmarks: [Landmark; 3],
}

impl CycleDetector {
    pub(crate) fn starting_with(start: State, rule: &Rule) -> Self {
        let population = start.tree.population();
        let first = Landmark::new(Arc::new(start), population);
        Self { rule: rule.clone(), observations: 0, landmarks: [first.clone(), first.clone(), first] }
    }

    /// The least and greatest population so far.
    pub(crate) fn population_range(&self) -> &(BigUint, BigUint) {
        &self.landmarks[0].population_range
    }

    /// Observes a generation that has this population. `state` is called only if its cells are needed.
    pub(crate) fn observe_lazily(
        &mut self,
        population: BigUint,
        state: impl FnOnce() -> Result<State>,
        progress: &Progress,
    ) -> Result<Option<Recurrence>> {
        self.observations += 1;
        for Landmark { population_range: (least, most), .. } in &mut self.landmarks {
            if population < *least {
                least.clone_from(&population);
            } else if population > *most {
                most.clone_from(&population);
            }
        }
        let replaces = [false, self.observations.is_power_of_two(), self.observations.is_multiple_of(RECENT_INTERVAL)];
        if !replaces.contains(&true) && self.landmarks.iter().all(|landmark| landmark.population != population) {
            return Ok(None);
        }
        let now = Arc::new(state()?);
        for landmark in self.landmarks.iter().filter(|landmark| landmark.population == population) {
            if landmark.state.generation < now.generation
                && let Some(displacement) = landmark.state.displacement_of(&now, &self.rule, progress)?
            {
                let Landmark { state: start, population_range, .. } = landmark.clone();
                let period = &now.generation - &start.generation;
                return Ok(Some(Recurrence { start, period, displacement, population_range }));
            }
        }
        for (landmark, _) in self.landmarks.iter_mut().zip(replaces).filter(|(_, is_replaced)| *is_replaced) {
            *landmark = Landmark::new(Arc::clone(&now), population.clone());
        }
        Ok(None)
    }
}
