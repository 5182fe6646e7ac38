//! Recognising the notations of families that are not run, so that an error can name them.

use crate::locale::Message;

const TRIANGULAR: [&str; 7] = ["l", "le", "lv", "li", "lo", "lb", "lr"];

pub(super) fn refusal(family: Message) -> Message {
    message!("rule-family-unsupported", family)
}

pub(super) fn family_of(text: &str) -> Option<Message> {
    let text: String = text.to_ascii_lowercase().split_whitespace().collect();
    let has_number_after =
        |prefix: &str| text.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_counts = text.contains('/') || has_number_after("b");
    let is_list = text.split(',').count() >= 4;
    let follows_counts = |end: &str| {
        text.strip_suffix(end).is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit() || "/sxyz".contains(c)))
    };
    Some(match () {
        () if text.starts_with("map") => return None,
        () if is_list && text.starts_with("2pca4") => message!("partitioned-cellular-automata"),
        () if is_list && has_number_after("c") && text.contains(",n") => message!("general-binary-rules"),
        () if has_number_after("r") && text.contains(",w") => message!("mcell-one-dimensional-rules"),
        () if has_number_after("r") && text.contains("/t") => message!("cyclic-rules"),
        () if is_counts && TRIANGULAR.iter().any(|end| follows_counts(end)) => message!("triangular-rules"),
        () if is_counts && text.ends_with("ht") => message!("hexagonal-tripod-rules"),
        () => return None,
    })
}

/// The translatable name of a family, given its English name in `names.txt`.
pub(super) fn family_named(name: &str) -> Message {
    let families =
        [message!("partitioned-cellular-automata"), message!("triangular-rules"), message!("odd-wolfram-rules")];
    families.into_iter().find(|family| family.in_english() == name).unwrap_or_else(|| Message::of(name))
}
