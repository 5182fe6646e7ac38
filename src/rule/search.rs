//! The places where rule files are found.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{RuleFile, declared_rule_name, has_section};
use crate::error::{Error, Result};

pub const MAX_RULE_FILE_BYTES: u64 = 64 << 20;

/// The text of a rule file, not yet parsed.
#[derive(Clone, Debug)]
pub struct RuleText {
    /// The file to name in an error. `None` if the text is embedded in the pattern's own file.
    pub origin: Option<String>,
    /// The line of that file at which the text starts.
    pub first_line: u64,
    pub text: Arc<str>,
}

impl RuleText {
    pub fn read(input: impl Read, origin: String) -> Result<Self> {
        let mut bytes = Vec::new();
        let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        if decoded.take(MAX_RULE_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_RULE_FILE_BYTES {
            return Err(std::io::Error::other(message!("rule-file-too-large")).into());
        }
        Ok(Self { origin: Some(origin), first_line: 1, text: String::from_utf8_lossy(&bytes).into() })
    }

    fn open(path: &Path) -> Result<Self> {
        let origin = path.display().to_string();
        let text = File::open(path).map_err(Error::from).and_then(|file| Self::read(file, origin.clone()));
        text.map_err(|error| error.in_file(origin))
    }

    /// Without any, a file only gives colours to a rule that is defined elsewhere.
    pub fn has_transitions(&self) -> bool {
        // A file with a damaged section title must be refused, or another rule of its name would run.
        ["@TABLE", "@TREE"].iter().any(|title| has_section(&self.text, title))
            || ["n_states:", "num_states="].iter().any(|key| self.text.contains(key))
    }

    pub(super) fn parse(&self, name: &str, needs_embedding: bool) -> Result<RuleFile> {
        let file = RuleFile::parse(name, &self.text, self.first_line, needs_embedding);
        file.map_err(|error| self.origin.iter().fold(error, Error::in_file))
    }
}

/// Whether `text` may be the name after `@RULE`. It must read back from every format's rule line.
pub(super) fn is_rule_name(text: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.starts_with(char::is_alphanumeric)
        && !text.ends_with([',', ';'])
        && !text.contains("[/")
        && text.chars().all(|c| c.is_alphanumeric() || c.is_ascii_graphic() && !":=$`".contains(c))
}

/// A file's name cannot hold a path separator, so it cannot lead out of a folder.
pub fn is_file_name(text: &str) -> bool {
    is_rule_name(text) && !text.contains(['/', '\\'])
}

pub(super) enum Place<'a> {
    Folder { path: PathBuf, is_patterns_own: bool },
    Text(&'a RuleText),
}

impl Place<'_> {
    pub fn find(&self, name: &str) -> Result<Option<RuleText>> {
        match self {
            Self::Folder { path, .. } => {
                let path = path.join(format!("{name}.rule"));
                (is_file_name(name) && path.is_file()).then(|| RuleText::open(&path)).transpose()
            }
            Self::Text(text) => {
                let is_named = declared_rule_name(&text.text).is_some_and(|own| own.eq_ignore_ascii_case(name));
                Ok(is_named.then(|| RuleText::clone(text)))
            }
        }
    }

    pub fn comes_with_pattern(&self) -> bool {
        !matches!(self, Self::Folder { is_patterns_own: false, .. })
    }
}
