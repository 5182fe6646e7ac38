//! Input as numbered lines, whatever its compression, encoding and line ends.
//!
//! A byte-order mark decides the encoding. Without one, the input is UTF-8.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::markup::strip_markup;
use super::recording::{Recording, Replay};
use crate::error::{Error, Result};
use crate::progress::Progress;

/// A longer line is read in pieces, so that a whole pattern on one line need not fit in memory.
const LONGEST_PIECE: usize = 1 << 20;

/// The most bytes that compressed input may unpack to. It is thirty times the size of the Caterpillar's RLE.
const MAX_UNPACKED_BYTES: u64 = 1 << 30;
/// Each line counts as this many extra bytes against the size limits, because even an empty line takes time to read.
const BYTES_PER_LINE: u64 = 12;
/// How much of the input's start, apart from comments and blank lines, is read to tell its format.
const MAX_RECORDED_BYTES: u64 = 16 << 20;
/// The limit for the comments and blank lines that are read before the format is known.
const MAX_RECORDED_COMMENT_BYTES: u64 = 256 << 20;

fn decoded(bytes: impl Read) -> impl Read {
    // Only UTF-16 passes through this buffer, and clearing a larger one shows in the time to read a small pattern.
    let decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build_with_buffer(bytes, [0; 512]);
    decoder.expect("the buffer has the four bytes that a character needs")
}

/// Reads a whole text file, in the encodings that a pattern may have.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(io::read_to_string(decoded(File::open(path)?))?)
}

/// Reads input a *piece* at a time. A piece is a whole line, or a part of a very long line.
pub struct LineReader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    progress: &'a Progress,
    piece: Vec<u8>,
    number: u64,
    starts_line: bool,
    ends_line: bool,
    after_carriage_return: bool,
    /// The number of the last line, once that is known to have no line break after it.
    unended_line: Option<u64>,
    unpacked_bytes_left: Option<u64>,
    /// A copy of the pieces read so far. It becomes `replay` when reading resumes after a rewind.
    recording: Option<Recording>,
    replay: Option<Replay>,
    is_rewound: bool,
    is_in_comment: bool,
    recorded_bytes: u64,
    recorded_comment_bytes: u64,
}

impl<'a> LineReader<'a> {
    /// Makes a reader that is before the first line. `is_unpacked` says that the input comes out of an archive, and so
    /// falls under the size limit for compressed input.
    pub fn new(mut input: impl Read + 'a, is_unpacked: bool, progress: &'a Progress) -> Result<Self> {
        let mut magic = Vec::new();
        input.by_ref().take(2).read_to_end(&mut magic)?;
        let is_gzip = magic == [0x1f, 0x8b];
        let input = io::Cursor::new(magic).chain(input);
        let bytes: Box<dyn Read> = if is_gzip { Box::new(MultiGzDecoder::new(input)) } else { Box::new(input) };
        Ok(Self {
            input: BufReader::new(Box::new(decoded(bytes))),
            progress,
            piece: Vec::new(),
            number: 0,
            starts_line: true,
            ends_line: true,
            after_carriage_return: false,
            unended_line: None,
            unpacked_bytes_left: (is_gzip || is_unpacked).then_some(MAX_UNPACKED_BYTES),
            recording: Some(Recording::new()),
            replay: None,
            is_rewound: false,
            is_in_comment: false,
            recorded_bytes: 0,
            recorded_comment_bytes: 0,
        })
    }

    /// Moves to the next line or piece of one. Returns false at the end of the input.
    pub fn advance(&mut self) -> Result<bool> {
        self.progress.check()?;
        if self.is_rewound && self.replay_piece().map_err(|error| self.recording_error(&error))? {
            return Ok(true);
        }
        if !self.read_piece()? {
            return Ok(false);
        }
        if let Some(left) = self.unpacked_bytes_left {
            let left = left.checked_sub(self.piece.len() as u64 + BYTES_PER_LINE);
            self.unpacked_bytes_left = Some(left.ok_or_else(|| self.error(message!("unpacked-input-too-large")))?);
        }
        if self.is_whole_line() {
            strip_markup(&mut self.piece);
        }
        if !self.is_rewound {
            self.record_piece()?;
        }
        Ok(true)
    }

