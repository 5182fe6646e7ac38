//! Taking a command's arguments from the words of a block.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use num_traits::{Signed, ToPrimitive};

use super::number::{self, Number, Position, Zoom};
use super::script::THEMES;
use super::text::Text;
use super::words::{Quoting, Word};
use crate::rule::Rgb;

/// The words that are left of a block. Each method takes its words only if they are what it asks for.
#[derive(Clone, Copy)]
pub struct Arguments<'w, 'a>(pub &'w [Word<'a>]);

impl<'a> Arguments<'_, 'a> {
    pub fn take<T>(&mut self, meaning: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let (word, rest) = self.0.split_first().filter(|(word, _)| word.quoting == Quoting::Outside)?;
        meaning(word.text).inspect(|_| self.0 = rest)
    }

    /// Whether the next word is this one.
    pub fn flag(&mut self, word: &str) -> bool {
        self.take(|text| (text == word).then_some(())).is_some()
    }

    /// The index of the next word among these.
    pub fn choice(&mut self, words: &[&str]) -> Option<usize> {
        self.take(|text| words.iter().position(|&word| word == text))
    }

    pub fn number(&mut self) -> Option<Number> {
        self.take(number::parse)
    }

    pub fn position(&mut self) -> Option<Position> {
        Some(Position([self.number()?, self.number()?]))
    }

    pub fn float(&mut self, range: RangeInclusive<f64>) -> Option<f64> {
        // More decimals than these could not be written back exactly.
        let float = |text| number::rounded(&number::parse(text)?, 9).to_f64();
        self.take(|text| float(text).filter(|it| range.contains(it)))
    }

    pub fn angle(&mut self) -> Option<f64> {
        self.float(0.0..=360.0)
    }

    pub fn natural(&mut self) -> Option<BigUint> {
        self.take(|text| number::parse(text).filter(|it| !it.is_negative())?.to_integer().to_biguint())
    }

    pub fn positive(&mut self) -> Option<BigUint> {
        self.natural().filter(|it| it.bits() > 0)
    }

    pub fn zoom(&mut self) -> Option<Zoom> {
        self.take(|text| Zoom::from_notation(number::parse(text)?))
    }

    /// `Some(None)` for the word `off`, or else what `value` takes.
    pub fn unless<T>(&mut self, off: &str, value: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.flag(off) { Some(None) } else { value(self).map(Some) }
    }

    pub fn theme(&mut self) -> Option<&'static str> {
        let named = |text: &str| THEMES.into_iter().find(|name| name.eq_ignore_ascii_case(text));
        self.take(|text| named(text).or_else(|| THEMES.get(text.parse::<usize>().ok()?).copied()))
    }

    pub fn colour(&mut self) -> Option<Rgb> {
        let named = |text: &str| {
            let colour = color::parse_color(&text.to_ascii_lowercase()).ok()?;
            let color::Rgba8 { r, g, b, .. } = colour.to_alpha_color::<color::Srgb>().to_rgba8();
            Some([r, g, b])
        };
        if let Some(colour) = self.take(named) {
            return Some(colour);
        }
        let mut part = || self.natural()?.to_u8();
        Some([part()?, part()?, part()?])
    }

    pub fn text(&mut self) -> Option<Text> {
        self.0.first().filter(|word| word.quoting != Quoting::Outside)?;
        let last = self.0.iter().position(|word| word.quoting == Quoting::Closing)?;
        let quoted = Vec::from_iter(self.0[..=last].iter().map(|word| word.text)).join(" ");
        self.0 = &self.0[last + 1..];
        Some(Text::quoted(&quoted[1..quoted.len() - 1]))
    }
}
