//! Judging, in the middle of a HashLife step, whether flat stepping would finish sooner.
//!
//! HashLife's cost is measured as it goes, by counting its work. Flat stepping's is known in
//! advance, from the number of tiles. Neither is timed, so a busy machine makes the same choices.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::flat::has_more_tiles_than;
use super::kernel::Kernel;
use crate::tree::Tree;

// Costs are in rough nanoseconds.
const LOOKUP_COST: f64 = 25.0;
const TILE_OVERHEAD: f64 = 30.0;
/// Unpacking a tile and packing it again.
const CONVERSION_COST: f64 = 3000.0;
/// A step that costs less is not worth judging.
const LEAST_JUDGED: f64 = 3e6;
/// A long step has more to gain from HashLife, which is slowest at the start. So it is judged later.
const PATIENCE_PER_GENERATION: f64 = 500.0;
const MOST_PATIENCE: f64 = 3e7;
/// HashLife gets faster as it learns, and what it learns helps later steps too.
const BENEFIT_OF_DOUBT: f64 = 2.0;

pub struct Referee {
    tree: Tree,
    generations: f64,
    vector_cost: f64,
    /// For one tile: the cost of flat stepping all the way, and of as much as HashLife may use up unjudged.
    flat_cost: f64,
    allowance: f64,
    spent: f64,
    next_judgement: f64,
}

impl Referee {
    /// HashLife may spend as much as `allowed_generations` of flat stepping before it is judged.
    pub fn new(tree: &Tree, kernel: &Kernel, generations: &BigUint, allowed_generations: u64) -> Self {
        let (generations, vector_cost) = (generations.to_f64().unwrap_or(f64::MAX), kernel.vector_cost());
        let flat_cost = |generations: f64| CONVERSION_COST + generations * (16.0 * vector_cost + TILE_OVERHEAD);
        Self {
            tree: tree.clone(),
            generations,
            vector_cost,
            flat_cost: flat_cost(generations),
            allowance: flat_cost((allowed_generations as f64).min(generations / 8.0)),
            spent: 0.0,
            next_judgement: (generations * PATIENCE_PER_GENERATION).clamp(LEAST_JUDGED, MOST_PATIENCE),
        }
    }

    #[inline]
    pub fn count(&mut self, lookups: usize, vectors: usize) {
        self.spent += lookups as f64 * LOOKUP_COST + vectors as f64 * self.vector_cost;
    }

    /// If the step should stop at `fraction` of the way, returns about how many generations that is.
    #[inline]
    pub fn verdict(&mut self, fraction: f64) -> Option<f64> {
        if self.spent < self.next_judgement {
            return None;
        }
        self.next_judgement = self.spent * 1.25;
        let still_to_spend = self.spent * (1.0 - fraction) / fraction;
        let break_even_tiles = (self.spent / self.allowance).min(still_to_spend / (BENEFIT_OF_DOUBT * self.flat_cost));
        (!has_more_tiles_than(&self.tree, break_even_tiles as u64)).then_some(fraction * self.generations)
    }
}
