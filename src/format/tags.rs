//! Lines such as `#R 23/3` or `#P-3,4`, which several formats share.
//!
//! The space after a tag's letter is optional, but `#Glider` is a comment. So without the space, what
//! follows must have the shape of that tag's value.

use crate::rule::{RuleResolver, split_remark};

/// Splits a line such as `#C text` into its letter and its text.
pub fn split_tag(line: &str) -> Option<(char, &str)> {
    let mut characters = line.strip_prefix('#')?.chars();
    let tag = characters.next().filter(char::is_ascii_alphabetic)?;
    let joined = characters.as_str();
    if characters.next().is_none_or(char::is_whitespace) {
        return Some((tag, characters.as_str()));
    }
    let is_number =
        |word: &str| word.strip_prefix(['-', '+']).unwrap_or(word).starts_with(|c: char| c.is_ascii_digit());
    // One number before a word, as in `#P30 gun`, is no position.
    let is_position =
        is_number(joined) && joined.split([' ', '\t', ',']).filter(|it| !it.is_empty()).take(2).all(is_number);
    match tag.to_ascii_uppercase() {
        'G' if is_number(joined) => Some((tag, joined)),
        'P' | 'R' if is_position => Some((tag, joined)),
        'R' => labelled_rule(&line[1..]).or(resembles_rule(joined).then_some(joined)).map(|rule| (tag, rule)),
        _ => None,
    }
}

/// Whether `text` is a rule, even a faulty one, and not the rest of a word such as `Rake` or `README`.
fn resembles_rule(text: &str) -> bool {
    let (rule, remark) = split_remark(text);
    let counts = rule.strip_prefix(['B', 'b', 'S', 's']).unwrap_or(rule);
    let is_counts = counts.starts_with(|c: char| c.is_ascii_digit()) && counts.contains('/');
    let is_file_name = rule.starts_with(char::is_uppercase)
        && rule.contains(char::is_lowercase)
        && !remark.trim_start().starts_with(char::is_alphanumeric);
    is_counts || is_file_name || rule.len() > 1 && RuleResolver::is_known(rule)
}

pub fn starts_with_known_rule(text: &str) -> bool {
    RuleResolver::is_known(split_remark(text).0)
}

/// What follows the label in `rule B36/S23` or `Rule: HighLife`, if that is a known rule.
pub fn labelled_rule(text: &str) -> Option<&str> {
    after_rule_label(text).filter(|rule| starts_with_known_rule(rule))
}

pub fn after_rule_label(text: &str) -> Option<&str> {
    Some(without_keyword(text, "rule")?.trim_start().trim_start_matches([':', '=']).trim_start())
}

/// What follows `keyword`, which may be in either case.
pub fn without_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}
