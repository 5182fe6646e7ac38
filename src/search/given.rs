//! A census of the user's own patterns, in place of random soups.

use std::cmp::Reverse;

use parking_lot::Mutex;

use super::census::Census;
use super::general;
use super::haul::{Haul, Lifespan};
use super::searcher::{Searcher, Start};
use super::soup_search::{LONGEST_LIVED, bare_haul, name_finds, searchable, searchers};
use crate::analysis::ObjectNames;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::pattern::Pattern;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::rule::Rule;

/// Runs patterns until they settle, and counts what they leave, as a [`SoupSearch`](super::SoupSearch) does for soups.
///
/// ```
/// use lifescope::{Options, PatternCensus, Rule};
///
/// let mut census = PatternCensus::new(&Options::new(), &Rule::default())?;
/// census.add(&["b2o$2o$bo!".parse()?, "3o!".parse()?])?;
/// let haul = census.haul()?;
/// assert_eq!((haul.finds[0].name.as_str(), haul.finds[0].count), ("Block", 8));
/// assert_eq!(haul.longest_lived[0].generations, 1103);
/// # Ok::<(), lifescope::Error>(())
/// ```
pub struct PatternCensus {
    rule: Rule,
    pool: Pool,
    searchers: Vec<Searcher>,
    census: Census,
    /// The patterns that may be among the longest lived, with their numbers.
    candidates: Vec<(u64, Pattern)>,
}

impl PatternCensus {
    /// A census under `rule`, with the threads and the memory limit of `options`.
    pub fn new(options: &Options, rule: &Rule) -> Result<Self> {
        let (rule, census) = (searchable(rule)?, Census::default());
        let searchers = searchers(options, &rule)?;
        Ok(Self { pool: Pool::new(searchers.len()), searchers, rule, census, candidates: Vec::new() })
    }

    /// Fails unless the pattern has the census's rule.
    pub fn check_rule(&self, pattern: &Pattern) -> Result<()> {
        match searchable(&pattern.rule)?.acts_like(&self.rule) {
            true => Ok(()),
            false => Err(Error::argument(message!("census-has-other-rule", own = pattern.rule, rule = self.rule))),
        }
    }

    /// Counts what these patterns leave. They are numbered on from the earlier ones. After an error none of them counts.
    pub fn add(&mut self, patterns: &[Pattern]) -> Result<()> {
        patterns.iter().try_for_each(|pattern| self.check_rule(pattern))?;
        let (progress, first) = (Progress::current(), self.census.soups.end);
        let (waiting, done) = (Mutex::new((first..).zip(patterns)), Mutex::new(Vec::new()));
        self.pool.for_each(self.searchers.iter_mut(), |searcher| {
            let next = || waiting.lock().next();
            while let Some((number, pattern)) = next() {
                let (mut census, part) = (Census::from_soup(number), progress.child());
                let outcome = part.check().and_then(|()| searcher.add(&mut census, &Start::Given(pattern), &part));
                done.lock().push((number, outcome.map(|()| census)));
            }
        });
        let mut done = done.into_inner();
        done.sort_by_key(|&(number, _)| number);
        for census in done.into_iter().map(|(_, census)| census).collect::<Result<Vec<_>>>()? {
            self.census.append(census);
        }
        self.candidates.extend((first..).zip(patterns.iter().cloned()));
        self.candidates.retain(|(number, _)| self.census.long_lived.iter().any(|it| it.soup == *number));
        Ok(())
    }

    /// What has been found so far. Its soups are the patterns, numbered from 0, and it has no root or symmetry.
    pub fn haul(&self) -> Result<Haul> {
        let (progress, template) = (Progress::current().child(), &self.searchers[0].template);
        let mut haul = bare_haul(&self.census, ["", ""], &self.rule);
        name_finds(&mut haul, &mut ObjectNames::new(template), &progress)?;
        for settled in &self.census.long_lived {
            let (Reverse(by), soup) = (settled.by, settled.soup);
            let Some((_, pattern)) = self.candidates.iter().find(|it| it.0 == soup) else { continue };
            let generations =
                general::lifespan(&progress.watch(|| Start::Given(pattern).pattern(template))?, by, &progress)?;
            haul.longest_lived.push(Lifespan { soup, generations });
        }
        haul.longest_lived.sort_by_key(|it| (Reverse(it.generations), it.soup));
        haul.longest_lived.truncate(LONGEST_LIVED);
        Ok(haul)
    }
}
