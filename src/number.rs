//! Big numbers as people write and read them.

use std::time::Duration;

use crate::locale::Message;
use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};

/// Generations and coordinates stay below 2 to this power. It bounds the depth of every tree, and
/// with it the stack and the cost of arithmetic.
///
/// A browser's stack cannot be made larger, and overflows at trees of somewhat more levels than its limit.
pub const LIMIT_LOG2: u64 = if crate::platform::IS_BROWSER { 360 } else { 16_000 };

/// Why some text cannot be read as a number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// The text is in no known form.
    #[error("{}", message!("expected-whole-number"))]
    Malformed,
    /// The number is below 0.
    #[error("{}", message!("number-cannot-be-negative"))]
    Negative,
    /// The number is past the size limit.
    #[error("{}", message!("number-too-large", limit_log2 = LIMIT_LOG2))]
    TooLarge,
    /// The text is not an amount of memory, or the amount is below 1 MiB.
    #[error("{}", message!("expected-memory-size"))]
    NotASize,
}

/// Reads `1000`, `1,000`, `2.5e9`, `10^100`, `3*2^20`, and sums and differences of these.
pub fn parse_integer(text: &str) -> Result<BigInt, NumberError> {
    let text: String = text.split_whitespace().collect();
    let signed = text.replace("e+", "e").replace("E+", "e").replace('-', "+-");
    let mut sum = BigInt::zero();
    for term in signed.strip_prefix('+').unwrap_or(&signed).split('+') {
        match term.strip_prefix('-') {
            Some(term) => sum -= BigInt::from(product(term)?),
            None => sum += BigInt::from(product(term)?),
        }
    }
    within_limit(sum.magnitude().clone())?;
    Ok(sum)
}

/// Like [`parse_integer`], for a number that cannot be negative.
pub fn parse_natural(text: &str) -> Result<BigUint, NumberError> {
    parse_integer(text)?.to_biguint().ok_or(NumberError::Negative)
}

fn within_limit(number: BigUint) -> Result<BigUint, NumberError> {
    if number.bits() > LIMIT_LOG2 { Err(NumberError::TooLarge) } else { Ok(number) }
}

fn product(text: &str) -> Result<BigUint, NumberError> {
    // A term may reach the limit itself, so that the largest number can be written 2^16000-1.
    text.split('*').try_fold(BigUint::one(), |product, text| {
        let product = product * factor(text)?;
        within_limit(&product >> 1u8).map(|_| product)
    })
}

fn factor(text: &str) -> Result<BigUint, NumberError> {
    if let Some((base, exponent)) = text.split_once('^') {
        return power(digits(base)?, digits(exponent)?);
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else { return digits(text) };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let exponent = BigInt::from(digits(exponent)?) - decimals.len();
    let exponent = exponent.to_biguint().ok_or(NumberError::Malformed)?;
    Ok(digits(&format!("{whole}{decimals}"))? * power(10u8.into(), exponent)?)
}

fn power(base: BigUint, exponent: BigUint) -> Result<BigUint, NumberError> {
    // The size is checked before the power is computed: 10^10000000000 would never finish.
    let exponent = exponent.to_u32().ok_or(NumberError::TooLarge)?;
    if base.bits().saturating_sub(1) * u64::from(exponent) > LIMIT_LOG2 {
        return Err(NumberError::TooLarge);
    }
    Ok(base.pow(exponent))
}

fn digits(text: &str) -> Result<BigUint, NumberError> {
    let mut groups = text.split([',', '_']);
    // Accept only groups of three digits, because "1,5" is a decimal fraction to half the world.
    let well_grouped = groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|group| group.len() == 3);
    let digits = text.replace([',', '_'], "");
    if !well_grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberError::Malformed);
    }
    if digits.len() as u64 > LIMIT_LOG2 {
        return Err(NumberError::TooLarge);
    }
    digits.parse().map_err(|_| NumberError::Malformed)
}

/// Reads `512M`, `1.5G` or `4GiB` as bytes. A bare number counts mebibytes, as Golly's does.
pub fn parse_bytes(text: &str) -> Result<u64, NumberError> {
    let text = text.trim().trim_start_matches('+').to_lowercase();
    // Every unit is binary, however it is spelled.
    let prefixed = text.trim_end_matches(['i', 'b']);
    let unit = if prefixed.ends_with(char::is_alphabetic) {
        "ib"
    } else if prefixed == text {
        "mib"
    } else {
        "b"
    };
    let size = format!("{prefixed}{unit}").parse::<bytesize::ByteSize>();
    size.ok().map(|size| size.as_u64()).filter(|&bytes| bytes >= 1 << 20).ok_or(NumberError::NotASize)
}

/// Formats a number of bytes, as in `512 KiB`, `16 MiB` or `5.9 GiB`.
pub fn bytes(count: u64) -> String {
    format!("{:.*}", usize::from(count >= bytesize::GIB), bytesize::ByteSize(count))
}

/// The exact value with its thousands marked: `-1,234,567`.
pub fn grouped(number: &impl ToString) -> String {
    let plain = number.to_string();
    let mut text = String::new();
    for (index, character) in plain.char_indices() {
        text.push(character);
        let left = plain.len() - 1 - index;
        if left > 0 && left.is_multiple_of(3) && character != '-' {
            text.push(',');
        }
    }
    text
}

/// The exact value up to 15 digits, and beyond that its first five: `1.2345e100`.
pub fn abbreviated(number: &impl ToString) -> String {
    shortened(number, 15, 5)
}

/// A number for a narrow label: exact up to 8 digits, and beyond that like `1.23e100`.
pub fn brief(number: &impl ToString) -> String {
    shortened(number, 8, 3)
}

