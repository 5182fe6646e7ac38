//! How far to look, and when to give up.
//!
//! The first generations are stepped one by one. After that, each round jumps four times as far as
//! the last, with a search for a cycle on the way, and then looks for growth and for ash.

use std::time::Duration;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use super::ash::Ash;
use super::cycle::{SingleSteps, displacement_after};
use super::growth::Trend;
use super::identity::{Identity, Kind};
use super::keys::Key;
use super::measure::{describe, describe_growth};
use super::names::{self, ObjectNames};
use super::period::{SeekingJump, describe_jumped};
use super::rule_range;
use crate::cycle::guesses;
use crate::error::{Error, Result};
use crate::locale::Message;
use crate::number::abbreviated;
use crate::orbit::Periodicity;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::BOUNDARY;

const FIRST_STEPS: u64 = 512;
const ROUNDS: u32 = 8;
/// The population above which fast growth is taken to last. A smaller pattern may be a methuselah, however fast it has
/// grown.
const LARGE_POPULATION: u32 = 100_000;
/// After its rounds, a pattern that has not grown is searched for a cycle to 2 to this power times as far.
const LAST_SEARCH_LOG2: u32 = 5;
/// The most cells, added up over its generations, for which a pattern is stepped one generation at a time: at first, to
/// measure a cycle that a search has found, and to measure one that was given.
const FIRST_STEPS_CELLS: u64 = 1 << 25;
const MEASURED_CELLS: u64 = 1 << 32;
const MEASURED_CELLS_IN_A_CHECK: u64 = 1 << 23;

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// One period of the largest self-constructors can take over a minute, so a file that states a likely one gets longer.
const TIME_LIMIT_WITH_LIKELY_PERIOD: Duration = Duration::from_secs(300);

/// How hard [`Pattern::identify_with`] looks.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct IdentifyOptions {
    time_limit: Option<Duration>,
    period: Option<BigUint>,
    /// Each unit of effort adds two rounds, and lets a pattern grow for two more before the search gives up.
    effort: u32,
    is_brief: bool,
    skips_rule_range: bool,
}

impl IdentifyOptions {
    /// A minute's search, or five if the file states a period that is likely for its size.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up after this long, with [`Kind::Unknown`](super::Kind::Unknown).
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
    }

    /// Checks this period by jumping, however large it is, instead of searching. The least period is the one reported.
    pub fn period(self, period: impl Into<BigUint>) -> Self {
        Self { period: Some(period.into()), ..self }
    }

    /// Leaves out the names, the census and the measures, for when only the kind of pattern matters.
    pub(crate) fn briefly(self) -> Self {
        Self { is_brief: true, skips_rule_range: true, ..self }
    }

    pub(super) fn without_rule_range(self) -> Self {
        Self { skips_rule_range: true, ..self }
    }

    /// The options to try next when these have found no answer, or `None` if there is no harder search.
    pub fn harder(&self) -> Option<Self> {
        const MOST_EFFORT: u32 = 4;
        let time_limit = Some(self.time_limit.unwrap_or(TIME_LIMIT).saturating_mul(4));
        let harder = Self { time_limit, period: None, effort: self.effort + 1, ..*self };
        let next = if self.period.is_some() { Self::new() } else { harder };
        (next.effort <= MOST_EFFORT).then_some(next)
    }
}

/// # Identifying
impl Pattern {
    /// Runs a copy until it repeats, dies or settles, for up to a minute. Repeats are confirmed cell for cell.
    pub fn identify(&self) -> Result<Identity> {
        self.identify_with(&IdentifyOptions::new(), &Progress::current())
    }

    /// Like [`identify`](Self::identify), while another thread watches or cancels through `progress`.
    pub fn identify_with(&self, search: &IdentifyOptions, progress: &Progress) -> Result<Identity> {
        run(self, search, progress)
    }
}

impl Identity {
    /// Tells it which earlier generation the pattern has come from, so that it can be named after that.
    pub fn add_origin(&mut self, origin: &Pattern) -> Result<()> {
        if let Some(key) = Key::of_pattern(origin)?.filter(|_| self.name.is_none()) {
            self.keys.push(key);
            self.take_name(names::of_shape(origin, key, &Progress::current())?);
        }
        Ok(())
    }

    fn add_note(&mut self, note: Message) {
        self.note = Some(match self.note.take() {
            Some(first) => message!("two-clauses", first, second = note),
            None => note,
        });
    }
}

