//! Life by the definition, on a set of coordinates. It shares no code with the crate.

use std::collections::{BTreeSet, HashMap};

pub type Cells = BTreeSet<(i64, i64)>;

/// `rule` is in the form `B3/S23`.
pub fn step(cells: &Cells, rule: &str) -> Cells {
    let (birth, survival) = rule.split_once('/').unwrap();
    let mut neighbours: HashMap<_, u8> = cells.iter().map(|&cell| (cell, 0)).collect();
    for (x, y) in cells {
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            *neighbours.entry((x + dx, y + dy)).or_default() += 1;
        }
    }
    let lives = |cell, count| if cells.contains(&cell) { survival } else { birth }.contains(char::from(b'0' + count));
    neighbours.into_iter().filter(|&(cell, count)| lives(cell, count)).map(|(cell, _)| cell).collect()
}

pub fn advance(cells: &Cells, rule: &str, generations: u64) -> Cells {
    (0..generations).fold(cells.clone(), |cells, _| step(&cells, rule))
}

/// The cells of a picture in which `o` is alive, with its corner at the origin.
pub fn drawn(picture: &str) -> Cells {
    let rows = (0..).zip(picture.split_whitespace());
    rows.flat_map(|(y, row)| (0..).zip(row.chars()).filter(|&(_, c)| c == 'o').map(move |(x, _)| (x, y))).collect()
}

pub fn moved(cells: &Cells, dx: i64, dy: i64) -> Cells {
    cells.iter().map(|(x, y)| (x + dx, y + dy)).collect()
}
