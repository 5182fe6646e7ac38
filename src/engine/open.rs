//! The unbounded plane: HashLife for as long as it pays, and flat stepping in between.
//!
//! HashLife always gets the first try, watched by a [`Referee`]. If it loses, flat stepping runs for
//! a spell, and then HashLife tries again. Spells and tries both double, so the tries cost a small
//! share of a run that stays chaotic, and one that calms down is soon noticed.

use num_bigint::BigUint;
use num_traits::FromPrimitive;

use super::Run;
use super::flat::{self, Until};
use super::referee::Referee;
use super::step::{self, Outcome};
use crate::error::{Error, Result};

/// In generations.
const FIRST_SPELL: u64 = 4096;
/// A try may cost this share of the spell before it is judged.
const SPELLS_PER_TRY: u64 = 32;
/// The referee counts generations in floats, so a longer step goes in two parts and only the first is watched.
const LONGEST_WATCHED_LOG2: u64 = 512;
const WATCHED_PART_LOG2: u64 = 48;

/// A step holds several moments of the pattern at once. Shorter steps hold moments that are more
/// alike, so they may fit in memory where a long one did not.
const MEMORY_RETRIES: u32 = 2;
const SHORTEN_LOG2: u64 = 4;

pub fn advance(run: &mut Run, generations: &BigUint) -> Result<()> {
    let end = &run.done + generations;
    let (mut spell, mut flat_fits) = (FIRST_SPELL, run.kernel.can_step_flat());
    let mut longest = generations.clone();
    run.retries = MEMORY_RETRIES;
    while run.done < end && !run.tree.is_empty() {
        let mut step = if run.is_odd() { 1u8.into() } else { (&end - &run.done).min(longest.clone()) };
        if step.bits() > LONGEST_WATCHED_LOG2 && run.done.bits() <= WATCHED_PART_LOG2 {
            step = BigUint::from(1u8) << WATCHED_PART_LOG2;
        }
        let is_watched = flat_fits && step.bits() <= LONGEST_WATCHED_LOG2;
        let referee = is_watched.then(|| Referee::new(&run.tree, &run.kernel, &step, spell / SPELLS_PER_TRY));
        match step::advance(run, &step, referee) {
            Ok(Outcome::Finished) => {}
            Ok(Outcome::Stopped { reached }) => {
                keep_what_was_reached(run, reached, spell)?;
                let full_spell = &run.done + spell;
                flat_fits = flat::advance(run, &(&end - &run.done), Until::Generations(spell))?;
                if run.done >= full_spell {
                    spell = spell.saturating_mul(2);
                }
            }
            Err(Error::OutOfMemory { .. }) if run.retries > 0 && step.bits() > 1 => {
                longest = BigUint::from(1u8) << (step.bits() - 1).saturating_sub(SHORTEN_LOG2);
                run.retries -= 1;
            }
            Err(error) => return Err(error),
        }
    }
    (run.done, run.retries) = (end, 0);
    Ok(())
}

/// If a pattern was calm for long before it burst, the results for that stretch are still remembered.
fn keep_what_was_reached(run: &mut Run, reached: f64, spell: u64) -> Result<()> {
    if reached > spell as f64 {
        let step = BigUint::from_f64((reached / 2.0).log2().floor().exp2()).unwrap_or_else(|| spell.into());
        let referee = Referee::new(&run.tree, &run.kernel, &step, spell / SPELLS_PER_TRY);
        match step::advance(run, &step, Some(referee)) {
            // Flat stepping can do without the head start.
            Ok(_) | Err(Error::OutOfMemory { .. }) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
