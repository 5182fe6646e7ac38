//! Zip archives, read in place.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use zip::ZipArchive;

use crate::error::Result;
use crate::format::{Loaded, Loader, is_pattern_name};
use crate::rule::{MAX_RULE_FILE_BYTES, RuleText};
use crate::text::printable;

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    rules: Vec<RuleText>,
}

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

pub fn is_in_archive(path: &Path) -> bool {
    split(path).is_some()
}

/// Splits `collection.zip/guns/a.rle` into the archive's path and the member's name.
pub fn split(path: &Path) -> Option<(&Path, String)> {
    let archive = path.ancestors().skip(1).find(|ancestor| is_archive(ancestor))?;
    let member = path.to_str()?.get(archive.to_str()?.len() + 1..)?;
    Some((archive, member.into()))
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let zip = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(io::Error::other)?;
        let (mut archive, mut bytes) = (Self { zip, rules: Vec::new() }, 0);
        for member in archive.members().into_iter().filter(|member| member.ends_with(".rule")) {
            // A damaged rule is reported as missing, and only to a pattern that needs it.
            let rule = archive.zip.by_name(&member).ok().and_then(|file| RuleText::read(file, member.clone()).ok());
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

    /// The error for a path that names the archive itself. It lists some of the patterns inside.
    pub fn not_a_pattern(&self, path: &Path) -> io::Error {
        const SHOWN: usize = 10;
        let patterns = self.patterns();
        let mut lines = vec![match patterns.len() {
            0 => "it is a zip archive with no pattern in it".into(),
            _ => "it is a zip archive, so name a pattern in it:".into(),
        }];
        lines.extend(patterns.iter().take(SHOWN).map(|member| format!("{}/{}", path.display(), printable(member))));
        lines.extend((patterns.len() > SHOWN).then(|| format!("or {} more", patterns.len() - SHOWN)));
        io::Error::other(lines.join("\n  "))
    }

    pub fn patterns(&self) -> Vec<String> {
        self.members().into_iter().filter(|member| is_pattern_name(member)).collect()
    }

    pub fn size_of(&mut self, member: &str) -> u64 {
        self.zip.by_name(member).map_or(0, |file| file.size())
    }

    pub fn load(&mut self, loader: &Loader, member: &str) -> Result<Loaded> {
        let mut loader = loader.clone();
        loader.resolver.texts.extend_from_slice(&self.rules);
        loader.read_unpacked(self.zip.by_name(member).map_err(io::Error::other)?)
    }
}
