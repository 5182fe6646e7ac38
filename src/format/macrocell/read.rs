//! Reading macrocell.

use std::sync::Arc;

use super::bitmap::{Bitmap, parse_bitmap};
use super::timeline::Timeline;
use crate::error::Result;
use crate::format::lines::LineReader;
use crate::format::markup::is_fence;
use crate::format::metadata::Metadata;
use crate::format::tags::split_tag;
use crate::number::LIMIT_LOG2;
use crate::progress::Progress;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Root, Store, Writer};
use crate::tree::Tree;

const BITMAP_LEVEL: Level = 3;

/// What one line of the file defines.
#[derive(Clone, Copy)]
enum ParsedNode {
    Bitmap(Level, Bitmap),
    /// A square smaller than a leaf, given by its states. It is stored in the top left corner of a leaf.
    PartialLeaf(Level, NodeId),
    Stored(Level, NodeId),
}

impl ParsedNode {
    fn level(self) -> Level {
        let (Self::Bitmap(level, _) | Self::PartialLeaf(level, _) | Self::Stored(level, _)) = self;
        level
    }

    fn bitmap(self) -> Bitmap {
        if let Self::Bitmap(_, bitmap) = self { bitmap } else { Bitmap::default() }
    }

    fn node(self) -> NodeId {
        if let Self::Stored(_, node) = self { node } else { NodeId::EMPTY }
    }

    /// Its cells, in the top left corner of a leaf.
    fn planes(self, writer: &Writer) -> Planes {
        match self {
            Self::Bitmap(_, bitmap) => {
                Planes::from_fn(1, |_| Leaf::from_rows(|y| bitmap.get(y).map_or(0, |&row| row.into())))
            }
            Self::PartialLeaf(_, node) | Self::Stored(_, node) => writer.arena.planes(node),
        }
    }
}

/// Reads the lines after the signature.
pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let (nodes, root) = read_nodes(lines, metadata, writer)?;
    as_root(root.checked_sub(1).map(|index| &nodes[index]), writer)
}

/// The trees at the given lines of a listing that [`write_forest`] made, and the highest state in any.
pub fn read_forest(listing: &str, roots: &[usize], store: &Arc<Store>, progress: &Progress) -> Result<(Vec<Tree>, u8)> {
    let (mut lines, mut writer) = (LineReader::new(listing.as_bytes(), false, progress)?, store.write(progress));
    lines.rewind();
    let mut metadata = Metadata::default();
    let (nodes, _) = read_nodes(&mut lines, &mut metadata, &mut writer)?;
    let tree = |&root: &usize| {
        let parsed = root
            .checked_sub(1)
            .map(|index| nodes.get(index).ok_or_else(|| lines.error(format!("node {root} is missing"))));
        let root = as_root(parsed.transpose()?, &mut writer)?;
        writer.pin(root)
    };
    Ok((roots.iter().map(tree).collect::<Result<_>>()?, metadata.highest_state.0))
}

