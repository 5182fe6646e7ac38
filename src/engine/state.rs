//! What an engine keeps from one step to the next.

use std::sync::Arc;

use num_bigint::BigUint;

use super::costs::{Costs, FlatLimit};
use super::flat::FlatStepper;
use super::hashlife::HashLife;
use crate::error::Result;
use crate::geometry::Bounds;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::Store;
use crate::tree::Tree;

/// A pattern in motion. It is always at some exact generation, even after a jump that failed.
pub struct Engine {
    pub(super) rule: Rule,
    pub(super) generation: BigUint,
    pub(super) cells: Form,
    pub(super) hashlife: HashLife,
    pub(super) costs: Costs,
    store: Arc<Store>,
    /// The serial number and generation of the last tree that it was given or has given out.
    last_tree: (u64, BigUint),
}

/// The pattern, in the form that the present method needs.
pub(super) enum Form {
    Tree(Tree),
    Tiles(Box<FlatStepper>, FlatLimit),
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
            costs: Costs::new(hashlife.kernel()),
            hashlife,
            store: Arc::clone(tree.store()),
            last_tree: (tree.serial(), generation.clone()),
        }
    }

    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    pub fn population(&mut self) -> BigUint {
        match &mut self.cells {
            Form::Tree(tree) => tree.population(),
            Form::Tiles(flat, _) => flat.population().into(),
        }
    }

    pub fn bounds(&mut self) -> Option<Bounds> {
        match &mut self.cells {
            Form::Tree(tree) => tree.bounds(),
            Form::Tiles(flat, _) => flat.bounds(),
        }
    }

    /// The present cells. From tiles, this costs several generations of flat stepping.
    pub fn tree(&mut self, progress: &Progress) -> Result<Tree> {
        let tree = match &mut self.cells {
            Form::Tree(tree) => tree.clone(),
            Form::Tiles(flat, _) => {
                let mut writer = self.store.write(progress);
                writer.disposably(|writer| flat.pack(writer))?
            }
        };
        self.costs.count_tree();
        self.last_tree = (tree.serial(), self.generation.clone());
        Ok(tree)
    }

    /// Drops the tiles, if there are any, and goes on with a tree.
    pub(super) fn switch_to_tree(&mut self, progress: &Progress) -> Result<Tree> {
        let tree = match &mut self.cells {
            Form::Tree(tree) => return Ok(tree.clone()),
            Form::Tiles(flat, _) => flat.pack(&mut self.store.write(progress))?,
        };
        self.cells = Form::Tree(tree.clone());
        Ok(tree)
    }

    pub fn tile_bytes(&self) -> u64 {
        if let Form::Tiles(flat, _) = &self.cells { flat.bytes() } else { 0 }
    }
}

/// # Keeping an engine while it is idle
impl Engine {
    /// Lets go of its tree, which may be large. It keeps tiles only if they fit in `max_tile_bytes` and a
    /// caller has seen them as a tree. It must be [resumed](Self::resume) before it is used again.
    pub fn suspend(&mut self, max_tile_bytes: u64) {
        match &self.cells {
            Form::Tiles(flat, _) if flat.bytes() <= max_tile_bytes && self.last_tree.1 == self.generation => return,
            Form::Tiles(flat, limit) => self.costs.end_flat(limit, flat.age()),
            Form::Tree(_) => {}
        }
        self.cells = Form::Tree(Tree::empty(&self.store));
    }

    /// Whether this is the pattern that it was last given or gave out, and it has not moved since.
    pub fn stopped_at(&self, tree: &Tree, rule: &Rule, generation: &BigUint) -> bool {
        Arc::ptr_eq(&self.store, tree.store())
            && (self.last_tree.0, &self.last_tree.1, &self.rule) == (tree.serial(), generation, rule)
            && self.generation == *generation
    }

    /// Whether its kernel and caches would serve `rule`.
    pub fn runs(&self, rule: &Rule) -> bool {
        self.rule.on_grid(None) == rule.on_grid(None)
    }

    /// Goes on from this pattern, with as much as still applies of what it has kept.
    pub fn resume(self, tree: &Tree, rule: &Rule, generation: &BigUint) -> Self {
        match (self.stopped_at(tree, rule, generation), &self.cells) {
            (true, Form::Tiles(..)) => self,
            (true, Form::Tree(_)) => Self { cells: Form::Tree(tree.clone()), ..self },
            _ if self.runs(rule) => Self::with_hashlife(self.hashlife, tree, rule, generation),
            _ => Self::new(tree, rule, generation),
        }
    }
}
