//! Recognising the notations of families that are not run, so that an error can name them.

pub(super) fn refusal(family: &str) -> String {
    format!("lifescope does not run {family}")
}

pub(super) fn family_of(text: &str) -> Option<&'static str> {
    let text: String = text.to_ascii_lowercase().split_whitespace().collect();
    let has_number_after =
        |prefix: &str| text.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_counts = text.contains('/') || has_number_after("b");
    // Catagolue writes a range as in `r2b7t8s6t9`, after any number of states.
    let is_ranged = |rule: &str| {
        rule.strip_prefix('r').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            && rule.contains('b')
            && rule.contains('s')
    };
    let is_list = text.split(',').count() >= 4;
    let letters = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    Some(match text.replace('-', "").as_str() {
        "jvn29" | "jvn32" | "modjvn32" | "nobili32" | "hutton32" => "the von Neumann constructors' rules",
        _ if text.ends_with("super") => "Super rules",
        _ if text.ends_with("investigator") => "Investigator rules",
        _ if text.starts_with("map") => return None,
        _ if is_counts && text.contains('|') => "alternating rules",
        _ if is_list && has_number_after("m") || text.starts_with("ms,d") => "Margolus rules",
        _ if is_list && text.starts_with("2pca4") => "partitioned cellular automata",
        _ if is_list && has_number_after("nw") => "Weighted Life rules",
        _ if is_list && has_number_after("c") && text.contains(",n") => "General binary rules",
        _ if has_number_after("r") && text.contains(",w") => "MCell's one-dimensional rules",
        _ if has_number_after("g") && is_ranged(letters.trim_start_matches(|c: char| c.is_ascii_digit())) => {
            "Larger than Life rules"
        }
        _ if has_number_after("r") && text.contains("/t") => "cyclic rules",
        _ if is_list && (has_number_after("r") || has_number_after("")) => "Larger than Life rules",
        _ if is_ranged(&text) => "Larger than Life rules",
        "largerthanlife" => "Larger than Life rules",
        _ if is_counts && ["l", "le", "lv", "li", "lo"].iter().any(|end| text.ends_with(end)) => "triangular rules",
        _ if is_counts && text.ends_with('h') && letters.contains(['o', 'm', 'p']) => "isotropic hexagonal rules",
        _ => return None,
    })
}
