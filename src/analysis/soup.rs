//! The random soups of the Catagolue census, which anyone can make again from their seeds.

use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::options::Options;
use crate::pattern::Pattern;

const SYMMETRIES: &str = "C1, C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1, \
    D8_4, 8x32, 4x64, 2x128 or 1x256";
/// Each doubles the soup's side.
const MOST_ENLARGEMENTS: usize = 6;

type Place = [i64; 2];

impl Options {
    /// The soup that Catagolue makes from a seed such as `k_test0`, under a symmetry such as `C1` or `D8_4`.
    /// Each `i` before the symmetry's name enlarges every cell to 2×2.
    pub fn soup(&self, seed: &str, symmetry: &str) -> Result<Pattern> {
        let unknown = || Error::argument(format!("{symmetry:?} is no symmetry: expected {SYMMETRIES}"));
        let name = symmetry.trim_start_matches('i');
        let side = 1 << Some(symmetry.len() - name.len()).filter(|&it| it <= MOST_ENLARGEMENTS).ok_or_else(unknown)?;
        let enlarged = |[x, y]: Place| (0..side * side).map(move |at| (x * side + at % side, y * side + at / side, 1));
        let empty = self.empty()?;
        empty.union(
            &empty
                .on_open_plane()
                .with_cells(places(seed, name).ok_or_else(unknown)?.into_iter().flat_map(enlarged))?,
        )
    }
}

/// A place may be listed more than once.
fn places(seed: &str, symmetry: &str) -> Option<Vec<Place>> {
    let bits = Sha256::digest(seed);
    let rows_of = |width: i64| -> Vec<Place> {
        (0..256)
            .filter(|&bit| bits[bit as usize / 8] << (bit % 8) >= 0x80)
            .map(|bit| [bit % width, bit / width])
            .collect()
    };
    let square = rows_of(16);
    let transposed: Vec<Place> = square.iter().map(|&[x, y]| [y, x]).collect();
    let half = |is_kept: fn(&&Place) -> bool| {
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
    // What lies in the first quadrant, the opposite one, the one across x, and the one across y.
    let quadrants: [&[Place]; 4] = match symmetry {
        "C1" => return Some(square),
        "8x32" | "4x64" | "2x128" | "1x256" => return Some(rows_of(symmetry[2..].parse().ok()?)),
        "C2_2" if !seed.starts_with("l_") => [&transposed, &transposed, &[], &[]],
        "C2_1" | "C2_2" | "C2_4" => [&square, &square, &[], &[]],
        "C4_1" | "C4_4" => [&square, &square, &transposed, &transposed],
        "D2_+1" | "D2_+2" => [&square, &[], &[], &square],
        "D2_x" => return Some(upper),
        "D4_+1" | "D4_+2" | "D4_+4" => [&square; 4],
        "D4_x1" | "D4_x4" => [&upper, &upper, &lower, &lower],
        "D8_1" | "D8_4" => [&upper; 4],
        _ => return None,
    };
    let images = |[x, y]: Place| [[x, y], [-a - x, -b - y], [-a - x, y], [x, -b - y]];
    Some((0..4).flat_map(|quadrant| quadrants[quadrant].iter().map(move |&place| images(place)[quadrant])).collect())
}
