//! Everything that can go wrong, in words meant for the user.

use std::io;

use crate::number::LIMIT_LOG2;

/// Of the formats that can be written.
pub(crate) const EXTENSIONS: &str = ".rle, .mc, .cells, .lif, .mcl or .json";

/// Why an operation failed. A failed operation leaves its pattern and its file as they were.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),

    /// The input holds nothing but white space.
    #[error("it is empty")]
    EmptyInput,

    /// The input is in no known format.
    #[error(
        "unknown format: expected RLE, macrocell, Life 1.05 or 1.06, MCell, rows of cells, an apgcode, a JSON board or a picture"
    )]
    UnknownFormat,

    /// A line of the input is wrong.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Syntax {
        /// Counted from 1.
        line: u64,
        /// What is wrong with it.
        cause: String,
    },

    /// A rule is malformed or not supported.
    #[error("rule \"{text}\": {cause}")]
    #[non_exhaustive]
    Rule {
        /// The rule as it was written.
        text: String,
        /// What is wrong with it.
        cause: String,
    },

    /// The rule has no such cell state.
    #[error("the rule has no state {0}")]
    NoSuchState(u8),

    /// The rule's bounded grid has no such cell.
    #[error("the cell is outside the grid")]
    OutsideGrid,

    /// An argument makes no sense, or asks for too much.
    #[error("{cause}")]
    #[non_exhaustive]
    Argument {
        /// What is wrong with it.
        cause: String,
    },

    /// A file name's extension names no format.
    #[error("the name must end in {EXTENSIONS}, with .gz after it to compress")]
    UnknownExtension,

    /// The format that was asked for cannot hold the pattern.
    #[error("{cause}")]
    #[non_exhaustive]
    UnsuitableFormat {
        /// Why not, and which format can.
        cause: String,
    },

    /// The input names a rule that cannot be run. It can still be read under another.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    UnknownRule {
        /// Counted from 1.
        line: u64,
        /// The [`Error::Rule`].
        cause: Box<Error>,
    },

    /// A coordinate or generation would pass the size limit.
    #[error("beyond the size limit: generations and coordinates must stay below 2^{LIMIT_LOG2}")]
    TooLarge,

    /// The pattern does not fit in the memory limit, even with nothing else kept.
    #[error("the pattern does not fit in the memory limit of {}", crate::number::bytes(*limit_bytes))]
    #[non_exhaustive]
    OutOfMemory {
        /// The limit in force.
        limit_bytes: u64,
    },

    /// A soup search has stopped, because many of its soups never settle.
    #[error("the rule explodes: {unsettled} of the first {soups} soups never settled")]
    #[non_exhaustive]
    Explosive {
        /// How many soups were searched.
        soups: u64,
        /// How many of them kept growing or changing.
        unsettled: u64,
    },

    /// [`Progress::cancel`](crate::Progress::cancel) was called.
    #[error("cancelled")]
    Cancelled,

    /// Another error, with the file that it concerns.
    #[error("{name}: {cause}")]
    #[non_exhaustive]
    File {
        /// The path, as it was given.
        name: String,
        /// What went wrong there.
        cause: Box<Error>,
    },
}

impl Error {
    pub(crate) fn without_file(&self) -> &Self {
        if let Self::File { cause, .. } = self { cause.without_file() } else { self }
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        matches!(self.without_file(), Self::OutOfMemory { .. })
    }

    pub(crate) fn is_unknown_rule(&self) -> bool {
        matches!(self.without_file(), Self::UnknownRule { .. })
    }

    pub(crate) fn argument(cause: impl Into<String>) -> Self {
        Self::Argument { cause: cause.into() }
    }

    pub(crate) fn too_large_for(format: &str) -> Self {
        Self::UnsuitableFormat { cause: format!("the pattern is too large for {format}; save it as macrocell (.mc)") }
    }

    /// Names the file, unless the user merely changed their mind.
    pub(crate) fn in_file(self, name: impl std::fmt::Display) -> Self {
        match self {
            Self::Cancelled => self,
            cause => Self::File { name: name.to_string(), cause: Box::new(cause) },
        }
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
