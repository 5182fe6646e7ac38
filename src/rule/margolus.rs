//! Margolus rules, which cut the plane into blocks of 2×2 cells and replace each block.
//!
//! At even generations the blocks start at even coordinates, and at odd generations at odd ones.

use std::{array, fmt};

use crate::locale::Message;
use crate::symmetry::Isometry;

/// What each block becomes. Its cells are worth 1, 2, 4 and 8, in reading order.
pub type BlockTable = [u8; 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Margolus(pub(super) BlockTable);

impl Margolus {
    /// Reads `M0,8,4,…` or MCell's `MS,D0;8;4;…`, in lower case. `None` if the text is not meant as either.
    pub(super) fn parse(text: &str) -> Option<Result<Self, Message>> {
        let list = text.strip_prefix("ms,d").or(text.strip_prefix('m'))?;
        let is_list = list.starts_with(|c: char| c.is_ascii_digit()) && list.contains([',', ';']);
        is_list.then(|| Self::parse_entries(list))
    }

    fn parse_entries(list: &str) -> Result<Self, Message> {
        let entry = |(index, text): (usize, &str)| {
            let entry = text.parse().ok().filter(|&entry: &u8| entry < 16);
            entry.ok_or(message!("margolus-entry-out-of-range", index))
        };
        let entries: Vec<u8> = list.split([',', ';']).enumerate().map(entry).collect::<Result<_, _>>()?;
        match BlockTable::try_from(&entries[..]) {
            Ok(table @ ([0, ..] | [15, .., 0])) => Ok(Self(table)),
            Ok(_) => Err(message!("margolus-bad-first-entry")),
            Err(_) => Err(message!("margolus-wrong-entry-count", entries = entries.len())),
        }
    }

    pub fn background_alternates(&self) -> bool {
        self.0[0] != 0
    }

    /// The tables for even and odd generations. If the background alternates, a pattern holds the cells that
    /// differ from it.
    pub fn phases(&self) -> [BlockTable; 2] {
        match self.background_alternates() {
            true => [self.0.map(|block| 15 - block), array::from_fn(|block| self.0[15 - block])],
            false => [self.0; 2],
        }
    }

    /// The rule whose phases undo this one's, if no two blocks become the same.
    pub(super) fn inverse(&self) -> Option<Self> {
        let mut inverse = [0; 16];
        for (block, source) in (0..).zip(&mut inverse) {
            *source = self.phases()[0].iter().position(|&next| next == block)? as u8;
        }
        Some(Self(if self.background_alternates() { inverse.map(|block| 15 - block) } else { inverse }))
    }

    /// Whether turning or flipping a block about its centre turns what it becomes in the same way.
    pub(super) fn is_unchanged_by(&self, isometry: Isometry) -> bool {
        let cells = [[-1, -1], [1, -1], [-1, 1], [1, 1]]
            .map(|cell| isometry.apply(cell))
            .map(|[x, y]| u8::from(x > 0) + 2 * u8::from(y > 0));
        let image = |block: u8| (0..4).map(|cell| (block >> cell & 1) << cells[cell]).sum::<u8>();
        (0..16).all(|block| self.0[usize::from(image(block))] == image(self.0[usize::from(block)]))
    }

    pub(super) fn entries(&self, separator: &str) -> String {
        self.0.map(|entry| entry.to_string()).join(separator)
    }
}

impl fmt::Display for Margolus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{}", self.entries(","))
    }
}
