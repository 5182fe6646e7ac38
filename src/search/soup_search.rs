//! A search in progress: its soups are dealt out to threads in batches, and added up in order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use ahash::AHashMap;
use parking_lot::Mutex;

use super::census::{Census, SettledSoup};
use super::general::{self, STORE_BYTES};
use super::haul::{Find, Haul, Lifespan, description};
use super::searcher::{Searcher, Start};
use super::soup::{SoupRecipe, Soups};
use crate::analysis::{ObjectNames, pattern_of};
use crate::comment::{Comment, CommentKind};
use crate::error::{Error, Result};
use crate::format::RepeatedSave;
use crate::options::Options;
use crate::pattern::Pattern;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::text::is_printable;
use crate::universe::Universe;

const LARGEST_BATCH: u64 = 256;
/// The search stops when this many soups have not settled, if they are at least a quarter of all its soups.
const UNSETTLED_SOUPS: u64 = 8;
pub(super) const LONGEST_LIVED: usize = 10;

/// Runs Catagolue's random soups under any two-state or Generations rule, and counts the objects that they leave.
///
/// The result is the same for any number of threads. Its methods answer to [`Progress::watch`].
pub struct SoupSearch {
    soups: Soups,
    /// The options for the patterns that are returned to the caller, which are not in the searchers' universes.
    options: Options,
    limit_bytes: u64,
    pool: Pool,
    searchers: Vec<Searcher>,
    census: Census,
    template: Pattern,
    names: ObjectNames,
    /// The exact lifespans that have been found so far, by soup number.
    lifespans: AHashMap<u64, u64>,
}

impl SoupSearch {
    /// A search with the rule, threads and memory limit of `options`. Soup `n` is [`Options::soup`] for the
    /// seed that is `root` followed by `n`. A History or Super rule is searched without its notes.
    pub fn new(options: &Options, root: &str, symmetry: &str) -> Result<Self> {
        if root.is_empty() || !root.chars().all(|character| is_printable(character) && !character.is_whitespace()) {
            return Err(Error::argument(message!("seed-must-be-one-word")));
        }
        let rule = searchable(&options.chosen_rule()?.unwrap_or_default())?;
        let soups = Soups { root: root.into(), symmetry: SoupRecipe::parse(symmetry, &rule)? };
        let (searchers, (limit_bytes, _)) = (searchers(options, &rule)?, options.limits());
        let template = searchers[0].template.clone();
        Ok(Self {
            options: options.clone().rule(rule),
            pool: Pool::new(searchers.len()),
            census: Census::default(),
            names: ObjectNames::new(&template),
            lifespans: AHashMap::new(),
            soups,
            limit_bytes,
            searchers,
            template,
        })
    }

    /// Goes on from a [saved](Haul::save) haul, under that haul's rule, with the threads and memory limit of `options`.
    pub fn resume(options: &Options, path: impl AsRef<Path>) -> Result<Self> {
        let haul = Haul::open(path.as_ref())?;
        let search = Self::new(&options.clone().rule(haul.rule), &haul.root, &haul.symmetry);
        let mut search = search.map_err(|error| error.in_file(path.as_ref().display()))?;
        search.census.soups = 0..haul.soups;
        search.census.unsettled = haul.unsettled.min(haul.soups);
        for Find { code, count, samples, .. } in haul.finds {
            search.census.add_entry(&code.into(), count, &samples);
        }
        for settled in haul.long_lived {
            search.census.add_long_lived(settled);
        }
        Ok(search)
    }

    /// The rule that the soups run under.
    pub fn rule(&self) -> &Rule {
        &self.template.rule
    }

    /// The start of every soup's seed.
    pub fn root(&self) -> &str {
        &self.soups.root
    }

    /// The soups' symmetry, such as `C1`.
    pub fn symmetry(&self) -> String {
        self.soups.symmetry.to_string()
    }

    /// A root in Catagolue's form, `k_` and twelve letters or digits, that nobody has used.
    pub fn random_root() -> String {
        const CHARACTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
        let character = |_| CHARACTERS[fastrand::usize(..CHARACTERS.len())];
        "k_".chars().chain((0..12).map(character).map(char::from)).collect()
    }

    /// How many soups have been searched.
    pub fn soups(&self) -> u64 {
        self.census.soups.end
    }

    /// Searches this many more soups. After an error, such as [`Error::Cancelled`] or [`Error::Explosive`],
    /// those that were done are still in the [haul](Self::haul).
    pub fn run(&mut self, soups: u64) -> Result<()> {
        self.run_saving(soups, None, |_| {})
    }

