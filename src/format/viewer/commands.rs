//! Parsing the LifeViewer commands that change cells, and removing them from comments.

use std::collections::HashSet;
use std::ops::Range;

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use crate::comment::Comment;
use crate::format::{apgcode, rle};
use crate::geometry::Point;
use crate::symmetry::Transform;
use crate::viewer::{Word, unquoted_words, without};

const TRANSFORMS: [(&str, Transform); 8] = [
    ("IDENTITY", Transform::Identity),
    ("RCW", Transform::RotateClockwise),
    ("FLIP", Transform::RotateHalf),
    ("RCCW", Transform::RotateAnticlockwise),
    ("FLIPX", Transform::FlipLeftRight),
    ("FLIPY", Transform::FlipTopBottom),
    ("SWAPXY", Transform::FlipDiagonal),
    ("SWAPXYFLIP", Transform::FlipAntidiagonal),
];

/// The paste modes, each with its truth table. From the highest bit down, the bits give the new cell where the pasted
/// cell and the old cell are 00, 01, 10 and 11.
const MODES: [(&str, u8); 14] = [
    ("ZERO", 0b0000),
    ("AND", 0b0001),
    ("COPY", COPY),
    ("X", COPY),
    ("DIFF", 0b0100),
    ("Y", 0b0101),
    ("XOR", 0b0110),
    ("OR", OR),
    ("NOR", 0b1000),
    ("XNOR", 0b1001),
    ("NOTY", 0b1010),
    ("NOTX", 0b1100),
    ("NAND", 0b1110),
    ("ONE", 0b1111),
];
pub const OR: u8 = 0b0111;
pub const COPY: u8 = 0b0011;

/// Cells to paste or to define, as the script gives them: `source` spells them or names them. They are transformed
/// about (0, 0), then moved, and then advanced on their own.
#[derive(Clone)]
pub struct Placement {
    pub source: String,
    pub transform: Transform,
    pub by: Point,
    pub generations: u64,
}

pub enum Command {
    Define(String, Placement),
    Paste(Placement),
    /// Pastes the last cells again, each time this much further on.
    Copies(Vec<Point>),
    Mode(u8),
    /// Whether the pastes that follow are made after generation 0.
    Timing {
        is_later: bool,
    },
    /// Moves the file's own cells.
    Offset(Point),
    /// A command that affects only pastes after generation 0, and so can be ignored.
    Ignored,
    /// A command that changes cells after generation 0 or at random, which is not supported.
    Refused,
    Malformed,
}

/// The commands among `words` that concern cells, each with the range of its words.
pub fn commands(words: &[Word]) -> Vec<(Command, Range<usize>)> {
    let mut reader = Reader { words, next: 0, names: HashSet::new() };
    let mut commands = Vec::new();
    while let Some(word) = words.get(reader.next) {
        let first = reader.next;
        reader.next += 1;
        let command = match word.text {
            // Comments that only speak of a command give it no arguments.
            "RLE" | "PASTE" if reader.peek().is_none() => continue,
            "RLE" => reader.definition(),
            "PASTE" => reader.placement().map(Command::Paste),
            "PASTEMODE" => reader.mode(),
            "PASTET" => reader.timing(),
            "XT" | "YT" => reader.copies(word.text == "XT"),
            "XOFFSET" => reader.integer().map(|x| Command::Offset(Point::new(x, 0))),
            "YOFFSET" => reader.integer().map(|y| Command::Offset(Point::new(0, y))),
            "PASTEDELTA" | "RECIPE" => reader.ignored(word.text == "RECIPE"),
            "KILLGLIDERS" | "RANDOMIZE" if reader.take(|text| text == "OFF").is_some() => continue,
            "KILLGLIDERS" | "RANDOMIZE" | "RANDCELLS" => Some(Command::Refused),
            _ => continue,
        };
        // If `RANDCELLS` is what made this command malformed, skip it, so that the error names `RANDCELLS`.
        if reader.peek() != Some("RANDCELLS") || command.is_some() {
            commands.push((command.unwrap_or(Command::Malformed), first..reader.next));
        }
    }
    // With nothing pasted, an offset only moves the whole pattern, and is left to the viewer.
    if !commands.iter().any(|(command, _)| matches!(command, Command::Paste(_))) {
        commands.retain(|(command, at)| {
            !matches!(command, Command::Offset(_)) && !words[at.start].text.ends_with("OFFSET")
        });
    }
    commands
}

