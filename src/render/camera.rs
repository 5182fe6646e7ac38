//! The one place where cells and pixels are converted.
//!
//! Positions are big integers, and only the distance between two of them ever becomes a float. So
//! the view is as exact at 10^30 as at the origin.

use num_bigint::{BigInt, BigUint};
use num_traits::{FromPrimitive, ToPrimitive};

use crate::geometry::{Bounds, Point, Velocity};
use crate::number::{LIMIT_LOG2, log2};
use crate::viewer::{Number, Position};

/// A distance in physical pixels. As a position, it is measured from the middle of the view.
pub type Pixels = [f64; 2];

/// A place on the plane and a zoom, both of any size, and an angle.
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// The point in the middle of the view, in units of 2^-16 cells.
    pub(super) centre: Point,
    /// The base-2 logarithm of a cell's side in pixels.
    pub(super) zoom: f64,
    /// How far the picture is turned clockwise, in degrees from 0 up to 360.
    angle: f64,
}

pub(crate) const FRACTION_BITS: u32 = 16;

impl Default for Camera {
    fn default() -> Self {
        Self::new(&Point::default(), [0.5; 2], 4.0)
    }
}

impl Camera {
    /// The largest zoom.
    pub const CLOSEST: f64 = 6.0;
    const FARTHEST: f64 = -(LIMIT_LOG2 as f64);

    /// Looks at a point that is `fraction` of the way across `cell`.
    pub fn new(cell: &Point, fraction: [f64; 2], zoom: f64) -> Self {
        let [x, y] = fraction.map(|part| (part.clamp(0.0, 1.0) * f64::from(1 << FRACTION_BITS)) as u32);
        Self { centre: &(cell << FRACTION_BITS) + &Point::new(x, y), zoom: Self::clamp_zoom(zoom), angle: 0.0 }
    }

    /// Looks at a point of the plane.
    pub fn at(point: &Position, zoom: f64) -> Self {
        Self { centre: point.in_parts(FRACTION_BITS), zoom: Self::clamp_zoom(zoom), angle: 0.0 }
    }

    /// The point of the plane that it looks at.
    pub fn position(&self) -> Position {
        Position([&self.centre.x, &self.centre.y].map(|along| Number::new(along.clone(), (1 << FRACTION_BITS).into())))
    }

    /// Shows all of `bounds` in a view of `size`, with some space around it.
    pub fn fitting(bounds: &Bounds, size: Pixels) -> Self {
        Self::default().fitted_to(bounds, size)
    }

    /// Like [`fitting`](Self::fitting), at this camera's angle.
    pub fn fitted_to(&self, bounds: &Bounds, size: Pixels) -> Self {
        const CLOSEST_FIT: f64 = 5.0;
        self.filled_by(bounds, size.map(|side| side * 0.9), CLOSEST_FIT)
    }

    /// Like `fitting`, with no space around it, and a zoom of at most `closest`.
    pub fn filling(bounds: &Bounds, size: Pixels, closest: f64) -> Self {
        Self::default().filled_by(bounds, size, closest)
    }

    /// Like [`filling`](Self::filling), at this camera's angle.
    pub fn filled_by(&self, bounds: &Bounds, size: Pixels, closest: f64) -> Self {
        const ROUNDING: f64 = 1e-9;
        let zoom = self.zoom_to_fill(bounds, size).min(closest);
        // Whole pixels keep the cells even.
        let zoom = if zoom > -ROUNDING { (zoom.exp2() + ROUNDING).floor().log2() } else { zoom };
        let centre = &(&bounds.corner() + &bounds.end()) << (FRACTION_BITS - 1);
        Self { centre, zoom: Self::clamp_zoom(zoom), angle: self.angle }
    }

    pub(crate) fn zoom_to_fill(&self, bounds: &Bounds, size: Pixels) -> f64 {
        let sides = [log2(&bounds.width), log2(&bounds.height)];
        let longer = sides[0].max(sides[1]);
        let turned = match self.angle {
            0.0 => sides,
            _ => self.upright_size(sides.map(|side| (side - longer).exp2())).map(|side| side.log2() + longer),
        };
        (size[0].max(1.0).log2() - turned[0]).min(size[1].max(1.0).log2() - turned[1])
    }

