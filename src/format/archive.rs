//! Zip archives of patterns and their rule files.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

use tempfile::SpooledTempFile;
use zip::ZipArchive;

use super::output::is_pattern_name;
use crate::error::Result;
use crate::locale::Message;
use crate::rule::{MAX_RULE_FILE_BYTES, RuleText};
use crate::text::printable;

const MAX_STREAMED_BYTES: u64 = 1 << 30;
/// A longer stream goes to a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 4 << 20;

pub struct Archive<R = BufReader<File>> {
    zip: ZipArchive<R>,
    rules: Vec<RuleText>,
}

pub fn has_signature(start: &[u8]) -> bool {
    matches!(start, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

fn is_rule_file(member: &str) -> bool {
    member.to_ascii_lowercase().ends_with(".rule")
}

fn damaged(error: zip::result::ZipError) -> io::Error {
    io::Error::other(printable(&error.to_string()))
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        Self::new(BufReader::new(File::open(path)?))
    }
}

impl Archive<BufReader<SpooledTempFile>> {
    /// A zip's table of contents is at its end, so all of a stream must be kept.
    pub fn from_stream(input: impl Read) -> Result<Self> {
        let mut copy = SpooledTempFile::new(MAX_BYTES_IN_MEMORY);
        if io::copy(&mut input.take(MAX_STREAMED_BYTES + 1), &mut copy)? > MAX_STREAMED_BYTES {
            return Err(io::Error::other(message!("zip-too-large")).into());
        }
        Self::new(BufReader::new(copy))
    }
}

impl<R: Read + Seek> Archive<R> {
    fn new(input: R) -> Result<Self> {
        let (mut archive, mut bytes) = (Self { zip: ZipArchive::new(input).map_err(damaged)?, rules: Vec::new() }, 0);
        for member in archive.members().into_iter().filter(|member| is_rule_file(member)) {
            // A damaged rule is reported as missing, and only to a pattern that needs it.
            let origin = printable(&member);
            let rule = archive.zip.by_name(&member).ok().and_then(|file| RuleText::read(file, origin).ok());
            bytes += rule.as_ref().map_or(MAX_RULE_FILE_BYTES / 8, |rule| rule.text.len() as u64);
            archive.rules.extend(rule);
            if bytes > MAX_RULE_FILE_BYTES {
                break;
            }
        }
        Ok(archive)
    }

    fn members(&self) -> Vec<String> {
        // macOS adds a metadata file there for every real one.
        let mut names: Vec<String> =
            self.zip.file_names().flatten().filter(|name| !name.starts_with("__MACOSX/")).map(String::from).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub fn patterns(&self) -> Vec<String> {
        self.members().into_iter().filter(|member| is_pattern_name(member)).collect()
    }

    /// The members with a pattern's extension, or else all that may hold one under another, such as `.txt`.
    fn candidates(&self) -> Vec<String> {
        const OTHER_ENDINGS: [&str; 9] = ["/", ".rule", ".lua", ".py", ".pl", ".htm", ".html", ".md", ".ds_store"];
        let may_be_pattern = |member: &String| {
            let name = member.to_lowercase();
            !name.contains("readme") && !OTHER_ENDINGS.iter().any(|ending| name.ends_with(ending))
        };
        let patterns = self.patterns();
        if patterns.is_empty() { self.members().into_iter().filter(may_be_pattern).collect() } else { patterns }
    }

    /// The archive's one pattern. If there are more, the error lists some as paths under `name`.
    pub fn only_pattern(&self, name: &Path) -> Result<String> {
        const SHOWN: usize = 10;
        let patterns = self.candidates();
        let heading = match &patterns[..] {
            [] => message!("zip-has-no-pattern"),
            [member] => return Ok(member.clone()),
            _ => message!("zip-needs-pattern-name"),
        };
        let text = || {
            let mut lines = vec![heading.to_string()];
            lines.extend(patterns.iter().take(SHOWN).map(|member| format!("{}/{}", name.display(), printable(member))));
            lines.extend((patterns.len() > SHOWN).then(|| tr!("zip-more-patterns", shown = patterns.len() - SHOWN)));
            lines.join("\n  ")
        };
        Err(io::Error::other(Message::composed(text)).into())
    }

    pub fn size_of(&mut self, member: &str) -> u64 {
        self.zip.by_name(member).map_or(0, |file| file.size())
    }

    pub fn rule_files(&self) -> &[RuleText] {
        &self.rules
    }

    pub fn unpack(&mut self, member: &str) -> Result<impl Read> {
        Ok(self.zip.by_name(member).map_err(damaged)?)
    }
}
