//! The catalogues against each other, and against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::catalogue::SOURCES;
use super::*;

/// Each key, and each attribute as `key.attribute`, with the names of its arguments.
type Keys = BTreeMap<String, BTreeSet<String>>;

fn arguments(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let of_inline = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name.to_string()),
        _ => None,
    };
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression: Expression::Inline(inline) } => Vec::from_iter(of_inline(inline)),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| arguments(&variant.value)).chain(of_inline(selector)).collect()
        }
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn keys_of(language: Language) -> Keys {
    let mut keys = Keys::new();
    for entry in
        SOURCES[language as usize].into_iter().flat_map(|text| fluent_syntax::parser::parse(text).unwrap().body)
    {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        assert_eq!(keys.insert(key.into(), arguments(&message.value.unwrap())), None, "{key} is there twice");
        keys.extend(message.attributes.iter().map(|it| (format!("{key}.{}", it.id.name), arguments(&it.value))));
    }
    keys
}

fn add_uses(tokens: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        add_uses(group.stream(), uses);
        let before = String::from_iter(tokens[index.saturating_sub(2)..index].iter().map(TokenTree::to_string));
        let inner = Vec::from_iter(group.stream().into_iter().map(|token| token.to_string()));
        if ["tr!", "message!"].contains(&before.as_str()) {
            let names = inner.windows(2).filter(|pair| pair[0] == ",").map(|pair| pair[1].clone());
            uses.push((inner[0].trim_matches('"').into(), names.collect()));
        }
    }
}

#[test]
fn the_catalogues_have_the_same_keys_and_arguments() {
    let [english, chinese] = Language::ALL.map(|language| BTreeSet::from_iter(keys_of(language)));
    assert!(english.len() > 1000);
    assert_eq!(Vec::from_iter(english.symmetric_difference(&chinese)), Vec::<&(String, BTreeSet<String>)>::new());
}

#[test]
fn the_code_uses_every_key_with_its_arguments_and_no_other() {
    let keys = keys_of(Language::English);
    let mut uses = Vec::new();
    for file in ["src", "web/src"].into_iter().flat_map(walkdir::WalkDir::new).map(|file| file.unwrap().into_path()) {
        if file.extension().is_some_and(|extension| extension == "rs") {
            add_uses(std::fs::read_to_string(file).unwrap().parse().unwrap(), &mut uses);
        }
    }
    let commands = std::fs::read_to_string("src/app/ui/command_table.rs").unwrap();
    for key in commands.split('"').filter(|text| text.starts_with("command-") || text.starts_with("menu-")) {
        uses.push((key.into(), BTreeSet::new()));
        if key.starts_with("command-") {
            uses.push((format!("{key}.help"), BTreeSet::new()));
        }
    }
    let labels = std::fs::read_to_string("web/src/labels.txt").unwrap();
    uses.extend(labels.lines().map(|key| (key.into(), BTreeSet::new())));
    uses.push(("verbatim".into(), ["text".into()].into()));
    let (declared, used) = (BTreeSet::from_iter(keys), BTreeSet::from_iter(uses));
    assert_eq!(Vec::from_iter(declared.symmetric_difference(&used)), Vec::<&(String, BTreeSet<String>)>::new());
}

#[test]
fn an_error_is_worded_where_it_is_shown() {
    let error = Language::Chinese.during(|| "x = 1, y = 1\n0o!".parse::<crate::Pattern>().unwrap_err());
    assert_eq!(error.to_string(), "line 2: a run cannot have length 0");
    assert_eq!(Language::Chinese.during(|| error.to_string()), "第 2 行：游程的长度不能为 0");
}

#[test]
fn a_users_first_known_locale_decides() {
    let of = |locales: &[&str]| Language::for_locales(locales.iter().map(|&locale| locale.into()));
    assert_eq!([of(&["zh-Hans-CN"]), of(&["fr-FR", "zh-CN", "en"])], [Language::Chinese; 2]);
    assert_eq!([of(&["en-GB", "zh-CN"]), of(&["C"]), of(&[])], [Language::English; 3]);
}
