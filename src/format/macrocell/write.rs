//! Writing macrocell.

use std::io::Write;

use ahash::AHashMap;
use num_traits::Zero;

use super::Tile;
use crate::error::Result;
use crate::format::notes::{RULE_TAG, write_stray_rule};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::States;
use crate::tree::{Arena, LEAF_LEVEL, Level, NodeId, Planes, Tree, with_stack_for};

const SIGNATURE: &str = "[M2]";

pub fn write(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    writeln!(output, "{SIGNATURE} (lifescope {})\n#R {}", env!("CARGO_PKG_VERSION"), pattern.rule)?;
    if !pattern.generation.is_zero() {
        writeln!(output, "#G {}", pattern.generation)?;
    }
    pattern.comments.iter().try_for_each(|comment| comment.write(output))?;
    write_stray_rule(&pattern.rule, RULE_TAG, output)?;
    // Golly reads 8×8 lines only under the rules that need no file and have two states.
    Listing { has_tiles: pattern.rule.states == States::Two, ..Listing::new(output, progress) }
        .tree(&pattern.tree)
        .map(drop)
}

/// Lists several trees of one store together, each shared node once. Returns the line of each root.
pub fn write_forest<'a>(trees: impl Iterator<Item = &'a Tree>, progress: &Progress) -> Result<(String, Vec<usize>)> {
    let mut text = Vec::new();
    let mut listing = Listing::new(&mut text, progress);
    let roots = trees.map(|tree| listing.tree(tree)).collect::<Result<_>>()?;
    Ok((String::from_utf8_lossy(&text).into_owned(), roots))
}

/// The lines written so far, with their numbers.
struct Listing<'a, W> {
    output: &'a mut W,
    progress: &'a Progress,
    nodes: AHashMap<NodeId, usize>,
    tiles: AHashMap<Tile, usize>,
    has_tiles: bool,
    /// The nodes below the level of a leaf, by level and children.
    small: AHashMap<(Level, [usize; 4]), usize>,
}

impl<'a, W: Write> Listing<'a, W> {
    fn new(output: &'a mut W, progress: &'a Progress) -> Self {
        Self {
            output,
            progress,
            nodes: AHashMap::new(),
            tiles: AHashMap::new(),
            has_tiles: true,
            small: AHashMap::new(),
        }
    }

    fn tree(&mut self, tree: &Tree) -> Result<usize> {
        let root = tree.square();
        with_stack_for(root.level, || self.node(tree.arena(), root.node, root.level))
    }

    fn next_number(&self) -> usize {
        self.nodes.len() + self.tiles.len() + self.small.len() + 1
    }

    fn node(&mut self, arena: &Arena, node: NodeId, level: Level) -> Result<usize> {
        if node.is_empty() {
            return Ok(0);
        }
        if let Some(&number) = self.nodes.get(&node) {
            return Ok(number);
        }
        self.progress.check()?;
        let mut children = [0; 4];
        for (quarter, child) in children.iter_mut().enumerate() {
            *child = if level == LEAF_LEVEL && (!self.has_tiles || arena.is_stack(node)) {
                self.small(&arena.planes(node), level - 1, [quarter % 2 * 8, quarter / 2 * 8])?
            } else if level == LEAF_LEVEL {
                let leaf = arena.leaf(node);
                self.tile(std::array::from_fn(|y| leaf.row(quarter / 2 * 8 + y).to_le_bytes()[quarter % 2]))?
            } else {
                self.node(arena, arena.children(node)[quarter], level - 1)?
            };
        }
        let [nw, ne, sw, se] = children;
        writeln!(self.output, "{level} {nw} {ne} {sw} {se}")?;
        let number = self.next_number();
        self.nodes.insert(node, number);
        Ok(number)
    }

    /// The square of `level` that has its corner at (x, y) in a leaf.
    fn small(&mut self, planes: &Planes, level: Level, [x, y]: [usize; 2]) -> Result<usize> {
        if level == 0 {
            return Ok(planes.state(x, y).into());
        }
        let (half, mut children) = (1 << (level - 1), [0; 4]);
        for (quarter, child) in children.iter_mut().enumerate() {
            *child = self.small(planes, level - 1, [x + quarter % 2 * half, y + quarter / 2 * half])?;
        }
        if children == [0; 4] {
            return Ok(0);
        }
        let (next, [nw, ne, sw, se]) = (self.next_number(), children);
        let number = *self.small.entry((level, children)).or_insert(next);
        if number == next {
            writeln!(self.output, "{level} {nw} {ne} {sw} {se}")?;
        }
        Ok(number)
    }

    fn tile(&mut self, tile: Tile) -> Result<usize> {
        let Some(last_row) = tile.iter().rposition(|&row| row != 0) else { return Ok(0) };
        if let Some(&number) = self.tiles.get(&tile) {
            return Ok(number);
        }
        let mut line = Vec::with_capacity(9 * 8 + 1);
        for row in &tile[..=last_row] {
            line.extend((0..u8::BITS - row.leading_zeros()).map(|x| if row >> x & 1 == 1 { b'*' } else { b'.' }));
            line.push(b'$');
        }
        line.push(b'\n');
        self.output.write_all(&line)?;
        let number = self.next_number();
        self.tiles.insert(tile, number);
        Ok(number)
    }
}
