//! A linear or logarithmic axis between two numbers of any size.

use lifescope::number::{log2, ratio};
use lifescope::workspace::Timeline;
use num_bigint::BigUint;
use num_traits::FromPrimitive;

pub struct Axis {
    low: BigUint,
    span: BigUint,
    is_log: bool,
}

impl Axis {
    pub fn new(low: &BigUint, high: &BigUint, is_log: bool) -> Self {
        Self { low: low.clone(), span: high.max(low) - low, is_log }
    }

    pub fn of_generations(timeline: &Timeline, is_log: bool) -> Self {
        Self::new(timeline.start(), timeline.end(), is_log)
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share_of(&self, value: &BigUint) -> f32 {
        let above = value.max(&self.low) - &self.low;
        let share = if self.is_log {
            log2(&(above + 1u8)) / log2(&(&self.span + 1u8)).max(1.0)
        } else {
            ratio(&above, &self.span)
        };
        share.min(1.0) as f32
    }

    /// A round number that lies about this far along the axis.
    pub fn value_at(&self, share: f32) -> BigUint {
        const PARTS: u32 = 1 << 20;
        if share >= 1.0 {
            return &self.low + &self.span;
        }
        let share = f64::from(share.max(0.0));
        let above = if self.is_log {
            let exponent = share * log2(&(&self.span + 1u8));
            let shift = (exponent.floor() - 50.0).max(0.0);
            (BigUint::from_f64((exponent - shift).exp2().round()).unwrap_or_default() << shift as u32) - 1u8
        } else {
            (&self.span * (share * f64::from(PARTS)) as u32 + PARTS / 2) / PARTS
        };
        let unit = BigUint::from(10u8).pow(above.to_string().len().saturating_sub(4) as u32);
        &self.low + ((above + &unit / 2u8) / &unit * unit).min(self.span.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_scales_hold_over_a_googol() {
        let power = |exponent| BigUint::from(10u8).pow(exponent);
        let [linear, log] = [false, true].map(|is_log| Axis::new(&BigUint::ZERO, &power(100), is_log));
        assert_eq!((linear.value_at(0.5), log.value_at(0.5)), (power(99) * 5u8, power(50)));
        assert_eq!((linear.share_of(&power(99)), log.share_of(&power(25))), (0.1, 0.25));
        for axis in [linear, log] {
            assert_eq!([-0.1, 1.0].map(|share| axis.value_at(share)), [BigUint::ZERO, power(100)]);
        }
    }
}
