//! What an engine keeps from one step to the next.

use std::sync::Arc;

use num_bigint::BigUint;

use super::chooser::Chooser;
use super::flat::FlatStepper;
use super::hashlife::{HashLife, Work};
use super::streams::StreamJudge;
use crate::cycle::State;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::number::to_float;
use crate::orbit::{Orbit, Periodicity};
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::Store;
use crate::tree::{Blend, Tree, WeakTree};

/// A pattern in motion. It is always at some exact generation, even after a jump that failed.
pub struct Engine {
    pub(super) rule: Rule,
    pub(super) generation: BigUint,
    pub(super) cells: Form,
    pub(super) hashlife: HashLife,
    pub(super) chooser: Chooser,
    /// The work of all the methods so far, in rough nanoseconds.
    pub(super) cost: f64,
    /// The part of that work that was [overhead](Work::overhead).
    pub(super) overhead: f64,
    pub(super) streams: StreamJudge,
    pub(super) orbit: Orbit,
    /// Periods that the pattern may have, which a long jump checks as it passes them.
    pub period_guesses: Arc<[u64]>,
    /// StreamLife's pair of trees, if the engine had one when it was suspended.
    idle_pair: Option<[WeakTree; 2]>,
    pub(super) store: Arc<Store>,
    /// The serial number and generation of the last tree that the engine was given or gave out.
    last_tree: (u64, BigUint),
}

/// The pattern, in the form that the present method needs.
pub(super) enum Form {
    Tree(Tree),
    /// Two halves with no cell in common.
    Pair([Tree; 2]),
    /// The flag says that flat stepping was judged faster, and is not merely needed at a grid's edge.
    Tiles(Box<FlatStepper>, bool),
}

/// A way of computing generations. All give the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Remembers the future of each square.
    HashLife,
    /// HashLife with opposed streams of ships kept apart.
    StreamLife,
    /// Computes every generation in turn.
    Flat,
}

impl Engine {
    /// On a bounded grid, no cell may lie outside.
    pub fn new(tree: &Tree, rule: &Rule, generation: &BigUint) -> Self {
        Self::with_hashlife(HashLife::new(rule), tree, rule, generation)
    }

    fn with_hashlife(hashlife: HashLife, tree: &Tree, rule: &Rule, generation: &BigUint) -> Self {
        Self {
            rule: rule.clone(),
            generation: generation.clone(),
            cells: Form::Tree(tree.clone()),
            chooser: Chooser::new(hashlife.kernel()),
            cost: 0.0,
            overhead: 0.0,
            orbit: tree.orbit(rule, generation),
            period_guesses: Arc::default(),
            hashlife,
            streams: StreamJudge::new(rule, generation),
            idle_pair: None,
            store: Arc::clone(tree.store()),
            last_tree: (tree.serial(), generation.clone()),
        }
    }

    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// The method that the engine used for its last step, or has chosen for the next.
    pub fn method(&self) -> Method {
        match self.cells {
            Form::Tree(_) => Method::HashLife,
            Form::Pair(_) => Method::StreamLife,
            Form::Tiles(..) => Method::Flat,
        }
    }

    pub fn expect_to_reach(&mut self, generation: BigUint) {
        self.streams.expected_end = generation;
    }

    pub fn population(&mut self) -> BigUint {
        match &mut self.cells {
            Form::Tree(tree) => tree.population(),
            Form::Pair(halves) => halves.iter().map(Tree::population_keeping_motions).sum(),
            Form::Tiles(flat, _) => flat.population().into(),
        }
    }

    pub fn bounds(&mut self) -> Option<Bounds> {
        match &mut self.cells {
            Form::Tree(tree) => tree.bounds(),
            Form::Pair(halves) => halves.iter().filter_map(Tree::bounds).reduce(|a, b| a.union(&b)),
            Form::Tiles(flat, _) => flat.bounds(),
        }
    }

    /// The present cells. From tiles, this costs several generations of flat stepping.
    pub fn tree(&mut self, progress: &Progress) -> Result<Tree> {
        let tree = self.whole_tree(progress)?;
        self.chooser.count_tree();
        self.last_tree = (tree.serial(), self.generation.clone());
        Ok(tree.in_orbit(&self.orbit, &self.generation))
    }

    /// The present cells, to be compared with those of another generation.
    pub(super) fn state(&mut self, progress: &Progress) -> Result<State> {
        let tree = self.whole_tree(progress)?.in_orbit(&self.orbit, &self.generation);
        Ok(State::new(tree, self.generation.clone()))
    }

    /// What is proved of the pattern's cycle, if anything.
    pub fn periodicity(&self) -> Option<Arc<Periodicity>> {
        self.orbit.periodicity()
    }

    /// Moves on by whole periods. The engine must be in the cycle.
    pub(super) fn skip_periods(&mut self, cycle: &Periodicity, periods: &BigUint, progress: &Progress) -> Result<()> {
        let by = cycle.displacement_in(&periods.clone().into());
        if by != Point::default() {
            self.cells = match &self.cells {
                Form::Pair([first, second]) => {
                    Form::Pair([first.translated(&by, progress)?, second.translated(&by, progress)?])
                }
                _ => Form::Tree(self.switch_to_tree(progress)?.translated(&by, progress)?),
            };
        }
        let generations = periods * &cycle.period;
        self.streams.note_skip(&generations);
        self.generation += generations;
        Ok(())
    }

