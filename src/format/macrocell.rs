//! Macrocell: the tree itself, one distinct node a line, children first and the root last.
//!
//! A line is either 8×8 cells (`.*$..*$***$`) or a level and four children (`5 1 0 0 2`). A child is
//! the number of an earlier node, counted from 1, or 0 for empty space.

use std::io::Write;
use std::sync::Arc;

use ahash::AHashMap;
use num_traits::Zero;

use super::lines::Lines;
use super::notes::{Notes, is_fence, tagged};
use crate::error::Result;
use crate::geometry::Point;
use crate::number::LIMIT_LOG2;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Square, Store, Tree, Writer, with_stack_for};

const SIGNATURE: &str = "[M2]";

/// The file's leaves are a quarter of ours.
const TILE_LEVEL: Level = 3;

/// Up to 8×8 cells, a byte for each row.
type Tile = [u8; 8];

#[derive(Clone, Copy)]
enum Entry {
    Small(Level, Tile),
    Stored(Level, NodeId),
}

impl Entry {
    fn level(self) -> Level {
        let (Self::Small(level, _) | Self::Stored(level, _)) = self;
        level
    }

    fn tile(self) -> Tile {
        if let Self::Small(_, tile) = self { tile } else { Tile::default() }
    }

    fn node(self) -> NodeId {
        if let Self::Stored(_, node) = self { node } else { NodeId::EMPTY }
    }
}

/// Reads the lines after the signature.
pub fn read(lines: &mut Lines, notes: &mut Notes, writer: &mut Writer) -> Result<Square> {
    let entries = read_entries(lines, notes, writer)?;
    as_root(entries.last(), writer)
}

/// The trees at the given lines of a listing that [`write_forest`] made.
pub fn read_forest(listing: &str, roots: &[usize], store: &Arc<Store>, progress: &Progress) -> Result<Vec<Tree>> {
    let (mut lines, mut writer) = (Lines::new(listing.as_bytes(), false, progress)?, store.write(progress));
    lines.rewind();
    let entries = read_entries(&mut lines, &mut Notes::default(), &mut writer)?;
    let tree = |&root: &usize| {
        let entry = root
            .checked_sub(1)
            .map(|index| entries.get(index).ok_or_else(|| lines.fault(format!("node {root} is missing"))));
        let square = as_root(entry.transpose()?, &mut writer)?;
        writer.pin(square)
    };
    roots.iter().map(tree).collect()
}

fn read_entries(lines: &mut Lines, notes: &mut Notes, writer: &mut Writer) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut is_child = Vec::new();
    while lines.advance_line()? {
        let text = lines.text();
        let line = text.trim();
        let entry = match line.as_bytes().first() {
            Some(b'.' | b'*' | b'$') => Entry::Small(TILE_LEVEL, parse_tile(line).map_err(|cause| lines.fault(cause))?),
            Some(b'0'..=b'9') => {
                let (level, children) =
                    parse_branch(line, &entries, &mut is_child).map_err(|cause| lines.fault(cause))?;
                join(writer, level, children)?
            }
            Some(b'#') => {
                match tagged(line) {
                    Some(('R' | 'r', rule)) => notes.set_rule(rule, lines)?,
                    Some(('G' | 'g', generation)) => notes.set_generation(generation, lines)?,
                    _ if line.starts_with("#FRAME") => {}
                    _ => notes.add_comment(line),
                }
                continue;
            }
            None => continue,
            Some(_) if is_fence(line) => break,
            Some(_) => return Err(lines.fault("expected a row of cells, a node or a comment")),
        };
        entries.push(entry);
        is_child.push(false);
    }
    if is_child.iter().filter(|&&is_child| !is_child).count() > 1 {
        notes.warnings.push("some nodes are not part of the last one, so the file may be cut short".into());
    }
    Ok(entries)
}

fn as_root(entry: Option<&Entry>, writer: &mut Writer) -> Result<Square> {
    let (node, level, half) = match entry {
        None => return Ok(Square::EMPTY),
        Some(&Entry::Stored(level, node)) if level >= Square::MIN_LEVEL => return Ok(Square { node, level }),
        Some(&Entry::Stored(level, node)) => (node, level, 1 << (level - 1)),
        Some(&Entry::Small(level, tile)) => {
            (writer.leaf(Leaf::from_rows(|y| tile.get(y).map_or(0, |&row| row.into())))?, LEAF_LEVEL, 1 << (level - 1))
        }
    };
    writer.place(node, level, &Point::new(-half, 1 - half))
}

