//! Bounded grids: their sizes, how their edges join, and the suffix that names them.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use num_bigint::BigInt;

use crate::geometry::{Bounds, Point};
use crate::locale::Message;

const LONGEST_SIDE: i64 = 2_000_000_000;

/// A bounded grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Width and height. One of them may be 0, for infinite.
    pub size: [i64; 2],
    /// How the grid's edges join.
    pub topology: Topology,
}

/// How the edges of a grid join. An axis is 0 for x and 1 for y, and stands for the pair of edges that run along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topology {
    /// No edges join, and the cells beyond them are dead.
    Plane,
    /// Opposite edges join, and at most one pair is shifted.
    Torus {
        /// How far a cell moves along each pair of edges as it crosses them.
        shift: [i64; 2],
    },
    /// Opposite edges join, and one pair is reversed.
    KleinBottle {
        /// 0 if the reversed edges run along x, or 1 if along y.
        twisted_axis: usize,
        /// Whether a cell also moves by one as it crosses them.
        is_shifted: bool,
    },
    /// Opposite edges join, and both pairs are reversed.
    CrossSurface,
    /// The top joins the left, and the bottom joins the right.
    Sphere,
}

/// An edge of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The edge with the least y.
    Top,
    /// The edge with the greatest y.
    Bottom,
    /// The edge with the least x.
    Left,
    /// The edge with the greatest x.
    Right,
}

impl Side {
    /// The four sides, in the order of the variants.
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// The axis that the side runs along: 0 for x and 1 for y.
    pub fn axis(self) -> usize {
        usize::from(matches!(self, Self::Left | Self::Right))
    }

    /// The direction in which the side faces, on the other axis: -1 or 1.
    pub fn outward(self) -> i64 {
        if matches!(self, Self::Top | Self::Left) { -1 } else { 1 }
    }

    fn opposite(self) -> Self {
        [Self::Bottom, Self::Top, Self::Right, Self::Left][self as usize]
    }

    /// The point that is `along` this side's axis and `across` on the other.
    pub fn point<T>(self, along: T, across: T) -> [T; 2] {
        if self.axis() == 0 { [along, across] } else { [across, along] }
    }
}

/// How one side is joined to another. Joins are mutual: the other side's leads back.
#[derive(Clone, Copy, Debug)]
pub struct Join {
    pub side: Side,
    pub is_reversed: bool,
    /// The distance that is added to a position along the side, after any reversal.
    pub shift: i64,
}

impl Grid {
    /// Whether the grid wraps: `Some(true)` for a finite torus with no shift, `Some(false)` for a finite plane, and
    /// `None` for any other grid.
    pub fn is_simple_torus(&self) -> Option<bool> {
        match self.topology {
            _ if self.size.contains(&0) => None,
            Topology::Plane => Some(false),
            Topology::Torus { shift: [0, 0] } => Some(true),
            _ => None,
        }
    }

    /// The coordinates that the grid covers on an axis, unless it covers them all.
    pub fn range(&self, axis: usize) -> Option<Range<i64>> {
        let size = self.size[axis];
        (size > 0).then_some(-(size / 2)..size - size / 2)
    }

    /// The coordinate of the last line of cells on a side.
    pub fn edge(&self, side: Side) -> Option<i64> {
        self.range(1 - side.axis()).map(|range| if side.outward() < 0 { range.start } else { range.end - 1 })
    }

    /// The whole grid as a rectangle. On an infinite axis it takes the extent of `wanted`.
    pub fn rectangle(&self, wanted: &Bounds) -> Bounds {
        let mut bounds = wanted.clone();
        if let Some(range) = self.range(0) {
            (bounds.x, bounds.width) = (range.start.into(), self.size[0].unsigned_abs().into());
        }
        if let Some(range) = self.range(1) {
            (bounds.y, bounds.height) = (range.start.into(), self.size[1].unsigned_abs().into());
        }
        bounds
    }

    /// The whole grid, if it is finite and small enough that its cells can be seen all at once.
    pub fn area_to_show(&self) -> Option<Bounds> {
        self.size.iter().all(|side| (1..=4096).contains(side)).then(|| self.rectangle(&Bounds::of_origin()))
    }

    /// The part of `bounds` that is on the grid, if any is.
    pub fn clip(&self, bounds: &Bounds) -> Option<Bounds> {
        bounds.intersection(&self.rectangle(bounds))
    }

    /// Whether `cell` is on the grid.
    pub fn contains(&self, cell: &Point) -> bool {
        self.clip(&Bounds::spanning(cell, cell)).is_some()
    }

    /// The number of rows or columns between `bounds` and the nearest edge.
    pub fn margin(&self, bounds: &Bounds) -> BigInt {
        let (start, end) = (bounds.corner(), bounds.end());
        let gaps = |(axis, start, end): (usize, BigInt, BigInt)| {
            Some(self.range(axis)?).map(|range| (start - range.start).min(range.end - end))
        };
        [(0, start.x, end.x), (1, start.y, end.y)].into_iter().filter_map(gaps).min().unwrap_or_default()
    }

    /// The side that a cell enters when it leaves through `side`, if the two are joined.
    pub fn join(&self, side: Side) -> Option<Join> {
        self.edge(side)?;
        let opposite = |is_reversed, shift| Some(Join { side: side.opposite(), is_reversed, shift });
        match self.topology {
            Topology::Plane => None,
            Topology::Torus { shift } => opposite(false, shift[side.axis()] * side.outward()),
            Topology::KleinBottle { twisted_axis, is_shifted } if twisted_axis == side.axis() => {
                // The diagram in Golly's help shifts the other way, but this is what Golly does.
                opposite(true, -i64::from(is_shifted))
            }
            Topology::KleinBottle { .. } => opposite(false, 0),
            Topology::CrossSurface => opposite(true, 0),
            Topology::Sphere => Some(Join {
                side: [Side::Left, Side::Right, Side::Top, Side::Bottom][side as usize],
                is_reversed: false,
                shift: 0,
            }),
        }
    }

