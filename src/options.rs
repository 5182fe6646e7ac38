//! Making, opening and saving patterns, for the crate's users.

use std::io::{Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::format::{self, Extras, Format, Loader};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::platform::address_space_bytes;
use crate::progress::Progress;
use crate::rule::{ChosenRule, Rule, RuleResolver};
use crate::store::default_limit_bytes;
use crate::universe::Universe;

/// # Opening and saving
impl Pattern {
    /// An empty plane under Life's rule.
    pub fn empty() -> Result<Self> {
        Options::new().empty()
    }

    /// Reads a pattern file, plain or gzipped. The content decides its format, not the name.
    /// The result has any [`warnings`](Self::warnings).
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Options::new().open(path)
    }

    /// Writes the [`Format`] that the extension names, with `.gz` to compress. A failure leaves an existing file untouched.
    /// Returns any warnings, such as that Golly would misread the file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<Message>> {
        format::save(self, path.as_ref(), &Progress::current()).map(Vec::from_iter)
    }

    /// Writes uncompressed text to any stream, and returns any warnings.
    pub fn write(&self, output: impl Write, format: Format) -> Result<Vec<Message>> {
        format::write(self, format, output, &Progress::current()).map(Vec::from_iter)
    }

    /// Writes a macrocell file that holds the rule's file too, and so means the same on any machine.
    pub fn write_with_rule_file(&self, output: impl Write) -> Result<()> {
        let extras = Extras::carrying(&self.rule);
        format::write_with(self, (Format::Macrocell, false), &extras, output, &Progress::current())
    }
}

/// Reads the text of a pattern file.
impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Options::new().read(text.as_bytes())
    }
}

/// Makes patterns with other than the default settings.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    limit_bytes: Option<u64>,
    threads: Option<NonZeroUsize>,
    universe: Option<Universe>,
    pub(crate) rule: Option<ChosenRule>,
    pub(crate) resolver: RuleResolver,
}

impl Options {
    /// The file's own rule, every core, and up to a quarter of the machine's memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the memory of each pattern, together with its clones. It is taken only as needed.
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { limit_bytes: Some(bytes), ..self }
    }

    /// Steps with at most this many threads. Results are the same for any number.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Puts each pattern in this universe, whose memory limit and threads then apply instead.
    ///
    /// ```
    /// use lifescope::Options;
    ///
    /// let glider = Options::new().memory_limit(64 << 20).read("bo$2bo$3o!".as_bytes())?;
    /// let blinker = Options::new().universe(glider.universe()).read("3o!".as_bytes())?;
    /// assert_eq!(blinker.universe(), glider.universe());
    /// # Ok::<(), lifescope::Error>(())
    /// ```
    pub fn universe(self, universe: &Universe) -> Self {
        Self { universe: Some(universe.clone()), ..self }
    }

    /// Uses this rule, whatever the file says.
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule: Some(ChosenRule::Rule(rule)), ..self }
    }

    /// Like [`rule`](Self::rule), for a rule's text. A name is looked up for each pattern, so it may mean a rule
    /// file that comes with that pattern.
    pub fn rule_named(self, text: &str) -> Result<Self> {
        Ok(Self { rule: Some(ChosenRule::parse(text, &self.resolver)?), ..self })
    }

    /// Goes back to each file's own rule.
    pub fn without_rule(self) -> Self {
        Self { rule: None, ..self }
    }

    /// The rule that is used whatever a file says, if there is one.
    pub fn named_rule(&self) -> Option<&ChosenRule> {
        self.rule.as_ref()
    }

    /// Where rule files are looked for.
    pub fn resolver(&self) -> &RuleResolver {
        &self.resolver
    }

    /// Looks for `.rule` files in this folder, before any other place. It can be given more than once.
    pub fn rule_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.resolver.folders.push(folder.into());
        self
    }

    /// Reads a rule as [`str::parse`] does, but also finds those in the [rule folders](Self::rule_folder).
    pub fn parse_rule(&self, text: &str) -> Result<Rule> {
        self.resolver.resolve(text)
    }

    /// An empty plane.
    pub fn empty(&self) -> Result<Pattern> {
        Ok(Pattern::empty_in(&self.chosen_universe()?, self.chosen_rule()?.unwrap_or_default()))
    }

    /// Reads a file, as [`Pattern::open`] does.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Pattern> {
        Ok(self.load(|loader| loader.open(path.as_ref()))?.pattern)
    }

    /// Reads the content of a file from any stream.
    pub fn read(&self, input: impl Read) -> Result<Pattern> {
        Ok(self.load(|loader| loader.read(input))?.pattern)
    }

    /// Lends a loader with these options, for reading more of a file than its pattern.
    pub fn load<T>(&self, load: impl FnOnce(&Loader) -> Result<T>) -> Result<T> {
        load(&Loader {
            universe: &self.chosen_universe()?,
            rule: self.rule.as_ref(),
            resolver: self.resolver.clone(),
            progress: &Progress::current(),
        })
    }

    /// Fills in the memory limit and the threads, where these options do not set them already.
    pub fn or(self, limit_bytes: Option<u64>, threads: Option<NonZeroUsize>) -> Self {
        Self { limit_bytes: self.limit_bytes.or(limit_bytes), threads: self.threads.or(threads), ..self }
    }

    /// The chosen rule, looked up without any pattern that could bring a rule file.
    pub(crate) fn chosen_rule(&self) -> Result<Option<Rule>> {
        self.rule.as_ref().map(|rule| rule.resolve(&self.resolver)).transpose()
    }

    /// Gives the chosen rule to a pattern that is open already. A name may be that of the pattern's own rule file.
    pub fn apply_rule(&self, pattern: &mut Pattern) -> Result<()> {
        let resolver = RuleResolver { known_rules: vec![pattern.rule.clone()], ..self.resolver.clone() };
        self.rule.as_ref().map_or(Ok(()), |rule| pattern.set_rule(rule.resolve(&resolver)?))
    }

    fn chosen_universe(&self) -> Result<Universe> {
        if let Some(universe) = &self.universe {
            return Ok(universe.clone());
        }
        let (limit_bytes, threads) = self.limits();
        Universe::new(limit_bytes, threads)
    }

    /// The memory limit and the threads that apply.
    pub fn limits(&self) -> (u64, NonZeroUsize) {
        let store = self.universe.as_ref().map(Universe::store);
        let limit_bytes = store.map(|store| store.budget().limit_bytes()).or(self.limit_bytes);
        let threads = store.and_then(|store| NonZeroUsize::new(store.pool().threads())).or(self.threads);
        let threads = threads.or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.unwrap_or(NonZeroUsize::MIN);
        let limit_bytes = limit_bytes.unwrap_or_else(default_limit_bytes);
        // An allocation ends the program if the address space has run out, so cells and threads must leave plenty of it
        // for everything else.
        const ADDRESSES_PER_THREAD: u64 = 256 << 20;
        let addresses = address_space_bytes().unwrap_or(u64::MAX);
        let most_threads = usize::try_from(addresses / ADDRESSES_PER_THREAD).unwrap_or(usize::MAX);
        (limit_bytes.min(addresses / 3), threads.min(NonZeroUsize::new(most_threads).unwrap_or(NonZeroUsize::MIN)))
    }
}
