//! What a file says besides its cells: rule, generation and comments.

use num_bigint::BigUint;

use super::lines::LineReader;
use super::tags::split_tag;
use crate::comment::{Comment, CommentKind};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::locale::Message;
use crate::number::parse_natural;
use crate::rule::{
    ChosenRule, Grid, MAX_RULE_FILE_BYTES, Rule, RuleResolver, RuleText, declared_rule_name, may_end_in_remark,
    split_grid, split_remark,
};
use crate::text::printable;

const MAX_COMMENT_BYTES: usize = 4 << 20;
const MAX_WARNINGS: usize = 20;

/// The comments around a rule file that is written after an RLE.
pub const RULE_START_MARK: &str = "# A comment marks the end of this rule.";
pub const RULE_END_MARK: &str = "# End of rule.";

/// The rule that the input says its cells are for.
enum DeclaredRule {
    Resolved(Rule),
    /// A rule that is named but not found yet. Its rule file may come after the cells.
    Unresolved {
        text: String,
        line: u64,
        grid: Option<Grid>,
    },
}

impl Default for DeclaredRule {
    fn default() -> Self {
        Self::Resolved(Rule::default())
    }
}

/// What the state letters mean. That can depend on a rule whose file comes after the cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum StateReading {
    #[default]
    Exact,
    /// Under a rule with plain cells, `B` and `O` are `b` and `o`.
    Capitals,
    /// Under a rule of two states, every letter is a live cell.
    Colours,
    /// MCell's tables for History rules number the marked states in their own way.
    MCellMarks,
}

impl StateReading {
    pub fn apply(self, state: u8) -> u8 {
        match (self, state) {
            (Self::Exact, _) | (Self::MCellMarks, 0..=2) => state,
            // `b`, `o`, `B` and `O` were read as 0, 1, 2 and 15.
            (Self::Capitals, _) => state % 2,
            (Self::Colours, _) => state.min(1),
            (Self::MCellMarks, 3) => 5,
            (Self::MCellMarks, _) => 4 - state % 2,
        }
    }

    fn applies_to(self, rule: &Rule) -> bool {
        match self {
            Self::Capitals => rule.has_plain_cells(),
            Self::Colours => rule.state_count() == 2,
            Self::Exact | Self::MCellMarks => true,
        }
    }
}

#[derive(Default)]
pub(super) struct Metadata {
    /// The user's choice. It replaces the declared rule, which then only tells how to read the states.
    choice: Option<ChosenRule>,
    /// The rule that `choice` resolves to so far. A rule file further on in the input may change it.
    chosen_rule: Option<Rule>,
    declared_rule: DeclaredRule,
    /// The declared rule as it was written, and its line.
    rule_text: Option<(String, u64)>,
    pub state_reading: StateReading,
    resolver: RuleResolver,
    /// The rule files that are embedded in the input, each with the number of its first line.
    embedded_rules: Vec<(u64, String)>,
    embedded_rule_bytes: u64,
    /// The highest state among the cells, and the first line that has it.
    pub highest_state: (u8, u64),
    pub generation: BigUint,
    pub comments: Vec<Comment>,
    /// The line of each comment.
    pub comment_lines: Vec<u64>,
    comment_bytes: usize,
    /// What follows the [`CHECKPOINT_TAG`].
    pub checkpoint: Option<String>,
    pub warnings: Vec<Message>,
    /// The rectangle that the file declares for its cells.
    pub frame: Option<Bounds>,
    /// Where the first row of runs starts. Under a Margolus rule, that is the corner of a block.
    pub first_cell: Option<Point>,
    /// The length of the longest row of runs, dead ones included, and the number of rows.
    pub written_size: Option<[u64; 2]>,
}

