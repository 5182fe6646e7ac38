//! Text from files, made safe to print.

/// Without control characters, which end a line or command a terminal. Tabs stay.
pub fn printable(line: &str) -> String {
    line.chars().filter(|&c| c == '\t' || !c.is_control()).collect()
}

/// The same for each of several lines, whatever their ends.
pub fn printable_lines(text: &str) -> String {
    text.replace("\r\n", "\n").split(['\n', '\r']).map(printable).collect::<Vec<_>>().join("\n")
}
