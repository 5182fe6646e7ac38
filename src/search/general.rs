//! The route for any soup under any rule: run it twice as far each time, until its ash is final.

use num_traits::ToPrimitive;

use super::growth_codes::{
    ASSUMED_AGE, EXPLOSIVE, REPLICATOR, Replicators, is_explosion, linear_growth, other_growth, replicators,
};
use crate::analysis::{Ash, AshLimits, Object, pattern_of};
use crate::error::{Error, Result};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Cell;

/// The memory limit of each thread's store, which holds single objects and the rare soup that outgrows the small plane.
pub const STORE_BYTES: u64 = 64 << 20;
const FIRST_GENERATION: u64 = 255;
/// A soup that is still growing is counted from here on, with the debris that it has left so far.
const GROWTH_GENERATION: u64 = (1 << 15) - 1;
const LAST_GENERATION: u64 = 1 << 17;
/// The limits for a soup that is slow to settle. The envelope is long enough to hold a puffer together with the debris
/// that has yet to settle.
const THOROUGH: AshLimits = AshLimits { envelope: 1280, longest_period: 4096, most_others: 16 };

/// One sort of object in one phase and orientation, and how many of it a soup left.
pub struct ObjectCount {
    pub code: String,
    pub count: u64,
    /// The object's cells. The list is empty if the object is too large, or if the code describes the whole soup.
    pub cells: Vec<Cell>,
}

pub struct Outcome {
    pub objects: Vec<ObjectCount>,
    /// The soup at a generation by which it had settled, if it does.
    pub settled: Option<Pattern>,
}

/// Runs a soup and counts what it leaves. The soup is known not to have settled by `unsettled_at`, so no ash is looked
/// for before then.
pub fn outcome(soup: &Pattern, unsettled_at: u64, progress: &Progress) -> Result<Outcome> {
    match follow(soup, unsettled_at, progress) {
        Ok(Some(outcome)) => Ok(outcome),
        // Running out of a store of the usual size counts as an explosion. In a smaller store it is an error, or the
        // census would depend on the memory limit.
        Err(error @ Error::OutOfMemory { limit_bytes: ..STORE_BYTES }) => Err(error),
        Ok(None) | Err(Error::OutOfMemory { .. }) => Ok(Outcome {
            objects: vec![ObjectCount { code: EXPLOSIVE.into(), count: 1, cells: Vec::new() }],
            settled: None,
        }),
        Err(error) => Err(error),
    }
}

/// Runs a soup until its outcome is known. Returns `None` if it explodes.
fn follow(soup: &Pattern, unsettled_at: u64, progress: &Progress) -> Result<Option<Outcome>> {
    let mut now = soup.clone();
    let mut generation = FIRST_GENERATION;
    let mut population = 0;
    loop {
        now = now.after(generation - &now.generation, progress)?;
        let earlier = std::mem::replace(&mut population, now.population().to_u64().unwrap_or(u64::MAX));
        if is_explosion(generation, earlier, population) {
            return Ok(None);
        }
        if generation == GROWTH_GENERATION
            && let Some(outcome) = of_replicators(soup, progress)?
        {
            return Ok(Some(outcome));
        }
        if generation >= unsettled_at.min(GROWTH_GENERATION)
            && let Some(ash) = Ash::of(&now, progress)?
            && ash.is_final(progress)?
        {
            return Ok(Some(Outcome { objects: objects(&ash), settled: Some(now) }));
        }
        // What more than doubles while the time does is not steady growth, and may soon prove to be an explosion.
        let is_surging =
            generation < LAST_GENERATION && (generation + 1).is_power_of_two() && population > earlier / 2 * 5;
        if generation >= GROWTH_GENERATION
            && !is_surging
            && let Some(outcome) = look_closely(soup, &now, generation >= LAST_GENERATION, progress)?
        {
            return Ok(Some(outcome));
        }
        generation += match generation.checked_sub(GROWTH_GENERATION) {
            // A replicator has few cells at powers of two, and the most just before.
            None => generation + 1,
            Some(_) if is_surging => generation + 1,
            // A spark in a puffer's trail can spoil one examination, but is soon gone. An odd wait gives the next
            // examination another phase.
            Some(waited) => 3 * waited + 121,
        };
    }
}

