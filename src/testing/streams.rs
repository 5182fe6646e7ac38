//! Streams of ships under Life.

use super::{Cells, oracle};

pub const GLIDER: &str = ".o./..o/ooo";
pub const STANDARD_SHIPS: [&str; 3] =
    ["o..o./....o/o...o/.oooo", "..o.../o...o./.....o/o....o/.ooooo", "..oo.../o....o./......o/o.....o/.oooooo"];

pub fn drawn(picture: &str) -> Cells {
    let row = |(y, row): (i64, &str)| Vec::from_iter(row.match_indices('o').map(|(x, _)| (x as i64, y)));
    (0..).zip(picture.split('/')).flat_map(row).collect()
}

pub fn turned(cells: &Cells, quarters: u8) -> Cells {
    (0..quarters).fold(cells.clone(), |cells, _| cells.iter().map(|&(x, y)| (-y, x)).collect())
}

/// A ship that moves south-east or east, in one of its phases.
pub fn ship(picture: &str, phase: u64) -> Cells {
    oracle::advance(&drawn(picture), "B3/S23", phase)
}

/// Ships at uneven distances, which head for the origin from the north-west or the west.
pub fn stream(is_diagonal: bool, count: usize, random: &mut fastrand::Rng) -> Cells {
    let (mut cells, mut behind) = (Cells::new(), 0);
    for _ in 0..count {
        behind += random.i64(12..70);
        let picture = if is_diagonal { GLIDER } else { STANDARD_SHIPS[random.usize(..3)] };
        cells.extend(oracle::moved(&ship(picture, random.u64(..4)), -behind, if is_diagonal { -behind } else { 0 }));
    }
    cells
}

/// Two long streams of gliders, whose lanes are `apart` rows from each other, which are level with each other at the start.
pub fn passing_streams(ships: usize, apart: i64) -> Cells {
    let mut random = fastrand::Rng::with_seed(3);
    let [out, back] = [0, 2].map(|turns| turned(&stream(true, ships, &mut random), turns));
    let half = ships as i64 * 20;
    &oracle::moved(&out, half, half) | &oracle::moved(&back, -half, apart - half)
}
