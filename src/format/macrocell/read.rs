//! Reading macrocell.

use std::io::Read;
use std::sync::Arc;

use super::bitmap::parse_bitmap;
use super::listing::Listing;
use super::timeline::Timeline;
use crate::error::Result;
use crate::format::lines::LineReader;
use crate::format::markup::is_fence;
use crate::format::metadata::Metadata;
use crate::format::tags::split_tag;
use crate::locale::Message;
use crate::number::LIMIT_LOG2;
use crate::progress::Progress;
use crate::store::{Level, Root, Store, Writer};
use crate::tree::Tree;

/// Reads the lines after the signature.
pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let announced_level = announced_level(lines.text().trim());
    let names_its_writer = lines.text().contains('(');
    let (mut listing, timeline) = read_nodes(lines, metadata, writer, None)?;
    let last = listing.last_number();
    let unused = Vec::from_iter(listing.unused());
    // The root comes last, so an unused node that is larger than the last was waiting for a parent that never came. The
    // same goes for an unused node of equal size, unless the file was made by hand and so names no writer.
    let awaits_parent =
        |&number: &usize| number != last && listing.level(number) + Level::from(names_its_writer) > listing.level(last);
    let lacks_root = unused.iter().any(awaits_parent) || announced_level > Some(listing.level(last));
    if timeline.is_none() && (lacks_root || listing.ends_within_a_number()) {
        return Err(lines.error(message!("macrocell-cut-short")));
    }
    if unused.len() > 1 {
        metadata.warnings.push(message!("macrocell-unused-nodes"));
    }
    let extra = unused.contains(&last).then_some(last);
    let root = timeline.and_then(|timeline| timeline.choose(extra, metadata)).unwrap_or(last);
    Ok(listing.root(root, writer)?.unwrap_or(Root::EMPTY))
}

/// The root's level, if the first line gives it. Our own files do, so that losing any number of last lines is noticed.
fn announced_level(signature: &str) -> Option<Level> {
    signature.split_once("(lifescope ")?.1.split_once(", level ")?.1.strip_suffix(')')?.parse().ok()
}

/// Reads the trees at the given lines of a listing that `write_forest` made, and no line after the last of them. Also
/// returns the highest state in it.
pub fn read_forest(
    listing: impl Read,
    roots: &[usize],
    store: &Arc<Store>,
    progress: &Progress,
) -> Result<(Vec<Tree>, u8)> {
    let mut lines = LineReader::new(listing, false, progress)?;
    let mut writer = store.write(progress)?;
    lines.rewind();
    let mut metadata = Metadata::default();
    let last_line = roots.iter().copied().max().unwrap_or(0) as u64;
    let (mut listing, _) = read_nodes(&mut lines, &mut metadata, &mut writer, Some(last_line))?;
    let tree = |&root: &usize| {
        let root =
            listing.root(root, &mut writer)?.ok_or_else(|| lines.error(message!("macrocell-missing-node", root)))?;
        writer.pin(root)
    };
    Ok((roots.iter().map(tree).collect::<Result<_>>()?, metadata.highest_state.0))
}

fn read_nodes(
    lines: &mut LineReader,
    metadata: &mut Metadata,
    writer: &mut Writer,
    last_line_of_workspace: Option<u64>,
) -> Result<(Listing, Option<Timeline>)> {
    const LINES_PER_MEMORY_CHECK: u64 = 1 << 14;
    let mut timeline: Option<Timeline> = None;
    let mut listing = Listing::new();
    let is_workspace = last_line_of_workspace.is_some();
    while last_line_of_workspace.is_none_or(|last| lines.number() < last) && lines.advance_line()? {
        // Work that was saved under a memory limit must open under it, even if the listing then does not fit.
        if lines.number().is_multiple_of(LINES_PER_MEMORY_CHECK) && !is_workspace && metadata.checkpoint.is_none() {
            writer.check_room(listing.bytes())?;
        }
        let text = lines.text();
        let line = text.trim();
        match line.as_bytes().first() {
            Some(b'.' | b'*' | b'$') => listing.add_bitmap(parse_bitmap(line).map_err(|cause| lines.error(cause))?),
            Some(b'0'..=b'9') => match parse_branch(line).map_err(|cause| lines.error(cause))? {
                (1, numbers) => {
                    let [Ok(nw), Ok(ne), Ok(sw), Ok(se)] = numbers.map(u8::try_from) else {
                        return Err(lines.error(message!("state-too-large")));
                    };
                    [nw, ne, sw, se].into_iter().for_each(|state| metadata.record_state(state, lines));
                    listing.add_states([nw, ne, sw, se]);
                }
                (level, children) => {
                    listing.use_children(level, children).map_err(|cause| lines.error(cause))?;
                    listing.add_branch(level, children, writer)?;
                }
            },
            Some(b'#') if line.starts_with("#FRAMES") => {
                let parsed = Timeline::parse(&line["#FRAMES".len()..]).filter(|_| timeline.is_none());
                let expected = message!("macrocell-bad-frames-line");
                timeline = Some(parsed.ok_or_else(|| lines.error(expected))?);
            }
            Some(b'#') if line.starts_with("#FRAME") => {
                let timeline =
                    timeline.as_mut().ok_or_else(|| lines.error(message!("macrocell-frame-before-header")))?;
                let root = timeline.add_frame(&line["#FRAME".len()..], listing.last_number());
                listing.mark_used(root.map_err(|cause| lines.error(cause))?);
            }
            Some(b'#') => match split_tag(line) {
                Some(('R' | 'r', rule)) => metadata.set_rule(rule, lines)?,
                Some(('G' | 'g', generation)) => metadata.set_generation(generation, lines)?,
                // Golly takes any text right after `#R` for a rule, and a rule file's name may be all in lower case.
                _ if line.starts_with("#R") && !line.contains(' ') => metadata.set_rule(&line[2..], lines)?,
                _ if metadata.try_add_rule_line(line, lines)? => {}
                _ => metadata.add_comment(line, lines),
            },
            None => {}
            Some(_) if is_fence(line) => break,
            Some(_) => return Err(lines.error(message!("macrocell-unexpected-line"))),
        }
    }
    Ok((listing, timeline))
}

fn parse_branch(line: &str) -> Result<(Level, [usize; 4]), Message> {
    fn expected() -> Message {
        message!("macrocell-bad-node")
    }
    let [level, numbers @ ..] = five_numbers(line).ok_or_else(expected)?;
    // Allow a few extra levels, since a writer may leave empty space around even the largest pattern.
    if level == 0 || level as u64 > LIMIT_LOG2 + 8 {
        return Err(message!("macrocell-level-out-of-range", level, limit_log2 = LIMIT_LOG2));
    }
    Ok((level as Level, numbers))
}

/// Parses a line of exactly five numbers. It makes one pass, because a large file has millions of such lines.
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
