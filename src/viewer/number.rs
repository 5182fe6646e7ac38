//! A script's numbers, which are exact at any size.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{FromPrimitive, One, Signed, Zero};

use crate::geometry::{Point, Velocity};
use crate::number::{LIMIT_LOG2, log2, parse_integer};

/// An integer, a decimal or a fraction.
pub type Number = BigRational;

/// A number of more characters is not read, so that its line is short enough for any file.
const LONGEST: usize = 5000;
/// Fractions are limited, because the time that their arithmetic takes grows with the square of their length.
const LARGEST_DENOMINATOR_BITS: u64 = 200;

/// Reads `-12`, `0.25` and `-1/4`, as LifeViewer does, and also `10^100` and `1e100`.
pub fn parse(text: &str) -> Option<Number> {
    let is_numeral = |c: char| c.is_ascii_digit() || "+-./^*e".contains(c);
    if text.len() > LONGEST || !text.chars().all(is_numeral) || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let (above, below): (BigInt, BigInt) = match (text.split_once('/'), text.split_once('.')) {
        (Some((above, below)), _) => (above.parse().ok()?, below.parse().ok()?),
        (_, Some((whole, decimals))) if is_digits(decimals) => {
            (format!("{whole}{decimals}").parse().ok()?, BigInt::from(10).pow(decimals.len() as u32))
        }
        _ => return parse_integer(text).ok().map(Number::from),
    };
    (!below.is_zero() && below.bits() <= LARGEST_DENOMINATOR_BITS).then(|| Number::new(above, below))
}

/// The number as a decimal if a short one is exact, and else as a fraction. One that could not be read back is rounded.
pub fn print(number: &Number) -> String {
    if number.denom().bits() > LARGEST_DENOMINATOR_BITS {
        return print(&rounded(number, 9));
    }
    if number.numer().bits() > LIMIT_LOG2 {
        let most: BigInt = (BigInt::one() << LIMIT_LOG2) - 1;
        return number.to_integer().clamp(-&most, most).to_string();
    }
    match (0..=9).find(|&places| BigInt::from(10).pow(places).is_multiple_of(number.denom())) {
        None | Some(0) => number.to_string(),
        Some(places) => {
            let digits = (number.abs() * BigInt::from(10).pow(places)).to_integer().to_string();
            let digits = format!("{digits:0>width$}", width = places as usize + 1);
            let (whole, decimals) = digits.split_at(digits.len() - places as usize);
            format!("{}{whole}.{decimals}", if number.is_negative() { "-" } else { "" })
        }
    }
}

pub fn rounded(number: &Number, places: u32) -> Number {
    let unit = BigInt::from(10).pow(places);
    (number * &unit).round() / unit
}

pub fn half() -> Number {
    Number::new(1.into(), 2.into())
}

/// A point of the plane, or a distance. The cell (0, 0) reaches from (0, 0) to (1, 1).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position(pub [Number; 2]);

impl Position {
    /// The top left corner of a cell.
    pub fn corner_of(Point { x, y }: &Point) -> Self {
        Self([x, y].map(|along| along.clone().into()))
    }

    /// The middle of a cell.
    pub fn middle_of(cell: &Point) -> Self {
        Self(Self::corner_of(cell).0.map(|along| along + half()))
    }

    /// The distance that `velocity` covers in one generation.
    pub fn step_of(velocity: &Velocity) -> Self {
        let (cells, generations) = velocity.parts();
        Self(Self::corner_of(cells).0.map(|along| along / generations))
    }

    /// The velocity that covers this distance in one generation.
    pub fn as_velocity(&self) -> Velocity {
        let [x, y] = &self.0;
        let cells = Point::new(x.numer() * y.denom(), y.numer() * x.denom());
        Velocity::new(cells, (x.denom() * y.denom()).into_parts().1).unwrap_or_default()
    }

    /// The nearest point with this many decimals.
    pub fn rounded(&self, places: u32) -> Self {
        Self(self.0.each_ref().map(|along| rounded(along, places)))
    }

    /// The cell that it is in.
    pub fn cell(&self) -> Point {
        self.in_parts(0)
    }

    /// Its coordinates in units of 2^-`bits` cells, rounded down.
    pub(crate) fn in_parts(&self, bits: u32) -> Point {
        let [x, y] = self.0.each_ref().map(|along| (along.numer() << bits).div_floor(along.denom()));
        Point { x, y }
    }

    /// Where it is after moving by `step` this many times.
    pub fn moved(&self, step: &Self, times: impl Into<BigInt>) -> Self {
        let times = times.into();
        Self([0, 1].map(|axis| match step.0[axis].is_zero() {
            true => self.0[axis].clone(),
            false => &self.0[axis] + &step.0[axis] * &times,
        }))
    }
}

/// The pixels in a cell's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zoom(Number);

impl Zoom {
    /// The zoom of this base-2 logarithm, to about five digits.
    pub fn of_log2(zoom: f64) -> Self {
        let octaves = zoom.abs().min(LIMIT_LOG2 as f64 - 1.0);
        let shift = (octaves - 40.0).max(0.0).floor();
        let size = Number::from_f64((octaves - shift).exp2()).unwrap_or_else(Number::one);
        let size = rounded(&size, if octaves < 12.0 { 4 } else { 0 }) * Number::from(BigInt::one() << shift as u32);
        Self(if zoom < 0.0 { size.recip() } else { size })
    }

    /// Its base-2 logarithm, which is how a camera counts.
    pub fn log2(&self) -> f64 {
        log2(self.0.numer().magnitude()) - log2(self.0.denom().magnitude())
    }

    /// A script writes 1/n as −n.
    pub(super) fn from_notation(number: Number) -> Option<Self> {
        match number.is_positive() {
            true => Some(Self(number)),
            false => (number <= -Number::one()).then(|| Self(-number.recip())),
        }
    }

    pub(super) fn notation(&self) -> String {
        let is_short_as_it_is = self.0.numer().magnitude() != &BigUint::one() && self.0.denom().bits() < 10;
        if self.0 >= Number::one() || is_short_as_it_is { print(&self.0) } else { print(&-self.0.recip()) }
    }
}
