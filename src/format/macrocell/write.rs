//! Writing macrocell.

use std::io::Write;

use ahash::AHashMap;
use num_traits::Zero;

use super::bitmap::Bitmap;
use crate::error::{Error, Result};
use crate::format::metadata::RULE_TAG;
use crate::format::viewer;
use crate::format::write_metadata::{COMMENT_TAGS, Extras, write_comments};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::{Arena, LEAF_LEVEL, Level, NodeId, NodeNumbers, Planes, Store};
use crate::tree::Tree;

const SIGNATURE: &str = "[M2]";
/// At most one [`LeafPart`] is remembered for each this many bytes of the memory limit. A part that was
/// forgotten is written again when it recurs, which the format allows.
const BYTES_PER_PART: u64 = 1024;
const MIN_PARTS: u64 = 1 << 16;

pub fn write(pattern: &Pattern, extras: &Extras, output: &mut impl Write, progress: &Progress) -> Result<()> {
    let level = if pattern.tree.is_empty() { String::new() } else { format!(", level {}", pattern.tree.level()) };
    writeln!(output, "{SIGNATURE} (lifescope {}{level})\n#R {}", env!("CARGO_PKG_VERSION"), pattern.rule)?;
    if !pattern.generation.is_zero() {
        writeln!(output, "#G {}", pattern.generation)?;
    }
    write_comments(pattern, &viewer::frame_of(pattern, None), COMMENT_TAGS, output)?;
    extras.write_checkpoint(output)?;
    extras.write_rule_file(RULE_TAG, output)?;
    // Golly reads 8×8 lines only under the rules that need no file and have two states.
    let uses_bitmaps = pattern.rule.has_plain_cells();
    NodeWriter::new(pattern.tree.store(), uses_bitmaps, output, progress).tree(&pattern.tree).map(drop)
}

/// Lists several trees of one store together, each shared node once. Returns the line of each root.
///
/// The first `needed` trees are all listed. The rest follow only until they have doubled the listing, or have added a few
/// megabytes if that is more.
pub fn write_forest(
    trees: &[&Tree],
    needed: usize,
    output: &mut impl Write,
    progress: &Progress,
) -> Result<Vec<usize>> {
    const LEAST_EXTRA_LINES: NodeNumber = 1 << 18;
    let Some(first) = trees.first() else { return Ok(Vec::new()) };
    let mut writer = NodeWriter::new(first.store(), true, output, progress);
    let (mut roots, mut most_lines) = (Vec::new(), NodeNumber::MAX);
    for tree in trees {
        if roots.len() == needed {
            most_lines = writer.last.saturating_add(writer.last.max(LEAST_EXTRA_LINES));
        }
        if writer.last >= most_lines {
            break;
        }
        roots.push(writer.tree(tree)? as usize);
    }
    Ok(roots)
}

/// A line's place in the listing, from 1. An empty square is 0.
type NodeNumber = u32;

/// A square smaller than a leaf. The file has a line for it, but the store has no node.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum LeafPart {
    Bitmap(Bitmap),
    Branch(u8, [NodeNumber; 4]),
}

/// Writes a line for each distinct node, and remembers the lines' numbers.
struct NodeWriter<'a, W> {
    output: &'a mut W,
    progress: &'a Progress,
    arena: &'a Arena,
    uses_bitmaps: bool,
    last: NodeNumber,
    nodes: NodeNumbers,
    parts: AHashMap<LeafPart, NodeNumber>,
    max_parts: usize,
}

impl<'a, W: Write> NodeWriter<'a, W> {
    fn new(store: &'a Store, uses_bitmaps: bool, output: &'a mut W, progress: &'a Progress) -> Self {
        let arena = store.arena();
        let max_parts = (store.budget().limit_bytes() / BYTES_PER_PART).max(MIN_PARTS) as usize;
        let nodes = NodeNumbers::default();
        let parts = AHashMap::new();
        Self { output, progress, arena, uses_bitmaps, last: 0, nodes, parts, max_parts }
    }

