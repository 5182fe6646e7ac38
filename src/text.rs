//! Text from files, made safe to print.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Whether a character is safe to print. It is not if it ends a line, commands a terminal, or invisibly reorders the
/// text around it.
pub fn is_printable(character: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    // The two joiners are part of the spelling of Persian, of Indic scripts and of emoji.
    matches!(character, '\t' | ' '..='~' | '\u{200c}' | '\u{200d}')
        || !matches!(character.general_category(), Control | Format | LineSeparator | ParagraphSeparator)
}

/// The line without the characters that could command a terminal or hide text.
pub fn printable(line: &str) -> String {
    line.chars().filter(|&character| is_printable(character)).collect()
}

/// Like [`printable`], for text of several lines. Every kind of line end becomes `\n`.
pub fn printable_lines(text: &str) -> String {
    text.replace("\r\n", "\n").split(['\n', '\r']).map(printable).collect::<Vec<_>>().join("\n")
}
