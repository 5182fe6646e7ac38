//! Reading an RLE's cells.

use super::header::{Header, looks_like_header};
use super::inline::{header_within, is_run_text};
use super::letters::Letters;
use super::plain_runs::PlainRuns;
use crate::error::Result;
use crate::format::lines::{LineReader, to_text};
use crate::format::markup::is_fence;
use crate::format::metadata::{Metadata, StateReading};
use crate::format::signature::has_signature;
use crate::format::tags::{labelled_rule, rule_on_line};
use crate::geometry::{Bounds, Point};
use crate::locale::Message;
use crate::rule::declared_rule_name;
use crate::store::{Root, Writer};
use crate::tree::{RowBuilder, Run};

/// Whether a line could be cells, judged strictly enough for a file that has no header.
pub fn looks_like_body(line: &str) -> bool {
    let cells = line.split('!').next().unwrap_or_default();
    cells.contains(['o', 'A', '$'])
        && cells.chars().all(|c| matches!(c, '0'..='9' | 'b' | 'o' | '.' | 'A' | '$') || c.is_whitespace())
}

/// Whether a line is too much like cells to be a title or a remark.
pub fn is_surely_body(line: &str) -> bool {
    let (cells, after) = line.split_once('!').map_or((line, None), |(cells, after)| (cells, Some(after)));
    let has_rows = cells.contains('$') && cells.contains(|c: char| c == 'o' || c.is_ascii_uppercase());
    let has_counts = || cells.contains(|c: char| c.is_ascii_digit()) && !cells.contains(char::is_whitespace);
    if looks_like_body(line) {
        return has_rows || has_counts() || after == Some("");
    }
    let is_one_row = has_counts() && after == Some("") && cells.ends_with(char::is_uppercase);
    (has_rows || is_one_row) && is_run_text(cells)
}

/// Reads the header's lines. Returns the cells that share the last of them, or `None` at the end of the input.
fn read_header(header: &mut Header, lines: &mut LineReader, metadata: &mut Metadata) -> Result<Option<Vec<u8>>> {
    let mut is_first = true;
    // Mail and narrow pages break the header in two, and some programs put `#` lines below it.
    while lines.starts_line() {
        let text = lines.text();
        let mut line = text.trim();
        if std::mem::take(&mut is_first)
            && !looks_like_header(line)
            && let Some(start) = header_within(line)
            && !is_surely_body(line)
        {
            for comment in line[..start].split('#').map(str::trim_end).filter(|comment| !comment.is_empty()) {
                header.read_hash_line(&format!("#{comment}"), lines, metadata)?;
            }
            line = &line[start..];
        }
        let cells = match line {
            "" => "",
            _ if line.starts_with('#') && lines.is_whole_line() => {
                header.read_hash_line(line, lines, metadata).map(|()| "")?
            }
            _ if looks_like_header(line) || labelled_rule(line).is_some() => header.read_line(line, lines, metadata)?,
            _ => break,
        };
        if !cells.is_empty() {
            return Ok(Some(cells.into()));
        }
        if !lines.advance()? {
            return Ok(None);
        }
    }
    Ok(Some(lines.bytes().into()))
}

pub fn read(mut header: Header, lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let first_cells = read_header(&mut header, lines, metadata)?.unwrap_or_default();
    let corner = header.corner(metadata.grid());
    let letters = if metadata.has_state_letters() { Letters::RLE } else { Letters::Plain };
    let mut body = BodyReader::new(&header, &corner, letters);
    let [width, height] = body.declared_size.map(|side| side.max(1).into());
    let Point { x, y } = corner;
    metadata.first_cell = Some(Point { x: x.clone(), y: y.clone() });
    metadata.frame = Some(Bounds { x, y, width, height });
    let mut is_closed = body.read(&first_cells, lines, metadata, writer)?;
    let is_closed_at_once = is_closed;
    while !is_closed && lines.advance()? {
        let first = lines.bytes().trim_ascii_start().first();
        if lines.is_whole_line() && matches!(first, Some(b'#' | b'[' | b'`' | b'x' | b'X' | b'r' | b'R')) {
            match lines.text().trim() {
                line if line.starts_with('#') || looks_like_header(line) => {
                    warn_if_rule(line, lines, metadata);
                    if starts_pattern(line) {
                        return Err(lines.error(message!("rle-unclosed-before-next")));
                    }
                    metadata.add_comment(line, lines);
                }
                line if is_fence(line) => break,
                _ => is_closed = body.read(lines.bytes(), lines, metadata, writer)?,
            }
        } else {
            is_closed = body.read(lines.bytes(), lines, metadata, writer)?;
        }
    }
    if body.is_all_b_and_o() {
        metadata.state_reading = StateReading::Capitals;
    }
    if !is_closed && body.falls_short() {
        let [width, height] = body.declared_size;
        return Err(lines.error(message!("rle-cut-short", width, height)));
    }
    metadata.written_size = Some(body.written_size());
    let root = body.finish(lines, writer)?;
    if !is_closed {
        metadata.warnings.push(message!("rle-unclosed"));
    }
    let last_cells = to_text(if is_closed_at_once { &first_cells[..] } else { lines.bytes() });
    let after_end = match last_cells.split_once('!') {
        Some((_, rest)) if is_closed => rest.to_owned(),
        _ => String::new(),
    };
    read_trailer(after_end, lines, metadata)?;
    Ok(root)
}

