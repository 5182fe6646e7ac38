//! The public face of the crate: a pattern, and the options for making one.

use std::io::{Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};

use crate::engine;
use crate::error::{Error, Result};
use crate::format::{self, Comment, Format, Loader};
use crate::geometry::{Bounds, Point};
use crate::number::{LIMIT_LOG2, abbreviated};
use crate::progress::Progress;
use crate::rule::{Rule, Shelf};
use crate::tree::{Store, Tree, default_limit_bytes};

/// Cells on the plane or a bounded grid, with their rule, generation and comments.
///
/// Cloning is cheap at any size, so keep a clone to return to. Clones share one memory limit and
/// all that the engine has learnt. They can be read at the same time, and take turns to change.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(crate) tree: Tree,
    pub(crate) rule: Rule,
    pub(crate) generation: BigUint,
    pub(crate) comments: Arc<[Comment]>,
}

impl Pattern {
    /// An empty plane under Life's rule.
    pub fn empty() -> Result<Self> {
        Options::new().empty()
    }

    /// Reads a pattern file, plain or gzipped. The content decides its format, not the name.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Options::new().open(path)
    }

    pub(crate) fn empty_in(store: &Arc<Store>, rule: Rule) -> Self {
        Self { tree: store.empty_tree(), rule, generation: BigUint::ZERO, comments: Arc::default() }
    }

    /// Moves forward by exactly this many generations, or on an error not at all.
    pub fn advance(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        self.advance_with(generations, &Progress::new())
    }

    /// Like [`advance`](Self::advance), while another thread watches or cancels through `progress`.
    pub fn advance_with(&mut self, generations: impl Into<BigUint>, progress: &Progress) -> Result<()> {
        let generations = generations.into();
        let reached = &self.generation + &generations;
        if reached.bits() > LIMIT_LOG2 {
            return Err(Error::TooLarge);
        }
        self.tree = engine::advance(&self.tree, &self.rule, self.generation.bit(0), &generations, progress)?;
        self.generation = reached;
        Ok(())
    }

    /// The generation that the file gave, or 0, plus all that has been advanced since.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// The number of cells whose state is not 0.
    pub fn population(&self) -> BigUint {
        self.tree.population()
    }

    /// The smallest rectangle that holds every live cell, if there is one.
    pub fn bounds(&self) -> Option<Bounds> {
        self.tree.bounds()
    }

    /// A cell's state: 0 is dead, 1 is alive, and some rules have more. y grows downward.
    pub fn cell(&self, x: impl Into<BigInt>, y: impl Into<BigInt>) -> u8 {
        self.tree.state(&Point::new(x, y))
    }

    /// Changes one cell. Clones made earlier keep theirs.
    pub fn set_cell(&mut self, x: impl Into<BigInt>, y: impl Into<BigInt>, state: u8) -> Result<()> {
        let cell = Point::new(x, y);
        if state > self.rule.last_state() {
            return Err(Error::NoSuchState(state));
        }
        if self.rule.grid().is_some_and(|grid| !grid.contains(&cell)) {
            return Err(Error::OutsideGrid);
        }
        self.tree = self.tree.with_cells(&[cell], state, &Progress::new())?;
        Ok(())
    }

    /// The rule that [`advance`](Self::advance) applies.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Applies another rule from this generation on. Cells outside its grid are removed, and states
    /// that it lacks become its last. Leaving a History rule keeps the live cells and drops the notes.
    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        let mut changed = self.under(rule, &Progress::new())?;
        changed.clip(&Progress::new())?;
        *self = changed;
        Ok(())
    }

    /// The same cells with the states that `rule` has, not yet clipped to its grid.
    pub(crate) fn under(&self, rule: Rule, progress: &Progress) -> Result<Self> {
        let tree = match self.rule.state_count() {
            2 => self.tree.clone(),
            _ => self.tree.map_states(|state| rule.adopt(&self.rule.states, state), progress)?,
        };
        Ok(Self { tree, rule, ..self.clone() })
    }

    /// Removes the cells that are outside the grid, and if there were any, says so.
    pub(crate) fn clip(&mut self, progress: &Progress) -> Result<Option<String>> {
        let Some(grid) = self.rule.grid() else { return Ok(None) };
        let whole = self.tree.clone();
        self.tree = whole.clipped(grid, progress)?;
        Ok((self.tree != whole).then(|| match abbreviated(&(whole.population() - self.population())).as_str() {
            "1" => "1 cell was outside the grid, and was removed".into(),
            count => format!("{count} cells were outside the grid, and were removed"),
        }))
    }

    /// The file's name, author and comment lines, in order and without their `#` tags.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.iter().map(|comment| comment.text.as_str())
    }

    /// Writes the [`Format`] that the extension names, with `.gz` to compress. A failure leaves an existing file untouched.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        format::save(self, path.as_ref(), &Progress::new())
    }

    /// Writes uncompressed text to any stream.
    pub fn write(&self, output: impl Write, format: Format) -> Result<()> {
        format::write(self, format, output, &Progress::new())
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
    rule: Option<Rule>,
    pub(crate) shelf: Shelf,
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

    /// Uses this rule, whatever the file says.
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// Looks for `.rule` files in this folder, before any other place. It can be given more than once.
    pub fn rule_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.shelf.folders.push(folder.into());
        self
    }

    /// Reads a rule as [`str::parse`] does, but also finds those in the [rule folders](Self::rule_folder).
    pub fn parse_rule(&self, text: &str) -> Result<Rule> {
        self.shelf.find(text)
    }

    /// An empty plane.
    pub fn empty(&self) -> Result<Pattern> {
        Ok(Pattern::empty_in(&self.store()?, self.rule.clone().unwrap_or_default()))
    }

    /// Reads a file, as [`Pattern::open`] does.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Pattern> {
        Ok(self.load(|loader| loader.open(path.as_ref()))?.pattern)
    }

    /// Reads the content of a file from any stream.
    pub fn read(&self, input: impl Read) -> Result<Pattern> {
        Ok(self.load(|loader| loader.read(input))?.pattern)
    }

    pub(crate) fn load<T>(&self, load: impl FnOnce(&Loader) -> Result<T>) -> Result<T> {
        load(&Loader {
            store: &self.store()?,
            rule: self.rule.as_ref(),
            shelf: self.shelf.clone(),
            progress: &Progress::new(),
        })
    }

    pub(crate) fn chosen_rule(&self) -> Option<&Rule> {
        self.rule.as_ref()
    }

    fn store(&self) -> Result<Arc<Store>> {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        Store::with_threads(self.limit_bytes.unwrap_or_else(default_limit_bytes), threads.unwrap_or(NonZeroUsize::MIN))
    }
}