impl Metadata {
    pub fn new(choice: Option<&ChosenRule>, resolver: RuleResolver) -> Self {
        let found = choice.map(|choice| choice.resolve(&resolver));
        let grid =
            if let Some(ChosenRule::Name(text)) = choice { split_grid(text).ok().and_then(|it| it.1) } else { None };
        let declared_rule = match (&found, choice) {
            (_, Some(ChosenRule::Name(text))) => DeclaredRule::Unresolved { text: text.clone(), line: 0, grid },
            (Some(Ok(rule)), _) => DeclaredRule::Resolved(rule.clone()),
            _ => DeclaredRule::default(),
        };
        let choice = choice.cloned();
        let chosen_rule = found.map(|rule| rule.unwrap_or_else(|_| Rule::default().on_grid(grid)));
        Self { choice, chosen_rule, declared_rule, resolver, ..Self::default() }
    }

    pub fn set_rule(&mut self, text: &str, lines: &LineReader) -> Result<()> {
        self.set_rule_at(text, lines.number())
    }

    /// Declares the rule, unless one was declared earlier: the first wins. `text` may end in a remark.
    pub fn set_rule_at(&mut self, text: &str, line: u64) -> Result<()> {
        if self.rule_text.is_none() {
            return self.replace_rule(text, line);
        }
        if self.would_change_rule(text) {
            self.warn_of_ignored_rule(line);
        }
        Ok(())
    }

    /// Whether `text` differs from the declared rule, which at first is Life. It is always false if the user chose a
    /// rule.
    pub fn would_change_rule(&self, text: &str) -> bool {
        let given = self.rule_text.as_ref().map_or("B3/S23", |(given, _)| given);
        let text = split_remark(text).0;
        let meaning = |text| Some((Rule::from_notation(text)?, split_grid(text).ok()?.1));
        self.chosen_rule.is_none()
            && !text.is_empty()
            && given != text
            && meaning(given).is_none_or(|given| Some(given) != meaning(text))
    }

    pub fn rule_text(&self) -> Option<&str> {
        self.rule_text.as_ref().map(|(text, _)| text.as_ref())
    }

    pub fn warn_of_ignored_rule(&mut self, line: u64) {
        if self.chosen_rule.is_none() {
            self.warn(message!("conflicting-rule-ignored", line));
        }
    }

    /// As [`set_rule_at`](Self::set_rule_at), but it wins over a rule that was given earlier.
    pub fn replace_rule(&mut self, text: &str, line: u64) -> Result<()> {
        let (text, remark) = split_remark(text);
        if text.is_empty() {
            return Ok(());
        }
        if let Some((_, earlier)) = self.rule_text
            && self.would_change_rule(text)
        {
            self.warn_of_ignored_rule(earlier);
        }
        // Warn, because the remark may really be the rest of a rule name that is not known.
        if remark.trim_start().starts_with(char::is_alphanumeric) && !RuleResolver::is_spelled_out(text) {
            self.warn(message!("rule-read-with-remark", line, text));
        }
        if may_end_in_remark(text) {
            self.warn(message!("rule-read-without-remark", line, text = printable(text)));
        }
        self.rule_text = Some((text.into(), line));
        let grid = split_grid(text).ok().and_then(|(_, grid)| grid);
        let unresolved = DeclaredRule::Unresolved { text: text.into(), line, grid };
        self.declared_rule = match self.chosen_rule {
            _ if RuleResolver::could_name_a_file(text) => unresolved,
            // A rule that will not be run must not cause an error.
            Some(_) => Rule::from_notation(text).map_or(unresolved, DeclaredRule::Resolved),
            None => DeclaredRule::Resolved(self.resolve(text, line)?),
        };
        Ok(())
    }

    /// Declares a rule that cannot be run. That is an error unless the user chose another.
    pub fn refuse_rule(&mut self, text: &str, cause: Message, line: u64) -> Result<()> {
        if self.chosen_rule.is_none() {
            let short = |text: &str, length| String::from_iter(printable(text).chars().take(length));
            let cause = Error::rule(short(text, 60), Message::composed(|| short(&cause.to_string(), 200)));
            return Err(Error::UnknownRule { line, cause: Box::new(cause) });
        }
        self.declared_rule = DeclaredRule::Unresolved { text: text.into(), line, grid: None };
        Ok(())
    }

    /// Whether a rule file of this name is in the input so far, or can be found.
    pub fn has_rule_file(&self, name: &str) -> bool {
        self.embedded_rules.iter().any(|(_, text)| declared_rule_name(text) == Some(name))
            || self.chosen_rule.is_none() && self.resolver.resolve(name).is_ok()
    }

