//! Finding where a rule ends, on a line that goes on.

use super::names::is_name;
use super::parse::is_notation;
use super::ranged::{is_ranged_item, starts_as_ranged};

/// The most words in the name of a rule.
const LONGEST_NAME: usize = 6;
/// The most words in a rule's notation, even with a space around every count.
const MOST_PARTS: usize = 64;

/// Splits `B36/S23 (HighLife)` into the rule and the rest. Both names and notations may hold spaces.
pub fn split_remark(text: &str) -> (&str, &str) {
    let text = text.trim();
    let end_of = |word: &str| word.as_ptr().addr() - text.as_ptr().addr() + word.len();
    let mut words = text.split_whitespace();
    let Some(first) = words.next() else { return ("", "") };
    let is_interval = |end: usize| starts_as_ranged(first) && first[end..].starts_with("..");
    let punctuation = first.find(['(', '[', '#', ';', '.']).filter(|&end| !is_interval(end));
    if let Some(end) = punctuation.filter(|&end| is_notation(without_grid(&first[..end]))) {
        return text.split_at(end);
    }
    let name_ends = words.clone().take(LONGEST_NAME).take_while(|word| !word.contains(['$', '!']));
    let name_ends = name_ends.filter(|word| word.contains(char::is_alphanumeric) && !word.starts_with(['#', '.']));
    let is_whole_name = |&end: &usize| is_name(&text[..end]) || is_name(without_grid(&text[..end]));
    let name_end = name_ends.map(end_of).filter(is_whole_name).last();
    let mut end = name_end.unwrap_or(first.len());
    let mut sure_end = end;
    for word in text[end..].split_whitespace().take(MOST_PARTS) {
        if !continues(&text[..end], word) {
            // In `B3/S23 4 gliders`, the number belongs to the word after it.
            if word.starts_with(char::is_alphabetic) {
                end = sure_end;
            }
            break;
        }
        let is_doubtful = text[..end].trim_end_matches(',').ends_with(is_digit) && word.chars().all(is_digit);
        end = end_of(word);
        if !is_doubtful {
            sure_end = end;
        }
    }
    text.split_at(text[..end].trim_end_matches([',', ';', ':']).len())
}

/// Whether the last word of a rule such as `B2/S 3` could as well start a remark.
pub fn may_end_in_remark(rule: &str) -> bool {
    rule.rsplit_once(char::is_whitespace).is_some_and(|(start, word)| {
        let start = start.trim_end();
        is_notation(start) && !start.ends_with('/') && (word.starts_with(is_digit) || is_suffix(word))
    })
}

fn is_suffix(word: &str) -> bool {
    ["h", "v", "history", "super", "investigator"].iter().any(|suffix| word.eq_ignore_ascii_case(suffix))
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn without_grid(text: &str) -> &str {
    text.rsplit_once(':').map_or(text, |(rule, _)| rule)
}

/// Whether `word` is the next part of a rule such as `B3 / S23 : T10, 8`.
fn continues(rule: &str, word: &str) -> bool {
    let word = word.trim_end_matches([',', ';']);
    let is_counts = |text: &str| text.chars().all(|c| is_digit(c) || "-/_aceijknqrtwyzSsHV".contains(c));
    let part = word.split(':').next().unwrap_or_default();
    let labelled = part.strip_prefix(['B', 'b', 'S', 's']).filter(|it| it.is_empty() || it.starts_with(is_digit));
    match word.chars().next() {
        _ if word.contains(['$', '!']) || word.starts_with("//") || word.starts_with("/*") || rule.ends_with(';') => {
            false
        }
        Some('/' | ':' | '|') => true,
        _ if starts_as_ranged(rule) && !rule.contains(':') && (rule.ends_with(',') || part.is_empty()) => {
            part.split(',').all(is_ranged_item)
        }
        _ if rule.ends_with(',') => {
            word.contains(is_digit) && !word.contains(['b', 'o', '=']) && !is_notation(rule.trim_end_matches(','))
        }
        _ if rule.ends_with(':') => word.len() == 1 && "PTKCS".contains(word) || word.contains(is_digit),
        _ if rule.ends_with('|') => true,
        // After a count, a longer number is more likely a year than more counts.
        Some('0'..='9') => is_counts(part) && (part.len() == 1 || !rule.ends_with(is_digit)),
        _ => is_suffix(part) || labelled.is_some_and(is_counts) && (rule.ends_with('/') || !rule.contains('/')),
    }
}
