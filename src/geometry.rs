//! Places on the plane. x grows to the right and y grows downward.

use num_bigint::{BigInt, BigUint};

/// A cell's coordinates, or the distance between two cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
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

impl std::ops::Shl<u32> for &Point {
    type Output = Point;

    fn shl(self, bits: u32) -> Point {
        Point::new(&self.x << bits, &self.y << bits)
    }
}

/// Rounds down, also below zero.
impl std::ops::Shr<u32> for &Point {
    type Output = Point;

    fn shr(self, bits: u32) -> Point {
        Point::new(&self.x >> bits, &self.y >> bits)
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

    pub(crate) fn moved_to(&self, corner: &Point) -> Self {
        Self { x: corner.x.clone(), y: corner.y.clone(), ..self.clone() }
    }

    pub(crate) fn contains(&self, cell: &Point) -> bool {
        let end = self.end();
        (&self.x..&end.x).contains(&&cell.x) && (&self.y..&end.y).contains(&&cell.y)
    }

    pub(crate) fn intersection(&self, other: &Self) -> Option<Self> {
        let (end, other_end) = (self.end(), other.end());
        let first = Point::new((&self.x).max(&other.x).clone(), (&self.y).max(&other.y).clone());
        let last = Point::new(end.x.min(other_end.x) - 1, end.y.min(other_end.y) - 1);
        (first.x <= last.x && first.y <= last.y).then(|| Self::spanning(&first, &last))
    }

    /// The smallest rectangle that holds both.
    pub(crate) fn union(&self, other: &Self) -> Self {
        let (end, other_end) = (self.end(), other.end());
        let first = Point::new((&self.x).min(&other.x).clone(), (&self.y).min(&other.y).clone());
        Self::spanning(&first, &Point::new(end.x.max(other_end.x) - 1, end.y.max(other_end.y) - 1))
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