    fn resolve(&self, text: &str, line: u64) -> Result<Rule> {
        self.resolver.resolve(text).map_err(|error| match error {
            Error::Rule { .. } => Error::UnknownRule { line, cause: Box::new(error) },
            error_in_rule_file => error_in_rule_file,
        })
    }

    /// The declared rule, if it is resolved.
    pub fn declared_rule(&self) -> Option<&Rule> {
        if let DeclaredRule::Resolved(rule) = &self.declared_rule { Some(rule) } else { None }
    }

    /// The rule that the pattern will run under, if it is known yet.
    pub fn rule_to_run(&self) -> Option<&Rule> {
        self.chosen_rule.as_ref().or(self.declared_rule())
    }

    /// Whether capitals among the cells stand for states. They do unless the rule has plain cells.
    pub fn has_state_letters(&self) -> bool {
        !self.declared_rule().is_some_and(Rule::has_plain_cells)
    }

    /// The grid that the pattern will be on.
    pub fn grid(&self) -> Option<&Grid> {
        match (&self.chosen_rule, &self.declared_rule) {
            (Some(rule), _) | (None, DeclaredRule::Resolved(rule)) => rule.grid(),
            (None, DeclaredRule::Unresolved { grid, .. }) => grid.as_ref(),
        }
    }

    /// Puts the declared rule on a grid, unless the user chose a rule. `suffix` is what would follow the rule's colon.
    pub fn set_grid(&mut self, suffix: &str, lines: &LineReader) -> Result<()> {
        if self.chosen_rule.is_none() {
            let life: Rule = format!("B3/S23:{suffix}").parse().map_err(|error| lines.error(error))?;
            match &mut self.declared_rule {
                DeclaredRule::Resolved(rule) => {
                    *rule = rule.checked_on_grid(life.grid().copied()).map_err(|cause| lines.error(cause))?
                }
                DeclaredRule::Unresolved { grid, .. } => *grid = life.grid().copied(),
            }
        }
        Ok(())
    }

    /// Adds a line to the latest embedded rule file. A `@RULE` line starts a new one.
    pub fn add_rule_line(&mut self, line: &str, lines: &LineReader) -> Result<()> {
        self.embedded_rule_bytes += line.len() as u64 + 32;
        if self.embedded_rule_bytes > MAX_RULE_FILE_BYTES {
            return Err(lines.error(message!("embedded-rules-too-large")));
        }
        if declared_rule_name(line).is_some() {
            self.embedded_rules.push((lines.number(), String::new()));
        }
        if let Some((_, text)) = self.embedded_rules.last_mut() {
            text.extend([line, "\n"]);
        }
        Ok(())
    }

    /// Adds the line to an embedded rule file if it has the [`RULE_TAG`] and belongs to one. Returns whether it did.
    pub fn try_add_rule_line(&mut self, line: &str, lines: &LineReader) -> Result<bool> {
        let text = line
            .strip_prefix(RULE_TAG)
            .filter(|text| !self.embedded_rules.is_empty() || declared_rule_name(text).is_some());
        text.map_or(Ok(false), |text| self.add_rule_line(text, lines).map(|()| true))
    }

    pub fn record_state(&mut self, state: u8, lines: &LineReader) {
        if state > self.highest_state.0 {
            self.highest_state = (state, lines.number());
        }
    }

