//! A tree with its rule, generation and comments.
//!
//! Its other public methods need later layers, and are in `options`, `analysis` and `film`.

mod algebra;
mod comments;
mod cutout;
mod cycle;
mod engine;
mod random_fill;
mod script;

use std::fmt;
use std::ops::DerefMut;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};

pub(crate) use comments::Comments;
pub use cutout::{Cutout, PasteMode};
pub use engine::{Engine, Stages};
pub use random_fill::{FillSymmetry, RandomFill};

use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::locale::Message;
use crate::number::abbreviated;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::Tree;
use crate::universe::Universe;
use crate::viewer::{Move, Position};

/// Cells on the plane or a bounded grid, with their rule, generation and comments.
///
/// Cloning is cheap at any size, so keep a clone to return to. Clones are in the same [`Universe`].
///
/// Two patterns are equal if they have the same cells in the same places, and rules that [act alike](Rule::acts_like). Generations count only
/// where the rule differs at odd and even ones, and comments do not count.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(crate) universe: Universe,
    pub(crate) tree: Tree,
    pub(crate) rule: Rule,
    pub(crate) generation: BigUint,
    pub(crate) comments: Comments,
    pub(crate) warnings: Arc<[Message]>,
    /// Periods that it may have, such as the numbers in its file's name and comments.
    pub(crate) period_guesses: Arc<[u64]>,
}

/// # Running, reading and editing
impl Pattern {
    /// An empty plane or grid that shares memory and threads with the other patterns of `universe`.
    pub fn empty_in(universe: &Universe, rule: Rule) -> Self {
        let universe = universe.clone();
        let tree = Tree::empty(universe.store());
        Self {
            universe,
            tree,
            rule,
            generation: BigUint::ZERO,
            comments: Comments::default(),
            warnings: Arc::default(),
            period_guesses: Arc::default(),
        }
    }

    /// Moves forward by exactly this many generations, or on an error not at all.
    ///
    /// The engine is kept from one call to the next, so many short steps are quick too.
    pub fn advance(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        self.advance_with(generations, &Progress::current())
    }

    /// Like [`advance`](Self::advance), while another thread watches or cancels through `progress`.
    pub fn advance_with(&mut self, generations: impl Into<BigUint>, progress: &Progress) -> Result<()> {
        *self = self.after(generations, progress)?;
        Ok(())
    }

    /// A copy that is this many generations later.
    pub fn advanced(&self, generations: impl Into<BigUint>) -> Result<Self> {
        self.after(generations, &Progress::current())
    }

    pub(crate) fn after(&self, generations: impl Into<BigUint>, progress: &Progress) -> Result<Self> {
        let generations = generations.into();
        if generations == BigUint::ZERO {
            progress.report(1.0);
            return Ok(self.clone());
        }
        let mut engine = self.engine();
        engine.advance(generations, progress)?;
        self.reached_by(&mut engine, progress)
    }

    /// An engine that starts from this pattern. It saves making a tree for each generation that is passed.
    pub(crate) fn engine(&self) -> impl DerefMut<Target = crate::engine::Engine> + use<> {
        let mut engine = self.universe.engine(&self.tree, &self.rule, &self.generation);
        engine.period_guesses = Arc::clone(&self.period_guesses);
        engine
    }

    /// The generation that an engine from this pattern has reached.
    pub(crate) fn reached_by(&self, engine: &mut crate::engine::Engine, progress: &Progress) -> Result<Self> {
        Ok(Self { tree: engine.tree(progress)?, generation: engine.generation().clone(), ..self.clone() })
    }

    /// The universe whose memory and threads this pattern uses.
    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    /// The same rule, generation and comments, with no live cell.
    pub fn without_cells(self) -> Self {
        Self { tree: Tree::empty(self.tree.store()), ..self }
    }

    /// An empty pattern with this one's universe and rule.
    pub fn blank(&self) -> Self {
        Self::empty_in(self.universe(), self.rule.clone())
    }

    /// The same cells with no grid around them.
    pub fn on_open_plane(&self) -> Self {
        Self { rule: self.rule.without_edges(), ..self.clone() }
    }

    /// The generation that the file gave, or 0, plus all that has been advanced since.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// The same cells, with this number for their generation. The generations of its bookmarks change by as much.
    pub fn with_generation(self, generation: impl Into<BigUint>) -> Self {
        let generation = generation.into();
        let delay = || BigInt::from(generation.clone()) - BigInt::from(self.generation.clone());
        Self { comments: self.comments.moved(|| Move::by(Position::default()).delayed(delay())), generation, ..self }
    }

    /// The generation modulo the rule's period in time. Equal cells have the same future only in the same phase.
    pub fn phase(&self) -> u32 {
        self.rule.phase_at(&self.generation)
    }

    /// Whether it has no live cell.
    pub fn is_empty(&self) -> bool {
        self.tree.is_empty()
    }

