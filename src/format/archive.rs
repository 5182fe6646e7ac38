//! Zip archives of patterns and their rule files.

use std::cmp::Reverse;
use std::collections::BTreeMap;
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
/// An archive that comes as a stream is copied to memory up to this size, and beyond it to a temporary file.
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
    /// Opens an archive from a stream. The whole stream is copied, because a zip's table of contents is at its end.
    pub fn from_stream(input: impl Read) -> Result<Self> {
        let mut copy = crate::platform::spooled(MAX_BYTES_IN_MEMORY);
        if io::copy(&mut input.take(MAX_STREAMED_BYTES + 1), &mut copy)? > MAX_STREAMED_BYTES {
            return Err(io::Error::other(message!("zip-too-large")).into());
        }
        Self::new(BufReader::new(copy))
    }
}

impl<R: Read + Seek> Archive<R> {
    fn new(input: R) -> Result<Self> {
        let mut archive = Self { zip: ZipArchive::new(input).map_err(damaged)?, rules: Vec::new() };
        let mut bytes = 0;
        for member in archive.members().into_iter().filter(|member| is_rule_file(member)) {
            // A rule that cannot be read is kept without its text, so that only a pattern that needs it fails.
            let origin = printable(&member);
            let has_room = bytes <= MAX_RULE_FILE_BYTES;
            let file = if has_room { archive.zip.by_name(&member).ok() } else { None };
            let rule = file.and_then(|file| RuleText::read(file, origin.clone()).ok());
            bytes += rule.as_ref().map_or(MAX_RULE_FILE_BYTES / 8, |rule| rule.text.len() as u64);
            archive.rules.push(rule.unwrap_or(RuleText { origin: Some(origin), first_line: 1, text: "".into() }));
        }
        Ok(archive)
    }

    fn members(&self) -> Vec<String> {
        // Under `__MACOSX/`, macOS adds a metadata file for every real file.
        let mut names: Vec<String> =
            self.zip.file_names().flatten().filter(|name| !name.starts_with("__MACOSX/")).map(String::from).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub fn patterns(&self) -> Vec<String> {
        self.members().into_iter().filter(|member| is_pattern_name(member)).collect()
    }

    /// The members that may be patterns: those with a pattern's extension or, if there are none, those with any
    /// extension that does not rule it out, such as `.txt`.
    fn candidates(&self) -> Vec<String> {
        const OTHER_ENDINGS: [&str; 9] = ["/", ".rule", ".lua", ".py", ".pl", ".htm", ".html", ".md", ".ds_store"];
        let may_be_pattern = |member: &String| {
            let name = member.to_lowercase();
            !name.contains("readme") && !OTHER_ENDINGS.iter().any(|ending| name.ends_with(ending))
        };
        let patterns = self.patterns();
        if patterns.is_empty() { self.members().into_iter().filter(may_be_pattern).collect() } else { patterns }
    }

    /// The name of the archive's only pattern. If there are several, the error lists some as paths under `name`.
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
            if patterns.len() > SHOWN {
                lines.push(tr!("zip-more-patterns", shown = patterns.len() - SHOWN));
            }
            lines.join("\n  ")
        };
        Err(io::Error::other(Message::composed(text)).into())
    }

    pub fn size_of(&mut self, member: &str) -> u64 {
        self.zip.by_name(member).map_or(0, |file| file.size())
    }

    /// The archive's rule files, in groups of equal distance from `member`, nearest first. The order goes up through
    /// the member's folders, each followed by its `Rules` subfolder, and ends with all other folders.
    pub fn rule_files_near(&self, member: &str) -> Vec<Vec<RuleText>> {
        let folders =
            |path: &str| Vec::from_iter(path.split(['/', '\\']).map(String::from)).split_last().map(|it| it.1.to_vec());
        let own = folders(&printable(member)).unwrap_or_default();
        let mut groups = BTreeMap::<_, Vec<RuleText>>::new();
        for rule in &self.rules {
            let other = rule.origin.as_deref().and_then(folders).unwrap_or_default();
            let shared = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
            let is_in_rules = other.get(shared).is_some_and(|folder| folder.eq_ignore_ascii_case("rules"));
            let is_aside = other.len() > shared && !is_in_rules;
            groups.entry((is_aside, Reverse(shared), is_in_rules)).or_default().push(rule.clone());
        }
        groups.into_values().collect()
    }

    pub fn unpack(&mut self, member: &str) -> Result<impl Read> {
        Ok(self.zip.by_name(member).map_err(damaged)?)
    }
}
