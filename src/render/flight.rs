//! The way from one view to another, at any distance, that lets the eye keep its bearings.
//!
//! The camera zooms out until both places would be in view, and then in again. All the while it pans in proportion to the
//! width of the view, so that the picture seems to move at one speed.

use std::time::Duration;

use num_bigint::{BigInt, BigUint};

use super::camera::{Camera, FRACTION_BITS, Pixels};
use crate::geometry::{Point, Velocity};
use crate::number::log2;

/// The number of points at which each part of the way is measured.
const SAMPLES: u32 = 48;

/// A camera's way from one view to another.
#[derive(Clone, Debug)]
pub struct Flight {
    from: Camera,
    to: Camera,
    /// The zoom at which it is furthest out.
    top: f64,
}

impl Flight {
    /// Plans the way for a view of `size`.
    pub fn new(from: &Camera, to: &Camera, size: Pixels) -> Self {
        let Point { x, y } = &to.centre - &from.centre;
        let distance = log2(&(x.magnitude().max(y.magnitude()) + 1u8)) - f64::from(FRACTION_BITS);
        let sees_both = (0.7 * size[0].min(size[1]).max(1.0)).log2() - distance;
        Self { from: from.clone(), to: to.clone(), top: sees_both.min(from.zoom).min(to.zoom) }
    }

    /// Where it ends.
    pub fn goal(&self) -> &Camera {
        &self.to
    }

    /// How long it should take. Even the longest way takes only a few seconds.
    pub fn duration(&self) -> Duration {
        Duration::from_secs_f64((0.3 + 0.09 * self.octaves()).min(2.5))
    }

    /// How often the zoom halves or doubles on the way.
    pub(crate) fn octaves(&self) -> f64 {
        self.from.zoom + self.to.zoom - 2.0 * self.top
    }

    /// Moves all of the way by the distance that `velocity` covers between two generations.
    pub fn follow(&mut self, velocity: &Velocity, from: &BigUint, to: &BigUint) {
        self.from.follow(velocity, from, to);
        self.to.follow(velocity, from, to);
    }

    /// The camera after this share of the time.
    pub fn at(&self, share: f64) -> Camera {
        if share <= 0.0 || share >= 1.0 {
            return if share <= 0.0 { self.from.clone() } else { self.to.clone() };
        }
        // Each half is measured from its own end, since the distance from the other may be too great for a float.
        let (behind, ahead) = (self.panned_log2(0.0, share), self.panned_log2(share, 1.0));
        let (near, far) = if behind <= ahead { (&self.from, &self.to) } else { (&self.to, &self.from) };
        let ratio = -(behind - ahead).abs();
        let part_log2 = ratio - (1.0 + ratio.exp2()).log2();
        let shift = 40.0 - part_log2.floor();
        let times = BigInt::from((part_log2 + shift).exp2() as u64);
        let Point { x, y } = &far.centre - &near.centre;
        let centre = &near.centre + &(&Point::new(x * &times, y * &times) >> shift as u32);
        let mut camera = self.from.blended(&self.to, [0.0; 3], eased(share));
        camera.centre = centre;
        camera.zoom = Camera::clamp_zoom(self.zoom_at(share));
        camera
    }

    /// The share of the time after which it is furthest out.
    fn turning_share(&self) -> f64 {
        let [out, back] = [self.from.zoom, self.to.zoom].map(|zoom| zoom - self.top + 1e-3);
        out / (out + back)
    }

    fn zoom_at(&self, share: f64) -> f64 {
        let [out, back] = [self.from.zoom - self.top, self.to.zoom - self.top];
        let turning = self.turning_share();
        match share < turning {
            true => self.from.zoom - out * eased(share / turning),
            false => self.top + back * eased((share - turning) / (1.0 - turning)),
        }
    }

    /// The base-2 logarithm of the distance that is covered between two shares of the time, in any fixed unit.
    fn panned_log2(&self, start: f64, end: f64) -> f64 {
        let step = (end - start) / f64::from(SAMPLES);
        // On a vast way nearly all of the distance is covered at one moment, which even samples would miss.
        let shares = (0..SAMPLES).map(|sample| start + (f64::from(sample) + 0.5) * step);
        let shares = shares.chain([self.turning_share().clamp(start, end)]);
        let speed_at = |share: f64| (share * (1.0 - share)).max(f64::MIN_POSITIVE).log2() - self.zoom_at(share);
        let speeds = Vec::from_iter(shares.map(speed_at));
        let fastest = speeds.iter().copied().fold(f64::MIN, f64::max);
        fastest + (step * speeds.iter().map(|speed| (speed - fastest).exp2()).sum::<f64>()).log2()
    }
}

/// Goes from 0 to 1 as `share` does, starting and stopping gently.
pub(crate) fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_end_of_a_flight_is_always_in_view_however_far_it_goes() {
        for (exponent, zooms) in
            [(1, [3.0, 3.0]), (6, [-12.0, 2.0]), (6, [0.0, -3.0]), (100, [4.0, 4.0]), (4000, [1.0, 5.0])]
        {
            let ends = [Point::default(), Point::new(BigInt::from(10).pow(exponent), -BigInt::from(7).pow(exponent))];
            let [from, to] = [0, 1].map(|end| Camera::new(&ends[end], [0.5; 2], zooms[end]));
            let flight = Flight::new(&from, &to.turned_to(45.0), [800.0, 600.0]);
            for frame in 0..=200 {
                let visible = flight.at(f64::from(frame) / 200.0).visible([1200.0; 2]);
                assert!(ends.iter().any(|end| visible.contains(end)), "10^{exponent}, frame {frame}");
            }
            assert_eq!([flight.at(0.0), flight.at(1.0)], [from, to.turned_to(45.0)]);
        }
    }
}