    /// Whether the same cells have the same states, whatever the rule and the generation.
    pub fn has_same_cells(&self, other: &Self) -> bool {
        self.tree == other.tree
    }

    /// A hash of the cells and their places, which is the same on every machine and in every release.
    pub fn digest(&self) -> u64 {
        self.tree.digest()
    }

    /// A number that recognises these cells in this pattern's clones, without keeping them in memory.
    pub fn serial(&self) -> u64 {
        self.tree.serial()
    }

    /// A live cell that is at or near `target`, if there is any.
    pub fn live_cell_near(&self, target: &Point) -> Option<Point> {
        self.tree.live_cell_near(target)
    }

    /// The number of cells whose state is not 0.
    pub fn population(&self) -> BigUint {
        self.tree.population()
    }

    /// Like [`population`](Self::population), without the dead cells that a History or Super rule marks.
    pub fn live_population(&self) -> BigUint {
        if self.rule.without_notes().is_some() { self.tree.odd_population() } else { self.population() }
    }

    /// The smallest rectangle that holds every live cell, if there is one.
    pub fn bounds(&self) -> Option<Bounds> {
        self.tree.bounds()
    }

    /// If the pattern is a vast, sparse and even field, as a [metafied](Self::metafied) one is: the part of its middle that
    /// differs from the rest, with some room around it.
    pub fn foreground(&self) -> Option<Bounds> {
        self.tree.foreground()
    }

    /// What a view of the whole pattern should show: its [foreground](Self::foreground), or else its bounds.
    pub fn subject(&self) -> Option<Bounds> {
        self.foreground().or_else(|| self.bounds())
    }

    /// The whole grid if it is small, or else the [subject](Self::subject).
    pub fn area_to_show(&self) -> Option<Bounds> {
        self.rule.grid().and_then(|grid| grid.area_to_show()).or_else(|| self.subject())
    }

    /// A cell's state: 0 is dead, 1 is alive, and some rules have more. y grows downward.
    pub fn cell(&self, x: impl Into<BigInt>, y: impl Into<BigInt>) -> u8 {
        self.tree.state(&Point::new(x, y))
    }

    /// Changes one cell. Clones made earlier keep theirs.
    pub fn set_cell(&mut self, x: impl Into<BigInt>, y: impl Into<BigInt>, state: u8) -> Result<()> {
        *self = self.with_cells([(x, y, state)])?;
        Ok(())
    }

    /// The rule that [`advance`](Self::advance) applies.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Applies another rule from this generation on. Cells outside its grid are removed, and states
    /// that it lacks become its last. Under a rule with no use for them, notes and dying cells are dropped.
    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        *self = self.with_rule(rule)?;
        Ok(())
    }

    /// A copy under another rule, as [`set_rule`](Self::set_rule) makes it.
    pub fn with_rule(&self, rule: Rule) -> Result<Self> {
        self.under(rule, &Progress::current())?.clipped()
    }

    /// A copy under another rule, in which each state keeps its number whatever that means there. States that the rule
    /// lacks become its last.
    pub fn reinterpreted(&self, rule: Rule) -> Result<Self> {
        let last = rule.last_state();
        let tree = match last >= self.rule.last_state() {
            true => self.tree.clone(),
            false => self.tree.map_states(|state| state.min(last), &Progress::current())?,
        };
        Self { tree, rule, ..self.clone() }.clipped()
    }

    /// Drops the cells that are outside the grid, and leaves a warning if there were any.
    fn clipped(mut self) -> Result<Self> {
        self.warnings = self.clip(&Progress::current())?.map(Message::of).into_iter().collect();
        Ok(self)
    }

    /// The same cells with the states that `rule` has, not yet clipped to its grid.
    pub(crate) fn under(&self, rule: Rule, progress: &Progress) -> Result<Self> {
        let tree = match self.rule.state_count() {
            2 => self.tree.clone(),
            _ => self.tree.map_states(|state| rule.convert_state(&self.rule, state), progress)?,
        };
        Ok(Self { tree, rule, ..self.clone() })
    }

    /// Removes the cells that are outside the grid, and returns how many there were.
    pub(crate) fn clip(&mut self, progress: &Progress) -> Result<Option<Clipped>> {
        let Some(grid) = self.rule.grid() else { return Ok(None) };
        let whole = self.tree.clone();
        self.tree = whole.clipped(grid, progress)?;
        Ok((self.tree != whole).then(|| Clipped(whole.population() - self.population())))
    }

    /// Warnings about the file that the pattern was read from, such as a second rule that was ignored. After an edit,
    /// the only warning is that the edit dropped cells outside the grid, if it did.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }
}

/// The number of cells that were removed for being outside the grid. It prints as a warning.
pub(crate) struct Clipped(BigUint);

impl fmt::Display for Clipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        message!("cells-outside-grid-removed", count = abbreviated(&self.0)).fmt(f)
    }
}
