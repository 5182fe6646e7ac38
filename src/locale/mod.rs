//! The text that users read, from Fluent catalogues in English and Simplified Chinese.
//!
//! Each thread has a [`Language`]. It is English unless the window has chosen another for its own thread, so the
//! command line, the API and files are always in English.
//!
//! `tr!("key", name = value)` gives text in this thread's language, to be shown at once. `message!` takes the same
//! arguments and gives a [`Message`], which can go to another thread and is put into words where it is shown.

mod catalogue;
mod language;
mod message;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::look_up;
pub use catalogue::{filled_in, phrase};
pub use language::Language;
pub use message::Message;

/// An argument's value. As in `format!`, a name alone stands for the variable of that name.
#[doc(hidden)]
#[macro_export]
macro_rules! argument {
    ($name:ident) => {
        &$name
    };
    ($name:ident $value:expr) => {
        &$value
    };
}

/// The text of a key in this thread's language, with any arguments filled in.
#[macro_export]
macro_rules! tr {
    ($key:literal) => {
        $crate::locale::phrase($key)
    };
    ($key:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::locale::filled_in($key, [$((stringify!($name), ToString::to_string($crate::argument!($name $($value)?)))),+])
    };
}

/// Like [`tr!`], but gives a [`Message`].
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::Message::new($key, &[$((stringify!($name), $crate::argument!($name $($value)?))),*])
    };
}
