//! The weight of each cell within range.

use crate::symmetry::Isometry;

/// The kinds of neighbourhood that the letter after `N` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NeighbourhoodKind {
    Moore,
    VonNeumann,
    Circular,
    Euclidean,
    Checkerboard,
    AlignedCheckerboard,
    Cross,
    Saltire,
    Star,
    Hash,
    Hexagonal,
    Asterisk,
    Tripod,
    Triangular,
    Gaussian,
    /// The rule lists a bit for each cell, which says whether it is a neighbour.
    Custom,
    /// The rule lists a weight for each cell.
    Weighted,
}

impl NeighbourhoodKind {
    /// The letter of each kind, in the order of the variants.
    pub const LETTERS: &str = "MNC2BD+X*#HA3LG@W";

    pub fn of_letter(letter: char) -> Option<Self> {
        use NeighbourhoodKind::*;
        #[rustfmt::skip]
        const ALL: [NeighbourhoodKind; 17] = [
            Moore, VonNeumann, Circular, Euclidean, Checkerboard, AlignedCheckerboard, Cross, Saltire, Star, Hash,
            Hexagonal, Asterisk, Tripod, Triangular, Gaussian, Custom, Weighted,
        ];
        Self::LETTERS.find(letter.to_ascii_uppercase()).map(|index| ALL[index])
    }

    pub fn letter(self) -> char {
        Self::LETTERS.as_bytes()[self as usize].into()
    }

    pub fn longest_range(self) -> u32 {
        match self {
            Self::Triangular => 250,
            Self::Gaussian => 50,
            _ => 500,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Neighbourhood {
    pub(super) kind: NeighbourhoodKind,
    pub(super) range: u32,
    /// For a custom or weighted neighbourhood, the weight of each cell in reading order.
    pub(super) listed: Vec<i8>,
    /// The tiling on which a custom or weighted neighbourhood is drawn and flipped: hexagonal, triangular or Moore.
    pub(super) tiling: NeighbourhoodKind,
    /// Whether the rule has `M1`, which adds 1 to the weight of the cell itself.
    pub(super) counts_itself: bool,
}

impl Neighbourhood {
    /// Whether the cells are triangles. The neighbourhood is then flipped from top to bottom for each cell whose x + y
    /// is odd.
    pub fn is_triangular(&self) -> bool {
        [self.kind, self.tiling].contains(&NeighbourhoodKind::Triangular)
    }

    pub fn is_hexagonal(&self) -> bool {
        matches!(self.kind, NeighbourhoodKind::Hexagonal | NeighbourhoodKind::Asterisk | NeighbourhoodKind::Tripod)
            || self.tiling == NeighbourhoodKind::Hexagonal
    }

    /// How far away the furthest neighbours are, in x and in y.
    pub fn reach(&self) -> [u32; 2] {
        [if self.kind == NeighbourhoodKind::Triangular { 2 * self.range } else { self.range }, self.range]
    }

    /// The weight of the neighbour at the offset (x, y), which must be within reach.
    #[inline]
    pub fn weight(&self, x: i32, y: i32) -> i32 {
        let r = self.range as i32;
        let across = x.abs();
        let down = y.abs();
        let is_centre = (x, y) == (0, 0);
        let for_itself = i32::from(is_centre && self.counts_itself);
        let listed = || i32::from(self.listed[((y + r) * (2 * r + 1) + x + r) as usize]);
        let is_neighbour = match self.kind {
            NeighbourhoodKind::Moore => true,
            NeighbourhoodKind::VonNeumann => across + down <= r,
            NeighbourhoodKind::Circular => x * x + y * y <= r * r + r,
            NeighbourhoodKind::Euclidean => x * x + y * y <= r * r,
            NeighbourhoodKind::Checkerboard => (x + y) % 2 != 0,
            NeighbourhoodKind::AlignedCheckerboard => (x + y) % 2 == 0,
            NeighbourhoodKind::Cross => x == 0 || y == 0,
            NeighbourhoodKind::Saltire => across == down,
            NeighbourhoodKind::Star => x == 0 || y == 0 || across == down,
            NeighbourhoodKind::Hash => across == 1 || down == 1,
            NeighbourhoodKind::Hexagonal => (x - y).abs() <= r,
            NeighbourhoodKind::Asterisk => x == 0 || y == 0 || x == y,
            NeighbourhoodKind::Tripod => x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0,
            NeighbourhoodKind::Triangular => across <= if y >= 0 { 2 * r - y } else { 2 * r + 1 + y },
            NeighbourhoodKind::Gaussian => return (r + 1 - across) * (r + 1 - down) + for_itself,
            NeighbourhoodKind::Custom => listed() != 0,
            NeighbourhoodKind::Weighted => return listed(),
        };
        i32::from(is_neighbour && !is_centre) + for_itself
    }

    /// Every place within reach, in reading order.
    pub fn places(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [across, down] = self.reach().map(|reach| reach as i32);
        (-down..=down).flat_map(move |y| (-across..=across).map(move |x| [x, y]))
    }

    /// Whether a rotation or reflection leaves every weight as it is.
    pub fn is_unchanged_by(&self, isometry: Isometry) -> bool {
        // A named neighbourhood has the same symmetries at every range, so a small range is enough to test.
        let small = Self { range: if self.listed.is_empty() { self.range.min(3) } else { self.range }, ..self.clone() };
        let [across, down] = small.reach().map(i64::from);
        let weight_at =
            |[x, y]: [i64; 2]| if x.abs() > across || y.abs() > down { 0 } else { small.weight(x as i32, y as i32) };
        // Any other turn of the squares would put triangles on triangles that point the other way.
        let keeps_triangles = !self.is_triangular() || isometry.apply([1, 2])[1] == 2;
        keeps_triangles
            && small.places().all(|[x, y]| small.weight(x, y) == weight_at(isometry.apply([x.into(), y.into()])))
    }
}
