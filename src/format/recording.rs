//! The start of the input, kept to be read again once its format is known.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

/// A recording is kept in memory up to this size, and beyond it in a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 20 << 20;

/// Where a piece is in the input: its line's number, and whether it starts and ends that line.
pub type PiecePosition = (u64, bool, bool);

/// The two words that are stored before each piece. The first is the line's number. The second is the piece's length,
/// shifted left past two bits that say whether the piece starts and ends the line.
type Heading = [u64; 2];

pub struct Recording(BufWriter<SpooledTempFile>);

impl Recording {
    pub fn new() -> Self {
        Self(BufWriter::new(crate::platform::spooled(MAX_BYTES_IN_MEMORY)))
    }

    pub fn add(&mut self, piece: &[u8], (number, starts_line, ends_line): PiecePosition) -> io::Result<()> {
        let heading: Heading = [number, (piece.len() as u64) << 2 | u64::from(starts_line) << 1 | u64::from(ends_line)];
        self.0.write_all(bytemuck::bytes_of(&heading))?;
        self.0.write_all(piece)
    }

    pub fn replay(self) -> io::Result<Replay> {
        let mut file = self.0.into_inner()?;
        file.rewind()?;
        Ok(Replay(BufReader::new(file)))
    }
}

pub struct Replay(BufReader<SpooledTempFile>);

impl Replay {
    /// Reads the next piece into `piece`, if there is one.
    pub fn next(&mut self, piece: &mut Vec<u8>) -> io::Result<Option<PiecePosition>> {
        if self.0.fill_buf()?.is_empty() {
            return Ok(None);
        }
        let mut heading = Heading::default();
        self.0.read_exact(bytemuck::bytes_of_mut(&mut heading))?;
        let [number, rest] = heading;
        piece.resize((rest >> 2) as usize, 0);
        self.0.read_exact(piece)?;
        Ok(Some((number, rest & 2 != 0, rest & 1 != 0)))
    }
}
