//! The populations on the way through a step, read from the results that the step has left.
//!
//! At any moment, the centres of four of a node's nine squares, those to the north-west, are tiles that cover the plane
//! once when the node is repeated beside itself. So are the centres of the four squares of the second round. A node's
//! *record*, the population of such tiles at even intervals, is therefore the sum of four records and then of four more.
//! Like a result, it is computed once for each node.

use std::rc::Rc;

use ahash::AHashMap;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::schedule::Schedule;
use super::squares::{KERNEL_LEVEL, four_of, straddling};
use super::step::{HashLife, Outcome, StepRequest};
use crate::engine::kernel::{Kernel, MAX_GENERATIONS};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::store::{Level, NodeId, ResultKind, Results, Root, Stride, Writer};
use crate::tree::Tree;

/// In a higher root, a population might not fit in 64 bits.
const HIGHEST_LEVEL: Level = 31;

struct Recorder<'a, 'w> {
    writer: &'a mut Writer<'w>,
    results: Results<'w>,
    kernel: Kernel,
    /// The levels whose full steps are one interval, and the whole step.
    interval_level: Level,
    step_level: Level,
    known: AHashMap<NodeId, Rc<[u64]>>,
    known_bytes: usize,
}

impl HashLife {
    /// Advances a tree on the open plane, from phase 0, by `count` intervals. Both numbers are powers of two. Returns
    /// the later tree, and the population at the end of each interval.
    ///
    /// Returns `None` if the rule or the interval does not suit this, or if the results do not all fit in memory.
    pub fn populations(
        &mut self,
        tree: &Tree,
        interval: u32,
        count: usize,
        progress: &Progress,
    ) -> Result<Option<(Tree, Vec<u64>)>> {
        let length = u64::from(interval) * count as u64;
        let has_history = interval == 1 && self.rule().is_life_like() && self.rule().time_period() == 1;
        let suits = self.range == 1 && length >= MAX_GENERATIONS.into() && (interval >= MAX_GENERATIONS || has_history);
        if !suits || tree.level().max(length.ilog2()) + 4 > HIGHEST_LEVEL {
            return Ok(None);
        }
        let generations = BigUint::from(length);
        let request = StepRequest::new(tree, &generations, progress);
        let Outcome::Finished { tree: later, .. } = self.step(&request, &mut |_, _| false)? else {
            return Err(Error::Cancelled);
        };

        let writer = &mut tree.store().write(progress)?;
        let (results, tag) = writer.begin_step(self.rule(), ResultKind::Nodes, &generations)?;
        let level = Schedule::new(&generations, 0, 1, tag).root_level(tree.level());
        let root = writer.import(tree).and_then(|root| writer.expand(root, level))?;
        let mut recorder = Recorder {
            writer,
            results,
            kernel: self.kernel().clone(),
            interval_level: interval.ilog2() + 2,
            step_level: length.ilog2() + 2,
            known: AHashMap::new(),
            known_bytes: 0,
        };
        // The tiles drift to the north-west from level to level, so the root needs all nine of its squares.
        match recorder.nine_squares(root.node).and_then(|nine| recorder.sum(&nine, level - 1)) {
            Ok(record) => Ok(Some((later, record))),
            Err(Error::OutOfMemory { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Recorder<'_, '_> {
    fn nine_squares(&mut self, node: NodeId) -> Result<[NodeId; 9]> {
        let [nw, ne, sw, se] = self.writer.arena.children(node);
        let [n, w, centre, e, s] =
            straddling(self.writer.arena.grandchildren(node)).map(|quad| self.writer.branch(quad));
        Ok([nw, n?, ne, w?, centre?, e?, sw, s?, se])
    }

    /// Fails if the result has been collected.
    fn result(&mut self, node: NodeId) -> Result<NodeId> {
        let result = self.results.get(node, Stride::Full).result();
        let result = result.ok_or_else(|| self.writer.store.budget().out_of_memory())?;
        self.writer.hold(result);
        Ok(result)
    }

    fn sum(&mut self, nodes: &[NodeId], level: Level) -> Result<Vec<u64>> {
        let mut sum = vec![0; 1 << (level.min(self.step_level) - self.interval_level)];
        for &node in nodes.iter().filter(|node| !node.is_empty()) {
            sum.iter_mut().zip(&*self.record(node, level)?).for_each(|(sum, count)| *sum += count);
        }
        Ok(sum)
    }

    fn record(&mut self, node: NodeId, level: Level) -> Result<Rc<[u64]>> {
        if let Some(record) = self.known.get(&node) {
            return Ok(Rc::clone(record));
        }
        let record: Rc<[u64]> = self.compute(node, level)?.into();
        self.known_bytes += size_of_val(&*record) + 64;
        self.writer.check_room(self.known_bytes)?;
        self.known.insert(node, Rc::clone(&record));
        Ok(record)
    }

    fn compute(&mut self, node: NodeId, level: Level) -> Result<Vec<u64>> {
        let arena = self.writer.arena;
        if level == self.interval_level {
            let centre = self.result(node)?;
            let count = match level {
                KERNEL_LEVEL => Some(arena.occupied(centre).population().into()),
                _ => arena.population(Root { node: centre, level: level - 1 }).to_u64(),
            };
            return Ok(vec![count.unwrap_or(u64::MAX)]);
        }
        if level == KERNEL_LEVEL {
            let block = arena.children(node).map(|leaf| arena.leaf(leaf));
            let history = self.kernel.history::<{ MAX_GENERATIONS as usize + 1 }>(&block).unwrap_or_default();
            let in_centre = |row: &u32| u64::from((row & 0x00ff_ff00).count_ones());
            return Ok(history[1..].iter().map(|rows| rows[8..24].iter().map(in_centre).sum()).collect());
        }
        let mut nine = self.nine_squares(node)?;
        let mut record = self.sum(&four_of(&nine)[0], level - 1)?;
        if level <= self.step_level {
            for square in &mut nine {
                *square = self.result(*square)?;
            }
            let [a, b, c, d] = four_of(&nine).map(|quad| self.writer.branch(quad));
            record.extend(self.sum(&[a?, b?, c?, d?], level - 1)?);
        }
        Ok(record)
    }
}
