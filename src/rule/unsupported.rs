//! Recognising the notations of families that are not run, so that an error can name them.

const TRIANGULAR: [&str; 7] = ["l", "le", "lv", "li", "lo", "lb", "lr"];

pub(super) fn refusal(family: &str) -> String {
    format!("lifescope does not run {family}")
}

pub(super) fn family_of(text: &str) -> Option<&'static str> {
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
        () if is_list && text.starts_with("2pca4") => "partitioned cellular automata",
        () if is_list && has_number_after("nw") => "Weighted Life rules",
        () if is_list && has_number_after("c") && text.contains(",n") => "General binary rules",
        () if has_number_after("r") && text.contains(",w") => "MCell's one-dimensional rules",
        () if has_number_after("r") && text.contains("/t") => "cyclic rules",
        () if is_counts && TRIANGULAR.iter().any(|end| follows_counts(end)) => "triangular rules",
        () if is_counts && text.ends_with("ht") => "hexagonal tripod rules (HT)",
        () => return None,
    })
}