struct Reader<'a> {
    words: &'a [Word<'a>],
    next: usize,
    /// The names that `RLE` and `RECIPE` commands have defined so far.
    names: HashSet<&'a str>,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Option<&'a str> {
        self.words.get(self.next).map(|word| word.text).filter(|&text| text != "]]")
    }

    fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        self.peek().filter(|text| is_wanted(text)).inspect(|_| self.next += 1)
    }

    fn integer(&mut self) -> Option<BigInt> {
        self.words.get(self.next)?.integer().inspect(|_| self.next += 1)
    }

    fn integers(&mut self) -> Vec<BigInt> {
        std::iter::from_fn(|| self.integer()).collect()
    }

    fn definition(&mut self) -> Option<Command> {
        let name = self.take(|_| true)?;
        let cells = self.placement()?;
        self.names.insert(name);
        Some(Command::Define(name.into(), cells))
    }

    fn placement(&mut self) -> Option<Placement> {
        let first = self.take(|text| text != "RANDCELLS")?;
        let (source, generations) = match first.strip_suffix(']').and_then(|text| text.split_once('[')) {
            Some((name, generations)) => (name, generations.parse::<u64>().ok()?),
            None => (first, 0),
        };
        let is_name = self.names.contains(source) || apgcode::looks_like_code(source);
        let mut source = source.to_string();
        // Runs may be broken into several words. A number, or a word in capitals, ends them.
        let are_runs =
            |text: &str| rle::is_run_text(text.trim_end_matches('!')) && text.contains(['b', 'o', '.', '$', '!']);
        while !is_name
            && !source.ends_with('!')
            && self.words.get(self.next).is_some_and(|word| word.integer().is_none())
            && let Some(more) = self.take(are_runs)
        {
            source += more;
        }
        let by = match self.integer() {
            Some(x) => Point::new(x, self.integer()?),
            None => Point::default(),
        };
        let transform = TRANSFORMS.into_iter().find(|&(name, _)| self.take(|text| text == name).is_some());
        Some(Placement { source, transform: transform.map_or(Transform::Identity, |it| it.1), by, generations })
    }

    fn mode(&mut self) -> Option<Command> {
        let text = self.take(|_| true)?;
        let named = MODES.into_iter().find(|&(name, _)| name == text).map(|(_, mode)| mode);
        let radix = if text.len() == 4 { 2 } else { 10 };
        named.or_else(|| u8::from_str_radix(text, radix).ok().filter(|&mode| mode < 16)).map(Command::Mode)
    }

    fn timing(&mut self) -> Option<Command> {
        let repeats = self.take(|text| text == "EVERY").is_some();
        let first = self.integer()?;
        let after_first = self.next;
        while self.integer().is_some()
            || self.peek().is_some_and(|text| self.names.contains(text)) && self.take(|_| true).is_some()
        {}
        Some(Command::Timing { is_later: repeats || !first.is_zero() || self.next > after_first })
    }

    fn copies(&mut self, is_across: bool) -> Option<Command> {
        let numbers = self.integers();
        let (pairs, []) = numbers.as_chunks() else { return None };
        if pairs.iter().any(|[_, delay]| delay.to_u8() != Some(0)) {
            return Some(Command::Refused);
        }
        let step = |[along, _]: &[BigInt; 2]| {
            if is_across { Point::new(along.clone(), 0) } else { Point::new(0, along.clone()) }
        };
        Some(Command::Copies(pairs.iter().map(step).collect()))
    }

    fn ignored(&mut self, has_name: bool) -> Option<Command> {
        if has_name {
            let name = self.take(|_| true)?;
            self.names.insert(name);
        }
        self.integers();
        Some(Command::Ignored)
    }
}

/// The comments without the commands that change cells. Those changes are already in the pattern, so a viewer that met
/// the commands again would make them twice.
pub fn without_cell_commands(comments: &[Comment]) -> Vec<Comment> {
    let words = unquoted_words(comments);
    let mut is_dropped = vec![false; words.len()];
    for (_, word_range) in commands(&words) {
        is_dropped[word_range].fill(true);
    }
    let mut opening = 0;
    for (place, word) in words.iter().enumerate() {
        if word.text == "[[" {
            opening = place;
        } else if word.text == "]]" && place > opening + 1 && !is_dropped[opening + 1..place].contains(&false) {
            let has_quotes = comments[words[opening].comment..=word.comment].iter().any(|it| it.text().contains('"'));
            (is_dropped[opening], is_dropped[place]) = (!has_quotes, !has_quotes);
        }
    }
    let mut dropped =
        words.iter().zip(is_dropped).filter_map(|(word, is_dropped)| is_dropped.then_some(word)).peekable();
    let cut = |(index, comment)| {
        let cuts = std::iter::from_fn(|| dropped.next_if(|word| word.comment == index));
        without(comment, cuts.map(|word| word.bytes.clone()).collect())
    };
    comments.iter().enumerate().filter_map(cut).collect()
}
