//! Proving that a pattern has come back.
//!
//! Every search for a cycle ends here. Trees are canonical, so two are equal exactly when their handles are, and a moved
//! repeat is confirmed by moving one onto the other. Populations, sizes and fingerprints only say when that is worth
//! trying.

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::orbit::Periodicity;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::Tree;

/// A pattern's cells at one generation.
pub struct State {
    pub tree: Tree,
    pub generation: BigUint,
    pub bounds: Option<Bounds>,
}

impl State {
    pub fn new(tree: Tree, generation: BigUint) -> Self {
        Self { bounds: tree.bounds(), tree, generation }
    }

    /// How far `later` is from this state, if it is the same cells with the same future under `rule`. If the two are of
    /// one orbit, all of it then knows that it repeats.
    pub fn displacement_of(&self, later: &Self, rule: &Rule, progress: &Progress) -> Result<Option<Point>> {
        let Some(displacement) = self.compare(later, rule, progress)? else { return Ok(None) };
        let [orbit, later_orbit] = [self, later].map(|state| state.tree.orbit(rule, &state.generation));
        if orbit == later_orbit && self.generation < later.generation {
            let period = &later.generation - &self.generation;
            orbit.prove(Periodicity { start: self.generation.clone(), period, displacement: displacement.clone() });
        }
        Ok(Some(displacement))
    }

    fn compare(&self, later: &Self, rule: &Rule, progress: &Progress) -> Result<Option<Point>> {
        if rule.phase_at(&self.generation) != rule.phase_at(&later.generation) {
            return Ok(None);
        }
        if self.tree == later.tree {
            return Ok(Some(Point::default()));
        }
        let (Some(from), Some(to)) = (&self.bounds, &later.bounds) else { return Ok(None) };
        let by = &to.corner() - &from.corner();
        // A move changes the future if it changes the distance to an edge, or breaks the rule's period in space.
        let keeps_edges = |axis, distance: &BigInt| distance.is_zero() || rule.is_endless_along(axis);
        let keeps_future = keeps_edges(0, &by.x) && keeps_edges(1, &by.y) && rule.is_same_after_move(&by);
        if (&from.width, &from.height) != (&to.width, &to.height) || !keeps_future {
            return Ok(None);
        }
        Ok((self.tree.translated(&by, progress)? == later.tree).then_some(by))
    }
}
