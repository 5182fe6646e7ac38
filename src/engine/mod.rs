//! Advancing a tree by any number of generations.
//!
//! There are two methods: [`hashlife`], which gains from whatever repeats, and [`flat`] stepping,
//! which is quicker when nothing does. [`open`] chooses between them on the unbounded plane, and
//! [`bounded`] adds edges and cycles. The choice never changes a result.

mod bounded;
mod flat;
mod hashlife;
mod kernel;
mod open;
mod referee;
mod schedule;
mod step;
#[cfg(test)]
mod tests;
mod worklist;

use num_bigint::BigUint;

use crate::error::{Error, Result};
use crate::number::{LIMIT_LOG2, ratio};
use crate::progress::{Progress, Share};
use crate::rule::Rule;
use crate::tree::Tree;
pub use kernel::Kernel;

/// The cells of `tree`, exactly `generations` later. Some rules depend on whether the tree is of an
/// odd generation. On a bounded grid, no cell may lie outside.
pub fn advance(tree: &Tree, rule: &Rule, is_odd: bool, generations: &BigUint, progress: &Progress) -> Result<Tree> {
    if generations.bits() > LIMIT_LOG2 {
        return Err(Error::TooLarge);
    }
    let mut run = Run::new(tree, rule, is_odd, generations, progress);
    match rule.grid() {
        Some(grid) => bounded::advance(&mut run, grid)?,
        None => open::advance(&mut run, generations)?,
    }
    progress.report(1.0);
    Ok(run.tree)
}

/// A tree part of the way to its goal. Each method takes it some generations further.
struct Run<'a> {
    tree: Tree,
    rule: Rule,
    kernel: Kernel,
    started_odd: bool,
    done: BigUint,
    goal: &'a BigUint,
    progress: &'a Progress,
    /// How many more times a step that runs out of memory may be tried again in shorter ones.
    retries: u32,
}

impl<'a> Run<'a> {
    fn new(tree: &Tree, rule: &Rule, started_odd: bool, goal: &'a BigUint, progress: &'a Progress) -> Self {
        Self {
            tree: tree.clone(),
            kernel: Kernel::new(rule),
            rule: rule.clone(),
            started_odd,
            done: BigUint::ZERO,
            goal,
            progress,
            retries: 0,
        }
    }

    /// Whether the next generation is made by another transition than an even one would be.
    fn is_odd(&self) -> bool {
        self.started_odd != self.done.bit(0) && self.rule.time_period() == 2
    }

    fn arrive(&mut self, tree: Tree, generations: &BigUint) {
        self.tree = tree;
        self.done += generations;
    }

    /// The stretch of the progress bar that the next `generations` fill.
    fn share(&self, generations: &BigUint) -> Share {
        Share::WHOLE.part(ratio(&self.done, self.goal), ratio(&(&self.done + generations), self.goal))
    }

    fn report(&self, further: &BigUint) {
        self.progress.report(ratio(&(&self.done + further), self.goal));
    }
}
