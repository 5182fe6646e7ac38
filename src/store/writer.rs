//! Making nodes, and keeping them from the collector.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use num_bigint::BigUint;
use parking_lot::MutexGuard;

use super::collect::Collector;
use super::index::Index;
use super::pinned::Pin;
use super::store::{ALWAYS_LENDABLE, BYTES_PER_NODE, State};
use super::table::{Content, Desk};
use super::{Arena, Leaf, NodeId, Quad, Square, Store, Tree};
use crate::error::{Error, Result};
use crate::number::LIMIT_LOG2;
use crate::progress::Progress;
use crate::rule::Rule;

/// The right to make nodes in a store.
pub struct Writer<'a> {
    pub store: &'a Arc<Store>,
    pub arena: &'a Arena,
    pub progress: &'a Progress,
    pub(super) state: MutexGuard<'a, State>,
}

impl Writer<'_> {
    /// The node with these cells, safe from collection until this writer is dropped.
    pub fn leaf(&mut self, cells: Leaf) -> Result<NodeId> {
        self.intern(cells)
    }

    /// The node with these children, safe from collection until this writer is dropped.
    pub fn branch(&mut self, children: Quad) -> Result<NodeId> {
        self.intern(children)
    }

    /// The node for each content, as safe as those, and several times faster than one by one.
    pub fn intern_all(&mut self, contents: &[impl Content]) -> Result<Vec<NodeId>> {
        let (arena, mut nodes) = (self.arena, Vec::with_capacity(contents.len()));
        for contents in contents.chunks((self.store.max_nodes() / 64).min(1024)) {
            let (index, desk) = self.desk_for(contents.len())?;
            desk.intern_all(index, arena, contents);
            nodes.append(&mut desk.stack);
            nodes[nodes.len() - contents.len()..].iter().for_each(|&node| self.hold(node));
        }
        Ok(nodes)
    }

    #[inline]
    fn intern(&mut self, content: impl Content) -> Result<NodeId> {
        let arena = self.arena;
        let (index, desk) = self.desk_for(1)?;
        let node = desk.intern(index, arena, content);
        self.hold(node);
        Ok(node)
    }

    /// The writer's desk, with `count` free slots.
    #[inline]
    fn desk_for(&mut self, count: usize) -> Result<(&Index, &mut Desk)> {
        self.progress.check()?;
        loop {
            let State { table, desks, unfinished_sweep, .. } = &mut *self.state;
            if unfinished_sweep.is_none() && table.supply(desks[0].get_mut(), count) {
                break;
            }
            self.collector().make_room(count, &[])?;
        }
        let State { table, desks, .. } = &mut *self.state;
        Ok((&table.index, desks[0].get_mut()))
    }

    /// Collects garbage now, for tests and benchmarks.
    pub fn collect(&mut self) -> Result<()> {
        self.collector().collect(&[]).map(drop)
    }

    /// Keeps a node from collection until this writer is dropped.
    pub fn hold(&mut self, node: NodeId) {
        self.state.held.insert(node);
    }

    fn collector(&mut self) -> Collector<'_> {
        Collector { store: self.store, progress: self.progress, state: &mut self.state }
    }

    /// Turns a square into a tree that outlives this writer.
    pub fn pin(&mut self, square: Square) -> Result<Tree> {
        let square = self.shrink(square)?;
        if u64::from(square.level) > LIMIT_LOG2 + 1 {
            return Err(Error::TooLarge);
        }
        let pin = Arc::new(Pin { store: Arc::clone(self.store), square });
        let pins = &mut self.state.pins;
        if pins.len() == pins.capacity() {
            pins.retain(|pin| pin.strong_count() > 0);
            pins.reserve(pins.len());
        }
        pins.push(Arc::downgrade(&pin));
        Ok(Tree(pin))
    }

    /// Sets aside part of the limit until this writer is dropped, and returns its size.
    pub fn lend_memory(&mut self) -> u64 {
        let unused = self.store.limit_bytes().saturating_sub(self.state.table.capacity() as u64 * BYTES_PER_NODE);
        self.state.lent_bytes = (unused / 2).max(self.store.limit_bytes() / ALWAYS_LENDABLE);
        self.state.lent_bytes
    }

    /// Readies the remembered results for stepping under `rule`, forgetting those of any other.
    pub fn use_rule(&mut self, rule: &Rule) -> Result<()> {
        self.store.has_stacks.fetch_or(rule.state_count() > 2, Relaxed);
        let rule = Some(rule.on_grid(None));
        if self.state.rule.is_some() && self.state.rule != rule {
            self.collector().forget_results()?;
        }
        self.state.rule = rule;
        self.collector().finish_sweep()
    }

    /// A stamp for the parts of a step that are 2^31 generations or more. Shorter ones are stamped
    /// with their length.
    pub fn long_stamp(&mut self, generations: &BigUint) -> Result<u32> {
        const FIRST: u32 = 1 << 31;
        if *generations >= FIRST.into() && self.state.long_step.0 != *generations {
            let serial = (self.state.long_step.1 + 1) % FIRST;
            if serial == 0 {
                self.collector().forget_results()?;
            }
            self.state.long_step = (generations.clone(), serial);
        }
        Ok(FIRST + self.state.long_step.1)
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.state.held.clear();
        (self.state.lent_bytes, self.state.can_shorten) = (0, false);
        self.store.publish_usage(&self.state.table);
    }
}