/// Also returns the number of the node that is the pattern, or 0 for none.
fn read_nodes(
    lines: &mut LineReader,
    metadata: &mut Metadata,
    writer: &mut Writer,
) -> Result<(Vec<ParsedNode>, usize)> {
    let mut timeline: Option<Timeline> = None;
    let mut nodes = Vec::new();
    let mut is_child = Vec::new();
    while lines.advance_line()? {
        let text = lines.text();
        let line = text.trim();
        let parsed = match line.as_bytes().first() {
            Some(b'.' | b'*' | b'$') => {
                ParsedNode::Bitmap(BITMAP_LEVEL, parse_bitmap(line).map_err(|cause| lines.error(cause))?)
            }
            Some(b'0'..=b'9') => {
                let (level, numbers) = parse_branch(line).map_err(|cause| lines.error(cause))?;
                if level == 1 {
                    let Ok(states) = numbers.into_iter().map(u8::try_from).collect::<Result<Vec<_>, _>>() else {
                        return Err(lines.error("a state is at most 255"));
                    };
                    states.iter().for_each(|&state| metadata.record_state(state, lines));
                    let planes = Planes::from_states(|x, y| if x.max(y) < 2 { states[2 * y + x] } else { 0 });
                    ParsedNode::PartialLeaf(1, writer.planes(&planes)?)
                } else {
                    let children = children(level, numbers, &nodes, &mut is_child);
                    join(writer, level, children.map_err(|cause| lines.error(cause))?)?
                }
            }
            Some(b'#') if line.starts_with("#FRAMES") => {
                let parsed = Timeline::parse(&line["#FRAMES".len()..]).filter(|_| timeline.is_none());
                let expected = "expected one #FRAMES, with a count, a generation and a step such as 2^3";
                timeline = Some(parsed.ok_or_else(|| lines.error(expected))?);
                continue;
            }
            Some(b'#') if line.starts_with("#FRAME") => {
                let timeline = timeline.as_mut().ok_or_else(|| lines.error("#FRAME must come after #FRAMES"))?;
                let root = timeline.add_frame(&line["#FRAME".len()..], nodes.len());
                if let Some(index) = root.map_err(|cause| lines.error(cause))?.checked_sub(1) {
                    is_child[index] = true;
                }
                continue;
            }
            Some(b'#') => {
                match split_tag(line) {
                    Some(('R' | 'r', rule)) => metadata.set_rule(rule, lines)?,
                    Some(('G' | 'g', generation)) => metadata.set_generation(generation, lines)?,
                    // Golly takes any text here for a rule, and a file's name may be all in small letters.
                    _ if line.starts_with("#R") && !line.contains(' ') => metadata.set_rule(&line[2..], lines)?,
                    _ if metadata.try_add_rule_line(line, lines)? => {}
                    _ => metadata.add_comment(line),
                }
                continue;
            }
            None => continue,
            Some(_) if is_fence(line) => break,
            Some(_) => return Err(lines.error("expected a row of cells, a node or a comment")),
        };
        nodes.push(parsed);
        is_child.push(false);
    }
    if is_child.iter().filter(|&&is_child| !is_child).count() > 1 {
        metadata.warnings.push("some nodes are not part of the last one, so the file may be cut short".into());
    }
    let extra = (is_child.last() == Some(&false)).then_some(nodes.len());
    let root = timeline.and_then(|timeline| timeline.choose(extra, metadata)).unwrap_or(nodes.len());
    Ok((nodes, root))
}

fn as_root(parsed: Option<&ParsedNode>, writer: &mut Writer) -> Result<Root> {
    let (node, level) = match parsed {
        None => return Ok(Root::EMPTY),
        Some(&ParsedNode::Stored(level, node)) if level >= Root::MIN_LEVEL => return Ok(Root { node, level }),
        Some(small) => (writer.planes(&small.planes(writer))?, small.level()),
    };
    writer.place(node, LEAF_LEVEL, &Root { node, level }.corner())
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

fn children(
    level: Level,
    numbers: [usize; 4],
    nodes: &[ParsedNode],
    is_child: &mut [bool],
) -> Result<[ParsedNode; 4], String> {
    let mut children = [ParsedNode::Bitmap(0, Bitmap::default()); 4];
    for (child, number) in children.iter_mut().zip(numbers).filter(|&(_, number)| number != 0) {
        *child = *nodes.get(number - 1).ok_or_else(|| format!("node {number} is used before it is defined"))?;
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

fn join(writer: &mut Writer, level: Level, children: [ParsedNode; 4]) -> Result<ParsedNode> {
    if level > LEAF_LEVEL {
        return Ok(ParsedNode::Stored(level, writer.branch(children.map(ParsedNode::node))?));
    }
    if level == LEAF_LEVEL && children.iter().all(|child| matches!(child, ParsedNode::Bitmap(..))) {
        let bitmaps = children.map(ParsedNode::bitmap);
        let row = |y: usize| u16::from_le_bytes([bitmaps[y / 8 * 2][y % 8], bitmaps[y / 8 * 2 + 1][y % 8]]);
        return Ok(ParsedNode::Stored(level, writer.leaf(Leaf::from_rows(row))?));
    }
    let (four, half) = (children.map(|child| child.planes(writer)), 1 << (level - 1));
    let row = |plane: usize, y: usize| match four.as_chunks().0.get(y / half) {
        Some([west, east]) => west.leaves[plane].row(y % half) | east.leaves[plane].row(y % half) << half,
        None => 0,
    };
    let count = four.iter().map(|planes| planes.count).fold(0, usize::max);
    let node = writer.planes(&Planes::from_fn(count, |plane| Leaf::from_rows(|y| row(plane, y))))?;
    Ok(if level == LEAF_LEVEL { ParsedNode::Stored(level, node) } else { ParsedNode::PartialLeaf(level, node) })
}
