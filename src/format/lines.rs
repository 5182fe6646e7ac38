//! Input as numbered lines, whatever its compression, encoding and line ends.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::error::{Error, Result};
use crate::progress::Progress;

/// A longer line comes in pieces, so that a whole pattern on one line needs no memory.
const LONGEST_PIECE: usize = 1 << 20;

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    progress: &'a Progress,
    piece: Vec<u8>,
    number: u64,
    starts_line: bool,
    ends_line: bool,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a, progress: &'a Progress) -> Result<Self> {
        let mut magic = Vec::new();
        input.by_ref().take(2).read_to_end(&mut magic)?;
        let is_gzip = magic == [0x1f, 0x8b];
        let input = std::io::Cursor::new(magic).chain(input);
        let bytes: Box<dyn Read> = if is_gzip { Box::new(MultiGzDecoder::new(input)) } else { Box::new(input) };
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self {
            input: BufReader::with_capacity(1 << 16, Box::new(text)),
            progress,
            piece: Vec::new(),
            number: 0,
            starts_line: true,
            ends_line: true,
            after_carriage_return: false,
        })
    }

    /// Moves to the next line or piece of one. Returns false at the end of the input.
    pub fn advance(&mut self) -> Result<bool> {
        self.progress.check()?;
        self.piece.clear();
        self.starts_line = std::mem::take(&mut self.ends_line);
        self.number += u64::from(self.starts_line);
        while self.piece.len() < LONGEST_PIECE {
            let buffer = match self.input.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) => return Err(self.fault(format!("cannot read further: {error}"))),
            };
            if buffer.is_empty() {
                self.number -= u64::from(self.starts_line && self.piece.is_empty());
                self.ends_line = true;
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

    pub fn bytes(&self) -> &[u8] {
        &self.piece
    }

    /// The line as text. Old files have comments in whatever encoding their author used.
    pub fn text(&self) -> Cow<'_, str> {
        str::from_utf8(&self.piece).map(Cow::Borrowed).unwrap_or_else(|_| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.piece, true);
            detector.guess(None, Utf8Detection::Deny).decode_without_bom_handling(&self.piece).0
        })
    }

    /// An error at this line.
    pub fn fault(&self, cause: impl ToString) -> Error {
        Error::Syntax { line: self.number, cause: cause.to_string() }
    }
}