fn starts_pattern(line: &str) -> bool {
    line.starts_with(['x', 'X']) && looks_like_header(line) || has_signature(line)
}

/// Warns of a rule below the first cells. It comes too late, since the rule decides how the cells are read.
fn warn_if_rule(line: &str, lines: &LineReader, metadata: &mut Metadata) {
    if rule_on_line(line).is_some_and(|rule| metadata.would_change_rule(rule)) {
        metadata.warn(message!("late-rule-ignored", line = lines.number()));
    }
}

/// Reads what follows the `!`: comments, or an embedded rule file. `line` is the rest of the `!`'s own line.
fn read_trailer(mut line: String, lines: &mut LineReader, metadata: &mut Metadata) -> Result<()> {
    let mut has_more_cells = false;
    let last_cells_line = lines.number();
    loop {
        if starts_pattern(line.trim()) {
            metadata.warn(message!("only-first-pattern-read", line = lines.number()));
            break;
        }
        if is_surely_body(line.trim()) && !std::mem::replace(&mut has_more_cells, true) {
            metadata.warn(message!("rle-trailing-cells-ignored", line = lines.number()));
        }
        warn_if_rule(line.trim(), lines, metadata);
        if declared_rule_name(&line).is_some() {
            metadata.add_rule_line(line.trim(), lines)?;
            let add =
                |line: &str, lines: &LineReader| metadata.add_rule_line(if is_fence(line) { "" } else { line }, lines);
            return if lines.advance_line()? { lines.for_each_line(add) } else { Ok(()) };
        }
        // Words on the line of the `!` are mostly a signature or a quotation's end, so that line is kept only if it has
        // LifeViewer commands.
        if (lines.number() > last_cells_line || line.contains("[[")) && !line.trim().is_empty() && !is_fence(&line) {
            metadata.add_comment(&line, lines);
        }
        if !lines.advance_line()? {
            break;
        }
        line = lines.text().into();
    }
    Ok(())
}

pub struct BodyReader {
    builder: RowBuilder,
    plain_runs: PlainRuns,
    letters: Letters,
    declared_size: [u64; 2],
    x: u64,
    y: u64,
    /// The length of the longest row that has ended, including its dead cells.
    widest_row: u64,
    /// The number of rows down to the last one that has a live cell.
    live_rows: u64,
    ends_in_dead_run: bool,
    count: Option<u64>,
    /// A letter that is a prefix if a capital follows, perhaps on the next line.
    pending_prefix: Option<u8>,
    /// Whether `B` and `O` are the plain letters in capitals, or states in the notation of `.` and `A`.
    is_in_capitals: Option<bool>,
    /// Bit n is set once a capital has stood for state n. Bit 31 also serves all higher states.
    capitals_seen: u32,
}

impl BodyReader {
    pub fn new(header: &Header, corner: &Point, letters: Letters) -> Self {
        let declared_size = header.size.map(|size| size.unwrap_or(0));
        Self {
            builder: RowBuilder::new(corner),
            plain_runs: PlainRuns::default(),
            letters,
            declared_size,
            x: 0,
            y: 0,
            widest_row: 0,
            live_rows: 0,
            ends_in_dead_run: false,
            count: None,
            pending_prefix: None,
            is_in_capitals: None,
            capitals_seen: 0,
        }
    }

    /// Adds the runs in `bytes`, and returns whether the closing `!` was among them.
    pub fn read(
        &mut self,
        bytes: &[u8],
        lines: &LineReader,
        metadata: &mut Metadata,
        writer: &mut Writer,
    ) -> Result<bool> {
        if let Some(last) = bytes.trim_ascii_end().last() {
            self.ends_in_dead_run = matches!(last, b'b' | b'.');
        }
        let mut column = 0;
        while let Some(&byte) = bytes.get(column) {
            if let Some(letter) =
                self.pending_prefix.take_if(|_| !byte.is_ascii_uppercase() && !byte.is_ascii_whitespace())
            {
                self.add_run(&[letter], lines, metadata, writer)?;
            }
            if let used @ 1.. = self.add_plain_runs(&bytes[column..], lines, metadata, writer)? {
                column += used;
                continue;
            }
            match byte {
                b'0'..=b'9' => {
                    self.count = Some(self.count.unwrap_or(0).saturating_mul(10).saturating_add((byte - b'0').into()));
                }
                // 0xc2 and 0xa0 are the bytes of a no-break space, in UTF-8 or Latin-1.
                b' ' | b'\t' | 0xc2 | 0xa0 => {}
                b'!' => {
                    self.count = None;
                    return Ok(true);
                }
                b'$' => {
                    self.widest_row = self.widest_row.max(std::mem::take(&mut self.x));
                    self.y = self.take_count(self.y, lines)?;
                }
                _ if self.letters.prefix_value(byte).is_some() => self.pending_prefix = Some(byte),
                _ => self.add_run(&bytes[column..], lines, metadata, writer)?,
            }
            column += 1;
        }
        Ok(false)
    }

