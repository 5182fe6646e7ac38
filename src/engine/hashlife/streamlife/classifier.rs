//! Finding how nodes move. The work is done in batches, and only once for each node.

use ahash::AHashMap;

use super::motion::{self, FIRST_HALF, HIGHEST_LEVEL, common_directions};
use crate::engine::hashlife::squares::{KERNEL_LEVEL, push_nine_squares};
use crate::engine::kernel::Kernel;
use crate::error::Result;
use crate::store::{LaneBand, Level, Motion, NodeId, Quad, Results, Store, ThreadWriter};

const MOST_JOINED: usize = 1 << 14;

/// The motions of squares, by their level and the motions of their nine squares. The same few recur all along a stream.
/// The entries are valid for one step only, since the store may number its lanes afresh for the next.
pub type JoinedMotions = AHashMap<(Level, [Motion; 9]), Motion>;

/// Finds the motions of nodes. Every node that it is given must be safe from collection.
pub struct Classifier<'c, 's, 'a> {
    pub writer: &'c mut ThreadWriter<'s, 'a>,
    pub store: &'a Store,
    pub results: Results<'a>,
    pub kernel: &'c mut Kernel,
    pub joined: &'c mut JoinedMotions,
    pub quads: &'c mut Vec<Quad>,
    pub batch_size: usize,
    pub lookups: &'c mut u64,
}

impl Classifier<'_, '_, '_> {
    /// The indices in `pairs` of the pairs that have two halves, and whose halves are apart.
    pub fn find_apart(&mut self, pairs: &[[NodeId; 2]], level: Level) -> Result<Vec<usize>> {
        let places = (0..pairs.len()).filter(|&place| level <= HIGHEST_LEVEL && !pairs[place][1].is_empty());
        let places: Vec<usize> = places.collect();
        let firsts = self.motions(&Vec::from_iter(places.iter().map(|&place| pairs[place][0])), level)?;
        // Whatever is still or changing is in the first half, so most pairs end here.
        let moving = places.into_iter().zip(firsts).filter(|(_, first)| first.directions() & FIRST_HALF != 0);
        let moving: Vec<(usize, Motion)> = moving.collect();
        if moving.is_empty() {
            return Ok(Vec::new());
        }
        let seconds = self.motions(&Vec::from_iter(moving.iter().map(|&(place, _)| pairs[place][1])), level)?;
        let table = self.store.lanes().read();
        let apart =
            moving.into_iter().zip(seconds).filter(|&((_, first), second)| motion::are_apart(first, second, &table));
        Ok(apart.map(|((place, _), _)| place).collect())
    }

    fn motions(&mut self, nodes: &[NodeId], level: Level) -> Result<Vec<Motion>> {
        // Each node's motion is read only once, since a thread that counts a population may overwrite it.
        let known: Vec<Option<Motion>> = nodes.iter().map(|&node| self.results.motion(node)).collect();
        let mut unknown =
            Vec::from_iter(nodes.iter().zip(&known).filter(|(_, it)| it.is_none()).map(|(&node, _)| node));
        unknown.sort_unstable();
        unknown.dedup();
        let mut found = Vec::with_capacity(unknown.len());
        for batch in unknown.chunks(self.batch_size) {
            found.extend(if level == KERNEL_LEVEL { self.of_blocks(batch) } else { self.of_branches(batch, level)? });
        }
        unknown.iter().zip(&found).for_each(|(&node, &motion)| self.results.set_motion(node, motion));
        let find = |node| found[unknown.partition_point(|other| other < node)];
        Ok(nodes.iter().zip(known).map(|(node, known)| known.unwrap_or_else(|| find(node))).collect())
    }

    fn of_blocks(&mut self, batch: &[NodeId]) -> Vec<Motion> {
        let arena = self.store.arena();
        let blocks = batch.iter().map(|&node| arena.children(node).map(|leaf| arena.leaf(leaf)));
        blocks.map(|block| intern(self.store, motion::of_block(self.kernel, &block))).collect()
    }

    fn of_branches(&mut self, batch: &[NodeId], level: Level) -> Result<Vec<Motion>> {
        let (arena, results) = (self.store.arena(), self.results);
        batch.iter().flat_map(|&node| arena.children(node)).for_each(|child| arena.prefetch(child));
        // Most nodes are ruled out by the children whose motions are already known, and most others by their remaining
        // children.
        let may_move =
            |node| common_directions(arena.children(node).into_iter().filter_map(|it| results.motion(it))) != 0;
        let mut places: Vec<usize> = (0..batch.len()).filter(|&place| may_move(batch[place])).collect();
        let children = Vec::from_iter(places.iter().flat_map(|&place| arena.children(batch[place])));
        let children = self.motions(&children, level - 1)?;
        let mut fours = children.as_chunks::<4>().0.iter();
        places.retain(|_| fours.next().is_some_and(|&four| common_directions(four) != 0));

        let mut motions = vec![Motion::NONE; batch.len()];
        let base = self.writer.stack().len();
        self.writer.stack().extend(places.iter().map(|&place| batch[place]));
        push_nine_squares(self.writer, arena, self.quads, base..base + places.len(), results.kind)?;
        *self.lookups += 5 * places.len() as u64;
        let squares = self.writer.stack()[base + places.len()..].to_vec();
        for (place, &nine) in places.into_iter().zip(self.motions(&squares, level - 1)?.as_chunks().0) {
            motions[place] = self.of_nine(nine, level);
        }
        self.writer.stack().truncate(base);
        Ok(motions)
    }

    fn of_nine(&mut self, nine: [Motion; 9], level: Level) -> Motion {
        if self.joined.len() > MOST_JOINED {
            self.joined.clear();
        }
        *self.joined.entry((level, nine)).or_insert_with(|| {
            let found = motion::of_nine(nine, level, &self.store.lanes().read());
            intern(self.store, found)
        })
    }
}

/// Makes a motion from its directions and bands. If there is no room for the lanes, the node is taken not to move.
fn intern(store: &Store, (directions, bands): (u8, Vec<LaneBand>)) -> Motion {
    if directions == 0 {
        return Motion::NONE;
    }
    let lanes = store.lanes().write().intern(&bands);
    lanes.map_or(Motion::NONE, |lanes| Motion::new(directions, lanes))
}
