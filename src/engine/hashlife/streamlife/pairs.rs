//! Changing the top of a thread's stack from pairs to their halves, and back.
//!
//! On the stack, all the first halves come before all the second halves. Each stage of the recursion keeps that order,
//! so it can treat the halves as one batch of ordinary nodes.

use crate::error::Result;
use crate::store::{Arena, NodeId, Quad, ThreadWriter, pair_children};

/// Replaces the pairs from `start` up with their halves.
pub fn split(stack: &mut Vec<NodeId>, arena: &Arena, start: usize) {
    let count = stack.len() - start;
    stack[start..].iter().for_each(|&pair| arena.prefetch(pair));
    stack.resize(start + 2 * count, NodeId::EMPTY);
    let (firsts, seconds) = stack[start..].split_at_mut(count);
    for (first, second) in firsts.iter_mut().zip(seconds) {
        [*first, *second] = arena.halves(*first);
    }
}

/// Replaces the halves from `start` up with pairs that are to be advanced. If one half is empty, the other
/// is used as a plain node, so that it has one result whichever half it came from.
pub fn join_squares(writer: &mut ThreadWriter, quads: &mut Vec<Quad>, start: usize) -> Result<()> {
    join(writer, quads, start, |[first, second]| !first.is_empty() & !second.is_empty())
}

/// Replaces the halves from `start` up with pairs that are to be remembered as results. A second half that is
/// alone stays a pair, because the caller must know which half it is.
pub fn join_results(writer: &mut ThreadWriter, quads: &mut Vec<Quad>, start: usize) -> Result<()> {
    join(writer, quads, start, |[_, second]| !second.is_empty())
}

#[inline]
fn join(
    writer: &mut ThreadWriter,
    quads: &mut Vec<Quad>,
    start: usize,
    needs_pair: impl Fn([NodeId; 2]) -> bool,
) -> Result<()> {
    let (end, stack) = (writer.stack().len(), writer.stack());
    let (firsts, seconds) = stack[start..].split_at((end - start) / 2);
    let halves = firsts.iter().zip(seconds).map(|(&first, &second)| [first, second]);
    quads.clear();
    quads.extend(halves.map(|halves| if needs_pair(halves) { pair_children(halves) } else { Quad::default() }));
    writer.intern_sparse(quads)?;

    let (firsts, rest) = writer.stack()[start..].split_at_mut(quads.len());
    let (seconds, pairs) = rest.split_at(quads.len());
    for ((first, &second), &pair) in firsts.iter_mut().zip(seconds).zip(pairs) {
        // With no pair, at most one half has cells, and the empty node is the lowest handle.
        *first = if pair.is_empty() { second.max(*first) } else { pair };
    }
    writer.stack().truncate(start + quads.len());
    Ok(())
}