    /// Adds the runs of `b` and `o` that `bytes` starts with, and returns how many bytes they are.
    #[inline]
    fn add_plain_runs(
        &mut self,
        bytes: &[u8],
        lines: &LineReader,
        metadata: &mut Metadata,
        writer: &mut Writer,
    ) -> Result<usize> {
        let is_between_runs = self.count.is_none() && self.pending_prefix.is_none();
        // Skip the fast path once there are capitals too, since such cells seldom have plain runs among them.
        if !is_between_runs || self.capitals_seen != 0 || self.letters == Letters::MCELL || self.x >= Run::REACH / 2 {
            return Ok(0);
        }
        let stretch = self.plain_runs.read(bytes, self.x);
        if !stretch.edges.is_empty() {
            metadata.record_state(1, lines);
            self.live_rows = self.y + 1;
            self.builder.add_edges(writer, self.y, stretch.edges, 1)?;
        }
        self.x = stretch.end;
        Ok(stretch.bytes)
    }

    /// Adds the run whose state letter is `bytes[0]`. The other bytes serve only for an error message.
    #[inline]
    fn add_run(
        &mut self,
        bytes: &[u8],
        lines: &LineReader,
        metadata: &mut Metadata,
        writer: &mut Writer,
    ) -> Result<()> {
        let prefix = self.pending_prefix.take().and_then(|letter| self.letters.prefix_value(letter)).unwrap_or(0);
        let end = self.take_count(self.x, lines)?;
        let Some(state) = self.state(prefix, bytes[0], end) else {
            let found = String::from_utf8_lossy(bytes).chars().next().unwrap_or_default();
            let kind =
                if self.letters == Letters::Plain { message!("two-state-pattern-suffix") } else { Message::of("") };
            return Err(lines.error(message!("rle-unexpected-character", found = format!("{:?}", found), kind)));
        };
        if state != 0 {
            metadata.record_state(state, lines);
            self.live_rows = self.y + 1;
            self.builder.add(writer, Run { x: self.x, y: self.y, length: end - self.x, state })?;
        }
        self.x = end;
        Ok(())
    }

    /// Whether the cells could be `b` and `o` in capitals.
    fn is_all_b_and_o(&self) -> bool {
        let [b, o] = [b'B', b'O'].map(|letter| 1 << (letter - b'A' + 1));
        self.capitals_seen & !b == o && self.is_in_capitals.is_none()
    }

    fn written_size(&self) -> [u64; 2] {
        [self.widest_row.max(self.x), self.y + 1]
    }

    /// Whether the cells so far fall short of the size that the header declares. A row ends in dead cells only if it is
    /// padded to the full width, so a shorter row that does so was cut.
    fn falls_short(&self) -> bool {
        let [width, height] = self.declared_size;
        self.live_rows < height || self.written_size()[0] < width || self.ends_in_dead_run && self.x < width
    }

    pub fn finish(self, lines: &LineReader, writer: &mut Writer) -> Result<Root> {
        if self.count.is_some() || self.pending_prefix.is_some_and(|letter| letter != b'b') {
            return Err(lines.error(message!("rle-unfinished-run")));
        }
        self.builder.finish(writer)
    }

    /// Consumes the pending run count, and returns `start` plus that count.
    fn take_count(&mut self, start: u64, lines: &LineReader) -> Result<u64> {
        match self.count.take().unwrap_or(1) {
            0 => Err(lines.error(message!("rle-zero-run"))),
            count if count >= Run::REACH - start => Err(lines.error(message!("rle-run-too-long"))),
            count => Ok(start + count),
        }
    }

    fn state(&mut self, prefix: u32, letter: u8, run_end: u64) -> Option<u8> {
        match letter {
            b'A'..=b'X' if self.letters != Letters::Plain => {
                let state = prefix + u32::from(letter - b'A') + 1;
                self.capitals_seen |= 1 << state.min(31);
                state.try_into().ok()
            }
            _ => self.is_alive(letter, run_end).map(u8::from),
        }
    }

    fn is_alive(&mut self, letter: u8, run_end: u64) -> Option<bool> {
        let mut in_notation = |capitals| *self.is_in_capitals.get_or_insert(capitals) == capitals;
        match letter {
            b'b' | b'o' => Some(letter == b'o'),
            b'.' | b'A' if in_notation(false) => Some(letter == b'A'),
            b'B' | b'O' if in_notation(true) => Some(letter == b'O'),
            // Old programs mark special live cells with other letters. Outside the declared size,
            // they are more likely text after a missing `!`.
            b'a'..=b'z' if run_end <= self.declared_size[0] && self.y < self.declared_size[1] => Some(true),
            _ => None,
        }
    }
}