fn run(pattern: &Pattern, search: &IdentifyOptions, progress: &Progress) -> Result<Identity> {
    // History's and Super's annotations accumulate, which hides repeats. Without boundary cells they do not affect
    // the live cells, so they can be dropped.
    let without_boundary = || pattern.tree.map_states(|state| if state == BOUNDARY { 0 } else { state }, progress);
    match pattern.rule.without_notes() {
        Some(plain) if without_boundary()? == pattern.tree => {
            let mut identity = run(&pattern.under(plain, progress)?, search, progress)?;
            if let Some(marks) = pattern.rule.marks() {
                identity.add_note(message!("marked-states-ignored", marks = format!("{marks:?}")));
            }
            return Ok(identity);
        }
        _ => {}
    }
    let shape = progress.watch(|| Key::of_pattern(pattern));
    let shape = shape.or_else(|error| if error.is_out_of_memory() { Ok(None) } else { Err(error) })?;
    let mut identity = Identity { is_brief: search.is_brief, keys: Vec::from_iter(shape), ..Identity::default() };
    if let Some(key) = shape.filter(|_| !search.is_brief) {
        identity.take_name(names::of_shape(pattern, key, progress)?);
    }
    let size = pattern.bounds().map_or(BigUint::ZERO, |it| it.width.max(it.height));
    let has_likely_period = pattern.population() > LARGE_POPULATION.into()
        && pattern.period_guesses.iter().any(|&guess| guesses::is_likely(&guess.into(), &size));
    let time_limit =
        search.time_limit.unwrap_or(if has_likely_period { TIME_LIMIT_WITH_LIKELY_PERIOD } else { TIME_LIMIT });
    // Checking a given period has no time limit, and its jump reports its own progress.
    let outcome = match &search.period {
        Some(period) => return check_period(pattern, period, progress, &mut identity).map(|()| identity),
        None => {
            let limited = &progress.within(time_limit);
            explore(pattern, search.effort, limited, &mut identity)
                .map(|()| complete(pattern, search, limited, &mut identity))
        }
    };
    if let Some(generation) = &identity.growing_at {
        identity.add_note(message!("still-growing", generation = abbreviated(generation)));
    }
    match outcome {
        Ok(()) => {}
        // The library's budget is in `progress`, and what was found within it stands.
        Err(Error::Cancelled) if !progress.is_cancelled() || search.is_brief => {
            identity.add_note(message!("search-timed-out", seconds = time_limit.as_secs_f64()));
        }
        Err(error @ (Error::OutOfMemory { .. } | Error::TooLarge)) => {
            identity.add_note(message!("search-stopped-by-error", error));
        }
        Err(error) => return Err(error),
    }
    Ok(identity)
}

/// Adds what follows from the answer. That is optional, so a lack of time or memory only leaves it out.
fn complete(start: &Pattern, search: &IdentifyOptions, progress: &Progress, identity: &mut Identity) {
    let onset = identity.settles.as_ref().or(identity.start.as_ref()).filter(|&it| *it > start.generation);
    identity.is_methuselah =
        onset.is_some_and(|it| Identity::is_methuselahs(&start.population(), &(it - &start.generation)));
    if identity.name.is_none() && identity.source.is_some() && !search.is_brief {
        let candidates = identity.growth.as_ref().and_then(|growth| names::with_growth(start, growth, progress).ok());
        let is_same = |known: &Pattern| {
            let known = run(known, &IdentifyOptions::new().briefly(), progress);
            known.is_ok_and(|known| known.keys.first() == identity.keys.first())
        };
        let named = candidates.into_iter().flatten().find(|(_, known)| is_same(known));
        identity.take_name(named.map(|(named, _)| named));
    }
    if !search.skips_rule_range {
        identity.rule_range = rule_range::of(start, identity, progress).unwrap_or(None);
    }
}

