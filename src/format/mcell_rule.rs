//! The rule that an MCell file's `#GAME`, `#RULE` and `#GOLLY` lines stand for.

use super::metadata::{Metadata, StateReading};
use super::tags::{starts_with_known_rule, without_keyword};
use crate::error::Result;
use crate::rule::equivalent_of_table;

/// The size limit for a table. It leaves room for 256 states, each with ten entries.
const MAX_TABLE_BYTES: usize = 1 << 16;

/// The values of the `#GOLLY`, `#GAME` and `#RULE` lines, each with the number of its line.
#[derive(Default)]
pub struct RuleLines {
    pub golly: Option<(String, u64)>,
    pub game: Option<(String, u64)>,
    rule: Option<(String, u64)>,
}

fn is_table(text: &str) -> bool {
    text.contains(',') && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == ',')
}

/// Removes a remark from the end of a table's line. Any other text is returned as it is.
fn without_remark(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && c != ',').unwrap_or(text.len());
    let table = &text[..end];
    if is_table(table) && table.ends_with(char::is_whitespace) { table } else { text }
}

/// Translates a rule of the Vote game into B/S notation. Such a rule lists the numbers of live cells, among a cell and
/// its neighbours, that make the cell alive.
fn voting_rule(text: &str) -> Option<String> {
    let digits = text.split_whitespace().next()?.chars().filter(|&digit| digit != ',');
    let votes: Vec<u32> = digits.map(|digit| digit.to_digit(10)).collect::<Option<_>>()?;
    let counts = |own_vote: u32| {
        String::from_iter((0..=8).filter(|it| votes.contains(&(it + own_vote))).map(|it| it.to_string()))
    };
    Some(format!("B{}/S{}", counts(0), counts(1)))
}

impl RuleLines {
    /// Appends `text` to the rule if both are parts of a table, which takes several lines. Returns whether it did.
    pub fn continue_table(&mut self, text: &str) -> bool {
        let Some((table, _)) = &mut self.rule else { return false };
        let continues = table.len() < MAX_TABLE_BYTES && is_table(table) && is_table(&format!(",{text}"));
        if continues {
            table.extend([",", text]);
        }
        continues
    }

    pub fn add_rule(&mut self, text: &str, line: u64, metadata: &mut Metadata) {
        let text = without_remark(text);
        match &mut self.rule {
            None => self.rule = Some((text.into(), line)),
            // MCell breaks a long list of weights and sums after a comma.
            Some((first, _)) if first.starts_with("NW") && first.len() < MAX_TABLE_BYTES && !text.starts_with("NW") => {
                *first = format!("{},{text}", first.trim_end_matches(','));
            }
            Some((first, _)) if !is_table(first) && first != text => metadata.warn_of_ignored_rule(line),
            Some(_) => _ = self.continue_table(text),
        }
    }

    pub fn declare(self, metadata: &mut Metadata) -> Result<()> {
        metadata.state_reading = StateReading::Colours;
        if let Some((rule, line)) = self.golly {
            return metadata.set_rule_at(&rule, line);
        }
        let (game, game_line) = self.game.unwrap_or_default();
        let is_game = |name| without_keyword(&game, name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        let has_notation = game.is_empty()
            || ["Life", "Generations", "Larger than Life", "Margolus", "Weighted Life"].into_iter().any(is_game);
        match self.rule {
            Some((table, line)) if is_table(&table) && (game.is_empty() || is_game("Rules table")) => {
                let Some(equivalent) = equivalent_of_table(&table) else {
                    let cause = message!("mcell-table-unsupported");
                    return metadata.refuse_rule(&table, cause, line);
                };
                metadata.state_reading = StateReading::Exact;
                if equivalent.has_own_marks {
                    metadata.state_reading = StateReading::MCellMarks;
                    metadata.warn(message!("mcell-table-read-as-history"));
                }
                metadata.set_rule_at(&equivalent.rule, line)
            }
            Some((votes, line)) if is_game("Vote") => match voting_rule(&votes) {
                Some(rule) => metadata.set_rule_at(&rule, line),
                None => metadata.refuse_rule(&votes, message!("mcell-bad-votes"), line),
            },
            Some((rule, line)) if has_notation => metadata.set_rule_at(&rule, line),
            None if game.is_empty() || is_game("Life") || is_game("Generations") => Ok(()),
            None if has_notation || is_game("Vote") => {
                metadata.refuse_rule(&game, message!("mcell-needs-rule-line"), game_line)
            }
            Some((name, line)) if (is_game("Special rules") || is_game("Rules table")) && !name.is_empty() => {
                if starts_with_known_rule(&name) || metadata.has_rule_file(&name) {
                    return metadata.set_rule_at(&name, line);
                }
                metadata.refuse_rule(&name, message!("mcell-rule-unsupported", game), line)
            }
            _ => metadata.refuse_rule(&game, message!("mcell-game-unsupported", game), game_line),
        }
    }
}