/// The outcome of a soup that has made a line of replicators. To fit its growth in full would take seconds.
fn of_replicators(soup: &Pattern, progress: &Progress) -> Result<Option<Outcome>> {
    let mut generation = GROWTH_GENERATION;
    while generation < LAST_GENERATION {
        match replicators(&soup.after(generation / 4, progress)?, generation + 1 >= LAST_GENERATION, progress)? {
            Replicators::None => break,
            Replicators::Unclear => generation = 2 * generation + 1,
            Replicators::Growing(code) => {
                // Debris that replicators still run into is not counted.
                let limits = AshLimits { most_others: usize::MAX, ..AshLimits::USUAL };
                let ash = (code == REPLICATOR)
                    .then(|| Ash::with_limits(&soup.after(generation, progress)?, limits, progress));
                let mut objects = ash.transpose()?.flatten().as_ref().map(objects).unwrap_or_default();
                objects.push(ObjectCount { code: code.into(), count: 1, cells: Vec::new() });
                return Ok(Some(Outcome { objects, settled: None }));
            }
        }
    }
    Ok(None)
}

fn objects(ash: &Ash) -> Vec<ObjectCount> {
    let symmetries = ash.shapes().next().and_then(|(object, _)| object.rule.symmetries());
    let counted = |(object, count): (&Object, u64)| ObjectCount {
        code: object.census_code(symmetries.as_deref()),
        count,
        cells: object.first_phase(),
    };
    ash.shapes().map(counted).collect()
}

/// Examines a soup that is slow to settle, allowing for long periods and for growth. Returns `None` if the soup should
/// be run further, but never if `is_last`.
fn look_closely(soup: &Pattern, now: &Pattern, is_last: bool, progress: &Progress) -> Result<Option<Outcome>> {
    let (mut objects, mut others) = (Vec::new(), Vec::new());
    match Ash::with_limits(now, THOROUGH, progress)? {
        Some(ash) if ash.others.is_empty() => {
            let settled = ash.is_final(progress)?.then(|| now.clone());
            return Ok((settled.is_some() || is_last).then(|| Outcome { objects: self::objects(&ash), settled }));
        }
        Some(ash) => {
            objects = self::objects(&ash);
            for cells in ash.others {
                others.push((pattern_of(&cells, now, progress)?, cells));
            }
        }
        None => others.push((now.clone(), Vec::new())),
    }
    let mut grows_steadily = false;
    for (pattern, cells) in others {
        match linear_growth(&pattern, progress)? {
            Some(code) => {
                objects.push(ObjectCount { code, count: 1, cells });
                grows_steadily = true;
            }
            None if is_last => {}
            None => return Ok(None),
        }
    }
    // If there is a puffer, whatever else does not repeat is taken to be its sparks. Otherwise the soup is judged
    // whole, since a power of time must be fitted from a young age, and one replicator may be in many clusters.
    if !grows_steadily {
        let code = other_growth(&soup.after(ASSUMED_AGE, progress)?, progress)?.into();
        objects.push(ObjectCount { code, count: 1, cells: Vec::new() });
    }
    Ok(Some(Outcome { objects, settled: None }))
}

/// The generation at which a soup settled, given one by which it had.
pub fn lifespan(soup: &Pattern, settled_by: u64, progress: &Progress) -> Result<u64> {
    // Most soups are seen to settle soon after they do, so the bisection can start late.
    let shortly_before = soup.after(settled_by.saturating_sub(1024), progress)?;
    let now = shortly_before.after(settled_by - &shortly_before.generation, progress)?;
    let ash = match Ash::of(&now, progress)? {
        Some(ash) => Some(ash),
        None => Ash::with_limits(&now, AshLimits { most_others: 0, ..THOROUGH }, progress)?,
    };
    let Some(ash) = ash else { return Ok(settled_by) };
    let mut generation = ash.settled_at(&shortly_before, progress)?;
    if generation == shortly_before.generation {
        generation = ash.settled_at(soup, progress)?;
    }
    Ok(generation.to_u64().unwrap_or(settled_by))
}
