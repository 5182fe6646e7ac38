//! What patterns share: a store, with its memory budget and threads, and the engines that are not in use.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::DerefMut;
use std::sync::Arc;

use num_bigint::BigUint;
use parking_lot::Mutex;

use crate::engine::Engine;
use crate::error::Result;
use crate::rule::Rule;
use crate::store::{Allowance, LEAST_MARGIN_BYTES, Store};
use crate::tree::Tree;

/// How many idle engines are kept: enough for a few patterns that are stepped in turn.
const MAX_IDLE_ENGINES: usize = 4;

/// One memory limit and one set of threads, for any number of patterns.
///
/// What the patterns have in common is stored once, and what is learnt from running one speeds up
/// the others. They can be read at the same time, and take turns to change. Each pattern starts a
/// universe of its own, unless [`Options::universe`](crate::Options::universe) puts it in another's.
///
/// Clones are the same universe, and are equal.
#[derive(Clone)]
pub struct Universe {
    store: Arc<Store>,
    /// The engines that are not in use, with the most recently used last.
    idle_engines: Arc<Mutex<Vec<Engine>>>,
}

impl Universe {
    /// However small its limit is, a universe may take this much beyond it, for stacks, caches, lists and pictures.
    pub const LEAST_MARGIN_BYTES: u64 = LEAST_MARGIN_BYTES;

    pub(crate) fn new(limit_bytes: u64, threads: NonZeroUsize) -> Result<Self> {
        Ok(Self { store: Store::new(limit_bytes, threads)?, idle_engines: Arc::default() })
    }

    /// A universe with this memory limit and one thread, for work that must not compete for the cores.
    pub fn on_one_thread(limit_bytes: u64) -> Result<Self> {
        Self::new(limit_bytes, NonZeroUsize::MIN)
    }

    /// Takes memory from the limit for good, for what the caller keeps beside the patterns, such as pictures or another
    /// universe. It fails if the patterns have already grown into that memory.
    pub fn split_off(&self, bytes: u64) -> Result<()> {
        self.store.budget().split_off(bytes)
    }

    /// Sets memory aside for work outside the universe, such as a [`SoupSearch`](crate::SoupSearch). It is less than
    /// `wanted_bytes` if that would leave the patterns too little.
    pub fn allowance(&self, wanted_bytes: u64) -> Allowance {
        let mut allowance = Allowance::new(self.store.budget());
        allowance.grow_to(wanted_bytes.min(allowance.most_bytes() / 4 * 3));
        allowance
    }

    /// The memory limit.
    pub fn limit_bytes(&self) -> u64 {
        self.store.budget().limit_bytes()
    }

    /// How much of the limit is taken now.
    pub fn used_bytes(&self) -> u64 {
        self.store.budget().used_bytes()
    }

    /// The most threads that one piece of work uses.
    pub fn threads(&self) -> usize {
        self.store.pool().threads()
    }

    pub(crate) fn store(&self) -> &Arc<Store> {
        &self.store
    }

    /// Lends an engine that is at this pattern. If an idle engine made the pattern, that engine goes on where it
    /// stopped.
    ///
    /// An engine comes back when it is dropped, unless that is in a panic, which may have left it broken.
    pub(crate) fn engine(
        &self,
        tree: &Tree,
        rule: &Rule,
        generation: &BigUint,
    ) -> impl DerefMut<Target = Engine> + use<> {
        let mut idle = self.idle_engines.lock();
        let same_pattern = idle.iter().position(|engine| engine.stopped_at(tree, rule, generation));
        // Other patterns keep their engines while there is room for more, unless that would mean filling
        // a rule file's caches again. An engine that has tiles is never taken.
        let may_take = idle.len() == MAX_IDLE_ENGINES || !rule.is_life_like();
        let same_rule = || idle.iter().position(|engine| may_take && engine.tile_bytes() == 0 && engine.runs(rule));
        let kept = same_pattern.or_else(same_rule).map(|place| idle.remove(place));
        drop(idle);
        let engine = kept.map_or_else(|| Engine::new(tree, rule, generation), |it| it.resume(tree, rule, generation));
        let universe = self.clone();
        scopeguard::guard_on_success(engine, move |engine| universe.keep(engine))
    }

    /// Takes back an engine, and drops the oldest idle ones if they are too many or too large. Idle tiles stay within
    /// the part of the limit that nodes never get, so they cannot make an edit fail. Idle caches leave half of the
    /// margin to engines that are running.
    fn keep(&self, mut engine: Engine) {
        let most_bytes = self.store.budget().reserved_bytes();
        engine.suspend(most_bytes);
        let mut idle = self.idle_engines.lock();
        idle.push(engine);
        let total = |idle: &[Engine], bytes: fn(&Engine) -> u64| idle.iter().map(bytes).sum::<u64>();
        while idle.len() > MAX_IDLE_ENGINES
            || total(&idle, Engine::tile_bytes) > most_bytes
            || idle.len() > 1 && total(&idle, Engine::cache_bytes) > self.store.budget().margin_bytes() / 2
        {
            idle.remove(0);
        }
    }
}

/// Tells a cache of patterns when memory is short, so that it can drop some. Each cache needs a gauge of its own,
/// because a gauge reports each garbage collection only once.
#[derive(Clone, Debug, Default)]
pub struct MemoryGauge {
    collections: u64,
}

impl MemoryGauge {
    /// Whether garbage has been collected since this gauge was last asked, and living patterns then held more than this
    /// share of the limit.
    pub fn has_found_over(&mut self, share: f64, universe: &Universe) -> bool {
        let collections = universe.store.collections();
        let is_news = std::mem::replace(&mut self.collections, collections) != collections;
        is_news && universe.store.pinned_fraction() > share
    }
}

impl PartialEq for Universe {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.store, &other.store)
    }
}

impl Eq for Universe {}

impl fmt::Debug for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit_bytes = self.store.budget().limit_bytes();
        let threads = self.store.pool().threads();
        f.debug_struct("Universe").field("limit_bytes", &limit_bytes).field("threads", &threads).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Progress;

    #[test]
    fn every_gauge_hears_of_a_collection_once() {
        let (universe, progress) = (Universe::on_one_thread(1 << 20).unwrap(), Progress::new());
        let mut gauges = [MemoryGauge::default(), MemoryGauge::default()];
        universe.store.write(&progress).unwrap().collect().unwrap();
        for gauge in &mut gauges {
            assert!(gauge.has_found_over(0.0, &universe));
            assert!(!gauge.has_found_over(0.0, &universe));
        }
    }
}
