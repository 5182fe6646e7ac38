//! Telling the format from the content.
//!
//! A header or signature among the first lines decides the format. Everything above it is then a
//! title, even if it looks like cells, unless it can only be RLE. Without a header, the first line of cells decides.

use super::hash_rows::HashRows;
use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::Metadata;
use super::signature::{InputFormat, by_signature, has_signature};
use super::tags::{labelled_rule, split_tag};
use super::{apgcode, board, life, macrocell, mcell, rle, text_grid};
use crate::error::{Error, Result};
use crate::rule::declared_rule_name;
use crate::store::{Root, Writer};

/// How many lines, other than comments, are searched for a header.
const MAX_TITLE_LINES: usize = 100;

fn by_header(line: &str) -> Option<InputFormat> {
    by_signature(line).or_else(|| rle::looks_like_header(line).then_some(InputFormat::Rle))
}

/// What the lines read so far say about the format, while no header has been found. Each `u64` is a line's number.
#[derive(Default)]
struct FormatEvidence {
    first_cells: Option<(InputFormat, u64)>,
    first_block: Option<u64>,
    has_position: bool,
    /// The first line that has an RLE's header and cells joined together, after comments or words.
    joined_rle: Option<u64>,
    /// Whether that line lacks the closing `!`, so that its cells may go on below.
    is_joined_rle_open: bool,
    /// A lone row of states such as `AB!`. If other text follows, it is taken for a title.
    row_of_states: Option<u64>,
    hash_rows: HashRows,
    /// The number of lines so far that are not blank, comments or fences.
    title_lines: usize,
    has_text: bool,
    has_plaintext_comment: bool,
    /// The first line above the cells that resembles a header or cells, but is neither.
    first_damaged: Option<u64>,
}

impl FormatEvidence {
    fn by_cells(&self, line: &str) -> Option<InputFormat> {
        let is_dblife =
            || text_grid::looks_like_counted_row(line, self.has_plaintext_comment) || text_grid::is_cursor_move(line);
        if self.first_block.is_some() && life::pair(line).is_some() {
            Some(InputFormat::Life)
        } else if text_grid::looks_like_row(line) || text_grid::is_hash_row(line) || is_dblife() {
            Some(InputFormat::TextGrid)
        } else if rle::looks_like_body(line) || rle::is_surely_body(line) {
            Some(InputFormat::Rle)
        } else {
            apgcode::looks_like_code(line).then_some(InputFormat::Apgcode)
        }
    }

    fn add(&mut self, line: &str, number: u64) {
        if line.is_empty() {
            return;
        }
        self.has_text = true;
        self.has_plaintext_comment |= line.starts_with('!');
        if life::starts_block(line) {
            self.first_block.get_or_insert(number);
            self.has_position |= matches!(split_tag(line), Some(('P' | 'p', _)));
        }
        if let (None, Some(start)) = (self.joined_rle, rle::header_within(line)) {
            self.joined_rle = Some(number);
            self.is_joined_rle_open = !line[start..].contains('!');
        }
        self.hash_rows.add(line, number);
        if text_grid::is_comment(line) || is_fence(line) {
            return;
        }
        self.title_lines += 1;
        let is_row = |states: &str| !states.is_empty() && states.chars().all(|it| matches!(it, 'A'..='X' | '.'));
        self.row_of_states = (self.title_lines == 1 && line.strip_suffix('!').is_some_and(is_row)).then_some(number);
        // A row that starts with `#` may be a comment above other cells, so `hash_rows` decides on it.
        let may_be_comment = line.starts_with('#') && text_grid::is_hash_row(line);
        if self.first_cells.is_none() && !may_be_comment && labelled_rule(line).is_none() {
            self.first_cells = self.by_cells(line).map(|kind| (kind, number));
            // A line that resembles a header or cells is probably damaged. Skipping it as a title would lose cells.
            if self.first_cells.is_none() && (line.contains(['=', '$']) || text_grid::is_mostly_cells(line)) {
                self.first_damaged.get_or_insert(number);
            }
        }
    }

    /// Whether the line only gives the rule of the rows above it, and so is no RLE header.
    fn is_rule_of_rows(&self, line: &str) -> bool {
        let has_rows = matches!(self.first_cells, Some((InputFormat::TextGrid | InputFormat::Life, _)));
        (has_rows || self.hash_rows.are_cells())
            && labelled_rule(line).is_some_and(|rule| !rule.contains(['=', '$', '!']))
    }

    /// Whether the first line of cells continues the joined RLE on line `joined`, which has no `!`.
    fn is_wrapped(&self, joined: u64) -> bool {
        self.is_joined_rle_open && self.first_cells == Some((InputFormat::Rle, joined + 1))
    }

