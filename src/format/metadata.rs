//! What a file says besides its cells: rule, generation and comments.

use num_bigint::BigUint;

use super::lines::LineReader;
use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::number::parse_natural;
use crate::pattern::{Comment, CommentKind};
use crate::rule::{MAX_RULE_FILE_BYTES, Rule, RuleResolver, RuleText, States, declared_rule_name};

const MAX_COMMENT_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Metadata {
    pub rule: Rule,
    /// The user chose the rule, so the file's is not even parsed.
    rule_is_fixed: bool,
    resolver: RuleResolver,
    /// The rule files that are within the pattern's, each with its first line.
    own_rules: Vec<(u64, String)>,
    own_rule_bytes: u64,
    /// The name of a rule file, which may yet come after the cells, and its line.
    unsettled_rule: Option<(String, u64)>,
    /// The states that the file is written in, whichever rule is used.
    pub own_states: States,
    /// With its first line.
    pub highest_state: (u8, u64),
    pub generation: BigUint,
    pub comments: Vec<Comment>,
    comment_bytes: usize,
    pub warnings: Vec<String>,
    /// The rectangle that the file claims for its cells.
    pub frame: Option<Bounds>,
}

impl Metadata {
    pub fn new(rule: Option<&Rule>, resolver: RuleResolver) -> Self {
        let (rule_is_fixed, rule) = (rule.is_some(), rule.cloned().unwrap_or_default());
        Self { own_states: rule.states.clone(), rule, rule_is_fixed, resolver, ..Self::default() }
    }

    pub fn set_rule(&mut self, text: &str, lines: &LineReader) -> Result<()> {
        self.set_rule_at(text, lines.number())
    }

    pub fn set_rule_at(&mut self, text: &str, line: u64) -> Result<()> {
        if text.trim().is_empty() {
            return Ok(());
        }
        self.own_states = Rule::states_in(text).unwrap_or(Rule::placeholder(text).states);
        if !self.rule_is_fixed {
            (self.rule, self.unsettled_rule) = (Rule::placeholder(text), Some((text.into(), line)));
            if !RuleResolver::could_name_a_file(text) {
                self.find_rule()?;
            }
        }
        Ok(())
    }

    /// `suffix` is what follows a rule's colon.
    pub fn set_grid(&mut self, suffix: &str, lines: &LineReader) -> Result<()> {
        if !self.rule_is_fixed {
            let grid =
                RuleResolver::default().resolve(&format!("Life:{suffix}")).map_err(|error| lines.error(error))?;
            self.rule = self.rule.on_grid(grid.grid().copied());
        }
        Ok(())
    }

    fn find_rule(&mut self) -> Result<()> {
        let Some((text, line)) = self.unsettled_rule.take() else { return Ok(()) };
        let own =
            self.own_rules.drain(..).map(|(first_line, text)| RuleText { origin: None, first_line, text: text.into() });
        self.resolver.texts.splice(..0, own);
        let found = self.resolver.resolve(&text).map_err(|error| match error {
            Error::Rule { .. } => Error::UnknownRule { line, cause: Box::new(error) },
            in_its_file => in_its_file,
        })?;
        self.rule = found.on_grid(self.rule.grid().copied());
        Ok(())
    }

    pub fn add_rule_line(&mut self, line: &str, lines: &LineReader) -> Result<()> {
        self.own_rule_bytes += line.len() as u64 + 32;
        if self.own_rule_bytes > MAX_RULE_FILE_BYTES {
            return Err(lines.error("the rules within a pattern's file are at most 64 MiB"));
        }
        self.own_rules.extend(declared_rule_name(line).map(|_| (lines.number(), String::new())));
        self.own_rules.last_mut().into_iter().for_each(|(_, text)| text.extend([line, "\n"]));
        Ok(())
    }

    /// Returns whether the line has the [`RULE_TAG`] and is part of a rule.
    pub fn try_add_rule_line(&mut self, line: &str, lines: &LineReader) -> Result<bool> {
        let text =
            line.strip_prefix(RULE_TAG).filter(|text| !self.own_rules.is_empty() || declared_rule_name(text).is_some());
        text.map_or(Ok(false), |text| self.add_rule_line(text, lines).map(|()| true))
    }

    pub fn record_state(&mut self, state: u8, lines: &LineReader) {
        if state > self.highest_state.0 {
            self.highest_state = (state, lines.number());
        }
    }

    /// To be called when all has been read.
    pub fn resolve_rule(&mut self) -> Result<()> {
        self.find_rule()?;
        let ((state, line), count) = (self.highest_state, self.rule.state_count());
        let cause = match count {
            _ if self.rule_is_fixed || usize::from(state) < count => return Ok(()),
            2 => format!("state {state} in a two-state pattern"),
            _ => format!("state {state} in a pattern whose rule has only the states 0 to {}", count - 1),
        };
        Err(Error::Syntax { line, cause })
    }

    pub fn set_generation(&mut self, text: &str, lines: &LineReader) -> Result<()> {
        self.generation = parse_natural(text).map_err(|error| lines.error(format!("bad generation: {error}")))?;
        Ok(())
    }

    /// Keeps a line as a comment, with or without a tag such as `#C`.
    pub fn add_comment(&mut self, line: &str) {
        let plaintext = |label| line.strip_prefix('!')?.trim_start().strip_prefix(label).map(str::trim_start);
        match (split_tag(line), plaintext("Name:"), plaintext("Author:")) {
            (Some(('N', text)), ..) | (_, Some(text), _) => self.push_comment(CommentKind::Name, text),
            (Some(('O', text)), ..) | (.., Some(text)) => self.push_comment(CommentKind::Author, text),
            (Some(('C' | 'c' | 'D', text)), ..) => self.push_comment(CommentKind::Remark, text),
            _ => self.push_comment(
                CommentKind::Remark,
                line.strip_prefix(['#', '!']).map_or(line, |text| text.strip_prefix(' ').unwrap_or(text)),
            ),
        }
    }

    pub fn push_comment(&mut self, kind: CommentKind, text: &str) {
        let had_room = self.comment_bytes <= MAX_COMMENT_BYTES;
        self.comment_bytes += text.len() + size_of::<Comment>();
        if self.comment_bytes <= MAX_COMMENT_BYTES {
            self.comments.push(Comment::new(kind, text));
        } else if had_room {
            self.warnings.push(format!("only the first {} MiB of comments were kept", MAX_COMMENT_BYTES >> 20));
        }
    }
}

/// Starts each line of a rule file that is inside a macrocell or MCell file. Other programs skip such lines.
pub(super) const RULE_TAG: &str = "#@";

/// Splits a line such as `#C text` into its letter and its text.
pub(super) fn split_tag(line: &str) -> Option<(char, &str)> {
    let mut characters = line.strip_prefix('#')?.chars();
    let tag = characters.next().filter(char::is_ascii_alphabetic)?;
    characters.next().is_none_or(char::is_whitespace).then_some((tag, characters.as_str()))
}