    /// How far the picture is turned clockwise, in degrees from 0 up to 360.
    pub fn angle(&self) -> f64 {
        self.angle
    }

    /// The same view, turned about its middle to this angle. What is not a number counts as 0.
    pub fn turned_to(&self, degrees: f64) -> Self {
        Self { angle: if degrees.is_finite() { degrees.rem_euclid(360.0) % 360.0 } else { 0.0 }, ..self.clone() }
    }

    /// Where a position of the upright view comes to lie in this one.
    pub fn turn(&self, position: Pixels) -> Pixels {
        turned(position, self.angle)
    }

    /// Where a position of this view lies in the upright one.
    pub fn turn_back(&self, position: Pixels) -> Pixels {
        turned(position, -self.angle)
    }

    /// The size of an upright view that shows all that this camera does in a view of `size`.
    pub fn upright_size(&self, [width, height]: Pixels) -> Pixels {
        let [a, b] = [[width, height], [width, -height]].map(|corner| self.turn(corner));
        [0, 1].map(|axis| a[axis].abs().max(b[axis].abs()))
    }

    /// The nearest zoom that is allowed.
    pub fn clamp_zoom(zoom: f64) -> f64 {
        zoom.clamp(Self::FARTHEST, Self::CLOSEST)
    }

    /// The base-2 logarithm of a cell's width in pixels.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// The cell in the middle of the view, and how far across it the middle is.
    pub fn centre(&self) -> (Point, [f64; 2]) {
        let cell = &self.centre >> FRACTION_BITS;
        let rest = &self.centre - &(&cell << FRACTION_BITS);
        (cell, [rest.x, rest.y].map(|rest| rest.to_f64().unwrap_or(0.0) / f64::from(1 << FRACTION_BITS)))
    }

    /// The cell that is this far from the view's centre.
    pub fn cell_at(&self, position: Pixels) -> Point {
        &(&self.centre + &self.span(position)) >> FRACTION_BITS
    }

    /// Where the top left corner of `cell` appears. Far outside the view, it is only roughly right.
    pub fn position_of(&self, cell: &Point) -> Pixels {
        self.position_of_part(&(cell << FRACTION_BITS))
    }

    /// Like [`position_of`](Self::position_of), for a point in the units of `centre`.
    pub(crate) fn position_of_part(&self, point: &Point) -> Pixels {
        const FAR: f64 = 1e15;
        let Point { x, y } = point - &self.centre;
        self.turn([x, y].map(|distance| {
            let excess = distance.bits().saturating_sub(62);
            let scale = (self.zoom + excess as f64 - f64::from(FRACTION_BITS)).min(100.0).exp2();
            ((distance >> excess).to_f64().unwrap_or(0.0) * scale).clamp(-FAR, FAR)
        }))
    }

    /// The smallest rectangle with all the cells that a view of `size` shows, wholly or in part.
    pub fn visible(&self, size: Pixels) -> Bounds {
        let (upright, size) = (self.turned_to(0.0), self.upright_size(size));
        let [first, last] = [-0.5, 0.5].map(|share| upright.cell_at(size.map(|side| side * share)));
        Bounds::spanning(&first, &last)
    }

    /// The same view, in coordinates whose origin is at `origin`.
    pub fn relative_to(&self, origin: &Point) -> Self {
        Self { centre: &self.centre - &(origin << FRACTION_BITS), ..*self }
    }

    /// Moves by the distance that `velocity` covers between two generations.
    pub fn follow(&mut self, velocity: &Velocity, from: &BigUint, to: &BigUint) {
        self.centre = &self.centre + &velocity.between(from, to, FRACTION_BITS);
    }

    /// Moves this share of the way to another camera's place and zoom.
    pub fn approach(&mut self, goal: &Self, share: f64) {
        *self = self.blended(goal, [share; 3], 0.0);
    }