fn shortened(number: &impl ToString, most_digits: usize, kept: usize) -> String {
    let text = number.to_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    match digits.len() {
        length if length <= most_digits => grouped(&text),
        length => {
            // A round number needs no zeros to show how exact it is.
            let kept = kept.min(digits.trim_end_matches('0').len());
            format!("{sign}{}{}{}e{}", &digits[..1], if kept > 1 { "." } else { "" }, &digits[1..kept], length - 1)
        }
    }
}

/// A fraction as a percentage, with enough decimals to show that a tiny one is growing.
pub fn percent(fraction: f64) -> String {
    match fraction * 100.0 {
        percent if percent >= 1.0 || percent <= 0.0 => format!("{}%", percent.floor()),
        percent if percent >= 1e-4 => format!("{percent:.*}%", 1 + (-percent.log10()).ceil() as usize),
        percent => format!("{percent:.1e}%"),
    }
}

/// A duration in the largest unit of which there are at least two, as in `8 seconds`, `3 minutes` or `2 days`.
pub fn rough_duration(duration: Duration) -> Message {
    let [minutes, hours, days, years] =
        [60.0, 3600.0, 86_400.0, 31_557_600.0].map(|unit| duration.as_secs_f64() / unit);
    let whole = |count: f64| abbreviated(&(count.round() as u64).max(1));
    match () {
        () if years >= 2.0 => message!("count-of-years", count = whole(years)),
        () if days >= 2.0 => message!("count-of-days", count = whole(days)),
        () if hours >= 2.0 => message!("count-of-hours", count = whole(hours)),
        () if minutes >= 2.0 => message!("count-of-minutes", count = whole(minutes)),
        () => message!("count-of-seconds", count = whole(duration.as_secs_f64())),
    }
}

/// The base-2 logarithm of a number of any size.
pub fn log2(number: &BigUint) -> f64 {
    let excess = number.bits().saturating_sub(64);
    (number >> excess).to_f64().unwrap_or(0.0).log2() + excess as f64
}

/// `part / whole`, for numbers too large to be floats themselves.
pub fn ratio(part: &BigUint, whole: &BigUint) -> f64 {
    let excess = whole.bits().saturating_sub(64);
    let float = |number: &BigUint| (number >> excess).to_f64().unwrap_or(f64::INFINITY);
    float(part) / float(whole).max(1.0)
}

/// A number as a float. One that is vast becomes 10^200, so that it can still be multiplied.
pub(crate) fn to_float(number: &BigUint) -> f64 {
    number.to_f64().unwrap_or(f64::MAX).min(1e200)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_documented_form_is_read() {
        let googol = format!("1{}", "0".repeat(100));
        for (text, value) in [
            ("0", "0"),
            ("1,000,000", "1000000"),
            ("1e100", &googol),
            ("10^100", &googol),
            ("2^64+1", "18446744073709551617"),
            (" 2^4 - 1 ", "15"),
            ("2.50E+3", "2500"),
            ("3*2^4", "48"),
            ("-2^3+1", "-7"),
        ] {
            assert_eq!(parse_integer(text).unwrap().to_string(), value, "{text}");
        }
    }

    #[test]
    fn doubtful_numbers_are_refused() {
        for text in ["", "x", "1.5", "1,5", ",100", "1e", "1.25e1", "1e-3", "2^", "2^2^2", "1+", "--1", "１"] {
            assert_eq!(parse_integer(text), Err(NumberError::Malformed), "{text}");
        }
        assert_eq!(parse_natural("1-2"), Err(NumberError::Negative));
    }

    #[test]
    fn the_limit_is_exact_and_quick() {
        assert_eq!(parse_natural("2^16000-1").unwrap().bits(), LIMIT_LOG2);
        for text in ["2^16000", "1e5000", "10^10000000000", "9^4000000000", "2^9000*2^9000"] {
            assert_eq!(parse_natural(text), Err(NumberError::TooLarge), "{text}");
        }
    }

    #[test]
    fn sizes_take_binary_units() {
        assert_eq!(parse_bytes("512M"), Ok(512 << 20));
        assert_eq!(parse_bytes("1.5gib"), Ok(3 << 29));
        for text in ["512", " 512 MB ", "512\tMiB", "524288k", ".5G", "+0.5gb", "512."] {
            assert_eq!(parse_bytes(text), Ok(512 << 20), "{text}");
        }
        assert_eq!(["2T", "99999999T"].map(parse_bytes), [Ok(2 << 40), Ok(u64::MAX)]);
        assert_eq!([512 << 10, 16 << 20, 3 << 29].map(bytes), ["512 KiB", "16 MiB", "1.5 GiB"]);
        for text in ["", "0", "-1G", "1K", "lots", "4X"] {
            assert_eq!(parse_bytes(text), Err(NumberError::NotASize), "{text}");
        }
    }

    #[test]
    fn long_numbers_are_cut_and_never_rounded_up() {
        let shown = ["10^15-1", "10^16-1", "-2^100"].map(|text| abbreviated(&parse_integer(text).unwrap()));
        assert_eq!(shown, ["999,999,999,999,999", "9.9999e15", "-1.2676e30"]);
    }

    #[test]
    fn a_duration_gets_the_largest_unit_that_tells_it_well() {
        let shown = [0, 119, 120, 7000, 200_000, 1 << 40].map(|seconds| rough_duration(Duration::from_secs(seconds)));
        assert_eq!(
            shown.map(|it| it.to_string()),
            ["1 second", "119 seconds", "2 minutes", "117 minutes", "2 days", "34,841 years"]
        );
    }

    #[test]
    fn thousands_are_marked() {
        assert_eq!([0, 999, -999, 1000, -123_456].map(|n| grouped(&n)), ["0", "999", "-999", "1,000", "-123,456"]);
    }
}
