//! Advancing a tree by any number of generations. [`hashlife`] explains how.

mod hashlife;
mod kernel;
mod schedule;

use num_bigint::BigUint;
use num_traits::Zero;

use crate::error::{Error, Result};
use crate::number::{LIMIT_LOG2, ratio};
use crate::progress::{Progress, Share};
use crate::rule::Rule;
use crate::tree::Tree;

/// The cells of `tree`, exactly `generations` later.
pub fn advance(tree: &Tree, rule: &Rule, generations: &BigUint, progress: &Progress) -> Result<Tree> {
    /// A step holds several moments of the pattern at once. Shorter steps hold moments that are
    /// more alike, so they may fit where a long one did not.
    const RETRIES: u32 = 2;
    const SHORTEN_LOG2: u64 = 4;

    if generations.bits() > LIMIT_LOG2 {
        return Err(Error::TooLarge);
    }
    let (mut tree, mut done) = (tree.clone(), BigUint::zero());
    let (mut longest, mut retries) = (generations.clone(), 0);
    while done < *generations && !tree.is_empty() {
        let step = (generations - &done).min(longest.clone());
        let reached = &done + &step;
        let share = Share::WHOLE.part(ratio(&done, generations), ratio(&reached, generations));
        match hashlife::step(&tree, rule, &step, progress, share) {
            Ok(next) => (tree, done) = (next, reached),
            Err(Error::OutOfMemory { .. }) if retries < RETRIES && step.bits() > 1 => {
                longest = BigUint::from(1u8) << (step.bits() - 1).saturating_sub(SHORTEN_LOG2);
                retries += 1;
            }
            Err(error) => return Err(error),
        }
    }
    progress.report(1.0);
    Ok(tree)
}
