//! Everything that can go wrong, in words meant for the user.

use std::fmt::Display;
use std::io;

use crate::locale::{Language, Message};
use crate::number::LIMIT_LOG2;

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
    #[error("{}", message!("line-with-cause", line, cause = message))]
    #[non_exhaustive]
    Syntax {
        /// Counted from 1.
        line: u64,
        /// What is wrong with it, in English.
        cause: String,
        #[doc(hidden)]
        message: Message,
    },

    /// A rule is malformed or not supported.
    #[error("{}", message!("rule-with-cause", text, cause = message))]
    #[non_exhaustive]
    Rule {
        /// The rule as it was written.
        text: String,
        /// What is wrong with it, in English.
        cause: String,
        #[doc(hidden)]
        message: Message,
    },

    /// The rule has no such cell state.
    #[error("{}", message!("rule-has-no-such-state", state = _0))]
    NoSuchState(u8),

    /// The rule's bounded grid has no such cell.
    #[error("{}", message!("cell-outside-grid"))]
    OutsideGrid,

    /// An argument makes no sense, or asks for too much.
    #[error("{message}")]
    #[non_exhaustive]
    Argument {
        /// What is wrong with it, in English.
        cause: String,
        #[doc(hidden)]
        message: Message,
    },

    /// A file name's extension names no format.
    #[error("{}", message!("unknown-extension", extensions = tr!("extensions")))]
    UnknownExtension,

    /// The format that was asked for cannot hold the pattern.
    #[error("{message}")]
    #[non_exhaustive]
    UnsuitableFormat {
        /// Why not, and which format can, in English.
        cause: String,
        #[doc(hidden)]
        message: Message,
    },

    /// The input names a rule that cannot be run. It can still be read under another.
    #[error("{}", message!("line-with-cause", line, cause))]
    #[non_exhaustive]
    UnknownRule {
        /// Counted from 1.
        line: u64,
        /// The [`Error::Rule`].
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

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The system's own words are more exact, but on most systems they are always English.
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
    pub(crate) fn without_file(&self) -> &Self {
        if let Self::File { cause, .. } = self { cause.without_file() } else { self }
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        matches!(self.without_file(), Self::OutOfMemory { .. })
    }

    pub(crate) fn is_unknown_rule(&self) -> bool {
        matches!(self.without_file(), Self::UnknownRule { .. })
    }

    pub(crate) fn syntax(line: u64, cause: impl Display) -> Self {
        let message = Message::of(cause);
        Self::Syntax { line, cause: message.in_english(), message }
    }

    pub(crate) fn rule(text: impl ToString, cause: impl Display) -> Self {
        let message = Message::of(cause);
        Self::Rule { text: text.to_string(), cause: message.in_english(), message }
    }

    pub(crate) fn argument(cause: impl Display) -> Self {
        let message = Message::of(cause);
        Self::Argument { cause: message.in_english(), message }
    }

    pub(crate) fn unsuitable_format(cause: impl Display) -> Self {
        let message = Message::of(cause);
        Self::UnsuitableFormat { cause: message.in_english(), message }
    }

    pub(crate) fn too_large_for(format: impl Display) -> Self {
        Self::unsuitable_format(message!("too-large-for-format", format))
    }

    /// Names the file, unless the user merely changed their mind.
    pub(crate) fn in_file(self, name: impl Display) -> Self {
        match self {
            Self::Cancelled => self,
            cause => Self::File { name: name.to_string(), cause: Box::new(cause) },
        }
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
