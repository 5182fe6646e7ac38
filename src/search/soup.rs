//! The random soups of the Catagolue census, which anyone can make again from their seeds.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::bits::ones;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::symmetry::Transform;

/// The names of the symmetries that soups can have.
pub const SYMMETRIES: [&str; 20] = [
    "C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4", "D2_+1", "D2_+2", "D2_x", "D4_+1", "D4_+2", "D4_+4", "D4_x1",
    "D4_x4", "D8_1", "D8_4", "8x32", "4x64", "2x128", "1x256",
];
/// The most `i` prefixes that a symmetry may have. Each doubles the soup's side.
const MOST_ENLARGEMENTS: usize = 6;

impl Options {
    /// The soup that Catagolue makes from a seed such as `k_test0`, under a symmetry such as `C1` or `D8_4`.
    /// Each `i` before the symmetry's name enlarges every cell to 2×2.
    pub fn soup(&self, seed: &str, symmetry: &str) -> Result<Pattern> {
        let empty = self.empty()?;
        let cells = SoupRecipe::parse(symmetry, &empty.rule)?.places(seed).into_iter().map(|[x, y]| (x, y, 1));
        empty.union(&empty.on_open_plane().with_cells(cells)?)
    }
}

/// One of Catagolue's ways to lay out a seed's bits. Catagolue calls it a symmetry, though `8x32` has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoupRecipe {
    name: &'static str,
    enlargements: usize,
    /// Whether the soup is flipped from left to right. Catagolue shows each soup as the mirror image of the one that
    /// apgsearch runs. Under most rules the two leave the same objects, so the soup that is shown is used. Under a
    /// hexagonal rule they do not, so it is flipped back.
    is_mirrored: bool,
}

impl SoupRecipe {
    pub fn parse(text: &str, rule: &Rule) -> Result<Self> {
        let is_mirrored = rule.space_period() == [1, 1] && !rule.is_unchanged_by(Transform::FlipLeftRight.into());
        let bare = text.trim().trim_start_matches('i');
        let enlargements = text.trim().len() - bare.len();
        match SYMMETRIES.into_iter().find(|name| name.eq_ignore_ascii_case(bare)) {
            Some(name) if enlargements <= MOST_ENLARGEMENTS => Ok(Self { name, enlargements, is_mirrored }),
            _ => Err(Error::argument(message!(
                "unknown-symmetry",
                text = format!("{:?}", text),
                symmetries = SYMMETRIES.join(", ")
            ))),
        }
    }

    /// The live cells of a seed's soup. A place may be listed more than once.
    pub fn places(self, seed: &str) -> Vec<[i64; 2]> {
        let doubled =
            |[x, y]: [i64; 2]| [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[right, down]| [2 * x + right, 2 * y + down]);
        let mut places = places(seed, self.name);
        if self.is_mirrored {
            places.iter_mut().for_each(|[x, _]| *x = 15 - *x);
        }
        (0..self.enlargements).fold(places, |places, _| places.into_iter().flat_map(doubled).collect())
    }
}

impl fmt::Display for SoupRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", "i".repeat(self.enlargements), self.name)
    }
}

/// A numbered series of soups. The seed of each is the root, followed by its number.
#[derive(Clone, Debug)]
pub struct Soups {
    pub root: String,
    pub symmetry: SoupRecipe,
}

impl Soups {
    pub fn seed(&self, number: u64) -> String {
        format!("{}{number}", self.root)
    }

    pub fn places(&self, number: u64) -> Vec<[i64; 2]> {
        self.symmetry.places(&self.seed(number))
    }

    /// The soup with this number. `template` is an empty plane, which supplies the rule and the store.
    pub fn pattern(&self, number: u64, template: &Pattern) -> Result<Pattern> {
        template.with_cells(self.places(number).into_iter().map(|[x, y]| (x, y, 1)))
    }
}

fn places(seed: &str, symmetry: &str) -> Vec<[i64; 2]> {
    // The bits are read from the highest of each byte.
    let words = bytemuck::cast::<[u8; 32], [[u8; 8]; 4]>(Sha256::digest(seed).into()).map(u64::from_be_bytes);
    let rows_of = |width: usize| {
        let mut places = Vec::with_capacity(256);
        for (first, word) in (0..).step_by(64).zip(words) {
            let bits = ones(word.reverse_bits()).map(|bit| first + bit);
            places.extend(bits.map(|bit| [(bit & (width - 1)) as i64, (bit >> width.ilog2()) as i64]));
        }
        places
    };
    let square = match symmetry {
        "C1" => return rows_of(16),
        "8x32" => return rows_of(32),
        "4x64" => return rows_of(64),
        "2x128" => return rows_of(128),
        "1x256" => return rows_of(256),
        _ => rows_of(16),
    };
    let transposed: Vec<[i64; 2]> = square.iter().map(|&[x, y]| [y, x]).collect();
    let half = |is_kept: fn(&&[i64; 2]) -> bool| {
        Vec::from_iter(square.iter().filter(is_kept).flat_map(|&[x, y]| [[x, y], [y, x]]))
    };
    let (upper, lower) = (half(|[x, y]| x >= y), half(|[x, y]| x <= y));
    // The last digit is the number of cells that meet at the centre, or for D2 across the axis.
    let [a, b] = match symmetry {
        "D2_+2" => [0, 1],
        _ if symmetry.ends_with('2') => [1, 0],
        _ if symmetry.ends_with('4') => [1, 1],
        _ => [0, 0],
    };
    // The cells that fill each quadrant: the first, the opposite one, the one with x mirrored, and the one with y
    // mirrored.
    let quadrants: [&[[i64; 2]]; 4] = match symmetry {
        "C2_2" if !seed.starts_with("l_") => [&transposed, &transposed, &[], &[]],
        "C2_1" | "C2_2" | "C2_4" => [&square, &square, &[], &[]],
        "C4_1" | "C4_4" => [&square, &square, &transposed, &transposed],
        "D2_+1" | "D2_+2" => [&square, &[], &[], &square],
        "D2_x" => return upper,
        "D4_+1" | "D4_+2" | "D4_+4" => [&square; 4],
        "D4_x1" | "D4_x4" => [&upper, &upper, &lower, &lower],
        "D8_1" | "D8_4" => [&upper; 4],
        _ => unreachable!("a symmetry has a listed name"),
    };
    let images = |[x, y]: [i64; 2]| [[x, y], [-a - x, -b - y], [-a - x, y], [x, -b - y]];
    (0..4).flat_map(|quadrant| quadrants[quadrant].iter().map(move |&place| images(place)[quadrant])).collect()
}