    fn record_piece(&mut self) -> Result<()> {
        if self.starts_line {
            self.is_in_comment = matches!(self.text().trim_start().chars().next(), None | Some('#' | '!'));
        }
        let count = if self.is_in_comment { &mut self.recorded_comment_bytes } else { &mut self.recorded_bytes };
        *count += self.piece.len() as u64 + BYTES_PER_LINE;
        if self.recorded_comment_bytes > MAX_RECORDED_COMMENT_BYTES {
            return Err(self.error(message!("preamble-too-large")));
        }
        let position = (self.number, self.starts_line, self.ends_line);
        let outcome = self.recording.iter_mut().try_for_each(|recording| recording.add(&self.piece, position));
        outcome.map_err(|error| self.recording_error(&error))
    }

    fn replay_piece(&mut self) -> io::Result<bool> {
        if let Some(recording) = self.recording.take() {
            self.replay = Some(recording.replay()?);
        }
        let Some(replay) = &mut self.replay else { return Ok(false) };
        match replay.next(&mut self.piece)? {
            Some(position) => (self.number, self.starts_line, self.ends_line) = position,
            None => self.replay = None,
        }
        Ok(self.replay.is_some())
    }

    fn recording_error(&self, error: &io::Error) -> Error {
        self.error(message!("cannot-buffer-input", error))
    }

    /// Whether another line can be read and still be replayed by [`rewind`](Self::rewind).
    pub fn can_rewind(&self) -> bool {
        !self.is_rewound && self.recorded_bytes < MAX_RECORDED_BYTES
    }

    /// Goes back to before the first line. A reader can be rewound only once.
    pub fn rewind(&mut self) {
        self.is_rewound = true;
        self.ends_line = true;
    }

    /// Visits the current line and all later ones, trimmed.
    pub fn for_each_line(&mut self, mut visit: impl FnMut(&str, &Self) -> Result<()>) -> Result<()> {
        loop {
            if !self.is_whole_line() {
                return Err(self.error(message!("line-too-long")));
            }
            visit(self.text().trim(), self)?;
            if !self.advance()? {
                return Ok(());
            }
        }
    }

    fn read_piece(&mut self) -> Result<bool> {
        self.piece.clear();
        self.starts_line = std::mem::take(&mut self.ends_line);
        self.number += u64::from(self.starts_line);
        while self.piece.len() < LONGEST_PIECE {
            let buffer = match self.input.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) => return Err(self.error(message!("cannot-read-further", error))),
            };
            if buffer.is_empty() {
                self.number -= u64::from(self.starts_line && self.piece.is_empty());
                self.ends_line = true;
                if !self.piece.is_empty() {
                    self.unended_line = Some(self.number);
                }
                return Ok(!self.piece.is_empty());
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            self.piece.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_carriage_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                self.ends_line = true;
                break;
            }
        }
        Ok(true)
    }

    /// Moves to the start of the next line.
    pub fn advance_line(&mut self) -> Result<bool> {
        while !self.ends_line {
            if !self.is_rewound && !self.can_rewind() {
                return Ok(false);
            }
            self.advance()?;
        }
        self.advance()
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn is_whole_line(&self) -> bool {
        self.starts_line && self.ends_line
    }

    pub fn starts_line(&self) -> bool {
        self.starts_line
    }

    pub fn ends_line(&self) -> bool {
        self.ends_line
    }

    /// Whether the input stops in this line, with no line break.
    pub fn stops_in_line(&self) -> bool {
        self.unended_line == Some(self.number)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.piece
    }

    pub fn text(&self) -> Cow<'_, str> {
        to_text(&self.piece)
    }

    /// An error at this line.
    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::syntax(self.number, cause)
    }
}

/// Decodes bytes as UTF-8. Invalid bytes become U+FFFD, which a comment keeps and no format takes for a cell. Latin-1's
/// no-break space stays a space, because `#P 3 3` or `rule = B36/S23` would otherwise be silently skipped.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let replacement = |invalid: &[u8]| match invalid {
        [] => "",
        [0xa0] => "\u{a0}",
        _ => "\u{fffd}",
    };
    let repaired = |_| bytes.utf8_chunks().flat_map(|chunk| [chunk.valid(), replacement(chunk.invalid())]).collect();
    str::from_utf8(bytes).map_or_else(repaired, Cow::Borrowed)
}
