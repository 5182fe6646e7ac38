//! Everything that can go wrong, in words meant for the user.

use std::fmt::Display;
use std::io;

use crate::geometry::Point;
use crate::locale::{Language, Message};
use crate::number::{LIMIT_LOG2, abbreviated};

/// Why an operation failed. A failed operation leaves its pattern and its file as they were.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Reading or writing failed.
    #[error("{}", described(.0))]
    Io(io::Error),

    /// The input holds nothing but white space.
    #[error("{}", message!("it-is-empty"))]
    EmptyInput,

    /// The input is in no known format.
    #[error("{}", message!("unknown-format"))]
    UnknownFormat,

    /// A line of the input is wrong.
    #[error("{}", message!("line-with-cause", line, cause))]
    #[non_exhaustive]
    Syntax {
        /// The number of the line, counted from 1.
        line: u64,
        /// What is wrong with it.
        cause: Message,
    },

    /// A rule is malformed or not supported.
    #[error("{}", message!("rule-with-cause", text, cause))]
    #[non_exhaustive]
    Rule {
        /// The rule as it was written.
        text: String,
        /// What is wrong with it.
        cause: Message,
    },

    /// The rule has no such cell state.
    #[error("{}", message!("rule-has-no-such-state", state = _0))]
    NoSuchState(u8),

    /// The rule's bounded grid has no such cell.
    #[error("{}", message!("cell-outside-grid"))]
    OutsideGrid,

    /// An argument makes no sense, or asks for too much.
    #[error("{cause}")]
    #[non_exhaustive]
    Argument {
        /// What is wrong with it.
        cause: Message,
    },

    /// A file name's extension names no format.
    #[error("{}", message!("unknown-extension", extensions = tr!("extensions")))]
    UnknownExtension,

    /// The format that was asked for cannot hold the pattern.
    #[error("{cause}")]
    #[non_exhaustive]
    UnsuitableFormat {
        /// Why the format cannot hold the pattern, and which format can.
        cause: Message,
    },

    /// The input names a rule that cannot be run. It can still be read under another.
    #[error("{}", message!("line-with-cause", line, cause))]
    #[non_exhaustive]
    UnknownRule {
        /// The number of the line, counted from 1.
        line: u64,
        /// The [`Error::Rule`] that says why the rule cannot be run.
        cause: Box<Error>,
    },

    /// A coordinate or generation would pass the size limit.
    #[error("{}", message!("beyond-size-limit", limit_log2 = LIMIT_LOG2))]
    TooLarge,

    /// The pattern does not fit in the memory limit, even with nothing else kept.
    #[error("{}", message!("memory-limit-exceeded", limit_bytes = crate::number::bytes(*limit_bytes)))]
    #[non_exhaustive]
    OutOfMemory {
        /// The limit in force.
        limit_bytes: u64,
    },

    /// The pattern cannot be taken back to an earlier generation.
    #[error("{0}")]
    NoPast(NoPast),

    /// A soup search has stopped, because many of its soups never settle.
    #[error("{}", message!("rule-explodes", unsettled, soups))]
    #[non_exhaustive]
    Explosive {
        /// How many soups were searched.
        soups: u64,
        /// How many of them kept growing or changing.
        unsettled: u64,
    },

    /// [`Progress::cancel`](crate::Progress::cancel) was called.
    #[error("{}", message!("cancelled"))]
    Cancelled,

    /// Another error, with the file that it concerns.
    #[error("{}", message!("file-with-cause", name, cause))]
    #[non_exhaustive]
    File {
        /// The path, as it was given.
        name: String,
        /// What went wrong there.
        cause: Box<Error>,
    },
}

/// Why a pattern cannot be [taken back](crate::Pattern::earlier).
#[derive(Debug, PartialEq)]
pub enum NoPast {
    /// The cells around this one, if that is given, are not part of any object that repeats.
    DoesNotRepeat(Option<Point>),
    /// Some of the objects would have met.
    Collision,
    /// Some of the objects would have met the edge of the grid.
    Edge,
}

impl Display for NoPast {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let cells = match self {
            Self::Collision => return message!("rewind-would-collide").fmt(f),
            Self::Edge => return message!("rewind-would-meet-edge").fmt(f),
            Self::DoesNotRepeat(None) => message!("some-of-these-cells"),
            Self::DoesNotRepeat(Some(Point { x, y })) => {
                message!("cells-near-x-y", x = abbreviated(x), y = abbreviated(y))
            }
        };
        message!("rewind-needs-repeating-objects", cells).fmt(f)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Describes an I/O error in this thread's language. The system's own words are more exact, but on most systems they
/// are always English, so other languages get our own words for the common errors.
fn described(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        _ if Language::current() == Language::English || error.raw_os_error().is_none() => return error.to_string(),
        NotFound => tr!("io-not-found"),
        PermissionDenied | ReadOnlyFilesystem => tr!("io-not-permitted"),
        StorageFull | QuotaExceeded | FileTooLarge => tr!("io-no-room"),
        IsADirectory | NotADirectory | InvalidFilename => tr!("io-bad-path"),
        _ => return error.to_string(),
    }
    .into()
}

impl Error {
    /// The cause, without the names of any files.
    pub fn without_file(&self) -> &Self {
        if let Self::File { cause, .. } = self { cause.without_file() } else { self }
    }

    /// Whether the cause is [`Error::OutOfMemory`].
    pub fn is_out_of_memory(&self) -> bool {
        matches!(self.without_file(), Self::OutOfMemory { .. })
    }

    /// Whether the cause is [`Error::UnknownRule`].
    pub fn is_unknown_rule(&self) -> bool {
        matches!(self.without_file(), Self::UnknownRule { .. })
    }

    pub(crate) fn syntax(line: u64, cause: impl Display) -> Self {
        Self::Syntax { line, cause: Message::of(cause) }
    }

    pub(crate) fn rule(text: impl ToString, cause: impl Display) -> Self {
        Self::Rule { text: text.to_string(), cause: Message::of(cause) }
    }

    pub(crate) fn argument(cause: impl Display) -> Self {
        Self::Argument { cause: Message::of(cause) }
    }

    /// Makes an [`Error::UnsuitableFormat`].
    pub fn unsuitable_format(cause: impl Display) -> Self {
        Self::UnsuitableFormat { cause: Message::of(cause) }
    }

    pub(crate) fn too_large_for(format: impl Display) -> Self {
        Self::unsuitable_format(message!("too-large-for-format", format))
    }

    /// Wraps the error with the name of the file that it concerns. A cancellation is left as it is, since the file is
    /// not at fault.
    pub fn in_file(self, name: impl Display) -> Self {
        match self {
            Self::Cancelled => self,
            cause => Self::File { name: name.to_string(), cause: Box::new(cause) },
        }
    }
}

/// The outcome of anything that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;
