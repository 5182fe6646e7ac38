//! Reading macrocell.

use std::sync::Arc;

use super::bitmap::{Tile, parse_tile};
use crate::error::Result;
use crate::format::lines::Lines;
use crate::format::markup::is_fence;
use crate::format::metadata::{Notes, tagged};
use crate::number::LIMIT_LOG2;
use crate::progress::Progress;
use crate::tree::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Square, Store, Tree, Writer};

const TILE_LEVEL: Level = 3;

#[derive(Clone, Copy)]
enum Entry {
    Small(Level, Tile),
    /// A square below the level of a leaf, given by its states. It lies in the corner of this leaf.
    Corner(Level, NodeId),
    Stored(Level, NodeId),
}

impl Entry {
    fn level(self) -> Level {
        let (Self::Small(level, _) | Self::Corner(level, _) | Self::Stored(level, _)) = self;
        level
    }

    fn tile(self) -> Tile {
        if let Self::Small(_, tile) = self { tile } else { Tile::default() }
    }

    fn node(self) -> NodeId {
        if let Self::Stored(_, node) = self { node } else { NodeId::EMPTY }
    }

    /// In the corner of a leaf.
    fn planes(self, writer: &Writer) -> Planes {
        match self {
            Self::Small(_, tile) => {
                Planes::from_fn(1, |_| Leaf::from_rows(|y| tile.get(y).map_or(0, |&row| row.into())))
            }
            Self::Corner(_, node) | Self::Stored(_, node) => writer.arena.planes(node),
        }
    }
}

/// Reads the lines after the signature.
pub fn read(lines: &mut Lines, notes: &mut Notes, writer: &mut Writer) -> Result<Square> {
    let entries = read_entries(lines, notes, writer)?;
    as_root(entries.last(), writer)
}

/// The trees at the given lines of a listing that [`write_forest`] made, and the highest state in any.
pub fn read_forest(listing: &str, roots: &[usize], store: &Arc<Store>, progress: &Progress) -> Result<(Vec<Tree>, u8)> {
    let (mut lines, mut writer) = (Lines::new(listing.as_bytes(), false, progress)?, store.write(progress));
    lines.rewind();
    let mut notes = Notes::default();
    let entries = read_entries(&mut lines, &mut notes, &mut writer)?;
    let tree = |&root: &usize| {
        let entry = root
            .checked_sub(1)
            .map(|index| entries.get(index).ok_or_else(|| lines.fault(format!("node {root} is missing"))));
        let square = as_root(entry.transpose()?, &mut writer)?;
        writer.pin(square)
    };
    Ok((roots.iter().map(tree).collect::<Result<_>>()?, notes.highest_state.0))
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
                let (level, numbers) = parse_branch(line).map_err(|cause| lines.fault(cause))?;
                if level == 1 {
                    let Ok(states) = numbers.into_iter().map(u8::try_from).collect::<Result<Vec<_>, _>>() else {
                        return Err(lines.fault("a state is at most 255"));
                    };
                    states.iter().for_each(|&state| notes.note_state(state, lines));
                    let planes = Planes::from_states(|x, y| if x.max(y) < 2 { states[2 * y + x] } else { 0 });
                    Entry::Corner(1, writer.planes(&planes)?)
                } else {
                    let children = children(level, numbers, &entries, &mut is_child);
                    join(writer, level, children.map_err(|cause| lines.fault(cause))?)?
                }
            }
            Some(b'#') => {
                match tagged(line) {
                    Some(('R' | 'r', rule)) => notes.set_rule(rule, lines)?,
                    Some(('G' | 'g', generation)) => notes.set_generation(generation, lines)?,
                    _ if notes.take_rule_line(line, lines)? => {}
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
    let (node, level) = match entry {
        None => return Ok(Square::EMPTY),
        Some(&Entry::Stored(level, node)) if level >= Square::MIN_LEVEL => return Ok(Square { node, level }),
        Some(small) => (writer.planes(&small.planes(writer))?, small.level()),
    };
    writer.place(node, LEAF_LEVEL, &Square { node, level }.corner())
}

fn parse_branch(line: &str) -> Result<(Level, [usize; 4]), String> {
    const EXPECTED: &str = "expected a level and four node numbers";
    let [level, numbers @ ..] = five_numbers(line).ok_or(EXPECTED)?;
    // A writer may leave some empty space around the largest pattern.
    if level == 0 || level as u64 > LIMIT_LOG2 + 8 {
        return Err(format!("level {level} is outside the size limit of 2^{LIMIT_LOG2} cells a side"));
    }
    Ok((level as Level, numbers))
}

fn children(level: Level, numbers: [usize; 4], entries: &[Entry], is_child: &mut [bool]) -> Result<[Entry; 4], String> {
    let mut children = [Entry::Small(0, Tile::default()); 4];
    for (child, number) in children.iter_mut().zip(numbers).filter(|&(_, number)| number != 0) {
        *child = *entries.get(number - 1).ok_or_else(|| format!("node {number} is used before it is defined"))?;
        if child.level() != level - 1 {
            return Err(format!("node {number} has level {}, so it cannot be a child at level {level}", child.level()));
        }
        is_child[number - 1] = true;
    }
    Ok(children)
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
    if level == LEAF_LEVEL && children.iter().all(|child| matches!(child, Entry::Small(..))) {
        let tiles = children.map(Entry::tile);
        let row = |y: usize| u16::from_le_bytes([tiles[y / 8 * 2][y % 8], tiles[y / 8 * 2 + 1][y % 8]]);
        return Ok(Entry::Stored(level, writer.leaf(Leaf::from_rows(row))?));
    }
    let (four, half) = (children.map(|child| child.planes(writer)), 1 << (level - 1));
    let row = |plane: usize, y: usize| match four.as_chunks().0.get(y / half) {
        Some([west, east]) => west.leaves[plane].row(y % half) | east.leaves[plane].row(y % half) << half,
        None => 0,
    };
    let count = four.iter().map(|planes| planes.count).fold(0, usize::max);
    let node = writer.planes(&Planes::from_fn(count, |plane| Leaf::from_rows(|y| row(plane, y))))?;
    Ok(if level == LEAF_LEVEL { Entry::Stored(level, node) } else { Entry::Corner(level, node) })
}