    /// The camera that is these shares of the way to the x, the y and the zoom of another, and has made a share of the
    /// shorter turn to its angle.
    pub(crate) fn blended(&self, goal: &Self, [across, down, closer]: [f64; 3], turned: f64) -> Self {
        const BITS: u32 = 24;
        let Point { x, y } = &goal.centre - &self.centre;
        let [across, down] = [across, down].map(|share| (share * f64::from(1 << BITS)) as u32);
        let centre = &self.centre + &(&Point::new(x * across, y * down) >> BITS);
        let turn = (goal.angle - self.angle + 540.0) % 360.0 - 180.0;
        Self { centre, zoom: self.zoom + (goal.zoom - self.zoom) * closer, angle: 0.0 }
            .turned_to(self.angle + turn * turned)
    }

    /// How far this view of `size` is from another: in doublings of the zoom, and in shares of the view's size.
    pub fn distance_to(&self, goal: &Self, size: Pixels) -> (f64, f64) {
        let [x, y] = self.position_of_part(&goal.centre);
        ((goal.zoom - self.zoom).abs(), (x / size[0]).abs().max((y / size[1]).abs()))
    }

    /// Moves the picture by this much.
    pub fn pan(&mut self, by: Pixels) {
        self.centre = &self.centre - &self.span(by);
    }

    /// Changes the zoom while the point at `anchor` stays exactly where it is.
    pub fn zoom_about(&mut self, anchor: Pixels, zoom: f64) {
        let fixed = &self.centre + &self.span(anchor);
        self.zoom = Self::clamp_zoom(zoom);
        self.centre = &fixed - &self.span(anchor);
    }

    /// A distance on the screen, in the units of `centre`.
    fn span(&self, pixels: Pixels) -> Point {
        let scale_log2 = f64::from(FRACTION_BITS) - self.zoom;
        let shift = (scale_log2.floor() - 40.0).max(0.0);
        let [x, y] = self
            .turn_back(pixels)
            .map(|along| BigInt::from_f64(along * (scale_log2 - shift).exp2()).unwrap_or_default());
        &Point { x, y } << shift as u32
    }
}

fn turned([x, y]: Pixels, degrees: f64) -> Pixels {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{rectangle, seeded};

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_click_lands_on_the_cell_drawn_there(
            (sign, exponent) in (-1i8..=1, 0u32..40),
            zoom in 0.0..6.0f64,
            anchor in [-900.0..900.0f64, -500.0..500.0f64],
            offset in (-12i8..12, -12i8..12),
            angle in prop_oneof![Just(0.0), -360.0..360.0f64],
        ) {
            let centre = Point::new(sign * BigInt::from(10).pow(exponent), -BigInt::from(7).pow(exponent));
            let mut camera = Camera::new(&centre, [0.3, 0.9], 3.0).turned_to(angle);
            camera.zoom_about(anchor, zoom);
            let cell = &centre + &Point::new(offset.0, offset.1);
            for share in [0.01, 0.99] {
                let ([x, y], [dx, dy]) = (camera.position_of(&cell), camera.turn([share * zoom.exp2(); 2]));
                prop_assert_eq!(&camera.cell_at([x + dx, y + dy]), &cell);
            }
        }
    }

    #[test]
    fn cells_left_of_the_origin_are_negative() {
        let camera = Camera::new(&Point::default(), [0.0; 2], 3.0);
        assert_eq!(camera.cell_at([-0.5, 0.5]), Point::new(-1, 0));
        assert_eq!(camera.cell_at([-8.5, 8.5]), Point::new(-2, 1));
    }

    #[test]
    fn zooming_far_out_and_back_keeps_the_cell_under_the_pointer() {
        let (mut camera, pointer) = (Camera::default(), [-311.5, 207.5]);
        let cell = camera.cell_at(pointer);
        for zoom in [-0.3, -77.7, -15_000.0, -1e9, -2.5, 6.0] {
            camera.zoom_about(pointer, zoom);
            assert_eq!(camera.cell_at(pointer), cell);
        }
    }

    #[test]
    fn a_fitted_pattern_fills_most_of_the_view_at_any_size() {
        for shift in [0u32, 10, 5000] {
            let mut bounds = rectangle(-70, 9, 300, 100);
            bounds.width <<= shift;
            let camera = Camera::fitting(&bounds, [1000.0, 600.0]);
            let (left, right) = (camera.position_of(&bounds.corner())[0], camera.position_of(&bounds.end())[0]);
            assert!((left + right).abs() < 1e-6 && (300.0..500.0).contains(&right), "{left} {right}");
        }
    }
}