/// Searches for what becomes of `start`. It fills in `identity` as it learns, so that running out of time loses only
/// the details.
fn explore(start: &Pattern, effort: u32, progress: &Progress, identity: &mut Identity) -> Result<()> {
    let describe_known = |known: &Periodicity, visited: &[Pattern], identity: &mut Identity| {
        describe_jumped(start, known, visited, MEASURED_CELLS, progress, identity)
    };
    if let Some(known) = start.known_cycle().filter(|known| known.start <= start.generation) {
        return describe_known(&known, &[], identity);
    }
    let mut first_steps = SingleSteps::new(start);
    let affordable = FIRST_STEPS_CELLS / start.population().to_u64().unwrap_or(u64::MAX).max(1);
    if let Some(cycle) = first_steps.for_generations(affordable.clamp(2, FIRST_STEPS), progress)? {
        return describe(start, &cycle, progress, identity);
    }
    let mut most = first_steps.greatest_population().clone();
    drop(first_steps);

    let mut growing_rounds = 0;
    let rounds = ROUNDS + 2 * effort;
    let furthest = BigUint::from(FIRST_STEPS) << (2 * rounds + LAST_SEARCH_LOG2);
    let mut jump = SeekingJump::new(start, furthest.clone())?;
    let mut now = start.clone();
    let is_open = now.rule.grid().is_none();
    let mut size_history = SizeHistory::default();
    for round in 0..rounds {
        now = jump.until(&(&start.generation + (FIRST_STEPS << (2 * round + 2))), progress)?;
        if now.known_cycle().is_some() {
            break;
        }
        let population = now.population();
        growing_rounds = if is_open && population > &most * 2u8 { growing_rounds + 1 } else { 0 };
        // A round is four times as long as the last, so linear growth multiplies the population by less than 5.
        let may_be_linear = is_open && population > most && population < &most * 5u8;
        let is_large = population > LARGE_POPULATION.into();
        // Stepping a large pattern to find its trend takes long, and its population may only be wavering.
        let may_be_linear = may_be_linear && (!is_large || &population * 32u8 > start.population() * 33u8);
        most = most.max(population);
        // Record a provisional answer, which stands if the time runs out.
        let is_growing = size_history.keeps_growing(&now, &most) || round >= 2 && growing_rounds > 0;
        (identity.kind, identity.growing_at) = match is_growing {
            true => (Kind::Growth, Some(now.generation.clone())),
            false => (Kind::Unknown, None),
        };
        if is_open
            && !(is_large && growing_rounds > 0)
            && let Some(ash) = Ash::of(&now, progress)?.filter(|ash| !ash.moves_as_one())
        {
            identity.kind = Kind::Unknown;
            identity.growing_at = None;
            if ash.is_final(progress)? {
                identity.kind = Kind::Settles;
                identity.settles = Some(ash.settled_at(start, progress)?);
                if !identity.is_brief {
                    identity.census = ash.census(&mut ObjectNames::new(start), progress)?;
                }
                identity.add_note(message!("spaceships-escape"));
                return Ok(());
            }
            continue;
        }
        if round >= 2 && may_be_linear {
            match Trend::of(start, &now, progress)? {
                Trend::Steady(gain) => return describe_growth(&now, &gain, progress, identity),
                Trend::EndsBy(later) if later.generation > &now.generation * 4u8 && round + 1 < rounds => {
                    most = most.max(later.population());
                    jump = SeekingJump::new(&later, furthest.clone())?;
                    continue;
                }
                Trend::EndsBy(_) | Trend::Irregular => {}
            }
        }
        // Linear growth may take long to become steady, and is cheap to follow.
        let patience = 2 + 2 * effort + if may_be_linear { 2 } else { 0 };
        if growing_rounds > patience && is_large || growing_rounds > 2 && round + 1 == rounds {
            return Ok(());
        }
    }
    // Flat stepping would take too long over that.
    if identity.growing_at.is_none() && !jump.is_flat() {
        now = jump.until(&(&start.generation + furthest), progress)?;
    }
    if let Some(known) = now.known_cycle() {
        return describe_known(&known, &jump.visited, identity);
    }
    if identity.growing_at.is_none() {
        identity.add_note(message!("no-period-found", generation = abbreviated(&now.generation)));
    }
    Ok(())
}

/// The size and the record population of a pattern at each round. A replicator's population falls back again and again,
/// so its growth shows only in these two figures.
#[derive(Default)]
struct SizeHistory(Vec<[BigUint; 2]>);

impl SizeHistory {
    /// Adds a round. Returns whether both figures have clearly grown over each of the last two pairs of rounds.
    fn keeps_growing(&mut self, now: &Pattern, record: &BigUint) -> bool {
        self.0.push([now.bounds().map_or(BigUint::ZERO, |bounds| bounds.width + bounds.height), record.clone()]);
        let grew = |from: &[BigUint; 2], to: &[BigUint; 2]| to[0] > &from[0] * 4u8 && &to[1] * 2u8 > &from[1] * 3u8;
        matches!(&self.0[..], [.., first, _, second, _, third] if grew(first, second) && grew(second, third))
    }
}

/// Checks by jumping that `start` has the claimed period, and reduces that to the least period.
fn check_period(start: &Pattern, claimed: &BigUint, progress: &Progress, identity: &mut Identity) -> Result<()> {
    // Under an alternating rule, cells can repeat after an odd number of generations, when the rule does not.
    if start.rule.alternates_on_empty_space() && claimed.is_odd() {
        let mut found = identity.clone();
        check_period(start, &(claimed * 2u8), progress, &mut found)?;
        if found.period.as_ref().is_some_and(|period| claimed.is_multiple_of(period)) {
            *identity = found;
            return Ok(());
        }
    }
    let is_repeat = !claimed.is_zero() && displacement_after(start, claimed, progress)?.is_some();
    let Some(known) = start.known_cycle().filter(|_| is_repeat) else {
        identity.add_note(message!(
            "period-check-failed",
            generations = message!("count-of-generations", count = abbreviated(claimed))
        ));
        return Ok(());
    };
    describe_jumped(start, &known, &[], MEASURED_CELLS_IN_A_CHECK, progress, identity)
}
