//! Cutting nodes into the overlapping squares that the [recursion](super::recursion) works on.

use std::ops::Range;

use crate::error::Result;
use crate::store::{Arena, LEAF_LEVEL, Level, NodeId, Quad, ResultKind, ThreadWriter};

/// Nodes of this level are four leaves, which the kernel advances directly.
pub const KERNEL_LEVEL: Level = LEAF_LEVEL + 1;

/// Pushes the nine overlapping squares of each node in `batch`, in reading order. Its children are the
/// corners, and the other five straddle them.
pub fn push_nine_squares(
    writer: &mut ThreadWriter,
    arena: &Arena,
    quads: &mut Vec<Quad>,
    batch: Range<usize>,
    kind: ResultKind,
) -> Result<()> {
    fill(quads, &writer.stack()[batch.clone()], |&node| straddling(arena.grandchildren(node)));
    let base = writer.stack().len();
    intern(writer, quads, kind)?;

    // Spread out from the top down, so that nothing is overwritten before it is read.
    writer.stack().resize(base + 9 * batch.len(), NodeId::EMPTY);
    let (below, squares) = writer.stack().split_at_mut(base);
    for (index, &node) in below[batch].iter().enumerate().rev() {
        let [nw, ne, sw, se] = arena.children(node);
        let [n, w, centre, e, s] = squares.as_chunks().0[index];
        squares.as_chunks_mut().0[index] = [nw, n, ne, w, centre, e, sw, s, se];
    }
    Ok(())
}

/// Pushes the node for each of `quads`. Most halves of pairs are empty, so they take a path that skips empty quads.
#[inline]
pub fn intern(writer: &mut ThreadWriter, quads: &mut [Quad], kind: ResultKind) -> Result<()> {
    match kind {
        ResultKind::Nodes => writer.intern_all(quads),
        ResultKind::Pairs => writer.intern_sparse(quads),
    }
}

/// Fills `quads` with the children of the four overlapping squares that each group of nine nodes forms.
pub fn four_squares(quads: &mut Vec<Quad>, nines: &[NodeId]) {
    fill(quads, nines.as_chunks().0, four_of);
}

/// The children of the five squares that straddle a node's own children, in reading order.
#[inline]
pub fn straddling([[_, b, e, f], [c, _, g, h], [i, j, _, n], [k, l, o, _]]: [Quad; 4]) -> [Quad; 5] {
    [[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]]
}

/// Each group of four neighbours among nine nodes.
#[inline]
pub fn four_of(&[nw, n, ne, w, centre, e, sw, s, se]: &[NodeId; 9]) -> [Quad; 4] {
    [[nw, n, w, centre], [n, ne, centre, e], [w, centre, sw, s], [centre, e, s, se]]
}

/// Fills `quads` with the `N` quads that `make` gives for each source.
#[inline]
fn fill<S, const N: usize>(quads: &mut Vec<Quad>, sources: &[S], make: impl Fn(&S) -> [Quad; N]) {
    quads.clear();
    quads.extend(sources.iter().flat_map(make));
}
