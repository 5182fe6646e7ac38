//! Places on the plane. x grows to the right and y grows downward.

use num_bigint::{BigInt, BigUint};

/// A cell's coordinates, or the distance between two cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub x: BigInt,
    pub y: BigInt,
}

impl Point {
    pub fn new(x: impl Into<BigInt>, y: impl Into<BigInt>) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

impl std::ops::Add for &Point {
    type Output = Point;

    fn add(self, other: Self) -> Point {
        Point::new(&self.x + &other.x, &self.y + &other.y)
    }
}

impl std::ops::Sub for &Point {
    type Output = Point;

    fn sub(self, other: Self) -> Point {
        Point::new(&self.x - &other.x, &self.y - &other.y)
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The leftmost column.
    pub x: BigInt,
    /// The top row.
    pub y: BigInt,
    /// The number of columns.
    pub width: BigUint,
    /// The number of rows.
    pub height: BigUint,
}

impl Bounds {
    /// The smallest rectangle that holds both cells.
    pub(crate) fn spanning(a: &Point, b: &Point) -> Self {
        Self {
            x: (&a.x).min(&b.x).clone(),
            y: (&a.y).min(&b.y).clone(),
            width: (&a.x - &b.x).magnitude() + 1u8,
            height: (&a.y - &b.y).magnitude() + 1u8,
        }
    }

    /// The top left cell.
    pub(crate) fn corner(&self) -> Point {
        Point::new(self.x.clone(), self.y.clone())
    }

    /// The cell diagonally past the bottom right one.
    pub(crate) fn end(&self) -> Point {
        &self.corner() + &Point::new(self.width.clone(), self.height.clone())
    }
}
