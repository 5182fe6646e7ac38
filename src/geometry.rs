//! Places on the plane. x grows to the right and y grows downward.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

/// A cell's coordinates, or the distance between two cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, which grows to the right.
    pub x: BigInt,
    /// The row, which grows downward.
    pub y: BigInt,
}

impl Point {
    /// Makes a point from integers of any type.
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

/// Divides both coordinates by a power of two. It rounds down, also below zero.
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
    /// The rectangle whose top left cell is (x, y).
    pub fn new(
        x: impl Into<BigInt>,
        y: impl Into<BigInt>,
        width: impl Into<BigUint>,
        height: impl Into<BigUint>,
    ) -> Self {
        Self { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: &Point, b: &Point) -> Self {
        Self {
            x: (&a.x).min(&b.x).clone(),
            y: (&a.y).min(&b.y).clone(),
            width: (&a.x - &b.x).magnitude() + 1u8,
            height: (&a.y - &b.y).magnitude() + 1u8,
        }
    }

    /// The rectangle of the one cell (0, 0). It stands in for the bounds of an empty pattern.
    pub fn of_origin() -> Self {
        Self::spanning(&Point::default(), &Point::default())
    }

    /// A rectangle of the same size, with its top left cell at `corner`.
    pub fn moved_to(&self, corner: &Point) -> Self {
        Self { x: corner.x.clone(), y: corner.y.clone(), ..self.clone() }
    }

    /// The rectangle with `margin` more cells on every side.
    pub fn grown(&self, margin: impl Into<BigInt>) -> Self {
        let margin = margin.into();
        let margin = Point::new(margin.clone(), margin);
        Self::spanning(&(&self.corner() - &margin), &(&(&self.end() + &margin) - &Point::new(1, 1)))
    }

    /// The middle cell, or the one after the middle of an even side.
    pub fn centre(&self) -> Point {
        &self.corner() + &Point::new(&self.width / 2u8, &self.height / 2u8)
    }

    /// Whether `cell` is inside the rectangle.
    pub fn contains(&self, cell: &Point) -> bool {
        let end = self.end();
        (&self.x..&end.x).contains(&&cell.x) && (&self.y..&end.y).contains(&&cell.y)
    }

    /// The cells that the two rectangles have in common, if there are any.
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let (end, other_end) = (self.end(), other.end());
        let first = Point::new((&self.x).max(&other.x).clone(), (&self.y).max(&other.y).clone());
        let last = Point::new(end.x.min(other_end.x) - 1, end.y.min(other_end.y) - 1);
        (first.x <= last.x && first.y <= last.y).then(|| Self::spanning(&first, &last))
    }

    /// The smallest rectangle that holds both rectangles.
    pub fn union(&self, other: &Self) -> Self {
        let (end, other_end) = (self.end(), other.end());
        let first = Point::new((&self.x).min(&other.x).clone(), (&self.y).min(&other.y).clone());
        Self::spanning(&first, &Point::new(end.x.max(other_end.x) - 1, end.y.max(other_end.y) - 1))
    }

    /// Whether two opposite edges have both gone the same way to become those of `later`, and by more than the distance
    /// between them has changed.
    pub(crate) fn has_moved_as_a_whole(&self, later: &Self) -> bool {
        let (corner, end) = (&later.corner() - &self.corner(), &later.end() - &self.end());
        let together =
            |a: &BigInt, b: &BigInt| a.sign() == b.sign() && a.magnitude().min(b.magnitude()) > (a - b).magnitude();
        together(&corner.x, &end.x) || together(&corner.y, &end.y)
    }

    /// The top left cell.
    pub fn corner(&self) -> Point {
        Point::new(self.x.clone(), self.y.clone())
    }

    /// The cell diagonally past the bottom right one.
    pub fn end(&self) -> Point {
        &self.corner() + &Point::new(self.width.clone(), self.height.clone())
    }
}

/// A move of some cells in some number of generations, kept in lowest terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Velocity {
    cells: Point,
    generations: BigInt,
}

impl Default for Velocity {
    fn default() -> Self {
        Self { cells: Point::default(), generations: 1.into() }
    }
}

impl Velocity {
    /// The velocity of this move in this many generations, or `None` for 0 generations.
    pub fn new(Point { x, y }: Point, generations: BigUint) -> Option<Self> {
        let generations = Some(BigInt::from(generations)).filter(|generations| generations.bits() > 0)?;
        let common = x.gcd(&y).gcd(&generations);
        Some(Self { cells: Point::new(x / &common, y / &common), generations: generations / common })
    }

    /// The move, and the generations that it takes.
    pub fn parts(&self) -> (&Point, &BigInt) {
        (&self.cells, &self.generations)
    }

    /// The move from one generation to another, in units of 2^-`bits` cells. The position at each end is rounded on its
    /// own, so that errors never add up.
    pub(crate) fn between(&self, from: &BigUint, to: &BigUint, bits: u32) -> Point {
        let at = |generation: &BigUint| {
            let along =
                |cells: &BigInt| ((cells * BigInt::from(generation.clone())) << bits).div_floor(&self.generations);
            Point::new(along(&self.cells.x), along(&self.cells.y))
        };
        &at(to) - &at(from)
    }

    /// The move from one generation to another, in whole cells.
    pub fn cells_between(&self, from: &BigUint, to: &BigUint) -> Point {
        self.between(from, to, 0)
    }
}
