//! The places where rule files are found.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{RuleFile, declared_rule_name, has_section};
use crate::error::{Error, Result};
use crate::folders::golly_folder;
use crate::text::printable;

pub const MAX_RULE_FILE_BYTES: u64 = 64 << 20;
/// An embedded rule file with this section says that its name means the built-in rule, and no other file.
pub const BUILT_IN_SECTION: &str = "@BUILT-IN";
/// How many folders above a pattern's own are searched for rule files. Collections are laid out as `Rules/Name.rule`
/// beside `Patterns/Kind/name.rle`.
const FOLDERS_ABOVE: usize = 2;

/// The text of a rule file, not yet parsed.
#[derive(Clone, Debug)]
pub struct RuleText {
    /// The file to name in an error. `None` if the text is embedded in the pattern's own file.
    pub origin: Option<String>,
    /// The line of that file at which the text starts.
    pub first_line: u64,
    /// The text itself. It is empty for a member of an archive that cannot be read.
    pub text: Arc<str>,
}

impl RuleText {
    /// Reads the text of a rule file. `origin` is the name that an error will give for it.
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

    /// Whether the file has a table or tree. A file with neither only gives colours to a rule that is defined
    /// elsewhere.
    pub fn has_transitions(&self) -> bool {
        // An empty file, or one with a damaged section title, counts too. It is then parsed and refused, where skipping
        // it would let another rule of its name run.
        self.text.is_empty()
            || ["@TABLE", "@TREE"].iter().any(|title| has_section(&self.text, title))
            || ["n_states:", "num_states="].iter().any(|key| self.text.contains(key))
    }

    /// The names that the rule goes by: that of its file without `.rule`, and the name on its first line.
    fn names(&self) -> impl Iterator<Item = &str> {
        let stem = self.origin.as_deref().and_then(|origin| Path::new(origin).file_stem()?.to_str());
        stem.into_iter().chain(declared_rule_name(&self.text))
    }

    /// Whether the text is from one of the files that come with Golly.
    pub(super) fn is_gollys(&self) -> bool {
        let folder = self.origin.as_deref().and_then(|origin| fs::canonicalize(Path::new(origin).parent()?).ok());
        folder.is_some() && folder == golly_folder("Rules").and_then(|gollys| fs::canonicalize(gollys).ok())
    }

    pub(super) fn parse(&self, name: &str, came_with_pattern: bool) -> Result<RuleFile> {
        let file = RuleFile::parse(name, &self.text, self.first_line, came_with_pattern);
        file.map_err(|error| match &self.origin {
            Some(origin) => error.in_file(origin),
            None => error,
        })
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

/// Whether `text` may be the name of a rule's file. It cannot hold a path separator, so it cannot lead out of a folder.
pub fn is_file_name(text: &str) -> bool {
    is_rule_name(text) && !text.contains(['/', '\\'])
}

/// The folders that may hold the rule files of the patterns in `folder`, nearest first.
pub fn folders_near(folder: &Path) -> Vec<PathBuf> {
    let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
    let with_rules = |folder: &Path| {
        let rules = ["Rules", "rules"].map(|name| folder.join(name)).into_iter().find(|rules| rules.is_dir());
        [folder.to_path_buf()].into_iter().chain(rules)
    };
    folder.ancestors().take(1 + FOLDERS_ABOVE).flat_map(with_rules).collect()
}

/// One place in which to look for a rule file.
pub(super) enum RuleLocation<'a> {
    Folder {
        path: PathBuf,
        is_near_pattern: bool,
    },
    /// Rule files in a pattern's own file or archive, all equally near to it.
    Texts(&'a [RuleText]),
}

impl RuleLocation<'_> {
    /// Finds the rule file of this name, and returns the name as the file spells it too. Letter case matters only if
    /// two files differ in nothing else.
    pub fn find(&self, name: &str) -> Result<Option<(String, RuleText)>> {
        let mut found = Vec::new();
        match self {
            Self::Folder { path, .. } => {
                for file in files_called(name, path) {
                    let spelling = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                    found.push((spelling, RuleText::open(&file)?));
                }
            }
            Self::Texts(texts) => {
                for text in *texts {
                    if let Some(spelling) = text.names().find(|own| own.eq_ignore_ascii_case(name)) {
                        found.push((spelling.to_string(), text.clone()));
                    }
                }
            }
        }
        if found.iter().any(|(spelling, _)| spelling == name) {
            found.retain(|(spelling, _)| spelling == name);
        }
        if found.iter().any(|(_, text)| text.has_transitions()) {
            found.retain(|(_, text)| text.has_transitions());
        }
        found.dedup_by(|(_, a), (_, b)| a.text == b.text || !a.has_transitions());
        if let [(_, first), (_, second), ..] = &found[..] {
            let [first, second] = [first, second].map(|text| printable(text.origin.as_deref().unwrap_or(name)));
            return Err(Error::rule(name, message!("ambiguous-rule", first, second)));
        }
        Ok(found.pop())
    }

    pub fn comes_with_pattern(&self) -> bool {
        !matches!(self, Self::Folder { is_near_pattern: false, .. })
    }
}

/// The rule file in `folder` that has just this name, or else all that have it in other letter cases.
fn files_called(name: &str, folder: &Path) -> Vec<PathBuf> {
    let wanted = format!("{name}.rule");
    if !is_file_name(name) {
        return Vec::new();
    } else if folder.join(&wanted).is_file() {
        return vec![folder.join(wanted)];
    }
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let alike = files.filter(|file| file.file_name().eq_ignore_ascii_case(&wanted)).map(|file| file.path());
    let mut paths: Vec<PathBuf> = alike.filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}
