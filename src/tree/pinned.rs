//! A root that outlives its writer.

use std::sync::Arc;

use super::{Arena, Square, Store};

pub(super) struct Pin {
    pub store: Arc<Store>,
    pub square: Square,
}

/// A set of live cells on the plane. It never changes, is cheap to clone, can be read on any thread,
/// and keeps its nodes from being collected.
#[derive(Clone)]
pub struct Tree(pub(super) Arc<Pin>);

impl Tree {
    pub fn store(&self) -> &Arc<Store> {
        &self.0.store
    }

    pub fn arena(&self) -> &Arena {
        &self.0.store.arena
    }

    /// The smallest centred square that holds every live cell.
    pub fn square(&self) -> Square {
        self.0.square
    }

    pub fn is_empty(&self) -> bool {
        self.square().node.is_empty()
    }
}

/// Trees of one store are equal when they hold the same cells.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.store(), other.store()) && self.square() == other.square()
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.square().fmt(f)
    }
}
