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
    let joined = joined.strip_prefix([':', '=']).map_or(joined, str::trim_start);
    // A word processor's minus sign or a bracket makes a faulty number, which must not pass for a comment.
    let is_number = |word: &str| starts_with_digit(word.trim_start_matches(['-', '+', '\u{2212}', '\u{2013}', '(']));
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

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `text` is a rule, even a faulty one, and not the rest of a word such as `Rake` or `README`.
fn resembles_rule(text: &str) -> bool {
    let (rule, remark) = split_remark(text);
    let is_file_name = rule.starts_with(char::is_uppercase)
        && rule.contains(char::is_lowercase)
        && !remark.trim_start().starts_with(char::is_alphanumeric);
    resembles_notation(rule) || is_file_name || rule.len() > 1 && RuleResolver::is_known(rule)
}

fn resembles_notation(rule: &str) -> bool {
    let counts = rule.strip_prefix(['B', 'b', 'S', 's', 'W', 'w', '/']);
    counts.is_some_and(starts_with_digit) || starts_with_digit(rule) && rule.contains('/')
}

pub fn starts_with_known_rule(text: &str) -> bool {
    RuleResolver::is_known(split_remark(text).0)
}

/// Whether `text` starts with a rule even though no label says so. A speed such as `3c/7` does not count.
pub fn starts_with_evident_rule(text: &str) -> bool {
    let rule = split_remark(text).0.to_ascii_lowercase();
    let is_labelled = resembles_notation(&rule) && rule.contains('b') && rule.contains('s');
    let is_speed = rule.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with("c/");
    is_labelled || !is_speed && starts_with_known_rule(text)
}

/// The rule on a line that holds nothing else, after a tag or a label. Xlife's tag is `#U`.
pub fn rule_on_line(line: &str) -> Option<&str> {
    match split_tag(line) {
        Some(('r' | 'R' | 'U', rule)) => resembles_rule(rule).then_some(rule),
        _ => labelled_rule(line),
    }
}

/// What follows the label in `rule B36/S23` or `Rule: HighLife`, unless that is a title such as `Rule Breaker`.
pub fn labelled_rule(text: &str) -> Option<&str> {
    let rule = after_rule_label(text)?;
    let label = &text[..text.len() - rule.len()];
    let is_sure_label = label.starts_with("rule ") || label.contains([':', '=']);
    let is_rule = resembles_notation(split_remark(rule).0) || starts_with_known_rule(rule);
    (is_rule || is_sure_label && resembles_rule(rule)).then_some(rule)
}

pub fn after_rule_label(text: &str) -> Option<&str> {
    let whole_word = |word| without_keyword(text, word).filter(|rest| rest.starts_with([' ', '\t', ':', '=']));
    let rest = whole_word("rulestring").or_else(|| whole_word("rules")).or_else(|| without_keyword(text, "rule"))?;
    Some(rest.trim_start().trim_start_matches([':', '=']).trim_start())
}

/// What follows `keyword`, which may be in either case.
pub fn without_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}