    fn tree(&mut self, tree: &Tree) -> Result<NodeNumber> {
        let (root, arena) = (tree.node(), self.arena);
        assert!(std::ptr::eq(arena, tree.arena()), "the trees of a listing are of one store");
        let is_unwritten = |nodes: &NodeNumbers, node: NodeId| !node.is_empty() && nodes.get(node) == 0;
        let mut path = Vec::from_iter(is_unwritten(&self.nodes, root).then_some(root));
        while let Some(&node) = path.last() {
            self.progress.check()?;
            let level = tree.level() + 1 - path.len() as Level;
            let children = if level == LEAF_LEVEL {
                self.quarters(node)?
            } else if let Some(&child) = arena.children(node).iter().find(|&&child| is_unwritten(&self.nodes, child)) {
                path.push(child);
                continue;
            } else {
                arena.children(node).map(|child| self.nodes.get(child))
            };
            self.branch(level, children)?;
            self.nodes.set(node, self.last);
            path.pop();
        }
        Ok(self.nodes.get(root))
    }

    fn quarters(&mut self, leaf: NodeId) -> Result<[NodeNumber; 4]> {
        if !self.uses_bitmaps || self.arena.is_multistate(leaf) {
            return self.quarters_by_state(&self.arena.planes(leaf), LEAF_LEVEL, [0, 0]);
        }
        let (leaf, mut quarters) = (self.arena.leaf(leaf), [0; 4]);
        for (quarter, number) in quarters.iter_mut().enumerate() {
            let bitmap = std::array::from_fn(|y| leaf.row(quarter / 2 * 8 + y).to_le_bytes()[quarter % 2]);
            *number = self.part(LeafPart::Bitmap(bitmap))?;
        }
        Ok(quarters)
    }

    /// Writes the quarters of the square of `level` whose corner is at (x, y) in a leaf, and returns their numbers. At
    /// level 1 the quarters are cells, so it returns their states.
    fn quarters_by_state(&mut self, planes: &Planes, level: Level, [x, y]: [usize; 2]) -> Result<[NodeNumber; 4]> {
        let (half, mut quarters) = (1 << (level - 1), [0; 4]);
        for (quarter, number) in quarters.iter_mut().enumerate() {
            let [x, y] = [x + quarter % 2 * half, y + quarter / 2 * half];
            *number = if level == 1 {
                planes.state(x, y).into()
            } else {
                let inner = self.quarters_by_state(planes, level - 1, [x, y])?;
                self.part(LeafPart::Branch(level as u8 - 1, inner))?
            };
        }
        Ok(quarters)
    }

    fn part(&mut self, part: LeafPart) -> Result<NodeNumber> {
        if matches!(part, LeafPart::Bitmap([0, 0, 0, 0, 0, 0, 0, 0]) | LeafPart::Branch(_, [0, 0, 0, 0])) {
            return Ok(0);
        }
        if let Some(&number) = self.parts.get(&part) {
            return Ok(number);
        }
        match part {
            LeafPart::Bitmap(bitmap) => self.bitmap(bitmap)?,
            LeafPart::Branch(level, children) => self.branch(level.into(), children)?,
        }
        if self.parts.len() == self.parts.capacity() && self.parts.len() * 2 > self.max_parts {
            // The table may not double again. Keep only the smallest parts, which recur most, in at most half of it.
            let room = self.parts.len() / 2;
            let smallest = self.parts.drain().filter(|(part, _)| matches!(part, LeafPart::Branch(..=2, _)));
            let kept = Vec::from_iter(smallest.take(room));
            self.parts.extend(kept);
        }
        self.parts.insert(part, self.last);
        Ok(self.last)
    }

    fn branch(&mut self, level: Level, [nw, ne, sw, se]: [NodeNumber; 4]) -> Result<()> {
        writeln!(self.output, "{level} {nw} {ne} {sw} {se}")?;
        self.count_line()
    }

    fn bitmap(&mut self, bitmap: Bitmap) -> Result<()> {
        let mut line = Vec::with_capacity(9 * 8 + 1);
        for row in &bitmap[..bitmap.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1)] {
            line.extend((0..u8::BITS - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { b'*' } else { b'.' }));
            line.push(b'$');
        }
        line.push(b'\n');
        self.output.write_all(&line)?;
        self.count_line()
    }

    fn count_line(&mut self) -> Result<()> {
        let cause = || message!("macrocell-too-many-lines");
        self.last = self.last.checked_add(1).ok_or_else(|| Error::unsuitable_format(cause()))?;
        Ok(())
    }
}
