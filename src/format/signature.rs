//! The text formats, and the first lines by which some of them announce themselves.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputFormat {
    Rle,
    Macrocell,
    Life,
    MCell,
    Board,
    TextGrid,
    Apgcode,
}

pub fn by_signature(line: &str) -> Option<InputFormat> {
    let start: String = line.chars().filter(|c| !c.is_whitespace()).take(16).collect::<String>().to_ascii_lowercase();
    let signatures = [
        ("[m2]", InputFormat::Macrocell),
        ("#life1.0", InputFormat::Life),
        ("#mcell", InputFormat::MCell),
        ("{\"", InputFormat::Board),
    ];
    match signatures.into_iter().find(|(signature, _)| start.starts_with(signature)) {
        Some((_, kind)) => Some(kind),
        None => (start == "{").then_some(InputFormat::Board),
    }
}

/// Whether the line starts a macrocell, Life or MCell file.
pub fn has_signature(line: &str) -> bool {
    matches!(by_signature(line), Some(InputFormat::Macrocell | InputFormat::Life | InputFormat::MCell))
}
