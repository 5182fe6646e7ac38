//! One call from a script: its arguments, and why it can fail.

use std::fmt::Write;
use std::str::FromStr;
use std::vec;

use lifescope::number::grouped;
use lifescope::{Bounds, Error, Pattern};
use num_bigint::BigInt;
use num_traits::Signed;
use serde_json::Value;

use crate::document::ActionError;

/// The most cells in a list that is sent to a script. Python takes about 200 bytes for each.
const MOST_LISTED_CELLS: u32 = 1 << 25;

pub enum CallError {
    /// The script gets a `RuntimeError`.
    Refused(String),
    /// The user has stopped the script.
    Stopped,
}

pub type CallResult<T = Value> = Result<T, CallError>;

impl From<ActionError> for CallError {
    fn from(error: ActionError) -> Self {
        match error {
            ActionError::Library(Error::Cancelled) => Self::Stopped,
            error => Self::Refused(error.to_string()),
        }
    }
}

impl From<Error> for CallError {
    fn from(error: Error) -> Self {
        ActionError::from(error).into()
    }
}

pub fn refused<T>(cause: impl Into<String>) -> CallResult<T> {
    Err(CallError::Refused(cause.into()))
}

/// The arguments of a call that have yet to be read. Every argument comes as text, and a list as numbers with spaces
/// between them.
pub struct Arguments(pub vec::IntoIter<String>);

impl Arguments {
    pub fn optional_text(&mut self) -> Option<String> {
        self.0.next()
    }

    pub fn text(&mut self) -> CallResult<String> {
        self.0.next().map_or_else(|| refused("an argument is missing"), Ok)
    }

    pub fn number<T: FromStr>(&mut self) -> CallResult<T> {
        let text = self.text()?;
        text.parse().or_else(|_| refused(format!("{text:?} is out of range, or is not a whole number")))
    }

    pub fn number_or<T: FromStr>(&mut self, default: T) -> CallResult<T> {
        if self.0.len() == 0 { Ok(default) } else { self.number() }
    }

    /// The one of `choices` that the argument names.
    pub fn choice<T: Copy>(&mut self, choices: &[(T, &str)]) -> CallResult<T> {
        let text = self.text()?;
        let names = || Vec::from_iter(choices.iter().map(|(_, name)| *name)).join(", ");
        let chosen = choices.iter().find(|(_, name)| name.eq_ignore_ascii_case(&text));
        chosen.map_or_else(|| refused(format!("expected one of {}, not {text:?}", names())), |(value, _)| Ok(*value))
    }

    /// Reads a big number, ignoring any punctuation in it as Golly does. The flag says whether it had a sign.
    pub fn punctuated(&mut self) -> CallResult<(BigInt, bool)> {
        let text = self.text()?;
        let digits: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        let Ok(number) = digits.parse::<BigInt>() else { return refused(format!("{text:?} is not a whole number")) };
        if number.bits() > lifescope::number::LIMIT_LOG2 {
            return Err(Error::TooLarge.into());
        }
        let text = text.trim_start();
        Ok((if text.starts_with('-') { -number } else { number }, text.starts_with(['+', '-'])))
    }

    fn numbers(&mut self) -> CallResult<Vec<BigInt>> {
        let number = |word: &str| word.parse::<i64>().map(BigInt::from).or_else(|_| word.parse());
        self.text()?
            .split_ascii_whitespace()
            .map(number)
            .collect::<Result<_, _>>()
            .or_else(|_| refused("expected a list"))
    }

    /// Reads a rectangle: `[x, y, width, height]`, or `[]` for none.
    pub fn rectangle(&mut self) -> CallResult<Option<Bounds>> {
        match &self.numbers()?[..] {
            [] => Ok(None),
            [x, y, width, height] if width.is_positive() && height.is_positive() => {
                Ok(Some(Bounds::new(x.clone(), y.clone(), width.magnitude().clone(), height.magnitude().clone())))
            }
            _ => refused("expected [] or [x, y, width, height], with positive sides"),
        }
    }

    pub fn cells(&mut self) -> CallResult<impl Iterator<Item = (BigInt, BigInt, u8)> + use<>> {
        let numbers = self.numbers()?;
        if let Some(state) = numbers.iter().skip(2).step_by(3).find(|&state| u8::try_from(state).is_err()) {
            return refused(format!("the rule has no state {state}"));
        }
        let mut numbers = numbers.into_iter();
        Ok(std::iter::from_fn(move || Some((numbers.next()?, numbers.next()?, numbers.next()?.try_into().ok()?))))
    }
}

pub fn rectangle_text(bounds: Option<&Bounds>) -> Value {
    bounds.map_or(String::new(), |Bounds { x, y, width, height }| format!("{x} {y} {width} {height}")).into()
}

/// The x, y and state of each live cell, in reading order.
pub fn cells_text(pattern: &Pattern) -> CallResult {
    if pattern.population() > MOST_LISTED_CELLS.into() {
        return refused(format!("a cell list holds at most {} cells", grouped(&MOST_LISTED_CELLS)));
    }
    let mut text = String::new();
    let listed = pattern.for_each_run(|first, length, state| {
        let y = first.y.to_string();
        (0..length).for_each(|x| _ = write!(text, "{} {y} {state} ", &first.x + x));
    });
    listed.map_or_else(|_| refused("the cells are too far apart for one list"), |()| Ok(text.into()))
}
