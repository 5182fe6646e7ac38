//! Patterns as immutable trees of [nodes](crate::store): how they are [built](build), [asked about](query)
//! and [combined](algebra). Each operation costs in proportion to distinct nodes, never to cells.
//!
//! Every root is centred on the same point of the plane: its south-east child starts at the cell (0, 1).
//! Macrocell files put it there, and shifting a large tree by one row would rebuild every node.
//! [`coordinates`] is the one place that knows this.

mod algebra;
mod build;
mod coordinates;
mod field;
mod query;
mod resize;
mod strip;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use num_bigint::BigUint;

pub use algebra::Blend;
pub use build::{ASSEMBLY_LEVEL, RowBuilder, Scatter};
pub use field::Square;
pub use query::{Cell, extent, fingerprint_of_union};
pub use strip::Run;

use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::number::LIMIT_LOG2;
use crate::orbit::{Orbit, OrbitNote};
use crate::rule::Rule;
use crate::store::{Arena, Level, NodeId, Pin, Root, Store, Writer};

/// A set of live cells on the plane. It never changes, is cheap to clone, can be read on any thread,
/// and keeps its nodes from being collected.
///
/// A handle means nothing in another store. So the only way to get a tree's [`Root`], which is what
/// a [`Writer`] works on, is [`Writer::import`], and that copies the tree if it is from another store.
#[derive(Clone)]
pub struct Tree {
    store: Arc<Store>,
    pin: Arc<Pin>,
    orbit: OrbitNote,
}

impl Tree {
    pub fn empty(store: &Arc<Store>) -> Self {
        Self::new(store, Arc::new(Pin::EMPTY))
    }

    fn new(store: &Arc<Store>, pin: Arc<Pin>) -> Self {
        Self { store: Arc::clone(store), pin, orbit: OrbitNote::default() }
    }

    pub fn store(&self) -> &Arc<Store> {
        &self.store
    }

    pub fn arena(&self) -> &Arena {
        self.store.arena()
    }

    /// The smallest centred square that holds every live cell.
    fn root(&self) -> Root {
        self.pin.root
    }

    /// The root's node, to be read in this tree's [`arena`](Self::arena).
    pub fn node(&self) -> NodeId {
        self.root().node
    }

    pub fn level(&self) -> Level {
        self.root().level
    }

    /// The root's top left cell.
    pub fn corner(&self) -> Point {
        self.root().corner()
    }

    pub fn is_empty(&self) -> bool {
        self.node().is_empty()
    }

    /// Recognises this tree and its clones among those of its store, without keeping it alive.
    pub fn serial(&self) -> u64 {
        self.pin.serial
    }

    /// The orbit of these cells, under this rule and at this generation.
    pub fn orbit(&self, rule: &Rule, generation: &BigUint) -> Orbit {
        self.orbit.orbit(rule, generation)
    }

    /// The same cells, noted as that generation of `orbit`. The caller must know that they are.
    pub fn in_orbit(&self, orbit: &Orbit, generation: &BigUint) -> Self {
        Self { store: Arc::clone(&self.store), pin: Arc::clone(&self.pin), orbit: OrbitNote::new(orbit, generation) }
    }
}

/// A reference to a tree that does not keep its nodes from being collected. It is lost at the next collection.
pub struct WeakTree {
    root: Root,
    collections: u64,
}

impl Tree {
    pub fn downgrade(&self) -> WeakTree {
        WeakTree { root: self.root(), collections: self.store.collections() }
    }
}

impl Writer<'_> {
    /// Returns the tree, unless there has been a collection since `weak` was made. `weak` must be of this store.
    pub fn upgrade(&mut self, weak: &WeakTree) -> Option<Tree> {
        let is_intact = weak.collections == self.store.collections();
        is_intact.then(|| Tree::new(self.store, self.add_pin(weak.root)))
    }

    /// Turns a root into a tree that outlives this writer.
    pub fn pin(&mut self, root: Root) -> Result<Tree> {
        let root = self.shrink(root)?;
        if u64::from(root.level) > LIMIT_LOG2 + 1 {
            return Err(Error::TooLarge);
        }
        Ok(Tree::new(self.store, self.add_pin(root)))
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.root().fmt(f)
    }
}