    /// Like [`run`](Self::run), but also saves the haul so far to `file` whenever a save is due. A save that fails is
    /// passed to `report`, and the search goes on.
    pub fn run_saving(
        &mut self,
        soups: u64,
        file: Option<&mut RepeatedSave>,
        report: impl Fn(Error) + Sync,
    ) -> Result<()> {
        let file = Mutex::new(file);
        let series = &self.soups;
        let rule = &self.template.rule;
        let progress = Progress::current();
        let first = self.soups();
        let waiting = first..first.saturating_add(soups);
        let queue =
            Mutex::new(BatchQueue { waiting, early: BTreeMap::new(), census: &mut self.census, outcome: Ok(()) });
        let limit_bytes = self.limit_bytes;
        self.pool.for_each(self.searchers.iter_mut(), |searcher| {
            let part = progress.child();
            let next_batch = || queue.lock().next_batch();
            while let Some(mut batch) = next_batch() {
                let mut census = Census::from_soup(batch.start);
                let outcome = batch.try_for_each(|number| {
                    part.check().and_then(|()| searcher.add(&mut census, &Start::Soup(series, number), &part))
                });
                let mut queue = queue.lock();
                queue.complete(census, outcome, limit_bytes);
                progress.report((queue.census.soups.end - first) as f64 / soups as f64);
                if let Some(file) = file.lock().as_mut().filter(|file| file.is_due()) {
                    file.save(|output| soup_haul(queue.census, series, rule).write(output)).unwrap_or_else(&report);
                }
            }
        });
        queue.into_inner().outcome
    }

    /// Saves the haul so far, whether or not that is due.
    pub fn save_to(&self, file: &mut RepeatedSave) -> Result<()> {
        file.save(|output| soup_haul(&self.census, &self.soups, self.rule()).write(output))
    }

    /// What has been found so far.
    pub fn haul(&mut self) -> Result<Haul> {
        let progress = Progress::current().child();
        let mut haul = soup_haul(&self.census, &self.soups, self.rule());
        name_finds(&mut haul, &mut self.names, &progress)?;
        Ok(Haul { longest_lived: self.longest_lived(&progress)?, ..haul })
    }

    /// The soups that took longest to settle. An exact lifespan takes milliseconds to find, so it is found only for the
    /// soups that may be among the longest.
    fn longest_lived(&mut self, progress: &Progress) -> Result<Vec<Lifespan>> {
        let mut longest = Vec::<Lifespan>::new();
        for &SettledSoup { by: Reverse(by), soup } in &self.census.long_lived {
            if longest.get(LONGEST_LIVED - 1).is_some_and(|last| last.generations > by) {
                break;
            }
            let generations = match self.lifespans.get(&soup) {
                Some(&generations) => generations,
                None => self.searchers[0].lifespan(&Start::Soup(&self.soups, soup), by, progress)?,
            };
            self.lifespans.insert(soup, generations);
            longest.push(Lifespan { soup, generations });
            longest.sort_by_key(|it| (Reverse(it.generations), it.soup));
            longest.truncate(LONGEST_LIVED);
        }
        Ok(longest)
    }

    /// The soup with this number, named after its seed.
    pub fn soup(&self, number: u64) -> Result<Pattern> {
        let soup = self.soups.pattern(number, &self.options.empty()?)?;
        Ok(named(soup, &format!("Soup {}", self.soups.seed(number)), &format!("Symmetry: {}", self.soups.symmetry)))
    }

    /// The object of a find, as a pattern of its own. For a code that describes a whole soup, this is the first sample
    /// soup.
    pub fn object(&self, find: &Find) -> Result<Pattern> {
        let progress = Progress::current().child();
        let sample = find.samples.first().copied().unwrap_or_default();
        if !["x", "ov", "yl"].iter().any(|prefix| find.code.starts_with(prefix)) {
            return self.soup(sample);
        }
        let object = if find.code.starts_with('x') && self.template.rule.symmetries().is_some() {
            self.options.read(find.code.as_bytes())?
        } else {
            let outcome = general::outcome(&self.soups.pattern(sample, &self.template)?, 0, &progress)?;
            match outcome.objects.iter().find(|object| object.code == find.code && !object.cells.is_empty()) {
                Some(object) => pattern_of(&object.cells, &self.options.empty()?, &progress)?,
                None => return self.soup(sample),
            }
        };
        let source = format!("{}, found in the {} soup {}", find.code, self.soups.symmetry, self.soups.seed(sample));
        Ok(named(object, &find.name, &source))
    }
}

