//! Who found a pattern and when, from how its comments put that.

const YEARS: std::ops::RangeInclusive<u16> = 1940..=2099;
const VERBS: [&str; 8] = ["found", "discovered", "built", "constructed", "created", "designed", "made", "completed"];

/// The discoverer and the year. The author's line comes first, and then a sentence such as "Found by Bill Gosper in 1970".
pub fn credit(author: Option<&str>, description: &str) -> (Option<String>, Option<u16>) {
    let text = description.replace('\n', " ");
    let tells_origin = |sentence: &&str| {
        let lower = sentence.to_lowercase();
        lower.starts_with("by ") || VERBS.iter().any(|verb| lower.split(' ').any(|word| word == *verb))
    };
    let origin = text.split_inclusive(". ").map(str::trim).position(|it| tells_origin(&it));
    // A name may have an initial in it, which looks like the end of a sentence.
    let origin =
        origin.map(|first| String::from_iter(text.split_inclusive(". ").skip(first).take(2))).unwrap_or_default();
    // "Replaced by Herschel tracks" names no discoverer.
    let ends_in_origin = |before: &str| {
        let word = before.rsplit(' ').next().unwrap_or_default().to_lowercase();
        VERBS.contains(&&*word) || year_in(&word).is_some()
    };
    let by = origin.match_indices(" by ").find(|&(at, _)| ends_in_origin(&origin[..at]));
    let after_by = by.map(|(at, word)| &origin[at + word.len()..]).or(origin.strip_prefix("By "));
    let discoverer = author.map(without_date).or(after_by.map(leading_names)).filter(|name| !name.is_empty());
    (discoverer, author.and_then(year_in).or_else(|| year_in(origin.split(". ").next()?)))
}

fn year_in(text: &str) -> Option<u16> {
    let numbers = text.split([' ', ',', '.', '(', ')', ';', '-', '/']).filter(|word| word.len() == 4);
    numbers.filter_map(|word| word.parse().ok()).find(|year| YEARS.contains(year))
}

fn without_date(author: &str) -> String {
    const MONTHS: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    let is_date = |word: &str| {
        let word = word.trim_matches(['(', ',', '.']);
        word.starts_with(|c: char| c.is_ascii_digit())
            || word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word))
    };
    let words = author.split_whitespace().enumerate().take_while(|&(index, word)| index == 0 || !is_date(word));
    let name = Vec::from_iter(words.map(|(_, word)| word)).join(" ");
    if year_in(&name).is_some() { String::new() } else { name.trim_end_matches([',', ';']).into() }
}

/// The capitalised words that `text` starts with, and any "and" between them.
fn leading_names(text: &str) -> String {
    let mut names = Vec::new();
    for word in text.split_whitespace().take_while(|word| word.starts_with(char::is_uppercase) || *word == "and") {
        names.push(word);
        if word.len() > 2 && word.ends_with('.') {
            break;
        }
    }
    without_date(names.join(" ").trim_end_matches(" and").trim_end_matches('.'))
}

#[test]
fn credit_is_read_as_people_write_it() {
    for (author, description, name, year) in [
        (Some("Bill Gosper, 1970"), "", Some("Bill Gosper"), Some(1970)),
        (Some("Jan Smith and Bo Li, 12 May 2004"), "", Some("Jan Smith and Bo Li"), Some(2004)),
        (Some("Tim Coe"), "It has 2013 cells. A ship found in\nOctober 1995.", Some("Tim Coe"), Some(1995)),
        (
            None,
            "A gun. Built by Dean Hickerson and Bo Li in March 1991. See 2020.",
            Some("Dean Hickerson and Bo Li"),
            Some(1991),
        ),
        (None, "Made smaller, with guns replaced by Herschel tracks.", None, None),
        (None, "Found in 1995 by Bo Li.", Some("Bo Li"), Some(1995)),
        (None, "Period 1992, stabilised by a block.", None, None),
    ] {
        assert_eq!(credit(author, description), (name.map(String::from), year), "{description}");
    }
}