fn parse_tile(line: &str) -> Result<Tile, String> {
    let (mut tile, mut x, mut y) = (Tile::default(), 0, 0);
    for character in line.chars() {
        match character {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x >= 8 || y >= 8 => return Err("a leaf is at most 8 cells wide and 8 high".into()),
            '.' | '*' => {
                tile[y] |= u8::from(character == '*') << x;
                x += 1;
            }
            _ => return Err(format!("unexpected {character:?} in a leaf")),
        }
    }
    Ok(tile)
}

fn parse_branch(line: &str, entries: &[Entry], is_child: &mut [bool]) -> Result<(Level, [Entry; 4]), String> {
    const EXPECTED: &str = "expected a level and four node numbers";
    let [level, numbers @ ..] = five_numbers(line).ok_or(EXPECTED)?;
    // A writer may leave some empty space around the largest pattern.
    if level == 0 || level as u64 > LIMIT_LOG2 + 8 {
        return Err(format!("level {level} is outside the size limit of 2^{LIMIT_LOG2} cells a side"));
    }
    let level = level as Level;
    let mut children = [Entry::Small(0, Tile::default()); 4];
    for (child, number) in children.iter_mut().zip(numbers).filter(|&(_, number)| number != 0) {
        if level == 1 {
            // At this level the numbers are the states of cells.
            if number > 1 {
                return Err(format!("state {number} in a two-state pattern"));
            }
            *child = Entry::Small(0, [1, 0, 0, 0, 0, 0, 0, 0]);
            continue;
        }
        *child = *entries.get(number - 1).ok_or_else(|| format!("node {number} is used before it is defined"))?;
        if child.level() != level - 1 {
            return Err(format!("node {number} has level {}, so it cannot be a child at level {level}", child.level()));
        }
        is_child[number - 1] = true;
    }
    Ok((level, children))
}

/// One pass over the characters, because a large file has millions of such lines.
fn five_numbers(line: &str) -> Option<[usize; 5]> {
    let (mut numbers, mut count, mut number) = ([0; 5], 0, None);
    for character in line.chars() {
        if let Some(digit) = character.to_digit(10) {
            number = Some(number.unwrap_or(0usize).checked_mul(10)?.checked_add(digit as usize)?);
        } else if !character.is_whitespace() {
            return None;
        } else if let Some(number) = number.take() {
            *numbers.get_mut(count)? = number;
            count += 1;
        }
    }
    numbers[4] = number?;
    (count == 4).then_some(numbers)
}

fn join(writer: &mut Writer, level: Level, children: [Entry; 4]) -> Result<Entry> {
    if level > LEAF_LEVEL {
        return Ok(Entry::Stored(level, writer.branch(children.map(Entry::node))?));
    }
    let (tiles, half_log2) = (children.map(Entry::tile), level - 1);
    let half = 1 << half_log2;
    let row = |y: usize| match tiles.as_chunks().0.get(y >> half_log2) {
        Some([west, east]) => u16::from(west[y & (half - 1)]) | u16::from(east[y & (half - 1)]) << half,
        None => 0,
    };
    Ok(match level {
        LEAF_LEVEL => Entry::Stored(level, writer.leaf(Leaf::from_rows(row))?),
        _ => Entry::Small(level, std::array::from_fn(|y| row(y) as u8)),
    })
}

pub fn write(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    writeln!(output, "{SIGNATURE} (lifescope {})\n#R {}", env!("CARGO_PKG_VERSION"), pattern.rule)?;
    if !pattern.generation.is_zero() {
        writeln!(output, "#G {}", pattern.generation)?;
    }
    pattern.comments.iter().try_for_each(|comment| comment.write(output))?;
    Listing::new(output, progress).tree(&pattern.tree).map(drop)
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
}

impl<'a, W: Write> Listing<'a, W> {
    fn new(output: &'a mut W, progress: &'a Progress) -> Self {
        Self { output, progress, nodes: AHashMap::new(), tiles: AHashMap::new() }
    }

    fn tree(&mut self, tree: &Tree) -> Result<usize> {
        let root = tree.square();
        with_stack_for(root.level, || self.node(tree.arena(), root.node, root.level))
    }

    fn next_number(&self) -> usize {
        self.nodes.len() + self.tiles.len() + 1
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
            *child = if level == LEAF_LEVEL {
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
