//! Something to tell the user, before it is put into words.

use std::fmt;

use super::catalogue::filled_in;
use super::language::Language;

/// Something to tell the user, such as a warning about a file. It is put into words when it is displayed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    key: &'static str,
    /// An argument may be a message or an error itself, so each is kept in every language.
    arguments: Vec<(&'static str, [String; Language::ALL.len()])>,
}

impl Message {
    /// Makes a message from a key and its arguments. Only [`message!`] should call this.
    #[doc(hidden)]
    pub fn new(key: &'static str, arguments: &[(&'static str, &dyn fmt::Display)]) -> Self {
        let arguments = arguments.iter().map(|&(name, value)| (name, in_each_language(|| value.to_string())));
        Self { key, arguments: arguments.collect() }
    }

    /// A message that says whatever `value` displays, such as an error or some text from a file.
    pub fn of(value: impl fmt::Display) -> Self {
        Self::composed(|| value.to_string())
    }

    /// A message whose text is made by `compose`, which is called once in each language.
    pub(crate) fn composed(compose: impl Fn() -> String) -> Self {
        Self { key: "verbatim", arguments: vec![("text", in_each_language(compose))] }
    }

    pub(crate) fn in_english(&self) -> String {
        Language::English.during(|| self.to_string())
    }
}

fn in_each_language(compose: impl Fn() -> String) -> [String; Language::ALL.len()] {
    Language::ALL.map(|language| language.during(&compose))
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let language = Language::current() as usize;
        f.pad(&filled_in(self.key, self.arguments.iter().map(|(name, texts)| (*name, texts[language].clone()))))
    }
}

impl std::error::Error for Message {}
