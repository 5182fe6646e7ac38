//! What a file says besides its cells: rule, generation and comments.

use num_bigint::BigUint;

use super::lines::Lines;
use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::number::parse_natural;
use crate::pattern::{Comment, CommentKind};
use crate::rule::{LARGEST_RULE_FILE, Rule, RuleText, Shelf, States, name_in};

const MOST_COMMENT_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Notes {
    pub rule: Rule,
    /// The user chose the rule, so the file's is not even parsed.
    rule_is_fixed: bool,
    shelf: Shelf,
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

impl Notes {
    pub fn new(rule: Option<&Rule>, shelf: Shelf) -> Self {
        let (rule_is_fixed, rule) = (rule.is_some(), rule.cloned().unwrap_or_default());
        Self { own_states: rule.states.clone(), rule, rule_is_fixed, shelf, ..Self::default() }
    }

    pub fn set_rule(&mut self, text: &str, lines: &Lines) -> Result<()> {
        self.set_rule_at(text, lines.number())
    }

    pub fn set_rule_at(&mut self, text: &str, line: u64) -> Result<()> {
        if text.trim().is_empty() {
            return Ok(());
        }
        self.own_states = Rule::states_in(text).unwrap_or(Rule::placeholder(text).states);
        if !self.rule_is_fixed {
            (self.rule, self.unsettled_rule) = (Rule::placeholder(text), Some((text.into(), line)));
            if !Shelf::could_name_a_file(text) {
                self.find_rule()?;
            }
        }
        Ok(())
    }

    /// `suffix` is what follows a rule's colon.
    pub fn set_grid(&mut self, suffix: &str, lines: &Lines) -> Result<()> {
        if !self.rule_is_fixed {
            let grid = Shelf::default().find(&format!("Life:{suffix}")).map_err(|error| lines.fault(error))?;
            self.rule = self.rule.on_grid(grid.grid().copied());
        }
        Ok(())
    }

    fn find_rule(&mut self) -> Result<()> {
        let Some((text, line)) = self.unsettled_rule.take() else { return Ok(()) };
        let own =
            self.own_rules.drain(..).map(|(first_line, text)| RuleText { origin: None, first_line, text: text.into() });
        self.shelf.texts.splice(..0, own);
        let found = self.shelf.find(&text).map_err(|error| match error {
            Error::Rule { .. } => Error::UnknownRule { line, cause: Box::new(error) },
            in_its_file => in_its_file,
        })?;
        self.rule = found.on_grid(self.rule.grid().copied());
        Ok(())
    }

    pub fn add_rule_line(&mut self, line: &str, lines: &Lines) -> Result<()> {
        self.own_rule_bytes += line.len() as u64 + 32;
        if self.own_rule_bytes > LARGEST_RULE_FILE {
            return Err(lines.fault("the rules within a pattern's file are at most 64 MiB"));
        }
        self.own_rules.extend(name_in(line).map(|_| (lines.number(), String::new())));
        self.own_rules.last_mut().into_iter().for_each(|(_, text)| text.extend([line, "\n"]));
        Ok(())
    }

    /// Returns whether the line has the [`RULE_TAG`] and is part of a rule.
    pub fn take_rule_line(&mut self, line: &str, lines: &Lines) -> Result<bool> {
        let text = line.strip_prefix(RULE_TAG).filter(|text| !self.own_rules.is_empty() || name_in(text).is_some());
        text.map_or(Ok(false), |text| self.add_rule_line(text, lines).map(|()| true))
    }

    pub fn note_state(&mut self, state: u8, lines: &Lines) {
        if state > self.highest_state.0 {
            self.highest_state = (state, lines.number());
        }
    }

    /// To be called when all has been read.
    pub fn settle_rule(&mut self) -> Result<()> {
        self.find_rule()?;
        let ((state, line), count) = (self.highest_state, self.rule.state_count());
        let cause = match count {
            _ if self.rule_is_fixed || usize::from(state) < count => return Ok(()),
            2 => format!("state {state} in a two-state pattern"),
            _ => format!("state {state} in a pattern whose rule has only the states 0 to {}", count - 1),
        };
        Err(Error::Syntax { line, cause })
    }

    pub fn set_generation(&mut self, text: &str, lines: &Lines) -> Result<()> {
        self.generation = parse_natural(text).map_err(|error| lines.fault(format!("bad generation: {error}")))?;
        Ok(())
    }

    /// Keeps a line as a comment, with or without a tag such as `#C`.
    pub fn add_comment(&mut self, line: &str) {
        let plaintext = |label| line.strip_prefix('!')?.trim_start().strip_prefix(label).map(str::trim_start);
        match (tagged(line), plaintext("Name:"), plaintext("Author:")) {
            (Some(('N', text)), ..) | (_, Some(text), _) => self.keep(CommentKind::Name, text),
            (Some(('O', text)), ..) | (.., Some(text)) => self.keep(CommentKind::Author, text),
            (Some(('C' | 'c' | 'D', text)), ..) => self.keep(CommentKind::Remark, text),
            _ => self.keep(
                CommentKind::Remark,
                line.strip_prefix(['#', '!']).map_or(line, |text| text.strip_prefix(' ').unwrap_or(text)),
            ),
        }
    }

    pub fn keep(&mut self, kind: CommentKind, text: &str) {
        let had_room = self.comment_bytes <= MOST_COMMENT_BYTES;
        self.comment_bytes += text.len() + size_of::<Comment>();
        if self.comment_bytes <= MOST_COMMENT_BYTES {
            self.comments.push(Comment::new(kind, text));
        } else if had_room {
            self.warnings.push(format!("only the first {} MiB of comments were kept", MOST_COMMENT_BYTES >> 20));
        }
    }
}

/// Starts each line of a rule file that is inside a macrocell or MCell file. Other programs skip such lines.
pub(super) const RULE_TAG: &str = "#@";

/// Splits a line such as `#C text` into its letter and its text.
pub(super) fn tagged(line: &str) -> Option<(char, &str)> {
    let mut characters = line.strip_prefix('#')?.chars();
    let tag = characters.next().filter(char::is_ascii_alphabetic)?;
    characters.next().is_none_or(char::is_whitespace).then_some((tag, characters.as_str()))
}