    /// Where a cell enters along the joined side, when it leaves the grid at the coordinate `along`.
    pub fn follow(&self, join: Join, along: i64) -> i64 {
        let Some(range) = self.range(join.side.axis()) else { return along };
        let place = if join.is_reversed { range.end - 1 - along } else { along - range.start };
        range.start + (place + join.shift).rem_euclid(range.end - range.start)
    }

    /// Each position diagonally outside a corner, paired with the cell of the grid that acts as the neighbour there.
    pub fn corners(&self) -> Vec<([i64; 2], [i64; 2])> {
        let corner = |(upper, lateral): (Side, Side)| {
            let cell = [self.edge(lateral)?, self.edge(upper)?];
            let outside = [cell[0] + lateral.outward(), cell[1] + upper.outward()];
            let side = match self.topology {
                Topology::CrossSurface | Topology::Sphere => return Some((outside, cell)),
                // The twisted or shifted edges carry on for one more cell.
                Topology::KleinBottle { twisted_axis: 1, .. } | Topology::Torus { shift: [0, _] } => lateral,
                _ => upper,
            };
            let join = self.join(side)?;
            Some((outside, join.side.point(self.follow(join, outside[side.axis()]), self.edge(join.side)?)))
        };
        let pairs = [Side::Top, Side::Bottom].into_iter().flat_map(|upper| [(upper, Side::Left), (upper, Side::Right)]);
        pairs.filter_map(corner).collect()
    }

    /// Reads what follows the colon, in lower case. Two infinite sides give `None`, the unbounded plane.
    pub fn parse(text: &str) -> Result<Option<Self>, Message> {
        let (letter, sizes) = text.split_at_checked(1).ok_or_else(expected)?;
        let sizes = if sizes.is_empty() { "0" } else { sizes };
        let [width, height]: [Dimension; 2] = match sizes.split_once(',') {
            Some((width, height)) => [width.parse()?, height.parse()?],
            None => {
                sizes.parse().map(|width: Dimension| [width, Dimension { size: width.size, ..Dimension::default() }])?
            }
        };
        let (size, shift) = ([width.size, height.size], [width.shift, height.shift]);
        let is_finite = !size.contains(&0);
        let topology = match letter {
            "p" | "t" | "c" | "s" if width.is_twisted || height.is_twisted => {
                return Err(message!("twist-needs-klein-bottle"));
            }
            "p" | "c" | "s" if shift != [0, 0] => return Err(message!("shape-cannot-have-shift")),
            "k" | "c" | "s" if !is_finite => return Err(message!("shape-cannot-be-infinite")),
            "t" if shift != [0, 0] && !is_finite => return Err(message!("infinite-grid-cannot-shift")),
            "t" if !shift.contains(&0) => return Err(message!("only-one-shift-allowed")),
            "k" if width.is_twisted && height.is_twisted => return Err(message!("only-one-twist-allowed")),
            "k" if shift[usize::from(width.is_twisted)] != 0 => {
                return Err(message!("shift-must-match-twist"));
            }
            "s" if width.size != height.size => return Err(message!("sphere-must-be-square")),
            "p" => Topology::Plane,
            "t" => Topology::Torus { shift: [0, 1].map(|axis| shift[axis] % size[axis].max(1)) },
            "k" => {
                let axis = usize::from(!width.is_twisted);
                Topology::KleinBottle {
                    twisted_axis: axis,
                    is_shifted: size[axis] % 2 == 0 && shift[axis] % size[axis] != 0,
                }
            }
            "c" => Topology::CrossSurface,
            "s" => Topology::Sphere,
            _ => return Err(expected()),
        };
        Ok((size != [0, 0]).then_some(Self { size, topology }))
    }
}

fn expected() -> Message {
    message!("expected-grid")
}

#[derive(Clone, Copy, Default)]
struct Dimension {
    size: i64,
    is_twisted: bool,
    shift: i64,
}

impl FromStr for Dimension {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (size, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let shift = rest.strip_prefix('*').unwrap_or(rest);
        if size.is_empty() || !(shift.is_empty() || shift.starts_with(['+', '-'])) {
            return Err(expected());
        }
        Ok(Self {
            size: size
                .parse()
                .ok()
                .filter(|&size| size <= LONGEST_SIDE)
                .ok_or_else(|| message!("grid-side-too-long"))?,
            is_twisted: rest.starts_with('*'),
            shift: if shift.is_empty() { 0 } else { shift.parse().map_err(|_| expected())? },
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = [0, 1].map(|axis| match (self.size[axis], self.topology) {
            (size, Topology::Torus { shift }) if shift[axis] != 0 => format!("{size}{:+}", shift[axis]),
            (size, Topology::KleinBottle { twisted_axis, is_shifted }) if twisted_axis == axis => {
                format!("{size}*{}", if is_shifted { "+1" } else { "" })
            }
            (size, _) => size.to_string(),
        });
        match self.topology {
            Topology::Plane => write!(f, "P{width},{height}"),
            Topology::Torus { .. } => write!(f, "T{width},{height}"),
            Topology::KleinBottle { .. } => write!(f, "K{width},{height}"),
            Topology::CrossSurface => write!(f, "C{width},{height}"),
            Topology::Sphere => write!(f, "S{width}"),
        }
    }
}
