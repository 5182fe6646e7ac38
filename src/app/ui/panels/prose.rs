//! A file's comments as text to read: lines joined into paragraphs, and links that work.

use egui::{Hyperlink, Label, Ui};
use linkify::{LinkFinder, LinkKind};

/// A line of fewer characters was ended on purpose, and not because it was full.
const SHORTEST_FULL_LINE: usize = 45;

/// Joins the lines that were broken only to fit a file's width. Lists, tables and links keep their own lines.
pub fn paragraphs(text: &str) -> Vec<String> {
    let mut paragraphs = Vec::<String>::new();
    let mut goes_on = false;
    for line in text.lines() {
        let words = line.trim();
        let first_word = words.split(' ').next().unwrap_or_default();
        let is_item =
            ["-", "*", "•"].contains(&first_word) || first_word.ends_with([':', ')']) && first_word.len() < 12;
        let is_table = words.contains("    ");
        let stands_alone = is_table || links(words).next() == Some((words, true));
        match paragraphs.last_mut() {
            _ if words.is_empty() => {}
            Some(last) if goes_on && !is_item && !stands_alone => *last += &format!(" {words}"),
            _ => paragraphs.push(words.into()),
        }
        goes_on = words.chars().count() >= SHORTEST_FULL_LINE && !stands_alone;
    }
    paragraphs
}

/// Splits text into pieces, and says of each whether it is the address of a web page.
fn links(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let pieces = LinkFinder::new().kinds(&[LinkKind::Url]).url_must_have_scheme(false).spans(text);
    // Text from a file must not be able to open anything but a web page.
    let is_page = |text: &str| ["http://", "https://", "www."].iter().any(|start| text.starts_with(start));
    pieces.map(move |piece| (piece.as_str(), piece.kind().is_some() && is_page(piece.as_str())))
}

pub fn show_paragraph(ui: &mut Ui, text: &str) {
    if !links(text).any(|(_, is_link)| is_link) {
        ui.add(Label::new(text).wrap().selectable(true));
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        for (piece, is_link) in links(text) {
            let scheme = if piece.starts_with("www.") { "https://" } else { "" };
            match is_link {
                true => ui.add(Hyperlink::from_label_and_url(piece, format!("{scheme}{piece}"))),
                false => ui.label(piece),
            };
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_lines_are_joined_and_only_web_pages_are_links() {
        let text = "This line is as long as lines in such files tend to be,\nand it goes on here.\nBy someone.\n\n\
            The next is long too, but a field and a link follow it.\nPeriod: 30\nwww.example.org/wiki";
        assert_eq!(
            paragraphs(text),
            [
                "This line is as long as lines in such files tend to be, and it goes on here.",
                "By someone.",
                "The next is long too, but a field and a link follow it.",
                "Period: 30",
                "www.example.org/wiki"
            ]
        );
        let found = links("See gun.rle, file:///bin/sh and (https://example.org/a).").filter(|piece| piece.1);
        assert_eq!(Vec::from_iter(found), [("https://example.org/a", true)]);
    }
}
