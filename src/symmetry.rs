//! Rotations and reflections.

/// A rotation or reflection. y grows downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transform {
    /// (x, y) stays where it is.
    Identity,
    /// (x, y) goes to (−y, x).
    RotateClockwise,
    /// (x, y) goes to (−x, −y).
    RotateHalf,
    /// (x, y) goes to (y, −x).
    RotateAnticlockwise,
    /// (x, y) goes to (−x, y).
    FlipLeftRight,
    /// (x, y) goes to (x, −y).
    FlipTopBottom,
    /// (x, y) goes to (y, x).
    FlipDiagonal,
    /// (x, y) goes to (−y, −x).
    FlipAntidiagonal,
}

impl Transform {
    /// The four rotations, and then the four reflections.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::RotateClockwise,
        Self::RotateHalf,
        Self::RotateAnticlockwise,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDiagonal,
        Self::FlipAntidiagonal,
    ];

    /// Where a cell or a step goes.
    pub(crate) fn apply(self, place: [i64; 2]) -> [i64; 2] {
        Isometry::from(self).apply(place)
    }
}

/// A rotation or reflection about the origin, of squares or of hexagons. It holds the rows of a matrix.
/// [`Transform`] names those of the square, which are the ones that a tree can undergo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isometry([[i8; 2]; 2]);

impl Isometry {
    pub const IDENTITY: Self = Self([[1, 0], [0, 1]]);
    const DIAGONAL: Self = Self([[0, 1], [1, 0]]);

    pub fn of_square() -> Vec<Self> {
        Transform::ALL.map(Self::from).into()
    }

    /// A hexagon's neighbours are those of a square without the north-east and south-west.
    pub fn of_hexagon() -> Vec<Self> {
        const SIXTH_TURN: Isometry = Isometry([[1, -1], [1, 0]]);
        let turns = |first| std::iter::successors(Some(first), |it: &Self| Some(it.then(SIXTH_TURN))).take(6);
        turns(Self::IDENTITY).chain(turns(Self::DIAGONAL)).collect()
    }

    #[inline]
    pub fn apply(self, [x, y]: [i64; 2]) -> [i64; 2] {
        self.0.map(|[across, down]| i64::from(across) * x + i64::from(down) * y)
    }

    fn then(self, next: Self) -> Self {
        let [top, bottom] = self.0;
        Self(next.0.map(|[across, down]| [0, 1].map(|column| across * top[column] + down * bottom[column])))
    }
}

impl From<Transform> for Isometry {
    #[inline]
    fn from(transform: Transform) -> Self {
        match transform {
            Transform::Identity => Self::IDENTITY,
            Transform::RotateClockwise => Self([[0, -1], [1, 0]]),
            Transform::RotateHalf => Self([[-1, 0], [0, -1]]),
            Transform::RotateAnticlockwise => Self([[0, 1], [-1, 0]]),
            Transform::FlipLeftRight => Self([[-1, 0], [0, 1]]),
            Transform::FlipTopBottom => Self([[1, 0], [0, -1]]),
            Transform::FlipDiagonal => Self::DIAGONAL,
            Transform::FlipAntidiagonal => Self([[0, -1], [-1, 0]]),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_hexagon_has_twelve_symmetries_which_each_keep_its_neighbours() {
        let neighbours = BTreeSet::from([[-1, -1], [0, -1], [-1, 0], [1, 0], [0, 1], [1, 1]]);
        let all = Isometry::of_hexagon();
        assert_eq!(BTreeSet::from_iter(all.iter().map(|it| it.apply([1, 3]))).len(), 12);
        for isometry in all {
            assert_eq!(BTreeSet::from_iter(neighbours.iter().map(|&it| isometry.apply(it))), neighbours);
        }
    }
}