    /// The rule to run. Call it after the whole input is read, when every embedded rule file is known.
    pub fn final_rule(&mut self) -> Result<Rule> {
        let is_cut = |text: &str| text.contains(RULE_START_MARK) && !text.contains(RULE_END_MARK);
        if let Some((line, _)) = self.embedded_rules.iter().find(|(_, text)| is_cut(text)) {
            return Err(Error::syntax(*line, message!("embedded-rule-cut-short")));
        }
        let embedded = self.embedded_rules.drain(..);
        let texts = embedded.map(|(first_line, text)| RuleText { origin: None, first_line, text: text.into() });
        let texts: Vec<_> = texts.collect();
        let first_definition = texts.iter().find(|text| text.has_transitions()).map(|text| text.first_line);
        self.resolver.texts.splice(..0, texts.into_iter().map(|text| vec![text]));
        self.chosen_rule = self.choice.as_ref().map(|choice| choice.resolve(&self.resolver)).transpose()?;
        if let DeclaredRule::Unresolved { text, line, grid } = &self.declared_rule {
            if self.chosen_rule.is_none() {
                let rule = self.resolve(text, *line)?;
                let line = *line;
                let rule = rule.checked_on_grid(grid.or(rule.grid().copied()));
                self.declared_rule = DeclaredRule::Resolved(rule.map_err(|cause| Error::syntax(line, cause))?);
            } else if let Ok(rule) = self.resolver.resolve(text) {
                self.declared_rule = DeclaredRule::Resolved(rule);
            }
        }
        if !self.declared_rule().is_some_and(|rule| self.state_reading.applies_to(rule)) {
            self.state_reading = StateReading::Exact;
        }
        let rule = self.chosen_rule.as_ref().or(self.declared_rule()).cloned().unwrap_or_default();
        if let Some(file) = rule.file() {
            for warning in &file.warnings {
                self.warn(message!("rule-with-warning", name = file.name, warning));
            }
        }
        if let (Some(line), None, None) = (first_definition, rule.file(), &self.chosen_rule) {
            self.warn(message!("embedded-rule-unused", line, rule));
        }
        if self.chosen_rule.is_some() || self.state_reading != StateReading::Exact {
            return Ok(rule);
        }
        let (state, line) = self.highest_state;
        let cause = match rule.state_count() {
            count if usize::from(state) < count => return Ok(rule),
            2 => message!("state-in-two-state-pattern", state),
            count => message!("state-beyond-rule", state, last = count - 1),
        };
        Err(Error::syntax(line, cause))
    }

    pub fn set_generation(&mut self, text: &str, lines: &LineReader) -> Result<()> {
        self.generation = parse_natural(text).map_err(|error| lines.error(message!("bad-generation", error)))?;
        Ok(())
    }

    pub fn warn(&mut self, warning: Message) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// Keeps a line as a comment, with or without a tag such as `#C`.
    pub fn add_comment(&mut self, line: &str, lines: &LineReader) {
        if let Some(record) = line.strip_prefix(CHECKPOINT_TAG) {
            self.checkpoint = Some(record.into());
            return;
        }
        let plaintext = |label| line.strip_prefix('!')?.trim_start().strip_prefix(label).map(str::trim_start);
        let (kind, text) = match (split_tag(line), plaintext("Name:"), plaintext("Author:")) {
            (Some(('N', text)), ..) | (_, Some(text), _) => (CommentKind::Name, text),
            (Some(('O', text)), ..) | (.., Some(text)) => (CommentKind::Author, text),
            (Some(('C' | 'c' | 'D', text)), ..) => (CommentKind::Remark, text),
            _ => (
                CommentKind::Remark,
                line.strip_prefix(['#', '!']).map_or(line, |text| text.strip_prefix(' ').unwrap_or(text)),
            ),
        };
        self.push_comment(kind, text, lines);
    }

    pub fn push_comment(&mut self, kind: CommentKind, text: &str, lines: &LineReader) {
        let had_room = self.comment_bytes <= MAX_COMMENT_BYTES;
        self.comment_bytes += text.len() + size_of::<Comment>();
        if self.comment_bytes <= MAX_COMMENT_BYTES {
            self.comments.push(Comment::new(kind, text));
            self.comment_lines.push(lines.number());
        } else if had_room {
            self.warnings.push(message!("comments-truncated", limit = MAX_COMMENT_BYTES >> 20));
        }
    }
}

/// Starts each line of a rule file that is inside a macrocell or MCell file. Other programs skip such lines.
pub(super) const RULE_TAG: &str = "#@";
/// Starts the line that says which run a file is a checkpoint of. Other programs take it for a comment.
pub(super) const CHECKPOINT_TAG: &str = "#CHECKPOINT ";
