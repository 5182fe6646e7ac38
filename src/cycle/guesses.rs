//! Guessing a pattern's period from what people have written about it.

use num_bigint::BigUint;

/// A search finds a shorter period sooner than a guess could be checked.
const SHORTEST: u64 = 128;
const MOST: usize = 64;

/// The first few different numbers in these texts that might be long periods. A number may have commas between its
/// thousands. Nearly all of them are wrong, so each is checked before it is used.
pub fn periods_in<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<u64> {
    let words = texts.into_iter().flat_map(|text| text.split(|it: char| !it.is_ascii_digit() && it != ','));
    let readings = words.flat_map(|word| word.split(',').map(String::from).chain([word.replace(',', "")]));
    let mut periods = Vec::new();
    for period in readings.filter_map(|digits| digits.parse::<u64>().ok()) {
        if period >= SHORTEST && !periods.contains(&period) {
            periods.push(period);
        }
        if periods.len() == MOST {
            break;
        }
    }
    periods
}

/// Whether a self-constructor of this size might have this period, which is a few journeys of a glider across it.
pub fn is_likely(period: &BigUint, size: &BigUint) -> bool {
    size <= period && *period <= size * 16u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_with_and_without_commas() {
        let texts = ["ship-p438852.mc", "A (5120,1024)c/33,699,586 ship of 12 May, p438852, 99999999999999999999999"];
        assert_eq!(periods_in(texts), [438_852, 5120, 1024, 51_201_024, 699, 586, 33_699_586]);
    }
}