    /// The format that the evidence points to, and the line at which its reader starts.
    fn verdict(self) -> Result<(InputFormat, u64)> {
        if let Some(joined) = self.joined_rle.filter(|&joined| self.first_cells.is_none() || self.is_wrapped(joined)) {
            return Ok((InputFormat::Rle, joined));
        }
        if let Some(line) = self.first_damaged {
            let cause = message!("damaged-header-or-cells", cause = Error::UnknownFormat);
            return Err(Error::syntax(line, cause));
        }
        match (self.first_cells, self.first_block) {
            (Some((InputFormat::TextGrid | InputFormat::Life, cells)), Some(block)) if !self.hash_rows.are_cells() => {
                Ok((InputFormat::Life, cells.min(block)))
            }
            (None | Some((InputFormat::TextGrid, _)), Some(block))
                if self.has_position && self.hash_rows.are_cells() =>
            {
                Ok((InputFormat::Life, self.hash_rows.start().map_or(block, |rows| rows.min(block))))
            }
            (None | Some((InputFormat::TextGrid, _)), _) if self.hash_rows.are_cells() => {
                Ok((InputFormat::TextGrid, self.hash_rows.start()?))
            }
            (Some(found), _) => Ok(found),
            (None, _) if !self.has_text => Err(Error::EmptyInput),
            (None, _) => self.row_of_states.map(|row| (InputFormat::Rle, row)).ok_or(Error::UnknownFormat),
        }
    }
}

/// The format, and the line at which its reader starts.
fn find_start(lines: &mut LineReader) -> Result<(InputFormat, u64)> {
    let mut evidence = FormatEvidence::default();
    while evidence.title_lines < MAX_TITLE_LINES && lines.can_rewind() && lines.advance_line()? {
        let text = lines.text();
        let line = text.trim();
        if let Some(kind) = by_header(line)
            && !evidence.is_rule_of_rows(line)
        {
            return Ok((kind, lines.number()));
        }
        // A last line of only `x` or `#` could be a row of one cell, but is far more often a header that was cut.
        if matches!(line, "x" | "#")
            && lines.stops_in_line()
            && evidence.first_cells.is_none()
            && !evidence.hash_rows.are_cells()
        {
            return Err(lines.error(message!("cut-before-cells")));
        }
        evidence.add(line, lines.number());
        if rle::is_surely_body(line) {
            break;
        }
    }
    evidence.verdict()
}

/// Recognises the format, reads the lines above its start as metadata, and calls its reader with `lines` at that start.
pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let (kind, start) = find_start(lines)?;
    lines.rewind();
    let mut header = rle::Header::default();
    let mut is_in_rule_file = false;
    while lines.advance_line()? && lines.number() < start {
        match lines.text().trim() {
            line if line.is_empty() || is_fence(line) => {}
            line if line.starts_with('#') => header.read_hash_line(line, lines, metadata)?,
            line if is_in_rule_file || declared_rule_name(line).is_some() => {
                is_in_rule_file = true;
                metadata.add_rule_line(line, lines)?;
            }
            line => {
                // A header that has lost its `=` signs has sizes before the rule.
                let after_sizes = line.trim_start_matches(|c: char| c.is_ascii_digit() || "xyXY:, ".contains(c));
                if let Some(rule) = labelled_rule(after_sizes) {
                    metadata.set_rule(rule, lines)?;
                }
                metadata.add_comment(line, lines);
            }
        }
    }
    let is_joined = has_cells_after_signature(lines.text().trim());
    let hides_rule = is_joined && lines.text().contains(" #R");
    let root = match kind {
        InputFormat::Rle => rle::read(header, lines, metadata, writer),
        InputFormat::Macrocell => macrocell::read(lines, metadata, writer),
        InputFormat::Life => life::read(lines, metadata, writer),
        InputFormat::MCell => mcell::read(lines, metadata, writer),
        InputFormat::Board => board::read(lines, metadata, writer),
        InputFormat::TextGrid => text_grid::read(lines, metadata, writer),
        InputFormat::Apgcode => apgcode::read(lines, metadata, writer),
    }?;
    if hides_rule || is_joined && root.node.is_empty() {
        let cause = message!("joined-lines-need-rle");
        return Err(Error::syntax(start, cause));
    }
    if matches!(kind, InputFormat::Life | InputFormat::Macrocell) && root.node.is_empty() && lines.stops_in_line() {
        return Err(lines.error(message!("cut-before-cells")));
    }
    Ok(root)
}

fn has_cells_after_signature(line: &str) -> bool {
    let ends_in_pair = line.split_whitespace().rev().take_while(|word| word.parse::<i64>().is_ok()).nth(1).is_some();
    has_signature(line) && (ends_in_pair || line.trim_start_matches('#').contains(['#', '*', '$']))
}
