//! A board's lines as one stream of bytes, for the JSON parser.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read};

use crate::error::{Error, Result};
use crate::format::lines::{LineReader, to_text};
use crate::format::markup::is_fence;

const MAX_BYTES: u64 = 1 << 30;
/// The size limit for an ordinary key or value. It is needed because the parser holds each whole in memory.
pub const MAX_SHORT_VALUE_BYTES: u64 = 1 << 20;

/// The state that the stream and the parser's visitors share. They cannot call each other, because the parser stands
/// between them.
#[derive(Default)]
pub struct ParserState {
    pub line: Cell<u64>,
    allowed_bytes: Cell<u64>,
    used_bytes: Cell<u64>,
    /// The error that stopped the parser. It is kept here because the parser's own errors can only carry text.
    pub failure: RefCell<Option<Error>>,
}

impl ParserState {
    /// Marks the start of a key or value, and limits it to this many bytes.
    pub fn allow(&self, bytes: u64) {
        self.allowed_bytes.set(bytes);
        self.used_bytes.set(0);
    }

    /// Keeps `error`, and returns one that stops the parser.
    pub fn fail<E: serde::de::Error>(&self, error: Error) -> E {
        self.failure.borrow_mut().get_or_insert(error);
        E::custom("stopped")
    }
}

pub struct Stream<'a, 'b> {
    lines: &'a mut LineReader<'b>,
    parser_state: &'a ParserState,
    text: Cursor<Vec<u8>>,
    /// The first bytes of a UTF-8 character that was cut in two by the end of the last piece of a long line.
    unfinished: Vec<u8>,
    total_bytes: u64,
}

impl<'a, 'b> Stream<'a, 'b> {
    /// Makes a stream that starts with the current line.
    pub fn new(lines: &'a mut LineReader<'b>, parser_state: &'a ParserState) -> Self {
        let mut stream = Self { lines, parser_state, text: Cursor::default(), unfinished: Vec::new(), total_bytes: 0 };
        stream.take_piece("");
        stream
    }

    fn take_piece(&mut self, separator: &str) {
        let mut bytes = std::mem::take(&mut self.unfinished);
        bytes.extend(self.lines.bytes());
        if !self.lines.ends_line() {
            let cut = bytes.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
            self.unfinished = bytes.split_off(bytes.len() - cut);
        }
        let text = to_text(&bytes).replace('\u{a0}', " ");
        let text = if self.lines.is_whole_line() && is_fence(&text) { "" } else { &text };
        self.text = Cursor::new([separator, text].concat().into());
        self.total_bytes += self.text.get_ref().len() as u64;
        self.parser_state.line.set(self.lines.number());
    }

    fn read_within_limits(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let ParserState { allowed_bytes, used_bytes, .. } = self.parser_state;
        if used_bytes.get() > allowed_bytes.get() {
            let limit = allowed_bytes.get() >> 20;
            return Err(self.lines.error(message!("json-token-too-long", limit)));
        }
        while self.text.position() == self.text.get_ref().len() as u64 && self.lines.advance()? {
            self.take_piece(if self.lines.starts_line() { "\n" } else { "" });
        }
        if self.total_bytes > MAX_BYTES {
            return Err(self.lines.error(message!("json-board-too-large")));
        }
        let count = self.text.read(buffer)?;
        used_bytes.set(used_bytes.get() + count as u64);
        Ok(count)
    }
}

impl Read for Stream<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.read_within_limits(buffer).map_err(|error| self.parser_state.fail::<serde_json::Error>(error).into())
    }
}