/// One searcher for each thread that there is memory for.
pub(super) fn searchers(options: &Options, rule: &Rule) -> Result<Vec<Searcher>> {
    // Half of the memory is for the threads' stores, a quarter for their caches, and a quarter for the census. A
    // tight limit reduces the number of threads and not the size of their stores, so that the result does not
    // depend on the number of threads.
    let (limit_bytes, threads) = options.limits();
    let store_bytes = STORE_BYTES.min(limit_bytes / 2);
    let threads = threads.get().min((limit_bytes / 2 / store_bytes.max(1)) as usize).max(1);
    let empty = || Ok::<_, Error>(Pattern::empty_in(&Universe::on_one_thread(store_bytes)?, rule.clone()));
    (0..threads).map(|_| Ok(Searcher::new(empty()?))).collect()
}

pub(super) fn name_finds(haul: &mut Haul, names: &mut ObjectNames, progress: &Progress) -> Result<()> {
    for Find { code, name, has_title, .. } in &mut haul.finds {
        let named = if code.starts_with('x') { names.of(code, progress)? } else { None };
        *has_title = named.is_some();
        *name = named.map_or_else(|| description(code).in_english(), |named| named.title);
    }
    Ok(())
}

/// A haul without the names and the exact lifespans, which take time to find.
fn soup_haul(census: &Census, soups: &Soups, rule: &Rule) -> Haul {
    bare_haul(census, [&soups.root, &soups.symmetry.to_string()], rule)
}

pub(super) fn bare_haul(census: &Census, [root, symmetry]: [&str; 2], rule: &Rule) -> Haul {
    let mut finds = Vec::new();
    for (code, entry) in &census.entries {
        finds.push(Find {
            code: code.to_string(),
            name: String::new(),
            count: entry.count,
            samples: entry.samples.clone(),
            has_title: false,
        });
    }
    finds.sort_unstable_by(|a, b| (b.count, &b.code).cmp(&(a.count, &a.code)));
    Haul {
        rule: rule.clone(),
        root: root.into(),
        symmetry: symmetry.into(),
        soups: census.soups.end,
        finds,
        longest_lived: Vec::new(),
        long_lived: census.long_lived.clone(),
        unsettled: census.unsettled,
    }
}

fn named(pattern: Pattern, name: &str, remark: &str) -> Pattern {
    let comments = [Comment::new(CommentKind::Name, name), Comment::new(CommentKind::Remark, remark)];
    Pattern { comments: comments.into(), ..pattern }
}

/// The rule that soups run under when `rule` is asked for, or an error if it cannot be searched.
pub(super) fn searchable(rule: &Rule) -> Result<Rule> {
    let plain = rule.without_notes().unwrap_or_else(|| rule.clone());
    let cause = if rule.grid().is_some() {
        message!("soups-need-unbounded-plane")
    } else if plain.state_count() > 2 && !plain.has_only_life_and_death() {
        message!("search-rule-unsupported")
    } else {
        return Ok(plain);
    };
    Err(Error::rule(rule, cause))
}

/// What the threads share during one run.
struct BatchQueue<'a> {
    waiting: Range<u64>,
    /// The finished batches that are waiting for an earlier batch, keyed by their first soup.
    early: BTreeMap<u64, Census>,
    census: &'a mut Census,
    outcome: Result<()>,
}

impl BatchQueue<'_> {
    /// Hands out the next soups to search. The first batches are small, so that an explosive rule is noticed soon.
    fn next_batch(&mut self) -> Option<Range<u64>> {
        let first = self.waiting.start;
        self.waiting.start = self.waiting.end.min(first.saturating_add((first / 8).clamp(1, LARGEST_BATCH)));
        let batch = first..self.waiting.start;
        (!batch.is_empty() && self.outcome.is_ok()).then_some(batch)
    }

    /// Adds a finished batch to the census, once all earlier batches are in. A batch that was cut short still counts,
    /// but no batch after it does.
    fn complete(&mut self, batch: Census, outcome: Result<()>, limit_bytes: u64) {
        if self.outcome.is_ok() {
            self.outcome = outcome;
        }
        self.early.insert(batch.soups.start, batch);
        while self.reason_to_stop(limit_bytes).is_none()
            && let Some(next) = self.early.remove(&self.census.soups.end)
        {
            self.census.append(next);
        }
        if let Some(error) = self.reason_to_stop(limit_bytes) {
            self.outcome = Err(error);
        }
    }

    fn reason_to_stop(&self, limit_bytes: u64) -> Option<Error> {
        let soups = self.census.soups.end;
        let unsettled = self.census.unsettled;
        let explodes = unsettled >= UNSETTLED_SOUPS && unsettled >= soups.div_ceil(4);
        let is_too_large = self.census.bytes > limit_bytes / 4;
        if explodes {
            Some(Error::Explosive { soups, unsettled })
        } else if is_too_large {
            Some(Error::OutOfMemory { limit_bytes })
        } else {
            None
        }
    }
}