    /// Returns to the cells of an earlier generation, which HashLife or StreamLife has advanced from.
    pub(super) fn go_back(&mut self, cells: Form, generation: BigUint) {
        self.chooser.count(&Work::default(), -to_float(&(&self.generation - &generation)));
        self.cells = cells;
        self.generation = generation;
    }

    /// The tree or the pair's two trees, or none if the engine has tiles.
    pub(super) fn trees(&self) -> &[Tree] {
        match &self.cells {
            Form::Tree(tree) => std::slice::from_ref(tree),
            Form::Pair(halves) => halves,
            Form::Tiles(..) => &[],
        }
    }

    pub(super) fn whole_tree(&mut self, progress: &Progress) -> Result<Tree> {
        Ok(match &mut self.cells {
            Form::Tree(tree) => tree.clone(),
            Form::Pair([first, second]) => first.blend(second, Blend::Or, progress)?,
            Form::Tiles(flat, _) => {
                let mut writer = self.store.write(progress)?;
                writer.disposably(|writer| flat.pack(writer))?
            }
        })
    }

    /// Drops the tiles or the pair, if the engine has either, and goes on with one tree.
    pub(super) fn switch_to_tree(&mut self, progress: &Progress) -> Result<Tree> {
        let tree = match &mut self.cells {
            Form::Tree(tree) => return Ok(tree.clone()),
            Form::Pair([first, second]) => {
                let tree = first.blend(second, Blend::Or, progress)?;
                self.streams.note_change(&self.generation);
                tree
            }
            Form::Tiles(flat, _) => flat.pack(&mut self.store.write(progress)?)?,
        };
        self.cells = Form::Tree(tree.clone());
        Ok(tree)
    }

    /// Goes on with a pair. All the cells start in its first half, and StreamLife sorts them as it steps.
    pub(super) fn switch_to_pair(&mut self, progress: &Progress) -> Result<()> {
        self.cells = Form::Pair([self.switch_to_tree(progress)?, Tree::empty(&self.store)]);
        self.streams.note_change(&self.generation);
        Ok(())
    }

    pub fn cache_bytes(&self) -> u64 {
        self.hashlife.cache_bytes()
    }

    pub fn tile_bytes(&self) -> u64 {
        if let Form::Tiles(flat, _) = &self.cells { flat.bytes() } else { 0 }
    }
}

/// # Keeping an engine while it is idle
impl Engine {
    /// Lets go of the engine's trees, which may be large. Tiles are kept only if they fit in `max_tile_bytes` and a
    /// caller has seen them as a tree. The engine must be [resumed](Self::resume) before it is used again.
    pub fn suspend(&mut self, max_tile_bytes: u64) {
        match &self.cells {
            Form::Tiles(flat, _) if flat.bytes() <= max_tile_bytes && self.last_tree.1 == self.generation => return,
            Form::Tiles(..) => self.chooser.begin_hashlife(),
            Form::Pair(halves) => self.idle_pair = Some(halves.each_ref().map(Tree::downgrade)),
            Form::Tree(_) => {}
        }
        self.cells = Form::Tree(Tree::empty(&self.store));
    }

    /// Whether this is the pattern that the engine was last given or gave out, and the engine has not moved since.
    pub fn stopped_at(&self, tree: &Tree, rule: &Rule, generation: &BigUint) -> bool {
        Arc::ptr_eq(&self.store, tree.store())
            && (self.last_tree.0, &self.last_tree.1, &self.rule) == (tree.serial(), generation, rule)
            && self.generation == *generation
    }

    /// Whether the engine's kernel and caches would serve `rule`.
    pub fn runs(&self, rule: &Rule) -> bool {
        self.rule.without_edges() == rule.without_edges()
    }

    /// Goes on from this pattern, reusing whatever the engine has kept that still applies.
    pub fn resume(self, tree: &Tree, rule: &Rule, generation: &BigUint) -> Self {
        match (self.stopped_at(tree, rule, generation), &self.cells) {
            (true, Form::Tiles(..)) => Self { orbit: tree.orbit(rule, generation), ..self },
            (true, _) => Self { cells: Form::Tree(tree.clone()), orbit: tree.orbit(rule, generation), ..self },
            _ if self.runs(rule) => Self::with_hashlife(self.hashlife, tree, rule, generation),
            _ => Self::new(tree, rule, generation),
        }
    }

    /// Goes back to the pair that the engine had when it was suspended, if any. If that pair has been collected,
    /// StreamLife sorts the cells into halves again.
    pub(super) fn resume_pair(&mut self, progress: &Progress) -> Result<()> {
        if let (Some(halves), Form::Tree(tree)) = (self.idle_pair.take(), &self.cells) {
            let mut writer = self.store.write(progress)?;
            self.cells = Form::Pair(match halves.map(|half| writer.upgrade(&half)) {
                [Some(first), Some(second)] => [first, second],
                _ => [tree.clone(), Tree::empty(&self.store)],
            });
        }
        Ok(())
    }
}
