//! Writing what a file holds besides its cells.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use super::markup::{has_markup, is_fence};
use super::metadata::CHECKPOINT_TAG;
use super::metadata::{RULE_END_MARK, RULE_START_MARK};
use super::viewer::comments_to_write;
use crate::pattern::Pattern;
use crate::rule::{BUILT_IN_SECTION, Rule, RuleResolver, declared_rule_name};
use crate::viewer::Frame;

/// The longest comment text on one line. Golly reads lines into buffers of 10,000 bytes.
const LONGEST_WRITTEN_LINE: usize = 8000;

/// Writes the pattern's comments. `tags` start the lines of a name, an author and a remark. A long comment is split
/// into several lines, since Golly would read the end of an overlong line as cells.
pub(super) fn write_comments(
    pattern: &Pattern,
    frame: &Frame,
    tags: [&str; 3],
    output: &mut impl Write,
) -> io::Result<()> {
    for comment in comments_to_write(pattern, frame) {
        let tag = tags[comment.kind as usize];
        let mut rest = comment.text();
        loop {
            let line;
            let most = rest.floor_char_boundary(LONGEST_WRITTEN_LINE);
            // A break inside a word would change a script.
            let space = rest[..most].rfind(' ').filter(|&at| at > 0 && most < rest.len());
            (line, rest) = rest.split_at(space.unwrap_or(most));
            writeln!(output, "{}", format!("{tag}{line}").trim_end())?;
            if rest.is_empty() {
                break;
            }
        }
    }
    Ok(())
}

/// The tags of a name, an author and a remark in RLE and macrocell.
pub(super) const COMMENT_TAGS: [&str; 3] = ["#N ", "#O ", "#C "];

/// What is written into a file besides the pattern: a rule file and a checkpoint's record, both optional.
#[derive(Default)]
pub struct Extras {
    /// The name and text of a rule file.
    rule_file: Option<(String, Arc<str>)>,
    checkpoint: Option<String>,
    /// Whether RLE gives its position and generation. By default it does so unless they are 0.
    pub(super) has_position: Option<bool>,
    /// Another way to write the rule in RLE's header.
    pub(super) rule_text: Option<String>,
}

impl Extras {
    /// The extras for saving a pattern under `rule`. They embed the rule's file if that came with the pattern, or if
    /// the rule's name alone would mean another rule, either in `folder` or anywhere else on this machine.
    pub fn for_rule(rule: &Rule, folder: Option<&Path>) -> Self {
        let rule = rule.without_grid();
        let mut folders = vec![None, folder];
        folders.dedup();
        let is_found_from = |folder: Option<&Path>| {
            let resolver = RuleResolver {
                pattern_folders: Vec::from_iter(folder.map(Path::to_path_buf)),
                ..RuleResolver::default()
            };
            resolver.resolve(&rule.to_string()).is_ok_and(|found| found.acts_like(&rule))
        };
        let is_needed =
            rule.file().is_some_and(|file| file.came_with_pattern) || !folders.into_iter().all(is_found_from);
        if is_needed { Self::carrying(&rule) } else { Self::default() }
    }

    /// Extras that embed all that is needed to read back the same rule, whatever rule files exist by then.
    pub fn carrying(rule: &Rule) -> Self {
        let name = rule.without_grid().to_string();
        let built_in = || RuleResolver::could_name_a_file(&name).then(|| format!("@RULE\n{BUILT_IN_SECTION}").into());
        let text = rule.file().map(|file| file.text.clone()).or_else(built_in);
        Self { rule_file: text.map(|text| (name, text)), ..Self::default() }
    }

    /// Adds a `#CHECKPOINT` line with this text.
    pub fn with_checkpoint(self, record: String) -> Self {
        Self { checkpoint: Some(record), ..self }
    }

    /// Makes RLE give its position and generation always, or never.
    pub fn with_position(self, has_position: bool) -> Self {
        Self { has_position: Some(has_position), ..self }
    }

    /// Makes RLE's header write the rule like this. The text must mean the pattern's rule.
    pub fn with_rule_text(self, text: String) -> Self {
        Self { rule_text: Some(text), ..self }
    }

    pub(super) fn has_rule_file(&self) -> bool {
        self.rule_file.is_some()
    }

    pub(super) fn write_checkpoint(&self, output: &mut impl Write) -> io::Result<()> {
        self.checkpoint.as_ref().map_or(Ok(()), |record| writeln!(output, "{CHECKPOINT_TAG}{record}"))
    }

    /// Writes the embedded rule file, if there is one, with `tag` before each line.
    pub(super) fn write_rule_file(&self, tag: &str, output: &mut impl Write) -> io::Result<()> {
        self.rule_file.as_ref().map_or(Ok(()), |(name, text)| write_rule_file(name, text, tag, output))
    }
}

fn write_rule_file(name: &str, text: &str, tag: &str, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "{tag}@RULE {name}")?;
    // In RLE nothing follows the rule, so only these marks show that it is whole.
    let is_last_in_file = tag.is_empty();
    if is_last_in_file {
        writeln!(output, "{RULE_START_MARK}")?;
    }
    let mut lines = text.trim_start().lines().skip(1).filter(|line| ![RULE_START_MARK, RULE_END_MARK].contains(line));
    lines.try_for_each(|line| {
        // What follows a `#` is a comment, so it can be cut short.
        let length = line.find('#').map_or(line.len(), |start| start.max(LONGEST_WRITTEN_LINE));
        // Comment out a line that would be read back as another rule's start, or as a forum's markup.
        // If it starts with `@` it ends a section, so it must keep that `@`.
        let is_misleading = declared_rule_name(line).is_some() || is_fence(line) || has_markup(line);
        let guard = match line.trim_start().starts_with('@') {
            _ if !is_misleading => "",
            true => "@#",
            false => "#",
        };
        writeln!(output, "{tag}{guard}{}", &line[..line.floor_char_boundary(length)])
    })?;
    if is_last_in_file { writeln!(output, "{RULE_END_MARK}") } else { Ok(()) }
}
